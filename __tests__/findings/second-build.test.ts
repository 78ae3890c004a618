import { expect, test } from "vitest";
import { checkChange, PROJECT, runProject } from "../support/gate.ts";

const model = (kind, hook, moment = "post") =>
  `{{ config(materialized='${kind}'${hook ? `, ${moment}_hook="${hook}"` : ""}) }} select 1 as a`;
const settings = (text) => ({ "dbt_project.yml": `${PROJECT["dbt_project.yml"]}${text}\n` });
const failures = ({ report }) => report.results.filter(({ status }) => status === "error").map(({ name }) => name);

test("a node that builds only once fails, whatever its materialization", async () => {
  const hooks = {
    index: ["table", "create index by_a on {{ this }} (a)"],
    key: ["incremental", "alter table {{ this }} add primary key (a)"],
    type: ["view", "create type mood as enum ('glad')", "pre"],
    unnamed_index: ["table", "create index on {{ this }} (a)"],
    guarded_index: ["incremental", "create index if not exists guarded on {{ this }} (a)"],
  };
  const side = (write) =>
    Object.fromEntries(Object.entries(hooks).map(([name, args]) => [`models/${name}.sql`, write(args)]));
  const run = await checkChange(
    { ...side(([kind]) => model(kind)), "seeds/codes.csv": "a\n1\n" },
    {
      ...side((args) => model(...args)),
      ...settings("seeds: {+post-hook: 'alter table {{ this }} add primary key (a)'}"),
    },
  );
  expect(failures(run)).toEqual(["index", "key", "type", "codes"]);
  expect(run.byName.index.message).toMatch(/runs again.*by_a/);
});

test("a hook may rely on the start hook's clearing up, and on a new invocation id", async () => {
  const start = "on-run-start: ['create table if not exists log (id text primary key)', 'drop type if exists mood']";
  const run = await checkChange(
    { ...settings(start), "models/m.sql": model("table") },
    {
      "models/m.sql": model("table", "create type mood as enum ('glad')"),
      "models/logged.sql": model("incremental", "insert into log values ('{{ invocation_id }}')"),
    },
  );
  expect(failures(run)).toEqual([]);
});

test("a table that never could be built twice does not fail the change", async () => {
  const indexed = (name) => ({ "models/m.sql": model("table", `create index ${name} on {{ this }} (a)`) });
  expect((await checkChange(indexed("old"), indexed("new"))).code).toBe(0);
});

test("a start hook that loses its guard fails", async () => {
  const start = (guard) => settings(`on-run-start: create table ${guard} log (id int)`);
  const run = await checkChange({ ...start("if not exists"), "models/m.sql": model("view") }, start(""));
  expect(failures(run)).toEqual(["shop-on-run-start-0"]);
});

test("a `create_schema` that fails ends the run with its place", async () => {
  const { code, output } = await runProject({
    "macros/schemas.sql": "{% macro postgres__create_schema(relation) %}{% do run_query('nope') %}{% endmacro %}",
    "models/m.sql": "{{ config(schema='marts') }} select 1 as a",
  });
  expect([code === 0, output]).toEqual([false, expect.stringMatching(/macros\/schemas\.sql/)]);
});

test("a later run that takes too long fails, also beside a hook that writes elsewhere", async () => {
  const slow = (seconds) => ({
    "models/m.sql": `${model("incremental", "create table if not exists log (id int)")}
      {% if is_incremental() %} from pg_sleep(${seconds}) where random() < 0 + (select 0 from {{ this }}) {% endif %}`,
  });
  const { byName } = await checkChange(slow(0), slow(60), ["--query-timeout", "2"]);
  expect(byName.m).toMatchObject({ blocks: true, message: expect.stringMatching(/runs again.*more than 2 s/) });
});
