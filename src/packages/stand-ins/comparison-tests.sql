{# Tests of one relation against another. Each counts failures as the test of that name in dbt_utils does. #}

{# A group that only one side has gets a null count, and so adds no failures. #}
{% macro _row_counts(model, compare_model, groups) %}
select
  {% for name in groups %}ours.{{ name }} as {{ name }}_a, theirs.{{ name }} as {{ name }}_b, {% endfor %}count_a, count_b
from (select {{ dbt_utils._leading(groups) }}count(*) as count_a from {{ model }} {{ dbt_utils._clause('group by', groups) }}) as ours
full join (select {{ dbt_utils._leading(groups) }}count(*) as count_b from {{ compare_model }} {{ dbt_utils._clause('group by', groups) }}) as theirs
  on true{% for name in groups %} and ours.{{ name }} = theirs.{{ name }}{% endfor %}
{% endmacro %}

{% macro default__test_equal_rowcount(model, compare_model, group_by_columns=[]) %}
  {{- config(fail_calc='sum(coalesce(diff_count, 0))') }}
select *, abs(count_a - count_b) as diff_count
from ({{ dbt_utils._row_counts(model, compare_model, group_by_columns) }}) as counts
{% endmacro %}

{% macro default__test_fewer_rows_than(model, compare_model, group_by_columns=[]) %}
  {{- config(fail_calc='sum(coalesce(row_count_delta, 0))') }}
select *, case when count_a >= count_b then greatest(count_a - count_b, 1) else 0 end as row_count_delta
from ({{ dbt_utils._row_counts(model, compare_model, group_by_columns) }}) as counts
{% endmacro %}

{% macro default__test_cardinality_equality(model, column_name, to, field) %}
with
  ours as (select {{ column_name }}, count(*) as num_rows from {{ model }} group by 1),
  theirs as (select {{ field }}, count(*) as num_rows from {{ to }} group by 1)
(select * from ours except select * from theirs)
union all
(select * from theirs except select * from ours)
{% endmacro %}

{% macro default__test_relationships_where(model, column_name, to, field, from_condition='1=1', to_condition='1=1') %}
select id
from (select {{ column_name }} as id from {{ model }} where {{ column_name }} is not null and {{ from_condition }}) as child
where not exists (
  select
  from (select {{ field }} as id from {{ to }} where {{ field }} is not null and {{ to_condition }}) as parent
  where parent.id = child.id
)
{% endmacro %}

{% macro default__test_equality(model, compare_model, compare_columns=none, exclude_columns=none, precision=none) %}
  {%- if compare_columns and exclude_columns %}
    {%- do exceptions.raise_compiler_error('Give `equality` either `compare_columns` or `exclude_columns`, not both.') %}
  {%- endif %}
  {#- The rows that differ, and once more the surplus of one side over the other. #}
  {{- config(fail_calc="count(*) + coalesce(abs(sum(case which_diff when 'a_minus_b' then 1 else -1 end)), 0)") }}
  {%- if not execute %}{{ return('') }}{% endif %}
  {%- do dbt_utils._is_relation(model, 'equality') %}
  {%- set selected = [] if precision or not compare_columns else compare_columns %}
  {%- if not selected %}
    {%- set columns = dbt_utils._columns(model, 'equality', compare_columns, exclude_columns) %}
    {%- for column in columns %}
      {%- set rounded = 'round(' ~ column.quoted ~ '::' ~ dbt.type_numeric() ~ ', ' ~ precision ~ ') as ' %}
      {%- do selected.append((rounded if precision and (column.is_float() or column.is_numeric()) else '') ~ column.quoted) %}
    {%- endfor %}
    {%- set others = columns if compare_columns else dbt_utils._columns(compare_model, 'equality', none, exclude_columns) %}
    {%- if set(columns | map(attribute='name') | map('lower')) != set(others | map(attribute='name') | map('lower')) %}
      {%- do exceptions.raise_compiler_error(model ~ ' and ' ~ compare_model ~ ' have different columns. Set `compare_columns` or `exclude_columns`.') %}
    {%- endif %}
  {%- endif %}
with
  ours as (select {{ selected | join(', ') }} from {{ model }}),
  theirs as (select {{ selected | join(', ') }} from {{ compare_model }})
select 'a_minus_b' as which_diff, * from (select * from ours except select * from theirs) as only_ours
union all
select 'b_minus_a', * from (select * from theirs except select * from ours) as only_theirs
{% endmacro %}
