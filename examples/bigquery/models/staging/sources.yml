# Both tables get generated rows. The types of nested columns are declared, and the others are inferred.
sources:
  - name: store
    database: storefront-prod
    tables:
      - name: customers
      - name: orders
        columns:
          - {name: placed_at, data_type: timestamp}
          - {name: shipping, data_type: "struct<country string, express bool>"}
          - {name: items, data_type: "array<struct<sku string, quantity int64, price numeric>>"}
