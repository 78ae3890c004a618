"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  WAREHOUSE_MACROS: () => WAREHOUSE_MACROS,
  answering: () => answering,
  unsupported: () => unsupported
});
module.exports = stdin_exports;
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var cross_database_default = `{% macro default__type_string() %}{{ api.Column.translate_type('string') }}{% endmacro %}
{% macro default__type_float() %}{{ api.Column.translate_type('float') }}{% endmacro %}
{% macro default__type_int() %}{{ api.Column.translate_type('integer') }}{% endmacro %}
{% macro default__type_numeric() %}{{ api.Column.numeric_type('numeric', 28, 6) }}{% endmacro %}

{% macro default__cast_bool_to_text(field) %} cast({{ field }} as {{ api.Column.translate_type('string') }}) {% endmacro %}
{% macro default__hash(field) %}md5(cast({{ field }} as {{ api.Column.translate_type('string') }})){% endmacro %}
{% macro default__any_value(expression) %}any_value({{ expression }}){% endmacro %}

{% macro dbt_gate_backslash_quotes(expression) %}{{ expression | replace("'", "\\\\'") }}{% endmacro %}

{# A negative part counts from the end, by the characters that the delimiters take. #}
{% macro dbt_gate_part_number(string_text, delimiter_text, part_number) -%}
  {%- if part_number >= 0 %}{{ part_number }}
  {%- else %}length({{ string_text }}) - length(replace({{ string_text }}, {{ delimiter_text }}, '')) + 2 + {{ part_number }}
  {%- endif %}
{%- endmacro %}

{% macro default__split_part(string_text, delimiter_text, part_number) %} split_part({{ string_text }}, {{ delimiter_text }}, {{ part_number }}) {% endmacro %}

{% macro default__listagg(measure, delimiter_text="','", order_by_clause=none, limit_num=none) -%}
  {%- set order = ' within group (' ~ order_by_clause ~ ')' if order_by_clause else '' -%}
  {%- if limit_num -%}
    array_to_string(array_slice(array_agg({{ measure }}){{ order }}, 0, {{ limit_num }}), {{ delimiter_text }})
  {%- else -%}
    listagg({{ measure }}, {{ delimiter_text }}){{ order }}
  {%- endif -%}
{%- endmacro %}

{% macro default__current_timestamp() %}current_timestamp(){% endmacro %}
{% macro default__current_timestamp_backcompat() %} cast(current_timestamp as timestamp) {% endmacro %}
{% macro default__current_timestamp_in_utc_backcompat() %}{{ dbt.current_timestamp_backcompat() }}{% endmacro %}

{% macro default__dateadd(datepart, interval, from_date_or_timestamp) %} dateadd({{ datepart }}, {{ interval }}, {{ from_date_or_timestamp }}) {% endmacro %}
{% macro default__datediff(first_date, second_date, datepart) %}datediff({{ datepart }}, {{ first_date }}, {{ second_date }}){% endmacro %}

{# Each \`bit\` adds a binary digit. \`power\` gives the numbers the type that they have in dbt. #}
{% macro default__generate_series(upper_bound) %}
  {%- set places = range(dbt.get_powers_of_two(upper_bound)) %}
  with bits as (select 0 as digit union all select 1)
  select generated_number from (
    select 1{% for place in places %} + bit_{{ place }}.digit * power(2, {{ place }}){% endfor %} as generated_number
    from {% for place in places %}{{ ' cross join ' if not loop.first }}bits as bit_{{ place }}{% endfor %}
  ) numbers
  where generated_number <= {{ upper_bound }}
  order by generated_number
{% endmacro %}

{% macro default__date_spine(datepart, start_date, end_date) %}
  select * from (
    select ({{ dbt.dateadd(datepart, 'row_number() over (order by generated_number) - 1', start_date) }}) as date_{{ datepart }}
    from ({{ dbt.generate_series(dbt.get_intervals_between(start_date, end_date, datepart)) }}) steps
  ) periods
  where date_{{ datepart }} <= {{ end_date }}
{% endmacro %}
`;
var incremental_default = `{% macro dbt_gate_list(value) %}{% do return([value] if value is string and value else (value or []) | list) %}{% endmacro %}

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
`;
var relations_default = "{% macro default__get_columns_in_relation(relation) %}{% do return(adapter.dbt_gate_columns(relation)) %}{% endmacro %}\n\n{% macro default__list_relations_without_caching(schema_relation) %}\n  {% set found = [] %}\n  {% for relation in adapter.list_relations_without_caching(schema_relation) %}\n    {% do found.append([relation.database, relation.name, relation.schema, relation.type]) %}\n  {% endfor %}\n  {% do return(found) %}\n{% endmacro %}\n\n{% macro default__list_schemas(database) %}{% do return(adapter.list_schemas(database) | batch(1) | list) %}{% endmacro %}\n\n{% macro default__check_schema_exists(information_schema, schema) %}\n  {% do return([[adapter.check_schema_exists(information_schema.database, schema) | int]]) %}\n{% endmacro %}\n\n{% macro default__information_schema_name(database) %}{{ database ~ '.' if database }}INFORMATION_SCHEMA{% endmacro %}\n\n{% macro default__create_schema(relation) -%}\n  {% call statement('create_schema') %}create schema if not exists {{ relation.without_identifier() }}{% endcall %}\n{%- endmacro %}\n\n{% macro default__drop_schema(relation) -%}\n  {% call statement('drop_schema') %}drop schema if exists {{ relation.without_identifier() }} cascade{% endcall %}\n{%- endmacro %}\n\n{# A project's own materialization counts on `or replace`. Postgres keeps temporary tables in no schema. #}\n{% macro default__create_table_as(temporary, relation, sql, language='sql') -%}\n{%- set enforced = config.get('contract', {}).enforced and not temporary %}\n{%- do get_assert_columns_equivalent(sql) if config.get('contract', {}).enforced -%}\n{{ config.get('sql_header') or '' }}\ncreate {{ 'or replace' if relation.schema else 'temporary' if temporary }} table {{ relation }}\n{%- if enforced %} {{ get_table_columns_and_constraints() }};\ninsert into {{ relation }} ({{ get_column_names() }})\n{{ get_select_subquery(sql) }};\n{%- else %} as (\n{{ sql }}\n);\n{%- endif %}\n{%- endmacro %}\n\n{% macro default__create_view_as(relation, sql) -%}\n{{ config.get('sql_header') or '' }}\n{%- do get_assert_columns_equivalent(sql) if config.get('contract', {}).enforced %}\ncreate or replace view {{ relation.render() }} as (\n{{ sql }}\n);\n{%- endmacro %}\n\n{% macro default__get_replace_sql(existing_relation, target_relation, sql) -%}\n  {{ get_drop_sql(existing_relation) ~ ';' if existing_relation.type != target_relation.type }}\n  {{ get_create_sql(target_relation, sql) }}\n{%- endmacro %}\n\n{% macro dbt_gate_table_columns(columns) %}\n  {% set aliased, top = {}, adapter.nest_column_data_types(columns) if adapter.nest_column_data_types else columns %}\n  {% for name, column in top.items() %}\n    {% set is_aliased = column.data_type and config.get('contract', {}).get('alias_types', true) %}\n    {% do aliased.update({name: dict(column, data_type=api.Column.translate_type(column.data_type)) if is_aliased else column}) %}\n  {% endfor %}\n  {% do return(aliased) %}\n{% endmacro %}\n\n{# Stored columns have lost their widths and lengths, so a contract goes by the family of a type. #}\n{% macro default__format_column(column) %}\n  {% do return({'name': column.name, 'data_type': column.dbt_gate_family, 'formatted': column.name | lower ~ ' ' ~ column.dbt_gate_family}) %}\n{% endmacro %}\n\n{% macro get_seed_column_quoted_csv(model, column_names) -%}\n  {% for name in column_names %}{{ adapter.quote_seed_column(name, model.config.get('quote_columns')) }}{{ ', ' if not loop.last }}{% endfor %}\n{%- endmacro %}\n\n{# These only tune or guard storage. #}\n{% macro default__apply_grants(relation, grant_config, should_revoke=true) %}{% endmacro %}\n{% macro default__persist_docs(relation, model, for_relation=true, for_columns=true) %}{% endmacro %}\n{% macro default__create_indexes(relation) %}{% endmacro %}\n";
var snapshots_default = `{% macro default__snapshot_hash_arguments(args) -%}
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
`;
var WAREHOUSE_MACROS = [cross_database_default, incremental_default, relations_default, snapshots_default].join("\n");
function answering(answers) {
  return Object.fromEntries(Object.entries(answers).map(([name, answer]) => [name, (0, import_jinja_access_shared.variadic)(name, () => answer)]));
}
function unsupported(names) {
  const method = (name) => (0, import_jinja_access_shared.variadic)(name, () => {
    throw new import_sql_errors_shared.UnsupportedSql(`\`adapter.${name}\` needs the warehouse itself, so it is not supported.`);
  });
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, method(name)]));
}
