{% macro dbt_gate_list_relations(schema_name, name, any_case=false) %}
  {% set fold = 'lower' if any_case else '' %}
  {% set sql %}
    select current_database()::text as database, relname::text as name, nspname::text as schema,
      case relkind when 'v' then 'view' when 'm' then 'materialized_view' else 'table' end as type
    from pg_catalog.pg_class join pg_catalog.pg_namespace on pg_namespace.oid = relnamespace
    where relkind in ('r', 'p', 'v', 'm') and {{ fold }}(nspname) = {{ fold }}({{ dbt_gate_literal(schema_name) }})
      {% if name is not none %}and {{ fold }}(relname) = {{ fold }}({{ dbt_gate_literal(name) }}){% endif %}
    order by relname
  {% endset %}
  {% do return(adapter.dbt_gate_query(sql)) %}
{% endmacro %}

{% macro postgres__list_relations_without_caching(schema_relation) %}
  {% do return(dbt_gate_list_relations(schema_relation.schema, none)) %}
{% endmacro %}

{% macro postgres__list_schemas(database) %}
  {% do return(dbt.run_query('select nspname::text from pg_catalog.pg_namespace')) %}
{% endmacro %}

{% macro postgres__check_schema_exists(information_schema, schema) %}
  {% do return(dbt.run_query('select count(*) from pg_catalog.pg_namespace where nspname = ' ~ dbt_gate_literal(schema))) %}
{% endmacro %}

{% macro postgres__information_schema_name(database) %}information_schema{% endmacro %}

{# What information_schema.columns would say, which takes many times as long to plan. #}
{% macro postgres__get_columns_in_relation(relation) %}
  {% set sql %}
    select attname::text as column_name,
      case when typelem <> 0 and typlen = -1 then 'ARRAY'
        when typnamespace = 'pg_catalog'::regnamespace then pg_catalog.format_type(atttypid, null)
        when typtype = 'd' then pg_catalog.format_type(typbasetype, null)
        else 'USER-DEFINED' end as data_type,
      case when atttypid in (1042, 1043) and atttypmod > 0 then atttypmod - 4 end as character_maximum_length,
      case atttypid when 21 then 16 when 23 then 32 when 20 then 64 when 700 then 24 when 701 then 53
        when 1700 then (nullif(atttypmod, -1) - 4) >> 16 end as numeric_precision,
      case when atttypid in (20, 21, 23) then 0 when atttypid = 1700 then (nullif(atttypmod, -1) - 4) & 65535 end as numeric_scale
    from pg_catalog.pg_attribute join pg_catalog.pg_type on pg_type.oid = atttypid
    where attnum > 0 and not attisdropped and attrelid = (
      select oid from pg_catalog.pg_class
      where relkind in ('r', 'p', 'v', 'f') and oid = pg_catalog.to_regclass(
        {%- if relation.schema %}quote_ident({{ dbt_gate_literal(relation.schema) }}) || '.' || {% endif -%}
        quote_ident({{ dbt_gate_literal(relation.identifier) }})))
    order by attnum
  {% endset %}
  {% do return(sql_convert_columns_in_relation(dbt.run_query(sql) or [])) %}
{% endmacro %}

{% macro sql_convert_columns_in_relation(table) %}
  {% set columns = [] %}
  {% for row in table %}{% do columns.append(api.Column(*row)) %}{% endfor %}
  {% do return(columns) %}
{% endmacro %}

{% macro get_list_of_column_names(columns) %}
  {% do return(columns | map(attribute='name') | list) %}
{% endmacro %}

{% macro default__get_empty_subquery_sql(select_sql, select_sql_header=none) -%}
{{ select_sql_header or '' }}
select * from (
{{ select_sql }}
) as __dbt_sbq where false limit 0
{%- endmacro %}

{% macro get_column_schema_from_query(select_sql, select_sql_header=none) %}
  {% do return(adapter.get_column_schema_from_query(get_empty_subquery_sql(select_sql, select_sql_header))) %}
{% endmacro %}

{% macro default__get_columns_in_query(select_sql) %}
  {% do return(get_list_of_column_names(get_column_schema_from_query(select_sql))) %}
{% endmacro %}

{% macro load_cached_relation(relation) %}
  {% do return(adapter.get_relation(relation.database, relation.schema, relation.identifier)) %}
{% endmacro %}

{% macro load_relation(relation) %}{% do return(load_cached_relation(relation)) %}{% endmacro %}

{% macro default__get_or_create_relation(database, schema, identifier, type) %}
  {% set found = adapter.get_relation(database, schema, identifier) %}
  {% do return([true, found] if found else [false, api.Relation.create(database, schema, identifier, type)]) %}
{% endmacro %}
