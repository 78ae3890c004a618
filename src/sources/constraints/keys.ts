import { type Fact, factsOf, knownTo } from "../facts/fact.ts";
import { snakeCase } from "../kinds.ts";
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

/** Whether the name is that of the table's own key, as `id` or `order_id` is in `raw_orders`. */
export function isNamedAsKey({ name, table }: SourceColumn): boolean {
  const [, thing] = /^(.*?)_?(?:id|key|uuid)$/.exec(snakeCase(name)) ?? [];
  if (thing === undefined) return false;
  if (thing === "") return true;
  const own = snakeCase(table.label.split(".").at(-1) ?? "");
  const plurals = [thing, `${thing}s`, `${thing}es`, thing.replace(/y$/, "ies")];
  const isOfTable = plurals.some((word) => own === word || own.endsWith(`_${word}`));
  return isOfTable && !table.columns.some((column) => column.name === "id");
}

/** Whether a join's key must be unique. It need not where the SQL picks one row, before the join or after it. */
function isUniqueLookup(fact: Fact, about: FactsAbout): boolean {
  if (fact.kind === "narrowed") {
    const isKey = (column: SourceColumn): boolean => isNamedAsKey(column) || has(about(column), "unique", "referenced");
    // A key that can have only a few values would leave its table only as many rows.
    const isFew = (column: SourceColumn): boolean => has(about(column), "accepted", "wanted", "named", "allowed");
    if (fact.unless.some(isKey) || fact.columns.every(isFew)) return false;
  } else if (fact.kind !== "looked-up") return false;
  return !fact.columns.some((column) => has(knownTo(fact, about(column)), "deduplicated", "fans-out"));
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
