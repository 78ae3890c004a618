import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { OutsideAllowList, SqlError } from "../../src/database/index.ts";
import { errorOf, open, rowsOf, run, SLOW } from "./helpers.ts";
import { COLUMNS, copyData, RandomSql } from "./random-sql.ts";

const postgres = await open("auto", { threads: 1 });
afterAll(() => postgres.close());

const copy = (database, table, data) => database.withConnection((c) => c.copy(`copy ${table} from stdin`, data));
const unordered = (result) => ({ ...result, rows: result.rows.map((row) => JSON.stringify(row)).sort() });

/** Gives false when pg-mem declines. Otherwise Postgres must accept the statement, with the same result. */
async function agrees(memory, sql) {
  const answer = await run(memory, sql).catch((error) => error);
  if (answer instanceof OutsideAllowList) return false;
  expect(unordered(answer), sql).toEqual(unordered(await run(postgres, sql)));
  return true;
}

async function bothWith(tables) {
  const memory = await open("pg-mem");
  await run(postgres, "drop schema if exists public, other cascade; create schema public");
  for (const [name, [columns, data]] of Object.entries(tables)) {
    expect(await agrees(memory, `create schema if not exists other; create table ${name} (${columns})`)).toBe(true);
    expect(await copy(memory, name, data)).toBe(await copy(postgres, name, data));
  }
  return memory;
}

test("within the allow-list, random SQL gives what Postgres gives", { timeout: 3_600_000 }, async () => {
  const definition = COLUMNS.map(({ name, type }) => `${name} ${type}`).join();
  let agreed = 0;
  const property = fc.asyncProperty(copyData, copyData, fc.gen(), async (one, two, generate) => {
    const memory = await bothWith({ one: [definition, one], "other.two": [definition, two] });
    const tables = ["one", '"dbt_gate"."other"."two"'].map((sql) => ({ sql, columns: COLUMNS }));
    const random = new RandomSql(generate, tables);
    const { sql, columns } = random.select(1, tables, true);
    if (!(await agrees(memory, `create ${random.pick(["view", "table"])} made as ${sql}`))) return;
    tables.push({ sql: "made", columns });
    const queries = ["select * from made", ...Array.from({ length: 8 }, () => random.select(2).sql)];
    for (const query of queries) if (await agrees(memory, query)) agreed++;
  });
  const numRuns = Number(process.env.FUZZ_RUNS ?? 120);
  await fc.assert(property, { seed: 3, numRuns, endOnFailure: true });
  expect(agreed).toBeGreaterThan(3 * numRuns);
});

describe("on a small shop", SLOW, () => {
  const items = '"dbt_gate"."other"."items"';
  const shop = () =>
    bothWith({
      [items]: ['"id" integer, "kind" text', ["1\tdrink\n2\ttoy\n", "2\t\\N\n\\N\ttoy\n"]],
      sales: ["item integer", ["1\n9\n\\N"]],
    });

  test.each([
    ["select id as unique_field, count(*) as n from R where id is not null group by id having count(*) > 1", "1"],
    ["select * from R where id is null", "1"],
    ["select kind as value_field, count(*) as n from R where kind not in ('drink','snack') group by kind", "1"],
    ["select v, count(*) as n from (select kind as v from R) all_values where v not in ('snack') group by v", "2"],
    [
      `select child.from_field from (select item as from_field from sales where item is not null) child
       left join (select id as to_field from R) parent on child.from_field = parent.to_field where parent.to_field is null`,
      "1",
    ],
  ])("a built-in test stays within it: %s", async (body, failures) => {
    const memory = await shop();
    expect(await agrees(memory, `begin; create view v as (select * from ${items}); analyze ${items}; commit`)).toBe(
      true,
    );
    const counted = (
      relation,
    ) => `select count(*) as failures, count(*) != 0 as should_warn, count(*) > 1 as should_error
      from (${body.replace("R", relation)}) dbt_internal_test`;
    expect(await rowsOf(memory, counted("v"))).toEqual([[failures, "t", failures === "1" ? "f" : "t"]]);
    for (const relation of [items, "v", `(select * from ${items} where id > 1 or kind = 'toy') dbt_subquery`]) {
      expect(await agrees(memory, counted(relation))).toBe(true);
      expect(await agrees(memory, `select * from (${body.replace("R", relation)}) dbt_internal_test limit 100`)).toBe(
        true,
      );
      expect(await agrees(memory, `select 1 from ${relation} limit 1`)).toBe(true);
    }
  });

  test.each([
    ["select 0.1", "a decimal"],
    ["create table t (price numeric(5, 2))", "the type numeric"],
    [`select kind < 'b' from ${items}`, "the operator < on text"],
    ["select item / 2 from sales", "the operator / on integer"],
    ["select sum(item) from sales", "the function sum()"],
    ["select item from sales order by 1", "ORDER BY"],
    ["select 1 union select 2", "UNION"],
    ["select * from (select * from sales limit 1) s", "which rows a LIMIT keeps"],
    ["select case when true then 1 end", '"case"'],
    ["drop table sales", "drop statement"],
    ["begin; create table t (a integer)", "rolling back"],
  ])("%s is outside, and so is all that follows", async (sql, reason) => {
    const memory = await shop();
    const error = await errorOf(run(memory, sql));
    expect(error).toBeInstanceOf(OutsideAllowList);
    expect(error.message).toContain(reason);
    expect(await errorOf(run(memory, "select 1"))).toBe(error);
  });

  test.each([
    "selec 1",
    "select nope from sales",
    "select * from nope",
    "select *",
    "select * from elsewhere.public.sales",
    "select 1 from sales join sales on item = item",
    "select count() from sales",
    "select item from sales where count(*) > 1",
    "select item from sales group by 2",
    "create table sales (a integer)",
    "create table nowhere.t (a integer)",
    "create table t (xmin integer)",
    "create table t (a integer, a text)",
    "create view v as select 1, 2",
    "create schema other",
    "create schema pg_mine",
  ])("%s is left for Postgres to refuse", async (sql) => {
    expect(await errorOf(run(await shop(), sql))).toBeInstanceOf(OutsideAllowList);
    expect(await errorOf(run(postgres, sql))).toBeInstanceOf(SqlError);
  });

  test.each(["x\n", "1\t2\n", "2147483648\n", "1.0\n", "\n", "\\x31\n", "1\n".repeat(10_001)])(
    "doubtful COPY data %# is outside",
    async (data) => {
      expect(await errorOf(copy(await shop(), "sales", [data]))).toBeInstanceOf(OutsideAllowList);
    },
  );

  test("a view never shows stale rows", async () => {
    const memory = await shop();
    await run(memory, "create view v as select * from sales");
    expect(await errorOf(copy(memory, "sales", ["5\n"]))).toBeInstanceOf(OutsideAllowList);
  });
});
