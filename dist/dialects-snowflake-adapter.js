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
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var import_dialects_common_adapter_shared = require("./dialects-common-adapter.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var macros_default = "{% macro snowflake__current_timestamp() %}convert_timezone('UTC', current_timestamp()){% endmacro %}\n{% macro snowflake__bool_or(expression) %}boolor_agg({{ expression }}){% endmacro %}\n{% macro snowflake__array_construct(inputs=[], data_type=none) %}array_construct({{ inputs | join(', ') }}){% endmacro %}\n{% macro snowflake__escape_single_quotes(expression) %}{{ dbt_gate_backslash_quotes(expression) }}{% endmacro %}\n\n{% macro snowflake__cast(field, type) %} {{ 'to_%s(%s)' % (type | lower, field) if type | lower in ('geography', 'geometry') else 'cast(%s as %s)' % (field, type) }} {% endmacro %}\n\n{# `try_cast` takes only text. #}\n{% macro snowflake__safe_cast(field, type) %}\n  {% if type | lower in ('geography', 'geometry') %}try_to_{{ type | lower }}({{ field }})\n  {%- elif type | lower == 'variant' %}cast({{ field }} as {{ type }})\n  {%- else %}try_cast({{ dbt.string_literal(field) if field is number else field }} as {{ type }})\n  {%- endif %}\n{% endmacro %}\n\n{% macro snowflake__get_incremental_default_sql(arg_dict) %}{% do return(get_incremental_merge_sql(arg_dict)) %}{% endmacro %}\n\n{% macro snowflake__get_incremental_insert_overwrite_sql(arg_dict) -%}\n  {%- set columns = config.get('overwrite_columns') or [] -%}\n  delete from {{ arg_dict.target_relation }};\n  insert into {{ arg_dict.target_relation }} {{ '(' ~ columns | join(', ') ~ ')' if columns }}\n  select {{ columns | join(', ') or '*' }} from {{ arg_dict.temp_relation }}\n{%- endmacro %}\n\n{% macro snowflake__get_incremental_microbatch_sql(arg_dict) -%}\n  {{ dbt_gate_replace_rows(arg_dict, dbt_gate_list(arg_dict.incremental_predicates) + dbt_gate_in_batch(), 'DBT_INTERNAL_TARGET') }}\n{%- endmacro %}\n\n{% macro snowflake_dml_explicit_transaction(dml) %}{{ dml }}{% endmacro %}\n\n{# A query tag only labels the session. #}\n{% macro get_current_query_tag() %}{% do return('') %}{% endmacro %}\n{% macro snowflake__set_query_tag() %}{% do return(none) %}{% endmacro %}\n{% macro snowflake__unset_query_tag(original_query_tag) %}{% endmacro %}\n\n{% macro dbt_snowflake_validate_get_incremental_strategy(config) %}{% do return(config.get('incremental_strategy') or 'merge') %}{% endmacro %}\n{% macro dbt_snowflake_get_tmp_relation_type(strategy, unique_key, language) %}{% do return('table') %}{% endmacro %}\n";
var ADAPTER = {
  target: () => ({
    account: "dbt_gate",
    user: "dbt_gate",
    role: "dbt_gate",
    warehouse: "dbt_gate",
    authenticator: null,
    query_tag: null,
    client_session_keep_alive: false,
    host: null,
    port: null
  }),
  macros: [macros_default, import_dialects_common_adapter_shared.WAREHOUSE_MACROS],
  columns: {
    ...import_compile_adapter_traits_shared.POSTGRES_ADAPTER.columns,
    className: "SnowflakeColumn",
    decimals: "number numeric decimal int integer bigint smallint tinyint byteint".split(" "),
    integers: [],
    unlimitedSize: 16777216
  },
  autocommits: true,
  seedTypes: { ...import_compile_adapter_traits_shared.POSTGRES_ADAPTER.seedTypes, Number: "float", DateTime: "timestamp_ntz" },
  strategies: ["append", "merge", "delete+insert", "microbatch", "insert_overwrite"],
  constraints: ["not_null"],
  materializations: { dynamic_table: "table" },
  members: (0, import_dialects_common_adapter_shared.unsupported)("describe_dynamic_table build_catalog_relation")
};
