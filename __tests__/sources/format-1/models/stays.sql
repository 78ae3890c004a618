select id, guest_id, round(price, 2) as price from {{ source('raw', 'stays') }}
