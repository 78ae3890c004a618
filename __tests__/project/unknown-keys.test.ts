import { expect, test } from "vitest";
import { checkChange } from "../support/gate.ts";

async function notices(files) {
  const { report } = await checkChange({ "models/marts/a.sql": "select 1 as id" }, files, ["--select", "source:*"]);
  expect(report.error).toBeUndefined();
  return report.notices
    .filter(({ location }) => location)
    .map(
      ({ message, location }) => `${location.file}:${location.line} ${message.replace(/ is ignored.*in dbt\./, "")}`,
    );
}

test("a misspelt or misplaced key is named at every level", async () => {
  expect(
    await notices({
      "dbt_project.yml": `name: shop
flags: {warn_errors: true}
models:
  shop:
    +materialization: table
    mart: {+tags: [x]}
    marts: {+persist_docs: {column: true}}`,
      "vars.yml": "fee: 1",
      "models/b.sql": "select 1 as id\n{{ config(uniqe_key='id') }}",
      "models/schema.yml": `model: []
models:
  - name: a
    materialized: table
    config: {contract: {enforce: true}}
    colums: []
    columns:
      - name: id
        checks: [unique]
        data_tests: [{unique: {config: {severty: warn}}}]
sources:
  - name: raw
    tables:
      - name: t
        freshness: {warn-after: {count: 1, period: day}}`,
    }),
  ).toEqual([
    "models/schema.yml:1 `model` Did you mean `models`?",
    "models/schema.yml:4 `materialized` Put it under `config`.",
    "models/schema.yml:5 `enforce` Did you mean `enforced`?",
    "models/schema.yml:6 `colums` Did you mean `columns`?",
    "models/schema.yml:9 `checks` Check its indent, or move it under `meta`.",
    "models/schema.yml:10 `severty` Did you mean `severity`?",
    "models/schema.yml:15 `warn-after` Did you mean `warn_after`?",
    "vars.yml:1 `fee` Check its indent, or move it under `meta`.",
    "dbt_project.yml:2 `warn_errors` Did you mean `warn_error`?",
    "dbt_project.yml:5 `materialization` Did you mean `materialized`?",
    "dbt_project.yml:6 `mart` Did you mean `marts`?",
    "dbt_project.yml:7 `column` Did you mean `columns`?",
    "models/b.sql:2 `uniqe_key` Did you mean `unique_key`?",
  ]);
});

test("adapters' keys, anchors, meta and a config that a macro reads are no mistakes", async () => {
  expect(
    await notices({
      "dbt_project.yml":
        "name: shop\nflags: {use_colors: false}\nmodels: {+transient: true, +status: x, other: {+a: 1}}",
      "macros/keys.sql": "{% macro keys() %}{{ config.get('unique_keys') }}{% endmacro %}",
      "models/b.sql": "{{ config(partitioned_by=['id'], unique_keys=['id'], cluster_by='id') }} select 1 as id",
      "models/schema.yml": `shared: &shared {owner: me}
models:
  - name: a
    config: {meta: {<<: *shared, colums: 1}, static_analysis: "off", on_error: continue}
    semantic_model: {enabled: true}
    columns: [{name: id, policy_tags: [x], entity: primary}]`,
    }),
  ).toEqual([]);
});
