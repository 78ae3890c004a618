{% macro create_table_as(temporary, relation, compiled_code, language='sql') %}
  {% do return(adapter.dispatch('create_table_as', 'dbt')(temporary, relation, compiled_code)) %}
{% endmacro %}

{% macro postgres__create_table_as(temporary, relation, sql) -%}
{{ config.get('sql_header') or '' }}
create {{ 'temporary' if temporary else 'unlogged' if config.get('unlogged') }} table {{ relation }}
{%- set enforced = config.get('contract', {}).enforced %}
{%- do get_assert_columns_equivalent(sql) if enforced %}
{%- if enforced and not temporary %} {{ get_table_columns_and_constraints() }};
insert into {{ relation }} ({{ get_column_names() }}) (
{{ get_select_subquery(sql) }}
);
{%- else %} as (
{{ sql }}
);
{%- endif %}
{%- endmacro %}

{% macro default__get_create_table_as_sql(temporary, relation, sql) %}
  {% do return(create_table_as(temporary, relation, sql)) %}
{% endmacro %}

{% macro default__create_view_as(relation, sql) -%}
{{ config.get('sql_header') or '' }}
{%- do get_assert_columns_equivalent(sql) if config.get('contract', {}).enforced %}
create view {{ relation.render() }} as (
{{ sql }}
);
{%- endmacro %}

{% macro default__get_create_view_as_sql(relation, sql) %}
  {% do return(create_view_as(relation, sql)) %}
{% endmacro %}

{% macro postgres__get_create_materialized_view_as_sql(relation, sql) -%}
create materialized view if not exists {{ relation }} as
{{ sql }}
;
{%- for index in config.get('indexes') or [] %}
{{ get_create_index_sql(relation, index) }};
{%- endfor %}
{%- endmacro %}

{% macro postgres__refresh_materialized_view(relation) %}refresh materialized view {{ relation }}{% endmacro %}

{% macro postgres__get_show_indexes_sql(relation) -%}
  select relname::text as name, amname::text as method, indisunique as "unique",
    (select string_agg(attname, ',' order by attname) from pg_catalog.pg_attribute where attrelid = indrelid and attnum = any(indkey)) as column_names
  from pg_catalog.pg_index join pg_catalog.pg_class on pg_class.oid = indexrelid join pg_catalog.pg_am on pg_am.oid = relam
  where indrelid = pg_catalog.to_regclass({{ dbt_gate_literal(relation.include(database=false).render()) }})
  order by 1
{%- endmacro %}

{% macro postgres__get_drop_index_sql(relation, index_name) -%}
  drop index if exists {{ adapter.quote(relation.schema) }}.{{ adapter.quote(index_name) }}
{%- endmacro %}

{% macro dbt_gate_update_materialized_view(relation) -%}
  {%- set present, wanted = run_query(get_show_indexes_sql(relation)), config.get('indexes') or [] -%}
  {%- set before, after, choice = [], [], config.get('on_configuration_change') -%}
  {%- for index in present %}{% do before.append((index.column_names, index.method, index.unique)) %}{% endfor -%}
  {%- for index in wanted -%}
    {%- do after.append((index.columns | map('lower') | sort | join(','), index.get('type', 'btree'), index.get('unique', false))) -%}
  {%- endfor -%}
  {%- if set(before) == set(after) -%}
    {{ refresh_materialized_view(relation) }}
  {%- elif choice == 'apply' -%}
    {%- for index in present %}{{ get_drop_index_sql(relation, index.name) }};{% endfor -%}
    {%- for index in wanted %}{{ get_create_index_sql(relation, index) }};{% endfor -%}
  {%- else -%}
    {%- set problem = 'The indexes of ' ~ relation.identifier ~ ' have changed, and `on_configuration_change` is `' ~ choice ~ '`.' -%}
    {%- do exceptions.warn(problem) if choice == 'continue' else exceptions.raise_compiler_error(problem) -%}
    select
  {%- endif -%}
{%- endmacro %}

{% macro default__get_create_sql(relation, sql) %}
  {% if relation.is_view %}
    {% do return(get_create_view_as_sql(relation, sql)) %}
  {% elif relation.is_materialized_view %}
    {% do return(get_create_materialized_view_as_sql(relation, sql)) %}
  {% endif %}
  {% do return(get_create_table_as_sql(false, relation, sql)) %}
{% endmacro %}

{% macro default__get_drop_sql(relation) -%}
  drop {{ relation.type | replace('_', ' ') }} if exists {{ relation.render() }} cascade
{%- endmacro %}

{% macro default__drop_table(relation) %}drop table if exists {{ relation.render() }} cascade{% endmacro %}
{% macro default__drop_view(relation) %}drop view if exists {{ relation.render() }} cascade{% endmacro %}
{% macro default__drop_materialized_view(relation) %}drop materialized view if exists {{ relation.render() }} cascade{% endmacro %}

{% macro default__get_rename_sql(relation, new_name) -%}
  alter {{ relation.type | replace('_', ' ') }} {{ relation }} rename to {{ new_name }}
{%- endmacro %}

