import fc from "fast-check";
import { expect, test } from "vitest";
import { isContained } from "../../src/sql/containment.ts";
import { runs } from "../support/random-projects.ts";
import { useTables } from "./support.ts";

const { bound, query } = useTables();
const within = (narrow, wide, counts = false) => isContained(bound(narrow), bound(wide), { counts, columns: [] });

const NEGATIVE = "select id from orders where amount < 0";
const ORPHANS =
  "select 1 from orders o left join customers c on o.customer_id = c.customer_id where c.customer_id is null";
const JOINED = "select 1 from orders o join customers c on o.customer_id = c.customer_id where amount < 0";
const REPEATS = "select id from orders group by id having count(*) > 1";
const RANKED =
  "select * from (select id, row_number() over (partition by id order by amount) as n from orders) t where n > 1";
const RECURSIVE =
  "with recursive r as (select id from orders union select id + 1 from r where id < 9) select id from r";

test.each([
  [
    NEGATIVE,
    "with bad as (select *, amount as value from orders) select status, b.id from bad b where 0 > value order by 1",
  ],
  [NEGATIVE, "select distinct id from orders where amount < 0"],
  [NEGATIVE, "select id, row_number() over () from orders where amount < 0"],
  [NEGATIVE, "select id, name from orders left join customers using (customer_id) where amount < 0"],
  [JOINED, "select 1 from customers, orders where amount < 0 and customers.customer_id = orders.customer_id"],
  [JOINED, "select 1 from customers join (select * from orders where amount < 0) bad using (customer_id)"],
  [ORPHANS, "select 1 from orders o where not exists (select from customers c where c.customer_id = o.customer_id)"],
  [ORPHANS, "select 1 from customers c right join orders o using (customer_id) where c.customer_id is null"],
  [
    REPEATS,
    "with n as (select id, count(1) as times, min(amount) from orders group by 1) select * from n where times >= 2",
  ],
  ["select id from orders where id > 0 group by id", "select id from orders group by id having id > 0"],
  [`${NEGATIVE} union all select 1 from customers`, `select 2 from customers union all ${NEGATIVE}`],
  [RECURSIVE, RECURSIVE.replaceAll(" r", " walk").replace("walkecursive", "recursive")],
])("%s finds the same as %s", (one, other) => {
  expect([within(one, other), within(other, one)]).toEqual([true, true]);
});

test.each([
  [`${NEGATIVE} limit 5`, NEGATIVE],
  [`${NEGATIVE} offset 5`, NEGATIVE],
  ["select id from (select * from orders limit 5) some_rows where amount < 0", NEGATIVE],
  [JOINED, NEGATIVE],
  [JOINED, JOINED.replace("join", "left join")],
  [ORPHANS.replace("left join", "join"), ORPHANS],
  [ORPHANS, ORPHANS.replace("where", "and tier = 1 where")],
  [`${NEGATIVE} group by id having count(*) > 5`, NEGATIVE],
  [REPEATS.replace("> 1", "> 2"), REPEATS],
  [REPEATS.replace("group", "where paid group"), REPEATS],
  [REPEATS.replace("by id", "by id, status"), REPEATS],
  [RANKED.replace("> 1", "> 2"), RANKED],
  [NEGATIVE, `${NEGATIVE} union all select 1 from customers`],
  [`${NEGATIVE} and id in (select tier from customers)`, NEGATIVE],
  [
    "select 1 from orders where id not in (select tier from customers)",
    "select 1 from orders where not exists (select from customers where tier = id)",
  ],
  [
    "select id from orders except select tier from customers",
    "select id from orders except select tier from customers where tier > 1",
  ],
])("%s finds less than %s", (narrow, wide) => {
  expect([within(narrow, wide), within(wide, narrow)]).toEqual([true, false]);
});

test.each([
  ["select sum(amount) from orders having sum(amount) > 5", "select 1 from orders where paid having sum(amount) > 5"],
  ["select 1 from orders having count(*) < 5", "select 1 from orders where paid having count(*) < 4"],
  [RANKED, RANKED.replace("by id", "by id, status")],
  [ORPHANS, ORPHANS.replaceAll("c.customer_id", "c.tier")],
  [
    "select 1 from orders left join (select tier, 1 as found from customers) c on id = tier and paid where found is null",
    "select 1 from orders left join (select tier, 1 as found from customers) c on id = tier and id > 1 where found is null",
  ],
  [RECURSIVE, RECURSIVE.replace("< 9", "< 8")],
])("nothing is claimed of %s and %s", (one, other) => {
  expect([within(one, other), within(other, one)]).toEqual([false, false]);
});

