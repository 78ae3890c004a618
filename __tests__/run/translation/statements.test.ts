import { expect, test } from "vitest";
import { cli, runProject } from "../../support/gate.ts";
import { buildModels, withHooks } from "./support.ts";

const TWO = "select 1 as id, 'a' as label union all select 2, 'b'";
const merge = (source, clauses) => `merge into {{ this }} t using (${source}) s on t.id = s.id ${clauses}`;

test("Snowflake's statements change rows and tables as they do there", async () => {
  const { rows } = await buildModels(
    "snowflake",
    {
      inserted: withHooks(TWO, "insert into {{ this }} (label, id) values ('it\\'s; fine', '3'), (null, 7 / 2)"),
      overwritten: withHooks(
        TWO,
        "insert overwrite into {{ this }} select id + 10, label from {{ this }} where id = 1",
      ),
      updated: withHooks(
        TWO,
        "update {{ this }} t set t.label = iff(o.n is distinct from 5, 'no', 'five') from (select 2 as id, 5 as n) o where o.id = t.id",
      ),
      deleted: withHooks(TWO, "delete from {{ this }} using (select 1 as id) o where {{ this }}.id = o.id"),
      merged: withHooks(
        TWO,
        merge(
          "select 1 as id, 'x' as label union all select 2, null union all select 3, 'z'",
          `when matched and case when s.label is null then true end then delete
           when matched then update set label = s.label || t.label
           when not matched then insert (id, label) values (s.id, upper(s.label))`,
        ),
      ),
      altered: withHooks(
        TWO,
        "alter table {{ this }} add column tags array, n number(5, 1) default 1.25",
        "update {{ this }} set tags = array_construct(label), n = id / 2; alter table {{ this }} drop column label",
        "alter table {{ this }} rename column n to half",
      ),
      reads_altered: "select half, tags[0]::string as tag from {{ ref('altered') }}",
      replaced: withHooks(
        TWO,
        "create or replace table {{ this }} copy grants as select max(id) as id from {{ this }}",
      ),
      swapped: withHooks(
        TWO,
        "create temporary table {{ this.schema }}.spare as select 9 as id; alter table {{ this }} swap with {{ this.schema }}.spare",
      ),
      tuned: withHooks(
        TWO,
        "alter session set query_tag = 'a'; use warehouse big; alter table {{ this }} cluster by (id)",
        "grant select on {{ this }} to role reporter; comment on table {{ this }} is 'rows'",
        "alter table {{ this }} modify column label set masking policy hide; -- done",
      ),
      with_variables: `{{ config(sql_header="set (low, part) = (1 + 1, 'x');") }} select $low as low, $part as part`,
      with_function: "select audit.twice(id) as n, audit.twice(audit.twice(id)) as m from (select 2 as id)",
      logged: "select id, note from audit.log",
      listed: `-- {{ ref('altered') }}
        select column_name, data_type from {{ target.database }}.information_schema.columns where table_name = 'ALTERED'`,
      asked: `{% set found = run_query("select 7 / 2 as half") %} select '{{ found.column_names[0] if execute }}' as name`,
    },
    {
      "dbt_project.yml": `name: shop
on-run-start:
  - create schema if not exists audit
  - create table if not exists audit.log (id int autoincrement primary key, note varchar(20) not null default 'none', at timestamp_ltz)
  - insert into audit.log (at) values (current_timestamp()), (null)
  - create or replace function audit.twice(n number) returns number as $$ n * 2 $$
  - create or replace function audit.script(n float) returns float language javascript as 'return N;'`,
    },
  );
  expect(rows).toEqual({
    inserted: "1,a 2,b 3,it's; fine 4,",
    overwritten: "11,a",
    updated: "1,a 2,five",
    deleted: "2,b",
    merged: "1,xa 3,Z",
    altered: '1,["a"],0.5 2,["b"],1.0',
    reads_altered: "0.5,a 1.0,b",
    replaced: "2",
    swapped: "9",
    tuned: "1,a 2,b",
    with_variables: "2,x",
    with_function: "4,8",
    logged: "1,none 2,none",
    listed: "HALF,NUMBER ID,NUMBER TAGS,ARRAY",
    asked: "HALF",
  });
});

