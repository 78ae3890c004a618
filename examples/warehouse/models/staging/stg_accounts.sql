select
    id as account_id,
    lower(email) as email,
    country,
    created_at::date as signed_up_on
from {{ source('app', 'accounts') }}
where deleted_at is null
