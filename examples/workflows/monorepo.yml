# One job, one check and one comment for each project.
name: dbt-gate

on: [pull_request, merge_group, workflow_dispatch]

permissions:
  contents: read
  pull-requests: write

jobs:
  dbt-gate:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        project: [finance, marketing]
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/dbt-gate@v1
        with:
          project-dir: ${{ matrix.project }}
