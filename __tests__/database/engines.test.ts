import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { DatabaseUnavailable, quoteName, quoteText, SqlError } from "../../src/database/index.ts";
import { startPostgres } from "../support/postgres.ts";
import { cellOf, errorOf, open, openForTest, REAL_ENGINES, rowsOf, run, SLOW } from "./helpers.ts";

const server = await startPostgres({ timezone: "Asia/Tokyo", datestyle: "German", intervalstyle: "iso_8601" });
afterAll(() => server.stop());

describe.each(REAL_ENGINES)("%s", SLOW, async (engine) => {
  const database = await open(engine, { postgresUrl: server.url });
  afterAll(() => database.close());

  test("gives the last statement's columns, and cells as Postgres's text", async () => {
    const result = await run(
      database,
      "select 1; select 1.50 as n, true as b, null as z, array[1,2] as a, '\\x01'::bytea",
    );
    expect(result.rows).toEqual([["1.50", "t", null, "{1,2}", "\\x01"]]);
    expect(result.columns.slice(0, 2)).toEqual([
      { name: "n", typeOid: 1700 },
      { name: "b", typeOid: 16 },
    ]);
    expect(await run(database, "create table counted (a int); insert into counted values (1), (2)")).toEqual({
      columns: [],
      rows: [],
      command: "INSERT",
      rowCount: 2,
    });
    expect(await run(database, "-- nothing")).toMatchObject({ rows: [], rowCount: null });
  });

  test("uses UTC, ISO dates, the public schema and one collation", async () => {
    const sql = `select '2024-03-01 12:00+02'::timestamptz, '01/02/2024'::date, interval '36 hours', current_schema,
      upper('éßÿя'), lower('ÉΣЯ'), initcap('émile zola'), 'É' ilike 'é', 'é' ~ '^\\w$',
      (select string_agg(x, '' order by x) from unnest(array['é', 'b', 'B', 'a', '_', '😀', 'Z']) x)`;
    expect(await rowsOf(database, sql)).toEqual([
      ["2024-03-01 10:00:00+00", "2024-01-02", "36:00:00", "public", "ÉßŸЯ", "éσя", "Émile Zola", "t", "t", "BZ_abé😀"],
    ]);
  });

  test("reports a refused statement with its code and place", async () => {
    const error = await errorOf(run(database, "select 'é', nope"));
    expect(error).toBeInstanceOf(SqlError);
    expect(error.message).toBe('column "nope" does not exist');
    expect(error.fields).toMatchObject({ code: "42703", position: 13, sql: "select 'é', nope" });
  });

  test.each([
    ["select '\0'", "22021"],
    ["create table unfed (a int); copy unfed from stdin", "57014"],
    ["create function again() returns int language plpgsql as 'begin return again(); end'; select again()", "54001"],
    [`select ${"1+".repeat(100_000)}1`, "54001"],
  ])("survives statement %#", async (sql, code) => {
    expect((await errorOf(run(database, sql))).fields.code).toBe(code);
    expect(await cellOf(database, "select 1")).toBe("1");
  });

  test("survives thousands of errors", async () => {
    for (let count = 0; count < 3000; count++) await errorOf(run(database, "select 1 / 0"));
    expect(await cellOf(database, "select 1")).toBe("1");
  });

  test("quoted names and text come back as they were", async () => {
    const text = (maxLength) =>
      fc.string({ unit: "grapheme", minLength: 1, maxLength }).filter((s) => !s.includes("\0"));
    const tricky = fc.string({ unit: fc.constantFrom("'", '"', "\\", "a", ";"), minLength: 1 });
    const property = fc.asyncProperty(fc.oneof(text(1), tricky), fc.oneof(text(20), tricky), async (name, value) => {
      const { columns, rows } = await run(database, `select ${quoteText(value)} as ${quoteName(name)}`);
      expect([columns[0].name, rows[0][0]]).toEqual([name, value]);
    });
    await fc.assert(property, { seed: 1 });
  });

  test("leaves the next borrower no transaction or setting", async () => {
    await errorOf(run(database, "begin; select 1 / 0"));
    await run(database, "begin; create table unfinished (a int)");
    await run(database, "set timezone = 'Asia/Tokyo'");
    expect(await rowsOf(database, "select to_regclass('unfinished'), current_setting('timezone')")).toEqual([
      [null, "UTC"],
    ]);
  });

  test("reset gives a session as new", async () => {
    const { rows } = await database.withConnection(async (connection) => {
      await connection.query("create temp table passing (a int); select set_config('search_path', '', false)");
      await errorOf(connection.query("begin; select 1 / 0"));
      await connection.reset();
      return connection.query("select to_regclass('passing'), current_schema, current_setting('is_superuser')");
    });
    expect(rows).toEqual([[null, "public", "off"]]);
  });

  test("lends to more borrowers than it has connections, and queues one borrower's statements", async () => {
    const borrow = (n) =>
      database.withConnection(async (connection) => {
        const results = await Promise.all([
          connection.query(`select ${n}`),
          connection.query("select pg_backend_pid()"),
        ]);
        return results.map(({ rows }) => rows[0][0]);
      });
    const results = await Promise.all(Array.from({ length: 100 }, (_, n) => borrow(n)));
    expect(results.map(([n]) => Number(n))).toEqual([...results.keys()]);
    expect(new Set(results.map(([, session]) => session)).size).toBeLessThanOrEqual(database.concurrency);
  });

  test("streams COPY, and recovers from a bad row and from data that cannot be read", async () => {
    function* many(first) {
      yield first;
      for (let chunk = 0; chunk < 100; chunk++) yield Buffer.from("2\té\n".repeat(2000));
    }
    function* unreadable() {
      yield "1\ta\n";
      throw new RangeError("unreadable");
    }
    await database.withConnection(async (connection) => {
      const copy = (data) => connection.copy("copy copied from stdin", data);
      await connection.query("create table copied (a int, b text)");
      expect((await errorOf(copy(many("x\ta\n")))).fields.code).toBe("22P02");
      expect(await errorOf(copy(unreadable()))).toBeInstanceOf(RangeError);
      expect(await copy([])).toBe(0);
      expect(await copy(many("1\t\\N\n"))).toBe(200_001);
      expect((await connection.query("select count(*), count(b), max(b) from copied")).rows).toEqual([
        ["200001", "200000", "é"],
      ]);
    });
  });

  test("has the trusted extensions", async () => {
    const names = ["pgcrypto", "uuid-ossp", "citext", "pg_trgm", "hstore", "unaccent", "tablefunc", "btree_gist"];
    for (const name of [...names, "fuzzystrmatch"]) await run(database, `create extension ${quoteName(name)}`);
    const sql = `select left(encode(digest('a', 'sha1'), 'hex'), 6), length(uuid_generate_v4()::text), 'A'::citext = 'a',
      similarity('a', 'a'), 'a=>1'::hstore -> 'a', unaccent('é'), levenshtein('ab', 'b')`;
    expect(await rowsOf(database, sql)).toEqual([["86f7e4", "36", "t", "1", "1", "e", "1"]]);
  });

  test("runs as a role without privileges, also after every way of resetting it", async () => {
    const superuser = await cellOf(database, "select rolname from pg_roles where oid = 10");
    await run(database, "reset session authorization; reset role; reset all; set session authorization default");
    await run(database, "discard all");
    for (const sql of [
      `set session authorization ${superuser}`,
      `set role ${superuser}`,
      `select set_config('session_authorization', '${superuser}', false)`,
      "alter role current_user superuser",
      "create role another",
      "select pg_read_file('PG_VERSION')",
      "copy (select 1) to program 'true'",
      "select * from pg_authid",
      "create function f() returns int language c as 'plpgsql'",
    ]) {
      expect((await errorOf(run(database, sql))).fields.code, sql).toBe("42501");
    }
  });

  test("owns the public schema", async () => {
    const fresh = await openForTest(engine, { postgresUrl: server.url });
    await run(fresh, "drop schema public; create schema public");
    expect(await cellOf(fresh, "select current_schema")).toBe("public");
  });

  test.each([
    ["rows", "select generate_series(1, 2000000000)"],
    ["bytes", "select repeat('x', 100000), generate_series(1, 2000000000)"],
  ])("refuses a query that fetches too many %s", async (_, sql) => {
    const error = await errorOf(run(database, sql));
    expect(error).toBeInstanceOf(SqlError);
    expect(error.message).toContain("the most that one query may fetch");
    expect(await cellOf(database, "select 1")).toBe("1");
  });

  test("keeps the time limit, whatever SQL sets or catches", async () => {
    const limited = await openForTest(engine, { postgresUrl: server.url, queryTimeoutSeconds: 0.3 });
    for (const sql of ["set statement_timeout = 0; select pg_sleep(60)", "do 'begin loop end loop; end'"]) {
      const error = await errorOf(run(limited, sql));
      expect(error).toBeInstanceOf(SqlError);
      expect(error.message).toContain("ran for more than 0.3 s");
    }
    const stubborn = "do 'begin loop begin loop end loop; exception when query_canceled then end; end loop; end'";
    const error = await errorOf(run(limited, stubborn));
    expect(error).toBeInstanceOf(engine === "pglite" ? DatabaseUnavailable : SqlError);
    if (engine === "pglite") return;
    expect(
      await cellOf(limited, "select count(*) from pg_stat_activity where usename = user and state = 'active'"),
    ).toBe("1");
  });

  test("shortens the time limit once a statement has run out of it, but not below what others needed", async () => {
    const limited = await openForTest(engine, { postgresUrl: server.url });
    limited.limitTime(6, 0.1);
    await run(limited, "select pg_sleep(0.6)");
    const limitOf = async () =>
      Number(/more than (\S+) s/.exec((await errorOf(run(limited, "select pg_sleep(60)"))).message)[1]);
    expect(await limitOf()).toBe(6);
    expect([2, 3, 4, 5]).toContain(await limitOf());
  });

  test("refuses one huge value", async () => {
    const fresh = await openForTest(engine, { postgresUrl: server.url });
    const error = await errorOf(run(fresh, "select repeat(repeat('x', 1000), 120000)"));
    expect(error).toBeInstanceOf(engine === "pglite" ? DatabaseUnavailable : SqlError);
  });

  test("ends running and waiting work when the run is aborted", async () => {
    const controller = new AbortController();
    const aborted = await openForTest(engine, { postgresUrl: server.url, signal: controller.signal });
    const work = Array.from({ length: 5 }, () => errorOf(run(aborted, "select pg_sleep(60)")));
    setTimeout(() => controller.abort(), 100);
    for (const error of await Promise.all(work)) expect(error).toBeInstanceOf(DatabaseUnavailable);
    await aborted.close();
    expect(await errorOf(run(aborted, "select 1"))).toBeInstanceOf(DatabaseUnavailable);
  });

  test("gives up starting when the run is aborted", async () => {
    const controller = new AbortController();
    const opening = open(engine, { postgresUrl: server.url, signal: controller.signal });
    controller.abort();
    expect((await errorOf(opening)).message).toBe("The run was cancelled.");
  });

  test("treats a full disk as the database's fault, and shows no text that SQL chose", async () => {
    const full = await openForTest(engine, { postgresUrl: server.url });
    const error = await errorOf(run(full, "do $$ begin raise 'private' using errcode = 'disk_full'; end $$"));
    expect(error).toBeInstanceOf(DatabaseUnavailable);
    expect(error.message).toBe("The database ran out of disk space during the run (SQLSTATE 53100).");
    expect(await errorOf(run(full, "select 1"))).toBe(error);
  });

  test("treats an ended session as the database's fault", async () => {
    const ended = await openForTest(engine, { postgresUrl: server.url });
    expect(await errorOf(run(ended, "set exit_on_error = on; select 1 / 0"))).toBeInstanceOf(DatabaseUnavailable);
  });
});

test("none of that left anything on the server", async () => {
  expect(await server.leftovers()).toEqual([]);
});
