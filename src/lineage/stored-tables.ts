import type { Connection, Database } from "../database/types.ts";
import { describeTables } from "../findings/rows/tables.ts";
import { isTranslating } from "../run/session.ts";
import { type StoredTable, storedType } from "../sql/index.ts";

/** The relations of these SQL names, as the binder takes them. The id of each is its name. */
export async function storedTables(
  connection: Connection,
  names: readonly string[],
): Promise<Map<string, StoredTable>> {
  const tables = new Map<string, StoredTable>();
  for (const [id, { columns }] of await describeTables(connection, names))
    tables.set(id, { id, columns: columns.map(({ name, bareType }) => ({ name, type: storedType(bareType) })) });
  return tables;
}

/** Looks up the columns of nodes in the database. `names` has the SQL name of each node's relation, by id. */
export async function storedColumns(
  database: Database,
  names: ReadonlyMap<string, string>,
): Promise<(id: string) => StoredTable["columns"] | undefined> {
  // pg-mem has no catalog to ask.
  if (database.engine === "pg-mem" || names.size === 0) return () => undefined;
  if (isTranslating(database)) {
    const { readColumns } = await import("../run/translation/catalog.ts");
    const columns = await database.withConnection((connection) =>
      readColumns(connection, [...new Set(names.values())]),
    );
    return (id) => columns.get(names.get(id) ?? "");
  }
  const tables = await database.withConnection((connection) => storedTables(connection, [...names.values()]));
  return (id) => tables.get(names.get(id) ?? "")?.columns;
}
