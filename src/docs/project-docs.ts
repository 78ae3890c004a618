import { groupBy } from "../group.ts";
import { configDict, configText, tagsOf } from "../project/config.ts";
import { finderOf } from "../project/discovery.ts";
import { readDocs } from "../project/docs.ts";
import type { Macro } from "../project/macros.ts";
import { displayName, hasCode, hasRelation, isBuilt, isTest, type Node } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import type { DocsKind, DocsNode, ProjectDocs } from "../report/docs-model.ts";
import { shownSql } from "../run/outcome.ts";
import type { Reporter } from "../runtime/host.ts";
import type { DocsBuild } from "./build.ts";
import { isHidden, type ProjectColumns } from "./columns.ts";
import { embeddedImages } from "./images.ts";
import { metaOf, ownerOf, partsIn, partsOf, settingsOf } from "./settings.ts";
import { testsOf } from "./tests.ts";
import { dictFacts, shownValue, unlessEmpty } from "./values.ts";

type ShownNode = Node & { readonly kind: DocsKind };

const isShown = (node: Node): node is ShownNode => !isTest(node) && node.kind !== "operation";

function caveatOf({ outcomes, compiled, loaded }: DocsBuild, { id }: Node): string | undefined {
  const { status, message = "" } = outcomes.get(id) ?? compiled.get(id) ?? {};
  if (status === "error") return `It did not build here, so its columns are read from its SQL and YAML. ${message}`;
  if (status === "skipped") return "It was not built here, so its columns are read from its SQL and YAML.";
  const { origin, from } = loaded.origins.get(id) ?? {};
  if (origin === "fixture") return `These are the columns of the fixture \`${from}\`. The real table may have more.`;
  return origin === "generated"
    ? "These are the columns that the project declares or reads. The real table may have more."
    : undefined;
}

function docsNode(build: DocsBuild, columns: ProjectColumns, node: ShownNode): DocsNode {
  const { project, compiled } = build;
  const { id, kind } = node;
  const place = { id, name: displayName(node), kind, parents: project.buildGraph.parentsOf(id) };
  if (isHidden(node)) return { ...place, hidden: true, columns: [], tests: [] };
  const sqlOf = (one: string): string | undefined => shownSql(compiled.get(one) ?? {});
  const relation = isBuilt(node) || node.kind === "source" ? node.relation : undefined;
  return {
    ...place,
    package: node.package,
    description: node.description || undefined,
    file: node.path,
    materialized: kind === "model" ? configText(node, "materialized") : undefined,
    schema: relation?.schema,
    relation: relation && [relation.database, relation.schema, relation.identifier].filter(Boolean).join("."),
    tags: unlessEmpty([...new Set(tagsOf(node))]),
    owner: ownerOf(project, node),
    url: node.kind === "exposure" ? shownValue(node.properties.get("url")) : undefined,
    color: shownValue(configDict(node, "docs").get("node_color")),
    facts: settingsOf(node),
    meta: unlessEmpty(dictFacts(metaOf(node))),
    source_description: (node.kind === "source" && node.sourceDescription) || undefined,
    macros: unlessEmpty(node.macros ?? []),
    parts: unlessEmpty(partsOf(node)),
    ...(hasRelation(node) && kind !== "function" ? columns.of(node) : { columns: [] }),
    caveat: caveatOf(build, node),
    tests: testsOf(project, node, sqlOf),
    language: "language" in node ? node.language : undefined,
    raw_sql: hasCode(node) ? node.code.source : undefined,
    sql: sqlOf(id),
  };
}

function macroNode({ macroEntries }: Project, { name, package: owner, block }: Macro): DocsNode[] {
  const entry = macroEntries.get(name);
  const sections = entry ? [entry, entry.section("config")] : [];
  if (sections.some((section) => section.section("docs").flag("show") === false)) return [];
  const parts = entry?.sections("arguments").map((argument) => argument.rendered());
  return [
    {
      id: `macro.${owner}.${name}`,
      name,
      kind: "macro",
      parents: [],
      package: owner,
      description: entry?.text("description"),
      file: block.file,
      parts: unlessEmpty(partsIn(parts, "argument")),
      columns: [],
      tests: [],
      raw_sql: block.source,
    },
  ];
}

/** The ids of all versions, for each version of a model. */
function versionsOf(nodes: readonly Node[]): Map<string, string[]> {
  const versioned = nodes.filter((node) => node.kind === "model" && node.version != null);
  const families = [...groupBy(versioned, (node) => `${node.package}.${node.name}`).values()];
  return new Map(families.flatMap((family) => family.map(({ id }) => [id, family.map((version) => version.id)])));
}

/** As in dbt, the root project may write a package's overview for it. */
async function overviewsOf({ root, packages }: Project): Promise<Pick<ProjectDocs, "overview" | "package_overviews">> {
  const own = readDocs(await finderOf(root));
  const overviews: [string, string][] = [];
  for (const [name, owner] of packages) {
    const text = own.get(`__${name}__`) ?? readDocs(await finderOf(owner, root)).get(`__${name}__`);
    if (text !== undefined) overviews.push([name, text]);
  }
  return { overview: own.get("__overview__"), package_overviews: Object.fromEntries(overviews) };
}

export async function projectDocs(
  build: DocsBuild,
  columns: ProjectColumns,
  reporter: Pick<Reporter, "notice">,
): Promise<ProjectDocs> {
  const { project } = build;
  const shown = [...project.nodes.values()].filter(isShown);
  const versions = versionsOf(shown.filter((node) => !isHidden(node)));
  const macros = [...(project.macros.get(project.root.name)?.values() ?? [])];
  const docs: ProjectDocs = {
    name: project.root.name,
    ...(await overviewsOf(project)),
    generated_at: new Date().toISOString(),
    nodes: [
      ...shown.map((node) => ({ ...docsNode(build, columns, node), versions: versions.get(node.id) })),
      ...macros.flatMap((macro) => macroNode(project, macro)),
    ],
  };
  return { ...docs, images: await embeddedImages(project, JSON.stringify(docs), reporter) };
}
