import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { programIn } from "../../src/database/guardian/system.ts";
import { runScript, SqlError } from "../../src/database/index.ts";
import { UserError } from "../../src/errors.ts";
import { loadParser } from "../../src/sql/index.ts";
import { Splitter } from "../../src/sql/script/splitter.ts";
import { binaries, startPostgres } from "../support/postgres.ts";
import { cellOf, errorOf, open, openForTest, REAL_ENGINES, rowsOf, run, SLOW } from "./helpers.ts";

const server = await startPostgres();
afterAll(() => server.stop());

async function* inChunks(script, size) {
  const bytes = Buffer.from(script);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

const load = (database, script, size = 7) =>
  database.withConnection((connection) => runScript(connection, inChunks(script, size), "setup.sql"));

describe("pg_dump output", SLOW, async () => {
  await server.query("create role analyst; create role loader");
  await server.query("create database warehouse");
  await server.query(
    String.raw`
    create extension citext; create extension pg_stat_statements;
    create schema raw authorization loader;
    create type raw.mood as enum ('up', 'down');
    create table raw.people (id serial primary key, name citext, mood raw.mood);
    create table raw.notes (person int references raw.people deferrable initially deferred, body text);
    create function raw.twice(n int) returns int begin atomic select case when n > 0 then n * 2 end; end;
    create function raw.shout(t text) returns text language plpgsql as $f$ begin return t || '!;'; end $f$;
    create view public.names as select name from raw.people;
    alter table raw.people owner to loader; grant select on raw.people to analyst;
    alter default privileges in schema raw grant select on tables to analyst;
    alter table raw.notes enable row level security, force row level security;
    create policy mine on raw.notes to analyst using (false);
    comment on database warehouse is 'all; of it'; alter database warehouse set work_mem = '1MB';
    insert into raw.people (name, mood) values ('Zoë', 'up'), (null, null);
    insert into raw.notes values (1, E'a;\n\\.\n''b'''), (2, '\.');`,
    "warehouse",
  );
  const dump = (...flags) => execFileSync(programIn(binaries, "pg_dump"), [...flags, server.urlOf("warehouse")]);

  async function expectWarehouse(database) {
    const sql = "select name, mood, body, raw.twice(id), raw.shout('a') from raw.people join raw.notes on person = id";
    expect(await rowsOf(database, `${sql} order by id`)).toEqual([
      ["Zoë", "up", "a;\n\\.\n'b'", "2", "a!;"],
      [null, null, "\\.", "4", "a!;"],
    ]);
    expect(await rowsOf(database, "select nextval('raw.people_id_seq'), count(*) from names")).toEqual([["3", "2"]]);
  }

  test.each(REAL_ENGINES)("loads on %s", async (engine) => {
    const database = await openForTest(engine, { postgresUrl: server.url });
    expect((await load(database, dump())).skipped).toBeGreaterThan(10);
    await expectWarehouse(database);
  });

  test.each([
    "--clean",
    "--create --clean --if-exists",
    "--inserts",
    "--encoding=LATIN1",
    "--use-set-session-authorization",
  ])("loads when made with %s", async (flags) => {
    const database = await openForTest("server", { postgresUrl: server.url });
    await load(database, dump(...flags.split(" ")), 1000);
    await expectWarehouse(database);
  });

  test("loads schema and data apart, with triggers disabled", async () => {
    const database = await openForTest("server", { postgresUrl: server.url });
    await load(database, dump("--schema-only"));
    await load(database, dump("--data-only", "--disable-triggers"));
    await expectWarehouse(database);
  });

  test("names the format of an archive", async () => {
    const database = await openForTest("server", { postgresUrl: server.url });
    expect((await errorOf(load(database, dump("--format=custom")))).message).toContain("--format=plain");
  });
});

describe("a script", SLOW, async () => {
  const database = await open("server", { postgresUrl: server.url, threads: 1 });
  afterAll(() => database.close());

  test("may have a byte order mark, Windows line ends, other versions' settings and no last semicolon", async () => {
    const script = [
      "\uFEFF\\restrict key",
      "SET no_such_setting = 0; set default_tablespace = fast; set timezone = 'Asia/Tokyo';",
      "create schema public; create table saved (a text); COPY saved FROM stdin;",
      "one",
      "\\.",
      "insert into saved values (current_setting('timezone')) -- the end",
    ].join("\r\n");
    expect(await load(database, script)).toEqual({ skipped: 3, leftOut: [] });
    expect(await rowsOf(database, "select a, current_setting('timezone') from saved")).toEqual([
      ["one", "UTC"],
      ["Asia/Tokyo", "UTC"],
    ]);
  });

  test("may hold statements that cannot share a transaction", async () => {
    const script = `create type size as enum ('s'); alter type size add value 'm'; create table sized (a size);
      insert into sized values ('m'); create index concurrently on sized (a); vacuum sized; do 'begin commit; end';
      begin; insert into sized values ('s'); rollback; set standard_conforming_strings = off; select 'a\\';b';`;
    await load(database, script);
    expect(await rowsOf(database, "table sized")).toEqual([["m"]]);
  });

  test.each([
    ["select '😀😀😀😀';\n-- note\nselect 1,\n  nope;\nselect 2;", 4, 'column "nope" does not exist'],
    ["select 1;\nselect 2;\nselect 1 / 0;\nselect 3;", 3, "division by zero"],
    ["select 1;\n\ncreate tabel x;", 3, "syntax error"],
    ["select 1;\nselect 1 +\n;\nselect 2;", 2, "syntax error"],
    ["select 1;\nselect 'open;\n\n", 2, "unterminated quoted string"],
    ["select 1;\n/* open\nselect 2;", 3, "unterminated /* comment"],
    ["create temp table t (a int);\ncopy t from stdin;\n1\n\\.\ncopy t from stdin;\n2\nx\n\\.\n", 7, "invalid input"],
    ["\ncopy missing from stdin;\n1\n\\.\n", 2, "does not exist"],
  ])("is refused at the line of the fault: %j", async (script, line, message) => {
    const error = await errorOf(load(database, script));
    expect(error).toBeInstanceOf(UserError);
    expect(error.location).toEqual({ file: "setup.sql", line });
    expect(error.message).toContain(message);
    expect(error.cause).toBeInstanceOf(SqlError);
  });

  test.each([
    ["select 1;\n\\i other.sql", 2, "\\i is a command of psql"],
    ["create temp table t (a int);\ncopy t from stdin;\n1\n", 3, "cut short"],
    ["select 1;\nbegin;\nselect 2;", 2, "never committed"],
    [Buffer.from("select 1;\nselect 'é';", "latin1"), 2, "not UTF-8"],
    [Buffer.from("\uFEFFselect 1;", "utf16le"), 1, "not UTF-8"],
    ["set client_encoding = 'MULE_INTERNAL';", 1, "not supported"],
  ])("is refused with advice: %#", async (script, line, message) => {
    const error = await errorOf(load(database, script));
    expect([error.location.line, error.message]).toEqual([line, expect.stringContaining(message)]);
    expect(await cellOf(database, "select to_regclass('t')")).toBeNull();
  });

  test("sends many statements in few round trips", async () => {
    await run(database, "create table many (a int)");
    const sent = [];
    await database.withConnection((connection) => {
      const query = (sql) => sent.push(sql) && connection.query(sql);
      const script = inChunks("insert into many values (1);\n".repeat(10_000), 65_536);
      return runScript({ query, reset: () => connection.reset() }, script, "setup.sql");
    });
    expect([sent.length, await cellOf(database, "select count(*) from many")]).toEqual([5, "10000"]);
  });
});

test("statements end where Postgres's parser ends them", async () => {
  const parser = await loadParser();
  const noise = fc.string({ unit: fc.constantFrom(";", "'", '"', "\\", "$", "$$", "--", "(", "\n", "é", "end", " ") });
  const value = fc.oneof(
    noise.map((text) => `'${text.replaceAll("'", "''")}'`),
    noise.map((text) => `E'${text.replaceAll(/['\\]/g, "\\$&")}'''`),
    noise.map((text) => `$tag$${text}$tag$`),
    noise.map((text) => `"a${text.replaceAll('"', '""')}"`),
    noise.map((text) => `/* ${text} /* ; */ ' */ a$b$`),
    noise.map((text) => `-- ${text.replaceAll("\n", "")}\n date'\\'`),
  );
  const statement = fc.oneof(
    value.map((text) => `select ${text}`),
    value.map(
      (text) => `create or replace function f() returns int begin atomic select case when true then ${text} end; end`,
    ),
    value.map((text) => `create rule r as on insert to t do (select ${text}; select 1)`),
  );
  const property = fc.property(
    fc.array(statement),
    fc.constantFrom(";", ";\n", " ;; -- '\n"),
    (statements, separator) => {
      const script = statements.join(separator);
      const splitter = new Splitter();
      const found = [...script.split(/(?<=\n)/).flatMap((line) => [...splitter.read(line, 1)]), ...splitter.end(1)];
      expect(found.map(({ text }) => text.trim())).toEqual(statements);
      expect(parser.statements(script)).toHaveLength(statements.length);
    },
  );
  fc.assert(property, { seed: 2, numRuns: 300 });
});
