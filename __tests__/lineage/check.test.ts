import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkChange } from "../support/gate.ts";
import { SHOP } from "./shop.ts";

const edit = (path, from, to) => ({ [path]: SHOP[path].replace(from, to) });

test("the comment says which columns an edit touches, and what those reach", async () => {
  const { report, root } = await checkChange(SHOP, edit("models/stg_payments.sql", "100.0", "10.0"));
  expect(report.edits).toEqual([
    {
      node: "model.shop.stg_payments",
      columns: ["amount"],
      rows: false,
      reaches: {
        columns: ["paid_per_order.paid", "orders.paid", "order_history.paid"],
        rows_of: ["big_orders"],
        exposures: ["finance", "board"],
        flows: [
          ["stg_payments.amount", "paid_per_order.paid"],
          ["paid_per_order.paid", "orders.paid"],
          ["orders.paid", "order_history.paid"],
        ],
        metrics: ["revenue"],
      },
    },
  ]);
  expect(readFileSync(join(root, "target/dbt-gate/report.md"), "utf8")).toContain(
    "**`stg_payments`**: `amount`. That reaches `paid_per_order.paid`, `orders.paid` and `order_history.paid`; the rows of `big_orders`; the metric `revenue`; the exposures `finance` and `board`.",
  );
});

test("a filter touches the rows and no column, and a move into CTEs touches nothing", async () => {
  const { report } = await checkChange(SHOP, {
    ...edit("models/stg_orders.sql", /$/, " where status <> 'void'"),
    "models/stg_payments.sql": `with source as (select order_id, cents as raw, method from {{ ref('raw_payments') }}),
      final as (select s.order_id, raw / 100.0 as amount, method from source s) select * from final`,
  });
  expect(report.edits).toMatchObject([
    { node: "model.shop.stg_orders", columns: [], rows: true, reaches: { metrics: ["revenue", "order_volume"] } },
  ]);
});

test("a column that is gone is reported in every model that reads it", async () => {
  const files = {
    ...SHOP,
    "models/cash.sql": "select * from {{ ref('stg_payments') }} where method = 'cash'",
    "models/cash_report.sql": "select\n  method,\n  amount\nfrom {{ ref('cash') }}",
    "models/cash_ids.sql": "select order_id from {{ ref('cash') }}",
  };
  const { report, byName } = await checkChange(files, edit("models/stg_payments.sql", ", method", ""));
  expect([byName.cash.status, byName.cash_report.status]).toEqual(["error", "skipped"]);
  const gone = report.findings.filter(
    ({ message }) => message === "It reads `method`, which is gone from `stg_payments`.",
  );
  expect(gone.map(({ location }) => `${location.file}:${location.line}`)).toEqual([
    "models/cash.sql:1",
    "models/cash_report.sql:2",
  ]);
});

test("of two models that lose a column of one name, each reader is told of its own", async () => {
  const files = {
    "models/people.sql": "select 1 as id, 'a' as name",
    "models/shops.sql": "select 1 as id, 'b' as name",
    "models/all_shops.sql": "select * from {{ ref('shops') }}",
    "models/visits.sql": `with s as (select * from {{ ref('all_shops') }})
      select p.name as person,
      s.name as shop from {{ ref('people') }} p join s using (id)`,
    "models/schema.yml":
      "exposures: [{name: map, type: dashboard, owner: {name: Depot}, depends_on: [ref('all_shops')]}]",
  };
  const { report } = await checkChange(files, {
    "models/people.sql": "select 1 as id",
    "models/shops.sql": "select 1 as id",
  });
  const gone = report.findings.filter(({ node, kind }) => node === "model.shop.visits" && kind === "column-removed");
  expect(gone.map(({ message, location }) => [location.line, message])).toEqual([
    [2, "It reads `name`, which is gone from `people`."],
    [3, "It reads `name`, which is gone from `shops`."],
  ]);
  expect(report.edits.find(({ node }) => node === "model.shop.shops").reaches).toMatchObject({
    columns: ["all_shops.name", "visits.shop"],
    exposures: ["map"],
  });
});

test("a seed and two models that move at once each start their own column", async () => {
  const files = {
    "seeds/a.csv": "id,x\n1,1\n2,2\n",
    "models/b.sql": "select id, 1 as y from generate_series(1, 2) id",
    "models/c.sql": "select id, 1 as z from generate_series(1, 2) id",
    "models/joined.sql": `{{ config(materialized='ephemeral') }}
      select * from {{ ref('a') }} join {{ ref('b') }} using (id) join {{ ref('c') }} using (id)`,
    "models/mart.sql": "select id, z as of_c, x as of_a, y as of_b from {{ ref('joined') }}",
  };
  const { report } = await checkChange(files, {
    "seeds/a.csv": "id,x\n1,5\n2,9\n",
    "models/b.sql": files["models/b.sql"].replace("1 as", "3 as"),
    "models/c.sql": files["models/c.sql"].replace("1 as", "4 as"),
  });
  const starts = report.findings
    .filter(({ node }) => node === "model.shop.mart")
    .map(({ message, starts_at }) => `${/`(\w+)`/.exec(message)[1]} ${starts_at}`);
  expect(starts.toSorted()).toEqual(["of_a seed.shop.a", "of_b model.shop.b", "of_c model.shop.c"]);
});

const LEDGER = {
  ...SHOP,
  "models/ledger.sql": `{{ config(materialized='incremental') }} select order_id, amount from {{ ref('stg_payments') }}
    {% if is_incremental() %}
    where method = 'none'
    {% endif %}`,
};

test("an edit to the `is_incremental()` branch touches the rows", async () => {
  const { report } = await checkChange(LEDGER, {
    "models/ledger.sql": LEDGER["models/ledger.sql"].replace("none", "other"),
  });
  expect(report.edits).toMatchObject([{ node: "model.shop.ledger", columns: [], rows: true }]);
});

test("a gone column is found in the `is_incremental()` branch", async () => {
  const { report } = await checkChange(LEDGER, edit("models/stg_payments.sql", ", method", ""));
  expect(report.findings).toContainEqual(
    expect.objectContaining({
      kind: "column-removed",
      location: expect.objectContaining({ file: "models/ledger.sql", line: 3 }),
    }),
  );
});

test("each column's movement starts at the model that it comes from", async () => {
  const { report } = await checkChange(SHOP, {
    ...edit("models/stg_orders.sql", "status,", "upper(status) as status,"),
    ...edit("models/stg_payments.sql", "100.0", "10.0"),
  });
  const startsOf = (name) =>
    report.findings
      .filter(({ node, starts_at }) => node.endsWith(`.${name}`) && starts_at)
      .map(({ message, starts_at }) => `${/`(\w+)`/.exec(message)?.[1] ?? "rows"} ${starts_at.split(".")[2]}`);
  expect(startsOf("orders")).toEqual(["status stg_orders", "paid stg_payments"]);
  expect(startsOf("order_history")).toEqual(["status stg_orders", "paid stg_payments"]);
  expect(startsOf("big_orders")[0]).toBe("rows stg_payments");
});
