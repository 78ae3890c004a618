import { createHash } from "node:crypto";

export const WAREHOUSES = ["snowflake", "bigquery", "databricks", "redshift", "duckdb"] as const;

export type WarehouseName = (typeof WAREHOUSES)[number];
export type DialectName = "postgres" | WarehouseName;

export { DIALECT_TITLES } from "./dialect-titles.ts";

export function warehouseOf(dialect: DialectName): WarehouseName | undefined {
  return dialect === "postgres" ? undefined : dialect;
}

const PARENTS: Partial<Record<DialectName, string>> = { redshift: "postgres", databricks: "spark" };

/** The adapters whose macros and materializations apply, in dbt's order: `redshift`, `postgres`, `default`. */
export function adapterChain(dialect: DialectName): string[] {
  const parent = PARENTS[dialect];
  return parent ? [dialect, parent, "default"] : [dialect, "default"];
}

/** The name that dispatch finds a macro by: `hash` for `snowflake__hash` on Snowflake. */
export function dispatchedName(dialect: DialectName, macroName: string): string {
  const adapter = adapterChain(dialect).find((name) => macroName.startsWith(`${name}__`));
  return adapter ? macroName.slice(adapter.length + 2) : macroName;
}

const LONGEST_NAME = 63;
const HASH_LENGTH = 8;

/** Postgres cuts a name at 63 bytes, which could make two names one. */
export function shortened(name: string): string {
  if (Buffer.byteLength(name) <= LONGEST_NAME) return name;
  const start = [...name].slice(0, LONGEST_NAME - HASH_LENGTH - 1);
  while (Buffer.byteLength(start.join("")) >= LONGEST_NAME - HASH_LENGTH) start.pop();
  return `${start.join("")}_${createHash("sha256").update(name).digest("hex").slice(0, HASH_LENGTH)}`;
}

/** Snowflake folds names to upper case and Postgres to lower, so a name in one case is stored in the other. */
export function swappedCase(name: string): string {
  const [lower, upper] = [name.toLowerCase(), name.toUpperCase()];
  return name === upper ? lower : name === lower ? upper : name;
}

/** A warehouse's name for a column, table or schema as the tree holds it and Postgres stores it. */
export function storedIdentifier(warehouse: WarehouseName, name: string, isQuoted: boolean): string {
  return shortened(warehouse === "snowflake" && isQuoted ? swappedCase(name) : name.toLowerCase());
}
