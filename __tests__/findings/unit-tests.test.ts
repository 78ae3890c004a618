import { expect, test } from "vitest";
import { findingsOf } from "./support.ts";

const model = (limit = ">= 100", band = "band") =>
  `select id, case when fare ${limit} then 'high' else 'low' end as ${band} from {{ ref('fares') }}`;
const GIVEN = "rows: [{id: 1, fare: 99}, {id: 2, fare: 100}]";
const EXPECTED = "rows: [{id: 1, band: low}, {id: 2, band: high}]";
const BEFORE = { sql: model(), given: GIVEN, expected: EXPECTED, more: "" };

/** Edits many models and their unit tests in one run, and gives what is said of each test. */
async function retest(cases) {
  const side = (isHead) =>
    Object.fromEntries(
      Object.entries(cases).flatMap(([name, { base, ...edit }]) => {
        const { sql, given, expected, more } = { ...BEFORE, ...base, ...(isHead && edit) };
        const unit = `{name: ${name}_bands, model: ${name}, given: [{input: "ref('fares')", ${given}}], expect: {${expected}}, ${more}}`;
        return [
          [`models/${name}.sql`, sql],
          [`models/${name}.yml`, `unit_tests: [${unit}]`],
        ];
      }),
    );
  const run = await findingsOf({ "seeds/fares.csv": "id,fare\n1,5\n", ...side(false) }, side(true));
  expect(run.report.results.filter(({ status }) => !["pass", "success"].includes(status))).toEqual([]);
  return Object.fromEntries(
    run.findings
      .filter(({ kind }) => kind.startsWith("test-"))
      .map(({ node, message }) => [node.split(".")[2], message]),
  );
}

test("a unit test that is bent to fit an edit is reported", async () => {
  const sql = model("> 100");
  const fails = expect.stringMatching(
    /^The test is weaker: it is rewritten.* gives 1 unexpected row and lacks 1 expected row\.$/,
  );
  expect(
    await retest({
      by_given: { sql, given: GIVEN.replace("100", "101") },
      by_column: { sql, expected: "rows: [{id: 1}, {id: 2}]" },
      by_override: { sql: model(">= {{ var('floor', 200) }}"), more: "overrides: {vars: {floor: 100}}" },
      behind_rename: { sql: model("> 100", "tier"), expected: "rows: [{id: 1, tier: low}, {id: 2, tier: low}]" },
    }),
  ).toEqual({ by_given: fails, by_column: fails, by_override: fails, behind_rename: fails });
});

test("so is one that loses a case or a column, though its model stays", async () => {
  expect(
    await retest({
      fewer_rows: { given: "rows: [{id: 1, fare: 99}]", expected: "rows: [{id: 1, band: low}]" },
      fewer_columns: { expected: "rows: [{id: 1}, {id: 2}]" },
    }),
  ).toEqual({
    fewer_rows: expect.stringContaining("it lacks 1 row that it expected, and it lacks 1 row that it gave for `fares`"),
    fewer_columns: expect.stringContaining("it no longer expects anything of `band`"),
  });
});

test("one that is reordered, respelt, or follows its model's columns raises nothing", async () => {
  expect(
    await retest({
      reordered: { given: "rows: [{fare: 100, id: 2}, {id: 1, fare: 99}]" },
      as_csv: { given: 'format: csv, rows: "id,fare\\n1,99\\n2,100"' },
      as_sql: { given: 'format: sql, rows: "select 1 as id, 99 as fare union all select 2, 100"' },
      renamed: { sql: model(">= 100", "tier"), expected: EXPECTED.replaceAll("band", "tier") },
      dropped: { sql: "select id from {{ ref('fares') }}", expected: "rows: [{id: 1}, {id: 2}]" },
      wider: {
        sql: model(">= 100", "band, fare"),
        expected: "rows: [{id: 1, band: low, fare: 99}, {id: 2, band: high, fare: 100}]",
      },
    }),
  ).toEqual({});
});
