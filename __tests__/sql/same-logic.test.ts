import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { SqlError } from "../../src/database/errors.ts";
import { loadTranslator } from "../../src/dialects/index.ts";
import { groupBy } from "../../src/group.ts";
import { bind, emit, isSameLogic, normalize, UNKNOWN } from "../../src/sql/index.ts";
import { formsOf } from "../../src/sql/same-logic.ts";
import { runs } from "../support/random-projects.ts";
import { anyQuery, tableRows } from "./arbitraries.ts";
import { NEAR_MISSES, RULES } from "./rewrites.ts";
import { parser, useTables } from "./support.ts";

const { catalog, query, resultOf } = useTables();
const PLACES = {
  id: "places",
  columns: [
    { name: "home", type: UNKNOWN },
    { name: "route", type: "path" },
  ],
};
const bound = (sql) => bind(parser.query(sql), (table) => (table.name === "places" ? PLACES : catalog(table)));
const isSame = (one, other) => isSameLogic(bound(one), bound(other));

beforeAll(() =>
  query(`create type place as (city text, zip int); create table places (home place, route path);
    insert into places values (row('Oslo', null), '[(0,0),(1,1)]')`),
);

test.each(NEAR_MISSES)("%s is not %s", async (one, other) => {
  const results = [await resultOf(one), await resultOf(other)];
  expect(results[0]).not.toEqual(results[1]);
  expect(isSame(one, other)).toBe(false);
  expect([await resultOf(emit(normalize(bound(one)))), await resultOf(emit(normalize(bound(other))))]).toEqual(results);
});

test.each(Object.entries(RULES))(
  "the rule for %s holds on rows with NULLs and repeats",
  async (_, [first, ...others]) => {
    for (const other of others) expect(isSame(first, other), other).toBe(true);
    const queries = [first, ...others].flatMap((sql) => [sql, emit(normalize(bound(sql)))]);
    await fc.assert(
      fc.asyncProperty(tableRows, async (load) => {
        await query(load);
        const expected = await resultOf(first);
        for (const sql of new Set(queries)) expect(await resultOf(sql), sql).toEqual(expected);
      }),
      runs(8),
    );
  },
);

test("random queries that are proven the same give the same rows", async () => {
  const { seed, numRuns } = runs(1200);
  const queries = [...new Set(fc.sample(anyQuery, { seed, numRuns }))];
  const forms = queries.map((sql) => ({ sql, form: [...formsOf(bound(sql))].at(-1) }));
  const classes = [...groupBy(forms, ({ form }) => form).values()].filter(({ length }) => length > 1);
  expect(classes.flat().length).toBeGreaterThan(numRuns / 10);
  const rowsOf = (sql) =>
    query(sql).then(
      ({ rows }) => rows.map(String).sort(),
      (error) => (error instanceof SqlError ? error.message : Promise.reject(error)),
    );
  for (const load of fc.sample(tableRows, { seed, numRuns: 4 })) {
    await query(load);
    for (const [first, ...others] of classes) {
      const expected = await rowsOf(first.sql);
      for (const { sql } of others) expect(await rowsOf(sql), `${first.sql}\n${sql}`).toEqual(expected);
    }
  }
});

