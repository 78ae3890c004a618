{% macro redshift__current_timestamp() %}getdate(){% endmacro %}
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
  {%- set delimiter = modules.re.sub('([][\\\\^$.|?*+(){}])', '\\\\\\\\\\1', delimiter_text | trim("'")) -%}
  regexp_substr({{ joined }}, '{{ '([^%s]+%s){1,%d}[^%s]+' % (delimiter, delimiter, limit_num - 1, delimiter) }}')
{%- endmacro %}

{% macro dist(dist) %}{% endmacro %}
{% macro sort(sort_type, sort) %}{% endmacro %}
