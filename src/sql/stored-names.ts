import { type DialectName, shortened, swappedCase, type WarehouseName } from "./dialect.ts";
import { quoteName } from "./quoting.ts";
import type { TableName } from "./tree.ts";

/** `target.database` in a warehouse project. */
export const HOME_DATABASE = "dbt_gate";

/** `target.schema`. DuckDB projects seldom name their own, and their sources count on `main`. */
export function homeSchema(dialect: DialectName): string {
  return dialect === "duckdb" ? "main" : "public";
}

export function quoteMark(dialect: DialectName): string {
  return dialect === "bigquery" || dialect === "databricks" ? "`" : '"';
}

/** A name in the quotes of the dialect. */
export function quoteIn(dialect: DialectName, name: string): string {
  return quoteMark(dialect) === "`" ? `\`${name}\`` : quoteName(name);
}

/** A stored name as the warehouse's catalog would show it. */
export function shownName(dialect: DialectName, stored: string): string {
  return dialect === "snowflake" ? swappedCase(stored) : stored;
}

/**
 * The Postgres schema and table of a warehouse's table, whose parts went through `storedIdentifier`.
 * Postgres has one database here, so each schema of another is stored as a schema named `database.schema`.
 */
export function storedTable(
  warehouse: WarehouseName,
  { database, schema, name }: TableName,
): { schema: string | undefined; name: string } {
  if (database && database.toLowerCase() !== HOME_DATABASE)
    return { schema: shortened(`${database}.${schema || homeSchema(warehouse)}`), name };
  return { schema: schema === homeSchema(warehouse) || (database && !schema) ? "public" : schema, name };
}

/** The dialect's SQL for a name that Postgres stores so. */
export function quoteStored(dialect: DialectName, stored: string): string {
  return quoteIn(dialect, dialect === "snowflake" ? swappedCase(stored) : stored);
}
