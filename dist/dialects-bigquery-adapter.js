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
var import_sql_warehouse_keywords_shared = require("./sql-warehouse-keywords.shared.js");
var import_sql_warehouse_tokens_shared = require("./sql-warehouse-tokens.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_group_shared = require("./group.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_dialects_common_adapter_shared = require("./dialects-common-adapter.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
function describe(name, type, nameOf) {
  const isRepeated = (0, import_dialects_types_shared.kindOf)(type) === "array";
  const element = isRepeated ? (0, import_dialects_types_shared.elementOf)(type) : type;
  const { kind, parts } = (0, import_dialects_types_shared.shapeOf)(element);
  const fields = parts.map((part, index) => describe(part.name ?? `_field_${index + 1}`, part.type, nameOf));
  const dtype = { struct: "RECORD", bool: "BOOLEAN" }[kind] ?? nameOf(element).replace(/\(.*/, "");
  return new import_compile_context_column_class_shared.Column(COLUMNS, name, dtype, { fields, isRepeated });
}
var COLUMNS = {
  className: "BigQueryColumn",
  quoteMark: "`",
  aliases: { TEXT: "STRING", FLOAT: "FLOAT64", INTEGER: "INT64" },
  strings: ["string"],
  decimals: ["numeric"],
  floats: ["float64"],
  integers: ["int64"],
  unlimitedSize: 256,
  splitsSizes: false,
  dropsPrecision: true,
  describe
};
function nestedColumns(columns) {
  const groups = (0, import_group_shared.groupBy)(columns.entries(), ([name]) => (0, import_jinja_access_shared.str)(name).split(".")[0] ?? "");
  return new import_jinja_access_shared.Dict(
    [...groups].map(([name, members]) => {
      const own = columns.get(name);
      const column = new import_jinja_access_shared.Dict([...own instanceof import_jinja_access_shared.Dict ? own.entries() : [], ["name", name]]);
      const inner = members.filter(([path]) => path !== name);
      if (inner.length === 0) return [name, column];
      const fields = nestedColumns(new import_jinja_access_shared.Dict(inner.map(([path, field]) => [(0, import_jinja_access_shared.str)(path).slice(name.length + 1), field])));
      const typeOf = (field) => field instanceof import_jinja_access_shared.Dict ? (0, import_jinja_access_shared.str)(field.get("data_type") ?? "") : "";
      const struct = `struct<${fields.entries().map(([key, field]) => `\`${(0, import_jinja_access_shared.str)(key)}\` ${typeOf(field)}`).join(", ")}>`;
      column.set("data_type", /^array/i.test(typeOf(column)) ? `array<${struct}>` : struct);
      return [name, column];
    })
  );
}
var MAX_PARTITION = "_dbt_max_partition";
function parsePartitionBy(given) {
  if (given === null) return null;
  if (!(given instanceof import_jinja_access_shared.Dict) || !given.has("field"))
    throw new import_jinja_access_shared.TemplateError(
      `\`partition_by\` must be a mapping with \`field\` and \`data_type\`, but it is ${(0, import_jinja_access_shared.str)(given)}.`
    );
  const setting = (key, fallback) => (0, import_jinja_access_shared.str)(given.get(key) ?? fallback).toLowerCase();
  const [field, type, granularity] = [
    setting("field", ""),
    setting("data_type", "date"),
    setting("granularity", "day")
  ];
  const range = given.get("range") ?? null;
  const isTruncated = type !== "int64" && !(type === "date" && granularity === "day");
  const render = (alias = null) => {
    const column = (0, import_jinja_access_shared.truthy)(alias) ? `${(0, import_jinja_access_shared.str)(alias)}.${field}` : field;
    return isTruncated ? `${type}_trunc(${column}, ${granularity})` : column;
  };
  const wrapped = (alias = null) => {
    const column = render(alias);
    if (type !== "int64") return isTruncated ? column : `date(${column})`;
    if (!(range instanceof import_jinja_access_shared.Dict)) return column;
    return `(${column} - mod(${column} - ${(0, import_jinja_access_shared.str)(range.get("start") ?? 0)}, ${(0, import_jinja_access_shared.str)(range.get("interval") ?? 1)}))`;
  };
  return new import_jinja_access_shared.PyModule("PartitionConfig", {
    field,
    data_type: type,
    granularity,
    range,
    time_ingestion_partitioning: given.get("time_ingestion_partitioning") ?? false,
    copy_partitions: given.get("copy_partitions") ?? false,
    data_type_for_partition: (0, import_jinja_access_shared.builtin)("data_type_for_partition", [], () => type),
    render: (0, import_jinja_access_shared.builtin)("render", ["alias?"], render),
    render_wrapped: (0, import_jinja_access_shared.builtin)("render_wrapped", ["alias?"], wrapped)
  });
}
function wordsIn(sql) {
  const words = (token) => token.kind === "word" ? [token] : token.items?.flatMap(words) ?? [];
  try {
    return (0, import_sql_warehouse_keywords_shared.tokenize)({ warehouse: "bigquery", sql }).flatMap(words);
  } catch (error) {
    if (error instanceof import_sql_errors_shared.SqlProblem) return [];
    throw error;
  }
}
function withMaxPartition(sql, node, self) {
  const partition = node.config.get("partition_by");
  if (!(partition instanceof import_jinja_access_shared.Dict) || !sql.includes(MAX_PARTITION)) return sql;
  const newest = `(select max(${(0, import_jinja_access_shared.str)(partition.get("field") ?? "")}) from ${self()})`;
  return wordsIn(sql).filter(({ value }) => value.toLowerCase() === MAX_PARTITION).reduceRight((text, { at, end }) => text.slice(0, at) + newest + text.slice(end), sql);
}
var macros_default = "{% macro bigquery__hash(field) %}to_hex({{ dbt.default__hash(field) }}){% endmacro %}\n{% macro bigquery__bool_or(expression) %}logical_or({{ expression }}){% endmacro %}\n{% macro bigquery__except() %} except distinct {% endmacro %}\n{% macro bigquery__intersect() %} intersect distinct {% endmacro %}\n{% macro bigquery__safe_cast(field, type) %} safe_cast({{ field }} as {{ type }}) {% endmacro %}\n{% macro bigquery__string_literal(value) %}'''{{ value }}'''{% endmacro %}\n{% macro bigquery__escape_single_quotes(expression) %}{{ dbt_gate_backslash_quotes(expression) }}{% endmacro %}\n{% macro bigquery__position(substring_text, string_text) %} strpos({{ string_text }}, {{ substring_text }}){% endmacro %}\n\n{% macro bigquery__split_part(string_text, delimiter_text, part_number) %}\n  split({{ string_text }}, {{ delimiter_text }})[safe_offset({{ dbt_gate_part_number(string_text, delimiter_text, part_number) }} - 1)]\n{% endmacro %}\n\n{% macro bigquery__listagg(measure, delimiter_text=\"','\", order_by_clause=none, limit_num=none) -%}\n  string_agg({{ measure }}, {{ delimiter_text }} {{ order_by_clause or '' }} {{ 'limit ' ~ limit_num if limit_num }})\n{%- endmacro %}\n\n{% macro bigquery__array_construct(inputs=[], data_type='int64') %} {{ '' if inputs else 'array<' ~ data_type ~ '>' }}[{{ inputs | join(', ') }}]{% endmacro %}\n{% macro bigquery__array_concat(array_1, array_2) %}array_concat({{ array_1 }}, {{ array_2 }}){% endmacro %}\n{% macro bigquery__array_append(array, new_element) %}{{ array_concat(array, array_construct([new_element])) }}{% endmacro %}\n\n{% macro bigquery__date(year, month, day) %}date({{ year }}, {{ month }}, {{ day }}){% endmacro %}\n{% macro bigquery__date_trunc(datepart, date) %}timestamp_trunc(cast({{ date }} as timestamp), {{ datepart }}){% endmacro %}\n\n{% macro bigquery__dateadd(datepart, interval, from_date_or_timestamp) %}\n  datetime_add(cast({{ from_date_or_timestamp }} as datetime), interval {{ interval }} {{ datepart }})\n{% endmacro %}\n\n{% macro bigquery__datediff(first_date, second_date, datepart) -%}\n  datetime_diff(cast({{ second_date }} as datetime), cast({{ first_date }} as datetime), {{ datepart }})\n{%- endmacro %}\n\n{% macro bigquery__get_incremental_default_sql(arg_dict) %}{% do return(get_incremental_merge_sql(arg_dict)) %}{% endmacro %}\n\n{# Without a list of `partitions`, those of the new rows are replaced. The NULL partition never is. #}\n{% macro bigquery__get_incremental_insert_overwrite_sql(arg_dict) -%}\n  {%- set partition = adapter.parse_partition_by(config.get('partition_by')) -%}\n  {%- do exceptions.raise_compiler_error('On BigQuery, `' ~ config.get('incremental_strategy') ~ '` needs `partition_by`. Add it.') if not partition -%}\n  {%- set replaced = dbt_gate_list(config.get('partitions')) | join(', ') or 'select ' ~ partition.render_wrapped() ~ ' from ' ~ arg_dict.temp_relation -%}\n  {{ dbt_gate_replace_rows(arg_dict, [partition.render_wrapped('DBT_INTERNAL_DEST') ~ ' in (' ~ replaced ~ ')']) }}\n{%- endmacro %}\n\n{% macro bigquery__get_incremental_microbatch_sql(arg_dict) %}{% do return(bigquery__get_incremental_insert_overwrite_sql(arg_dict)) %}{% endmacro %}\n\n{% macro get_partitions_metadata(table) %}{% do return(adapter.get_partitions_metadata(table) if execute else none) %}{% endmacro %}\n{% macro bigquery_table_options(config, node, temporary=false) %}{% endmacro %}\n{% macro bigquery_view_options(config, node) %}{% endmacro %}\n{% macro bigquery_options(opts) %}{% endmacro %}\n{% macro partition_by(partition_config) %}{% endmacro %}\n{% macro cluster_by(raw_cluster_by) %}{% endmacro %}\n{% macro bq_create_table_as(partition_by, temporary, relation, compiled_code, language='sql') %}{{ create_table_as(temporary, relation, compiled_code) }}{% endmacro %}\n{% macro dbt_bigquery_validate_get_incremental_strategy(config) %}{% do return(config.get('incremental_strategy') or 'merge') %}{% endmacro %}\n";
var ADAPTER = {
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
    dataproc_region: null
  }),
  macros: [macros_default, import_dialects_common_adapter_shared.WAREHOUSE_MACROS],
  columns: COLUMNS,
  autocommits: true,
  seedTypes: {
    Text: "string",
    Integer: "int64",
    Number: "float64",
    Boolean: "bool",
    Date: "date",
    DateTime: "datetime"
  },
  strategies: ["merge", "insert_overwrite", "microbatch"],
  constraints: ["not_null"],
  materializations: { materialized_view: "table", copy: null },
  members: {
    ...(0, import_dialects_common_adapter_shared.answering)({
      is_replaceable: true,
      update_columns: null,
      update_table_description: null,
      grant_access_to: null,
      get_dataset_location: "US",
      get_common_options: new import_jinja_access_shared.Dict(),
      get_table_options: new import_jinja_access_shared.Dict(),
      get_view_options: new import_jinja_access_shared.Dict()
    }),
    ...(0, import_dialects_common_adapter_shared.unsupported)("get_bq_table describe_relation get_partitions_metadata copy_table upload_file load_dataframe"),
    parse_partition_by: (0, import_jinja_access_shared.builtin)("parse_partition_by", ["raw_partition_by"], (given = null) => parsePartitionBy(given)),
    nest_column_data_types: (0, import_jinja_access_shared.builtin)(
      "nest_column_data_types",
      ["columns", "constraints?"],
      (columns) => columns instanceof import_jinja_access_shared.Dict ? nestedColumns(columns) : new import_jinja_access_shared.Dict()
    )
  },
  standalone: withMaxPartition
};
