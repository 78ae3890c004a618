{% macro default__type_string() %}{{ api.Column.translate_type('string') }}{% endmacro %}
{% macro default__type_float() %}{{ api.Column.translate_type('float') }}{% endmacro %}
{% macro default__type_int() %}{{ api.Column.translate_type('integer') }}{% endmacro %}
{% macro default__type_numeric() %}{{ api.Column.numeric_type('numeric', 28, 6) }}{% endmacro %}

{% macro default__cast_bool_to_text(field) %} cast({{ field }} as {{ api.Column.translate_type('string') }}) {% endmacro %}
{% macro default__hash(field) %}md5(cast({{ field }} as {{ api.Column.translate_type('string') }})){% endmacro %}
{% macro default__any_value(expression) %}any_value({{ expression }}){% endmacro %}

{% macro dbt_gate_backslash_quotes(expression) %}{{ expression | replace("'", "\\'") }}{% endmacro %}

{# A negative part counts from the end, by the characters that the delimiters take. #}
{% macro dbt_gate_part_number(string_text, delimiter_text, part_number) -%}
  {%- if part_number >= 0 %}{{ part_number }}
  {%- else %}length({{ string_text }}) - length(replace({{ string_text }}, {{ delimiter_text }}, '')) + 2 + {{ part_number }}
  {%- endif %}
{%- endmacro %}

{% macro default__split_part(string_text, delimiter_text, part_number) %} split_part({{ string_text }}, {{ delimiter_text }}, {{ part_number }}) {% endmacro %}

{% macro default__listagg(measure, delimiter_text="','", order_by_clause=none, limit_num=none) -%}
  {%- set order = ' within group (' ~ order_by_clause ~ ')' if order_by_clause else '' -%}
  {%- if limit_num -%}
    array_to_string(array_slice(array_agg({{ measure }}){{ order }}, 0, {{ limit_num }}), {{ delimiter_text }})
  {%- else -%}
    listagg({{ measure }}, {{ delimiter_text }}){{ order }}
  {%- endif -%}
{%- endmacro %}

{% macro default__current_timestamp() %}current_timestamp(){% endmacro %}
{% macro default__current_timestamp_backcompat() %} cast(current_timestamp as timestamp) {% endmacro %}
{% macro default__current_timestamp_in_utc_backcompat() %}{{ dbt.current_timestamp_backcompat() }}{% endmacro %}

{% macro default__dateadd(datepart, interval, from_date_or_timestamp) %} dateadd({{ datepart }}, {{ interval }}, {{ from_date_or_timestamp }}) {% endmacro %}
{% macro default__datediff(first_date, second_date, datepart) %}datediff({{ datepart }}, {{ first_date }}, {{ second_date }}){% endmacro %}

{# Each `bit` adds a binary digit. `power` gives the numbers the type that they have in dbt. #}
{% macro default__generate_series(upper_bound) %}
  {%- set places = range(dbt.get_powers_of_two(upper_bound)) %}
  with bits as (select 0 as digit union all select 1)
  select generated_number from (
    select 1{% for place in places %} + bit_{{ place }}.digit * power(2, {{ place }}){% endfor %} as generated_number
    from {% for place in places %}{{ ' cross join ' if not loop.first }}bits as bit_{{ place }}{% endfor %}
  ) numbers
  where generated_number <= {{ upper_bound }}
  order by generated_number
{% endmacro %}

{% macro default__date_spine(datepart, start_date, end_date) %}
  select * from (
    select ({{ dbt.dateadd(datepart, 'row_number() over (order by generated_number) - 1', start_date) }}) as date_{{ datepart }}
    from ({{ dbt.generate_series(dbt.get_intervals_between(start_date, end_date, datepart)) }}) steps
  ) periods
  where date_{{ datepart }} <= {{ end_date }}
{% endmacro %}
