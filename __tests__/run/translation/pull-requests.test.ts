import { expect, test } from "vitest";
import { findingsOf } from "../../findings/support.ts";
import { cli, readJson } from "../../support/gate.ts";

const TABLE = "{{ config(materialized='table') }}\n";
const ORDERS = "{{ ref('orders') }}";
const rows = Array.from(
  { length: 40 },
  (_, n) => `${n + 1},${n % 5},${(n + 1) * 7},2024-03-${10 + (n >> 1)} 0${n % 2}:00:00`,
);
const SEED = { "seeds/orders.csv": `id,customer,cents,placed_at\n${rows.join("\n")}\n` };

const SQL = {
  snowflake: {
    uuid: "uuid_string()",
    chance: "uniform(0::float, 1::float, random())",
    when: "iff",
    list: "array_construct(id)",
    text: "varchar",
  },
  bigquery: { uuid: "generate_uuid()", chance: "rand()", when: "if", list: "[id]", text: "string" },
};

const incremental = (filter) => `{{ config(materialized='incremental', unique_key='id') }}
  select id, cents, placed_at from ${ORDERS}
  {% if is_incremental() %} where ${filter} (select max(placed_at) from {{ this }}) {% endif %}`;
const latest = (list) => `${TABLE}select ${list} from ${ORDERS} where true
  qualify row_number() over (partition by customer order by id desc) = 1`;

/** Each file before and after. */
function editsIn({ uuid, chance, when, list, text }) {
  const noisy = (amount) =>
    `${TABLE}select id, ${amount} as amount, ${uuid} as token, ${chance} as luck, current_timestamp() as seen from ${ORDERS}`;
  return {
    "models/reworded.sql": [latest("id, cents / 100 as dollars"), latest("id,\n (cents / 100) as dollars")],
    "models/scaled.sql": [latest("id, cents / 100 as dollars"), latest("id, cents / 10 as dollars")],
    "models/retyped.sql": [
      `${TABLE}select id, ${list} as ids from ${ORDERS}`,
      `${TABLE}select id, cast(id as ${text}) as ids from ${ORDERS}`,
    ],
    "models/noisy_same.sql": [noisy("cents"), noisy(`${when}(id > 20, cents, cents + 0)`)],
    "models/noisy_moved.sql": [noisy("cents"), noisy("cents * 2")],
    "models/narrowed.sql": [latest("id, customer"), latest("id")],
    "models/reader.sql": Array(2).fill("select customer from {{ ref('narrowed') }}"),
    "models/inlined.sql": ["cents", "cents * 3"].map(
      (value) =>
        `{{ config(materialized='ephemeral') }} select id, ${when}(id > 0, ${value}, 0) as amount from ${ORDERS}`,
    ),
    "models/loaded.sql": [incremental("placed_at >="), incremental("placed_at <")],
    "models/hooked.sql": [1, 2].map(
      (factor) =>
        `{{ config(materialized='table', post_hook="update {{ this }} set cents = ${when}(true, cents * ${factor}, 0) where true") }} select id, cents from ${ORDERS}`,
    ),
    "tests/narrower.sql": ["cents < 0", "cents < 0 and id > 5"].map(
      (where) => `select id from ${ORDERS} where ${where}`,
    ),
    "tests/stricter.sql": ["cents < 0", "cents < 5"].map(
      (where) => `select ${when}(id > 1, 1, 0) as n from ${ORDERS} where ${where}`,
    ),
  };
}

test.each([
  ["snowflake", "server", "`ids` is now `VARCHAR`, and was `ARRAY`."],
  ["bigquery", "local", "`ids` is now `STRING`, and was `ARRAY<INT64>`."],
  ["snowflake", "pglite", "`ids` is now `VARCHAR`, and was `ARRAY`."],
])("a %s pull request on %s gets the findings that one for Postgres would", async (dialect, engine, retyping) => {
  const side = (index) =>
    Object.fromEntries(Object.entries(editsIn(SQL[dialect])).map(([file, sql]) => [file, sql[index]]));
  const env = engine === "server" ? {} : { DBT_GATE_ENGINE: engine, DBT_GATE_POSTGRES_URL: "" };
  const run = await findingsOf({ ...SEED, ...side(0) }, side(1), ["--dialect", dialect], env);
  expect([...new Set(run.found)].filter((one) => !one.startsWith("info")).sort()).toEqual([
    "warn column-removed narrowed",
    "warn column-removed reader",
    "warn column-retyped retyped",
    "warn incremental-drift loaded",
    "warn test-weakened narrower",
    "warn value-shift hooked",
    "warn value-shift inlined",
    "warn value-shift noisy_moved",
    "warn value-shift retyped",
    "warn value-shift scaled",
  ]);
  expect(run.messages).toEqual(expect.arrayContaining([retyping, expect.stringContaining("its SQL is narrower")]));
  expect(run.comparisons.reworded.identical).toBe(true);
  expect(run.report.edits).toContainEqual(
    expect.objectContaining({ node: "model.shop.scaled", columns: ["dollars"], rows: false }),
  );
  expect(run.byName.reader).toMatchObject({ status: "error", blocks: true });
  expect(JSON.stringify(run.report)).not.toMatch(/dbt_gate\.\w+_[\da-f]{10}|::int8/);
});

test("the base keeps its own version of a function, and an edited snapshot runs over the base's table", async () => {
  const files = (factor) => ({
    "dbt_project.yml": `name: shop\non-run-start: ["create or replace function scale(n number) returns number as 'n * ${factor}'"]`,
    "models/scaled.sql": `${TABLE}select id, scale(cents) as amount from ${ORDERS}`,
    "snapshots/history.sql": `{% snapshot history %}{{ config(unique_key='id', strategy='check', check_cols='all') }}
      select id, iff(id > ${factor}, 'a', 'b') as label from ${ORDERS}{% endsnapshot %}`,
  });
  const run = await findingsOf({ ...SEED, ...files(1) }, files(2), ["--dialect", "snowflake"]);
  expect(run.messages).toContainEqual(expect.stringContaining("`amount` sums to"));
  expect(run.found.filter((one) => /incremental|unchecked/.test(one))).toEqual([]);
  expect(run.byName.history.status).toBe("success");
});

test("lineage and docs read the warehouse's SQL and types", async () => {
  const files = { ...SEED, "models/last.sql": latest("* except (cents), struct(cents / 100 as dollars) as price") };
  const { root } = await findingsOf(files, { "models/paid.sql": "select price.dollars from {{ ref('last') }}" }, [
    "--dialect",
    "bigquery",
  ]);
  const lineage = await cli(root, ["lineage", "paid.dollars", "--dialect", "bigquery"]);
  expect(lineage.stdout).toMatch(/last\.price.*orders\.cents.*orders\.customer/s);
  await cli(root, ["docs", "generate", "--dialect", "bigquery"]);
  expect(readJson(`${root}/target/catalog.json`).nodes["model.shop.last"].columns).toMatchObject({
    id: { type: "INT64" },
    price: { type: "STRUCT<dollars FLOAT64>" },
  });
});
