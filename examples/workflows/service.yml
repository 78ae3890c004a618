# Runs on the Postgres version that production has.
name: dbt-gate

on: [pull_request, merge_group, workflow_dispatch]

permissions:
  contents: read
  pull-requests: write

jobs:
  dbt-gate:
    runs-on: ubuntu-latest
    services:
      postgres:
        image: postgres:17
        env:
          POSTGRES_PASSWORD: postgres
        ports: ["5432:5432"]
        options: --health-cmd "pg_isready -h localhost" --health-interval 2s --health-retries 30
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/dbt-gate@v1
        with:
          postgres-url: postgres://postgres:postgres@localhost:5432/postgres
