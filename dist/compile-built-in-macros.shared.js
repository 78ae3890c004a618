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
  BUILT_IN_FILE: () => BUILT_IN_FILE,
  BUILT_IN_PACKAGE: () => BUILT_IN_PACKAGE,
  SNIPPET_FILE: () => SNIPPET_FILE,
  TemplateCache: () => TemplateCache,
  builtInImplementation: () => builtInImplementation,
  builtInMacros: () => builtInMacros,
  collectMacros: () => collectMacros,
  dispatcherFor: () => dispatcherFor,
  isGenericTestFile: () => isGenericTestFile,
  macroLayers: () => macroLayers,
  readMacros: () => readMacros,
  templateOf: () => templateOf
});
module.exports = stdin_exports;
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var TemplateCache = class {
  byPlace = /* @__PURE__ */ new Map();
  get({ source, file, line }) {
    const place = `${file}:${line}`;
    const versions = this.byPlace.get(place) ?? /* @__PURE__ */ new Map();
    this.byPlace.set(place, versions);
    const template = versions.get(source) ?? (0, import_jinja_access_shared.parseTemplate)(source, file, line);
    versions.set(source, template);
    return template;
  }
  /** Jinja from a setting or an argument. It has no place of its own, so equal texts share one tree. */
  snippet(source) {
    return this.get({ source, file: SNIPPET_FILE, line: 1 });
  }
};
var SNIPPET_FILE = "<setting>";
function templateOf(node, templates) {
  return node.kind === "test" && node.generic ? templates.snippet(node.code.source) : templates.get(node.code);
}
function callableName(block) {
  if (block.kind === "test") return `test_${block.name}`;
  if (block.kind === "materialization") return `materialization_${block.name}_${block.adapter}`;
  return block.kind === "macro" ? block.name : void 0;
}
function collectMacros(packageName, blocks, refusals = import_project_refusals_shared.STRICT) {
  const macros = /* @__PURE__ */ new Map();
  for (const block of blocks) {
    const name = callableName(block);
    if (name === void 0) continue;
    const earlier = macros.get(name);
    if (earlier) {
      const problem = `The macro \`${name}\` is also defined in ${(0, import_errors_shared.describeLocation)(earlier.block)}. Rename or remove one.`;
      refusals.add(new import_errors_shared.UserError(problem, { file: block.file, line: block.line }));
    }
    macros.set(name, { name, package: packageName, block });
  }
  return macros;
}
function isGenericTestFile(file) {
  return file.directories[0] === "generic";
}
function readMacros(packageName, find, refusals) {
  const blocksOf = ({ owner, path, shown }) => refusals.attempt(() => (0, import_jinja_access_shared.scanBlocks)(owner.files.text(path), shown)) ?? [];
  const inMacroFolders = find(["macro"], ".sql");
  const seen = new Set(inMacroFolders.map((file) => file.path));
  const genericTests = find(["test"], ".sql").filter((file) => isGenericTestFile(file) && !seen.has(file.path)).flatMap(blocksOf).filter((block) => block.kind === "test");
  return collectMacros(packageName, [...inMacroFolders.flatMap(blocksOf), ...genericTests], refusals);
}
var catalog_default = "{% macro dbt_gate_list_relations(schema_name, name, any_case=false) %}\n  {% set fold = 'lower' if any_case else '' %}\n  {% set sql %}\n    select current_database()::text as database, relname::text as name, nspname::text as schema,\n      case relkind when 'v' then 'view' when 'm' then 'materialized_view' else 'table' end as type\n    from pg_catalog.pg_class join pg_catalog.pg_namespace on pg_namespace.oid = relnamespace\n    where relkind in ('r', 'p', 'v', 'm') and {{ fold }}(nspname) = {{ fold }}({{ dbt_gate_literal(schema_name) }})\n      {% if name is not none %}and {{ fold }}(relname) = {{ fold }}({{ dbt_gate_literal(name) }}){% endif %}\n    order by relname\n  {% endset %}\n  {% do return(adapter.dbt_gate_query(sql)) %}\n{% endmacro %}\n\n{% macro postgres__list_relations_without_caching(schema_relation) %}\n  {% do return(dbt_gate_list_relations(schema_relation.schema, none)) %}\n{% endmacro %}\n\n{% macro postgres__list_schemas(database) %}\n  {% do return(dbt.run_query('select nspname::text from pg_catalog.pg_namespace')) %}\n{% endmacro %}\n\n{% macro postgres__check_schema_exists(information_schema, schema) %}\n  {% do return(dbt.run_query('select count(*) from pg_catalog.pg_namespace where nspname = ' ~ dbt_gate_literal(schema))) %}\n{% endmacro %}\n\n{% macro postgres__information_schema_name(database) %}information_schema{% endmacro %}\n\n{# What information_schema.columns would say, which takes many times as long to plan. #}\n{% macro postgres__get_columns_in_relation(relation) %}\n  {% set sql %}\n    select attname::text as column_name,\n      case when typelem <> 0 and typlen = -1 then 'ARRAY'\n        when typnamespace = 'pg_catalog'::regnamespace then pg_catalog.format_type(atttypid, null)\n        when typtype = 'd' then pg_catalog.format_type(typbasetype, null)\n        else 'USER-DEFINED' end as data_type,\n      case when atttypid in (1042, 1043) and atttypmod > 0 then atttypmod - 4 end as character_maximum_length,\n      case atttypid when 21 then 16 when 23 then 32 when 20 then 64 when 700 then 24 when 701 then 53\n        when 1700 then (nullif(atttypmod, -1) - 4) >> 16 end as numeric_precision,\n      case when atttypid in (20, 21, 23) then 0 when atttypid = 1700 then (nullif(atttypmod, -1) - 4) & 65535 end as numeric_scale\n    from pg_catalog.pg_attribute join pg_catalog.pg_type on pg_type.oid = atttypid\n    where attnum > 0 and not attisdropped and attrelid = (\n      select oid from pg_catalog.pg_class\n      where relkind in ('r', 'p', 'v', 'f') and oid = pg_catalog.to_regclass(\n        {%- if relation.schema %}quote_ident({{ dbt_gate_literal(relation.schema) }}) || '.' || {% endif -%}\n        quote_ident({{ dbt_gate_literal(relation.identifier) }})))\n    order by attnum\n  {% endset %}\n  {% do return(sql_convert_columns_in_relation(dbt.run_query(sql) or [])) %}\n{% endmacro %}\n\n{% macro sql_convert_columns_in_relation(table) %}\n  {% set columns = [] %}\n  {% for row in table %}{% do columns.append(api.Column(*row)) %}{% endfor %}\n  {% do return(columns) %}\n{% endmacro %}\n\n{% macro get_list_of_column_names(columns) %}\n  {% do return(columns | map(attribute='name') | list) %}\n{% endmacro %}\n\n{% macro default__get_empty_subquery_sql(select_sql, select_sql_header=none) -%}\n{{ select_sql_header or '' }}\nselect * from (\n{{ select_sql }}\n) as __dbt_sbq where false limit 0\n{%- endmacro %}\n\n{% macro get_column_schema_from_query(select_sql, select_sql_header=none) %}\n  {% do return(adapter.get_column_schema_from_query(get_empty_subquery_sql(select_sql, select_sql_header))) %}\n{% endmacro %}\n\n{% macro default__get_columns_in_query(select_sql) %}\n  {% do return(get_list_of_column_names(get_column_schema_from_query(select_sql))) %}\n{% endmacro %}\n\n{% macro load_cached_relation(relation) %}\n  {% do return(adapter.get_relation(relation.database, relation.schema, relation.identifier)) %}\n{% endmacro %}\n\n{% macro load_relation(relation) %}{% do return(load_cached_relation(relation)) %}{% endmacro %}\n\n{% macro default__get_or_create_relation(database, schema, identifier, type) %}\n  {% set found = adapter.get_relation(database, schema, identifier) %}\n  {% do return([true, found] if found else [false, api.Relation.create(database, schema, identifier, type)]) %}\n{% endmacro %}\n";
var contracts_default = "{% macro default__get_table_columns_and_constraints() %}{{ table_columns_and_constraints() }}{% endmacro %}\n\n{% macro table_columns_and_constraints() -%}\n  {%- for owner in [model] + model.columns.values() | list -%}\n    {%- for key in owner.constraints if key.to and '(' in key.to -%}\n      {%- do key.update({'to': render('{{ ' ~ key.to ~ ' }}')}) -%}\n    {%- endfor -%}\n  {%- endfor -%}\n  {%- set columns = adapter.render_raw_columns_constraints(dbt_gate_table_columns(model.columns)) -%}\n  ({{ (columns + adapter.render_raw_model_constraints(model.constraints)) | join(',\\n') }})\n{%- endmacro %}\n\n{# Of the columns that YAML describes, those that the table has. #}\n{% macro dbt_gate_table_columns(columns) %}{% do return(columns) %}{% endmacro %}\n\n{% macro dbt_gate_column_name(column) %}{{ adapter.quote(column.name) if column.quote else column.name }}{% endmacro %}\n\n{% macro default__get_column_names() -%}\n  {% for column in dbt_gate_table_columns(model.columns).values() %}{{ dbt_gate_column_name(column) }}{{ ', ' if not loop.last }}{% endfor %}\n{%- endmacro %}\n\n{% macro default__get_select_subquery(sql) -%}\nselect {{ get_column_names() }} from (\n{{ sql }}\n) as model_subq\n{%- endmacro %}\n\n{% macro default__get_empty_schema_sql(columns) -%}\n  {%- set columns = dbt_gate_table_columns(columns) -%}\n  {%- set untyped = columns.values() | rejectattr('data_type') | map(attribute='name') | list -%}\n  {%- do exceptions.column_type_missing(untyped | join(', ')) if untyped -%}\n  select {% for column in columns.values() -%}\n    cast(null as {{ column.data_type }}) as {{ dbt_gate_column_name(column) }}{{ ', ' if not loop.last }}\n  {%- endfor %}\n{%- endmacro %}\n\n{% macro default__format_column(column) %}\n  {% do return({'name': column.name, 'data_type': column.dtype, 'formatted': column.name | lower ~ ' ' ~ column.dtype}) %}\n{% endmacro %}\n\n{% macro format_columns(columns) %}\n  {% set formatted = [] %}\n  {% for column in columns %}{% do formatted.append(format_column(column)) %}{% endfor %}\n  {% do return(formatted) %}\n{% endmacro %}\n\n{% macro default__get_assert_columns_equivalent(sql) %}{% do assert_columns_equivalent(sql) %}{% endmacro %}\n\n{% macro assert_columns_equivalent(sql) -%}\n  {%- set actual = format_columns(get_column_schema_from_query(sql, config.get('sql_header'))) -%}\n  {%- set declared = format_columns(get_column_schema_from_query(get_empty_schema_sql(model.columns))) if model.columns else [] -%}\n  {%- set missing, extra = declared | reject('in', actual) | list, actual | reject('in', declared) | list -%}\n  {%- do exceptions.raise_contract_error(missing, extra) if missing or extra -%}\n{%- endmacro %}\n";
var cross_database_default = `{% macro default__type_string() %}TEXT{% endmacro %}
{% macro default__type_timestamp() %}timestamp{% endmacro %}
{% macro default__type_float() %}float{% endmacro %}
{% macro default__type_numeric() %}numeric(28,6){% endmacro %}
{% macro default__type_bigint() %}bigint{% endmacro %}
{% macro default__type_int() %}integer{% endmacro %}
{% macro default__type_boolean() %}boolean{% endmacro %}

{# The blank lines and indents in this file make the compiled text equal dbt's. #}

{% macro default__cast(field, type) %}
    cast({{ field }} as {{ type }})
{% endmacro %}

{# Postgres has no cast that gives NULL instead of an error. #}
{% macro default__safe_cast(field, type) %}
    {{ '' }}
    cast({{ field }} as {{ type }})
{% endmacro %}

{% macro default__cast_bool_to_text(field) %}
  {{ '' }}
    cast({{ field }} as TEXT)

{% endmacro %}

{% macro default__concat(fields) %}{{ fields | join(' || ') }}{% endmacro %}
{% macro default__hash(field) %}md5(cast({{ field }} as TEXT)){% endmacro %}
{% macro default__string_literal(value) %}'{{ value }}'{% endmacro %}
{% macro default__escape_single_quotes(expression) %}{{ expression | replace("'", "''") }}{% endmacro %}

{% macro default__length(expression) %}

    length(
        {{ expression }}
    )
{%- endmacro %}

{% macro default__position(substring_text, string_text) %}

    position(
        {{ substring_text }} in {{ string_text }}
    )
{%- endmacro %}

{% macro default__replace(field, old_chars, new_chars) %}

    replace(
        {{ [field, old_chars, new_chars] | join(',\\n        ') }}
    )


{% endmacro %}

{% macro default__right(string_text, length_expression) %}

    right(
        {{ string_text }},
        {{ length_expression }}
    )
{%- endmacro %}

{% macro default__split_part(string_text, delimiter_text, part_number) %}

    split_part(
        {{ [string_text, delimiter_text, part_number] | join(',\\n        ') }}
        )

{% endmacro %}

{# dbt counts parts from the end by characters, which differs from Postgres's own count for a longer delimiter. #}
{% macro postgres__split_part(string_text, delimiter_text, part_number) %}
  {%- set from_end %}  length({{ string_text }})
          - length(
              replace({{ string_text }},  {{ delimiter_text }}, '')
          ) + 2 + {{ part_number }}
  {%- endset %}

  {{ '' }}
    {{ dbt.default__split_part(string_text, delimiter_text, part_number if part_number >= 0 else from_end) }}
  {{ '' }}

{% endmacro %}

{% macro default__except() %}{{ '\\n\\n    except\\n\\n' }}{% endmacro %}
{% macro default__intersect() %}{{ '\\n\\n    intersect\\n\\n' }}{% endmacro %}

{% macro postgres__equals(expr1, expr2) -%}
  ({{ expr1 }} {{ 'is not distinct from' if adapter.behavior.enable_truthy_nulls_equals_macro.no_warn else '=' }} {{ expr2 }})
{%- endmacro %}

{% macro postgres__any_value(expression) %}min({{ expression }}){% endmacro %}
{% macro default__bool_or(expression) %}bool_or({{ expression }}){% endmacro %}

{% macro postgres__listagg(measure, delimiter_text="','", order_by_clause=none, limit_num=none) %}
  {%- if limit_num -%}
    array_to_string(
        (array_agg(
            {{ measure }}
            {{ order_by_clause or '' }}
        ))[1:{{ limit_num }}],
        {{ delimiter_text }}
        )
  {%- else %}
    string_agg(
        {{ measure }},
        {{ delimiter_text }}
        {{ order_by_clause or '' }}
        )
  {%- endif %}
{%- endmacro %}

{% macro default__array_append(array, new_element) %}array_append({{ array }}, {{ new_element }}){% endmacro %}
{% macro default__array_concat(array_1, array_2) %}array_cat({{ array_1 }}, {{ array_2 }}){% endmacro %}

{% macro default__array_construct(inputs=[], data_type='integer') %}
    {{ 'array[ ' ~ inputs | join(' , ') ~ ' ]' if inputs else 'array[]::' ~ data_type ~ '[]' }}
    {% endmacro %}

{% macro default__get_powers_of_two(upper_bound) %}
  {% do exceptions.raise_compiler_error('The upper bound must be above zero.') if upper_bound <= 0 %}
  {% for power in range(1, 100) if 2 ** power >= upper_bound %}{% do return(power) %}{% endfor %}
{% endmacro %}

{# dbt's numbers are double precision. #}
{% macro default__generate_series(upper_bound) %}
  {%- do get_powers_of_two(upper_bound) %}
  select n::float8 as generated_number from pg_catalog.generate_series(1, {{ upper_bound | int }}) as n order by 1
{% endmacro %}
`;
var dates_default = "{% macro postgres__current_timestamp() %}now(){% endmacro %}\n{% macro postgres__current_timestamp_backcompat() %}\n    current_timestamp::{{ type_timestamp() }}\n{% endmacro %}\n{% macro postgres__current_timestamp_in_utc_backcompat() %}\n    (current_timestamp at time zone 'utc')::{{ type_timestamp() }}\n{% endmacro %}\n\n{% macro default__date(year, month, day) %}to_date('{{ modules.datetime.date(year, month, day) }}', 'YYYY-MM-DD'){% endmacro %}\n\n{% macro default__date_trunc(datepart, date) %}date_trunc('{{ datepart }}', {{ date }}){% endmacro %}\n\n{% macro postgres__dateadd(datepart, interval, from_date_or_timestamp) %}\n\n    {{ from_date_or_timestamp }} + ((interval '1 {{ datepart }}') * ({{ interval }}))\n\n{% endmacro %}\n\n{# The number of boundaries of `datepart` between the two moments, not the time between them. #}\n{% macro postgres__datediff(first_date, second_date, datepart) %}\n  {%- set larger = {\n    'year': none,\n    'quarter': ('year', 4),\n    'month': ('year', 12),\n    'hour': ('day', 24),\n    'minute': ('hour', 60),\n    'second': ('minute', 60),\n    'millisecond': ('minute', 60000),\n    'microsecond': ('minute', 60000000),\n  } %}\n  {%- if datepart not in larger and datepart not in ('day', 'week') -%}\n    {%- do exceptions.raise_compiler_error('datediff has no datepart `' ~ datepart ~ '` on Postgres. Use day, week, ' ~ larger | join(', ') ~ '.') -%}\n  {%- endif %}\n        {% if datepart == 'day' -%}\n    (({{ second_date }})::date - ({{ first_date }})::date)\n  {%- elif datepart == 'week' -%}\n    ({{ datediff(first_date, second_date, 'day') }} / 7\n      + (date_part('dow', ({{ first_date }})::timestamp) > date_part('dow', ({{ second_date }})::timestamp))::int\n      - (({{ first_date }}) > ({{ second_date }}))::int)\n  {%- else -%}\n    {%- set type = 'date' if datepart in ('year', 'quarter', 'month') else 'timestamp' -%}\n    {%- set part = (\"floor(date_part('%s', (%s)::%s))\" if 'second' in datepart else \"date_part('%s', (%s)::%s)\") -%}\n    ({% if larger[datepart] %}{{ datediff(first_date, second_date, larger[datepart][0]) }} * {{ larger[datepart][1] }} + {% endif -%}\n    {{ part % (datepart, second_date, type) }} - {{ part % (datepart, first_date, type) }})\n  {%- endif %}\n    {% endmacro %}\n\n{% macro default_last_day(date, datepart) -%}\n  {%- set unit, count = ('month', '3') if datepart == 'quarter' else (datepart, '1') -%}\n  cast(\n        {{ dbt.dateadd('day', '-1', dbt.dateadd(unit, count, dbt.date_trunc(datepart, date))) }}\n        as date)\n{%- endmacro %}\n\n{% macro postgres__last_day(date, datepart) %}{{ dbt.default_last_day(date, datepart) }}{% endmacro %}\n\n{% macro default__get_intervals_between(start_date, end_date, datepart) %}\n  {% do return(run_query('select ' ~ dbt.datediff(start_date, end_date, datepart)).rows[0][0] if execute else 1) %}\n{% endmacro %}\n\n{% macro default__date_spine(datepart, start_date, end_date) %}\n  select * from (\n    select ({{ dbt.dateadd(datepart, 'generated_number - 1', start_date) }}) as date_{{ datepart }}\n    from ({{ dbt.generate_series(dbt.get_intervals_between(start_date, end_date, datepart)) }}) steps\n  ) periods\n  where date_{{ datepart }} <= {{ end_date }}\n{% endmacro %}\n\n{% macro convert_datetime(date_str, date_fmt) %}\n  {% set problem = 'The date `' ~ date_str ~ '` does not have the format `' ~ date_fmt ~ '`.' %}\n  {% do return(try_or_compiler_error(problem, modules.datetime.datetime.strptime, date_str | string | trim, date_fmt)) %}\n{% endmacro %}\n\n{% macro dates_in_range(start_date_str, end_date_str=none, in_fmt='%Y%m%d', out_fmt='%Y%m%d') %}\n  {% set first, last = convert_datetime(start_date_str, in_fmt), convert_datetime(end_date_str or start_date_str, in_fmt) %}\n  {% do exceptions.raise_compiler_error('The range starts at ' ~ first ~ ', after its end at ' ~ last ~ '.') if last < first %}\n  {% set days = [] %}\n  {% for offset in range((last - first).days + 1) %}\n    {% set day = first + modules.datetime.timedelta(days=offset) %}\n    {% do days.append(day.strftime(out_fmt) if out_fmt else day) %}\n  {% endfor %}\n  {% do return(days) %}\n{% endmacro %}\n\n{% macro partition_range(raw_partition_date, date_fmt='%Y%m%d') %}\n  {% do return(dates_in_range(*(raw_partition_date | string).split(','), in_fmt=date_fmt)) %}\n{% endmacro %}\n\n{% macro py_current_timestring() %}\n  {% do return(modules.datetime.datetime.now().strftime('%Y%m%d%H%M%S%f')) %}\n{% endmacro %}\n";
var generic_tests_default = `{# These four are phrased so that pg-mem gives Postgres's answer. #}

{% macro default__test_unique(model, column_name) %}
select {{ column_name }} as unique_field, count(*) as n_records
from {{ model }}
where {{ column_name }} is not null
group by {{ column_name }}
having count(*) > 1
{% endmacro %}

{% macro default__test_not_null(model, column_name) %}
select {{ '*' if should_store_failures() else column_name }}
from {{ model }}
where {{ column_name }} is null
{% endmacro %}

{% macro default__test_accepted_values(model, column_name, values, quote=true) %}
{%- set mark = "'" if quote else "" %}
select value_field, count(*) as n_records
from (select {{ column_name }} as value_field from {{ model }}) all_values
where value_field not in ({% for value in values %}{{ mark }}{{ value }}{{ mark }}{{ ',' if not loop.last }}{% endfor %})
group by value_field
{% endmacro %}

{% macro default__test_relationships(model, column_name, to, field) %}
select child.from_field
from (select {{ column_name }} as from_field from {{ model }} where {{ column_name }} is not null) child
left join (select {{ field }} as to_field from {{ to }}) parent on child.from_field = parent.to_field
where parent.to_field is null
{% endmacro %}

{% macro default__get_where_subquery(relation) %}
  {% set where = config.get('where') %}
  {% do return('(select * from ' ~ relation ~ ' where ' ~ where ~ ') dbt_subquery' if where else relation) %}
{% endmacro %}

{% macro default__get_test_sql(main_sql, fail_calc, warn_if, error_if, limit) -%}
select {{ fail_calc }} as failures, {{ fail_calc }} {{ warn_if }} as should_warn, {{ fail_calc }} {{ error_if }} as should_error
from (
{{ main_sql }}
{{ 'limit ' ~ limit if limit is not none }}
) dbt_internal_test
{%- endmacro %}
`;
var grants_default = "{% macro postgres__copy_grants() %}{% do return(false) %}{% endmacro %}\n\n{% macro should_revoke(existing_relation, full_refresh_mode=true) %}\n  {% do return(existing_relation is not none and (copy_grants() or not full_refresh_mode)) %}\n{% endmacro %}\n\n{% macro default__get_grant_sql(relation, privilege, grantees) -%}\n  grant {{ privilege }} on {{ relation.render() }} to {{ grantees | join(', ') }}\n{%- endmacro %}\n\n{# A throwaway database has none of production's roles, and no earlier grants to revoke. #}\n{% macro default__apply_grants(relation, grant_config, should_revoke=true) -%}\n  {%- if grant_config and execute -%}\n    {%- set roles = ['public'] + dbt.run_query('select rolname::text from pg_catalog.pg_roles').columns[0].values() | list -%}\n    {%- for privilege, grantees in grant_config.items() -%}\n      {%- for grantee in grantees -%}\n        {%- if (grantee[1:-1] if grantee.startswith('\"') else grantee | lower) in roles -%}\n          {%- do dbt.run_query(get_grant_sql(relation, privilege, [grantee])) -%}\n        {%- else -%}\n          {%- do dbt_gate_notice('Grants to `' ~ grantee ~ '` were skipped, as this database has no such role.') -%}\n        {%- endif -%}\n      {%- endfor -%}\n    {%- endfor -%}\n  {%- endif -%}\n{%- endmacro %}\n\n{% macro default__support_multiple_grantees_per_dcl_statement() %}{% do return(true) %}{% endmacro %}\n\n{% macro default__get_revoke_sql(relation, privilege, grantees) -%}\n  revoke {{ privilege }} on {{ relation.render() }} from {{ grantees | join(', ') }}\n{%- endmacro %}\n\n{% macro postgres__get_show_grant_sql(relation) -%}\n  select grantee, privilege_type from information_schema.role_table_grants\n  where (table_schema, table_name) = ({{ dbt_gate_literal(relation.schema) }}, {{ dbt_gate_literal(relation.identifier) }})\n    and grantor = current_role and grantee <> current_role\n{%- endmacro %}\n";
var incremental_default = "{% macro is_incremental() %}\n  {% if not execute or config.get('materialized') != 'incremental' or not dbt_gate_may_exist or should_full_refresh() %}\n    {% do return(false) %}\n  {% endif %}\n  {% set existing = load_cached_relation(this) %}\n  {% do return(existing is not none and existing.is_table) %}\n{% endmacro %}\n\n{% macro get_quoted_csv(column_names) -%}\n  {% for name in column_names %}{{ adapter.quote(name) }}{{ ', ' if not loop.last }}{% endfor %}\n{%- endmacro %}\n\n{% macro get_insert_into_sql(target_relation, temp_relation, dest_columns) -%}\n  {%- set columns = get_quoted_csv(dest_columns | map(attribute='name')) -%}\n  insert into {{ target_relation }} ({{ columns }}) (select {{ columns }} from {{ temp_relation }})\n{%- endmacro %}\n\n{% macro default__get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) -%}\n  {%- if unique_key %}\n    {%- set key = unique_key if unique_key is string else unique_key | join(', ') %}\n    delete from {{ target }} as DBT_INTERNAL_DEST\n    where ({{ key }}) in (select distinct {{ key }} from {{ source }} as DBT_INTERNAL_SOURCE)\n    {%- for predicate in incremental_predicates or [] %} and {{ predicate }}{% endfor %};\n  {%- endif %}\n  {{ get_insert_into_sql(target, source, dest_columns) }}\n{%- endmacro %}\n\n{% macro default__get_merge_update_columns(merge_update_columns, merge_exclude_columns, dest_columns) %}\n  {% if merge_update_columns and merge_exclude_columns %}\n    {% do exceptions.raise_compiler_error('A model cannot have both `merge_update_columns` and `merge_exclude_columns`. Keep one.') %}\n  {% endif %}\n  {% set excluded, columns = (merge_exclude_columns or []) | map('lower') | list, [] %}\n  {% for column in dest_columns if column.name | lower not in excluded %}{% do columns.append(column.quoted) %}{% endfor %}\n  {% do return(merge_update_columns or columns) %}\n{% endmacro %}\n\n{% macro default__get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) -%}\n  {%- set conditions = (incremental_predicates or []) | list -%}\n  {%- if unique_key is string and unique_key -%}\n    {%- do conditions.append(equals('DBT_INTERNAL_SOURCE.' ~ unique_key, 'DBT_INTERNAL_DEST.' ~ unique_key)) -%}\n  {%- else -%}\n    {%- for key in unique_key or [] -%}\n      {%- do conditions.append('DBT_INTERNAL_SOURCE.' ~ key ~ ' = DBT_INTERNAL_DEST.' ~ key) -%}\n    {%- else -%}\n      {%- do conditions.append('false') -%}\n    {%- endfor -%}\n  {%- endif -%}\n  {%- set columns = get_quoted_csv(dest_columns | map(attribute='name')) -%}\n  {{ config.get('sql_header') or '' }}\n  merge into {{ target }} as DBT_INTERNAL_DEST\n  using {{ source }} as DBT_INTERNAL_SOURCE on ({{ conditions | join(') and (') }})\n  {%- if unique_key %}\n  when matched then update set\n    {%- for name in get_merge_update_columns(config.get('merge_update_columns'), config.get('merge_exclude_columns'), dest_columns) %}\n    {{ name }} = DBT_INTERNAL_SOURCE.{{ name }}{{ ',' if not loop.last }}\n    {%- endfor %}\n  {%- endif %}\n  when not matched then insert ({{ columns }}) values ({{ columns }})\n{%- endmacro %}\n\n{% macro default__get_incremental_append_sql(arg_dict) %}\n  {% do return(get_insert_into_sql(arg_dict.target_relation, arg_dict.temp_relation, arg_dict.dest_columns)) %}\n{% endmacro %}\n\n{% macro dbt_gate_keyed_strategy(write_sql, given) %}\n  {% do return(write_sql(given.target_relation, given.temp_relation, given.unique_key, given.dest_columns, given.incremental_predicates)) %}\n{% endmacro %}\n\n{% macro default__get_incremental_delete_insert_sql(arg_dict) %}\n  {% do return(dbt_gate_keyed_strategy(get_delete_insert_merge_sql, arg_dict)) %}\n{% endmacro %}\n\n{% macro default__get_incremental_merge_sql(arg_dict) %}\n  {% do return(dbt_gate_keyed_strategy(get_merge_sql, arg_dict)) %}\n{% endmacro %}\n\n{% macro postgres__get_incremental_default_sql(arg_dict) %}\n  {% do return(get_incremental_delete_insert_sql(arg_dict) if arg_dict.unique_key else get_incremental_append_sql(arg_dict)) %}\n{% endmacro %}\n\n{% macro postgres__get_incremental_microbatch_sql(arg_dict) %}\n  {% do exceptions.raise_compiler_error('On Postgres, `microbatch` needs a `unique_key`. Add one.') if not arg_dict.unique_key %}\n  {% do return(get_incremental_merge_sql(arg_dict)) %}\n{% endmacro %}\n\n{% macro incremental_validate_on_schema_change(on_schema_change, default='ignore') %}\n  {% do return(on_schema_change if on_schema_change in ('sync_all_columns', 'append_new_columns', 'fail', 'ignore') else default) %}\n{% endmacro %}\n\n{% macro diff_columns(source_columns, target_columns) %}\n  {% do return(source_columns | rejectattr('name', 'in', get_list_of_column_names(target_columns)) | list) %}\n{% endmacro %}\n\n{% macro default__diff_column_data_types(source_columns, target_columns) %}\n  {% set retyped = [] %}\n  {% for new in source_columns %}\n    {% for old in target_columns if old.name == new.name and old.data_type != new.data_type and not new.can_expand_to(old) %}\n      {% do retyped.append({'column_name': new.name, 'new_type': new.data_type}) %}\n    {% endfor %}\n  {% endfor %}\n  {% do return(retyped) %}\n{% endmacro %}\n\n{% macro default__check_for_schema_changes(source_relation, target_relation) %}\n  {% set new, old = adapter.get_columns_in_relation(source_relation), adapter.get_columns_in_relation(target_relation) %}\n  {% set added, removed, retyped = diff_columns(new, old), diff_columns(old, new), diff_column_data_types(new, old) %}\n  {% do return({\n    'schema_changed': (added + removed + retyped) | length > 0,\n    'source_not_in_target': added,\n    'target_not_in_source': removed,\n    'new_target_types': retyped,\n    'source_columns': new,\n    'target_columns': old,\n  }) %}\n{% endmacro %}\n\n{% macro default__sync_column_schemas(on_schema_change, target_relation, schema_changes_dict) -%}\n  {%- set changes, syncs_all = schema_changes_dict, on_schema_change == 'sync_all_columns' -%}\n  {%- do alter_relation_add_remove_columns(target_relation, changes.source_not_in_target, changes.target_not_in_source if syncs_all else none) -%}\n  {%- for change in changes.new_target_types if syncs_all -%}\n    {%- do alter_column_type(target_relation, change.column_name, change.new_type) -%}\n  {%- endfor -%}\n{%- endmacro %}\n\n{% macro default__process_schema_changes(on_schema_change, source_relation, target_relation) %}\n  {% do return({}) if on_schema_change == 'ignore' %}\n  {% set changes = check_for_schema_changes(source_relation, target_relation) %}\n  {% if changes.schema_changed and on_schema_change == 'fail' %}\n    {% set names = get_list_of_column_names(changes.source_not_in_target + changes.target_not_in_source)\n      + changes.new_target_types | map(attribute='column_name') | list %}\n    {% do exceptions.raise_compiler_error('The model and its existing table differ in `' ~ names | join('`, `')\n      ~ '`, and `on_schema_change` is `fail`. Run it with --full-refresh.') %}\n  {% endif %}\n  {% do sync_column_schemas(on_schema_change, target_relation, changes) if changes.schema_changed %}\n  {% do return(changes.source_columns) %}\n{% endmacro %}\n";
var naming_default = "{% macro default__generate_schema_name(custom_schema_name=none, node=none) -%}\n  {{ dbt_gate_default_schema(custom_schema_name) }}\n{%- endmacro %}\n\n{% macro generate_schema_name_for_env(custom_schema_name, node) -%}\n  {{ custom_schema_name | trim if target.name == 'prod' and custom_schema_name is not none else target.schema }}\n{%- endmacro %}\n\n{% macro default__generate_alias_name(custom_alias_name=none, node=none) -%}\n  {{ dbt_gate_default_alias(custom_alias_name, node.name, node.version) }}\n{%- endmacro %}\n\n{% macro default__generate_database_name(custom_database_name=none, node=none) -%}\n  {{ target.database if custom_database_name is none or target.type == 'postgres' else custom_database_name }}\n{%- endmacro %}\n\n{# The hash keeps long names apart that differ only in the part that must be cut. #}\n{% macro dbt_gate_suffixed(relation, suffix) %}\n  {% set name = relation.identifier %}\n  {% set room = 63 - suffix | length %}\n  {% set stem = name if name | length <= room else name[:room - 8] ~ local_md5(name)[:8] %}\n  {% do return(relation.incorporate(path={'identifier': stem ~ suffix})) %}\n{% endmacro %}\n\n{% macro postgres__make_relation_with_suffix(base_relation, suffix, dstring) %}\n  {% do return(dbt_gate_suffixed(base_relation, suffix ~ (modules.datetime.datetime.now().strftime('%H%M%S%f') if dstring else ''))) %}\n{% endmacro %}\n\n{% macro postgres__make_intermediate_relation(base_relation, suffix='__dbt_tmp') %}\n  {% do return(dbt_gate_suffixed(base_relation, suffix)) %}\n{% endmacro %}\n\n{% macro postgres__make_temp_relation(base_relation, suffix='__dbt_tmp') %}\n  {#- Snowflake's lies beside the model under a fixed name, by which a predicate may read it. -#}\n  {% if target.type == 'snowflake' %}{% do return(dbt_gate_suffixed(base_relation, suffix)) %}{% endif %}\n  {% do return(make_relation_with_suffix(base_relation, suffix, true).incorporate(path={'schema': none, 'database': none})) %}\n{% endmacro %}\n\n{% macro postgres__make_backup_relation(base_relation, backup_relation_type, suffix='__dbt_backup') %}\n  {% do return(dbt_gate_suffixed(base_relation, suffix).incorporate(type=backup_relation_type)) %}\n{% endmacro %}\n";
var relations_default = "{% macro create_table_as(temporary, relation, compiled_code, language='sql') %}\n  {% do return(adapter.dispatch('create_table_as', 'dbt')(temporary, relation, compiled_code)) %}\n{% endmacro %}\n\n{% macro postgres__create_table_as(temporary, relation, sql) -%}\n{{ config.get('sql_header') or '' }}\ncreate {{ 'temporary' if temporary else 'unlogged' if config.get('unlogged') }} table {{ relation }}\n{%- set enforced = config.get('contract', {}).enforced %}\n{%- do get_assert_columns_equivalent(sql) if enforced %}\n{%- if enforced and not temporary %} {{ get_table_columns_and_constraints() }};\ninsert into {{ relation }} ({{ get_column_names() }}) (\n{{ get_select_subquery(sql) }}\n);\n{%- else %} as (\n{{ sql }}\n);\n{%- endif %}\n{%- endmacro %}\n\n{% macro default__get_create_table_as_sql(temporary, relation, sql) %}\n  {% do return(create_table_as(temporary, relation, sql)) %}\n{% endmacro %}\n\n{% macro default__create_view_as(relation, sql) -%}\n{{ config.get('sql_header') or '' }}\n{%- do get_assert_columns_equivalent(sql) if config.get('contract', {}).enforced %}\ncreate view {{ relation.render() }} as (\n{{ sql }}\n);\n{%- endmacro %}\n\n{% macro default__get_create_view_as_sql(relation, sql) %}\n  {% do return(create_view_as(relation, sql)) %}\n{% endmacro %}\n\n{% macro postgres__get_create_materialized_view_as_sql(relation, sql) -%}\ncreate materialized view if not exists {{ relation }} as\n{{ sql }}\n;\n{%- for index in config.get('indexes') or [] %}\n{{ get_create_index_sql(relation, index) }};\n{%- endfor %}\n{%- endmacro %}\n\n{% macro postgres__refresh_materialized_view(relation) %}refresh materialized view {{ relation }}{% endmacro %}\n\n{% macro postgres__get_show_indexes_sql(relation) -%}\n  select relname::text as name, amname::text as method, indisunique as \"unique\",\n    (select string_agg(attname, ',' order by attname) from pg_catalog.pg_attribute where attrelid = indrelid and attnum = any(indkey)) as column_names\n  from pg_catalog.pg_index join pg_catalog.pg_class on pg_class.oid = indexrelid join pg_catalog.pg_am on pg_am.oid = relam\n  where indrelid = pg_catalog.to_regclass({{ dbt_gate_literal(relation.include(database=false).render()) }})\n  order by 1\n{%- endmacro %}\n\n{% macro postgres__get_drop_index_sql(relation, index_name) -%}\n  drop index if exists {{ adapter.quote(relation.schema) }}.{{ adapter.quote(index_name) }}\n{%- endmacro %}\n\n{% macro dbt_gate_update_materialized_view(relation) -%}\n  {%- set present, wanted = run_query(get_show_indexes_sql(relation)), config.get('indexes') or [] -%}\n  {%- set before, after, choice = [], [], config.get('on_configuration_change') -%}\n  {%- for index in present %}{% do before.append((index.column_names, index.method, index.unique)) %}{% endfor -%}\n  {%- for index in wanted -%}\n    {%- do after.append((index.columns | map('lower') | sort | join(','), index.get('type', 'btree'), index.get('unique', false))) -%}\n  {%- endfor -%}\n  {%- if set(before) == set(after) -%}\n    {{ refresh_materialized_view(relation) }}\n  {%- elif choice == 'apply' -%}\n    {%- for index in present %}{{ get_drop_index_sql(relation, index.name) }};{% endfor -%}\n    {%- for index in wanted %}{{ get_create_index_sql(relation, index) }};{% endfor -%}\n  {%- else -%}\n    {%- set problem = 'The indexes of ' ~ relation.identifier ~ ' have changed, and `on_configuration_change` is `' ~ choice ~ '`.' -%}\n    {%- do exceptions.warn(problem) if choice == 'continue' else exceptions.raise_compiler_error(problem) -%}\n    select\n  {%- endif -%}\n{%- endmacro %}\n\n{% macro default__get_create_sql(relation, sql) %}\n  {% if relation.is_view %}\n    {% do return(get_create_view_as_sql(relation, sql)) %}\n  {% elif relation.is_materialized_view %}\n    {% do return(get_create_materialized_view_as_sql(relation, sql)) %}\n  {% endif %}\n  {% do return(get_create_table_as_sql(false, relation, sql)) %}\n{% endmacro %}\n\n{% macro default__get_drop_sql(relation) -%}\n  drop {{ relation.type | replace('_', ' ') }} if exists {{ relation.render() }} cascade\n{%- endmacro %}\n\n{% macro default__drop_table(relation) %}drop table if exists {{ relation.render() }} cascade{% endmacro %}\n{% macro default__drop_view(relation) %}drop view if exists {{ relation.render() }} cascade{% endmacro %}\n{% macro default__drop_materialized_view(relation) %}drop materialized view if exists {{ relation.render() }} cascade{% endmacro %}\n\n{% macro default__get_rename_sql(relation, new_name) -%}\n  alter {{ relation.type | replace('_', ' ') }} {{ relation }} rename to {{ new_name }}\n{%- endmacro %}\n\n{% macro default__get_replace_view_sql(relation, sql) -%}\n  {{ create_view_as(relation, sql) | replace('create view', 'create or replace view', 1) }}\n{%- endmacro %}\n\n{% macro default__get_replace_sql(existing_relation, target_relation, sql) -%}\n  {%- set intermediate = make_intermediate_relation(target_relation) -%}\n  {{ get_create_sql(intermediate, sql) }};\n  {{ get_drop_sql(existing_relation) }};\n  {{ get_rename_sql(intermediate, adapter.quote(target_relation.identifier)) }}\n{%- endmacro %}\n\n{% macro default__drop_relation(relation) -%}\n  {% call statement('drop_relation', auto_begin=false) %}{{ get_drop_sql(relation) }}{% endcall %}\n{%- endmacro %}\n\n{% macro drop_relation_if_exists(relation) -%}\n  {% do adapter.drop_relation(relation) if relation is not none %}\n{%- endmacro %}\n\n{% macro default__rename_relation(from_relation, to_relation) -%}\n  {% call statement('rename_relation') -%}\n    alter table {{ from_relation.render() }} rename to {{ to_relation.include(database=false, schema=false).render() }}\n  {%- endcall %}\n{%- endmacro %}\n\n{% macro default__truncate_relation(relation) -%}\n  {% call statement('truncate_relation') %}truncate table {{ relation.render() }}{% endcall %}\n{%- endmacro %}\n\n{% macro postgres__create_schema(relation) -%}\n  {% call statement('create_schema') -%}\n    create schema if not exists {{ relation.without_identifier().include(database=false) }}\n  {%- endcall %}\n{%- endmacro %}\n\n{% macro postgres__drop_schema(relation) -%}\n  {% call statement('drop_schema') -%}\n    drop schema if exists {{ relation.without_identifier().include(database=false) }} cascade\n  {%- endcall %}\n{%- endmacro %}\n\n{% macro default__drop_schema_named(schema_name) -%}\n  {% do adapter.drop_schema(api.Relation.create(schema=schema_name)) %}\n{%- endmacro %}\n\n{% macro postgres__get_create_index_sql(relation, index_dict) -%}\n  {%- set index = adapter.parse_index(index_dict) -%}\n  create {{ 'unique' if index.unique }} index if not exists \"{{ index.render(relation) }}\"\n  on {{ relation }} {{ 'using ' ~ index.type if index.type }} ({{ index.columns | join(', ') }})\n{%- endmacro %}\n\n{% macro default__create_indexes(relation) -%}\n  {%- for index in config.get('indexes') or [] -%}\n    {%- set sql = get_create_index_sql(relation, index) -%}\n    {%- do run_query(sql) if sql -%}\n  {%- endfor -%}\n{%- endmacro %}\n\n{% macro default__alter_column_type(relation, column_name, new_column_type) -%}\n  {%- set column, spare = adapter.quote(column_name), adapter.quote(column_name ~ '__dbt_alter') -%}\n  {% call statement('alter_column_type') -%}\n    alter table {{ relation.render() }} add column {{ spare }} {{ new_column_type }};\n    update {{ relation.render() }} set {{ spare }} = {{ column }};\n    alter table {{ relation.render() }} drop column {{ column }} cascade;\n    alter table {{ relation.render() }} rename column {{ spare }} to {{ column }}\n  {%- endcall %}\n{%- endmacro %}\n\n{% macro default__alter_relation_add_remove_columns(relation, add_columns=none, remove_columns=none) -%}\n  {%- set changes = [] -%}\n  {%- for column in add_columns or [] %}{% do changes.append('add column ' ~ column.quoted ~ ' ' ~ column.data_type) %}{% endfor -%}\n  {%- for column in remove_columns or [] %}{% do changes.append('drop column ' ~ column.quoted) %}{% endfor -%}\n  {%- do run_query('alter table ' ~ relation.render() ~ ' ' ~ changes | join(', ')) if changes -%}\n{%- endmacro %}\n\n{% macro default__create_columns(relation, columns) -%}\n  {% do alter_relation_add_remove_columns(relation, columns) %}\n{%- endmacro %}\n\n{% macro postgres_escape_comment(comment) %}{{ dbt_gate_literal(comment) }}{% endmacro %}\n\n{% macro postgres__alter_relation_comment(relation, comment) -%}\n  comment on {{ relation.type | replace('_', ' ') }} {{ relation }} is {{ dbt_gate_literal(comment) }};\n{%- endmacro %}\n\n{% macro postgres__alter_column_comment(relation, column_dict) -%}\n  {%- set present = adapter.get_columns_in_relation(relation) | map(attribute='name') | list -%}\n  {%- for name, column in column_dict.items() if name in present %}\n    comment on column {{ relation }}.{{ adapter.quote(name) if column.quote else name }} is {{ dbt_gate_literal(column.description) }};\n  {%- endfor -%}\n{%- endmacro %}\n\n{% macro default__persist_docs(relation, model, for_relation=true, for_columns=true) -%}\n  {%- set sql -%}\n    {{ alter_relation_comment(relation, model.description) if for_relation and config.persist_relation_docs() and model.description }}\n    {{ alter_column_comment(relation, model.columns) if for_columns and config.persist_column_docs() and model.columns }}\n  {%- endset -%}\n  {%- do run_query(sql) if sql | trim -%}\n{%- endmacro %}\n";
var snapshots_default = "{% macro get_snapshot_table_column_names() %}\n  {% set names, renamed = {}, config.get('snapshot_meta_column_names') or {} %}\n  {% for name in ('dbt_valid_to', 'dbt_valid_from', 'dbt_scd_id', 'dbt_updated_at', 'dbt_is_deleted') %}\n    {% do names.update({name: renamed.get(name) or name}) %}\n  {% endfor %}\n  {% do return(names) %}\n{% endmacro %}\n\n{% macro dbt_gate_require_meta_columns(missing) %}\n  {% for column in missing if column.name | lower in get_snapshot_table_column_names().values() | map('lower') %}\n    {% do exceptions.raise_compiler_error('The existing snapshot has no column `' ~ column.name ~ '`. Add it to the table, or undo the config that asks for it.') %}\n  {% endfor %}\n{% endmacro %}\n\n{% macro dbt_gate_hard_deletes() %}\n  {% if config.get('hard_deletes') not in (none, 'ignore', 'invalidate', 'new_record') %}\n    {% do exceptions.raise_compiler_error('`hard_deletes` must be ignore, invalidate or new_record.') %}\n  {% elif config.get('hard_deletes') and config.get('invalidate_hard_deletes') is not none %}\n    {% do exceptions.raise_compiler_error('A snapshot cannot have both `hard_deletes` and `invalidate_hard_deletes`. Keep `hard_deletes`.') %}\n  {% endif %}\n  {% do return('invalidate' if config.get('invalidate_hard_deletes') else config.get('hard_deletes') or 'ignore') %}\n{% endmacro %}\n\n{% macro strategy_dispatch(name) %}\n  {% set parts = name.split('.', 1) %}\n  {% set owner = context if parts | length == 1 else context.get(parts[0], {}) %}\n  {% set macro_name = 'snapshot_' ~ parts[-1] ~ '_strategy' %}\n  {% if macro_name not in owner %}\n    {% do exceptions.raise_compiler_error('There is no snapshot strategy `' ~ name ~ '`. Use timestamp or check, or add the macro `' ~ macro_name ~ '`.') %}\n  {% endif %}\n  {% do return(owner[macro_name]) %}\n{% endmacro %}\n\n{% macro default__snapshot_hash_arguments(args) -%}\n  md5({% for part in args %}coalesce(cast({{ part }} as varchar), ''){{ \" || '|' || \" if not loop.last }}{% endfor %})\n{%- endmacro %}\n\n{% macro postgres__snapshot_get_time() %}{{ current_timestamp() }}::timestamp without time zone{% endmacro %}\n\n{% macro postgres__snapshot_string_as_time(timestamp) %}'{{ timestamp }}'::timestamp without time zone{% endmacro %}\n\n{% macro default__get_true_sql() %}TRUE{% endmacro %}\n\n{% macro dbt_gate_strategy(updated_at, row_changed) %}\n  {% set key, hard_deletes = config.get('unique_key'), dbt_gate_hard_deletes() %}\n  {% do return({\n    'unique_key': key,\n    'updated_at': updated_at,\n    'row_changed': '(' ~ row_changed ~ ')',\n    'scd_id': snapshot_hash_arguments(api.Relation.scd_args(key, updated_at)),\n    'invalidate_hard_deletes': hard_deletes == 'invalidate',\n    'hard_deletes': hard_deletes,\n  }) %}\n{% endmacro %}\n\n{% macro snapshot_timestamp_strategy(node, snapshotted_rel, current_rel, model_config, target_exists) %}\n  {% set updated_at, valid_from = config.get('updated_at'), get_snapshot_table_column_names().dbt_valid_from %}\n  {% do return(dbt_gate_strategy(updated_at, snapshotted_rel ~ '.' ~ valid_from ~ ' < ' ~ current_rel ~ '.' ~ updated_at)) %}\n{% endmacro %}\n\n{# Gives whether a checked column is new, and the checked columns that the table has already. #}\n{% macro snapshot_check_all_get_existing_columns(node, target_exists, check_cols_config) %}\n  {% do return((false, [])) if not target_exists %}\n  {% set wanted = '*' if check_cols_config == 'all' else check_cols_config | join(', ') %}\n  {% set checked = get_columns_in_query('select ' ~ wanted ~ ' from (\\n' ~ node.compiled_code ~ '\\n) checked') %}\n  {% set kept = adapter.get_columns_in_relation(this) | selectattr('name', 'in', checked) | map(attribute='quoted') | list %}\n  {% do return((kept | length < checked | length, kept)) %}\n{% endmacro %}\n\n{% macro snapshot_check_strategy(node, snapshotted_rel, current_rel, model_config, target_exists) %}\n  {% set has_new_column, columns = snapshot_check_all_get_existing_columns(node, target_exists, config.get('check_cols')) %}\n  {% set differs -%}\n    {{ has_new_column }}{% for name in columns %} or {{ snapshotted_rel }}.{{ name }} is distinct from {{ current_rel }}.{{ name }}{% endfor %}\n  {%- endset %}\n  {% do return(dbt_gate_strategy(config.get('updated_at') or snapshot_get_time(), differs)) %}\n{% endmacro %}\n\n{# `nullif` gives a NULL of the right type. #}\n{% macro get_dbt_valid_to_current(strategy, columns) -%}\n  {%- set moment = strategy.updated_at -%}\n  coalesce(nullif({{ moment }}, {{ moment }}), {{ config.get('dbt_valid_to_current') or 'null' }}) as {{ columns.dbt_valid_to }}\n{%- endmacro %}\n\n{# For a project's own snapshot materialization. In dbt this only warns. #}\n{% macro check_time_data_types(sql) %}{% endmacro %}\n\n{# The query's rows as current versions. #}\n{% macro default__build_snapshot_table(strategy, sql) -%}\n  {%- set names, moment = get_snapshot_table_column_names(), strategy.updated_at -%}\n  select *,\n    {{ strategy.scd_id }} as {{ names.dbt_scd_id }},\n    {{ moment }} as {{ names.dbt_updated_at }},\n    {{ moment }} as {{ names.dbt_valid_from }},\n    {{ get_dbt_valid_to_current(strategy, names) }}\n    {{ \", 'False' as \" ~ names.dbt_is_deleted if strategy.hard_deletes == 'new_record' }}\n  from (\n{{ sql }}\n  ) sbq\n{%- endmacro %}\n\n{# Closes the versions that `fresh` replaces or lacks, and opens the new ones. All parts see the table as it was. #}\n{% macro dbt_gate_snapshot_update(strategy, table, fresh) -%}\n  {%- set names, now = get_snapshot_table_column_names(), snapshot_get_time() -%}\n  {%- set keys = strategy.unique_key if strategy.unique_key | is_list else [strategy.unique_key] -%}\n  {%- set records_deletes = strategy.hard_deletes == 'new_record' -%}\n  {%- set key_columns %}{% for key in keys %}, {{ key }} as dbt_unique_key_{{ loop.index }}{% endfor %}{% endset -%}\n  {%- set same_key -%}\n    {% for key in keys %}{{ equals('snapshotted_data.dbt_unique_key_' ~ loop.index, 'source_data.dbt_unique_key_' ~ loop.index) }}{{ ' and ' if not loop.last }}{% endfor %}\n  {%- endset -%}\n  {%- set was_deleted = 'snapshotted_data.' ~ names.dbt_is_deleted ~ \" = 'True'\" if records_deletes else 'false' -%}\n  {%- set columns = adapter.get_columns_in_relation(fresh) -%}\n  {%- set on_deletion = {\n    names.dbt_scd_id | lower: snapshot_hash_arguments([names.dbt_scd_id, now]),\n    names.dbt_updated_at | lower: now,\n    names.dbt_valid_from | lower: now,\n    names.dbt_is_deleted | lower: \"'True'\",\n  } -%}\n  {%- set column_list = columns | map(attribute='quoted') | join(', ') -%}\n  with snapshotted_data as (\n    select *, ctid as dbt_row{{ key_columns }} from {{ table }}\n    where {{ names.dbt_valid_to }} is null or {{ names.dbt_valid_to }} = {{ config.get('dbt_valid_to_current') or 'null' }}\n  ), source_data as (\n    select *{{ key_columns }} from {{ fresh }}\n  ), arrived as (\n    select source_data.*, snapshotted_data.dbt_row from source_data left join snapshotted_data on {{ same_key }}\n    where snapshotted_data.dbt_row is null or {{ strategy.row_changed }} or {{ was_deleted }}\n  ), gone as (\n    select * from snapshotted_data\n    where {{ strategy.hard_deletes in ('invalidate', 'new_record') or strategy.invalidate_hard_deletes is true }}\n      and not ({{ was_deleted }}) and not exists (select from source_data where {{ same_key }})\n  ), replaced as (\n    update {{ table }} kept set {{ names.dbt_valid_to }} = arrived.{{ names.dbt_valid_from }} from arrived where kept.ctid = arrived.dbt_row\n  ), closed as (\n    update {{ table }} kept set {{ names.dbt_valid_to }} = {{ now }} from gone where kept.ctid = gone.dbt_row\n  )\n  {%- if records_deletes %}, marked as (\n    insert into {{ table }} ({{ column_list }})\n    select {% for column in columns %}{{ on_deletion.get(column.name, column.quoted) }}{{ ', ' if not loop.last }}{% endfor %} from gone\n  )\n  {%- endif %}\n  insert into {{ table }} ({{ column_list }}) select {{ column_list }} from arrived\n{%- endmacro %}\n";
var statements_default = "{% macro statement(name=none, fetch_result=false, auto_begin=true, language='sql') -%}\n  {%- if execute -%}\n    {%- set response, table = adapter.execute(caller(), auto_begin=auto_begin, fetch=fetch_result) -%}\n    {%- do store_result(name, response, table) if name is not none -%}\n  {%- endif -%}\n{%- endmacro %}\n\n{% macro noop_statement(name=none, message=none, code=none, rows_affected=none, res=none) -%}\n  {%- do caller() -%}\n  {%- do store_raw_result(name, message, code, rows_affected, res) if name is not none -%}\n{%- endmacro %}\n\n{# While a project is read, the result is undefined, as in dbt, so a loop over it is empty. #}\n{% macro run_query(sql) %}\n  {% do return(adapter.execute(sql, fetch=true)[1] if execute else dbt_gate_unread_table) %}\n{% endmacro %}\n\n{# Hooks outside the transaction first end it, so that they can vacuum. #}\n{% macro run_hooks(hooks, inside_transaction=true) -%}\n  {%- for hook in hooks if hook.transaction == inside_transaction -%}\n    {%- do adapter.commit() if loop.first and not inside_transaction -%}\n    {%- set text = render(hook.sql) | trim -%}\n    {%- do adapter.execute(text, auto_begin=inside_transaction) if text -%}\n  {%- endfor -%}\n{%- endmacro %}\n\n{% macro make_hook_config(sql, inside_transaction) -%}\n  {{ tojson({'sql': sql, 'transaction': inside_transaction}) }}\n{%- endmacro %}\n\n{% macro before_begin(sql) %}{{ make_hook_config(sql, false) }}{% endmacro %}\n\n{% macro in_transaction(sql) %}{{ make_hook_config(sql, true) }}{% endmacro %}\n\n{% macro after_commit(sql) %}{{ make_hook_config(sql, false) }}{% endmacro %}\n\n{% macro set_sql_header(config) %}{{ config.set('sql_header', caller()) }}{% endmacro %}\n\n{% macro should_full_refresh() %}\n  {% set own = config.get('full_refresh') %}\n  {% do return(flags.FULL_REFRESH if own is none else own) %}\n{% endmacro %}\n\n{% macro should_store_failures() %}\n  {% set own = config.get('store_failures') %}\n  {% do return(flags.STORE_FAILURES if own is none else own) %}\n{% endmacro %}\n\n{% macro default__get_limit_sql(sql, limit) -%}\n  {{ sql }}\n  {%- if limit is not none %}\n  limit {{ limit }}\n  {%- endif %}\n{%- endmacro %}\n\n{% macro get_limit_subquery_sql(sql, limit) %}{{ get_limit_sql(sql, limit) }}{% endmacro %}\n\n{% macro default__validate_sql(sql) %}\n  {% call statement('validate_sql') %}explain {{ sql }}{% endcall %}\n  {% do return(load_result('validate_sql')) %}\n{% endmacro %}\n\n{% macro default__collect_freshness(source, loaded_at_field, filter) %}\n  {% call statement('collect_freshness', fetch_result=true, auto_begin=false) %}\n    select max({{ loaded_at_field }}) as max_loaded_at, {{ current_timestamp() }} as snapshotted_at\n    from {{ source }} {{ 'where ' ~ filter if filter }}\n  {% endcall %}\n  {% do return(load_result('collect_freshness')) %}\n{% endmacro %}\n\n{% macro default__collect_freshness_custom_sql(source, loaded_at_query) %}\n  {% call statement('collect_freshness', fetch_result=true, auto_begin=false) %}\n    select (\n      {{ loaded_at_query }}\n    ) as max_loaded_at, {{ current_timestamp() }} as snapshotted_at\n  {% endcall %}\n  {% do return(load_result('collect_freshness')) %}\n{% endmacro %}\n";
var BUILT_IN_PACKAGE = "dbt";
var BUILT_IN_FILE = "<built-in>";
var SOURCES = [
  catalog_default,
  contracts_default,
  cross_database_default,
  dates_default,
  generic_tests_default,
  grants_default,
  incremental_default,
  naming_default,
  relations_default,
  snapshots_default,
  statements_default
];
function macrosIn(sources) {
  return collectMacros(
    BUILT_IN_PACKAGE,
    sources.flatMap((source) => (0, import_jinja_access_shared.scanBlocks)(source, BUILT_IN_FILE))
  );
}
var layers = /* @__PURE__ */ new WeakMap();
function macroLayers(adapter) {
  const found = layers.get(adapter) ?? [...adapter.macros.map((source) => macrosIn([source])), builtInMacros()];
  layers.set(adapter, found);
  return found;
}
var cached;
function builtInMacros() {
  cached ??= macrosIn(SOURCES);
  return cached;
}
function builtInImplementation(name) {
  const macros = builtInMacros();
  return macros.get(`postgres__${name}`) ?? macros.get(`default__${name}`);
}
function dispatcherFor(name, implementation) {
  const header = implementation.source.slice(0, implementation.source.indexOf("%}") + 2).replace(implementation.name, name);
  const call = `adapter.dispatch('${name}', '${BUILT_IN_PACKAGE}')(${(0, import_jinja_access_shared.macroParameters)(implementation).join(", ")})`;
  const blocks = (0, import_jinja_access_shared.scanBlocks)(`${header}{{ return(${call}) }}{% endmacro %}`, BUILT_IN_FILE);
  return collectMacros(BUILT_IN_PACKAGE, blocks).get(name);
}
