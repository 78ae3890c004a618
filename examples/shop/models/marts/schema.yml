models:
  - name: orders
    description: Each order, with what has been paid for it.
    columns:
      - name: order_id
        data_tests: [unique, not_null]
      - name: paid
        data_tests:
          - not_negative:
              config: { where: "status <> 'placed'" }

  - name: customers
    description: Each customer, with the orders that they kept.
    columns:
      - name: customer_id
        data_tests: [unique, not_null]

  - name: daily_revenue
    description: What each day's orders brought in, less returns.
    columns:
      - name: ordered_on
        data_tests: [unique]

unit_tests:
  - name: returns_do_not_count
    model: customers
    given:
      - input: ref('stg_customers')
        rows: [{ customer_id: 1 }]
      - input: ref('orders')
        rows:
          - { customer_id: 1, status: shipped, total: 20 }
          - { customer_id: 1, status: returned, total: 35 }
    expect:
      rows: [{ customer_id: 1, orders: 1, spent: 20 }]

exposures:
  - name: sales_dashboard
    type: dashboard
    owner: { name: Sales }
    depends_on: [ref('daily_revenue'), ref('customers')]
