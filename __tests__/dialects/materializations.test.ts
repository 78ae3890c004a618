import { expect, onTestFinished, test } from "vitest";
import { WAREHOUSES } from "../../src/sql/dialect.ts";
import { cli, runProject } from "../support/gate.ts";
import { writeFiles } from "../support/repository.ts";

const FIRST = "id,dt,n\n1,2024-01-01,10\n2,2024-01-02,20\n3,2024-01-02,30\n";
const SECOND = "id,dt,n\n2,2024-01-02,21\n4,2024-01-03,40\n";
const [UPSERTED, APPENDED, BY_DAY, REPLACED] = ["10 21 30 40", "10 20 21 30 40", "10 21 40", "21 40"];
const ALL = "select * from {{ ref('t') }}";
const DAILY = "partition_by={'field': 'dt', 'data_type': 'date'}";

/** By model: its config, the values of `n` that it has after the second run, and its SQL. */
const STRATEGIES = {
  snowflake: {
    deletes: ["incremental_strategy='delete+insert', unique_key='dt'", BY_DAY],
    overwrites: ["incremental_strategy='insert_overwrite'", REPLACED],
    keeps_n: ["unique_key='id', merge_update_columns=['dt'], transient=true, cluster_by=['dt']", "10 20 30 40"],
    guarded: [
      `unique_key=['id'], incremental_predicates=["DBT_INTERNAL_DEST.dt < dateadd(day, 1, '2024-01-01'::date)"]`,
      APPENDED,
    ],
  },
  bigquery: {
    dynamic: [`incremental_strategy='insert_overwrite', ${DAILY}`, BY_DAY],
    monthly: [
      "incremental_strategy='insert_overwrite', partition_by={'field': 'dt', 'granularity': 'month'}",
      REPLACED,
    ],
    listed: [`incremental_strategy='insert_overwrite', ${DAILY}, partitions=["date('2024-01-01')"]`, "20 21 30 40"],
    newest: [DAILY, "10 20 30 40", `${ALL} {% if is_incremental() %} where dt > _dbt_max_partition {% endif %}`],
  },
  databricks: {
    partitions: ["incremental_strategy='insert_overwrite', partition_by='dt'", BY_DAY],
    whole: ["incremental_strategy='insert_overwrite'", REPLACED],
    ranged: [`incremental_strategy='replace_where', incremental_predicates="dt >= '2024-01-02'"`, BY_DAY],
    deletes: ["incremental_strategy='delete+insert', unique_key='dt'", BY_DAY],
    choosy: ["unique_key='id', target_alias='t', source_alias='s', matched_condition='s.n < t.n'", "10 20 30 40"],
  },
  redshift: { merges: ["incremental_strategy='merge', unique_key='id', dist='id', sort='dt'", UPSERTED] },
  duckdb: { pairs: ["unique_key=['id', 'dt']", UPSERTED] },
};

const holds = (model, values, where = "true") => `
  {% set found = run_query('select n from ' ~ ref('${model}') ~ ' where ${where} order by n') %}
  select 1 as wrong from {{ ref('${model}') }} where '{{ found.columns[0] | join(' ') if execute }}' <> '${values}'
  union all select 1 from (select count(*) as n from {{ ref('${model}') }}) counted where n = 0`;

test.each(WAREHOUSES)("a second run on %s follows its strategies, and keeps snapshots", async (dialect) => {
  const models = {
    keyed: ["unique_key='id', grants={'select': ['reader']}, persist_docs={'relation': true}", UPSERTED],
    keyless: ["", APPENDED],
    widens: [
      "on_schema_change='sync_all_columns'",
      APPENDED,
      "select *{{ ', 1 as more' if is_incremental() }} from {{ ref('t') }}",
    ],
    ...STRATEGIES[dialect],
  };
  const snapshot = (name, config) =>
    `{% snapshot ${name} %}{{ config(unique_key='id', strategy='check', check_cols='all', ${config}) }} ${ALL} {% endsnapshot %}`;
  const files = {
    "seeds/t.csv": FIRST,
    "snapshots/all.sql": snapshot("history", "") + snapshot("marks", "hard_deletes='new_record'"),
    ...Object.fromEntries(
      Object.entries(models).map(([name, [config, , sql = ALL]]) => [
        `models/${name}.sql`,
        `{{ config(materialized='incremental', ${config}) }} ${sql}`,
      ]),
    ),
  };
  const args = ["build", "--dialect", dialect, "--keep-database"];
  const first = await runProject(files, args);
  onTestFinished(() => cli(first.root, ["clean"]));
  expect(first.code, first.output).toBe(0);
  writeFiles(first.root, {
    "seeds/t.csv": SECOND,
    "tests/has_history.sql": holds("history", APPENDED),
    "tests/has_current.sql": holds("history", UPSERTED, "dbt_valid_to is null"),
    "tests/has_marks.sql": holds("marks", "10 10 20 21 30 30 40"),
    ...Object.fromEntries(
      Object.entries(models).map(([name, [, values]]) => [`tests/has_${name}.sql`, holds(name, values)]),
    ),
  });
  const second = await cli(first.root, args);
  expect(new Set(Object.values(second.statuses)), second.output).toEqual(new Set(["success", "pass"]));
});

