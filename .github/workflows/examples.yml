name: Examples

on: [pull_request, merge_group, workflow_dispatch]

permissions:
  contents: read
  pull-requests: write

jobs:
  example:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        project: [shop, warehouse]
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          project-dir: examples/${{ matrix.project }}
