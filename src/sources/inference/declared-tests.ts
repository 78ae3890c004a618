import { Dict, str, type Value } from "../../jinja/index.ts";
import { asList, configList, configText } from "../../project/config.ts";
import type { DataTest, SqlNode, UnitTest } from "../../project/nodes.ts";
import { storedColumn } from "../declared-types.ts";
import { kindOfLiteral, kindOfType } from "../kinds.ts";
import { type Field, WEIGHT } from "../table.ts";
import { allow, magnitude } from "./comparisons.ts";
import { columnOf } from "./scope.ts";
import { gather, join, OPAQUE, type Reading, type Shape, type Term } from "./terms.ts";

const KEYS_APART = 100;
const KEY_TESTS = ["unique", "expect_column_values_to_be_unique"];
const COMBINATION_TESTS = ["unique_combination_of_columns", "expect_compound_columns_to_be_unique"];
const NOT_NULL_TESTS = ["not_null", "expect_column_values_to_not_be_null"];
const VALUE_TESTS = ["accepted_values", "expect_column_values_to_be_in_set"];
const RANGE_TESTS = ["accepted_range", "expect_column_values_to_be_between"];

export const isUniqueTest = ({ generic }: DataTest): boolean =>
  [...KEY_TESTS, ...COMBINATION_TESTS].includes(generic?.name ?? "");

/** The tests whose arguments say all that their SQL would. */
export const speaksForItself = ({ generic, config }: DataTest): boolean =>
  !config.has("where") &&
  ["unique", "not_null", "accepted_values", "relationships"].includes(generic?.name ?? "") &&
  /^(\w+|".*")$/.test(generic?.column ?? "");

const literalOf = (value: Value): string => (typeof value === "boolean" ? String(value) : str(value));

function named(shape: Shape | undefined, name: Value | undefined, reading: Reading): Term {
  if (!shape || typeof name !== "string" || !/^(\w+|".*")$/.test(name)) return OPAQUE;
  return columnOf([shape], storedColumn({ name, quote: false }), reading) ?? OPAQUE;
}

export interface Obeying {
  readonly reading: Reading;
  readonly subject: Shape | undefined;
  /** What a `relationships` test points to. */
  readonly target: Shape | undefined;
  /** Whether the test is on the source itself. */
  readonly isOnSource: boolean;
  /** Whether rows are to be bent to the test. They must not be where that would hide what a change broke. */
  binds(field: Field, term: Term): boolean;
}

function obeyUnique(terms: readonly Term[], { binds, isOnSource }: Pick<Obeying, "binds" | "isOnSource">): void {
  const fields = gather(terms, "parts");
  const isBound = terms.every((term) => !term.regrouped && term.parts.every((field) => binds(field, term)));
  if (!isBound) return;
  const keys =
    terms.length === 1 && terms[0]?.carries.length === fields.length ? fields : fields.length === 1 ? fields : [];
  for (const [index, key] of keys.entries()) {
    key.firstSerial ||= index * KEYS_APART;
    key.unique ||= isOnSource || !key.deduplicated;
    key.declaredKey = true;
  }
  const [own] = keys;
  // Rows that stay unique through a join each meet one row at most.
  for (const met of own ? (terms[0]?.lookups ?? []) : []) {
    if (met.some(({ table, deduplicated, fansOut }) => deduplicated || fansOut || table.given || table === own?.table))
      continue;
    if (met.length > 1) uniteKey(met);
    else for (const field of met) field.unique = true;
  }
  const tables = new Set(fields.map(({ table }) => table));
  if (keys.length > 0 || (tables.size > 1 && terms.some(({ joined }) => joined))) return;
  for (const table of tables) uniteKey(fields.filter((field) => field.table === table));
  if (isOnSource) for (const table of tables) table.hasTwins = false;
}

/** Makes columns of one table unique together. */
function uniteKey(set: readonly Field[]): void {
  const sets = set[0]?.table.uniqueSets ?? [];
  if (!sets.some((known) => known.every((field) => set.includes(field)))) sets.push([...set]);
}

function obeyValues(field: Field, term: Term, listed: readonly string[]): void {
  // Values that a filter drops on the way are there to show when it no longer does.
  const dropped = term.filtered?.includes(field) ? [...field.unwanted].filter((value) => value !== null) : [];
  const values = [...new Set([...listed, ...dropped])];
  const common = field.accepted?.filter((value) => values.includes(value)) ?? values;
  field.accepted = common.length > 0 ? common : values;
  const kinds = new Set(values.map(kindOfLiteral));
  const [only = "text"] = kinds.size === 1 ? kinds : [];
  if (term.typedBy.includes(field)) field.vote(only, kinds.has("text") ? WEIGHT.needed : WEIGHT.cast);
}

