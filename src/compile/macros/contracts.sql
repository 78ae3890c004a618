{% macro default__get_table_columns_and_constraints() %}{{ table_columns_and_constraints() }}{% endmacro %}

{% macro table_columns_and_constraints() -%}
  {%- for owner in [model] + model.columns.values() | list -%}
    {%- for key in owner.constraints if key.to and '(' in key.to -%}
      {%- do key.update({'to': render('{{ ' ~ key.to ~ ' }}')}) -%}
    {%- endfor -%}
  {%- endfor -%}
  {%- set columns = adapter.render_raw_columns_constraints(dbt_gate_table_columns(model.columns)) -%}
  ({{ (columns + adapter.render_raw_model_constraints(model.constraints)) | join(',\n') }})
{%- endmacro %}

{# Of the columns that YAML describes, those that the table has. #}
{% macro dbt_gate_table_columns(columns) %}{% do return(columns) %}{% endmacro %}

{% macro dbt_gate_column_name(column) %}{{ adapter.quote(column.name) if column.quote else column.name }}{% endmacro %}

{% macro default__get_column_names() -%}
  {% for column in dbt_gate_table_columns(model.columns).values() %}{{ dbt_gate_column_name(column) }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro default__get_select_subquery(sql) -%}
select {{ get_column_names() }} from (
{{ sql }}
) as model_subq
{%- endmacro %}

{% macro default__get_empty_schema_sql(columns) -%}
  {%- set columns = dbt_gate_table_columns(columns) -%}
  {%- set untyped = columns.values() | rejectattr('data_type') | map(attribute='name') | list -%}
  {%- do exceptions.column_type_missing(untyped | join(', ')) if untyped -%}
  select {% for column in columns.values() -%}
    cast(null as {{ column.data_type }}) as {{ dbt_gate_column_name(column) }}{{ ', ' if not loop.last }}
  {%- endfor %}
{%- endmacro %}

{% macro default__format_column(column) %}
  {% do return({'name': column.name, 'data_type': column.dtype, 'formatted': column.name | lower ~ ' ' ~ column.dtype}) %}
{% endmacro %}

{% macro format_columns(columns) %}
  {% set formatted = [] %}
  {% for column in columns %}{% do formatted.append(format_column(column)) %}{% endfor %}
  {% do return(formatted) %}
{% endmacro %}

{% macro default__get_assert_columns_equivalent(sql) %}{% do assert_columns_equivalent(sql) %}{% endmacro %}

{% macro assert_columns_equivalent(sql) -%}
  {%- set actual = format_columns(get_column_schema_from_query(sql, config.get('sql_header'))) -%}
  {%- set declared = format_columns(get_column_schema_from_query(get_empty_schema_sql(model.columns))) if model.columns else [] -%}
  {%- set missing, extra = declared | reject('in', actual) | list, actual | reject('in', declared) | list -%}
  {%- do exceptions.raise_contract_error(missing, extra) if missing or extra -%}
{%- endmacro %}
