import type { Binding } from "../../sql/binder/binding.ts";
import { UnsupportedSql } from "../../sql/errors.ts";
import type { Call, Expression, Select, SqlNode } from "../../sql/tree.ts";
import { isQuery, itemsIn, nodesIn } from "../../sql/walk.ts";
import type { Value } from "../rules/rule.ts";
import type { ExpressionTranslator } from "./expressions.ts";

/** The nodes that are no part of a subquery. */
export const ownNodes = (root: SqlNode): SqlNode[] => nodesIn(root, (node) => !isQuery(node));
export const isWindow = (node: SqlNode): node is Call => node.kind === "call" && node.over !== undefined;

/** An expression's own nodes, with those of the items of `select` that it reads by their aliases or places. */
export function withAliases(root: SqlNode, select: Select, binding: Binding): SqlNode[] {
  const found = new Set(ownNodes(root));
  for (const node of found) {
    const source = binding.columnOf(node as Expression)?.source;
    if (source?.kind !== "selected" || source.select !== select) continue;
    for (const part of ownNodes(source.expression)) found.add(part);
  }
  return [...found];
}

/**
 * Postgres nests no window in another, which Databricks does, nor in the subquery that a lambda or a search of an array
 * becomes. So those windows are computed first, in a subquery from which the columns are then read. Gives the new
 * `from`, or nothing when there is no such window.
 */
export function withInnerWindows(
  select: Select,
  expressions: ExpressionTranslator,
  filtered: () => string,
): string | undefined {
  const { binding, caller } = expressions;
  const { nestsWindows } = caller.dialect;
  const windowsIn = (part: SqlNode): Call[] =>
    withAliases(part, select, binding).filter((node): node is Call => node !== part && isWindow(node));
  const hiddenIn = (node: SqlNode): Call[] => {
    if (node.kind === "quantified" && !isQuery(node.right))
      return withAliases(node.right, select, binding).filter(isWindow);
    return node.kind === "lambda" || (isWindow(node) && nestsWindows?.(node)) ? windowsIn(node) : [];
  };
  const inner = [...select.items.map(({ expression }) => expression), ...(select.qualify ? [select.qualify] : [])]
    .flatMap(ownNodes)
    .flatMap(hiddenIn);
  if (inner.length === 0) return undefined;
  if (select.groupBy.length > 0 || select.groupAll)
    throw new UnsupportedSql(
      "A window inside another, a lambda or `in` is not translated beside `group by`.",
      inner[0]?.at,
    );
  const deep = inner.find((call) => windowsIn(call).length > 0);
  if (deep) throw new UnsupportedSql("Windows that are nested three deep are not translated.", deep.at);
  const alias = expressions.names.fresh("w");
  const passed: string[] = [];
  const outside = (value: Value): Value => ({
    type: value.type,
    sql: `${alias}.c${passed.push(`${value.sql} as c${passed.length + 1}`)}`,
  });
  const from = filtered();
  for (const call of new Set(inner)) expressions.computed.set(call, outside(expressions.value(call)));
  for (const item of select.from.flatMap(itemsIn))
    for (const column of binding.rangeOf(item)?.columns ?? [])
      expressions.columns.set(column, outside(expressions.ofColumn(column)));
  return `from (select ${passed.join(", ")} ${from}) ${alias}`;
}
