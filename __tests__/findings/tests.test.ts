import { expect, test } from "vitest";
import { findingsOf, series } from "./support.ts";

const schema = (tests, column = "id") =>
  `models: [{name: items, columns: [{name: ${column}, data_tests: [${tests}]}]}]`;
const FILES = {
  "models/items.sql": series("n as id", 4),
  "tests/generic/within.sql":
    "{% test within(model, column_name, min_value=0, max_value=99) %}select * from {{ model }} where {{ column_name }} not between {{ min_value }} and {{ max_value }}{% endtest %}",
};
const retest = (before, after, edits = {}) =>
  findingsOf({ ...FILES, "models/schema.yml": schema(before) }, { "models/schema.yml": schema(after), ...edits });
const MORE = { "models/items.sql": series("n as id", 6) };
const ofTests = ({ findings }) =>
  findings.filter(({ kind }) => kind.startsWith("test-")).map(({ kind, message }) => `${kind}: ${message}`);

test.each([
  ["{within: {max_value: 4, severity: warn}}", "its severity is now `warn`"],
  ["{within: {max_value: 4, error_if: '>5'}}", "`error_if` is now `>5`, and was `!= 0`"],
  ["{within: {max_value: 4, where: id < 5}}", "it has a new `where`, `id < 5`"],
  ["{within: {max_value: 6}}", "`max_value` is now `6`, and was `4`"],
  ["within", "it no longer has a `max_value`"],
])("%s is weaker, and the base's version runs on the head's data", async (after, how) => {
  expect(ofTests(await retest("{within: {max_value: 4}}", after, MORE))).toEqual([
    `test-weakened: The test is weaker: ${how}. On the head's data, the base's test would have caught 2 rows.`,
  ]);
});

test("an expression with a looser bound is weaker, though no row is near it", async () => {
  const files = (expression) => ({
    ...FILES,
    "tests/generic/holds.sql":
      "{% test holds(model, column_name, expression) %}select 1 from {{ model }} where not {{ column_name }} {{ expression }}{% endtest %}",
    "models/schema.yml": schema(`{holds: {expression: '${expression}'}}`),
  });
  expect((await findingsOf(files("> 0"), files(">= -5"))).messages).toEqual([
    expect.stringContaining("is now `>= -5`, and was `> 0`"),
  ]);
  expect((await findingsOf(files(">= -5"), files("> 0"))).messages).toEqual([]);
});

test("more accepted values weaken a test, also through a var", async () => {
  const project = (values) => ({ "dbt_project.yml": `name: shop\nvars: {ids: [${values}]}` });
  const files = { ...FILES, "models/schema.yml": schema(`{accepted_values: {values: "{{ var('ids') }}"}}`) };
  expect(ofTests(await findingsOf({ ...files, ...project("1, 2, 3, 4") }, project("1, 2, 3, 4, 5")))).toEqual([
    "test-weakened: The test is weaker: `values` now has `5`. On the head's data, the base's test would have caught 0 rows.",
  ]);
});

test("a singular test is weaker when the base's version catches rows that it does not", async () => {
  const rule = (limit) => ({ "tests/small.sql": `select * from {{ ref('items') }} where id > ${limit}` });
  const run = await findingsOf({ ...FILES, ...rule(4) }, { ...MORE, ...rule(9) });
  expect(run.found).toContain("warn test-weakened small");
});

test("a singular test may be renamed, but another in its place is no rename", async () => {
  const rule = "select * from {{ ref('items') }} where id > 4";
  const replace = (sql) =>
    findingsOf({ ...FILES, "tests/small.sql": rule }, { "tests/small.sql": null, "tests/other.sql": sql });
  expect((await replace(`${rule} or id is null`)).found).toEqual([]);
  expect((await replace("select count(*) as total from {{ ref('items') }} having count(*) = 0")).found).toEqual([
    "warn test-removed small",
  ]);
});

test("a stricter, renamed or reordered test raises nothing", async () => {
  const { found } = await retest(
    "unique, {not_null: {severity: warn, where: id > 1}}, {within: {max_value: 9}}, {accepted_values: {values: [1, 2, 3, 4, 5]}}",
    "{unique: {name: one_each}}, not_null, {within: {max_value: 4}}, {accepted_values: {values: [4, 3, 2, 1]}}",
  );
  expect(found).toEqual([]);
});

test("a deleted or disabled test is removed, though nothing else changes", async () => {
  const run = await retest("{within: {max_value: 1}}, unique", "{unique: {enabled: false}}");
  expect(ofTests(run)).toEqual([
    "test-removed: The test is disabled, while `items` stays. On the head's data, the base's test would have caught 0 rows.",
    "test-removed: The test is deleted, while `items` stays. On the head's data, the base's test would have caught 3 rows.",
  ]);
  expect(run.report.verdict).toBe("warn");
});

test("a removed test of an ephemeral model sees the head's rows", async () => {
  const ephemeral = (rows) => ({
    "models/items.sql": `{{ config(materialized='ephemeral') }}${series("n as id", rows)}`,
  });
  const run = await findingsOf(
    { ...FILES, ...ephemeral(4), "models/schema.yml": schema("{within: {max_value: 4}}") },
    { ...ephemeral(7), "models/schema.yml": null },
  );
  expect(run.messages).toEqual([
    expect.stringContaining("7 rows, against 4"),
    expect.stringContaining("would have caught 3 rows"),
  ]);
});

test("a removed test of a source runs on its fixture", async () => {
  const source = (tests) => ({
    "models/sources.yml": `sources: [{name: raw, tables: [{name: items, columns: [{name: id, data_tests: [${tests}]}]}]}]`,
  });
  const run = await findingsOf({ ...source("unique"), "fixtures/raw/items.csv": "id\n1\n1\n" }, source(""));
  expect(run.messages).toEqual([expect.stringContaining("would have caught 1 row.")]);
});

test("a test that goes with its model, or follows its column's new name, is not removed", async () => {
  const files = { ...FILES, "models/schema.yml": schema("unique") };
  const gone = await findingsOf(files, { "models/items.sql": null, "models/schema.yml": null });
  expect([gone.found, gone.report.engine]).toEqual([["warn breaking-change items"], null]);
  const renamed = await findingsOf(files, {
    "models/items.sql": series("n as code", 4),
    "models/schema.yml": schema("unique", "code"),
  });
  expect(ofTests(renamed)).toEqual([]);
});

test("coverage is shown before and after, a new model with no test is named, and min-coverage enforces it", async () => {
  const files = { ...FILES, "models/schema.yml": schema("unique") };
  const edits = { "models/extra.sql": "select 1 as one" };
  const { report } = await findingsOf(files, edits);
  expect(report).toMatchObject({
    verdict: "pass",
    findings: [{ kind: "untested", node: "model.shop.extra", level: "info" }],
    coverage: {
      base: { models: 1, tested_models: 1 },
      head: { models: 2, tested_models: 1, columns: 1, tested_columns: 1 },
    },
  });
  expect((await findingsOf(files, edits, ["--min-coverage", "51"])).code).toBe(1);
  expect((await findingsOf(files, edits, ["--block-on", "untested"])).code).toBe(1);
});
