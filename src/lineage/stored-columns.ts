import type { Database } from "../database/types.ts";
import { describeTables } from "../findings/rows/tables.ts";
import { storedType } from "../sql/index.ts";
import type { Compiled } from "./bound-project.ts";

/** Looks up the columns of nodes in the database. `tables` has the SQL name of each node's relation, by id. */
export async function storedColumns(
  database: Database,
  tables: ReadonlyMap<string, string>,
): Promise<Compiled["columnsOf"]> {
  // pg-mem has no catalog to ask.
  if (database.engine === "pg-mem" || tables.size === 0) return () => undefined;
  const described = await database.withConnection((connection) => describeTables(connection, [...tables.values()]));
  return (id) =>
    described.get(tables.get(id) ?? "")?.columns.map(({ name, bareType }) => ({ name, type: storedType(bareType) }));
}
