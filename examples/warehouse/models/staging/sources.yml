# In production a loader fills these tables. Here `plans` has a fixture, and the others get generated rows.
sources:
  - name: app
    tables:
      - name: accounts
        description: One row for each account that has signed up.
  - name: billing
    tables:
      - name: plans
        description: The price list.
      - name: subscriptions
        description: One row for each time that an account has taken a plan.
