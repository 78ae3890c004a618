{% macro spark__concat(fields) %}concat({{ fields | join(', ') }}){% endmacro %}
{% macro spark__any_value(expression) %}first({{ expression }}){% endmacro %}
{% macro spark__escape_single_quotes(expression) %}{{ dbt_gate_backslash_quotes(expression) }}{% endmacro %}
{% macro spark__date(year, month, day) %}cast('{{ modules.datetime.date(year, month, day) }}' as date){% endmacro %}
{% macro spark__array_construct(inputs=[], data_type=none) %}array({{ inputs | join(', ') }}){% endmacro %}
{% macro spark__array_concat(array_1, array_2) %}concat({{ array_1 }}, {{ array_2 }}){% endmacro %}
{% macro spark__array_append(array, new_element) %}{{ array_concat(array, array_construct([new_element])) }}{% endmacro %}

{# dbt drops the order here. #}
{% macro spark__listagg(measure, delimiter_text="','", order_by_clause=none, limit_num=none) -%}
  {%- set items = 'collect_list(' ~ measure ~ ')' -%}
  array_join({{ 'slice(%s, 1, %s)' % (items, limit_num) if limit_num else items }}, {{ delimiter_text }})
{%- endmacro %}

{# `split` takes a pattern, so dbt escapes the start of the delimiter. #}
{% macro databricks__split_part(string_text, delimiter_text, part_number) -%}
  {%- set plain = delimiter_text | trim -%}
  {%- set pattern = plain if plain[1:2] == '_' or plain[1:2].isalnum() else "concat('\\\\', " ~ plain ~ ')' -%}
  get(split({{ string_text }}, {{ pattern }}), {{ dbt_gate_part_number(string_text, delimiter_text, part_number or 1) }} - 1)
{%- endmacro %}

{% macro spark__assert_not_null(function, arg) %}{{ function }}({{ arg }}){% endmacro %}

{% macro databricks__dateadd(datepart, interval, from_date_or_timestamp) %}timestampadd({{ datepart }}, {{ interval }}, {{ from_date_or_timestamp }}){% endmacro %}

{% macro databricks__datediff(first_date, second_date, datepart) -%}
  timestampdiff({{ datepart }}, {{ date_trunc(datepart, first_date) }}, {{ date_trunc(datepart, second_date) }})
{%- endmacro %}

{% macro databricks__get_incremental_default_sql(arg_dict) %}{% do return(get_incremental_merge_sql(arg_dict)) %}{% endmacro %}

{# Unlike other adapters, this one takes two NULLs for the same key. #}
{% macro dbt_gate_same_values(columns, new, old) %}
  {% set conditions = [] %}
  {% for column in columns %}
    {% set name = adapter.quote(column | trim('`')) %}
    {% do conditions.append('%s.%s is not distinct from %s.%s' % (new, name, old, name)) %}
  {% endfor %}
  {% do return(conditions) %}
{% endmacro %}

{% macro databricks__get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) -%}
  {%- set new, old = config.get('source_alias') or 'DBT_INTERNAL_SOURCE', config.get('target_alias') or 'DBT_INTERNAL_DEST' -%}
  {%- set conditions = dbt_gate_list(incremental_predicates) + (dbt_gate_same_values(dbt_gate_list(unique_key), new, old) or ['false']) -%}
  {%- set matched = config.get('skip_matched_step') | lower != 'true' and (config.get('matched_condition') or 'true') -%}
  {%- set not_matched = config.get('skip_not_matched_step') | lower != 'true' and (config.get('not_matched_condition') or 'true') -%}
  merge into {{ target }} as {{ old }} using {{ source }} as {{ new }} on ({{ conditions | join(') and (') }})
  {{ dbt_gate_merge_steps(new, dest_columns, matched, not_matched) }}
  {%- if config.get('not_matched_by_source_action') %}
  when not matched by source and ({{ config.get('not_matched_by_source_condition') or 'true' }})
  then {{ config.get('not_matched_by_source_action') }}
  {%- endif %}
{%- endmacro %}

{% macro dbt_gate_replace_on(given, columns) -%}
  {%- set same = dbt_gate_same_values(columns, 'DBT_INTERNAL_SOURCE', 'DBT_INTERNAL_DEST') | join(' and ') -%}
  {{ dbt_gate_replace_rows(given, ['exists (select 1 from %s as DBT_INTERNAL_SOURCE where %s)' % (given.temp_relation, same)] if same else []) }}
{%- endmacro %}

{# A table with no partitions is replaced whole. #}
{% macro databricks__get_incremental_insert_overwrite_sql(arg_dict) -%}
  {{ dbt_gate_replace_on(arg_dict, dbt_gate_list(config.get('partition_by')) + dbt_gate_list(config.get('liquid_clustered_by'))) }}
{%- endmacro %}

{# Here the predicates choose among the new rows. #}
{% macro databricks__get_incremental_delete_insert_sql(arg_dict) -%}
  {%- set predicates = dbt_gate_list(arg_dict.incremental_predicates) or ['true'] -%}
  {%- set chosen = '(select * from %s where %s)' % (arg_dict.temp_relation, predicates | join(' and ')) -%}
  {{ dbt_gate_replace_on(dict(arg_dict, temp_relation=chosen), dbt_gate_list(config.require('unique_key'))) }}
{%- endmacro %}

{% macro databricks__get_incremental_replace_where_sql(arg_dict) -%}
  {{ dbt_gate_replace_rows(arg_dict, dbt_gate_list(arg_dict.incremental_predicates) or ['false']) }}
{%- endmacro %}

{% macro databricks__optimize(relation) %}{% endmacro %}

{# Clauses of `create table` that only describe storage. #}
{% macro file_format_clause(relation=none) %}{% endmacro %}
{% macro location_clause(relation=none) %}{% endmacro %}
{% macro options_clause(relation=none) %}{% endmacro %}
{% macro comment_clause(relation=none) %}{% endmacro %}
{% macro tblproperties_clause(tblproperties=none) %}{% endmacro %}
{% macro liquid_clustered_cols(label=none, required=false) %}{% endmacro %}
{% macro partition_cols(label, required=false) %}{% endmacro %}
{% macro clustered_cols(label, required=false) %}{% endmacro %}
