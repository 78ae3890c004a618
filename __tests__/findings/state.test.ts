import { describe, expect, test } from "vitest";
import { checkChange, cli, PROJECT } from "../support/gate.ts";
import { findingsOf, TABLE } from "./support.ts";

const settings = (text) => ({ "dbt_project.yml": `${PROJECT["dbt_project.yml"]}${text}\n` });
const hooked = (moment, hook, sql, kind = "view") =>
  `{{ config(materialized='${kind}', ${moment}_hook="${hook}") }} ${sql}`;
const SOURCES = { "models/sources.yml": "sources: [{name: raw, tables: [{name: fees}]}]" };
const FEES = "{{ source('raw', 'fees') }}";

describe.each(["server", "local", "pglite"])("on %s", (engine) => {
  const setup = (rate) => ({
    "setup.sql": `create extension citext; create schema util;
      create type util.mood as enum ('glad', 'sad');
      create domain price as numeric check (value > 0);
      create table util.rates (id serial primary key, rate price);
      insert into util.rates (rate) values (${rate});
      create function util.rate(util.mood) returns numeric language plpgsql
        as 'begin return (select rate from util.rates); end';`,
  });

  test("a view whose function reads a table of the setup script gives each side's answer", async () => {
    const files = {
      ...setup(2),
      "models/taxed.sql": "select util.rate('glad') as rate",
      "models/moods.sql": `{{ config(materialized='incremental', unique_key='mood') }}
        select 'sad'::util.mood as mood, 'a'::citext as letter, util.rate('sad') as rate`,
      "models/calm.sql": "select 'glad'::util.mood as mood, 3::price as price",
    };
    const { found } = await findingsOf(files, setup(20), ["--setup-sql", "setup.sql", "--engine", engine]);
    expect(found).toEqual(["warn value-shift moods", "warn value-shift taxed"]);
  });
});

describe("what an edited hook moves is seen", () => {
  test.each([
    [
      "a post-hook that updates its parent",
      (value) => ({ "models/m.sql": hooked("post", `update {{ ref('parent') }} set a = ${value}`, "select 1 as b") }),
      { "models/parent.sql": `${TABLE} select 0 as a` },
      ["parent"],
    ],
    [
      "a post-hook that updates a fixture's table",
      (value) => ({ "models/m.sql": hooked("post", `update ${FEES} set a = a * ${value}`, `select a from ${FEES}`) }),
      { ...SOURCES, "fixtures/raw/fees.csv": "a\n1\n" },
      ["m"],
    ],
    [
      "a view that a hook makes, through a macro",
      (value) => ({
        "macros/v.sql": `{% macro v() %} create or replace view v as select ${value} as a {% endmacro %}`,
      }),
      { "models/m.sql": hooked("pre", "{{ v() }}", "select a from v") },
      ["m"],
    ],
    [
      "a function that the model's own template makes",
      (value) => ({
        "models/m.sql": `{% do run_query("create or replace function f() returns int language sql as 'select ${value}'") %}
          select f() as a`,
      }),
      {},
      ["m"],
    ],
    [
      "a start hook that cannot run twice",
      (value) => settings(`on-run-start: create function f() returns int language sql as 'select ${value}'`),
      { "models/m.sql": "select f() as a" },
      ["m"],
    ],
    [
      "an end hook",
      (value) => settings(`on-run-end: update public.m set a = ${value}`),
      { "models/m.sql": `${TABLE} select 0 as a` },
      ["m"],
    ],
  ])("%s", async (_, version, files, moved) => {
    const { found, code } = await findingsOf({ ...files, ...version(2) }, version(20));
    expect([code, found]).toEqual([0, moved.map((name) => `warn value-shift ${name}`)]);
  });
});

describe("a hook that stays raises no alarm", () => {
  test("when it adds to a table that a model below reads, on generated rows", async () => {
    const model = (sql) => ({ "models/m.sql": hooked("post", "insert into log select count(*) from {{ this }}", sql) });
    const files = {
      ...SOURCES,
      ...settings("on-run-start: create table if not exists log (n bigint)"),
      "models/total.sql": `${TABLE} select sum(n) as n from log -- {{ ref('m') }}\n`,
    };
    const { found, comparisons } = await findingsOf(
      { ...files, ...model(`select amount * 2 as a from ${FEES}`) },
      model(`select 2 * amount as a from ${FEES}`),
    );
    expect([found, comparisons.total.identical]).toEqual([[], true]);
  });

  test("when the setup script draws its rows by lot and dates them by the clock", async () => {
    const model = (sql) => ({ "models/m.sql": hooked("post", "insert into raw.log default values", sql) });
    const setup = `create schema raw;
      create table raw.log (id int generated always as identity primary key); insert into raw.log default values;
      create table raw.drawn as select gen_random_uuid() as id, random() as amount, now() - interval '9 days' as paid_at;
      create view raw.fees as table raw.drawn;`;
    const { found, code } = await findingsOf(
      { ...SOURCES, "setup.sql": setup, ...model(`select * from ${FEES}`) },
      model(`select id, amount, paid_at from ${FEES}`),
      ["--setup-sql", "setup.sql"],
    );
    expect([code, found]).toEqual([0, []]);
  });

  test("when the start hook draws its rows by lot", async () => {
    const model = (sql) => ({ "models/m.sql": hooked("post", "insert into drawn values (1)", sql, "table") });
    const files = { ...settings("on-run-start: create table drawn as select random() as a"), ...model("table drawn") };
    expect((await findingsOf(files, model("select a from drawn"))).found).toEqual([]);
  });

  test("when it ends the run by changing the model", async () => {
    const files = { ...settings("on-run-end: update public.m set a = 5"), "models/m.sql": `${TABLE} select 1 as a` };
    expect((await findingsOf(files, { "models/m.sql": `${TABLE} select 0 + 1 as a` })).found).toEqual([]);
  });
});

test("hooks that keep to their own model neither widen the run nor build the ancestors twice", async () => {
  const model = (hook) => ({ "models/m.sql": hooked("post", hook, "select a from {{ ref('parent') }}", "table") });
  const { byName, comparisons } = await findingsOf(
    { ...model("analyze {{ this }}"), "models/parent.sql": "select 1 as a", "models/other.sql": "select 2 as a" },
    model("grant select on {{ this }} to public; create index on {{ this }} (a)"),
  );
  expect([Object.keys(byName), Object.keys(comparisons)]).toEqual([["m", "parent"], ["m"]]);
});

test("a base whose start hook fails is said to be uncompared", async () => {
  const { found } = await findingsOf(
    { ...settings("on-run-start: select nope"), "models/m.sql": "select 1 as a" },
    settings("on-run-start: select 1"),
  );
  expect(found).toEqual(["info unchecked m"]);
});

test("a check in a kept database is no full refresh, and leaves only the head's objects", async () => {
  const model = (value) => ({
    "models/m.sql": hooked(
      "pre",
      `create or replace function f() returns int language sql as 'select ${value}'`,
      "select f() + {{ 100 if flags.FULL_REFRESH else 0 }} as a",
    ),
  });
  const { root, report } = await checkChange(model(1), model(7), ["--keep-database"]);
  const again = await cli(root, ["check", "--base", "HEAD~1", "--keep-database"]);
  const left = "select a || ' ' || (select count(*) from pg_namespace where nspname ~ '^dbt_gate') from m";
  const { stdout } = await cli(root, ["query", left]);
  await cli(root, ["clean"]);
  expect(again.report.findings).toEqual(report.findings);
  expect(stdout).toContain("7 0");
});
