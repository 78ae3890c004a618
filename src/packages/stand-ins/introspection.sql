{# Macros that ask the database. #}

{% macro _is_relation(obj, macro) %}
  {%- if obj is string or obj.identifier is not defined %}
    {%- do exceptions.raise_compiler_error('`' ~ macro ~ '` needs a ref() or source(), not ' ~ obj ~ '.') %}
  {%- endif %}
{% endmacro %}

{% macro _is_ephemeral(obj, macro) %}
  {%- if obj.is_cte %}
    {%- do exceptions.raise_compiler_error('`' ~ macro ~ '` cannot look into the ephemeral model ' ~ obj ~ '. Make it a view or a table.') %}
  {%- endif %}
{% endmacro %}

{# The columns of a relation, narrowed by names in any case. #}
{% macro _columns(relation, asker, only, without) %}
  {%- do dbt_utils._is_relation(relation, asker) %}
  {%- do dbt_utils._is_ephemeral(relation, asker) %}
  {%- set wanted, unwanted = (only or []) | map('lower') | list, (without or []) | map('lower') | list %}
  {%- set kept = [] %}
  {%- for column in (adapter.get_columns_in_relation(relation) if execute else []) %}
    {%- if column.name | lower not in unwanted and (not wanted or column.name | lower in wanted) %}{% do kept.append(column) %}{% endif %}
  {%- endfor %}
  {{- return(kept) }}
{% endmacro %}

{% macro default__get_filtered_columns_in_relation(from, except=[]) %}
  {{- return(dbt_utils._columns(from, 'get_filtered_columns_in_relation', none, except) | map(attribute='name') | list) }}
{% endmacro %}

{% macro default__star(from, relation_alias=false, except=[], prefix='', suffix='', quote_identifiers=true, unquote_aliases=false, rename={}) %}
  {%- set new_names = dict(zip(rename.keys() | map('lower'), rename.values())) %}
  {%- for name in dbt_utils.get_filtered_columns_in_relation(from, except) %}
    {%- set title = prefix ~ name ~ suffix %}
    {{- relation_alias ~ '.' if relation_alias }}{{ adapter.quote(name) if quote_identifiers else name }}
    {%- if name | lower in new_names %} as {{ new_names[name | lower] }}
    {%- elif quote_identifiers and unquote_aliases %} as {{ title }}
    {%- elif title != name %} as {{ adapter.quote(title) if quote_identifiers else title }}
    {%- endif %}
    {{- ',\n  ' if not loop.last }}
  {%- else %}
    {{- '*' if not execute or flags.WHICH == 'compile' }}
  {%- endfor %}
{%- endmacro %}

{% macro default__get_column_values(table, column, order_by='count(*) desc', max_records=none, default=none, where=none) %}
  {%- if not execute %}{{ return(default or []) }}{% endif %}
  {%- do dbt_utils._is_ephemeral(table, 'get_column_values') %}
  {%- if load_relation(table) is none %}
    {%- if default is not none %}{{ return(default) }}{% endif %}
    {%- do exceptions.raise_compiler_error('get_column_values() needs a `default`, as ' ~ table ~ ' does not exist.') %}
  {%- endif %}
  {%- set query %}
select {{ column }} as value
from {{ table }}
where {{ 'true' if where is none else where }}
group by {{ column }}
order by {{ order_by }}
limit {{ 'all' if max_records is none else max_records }}
  {%- endset %}
  {{- return(run_query(query).columns[0].values() | list or default) }}
{% endmacro %}

{% macro default__get_single_value(query, default=none) %}
  {%- set rows = run_query(query).rows if execute else [] %}
  {{- return(rows[0][0] if rows | length > 0 else default) }}
{% endmacro %}

{% macro default__get_query_results_as_dict(query) %}
  {%- set table = run_query(query) if execute else none %}
  {%- set result = {} %}
  {%- for name in (table.column_names if execute else []) %}{% do result.update({name: table.columns[name].values()}) %}{% endfor %}
  {{- return(result) }}
{% endmacro %}

{% macro default__get_intervals_between(start_date, end_date, datepart) %}
  {{- return(dbt_utils.get_single_value('select ' ~ dbt.datediff(start_date, end_date, datepart), 1) | int) }}
{% endmacro %}

{% macro default__date_spine(datepart, start_date, end_date) %}
select *
from (
  select ({{ dbt.dateadd(datepart, 'generated_number - 1', start_date) }}) as date_{{ datepart }}
  from ({{ dbt_utils.generate_series(dbt_utils.get_intervals_between(start_date, end_date, datepart)) }}) as numbers
) as spine
where date_{{ datepart }} <= {{ end_date }}
{% endmacro %}

{% macro default__union_relations(relations, column_override=none, include=[], exclude=[], source_column_name='_dbt_source_relation', where=none) %}
  {%- if include and exclude %}
    {%- do exceptions.raise_compiler_error('Give union_relations() either `include` or `exclude`, not both.') %}
  {%- endif %}
  {%- if not execute %}{{ return('') }}{% endif %}
  {#- A column has the type that it has where it first appears, or for text the longest one. #}
  {%- set widest, branches = {}, [] %}
  {%- for relation in relations %}
    {%- set columns = dbt_utils._columns(relation, 'union_relations', include, exclude) %}
    {%- do branches.append((relation, columns | map(attribute='name') | list)) %}
    {%- for column in columns %}
      {%- set first = widest.setdefault(column.name, column) %}
      {%- if column.is_string() and first.is_string() and column.string_size() > first.string_size() %}
        {%- do widest.update({column.name: column}) %}
      {%- endif %}
    {%- endfor %}
  {%- endfor %}
  {%- if (include or exclude) and not widest and flags.WHICH != 'compile' %}
    {%- do exceptions.raise_compiler_error('union_relations() is left with no columns. Check `include` and `exclude`.') %}
  {%- endif %}
  {%- for relation, names in branches %}
    {%- set comma = joiner(',') %}
(
  select
    {%- if source_column_name is not none %}{{ comma() }} {{ dbt.string_literal(relation.render()) }}::text as {{ source_column_name }}{% endif %}
    {%- for name, column in widest.items() %}{{ comma() }}
    cast({{ column.quoted if name in names else 'null' }} as {{ (column_override or {}).get(name, column.data_type) }}) as {{ column.quoted }}
    {%- endfor %}
  from {{ relation }}
  {{ 'where ' ~ where if where }}
)
{{ 'union all' if not loop.last }}
  {%- endfor %}
{% endmacro %}

{% macro default__nullcheck_table(relation) %}
select {{ dbt_utils.nullcheck(dbt_utils._columns(relation, 'nullcheck_table', none, none)) }} from {{ relation }}
{% endmacro %}

{% macro default__unpivot(relation=none, cast_to='varchar', exclude=none, remove=none, field_name='field_name', value_name='value', quote_identifiers=false) %}
  {%- set spell = ('"{}"' if quote_identifiers else '{}').format %}
  {%- set kept = (exclude or []) | list %}
  {%- for column in dbt_utils._columns(relation, 'unpivot', none, kept + (remove or []) | list) %}
select
  {% for name in kept %}{{ spell(name) }}, {% endfor %}'{{ column.name }}'::text as {{ spell(field_name) }},
  cast({{ spell(column.name) }}{{ '::text' if column.data_type == 'boolean' }} as {{ cast_to }}) as {{ spell(value_name) }}
from {{ relation }}
{{ 'union all' if not loop.last }}
  {%- endfor %}
{% endmacro %}

{% macro default__get_relations_by_pattern(schema_pattern, table_pattern, exclude='', database=target.database) %}
  {%- set query %}
select table_schema::text, table_name::text, table_type::text
from information_schema.tables
where table_schema ilike '{{ schema_pattern }}' and table_name ilike '{{ table_pattern }}' and table_name not ilike '{{ exclude }}'
order by 1, 2
  {%- endset %}
  {%- set types, relations = {'VIEW': 'view', 'FOREIGN': 'external'}, [] %}
  {%- for row in (run_query(query).rows if execute else []) %}
    {%- do relations.append(api.Relation.create(database=database, schema=row[0], identifier=row[1], type=types.get(row[2], 'table'))) %}
  {%- endfor %}
  {{- return(relations) }}
{% endmacro %}

{% macro default__get_relations_by_prefix(schema, prefix, exclude='', database=target.database) %}
  {{- return(dbt_utils.get_relations_by_pattern(schema, prefix ~ '%', exclude, database)) }}
{% endmacro %}
