import { quoteText } from "../../sql/quoting.ts";

/**
 * SQL that copies a table or view, with its keys and defaults. `rows` is a query of the same columns. `partitioning`
 * is a `partition by` clause, and the statements that make the copy's partitions.
 */
export function copyTableSql(from: string, to: string, rows = `table ${from}`, partitioning = ""): string {
  const sequenceOf = (table: string): string => `pg_get_serial_sequence(${quoteText(table)}, attname)`;
  return `create table ${to} (like ${from} including all excluding generated) ${partitioning};
    insert into ${to} overriding system value ${rows};
    select setval(${sequenceOf(to)}, pg_sequence_last_value(${sequenceOf(from)}))
    from pg_catalog.pg_attribute where attrelid = ${quoteText(from)}::regclass and attidentity <> ''`;
}
