name: storefront
profile: storefront

models:
  storefront:
    marts:
      +materialized: table
