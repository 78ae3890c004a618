name: Examples

on: [pull_request, merge_group, workflow_dispatch]

permissions:
  contents: read
  pull-requests: write

jobs:
  shop:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          project-dir: examples/shop
