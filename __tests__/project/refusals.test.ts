import { expect, test } from "vitest";
import { runProject } from "../support/gate.ts";

const project = (text) => ({ "dbt_project.yml": `name: shop\n${text}` });
const schema = (text) => ({ "models/schema.yml": text });
const column = (text) => schema(`models: [{name: a, columns: [{name: id, ${text}}]}]`);
const configured = (config) => ({ "models/b.sql": `{{ config(${config}) }} select 1` });
const snapshot = (config) => ({
  "snapshots/s.sql": `{% snapshot s %}{{ config(unique_key='id', ${config}) }}{% endsnapshot %}`,
});
const PRIVATE = schema(
  "groups: [{name: g, owner: {name: Sales}}]\nmodels: [{name: a, config: {access: private, group: g}}]",
);
const incrementalUnit = (overrides) => ({
  "models/b.sql": "select {{ is_incremental() }}",
  ...schema(`unit_tests: [{name: u, model: b, given: [], expect: {rows: []}, overrides: ${overrides}}]`),
});

test.each([
  [
    "`b` uses `ref('gone')`, which does not exist",
    "models/b.sql:2",
    { "models/b.sql": "select *\nfrom {{ ref('gone') }}" },
  ],
  ["which is disabled", "models/c.sql:1", { ...configured("enabled=false"), "models/c.sql": "{{ ref('b') }}" }],
  ["in a circle", "models/b.sql", { "models/b.sql": "{{ ref('c') }}", "models/c.sql": "{{ ref('b') }}" }],
  ["both define `a`", "models/more/a.sql", { "models/more/a.sql": "select 2" }],
  ["allows no `modles`", "dbt_project.yml:2", project("modles: {}")],
  ["hook must be SQL text", "dbt_project.yml:2", project("on-run-start: [{sql: select 1}]")],
  ["`materialized` must be seed", "seeds/s.csv", { ...project("seeds: {+materialized: table}"), "seeds/s.csv": "a\n" }],
  [
    "its hooks cannot use ref()",
    "seeds/s.csv",
    { ...project(`seeds: {+post-hook: "{{ ref('a') }}"}`), "seeds/s.csv": "a\n" },
  ],
  ["group `g`, which does not exist", "models/b.sql", configured("group='g'")],
  ["`access` must be", "models/b.sql", configured("access='secret'")],
  ["cannot be public", "models/b.sql", configured("access='public', materialized='ephemeral'")],
  ["needs `on_schema_change`", "models/b.sql", configured("materialized='incremental', contract={'enforced': true}")],
  ["needs `event_time`", "models/b.sql", configured("materialized='incremental', incremental_strategy='microbatch'")],
  ["private to the group `g`", "tests/t.sql:1", { ...PRIVATE, "tests/t.sql": "select * from {{ ref('a') }}" }],
  ["needs an `owner`", "models/schema.yml:1", schema("exposures: [{name: e, type: dashboard}]")],
  ["allows no `table`", "models/schema.yml:1", schema("sources: [{name: s, table: []}]")],
  [
    "constraint of type `nope`",
    "models/a.sql",
    schema("models: [{name: a, columns: [{name: id, constraints: [{type: nope}]}]}]"),
  ],
  ["has no `given`", "models/schema.yml:1", schema("unit_tests: [{name: u, model: a, expect: {rows: []}}]")],
  ["Set that to true or false", "models/schema.yml:1", incrementalUnit("{}")],
  ["Add `input: this`", "models/schema.yml:1", incrementalUnit("{macros: {is_incremental: true}}")],
  ["`check_cols` must be", "snapshots/s.sql", snapshot("strategy='check', check_cols='id'")],
  ["two docs blocks", "models/d.md:2", { "models/d.md": "{% docs x %}{% enddocs %}\n{% docs x %}{% enddocs %}" }],
  ["`description` has nothing after it", "models/schema.yml:3", schema("models:\n- name: a\n  description:")],
  [
    "no docs block `nope`",
    "models/schema.yml:1",
    {
      "macros/m.sql": "{% macro m() %}{% endmacro %}",
      ...schema(`macros: [{name: m, description: "{{ doc('nope') }}"}]`),
    },
  ],
  ["inside {% if execute %}", "models/b.sql:1", { "models/b.sql": "{{ run_query('select 1').columns[0] }}" }],
  ["is also described in", "models/schema.yml:3", schema("models:\n- name: a\n- name: a")],
  [
    "both define `a`",
    "seeds/a.csv",
    {
      ...project("flags: {require_unique_project_resource_names: true}\nseeds: {+schema: raw}"),
      "seeds/a.csv": "id\n",
    },
  ],
  ["has a space in its name", "models/b c.sql", { "models/b c.sql": "select 1" }],
  ["`sources` has nothing after it", "models/schema.yml:2", schema("version: 2\nsources:")],
  ["`data_tests` has nothing after it", "models/schema.yml:1", column("data_tests: ")],
  ["`name` must be text in quotes", "models/schema.yml:1", schema("models: [{name: a, columns: [{name: 2020}]}]")],
  [
    "`meta` both in `config` and beside it",
    "models/schema.yml:1",
    schema("models: [{name: a, meta: {}, config: {meta: {}}}]"),
  ],
  ["no `columns`", "models/a.sql", schema("models: [{name: a, contract: {enforced: true}}]")],
  ["`enforced` is true or false", "models/b.sql", configured("contract={'enforced': 'yes'}")],
  ["`enabled` must be true or false", "models/b.sql", configured("enabled=var('unset')")],
  ["uses `ref('gone')`", "models/a.sql", column(`constraints: [{type: foreign_key, to: "ref('gone')"}]`)],
  ["Write a ref() or a source()", "models/a.sql", column("constraints: [{type: foreign_key, to: public.b}]")],
  ["`materialized` must be test", "models/schema.yml:1", column("tests: [{unique: {config: {materialized: table}}}]")],
  ["`materialized` must be snapshot", "snapshots/s.sql", snapshot("materialized='table'")],
  [
    "would be built under the same name",
    "models/schema.yml:1",
    column("tests: [{unique: &same {name: x, config: {store_failures: true}}}, {not_null: *same}]"),
  ],
  ["not among the `versions`", "models/schema.yml:1", schema("models: [{name: a, latest_version: 1}]")],
  ["is listed twice", "models/schema.yml:1", schema("models: [{name: a, versions: [{v: 1}, {v: 1}]}]")],
  [
    "this file is none of them",
    "models/a.sql",
    { "models/a_v1.sql": "select 1", ...schema("models: [{name: a, versions: [{v: 1}]}]") },
  ],
  [
    "`a` has no versions",
    "models/schema.yml:1",
    schema("unit_tests: [{name: u, model: a, versions: {include: [1]}, given: [], expect: {rows: []}}]"),
  ],
  [
    "`maturity` must be",
    "models/schema.yml:1",
    schema("exposures: [{name: e, type: ml, owner: {name: S}, maturity: top}]"),
  ],
  [
    "'nodes'",
    "macros/m.sql:1",
    { "macros/m.sql": "{% macro m() %}{{ graph.nodes.values() }}{% endmacro %}", "models/b.sql": "{{ m() }}" },
  ],
  ["`tags` must be a list", "models/schema.yml:1", column("tags: pii")],
  ["`tags` must be a list", "models/schema.yml:1", schema("sources: [{name: s, tags: raw, tables: [{name: t}]}]")],
  ["`version` must look like", "dbt_project.yml:2", project("version: 1")],
  ["`config-version` must be 2", "dbt_project.yml:2", project("config-version: 1")],
  ["both `data_tests` and `tests`", "dbt_project.yml:2", project("tests: {}\ndata_tests: {}")],
  ["`model-paths` must be a list", "dbt_project.yml:2", project("model-paths: models")],
  ["allows no `column`", "dbt_project.yml:2", project("quoting: {column: true}")],
  [
    "Two selectors are the `default`",
    "selectors.yml:1",
    {
      "selectors.yml": "selectors: [{name: x, default: true, definition: a}, {name: y, default: true, definition: a}]",
    },
  ],
  [
    "The var `area` has no value",
    "macros/m.sql:1",
    { "macros/m.sql": "{% macro generate_schema_name(custom, node) %}{{ var('area') }}{% endmacro %}" },
  ],
])("a project is refused with: %s", async (message, place, files) => {
  const run = await runProject({ "models/a.sql": "select 1 as id", ...files }, ["ls", "--select", "a"]);
  expect(run.code).toBe(2);
  expect(run.output.replace(/\s+/g, " ")).toContain(message);
  expect(run.output).toContain(place);
});

