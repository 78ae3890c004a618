import type { AdapterTraits, ColumnStyle } from "../../compile/adapter-traits.ts";
import { Column } from "../../compile/context/column.ts";
import { builtin, str } from "../../jinja/index.ts";
import { answering, unsupported, WAREHOUSE_MACROS } from "../common/adapter.ts";
import macros from "./macros.sql";

const COLUMNS: ColumnStyle = {
  className: "DatabricksColumn",
  quoteMark: "`",
  aliases: { LONG: "BIGINT" },
  strings: ["string", "varchar", "char"],
  decimals: ["decimal", "numeric"],
  floats: ["double", "float", "real"],
  integers: ["bigint", "int", "integer", "smallint", "tinyint", "long"],
  unlimitedSize: 256,
  splitsSizes: false,
  describe: (name, type, nameOf) => new Column(COLUMNS, name, nameOf(type).toLowerCase()),
};

export const ADAPTER: AdapterTraits = {
  target: (catalog) => ({ catalog, host: "localhost", http_path: "/sql/1.0/warehouses/dbt_gate" }),
  macros: [macros, WAREHOUSE_MACROS],
  columns: COLUMNS,
  autocommits: true,
  seedTypes: {
    Text: "string",
    Integer: "bigint",
    Number: "double",
    Boolean: "boolean",
    Date: "date",
    DateTime: "timestamp",
  },
  strategies: ["append", "merge", "insert_overwrite", "replace_where", "delete+insert", "microbatch"],
  constraints: ["not_null", "check"],
  materializations: { materialized_view: "table", streaming_table: "table", metric_view: null },
  members: {
    ...answering({ is_cluster: false, has_dbr_capability: true, compare_dbr_version: 1, resolve_file_format: "delta" }),
    ...unsupported("get_relation_config get_config_from_model parse_describe_extended compute_external_path"),
    redact_credentials: builtin("redact_credentials", ["sql"], (sql) => sql),
    clean_sql: builtin("clean_sql", ["sql"], (sql = null) => str(sql).trim().replace(/;$/, "")),
  },
};
