name: dbt-gate
description: Builds and tests the dbt models that a pull request changes on a throwaway Postgres, and says what moved.
branding:
  icon: check-circle
  color: orange
inputs:
  project-dir:
    description: "The folder that holds dbt_project.yml. The default is the one project in, below or around the current folder."
  base:
    description: "The branch or commit to compare with. The Action takes it from the event."
  select:
    description: "Run only these nodes, in dbt's selection syntax."
  exclude:
    description: "Leave these nodes out."
  selector:
    description: "Run the nodes of this entry in selectors.yml."
  indirect-selection:
    description: "Which tests come along with the selected nodes. One of eager, cautious, buildable, empty. The default is eager."
  dialect:
    description: "The warehouse that the project is written for. Its SQL is translated to Postgres. One of auto, postgres, snowflake, bigquery, databricks, redshift, duckdb. The default is auto."
  vars:
    description: "Values for var(), as a YAML mapping."
  target:
    description: "The value of target.name. No profile is read. The default is ci."
  target-path:
    description: "Where output goes, from the project's folder. The default is target."
  threads:
    description: "How many connections work at once. The default is 4."
  store-failures:
    description: "Keep the failing rows of every test in the database. The default is false."
  fail-fast:
    description: "Skip all that is left after the first failure. The default is false."
  warn-error:
    description: "Turn the warnings of tests and templates into failures. The default is false."
  engine:
    description: "Which Postgres runs the project. One of auto, server, local, pglite, pg-mem. The default is auto."
  postgres-url:
    description: "A server on which to make the throwaway database."
  template-database:
    description: "A database on that server to clone, for its source tables."
  setup-sql:
    description: "SQL files or globs, one a line, that run first. Plain pg_dump output works."
  freshness:
    description: "Check the freshness of the sources that the run reads. The default is false."
  query-timeout:
    description: "The seconds that one statement may take. The default is 300."
  fail-on:
    description: "What fails the gate. One of error, warn, new-error, never. The default is error."
  block-on:
    description: "Kinds of finding that fail the gate too. Any of row-count, fan-out, null-rate, value-shift, column-added, column-removed, column-renamed, column-retyped, logic-changed, breaking-change, test-weakened, test-removed, incremental-drift, unchecked, untested."
  min-coverage:
    description: "Fail when a smaller percentage of the models has a test."
  show-values:
    description: "Show values in reports even when rows came from outside the repository. The default is false."
  shard:
    description: "Run one part of the selection, such as 2/4, for merge to join."
  no-deps:
    description: "Use dbt_packages as it is, and fetch nothing. The default is false."
  allow-env:
    description: "Environment variables that env_var() may read, besides DBT_*."
  github-token:
    description: "The token for the comment, the status and a missing base commit."
    default: ${{ github.token }}
  comment:
    description: "When to comment on the pull request. One of always, on-failure, never. The default is always."
  status-context:
    description: "Also set a commit status of this name."
  accept-label:
    description: "A label that accepts the findings that the pull request has when it is set."
  accept-by:
    description: "Who may accept a finding by its id: the description's author, or only a reviewer who approves. One of author, reviewer, nobody. The default is author."
  merge:
    description: "Run nothing, and join the shards' reports in these folders into one comment and verdict."
  report-url:
    description: "Where the workflow publishes report.html, for the comment's link."
outputs:
  verdict:
    description: pass, warn or fail.
  passed:
    description: How many nodes were built or passed over some rows.
  warned:
    description: How many tests warned.
  failed:
    description: How many nodes failed, whether or not they block.
  skipped:
    description: How many nodes were skipped behind a failure.
  vacuous:
    description: How many tests passed over no rows.
  report-dir:
    description: The folder with report.json, report.md, report.html and junit.xml.
runs:
  using: node24
  main: dist/action.js
