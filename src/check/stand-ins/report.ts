import { displayName } from "../../project/nodes.ts";
import type { Comparison, SourceRows } from "../../report/model.ts";
import type { Outcome } from "../../run/outcome.ts";
import type { CheckPlan } from "../plan.ts";
import type { MadeTable } from "./made-tables.ts";

/** Below a stand-in that the change reaches, both sides get the same rows, so equal output shows nothing. */
export function withoutIdleComparisons(
  { head, affected }: CheckPlan,
  outcomes: ReadonlyMap<string, Outcome>,
  comparisons: readonly Comparison[],
): Comparison[] {
  const reached = [...outcomes].filter(([id, { standIn }]) => standIn && affected.has(id)).map(([id]) => id);
  const below = head.buildGraph.withDescendants(reached);
  return comparisons.filter(({ node, identical }) => !identical || !below.has(node));
}

/** The hard-coded tables. A model's stand-in shows in its result. */
export function standInOrigins(tables: readonly MadeTable[]): SourceRows[] {
  return tables
    .filter(({ readers }) => readers)
    .map(({ source }) => ({ id: source.id, name: displayName(source), origin: "generated" }));
}
