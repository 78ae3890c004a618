{# Tests of one relation. Each gives as many rows as the test of that name in dbt_utils. #}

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
    {%- do exceptions.raise_compiler_error("`gaps` must be allowed, not_allowed or required, but it is `" ~ gaps ~ "`.") %}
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
