{% macro get_snapshot_table_column_names() %}
  {% set names, renamed = {}, config.get('snapshot_meta_column_names') or {} %}
  {% for name in ('dbt_valid_to', 'dbt_valid_from', 'dbt_scd_id', 'dbt_updated_at', 'dbt_is_deleted') %}
    {% do names.update({name: renamed.get(name) or name}) %}
  {% endfor %}
  {% do return(names) %}
{% endmacro %}

{% macro dbt_gate_require_meta_columns(missing) %}
  {% for column in missing if column.name | lower in get_snapshot_table_column_names().values() | map('lower') %}
    {% do exceptions.raise_compiler_error('The existing snapshot has no column `' ~ column.name ~ '`. Add it to the table, or undo the config that asks for it.') %}
  {% endfor %}
{% endmacro %}

{% macro dbt_gate_hard_deletes() %}
  {% if config.get('hard_deletes') not in (none, 'ignore', 'invalidate', 'new_record') %}
    {% do exceptions.raise_compiler_error('`hard_deletes` must be ignore, invalidate or new_record.') %}
  {% elif config.get('hard_deletes') and config.get('invalidate_hard_deletes') is not none %}
    {% do exceptions.raise_compiler_error('A snapshot cannot have both `hard_deletes` and `invalidate_hard_deletes`. Keep `hard_deletes`.') %}
  {% endif %}
  {% do return('invalidate' if config.get('invalidate_hard_deletes') else config.get('hard_deletes') or 'ignore') %}
{% endmacro %}

{% macro strategy_dispatch(name) %}
  {% set parts = name.split('.', 1) %}
  {% set owner = context if parts | length == 1 else context.get(parts[0], {}) %}
  {% set macro_name = 'snapshot_' ~ parts[-1] ~ '_strategy' %}
  {% if macro_name not in owner %}
    {% do exceptions.raise_compiler_error('There is no snapshot strategy `' ~ name ~ '`. Use timestamp or check, or add the macro `' ~ macro_name ~ '`.') %}
  {% endif %}
  {% do return(owner[macro_name]) %}
{% endmacro %}

{% macro default__snapshot_hash_arguments(args) -%}
  md5({% for part in args %}coalesce(cast({{ part }} as varchar), ''){{ " || '|' || " if not loop.last }}{% endfor %})
{%- endmacro %}

{% macro postgres__snapshot_get_time() %}{{ current_timestamp() }}::timestamp without time zone{% endmacro %}

{% macro postgres__snapshot_string_as_time(timestamp) %}'{{ timestamp }}'::timestamp without time zone{% endmacro %}

{% macro default__get_true_sql() %}TRUE{% endmacro %}

{% macro dbt_gate_strategy(updated_at, row_changed) %}
  {% set key, hard_deletes = config.get('unique_key'), dbt_gate_hard_deletes() %}
  {% do return({
    'unique_key': key,
    'updated_at': updated_at,
    'row_changed': '(' ~ row_changed ~ ')',
    'scd_id': snapshot_hash_arguments(api.Relation.scd_args(key, updated_at)),
    'invalidate_hard_deletes': hard_deletes == 'invalidate',
    'hard_deletes': hard_deletes,
  }) %}
{% endmacro %}

{% macro snapshot_timestamp_strategy(node, snapshotted_rel, current_rel, model_config, target_exists) %}
  {% set updated_at, valid_from = config.get('updated_at'), get_snapshot_table_column_names().dbt_valid_from %}
  {% do return(dbt_gate_strategy(updated_at, snapshotted_rel ~ '.' ~ valid_from ~ ' < ' ~ current_rel ~ '.' ~ updated_at)) %}
{% endmacro %}

