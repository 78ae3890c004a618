import { describe, expect, test } from "vitest";
import { PROJECT } from "../support/gate.ts";
import { startPostgres } from "../support/postgres.ts";
import { findingsOf, TABLE } from "./support.ts";

const SETUP = ["--setup-sql", "setup.sql"];
const reading = (...tables) =>
  Object.fromEntries(tables.map((table) => [`models/of_${table}.sql`, `${TABLE} select * from raw.${table}`]));
const hooked = (hook) => ({ "models/writer.sql": `{{ config(pre_hook="${hook}") }} select 1 as one` });
const nodesIn = (found) => [...new Set(found.map((line) => `${line.split(" ")[0]} ${line.split(" ")[2]}`))].sort();

describe.each(["server", "pglite"])("on %s", (engine) => {
  const flags = [...SETUP, "--engine", engine];

  test("an edited script gives both sides the same chance and clock", async () => {
    const setup = (more, rate) => ({
      "setup.sql": `create schema raw; -- é; now()
        create table raw.drawn (id uuid default gen_random_uuid() primary key, n float, at timestamptz, note text);
        create table raw.rates (rate float); ${more}
        insert into raw.rates values (${rate});
        insert into raw.drawn (n, at, note) select random(), now() - random() * interval '9 days', 'now()' from generate_series(1, 5);
        insert into raw.drawn (n, at) values (random(), current_timestamp(3) - interval '1 day');
        create function raw.ago(int) returns timestamptz language sql as 'select clock_timestamp() - $1 * interval ''1 day''';
        create function raw.twice(n float) returns float language sql begin atomic select 1; select case when true then n * 2 end; end;
        do $$ begin insert into raw.drawn (n, at) values (raw.twice(random()), raw.ago(2)); end $$;
        create index concurrently on raw.drawn (n);
        create table raw.named as select current_date, pg_catalog.now() - interval '1 year' as earlier;`,
    });
    const files = {
      ...reading("drawn", "rates"),
      "models/named.sql": `select "current_date", earlier, (select 1 / count(*) from raw.drawn where note = 'no' || 'w()') from raw.named`,
    };
    const edit = setup("create table raw.more as select random();", 2);
    const { found, code } = await findingsOf({ ...files, ...setup("", 1) }, edit, flags);
    expect([found, code]).toEqual([["warn value-shift of_rates"], 0]);
  });

  test("each side has its own partitioned tables and materialized views", async () => {
    const files = {
      "setup.sql": `create schema raw;
        create table raw.parted (id int generated always as identity, n int) partition by range (id);
        create table raw.low partition of raw.parted for values from (0) to (9) partition by list (n);
        create table raw.rest partition of raw.low default;
        create materialized view raw.total as select coalesce(sum(n), 0) as n from raw.parted;
        create unique index on raw.total (n);
        create materialized view raw.stale as select count(*) as n from raw.parted;
        create materialized view raw.empty as select n from raw.parted with no data;
        insert into raw.parted (n) values (1);`,
      ...Object.fromEntries(
        Object.entries(reading("parted", "total", "stale")).map(([file, sql]) => [
          file,
          `${sql} -- {{ ref('writer') }}`,
        ]),
      ),
    };
    const writer = (n) =>
      hooked(`insert into raw.parted (n) values (${n}); refresh materialized view concurrently raw.total`);
    const check = async (n) => (await findingsOf({ ...files, ...writer("2") }, writer(n), flags)).found;
    expect(await check("1 + 1")).toEqual([]);
    expect(nodesIn(await check("3"))).toEqual(["warn of_parted", "warn of_total"]);
  });
});

test("each side has its own copy of a large table", async () => {
  const files = {
    "setup.sql": `create schema raw; create table raw.large (n int, filler char(1900));
      insert into raw.large select n, '' from generate_series(1, 36000) n;`,
    "models/rows.sql": `${TABLE} select count(*) as n from raw.large -- {{ ref('writer') }}`,
  };
  const writer = (n) => hooked(`insert into raw.large values (${n})`);
  expect((await findingsOf({ ...files, ...writer(1) }, writer(2), SETUP)).found).toEqual([]);
});

test("an edited start hook gives both sides the same rows", async () => {
  const project = (more) => ({
    "dbt_project.yml": `${PROJECT["dbt_project.yml"]}on-run-start: "create schema raw; ${more}
      create table raw.drawn as select random() as n, gen_random_uuid() as id, now() - interval '1 day' as at"\n`,
  });
  const { found, code } = await findingsOf({ ...reading("drawn"), ...project("") }, project("select random();"));
  expect([found, code]).toEqual([[], 0]);
});

test("an error in a pinned script keeps its line", async () => {
  const setup = (value) => ({
    "setup.sql": `create table t (n int, at timestamptz);\n${"insert into t values (1, now());\n".repeat(3)}insert into t values (${value}, now());\ninsert into t values (1, now());`,
    "models/m.sql": "select * from t",
  });
  for (const value of ["missing", "1 / 0"]) {
    const { report } = await findingsOf(setup(1), setup(value), SETUP);
    expect(report.error.location).toMatchObject({ file: "setup.sql", line: 5 });
  }
});

test("chance that no seed reaches is unchecked, and not the change's fault", async () => {
  const setup = (more) => ({
    "setup.sql": `create schema raw; create table raw.numbers as select generate_series(1, 500) as n; ${more}
      create table raw.drawn as select * from raw.numbers tablesample bernoulli (50);`,
  });
  const { found } = await findingsOf({ ...reading("drawn"), ...setup("") }, setup("select 1;"), SETUP);
  expect(found.filter((line) => line.startsWith("warn"))).toEqual([expect.stringContaining("warn unchecked")]);
});

test("a template that writes to a table of the template database is unchecked", async () => {
  const server = await startPostgres();
  try {
    await server.query("create database production");
    await server.query("create table rates as select 1 as rate", "production");
    const model = (rate) => ({
      "models/m.sql": `{% do run_query("update rates set rate = ${rate}") %} select rate from rates`,
    });
    const flags = ["--postgres-url", server.url, "--template-database", "production"];
    const { messages } = await findingsOf(model(2), model(3), flags);
    expect(messages).toContainEqual(expect.stringContaining("Base and head share `public.rates`"));
  } finally {
    await server.stop();
  }
});
