import { memoized } from "../../memoized.ts";
import { type Query, rewrite, type SelectItem, type SqlNode } from "../../sql/index.ts";
import type { ParsedNode } from "./parsed-node.ts";

function isConstant({ expression }: SelectItem): boolean {
  return (expression.kind === "cast" ? expression.operand : expression).kind === "literal";
}

/** `x` for `cast(x as date) as x`, and a NULL with no type for `cast(null as date) as x`. */
function uncast(item: SelectItem): SelectItem | undefined {
  const { expression, alias } = item;
  if (expression.kind !== "cast") return undefined;
  const { operand } = expression;
  const isOwn =
    operand.kind === "column" ? operand.name === alias : operand.kind === "literal" && operand.type === "null";
  return isOwn ? { ...item, expression: operand } : undefined;
}

function withPlainItems(node: SqlNode): SqlNode {
  if (node.kind !== "select" || node.items.every(isConstant)) return node;
  if (!node.items.every((item) => uncast(item) ?? isConstant(item))) return node;
  return { ...node, items: node.items.map((item) => uncast(item) ?? item) };
}

/** The same tree for the same query, so that its binding is found again. */
const plainQuery = memoized((query: Query) => rewrite(query, withPlainItems), new WeakMap());

/**
 * A template such as `union_relations` casts each column to the type that it has found. Those casts only repeat an
 * earlier guess, and would hide from the columns what their readers need.
 */
export const withoutOwnCasts = memoized(
  (parsed: ParsedNode): ParsedNode =>
    parsed.introspects ? { ...parsed, queries: parsed.queries.map(plainQuery) } : parsed,
  new WeakMap(),
);
