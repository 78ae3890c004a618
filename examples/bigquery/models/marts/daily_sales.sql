{{
    config(
        materialized='incremental',
        incremental_strategy='insert_overwrite',
        partition_by={'field': 'placed_on', 'data_type': 'date'},
    )
}}

select
    placed_on,
    count(*) as orders,
    sum(amount) as revenue,
    safe_divide(countif(country = 'DE'), count(*)) as domestic_share
from {{ ref('stg_orders') }}
{% if is_incremental() %}
where placed_on >= date_sub(_dbt_max_partition, interval 2 day)
{% endif %}
group by placed_on