const KINDS = {
  snowflake: { own: "dynamic_table", number: "number(10, 2)", text: "varchar" },
  bigquery: { own: "materialized_view", number: "numeric", text: "string" },
  databricks: { own: "streaming_table", number: "decimal(10, 2)", text: "string" },
  redshift: { own: "materialized_view", number: "decimal(10, 2)", text: "varchar(20)" },
  duckdb: { own: "external", number: "decimal(10, 2)", text: "varchar" },
};

test.each(WAREHOUSES)("seeds, contracts, batches and databases on %s", async (dialect) => {
  const { own, number, text } = KINDS[dialect];
  const contract = (name, id) =>
    `  - {name: ${name}, config: {materialized: table, contract: {enforced: true}}, columns: [{name: id, ${id}}]}`;
  const run = await runProject(
    {
      "seeds/t.csv": "id,dt,n,zip\n1,2021-01-01,1.5,007\n1,2024-01-02,2.25,\n",
      "seeds/t.yml": `seeds: [{name: t, config: {event_time: dt, column_types: {n: "${number}", zip: "${text}"}}}]`,
      "macros/ddl.sql": `{% macro ${dialect}__create_table_as(temporary, relation, sql) %}not sql{% endmacro %}`,
      "models/special.sql": `{{ config(materialized='${own}', database='other', alias='t') }} ${ALL} where zip = '007'`,
      "models/batches.sql": `{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='dt',
        begin='2020-01-01', batch_size='day', ${dialect === "bigquery" ? "partition_by={'field': 'dt', 'granularity': 'day'}" : ""}) }}
        select own.* from {{ ref('t') }} as own`,
      "models/twins.sql": "select id from {{ ref('t') }}",
      "models/mistyped.sql": "select dt as id from {{ ref('t') }}",
      "models/gaps.sql": "select zip as id from {{ ref('t') }}",
      "models/schema.yml": [
        "models:",
        contract("twins", "data_type: integer, constraints: [{type: primary_key}]"),
        contract("mistyped", "data_type: integer"),
        contract("gaps", "data_type: string, constraints: [{type: not_null}]"),
      ].join("\n"),
      "tests/has_special.sql": holds("special", "1", "n = 1.5").replace("select n from", "select id from"),
      "tests/has_batches.sql": holds("batches", "1 1").replace("select n from", "select id from"),
    },
    ["build", "--dialect", dialect],
  );
  expect(run.statuses, run.output).toEqual({
    t: "success",
    special: "success",
    batches: "success",
    // Only DuckDB enforces a key.
    twins: dialect === "duckdb" ? "error" : "success",
    mistyped: "error",
    gaps: "error",
    has_special: "pass",
    has_batches: "pass",
  });
  expect(run.output).toContain("null value");
});

test.each(["snowflake", "bigquery", "databricks"])("on %s, a materialization needs no commit", async (dialect) => {
  const { statuses } = await runProject(
    {
      "macros/plain.sql": `{% materialization plain, default %}
        {% call statement('main') %}create table {{ this }} as {{ sql }}{% endcall %}
        {{ return({'relations': [this]}) }}{% endmaterialization %}`,
      "models/made.sql": "{{ config(materialized='plain') }} select 1 as id",
      "models/reader.sql": "select id from {{ ref('made') }}",
    },
    ["build", "--dialect", dialect],
  );
  expect(statuses).toEqual({ made: "success", reader: "success" });
});
