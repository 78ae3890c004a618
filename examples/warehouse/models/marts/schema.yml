models:
  - name: account_revenue
    description: What each account pays in a month.
    columns:
      - name: account_id
        data_tests: [unique, not_null]
      - name: monthly_revenue
        description: Seats times price, over its active subscriptions.
        data_tests: [not_null]
