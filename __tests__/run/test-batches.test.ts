import fc from "fast-check";
import { expect, test } from "vitest";
import { runProject } from "../support/gate.ts";
import { byName } from "./support.ts";

const outcomes = (run) =>
  Object.fromEntries(
    Object.entries(byName(run)).map(([name, { status, failures }]) => [name, `${status} ${failures ?? ""}`.trim()]),
  );
const schema = (models) => JSON.stringify({ models });

// Among the names are those of the tests' own aliases, of the table, and one that Postgres reserves.
const NAMES = ["id", "value_field", "n_records", "from_field", "items", "table_0", "user_id", "analyse"];
const VALUES = {
  whole: ["1", "2", "3"],
  text: ["'1'", "'2'", "'a'"],
  decimal: ["1.0", "2.5", "1.00"],
  day: ["date '2024-02-29'", "date '2024-03-01'"],
};

const column = fc
  .constantFrom(...Object.values(VALUES))
  .chain((values) =>
    fc
      .array(fc.option(fc.constantFrom(...values), { nil: "null" }), { minLength: 2, maxLength: 2 })
      .map((others) => [values[0], ...others]),
  );

/** The four built-in tests on each column. With a `limit` they have no stencil and no batch. */
function testsOf(name, isPlain) {
  const config = isPlain ? {} : { limit: 100 };
  const declared = {
    unique: {},
    not_null: {},
    accepted_values: { values: [1, 2] },
    relationships: { to: "ref('items')", field: name },
  };
  return Object.entries(declared).map(([kind, given]) => ({
    [kind]: { name: `${isPlain ? "plain" : "alone"}_${kind}_${name}`, arguments: given, config },
  }));
}

test.each(["postgres", "snowflake", "bigquery", "databricks", "redshift", "duckdb"])(
  "on %s a built-in test gives in a batch what it gives alone",
  async (dialect) => {
    const names = NAMES.filter((name) => name !== "analyse" || !["postgres", "duckdb", "redshift"].includes(dialect));
    const cells = fc.sample(column, { seed: dialect.length, numRuns: names.length });
    const rows = [0, 1, 2].map((row) => `select ${names.map((name, place) => `${cells[place][row]} as ${name}`)}`);
    const columns = names.map((name) => ({
      name,
      data_tests: [true, false].flatMap((isPlain) => testsOf(name, isPlain)),
    }));
    // One test that cannot run would lose its whole batch.
    const runnable = columns.map((one, place) => ({
      ...one,
      data_tests: one.data_tests.filter(
        (declared) => !(declared.accepted_values && cells[place][0].startsWith("date")),
      ),
    }));
    const files = {
      "models/items.sql": `{{ config(materialized='table') }} ${rows.join(" union all ")}`,
      "models/items.yml": schema([{ name: "items", columns: runnable }]),
    };
    const all = Object.entries(outcomes(await runProject(files, ["build", "--dialect", dialect])));
    const ofKind = (kind) =>
      Object.fromEntries(all.flatMap(([name, outcome]) => (name.startsWith(kind) ? [[name.slice(5), outcome]] : [])));
    expect(ofKind("plain")).toEqual(ofKind("alone"));
    expect(Object.values(ofKind("plain"))).toEqual(expect.arrayContaining(["pass 0", "fail 1"]));
  },
);

test("a test that is broken or slow changes no other's result", async () => {
  const tested = (name, ...columns) => ({
    name,
    columns: columns.map((one) => ({ name: one, data_tests: ["not_null"] })),
  });
  const run = await runProject({
    "models/quick.sql": "select 1 as a, null::int as b",
    "models/slow.sql": "select 1 as a, null::int as b from pg_sleep(0.3)",
    "models/schema.yml": schema([tested("quick", "a", "b", "absent"), tested("slow", "a", "b")]),
  });
  expect(outcomes(run)).toMatchObject({
    not_null_quick_a: "pass 0",
    not_null_quick_b: "fail 1",
    not_null_quick_absent: "error",
    not_null_slow_a: "pass 0",
    not_null_slow_b: "fail 1",
  });
});

test("a warehouse's test that cannot be read fails alone", async () => {
  const data_tests = ["not_null", { accepted_values: { name: "quoted", values: ["it's"] } }];
  const files = {
    "models/items.sql": "select 'a' as label",
    "models/items.yml": schema([{ name: "items", columns: [{ name: "label", data_tests }] }]),
  };
  const run = await runProject(files, ["build", "--dialect", "duckdb"]);
  expect(outcomes(run)).toEqual({ items: "success", not_null_items_label: "pass 0", quoted: "error" });
});

test("tests that open and close a comment cannot hide the one between them", async () => {
  const closed = "false) dbt_subquery) t)";
  const data_tests = [
    {
      not_null: {
        name: "a_opens",
        config: { where: `${closed}, 0, (select count(*) from (select * from (select 1 as id /*` },
      },
    },
    { not_null: { name: "b_fails" } },
    { not_null: { name: "c_closes", config: { where: "*/ where false" } } },
  ];
  const run = await runProject({
    "models/items.sql": "select null::int as id",
    "models/items.yml": schema([{ name: "items", columns: [{ name: "id", data_tests }] }]),
  });
  expect(outcomes(run)).toEqual({ items: "success", a_opens: "error", b_fails: "fail 1", c_closes: "error" });
});
