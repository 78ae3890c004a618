import { Dict, str } from "../jinja/index.ts";
import { configText, tagsOf } from "../project/config.ts";
import { finderOf } from "../project/discovery.ts";
import { readDocs } from "../project/docs.ts";
import { type DataTest, displayName, hasCode, hasRelation, isEphemeral, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { DocsColumn, DocsNode, ProjectDocs } from "../report/docs-model.ts";
import type { Catalog, CatalogTable } from "./catalog.ts";

const SHOWN_KINDS: readonly DocsNode["kind"][] = ["model", "source", "seed", "snapshot", "exposure"];

const fold = (name: string | undefined): string | undefined => name?.replaceAll('"', "").toLowerCase();

/** The real columns in their order, and then the declared ones that the table lacks. */
function columnsOf(node: Node, table: CatalogTable | undefined, tests: readonly DataTest[]): DocsColumn[] {
  const declared = new Map(hasRelation(node) ? node.columns.map((column) => [fold(column.name), column]) : []);
  const real = new Map(table?.columns.map((column) => [fold(column.name), column]));
  return [...new Set([...real.keys(), ...declared.keys()])].map((key) => ({
    name: real.get(key)?.name ?? declared.get(key)?.name ?? "",
    type: real.get(key)?.type ?? declared.get(key)?.dataType,
    description: declared.get(key)?.description,
    tests: tests.flatMap(({ generic }) => (generic && fold(generic.column) === key ? generic.name : [])),
  }));
}

function exposureFields(node: Node): Pick<DocsNode, "owner" | "url"> {
  if (node.kind !== "exposure") return {};
  const [owner, url] = [node.properties.get("owner"), node.properties.get("url")];
  const name = owner instanceof Dict ? (owner.get("name") ?? owner.get("email")) : undefined;
  return { owner: name ? str(name) : undefined, url: url ? str(url) : undefined };
}

function docsNode(
  project: Project,
  node: Node,
  kind: DocsNode["kind"],
  catalog: Catalog,
  sql: string | undefined,
): DocsNode {
  const children = project.graph.childrenOf(node.id).map((id) => nodeOf(project, id));
  const tests = children.flatMap((child) =>
    child.kind === "test" && (child.attachedTo ?? node.id) === node.id ? child : [],
  );
  const columns = columnsOf(node, catalog.get(node.id), tests);
  const isOfColumn = ({ generic }: DataTest): boolean =>
    columns.some(({ name }) => fold(name) === fold(generic?.column));
  return {
    id: node.id,
    name: displayName(node),
    kind,
    description: node.description,
    file: node.location.file,
    materialized: kind === "model" ? configText(node, "materialized") : undefined,
    relation:
      hasRelation(node) && !isEphemeral(node) ? `${node.relation.schema}.${node.relation.identifier}` : undefined,
    tags: tagsOf(node),
    ...exposureFields(node),
    columns,
    tests: [
      ...tests.filter((test) => !isOfColumn(test)),
      ...children.filter((child) => child.kind === "unit_test"),
    ].map((test) => test.name),
    raw_sql: hasCode(node) ? node.code.source : undefined,
    sql,
    parents: node.parents.filter((id) => SHOWN_KINDS.some((shown) => id.startsWith(`${shown}.`))),
  };
}

export async function projectDocs(
  project: Project,
  catalog: Catalog,
  sqlOf: (id: string) => string | undefined,
): Promise<ProjectDocs> {
  return {
    name: project.root.name,
    overview: readDocs(await finderOf(project.root)).get("__overview__"),
    generated_at: new Date().toISOString(),
    nodes: [...project.nodes.values()].flatMap((node) => {
      const kind = SHOWN_KINDS.find((shown) => shown === node.kind);
      return kind ? docsNode(project, node, kind, catalog, sqlOf(node.id)) : [];
    }),
  };
}