function obeyRange(term: Term, given: Dict): void {
  const isStrict = given.get("inclusive") === false || given.get("strictly") === true;
  for (const [key, side, step] of [
    ["min_value", "least", 0.01],
    ["max_value", "most", -0.01],
  ] as const) {
    const bound = magnitude(/^'(.*)'/.exec(str(given.get(key) ?? ""))?.[1] ?? str(given.get(key) ?? ""));
    allow(term, side, bound + (isStrict ? step : 0));
  }
}

/** Makes the source columns behind a tested column obey the test. Gives the tested columns. */
export function obey({ generic }: DataTest, obeying: Obeying): Term[] {
  if (!generic) return [];
  const { reading, subject, target, binds } = obeying;
  const { name, column, arguments: given } = generic;
  const listOf = (...keys: string[]): Value[] => keys.flatMap((key) => asList(given.get(key)));
  if (COMBINATION_TESTS.includes(name)) {
    const terms = listOf("combination_of_columns", "column_list").map((part) => named(subject, part, reading));
    obeyUnique(terms, obeying);
    return terms;
  }
  const term = named(subject, column, reading);
  const bound = (fields: readonly Field[]): Field[] => fields.filter((field) => binds(field, term));
  if (KEY_TESTS.includes(name)) obeyUnique([term], obeying);
  if (NOT_NULL_TESTS.includes(name)) for (const field of bound(term.nullWith)) field.notNull = true;
  const values = listOf("values", "value_set")
    .filter((value) => value !== null)
    .map(literalOf);
  if (VALUE_TESTS.includes(name) && values.length > 0 && !values.some((value) => value.includes("{{")))
    for (const field of bound(term.carries)) obeyValues(field, term, values);
  const scale = term.scale && { ...term.scale, fields: bound(term.scale.fields) };
  if (RANGE_TESTS.includes(name)) obeyRange({ ...term, carries: bound(term.carries), scale }, given);
  if (name.startsWith("relationships")) {
    const key = named(target, given.get("field"), reading);
    const [parent] = key.carries;
    reading.unite([term, key]);
    for (const field of bound(term.carries)) {
      if (!parent || parent === field) continue;
      field.parent ??= parent;
      field.declaredKey = true;
      parent.declaredKey = true;
      join(field, parent);
    }
  }
  return [term];
}

/** An enforced contract says what type a model's columns have, and its constraints are tests that Postgres runs. */
export function obeyContract({ columns }: SqlNode, shape: Shape, reading: Reading): void {
  for (const { name, dataType, constraints } of columns) {
    const [term, kind] = [named(shape, name, reading), kindOfType(dataType ?? "")];
    const has = (...types: string[]): boolean =>
      constraints.some((rule) => types.includes(str(rule.get("type") ?? "")));
    for (const field of term.typedBy) field.correctedKind ??= kind;
    if (has("not_null", "primary_key")) for (const field of term.nullWith) field.notNull = true;
    if (has("unique", "primary_key")) obeyUnique([term], { binds: () => true, isOnSource: false });
  }
}

/** The columns that a model's settings name must exist, and its `unique_key` must be a key. */
export function obeySettings(node: SqlNode, shape: Shape, reading: Reading): void {
  const termsOf = (key: string): Term[] => configList(node, key).map((name) => named(shape, name, reading));
  for (const moment of [...termsOf("event_time"), ...termsOf("updated_at")]) {
    reading.need(moment, "timestamp");
    for (const field of moment.nullWith) field.notNull = true;
  }
  const key = termsOf("unique_key");
  const binds = (field: Field): boolean => reading.side.base || !field.confirmed || node.kind === "snapshot";
  // Under delete+insert a key may well repeat, as it names a batch of rows.
  if (node.kind === "snapshot" || configText(node, "incremental_strategy") === "merge")
    obeyUnique(key, { binds, isOnSource: false });
  for (const field of gather(key, "nullWith").filter(binds)) field.notNull = true;
}

/** The rows that a unit test gives an input must fit that input's columns. */
export function fitUnitRows(given: UnitTest["expected"], shape: Shape | undefined, reading: Reading): void {
  for (const [name, value] of "rows" in given ? given.rows.flatMap((row) => row.entries()) : []) {
    const term = named(shape, name, reading);
    if (value === null) continue;
    const kind = value instanceof Dict ? "jsonb" : kindOfLiteral(literalOf(value));
    if (kind === "text") reading.need(term, kind);
    else for (const field of term.typedBy) field.vote(kind === "integer" ? "numeric" : kind, WEIGHT.hint);
  }
}
