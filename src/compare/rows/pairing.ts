import type { Connection } from "../../database/types.ts";
import type { RowSample } from "../../report/model.ts";
import { type Field, firstRow, isNumber } from "./tables.ts";

const SAMPLE_ROWS_OF_EACH_KIND = 2;
/** A decimal with more places than this came from a division or a float, and its last digits are noise. */
export const EXACT_PLACES = 8;

/** Two copies in one layout, by name. */
export type Sides = readonly [before: string, after: string];

export interface FieldTally {
  /** Pairs in which both have a value, and not the same. */
  readonly changed: number;
  /** Pairs in which one is NULL. */
  readonly flipped: number;
  /** For numbers, the sum of the differences, whatever their sign. */
  readonly distance: number;
  /** The same with each difference as a share of its own earlier value, and at most 1. */
  readonly relativeDistance: number;
}

export interface Tally {
  readonly removed: number;
  readonly added: number;
  readonly changed: number;
  readonly fields: ReadonlyMap<Field, FieldTally>;
}

/** What pairs a row of one side with a row of the other. */
export interface Pairing {
  readonly fields: readonly Field[];
  /** On each side, every row has a value of its own, which no noise can move. A plain join then pairs them. */
  readonly identifies: boolean;
}

export function isInexact(field: Field): boolean {
  return isNumber(field) && field.family !== "integer";
}

/** Text that is the same for equal values, also for 1.5 and 1.50. */
export function asText(fields: readonly Field[]): string {
  return `row(${fields.map((field) => (isInexact(field) ? `trim_scale(${field.sql})` : field.sql))})::text collate "C"`;
}

/** The same for the same values, in whichever rows. */
export function hashOf(fields: readonly Field[]): string {
  return `sum(hashtextextended(${asText(fields)}, 0))`;
}

export function keyValue(key: readonly Field[]): string {
  const [first, second] = key;
  return first && !second ? first.sql : asText(key);
}

export function roundedTo(digits: number, sql: string): string {
  return `case when abs(${sql}) between 1e-10 and 1e300 then round(${sql}, ${digits - 1} - floor(log(abs(${sql})::float8))::int)
    when abs(${sql}) < 1e-10 then 0 else ${sql} end`;
}

/** NULL where either is. The comparison is strict, so that NaN and infinity are close to nothing. */
function differs({ family }: Field, index: number): string {
  const [before, after] = [`before.f${index}`, `after.f${index}`];
  const within = (share: string): string =>
    `abs(${before} - ${after}) < 1e-10 + ${share} * greatest(abs(${before}), abs(${after}))`;
  const isNoise: Partial<Record<Field["family"], string>> = {
    real: within("2e-5"),
    float: within("1e-11"),
    decimal: `greatest(scale(${before}), scale(${after})) > ${EXACT_PLACES} and ${within("1e-11")}`,
  };
  return `(${before} <> ${after} and not coalesce(${isNoise[family] ?? "false"}, false))`;
}

const flips = (index: number): string => `(before.f${index} is null) <> (after.f${index} is null)`;
const IS_PAIR = "before.nth = after.nth";

function isChanged(fields: readonly Field[]): string {
  const tests = fields.map((field, index) => `${flips(index)} or ${differs(field, index)}`);
  return `${IS_PAIR} and (${["false", ...tests].join(" or ")})`;
}

/** At least the rows that only one side has, each beside the row of the other side that has its key. */
function pairs([before, after]: Sides, fields: readonly Field[], key: Pairing): string {
  const keySql = key.identifies ? keyValue(key.fields) : asText(key.fields);
  const values = [`${keySql} as key`, ...fields.map(({ sql }, index) => `${sql} as f${index}`)];
  const all = (own: string): string => `(select ${values}, 1 as nth from ${own})`;
  if (key.identifies) return `${all(before)} before full join ${all(after)} after on before.key = after.key`;
  const rough = fields.map((field, index) => (isInexact(field) ? roundedTo(4, `f${index}`) : `f${index}`));
  const exact = fields.flatMap((field, index) => (isInexact(field) ? `f${index}` : []));
  const only = (own: string, other: string): string => `(
    select *, row_number() over (partition by key order by ${["key", ...rough, ...exact]}) as nth
    from (select ${values} from ${own} except all select ${values} from ${other}) own)`;
  return `${only(before, after)} before full join ${only(after, before)} after on before.key = after.key and ${IS_PAIR}`;
}

