import type { DialectName } from "./dialect.ts";

// The report's page needs these, and a browser cannot load dialect.ts.
export const DIALECT_TITLES: Readonly<Record<DialectName, string>> = {
  postgres: "Postgres",
  snowflake: "Snowflake",
  bigquery: "BigQuery",
  databricks: "Databricks",
  redshift: "Redshift",
  duckdb: "DuckDB",
};