describe("in a warehouse's SQL", () => {
  const TYPES = { id: "int", n: "int", f: "float", a: "text", b: "text", ok: "bool", d: "date", list: "array<int>" };
  const TABLE = { id: "t", columns: Object.entries(TYPES).map(([name, type]) => ({ name, type })) };
  const asQuery = (sql) => (/^(select|with) /.test(sql) ? sql : `select ${sql} as x from t`);

  async function proves(warehouse, ...texts) {
    const translator = await loadTranslator(warehouse);
    const [one, other] = texts.map((sql) => translator.bind(translator.parser.query(asQuery(sql)), () => TABLE));
    expect([one.unresolved, other.unresolved]).toEqual([[], []]);
    return isSameLogic(one, other);
  }

  test.each([
    ["snowflake", "iff(ok, a, b)", "case when ok then a else b end"],
    ["snowflake", "nvl(n, 0)", "case when n is null then 0 else n end"],
    ["bigquery", "ifnull(a, b)", "coalesce(a, b)"],
    ["bigquery", "not (n < 1 or a in ('p', 'q'))", "n >= 1 and a != 'q' and a != 'p'"],
    ["redshift", "n + 1 between 1 and 2", "1 + n >= 1 and 1 + n <= 2"],
    ["snowflake", "dateadd(day, 1, d)", "select dateadd('day', 1, s.d) as x from t s"],
    ["snowflake", "select 5 as k, k + n as x from t", "select 5 as k, n + 5 as x from t"],
    ["bigquery", "select a, sum(n) as x from t group by all", "select a, sum(n) as x from t group by 1"],
    ["bigquery", "select * except (n, f, b, ok, d, list) from t", "select id, a from t"],
    [
      "bigquery",
      "select e from t, unnest(list) e",
      "with s as (select * from t) select v as e from s, unnest(s.list) v",
    ],
    [
      "databricks",
      "select id from t qualify row_number() over (partition by a order by d) = 1",
      "with r as (select *, row_number() over (partition by a order by d nulls first) as k from t) select id from r where k = 1",
    ],
    [
      "duckdb",
      "list_transform(list, v -> v + 1)",
      "with s as (select * from t) select list_transform(s.list, v -> v + 1) as x from s",
    ],
  ])("%s: %s is %s", async (...given) => {
    expect(await proves(...given)).toBe(true);
  });

  test.each([
    ["redshift", "a + b", "b + a"],
    ["redshift", "'a' = 'a '", "false"],
    ["bigquery", "not (f < 1)", "f >= 1"],
    ["bigquery", "select id from t order by n limit 1", "select id from t order by n nulls last limit 1"],
    ["bigquery", "to_json_string(struct(a))", "select to_json_string(struct(c)) as x from (select a as c from t)"],
    [
      "bigquery",
      "select to_json_string(s) as x from (select a as K from t) s",
      "select to_json_string(s) as x from (select a as k from t) s",
    ],
    ["bigquery", "select * from t", "select * replace (n + 1 as n) from t"],
    ["bigquery", "select * from t", "select * from (select * from t qualify row_number() over (order by n) = 1)"],
    ["bigquery", "select * from t", "select * from (select * from t group by all)"],
    [
      "bigquery",
      "select 'k' as k, count(*) as x from t group by all",
      "select 'k' as k, count(*) as x from t group by 1",
    ],
    ["snowflake", "select 5 as k, k + 1 as x from t", "select 5 as k, 1 + 1 as x from t"],
    ["snowflake", "select random() as r, r as x from t", "select random() as r, random() as x from t"],
    ["snowflake", "count(1, n)", "count(*)"],
    ["snowflake", "(not not n)::text", "n::text"],
    ["snowflake", "(n = true)::text", "n::text"],
    ["snowflake", "a in ('01', 2)", "a = '01' or a = 2"],
    [
      "snowflake",
      "select object_construct(*) as x from (select a as p from t)",
      "select object_construct(*) as x from (select a as q from t)",
    ],
    ["databricks", "n in ('01', '02')", "n = '01' or n = '02'"],
    ["databricks", "select id from t", "select id from (select id, explode(list) as e from t)"],
    [
      "databricks",
      "select l.id from t l left semi join t r on l.n = r.id",
      "select l.id from t l left anti join t r on l.n = r.id",
    ],
    [
      "databricks",
      "select l.id from t l left semi join t r on l.n = r.id",
      "select l.id from t l join t r on l.n = r.id",
    ],
    [
      "duckdb",
      "select id, n from t union all by name select n, id from t",
      "select id, n from t union all select n, id from t",
    ],
    [
      "duckdb",
      "select id, n from t union all by name select n, id from t",
      "select id, n from t union all by name select n as id, id as n from t",
    ],
  ])("%s: %s is not %s", async (...given) => {
    expect(await proves(...given)).toBe(false);
  });
});
