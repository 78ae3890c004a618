import type { Expression, FromItem, Select } from "./tree.ts";

/** The clauses that every kind of query has, all empty. */
export const NO_CLAUSES = { ctes: [], recursive: false, orderBy: [] } as const;

/** `select expressions from …`, with no other clause. */
export function selectOf(expressions: readonly Expression[], from: readonly FromItem[] = []): Select {
  const items = expressions.map((expression) => ({ expression }));
  return { kind: "select", ...NO_CLAUSES, distinct: false, distinctOn: [], items, from, groupBy: [] };
}
