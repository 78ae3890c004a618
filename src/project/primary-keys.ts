import { str } from "../jinja/index.ts";
import { asList } from "./config.ts";
import type { GenericCall, Model, Node } from "./nodes.ts";

function testedColumns(tests: readonly GenericCall[], ...names: string[]): string[] {
  return tests
    .filter((test) => names.includes(test.name))
    .flatMap((test) => test.column ?? asList(test.arguments.get("combination_of_columns")).map(str));
}

function primaryKeyOf({ constraints, columns }: Model, tests: readonly GenericCall[]): string[] {
  const ofModel = constraints.find((constraint) => constraint.get("type") === "primary_key");
  if (ofModel) return asList(ofModel.get("columns")).map(str);
  const column = columns.find((own) => own.constraints.some((constraint) => constraint.get("type") === "primary_key"));
  if (column) return [column.name];
  const unique = [...new Set(testedColumns(tests, "unique", "unique_combination_of_columns"))].sort();
  const required = testedColumns(tests, "not_null");
  const both = unique.filter((name) => required.includes(name));
  return both.length > 0 ? both : unique;
}

/** Gives each described model the primary key that dbt infers for it. */
export function addPrimaryKeys(nodes: Map<string, Node>): void {
  const tests = new Map<string | undefined, GenericCall[]>();
  for (const node of nodes.values()) {
    if (node.kind !== "test" || !node.generic) continue;
    if (!tests.get(node.attachedTo)?.push(node.generic)) tests.set(node.attachedTo, [node.generic]);
  }
  for (const [id, node] of nodes) {
    if (node.kind === "model" && node.propertiesPath !== undefined)
      nodes.set(id, { ...node, primaryKey: primaryKeyOf(node, tests.get(id) ?? []) });
  }
}
