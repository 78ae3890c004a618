import { expect, test } from "vitest";
import { editModels, TABLE } from "./support.ts";

/** In the order in which they happened, with no row late, tied or repeated. */
const rows = (type = "timestamp") =>
  TABLE +
  [1, 2, 3, 4, 5, 6]
    .map((n) => {
      const time = (minute) => `cast('2021-03-0${Math.ceil(n / 2)} ${10 + n}:${minute}:00' as ${type})`;
      return `select ${n} as id, ${n * 10} as amount, ${time("00")} as sold_at, ${time("05")} as loaded_at`;
    })
    .join(" union all ");
const SALES = "select * from {{ ref('sales') }}";
const last = (column) => `(select max(${column}) from {{ this }})`;
const model = (settings, filter, sql = `${SALES} $filter`) =>
  `{{ config(materialized='incremental', ${settings}) }} ${sql.replace("$filter", `{% if is_incremental() %} where ${filter} {% endif %}`)}`;
const keyed = (filter, sql) => model("unique_key='id', incremental_strategy='merge'", filter, sql);

/** Each case has a third item where the head must be found to fall behind. */
async function expectDrift(cases, input, flags = []) {
  const { said, report } = await editModels(cases, { "models/sales.sql": input }, flags);
  expect(report.results.filter(({ status }) => status !== "success")).toEqual([]);
  for (const [name, [, , text]] of Object.entries(cases)) {
    const drift = said[name].filter((line) => line.startsWith("warn incremental-drift"));
    expect.soft(drift, name).toEqual(text ? [expect.stringMatching(text)] : []);
  }
}

const LATE = /rows of `sales` come late, by `sold_at`, the table (lacks|differs)/;

test("rows that come late or twice are made up, where those at hand are in order", async () => {
  const back = (span, column = "sold_at") => keyed(`${column} > ${last(column)} - interval '${span}'`);
  const recent = (days) => keyed(`sold_at >= current_date - ${days}`);
  const LOADED = `loaded_at > ${last("loaded_at")}`;
  const once = `select distinct on (id) * from {{ ref('sales') }} $filter order by id, loaded_at desc`;
  const onceAtFirst = `select {% if not is_incremental() %} distinct on (id) {% endif %} * from {{ ref('sales') }} $filter order by id, loaded_at desc`;
  await expectDrift(
    {
      fewer_days: [back("30 days"), back("29 days"), LATE],
      fewer_hours: [back("6 hours"), back("3 hours"), LATE],
      by_load: [back("1 hour", "loaded_at"), keyed(LOADED), /come late, by `loaded_at`/],
      narrower_window: [recent(7), recent(3), LATE],
      no_ties: [keyed(`sold_at >= ${last("sold_at")}`), keyed(`sold_at > ${last("sold_at")}`), /keeps up/],
      by_event: [keyed("id not in (select id from {{ this }})"), back("3 days"), /late|empty/],
      repeats: [keyed(LOADED, once), keyed(LOADED, onceAtFirst), /are delivered again, it fails/],
      more_days: [back("3 days"), back("7 days")],
      in_hours: [back("2 days"), back("48 hours")],
      to_window: [back("3 days"), recent(3)],
      to_load: [back("3 days"), keyed(LOADED)],
      to_merge: [model("unique_key='id'", LOADED), keyed(LOADED)],
    },
    rows(),
  );
});

test("Snowflake's merge, by a time with its zone", async () => {
  const back = (days, settings = "") =>
    model(`unique_key='id', ${settings}`, `sold_at > dateadd(day, -${days}, ${last("sold_at")})`);
  const LOADED = `loaded_at > ${last("loaded_at")}`;
  const once = `${SALES} $filter qualify row_number() over (partition by id order by loaded_at desc) = 1`;
  await expectDrift(
    {
      fewer_days: [back(7), back(3), LATE],
      frozen: [keyed(LOADED), model("unique_key='id', merge_exclude_columns=['amount']", LOADED), /in `amount`/],
      appended: [keyed(LOADED, once), model("", LOADED, once), /too many/],
      other_strategy: [back(3), back(3, "incremental_strategy='delete+insert'")],
    },
    rows("timestamp_tz"),
    ["--dialect", "snowflake"],
  );
});

test("BigQuery's insert_overwrite", async () => {
  const daily = (filter) =>
    model(
      "incremental_strategy='insert_overwrite', partition_by={'field': 'day', 'data_type': 'date'}",
      filter,
      "select date(sold_at) as day, sum(amount) as total from {{ ref('sales') }} $filter group by 1",
    );
  const back = (days) => daily(`date(sold_at) >= date_sub(_dbt_max_partition, interval ${days} day)`);
  await expectDrift(
    {
      fewer_days: [back(7), back(3), LATE],
      part_of_a_day: [
        back(1),
        daily("sold_at >= timestamp_add(timestamp(_dbt_max_partition), interval -10 hour)"),
        /in `total`/,
      ],
      respelt: [back(3), daily(`date(sold_at) >= date_sub(${last("day")}, interval 3 day)`)],
    },
    rows(),
    ["--dialect", "bigquery"],
  );
});

test("Databricks's insert_overwrite and replace_where", async () => {
  const BY_DAY = "select *, to_date(sold_at) as day from {{ ref('sales') }} $filter";
  const overwritten = (filter) =>
    model("incremental_strategy='insert_overwrite', partition_by=['day']", filter, BY_DAY);
  const back = (days) => overwritten(`to_date(sold_at) >= date_sub(${last("day")}, ${days})`);
  const replaced = (days) =>
    model(
      `incremental_strategy='replace_where', incremental_predicates=['day >= date_sub(current_date(), ${days})']`,
      `to_date(sold_at) >= date_sub(current_date(), ${days})`,
      BY_DAY,
    );
  await expectDrift(
    {
      fewer_days: [back(7), back(3), LATE],
      only_new_rows: [back(0), overwritten(`sold_at > ${last("sold_at")}`), /lacks/],
      narrower: [replaced(7), replaced(3), LATE],
      wider: [replaced(3), replaced(7)],
    },
    rows(),
    ["--dialect", "databricks"],
  );
});
