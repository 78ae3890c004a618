import { expect, test } from "vitest";
import { goalsOf, isAmong, reachedSql } from "../../src/sources/coverage/goals.ts";
import { emit } from "../../src/sql/index.ts";
import { parser, useTables } from "../sql/support.ts";

const { query } = useTables();

/** A digit for each goal. The first of a select says whether it has a row. */
async function reached(sql) {
  const digits = [];
  for (const goal of goalsOf(parser.query(sql), () => true).all) {
    const { rows } = await query(`select ${reachedSql(goal.probe, `(${emit(goal.probe.query)}) probed`)}`);
    digits.push(Number(isAmong(goal, rows[0][0].split(" "))));
  }
  return digits.join("");
}

test.each([
  ["select case when id = 1 then 'a' when id = 1 then 'b' when id = 99 then 'c' end from orders", "1 1001"],
  ["select case status when 'paid' then case when id = 2 then 1 else 2 end else 3 end from orders", "1 11 01"],
  ["select case when amount = 0 then 0 when 1 / amount > 0 then 1 end from orders", "1 111"],
  ["select case when paid then 1 else 2 end from orders where id = 1", "1 10 11"],
  ["select id from orders where paid and amount > 0", "1 01 01"],
  ["select status, case when count(*) > 9 then sum(case when paid then 1 end) end from orders group by 1", "1 01 11"],
  ["select status from orders group by 1 having count(*) > 9", "1 10"],
  ["select name from (select * from orders where id = 1) o join customers using (customer_id)", "1 01 1 11"],
  [
    "with a as (select id from orders where false), b as (select id from a) select 1 union select id from b",
    "0 10 0 1 0",
  ],
  ["with recursive r (n) as (select 1 union all select n + 1 from r where n < 3) select n from r", "1 1 11 1"],
])("the rows at hand reach these goals of %s", async (sql, expected) => {
  expect(await reached(sql)).toBe(expected.replaceAll(" ", ""));
});
