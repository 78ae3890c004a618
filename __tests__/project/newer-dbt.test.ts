import { expect, test } from "vitest";
import { checkChange, cli, runProject } from "../support/gate.ts";
import { makeRepository } from "../support/repository.ts";

const project = (text) => ({ "dbt_project.yml": `name: shop\n${text}` });

async function listed(files, ...flags) {
  const run = await runProject(files, ["ls", "--output", "json", ...flags]);
  expect(run.code, run.output).toBe(0);
  const nodes = run.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return Object.fromEntries(nodes.map((node) => [node.unique_id, node]));
}

test("the latest version of a model gets a view, on both sides of a check", async () => {
  const files = {
    ...project("flags: {latest_version_pointer_enabled_by_default: true}"),
    "models/a_v1.sql": "select 1 as n",
    "models/a_v2.sql": "select 2 as n",
    "models/b_v1.sql": "select 1 as n",
    "models/c_v1.sql": "select 1 as n",
    "models/schema.yml": `models:
  - {name: a, versions: [{v: 1}, {v: 2}]}
  - {name: b, config: {latest_version_pointer: false}, versions: [{v: 1}]}
  - {name: c, config: {latest_version_pointer: {alias: newest}}, versions: [{v: 1}]}`,
    "models/reader.sql": `-- {{ ref('a') }} {{ ref('b') }} {{ ref('c') }}
      select a.n from public.a, public.newest where to_regclass('public.b') is null`,
  };
  const { report } = await checkChange(files, { "models/a_v2.sql": "select 3 as n" });
  expect(report.results.filter(({ status }) => status !== "success")).toEqual([]);
  expect(report.findings.filter(({ kind }) => kind === "value-shift").map(({ node }) => node)).toContain(
    "model.shop.reader",
  );
  const clash = await runProject({ ...files, "models/a_v2.sql": "{{ config(alias='a') }} select 2 as n" });
  expect(clash.output).toContain("no view can point to it");
});

test("a model's entry can hold its semantic model and metrics", async () => {
  const nodes = await listed({
    "models/orders.sql": "select 1 as id",
    "models/schema.yml": `
models:
  - name: orders
    semantic_model: {enabled: true, name: sales}
    agg_time_dimension: day
    columns: [{name: id, entity: primary}, {name: day, granularity: day, dimension: {type: time}}]
    metrics:
      - {name: revenue, type: simple, agg: sum, expr: amount, filter: "{{ Dimension('id__day') }} > 0"}
      - {name: placed, type: simple, agg: count, expr: 1}
metrics:
  - {name: basket, type: ratio, numerator: revenue, denominator: {name: placed}}
  - {name: so_far, type: cumulative, input_metric: revenue}
sources: [{name: raw, tables: null}]`,
  });
  expect(Object.fromEntries(Object.entries(nodes).map(([id, node]) => [id, node.depends_on.nodes]))).toEqual({
    "model.shop.orders": [],
    "semantic_model.shop.sales": ["model.shop.orders"],
    "metric.shop.revenue": ["semantic_model.shop.sales"],
    "metric.shop.placed": ["semantic_model.shop.sales"],
    "metric.shop.basket": ["metric.shop.revenue", "metric.shop.placed"],
    "metric.shop.so_far": ["metric.shop.revenue"],
  });
});

test("flags choose the package that ref() searches first, and where analyses are configured", async () => {
  const read = (flags) =>
    listed(
      {
        ...project(`flags: {${flags}}\nanalyses: {shop: {+enabled: false}}`),
        "packages.yml": "packages: [{local: kit}]",
        "analyses/look.sql": "select 1",
        "models/a.sql": "{{ config(alias='own') }} select 1",
        "kit/dbt_project.yml": "name: kit",
        "kit/models/a.sql": "select 1",
        "kit/models/b.sql": "select * from {{ ref('a') }}",
      },
      ...["--resource-type", "model", "--resource-type", "analysis"],
    ).then((nodes) => [nodes["model.kit.b"].depends_on.nodes, "analysis.shop.look" in nodes]);
  expect(await read("")).toEqual([["model.shop.a"], true]);
  const flags = "require_ref_searches_node_package_before_root: true, require_corrected_analysis_fqns: true";
  expect(await read(flags)).toEqual([["model.kit.a"], false]);
});

