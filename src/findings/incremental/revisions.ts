import type { RelationNode } from "../../project/nodes.ts";
import { quoteName, quoteText } from "../../sql/quoting.ts";
import type { Column, Table } from "../rows/tables.ts";
import { isTime, sortable, stored } from "./times.ts";

/** What happens to an input's rows between two runs. */
export interface Revision {
  readonly kind?: undefined;
  readonly input: RelationNode;
  /** The columns in which each row gets another value. */
  readonly changed: readonly string[];
  readonly deletes: boolean;
  /** The times that are set to the moment of the revision, as `updated_at` is. */
  readonly stamps: readonly string[];
  /** The rows with the greatest value in one of these columns stay as they are. */
  readonly sparedBy: readonly string[];
}

const NUMBERS = ["smallint", "integer", "bigint", "numeric", "real", "double precision"];

/** For a column that has no second value to offer. */
function inventedValue(column: Column): string {
  const name = quoteName(column.name);
  if (NUMBERS.includes(column.bareType)) return `case when ${name} = 0 then 1 else 0 end`;
  if (column.bareType === "boolean") return `${name} is not true`;
  if (column.bareType === "date") return `coalesce(${name}, current_date) - 1`;
  if (isTime(column)) return stored(column, `coalesce(${sortable(column)}, current_date) - interval '1 day'`);
  const isText = ["text", "character varying"].includes(column.bareType);
  return isText ? `case when ${name} = 'x' then 'y' else 'x' end` : name;
}

/** The column's next value, and after its last the first. So values stay valid, and what was unique still is. */
function nextValue(column: Column): string {
  const name = quoteName(column.name);
  const [order, next] = [`order by ${name}::text`, "groups between 1 following and 1 following"];
  return `case when count(*) over (${order} ${next}) > 0 then first_value(${name}) over (${order} ${next})
    when rank() over (${order}) > 1 then first_value(${name}) over (${order}) else ${inventedValue(column)} end`;
}

/** Later than all the column's values. Timestamps keep their order, which may pick a key's latest version. */
export function stampedValue(column: Column, moment: Date, latest = `max(${sortable(column)}) over ()`): string {
  const time = quoteText(moment.toISOString());
  if (column.bareType === "date") return `greatest(${time}::date, ${latest} + 1)`;
  const stamp = `greatest(${time}::timestamptz, ${latest} + interval '1 minute')
    - dense_rank() over (order by ${sortable(column)} desc) * interval '1 microsecond'`;
  return stored(column, stamp);
}

/** A query of the rows after the revision. It deletes every second row. */
export function revisedRows({ changed, deletes, stamps, sparedBy }: Revision, table: Table, moment: Date): string {
  const isSpared = [
    "false",
    ...sparedBy.map((name) => `rank() over (order by ${quoteName(name)} desc nulls last) = 1`),
  ];
  const revised = (column: Column): string => {
    const name = quoteName(column.name);
    if (stamps.includes(column.name)) return stampedValue(column, moment);
    return changed.includes(column.name)
      ? `case when dbt_gate_spared then ${name} else ${nextValue(column)} end`
      : name;
  };
  return `select ${table.columns.map(revised)} from (
      select *, ${isSpared.join(" or ")} as dbt_gate_spared, row_number() over (order by row(input.*)::text) as dbt_gate_place
      from ${table.sql} input) numbered
    where ${deletes ? "dbt_gate_spared or dbt_gate_place % 2 = 0" : "true"}`;
}
