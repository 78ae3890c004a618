import { scanBlocks } from "../jinja/index.ts";
import { collectMacros, type Macro } from "../project/macros.ts";
import type { DialectName } from "../sql/dialect.ts";
import { BUILT_IN_FILE, BUILT_IN_PACKAGE } from "./built-in-macros.ts";

const anyOf = (names: string): RegExp => new RegExp(`^(?:${names.trim().split(/\s+/).join("|")})$`);

/** Steps of dbt's own materializations, which are done here without Jinja. A project's materialization may call them. */
const OF_DBT = anyOf(`
  build_snapshot_staging_table snapshot_staging_table snapshot_merge_sql post_snapshot call_dcl_statements
  unique_key_(?:fields|is_null|is_not_null|join_on) get_catalog(?:_relations|_for_single_relation)?
  can_clone_table create_or_replace_clone create_or_replace_view handle_existing_table create_csv_table reset_csv_table
  load_csv_rows get_csv_sql get_relation_last_modified get_(?:create|drop|rename)_(?:backup|intermediate)_sql
  get_(?:alter|rename|replace)_(?:materialized_view|table|view)(?:_as)?_sql get_materialized_view_configuration_changes
  materialized_view_(?:execute_build_sql|execute_no_op|get_build_sql|setup|teardown) py_write_table`);

const OF_ADAPTER: Partial<Record<DialectName, RegExp>> = {
  bigquery: anyOf(String.raw`
    bq_(?:generate|dynamic|static|insert|copy|validate)_\w+ declare_dbt_max_partition date_sharded_table upload_file
    wrap_with_time_ingestion_partitioning_sql get_columns_with_types_in_query_sql get_quoted_with_types_csv
    columns_without_partition_fields_csv source_sql_with_partition predicate_for_avoid_require_partition_filter`),
  snowflake: anyOf(String.raw`
    (?:get_\w+|describe|refresh)_dynamic_table\w* dynamic_table_(?:execute_build_sql|execute_no_op|get_build_sql)
    create_view_as_with_temp_flag get_column_comment_sql get_persist_docs_column_list`),
  databricks: anyOf(String.raw`
    dbt_(?:spark|databricks)_(?:get|validate)_\w+ create_temporary_view fetch_tbl_properties get_insert_overwrite_sql persist_constraints
    get_columns_in_relation_raw describe_table_extended_without_caching get_column_comment_sql
    get_persist_docs_column_list spark_build_snapshot_staging_table`),
};

/** A macro that dbt has and dbt-gate lacks. A call of it is our limit, and no slip of its caller. */
export function absentMacro(dialect: DialectName, name: string): Macro | undefined {
  if (!OF_DBT.test(name) && !OF_ADAPTER[dialect]?.test(name)) return undefined;
  const source = `{% macro ${name}() %}{% do dbt_gate_absent('${name}', varargs, kwargs) %}{% endmacro %}`;
  return collectMacros(BUILT_IN_PACKAGE, scanBlocks(source, BUILT_IN_FILE)).get(name);
}
