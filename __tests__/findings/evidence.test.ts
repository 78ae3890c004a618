import { describe, expect, test } from "vitest";
import { joinShards } from "../../src/check/join-shards.ts";
import { headline } from "../../src/report/headline.ts";
import { describeComparison, describeEvidence } from "../../src/report/sentences.ts";
import { parseStoredReport } from "../../src/report/stored.ts";
import { passing } from "../report/examples.ts";
import { PROJECT } from "../support/gate.ts";
import { findingsOf } from "./support.ts";

const SALES = "{{ ref('sales') }}";
const PLAIN = `select id, amount from ${SALES} where amount > 0`;
const REWORDED = `with paid as (select * from ${SALES} s where 0 < s.amount) select id, amount from paid`;
const config = (settings) => `{{ config(${settings}) }}`;
const later = (filter) =>
  `${config("materialized='incremental'")} select id from ${SALES} {% if is_incremental() %} where ${filter} {% endif %}`;
const valuesBelow = (limit) =>
  `{% set ids = run_query("select id from " ~ ref('sales') ~ " where id < ${limit}") or [] %} select {{ ids | length }} as n`;
const columns = `{% for column in (adapter.get_columns_in_relation(ref('sales')) if execute else []) %}{{ column.name }}, {% endfor %}`;
const macro = (name, body) => `{% macro ${name}() %}${body}{% endmacro %}`;

/** Each model before and after, and whether it is proven to have the same logic. */
const CASES = {
  reworded: [PLAIN, REWORDED, true],
  below_reworded: [...Array(2).fill("select id from {{ ref('reworded') }}"), true],
  inner_part: [config("materialized='ephemeral'") + PLAIN, config("materialized='ephemeral'") + REWORDED],
  around_part: [...Array(2).fill("select id from {{ ref('inner_part') }}"), true],
  through_macro: [...Array(2).fill(`select id from ${SALES} where {{ is_paid() }}`), true],
  from_catalog: [`select ${columns} 1 as n from ${SALES}`, `select ${columns} 1 as n from ${SALES} as s`, true],
  later_reworded: [
    later("id > (select max(id) from {{ this }})"),
    later("(select max(t.id) from {{ this }} t) < id"),
    true,
  ],
  empty: [PLAIN.replace("0", "99"), REWORDED.replace("0", "99"), true],
  reordered: [PLAIN, PLAIN.replace("id, amount", "amount, id"), true],
  below_reordered: [...Array(2).fill("select * from {{ ref('reordered') }}"), false],
  unproven: [PLAIN, PLAIN.replace("amount > 0", "sign(amount) = 1"), false],
  below_unproven: ["select id from {{ ref('unproven') }}", "select u.id from {{ ref('unproven') }} u", false],
  later_edited: [later("id > (select max(id) from {{ this }})"), later("id not in (select id from {{ this }})"), false],
  reconfigured: [PLAIN, config("materialized='table'") + PLAIN, false],
  from_rows: [valuesBelow(100), valuesBelow(200), false],
  other_target: [...[1, 2].map((n) => `${PLAIN} {% if target.name == 'prod' %} and id > ${n} {% endif %}`), false],
  hooked: [...Array(2).fill(config(`materialized='table', post_hook="{{ tidy() }}"`) + PLAIN), false],
};

const side = (index) => ({
  ...Object.fromEntries(Object.entries(CASES).map(([name, sql]) => [`models/${name}.sql`, sql[index]])),
  "macros/is_paid.sql": macro("is_paid", ["amount > 0", "not (amount <= 0)"][index]),
  "macros/tidy.sql": macro("tidy", `delete from {{ this }} where id > ${[100, 200][index]}`),
});
const SEED = { "seeds/sales.csv": "id,amount\n1,10\n2,20\n3,30\n" };

test("the same logic is claimed only with a proof", async () => {
  const { comparisons } = await findingsOf({ ...SEED, ...side(0) }, side(1));
  for (const [name, [, , isProven]] of Object.entries(CASES).filter(([, { length }]) => length > 2)) {
    const { identical, evidence } = comparisons[name];
    expect.soft([identical, evidence === "same-logic"], name).toEqual([true, isProven]);
  }
});

test("nothing is proven when a start hook changes, which may define anything", async () => {
  const hook = (value) => ({ "dbt_project.yml": `${PROJECT["dbt_project.yml"]}on-run-start: ["select ${value}"]\n` });
  const { comparisons } = await findingsOf({ ...SEED, ...hook(1), "models/m.sql": PLAIN }, hook(2));
  expect(comparisons.m.evidence).toBe("no-difference-found");
});

test("a renamed and reworded model of a warehouse has the same logic, and one with moved rows differs", async () => {
  const files = {
    ...SEED,
    "models/paid_sales.sql": `select id, iff(amount > 15, 'a', 'b') as band, nvl(amount, 0) as amount from ${SALES}`,
    "models/reader.sql": "select band from {{ ref('paid_sales') }}",
    "models/moved.sql": PLAIN,
  };
  const edits = {
    "models/paid_sales.sql": null,
    "models/paid_sales_2.sql": `select id, case when 15 < amount then 'a' else 'b' end as band, coalesce(amount, 0) as amount from ${SALES}`,
    "models/reader.sql": "select band from {{ ref('paid_sales_2') }}",
    "models/moved.sql": PLAIN.replace("0", "10"),
  };
  const { comparisons } = await findingsOf(files, edits, ["--dialect", "snowflake"]);
  const evidence = ["paid_sales_2", "reader", "moved"].map((name) => comparisons[name].evidence);
  expect(evidence).toEqual(["same-logic", "same-logic", "differs"]);
});

describe("in words", () => {
  const of = (node, evidence, inputs_tried) => ({ ...passing.comparisons[0], node, evidence, inputs_tried });
  const reportOf = (...comparisons) => ({ ...passing, comparisons });
  const [proven, below] = [of("a", "same-logic"), of("b", "no-difference-found")];
  const [tried, triedMore] = [of("c", "no-difference-found", 240), of("d", "no-difference-found", 1200)];

  test.each([
    [[proven], "passed: the same logic", "`a` has the same logic as on the base."],
    [
      [of("b")],
      "passed: no difference on the rows at hand",
      "No difference was found in `b` on the rows at hand, the one input tried.",
    ],
    [
      [proven, below, tried, triedMore],
      "passed: no difference on the rows at hand and at least 240 made-up inputs",
      "`a` has the same logic as on the base. No difference was found in `c` and `d` on the rows at hand and at least 240 made-up inputs. No difference was found in `b` on the rows at hand, the one input tried.",
    ],
    [[of("e", "differs")], "passed", undefined],
  ])("%#", (comparisons, title, sentence) => {
    const report = reportOf(...comparisons);
    expect([headline(report), describeEvidence(report, String)]).toEqual([`dbt-gate ${title}`, sentence]);
    for (const comparison of comparisons) expect(describeComparison(comparison)).not.toMatch(/identical/i);
  });

  test("shards are joined with a difference that only one of them found", () => {
    const shards = [of("c", "differs", 3), tried].map((one) =>
      parseStoredReport(JSON.stringify(reportOf(one)), "r.json"),
    );
    expect(joinShards(shards[0], shards.slice(1)).comparisons).toMatchObject([
      { evidence: "differs", inputs_tried: 3 },
    ]);
  });
});
