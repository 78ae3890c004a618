select id as customer_id, lower(email) as email, region, joined_on
from {{ ref('raw_customers') }}
