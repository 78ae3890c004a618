{% macro is_incremental() %}
  {% if not execute or config.get('materialized') != 'incremental' or not dbt_gate_may_exist or should_full_refresh() %}
    {% do return(false) %}
  {% endif %}
  {% set existing = load_cached_relation(this) %}
  {% do return(existing is not none and existing.is_table) %}
{% endmacro %}

{% macro get_quoted_csv(column_names) -%}
  {% for name in column_names %}{{ adapter.quote(name) }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro get_insert_into_sql(target_relation, temp_relation, dest_columns) -%}
  {%- set columns = get_quoted_csv(dest_columns | map(attribute='name')) -%}
  insert into {{ target_relation }} ({{ columns }}) (select {{ columns }} from {{ temp_relation }})
{%- endmacro %}

{% macro default__get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) -%}
  {%- if unique_key %}
    {%- set key = unique_key if unique_key is string else unique_key | join(', ') %}
    delete from {{ target }} as DBT_INTERNAL_DEST
    where ({{ key }}) in (select distinct {{ key }} from {{ source }} as DBT_INTERNAL_SOURCE)
    {%- for predicate in incremental_predicates or [] %} and {{ predicate }}{% endfor %};
  {%- endif %}
  {{ get_insert_into_sql(target, source, dest_columns) }}
{%- endmacro %}

{% macro default__get_merge_update_columns(merge_update_columns, merge_exclude_columns, dest_columns) %}
  {% if merge_update_columns and merge_exclude_columns %}
    {% do exceptions.raise_compiler_error('A model cannot have both `merge_update_columns` and `merge_exclude_columns`. Keep one.') %}
  {% endif %}
  {% set excluded, columns = (merge_exclude_columns or []) | map('lower') | list, [] %}
  {% for column in dest_columns if column.name | lower not in excluded %}{% do columns.append(column.quoted) %}{% endfor %}
  {% do return(merge_update_columns or columns) %}
{% endmacro %}

{% macro default__get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) -%}
  {%- set conditions = (incremental_predicates or []) | list -%}
  {%- if unique_key is string and unique_key -%}
    {%- do conditions.append(equals('DBT_INTERNAL_SOURCE.' ~ unique_key, 'DBT_INTERNAL_DEST.' ~ unique_key)) -%}
  {%- else -%}
    {%- for key in unique_key or [] -%}
      {%- do conditions.append('DBT_INTERNAL_SOURCE.' ~ key ~ ' = DBT_INTERNAL_DEST.' ~ key) -%}
    {%- else -%}
      {%- do conditions.append('false') -%}
    {%- endfor -%}
  {%- endif -%}
  {%- set columns = get_quoted_csv(dest_columns | map(attribute='name')) -%}
  {{ config.get('sql_header') or '' }}
  merge into {{ target }} as DBT_INTERNAL_DEST
  using {{ source }} as DBT_INTERNAL_SOURCE on ({{ conditions | join(') and (') }})
  {%- if unique_key %}
  when matched then update set
    {%- for name in get_merge_update_columns(config.get('merge_update_columns'), config.get('merge_exclude_columns'), dest_columns) %}
    {{ name }} = DBT_INTERNAL_SOURCE.{{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
  {%- endif %}
  when not matched then insert ({{ columns }}) values ({{ columns }})
{%- endmacro %}

{% macro default__get_incremental_append_sql(arg_dict) %}
  {% do return(get_insert_into_sql(arg_dict.target_relation, arg_dict.temp_relation, arg_dict.dest_columns)) %}
{% endmacro %}

{% macro dbt_gate_keyed_strategy(write_sql, given) %}
  {% do return(write_sql(given.target_relation, given.temp_relation, given.unique_key, given.dest_columns, given.incremental_predicates)) %}
{% endmacro %}

{% macro default__get_incremental_delete_insert_sql(arg_dict) %}
  {% do return(dbt_gate_keyed_strategy(get_delete_insert_merge_sql, arg_dict)) %}
{% endmacro %}

{% macro default__get_incremental_merge_sql(arg_dict) %}
  {% do return(dbt_gate_keyed_strategy(get_merge_sql, arg_dict)) %}
{% endmacro %}

{% macro postgres__get_incremental_default_sql(arg_dict) %}
  {% do return(get_incremental_delete_insert_sql(arg_dict) if arg_dict.unique_key else get_incremental_append_sql(arg_dict)) %}
{% endmacro %}

{% macro postgres__get_incremental_microbatch_sql(arg_dict) %}
  {% do exceptions.raise_compiler_error('On Postgres, `microbatch` needs a `unique_key`. Add one.') if not arg_dict.unique_key %}
  {% do return(get_incremental_merge_sql(arg_dict)) %}
{% endmacro %}

{% macro incremental_validate_on_schema_change(on_schema_change, default='ignore') %}
  {% do return(on_schema_change if on_schema_change in ('sync_all_columns', 'append_new_columns', 'fail', 'ignore') else default) %}
{% endmacro %}

{% macro diff_columns(source_columns, target_columns) %}
  {% do return(source_columns | rejectattr('name', 'in', get_list_of_column_names(target_columns)) | list) %}
{% endmacro %}

{% macro default__diff_column_data_types(source_columns, target_columns) %}
  {% set retyped = [] %}
  {% for new in source_columns %}
    {% for old in target_columns if old.name == new.name and old.data_type != new.data_type and not new.can_expand_to(old) %}
      {% do retyped.append({'column_name': new.name, 'new_type': new.data_type}) %}
    {% endfor %}
  {% endfor %}
  {% do return(retyped) %}
{% endmacro %}

{% macro default__check_for_schema_changes(source_relation, target_relation) %}
  {% set new, old = adapter.get_columns_in_relation(source_relation), adapter.get_columns_in_relation(target_relation) %}
  {% set added, removed, retyped = diff_columns(new, old), diff_columns(old, new), diff_column_data_types(new, old) %}
  {% do return({
    'schema_changed': (added + removed + retyped) | length > 0,
    'source_not_in_target': added,
    'target_not_in_source': removed,
    'new_target_types': retyped,
    'source_columns': new,
    'target_columns': old,
  }) %}
{% endmacro %}

{% macro default__sync_column_schemas(on_schema_change, target_relation, schema_changes_dict) -%}
  {%- set changes, syncs_all = schema_changes_dict, on_schema_change == 'sync_all_columns' -%}
  {%- do alter_relation_add_remove_columns(target_relation, changes.source_not_in_target, changes.target_not_in_source if syncs_all else none) -%}
  {%- for change in changes.new_target_types if syncs_all -%}
    {%- do alter_column_type(target_relation, change.column_name, change.new_type) -%}
  {%- endfor -%}
{%- endmacro %}

{% macro default__process_schema_changes(on_schema_change, source_relation, target_relation) %}
  {% do return({}) if on_schema_change == 'ignore' %}
  {% set changes = check_for_schema_changes(source_relation, target_relation) %}
  {% if changes.schema_changed and on_schema_change == 'fail' %}
    {% set names = get_list_of_column_names(changes.source_not_in_target + changes.target_not_in_source)
      + changes.new_target_types | map(attribute='column_name') | list %}
    {% do exceptions.raise_compiler_error('The model and its existing table differ in `' ~ names | join('`, `')
      ~ '`, and `on_schema_change` is `fail`. Run it with --full-refresh.') %}
  {% endif %}
  {% do sync_column_schemas(on_schema_change, target_relation, changes) if changes.schema_changed %}
  {% do return(changes.source_columns) %}
{% endmacro %}
