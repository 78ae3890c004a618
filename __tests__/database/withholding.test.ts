import fc from "fast-check";
import { afterAll, describe, expect, inject, test } from "vitest";
import { discreet } from "../../src/database/discreet.ts";
import { quoteText } from "../../src/database/index.ts";
import { errorOf, open, run, SLOW } from "./helpers.ts";

const plain = await open("server", { postgresUrl: inject("postgresUrl") });
const database = discreet(plain);
afterAll(() => plain.close());
await run(
  plain,
  `create table people (id int primary key, name text, zip text, n int);
  insert into people values (1, 'Zebedee', '90210', 73519046);
  create table pivoted (id int, "Zebedee" int);`,
);

const raising = (using) => `do $$ declare p people; begin select * into p from people; raise using ${using}; end $$`;
const LEAKY = [
  ...["int", "date", "json", "uuid", "bool", "int[]", "tsquery", "regclass", "regtype", "regproc", "regprocedure"].map(
    (type) => `select name::${type} from people`,
  ),
  "select chr(n) from people",
  "select to_date(name, 'YYYY'), now() at time zone name from people",
  "select current_setting(name) from people",
  "select date_trunc(name, now()) from people",
  "select pg_size_bytes(name) from people",
  "select make_date(n, n, n) from people",
  "select (name || '(')::regtype from people",
  "select * from people, ts_stat('select p.' || name || ' from people p')",
  "insert into people table people",
  "select * from pivoted group by id",
  "create table twice as select p.*, q.* from pivoted p join pivoted q using (id)",
  "do $$ begin execute 'select ' || (select name from people) || '(1)'; end $$",
  raising("errcode = p.zip"),
  raising("errcode = '42703', message = p.name, detail = p.name, hint = p.name, column = p.name, constraint = p.name"),
  raising("errcode = '42883', message = format('function %s() does not exist', p.name)"),
  "do $$ begin assert false, (select name from people); end $$",
];

async function allSaid(sql) {
  const error = await run(database, sql).catch((refusal) => refusal);
  return JSON.stringify([error.message, { ...error.fields, sql: "" }, error.cause]);
}

describe("an error among outside rows", SLOW, () => {
  test.each(LEAKY)("shows no value: %s", async (sql) => {
    expect(await allSaid(sql)).not.toMatch(/zebedee|90210|73519046/i);
  });

  test.each([
    ["select nmae from people", 'column "nmae" does not exist'],
    ["select p.nmae from people p", "column p.nmae does not exist"],
    ["select id, from people", 'syntax error at or near "from"'],
    ["select id + name from people", "operator does not exist: integer + text"],
    ["select lower(id) from people", "function lower(integer) does not exist"],
    ["select name from people group by zip", 'column "people.name" must appear in the GROUP BY clause'],
    ["select row_number() from people", "window function row_number requires an OVER clause"],
    ["create view v as select id, id from people", 'column "id" specified more than once'],
    ["alter table nobody add a int", 'relation "nobody" does not exist'],
    ["select name::int from people", 'invalid input syntax for type integer: "***"'],
    ["select n / 0 from people", "division by zero"],
    ["select n * n from people", "integer out of range"],
    ["insert into people (id) values (null)", 'null value in column "id" of relation "people" violates not-null'],
    ["select generate_series(1, 600000)", "more than 500,000 rows"],
    ["select pg_size_bytes(name) from people", "a value was refused (SQLSTATE 22023)"],
  ])("stays useful: %s", async (sql, message) => {
    expect((await errorOf(run(database, sql))).message).toContain(message);
  });

  test("shows no value, whatever stands around it", async () => {
    const signs = fc.string({
      unit: fc.constantFrom('"', "`", ".", " ", "\n", "(", ")", ": ", "id", "%n", "$&"),
      maxLength: 4,
    });
    const property = fc.asyncProperty(signs, signs, fc.constantFrom(...LEAKY), async (before, after, sql) => {
      await run(plain, `update people set name = ${quoteText(`${before}Zebedee${after}`)}`);
      expect(await allSaid(sql)).not.toMatch(/zebedee/i);
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
