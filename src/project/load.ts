import { type Problem, UserError } from "../errors.ts";
import { groupBy } from "../group.ts";
import { type Dict, macroParameters } from "../jinja/index.ts";
import { isEnabled } from "./config.ts";
import { readConsumers, readGroup } from "./consumers.ts";
import { finderOf } from "./discovery.ts";
import { readDocs } from "./docs.ts";
import type { Dotenv } from "./dotenv.ts";
import {
  type Describe,
  readAnalyses,
  readFunctions,
  readModels,
  readOperations,
  readSeeds,
  readSingularTests,
  readSnapshots,
} from "./file-nodes.ts";
import { findFixtures } from "./fixtures.ts";
import { readGenericTests } from "./generic-tests.ts";
import { withInline } from "./inline.ts";
import { link } from "./link.ts";
import { readMacros } from "./macros.ts";
import type { Memory } from "./memory.ts";
import { versionsOf } from "./model-versions.ts";
import { checkNodes } from "./node-checks.ts";
import type { DataTest, Node } from "./nodes.ts";
import { readOtherProjects } from "./other-projects.ts";
import { outdatedIn } from "./outdated.ts";
import { defaultQuoting, type Package, readQuoting } from "./package.ts";
import { checkPackage, unusedOverrides } from "./package-checks.ts";
import type { Project, Workspace } from "./project.ts";
import {
  type Entries,
  type Entry,
  entriesByName,
  entriesIn,
  readSchemaFiles,
  refuseSecondEntries,
} from "./properties.ts";
import type { Reader } from "./reader.ts";
import { Section } from "./section.ts";
import { readSources } from "./sources.ts";
import type { Templates } from "./templates.ts";
import { readUnitTests } from "./unit-tests.ts";
import { unknownKeys } from "./unknown-keys.ts";
import { findUnsupportedFiles, unsupportedNotices } from "./unsupported.ts";

const SELECTORS_FILE = "selectors.yml";

function testsOf(entry: Entry): DataTest[] {
  const { section, file, reader } = entry;
  return reader.memory.recall(`tests ${file.shown} ${section.text("name")}`, [section.dict], () =>
    declaredTests(entry),
  );
}

function declaredTests(entry: Entry): DataTest[] {
  const { section, file, reader } = entry;
  const reference = { to: "ref", name: section.required("name") } as const;
  const versions = versionsOf(entry);
  const quotesColumns = section.flag("quote_columns");
  if (versions.length === 0)
    return readGenericTests(reader, { reference, file, section, columns: section.sections("columns"), quotesColumns });
  return versions.flatMap(({ version, columns, section: own }) => {
    const hasOwnTests = own.has("data_tests") || own.has("tests");
    return readGenericTests(reader, {
      reference: { ...reference, version },
      file,
      section: hasOwnTests ? own : section,
      columns,
      quotesColumns,
    });
  });
}

function enabledNames(nodes: readonly Node[]): Set<string> {
  return new Set(nodes.filter(isEnabled).map((node) => node.name));
}

/** `elsewhere` has the entries of other packages that describe a node that its own package leaves undescribed. */
async function readNodes(reader: Reader, entries: Entries, elsewhere: Entries): Promise<Node[]> {
  // Of nodes that share a name, dbt gives an entry only to the one that `ref()` finds.
  const read = (key: string, readKind: (describe: Describe) => Node[], preferred: readonly Node[] = []): Node[] => {
    const own = entriesByName(entries(key));
    const foreign = new Map(elsewhere(key).map((entry) => [entry.section.required("name"), entry]));
    const hidden = enabledNames(preferred);
    const nodes = readKind((name) => (hidden.has(name) ? undefined : (own.get(name) ?? foreign.get(name))));
    refuseSecondEntries(entries(key), enabledNames(nodes.filter(({ name }) => !hidden.has(name))));
    return nodes;
  };
  const { refusals } = reader.workspace;
  const versions = refusals.each(entries("models"), versionsOf);
  const seeds = read("seeds", (describe) => readSeeds(reader, describe));
  const snapshots = read("snapshots", (describe) => readSnapshots(reader, describe, entries("snapshots")), seeds);
  const models = read("models", (describe) => readModels(reader, describe, versions), [...seeds, ...snapshots]);
  const namesakes = groupBy(models, ({ name }) => name);
  const defined = versions.filter(({ name, version }) =>
    namesakes.get(name)?.some((model) => model.kind === "model" && model.version === version),
  );
  return [
    ...seeds,
    ...models,
    ...snapshots,
    ...read("analyses", (describe) => readAnalyses(reader, describe)),
    ...read("functions", (describe) => readFunctions(reader, describe)),
    ...read("data_tests", (describe) => readSingularTests(reader, describe)),
    ...readOperations(reader),
    ...refusals.each(["models", "seeds", "snapshots"].flatMap(entries), testsOf),
    ...(await readUnitTests(entries("unit_tests"), defined)),
  ];
}

