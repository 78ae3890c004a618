select
    id as plan_id,
    name as plan,
    round(monthly_cents / 100.0, 2) as monthly_price
from {{ source('billing', 'plans') }}
