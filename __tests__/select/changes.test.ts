import { expect, test } from "vitest";
import { checkChange } from "../support/gate.ts";

const source = (config) => `sources: [{name: raw, schema: public, tables: [{name: events, config: {${config}}}]}]`;
const FRESH = "loaded_at_field: at, freshness: {error_after: {count: 36500, period: day}}";
const FILES = {
  "seeds/events.csv": "id,at\n1,2024-01-01 10:00:00\n",
  "models/sources.yml": source(FRESH),
  "models/a.sql": "select id from {{ source('raw', 'events') }}",
};
const ran = ({ report }) => report.results.map(({ id, status }) => `${id} ${status}`).sort();

test("a freshness limit is tried, and builds no reader", async () => {
  const run = await checkChange(FILES, { "models/sources.yml": source(FRESH.replace("36500", "1")) }, ["--freshness"]);
  expect(ran(run)).toEqual(["seed.shop.events success", "source.shop.raw.events error"]);
});

test("a source's `event_time` reaches its readers, and its `meta` does not", async () => {
  const edited = (more) => checkChange(FILES, { "models/sources.yml": source(`${FRESH}, ${more}`) });
  expect(ran(await edited("event_time: at"))).toContain("model.shop.a success");
  expect(ran(await edited("meta: {owner: me}"))).toEqual([]);
});

test("the order within a test's argument counts, and the order of its arguments does not", async () => {
  const files = {
    "models/a.sql": "select 1 as id",
    "macros/first.sql": "{% test first(model, of, n) %}select 1 where {{ of.values() | first }} = {{ n }}{% endtest %}",
  };
  const declared = (given) => ({ "models/a.yml": `models: [{name: a, data_tests: [{first: {name: t, ${given}}}]}]` });
  const edited = (given) => checkChange({ ...files, ...declared("of: {x: 0, y: 1}, n: 1") }, declared(given));
  expect((await edited("of: {y: 1, x: 0}, n: 1")).byName.t.status).toBe("fail");
  expect(ran(await edited("arguments: {n: 1, of: {x: 0, y: 1}}"))).toEqual([]);
});

test("a label counts for a template that asks for it", async () => {
  const files = {
    "models/a.sql": "select '{{ config.get('access') }}' as access",
    "models/b.sql": "{{ config(materialized='table') }} select 1 as id",
  };
  const run = await checkChange(files, { "dbt_project.yml": "name: shop\nmodels: {+access: public}" });
  expect(ran(run)).toEqual(["model.shop.a success"]);
});

test("a setting whose effect is not traced runs everything", async () => {
  const { report } = await checkChange(FILES, { "dbt_project.yml": "name: shop\nquoting: {database: true}" });
  expect(report.scope.why_all).toContain("`quoting` changed");
});

test("application code beside the project does not even have it read", async () => {
  const edits = { "src/app.js": "1", "package.json": "{}", "web/.env": "A=1", "models/chart.png": "x" };
  const { report } = await checkChange({ "models/broken.sql": "{{" }, edits);
  expect([report.verdict, report.error]).toEqual(["pass", undefined]);
});

test("a change to what dbt-gate cannot run, or was not asked to, is named", async () => {
  const files = {
    ...FILES,
    "dbt_project.yml": "name: shop\nfunction-paths: [./udfs]",
    "checks/owners.sql": "select 1",
  };
  const found = async (edits) => {
    const { report } = await checkChange({ ...files, "udfs/old.js": "1" }, edits);
    return [report.verdict, ...report.findings.map(({ kind, node }) => `${kind} ${node}`)];
  };
  expect(await found({ "udfs/fee.js": "return 1" })).toEqual(["warn", "unchecked function.shop.fee"]);
  expect(await found({ "seeds/rates.json": "[]" })).toEqual(["warn", "unchecked file.shop.seeds/rates.json"]);
  expect(await found({ "checks/owners.sql": null })).toEqual(["warn", "unchecked file.shop.checks/owners.sql"]);
  expect(await found({ "models/sources.yml": source("") })).toEqual(["pass", "unchecked source.shop.raw.events"]);
});

test("an edit runs a package's report on the graph only when that can fail, and never its macros' namesakes", async () => {
  const listing = "{% macro names() %}{{ graph.nodes | length if execute }}{% endmacro %}";
  const files = {
    "packages.yml": "packages: [{local: audit}, {local: kit}]",
    "audit/dbt_project.yml": "name: audit",
    "audit/macros/names.sql": listing,
    "audit/models/lenient.sql": "select {{ names() }} as n",
    "audit/models/strict.sql": "{{ config(post_hook='{% do run_query(\"select 1\") %}') }} select {{ names() }} as n",
    "audit/models/tests.yml": `models:
      - {name: lenient, columns: [{name: n, data_tests: [{not_null: {config: {severity: warn}}}]}]}
      - {name: strict, columns: [{name: n, data_tests: [not_null]}]}`,
    "kit/dbt_project.yml": "name: kit",
    "kit/macros/names.sql": "{% macro names() %}1{% endmacro %}",
    "models/a.sql": "select 1 as id",
    "models/counted.sql": "select {{ audit.names() }} as n",
    "models/namesake.sql": "select {{ kit.names() }} as n",
  };
  const { report } = await checkChange(files, { "models/a.sql": "select 2 as id", "models/b.sql": "select 1 as id" });
  expect(report.comparisons.map(({ node }) => node)).toEqual(["model.shop.a", "model.shop.counted"]);
  const models = report.results.filter(({ kind }) => kind === "model").map(({ name }) => name);
  expect(models.sort()).toEqual(["a", "b", "counted", "strict"]);
});

test("an empty `tests`, which an early dbt takes, fails only the change that brings the first", async () => {
  const blank = { "models/a.yml": "models:\n- name: a\n  columns:\n  - name: id\n    tests:" };
  const model = { "models/a.sql": "select 1 as id" };
  const old = await checkChange({ ...model, ...blank }, { "models/a.sql": "select 1 as id where true" });
  expect([old.report.verdict, old.report.notices[0].location.line]).toEqual(["pass", 5]);
  expect((await checkChange(model, blank)).report.error.message).toContain("`tests` has nothing after it");
});