test.each(["server", "pglite"])("BigQuery's scripts, functions and nested columns work on %s", async (engine) => {
  const header = (sql) => `{{ config(materialized='table') }}{% call set_sql_header(config) %}${sql}{% endcall %}`;
  const { rows } = await buildModels(
    "bigquery",
    {
      nested: "select struct(1 as id, ['x', 'y'] as tags) as item",
      reads_nested: "select item.id, tag from {{ ref('nested') }}, unnest(item.tags) as tag",
      scripted: `${header(`declare a, b int64 default 3; declare day date; set day = '2024-02-29'; set b = a + 1;
        create temp function half(x any type) as (x / 2);`)} select half(a) as h, b as n, day as d`,
      synced: withHooks(
        TWO,
        `merge {{ this }} t using (select 2 as id, 'x' as label union all select 3, 'y') s on t.id = s.id # a comment
         when not matched then insert row when not matched by source then delete`,
      ),
      // The first rolls back the routine that it installed, which the second needs.
      rolled_back: withHooks("select safe_cast(label as date) as d from (select 'x' as label)", "select error('no')"),
      after_rollback: "select safe_cast(label as date) as d, 1 as n from (select 'x' as label)",
      asked: `{% set found = run_query("select 3 as MyCount") %} select {{ found[0]['MyCount'] if execute }} as n`,
      priced: "select {{ function('with_tax') }}(10) as price",
      listed: `-- {{ ref('nested') }}
        select data_type from \`{{ this.database }}\`.{{ this.schema }}.INFORMATION_SCHEMA.COLUMNS where table_name = 'nested'`,
    },
    {
      "functions/with_tax.sql": "amount * 1.5",
      "functions/schema.yml":
        "functions: [{name: with_tax, arguments: [{name: amount, data_type: int64}], returns: {data_type: float64}}]",
    },
    engine === "pglite" ? { DBT_GATE_ENGINE: engine, DBT_GATE_POSTGRES_URL: "" } : {},
  );
  expect(rows).toMatchObject({
    reads_nested: "1,x 1,y",
    scripted: "1.5,4,2024-02-29",
    synced: "2,b 3,y",
    after_rollback: ",1",
    asked: "3",
    priced: "15",
    listed: "STRUCT<id INT64, tags ARRAY<STRING>>",
  });
});

test.each([
  [
    "redshift",
    "create temp table #picked as select 2 as id; delete from {{ this }} using #picked p where p.id = {{ this.name }}.id",
    "1,a",
  ],
  [
    "duckdb",
    "set variable n = 5; create temp macro up(x, step := 1) as x + step; insert into {{ this }} by name select up(getvariable('n')) as id",
    "1,a 2,b 6,",
  ],
  [
    "databricks",
    `${merge("select 2 as id, 'x' as label union all select 3, 'y'", "when matched then update set * when not matched then insert *")}; optimize {{ this }} zorder by (id)`,
    "1,a 2,x 3,y",
  ],
])("%s's own forms of statements run", async (dialect, hook, expected) => {
  expect((await buildModels(dialect, { changed: withHooks(TWO, hook) })).rows.changed).toBe(expected);
});

test("connections that install the same routines in open transactions all get them", async () => {
  const query = "select try_to_date(label) as day, array_construct(id) as ids from (select 1 as id, 'x' as label)";
  const hookOf = (n) => (n % 2 ? "select 1 / 0" : "select 1");
  const files = Array.from({ length: 16 }, (_, n) => [`models/m${n}.sql`, withHooks(query, hookOf(n))]);
  const { results } = await runProject(Object.fromEntries(files), [
    "build",
    "--dialect",
    "snowflake",
    "--threads",
    "8",
  ]);
  const failed = results.filter(({ status }) => status !== "success").map(({ message }) => message);
  expect(failed).toEqual(Array(8).fill(expect.stringMatching(/division by zero/i)));
});

