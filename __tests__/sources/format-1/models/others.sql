select (select count(*) from {{ source('raw', 'tags') }}) as tags, (select count(*) from {{ source('raw', 'notes') }}) as notes,
  (select count(*) from {{ source('raw', 'rates') }}) as rates
