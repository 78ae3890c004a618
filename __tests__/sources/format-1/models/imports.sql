select id, to_date(day_text, 'DD/MM/YYYY') as day from {{ source('raw', 'imports') }}
