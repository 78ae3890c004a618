import type { RelationNode } from "../../project/nodes.ts";
import { quoteName } from "../../sql/quoting.ts";
import type { Column, Table } from "../rows/tables.ts";
import { DAY } from "./clock.ts";
import { stampedValue } from "./revisions.ts";
import { isTime, shifted, sortable } from "./times.ts";

/** Rows that are made up to come between two runs. They are copies of an input's latest ones. */
export type Arrival = LateRows | RepeatedRows;

interface Copies {
  readonly input: RelationNode;
  /** The times that are set to the moment at which the rows come, as `_loaded_at` is. */
  readonly stamps: readonly string[];
}

/** New rows, each of which happened further back than the one before it. */
export interface LateRows extends Copies {
  readonly kind: "late";
  /** The time by which they are late. */
  readonly time: string;
  /** The columns in which each gets a value of its own. */
  readonly keys: readonly string[];
}

/** Rows that are delivered again. */
interface RepeatedRows extends Copies {
  readonly kind: "repeated";
}

/** The latest row may be one that the model leaves out. */
const COPIED = 4;
const upTo = (count: number, unit: number): number[] => Array.from({ length: count }, (_, step) => (step + 1) * unit);
const DAYS_LATE = [...upTo(100, DAY), ...[120, 180, 270, 365, 730].map((days) => days * DAY)];
const HOURS_LATE = [...[1, 5, 10, 15, 30, 45].map((minutes) => minutes * 60), ...upTo(48, 3600)];

/** In seconds. Each is a little short of a round lookback, so that the clock does not decide on which side it falls. */
function latenesses({ bareType }: Column, hasKeys: boolean): number[] {
  const late =
    bareType === "date"
      ? DAYS_LATE
      : [...new Set([...HOURS_LATE, ...DAYS_LATE])].map((round) => round - Math.min(round / 2, 600));
  // Without a key, a row of the latest time would only repeat another.
  return hasKeys ? [0, ...late] : late;
}

/** After all the values that the column has, as a sequence would give it. */
function newKey({ name, bareType }: Column, table: string): string {
  const [value, place] = [quoteName(name), "row_number() over (order by dbt_gate_lateness, dbt_gate_place)"];
  if (bareType === "uuid") return `md5(${place}::text)::uuid`;
  if (!["text", "character varying"].includes(bareType)) return `(select max(${value}) from ${table}) + ${place}`;
  // A text of digits may be cast to a number further on.
  return `(select max(${value}) from ${table}) || lpad(${place}::text, 3, '0')`;
}

function latest({ sql, columns }: Table, first?: Column): string {
  const order = [...(first ? [first] : []), ...columns.filter(isTime)].map(
    (time) => `${sortable(time)} desc nulls last`,
  );
  const keys = [...order, "row(input.*)::text"];
  return `(select *, row_number() over (order by ${keys}) as dbt_gate_place from ${sql} input order by dbt_gate_place limit ${COPIED}) copied`;
}

function lateRows({ time, keys, stamps }: LateRows, table: Table, moment: Date): string {
  const anchor = table.columns.find(({ name }) => name === time);
  if (!anchor) return `select * from ${table.sql} limit 0`;
  const seconds = `extract(epoch from (select max(${sortable(anchor)}) from ${table.sql})::timestamptz - ${sortable(anchor)}::timestamptz) - dbt_gate_lateness`;
  const cell = (column: Column): string => {
    if (keys.includes(column.name)) return newKey(column, table.sql);
    if (stamps.includes(column.name)) return stamp(column, table, moment);
    return shifted(column, seconds, `round((${seconds}) / ${DAY})`);
  };
  return `select ${table.columns.map(cell)} from ${latest(table, anchor)}
    cross join unnest(array[${latenesses(anchor, keys.length > 0)}]) dbt_gate_lateness where ${quoteName(time)} is not null`;
}

function stamp(column: Column, { sql }: Table, moment: Date): string {
  return stampedValue(column, moment, `(select max(${sortable(column)}) from ${sql})`);
}

/** Each comes twice, as a `merge` fails on a key that one batch has twice. */
function repeatedRows({ stamps }: RepeatedRows, table: Table, moment: Date): string {
  const cell = (column: Column): string =>
    stamps.includes(column.name) ? stamp(column, table, moment) : quoteName(column.name);
  return `select ${table.columns.map(cell)} from ${latest(table)} cross join generate_series(1, 2) dbt_gate_delivery`;
}

/** A query of the input's rows once the new ones have come. */
export function rowsAfter(arrival: Arrival, table: Table, moment: Date): string {
  const added = arrival.kind === "late" ? lateRows(arrival, table, moment) : repeatedRows(arrival, table, moment);
  return `table ${table.sql} union all (${added})`;
}
