{% macro default__snapshot_hash_arguments(args) -%}
  {%- set text -%}
    {% for part in args %}coalesce(cast({{ part }} as {{ dbt.type_string() }}), ''){{ " || '|' || " if not loop.last }}{% endfor %}
  {%- endset -%}
  {{ dbt.hash(text) }}
{%- endmacro %}

{% macro default__snapshot_get_time() %}cast({{ current_timestamp() }} as timestamp){% endmacro %}
{% macro default__snapshot_string_as_time(timestamp) %}cast('{{ timestamp }}' as timestamp){% endmacro %}

{# Finds the versions that arrive and those that go before it changes the table. Gives the statement that adds the new ones. #}
{% macro dbt_gate_snapshot_update(strategy, table, fresh) -%}
  {%- set names, now = get_snapshot_table_column_names(), snapshot_get_time() -%}
  {%- set keys = dbt_gate_list(strategy.unique_key) -%}
  {%- set records_deletes = strategy.hard_deletes == 'new_record' -%}
  {%- set arrived, gone = make_temp_relation(table, '__dbt_arrived'), make_temp_relation(table, '__dbt_gone') -%}
  {%- set key_columns %}{% for key in keys %}, {{ key }} as dbt_unique_key_{{ loop.index }}{% endfor %}{% endset -%}
  {%- set same_key -%}
    {% for key in keys %}{{ equals('snapshotted_data.dbt_unique_key_' ~ loop.index, 'source_data.dbt_unique_key_' ~ loop.index) }}{{ ' and ' if not loop.last }}{% endfor %}
  {%- endset -%}
  {%- set was_deleted = 'snapshotted_data.' ~ names.dbt_is_deleted ~ " = 'True'" if records_deletes else 'false' -%}
  {%- set is_current -%}
    ({{ names.dbt_valid_to }} is null{{ ' or ' ~ names.dbt_valid_to ~ ' = ' ~ config.get('dbt_valid_to_current') if config.get('dbt_valid_to_current') }})
  {%- endset -%}
  {%- set sides -%}
    with snapshotted_data as (select *{{ key_columns }} from {{ table }} where {{ is_current }}),
    source_data as (select *{{ key_columns }} from {{ fresh }})
  {%- endset -%}
  {%- set columns = adapter.get_columns_in_relation(fresh) -%}
  {%- set column_list = columns | map(attribute='quoted') | join(', ') -%}
  {%- set on_deletion = {
    names.dbt_scd_id | lower: snapshot_hash_arguments([names.dbt_scd_id, now]),
    names.dbt_updated_at | lower: now,
    names.dbt_valid_from | lower: now,
    names.dbt_is_deleted | lower: "'True'",
  } -%}
  {%- call statement() -%}
    create temporary table {{ arrived }} as {{ sides }}
    select source_data.*, snapshotted_data.{{ names.dbt_scd_id }} as dbt_replaced_id
    from source_data left join snapshotted_data on {{ same_key }}
    where snapshotted_data.{{ names.dbt_scd_id }} is null or {{ strategy.row_changed }} or {{ was_deleted }};
    {%- if strategy.hard_deletes in ('invalidate', 'new_record') or strategy.invalidate_hard_deletes is true %}
    create temporary table {{ gone }} as {{ sides }}
    select * from snapshotted_data where not ({{ was_deleted }}) and not exists (select 1 from source_data where {{ same_key }});
    update {{ table }} set {{ names.dbt_valid_to }} = {{ now }}
    where {{ is_current }} and {{ names.dbt_scd_id }} in (select {{ names.dbt_scd_id }} from {{ gone }});
    {%- endif %}
    merge into {{ table }} as kept using (
      select dbt_replaced_id, min({{ names.dbt_valid_from }}) as dbt_replaced_at from {{ arrived }} group by dbt_replaced_id
    ) as replaced on kept.{{ names.dbt_scd_id }} = replaced.dbt_replaced_id and {{ is_current }}
    when matched then update set {{ names.dbt_valid_to }} = replaced.dbt_replaced_at;
    {%- if records_deletes %}
    insert into {{ table }} ({{ column_list }})
    select {% for column in columns %}{{ on_deletion.get(column.name | lower, column.quoted) }}{{ ', ' if not loop.last }}{% endfor %} from {{ gone }};
    {%- endif %}
  {%- endcall -%}
  insert into {{ table }} ({{ column_list }}) select {{ column_list }} from {{ arrived }}
{%- endmacro %}
