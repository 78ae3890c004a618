import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { isContained } from "../../src/sql/containment.ts";
import { runs } from "../support/random-projects.ts";
import { useTables } from "./support.ts";

const { bound, query } = useTables();
const rowsWhere = (condition) => `select 1 from orders cross join customers where ${condition}`;
const implies = (narrow, wide) =>
  isContained(bound(rowsWhere(narrow)), bound(rowsWhere(wide)), { counts: true, columns: [] });

test.each([
  ["amount > weight", "weight < amount"],
  ["id between 1 and 5", "id >= 1 and 5 >= id"],
  ["id > 1", "id >= 2"],
  ["amount < 0::numeric", "amount < 0.00"],
  ["status not in ('a', 'b')", "status <> all (array['b', 'a'])"],
  ["amount > 100", "amount > 10 * 10"],
  ["id not between 1 and 5", "id < 1 or id > 5"],
  ["status in ('a', 'b')", "status = 'b' or status = 'a'"],
  ["not (id > 1 and paid)", "id <= 1 or not paid"],
  ["id > tier + 5", "id - tier > 5"],
  ["id > 0 and id is not null", "id > 0"],
  ["coalesce(amount, 0) <= 0", "amount is null or amount <= 0"],
  ["case when amount < 0 then 1 else 0 end = 1", "amount < 0"],
  ["id is distinct from 1", "id <> 1 or id is null"],
  ["paid and (id = 1 or tier = 1)", "(paid and id = 1) or (paid and tier = 1)"],
  ["born >= date '2025-01-01'", "born > '2024-12-31'"],
  ["placed_at < now() - interval '1 day'", "placed_at < now() + interval '24 hours' * -1"],
])("%s is the same as %s", (one, other) => {
  expect([implies(one, other), implies(other, one)]).toEqual([true, true]);
});

test.each([
  ["amount > 1", "amount >= 1"],
  ["amount >= 2", "amount > 1"],
  ["not (amount > -1)", "not (amount > 0)"],
  ["paid and 1 = 0", "amount < 0"],
  ["amount > weight + 1000", "amount > weight"],
  ["born >= '2031-01-01'", "born >= '2025-01-01'"],
  ["born > current_date - 7", "born > current_date - 30"],
  ["status = 'a'", "status in ('a', 'b')"],
  ["status = 'a'", "status <> 'b'"],
  ["status not in ('a', 'b')", "status <> 'a'"],
  ["id not in (1, null)", "id <> 1"],
  ["id <> 1", "id is distinct from 1"],
  ["not paid", "paid is not true"],
  ["id is null and id is not null", "id is null"],
  ["status like 'a%'", "status is not null"],
])("%s is narrower than %s", (narrow, wide) => {
  expect([implies(narrow, wide), implies(wide, narrow)]).toEqual([true, false]);
});

test.each([
  ["status ~ '^a'", "status ~ '^b'"],
  ["amount > weight * 1.1", "amount > weight * 1.2"],
  ["status > 'a'", "status > 'B'"],
  ["placed_at < now() - interval '1 month'", "placed_at < now() - interval '30 days'"],
])("nothing is claimed of %s and %s", (one, other) => {
  expect([implies(one, other), implies(other, one)]).toEqual([false, false]);
});

test("long lists are compared", () => {
  const list = (count) => Array.from({ length: count }, (_, place) => `'v${place}'`);
  expect(implies(`status not in (${list(500)})`, `status not in (${list(499)})`)).toBe(true);
  expect(implies(`status not in (${list(499)})`, `status not in (${list(500)})`)).toBe(false);
});

beforeAll(() =>
  query(`select setseed(0.5); truncate orders, customers;
    create function some_of(most int) returns int volatile language sql as 'select nullif(floor(random() * (most + 2)) - 1, most)';
    insert into orders (id, amount, status, paid) select some_of(4), some_of(6) / 2.0, chr(98 + some_of(2)), some_of(1) = 0 from generate_series(1, 200);
    insert into customers (tier, born) select some_of(4), date '2024-01-02' + some_of(3) from generate_series(1, 20)`),
);

const pick = fc.constantFrom;
const words = (...parts) => fc.tuple(...parts).map((chosen) => chosen.join(" "));
const operator = pick("=", "<>", "<", "<=", ">", ">=", "is distinct from");
const number = pick(
  "id",
  "tier",
  "amount",
  "id + 1",
  "id - tier",
  "2 * id",
  "-amount",
  "coalesce(id, 0)",
  "case when paid then id end",
);
const limit = pick("0", "1", "2", "1.5", "null", "tier");
const comparison = fc.oneof(
  { weight: 4, arbitrary: words(number, operator, limit) },
  words(
    number,
    pick(
      "in (1, 2)",
      "not in (1, 2)",
      "not in (0, null)",
      "= any (array[1, null])",
      "> all (array[0, 1])",
      "between 0 and 2",
      "is null",
      "is not null",
    ),
  ),
  words(pick("status"), fc.oneof(operator, pick("like", "not like")), pick("'a'", "'b'")),
  words(pick("born"), operator, pick("'2024-01-02'", "date '2024-01-01' + 2", "'2024-01-02 12:00'::timestamp")),
  words(
    pick("id in", "id not in", "id > all"),
    pick("(select tier from customers)", "(select tier from customers where tier < 2)"),
  ),
  pick("paid"),
);
const { condition } = fc.letrec((tie) => {
  const part = tie("condition").map((text) => `(${text})`);
  return {
    condition: fc.oneof(
      { maxDepth: 2 },
      comparison,
      words(part, pick("and", "or"), part),
      words(pick("not"), part),
      words(part, pick("is not true", "is false", "is null", "= false")),
    ),
  };
});

test("whenever one condition is said to imply another, Postgres agrees on rows with NULLs", {
  timeout: 120_000,
}, async () => {
  let proofs = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(condition, { minLength: 8, maxLength: 8 }), async (conditions) => {
      for (const narrow of conditions) {
        const wider = conditions.filter((wide) => wide !== narrow && implies(narrow, wide));
        if (wider.length === 0) continue;
        proofs += wider.length;
        const { rows } = await query(
          `${rowsWhere(`(${narrow}) and ((${wider.join(") and (")})) is not true`)} limit 1`,
        );
        expect(rows, `${narrow} => ${wider.join(" | ")}`).toEqual([]);
      }
    }),
    runs(60),
  );
  expect(proofs).toBeGreaterThan(100);
});
