{# Macros that write SQL from their arguments alone. #}

{% macro default__generate_surrogate_key(field_list) %}
  {%- set null_text = '' if var('surrogate_key_treat_nulls_as_empty_strings', false) else '_dbt_utils_surrogate_key_null_' -%}
  md5({% for field in field_list %}coalesce(cast({{ field }} as text), '{{ null_text }}'){{ " || '-' || " if not loop.last }}{% endfor %})
{%- endmacro %}

{% macro default__safe_divide(numerator, denominator) -%}
  ({{ numerator }}) / nullif(({{ denominator }}), 0)
{%- endmacro %}

{% macro _with_zeros(fields, operator) %}
  {%- if fields is string %}{% do exceptions.raise_compiler_error('Give the columns as one list.') %}{% endif %}
  {%- for field in fields %}coalesce({{ field }}, 0){{ operator if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro default__safe_add(field_list) %}{{ dbt_utils._with_zeros(field_list, ' + ') }}{% endmacro %}

{% macro default__safe_subtract(field_list) %}{{ dbt_utils._with_zeros(field_list, ' - ') }}{% endmacro %}

{% macro default__group_by(n) %}group by {{ range(1, n + 1) | join(',') }}{% endmacro %}

{# dbt_utils gives floats here. #}
{% macro default__generate_series(upper_bound) %}
  {%- if upper_bound <= 0 %}{% do exceptions.raise_compiler_error('The upper bound must be positive.') %}{% endif %}
select position::double precision as generated_number from generate_series(1, {{ upper_bound }}) as series (position)
{% endmacro %}

{% macro default__deduplicate(relation, partition_by, order_by) -%}
  select distinct on ({{ partition_by }}) * from {{ relation }} order by {{ partition_by }}, {{ order_by }}
{%- endmacro %}

{% macro redshift__deduplicate(relation, partition_by, order_by) -%}
  select * from {{ relation }} as candidates qualify row_number() over (partition by {{ partition_by }} order by {{ order_by }}) = 1
{%- endmacro %}

{% macro slugify(string) %}
  {%- set joined = modules.re.sub('[ -]+', '_', (string or '') | lower) %}
  {%- set slug = modules.re.sub('[^a-z0-9_]', '', joined) %}
  {{- return('_' ~ slug if slug[:1].isdigit() else slug) }}
{% endmacro %}

{% macro default__pivot(column, values, alias=true, agg='sum', cmp='=', prefix='', suffix='', then_value=1, else_value=0, quote_identifiers=true, distinct=false) %}
  {%- for value in values %}
    {%- set matches = column ~ ' ' ~ cmp ~ " '" ~ dbt.escape_single_quotes(value) ~ "'" %}
    {%- set title = prefix ~ value ~ suffix %}
  {{ agg }}({{ 'distinct ' if distinct }}case when {{ matches }} then {{ then_value }} else {{ else_value }} end)
    {%- if alias %} as {{ adapter.quote(title) if quote_identifiers else dbt_utils.slugify(title) }}{% endif %}
    {{- ',' if not loop.last }}
  {%- endfor %}
{% endmacro %}

{% macro default__haversine_distance(lat1, lon1, lat2, lon2, unit='mi') %}
  {%- set per_mile = {'mi': 1, 'km': 1.60934} %}
  {%- if unit not in per_mile %}{% do exceptions.raise_compiler_error('The unit must be mi or km, not ' ~ unit ~ '.') %}{% endif %}
  {%- set haversine = 'sin(radians(({} - {}) / 2)) ^ 2' %}
  7922 * asin(sqrt({{ haversine.format(lat2, lat1) }} + cos(radians({{ lat1 }})) * cos(radians({{ lat2 }})) * {{ haversine.format(lon2, lon1) }})) * {{ per_mile[unit] }}
{%- endmacro %}

{# Not Postgres's width_bucket, which differs at the edges and outside the range. #}
{% macro default__width_bucket(expr, min_value, max_value, num_buckets) %}
  {%- set width = '((%s - %s) / %s)' % (max_value, min_value, num_buckets) %}
  (mod(({{ expr }})::{{ dbt.type_numeric() }}, {{ width }}::{{ dbt.type_numeric() }}) = 0 is true)::integer
    + least(ceil(({{ expr }} - {{ min_value }}) / {{ width }}), {{ num_buckets }} + 1)
{%- endmacro %}

{% macro default__get_url_host(field) -%}
  substring(regexp_replace({{ field }}, '(android-app|https?)://', '', 'g') from '^[^/?]*')
{%- endmacro %}

{% macro default__get_url_path(field) %}
  {%- set address = "regexp_replace(" ~ field ~ ", 'https?://', '', 'g')" -%}
  split_part(coalesce(substring({{ address }} from '/(.*)'), case when {{ address }} like '%?%' then '' else {{ address }} end), '?', 1)
{%- endmacro %}

{% macro default__get_url_parameter(field, url_parameter) -%}
  nullif(split_part(split_part({{ field }}, '{{ url_parameter }}=', 2), '&', 1), '')
{%- endmacro %}

{% macro default__nullcheck(cols) %}
  {%- for column in cols %}{{ "nullif(" ~ column.name ~ ", '') as " if column.is_string() }}{{ column.name }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro default__pretty_time(format='%H:%M:%S') %}{{ modules.datetime.datetime.now().strftime(format) }}{% endmacro %}

{% macro default__pretty_log_format(message) %}{{ dbt_utils.pretty_time() }} + {{ message }}{% endmacro %}

{% macro default__log_info(message) %}{% do log(dbt_utils.pretty_log_format(message), info=true) %}{% endmacro %}
