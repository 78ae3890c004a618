import { expect, test } from "vitest";
import { editModels, findingsOf, series, TABLE } from "./support.ts";

const ORDERED = "timestamp '2021-03-01 02:00' + n * interval '7 hours'";
const COLUMNS = `n as id, n / 2 as basket, (array['open', 'paid', 'sent'])[n % 3 + 1] as status, n * 37 % 11 as amount,
  null::text as note, ${ORDERED} as created_at`;
const FILES = {
  "models/orders.sql": TABLE + series(`${COLUMNS}, ${ORDERED} + interval '1 hour' as updated_at`, 12),
  "models/events.sql": TABLE + series(COLUMNS, 12),
};
const ORDERS = "select * from {{ ref('orders') }}";
const EVENTS = "select * from {{ ref('events') }}";
const since = (column, test = ">") => `${column} ${test} (select max(${column}) from {{ this }})`;
const incremental = (settings, sql, filter = "true") =>
  `{{ config(materialized='incremental', ${settings}) }} ${sql} {% if is_incremental() %} where ${filter} {% endif %}`;
const merged = (settings = "", filter = since("updated_at")) =>
  incremental(`unique_key='id', incremental_strategy='merge', ${settings}`, ORDERS, filter);
const differing = (columns) => merged("", `(id, ${columns}) not in (select id, ${columns} from {{ this }})`);

const drift = (text) => [expect.stringMatching(new RegExp(`^warn incremental-drift: .*${text}`))];
const none = (cases) => Object.fromEntries(Object.keys(cases).map((name) => [name, []]));

test("a model must follow the changes and deletions that the base's did", async () => {
  const byBasket = (key) => incremental(`unique_key='${key}'`, ORDERS);
  const { said } = await editModels(
    {
      listed: [merged(), merged("merge_update_columns=['status', 'amount', 'basket', 'updated_at']")],
      unwatched: [differing("status, amount"), differing("amount")],
      only_new: [merged(), merged("", "id not in (select id from {{ this }})")],
      keyless: [merged(), incremental("", ORDERS, since("updated_at"))],
      deleted: [byBasket("basket"), byBasket("id")],
      from_table: [TABLE + ORDERS, incremental("", ORDERS, since("updated_at"))],
    },
    FILES,
  );
  expect(said).toEqual({
    listed: drift("in `note`\\. The base keeps up"),
    unwatched: drift("change in `status`"),
    only_new: drift("differs from a full build in 12 rows"),
    keyless: drift("12 rows too many"),
    deleted: [...drift("are deleted"), ...drift("migrate or rebuild")],
    from_table: drift("12 rows too many"),
  });
});

test("history that no rebuild gives back must be kept", async () => {
  const daily = "select current_date as as_of, count(*) as events from {{ ref('events') }}";
  const latest = "select max(created_at) as as_of, count(*) as events from {{ ref('events') }}";
  const log = (settings) => incremental(settings, ORDERS, since("updated_at"));
  const { said } = await editModels(
    {
      by_clock: [incremental("unique_key='as_of'", daily), daily],
      by_data: [incremental("", latest), incremental("full_refresh=true", latest)],
      versions: [log(""), merged()],
      archive: [incremental("unique_key='id', full_refresh=false", EVENTS), TABLE + EVENTS],
      moved: [log(""), log("alias='elsewhere'")],
    },
    FILES,
  );
  expect(said).toEqual({
    by_clock: drift("rows of earlier runs.* throws them away"),
    by_data: drift("rows of earlier runs.* throws them away"),
    versions: drift("earlier states.* no longer keep them"),
    archive: drift("rows that its input has lost"),
    moved: [expect.stringContaining("warn breaking-change: It moves"), ...drift("starts without them")],
  });
});

test("an edit that follows as much, and loses no history, is no drift", async () => {
  const events = (settings, filter) => incremental(settings, EVENTS, filter);
  const cases = {
    to_table: [merged(), TABLE + ORDERS],
    appended_to_table: [events("", since("created_at")), TABLE + EVENTS],
    mended: [events("", since("created_at", ">=")), events("unique_key='id'", since("created_at", ">="))],
    anti_join: [
      events("unique_key='id'", since("created_at", ">=")),
      events("", "id not in (select id from {{ this }})"),
    ],
    better_watermark: [merged("", since("created_at")), merged()],
    keeps_creation: [merged(), merged("merge_exclude_columns=['created_at']")],
    from_table: [TABLE + ORDERS, merged()],
  };
  expect((await editModels(cases, FILES)).said).toEqual(none(cases));
});

test("a snapshot must record what the base's did", async () => {
  const [byTime, check] = ["strategy: timestamp, updated_at: updated_at", "strategy: check, check_cols:"];
  const cases = {
    fewer: [`${check} all`, `${check} [basket, status, amount]`],
    by_creation: [byTime, "strategy: timestamp, updated_at: created_at"],
    unmarked: [`${check} all, hard_deletes: invalidate`, `${check} all`],
    moved: [byTime, `${byTime}, schema: old`],
    replaced: [byTime],
    more: [`${check} [status]`, `${check} [status, amount], hard_deletes: invalidate`],
    to_check: [byTime, `${check} all`],
    respelt: [`${byTime}, invalidate_hard_deletes: true`, `${byTime}, hard_deletes: invalidate`],
  };
  const side = (index) => ({
    "snapshots/all.yml": `snapshots: [${Object.entries(cases)
      .filter(([, settings]) => settings[index])
      .map(
        ([name, settings]) =>
          `{name: ${name}, relation: "ref('orders')", config: {unique_key: id, ${settings[index]}}}`,
      )}]`,
  });
  const { found } = await findingsOf({ ...FILES, ...side(0) }, { ...side(1), "models/replaced.sql": ORDERS });
  expect([...new Set(found)].filter((line) => line.includes("incremental-drift")).toSorted()).toEqual(
    ["by_creation", "fewer", "moved", "replaced", "unmarked"].map((name) => `warn incremental-drift ${name}`),
  );
});

test("a microbatch model must load what the base's did", async () => {
  const day = (ago) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);
  const input = (time) =>
    `{{ config(materialized='table', event_time='${time}') }}
    ${series("n as id, n as amount, current_date - 3 as made_on, current_date - 3 as sent_on", 3)}`;
  const batched = ({ lookback = 2, begin = 4, from = "steady", more = "" } = {}) =>
    `{{ config(materialized='incremental', incremental_strategy='microbatch', unique_key='id', event_time='made_on',
      batch_size='day', lookback=${lookback}, begin='${day(begin)}', ${more}) }} select * from {{ ref('${from}') }}`;
  const { said } = await editModels(
    {
      retimed: [input("sent_on"), input("made_on")],
      reader: [batched({ from: "retimed" }), batched({ from: "retimed" })],
      shorter: [batched(), batched({ lookback: 1 })],
      longer: [batched(), batched({ lookback: 3 })],
      later: [batched({ begin: 5 }), batched()],
      frozen: [batched(), batched({ more: "merge_exclude_columns=['amount']" })],
    },
    { "models/steady.sql": input("made_on") },
  );
  expect(said).toEqual({
    retimed: [],
    reader: drift("no longer by `sent_on`"),
    shorter: drift("looks back 1 day, and no longer 2 days"),
    longer: [],
    later: drift("a full refresh drops"),
    frozen: drift("in `amount`"),
  });
});