test("a Python model has the config and parents of its calls, and none of its comments", async () => {
  const nodes = await listed({
    "models/a_v1.sql": "select 1",
    "models/schema.yml": "models: [{name: a, latest_version: 2, versions: [{v: 1}, {v: 2}]}]",
    "models/a_v2.sql": "select 1",
    "models/score.py": String.raw`def model(dbt, session):
    """It's not dbt.ref("gone")."""
    # dbt.ref('gone')
    dbt.config(
        alias='scores',  # the name (of old)
        tags=["ml", r'a\b', """say "hi" """,],
        meta={"a": {"b": None}},
    )
    return dbt.ref("a", v=1).limit(dbt.config.get("n"))`,
  });
  expect(nodes["model.shop.score"]).toMatchObject({
    alias: "scores",
    tags: ["ml", "a\\b", 'say "hi" '],
    depends_on: { nodes: ["model.shop.a.v1"] },
  });
});

test("a JavaScript function is unsupported, and refuses nothing else", async () => {
  const { report } = await runProject(
    {
      "functions/fee.js": "return x * 2;",
      "models/a.sql": "select {{ function('fee') }}(1) as n",
      "models/b.sql": "select n from {{ ref('a') }}",
    },
    ["check"],
  );
  const byName = Object.fromEntries(report.results.map((result) => [result.name, result]));
  expect([byName.fee.unsupported, byName.b.status]).toEqual([expect.stringContaining("JavaScript"), "success"]);
  expect(byName.a).toMatchObject({ unsupported: expect.stringContaining("`fee`"), stand_in: true });
});

test("a private package is fetched from its provider's SSH address", async () => {
  const kit = makeRepository({ "dbt_project.yml": "name: kit", "models/shared.sql": "select 1" });
  const { root } = makeRepository({
    ...project(""),
    "packages.yml": "packages: [{private: acme/kit, provider: gitlab}]",
  });
  const redirect = {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `url.${kit.root}.insteadOf`,
    GIT_CONFIG_VALUE_0: "git@gitlab.com:acme/kit.git",
    GIT_SSH_COMMAND: "false",
  };
  const run = await cli(root, ["ls"], redirect);
  expect(run.stdout, run.output).toBe("kit.shared\n");
});

test("a materialization can wrap a built-in one through call_macro()", async () => {
  const { statuses } = await runProject({
    "macros/table.sql": `{% macro wrap(kind) %}
        {% do return(dbt.get('materialization_table_' ~ kind, dbt.materialization_table_default).call_macro()) %}
      {% endmacro %}
      {% materialization table, default %}{% do return(wrap.call_macro('other')) %}{% endmaterialization %}`,
    "models/a.sql": "{{ config(materialized='table') }} select 1 as n",
    "tests/t.sql": "select * from {{ ref('a') }} where n = 1 and '{{ dbt_version }}' like '1.12.%'",
  });
  expect(statuses).toEqual({ a: "success", t: "fail" });
});

test("compile passes over a Python model, and names each missing target of tests once", async () => {
  const { code, output } = await runProject(
    {
      "models/a.sql": "select 1 as id",
      "models/score.py": "def model(dbt, session):\n    return dbt.ref('a')",
      "models/schema.yml": "models: [{name: gone, columns: [{name: id, data_tests: [unique, not_null]}]}]",
    },
    ["compile"],
  );
  expect([code, output.match(/does not exist/g).length]).toEqual([0, 1]);
  for (const text of ["`score` was not compiled", "it and 1 more test do not run", "the SQL of 1 node"])
    expect(output).toContain(text);
});

test("a seed's type for a column that it lacks is passed over", async () => {
  const { statuses } = await runProject({ ...project("seeds: {+column_types: {gone: int}}"), "seeds/s.csv": "id\n1" });
  expect(statuses).toEqual({ s: "success" });
});

test("a test runs its sql_header only under the flag", async () => {
  const files = {
    "tests/t.sql": `{{ config(sql_header="set application_name = 'mine';") }}
      select 1 where current_setting('application_name') = 'mine'`,
  };
  expect((await runProject(files)).statuses).toEqual({ t: "pass" });
  const flagged = await runProject({ ...files, ...project("flags: {require_sql_header_in_test_configs: true}") });
  expect(flagged.statuses).toEqual({ t: "fail" });
});
