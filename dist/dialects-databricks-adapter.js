"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  ADAPTER: () => ADAPTER
});
module.exports = stdin_exports;
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_dialects_common_adapter_shared = require("./dialects-common-adapter.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var macros_default = "{% macro spark__concat(fields) %}concat({{ fields | join(', ') }}){% endmacro %}\n{% macro spark__any_value(expression) %}first({{ expression }}){% endmacro %}\n{% macro spark__escape_single_quotes(expression) %}{{ dbt_gate_backslash_quotes(expression) }}{% endmacro %}\n{% macro spark__date(year, month, day) %}cast('{{ modules.datetime.date(year, month, day) }}' as date){% endmacro %}\n{% macro spark__array_construct(inputs=[], data_type=none) %}array({{ inputs | join(', ') }}){% endmacro %}\n{% macro spark__array_concat(array_1, array_2) %}concat({{ array_1 }}, {{ array_2 }}){% endmacro %}\n{% macro spark__array_append(array, new_element) %}{{ array_concat(array, array_construct([new_element])) }}{% endmacro %}\n\n{# dbt drops the order here. #}\n{% macro spark__listagg(measure, delimiter_text=\"','\", order_by_clause=none, limit_num=none) -%}\n  {%- set items = 'collect_list(' ~ measure ~ ')' -%}\n  array_join({{ 'slice(%s, 1, %s)' % (items, limit_num) if limit_num else items }}, {{ delimiter_text }})\n{%- endmacro %}\n\n{# `split` takes a pattern, so dbt escapes the start of the delimiter. #}\n{% macro databricks__split_part(string_text, delimiter_text, part_number) -%}\n  {%- set plain = delimiter_text | trim -%}\n  {%- set pattern = plain if plain[1:2] == '_' or plain[1:2].isalnum() else \"concat('\\\\\\\\', \" ~ plain ~ ')' -%}\n  get(split({{ string_text }}, {{ pattern }}), {{ dbt_gate_part_number(string_text, delimiter_text, part_number or 1) }} - 1)\n{%- endmacro %}\n\n{% macro spark__assert_not_null(function, arg) %}{{ function }}({{ arg }}){% endmacro %}\n\n{% macro databricks__dateadd(datepart, interval, from_date_or_timestamp) %}timestampadd({{ datepart }}, {{ interval }}, {{ from_date_or_timestamp }}){% endmacro %}\n\n{% macro databricks__datediff(first_date, second_date, datepart) -%}\n  timestampdiff({{ datepart }}, {{ date_trunc(datepart, first_date) }}, {{ date_trunc(datepart, second_date) }})\n{%- endmacro %}\n\n{% macro databricks__get_incremental_default_sql(arg_dict) %}{% do return(get_incremental_merge_sql(arg_dict)) %}{% endmacro %}\n\n{# Unlike other adapters, this one takes two NULLs for the same key. #}\n{% macro dbt_gate_same_values(columns, new, old) %}\n  {% set conditions = [] %}\n  {% for column in columns %}\n    {% set name = adapter.quote(column | trim('`')) %}\n    {% do conditions.append('%s.%s is not distinct from %s.%s' % (new, name, old, name)) %}\n  {% endfor %}\n  {% do return(conditions) %}\n{% endmacro %}\n\n{% macro databricks__get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) -%}\n  {%- set new, old = config.get('source_alias') or 'DBT_INTERNAL_SOURCE', config.get('target_alias') or 'DBT_INTERNAL_DEST' -%}\n  {%- set conditions = dbt_gate_list(incremental_predicates) + (dbt_gate_same_values(dbt_gate_list(unique_key), new, old) or ['false']) -%}\n  {%- set matched = config.get('skip_matched_step') | lower != 'true' and (config.get('matched_condition') or 'true') -%}\n  {%- set not_matched = config.get('skip_not_matched_step') | lower != 'true' and (config.get('not_matched_condition') or 'true') -%}\n  merge into {{ target }} as {{ old }} using {{ source }} as {{ new }} on ({{ conditions | join(') and (') }})\n  {{ dbt_gate_merge_steps(new, dest_columns, matched, not_matched) }}\n  {%- if config.get('not_matched_by_source_action') %}\n  when not matched by source and ({{ config.get('not_matched_by_source_condition') or 'true' }})\n  then {{ config.get('not_matched_by_source_action') }}\n  {%- endif %}\n{%- endmacro %}\n\n{% macro dbt_gate_replace_on(given, columns) -%}\n  {%- set same = dbt_gate_same_values(columns, 'DBT_INTERNAL_SOURCE', 'DBT_INTERNAL_DEST') | join(' and ') -%}\n  {{ dbt_gate_replace_rows(given, ['exists (select 1 from %s as DBT_INTERNAL_SOURCE where %s)' % (given.temp_relation, same)] if same else []) }}\n{%- endmacro %}\n\n{# A table with no partitions is replaced whole. #}\n{% macro databricks__get_incremental_insert_overwrite_sql(arg_dict) -%}\n  {{ dbt_gate_replace_on(arg_dict, dbt_gate_list(config.get('partition_by')) + dbt_gate_list(config.get('liquid_clustered_by'))) }}\n{%- endmacro %}\n\n{# Here the predicates choose among the new rows. #}\n{% macro databricks__get_incremental_delete_insert_sql(arg_dict) -%}\n  {%- set predicates = dbt_gate_list(arg_dict.incremental_predicates) or ['true'] -%}\n  {%- set chosen = '(select * from %s where %s)' % (arg_dict.temp_relation, predicates | join(' and ')) -%}\n  {{ dbt_gate_replace_on(dict(arg_dict, temp_relation=chosen), dbt_gate_list(config.require('unique_key'))) }}\n{%- endmacro %}\n\n{% macro databricks__get_incremental_replace_where_sql(arg_dict) -%}\n  {{ dbt_gate_replace_rows(arg_dict, dbt_gate_list(arg_dict.incremental_predicates) or ['false']) }}\n{%- endmacro %}\n\n{% macro databricks__optimize(relation) %}{% endmacro %}\n\n{# Clauses of `create table` that only describe storage. #}\n{% macro file_format_clause(relation=none) %}{% endmacro %}\n{% macro location_clause(relation=none) %}{% endmacro %}\n{% macro options_clause(relation=none) %}{% endmacro %}\n{% macro comment_clause(relation=none) %}{% endmacro %}\n{% macro tblproperties_clause(tblproperties=none) %}{% endmacro %}\n{% macro liquid_clustered_cols(label=none, required=false) %}{% endmacro %}\n{% macro partition_cols(label, required=false) %}{% endmacro %}\n{% macro clustered_cols(label, required=false) %}{% endmacro %}\n";
var COLUMNS = {
  className: "DatabricksColumn",
  quoteMark: "`",
  aliases: { LONG: "BIGINT" },
  strings: ["string", "varchar", "char"],
  decimals: ["decimal", "numeric"],
  floats: ["double", "float", "real"],
  integers: ["bigint", "int", "integer", "smallint", "tinyint", "long"],
  unlimitedSize: 256,
  splitsSizes: false,
  describe: (name, type, nameOf) => new import_compile_context_column_class_shared.Column(COLUMNS, name, nameOf(type).toLowerCase())
};
var ADAPTER = {
  target: (catalog) => ({ catalog, host: "localhost", http_path: "/sql/1.0/warehouses/dbt_gate" }),
  macros: [macros_default, import_dialects_common_adapter_shared.WAREHOUSE_MACROS],
  columns: COLUMNS,
  autocommits: true,
  seedTypes: {
    Text: "string",
    Integer: "bigint",
    Number: "double",
    Boolean: "boolean",
    Date: "date",
    DateTime: "timestamp"
  },
  strategies: ["append", "merge", "insert_overwrite", "replace_where", "delete+insert", "microbatch"],
  constraints: ["not_null", "check"],
  materializations: { materialized_view: "table", streaming_table: "table", metric_view: null },
  members: {
    ...(0, import_dialects_common_adapter_shared.answering)({ is_cluster: false, has_dbr_capability: true, compare_dbr_version: 1, resolve_file_format: "delta" }),
    ...(0, import_dialects_common_adapter_shared.unsupported)("get_relation_config get_config_from_model parse_describe_extended compute_external_path"),
    redact_credentials: (0, import_jinja_access_shared.builtin)("redact_credentials", ["sql"], (sql) => sql),
    clean_sql: (0, import_jinja_access_shared.builtin)("clean_sql", ["sql"], (sql = null) => (0, import_jinja_access_shared.str)(sql).trim().replace(/;$/, ""))
  }
};
