name: warehouse
profile: warehouse

models:
  warehouse:
    marts:
      +materialized: table
