import { type AdapterTraits, POSTGRES_ADAPTER } from "../../compile/adapter-traits.ts";
import { unsupported, WAREHOUSE_MACROS } from "../common/adapter.ts";
import macros from "./macros.sql";

export const ADAPTER: AdapterTraits = {
  target: () => ({
    account: "dbt_gate",
    user: "dbt_gate",
    role: "dbt_gate",
    warehouse: "dbt_gate",
    authenticator: null,
    query_tag: null,
    client_session_keep_alive: false,
    host: null,
    port: null,
  }),
  macros: [macros, WAREHOUSE_MACROS],
  columns: {
    ...POSTGRES_ADAPTER.columns,
    className: "SnowflakeColumn",
    decimals: "number numeric decimal int integer bigint smallint tinyint byteint".split(" "),
    integers: [],
    unlimitedSize: 16_777_216,
  },
  autocommits: true,
  seedTypes: { ...POSTGRES_ADAPTER.seedTypes, Number: "float", DateTime: "timestamp_ntz" },
  strategies: ["append", "merge", "delete+insert", "microbatch", "insert_overwrite"],
  constraints: ["not_null"],
  materializations: { dynamic_table: "table" },
  members: unsupported("describe_dynamic_table build_catalog_relation"),
};
