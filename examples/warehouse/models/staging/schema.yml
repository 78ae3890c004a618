models:
  - name: stg_accounts
    columns:
      - name: account_id
        data_tests: [unique, not_null]
  - name: stg_plans
    columns:
      - name: plan_id
        data_tests: [unique, not_null]
  - name: stg_subscriptions
    columns:
      - name: subscription_id
        data_tests: [unique, not_null]
      - name: plan_id
        data_tests:
          - relationships:
              arguments: {to: ref('stg_plans'), field: plan_id}
      - name: status
        data_tests:
          - accepted_values:
              arguments: {values: [trial, active, cancelled]}
