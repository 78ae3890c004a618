import { type AdapterTraits, POSTGRES_ADAPTER } from "../../compile/adapter-traits.ts";
import { answering, unsupported, WAREHOUSE_MACROS } from "../common/adapter.ts";
import macros from "./macros.sql";

export const ADAPTER: AdapterTraits = {
  target: () => ({ path: ":memory:", external_root: ".", extensions: null, settings: null, attach: null }),
  macros: [macros, WAREHOUSE_MACROS],
  columns: {
    ...POSTGRES_ADAPTER.columns,
    className: "DuckDBColumn",
    integers: "integer tinyint smallint bigint hugeint utinyint usmallint uinteger ubigint int".split(" "),
    splitsSizes: false,
  },
  seedTypes: { ...POSTGRES_ADAPTER.seedTypes, Number: "double", DateTime: "timestamp" },
  strategies: POSTGRES_ADAPTER.strategies,
  constraints: POSTGRES_ADAPTER.constraints,
  materializations: { external: "table", table_function: null },
  members: {
    ...answering({
      is_motherduck: false,
      is_ducklake: false,
      disable_transactions: false,
      external_root: ".",
      warn_once: null,
    }),
    ...unsupported("location_exists store_relation get_seed_file_path external_read_location external_write_options"),
  },
};
