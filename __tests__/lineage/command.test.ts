import fc from "fast-check";
import { expect, test } from "vitest";
import { runProject } from "../support/gate.ts";
import { runs } from "../support/random-projects.ts";
import { SHOP } from "./shop.ts";

async function lineage(files, column) {
  const { stdout, stderr } = await runProject(files, ["lineage", column, "--output", "json"]);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

test("a column is followed through stars, ephemeral models and snapshots, down to its readers", async () => {
  expect(await lineage(SHOP, "stg_payments.amount")).toEqual({
    upstream: ["raw_payments.cents"],
    upstream_filters: [],
    downstream: ["paid_per_order.paid", "orders.paid", "order_history.paid"],
    downstream_filtered: ["big_orders.order_id"],
    tests: ["not_null_orders_paid"],
    metrics: ["revenue"],
    exposures: ["finance", "board"],
    unresolved: [],
  });
});

test("columns that only join are listed apart", async () => {
  const { upstream, upstream_filters } = await lineage(SHOP, "ORDERS.Paid");
  expect(upstream).toEqual(["paid_per_order.paid", "stg_payments.amount", "raw_payments.cents"]);
  expect(upstream_filters.toSorted()).toEqual(
    ["paid_per_order", "raw_orders", "raw_payments", "stg_orders", "stg_payments"].map((name) => `${name}.order_id`),
  );
});

test("a source's columns are those that the SQL reads, also through a template that asks for them", async () => {
  const files = {
    "models/sources.yml": "sources: [{name: app, tables: [{name: users, columns: [{name: id}, {name: email}]}]}]",
    "models/stg_users.sql": `select {% for column in adapter.get_columns_in_relation(source('app', 'users')) %}
      {{ column.name }} as user_{{ column.name }}, {% endfor %} 1 as one from {{ source('app', 'users') }}`,
    "models/domains.sql": "select split_part(user_email, '@', 2) as domain from {{ ref('stg_users') }}",
  };
  expect((await lineage(files, "domains.domain")).upstream).toEqual(["stg_users.user_email", "app.users.email"]);
  expect((await lineage(files, "app.users.email")).downstream).toEqual(["stg_users.user_email", "domains.domain"]);
});

test("a model whose SQL cannot be read is named, and all of it counts as reached", async () => {
  const files = { ...SHOP, "models/odd.sql": "select * from {{ ref('orders') }} qualify 1 = 1" };
  expect((await lineage(files, "orders.status")).unresolved).toEqual(["odd"]);
});

test("a versioned model's bare name means its latest version", async () => {
  const files = {
    ...SHOP,
    "models/versions.yml": "models: [{name: sales, latest_version: 1, versions: [{v: 1}, {v: 2}]}]",
    "models/sales_v1.sql": "select cents as total from {{ ref('raw_payments') }}",
    "models/sales_v2.sql": "select 1 as total",
  };
  expect((await lineage(files, "sales.total")).upstream).toEqual(["raw_payments.cents"]);
  expect((await lineage(files, "sales.v2.total")).upstream).toEqual([]);
});

test("a model that a fixture stands in for has the fixture's columns", async () => {
  const files = {
    "models/scores.py": "def model(dbt, session):\n    return None\n",
    "fixtures/scores.csv": "id,score\n1,2\n",
    "models/best.sql": "select max(score) as score from {{ ref('scores') }}",
  };
  expect(await lineage(files, "best.score")).toMatchObject({ upstream: ["scores.score"], unresolved: ["scores"] });
});

test("an incremental model is also read as on its later runs", async () => {
  const files = {
    ...SHOP,
    "models/running.sql": `{{ config(materialized='incremental') }}
      select order_id, amount, {% if is_incremental() %} (select max(amount) from {{ this }}) {% else %} 0 {% endif %} as record
      from {{ ref('stg_payments') }} {% if is_incremental() %} where method <> 'cash' {% endif %}`,
  };
  expect(await lineage(files, "running.record")).toMatchObject({
    upstream: ["stg_payments.amount", "raw_payments.cents"],
    upstream_filters: ["stg_payments.method", "raw_payments.method"],
    unresolved: [],
  });
});

test.each([
  ["[amount]", []],
  ["[method]", ["versions.order_id"]],
  ["all", ["versions.order_id"]],
])("the `check_cols` %s of a snapshot decide its rows", async (columns, filtered) => {
  const snapshot = `snapshots: [{name: versions, relation: ref('stg_payments'), config: {unique_key: order_id, strategy: check, check_cols: ${columns}}}]`;
  const { downstream_filtered } = await lineage({ ...SHOP, "snapshots/versions.yml": snapshot }, "stg_payments.method");
  expect(downstream_filtered.slice(0, 1)).toEqual(filtered);
});

test("a metric is reached through a dimension of another semantic model, and not through a namesake", async () => {
  const metric = (name, path) =>
    `{name: ${name}, label: ${name}, type: simple, type_params: {measure: payments}, filter: "{{ Dimension('${path}') }} = 'a'"}`;
  const files = {
    ...SHOP,
    "models/more.yml": `semantic_models:
  - {name: order_states, model: ref('stg_orders'), entities: [{name: order_id, type: primary}], dimensions: [{name: status, type: categorical}]}
  - name: payment_facts
    model: ref('stg_payments')
    primary_entity: payment
    dimensions: [{name: status, type: categorical, expr: method}]
    measures: [{name: payments, agg: sum, expr: amount}]
metrics: [${metric("by_order", "order_id__status")}, ${metric("by_payment", "payment__status")}]`,
  };
  expect((await lineage(files, "stg_orders.status")).metrics).toEqual(["by_order"]);
  expect((await lineage(files, "stg_payments.method")).metrics).toEqual(["by_payment"]);
});

test("a test that only counts rows is reached by a filter, and a row of unknown fields is unresolved", async () => {
  const files = {
    ...SHOP,
    "tests/has_big_orders.sql": "select 1 from {{ ref('big_orders') }} having count(*) = 0",
    "models/unpacked.sql": "select (my_function(paid)).* from {{ ref('orders') }}",
  };
  const { tests, unresolved } = await lineage(files, "orders.paid");
  expect([tests.toSorted(), unresolved]).toEqual([["has_big_orders", "not_null_orders_paid"], ["unpacked"]]);
});

test("a chain of 1,500 models is followed from its end", async () => {
  const models = Array.from({ length: 1500 }, (_, step) => [
    `models/m${step + 1}.sql`,
    `select * from {{ ref('m${step}') }}`,
  ]);
  const { upstream } = await lineage({ "seeds/m0.csv": "id\n1\n", ...Object.fromEntries(models) }, "m1500.id");
  expect(upstream).toHaveLength(1500);
});

test.each([
  ["orders", "`orders` names no column."],
  ["ordrs.paid", "Did you mean `orders`?"],
  ["orders.pad", "`orders` has no column `pad`. Did you mean `paid`?"],
])("%s is refused with advice", async (column, advice) => {
  const { code, stderr } = await runProject(SHOP, ["lineage", column]);
  expect(code).toBe(2);
  expect(stderr).toContain(advice);
});

const COLUMNS = ["a", "b", "c"];
const BODIES = [
  (from, _, [x, y, z]) => `select ${x} as a, ${y} + 1 as b, ${z} * ${x} as c from ${from}`,
  (from, _, [x]) => `with all_rows as (select * from ${from}) select * from all_rows where ${x} > 2`,
  (from, _, [x, y]) => `select ${x} as a, sum(${y})::int as b, count(*)::int as c from ${from} group by 1`,
  (from, other, [x, y]) => `select l.a, r.${y} as b, l.c from ${from} l left join ${other} r using (${x})`,
  (from, other, [x, y, z]) => `select * from ${from} union all select ${x}, ${y}, ${z} from ${other}`,
  (from, _, [x, y]) => `select a, b, rank() over (partition by ${x} order by ${y})::int as c from ${from}`,
  (from, other, [x, y]) =>
    `select a, (select max(${x}) from ${other} r where r.${y} <= l.b) as b, 7 as c from ${from} l`,
];
const column = fc.constantFrom(...COLUMNS);
const model = fc.tuple(fc.constantFrom(...BODIES), fc.nat(), fc.nat(), fc.tuple(column, column, column));

test("when one input column changes, only the columns that lineage lists move", { timeout: 0 }, async () => {
  const counts = { moved: 0, unlisted: 0 };
  const property = fc.asyncProperty(
    fc.array(model, { minLength: 5, maxLength: 5 }),
    column,
    async (models, changed) => {
      const ref = (pick, index) =>
        `{{ ref('${pick % (index + 1) === index ? "numbers" : `m${pick % (index + 1)}`}') }}`;
      const files = Object.fromEntries(
        models.map(([body, one, other, names], index) => [
          `models/m${index}.sql`,
          body(ref(one, index), ref(other, index), names),
        ]),
      );
      const labels = models.flatMap((_, index) => COLUMNS.map((name) => `m${index}.${name}`));
      const digests = labels.map(
        (label) =>
          `(select string_agg(coalesce(${label}, -1)::text, ',' order by ${label}) from ${label.split(".")[0]})`,
      );
      const seed = (shift) => {
        const rows = [1, 2, 3, 4, 5, 6].map((n) =>
          COLUMNS.map((name, place) => ((n * (place + 1)) % 5) + (name === changed ? shift(n) : 0)),
        );
        return { "seeds/numbers.csv": `a,b,c\n${rows.join("\n")}\n` };
      };
      // The oracle: a hook prints each column's values after a plain build.
      const hook = `{% if execute %}{{ print('VALUES ' ~ tojson(run_query("select ${digests}")[0].values() | list)) }}{% endif %}`;
      const project = { ...files, "dbt_project.yml": `name: shop\non-run-end: ${JSON.stringify(hook)}\n` };
      const builds = await Promise.all(
        [() => 0, (n) => (n % 3) + 1].map((shift) => runProject({ ...project, ...seed(shift) })),
      );
      const [before, after] = builds.map(({ output }) => JSON.parse(/VALUES (.*)/.exec(output)[1]));
      const { downstream, downstream_filtered } = await lineage({ ...files, ...seed(() => 0) }, `numbers.${changed}`);
      const moved = labels.filter((_, place) => before[place] !== after[place]);
      expect([...downstream, ...downstream_filtered]).toEqual(expect.arrayContaining(moved));
      counts.moved += moved.length;
      counts.unlisted += labels.length - downstream.length - downstream_filtered.length;
    },
  );
  await fc.assert(property, runs(6));
  expect(Math.min(counts.moved, counts.unlisted)).toBeGreaterThan(10);
});
