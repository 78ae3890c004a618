{% macro statement(name=none, fetch_result=false, auto_begin=true, language='sql') -%}
  {%- if execute -%}
    {%- set response, table = adapter.execute(caller(), auto_begin=auto_begin, fetch=fetch_result) -%}
    {%- do store_result(name, response, table) if name is not none -%}
  {%- endif -%}
{%- endmacro %}

{% macro noop_statement(name=none, message=none, code=none, rows_affected=none, res=none) -%}
  {%- do caller() -%}
  {%- do store_raw_result(name, message, code, rows_affected, res) if name is not none -%}
{%- endmacro %}

{# While a project is read, the result is undefined, as in dbt, so a loop over it is empty. #}
{% macro run_query(sql) %}
  {% do return(adapter.execute(sql, fetch=true)[1] if execute else dbt_gate_unread_table) %}
{% endmacro %}

{# Hooks outside the transaction first end it, so that they can vacuum. #}
{% macro run_hooks(hooks, inside_transaction=true) -%}
  {%- for hook in hooks if hook.transaction == inside_transaction -%}
    {%- do adapter.commit() if loop.first and not inside_transaction -%}
    {%- set text = render(hook.sql) | trim -%}
    {%- do adapter.execute(text, auto_begin=inside_transaction) if text -%}
  {%- endfor -%}
{%- endmacro %}

{% macro make_hook_config(sql, inside_transaction) -%}
  {{ tojson({'sql': sql, 'transaction': inside_transaction}) }}
{%- endmacro %}

{% macro before_begin(sql) %}{{ make_hook_config(sql, false) }}{% endmacro %}

{% macro in_transaction(sql) %}{{ make_hook_config(sql, true) }}{% endmacro %}

{% macro after_commit(sql) %}{{ make_hook_config(sql, false) }}{% endmacro %}

{% macro set_sql_header(config) %}{{ config.set('sql_header', caller()) }}{% endmacro %}

{% macro should_full_refresh() %}
  {% set own = config.get('full_refresh') %}
  {% do return(flags.FULL_REFRESH if own is none else own) %}
{% endmacro %}

{% macro should_store_failures() %}
  {% set own = config.get('store_failures') %}
  {% do return(flags.STORE_FAILURES if own is none else own) %}
{% endmacro %}

{% macro default__get_limit_sql(sql, limit) -%}
  {{ sql }}
  {%- if limit is not none %}
  limit {{ limit }}
  {%- endif %}
{%- endmacro %}

{% macro get_limit_subquery_sql(sql, limit) %}{{ get_limit_sql(sql, limit) }}{% endmacro %}

{% macro default__validate_sql(sql) %}
  {% call statement('validate_sql') %}explain {{ sql }}{% endcall %}
  {% do return(load_result('validate_sql')) %}
{% endmacro %}

{% macro default__collect_freshness(source, loaded_at_field, filter) %}
  {% call statement('collect_freshness', fetch_result=true, auto_begin=false) %}
    select max({{ loaded_at_field }}) as max_loaded_at, {{ current_timestamp() }} as snapshotted_at
    from {{ source }} {{ 'where ' ~ filter if filter }}
  {% endcall %}
  {% do return(load_result('collect_freshness')) %}
{% endmacro %}

{% macro default__collect_freshness_custom_sql(source, loaded_at_query) %}
  {% call statement('collect_freshness', fetch_result=true, auto_begin=false) %}
    select (
      {{ loaded_at_query }}
    ) as max_loaded_at, {{ current_timestamp() }} as snapshotted_at
  {% endcall %}
  {% do return(load_result('collect_freshness')) %}
{% endmacro %}
