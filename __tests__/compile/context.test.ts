import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runProject } from "../support/gate.ts";

const FILES = {
  "dbt_project.yml": "name: shop\nversion: 1.2.0\nvars: {who: '{{ target.name }}'}",
  "models/t.sql": `{{ config(materialized='table') }}
    select 1 as id, 'a'::varchar(3) as v, 1.50::numeric(5, 2) as n, '2020-01-02'::date as d, '{"a":1}'::jsonb as j, array[1.5] as a`,
  "models/schema.yml": `
    groups: [{name: g, owner: {name: Sales}}]
    sources: [{name: raw, meta: {a: 1}, config: {freshness: {warn_after: {count: 2, period: day}}}, tables: [{name: t}]}]
    metrics: [{name: m, label: M, type: simple, type_params: {measure: total}}]
    models: [{name: t, config: {group: g}, columns: [{name: id, data_tests: [unique, not_null]}]}]`,
};

/** Checks the text of each expression, when a model that reads `t` is compiled. */
async function expectTexts(cases) {
  const start = "-- {{ ref('t') }}\n{% if execute %}{% set result = run_query('select * from ' ~ ref('t')) %}";
  const body = Object.keys(cases)
    .map((expression) => `§{{ ${expression} }}`)
    .join("");
  const run = await runProject({ ...FILES, "models/shown.sql": `${start}${body}{% endif %}` }, [
    "compile",
    "-s",
    "shown",
  ]);
  expect(run.code, run.output).toBe(0);
  const texts = readFileSync(join(run.root, "target/compiled/shop/models/shown.sql"), "utf8").split("§").slice(1);
  expect(Object.fromEntries(Object.keys(cases).map((expression, index) => [expression, texts[index]]))).toEqual(cases);
}

test("query results and the adapter give dbt's values", () =>
  expectTexts({
    "result.rows[0].values()": `(1, 'a', Decimal('1.50'), datetime.date(2020, 1, 2), '{"a": 1}', '[1.5]')`,
    "result.columns['id'].values()": "(1,)",
    "dict(result.rows[0]).v": "a",
    "run_query('values (null), (2), (1)').order_by('column1').columns[0].values()": "(1, 2, None)",
    "result.merge([result, result]) | length": "2",
    "adapter.get_columns_in_relation(ref('t')) | map(attribute='data_type') | join(', ')":
      "integer, character varying(3), numeric(5,2), date, jsonb, ARRAY",
    "load_relation(ref('t')).is_table": "True",
    "adapter.get_relation(database, schema, 'nope')": "None",
    "adapter.already_exists(schema, 't')": "True",
    "builtins.ref('t').include(database=false)": '"public"."t"',
    "builtins.ref.config.dependencies.shop.version": "1.2.0",
    "dbt.length in [dbt.hash, length]": "True",
    "{dbt.length: 1}[length]": "1",
    "run_query('select current_user::text')[0][0] == target.user": "True",
    "var('who')": "ci",
  }));

test("graph and model have the fields that packages read", () =>
  expectTexts({
    "graph.nodes['model.shop.t'].primary_key": "['id']",
    "graph.nodes['model.shop.t'].time_spine": "None",
    "graph.nodes.values() | selectattr('name', 'eq', 'unique_t_id') | map(attribute='group') | first": "g",
    "graph.nodes.values() | selectattr('name', 'eq', 'unique_t_id') | map(attribute='depends_on.macros') | first":
      "['macro.dbt.test_unique']",
    "graph.groups['group.shop.g'].owner": "{'email': None, 'name': 'Sales'}",
    "graph.sources['source.shop.raw.t'].config.freshness.warn_after.count": "2",
    "graph.sources['source.shop.raw.t'].source_meta": "{'a': 1}",
    "graph.metrics['metric.shop.m'].type_params.measure.name": "total",
    "'version' in model": "False",
    "config.model.name": "shown",
  }));

test("cross-database macros compile to dbt's text", () =>
  expectTexts({
    "dbt.dateadd('day', 1, 'a')": "\n\n    a + ((interval '1 day') * (1))\n\n",
    "dbt.datediff('a', 'b', 'day')": "\n        ((b)::date - (a)::date)\n    ",
    "dbt.length('a')": "\n\n    length(\n        a\n    )",
    "dbt.safe_cast('a', dbt.type_int())": "\n    \n    cast(a as integer)\n",
    "dbt.hash('a')": "md5(cast(a as TEXT))",
    "dbt.listagg('a')": "\n    string_agg(\n        a,\n        ','\n        \n        )",
  }));

test("as_bool does nothing in a model, and only the tojson filter sorts keys", () =>
  expectTexts({
    "'x' | as_bool": "x",
    "{'b': 1, 'a': 2} | tojson": '{"a": 2, "b": 1}',
    "tojson({'b': 1, 'a': 2})": '{"b": 1, "a": 2}',
  }));

test("what dbt refuses while it runs a model is an error for that model", async () => {
  const run = await runProject({
    "models/t.sql": "select 1 as id",
    "models/upper.sql": "select 1 -- {{ ref('t') }} {{ adapter.get_relation(database, schema, 'T') }}",
    "models/twice.sql":
      "{% call statement('s') %}select 1{% endcall %} select 1 -- {{ load_result('s') and load_result('s') and '' }}",
    "models/index.sql":
      "{{ config(materialized='table', indexes=[{'columns': ['id'], 'unique': 'no'}]) }} select 1 as id",
    "models/seeded.sql": "{{ config(materialized='seed') }} select 1",
  });
  expect(run.statuses).toEqual({ t: "success", upper: "error", twice: "error", index: "error", seeded: "error" });
  for (const text of ["in that case", "only once", "without quotes", "no materialization"])
    expect(run.output.replace(/\s+/g, " ")).toContain(text);
});

test("a model is trimmed before it is rendered", async () => {
  const run = await runProject({ "models/a.sql": "\n\n  select {{ 1 }}  \n\n" }, ["compile"]);
  expect(readFileSync(join(run.root, "target/compiled/shop/models/a.sql"), "utf8")).toBe("select 1");
});
