{{ config(materialized='incremental', unique_key='ordered_on') }}

select ordered_on, count(*) as orders, sum(total) as revenue
from {{ ref('stg_orders') }}
where status <> 'returned'
{% if is_incremental() %}
  and ordered_on >= (select max(ordered_on) from {{ this }})
{% endif %}
group by ordered_on
