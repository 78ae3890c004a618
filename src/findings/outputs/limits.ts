import { bind, type FromItem, fingerprintOf, isAggregate, isQuery, nodesIn, type Query } from "../../sql/index.ts";
import { counted } from "../../words.ts";
import type { Judged } from "./moves.ts";

function givesOneRow(query: Query): boolean {
  if (query.kind !== "select" || query.groupBy.length > 0) return false;
  return query.items.some(({ expression }) => nodesIn(expression, (node) => !isQuery(node)).some(isAggregate));
}

/** The query and those that its rows come from. A lateral or scalar subquery only looks something up for one row. */
function rowSources(root: Query): Query[] {
  const binding = bind(root, () => undefined);
  const behind = (item: FromItem): Query[] => {
    if (item.kind === "join") return [item.left, item.right].flatMap(behind);
    if (item.kind === "derived") return item.lateral ? [] : [item.query];
    const cte = binding.rangeOf(item)?.cte;
    return cte ? [cte.query] : [];
  };
  const found = new Set([root]);
  for (const query of found) {
    if (query.kind === "set-operation") for (const operand of query.operands) found.add(operand);
    if (query.kind === "select") for (const source of query.from.flatMap(behind)) found.add(source);
  }
  return [...found];
}

/** A number, or the fingerprint of a limit that is worked out. `limit all` is none. */
function limitOf({ limit }: Query): (number | string)[] {
  if (!limit) return [];
  if (limit.kind !== "literal") return [fingerprintOf(limit)];
  return limit.type === "null" ? [] : [Number(limit.value)];
}

/** A new or lowered `limit` can cut rows in production, however few are at hand. */
export function limitMove(before: Query, after: Query): Judged | undefined {
  const ascending = (left: number | string, right: number | string): number =>
    (Number(left) || 0) - (Number(right) || 0);
  const limits = rowSources(after)
    .filter((query) => !givesOneRow(query))
    .flatMap(limitOf)
    .sort(ascending);
  if (limits.length === 0) return undefined;
  const earlier = rowSources(before);
  const spare = earlier.flatMap(limitOf).sort(ascending);
  // `order by day desc limit 1` may stand for `max(day)`.
  let aggregates = earlier.filter(givesOneRow).length;
  for (const limit of limits) {
    const place = spare.findIndex((was) => was === limit || Number(was) < Number(limit));
    if (place >= 0) spare.splice(place, 1);
    else if (limit === 1 && aggregates > 0) aggregates--;
    else {
      const size = typeof limit === "number" ? ` of ${counted(limit, "row")}` : "";
      const message = `It has a new or lower \`limit\`${size}, which can cut rows in production however few are at hand.`;
      return { kind: "row-count", level: "warn", message };
    }
  }
  return undefined;
}
