import { groupBy } from "../../group.ts";
import { memoized } from "../../memoized.ts";
import { spread } from "../../project/graph.ts";
import type { Query } from "../../sql/index.ts";
import type { NodeFacts } from "../facts/collect.ts";

/** Gives a node and all that its SQL reads from, in the order of `nodes`. `inputsOf` gives a query's tables by SQL name. */
export function feedersAmong(
  nodes: readonly NodeFacts[],
  inputsOf: (query: Query) => readonly string[],
): (node: NodeFacts) => NodeFacts[] {
  const builders = groupBy(nodes, ({ parsed }) => parsed.relation);
  const parentsOf = ({ parsed }: NodeFacts): NodeFacts[] =>
    parsed.queries.flatMap(inputsOf).flatMap((name) => builders.get(name) ?? []);
  return memoized((node) => {
    const found = spread([node], parentsOf);
    return nodes.filter((one) => found.has(one));
  });
}
