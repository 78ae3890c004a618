{# Macros that write SQL from their arguments alone. #}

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
