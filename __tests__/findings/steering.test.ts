import { expect, test } from "vitest";
import { editModels } from "./support.ts";

const edit = (sql: string, was: string, now: string): string[] => [sql.replaceAll("§", was), sql.replaceAll("§", now)];
const source = (name: string): string => `{{ source('lib', '${name}') }}`;

/** Sources with one dull row each. A column is its type, or that and its tests. */
function library(
  tables: Record<string, Record<string, string | [string, ...unknown[]]>>,
  rows: Record<string, string>,
) {
  const described = Object.entries(tables).map(([name, columns]) => ({
    name,
    columns: Object.entries(columns).map(([column, type]) => {
      const [data_type, ...data_tests] = [type].flat();
      return { name: column, data_type, data_tests };
    }),
  }));
  const fixtures = Object.entries(rows).map(([name, row]) => [
    `fixtures/lib/${name}.csv`,
    `${Object.keys(tables[name] ?? {})}\n${row}\n`,
  ]);
  return {
    "models/sources.yml": JSON.stringify({ sources: [{ name: "lib", tables: described }] }),
    ...Object.fromEntries(fixtures),
  };
}

async function expectWitnesses(cases: Record<string, string[]>, files: object, flags: string[] = []): Promise<void> {
  const { found } = await editModels(cases, files, flags);
  expect(found.filter((one) => one.includes("logic-changed")).toSorted()).toEqual(
    Object.keys(cases)
      .toSorted()
      .map((name) => `warn logic-changed ${name}`),
  );
}

test("the functions that stand for a warehouse's own are seen into", async () => {
  const files = library(
    { scans: { body: "varchar", path: "varchar" }, loans: { lent_at: "timestamp", due_at: "timestamp", shelf: "int" } },
    { scans: "{},a", loans: "2024-05-02 10:00:00,2024-05-03 10:00:00,1" },
  );
  const cases = {
    listed: edit(
      `with copies as (
        select unnest(json_transform(json_extract(json(body), '$.stock.copies'), '["JSON"]')) as copy from ${source("scans")}
        where json_extract_string(body, '$.branch')::integer = 314 and list_contains(['ely', 'rye'], str_split(path, '/')[4]))
      select year(try_strptime(copy ->> 'bought', '%b %d, %Y')) § 1987 as is_old from copies`,
      "<",
      "<=",
    ),
    months: edit(
      `select date_diff('month', lent_at, due_at) * 7 - shelf § 451 as is_long from ${source("loans")}
      where date_diff('minute', lent_at, timestamp '2031-02-03 04:05:00') = 12345`,
      ">",
      ">=",
    ),
  };
  await expectWitnesses(cases, files, ["--dialect", "duckdb"]);
});

test("a key that a function makes, a text that is also cast, and the rows of a pivot are worked out", async () => {
  const files = library(
    {
      loans: { card: "text", lent_at: "timestamp", fine: "text" },
      slots: { code: "text", seats: "int" },
      counts: { branch: "int", kind: "text", amount: "int" },
    },
    { loans: "a,2024-05-02 10:00:00,1", slots: "b,1", counts: "1,a,1" },
  );
  const total = (kind: string): string => `max(case when kind = '${kind}' then amount end)`;
  const cases = {
    hashed: edit(
      `select seats § 40 as is_large from ${source("loans")} join ${source("slots")} on code = md5(card || to_char(lent_at, 'IW'))`,
      ">",
      ">=",
    ),
    waived: edit(
      `select case when fine like 'waived§' then 0 when fine ~ '^[0-9]+$' then fine::int end as fine from ${source("loans")}`,
      "%",
      "",
    ),
    pivot: edit(
      `select branch, ${total("lent")} - ${total("back")} - ${total("lost")} § 617 as is_short from ${source("counts")} group by 1`,
      ">",
      ">=",
    ),
  };
  await expectWitnesses(cases, files);
});

test("a test of each day's volume rules no input out, and a test that reads the clock gets the run's day", async () => {
  const today = new Date().toISOString().slice(0, 10);
  const files = {
    ...library({ loans: { day: "text", days: "int" } }, { loans: `${today.split("-").toReversed().join("/")},1` }),
    "models/loans.sql": `select to_date(day, 'DD/MM/YYYY') as day, days from ${source("loans")}`,
    "tests/is_recent.sql": "select 1 from {{ ref('loans') }} where day is null or abs(day - current_date) > 60",
    "tests/is_busy.sql": `{{ config(severity='warn') }}
      with daily as (select day, count(*) as total from {{ ref('loans') }} group by 1) select 1 from daily where total < 500`,
  };
  await expectWitnesses({ long: edit("select days § 28 as is_long from {{ ref('loans') }}", ">", ">=") }, files);
});

test("an edit shows where tied rows swap their numbers, and at the hour or in the month that it needs", async () => {
  const files = library({ loans: { id: ["int", "unique"], days: "int" } }, { loans: "1,1" });
  const cases = {
    ranked: edit(`select id, §() over (order by days) as place from ${source("loans")}`, "row_number", "rank"),
    midnight: edit("select current_date § now() as has_begun", "<=", "<"),
    autumn: edit(
      `select extract(year from current_date + interval '§') as year from ${source("loans")} where days = 77`,
      "1 day",
      "45 days",
    ),
  };
  await expectWitnesses(cases, files);
});

test("rows that meet in a group may be items of one row's array", async () => {
  const files = {
    ...library({ loans: { id: ["int", "unique"], body: "jsonb" } }, { loans: "1,{}" }),
    "models/copies.sql": `select id as loan_id, (copy ->> 'id')::int as id, (copy ->> 'fee')::int as fee
      from ${source("loans")}, jsonb_array_elements(body -> 'copies') copy where copy ->> 'state' = 'lost'`,
    "models/copies.yml": "models: [{name: copies, columns: [{name: id, data_tests: [unique, not_null]}]}]",
  };
  const fees = edit("select loan_id, sum(§fee) as fees from {{ ref('copies') }} group by 1", "", "distinct ");
  await expectWitnesses({ fees }, files);
});
