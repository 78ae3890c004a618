import { expect, test } from "vitest";
import {
  bind,
  Definitions,
  differences,
  emit,
  isSameTree,
  Lineage,
  normalize,
  UnreadableSql,
} from "../../src/sql/index.ts";
import { parser, useTables } from "./support.ts";

const { bound } = useTables();
const names = (columns) =>
  columns
    .map(({ name }) => name)
    .sort()
    .join(" ");

test.each([
  ["with o as (select * from orders) select amount * weight from o where paid", "amount weight", "paid"],
  [
    "select sum(amount) filter (where paid) from orders group by status having count(id) > 1",
    "amount",
    "id paid status",
  ],
  [
    "select case when paid then 1 end + rank() over (partition by status order by id) from orders",
    "id paid status",
    "",
  ],
  ["select name from orders join customers using (customer_id) order by tier", "name", "customer_id customer_id"],
  ["select id from orders order by amount limit 1", "id", "amount"],
  ["select distinct on (status) id from orders order by status, amount", "id", "amount status"],
  ["select id, amount from orders union all select tier, score from customers", "id tier", ""],
  ["select id from orders except select tier from customers", "id", "tier"],
  ["select (select max(score) from customers where tier = id) from orders", "score", "id tier"],
  ["select exists (select * from customers where tier = id) from orders", "", "id tier"],
  ["select t from orders, unnest(tags) t", "tags", ""],
  ["select id, unnest(tags) from orders", "id", "tags"],
  ["select to_jsonb(c) from (select name, tier from customers) c", "name tier", ""],
  [
    "with recursive r (a, b) as (select id, amount from orders union all select b, a from r where a < 0) select a from r",
    "amount id",
    "",
  ],
])("the first column of %s", (sql, values, filters) => {
  const binding = bound(sql);
  const lineage = new Lineage(binding);
  const column = lineage.ofColumn(binding.output.columns[0]);
  const others = [...column.filters, ...lineage.ofRows().filters].filter(({ name }) => !values.includes(name));
  expect([names(column.values), names(others)]).toEqual([values, filters]);
});

test("the binder lists every name that it cannot resolve, where it stands", () => {
  const sql = "select 'é', nope, o.gone, customer_id, x.id from orders o, customers where exists (select 1 from lost)";
  expect(bound(sql).unresolved.map(({ kind, name, node }) => [kind, name, node.at])).toEqual([
    ["column", "nope", sql.indexOf("nope")],
    ["column", "gone", sql.indexOf("o.gone")],
    ["ambiguous", "customer_id", sql.indexOf("customer_id")],
    ["table", "x", sql.indexOf("x.id")],
    ["table", "lost", sql.indexOf("lost")],
  ]);
});

test("an unknown column may be of any table whose columns are not all known", () => {
  const query = parser.query("with a as (select * from one union all select * from two) select total from a, three");
  const { unresolved } = bind(query, ({ name }) => ({ id: name, columns: [], wildcards: [[name]] }));
  expect(unresolved.map(({ wildcards }) => wildcards)).toEqual([[["one", "two"], ["three"]]]);
});

test.each(["select from", "select 1; select 2", "delete from orders"])("%s is no query that the tree holds", (sql) =>
  expect(parser.query(sql)).toBeUndefined(),
);

test("a very long chain of operators is held flat, so that no walk overflows the stack", () => {
  const [{ expression }] = parser.query(`select 1${" + 1".repeat(2000)}`).items;
  expect(expression).toMatchObject({ kind: "opaque", syntax: "chain" });
});

const WALK = "with recursive r (n) as (select id from orders union all select n + 1 from r where n < 5)";

