select
    id as subscription_id,
    account_id,
    plan_id,
    seats,
    status
from {{ source('billing', 'subscriptions') }}
