import { expect, test } from "vitest";
import { editModels, findingsOf, series, TABLE } from "./support.ts";

/** Three rows a day. Row 7 happened two days before it was loaded, and the last is one that models leave out. */
const LOADED = "timestamp '2021-03-01 02:00' + n * interval '7 hours'";
const FILES = {
  "models/raw.sql":
    TABLE +
    series(
      `n as id, n % 3 as meter, n * 37 % 11 as kwh, n < 14 as is_valid, ${LOADED} as loaded_at,
      ${LOADED} - case when n = 7 then interval '2 days' else '1 minute' end as read_at`,
      14,
    ),
};
const ROWS = "select id, meter, kwh, loaded_at, read_at, loaded_at::date as day from {{ ref('raw') }} where is_valid";
const DAILY = (filter) =>
  `select loaded_at::date as day, sum(kwh) as kwh from {{ ref('raw') }} where true ${filter} group by 1`;
const when = (filter) => `{% if is_incremental() %} and ${filter} {% endif %}`;
const config = (key) => `{{ config(materialized='incremental'${key ? `, unique_key='${key}'` : ""}) }}\n`;
const keyed = (filter) => `${config("id")}${ROWS} ${when(filter)}`;
const appended = (filter) => `${config()}${ROWS} ${when(filter)}`;
const daily = (filter) => config("day") + DAILY(when(filter));
const latest = (column) => `(select max(${column}) from {{ this }})`;
const SINCE_LOAD = `loaded_at > ${latest("loaded_at")}`;
const fetched = (test) =>
  `${config("id")}${ROWS} {% if is_incremental() %}
  and loaded_at::date ${test} '{{ run_query("select day from " ~ this ~ " order by 1 desc limit 1")[0][0] }}' {% endif %}`;

async function driftIn(cases) {
  const { said } = await editModels(cases, FILES);
  return Object.fromEntries(Object.entries(said).map(([name, found]) => [name, found.join("\n")]));
}

test("a filter that loses rows is drift, whatever its text", async () => {
  const said = await driftIn({
    fetched: [fetched(">="), fetched(">")],
    partial_sum: [daily(`loaded_at::date >= ${latest("day")}`), daily(`loaded_at::date > ${latest("day")}`)],
    by_event: [keyed(SINCE_LOAD), keyed(`read_at > ${latest("read_at")}`)],
    no_lookback: [keyed(`read_at > ${latest("read_at")} - interval '3 days'`), keyed(`read_at > ${latest("read_at")}`)],
    never_fills: [keyed("id not in (select id from {{ this }})"), keyed(`id > ${latest("id")}`)],
    from_view: [ROWS, keyed(`loaded_at::date > ${latest("day")}`)],
    future: [keyed(SINCE_LOAD), keyed("loaded_at > now()")],
    window_appends: [appended(SINCE_LOAD), appended("loaded_at > current_date - 3")],
  });
  const drift = (text) => expect.stringMatching(new RegExp(`^warn incremental-drift: After a run .*${text}`));
  expect(said).toEqual({
    fetched: drift("lacks"),
    partial_sum: drift("in `kwh`"),
    by_event: drift("comes late.* lacks 1 row"),
    no_lookback: drift("comes late.* lacks 1 row"),
    never_fills: drift("empty table"),
    from_view: drift("lacks"),
    future: drift("lacks"),
    window_appends: drift("too many"),
  });
});

test("a filter that loses nothing, or no more than the base's, is no warning", async () => {
  const byDay = `loaded_at::date > ${latest("day")}`;
  const finished = (filter) => `${config()}${ROWS} and loaded_at < current_date ${filter}`;
  const cases = {
    from_table: [TABLE + ROWS, keyed(SINCE_LOAD)],
    to_load_time: [keyed(`read_at > ${latest("read_at")}`), keyed(SINCE_LOAD)],
    to_key: [keyed(SINCE_LOAD), keyed(`id > ${latest("id")}`)],
    anti_join: [keyed(SINCE_LOAD), appended("not exists (select from {{ this }} old where old.id = raw.id)")],
    days: [keyed(`(${SINCE_LOAD} or ${latest("id")} is null)`), keyed("loaded_at >= current_date - 3")],
    hours: [TABLE + ROWS, keyed("loaded_at > now() - interval '2 hours'")],
    written: [TABLE + ROWS, keyed("loaded_at > '{{ (run_started_at - modules.datetime.timedelta(2)).date() }}'")],
    finished_days: [TABLE + ROWS, finished(when(byDay))],
    whole_days: [TABLE + DAILY(""), daily(`loaded_at::date >= ${latest("day")}`)],
  };
  const said = await driftIn({ ...cases, old_habit: [keyed(byDay), keyed(`(${byDay})`)] });
  expect(said).toEqual({
    ...Object.fromEntries(Object.keys(cases).map((name) => [name, ""])),
    old_habit: expect.stringMatching(/^info .* The base's does so too\.$/),
  });
});

test("a new model is judged by itself, and a joined table that comes late is not its fault", async () => {
  const joined = (filter) =>
    `${config("id")} select id, loaded_at, loaded_at::date as day, name from {{ ref('raw') }}
    join {{ ref('meters') }} using (meter) where true ${when(filter)}`;
  const { found } = await findingsOf(
    { ...FILES, "models/meters.sql": series("n - 1 as meter, 'm' || n as name, date '2020-01-01' + n as since", 3) },
    { "models/sound.sql": joined(SINCE_LOAD), "models/lossy.sql": joined(`loaded_at::date > ${latest("day")}`) },
  );
  expect(found).toEqual(["warn incremental-drift lossy"]);
});

test("columns that change places need no refresh while their readers go by name", async () => {
  const model = (columns) => `${config("id")} select ${columns} from {{ ref('raw') }}`;
  const { found } = await findingsOf(
    { ...FILES, "models/m.sql": model("id, meter, kwh"), "models/reader.sql": "select * from {{ ref('m') }}" },
    { "models/m.sql": model("id, kwh, meter") },
  );
  expect(found).toEqual([]);
});
