{% macro bigquery__hash(field) %}to_hex({{ dbt.default__hash(field) }}){% endmacro %}
{% macro bigquery__bool_or(expression) %}logical_or({{ expression }}){% endmacro %}
{% macro bigquery__except() %} except distinct {% endmacro %}
{% macro bigquery__intersect() %} intersect distinct {% endmacro %}
{% macro bigquery__safe_cast(field, type) %} safe_cast({{ field }} as {{ type }}) {% endmacro %}
{% macro bigquery__string_literal(value) %}'''{{ value }}'''{% endmacro %}
{% macro bigquery__escape_single_quotes(expression) %}{{ dbt_gate_backslash_quotes(expression) }}{% endmacro %}
{% macro bigquery__position(substring_text, string_text) %} strpos({{ string_text }}, {{ substring_text }}){% endmacro %}

{% macro bigquery__split_part(string_text, delimiter_text, part_number) %}
  split({{ string_text }}, {{ delimiter_text }})[safe_offset({{ dbt_gate_part_number(string_text, delimiter_text, part_number) }} - 1)]
{% endmacro %}

{% macro bigquery__listagg(measure, delimiter_text="','", order_by_clause=none, limit_num=none) -%}
  string_agg({{ measure }}, {{ delimiter_text }} {{ order_by_clause or '' }} {{ 'limit ' ~ limit_num if limit_num }})
{%- endmacro %}

{% macro bigquery__array_construct(inputs=[], data_type='int64') %} {{ '' if inputs else 'array<' ~ data_type ~ '>' }}[{{ inputs | join(', ') }}]{% endmacro %}
{% macro bigquery__array_concat(array_1, array_2) %}array_concat({{ array_1 }}, {{ array_2 }}){% endmacro %}
{% macro bigquery__array_append(array, new_element) %}{{ array_concat(array, array_construct([new_element])) }}{% endmacro %}

{% macro bigquery__date(year, month, day) %}date({{ year }}, {{ month }}, {{ day }}){% endmacro %}
{% macro bigquery__date_trunc(datepart, date) %}timestamp_trunc(cast({{ date }} as timestamp), {{ datepart }}){% endmacro %}

{% macro bigquery__dateadd(datepart, interval, from_date_or_timestamp) %}
  datetime_add(cast({{ from_date_or_timestamp }} as datetime), interval {{ interval }} {{ datepart }})
{% endmacro %}

{% macro bigquery__datediff(first_date, second_date, datepart) -%}
  datetime_diff(cast({{ second_date }} as datetime), cast({{ first_date }} as datetime), {{ datepart }})
{%- endmacro %}

{% macro bigquery__get_incremental_default_sql(arg_dict) %}{% do return(get_incremental_merge_sql(arg_dict)) %}{% endmacro %}

{# Without a list of `partitions`, those of the new rows are replaced. The NULL partition never is. #}
{% macro bigquery__get_incremental_insert_overwrite_sql(arg_dict) -%}
  {%- set partition = adapter.parse_partition_by(config.get('partition_by')) -%}
  {%- do exceptions.raise_compiler_error('On BigQuery, `' ~ config.get('incremental_strategy') ~ '` needs `partition_by`. Add it.') if not partition -%}
  {%- set replaced = dbt_gate_list(config.get('partitions')) | join(', ') or 'select ' ~ partition.render_wrapped() ~ ' from ' ~ arg_dict.temp_relation -%}
  {{ dbt_gate_replace_rows(arg_dict, [partition.render_wrapped('DBT_INTERNAL_DEST') ~ ' in (' ~ replaced ~ ')']) }}
{%- endmacro %}

{% macro bigquery__get_incremental_microbatch_sql(arg_dict) %}{% do return(bigquery__get_incremental_insert_overwrite_sql(arg_dict)) %}{% endmacro %}

{% macro get_partitions_metadata(table) %}{% do return(adapter.get_partitions_metadata(table) if execute else none) %}{% endmacro %}
{% macro bigquery_table_options(config, node, temporary=false) %}{% endmacro %}
{% macro bigquery_view_options(config, node) %}{% endmacro %}
{% macro bigquery_options(opts) %}{% endmacro %}
{% macro partition_by(partition_config) %}{% endmacro %}
{% macro cluster_by(raw_cluster_by) %}{% endmacro %}
{% macro bq_create_table_as(partition_by, temporary, relation, compiled_code, language='sql') %}{{ create_table_as(temporary, relation, compiled_code) }}{% endmacro %}
{% macro dbt_bigquery_validate_get_incremental_strategy(config) %}{% do return(config.get('incremental_strategy') or 'merge') %}{% endmacro %}
