import { type Fact, factsOf } from "../facts/fact.ts";
import { type Range, rangeOf } from "./range.ts";

/** The values that the SQL looks for in a column. `null` is NULL. */
export interface Filters {
  /** The values that filters keep, those that they drop, and the others that the SQL names. */
  readonly wanted: ReadonlySet<string | null>;
  readonly unwanted: ReadonlySet<string | null>;
  readonly mentioned: ReadonlySet<string | null>;
  readonly kept: Range;
  /** Where a filter against the clock needs it to be, when the past will not do. */
  readonly due: "today" | "ahead" | undefined;
  /** The values that the base takes out with `nullif`, and so expects. */
  readonly placeholders: ReadonlySet<string>;
  /** What the SQL cleans up, and so expects to be untidy. */
  readonly untidy: ReadonlySet<"case" | "spaces">;
}

export function filtersOf(facts: readonly Fact[]): Filters {
  const valuesOf = (kind: "wanted" | "unwanted" | "mentioned"): Set<string | null> =>
    new Set(factsOf(facts, kind).map(({ value }) => value));
  const dues = factsOf(facts, "due").map(({ when }) => when);
  return {
    wanted: valuesOf("wanted"),
    unwanted: valuesOf("unwanted"),
    mentioned: valuesOf("mentioned"),
    kept: rangeOf(factsOf(facts, "kept")),
    due: dues.includes("ahead") ? "ahead" : dues[0],
    placeholders: new Set(factsOf(facts, "placeholder").flatMap(({ value, onBase }) => (onBase ? value : []))),
    untidy: new Set(factsOf(facts, "cleaned").map(({ of }) => of)),
  };
}
