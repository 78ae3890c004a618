import { type AdapterTraits, POSTGRES_ADAPTER } from "../compile/adapter-traits.ts";
import type { DialectName } from "../sql/dialect.ts";

const LOADERS: Readonly<Record<DialectName, () => Promise<{ ADAPTER: AdapterTraits }>>> = {
  postgres: async () => ({ ADAPTER: POSTGRES_ADAPTER }),
  snowflake: () => import("./snowflake/adapter.ts"),
  bigquery: () => import("./bigquery/adapter.ts"),
  databricks: () => import("./databricks/adapter.ts"),
  redshift: () => import("./redshift/adapter.ts"),
  duckdb: () => import("./duckdb/adapter.ts"),
};

export async function loadAdapter(dialect: DialectName): Promise<AdapterTraits> {
  return (await LOADERS[dialect]()).ADAPTER;
}