{% macro default__get_replace_view_sql(relation, sql) -%}
  {{ create_view_as(relation, sql) | replace('create view', 'create or replace view', 1) }}
{%- endmacro %}

{% macro default__get_replace_sql(existing_relation, target_relation, sql) -%}
  {%- set intermediate = make_intermediate_relation(target_relation) -%}
  {{ get_create_sql(intermediate, sql) }};
  {{ get_drop_sql(existing_relation) }};
  {{ get_rename_sql(intermediate, adapter.quote(target_relation.identifier)) }}
{%- endmacro %}

{% macro default__drop_relation(relation) -%}
  {% call statement('drop_relation', auto_begin=false) %}{{ get_drop_sql(relation) }}{% endcall %}
{%- endmacro %}

{% macro drop_relation_if_exists(relation) -%}
  {% do adapter.drop_relation(relation) if relation is not none %}
{%- endmacro %}

{% macro default__rename_relation(from_relation, to_relation) -%}
  {% call statement('rename_relation') -%}
    alter table {{ from_relation.render() }} rename to {{ to_relation.include(database=false, schema=false).render() }}
  {%- endcall %}
{%- endmacro %}

{% macro default__truncate_relation(relation) -%}
  {% call statement('truncate_relation') %}truncate table {{ relation.render() }}{% endcall %}
{%- endmacro %}

{% macro postgres__create_schema(relation) -%}
  {% call statement('create_schema') -%}
    create schema if not exists {{ relation.without_identifier().include(database=false) }}
  {%- endcall %}
{%- endmacro %}

{% macro postgres__drop_schema(relation) -%}
  {% call statement('drop_schema') -%}
    drop schema if exists {{ relation.without_identifier().include(database=false) }} cascade
  {%- endcall %}
{%- endmacro %}

{% macro default__drop_schema_named(schema_name) -%}
  {% do adapter.drop_schema(api.Relation.create(schema=schema_name)) %}
{%- endmacro %}

{% macro postgres__get_create_index_sql(relation, index_dict) -%}
  {%- set index = adapter.parse_index(index_dict) -%}
  create {{ 'unique' if index.unique }} index if not exists "{{ index.render(relation) }}"
  on {{ relation }} {{ 'using ' ~ index.type if index.type }} ({{ index.columns | join(', ') }})
{%- endmacro %}

{% macro default__create_indexes(relation) -%}
  {%- for index in config.get('indexes') or [] -%}
    {%- set sql = get_create_index_sql(relation, index) -%}
    {%- do run_query(sql) if sql -%}
  {%- endfor -%}
{%- endmacro %}

{% macro default__alter_column_type(relation, column_name, new_column_type) -%}
  {%- set column, spare = adapter.quote(column_name), adapter.quote(column_name ~ '__dbt_alter') -%}
  {% call statement('alter_column_type') -%}
    alter table {{ relation.render() }} add column {{ spare }} {{ new_column_type }};
    update {{ relation.render() }} set {{ spare }} = {{ column }};
    alter table {{ relation.render() }} drop column {{ column }} cascade;
    alter table {{ relation.render() }} rename column {{ spare }} to {{ column }}
  {%- endcall %}
{%- endmacro %}

{% macro default__alter_relation_add_remove_columns(relation, add_columns=none, remove_columns=none) -%}
  {%- set changes = [] -%}
  {%- for column in add_columns or [] %}{% do changes.append('add column ' ~ column.quoted ~ ' ' ~ column.data_type) %}{% endfor -%}
  {%- for column in remove_columns or [] %}{% do changes.append('drop column ' ~ column.quoted) %}{% endfor -%}
  {%- do run_query('alter table ' ~ relation.render() ~ ' ' ~ changes | join(', ')) if changes -%}
{%- endmacro %}

{% macro default__create_columns(relation, columns) -%}
  {% do alter_relation_add_remove_columns(relation, columns) %}
{%- endmacro %}

{% macro postgres_escape_comment(comment) %}{{ dbt_gate_literal(comment) }}{% endmacro %}

{% macro postgres__alter_relation_comment(relation, comment) -%}
  comment on {{ relation.type | replace('_', ' ') }} {{ relation }} is {{ dbt_gate_literal(comment) }};
{%- endmacro %}

{% macro postgres__alter_column_comment(relation, column_dict) -%}
  {%- set present = adapter.get_columns_in_relation(relation) | map(attribute='name') | list -%}
  {%- for name, column in column_dict.items() if name in present %}
    comment on column {{ relation }}.{{ adapter.quote(name) if column.quote else name }} is {{ dbt_gate_literal(column.description) }};
  {%- endfor -%}
{%- endmacro %}

{% macro default__persist_docs(relation, model, for_relation=true, for_columns=true) -%}
  {%- set sql -%}
    {{ alter_relation_comment(relation, model.description) if for_relation and config.persist_relation_docs() and model.description }}
    {{ alter_column_comment(relation, model.columns) if for_columns and config.persist_column_docs() and model.columns }}
  {%- endset -%}
  {%- do run_query(sql) if sql | trim -%}
{%- endmacro %}
