import { execFileSync } from "node:child_process";
import { afterAll, describe, expect, test } from "vitest";
import { programIn } from "../../src/database/guardian/system.ts";
import { runScript } from "../../src/database/index.ts";
import { binaries, startPostgres } from "../support/postgres.ts";
import { cellOf, errorOf, openForTest, rowsOf, SLOW } from "./helpers.ts";

const server = await startPostgres();
afterAll(() => server.stop());
await server.query("create database warehouse");
await server.query(
  `create schema raw; create schema extensions; create schema "Odd one";
  create extension postgres_fdw; create extension dblink; create extension moddatetime schema extensions;
  create extension pg_stat_statements;
  create table customers (id int primary key); insert into customers values (7);
  create function raw.positive(n int) returns bool language sql leakproof set log_statement = 'all' set work_mem = '5MB'
    as 'select n > 0';
  create table raw.orders (id serial primary key, customer int references customers, at timestamp);
  create table raw.refunds (amount int check (raw.positive(amount)));
  insert into raw.orders (customer) values (7), (7); insert into raw.refunds values (1);
  create trigger touch before update on raw.orders for each row execute function extensions.moddatetime(at);
  comment on trigger touch on raw.orders is 'Stamps';
  create server crm foreign data wrapper postgres_fdw; create user mapping for postgres server crm;
  create foreign table raw.leads (id int) server crm; comment on column raw.leads.id is 'Key';
  create view raw.slow as select query from pg_stat_statements; create view raw.slower as table raw.slow;
  create materialized view raw.buyers as table customers; create index on raw.buyers (id);
  create view raw.remote as select * from dblink('crm', 'select 1') as t (a int);
  create cast (int as text) with inout; create table "Odd one".t (); select lo_from_bytea(0, 'a');`,
  "warehouse",
);

const dump = (flags) => execFileSync(programIn(binaries, "pg_dump"), [...flags, server.urlOf("warehouse")]).toString();
const start = (engine = "server") => openForTest(engine, { postgresUrl: server.url });
const load = (database, script) =>
  database.withConnection((connection) => runScript(connection, [Buffer.from(script)], "dump.sql"));

describe("a dump that psql loads past its errors", SLOW, () => {
  test.each([
    ["server", []],
    ["pglite", ["--clean"]],
    ["server", ["--clean"]],
    ["server", ["--inserts", "--clean"]],
    ["server", ["--table=raw.orders"]],
    ["server", ["--table=raw.orders", '--table="Odd one".t', "--clean"]],
    ["server", ["--schema=raw"]],
    ["server", ["--exclude-table-data=customers"]],
  ])("gives its rows on %s when made with %j", async (engine, flags) => {
    const database = await start(engine);
    const { leftOut } = await load(database, dump(flags));
    expect(await rowsOf(database, "select count(*), nextval('raw.orders_id_seq') from raw.orders")).toEqual([
      ["2", "3"],
    ]);
    expect(leftOut).toContain("trigger `touch`");
  });

  test("keeps all that can be made and names the rest, also inside a transaction", async () => {
    const database = await start();
    const { leftOut } = await load(database, `begin;\n${dump(["--clean"])}\ncommit;`);
    expect(leftOut.toSorted()).toEqual([
      "a cast",
      "a superuser's clause of function `raw.positive`",
      "a user mapping",
      ...["dblink", "moddatetime", "pg_stat_statements", "postgres_fdw"].map((name) => `extension \`${name}\``),
      "foreign table `raw.leads`",
      "server `crm`",
      "trigger `touch`",
      ...["remote", "slow", "slower"].map((name) => `view \`raw.${name}\``),
    ]);
    const kept = "select proconfig, (table raw.buyers), (table raw.refunds) from pg_proc where proname = 'positive'";
    expect(await rowsOf(database, kept)).toEqual([["{work_mem=5MB}", "7", "1"]]);
  });

  test("passes over the statistics of Postgres 18, and loads the rows beside them once", async () => {
    const database = await start();
    const statistics = "SELECT * FROM pg_catalog.pg_restore_relation_stats('schemaname', 'public', 'relname', 't');";
    await load(
      database,
      `create table t (a int); insert into t values (1); ${statistics.repeat(3)} insert into t values (2);`,
    );
    expect(await cellOf(database, "select sum(a) from t")).toBe("3");
  });

  test("leaves out no more than the definition whose syntax is too new for the server", async () => {
    const database = await start();
    const script = `set check_function_bodies = false; create table a ();
      create view newer as select json_object('a' value 1); create table b ();`;
    const { leftOut } = await load(database, script);
    const made = await cellOf(database, "select count(*) from pg_class where relname in ('a', 'newer', 'b')");
    const isNew = Number(await cellOf(database, "show server_version_num")) >= 160000;
    expect([made, leftOut]).toEqual(isNew ? ["3", []] : ["2", ["view `newer`"]]);
  });

  test.each([
    ["a table of a missing type", "create table t (a geometry);"],
    ["a column of a missing type", "create table t (); alter table t add a geometry;"],
    ["a table from a missing one", "create table raw.t as table nowhere.t;"],
    ["rows for a missing table", "insert into t values (1);"],
    ["COPY into a missing table", "copy t from stdin;\n1\n\\.\n"],
    ["COPY from a file of the server", "create table t (a int); copy t from '/rows.csv';"],
    ["rows that break a key", "create table t as values (1), (1); alter table t add unique (column1);"],
    ["a block that may load rows", "do 'begin perform missing(); end';"],
    ["bad syntax", "create view v as select from from;"],
  ])("still stops at %s", async (_, sql) => {
    const error = await errorOf(load(await start(), `set check_function_bodies = false;\n${sql}`));
    expect(error.location).toEqual({ file: "dump.sql", line: 2 });
  });
});

test("a script written by hand stops at a view of something missing", SLOW, async () => {
  const error = await errorOf(
    load(
      await start(),
      "create extension citext; create extension citext; drop table old;\ncreate view v as table odrers;",
    ),
  );
  expect([error.location.line, error.message]).toEqual([2, 'relation "odrers" does not exist']);
});
