import type { WarehouseName } from "../sql/dialect.ts";
import { loadWarehouseParser } from "../sql/warehouse/parser.ts";
import type { Dialect } from "./dialect.ts";
import { Translator } from "./translate/translator.ts";

export type * from "./translate/environment.ts";
export type * from "./translate/translator.ts";

const DIALECTS: Readonly<Record<WarehouseName, () => Promise<{ readonly dialect: Dialect }>>> = {
  snowflake: () => import("./snowflake/dialect.ts"),
  bigquery: () => import("./bigquery/dialect.ts"),
  databricks: () => import("./databricks/dialect.ts"),
  redshift: () => import("./redshift/dialect.ts"),
  duckdb: () => import("./duckdb/dialect.ts"),
};

const translators = new Map<WarehouseName, Promise<Translator>>();

/** The warehouse's rules and parser load once, on first use. */
export function loadTranslator(warehouse: WarehouseName): Promise<Translator> {
  const loading =
    translators.get(warehouse) ??
    Promise.all([DIALECTS[warehouse](), loadWarehouseParser(warehouse)]).then(
      ([{ dialect }, parser]) => new Translator(dialect, parser),
    );
  translators.set(warehouse, loading);
  return loading;
}
