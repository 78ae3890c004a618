import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import type { Connection } from "../../database/types.ts";
import type { RelationNode } from "../../project/nodes.ts";
import { sqlName } from "../../run/warehouse.ts";
import { quoteName } from "../../sql/quoting.ts";
import { type Column, describeTable } from "../rows/tables.ts";
import { isTime, sortable } from "./times.ts";

/** Each order that a model fails in costs several builds. */
const MOST_ORDERS = 12;
const MOST_CANDIDATES = 24;
const COUNTERS = ["smallint", "integer", "bigint", "numeric", "double precision", "text", "character varying"];

/** An order in which an input's rows may have arrived: by a time, or by an ascending key. */
export interface ArrivalOrder {
  readonly input: RelationNode;
  readonly column: Column;
  /** The input's other such columns, which break ties. */
  readonly others: readonly Column[];
  /** Whether the incremental run names the column more often than a full build does. */
  readonly isInFilter: boolean;
}

export const mentions = (text: string, name: string): number => text.toLowerCase().split(name.toLowerCase()).length - 1;

/** As the list of an `order by` on the alias `input`. It leaves no ties but between equal rows. */
export function sortKeys({ column, others }: ArrivalOrder): string {
  return [...[column, ...others].map((own) => `${sortable(own)} nulls first`), "row(input.*)::text"].join(", ");
}

/** Whether the column rises as rows are stored or with a time. A unique one may be a sequence too, if the filter goes by it. */
async function mayCount(
  connection: Connection,
  table: string,
  { name }: Column,
  time: Column | undefined,
  isInFilter: boolean,
): Promise<boolean> {
  const value = quoteName(name);
  const sql = `
    select from (
      select ${value} as value, lag(${value}) over () as stored from ${table}
    ) rows having count(distinct value) > 1 and (bool_and(value >= stored) or (${isInFilter} and count(distinct value) = count(*)))`;
  const byTime =
    time &&
    `select from (
      select ${value} as value, lag(${value}) over (order by ${sortable(time)}, ${value}) as previous from ${table}
    ) rows having count(distinct value) > 1 and bool_and(value >= previous)`;
  const result = await orRefusal(connection.query(byTime ? `(${sql}) union all (${byTime})` : sql));
  return !(result instanceof SqlError) && result.rows.length > 0;
}

/** The likeliest first. The SQL of the two runs only ranks the columns: what the filter does is found by running it. */
export async function arrivalOrders(
  connection: Connection,
  inputs: readonly RelationNode[],
  sql: { readonly full: string; readonly incremental: string },
): Promise<ArrivalOrder[]> {
  const isInFilter = ({ name }: Column): boolean => mentions(sql.incremental, name) > mentions(sql.full, name);
  const rank = (column: Column): number => 2 * Number(isInFilter(column)) + Number(isTime(column));
  const orders: ArrivalOrder[] = [];
  for (const input of inputs) {
    const table = await describeTable(connection, sqlName(input.relation));
    const mayBeKey = (column: Column, index: number): boolean =>
      COUNTERS.includes(column.bareType) && (index === 0 || mentions(sql.incremental, column.name) > 0);
    const candidates = table.columns
      .filter((column, index) => isTime(column) || mayBeKey(column, index))
      .sort((left, right) => rank(right) - rank(left))
      .slice(0, MOST_CANDIDATES);
    const columns: Column[] = [];
    for (const column of candidates) {
      if (
        isTime(column) ||
        (await mayCount(connection, table.sql, column, candidates.find(isTime), isInFilter(column)))
      )
        columns.push(column);
    }
    for (const column of columns)
      orders.push({
        input,
        column,
        others: columns.filter((other) => other !== column),
        isInFilter: isInFilter(column),
      });
  }
  return orders.sort((left, right) => rank(right.column) - rank(left.column)).slice(0, MOST_ORDERS);
}
