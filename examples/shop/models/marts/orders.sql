select
    o.order_id,
    o.customer_id,
    o.ordered_on,
    o.status,
    o.total,
    coalesce(p.paid, 0) as paid,
    o.total >= {{ var('large_order_from') }} as is_large
from {{ ref('stg_orders') }} o
left join {{ ref('paid_per_order') }} p on p.order_id = o.order_id