export async function tally(
  connection: Connection,
  sides: Sides,
  fields: readonly Field[],
  key: Pairing,
): Promise<Tally> {
  const count = (condition: string): string => `count(*) filter (where ${condition})`;
  const ofFields = fields.map((field, index) => {
    const gap = `abs(before.f${index} - after.f${index})`;
    const distances = [gap, `least(1, ${gap} / nullif(abs(before.f${index}), 0))`].map(
      (size) => `sum(${size}) filter (where ${differs(field, index)})`,
    );
    return `concat_ws(' ', ${count(differs(field, index))}, ${count(`${IS_PAIR} and ${flips(index)}`)}, ${isNumber(field) ? distances : 0})`;
  });
  const totals = ["after.nth is null", "before.nth is null", isChanged(fields)].map(count);
  const [removed, added, changed, ...cells] = await firstRow(
    connection,
    `select ${[...totals, ...ofFields]} from ${pairs(sides, fields, key)}`,
  );
  const tallyOf = (index: number): FieldTally => {
    const [changed = 0, flipped = 0, distance = 0, relativeDistance = 0] = (cells[index] ?? "").split(" ").map(Number);
    return { changed, flipped, distance, relativeDistance };
  };
  return {
    removed: Number(removed),
    added: Number(added),
    changed: Number(changed),
    fields: new Map(fields.map((field, index) => [field, tallyOf(index)])),
  };
}

/** With no key, rows can only pair up across float noise. */
export function tallyRows(connection: Connection, sides: Sides, fields: readonly Field[]): Promise<Tally> {
  const exact = fields.filter((field) => !isInexact(field));
  return tally(connection, sides, fields, { fields: exact, identifies: false });
}

export function isSame({ removed, added, changed }: Tally): boolean {
  return removed + added + changed === 0;
}

/** A few rows that changed, were added and were removed. */
export async function samplePairs(
  connection: Connection,
  sides: Sides,
  fields: readonly Field[],
  key: Pairing,
  shown: readonly Field[],
): Promise<RowSample> {
  const cellsOf = (side: string): string[] => shown.map((field) => `${side}.f${fields.indexOf(field)}`);
  const byKey = key.fields.map(
    (field) => `coalesce(before.f${fields.indexOf(field)}, after.f${fields.indexOf(field)})`,
  );
  const kind = "case when before.nth is null then 'added' when after.nth is null then 'removed' else 'changed' end";
  const named = (prefix: string, values: readonly string[]): string[] =>
    values.map((value, index) => `${value} as ${prefix}${index}`);
  const cells = [...cellsOf("before"), ...cellsOf("after")];
  const firstOf = (move: string): string => `(
    select kind, ${cells.map((_, index) => `left(v${index}::text, 200)`)} from moved where kind = '${move}'
    order by ${byKey.map((_, index) => `k${index}`)} limit ${SAMPLE_ROWS_OF_EACH_KIND})`;
  const { rows } = await connection.query(`
    with moved as (
      select ${kind} as kind, ${[...named("k", byKey), ...named("v", cells)]} from ${pairs(sides, fields, key)}
      where before.nth is null or after.nth is null or ${isChanged(fields)}
    ) ${["changed", "added", "removed"].map(firstOf).join(" union all ")}`);
  return {
    columns: ["", ...shown.map(({ name }) => name)],
    rows: rows.flatMap(([move = null, ...values]) => {
      const [before, after] = [values.slice(0, shown.length), values.slice(shown.length)];
      if (move !== "changed") return [[move, ...(move === "added" ? after : before)]];
      return [
        ["before", ...before],
        ["after", ...after],
      ];
    }),
  };
}
