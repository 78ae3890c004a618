import type { Connection } from "../../database/types.ts";
import type { ColumnProfile } from "../../report/release-model.ts";
import { quoteName } from "../../sql/quoting.ts";
import { isNamedLikeKey } from "../rows/keys.ts";
import { familyOf, isNumber } from "../rows/layout.ts";
import { type Column, firstRow, packed, type Table, unpacked } from "../rows/tables.ts";

/** A column with more values than this is not listed in full. */
export const MOST_VALUES = 8;
export const LONGEST_VALUE = 60;
const MOST_COPIED = 250;
const MOST_GRAIN_CANDIDATES = 8;

/** Any type can be compared as text. */
export const asText = (name: string): string => `${quoteName(name)}::text collate "C"`;

export interface Measured extends ColumnProfile {
  readonly column: Column;
  /** A few of the commonest values, whether or not they repeat. */
  readonly values: NonNullable<ColumnProfile["commonest"]>;
}

function measuresOf(column: Column, table: Table, showsValues: boolean): string[] {
  const [name, text, family] = [quoteName(column.name), asText(column.name), familyOf(column)];
  const counts = [`count(*) - count(${text})`, `count(distinct ${text})`];
  if (!showsValues) return counts;
  const commonest = `select json_agg(array[left(value, ${LONGEST_VALUE}), held::text] order by held desc, value) from (
    select ${text} as value, count(*) as held from ${table.sql} where ${text} is not null
    group by 1 order by 2 desc, 1 limit ${MOST_VALUES}) commonest`;
  const hasOrder = isNumber({ family }) || family === "moment";
  return [...counts, commonest, ...(hasOrder ? [`min(${name})`, `max(${name})`] : [])];
}

/** A view would be worked out again for each question. A row of a table holds only so many columns. */
export async function copied(connection: Connection, view: Table): Promise<Table> {
  if (view.columns.length > MOST_COPIED) return view;
  const list = view.columns.map(({ name }) => quoteName(name));
  await connection.query(`create temp table dbt_gate_profiled as select ${list} from ${view.sql}`);
  return { ...view, sql: "pg_temp.dbt_gate_profiled" };
}

export async function measureColumns(
  connection: Connection,
  table: Table,
  showsValues: boolean,
): Promise<{ rows: number; columns: Measured[] }> {
  const { columns } = table;
  const cells = columns.map((column) => packed(measuresOf(column, table, showsValues)));
  const [rows, ...row] = await firstRow(connection, `select ${["count(*)", ...cells]} from ${table.sql}`);
  const measured = columns.map((column, index): Measured => {
    const [nulls, distinct, commonest, least, greatest] = unpacked(row[index]);
    const pairs: [string, string][] = JSON.parse(commonest ?? "[]");
    return {
      column,
      name: column.name,
      type: column.type,
      nulls: Number(nulls),
      distinct: Number(distinct),
      ...(least != null && greatest != null && { range: { least, greatest } }),
      values: pairs.map(([value, count]) => ({ value, rows: Number(count) })),
    };
  });
  return { rows: Number(rows), columns: measured };
}

/** For each key, how many rows repeat that of another. */
export async function repeatsOf(
  connection: Connection,
  table: string,
  keys: readonly (readonly string[])[],
): Promise<number[]> {
  if (keys.length === 0) return [];
  const counts = keys
    .map((key) => (key.length === 1 ? key.map(asText).join() : `row(${key.map(asText)})::text`))
    .map((value) => `count(${value}) - count(distinct ${value})`);
  const [cell] = await firstRow(connection, `select ${packed(counts)} from ${table}`);
  return unpacked(cell).map(Number);
}

/** The first key that holds, of the `likely` ones, and then of the ids, dates and labels alone, in pairs and all together. */
export async function grainOf(
  connection: Connection,
  table: Table,
  columns: readonly Measured[],
  likely: readonly (readonly string[])[],
): Promise<readonly string[] | undefined> {
  const filled = columns.filter(({ nulls }) => nulls === 0);
  const isDimension = ({ column }: Measured): boolean => ["moment", "label"].includes(familyOf(column));
  const names = (listed: readonly Measured[]): string[] => listed.map(({ name }) => name);
  const ids = names(filled.filter(isNamedLikeKey));
  const all = [...new Set([...ids, ...names(filled.filter(isDimension))])];
  const few = all.slice(0, MOST_GRAIN_CANDIDATES);
  const keys = [
    ...likely,
    ...few.map((name) => [name]),
    ...few.flatMap((name, place) => few.slice(place + 1).map((other) => [name, other])),
    ...(few.length > 2 ? [few] : []),
  ];
  return keys[(await repeatsOf(connection, table.sql, keys)).indexOf(0)];
}
