{% macro snowflake__current_timestamp() %}convert_timezone('UTC', current_timestamp()){% endmacro %}
{% macro snowflake__bool_or(expression) %}boolor_agg({{ expression }}){% endmacro %}
{% macro snowflake__array_construct(inputs=[], data_type=none) %}array_construct({{ inputs | join(', ') }}){% endmacro %}
{% macro snowflake__escape_single_quotes(expression) %}{{ dbt_gate_backslash_quotes(expression) }}{% endmacro %}

{% macro snowflake__cast(field, type) %} {{ 'to_%s(%s)' % (type | lower, field) if type | lower in ('geography', 'geometry') else 'cast(%s as %s)' % (field, type) }} {% endmacro %}

{# `try_cast` takes only text. #}
{% macro snowflake__safe_cast(field, type) %}
  {% if type | lower in ('geography', 'geometry') %}try_to_{{ type | lower }}({{ field }})
  {%- elif type | lower == 'variant' %}cast({{ field }} as {{ type }})
  {%- else %}try_cast({{ dbt.string_literal(field) if field is number else field }} as {{ type }})
  {%- endif %}
{% endmacro %}

{% macro snowflake__get_incremental_default_sql(arg_dict) %}{% do return(get_incremental_merge_sql(arg_dict)) %}{% endmacro %}

{% macro snowflake__get_incremental_insert_overwrite_sql(arg_dict) -%}
  {%- set columns = config.get('overwrite_columns') or [] -%}
  delete from {{ arg_dict.target_relation }};
  insert into {{ arg_dict.target_relation }} {{ '(' ~ columns | join(', ') ~ ')' if columns }}
  select {{ columns | join(', ') or '*' }} from {{ arg_dict.temp_relation }}
{%- endmacro %}

{% macro snowflake__get_incremental_microbatch_sql(arg_dict) -%}
  {{ dbt_gate_replace_rows(arg_dict, dbt_gate_list(arg_dict.incremental_predicates) + dbt_gate_in_batch(), 'DBT_INTERNAL_TARGET') }}
{%- endmacro %}

{% macro snowflake_dml_explicit_transaction(dml) %}{{ dml }}{% endmacro %}

{# A query tag only labels the session. #}
{% macro get_current_query_tag() %}{% do return('') %}{% endmacro %}
{% macro snowflake__set_query_tag() %}{% do return(none) %}{% endmacro %}
{% macro snowflake__unset_query_tag(original_query_tag) %}{% endmacro %}

{% macro dbt_snowflake_validate_get_incremental_strategy(config) %}{% do return(config.get('incremental_strategy') or 'merge') %}{% endmacro %}
{% macro dbt_snowflake_get_tmp_relation_type(strategy, unique_key, language) %}{% do return('table') %}{% endmacro %}
