import { nodeView } from "../compile/context/node-view.ts";
import type { Macro } from "../project/macros.ts";
import type { Node, UnitRows } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { showReference } from "../project/resolver.ts";
import { plainData } from "./values.ts";

function unitRows(given: UnitRows): object {
  return "sql" in given ? { format: "sql", rows: given.sql } : { format: "dict", rows: given.rows.map(plainData) };
}

function entryOf(node: Node, database: string, sql: string | undefined): object {
  const view = plainData(nodeView(node, database)) as Record<string, unknown>;
  if (node.kind === "function") {
    return { ...view, arguments: node.arguments.map(plainData), returns: { data_type: node.returns ?? "" } };
  }
  if (node.kind !== "unit_test") return sql === undefined ? view : { ...view, compiled: true, compiled_code: sql };
  const shared =
    "name resource_type package_name path original_file_path unique_id fqn description depends_on config".split(" ");
  return {
    ...Object.fromEntries(shared.map((key) => [key, view[key]])),
    model: node.references[0]?.name,
    given: node.inputs.map(({ input, given }) => ({
      input: input === "this" ? input : showReference(input),
      ...unitRows(given),
    })),
    expect: unitRows(node.expected),
  };
}

function macroEntry({ name, package: owner, block }: Macro): [string, object] {
  const id = `macro.${owner}.${name}`;
  const place = { path: block.file, original_file_path: block.file };
  return [id, { name, resource_type: "macro", package_name: owner, ...place, unique_id: id, macro_sql: block.source }];
}

const SECTIONS = {
  nodes: ["model", "seed", "snapshot", "test", "analysis", "operation"],
  sources: ["source"],
  exposures: ["exposure"],
  unit_tests: ["unit_test"],
  functions: ["function"],
};
/** The semantic layer is read only as far as its lineage, which is too little for these. */
const EMPTY_SECTIONS = "docs metrics groups selectors disabled group_map saved_queries semantic_models".split(" ");

/** The body of dbt's `manifest.json`. */
export function manifestArtifact(
  project: Project,
  database: string,
  sqlOf: (id: string) => string | undefined,
): object {
  const listedKinds = Object.values(SECTIONS).flat();
  const nodes = [...project.nodes.values()].filter((node) => listedKinds.includes(node.kind));
  const listed = new Set(nodes.map((node) => node.id));
  const section = (kinds: readonly string[]): object =>
    Object.fromEntries(
      nodes
        .filter(({ kind }) => kinds.includes(kind))
        .map((node) => [node.id, entryOf(node, database, sqlOf(node.id))]),
    );
  const edges = (next: (id: string) => readonly string[]): object =>
    Object.fromEntries(nodes.map(({ id }) => [id, next(id).filter((other) => listed.has(other))]));
  return {
    ...Object.fromEntries(EMPTY_SECTIONS.map((name) => [name, {}])),
    ...Object.fromEntries(Object.entries(SECTIONS).map(([name, kinds]) => [name, section(kinds)])),
    macros: Object.fromEntries([...project.macros.values()].flatMap((macros) => [...macros.values()].map(macroEntry))),
    parent_map: edges(project.graph.parentsOf),
    child_map: edges(project.graph.childrenOf),
  };
}
