import { type Fact, factsOf, knownTo } from "../facts/fact.ts";
import type { SourceColumn } from "../schema/tables.ts";

/** Whether a column's values repeat. */
export interface Key {
  readonly unique: boolean;
  /** Where its keys start, so that they differ from those of a table that it is united with. */
  readonly firstSerial: number;
  /** Whether a `unique` or `relationships` test says what kind of key it is. */
  readonly isDeclared: boolean;
  /** Whether the SQL picks one row for each of its values, and so expects repeats. */
  readonly deduplicated: boolean;
  /** The same, for each of its values together with those of other columns. */
  readonly deduplicatedJointly: boolean;
}

/** Whether a table's rows repeat. */
export interface TableKeys {
  /** Columns that are unique together. */
  readonly uniqueSets: readonly (readonly SourceColumn[])[];
  /** Whether a model has a row for each day since one of its moments. */
  readonly isOnCalendar: boolean;
  /** True where a model expects rows that are alike, and false where a test rules them out. */
  readonly hasTwins: boolean | undefined;
}

type FactsAbout = (column: SourceColumn) => readonly Fact[];

const has = (facts: readonly Fact[], ...kinds: Fact["kind"][]): boolean =>
  facts.some(({ kind }) => kinds.includes(kind));

/** Whether a join's key must be unique. It need not where the SQL picks one row, before the join or after it. */
function isUniqueLookup(fact: Fact, about: FactsAbout): boolean {
  if (fact.kind !== "looked-up") return false;
  return !fact.columns.some((column) => has(knownTo(fact, about(column)), "deduplicated", "fans-out", "named"));
}

export function keyOf(column: SourceColumn, about: FactsAbout): Key {
  const facts = about(column);
  const tests = factsOf(facts, "unique");
  // A model that picks one row for each value passes its test on values that repeat.
  const isTested = tests.some((test) => test.isOnSource || !has(knownTo(test, facts), "deduplicated"));
  return {
    unique: isTested || facts.some((fact) => fact.columns.length === 1 && isUniqueLookup(fact, about)),
    firstSerial: tests.find(({ firstSerial }) => firstSerial > 0)?.firstSerial ?? 0,
    isDeclared: has(facts, "unique", "references", "referenced"),
    deduplicated: has(facts, "deduplicated"),
    deduplicatedJointly: factsOf(facts, "deduplicated-jointly").some(({ onBase }) => onBase),
  };
}

/** `facts` are those about any column of the table. */
export function tableKeysOf(facts: readonly Fact[], about: FactsAbout): TableKeys {
  const uniqueSets: (readonly SourceColumn[])[] = [];
  for (const fact of facts) {
    const { kind, columns } = fact;
    const isKey = kind === "unique-together" || (columns.length > 1 && isUniqueLookup(fact, about));
    if (isKey && !uniqueSets.some((known) => known.every((column) => columns.includes(column))))
      uniqueSets.push(columns);
  }
  const twins = factsOf(facts, "twins");
  return {
    uniqueSets,
    isOnCalendar: has(facts, "on-calendar"),
    hasTwins: twins.length > 0 ? twins.every(({ exist }) => exist) : undefined,
  };
}
