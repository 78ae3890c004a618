# Moved figures and weakened tests block the merge until someone adds the label. The full report is uploaded.
name: dbt-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: write

jobs:
  dbt-gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: gate
        uses: OWNER/dbt-gate@v1
        with:
          block-on: row-count, fan-out, value-shift, test-weakened, test-removed
          accept-label: data-change
          report-url: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}#artifacts
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: dbt-gate-report
          path: ${{ steps.gate.outputs.report-dir }}
