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
var macros_default = `{% macro duckdb__current_timestamp() %}now(){% endmacro %}
{% macro duckdb__date(year, month, day) %}cast('{{ modules.datetime.date(year, month, day) }}' as date){% endmacro %}
{% macro duckdb__array_construct(inputs=[], data_type='integer') %} {{ '[' ~ inputs | join(', ') ~ ']' if inputs else 'cast([] as ' ~ data_type ~ '[])' }}{% endmacro %}
{% macro duckdb__generate_series(upper_bound) %} select n as generated_number from generate_series(1, {{ upper_bound }}) as numbers(n) {% endmacro %}

{% macro duckdb__split_part(string_text, delimiter_text, part_number) %} string_split({{ string_text }}, {{ delimiter_text }})[{{ part_number }}] {% endmacro %}

{% macro duckdb__listagg(measure, delimiter_text="','", order_by_clause=none, limit_num=none) -%}
  {%- if limit_num -%}
    array_to_string((array_agg({{ measure }} {{ order_by_clause or '' }}))[1:{{ limit_num }}], {{ delimiter_text }})
  {%- else -%}
    string_agg({{ measure }}, {{ delimiter_text }} {{ order_by_clause or '' }})
  {%- endif -%}
{%- endmacro %}

{% macro duckdb__dateadd(datepart, interval, from_date_or_timestamp) -%}
  {%- set step = {'quarter': '3 month', 'week': '7 day'}.get(datepart | lower, '1 ' ~ datepart) -%}
  ({{ from_date_or_timestamp }} + cast({{ interval }} as bigint) * interval {{ step }})
{%- endmacro %}

{# dbt counts the Sundays between two days as their weeks. #}
{% macro duckdb__datediff(first_date, second_date, datepart) -%}
  {%- set first, second = 'cast(%s as timestamp)' % first_date, 'cast(%s as timestamp)' % second_date -%}
  {%- if datepart == 'week' -%}
    (date_diff('day', {{ first }}, {{ second }}) // 7
      + cast(date_part('dow', {{ first }}) > date_part('dow', {{ second }}) as integer) - cast({{ first }} > {{ second }} as integer))
  {%- else -%}
    date_diff('{{ datepart }}', {{ first }}, {{ second }})
  {%- endif -%}
{%- endmacro %}

{% macro duckdb__get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) -%}
  {%- do return(get_insert_into_sql(target, source, dest_columns)) if not unique_key -%}
  {%- set key = dbt_gate_list(unique_key) | join(', ') -%}
  {%- set conditions = ['(%s) in (select %s from %s)' % (key, key, source)] + dbt_gate_list(incremental_predicates) -%}
  {{ dbt_gate_replace_rows({'target_relation': target, 'temp_relation': source, 'dest_columns': dest_columns}, conditions, 'DBT_INCREMENTAL_TARGET') }}
{%- endmacro %}

{# An external model is a table here, and has no file to register. #}
{% macro register_upstream_external_models() %}{% endmacro %}
`;
var ADAPTER = {
  target: () => ({ path: ":memory:", external_root: ".", extensions: null, settings: null, attach: null }),
  macros: [macros_default, import_dialects_common_adapter_shared.WAREHOUSE_MACROS],
  columns: {
    ...import_compile_adapter_traits_shared.POSTGRES_ADAPTER.columns,
    className: "DuckDBColumn",
    integers: "integer tinyint smallint bigint hugeint utinyint usmallint uinteger ubigint int".split(" "),
    splitsSizes: false
  },
  seedTypes: { ...import_compile_adapter_traits_shared.POSTGRES_ADAPTER.seedTypes, Number: "double", DateTime: "timestamp" },
  strategies: import_compile_adapter_traits_shared.POSTGRES_ADAPTER.strategies,
  constraints: import_compile_adapter_traits_shared.POSTGRES_ADAPTER.constraints,
  materializations: { external: "table", table_function: null },
  members: {
    ...(0, import_dialects_common_adapter_shared.answering)({
      is_motherduck: false,
      is_ducklake: false,
      disable_transactions: false,
      external_root: ".",
      warn_once: null
    }),
    ...(0, import_dialects_common_adapter_shared.unsupported)("location_exists store_relation get_seed_file_path external_read_location external_write_options")
  }
};
