import { type Fact, type FactOf, factsOf, knownTo } from "../facts/fact.ts";
import { kindOfType } from "../kinds.ts";
import type { SourceColumn } from "../schema/tables.ts";
import { type Filters, filtersOf } from "./filters.ts";
import { type Range, rangeOf } from "./range.ts";

/** The values that a column may hold at all. */
export interface Domain {
  readonly notNull: boolean;
  readonly accepted: readonly string[] | undefined;
  readonly allowed: Range;
  /** The most characters that its type and its casts keep. */
  readonly longest: number;
  readonly nonZero: boolean;
}

/** The values that all tests accept. Those that a filter drops on the way are there to show when it no longer does. */
function acceptedValues(column: SourceColumn, facts: readonly Fact[]): string[] | undefined {
  let accepted: string[] | undefined;
  for (const test of factsOf(facts, "accepted")) {
    const dropped = test.filtered.includes(column) ? filtersOf(knownTo(test, facts)).unwanted : [];
    const values = [...new Set([...test.values, ...dropped])].filter((value) => value !== null);
    const common = accepted?.filter((value) => values.includes(value)) ?? [];
    accepted = common.length > 0 ? common : values;
  }
  return accepted ?? factsOf(facts, "named")[0]?.values.slice();
}

/** The tested range, but for a bound that a filter enforces, which rows beyond it then put to the test. */
function allowedRange(column: SourceColumn, facts: readonly Fact[]): Range {
  const isEnforced = (test: FactOf<"allowed">): boolean => {
    if (!test.filtered.includes(column)) return false;
    const { least, most } = filtersOf(knownTo(test, facts)).kept;
    return test.side === "least" ? least >= test.bound : most <= test.bound;
  };
  return rangeOf(factsOf(facts, "allowed").filter((test) => !isEnforced(test)));
}

function declaredLength({ declaredType = "" }: SourceColumn): number {
  const size = kindOfType(declaredType) === "text" && /\((\d+)\)/.exec(declaredType)?.[1];
  if (size) return Number(size);
  return /^char(acter)?$/i.test(declaredType) ? 1 : Infinity;
}

export function domainOf(column: SourceColumn, facts: readonly Fact[], { placeholders }: Filters): Domain {
  return {
    notNull: factsOf(facts, "not-null").length > 0,
    accepted: acceptedValues(column, facts),
    allowed: allowedRange(column, facts),
    longest: Math.min(declaredLength(column), ...factsOf(facts, "longest").map(({ length }) => length)),
    // A change that drops the base's `nullif(x, 0)` is to meet the zero.
    nonZero: factsOf(facts, "divisor").some(({ onBase }) => onBase || !placeholders.has("0")),
  };
}