test.each([
  [`${WALK} cycle n set is_cycle using path select n, is_cycle from r`, "using", "to 1 default 0 using"],
  [`${WALK} search depth first by n set place select n from r order by place`, "depth", "breadth"],
  ["select * from orders for update", "update", "update skip locked"],
  ["select id from orders window w as (order by amount)", "amount", "weight"],
  ["select id from orders order by status using ~<~ limit 1", "~<~", "~>~"],
])("%s is bound and told apart, but is not written", (sql, from, to) => {
  const [binding, other] = [sql, sql.replace(from, to)].map(bound);
  expect(binding.unresolved).toEqual([]);
  expect(new Lineage(binding).ofColumn(binding.output.columns[0]).values).toEqual([{ table: "orders", name: "id" }]);
  expect(isSameTree(normalize(binding), normalize(other))).toBe(false);
  expect(() => emit(normalize(binding))).toThrow(UnreadableSql);
});

test("a long union and a long chain of CTEs are read without deep recursion", () => {
  expect(bound(Array(3000).fill("select id from orders").join(" union all ")).output.columns).toHaveLength(1);
  const ctes = Array.from(
    { length: 300 },
    (_, step) => `c${step + 1} as (select a.id + b.id as id from c${step} a, c${step} b)`,
  );
  const binding = bound(`with c0 as (select id from orders), ${ctes} select * from c300`);
  expect(names(new Lineage(binding).ofColumn(binding.output.columns[0]).values)).toBe("id");
  expect(emit(normalize(binding)).length).toBeLessThan(50_000);
  expect(new Definitions(binding).ofColumn(binding.output.columns[0])).not.toBe("");
});

test("a chain of 3,000 CTEs has a definition", () => {
  const ctes = Array.from({ length: 3000 }, (_, step) => `c${step + 1} as (select id + 1 as id from c${step})`);
  const binding = bound(`with c0 as (select id from orders), ${ctes} select * from c3000`);
  expect(new Definitions(binding).ofColumn(binding.output.columns[0])).not.toBe("");
});

const SELF_JOIN = "select a.name from customers a join customers b on a.tier = b.customer_id";

test.each([
  [SELF_JOIN, SELF_JOIN.replace("a.name", "b.name"), "column"],
  [SELF_JOIN, SELF_JOIN.replace("a.tier = b.", "b.tier = a."), "rows"],
  [SELF_JOIN, "with c as (select * from customers) select x.name from c x join c y on y.customer_id = x.tier", ""],
  [
    "select 'order' as kind from orders union all select 'customer' from customers",
    "select 'customer' as kind from orders union all select 'order' from customers",
    "column",
  ],
  ["select distinct id from orders", "select distinct id, status from orders", "rows"],
  ["select id from orders union select 1", "select id, status from orders union select 1, 'a'", "rows"],
  ["select id from orders", "select id, unnest(tags) from orders", "rows"],
])("from %s to %s, the first column and the rows differ in: %s", (before, after, expected) => {
  const [was, now] = [before, after].map(bound).map((binding) => {
    const definitions = new Definitions(binding);
    return { column: definitions.ofColumn(binding.output.columns[0]), rows: definitions.ofRows() };
  });
  expect(["column", "rows"].filter((part) => was[part] !== now[part]).join()).toBe(expected);
});

const PLAIN = "select id, amount from orders where amount > 1 and status in ('a', 'b')";

test.each([
  "with source as (select * from orders), final as (select s.id, amount from source s where 1 < amount and (status = 'b' or status = 'a')) select * from final",
  "select o.id as id, o.amount from orders o where not (amount <= 1 or status not in ('b', 'a')) and true",
])("a rewording has the same normal form: %s", (sql) => {
  expect(isSameTree(normalize(bound(sql)), normalize(bound(PLAIN)))).toBe(true);
});

test.each([
  [PLAIN.replace("> 1", ">= 1"), [["t0_1.amount > 1", "t0_1.amount >= 1"]]],
  [PLAIN.replace(", 'b'", ", 'b', 'c'"), [[undefined, "'c'"]]],
  [
    `${PLAIN.replace("> 1", "> 2")} limit 5`,
    [
      [undefined, "5"],
      ["1", "2"],
    ],
  ],
])("the difference from %s is its smallest parts", (sql, expected) => {
  const found = differences(normalize(bound(PLAIN)), normalize(bound(sql)));
  expect(found.map(({ before, after }) => [before && emit(before), after && emit(after)])).toEqual(expected);
});
