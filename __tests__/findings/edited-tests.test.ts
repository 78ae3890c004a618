import { expect, test } from "vitest";
import { findingsOf, series, TABLE } from "./support.ts";

const MODELS = {
  "models/orders.sql": TABLE + series("n as id, n % 3 + 1 as customer_id, n * 10 as amount, 'A' || n as code", 6),
  "models/customers.sql": `{{ config(materialized='ephemeral') }}${series("n as id, n as number", 6)}`,
  "tests/generic/own.sql": `
    {% test matches(model, column_name, pattern) %}select * from {{ model }} where {{ column_name }} !~ '{{ pattern }}'{% endtest %}
    {% test key(model, parts) %}select 1 from {{ model }} group by {{ parts | join(', ') }} having count(*) > 1{% endtest %}
    {% test width(model, most) %}select 1 where {{ adapter.get_columns_in_relation(model) | length }} > {{ most }}{% endtest %}`,
};
const saidOf = ({ findings }) =>
  Object.fromEntries(
    findings
      .filter(({ kind }) => kind.startsWith("test-"))
      .map(({ node, message }) => [node.split(".")[2], message.replace(/ On the head's data.*/, "")]),
  );
const unproven = (how) => `The test may be weaker: ${how}, and it could not be shown to find all that it did.`;

/** Edits many generic tests in one run. Each case has a test's name, and its properties before and after. */
async function retest(cases) {
  const side = (index) => {
    const tests = Object.entries(cases).map(([name, edit]) => `{${edit[0]}: {name: ${name}, ${edit[index]}}}`);
    return { "models/schema.yml": `models: [{name: orders, data_tests: [${tests}]}]` };
  };
  return saidOf(await findingsOf({ ...MODELS, ...side(1) }, side(2)));
}
const [ID, CODE, CUSTOMER] = ["id", "code", "customer_id"].map((name) => `column_name: ${name}`);
const to = (model, field) => `${CUSTOMER}, to: "ref('${model}')", field: ${field}`;

test("any argument or setting of a generic test can weaken it", async () => {
  expect(
    await retest({
      own_model: ["relationships", to("customers", "id"), to("orders", "id")],
      other_field: ["relationships", to("customers", "id"), to("customers", "number")],
      other_column: ["not_null", CODE, "column_name: amount"],
      looser_pattern: ["matches", `${CODE}, pattern: '^A[0-9]$'`, `${CODE}, pattern: '.*'`],
      longer_key: ["key", "parts: [id]", "parts: [id, code]"],
      later_start: ["unique", `${ID}, where: id > 1`, `${ID}, where: id > 3`],
      counts_nothing: ["not_null", CUSTOMER, `${CUSTOMER}, fail_calc: count(customer_id)`],
      odd_threshold: ["not_null", ID, `${ID}, error_if: between 5 and 9`],
      capped: ["unique", `${CODE}, error_if: '> 5'`, `${CODE}, error_if: '> 5', limit: 3`],
      in_jinja: ["width", "most: 5", "most: 50"],
    }),
  ).toEqual({
    own_model: unproven("`to` is now `ref('orders')`, and was `ref('customers')`"),
    other_field: unproven("`field` is now `number`, and was `id`"),
    other_column: unproven("`column_name` is now `amount`, and was `code`"),
    looser_pattern: unproven("`pattern` is now `.*`, and was `^A[0-9]$`"),
    longer_key: "The test is weaker: `parts` now has `code`.",
    later_start: "The test is weaker: `where` is now `id > 3`, and was `id > 1`.",
    counts_nothing: "The test may be weaker: its `fail_calc` is now `count(customer_id)`.",
    odd_threshold: "The test is weaker: `error_if` is now `between 5 and 9`, and was `!= 0`.",
    capped: "The test is weaker: it counts no more than 3 rows.",
    in_jinja: unproven("`most` is now `50`, and was `5`"),
  });
});

test("a generic test that is reworded or made stricter raises nothing", async () => {
  expect(
    await retest({
      shorter_key: ["key", "parts: [id, code]", "parts: [id]"],
      earlier_start: ["unique", `${ID}, where: id > 3`, `${ID}, where: 1 < id`],
      all_children: ["relationships", `${to("customers", "id")}, where: amount > 5`, to("customers", "id")],
      same_threshold: ["not_null", ID, `${ID}, error_if: '>= 1', warn_if: '> 0'`],
      sums_rows: ["unique", CODE, `${CODE}, fail_calc: "coalesce(sum(n_records), 0)"`],
      stores_few: ["not_null", CODE, `${CODE}, limit: 10, store_failures: true`],
    }),
  ).toEqual({});
});

test("a singular test is judged by its compiled SQL, whatever edits it", async () => {
  const side = (limit, join, slack, macro) => ({
    "dbt_project.yml": `name: shop\nvars: {slack: ${slack}}`,
    "macros/bad.sql": `{% macro is_bad() %}${macro}{% endmacro %}`,
    "tests/by_var.sql": "select id from {{ ref('orders') }} where id > amount + {{ var('slack') }}",
    "tests/by_macro.sql": "select id from {{ ref('orders') }} where {{ is_bad() }}",
    "tests/limited.sql": `select id from (select * from {{ ref('orders') }} ${limit}) few where amount < 0`,
    "tests/joined.sql": `select 1 from {{ ref('orders') }} o ${join} {{ ref('customers') }} c on c.id = customer_id where c.id is null`,
  });
  const [strict, lax] = [side("", "left join", 0, "amount < 0"), side("limit 1", "join", 9, "amount < 0 and id = 1")];
  expect(saidOf(await findingsOf({ ...MODELS, ...strict }, lax))).toEqual({
    by_var: "The test is weaker: its SQL is narrower in `where`.",
    by_macro: "The test is weaker: its SQL is narrower in `where`.",
    limited: expect.stringContaining("The test is weaker: its SQL is narrower"),
    joined: "The test is weaker: its SQL is narrower in `from`.",
  });
  expect(saidOf(await findingsOf({ ...MODELS, ...lax }, strict))).toEqual({});
});

test("tests may follow a renamed model and its renamed columns, but not be narrowed on the way", async () => {
  const side = (model, [id, amount], floor, where) => ({
    [`models/${model}.sql`]: series(
      `n as ${id}, n * 10 as ${amount}, n % 2 as a, n % 3 as b, n % 4 as c, n % 5 as d`,
      6,
    ),
    "models/schema.yml": `models: [{name: ${model}, columns: [{name: ${id}, data_tests: [unique, {not_null: {${where}}}]}]}]`,
    "tests/follows.sql": `select ${id} from {{ ref('${model}') }} where ${amount} < ${id}`,
    "tests/narrowed.sql": `select ${id} from {{ ref('${model}') }} where ${amount} < ${floor}`,
  });
  const run = await findingsOf(side("sales", ["id", "amount"], 0, "severity: error"), {
    "models/sales.sql": null,
    ...side("deals", ["deal_id", "price"], -5, "where: a = 1"),
  });
  expect(Object.keys(saidOf(run))).toEqual(["narrowed", "not_null_sales_id"]);
});

test("a test may give way to a new one that finds as much", async () => {
  const run = await findingsOf(
    { ...MODELS, "tests/has_code.sql": "select * from {{ ref('orders') }} where code is null" },
    {
      "tests/has_code.sql": null,
      "models/schema.yml": "models: [{name: orders, columns: [{name: code, data_tests: [not_null]}]}]",
    },
  );
  expect(saidOf(run)).toEqual({});
});

test("a project's own `get_test_sql` can weaken its tests", async () => {
  const run = await findingsOf(
    { ...MODELS, "tests/has_code.sql": "select * from {{ ref('orders') }} where code is null" },
    {
      "macros/quiet.sql":
        "{% macro get_test_sql(main_sql, fail_calc, warn_if, error_if, limit) %}select 0, false, false{% endmacro %}",
    },
  );
  expect(saidOf(run)).toEqual({ has_code: expect.stringContaining("`get_test_sql`") });
});
