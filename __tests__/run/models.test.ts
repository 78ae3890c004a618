import { expect, test } from "vitest";
import { runProject } from "../support/gate.ts";
import { byName, columns, keptProject, kind, model, rows } from "./support.ts";

test("ephemeral chains, recursive CTEs, functions and long names build", async () => {
  const long = "m".repeat(61);
  const project = keptProject({
    "models/first.sql": model("materialized='ephemeral'", "select 1 as id -- a comment"),
    "models/second.sql": model(
      "materialized='ephemeral'",
      "with own as (select * from {{ ref('first') }}) select * from own",
    ),
    "models/counted.sql":
      "-- with\nwith recursive n (i) as (select id from {{ ref('second') }} union all select i + 1 from n where i < 3) select * from n",
    "functions/twice.sql": "select x * 2",
    "functions/twice.yml":
      "functions: [{name: twice, arguments: [{name: x, data_type: int}], returns: {data_type: int}}]",
    "models/doubled.sql": model("materialized='table'", "select {{ function('twice') }}(21)"),
    [`models/${long}a.sql`]: model("materialized='table'", "select 1 as id"),
    [`models/${long}b.sql`]: model("materialized='incremental'", "select 2 as id"),
    [`models/${long}xyz.sql`]: "select 3 as id",
  });
  await project.run("build");
  const run = await project.run("build");
  expect(Object.keys(run.statuses)).not.toContain("first");
  expect(byName(run)[`${long}xyz`].message).toContain("longer than Postgres's 63 bytes");
  expect(
    await project.read({
      counted: rows("counted"),
      doubled: rows("doubled"),
      a: rows(`${long}a`),
      b: rows(`${long}b`),
    }),
  ).toEqual({
    counted: "(1) (2) (3)",
    doubled: "(42)",
    a: "(1)",
    b: "(2) (2)",
  });
});

test("a project's own materializations and overrides of built-in macros are used", async () => {
  const project = keptProject({
    "macros/own.sql": `
      {% materialization my_view, default %}
        {% set target = api.Relation.create(database, schema, model.alias, 'view') %}
        {% call statement('main') %}{{ create_view_as(target, model['compiled_code']) }}{% endcall %}
        {% do adapter.commit() %}{{ return({'relations': [target]}) }}
      {% endmaterialization %}
      {% materialization wrapped, adapter='postgres' %}{{ return(dbt.materialization_table_default()) }}{% endmaterialization %}
      {% materialization idle, default %}{{ return({'relations': []}) }}{% endmaterialization %}
      {% materialization silent, default %}{% call statement('main') %}select 1{% endcall %}{% endmaterialization %}
      {% macro postgres__create_table_as(temporary, relation, sql) %}
        {{ dbt.postgres__create_table_as(temporary, relation, sql='select *, 2 as extra from (' ~ sql ~ ') own') }}
      {% endmacro %}
      {% macro default__reset_csv_table() %}{% endmacro %}`,
    ...Object.fromEntries(
      ["my_view", "wrapped", "idle", "silent", "tabel"].map((name) => [
        `models/${name}.sql`,
        model(`materialized='${name}'`, "select 1 as id"),
      ]),
    ),
  });
  const run = await project.run("run");
  const { idle, silent, tabel } = byName(run);
  expect(idle.message).toContain("statement('main')");
  expect(silent.message).toContain("must end with");
  expect(tabel.message).toContain("`table`");
  expect(run.output).toContain("dbt would call this `default__reset_csv_table`");
  expect(await project.read({ view: kind("my_view"), wrapped: rows("wrapped") })).toEqual({
    view: "v",
    wrapped: "(1,2)",
  });
});

test("hooks share the model's transaction, and on-run-end sees the results", async () => {
  const project = keptProject({
    "dbt_project.yml": `name: shop\non-run-start: create table log (entry text)\non-run-end: "{{ record() }}"`,
    "macros/record.sql": `{% macro record() %}{% for result in results %}
      insert into log values ('{{ result.node.to_dict().name }} {{ result.status }} {{ result.adapter_response.rows_affected }}
        {{- ' ' ~ result.node.config.unset }} {{ result.timing[1].to_dict().name }}');
      {% set said = [result.status.value, result.node.resource_type.value, result.status is string] %}
      {% if said != [result.status, 'model', true] or tojson([result.status]) != tojson(said[:1]) %} wrong; {% endif %}
    {% endfor %}{% endmacro %}`,
    "models/kept.sql": model(
      "materialized='table', post_hook=['delete from {{ this }} where id = 1', after_commit('vacuum {{ this }}')]",
      "select generate_series(1, 2) as id",
    ),
    "models/undone.sql": model(
      `materialized='table', pre_hook="insert into log values ('undone')", post_hook='select 1 / 0'`,
      "select 1 as id",
    ),
  });
  await project.run("run");
  expect(await project.read({ kept: rows("kept"), undone: "to_regclass('undone')", log: rows("log") })).toEqual({
    kept: "(2)",
    undone: null,
    log: '("kept success 2 None execute") ("undone error  None execute")',
  });
});

test.each([
  ["{}", "skipped"],
  ["{skip_nodes_if_on_run_start_fails: false}", "success"],
])("with the flags %s, a failed on-run-start hook leaves a model as %s", async (flags, status) => {
  const run = await runProject({
    "dbt_project.yml": `name: shop\nflags: ${flags}\non-run-start: select 1 / 0`,
    "models/a.sql": "select 1",
  });
  expect([run.code, run.statuses.a]).toEqual([1, status]);
});

