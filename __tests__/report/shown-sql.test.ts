import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkChange } from "../support/gate.ts";
import { boxNames, browser, open, visit } from "./browser.ts";

const macro = (factor) => `{% macro scaled(column) %}{{ column }} * ${factor}{% endmacro %}`;
const inner = (sign) =>
  `{{ config(materialized='ephemeral') }}\nselect id,\n  cents ${sign} 1 as amount\nfrom {{ ref('raw') }}`;

const FILES = {
  "seeds/raw.csv": "id,cents\n1,5\n2,9\n",
  "macros/scaled.sql": macro(2),
  "models/inner_step.sql": inner("+"),
  "models/orders.sql": "select id, amount as total from {{ ref('inner_step') }}",
  "models/doubled.sql": "select {{ scaled('cents') }} as twice from {{ ref('raw') }}",
  "models/waits.sql":
    "{{ config(materialized='incremental') }} select total as spent from {{ ref('orders') }} {% if is_incremental() %} where false {% endif %}",
  "models/asks.sql": "{% do run_query('select * from ' ~ ref('orders')) %} select 1 as one",
  "tests/large_enough.sql": "select * from {{ ref('orders') }} where total < 5",
};

describe.skipIf(!browser)("report.html of a real check", () => {
  test("has diffs, the SQL of skipped and ephemeral models, and the edit's column lineage", async () => {
    const { root, report } = await checkChange(FILES, {
      "models/inner_step.sql": inner("-"),
      "macros/scaled.sql": macro(3),
    });
    expect(report.verdict).toBe("fail");
    const page = await open(readFileSync(join(root, "target/dbt-gate/report.html"), "utf8"));
    const diff = () => page.locator("del, ins").allTextContents();

    const ephemeral = await visit(page, "node=model.shop.inner_step");
    expect(ephemeral).toMatch(/It is ephemeral.*runs inside orders/);
    expect(ephemeral).not.toMatch(/did not run/);
    expect(await diff()).toEqual(["-   cents + 1 as amount\n", "+   cents - 1 as amount\n"]);
    expect(await page.locator("mark").allTextContents()).toEqual(["+", "-"]);
    expect(await boxNames(page)).toEqual(["amount", "total", "spent"]);

    await visit(page, "node=model.shop.doubled");
    expect((await diff()).join("")).toMatch(/^- select cents \* 2 .*\n\+ select cents \* 3 /);

    const skipped = await visit(page, "node=model.shop.waits");
    expect(skipped).toMatch(/waits behind large_enough.*spent\s+inner_step amount.*Compiled SQL.*"public"."orders"/s);
    expect(skipped).not.toContain("where false");
    expect(await visit(page, "node=model.shop.asks")).toMatch(/waits behind.*As written.*run_query/s);
  }, 120_000);
});
