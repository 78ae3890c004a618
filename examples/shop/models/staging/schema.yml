models:
  - name: stg_customers
    description: One row for each customer.
    columns:
      - name: customer_id
        data_tests: [unique, not_null]
      - name: email
        description: In lower case. A few customers have none.
        data_tests:
          - unique
          - not_null:
              config: { severity: warn, warn_if: "> 2" }

  - name: stg_orders
    description: One row for each order, with its total in whole currency.
    columns:
      - name: order_id
        data_tests: [unique, not_null]
      - name: customer_id
        data_tests:
          - relationships:
              arguments: { to: ref('stg_customers'), field: customer_id }
      - name: status
        data_tests:
          - accepted_values:
              arguments:
                values: [placed, shipped, returned]

  - name: stg_payments
    description: One row for each payment. An order can have several.
    columns:
      - name: payment_id
        data_tests: [unique]
      - name: amount
        data_tests: [not_negative]
