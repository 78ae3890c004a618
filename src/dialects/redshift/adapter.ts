import { type AdapterTraits, POSTGRES_ADAPTER } from "../../compile/adapter-traits.ts";
import { answering, WAREHOUSE_MACROS } from "../common/adapter.ts";
import macros from "./macros.sql";

export const ADAPTER: AdapterTraits = {
  target: (database) => ({
    dbname: database,
    host: "localhost",
    port: 5439,
    user: "dbt_gate",
    method: "database",
    cluster_id: null,
    iam_profile: null,
    region: null,
    role: null,
    ra3_node: true,
  }),
  macros: [macros, WAREHOUSE_MACROS],
  // Stored text has lost its length, and a cast to the column's type must not cut it.
  columns: { ...POSTGRES_ADAPTER.columns, className: "Column", unlimitedSize: 65_535 },
  seedTypes: { ...POSTGRES_ADAPTER.seedTypes, Text: "varchar(65535)", DateTime: "timestamp" },
  strategies: POSTGRES_ADAPTER.strategies,
  constraints: ["not_null"],
  materializations: { materialized_view: "table" },
  members: answering({ use_show_apis: false, drop_without_cascade: false }),
};