test("a contract orders, types and constrains the columns", async () => {
  const contract = "config: {materialized: table, contract: {enforced: true}}";
  const project = keptProject({
    "models/parent.sql": "select 'x' as name, 1 as id",
    "models/orphan.sql": "select 2 as id",
    "models/retyped.sql": "select 'x' as id",
    "models/schema.yml": `models:
      - {name: parent, ${contract}, columns: [{name: id, data_type: int, constraints: [{type: primary_key}]}, {name: name, data_type: string}]}
      - {name: orphan, ${contract}, columns: [{name: id, data_type: int, constraints: [{type: foreign_key, to: "ref('parent')", to_columns: [id]}]}]}
      - {name: retyped, ${contract}, columns: [{name: id, data_type: int}]}`,
  });
  const { orphan, retyped } = byName(await project.run("run"));
  expect(orphan.message).toContain("foreign key");
  expect(retyped.message).toContain("the contract has `id INTEGER` where the SQL gives `id TEXT`");
  expect(await project.read({ parent: columns("parent") })).toEqual({ parent: "id integer, name text" });
});

test("docs blocks are found in docs-paths, rendered, and kept as comments", async () => {
  const project = keptProject({
    "dbt_project.yml": "name: shop\ndocs-paths: [manual]\nmodels: {+persist_docs: {relation: true}}",
    "manual/a.md": "{% docs about %}\nIt's {{ 1 + 1 }} {% raw %}{{ x }}{% endraw %}\n{% enddocs %}",
    "models/a.sql": "select 1 as id",
    "models/a.yml": `models: [{name: a, description: "{{ doc('about') }}"}]`,
  });
  await project.run("run");
  expect(await project.read({ comment: "obj_description('a'::regclass)" })).toEqual({ comment: "It's 2 {{ x }}" });
});

test("what Postgres cannot run fails its own node, with advice", async () => {
  const run = await runProject({
    "models/fine.sql": "select now() as at",
    "models/python.py": "def model(dbt, session):\n    return dbt.ref('fine')",
    "models/switched_off.py": "def model(dbt, session):\n    dbt.config(enabled=False)",
    "models/adds.sql": "select dateadd(hour, 1, at) from {{ ref('fine') }}",
    "models/qualifies.sql": "select * from {{ ref('fine') }} f qualify row_number() over () = 1",
    "models/hard_coded.sql": "select * from raw.orders",
    "models/idle_hook.sql": model("post_hook='-- later'", "select 1"),
    "models/no_var.sql": "select {{ var('nope') }}",
    "models/hidden_ref.sql": "{% if execute %}select * from {{ ref('fine') }}{% endif %}",
    "models/below.sql": "select * from {{ ref('python') }}",
  });
  const results = byName(run);
  expect(run.code).toBe(1);
  expect(run.statuses).toMatchObject({ fine: "success", below: "skipped" });
  expect(results.switched_off).toBeUndefined();
  expect(results.python.message).toContain("is a Python model");
  expect(results.adds.message).toContain("set the `dialect` option");
  expect(results.qualifies.message).toContain("`qualify` is another warehouse's SQL");
  expect(results.hard_coded.message).toContain("hard-coded");
  expect(results.idle_hook.message).toContain("no statement");
  expect(results.no_var.message).toContain("`nope` has no value");
  expect(results.hidden_ref.message).toContain("-- depends_on:");
});

test("--fail-fast skips what is left", async () => {
  const run = await runProject({ "models/a.sql": "select nope", "models/b.sql": "select 1" }, [
    "run",
    "--fail-fast",
    "--threads",
    "1",
  ]);
  expect(run.statuses).toEqual({ a: "error", b: "skipped" });
});

test("what reads an ephemeral model that does not compile is skipped, and the run fails", async () => {
  const files = {
    "models/inner.sql": "{{ config(materialized='ephemeral') }} select {{ var('absent') }} as id",
    "models/outer.sql": "select * from {{ ref('inner') }}",
  };
  const { code, statuses, output } = await runProject(files);
  expect([code, statuses, output]).toEqual([1, { outer: "skipped" }, expect.stringContaining("models/inner.sql:1")]);
  expect((await runProject(files, ["compile"])).code).toBe(2);
});

test("a post-hook runs while the replaced table still holds its names", async () => {
  const hooked = (hook) => model(`materialized='table', post_hook='${hook}'`, "select 1 as id");
  const project = keptProject({
    "models/named.sql": hooked("alter table {{ this }} add constraint named_key primary key (id)"),
    "models/unnamed.sql": hooked("alter table {{ this }} add primary key (id)"),
  });
  expect((await project.run("run")).code).toBe(0);
  expect((await project.run("run")).statuses).toEqual({ named: "error", unnamed: "success" });
  expect(await project.read({ left: "select count(*) from pg_class where relname like '%dbt_backup'" })).toEqual({
    left: 0,
  });
});

test("a foreign key with no `to_columns` is left out of the table", async () => {
  const run = await runProject({
    "models/a.sql": "select 1 as id",
    "models/b.sql": model("materialized='table', contract={'enforced': true}", "select 2 as id"),
    "models/schema.yml": `models:
      - {name: b, columns: [{name: id, data_type: int, constraints: [{type: foreign_key, to: "ref('a')"}]}]}`,
  });
  expect(run.statuses).toEqual({ a: "success", b: "success" });
});
