import type { AdapterTraits } from "../../compile/adapter-traits.ts";
import { builtin, Dict } from "../../jinja/index.ts";
import { answering, unsupported, WAREHOUSE_MACROS } from "../common/adapter.ts";
import { COLUMNS, nestedColumns } from "./adapter-columns.ts";
import { parsePartitionBy, withMaxPartition } from "./adapter-partitions.ts";
import macros from "./macros.sql";

export const ADAPTER: AdapterTraits = {
  target: (project, dataset) => ({
    project,
    dataset,
    execution_project: project,
    method: "oauth",
    location: "US",
    priority: "interactive",
    maximum_bytes_billed: null,
    impersonate_service_account: null,
    timeout_seconds: null,
    gcs_bucket: null,
    dataproc_region: null,
  }),
  macros: [macros, WAREHOUSE_MACROS],
  columns: COLUMNS,
  autocommits: true,
  seedTypes: {
    Text: "string",
    Integer: "int64",
    Number: "float64",
    Boolean: "bool",
    Date: "date",
    DateTime: "datetime",
  },
  strategies: ["merge", "insert_overwrite", "microbatch"],
  constraints: ["not_null"],
  materializations: { materialized_view: "table", copy: null },
  members: {
    ...answering({
      is_replaceable: true,
      update_columns: null,
      update_table_description: null,
      grant_access_to: null,
      get_dataset_location: "US",
      get_common_options: new Dict(),
      get_table_options: new Dict(),
      get_view_options: new Dict(),
    }),
    ...unsupported("get_bq_table describe_relation get_partitions_metadata copy_table upload_file load_dataframe"),
    parse_partition_by: builtin("parse_partition_by", ["raw_partition_by"], (given = null) => parsePartitionBy(given)),
    nest_column_data_types: builtin("nest_column_data_types", ["columns", "constraints?"], (columns) =>
      columns instanceof Dict ? nestedColumns(columns) : new Dict(),
    ),
  },
  standalone: withMaxPartition,
};
