import type { Connection } from "../../database/types.ts";
import type { StoredColumn } from "../../dialects/index.ts";
import { typeOfColumn } from "../../dialects/types.ts";
import { quoteText } from "../../sql/quoting.ts";
import { REMEMBERED_TYPE } from "./type-names.ts";

/** The columns of the relations of these SQL names, with their warehouse types. One that does not exist is left out. */
export async function readColumns(
  connection: Pick<Connection, "query">,
  names: readonly string[],
): Promise<Map<string, StoredColumn[]>> {
  const tables = new Map<string, StoredColumn[]>();
  if (names.length === 0) return tables;
  const { rows } = await connection.query(`
    select wanted, attname, pg_catalog.format_type(atttypid, atttypmod), ${REMEMBERED_TYPE}
    from unnest(array[${names.map(quoteText)}]) wanted
    join pg_catalog.pg_attribute on attrelid = pg_catalog.to_regclass(wanted) and attnum > 0 and not attisdropped
    order by attnum`);
  for (const [table = "", name = "", stored = "", remembered] of rows as string[][]) {
    const columns = tables.get(table) ?? [];
    columns.push({ name, type: typeOfColumn(stored, remembered), stored });
    tables.set(table, columns);
  }
  return tables;
}

/** Postgres's word for what has the name, such as `view`. */
export async function readKind(connection: Connection, name: string): Promise<string | undefined> {
  const { rows } = await connection.query(`
    select case relkind when 'v' then 'view' when 'm' then 'materialized view' else 'table' end
    from pg_catalog.pg_class where oid = pg_catalog.to_regclass(${quoteText(name)})`);
  return rows[0]?.[0] ?? undefined;
}
