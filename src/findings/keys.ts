import { type Dict, str } from "../jinja/index.ts";
import { asList, configList } from "../project/config.ts";
import { hasRelation, type Node } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";

/** The tests that declare a key, and the argument that holds its columns. */
const KEY_ARGUMENTS: Readonly<Record<string, string>> = {
  unique: "column_name",
  expect_column_values_to_be_unique: "column_name",
  unique_combination_of_columns: "combination_of_columns",
  expect_compound_columns_to_be_unique: "column_list",
};

const isKey = (constraint: Dict): boolean => ["primary_key", "unique"].includes(str(constraint.get("type") ?? ""));

/** The columns of each key that the node's tests, constraints and config declare, in that order. */
export function declaredKeys(project: Project, node: Node): string[][] {
  const tested = project.graph.childrenOf(node.id).flatMap((id) => {
    const test = project.nodes.get(id);
    if (test?.kind !== "test" || !test.generic || test.attachedTo !== node.id) return [];
    return [asList(test.generic.arguments.get(KEY_ARGUMENTS[test.generic.name] ?? ""))];
  });
  const columns = hasRelation(node) ? node.columns : [];
  return [
    ...tested,
    ...columns.filter(({ constraints }) => constraints.some(isKey)).map(({ name }) => [name]),
    ...(node.kind === "model" ? node.constraints : []).filter(isKey).map((key) => asList(key.get("columns"))),
    configList(node, "unique_key"),
  ]
    .filter((key) => key.length > 0)
    .map((key) => key.map(str));
}
