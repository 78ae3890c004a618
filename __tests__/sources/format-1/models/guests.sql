select id, lower(trim(email)) as email, is_active, joined_on, created_at from {{ source('raw', 'guests') }}
