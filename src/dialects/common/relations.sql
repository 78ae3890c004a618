{% macro default__get_columns_in_relation(relation) %}{% do return(adapter.dbt_gate_columns(relation)) %}{% endmacro %}

{% macro default__list_relations_without_caching(schema_relation) %}
  {% set found = [] %}
  {% for relation in adapter.list_relations_without_caching(schema_relation) %}
    {% do found.append([relation.database, relation.name, relation.schema, relation.type]) %}
  {% endfor %}
  {% do return(found) %}
{% endmacro %}

{% macro default__list_schemas(database) %}{% do return(adapter.list_schemas(database) | batch(1) | list) %}{% endmacro %}

{% macro default__check_schema_exists(information_schema, schema) %}
  {% do return([[adapter.check_schema_exists(information_schema.database, schema) | int]]) %}
{% endmacro %}

{% macro default__information_schema_name(database) %}{{ database ~ '.' if database }}INFORMATION_SCHEMA{% endmacro %}

{% macro default__create_schema(relation) -%}
  {% call statement('create_schema') %}create schema if not exists {{ relation.without_identifier() }}{% endcall %}
{%- endmacro %}

{% macro default__drop_schema(relation) -%}
  {% call statement('drop_schema') %}drop schema if exists {{ relation.without_identifier() }} cascade{% endcall %}
{%- endmacro %}

{# A project's own materialization counts on `or replace`. Postgres keeps temporary tables in no schema. #}
{% macro default__create_table_as(temporary, relation, sql, language='sql') -%}
{%- set enforced = config.get('contract', {}).enforced and not temporary %}
{%- do get_assert_columns_equivalent(sql) if config.get('contract', {}).enforced -%}
{{ config.get('sql_header') or '' }}
create {{ 'or replace' if relation.schema else 'temporary' if temporary }} table {{ relation }}
{%- if enforced %} {{ get_table_columns_and_constraints() }};
insert into {{ relation }} ({{ get_column_names() }})
{{ get_select_subquery(sql) }};
{%- else %} as (
{{ sql }}
);
{%- endif %}
{%- endmacro %}

{% macro default__create_view_as(relation, sql) -%}
{{ config.get('sql_header') or '' }}
{%- do get_assert_columns_equivalent(sql) if config.get('contract', {}).enforced %}
create or replace view {{ relation.render() }} as (
{{ sql }}
);
{%- endmacro %}

{% macro default__get_replace_sql(existing_relation, target_relation, sql) -%}
  {{ get_drop_sql(existing_relation) ~ ';' if existing_relation.type != target_relation.type }}
  {{ get_create_sql(target_relation, sql) }}
{%- endmacro %}

{% macro dbt_gate_table_columns(columns) %}
  {% set aliased, top = {}, adapter.nest_column_data_types(columns) if adapter.nest_column_data_types else columns %}
  {% for name, column in top.items() %}
    {% set is_aliased = column.data_type and config.get('contract', {}).get('alias_types', true) %}
    {% do aliased.update({name: dict(column, data_type=api.Column.translate_type(column.data_type)) if is_aliased else column}) %}
  {% endfor %}
  {% do return(aliased) %}
{% endmacro %}

{# Stored columns have lost their widths and lengths, so a contract goes by the family of a type. #}
{% macro default__format_column(column) %}
  {% do return({'name': column.name, 'data_type': column.dbt_gate_family, 'formatted': column.name | lower ~ ' ' ~ column.dbt_gate_family}) %}
{% endmacro %}

{% macro get_seed_column_quoted_csv(model, column_names) -%}
  {% for name in column_names %}{{ adapter.quote_seed_column(name, model.config.get('quote_columns')) }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{# These only tune or guard storage. #}
{% macro default__apply_grants(relation, grant_config, should_revoke=true) %}{% endmacro %}
{% macro default__persist_docs(relation, model, for_relation=true, for_columns=true) %}{% endmacro %}
{% macro default__create_indexes(relation) %}{% endmacro %}
