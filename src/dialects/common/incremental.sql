{% macro dbt_gate_list(value) %}{% do return([value] if value is string and value else (value or []) | list) %}{% endmacro %}

{# Deletes the rows that meet all the conditions, and adds the new ones. #}
{% macro dbt_gate_replace_rows(given, conditions, alias='DBT_INTERNAL_DEST') -%}
  delete from {{ given.target_relation }} as {{ alias }} where ({{ (conditions or ['true']) | join(') and (') }});
  {{ get_insert_into_sql(given.target_relation, given.temp_relation, given.dest_columns) }}
{%- endmacro %}

{% macro dbt_gate_merge_steps(source_alias, dest_columns, matched='true', not_matched='true') -%}
  {%- set names = dest_columns | map(attribute='quoted') | list -%}
  {%- if matched %}
  when matched{{ ' and (' ~ matched ~ ')' if matched != 'true' }} then update set
    {%- for name in get_merge_update_columns(config.get('merge_update_columns'), config.get('merge_exclude_columns'), dest_columns) %}
    {{ name }} = {{ source_alias }}.{{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
  {%- endif %}
  {%- if not_matched %}
  when not matched{{ ' and (' ~ not_matched ~ ')' if not_matched != 'true' }}
  then insert ({{ names | join(', ') }}) values ({{ source_alias }}.{{ names | join(', ' ~ source_alias ~ '.') }})
  {%- endif %}
{%- endmacro %}

{% macro default__get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) -%}
  {%- do return(get_insert_into_sql(target, source, dest_columns)) if not unique_key -%}
  {%- set conditions = dbt_gate_list(incremental_predicates) -%}
  {%- for key in dbt_gate_list(unique_key) -%}
    {%- set new, old = 'DBT_INTERNAL_SOURCE.' ~ key, 'DBT_INTERNAL_DEST.' ~ key -%}
    {%- do conditions.append(equals(new, old) if unique_key is string else new ~ ' = ' ~ old) -%}
  {%- endfor -%}
  merge into {{ target }} as DBT_INTERNAL_DEST
  using {{ source }} as DBT_INTERNAL_SOURCE on ({{ conditions | join(') and (') }})
  {{ dbt_gate_merge_steps('DBT_INTERNAL_SOURCE', dest_columns) }}
{%- endmacro %}

{% macro default__get_insert_overwrite_merge_sql(target, source, dest_columns, predicates, include_sql_header=false) -%}
  {{ dbt_gate_replace_rows({'target_relation': target, 'temp_relation': source, 'dest_columns': dest_columns}, predicates) }}
{%- endmacro %}

{% macro dbt_gate_in_batch() %}
  {% set moment, format = 'cast(' ~ config.get('event_time') ~ ' as timestamp)', "cast('%Y-%m-%d %H:%M:%S' as timestamp)" %}
  {% do return([moment ~ ' >= ' ~ model.batch.event_time_start.strftime(format), moment ~ ' < ' ~ model.batch.event_time_end.strftime(format)]) %}
{% endmacro %}

{% macro default__get_incremental_microbatch_sql(arg_dict) -%}
  {{ dbt_gate_replace_rows(arg_dict, dbt_gate_list(arg_dict.incremental_predicates) + dbt_gate_in_batch()) }}
{%- endmacro %}
