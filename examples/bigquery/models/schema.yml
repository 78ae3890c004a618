models:
  - name: stg_customers
    columns:
      - name: customer_id
        data_tests: [unique, not_null]
  - name: stg_orders
    columns:
      - name: order_id
        data_tests: [unique, not_null]
      - name: customer_id
        data_tests:
          - relationships:
              arguments: {to: ref('stg_customers'), field: customer_id}
  - name: daily_sales
    columns:
      - name: placed_on
        data_tests: [unique]
  - name: customers
    columns:
      - name: customer_id
        data_tests: [unique]

unit_tests:
  - name: an_order_belongs_to_the_day_in_berlin
    model: stg_orders
    given:
      - input: source('store', 'orders')
        rows:
          - id: 1
            placed_at: "2025-03-01 23:30:00 UTC"
            items: ["struct('mug' as sku, 2 as quantity, numeric '4.5' as price)"]
    expect:
      rows:
        - {order_id: 1, placed_on: 2025-03-02, amount: 9}
