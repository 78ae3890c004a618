with kept_orders as (
    select customer_id, count(*) as orders, sum(total) as spent, max(ordered_on) as last_ordered_on
    from {{ ref('orders') }}
    where status <> 'returned'
    group by customer_id
)

select c.customer_id, c.region, coalesce(k.orders, 0) as orders, coalesce(k.spent, 0) as spent, k.last_ordered_on
from {{ ref('stg_customers') }} c
left join kept_orders k on k.customer_id = c.customer_id
