name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: bash .ci/run
      - name: Check that the tag is the package's version, with a current bundle
        run: |
          test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
          test -z "$(git status --porcelain dist)"
      - name: Publish the release
        run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md "$(npm pack --silent)"
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Move the major tag
        run: |
          git tag --force "${GITHUB_REF_NAME%%.*}"
          git push --force origin "refs/tags/${GITHUB_REF_NAME%%.*}"
