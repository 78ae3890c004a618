import { addTo } from "../../group.ts";
import { type Fact, factsOf } from "../facts/fact.ts";
import type { Formula } from "../facts/formulas.ts";
import type { SourceColumn } from "../schema/tables.ts";

/** The other columns that a column's values depend on. */
export interface Links {
  /** The columns whose values it must meet. */
  readonly joined: readonly SourceColumn[];
  /** The column that a `relationships` test ties it to. */
  readonly parent: SourceColumn | undefined;
  /** The computed key that it is joined to. */
  readonly formula: Formula | undefined;
  /** The moments of its own row that it must not come before. */
  readonly follows: readonly SourceColumn[];
}

/** The moments that each column follows. Where the SQL has two in both orders, the first counts. */
export function orderOfMoments(facts: readonly Fact[]): Map<SourceColumn, SourceColumn[]> {
  const follows = new Map<SourceColumn, SourceColumn[]>();
  for (const { columns, earlier } of factsOf(facts, "follows"))
    for (const later of columns) if (!follows.get(earlier)?.includes(later)) addTo(follows, later, earlier);
  return follows;
}

export function linksOf(facts: readonly Fact[], follows: readonly SourceColumn[]): Links {
  return {
    joined: [...new Set(factsOf(facts, "joined").map(({ other }) => other))],
    parent: factsOf(facts, "references")[0]?.parent,
    formula: factsOf(facts, "computed")[0]?.formula,
    follows: [...new Set(follows)],
  };
}
