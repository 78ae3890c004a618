import { quoteName } from "../../sql/quoting.ts";
import type { Column } from "../rows/tables.ts";

const TIMES = ["date", "timestamp without time zone", "timestamp with time zone"];

/** Snowflake's `timestamp_tz` is stored as text, which keeps its offset. */
const isZoned = ({ remembered }: Column): boolean => remembered === "zoned";

export const isTime = (column: Column): boolean => TIMES.includes(column.bareType) || isZoned(column);

/** Whether its name says that the time is rewritten with its row. */
export const isTimeOfChange = ({ name }: Column): boolean => /updat|modif|chang/i.test(name);

/** The column as Postgres can sort it and reckon with it. */
export const sortable = (column: Column): string =>
  `${quoteName(column.name)}${isZoned(column) ? "::timestamptz" : ""}`;

/** A value that was worked out from `sortable`, as the column holds it. */
export const stored = (column: Column, sql: string): string =>
  isZoned(column) ? `(((${sql}) at time zone 'UTC')::text || '+00:00')` : sql;

/** A column after `seconds` have passed, or a date after `days`. Both are SQL. Any other column stays as it is. */
export function shifted(column: Column, seconds: string | number, days: string | number): string {
  if (!isTime(column)) return quoteName(column.name);
  const step = column.bareType === "date" ? `(${days})::int` : `(${seconds}) * interval '1 second'`;
  return stored(column, `${sortable(column)} + ${step}`);
}
