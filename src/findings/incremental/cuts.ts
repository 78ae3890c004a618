import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import type { Connection } from "../../database/types.ts";
import { sqlName } from "../../run/warehouse.ts";
import type { Column } from "../rows/tables.ts";
import { type ArrivalOrder, sortKeys } from "./arrival-orders.ts";
import { isTime, isTimeOfChange, sortable } from "./times.ts";

/** How many of the latest values are held back, one try after another, until that makes a difference to the model. */
const DEPTHS = [1, 2, 4, 8, 16, 64, 256];

/** A moment at which a run may have happened: the first `kept` rows of the order had arrived. */
export interface Cut {
  readonly kind: "latest" | "same-day" | "tie" | "late";
  readonly order: ArrivalOrder;
  readonly kept: number;
}

/** Each row with its `value`, how many rows are `kept` before it, and what `more` selects over the window `arrival`. */
function ranked(order: ArrivalOrder, more: string): string {
  const value = sortable(order.column);
  return `(
    select ${value} as value, lag(${value}) over arrival as previous, row_number() over arrival - 1 as kept, ${more}
    from ${sqlName(order.input.relation)} input window arrival as (order by ${sortKeys(order)})) ranked`;
}

async function cuts(connection: Connection, kind: Cut["kind"], order: ArrivalOrder, sql: string): Promise<Cut[]> {
  const result = await orRefusal(connection.query(sql));
  return result instanceof SqlError ? [] : result.rows.map(([kept]) => ({ kind, order, kept: Number(kept) }));
}

/** The last few rows that a condition on `fits` picks. The last may be one that the model leaves out anyway. */
function lastWhere(order: ArrivalOrder, fits: string, condition: string): string {
  return `select kept from ${ranked(order, `${fits} as fits`)} where fits and ${condition} order by kept desc limit 3`;
}

/** Before the rows of the latest value, and then ever further back. */
export function latestCuts(connection: Connection, order: ArrivalOrder): Promise<Cut[]> {
  const steps = `select kept, row_number() over (order by kept desc) as depth from ${ranked(order, "1")} where value > previous`;
  return cuts(
    connection,
    "latest",
    order,
    `select kept from (${steps}) steps where depth in (${DEPTHS}) order by depth`,
  );
}

/** Between two rows of one day. Rows of one date arrive all day long, while those of one timestamp come together. */
export async function sameDayCuts(connection: Connection, order: ArrivalOrder): Promise<Cut[]> {
  const days = isTime(order.column) ? [order.column] : order.others.filter(isTime);
  if (days.length === 0) return [];
  const sameDay = days.map((day) => `${sortable(day)}::date = lag(${sortable(day)}::date) over arrival`);
  const parts = order.column.bareType === "date" ? "true" : "value > previous";
  return cuts(connection, "same-day", order, lastWhere(order, `(${sameDay.join(" or ")})`, parts));
}

/** Between two rows with the same value. */
export async function tieCuts(connection: Connection, order: ArrivalOrder): Promise<Cut[]> {
  if (order.column.bareType === "date") return [];
  return cuts(connection, "tie", order, lastWhere(order, "true", "value = previous"));
}

/** Before a row that arrives, in this order, with an earlier `time` than a row before it. */
export async function lateCuts(connection: Connection, order: ArrivalOrder, time: Column): Promise<Cut[]> {
  // A time of change is out of step with the row's key, though nothing came late.
  if (!isTime(time) || (!isTime(order.column) && isTimeOfChange(time))) return [];
  const [value, happened] = [sortable(order.column), sortable(time)];
  // No row arrives before it happens, so a time that is ever the earlier of the two is not that of arrival.
  const isArrival = isTime(order.column)
    ? `not exists (select from ${sqlName(order.input.relation)} where ${value} < ${happened})`
    : "true";
  const isLate = `${happened} < max(${happened}) over arrival`;
  return cuts(connection, "late", order, lastWhere(order, isLate, `value > previous and ${isArrival}`));
}

/** The rows that had arrived. */
export function rowsBefore({ order, kept }: Cut, table: string): string {
  return `select * from ${table} input order by ${sortKeys(order)} limit ${kept}`;
}
