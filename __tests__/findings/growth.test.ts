import { expect, test } from "vitest";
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