test("two totals may be joined in either order", () => {
  const totals = (from) => `with o as (select customer_id, sum(amount) as total from orders group by 1),
    c as (select customer_id, sum(score) as total from customers group by 1)
    select 1 from ${from} using (customer_id) where o.total <> c.total`;
  expect(within(totals("o join c"), totals("c join o"))).toBe(true);
});

test("an expression that doubles with each CTE is compared by its normal form", () => {
  const links = Array.from({ length: 40 }, (_, place) => `c${place + 1} as (select id + id as id from c${place})`);
  const chain = (condition) => `with c0 as (select * from orders), ${links} select * from c40 where ${condition}`;
  expect([within(chain("id < 0"), chain("0 > id")), within(chain("id < 0"), chain("id < -1"))]).toEqual([true, false]);
});

test("where the number of rows matters, `distinct` finds less", () => {
  const distinct = NEGATIVE.replace("id", "distinct id");
  expect([within(distinct, NEGATIVE, true), within(NEGATIVE, distinct, true)]).toEqual([true, false]);
});

/** Each part of a query has a few forms. Two queries that differ in one or two parts are often comparable. */
const PARTS = [
  ["", "where amount > 0", "where amount > 1", "where id is not null", "order by id, amount, paid limit 3"],
  ["", "distinct"],
  ["join", "left join", "right join", "full join"],
  ["", "where tier > 0", "union all select 1, 1", "union select 1, 1", "except select 1, 1", "intersect select 1, 1"],
  ["", "and tier < 2", "and (tier < 2 or paid)"],
  [
    "true",
    "tier is null",
    "one is null",
    "tier is null and paid",
    "paid",
    "n = 1",
    "id not in (select tier from customers)",
    "id in (select tier from c)",
  ],
  [
    "",
    "group by id",
    "group by id, paid",
    "group by id having count(*) > 1",
    "group by id, paid having count(*) > 1",
    "group by id having count(tier) < 2",
    "group by id having max(amount) > 1",
    "having count(*) > 2",
  ],
  ["", "limit 2", "union all select 1 from customers where tier = 0", "union select 2 from orders where paid"],
];
const queryOf = (choices) => {
  const [filter, distinct, join, others, on, where, group, end] = PARTS.map(
    (forms, place) => forms[choices[place] % forms.length],
  );
  return `with o as (select ${distinct} id, amount, paid from orders ${filter}),
    r as (select *, rank() over (order by amount) as n from o), c as (select tier, 1 as one from customers ${others})
    select 1 from r ${join} c on id = tier ${on} where ${where} ${group} ${end}`;
};
const choice = fc.oneof(fc.constant(0), fc.nat(839), fc.nat(839));
const cell = (...values) => fc.constantFrom("null", ...values);
const rows = (...cells) =>
  fc.array(fc.tuple(...cells), { minLength: 1, maxLength: 6 }).map((all) => all.map((row) => `(${row})`));
const tables = fc.tuple(rows(cell(0, 1, 2), cell(0, 1, 2), cell(true, false)), rows(cell(0, 1, 2)));

test("whenever one query is said to be within another, Postgres agrees on random rows", {
  timeout: 120_000,
}, async () => {
  let proofs = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(...PARTS.map(() => choice)),
      fc.array(tables, { minLength: 3, maxLength: 3 }),
      async (choices, states) => {
        const sql = queryOf(choices);
        const edits = PARTS.flatMap((forms, place) => forms.map((_, form) => queryOf(choices.with(place, form))));
        const claims = edits
          .filter((edit) => edit !== sql)
          .flatMap((edit) => [
            [sql, edit],
            [edit, sql],
          ])
          .filter(([narrow, wide]) => within(narrow, wide))
          .map(([narrow, wide]) => {
            const size = within(narrow, wide, true) ? "count(*)" : "sign(count(*))";
            return `(select ${size} from (${narrow}) found) <= (select ${size} from (${wide}) found)`;
          });
        proofs += claims.length;
        for (const [orders, customers] of states) {
          const result =
            await query(`delete from orders; delete from customers; insert into orders (id, amount, paid) values ${orders};
          insert into customers (tier) values ${customers}; select ${claims}`);
          expect(claims.filter((_, place) => result.rows[0][place] !== "t")).toEqual([]);
        }
      },
    ),
    runs(20),
  );
  expect(proofs).toBeGreaterThan(100);
});
