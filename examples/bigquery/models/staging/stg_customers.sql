select
    id as customer_id,
    to_hex(md5(lower(email))) as email_hash,
    date(created_at) as signed_up_on
from {{ source('store', 'customers') }}
