import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll, afterEach, describe, expect, onTestFinished, test } from "vitest";
import { DatabaseUnavailable, planDatabase } from "../../src/database/index.ts";
import { freePort, startPostgres } from "../support/postgres.ts";
import { cellOf, errorOf, open, openForTest, optionsFor, rowsOf, run, SLOW, startHolder } from "./helpers.ts";

const server = await startPostgres({ max_connections: 24 });
afterAll(() => server.stop());

/** Runs work on a new database, and checks that nothing of it stays. */
async function using(options, work) {
  const database = await open("server", { postgresUrl: server.url, ...options });
  await work(database).finally(() => database.close());
}

describe("the server engine", SLOW, () => {
  afterEach(async () => expect(await server.leftovers()).toEqual([]));

  test("is what auto takes when there is a URL, and has the planned name", async () => {
    const plan = planDatabase(optionsFor("auto", { postgresUrl: server.url }));
    const database = await plan.open();
    expect(await rowsOf(database, "select current_database(), user")).toEqual([[plan.name, plan.name]]);
    await Promise.all([database.close(), database.close()]);
    expect(database.engine).toBe("server");
  });

  test("keeps runs apart, also when together they want more connections than the server has", async () => {
    const one = (n) =>
      using({ threads: 4 }, async (database) => {
        await run(database, `create table mine as select ${n} as n`);
        const reads = Array.from({ length: 8 }, () => cellOf(database, "select n, pg_sleep(0.05) from mine"));
        expect(new Set(await Promise.all(reads))).toEqual(new Set([String(n)]));
      });
    await Promise.all(Array.from({ length: 10 }, (_, n) => one(n)));
  });

  test("drops a database whose owner made it a template and closed it", () =>
    using({}, async (database) => {
      const name = await cellOf(database, "select current_database()");
      await run(database, `alter database ${name} is_template true connection limit 0`);
      await run(
        database,
        "alter default privileges grant select on tables to public; alter role current_user password 'x'",
      );
    }));

  test("goes on after the server dropped its idle sessions", () =>
    using({}, async (database) => {
      const sessions = "from pg_stat_activity where application_name = 'dbt-gate'";
      await server.query(`select pg_terminate_backend(pid) ${sessions}`);
      await expect.poll(() => server.query(`select pid ${sessions}`)).toEqual([]);
      expect(await cellOf(database, "select 1")).toBe("1");
    }));

  test("cleans up after a run that is killed outright", async () => {
    const holder = await startHolder(optionsFor("server", { postgresUrl: server.url }));
    expect(await server.leftovers()).toHaveLength(2);
    holder.kill("SIGKILL");
    await expect.poll(() => server.leftovers(), { timeout: 10_000 }).toEqual([]);
  });

  test("makes a role when the given user may, and otherwise runs as that user", async () => {
    await server.query(
      "create role maker login createdb createrole password 'p'; create role plain login createdb password 'p'",
    );
    await using({ postgresUrl: server.urlOf("postgres", "maker:p"), queryTimeoutSeconds: 0.3 }, async (database) => {
      expect(await cellOf(database, "create table t (); select user = current_database()")).toBe("t");
      expect((await errorOf(run(database, "select pg_sleep(60)"))).fields.code).toBe("57014");
    });
    await using({ postgresUrl: server.urlOf("postgres", "plain:p") }, async (database) => {
      expect(await cellOf(database, "create table t (); select user")).toBe("plain");
    });
  });

  test("says what a user without CREATEDB lacks", async () => {
    await server.query("create role weak login createrole password 'p'");
    const error = await errorOf(open("server", { postgresUrl: server.urlOf("postgres", "weak:p") }));
    expect(error.message).toContain("needs CREATEDB");
  });

  test("clones a template, hands all of it to our role, and leaves the original alone", async () => {
    await server.query("create database warehouse");
    await server.query(
      `create extension citext; create schema raw; revoke all on schema public from public;
      create type raw.mood as enum ('up'); create domain raw.positive as int; create type raw.pair as (a int);
      create table raw.people (id serial, n int generated always as identity, name citext);
      insert into raw.people (name) values ('a'); alter table raw.people enable row level security;
      create table "Odd name" (a int) partition by list (a); create sequence counter;
      create view raw.names as select name from raw.people; create materialized view raw.total as select 1;
      create function raw.who() returns name security definer language sql as 'select user';`,
      "warehouse",
    );
    await using({ postgresUrl: server.urlOf("warehouse"), templateDatabase: "warehouse" }, async (database) => {
      await run(database, "insert into raw.people (name) values ('b'); refresh materialized view raw.total");
      expect(await rowsOf(database, "select count(*), raw.who() = user, nextval('counter') from raw.names")).toEqual([
        ["2", "t", "1"],
      ]);
      await run(
        database,
        `drop view raw.names; drop table raw.people, "Odd name"; drop type raw.mood, raw.positive, raw.pair`,
      );
      await run(database, "drop schema raw cascade; create table t ()");
    });
    const original =
      "select count(*)::int, min(tableowner) as owner from raw.people, pg_tables where tablename = 'people'";
    expect(await server.query(original, "warehouse")).toEqual([{ count: 1, owner: "postgres" }]);
  });

  test("names a template that does not exist", async () => {
    const error = await errorOf(open("server", { postgresUrl: server.url, templateDatabase: 'no"pe' }));
    expect(error).toBeInstanceOf(DatabaseUnavailable);
    expect(error.message).toContain('template database "no"pe" does not exist');
  });

  test("never shows a password", async () => {
    const closed = `127.0.0.1:${await freePort()}`;
    for (const [postgresUrl, advice] of [
      [server.urlOf("postgres", "postgres:hunter2"), "password authentication failed"],
      [`postgres://me:hunter2@${closed}/db`, "ECONNREFUSED"],
      [`postgres://me@${closed}/db?password=hunter2`, "ECONNREFUSED"],
      [`postgres://127.0.0.1:${server.port}/hunter2@${closed}/db`, "Percent-encode"],
      [`postgres://me:hunter2#@${closed}/db`, "Percent-encode"],
      ["postgres://me:hunter2@127.0.0.1:port/db", "not a URL"],
      ["password=hunter2", "not a URL"],
    ]) {
      const { message, stack, cause } = await errorOf(open("server", { postgresUrl }));
      expect(message).toContain(advice);
      expect(`${stack} ${cause}`).not.toContain("hunter2");
    }
  });

  test("can be cancelled while a server does not answer", async () => {
    const controller = new AbortController();
    const silent = createServer(() => controller.abort()).listen(0, "127.0.0.1");
    onTestFinished(() => silent.close());
    await once(silent, "listening");
    const postgresUrl = `postgres://me@127.0.0.1:${silent.address().port}/db`;
    expect((await errorOf(open("server", { postgresUrl, signal: controller.signal }))).message).toContain("cancelled");
  });

  test("fails every statement once the server has died, and still closes", async () => {
    const doomed = await startPostgres();
    const database = await openForTest("server", { postgresUrl: doomed.url });
    const running = errorOf(run(database, "select pg_sleep(60)"));
    await doomed.stop();
    expect(await running).toBeInstanceOf(DatabaseUnavailable);
    expect(await errorOf(run(database, "select 1"))).toBeInstanceOf(DatabaseUnavailable);
  });
});

test("options that do not fit are refused before anything starts", () => {
  expect(() => planDatabase(optionsFor("server"))).toThrow("needs postgres-url");
  expect(() => planDatabase(optionsFor("auto", { templateDatabase: "t" }))).toThrow("needs postgres-url");
});
