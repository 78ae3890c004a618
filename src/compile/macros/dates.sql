{% macro postgres__current_timestamp() %}now(){% endmacro %}
{% macro postgres__current_timestamp_backcompat() %}
    current_timestamp::{{ type_timestamp() }}
{% endmacro %}
{% macro postgres__current_timestamp_in_utc_backcompat() %}
    (current_timestamp at time zone 'utc')::{{ type_timestamp() }}
{% endmacro %}

{% macro default__date(year, month, day) %}to_date('{{ modules.datetime.date(year, month, day) }}', 'YYYY-MM-DD'){% endmacro %}

{% macro default__date_trunc(datepart, date) %}date_trunc('{{ datepart }}', {{ date }}){% endmacro %}

{% macro postgres__dateadd(datepart, interval, from_date_or_timestamp) %}

    {{ from_date_or_timestamp }} + ((interval '1 {{ datepart }}') * ({{ interval }}))

{% endmacro %}

{# The number of boundaries of `datepart` between the two moments, not the time between them. #}
{% macro postgres__datediff(first_date, second_date, datepart) %}
  {%- set larger = {
    'year': none,
    'quarter': ('year', 4),
    'month': ('year', 12),
    'hour': ('day', 24),
    'minute': ('hour', 60),
    'second': ('minute', 60),
    'millisecond': ('minute', 60000),
    'microsecond': ('minute', 60000000),
  } %}
  {%- if datepart not in larger and datepart not in ('day', 'week') -%}
    {%- do exceptions.raise_compiler_error('datediff has no datepart `' ~ datepart ~ '` on Postgres. Use day, week, ' ~ larger | join(', ') ~ '.') -%}
  {%- endif %}
        {% if datepart == 'day' -%}
    (({{ second_date }})::date - ({{ first_date }})::date)
  {%- elif datepart == 'week' -%}
    ({{ datediff(first_date, second_date, 'day') }} / 7
      + (date_part('dow', ({{ first_date }})::timestamp) > date_part('dow', ({{ second_date }})::timestamp))::int
      - (({{ first_date }}) > ({{ second_date }}))::int)
  {%- else -%}
    {%- set type = 'date' if datepart in ('year', 'quarter', 'month') else 'timestamp' -%}
    {%- set part = ("floor(date_part('%s', (%s)::%s))" if 'second' in datepart else "date_part('%s', (%s)::%s)") -%}
    ({% if larger[datepart] %}{{ datediff(first_date, second_date, larger[datepart][0]) }} * {{ larger[datepart][1] }} + {% endif -%}
    {{ part % (datepart, second_date, type) }} - {{ part % (datepart, first_date, type) }})
  {%- endif %}
    {% endmacro %}

{% macro default_last_day(date, datepart) -%}
  {%- set unit, count = ('month', '3') if datepart == 'quarter' else (datepart, '1') -%}
  cast(
        {{ dbt.dateadd('day', '-1', dbt.dateadd(unit, count, dbt.date_trunc(datepart, date))) }}
        as date)
{%- endmacro %}

{% macro postgres__last_day(date, datepart) %}{{ dbt.default_last_day(date, datepart) }}{% endmacro %}

{% macro default__get_intervals_between(start_date, end_date, datepart) %}
  {% do return(run_query('select ' ~ dbt.datediff(start_date, end_date, datepart)).rows[0][0] if execute else 1) %}
{% endmacro %}

{% macro default__date_spine(datepart, start_date, end_date) %}
  select * from (
    select ({{ dbt.dateadd(datepart, 'generated_number - 1', start_date) }}) as date_{{ datepart }}
    from ({{ dbt.generate_series(dbt.get_intervals_between(start_date, end_date, datepart)) }}) steps
  ) periods
  where date_{{ datepart }} <= {{ end_date }}
{% endmacro %}

{% macro convert_datetime(date_str, date_fmt) %}
  {% set problem = 'The date `' ~ date_str ~ '` does not have the format `' ~ date_fmt ~ '`.' %}
  {% do return(try_or_compiler_error(problem, modules.datetime.datetime.strptime, date_str | string | trim, date_fmt)) %}
{% endmacro %}

{% macro dates_in_range(start_date_str, end_date_str=none, in_fmt='%Y%m%d', out_fmt='%Y%m%d') %}
  {% set first, last = convert_datetime(start_date_str, in_fmt), convert_datetime(end_date_str or start_date_str, in_fmt) %}
  {% do exceptions.raise_compiler_error('The range starts at ' ~ first ~ ', after its end at ' ~ last ~ '.') if last < first %}
  {% set days = [] %}
  {% for offset in range((last - first).days + 1) %}
    {% set day = first + modules.datetime.timedelta(days=offset) %}
    {% do days.append(day.strftime(out_fmt) if out_fmt else day) %}
  {% endfor %}
  {% do return(days) %}
{% endmacro %}

{% macro partition_range(raw_partition_date, date_fmt='%Y%m%d') %}
  {% do return(dates_in_range(*(raw_partition_date | string).split(','), in_fmt=date_fmt)) %}
{% endmacro %}

{% macro py_current_timestring() %}
  {% do return(modules.datetime.datetime.now().strftime('%Y%m%d%H%M%S%f')) %}
{% endmacro %}
