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
var macros_default = `{% macro redshift__current_timestamp() %}getdate(){% endmacro %}
{% macro redshift__current_timestamp_backcompat() %}getdate(){% endmacro %}
{% macro redshift__length(expression) %} len({{ expression }}){% endmacro %}
{% macro redshift__any_value(expression) %}min({{ expression }}){% endmacro %}
{% macro redshift__cast_bool_to_text(field) %} case when {{ field }} then 'true' when not ({{ field }}) then 'false' end {% endmacro %}
{% macro redshift__array_construct(inputs=[], data_type=none) %}array({{ inputs | join(', ') }}){% endmacro %}
{% macro redshift__array_concat(array_1, array_2) %}array_concat({{ array_1 }}, {{ array_2 }}){% endmacro %}
{% macro redshift__array_append(array, new_element) %}{{ array_concat(array, array_construct([new_element])) }}{% endmacro %}

{% macro redshift__split_part(string_text, delimiter_text, part_number) -%}
  {{ dbt.default__split_part(string_text, delimiter_text, dbt_gate_part_number(string_text, delimiter_text, part_number)) }}
{%- endmacro %}

{# Redshift cannot slice a list, so a limit cuts the joined text. #}
{% macro redshift__listagg(measure, delimiter_text="','", order_by_clause=none, limit_num=none) -%}
  {%- set joined = dbt.default__listagg(measure, delimiter_text, order_by_clause) -%}
  {%- do return(joined) if not limit_num -%}
  {%- set delimiter = modules.re.sub('([][\\\\\\\\^$.|?*+(){}])', '\\\\\\\\\\\\\\\\\\\\1', delimiter_text | trim("'")) -%}
  regexp_substr({{ joined }}, '{{ '([^%s]+%s){1,%d}[^%s]+' % (delimiter, delimiter, limit_num - 1, delimiter) }}')
{%- endmacro %}

{% macro dist(dist) %}{% endmacro %}
{% macro sort(sort_type, sort) %}{% endmacro %}
`;
var ADAPTER = {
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
    ra3_node: true
  }),
  macros: [macros_default, import_dialects_common_adapter_shared.WAREHOUSE_MACROS],
  // Stored text has lost its length, and a cast to the column's type must not cut it.
  columns: { ...import_compile_adapter_traits_shared.POSTGRES_ADAPTER.columns, className: "Column", unlimitedSize: 65535 },
  seedTypes: { ...import_compile_adapter_traits_shared.POSTGRES_ADAPTER.seedTypes, Text: "varchar(65535)", DateTime: "timestamp" },
  strategies: import_compile_adapter_traits_shared.POSTGRES_ADAPTER.strategies,
  constraints: ["not_null"],
  materializations: { materialized_view: "table" },
  members: (0, import_dialects_common_adapter_shared.answering)({ use_show_apis: false, drop_without_cascade: false })
};
