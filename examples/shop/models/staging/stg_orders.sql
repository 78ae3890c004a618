select id as order_id, customer_id, ordered_on, status, {{ from_cents('total_cents') }} as total
from {{ ref('raw_orders') }}
