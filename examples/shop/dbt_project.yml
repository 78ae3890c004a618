name: shop
profile: shop

vars:
  large_order_from: 60

models:
  shop:
    marts:
      +materialized: table