const KEY = "constraints: [{type: primary_key}]";
const unitRows = (rows) => schema(`unit_tests: [{name: u, model: a, given: [], expect: {format: csv, rows: ${rows}}}]`);

test.each([
  ["two entries for a model that is gone", schema("models: [{name: gone}, {name: gone}]")],
  ["two entries for a disabled model", { ...configured("enabled=false"), ...schema("models: [{name: b}, {name: b}]") }],
  ["empty `tests` beside `data_tests`", column("tests: [], data_tests: [unique]")],
  ["a blank key that means nothing on a column", column("columns: ")],
  ["a key column that is listed twice", column(`${KEY}}, {name: id, ${KEY}`)],
  ["a test's limit in quotes", column("tests: [{unique: {config: {limit: '5'}}}]")],
  ["a generic test in an unknown group", column("tests: [{unique: {config: {group: gone}}}]")],
  ["a macro call in a test's meta", column("tests: [{unique: {meta: {note: '{{ gone() }}'}}}]")],
  ["a loop over run_query() with no guard", { "models/a.sql": "{% for row in run_query('select 1') %}{% endfor %}" }],
  [
    "a unit test of a model with a version that has no file",
    schema(`models: [{name: a, latest_version: 1, versions: [{v: 1}, {v: 2}]}]
unit_tests: [{name: u, model: a, given: [], expect: {rows: []}}]`),
  ],
  [
    "a package's test that calls its neighbour by its bare name",
    {
      "packages.yml": "packages: [{local: kit}]",
      "kit/dbt_project.yml": "name: kit",
      "kit/macros/m.sql": "{% macro m() %}{% endmacro %}{% test t(model) %}{{ m() }}{% endtest %}",
      ...schema("models: [{name: a, data_tests: [kit.t]}]"),
    },
  ],
  [
    "a unit test with `versions` that name none",
    schema("unit_tests: [{name: u, model: a, versions: {include: []}, given: [], expect: {rows: []}}]"),
  ],
  ["half a freshness limit", schema("sources: [{name: s, freshness: {warn_after: {count: 1}}, tables: [{name: t}]}]")],
  ["a model's config on a source", schema("sources: [{name: s, config: {schema: 1}, tables: [{name: t}]}]")],
  ["a fixture row with too many values", unitRows('"id\\n1,2"')],
  ["a fixture with an unclosed quote", unitRows('"id\\n\\"1"')],
])("a project that dbt takes is not refused for %s", async (_, files) => {
  const run = await runProject({ "models/a.sql": "select 1 as id", ...files }, ["ls", "--select", "a"]);
  expect(run.code, run.output).toBe(0);
});

test("a seed hides a model of its name from ref(), tests and schema entries", async () => {
  const run = await runProject({
    ...project("seeds: {+schema: raw}"),
    "seeds/a.csv": "id\n1\n1\n",
    "models/a.sql": "select distinct id from {{ ref('a') }}",
    ...schema("models: [{name: a, config: {enabled: false}, columns: [{name: id, data_tests: [unique]}]}]"),
  });
  expect(run.statuses).toMatchObject({ unique_a_id: "fail" });
  expect(run.output).toContain("A seed is also named `a`");
});

test("a pin to another dbt is only a notice, and a private model may have its own tests", async () => {
  const run = await runProject({
    ...project("require-dbt-version: '<1.5.0'"),
    "models/a.sql": "select 1 as id",
    ...schema(
      PRIVATE["models/schema.yml"].replace("group: g}", "group: g}, columns: [{name: id, data_tests: [unique]}]"),
    ),
  });
  expect(run.statuses).toEqual({ a: "success", unique_a_id: "pass" });
  expect(run.output).toContain("asks for dbt <1.5.0");
});
