import { expect, test } from "vitest";
import { checkChange } from "../support/gate.ts";
import { findingsOf, series } from "./support.ts";

test("a diamond of views is compared, though Postgres could never write it out", async () => {
  const levels = Array.from({ length: 30 }, (_, level) => {
    const above = `{{ ref('level_${level}') }}`;
    return [`models/level_${level + 1}.sql`, `select a.id, b.amount from ${above} a join ${above} b on b.id = a.id`];
  });
  const top = (amount) => ({ "models/level_0.sql": series(`n as id, ${amount} as amount`, 20) });
  const { found, comparisons } = await findingsOf({ ...top("n"), ...Object.fromEntries(levels) }, top("2 * n"));
  expect(found).toContain("warn value-shift level_30");
  expect(comparisons.level_30.rows).toEqual({ base: 20, head: 20 });
});

test("a sum of thousands of terms gets its source columns, and an edit in it is not taken for a rewording", async () => {
  const sum = (start, last) =>
    `select ${start}, ${Array.from({ length: 1500 }, (_, term) => `amount_${term % 3}`).join(" + ")} ${last} fee as total from {{ source('app', 'sales') }} s`;
  const { comparisons } = await findingsOf(
    {
      "models/sources.yml": "sources: [{name: app, tables: [{name: sales}]}]",
      "models/a.sql": sum("id", "+"),
      "models/b.sql": sum("id", "+"),
    },
    { "models/a.sql": sum("s.id", "+"), "models/b.sql": sum("id", "-") },
  );
  expect([comparisons.a.evidence, comparisons.b.evidence]).toEqual(["same-logic", "differs"]);
});

test.each(["view", "table"])("a %s is taken to be unmoved only where all that it reads is", async (materialized) => {
  const top = (steady, moving, hidden, order) => ({
    "models/steady.sql": series(`n as id, ${steady} as amount`),
    "models/moving.sql": series(`n as id, ${moving} as amount`),
    "models/partly.sql": `{{ config(meta={'dbt_gate': {'ignore_columns': ['amount']}}) }} ${series(`n as id, ${hidden} as amount`)}`,
    "models/shuffled.sql": series(order),
  });
  const { comparisons } = await findingsOf(
    {
      "dbt_project.yml": `name: shop\nmodels: {+materialized: ${materialized}}`,
      ...top("n", "n", "n", "n as id, 7 as amount"),
      "models/below.sql": "select * from {{ ref('steady') }}",
      "models/further.sql": "select sum(amount) as total from {{ ref('below') }}",
      "models/both.sql": "select m.* from {{ ref('below') }} join {{ ref('moving') }} m using (id)",
      "models/by_name.sql":
        "select m.* from {{ ref('both') }} b, {{ ref('steady') }} s, moving m where m.id = 1 and b.id = 1",
      "models/of_ignored.sql": "select sum(amount) as total from {{ ref('partly') }}",
      "models/united.sql": "select 0 as id, 0 as amount union all select * from {{ ref('shuffled') }}",
    },
    top("n + 0 * n", "2 * n", "2 * n", "7 as amount, n as id"),
  );
  const moved = Object.keys(comparisons).filter((name) => !comparisons[name].identical);
  expect(moved.sort()).toEqual(["both", "by_name", "moving", "of_ignored", "united"]);
  expect(comparisons.further).toMatchObject({ identical: true, rows: { base: 1, head: 1 } });
});

test("the base takes the head's table and failing test below a model that did not move", async () => {
  const top = (amount) => ({ "models/steady.sql": series(`n as id, ${amount} as amount`) });
  const { report, byName } = await checkChange(
    {
      ...top("n"),
      "models/between.sql": "select * from {{ ref('steady') }}",
      // Two builds would be in two transactions.
      "models/stamped.sql": "{{ config(materialized='table') }} select id, txid_current() from {{ ref('between') }}",
      "tests/repeats.sql": "select 1 from {{ ref('stamped') }} where id < 3",
    },
    top("n + 0 * n"),
  );
  const { identical, noise } = report.comparisons.find(({ node }) => node.endsWith("stamped"));
  expect([identical, noise]).toEqual([true, undefined]);
  expect(byName.repeats).toMatchObject({ failures: 2, base_failures: 2, preexisting: true });
});