test("errors point at the user's line, and only the user's own faults are errors", async () => {
  const { results } = await buildModels("snowflake", {
    misnamed: "with a as (select 1 as id)\nselect\n  idd\nfrom a",
    ungrouped: "select\n  id,\n  label\nfrom (select 1 as id, 'a' as label)\ngroup by id",
    unknown: "select\n  our_own(1) as n",
  });
  expect(results.misnamed).toMatchObject({
    message: expect.stringMatching(/^Snowflake would refuse this: column `idd` does not exist/),
    location: { line: 3 },
    sql: expect.stringContaining("  idd\nfrom a"),
  });
  expect(results.ungrouped).toMatchObject({ status: "error", location: { line: 3 } });
  expect([results.misnamed.unsupported, results.ungrouped.unsupported]).toEqual([undefined, undefined]);
  expect(results.unknown).toMatchObject({ unsupported: expect.stringContaining("our_own"), location: { line: 2 } });
});

test("a hook fails as it would in the warehouse, or says what cannot be translated", async () => {
  const hooks = {
    twice: merge("select 1 as id union all select 1", "when matched then update set label = 'x'"),
    misnamed: "update {{ this }} set lable = 'x'",
    required: "alter table {{ this }} alter label set not null; insert into {{ this }} values (3, null)",
    zoned: "alter session set timezone = 'Asia/Tokyo'",
    called: "call tidy_up()",
  };
  const files = Object.entries(hooks).map(([name, hook]) => [`models/${name}.sql`, withHooks(TWO, hook)]);
  const { results } = await runProject(Object.fromEntries(files), ["build", "--dialect", "snowflake"]);
  expect(Object.fromEntries(results.map((result) => [result.unique_id.split(".")[2], result.message]))).toEqual({
    twice: expect.stringContaining("matches more than one row of the source"),
    misnamed: "Snowflake would refuse this: column `lable` of relation `misnamed` does not exist.",
    required: expect.stringContaining("violates not-null constraint"),
    zoned: "The session setting `timezone` cannot be translated.",
    called: "The statement `call` cannot be translated.",
  });
});

test("tests, unit tests and freshness take the warehouse's SQL and types", async () => {
  const { results, root } = await buildModels(
    "snowflake",
    {
      events: "select 1 as id, parse_json('{\"n\": 3}') as payload, current_date as day",
      halves: "select id, payload:n::int / 2 as half, day from {{ ref('events') }}",
    },
    {
      "fixtures/own/loads.csv": "day\n2024-02-29\n",
      "models/schema.yml": `
models:
  - name: events
    columns:
      - name: id
        data_tests:
          - accepted_values: {name: filtered, values: [2], config: {where: "payload:n = 3", fail_calc: "zeroifnull(sum(n_records)) * 3", severity: warn}}
          - accepted_values: {name: sees_nothing, values: [2], config: {where: "payload:n = 4"}}
sources:
  - name: own
    tables: [{name: loads, loaded_at_field: "dateadd(day, 1, day)::timestamp_tz", freshness: {warn_after: {count: 1, period: day}}}]
unit_tests:
  - name: divides
    model: halves
    given: [{input: "ref('events')", rows: [{id: 1, payload: {n: 5}, day: 2024-02-29}, {id: 2}]}]
    expect: {rows: [{id: 1, half: 2.5, day: 2024-02-29}, {id: 2, half: null, day: null}]}`,
    },
    { DBT_GATE_KEEP_DATABASE: "true" },
  );
  expect(results).toMatchObject({
    filtered: { failures: 3 },
    sees_nothing: { status: "pass" },
    divides: { status: "pass" },
  });
  const flags = ["--dialect", "snowflake"];
  expect((await cli(root, ["source", "freshness", "--keep-database", ...flags])).output).toContain(
    "more than 1 day old",
  );
  expect((await cli(root, ["query", "select payload:n::int * 14 as n from events", ...flags])).output).toMatch(
    /N .*42/s,
  );
});

test("pg-mem refuses a warehouse's project", async () => {
  const env = { DBT_GATE_ENGINE: "pg-mem", DBT_GATE_POSTGRES_URL: "" };
  const { code, output } = await runProject({ "models/a.sql": "select 1 as n" }, ["build", "--dialect", "duckdb"], env);
  expect([code, output]).toEqual([2, expect.stringContaining("cannot run a DuckDB project")]);
});

