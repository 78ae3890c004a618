import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { runProject } from "../support/gate.ts";

const other = "ref('few')";
const grouped = { group_by_columns: ["g"] };

// Each test with its arguments, and the failures that dbt_utils itself counts on the seeds below.
const TESTS = [
  ["accepted_range", { column_name: "i", min_value: 1, max_value: 5, inclusive: false }, 3],
  ["at_least_one", { column_name: "i", ...grouped }, 1],
  ["cardinality_equality", { column_name: "i", to: other, field: "i" }, 4],
  ["equal_rowcount", { compare_model: other }, 3],
  ["equality", { compare_model: other, compare_columns: ["g", "i"] }, 4],
  ["expression_is_true", { expression: "i < j" }, 1],
  ["fewer_rows_than", { compare_model: other, ...grouped }, 3],
  ["mutually_exclusive_ranges", { lower_bound_column: "i", upper_bound_column: "j", partition_by: "g" }, 3],
  ["not_accepted_values", { column_name: "g", values: ["a", "z"] }, 1],
  ["not_constant", { column_name: "i", ...grouped }, 1],
  ["not_empty_string", { column_name: "g" }, 0],
  ["not_null_proportion", { column_name: "i", at_least: 0.9 }, 1],
  ["recency", { field: "d", datepart: "day", interval: 1, ...grouped }, 2],
  ["relationships_where", { column_name: "i", to: other, field: "i", to_condition: "g = 'a'" }, 2],
  ["sequential_values", { column_name: "i" }, 2],
  ["unique_combination_of_columns", { combination_of_columns: ["g", "i"] }, 1],
];

const key = createHash("md5").update("c-_dbt_utils_surrogate_key_null_").digest("hex");

// Queries that give no rows when the macro is right.
const CHECKS = {
  surrogate_key: `select 1 from {{ ref('many') }} where g = 'c' and {{ dbt_utils.generate_surrogate_key(['g', 'i']) }} <> '${key}'`,
  star: "(select {{ dbt_utils.star(ref('few'), except=['G']) }} from {{ ref('few') }}) except values (1), (2)",
  divide: "select 1 where {{ dbt_utils.safe_divide(1, '1 - 1') }} is not null",
  spine: `select 1 from ({{ dbt_utils.date_spine('day', "date '2020-02-27'", "date '2020-03-01'") }}) as s having count(*) <> 3 or max(date_day) <> '2020-02-29'`,
  values: "select 1 where '{{ dbt_utils.get_column_values(ref('many'), 'g', order_by='g') | join }}' <> 'abc'",
  unioned:
    "select 1 from ({{ dbt_utils.union_relations([ref('many'), ref('few')]) }}) as u having count(*) - count(j) <> 3",
  overridden: "select 1 where {{ dbt_utils.safe_add(['1']) }} <> 7",
};

test("the stand-ins count failures as dbt_utils does, and can be overridden", async () => {
  const tests = TESTS.map(([name, given]) => ({ [`dbt_utils.${name}`]: { name, arguments: given } }));
  const { results, output } = await runProject(
    {
      "dbt_project.yml":
        "name: shop\nprofile: shop\ndispatch: [{macro_namespace: dbt_utils, search_order: [shop, dbt_utils]}]",
      "packages.yml": "packages: [{package: dbt-labs/dbt_utils, version: 1.3.0}]",
      "macros/add.sql": "{% macro default__safe_add(field_list) %}7{% endmacro %}",
      "seeds/many.csv": "g,i,j,d\na,1,2,2020-01-01\na,1,3,2020-01-01\na,5,5,2020-01-01\nb,2,4,2999-01-01\nc,,,\n",
      "seeds/few.csv": "g,i\na,1\nb,2\n",
      "seeds/seeds.yml": JSON.stringify({ seeds: [{ name: "many", data_tests: tests }] }),
      ...Object.fromEntries(Object.entries(CHECKS).map(([name, sql]) => [`tests/${name}.sql`, sql])),
    },
    ["test", "--no-deps"],
  );
  const ran = results.filter(({ unique_id }) => unique_id.startsWith("test."));
  expect(Object.fromEntries(ran.map(({ unique_id, failures }) => [unique_id.split(".")[2], failures]))).toEqual({
    ...Object.fromEntries(TESTS.map(([name, , failures]) => [name, failures])),
    ...Object.fromEntries(Object.keys(CHECKS).map((name) => [name, 0])),
  });
  expect(output).toContain("Stand-ins");
});
