select
    customers.customer_id,
    count(orders.order_id) as order_count,
    array_agg(orders.country ignore nulls order by orders.placed_on desc, orders.order_id limit 1)[safe_offset(0)] as last_country,
    date_diff(min(orders.placed_on), any_value(customers.signed_up_on), day) as days_to_first_order
from {{ ref('stg_customers') }} as customers
left join {{ ref('stg_orders') }} as orders using (customer_id)
group by 1