test("an integer beyond 64 bits is our limit on Snowflake, and the model's fault on BigQuery", async () => {
  const files = { "models/big.sql": "{{ config(materialized='table') }} select 4000000000 * 4000000000 as n" };
  const resultOn = async (dialect) => (await runProject(files, ["check", "--dialect", dialect])).report.results[0];
  expect((await resultOn("snowflake")).unsupported).toContain("38 digits");
  expect(await resultOn("bigquery")).toMatchObject({ status: "error", blocks: true });
});

test("Redshift's svv_columns lists a model's columns", async () => {
  const files = {
    "models/sized.sql": "select 1 as id",
    "tests/listed.sql": `-- {{ ref('sized') }}
      select column_name, data_type from svv_columns where table_name = 'sized'`,
  };
  const { report, output } = await runProject(files, ["check", "--dialect", "redshift"]);
  expect(report.results.find(({ name }) => name === "listed").sample?.rows, output).toEqual([["id", "integer"]]);
});

test("a query sees the columns that a table has now, whoever has read it before", async () => {
  const after = (model, sql) => `${sql} -- {{ ref('${model}') }}`;
  const { rows } = await buildModels("snowflake", {
    made: withHooks(TWO),
    early: "select label from {{ ref('made') }}",
    widens: withHooks(after("early", TWO), "alter table {{ ref('made') }} add column extra int"),
    late: after("widens", "select id, extra from {{ ref('made') }}"),
    replaces: withHooks(after("late", TWO), "create or replace table {{ this.schema }}.side as select 1 as a"),
    first_side: after("replaces", "{{ config(materialized='table') }} select * from {{ this.schema }}.side"),
    again: withHooks(after("first_side", TWO), "create or replace table {{ this.schema }}.side as select 'x' as b"),
    second_side: after("again", "with side as (select * from side) select b from side"),
  });
  expect([rows.late, rows.first_side, rows.second_side]).toEqual(["1, 2,", "1", "x"]);
});

test("a test is counted as the warehouse would, with usual thresholds and with its own", async () => {
  const three = "select 1 as n union all select 2 union all select 4 -- the last";
  const files = {
    "tests/usual.sql": three,
    "tests/bounded.sql": `{{ config(error_if='> 3') }} ${three}`,
    "tests/halved.sql": `{{ config(fail_calc='round(sum(n) / 2)') }} ${three}`,
    "tests/ended.sql": "select 1 as n where false;",
  };
  const { results } = await runProject(files, ["build", "--dialect", "snowflake"]);
  const outcomes = results.map(({ unique_id, status, failures }) => `${unique_id} ${status} ${failures}`).sort();
  expect(outcomes).toEqual([
    "test.shop.bounded warn 3",
    "test.shop.ended error null",
    "test.shop.halved fail 4",
    "test.shop.usual fail 3",
  ]);
});

test("DuckDB's SQL can name the types that a hook or an operation creates", async () => {
  const { rows, results } = await buildModels(
    "duckdb",
    {
      ranked: "select v::mood as mood, 2::score as score, 'x'::town as town from (values ('happy'), ('sad')) t (v)",
      worst: "select min(mood) as mood, max(score) + 1 as score, min(town) as town from {{ ref('ranked') }}",
      unsorted: "select 'x'::by_size as town",
      templated: "select 'a'::open_list as label",
    },
    {
      "dbt_project.yml": `name: shop
on-run-start: ["drop type if exists mood", "create type mood as enum ('sad', 'happy')"]
`,
      "macros/types.sql": `{% macro make_types(extra) %}
        {# create type score as varchar; #}
        create type score as integer;
        create type town as enum (select distinct name from towns order by 1);
        create type by_size as enum (select name from towns order by size);
        {% do run_query("create type open_list as enum ('a', '" ~ extra ~ "')") %}
      {% endmacro %}`,
    },
  );

  expect(rows.worst).toBe("sad,3,x");
  expect(results.unsorted.unsupported).toContain("`by_size`");
  expect(results.templated.unsupported).toContain("`open_list`");
});

test("a long chain of operators runs, and one past the limit is unsupported", async () => {
  const sum = (terms) => `select ${Array(terms).fill("a").join(" + ")} as total from (select 1 as a) t`;
  const { rows, results } = await buildModels("snowflake", { long: sum(950), longer: sum(3000) });
  expect(rows.long).toBe("950");
  expect(results.longer.unsupported).toMatch(/nested this deeply/);
});
