{% macro from_cents(column) -%}
    round({{ column }} / 100.0, 2)
{%- endmacro %}
