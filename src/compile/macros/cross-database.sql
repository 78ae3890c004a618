{% macro default__type_string() %}TEXT{% endmacro %}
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
        {{ [field, old_chars, new_chars] | join(',\n        ') }}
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
        {{ [string_text, delimiter_text, part_number] | join(',\n        ') }}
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

{% macro default__except() %}{{ '\n\n    except\n\n' }}{% endmacro %}
{% macro default__intersect() %}{{ '\n\n    intersect\n\n' }}{% endmacro %}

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
