select
    id as order_id,
    customer_id,
    date(placed_at, 'Europe/Berlin') as placed_on,
    shipping.country,
    (select ifnull(sum(item.quantity * item.price), 0) from unnest(items) as item) as amount
from {{ source('store', 'orders') }}
