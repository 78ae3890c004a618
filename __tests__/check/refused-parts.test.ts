import { describe, expect, it } from "vitest";
import { checkChange, runProject } from "../support/gate.ts";

const ORDERS = "select 1 as id, 5 as amount";
const OLD = {
  "macros/odd.sql": "{% macro odd() %}{{ adapter.no_such_method() }}{% endmacro %}",
  "macros/unclosed.sql": "{% macro unclosed() %}",
  "models/orders.sql": ORDERS,
  "models/totals.sql": "{{ config(persist_docs=true) }} select sum(amount) as total from {{ ref('orders') }}",
  "models/scored.sql": "select id, {{ odd() }} as score from {{ ref('orders') }}",
  "models/ranked.sql": "select id, score + 1 as rank from {{ ref('scored') }}",
  "models/orphan.sql": "select * from {{ ref('gone') }}",
  "models/torn.yml": "models: [",
  "models/schema.yml": `models:
  - name: orders
    description: "{{ doc('lost') }}"
    columns: [{name: id, data_tests: [unique, {not_null: 3}]}]`,
};

describe("a project that is refused on the base too", () => {
  it("is checked without the refused parts, and never passes", async () => {
    const { report, byName, statuses } = await checkChange(OLD, { "models/orders.sql": `${ORDERS}, 2 as more` });
    expect(report.verdict).toBe("warn");
    expect(statuses).toMatchObject({ totals: "success", ranked: "success", unique_orders_id: "pass" });
    expect(byName.scored).toMatchObject({ stand_in: true, unsupported: expect.stringContaining("no_such_method") });
    const told = report.findings.filter(({ message }) => message.includes("nor on the base"));
    expect(told).toHaveLength(5);
    expect(told.map(({ message }) => message).join()).toContain("2 more places");
  });

  it("fails for a breaking change", async () => {
    const { report, byName } = await checkChange(OLD, { "models/orders.sql": "select 1 as id" });
    expect([report.error, report.verdict, byName.totals.blocks]).toEqual([undefined, "fail", true]);
  });

  it.each([
    ["a new one", { "models/orders.sql": "select * from {{ ref('gone') }}" }, "models/orders.sql"],
    ["an old one in a model that had none", { "models/orders.sql": "select {{ odd() }}" }, "macros/odd.sql"],
  ])("is refused for %s", async (_, edits, file) => {
    const { report, code } = await checkChange(OLD, edits);
    expect([code, report.error.location.file, report.results]).toEqual([2, file, []]);
  });

  it("fails with no base, once the rest has run", async () => {
    const { report, code, statuses } = await runProject(OLD, ["check"]);
    expect([code, report.error.location.file, statuses.ranked]).toEqual([2, "macros/unclosed.sql", "success"]);
  });
});

it("a package for dbt 0.19 may dispatch by `packages`, and no other", async () => {
  const files = (settings) => ({
    "dbt_project.yml": `name: shop\n${settings}`,
    "macros/one.sql": "{% macro default__one() %}1{% endmacro %}",
    "models/a.sql": "select {{ adapter.dispatch('one', packages=['shop'])() }} as n",
  });
  expect((await runProject(files("require-dbt-version: ['>=0.18.0', '<0.20.0']"), ["ls"])).code).toBe(0);
  expect((await runProject(files("require-dbt-version: '>=0.18.0'"), ["ls"])).output).toContain("no longer takes");
});
