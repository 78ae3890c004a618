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
  standIns: () => standIns
});
module.exports = stdin_exports;
var import_packages_entries_shared = require("./packages-entries.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_path = require("node:path");
var column_tests_default = `{# Tests of one relation. Each gives as many rows as the test of that name in dbt_utils. #}

{% macro _leading(columns) %}{{ return(columns | join(', ') ~ ', ' if columns else '') }}{% endmacro %}

{% macro _clause(keywords, columns) %}{{ return(keywords ~ ' ' ~ columns | join(', ') if columns else '') }}{% endmacro %}

{% macro default__test_accepted_range(model, column_name, min_value=none, max_value=none, inclusive=true) %}
  {%- set or_equal = '=' if inclusive else '' %}
select *
from {{ model }}
where false
  {%- if min_value is not none %} or not {{ column_name }} >{{ or_equal }} {{ min_value }}{% endif %}
  {%- if max_value is not none %} or not {{ column_name }} <{{ or_equal }} {{ max_value }}{% endif %}
{% endmacro %}

{% macro default__test_at_least_one(model, column_name, group_by_columns=[]) %}
select {{ dbt_utils._leading(group_by_columns) }}count({{ column_name }}) as values_found
from {{ model }}
{{ dbt_utils._clause('group by', group_by_columns) }}
having count({{ column_name }}) = 0
{% endmacro %}

{% macro default__test_not_constant(model, column_name, group_by_columns=[]) %}
select {{ dbt_utils._leading(group_by_columns) }}count(distinct {{ column_name }}) as distinct_values
from {{ model }}
{{ dbt_utils._clause('group by', group_by_columns) }}
having count(distinct {{ column_name }}) = 1
{% endmacro %}

{% macro default__test_expression_is_true(model, expression, column_name=none) %}
select *
from {{ model }}
where not ({{ column_name if column_name is not none }} {{ expression }})
{% endmacro %}

{% macro default__test_not_accepted_values(model, column_name, values, quote=true) %}
  {%- set mark = "'" if quote else '' %}
select distinct {{ column_name }} as value_field
from {{ model }}
where ({{ column_name }}) in ({% for value in values %}{{ mark ~ value ~ mark }}{{ ', ' if not loop.last }}{% endfor %})
{% endmacro %}

{% macro default__test_not_empty_string(model, column_name, trim_whitespace=true) %}
select {{ column_name }}
from {{ model }}
where {{ 'trim' if trim_whitespace == true }}({{ column_name }}) = ''
{% endmacro %}

{% macro default__test_not_null_proportion(model, group_by_columns=[], column_name=none, at_least=none, at_most=1) %}
select *
from (
  select
    {{ dbt_utils._leading(group_by_columns) }}
    sum((({{ column_name }}) is not null)::integer) / count(*)::{{ dbt.type_numeric() }} as not_null_proportion
  from {{ model }}
  {{ dbt_utils._clause('group by', group_by_columns) }}
) as shares
where not_null_proportion not between {{ at_least }} and {{ at_most }}
{% endmacro %}

{% macro default__test_recency(model, field, datepart, interval, ignore_time_component=false, group_by_columns=[]) %}
  {%- set oldest_allowed = dbt.dateadd(datepart, interval * -1, dbt.current_timestamp()) %}
select *
from (
  select
    {{ dbt_utils._leading(group_by_columns) }}max({{ field }}){{ '::date' if ignore_time_component }} as most_recent,
    ({{ oldest_allowed }})::{{ 'date' if ignore_time_component else dbt.type_timestamp() }} as threshold
  from {{ model }}
  {{ dbt_utils._clause('group by', group_by_columns) }}
) as newest
where (most_recent >= threshold) is not true
{% endmacro %}

{% macro default__test_sequential_values(model, column_name, interval=1, datepart=none, group_by_columns=[]) %}
select *
from (
  select
    {{ dbt_utils._leading(group_by_columns) }}{{ column_name }} as this_value,
    lag({{ column_name }}) over ({{ dbt_utils._clause('partition by', group_by_columns) }} order by {{ column_name }}) as previous_value
  from {{ model }}
) as steps
{%- if datepart %}
where this_value::{{ dbt.type_timestamp() }} <> ({{ dbt.dateadd(datepart, interval, 'previous_value') }})::{{ dbt.type_timestamp() }}
{%- else %}
where this_value <> previous_value + {{ interval }}
{%- endif %}
{% endmacro %}

{% macro default__test_unique_combination_of_columns(model, combination_of_columns, quote_columns=false) %}
  {%- set key %}
    {%- for name in combination_of_columns %}{{ adapter.quote(name) if quote_columns else name }}{{ ', ' if not loop.last }}{% endfor %}
  {%- endset %}
select {{ key }}
from {{ model }}
group by {{ key }}
having count(*) > 1
{% endmacro %}

{% macro default__test_mutually_exclusive_ranges(model, lower_bound_column, upper_bound_column, partition_by=none, gaps='allowed', zero_length_range_allowed=false) %}
  {%- set operators = {'allowed': '<=', 'not_allowed': '=', 'required': '<'} %}
  {%- if gaps not in operators %}
    {%- do exceptions.raise_compiler_error("\`gaps\` must be allowed, not_allowed or required, but it is \`" ~ gaps ~ "\`.") %}
  {%- endif %}
select *
from (
  select
    {{ partition_by ~ ' as partition_by_col,' if partition_by }}
    {{ lower_bound_column }} as lower_bound,
    {{ upper_bound_column }} as upper_bound,
    lead({{ lower_bound_column }}) over in_order as next_lower_bound,
    lead(false, 1, true) over in_order as is_last_record
  from {{ model }}
  window in_order as ({{ 'partition by ' ~ partition_by if partition_by }} order by {{ lower_bound_column }}, {{ upper_bound_column }})
) as ranges
where (lower_bound {{ '<=' if zero_length_range_allowed else '<' }} upper_bound) is not true
  or not coalesce(upper_bound {{ operators[gaps] }} next_lower_bound, is_last_record)
{% endmacro %}
`;
var comparison_tests_default = "{# Tests of one relation against another. Each counts failures as the test of that name in dbt_utils does. #}\n\n{# A group that only one side has gets a null count, and so adds no failures. #}\n{% macro _row_counts(model, compare_model, groups) %}\nselect\n  {% for name in groups %}ours.{{ name }} as {{ name }}_a, theirs.{{ name }} as {{ name }}_b, {% endfor %}count_a, count_b\nfrom (select {{ dbt_utils._leading(groups) }}count(*) as count_a from {{ model }} {{ dbt_utils._clause('group by', groups) }}) as ours\nfull join (select {{ dbt_utils._leading(groups) }}count(*) as count_b from {{ compare_model }} {{ dbt_utils._clause('group by', groups) }}) as theirs\n  on true{% for name in groups %} and ours.{{ name }} = theirs.{{ name }}{% endfor %}\n{% endmacro %}\n\n{% macro default__test_equal_rowcount(model, compare_model, group_by_columns=[]) %}\n  {{- config(fail_calc='sum(coalesce(diff_count, 0))') }}\nselect *, abs(count_a - count_b) as diff_count\nfrom ({{ dbt_utils._row_counts(model, compare_model, group_by_columns) }}) as counts\n{% endmacro %}\n\n{% macro default__test_fewer_rows_than(model, compare_model, group_by_columns=[]) %}\n  {{- config(fail_calc='sum(coalesce(row_count_delta, 0))') }}\nselect *, case when count_a >= count_b then greatest(count_a - count_b, 1) else 0 end as row_count_delta\nfrom ({{ dbt_utils._row_counts(model, compare_model, group_by_columns) }}) as counts\n{% endmacro %}\n\n{% macro default__test_cardinality_equality(model, column_name, to, field) %}\nwith\n  ours as (select {{ column_name }}, count(*) as num_rows from {{ model }} group by 1),\n  theirs as (select {{ field }}, count(*) as num_rows from {{ to }} group by 1)\n(select * from ours except select * from theirs)\nunion all\n(select * from theirs except select * from ours)\n{% endmacro %}\n\n{% macro default__test_relationships_where(model, column_name, to, field, from_condition='1=1', to_condition='1=1') %}\nselect id\nfrom (select {{ column_name }} as id from {{ model }} where {{ column_name }} is not null and {{ from_condition }}) as child\nwhere not exists (\n  select\n  from (select {{ field }} as id from {{ to }} where {{ field }} is not null and {{ to_condition }}) as parent\n  where parent.id = child.id\n)\n{% endmacro %}\n\n{% macro default__test_equality(model, compare_model, compare_columns=none, exclude_columns=none, precision=none) %}\n  {%- if compare_columns and exclude_columns %}\n    {%- do exceptions.raise_compiler_error('Give `equality` either `compare_columns` or `exclude_columns`, not both.') %}\n  {%- endif %}\n  {#- The rows that differ, and once more the surplus of one side over the other. #}\n  {{- config(fail_calc=\"count(*) + coalesce(abs(sum(case which_diff when 'a_minus_b' then 1 else -1 end)), 0)\") }}\n  {%- if not execute %}{{ return('') }}{% endif %}\n  {%- do dbt_utils._is_relation(model, 'equality') %}\n  {%- set selected = [] if precision or not compare_columns else compare_columns %}\n  {%- if not selected %}\n    {%- set columns = dbt_utils._columns(model, 'equality', compare_columns, exclude_columns) %}\n    {%- for column in columns %}\n      {%- set rounded = 'round(' ~ column.quoted ~ '::' ~ dbt.type_numeric() ~ ', ' ~ precision ~ ') as ' %}\n      {%- do selected.append((rounded if precision and (column.is_float() or column.is_numeric()) else '') ~ column.quoted) %}\n    {%- endfor %}\n    {%- set others = columns if compare_columns else dbt_utils._columns(compare_model, 'equality', none, exclude_columns) %}\n    {%- if set(columns | map(attribute='name') | map('lower')) != set(others | map(attribute='name') | map('lower')) %}\n      {%- do exceptions.raise_compiler_error(model ~ ' and ' ~ compare_model ~ ' have different columns. Set `compare_columns` or `exclude_columns`.') %}\n    {%- endif %}\n  {%- endif %}\nwith\n  ours as (select {{ selected | join(', ') }} from {{ model }}),\n  theirs as (select {{ selected | join(', ') }} from {{ compare_model }})\nselect 'a_minus_b' as which_diff, * from (select * from ours except select * from theirs) as only_ours\nunion all\nselect 'b_minus_a', * from (select * from theirs except select * from ours) as only_theirs\n{% endmacro %}\n";
var expressions_default = `{# Macros that write SQL from their arguments alone. #}

{% macro default__generate_surrogate_key(field_list) %}
  {%- set null_text = '' if var('surrogate_key_treat_nulls_as_empty_strings', false) else '_dbt_utils_surrogate_key_null_' -%}
  md5({% for field in field_list %}coalesce(cast({{ field }} as text), '{{ null_text }}'){{ " || '-' || " if not loop.last }}{% endfor %})
{%- endmacro %}

{% macro default__safe_divide(numerator, denominator) -%}
  ({{ numerator }}) / nullif(({{ denominator }}), 0)
{%- endmacro %}

{% macro _with_zeros(fields, operator) %}
  {%- if fields is string %}{% do exceptions.raise_compiler_error('Give the columns as one list.') %}{% endif %}
  {%- for field in fields %}coalesce({{ field }}, 0){{ operator if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro default__safe_add(field_list) %}{{ dbt_utils._with_zeros(field_list, ' + ') }}{% endmacro %}

{% macro default__safe_subtract(field_list) %}{{ dbt_utils._with_zeros(field_list, ' - ') }}{% endmacro %}

{% macro default__group_by(n) %}group by {{ range(1, n + 1) | join(',') }}{% endmacro %}

{# dbt_utils gives floats here. #}
{% macro default__generate_series(upper_bound) %}
  {%- if upper_bound <= 0 %}{% do exceptions.raise_compiler_error('The upper bound must be positive.') %}{% endif %}
select position::double precision as generated_number from generate_series(1, {{ upper_bound }}) as series (position)
{% endmacro %}

{% macro default__deduplicate(relation, partition_by, order_by) -%}
  select distinct on ({{ partition_by }}) * from {{ relation }} order by {{ partition_by }}, {{ order_by }}
{%- endmacro %}

{% macro redshift__deduplicate(relation, partition_by, order_by) -%}
  select * from {{ relation }} as candidates qualify row_number() over (partition by {{ partition_by }} order by {{ order_by }}) = 1
{%- endmacro %}

{% macro slugify(string) %}
  {%- set joined = modules.re.sub('[ -]+', '_', (string or '') | lower) %}
  {%- set slug = modules.re.sub('[^a-z0-9_]', '', joined) %}
  {{- return('_' ~ slug if slug[:1].isdigit() else slug) }}
{% endmacro %}

{% macro default__pivot(column, values, alias=true, agg='sum', cmp='=', prefix='', suffix='', then_value=1, else_value=0, quote_identifiers=true, distinct=false) %}
  {%- for value in values %}
    {%- set matches = column ~ ' ' ~ cmp ~ " '" ~ dbt.escape_single_quotes(value) ~ "'" %}
    {%- set title = prefix ~ value ~ suffix %}
  {{ agg }}({{ 'distinct ' if distinct }}case when {{ matches }} then {{ then_value }} else {{ else_value }} end)
    {%- if alias %} as {{ adapter.quote(title) if quote_identifiers else dbt_utils.slugify(title) }}{% endif %}
    {{- ',' if not loop.last }}
  {%- endfor %}
{% endmacro %}

{% macro default__haversine_distance(lat1, lon1, lat2, lon2, unit='mi') %}
  {%- set per_mile = {'mi': 1, 'km': 1.60934} %}
  {%- if unit not in per_mile %}{% do exceptions.raise_compiler_error('The unit must be mi or km, not ' ~ unit ~ '.') %}{% endif %}
  {%- set haversine = 'sin(radians(({} - {}) / 2)) ^ 2' %}
  7922 * asin(sqrt({{ haversine.format(lat2, lat1) }} + cos(radians({{ lat1 }})) * cos(radians({{ lat2 }})) * {{ haversine.format(lon2, lon1) }})) * {{ per_mile[unit] }}
{%- endmacro %}

{# Not Postgres's width_bucket, which differs at the edges and outside the range. #}
{% macro default__width_bucket(expr, min_value, max_value, num_buckets) %}
  {%- set width = '((%s - %s) / %s)' % (max_value, min_value, num_buckets) %}
  (mod(({{ expr }})::{{ dbt.type_numeric() }}, {{ width }}::{{ dbt.type_numeric() }}) = 0 is true)::integer
    + least(ceil(({{ expr }} - {{ min_value }}) / {{ width }}), {{ num_buckets }} + 1)
{%- endmacro %}

{% macro default__get_url_host(field) -%}
  substring(regexp_replace({{ field }}, '(android-app|https?)://', '', 'g') from '^[^/?]*')
{%- endmacro %}

{% macro default__get_url_path(field) %}
  {%- set address = "regexp_replace(" ~ field ~ ", 'https?://', '', 'g')" -%}
  split_part(coalesce(substring({{ address }} from '/(.*)'), case when {{ address }} like '%?%' then '' else {{ address }} end), '?', 1)
{%- endmacro %}

{% macro default__get_url_parameter(field, url_parameter) -%}
  nullif(split_part(split_part({{ field }}, '{{ url_parameter }}=', 2), '&', 1), '')
{%- endmacro %}

{% macro default__nullcheck(cols) %}
  {%- for column in cols %}{{ "nullif(" ~ column.name ~ ", '') as " if column.is_string() }}{{ column.name }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro default__pretty_time(format='%H:%M:%S') %}{{ modules.datetime.datetime.now().strftime(format) }}{% endmacro %}

{% macro default__pretty_log_format(message) %}{{ dbt_utils.pretty_time() }} + {{ message }}{% endmacro %}

{% macro default__log_info(message) %}{% do log(dbt_utils.pretty_log_format(message), info=true) %}{% endmacro %}
`;
var introspection_default = "{# Macros that ask the database. #}\n\n{% macro _is_relation(obj, macro) %}\n  {%- if obj is string or obj.identifier is not defined %}\n    {%- do exceptions.raise_compiler_error('`' ~ macro ~ '` needs a ref() or source(), not ' ~ obj ~ '.') %}\n  {%- endif %}\n{% endmacro %}\n\n{% macro _is_ephemeral(obj, macro) %}\n  {%- if obj.is_cte %}\n    {%- do exceptions.raise_compiler_error('`' ~ macro ~ '` cannot look into the ephemeral model ' ~ obj ~ '. Make it a view or a table.') %}\n  {%- endif %}\n{% endmacro %}\n\n{# The columns of a relation, narrowed by names in any case. #}\n{% macro _columns(relation, asker, only, without) %}\n  {%- do dbt_utils._is_relation(relation, asker) %}\n  {%- do dbt_utils._is_ephemeral(relation, asker) %}\n  {%- set wanted, unwanted = (only or []) | map('lower') | list, (without or []) | map('lower') | list %}\n  {%- set kept = [] %}\n  {%- for column in (adapter.get_columns_in_relation(relation) if execute else []) %}\n    {%- if column.name | lower not in unwanted and (not wanted or column.name | lower in wanted) %}{% do kept.append(column) %}{% endif %}\n  {%- endfor %}\n  {{- return(kept) }}\n{% endmacro %}\n\n{% macro default__get_filtered_columns_in_relation(from, except=[]) %}\n  {{- return(dbt_utils._columns(from, 'get_filtered_columns_in_relation', none, except) | map(attribute='name') | list) }}\n{% endmacro %}\n\n{% macro default__star(from, relation_alias=false, except=[], prefix='', suffix='', quote_identifiers=true, unquote_aliases=false, rename={}) %}\n  {%- set new_names = dict(zip(rename.keys() | map('lower'), rename.values())) %}\n  {%- for name in dbt_utils.get_filtered_columns_in_relation(from, except) %}\n    {%- set title = prefix ~ name ~ suffix %}\n    {{- relation_alias ~ '.' if relation_alias }}{{ adapter.quote(name) if quote_identifiers else name }}\n    {%- if name | lower in new_names %} as {{ new_names[name | lower] }}\n    {%- elif quote_identifiers and unquote_aliases %} as {{ title }}\n    {%- elif title != name %} as {{ adapter.quote(title) if quote_identifiers else title }}\n    {%- endif %}\n    {{- ',\\n  ' if not loop.last }}\n  {%- else %}\n    {{- '*' if not execute or flags.WHICH == 'compile' }}\n  {%- endfor %}\n{%- endmacro %}\n\n{% macro default__get_column_values(table, column, order_by='count(*) desc', max_records=none, default=none, where=none) %}\n  {%- if not execute %}{{ return(default or []) }}{% endif %}\n  {%- do dbt_utils._is_ephemeral(table, 'get_column_values') %}\n  {%- if load_relation(table) is none %}\n    {%- if default is not none %}{{ return(default) }}{% endif %}\n    {%- do exceptions.raise_compiler_error('get_column_values() needs a `default`, as ' ~ table ~ ' does not exist.') %}\n  {%- endif %}\n  {%- set query %}\nselect {{ column }} as value\nfrom {{ table }}\nwhere {{ 'true' if where is none else where }}\ngroup by {{ column }}\norder by {{ order_by }}\nlimit {{ 'all' if max_records is none else max_records }}\n  {%- endset %}\n  {{- return(run_query(query).columns[0].values() | list or default) }}\n{% endmacro %}\n\n{% macro default__get_single_value(query, default=none) %}\n  {%- set rows = run_query(query).rows if execute else [] %}\n  {{- return(rows[0][0] if rows | length > 0 else default) }}\n{% endmacro %}\n\n{% macro default__get_query_results_as_dict(query) %}\n  {%- set table = run_query(query) if execute else none %}\n  {%- set result = {} %}\n  {%- for name in (table.column_names if execute else []) %}{% do result.update({name: table.columns[name].values()}) %}{% endfor %}\n  {{- return(result) }}\n{% endmacro %}\n\n{% macro default__get_intervals_between(start_date, end_date, datepart) %}\n  {{- return(dbt_utils.get_single_value('select ' ~ dbt.datediff(start_date, end_date, datepart), 1) | int) }}\n{% endmacro %}\n\n{% macro default__date_spine(datepart, start_date, end_date) %}\nselect *\nfrom (\n  select ({{ dbt.dateadd(datepart, 'generated_number - 1', start_date) }}) as date_{{ datepart }}\n  from ({{ dbt_utils.generate_series(dbt_utils.get_intervals_between(start_date, end_date, datepart)) }}) as numbers\n) as spine\nwhere date_{{ datepart }} <= {{ end_date }}\n{% endmacro %}\n\n{% macro default__union_relations(relations, column_override=none, include=[], exclude=[], source_column_name='_dbt_source_relation', where=none) %}\n  {%- if include and exclude %}\n    {%- do exceptions.raise_compiler_error('Give union_relations() either `include` or `exclude`, not both.') %}\n  {%- endif %}\n  {%- if not execute %}{{ return('') }}{% endif %}\n  {#- A column has the type that it has where it first appears, or for text the longest one. #}\n  {%- set widest, branches = {}, [] %}\n  {%- for relation in relations %}\n    {%- set columns = dbt_utils._columns(relation, 'union_relations', include, exclude) %}\n    {%- do branches.append((relation, columns | map(attribute='name') | list)) %}\n    {%- for column in columns %}\n      {%- set first = widest.setdefault(column.name, column) %}\n      {%- if column.is_string() and first.is_string() and column.string_size() > first.string_size() %}\n        {%- do widest.update({column.name: column}) %}\n      {%- endif %}\n    {%- endfor %}\n  {%- endfor %}\n  {%- if (include or exclude) and not widest and flags.WHICH != 'compile' %}\n    {%- do exceptions.raise_compiler_error('union_relations() is left with no columns. Check `include` and `exclude`.') %}\n  {%- endif %}\n  {%- for relation, names in branches %}\n    {%- set comma = joiner(',') %}\n(\n  select\n    {%- if source_column_name is not none %}{{ comma() }} {{ dbt.string_literal(relation.render()) }}::text as {{ source_column_name }}{% endif %}\n    {%- for name, column in widest.items() %}{{ comma() }}\n    cast({{ column.quoted if name in names else 'null' }} as {{ (column_override or {}).get(name, column.data_type) }}) as {{ column.quoted }}\n    {%- endfor %}\n  from {{ relation }}\n  {{ 'where ' ~ where if where }}\n)\n{{ 'union all' if not loop.last }}\n  {%- endfor %}\n{% endmacro %}\n\n{% macro default__nullcheck_table(relation) %}\nselect {{ dbt_utils.nullcheck(dbt_utils._columns(relation, 'nullcheck_table', none, none)) }} from {{ relation }}\n{% endmacro %}\n\n{% macro default__unpivot(relation=none, cast_to='varchar', exclude=none, remove=none, field_name='field_name', value_name='value', quote_identifiers=false) %}\n  {%- set spell = ('\"{}\"' if quote_identifiers else '{}').format %}\n  {%- set kept = (exclude or []) | list %}\n  {%- for column in dbt_utils._columns(relation, 'unpivot', none, kept + (remove or []) | list) %}\nselect\n  {% for name in kept %}{{ spell(name) }}, {% endfor %}'{{ column.name }}'::text as {{ spell(field_name) }},\n  cast({{ spell(column.name) }}{{ '::text' if column.data_type == 'boolean' }} as {{ cast_to }}) as {{ spell(value_name) }}\nfrom {{ relation }}\n{{ 'union all' if not loop.last }}\n  {%- endfor %}\n{% endmacro %}\n\n{% macro default__get_relations_by_pattern(schema_pattern, table_pattern, exclude='', database=target.database) %}\n  {%- set query %}\nselect table_schema::text, table_name::text, table_type::text\nfrom information_schema.tables\nwhere table_schema ilike '{{ schema_pattern }}' and table_name ilike '{{ table_pattern }}' and table_name not ilike '{{ exclude }}'\norder by 1, 2\n  {%- endset %}\n  {%- set types, relations = {'VIEW': 'view', 'FOREIGN': 'external'}, [] %}\n  {%- for row in (run_query(query).rows if execute else []) %}\n    {%- do relations.append(api.Relation.create(database=database, schema=row[0], identifier=row[1], type=types.get(row[2], 'table'))) %}\n  {%- endfor %}\n  {{- return(relations) }}\n{% endmacro %}\n\n{% macro default__get_relations_by_prefix(schema, prefix, exclude='', database=target.database) %}\n  {{- return(dbt_utils.get_relations_by_pattern(schema, prefix ~ '%', exclude, database)) }}\n{% endmacro %}\n";
var NAME = "dbt_utils";
var MACROS = { "column-tests": column_tests_default, "comparison-tests": comparison_tests_default, expressions: expressions_default, introspection: introspection_default };
function withDispatchers(source) {
  const signatures = source.matchAll(/^\{%-? macro default__(\w+)\((.*?)\) -?%\}/gm);
  const wrappers = [...signatures].map(([, name, parameters = ""]) => {
    const names = parameters.split(", ").map((parameter) => parameter.replace(/=.*/, ""));
    const call = `adapter.dispatch('${name}', '${NAME}')(${names.join(", ")})`;
    return `{% macro ${name}(${parameters}) %}{{ return(${call}) }}{% endmacro %}
`;
  });
  return source + wrappers.join("");
}
function filesOf(texts) {
  const text = (path) => texts.get(import_node_path.posix.normalize(path)) ?? "";
  return {
    list(directory) {
      const prefix = import_node_path.posix.join(directory, "/").replace(/^\.\/$/, "");
      return [...texts.keys()].filter((path) => path.startsWith(prefix)).sort();
    },
    folders: (directory) => import_node_path.posix.join(directory, ".") === "." ? ["macros"] : [],
    has: (path) => texts.has(import_node_path.posix.normalize(path)),
    text,
    async *stream(path) {
      yield Buffer.from(text(path));
    },
    size: (path) => Buffer.byteLength(text(path)),
    origin: (path) => `stand-in:${path}`
  };
}
function standIns(reason, installPath) {
  const texts = /* @__PURE__ */ new Map([[import_packages_entries_shared.PROJECT_FILE, `name: ${NAME}
config-version: 2
`]]);
  for (const [name, source] of Object.entries(MACROS)) texts.set(`macros/${name}.sql`, withDispatchers(source));
  return {
    found: { name: NAME, files: filesOf(texts), directory: import_node_path.posix.join(installPath, NAME), version: "stand-in" },
    missing: { name: NAME, reason },
    notice: `${NAME} is not available, as ${reason}. Stand-ins serve the generic tests and common macros of its 1.x versions.`
  };
}