/** The root project may describe a package's node, and a package the root's replacement for one of its own. */
async function readAllNodes([root, ...installed]: readonly { reader: Reader; entries: Entries }[]): Promise<Node[]> {
  if (!root) return [];
  const ofPackages: Node[][] = [];
  for (const { reader, entries } of installed) ofPackages.push(await readNodes(reader, entries, root.entries));
  const taken = enabledNames(ofPackages.flat());
  const spare: Entries = (key) =>
    installed.flatMap(({ entries }) => entries(key)).filter(({ section }) => !taken.has(section.required("name")));
  const own = await readNodes(root.reader, root.entries, spare);
  for (const { name } of own) taken.delete(name);
  // A node that both its package and the root describe is refused.
  for (const { entries } of installed) refuseSecondEntries([...entries("models"), ...root.entries("models")], taken);
  return [...own, ...ofPackages.flat()];
}

function readSelectors(root: Package, templates: Templates): Map<string, Dict> {
  if (!root.files.has(SELECTORS_FILE)) return new Map();
  const top = Section.parse(root.files.text(SELECTORS_FILE), SELECTORS_FILE, templates.renderProjectSetting);
  const entries = top.sections("selectors");
  const [, secondDefault] = entries.filter((entry) => entry.value("default") === true);
  if (secondDefault) throw new UserError("Two selectors are the `default`. Keep one.", secondDefault.at("default"));
  return new Map(entries.map((entry) => [entry.required("name"), entry.rendered()]));
}

function byName(packages: readonly Package[]): Map<string, Package> {
  const named = new Map<string, Package>();
  for (const owner of packages) {
    const twin = named.get(owner.name);
    if (twin) {
      const problem = `\`${twin.directory}\` and \`${owner.directory}\` are both named \`${owner.name}\`. Keep one of them.`;
      throw new UserError(problem, owner.settings.at("name"));
    }
    named.set(owner.name, owner);
  }
  return named;
}

/** What one version of a project is read from. */
export interface ProjectFiles {
  readonly root: Package;
  readonly installed: readonly Package[];
  readonly dotenv: Dotenv;
}

interface LoadSettings {
  readonly checksKeys: boolean;
  readonly inline?: string | undefined;
  /** Called between the long steps, and may throw. */
  readonly pause?: () => Promise<void>;
}

export async function loadProject(
  { root, installed, dotenv }: ProjectFiles,
  templates: Templates,
  memory: Memory,
  { checksKeys, inline, pause }: LoadSettings,
): Promise<Project> {
  const { refusals } = templates;
  const packages = byName([root, ...installed]);
  const notices: Problem[] = [];
  for (const owner of packages.values()) notices.push(...(await checkPackage(owner, templates.dbtVersion, refusals)));
  const found = await Promise.all(
    [...packages.values()].map(async (owner) => {
      const find = await finderOf(owner, root);
      return { owner, find: owner === root && inline !== undefined ? withInline(find, root, inline) : find };
    }),
  );
  const macros = new Map(found.map(({ owner, find }) => [owner.name, readMacros(owner.name, find, refusals)]));
  // dbt refuses a project with a broken macro, used or not. Packages' macros are many, and are parsed when called.
  for (const { block } of macros.get(root.name)?.values() ?? []) refusals.attempt(() => macroParameters(block));
  const workspace: Workspace = { dialect: templates.dialect, root, packages, macros, dotenv, refusals };
  const docs = new Map(found.map(({ owner, find }) => [owner.name, readDocs(find, refusals)]));
  notices.push(...unusedOverrides(templates.dialect, macros.get(root.name)?.values() ?? []));
  const shared = {
    workspace,
    notices,
    memory: memory.within(workspace, docs),
    templates: templates.in(workspace, docs),
    defaultSchema: templates.defaultSchema,
    quoting: readQuoting(root.settings, defaultQuoting(templates.dialect)),
  };
  const readers = found.map((own) => {
    const reader: Reader = { ...shared, ...own };
    const files = readSchemaFiles(reader, memory);
    return { reader, files: files.map(({ top }) => top), entries: entriesIn(files, reader) };
  });
  const everywhere: Entries = (key) => readers.flatMap(({ entries }) => entries(key));
  const macroEntries = new Map<string, Section>();
  for (const { section } of readers[0]?.entries("macros") ?? []) {
    if (!macros.get(root.name)?.has(section.required("name"))) continue;
    // Reading a macro's description is what refuses a missing docs block in it.
    refusals.attempt(() => section.text("description"));
    macroEntries.set(section.required("name"), section);
  }
  await pause?.();
  const built = await readAllNodes(readers);
  await pause?.();
  const own = [
    ...readSources(everywhere("sources")),
    ...built,
    ...(refusals.attempt(() => readConsumers(everywhere)) ?? []),
  ];
  const nodes = [...readOtherProjects(workspace, own), ...own];
  const linked = { ...link(nodes, workspace, notices), groups: refusals.each(everywhere("groups"), readGroup) };
  checkNodes({ ...linked, root, refusals });
  const fixtures = findFixtures(root, linked.nodes.values());
  const unsupportedFiles = findUnsupportedFiles(root);
  const everyNode = [...linked.nodes.values(), ...linked.disabled];
  const outdated = readers[0]?.files.flatMap(outdatedIn) ?? [];
  notices.push(
    ...outdated.slice(0, 1),
    ...unsupportedNotices(unsupportedFiles),
    ...(checksKeys ? unknownKeys(workspace, readers[0]?.files ?? [], everyNode) : []),
  );
  return {
    ...workspace,
    ...linked,
    fixtures,
    unsupportedFiles,
    outdated,
    macroEntries,
    selectors: refusals.attempt(() => readSelectors(root, templates)) ?? new Map(),
    notices,
  };
}
