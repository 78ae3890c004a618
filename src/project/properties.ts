import { describeLocation } from "../errors.ts";
import { Dict, str } from "../jinja/index.ts";
import { asList } from "./config.ts";
import { EVERY_FOLDER, type FoundFile } from "./discovery.ts";
import type { Memory } from "./memory.ts";
import type { Column } from "./nodes.ts";
import type { Reader } from "./reader.ts";
import { Section } from "./section.ts";

/** One entry of a schema file's top-level list, such as a model under `models:`. */
export interface Entry {
  readonly section: Section;
  readonly file: FoundFile;
  readonly reader: Reader;
}

/** Gives a package's entries under one top-level key. */
export type Entries = (key: string) => Entry[];

interface SchemaFile {
  readonly file: FoundFile;
  readonly top: Section;
}

export function readSchemaFiles(reader: Reader, memory: Memory): SchemaFile[] {
  const { owner, find, templates } = reader;
  const { refusals } = reader.workspace;
  const render = templates.propertiesRenderer(owner.name);
  const files = find(EVERY_FOLDER, ".yml", ".yaml").filter((file) => file.path !== "dbt_project.yml");
  return refusals.each(files, (file) => {
    const text = owner.files.text(file.path);
    const { dict } = memory.recall(`yaml ${file.shown}`, [text], () => Section.parse(text, file.shown, render));
    return { file, top: new Section(dict, file.shown, render, refusals) };
  });
}

export function entriesIn(files: readonly SchemaFile[], reader: Reader): Entries {
  return (key) =>
    files.flatMap(({ file, top }) => {
      if (!top.has(key)) return [];
      if (key !== "data_tests") top.refuseBlanks(key);
      return reader.workspace.refusals.each(top.sections(key), (section) => {
        section.required("name");
        return { section, file, reader };
      });
    });
}

export function entriesByName(entries: readonly Entry[]): Map<string, Entry> {
  for (const { section } of entries) section.checkEntry("columns");
  return new Map(entries.map((entry) => [entry.section.required("name"), entry]));
}

/** Refuses a second entry for one of `names`. dbt does not mind one for a node that is gone or disabled. */
export function refuseSecondEntries(entries: readonly Entry[], names: ReadonlySet<string>): void {
  const seen = new Map<string, Section>();
  for (const { section } of entries) {
    const name = section.required("name");
    const earlier = seen.get(name);
    if (earlier && names.has(name))
      section.refuse(`\`${name}\` is also described in ${describeLocation(earlier.at())}. Keep one entry for it.`);
    seen.set(name, section);
  }
}

/** The entry's `config`, with the keys that dbt also takes beside it. */
export function configLayers(section: Section | undefined, ...beside: string[]): Dict[] {
  if (!section) return [];
  const given = beside.filter((key) => section.raw(key) !== null);
  return [new Dict(given.map((key) => [key, section.value(key)])), section.mapping("config")];
}

const BESIDE_CONFIG = ["meta", "docs", "group", "access", "contract"];

/** The config in the entry of a model, seed or snapshot, where a key may stand in `config` or beside it. */
export function nodeConfig(section: Section | undefined): Dict[] {
  const twice = BESIDE_CONFIG.find((key) => section?.has(key) && section.section("config").has(key));
  if (twice) section?.refuse(`This entry sets \`${twice}\` both in \`config\` and beside it. Keep one.`, twice);
  return configLayers(section, ...BESIDE_CONFIG);
}

export function readConstraints(section: Section): Dict[] {
  return section.sections("constraints").map((constraint) => constraint.rendered());
}

export function readColumn(section: Section): Column {
  section.checkEntry();
  section.requireLists("tags");
  const config = section.mapping("config");
  const meta = [section.value("meta"), config.get("meta")].flatMap((given) =>
    given instanceof Dict ? given.entries() : [],
  );
  return {
    name: section.required("name"),
    description: section.text("description") ?? "",
    dataType: section.text("data_type"),
    quote: section.flag("quote"),
    constraints: readConstraints(section),
    meta: new Dict(meta),
    tags: [...(section.texts("tags") ?? []), ...asList(config.get("tags")).map(str)],
  };
}

/** The fields that a schema file's entry gives a model, seed, snapshot or analysis. */
export function described(
  entry: Entry | undefined,
  columns: readonly Section[] = entry?.section.sections("columns") ?? [],
): { description: string; columns: Column[]; propertiesPath: string | undefined } {
  return {
    description: entry?.section.text("description") ?? "",
    columns: columns.map(readColumn),
    propertiesPath: entry?.file.path,
  };
}