{# Gives whether a checked column is new, and the checked columns that the table has already. #}
{% macro snapshot_check_all_get_existing_columns(node, target_exists, check_cols_config) %}
  {% do return((false, [])) if not target_exists %}
  {% set wanted = '*' if check_cols_config == 'all' else check_cols_config | join(', ') %}
  {% set checked = get_columns_in_query('select ' ~ wanted ~ ' from (\n' ~ node.compiled_code ~ '\n) checked') %}
  {% set kept = adapter.get_columns_in_relation(this) | selectattr('name', 'in', checked) | map(attribute='quoted') | list %}
  {% do return((kept | length < checked | length, kept)) %}
{% endmacro %}

{% macro snapshot_check_strategy(node, snapshotted_rel, current_rel, model_config, target_exists) %}
  {% set has_new_column, columns = snapshot_check_all_get_existing_columns(node, target_exists, config.get('check_cols')) %}
  {% set differs -%}
    {{ has_new_column }}{% for name in columns %} or {{ snapshotted_rel }}.{{ name }} is distinct from {{ current_rel }}.{{ name }}{% endfor %}
  {%- endset %}
  {% do return(dbt_gate_strategy(config.get('updated_at') or snapshot_get_time(), differs)) %}
{% endmacro %}

{# `nullif` gives a NULL of the right type. #}
{% macro get_dbt_valid_to_current(strategy, columns) -%}
  {%- set moment = strategy.updated_at -%}
  coalesce(nullif({{ moment }}, {{ moment }}), {{ config.get('dbt_valid_to_current') or 'null' }}) as {{ columns.dbt_valid_to }}
{%- endmacro %}

{# For a project's own snapshot materialization. In dbt this only warns. #}
{% macro check_time_data_types(sql) %}{% endmacro %}

{# The query's rows as current versions. #}
{% macro default__build_snapshot_table(strategy, sql) -%}
  {%- set names, moment = get_snapshot_table_column_names(), strategy.updated_at -%}
  select *,
    {{ strategy.scd_id }} as {{ names.dbt_scd_id }},
    {{ moment }} as {{ names.dbt_updated_at }},
    {{ moment }} as {{ names.dbt_valid_from }},
    {{ get_dbt_valid_to_current(strategy, names) }}
    {{ ", 'False' as " ~ names.dbt_is_deleted if strategy.hard_deletes == 'new_record' }}
  from (
{{ sql }}
  ) sbq
{%- endmacro %}

{# Closes the versions that `fresh` replaces or lacks, and opens the new ones. All parts see the table as it was. #}
{% macro dbt_gate_snapshot_update(strategy, table, fresh) -%}
  {%- set names, now = get_snapshot_table_column_names(), snapshot_get_time() -%}
  {%- set keys = strategy.unique_key if strategy.unique_key | is_list else [strategy.unique_key] -%}
  {%- set records_deletes = strategy.hard_deletes == 'new_record' -%}
  {%- set key_columns %}{% for key in keys %}, {{ key }} as dbt_unique_key_{{ loop.index }}{% endfor %}{% endset -%}
  {%- set same_key -%}
    {% for key in keys %}{{ equals('snapshotted_data.dbt_unique_key_' ~ loop.index, 'source_data.dbt_unique_key_' ~ loop.index) }}{{ ' and ' if not loop.last }}{% endfor %}
  {%- endset -%}
  {%- set was_deleted = 'snapshotted_data.' ~ names.dbt_is_deleted ~ " = 'True'" if records_deletes else 'false' -%}
  {%- set columns = adapter.get_columns_in_relation(fresh) -%}
  {%- set on_deletion = {
    names.dbt_scd_id | lower: snapshot_hash_arguments([names.dbt_scd_id, now]),
    names.dbt_updated_at | lower: now,
    names.dbt_valid_from | lower: now,
    names.dbt_is_deleted | lower: "'True'",
  } -%}
  {%- set column_list = columns | map(attribute='quoted') | join(', ') -%}
  with snapshotted_data as (
    select *, ctid as dbt_row{{ key_columns }} from {{ table }}
    where {{ names.dbt_valid_to }} is null or {{ names.dbt_valid_to }} = {{ config.get('dbt_valid_to_current') or 'null' }}
  ), source_data as (
    select *{{ key_columns }} from {{ fresh }}
  ), arrived as (
    select source_data.*, snapshotted_data.dbt_row from source_data left join snapshotted_data on {{ same_key }}
    where snapshotted_data.dbt_row is null or {{ strategy.row_changed }} or {{ was_deleted }}
  ), gone as (
    select * from snapshotted_data
    where {{ strategy.hard_deletes in ('invalidate', 'new_record') or strategy.invalidate_hard_deletes is true }}
      and not ({{ was_deleted }}) and not exists (select from source_data where {{ same_key }})
  ), replaced as (
    update {{ table }} kept set {{ names.dbt_valid_to }} = arrived.{{ names.dbt_valid_from }} from arrived where kept.ctid = arrived.dbt_row
  ), closed as (
    update {{ table }} kept set {{ names.dbt_valid_to }} = {{ now }} from gone where kept.ctid = gone.dbt_row
  )
  {%- if records_deletes %}, marked as (
    insert into {{ table }} ({{ column_list }})
    select {% for column in columns %}{{ on_deletion.get(column.name, column.quoted) }}{{ ', ' if not loop.last }}{% endfor %} from gone
  )
  {%- endif %}
  insert into {{ table }} ({{ column_list }}) select {{ column_list }} from arrived
{%- endmacro %}
