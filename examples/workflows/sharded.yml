# Splits a large run over four runners. Require the check `dbt-gate`, not the shards.
name: dbt-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: write

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - id: gate
        uses: OWNER/dbt-gate@v1
        with:
          shard: ${{ matrix.shard }}/4
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: dbt-gate-${{ matrix.shard }}
          path: ${{ steps.gate.outputs.report-dir }}/report.json
          overwrite: true

  dbt-gate:
    needs: shard
    # A skipped job counts as passed, so this one must run whatever became of the shards.
    if: always()
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dbt-gate-*
          path: shards
      - uses: OWNER/dbt-gate@v1
        with:
          merge: shards
