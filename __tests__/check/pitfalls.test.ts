// Cases that trip up tools like this one, where no test of a single stage shows them.
import { expect, test } from "vitest";
import { checkChange, cli, runProject } from "../support/gate.ts";

const tested = (model, test) => `- {name: ${model}, columns: [{name: id, data_tests: [${test}]}]}\n`;

test("a model that is renamed under its reader fails the check, which names both", async () => {
  const { code, report } = await checkChange(
    { "models/stg_orders.sql": "select 1 as id", "models/orders.sql": "select id from {{ ref('stg_orders') }}" },
    { "models/stg_orders.sql": null, "models/base_orders.sql": "select 1 as id" },
  );
  expect([code, report.verdict]).toEqual([2, "fail"]);
  expect(report.error.message).toMatch(/`orders`.*stg_orders/);
});

test("a relationships test brings in its other model and that model's ancestors", async () => {
  const { statuses } = await checkChange(
    {
      "seeds/raw_customers.csv": "id\n1\n",
      "models/customers.sql": "select id from {{ ref('raw_customers') }}",
      "models/orders.sql": "select 1 as id",
      "models/schema.yml": `models:\n${tested("orders", "{relationships: {name: known, to: ref('customers'), field: id}}")}`,
    },
    { "models/orders.sql": "select 2 as id" },
  );
  expect(statuses).toEqual({ raw_customers: "success", customers: "success", orders: "success", known: "fail" });
});

test("long names that differ in their last letter are tested, stored and compared apart", async () => {
  const [first, second] = ["a", "b"].map((letter) => "m".repeat(61) + letter);
  const table = (rows) => `{{ config(materialized='table') }} select 1 as id from generate_series(1, ${rows})`;
  const { root, report } = await checkChange(
    {
      [`models/${first}.sql`]: table(1),
      [`models/${second}.sql`]: table(1),
      "models/schema.yml": `models:\n${tested(first, "unique")}${tested(second, "unique")}`,
    },
    { [`models/${first}.sql`]: table(2), [`models/${second}.sql`]: table(3) },
    ["--store-failures", "--keep-database"],
  );
  const { stdout } = await cli(root, ["query", "select tablename from pg_tables where schemaname like '%audit'"]);
  await cli(root, ["clean"]);
  expect(stdout).toContain("2 rows");
  for (const [name, rows] of [
    [first, 2],
    [second, 3],
  ]) {
    expect(report.results.find(({ id }) => id.startsWith(`test.shop.unique_${name}_id.`)).sample.rows).toEqual([
      ["1", String(rows)],
    ]);
    expect(report.comparisons.find(({ node }) => node === `model.shop.${name}`).rows).toEqual({ base: 1, head: rows });
  }
});

test.each([
  ["{{ var('absent') }}", "broken", 1],
  ["{{ ref('absent') }}", "fine", 2],
])("%s with `%s` selected gives exit %i", async (jinja, selected, code) => {
  const files = { "models/fine.sql": "select 1 as id", "models/broken.sql": `select * from ${jinja}` };
  expect((await runProject(files, ["build", "--select", selected])).code).toBe(code);
});

test("an ephemeral model has no result, and as_number does nothing in a model", async () => {
  const { statuses } = await runProject({
    "models/inner_one.sql": "{{ config(materialized='ephemeral') }} select '{{ 'seven' | as_number }}' as word",
    "tests/is_text.sql": "select * from {{ ref('inner_one') }} where word <> 'seven'",
  });
  expect(statuses).toEqual({ is_text: "pass" });
});

test("a hook's grant to a role that does not exist is skipped, and the rest of it runs", async () => {
  const hook =
    "grant select on {{ this }} to no_such_reader; insert into {{ this }} values ('é'); alter table {{ this }} owner to no_such_reader";
  const { statuses, output } = await runProject({
    "models/shared.sql": `{{ config(materialized='table', post_hook="${hook}") }} select 'a' as letter`,
    "tests/has_both.sql": "select 1 from {{ ref('shared') }} having count(*) <> 2",
  });
  expect(statuses).toEqual({ shared: "success", has_both: "pass" });
  expect(output).toMatch(/Grants to .no_such_reader. were skipped|Grants to no_such_reader were skipped/);
});

test("an absolute `packages-install-path` gives way to dbt_packages", async () => {
  const { statuses } = await runProject({
    "dbt_project.yml": "name: shop\npackages-install-path: /opt/packages",
    "dbt_packages/extra/dbt_project.yml": "name: extra",
    "dbt_packages/extra/models/lent.sql": "select 1 as id",
  });
  expect(statuses).toEqual({ lent: "success" });
});
