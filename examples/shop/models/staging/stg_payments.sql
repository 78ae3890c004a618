select id as payment_id, order_id, method, {{ from_cents('amount_cents') }} as amount
from {{ ref('raw_payments') }}
