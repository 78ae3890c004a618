import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { editModels, findingsOf, series, TABLE } from "./support.ts";

const EVENTS = {
  "models/events.sql": TABLE + series("n as id, n % 7 as kind, n / 10.0::float8 as amount, 'e' || n as name"),
};
const FORWARD = "{{ ref('events') }} e";
const BACKWARD = "(select * from {{ ref('events') }} order by md5(name)) e";
const reordered = (sql) => [FORWARD, BACKWARD].map((input) => TABLE + sql.replace("INPUT", input));
const latest = (order) =>
  `${TABLE}select kind, name from (select *, row_number() over (partition by kind order by ${order}) as place from ${FORWARD}) ranked where place = 1`;

describe.each(["server", "pglite"])("on %s", (engine) => {
  const flags = ["--engine", engine];

  test("order, float noise, clocks and chance raise nothing", async () => {
    const { found, comparisons } = await editModels(
      {
        columns: [`select id, name from ${FORWARD}`, `select name, id from ${BACKWARD}`],
        sums: reordered("select kind, sum(amount), avg(amount), sum(amount::real) as rough from INPUT group by kind"),
        cancelled: [
          `select id, 0::float8 as rest from ${FORWARD}`,
          `select id, amount * 3 / 10 - amount * 0.3 as rest from ${FORWARD}`,
        ],
        thirds: [`select sum(id / 3.0) as third from ${FORWARD}`, `select sum(id) / 3.0 as third from ${FORWARD}`],
        compiled: ["", " -- again"].map(
          (note) => `select '{{ modules.datetime.datetime.now() }}' as at, '{{ invocation_id }}' as run${note}`,
        ),
        places: ["select 1.5 as price", "select 1.50 as price"],
        documents: [
          `select '{"a":1,"b":2}'::json as body, point(1, 2)`,
          `select '{"b": 2, "a": 1}'::json as body, point(1, 2)`,
        ],
        clocks: reordered(
          "select id, now(), clock_timestamp()::text as text, now() - '2020-01-01' as age, to_char(now(), 'MI:SS.MS') from INPUT",
        ),
        random: reordered("select id, random(), random() < 0.5 as heads, gen_random_uuid() from INPUT"),
        coin: reordered("select random() < 0.5 as heads, count(*) from INPUT"),
        sampled: reordered("select id from INPUT where random() < 0.5"),
        lists: reordered("select kind, string_agg(name, ','), array_agg(id) from INPUT group by kind"),
      },
      EVENTS,
      flags,
    );
    expect(found).toEqual([]);
    expect(Object.values(comparisons).filter(({ identical }) => identical)).toHaveLength(12);
  });

  test("noise hides no real change beside it", async () => {
    const pair = (before, after) => [before, after].map((columns) => `${TABLE}select ${columns} from ${FORWARD}`);
    const { said } = await editModels(
      {
        beside: pair("random(), now(), amount", "random(), now(), amount * 2 as amount"),
        age: pair(
          "extract(epoch from now() - '2020-01-01') as age",
          "extract(epoch from now() - '2020-01-01') / 60 as age",
        ),
        yesterday: pair("now() as at", "now() - interval '1 day' as at"),
        stopped: pair("gen_random_uuid() as token", "null::uuid as token"),
        started: pair("amount", "random() as amount"),
        list: pair("string_agg(name, ',') as names", "string_agg(name, ';') as names"),
        any_five: pair("amount", "amount * 1000 as amount").map((sql) => `${sql} limit 5`),
        sorted: [latest("id desc"), latest("id")],
        few_ties: [latest("case when kind > 0 then id end desc"), latest("case when kind > 0 then id end")],
      },
      EVENTS,
      flags,
    );
    for (const [name, findings] of Object.entries(said))
      expect(findings.join(), name).toMatch(/warn (value-shift|null-rate)/);
  });
});

test("rows that only ties decide pass, but are not called identical", async () => {
  const { found, report, comparisons } = await editModels(
    {
      numbered: reordered("select row_number() over () as place, id, name from INPUT"),
      ties: reordered("select distinct on (kind) kind, name as brand from INPUT order by kind"),
    },
    { ...EVENTS, "models/below.sql": "select upper(brand) from {{ ref('ties') }}" },
  );
  expect([report.verdict, found]).toEqual([
    "pass",
    ["info value-shift below", "info value-shift numbered", "info value-shift ties"],
  ]);
  expect([comparisons.ties.identical, comparisons.below.identical]).toEqual([false, false]);
});

test("noise is followed into the models below, edited or not", async () => {
  const stamped = (amount) => `${TABLE}select id, ${amount} as amount, gen_random_uuid() as token from ${FORWARD}`;
  const files = {
    ...EVENTS,
    "models/stamped.sql": stamped("amount"),
    "models/same.sql": `${TABLE}select id, md5(token::text) as code from {{ ref('stamped') }}`,
    "models/edited.sql": `${TABLE}select id, token::text as code from {{ ref('stamped') }}`,
    "snapshots/kept.sql":
      "{% snapshot kept %}{{ config(unique_key='id', strategy='check', check_cols='all') }} select * from {{ ref('same') }}{% endsnapshot %}",
  };
  const edited = { "models/edited.sql": `${TABLE}select token::text as code, id from {{ ref('stamped') }}` };
  expect((await findingsOf(files, { ...edited, "models/stamped.sql": stamped("e.amount") })).found).toEqual([]);
  const moved = await findingsOf(files, { ...edited, "models/stamped.sql": stamped("amount * 2") });
  expect(moved.found).toEqual(["warn value-shift stamped"]);
});

test("two tables are identical exactly when they hold the same rows", async () => {
  const row = fc.tuple(
    fc.constantFrom("1", "2", "null"),
    fc.constantFrom("'a'", "''", "','", "null"),
    fc.constantFrom("0", "0.5", "null"),
  );
  const rows = fc.array(row.map(String), { minLength: 1, maxLength: 5 });
  const others = (given) =>
    fc.oneof(
      fc.shuffledSubarray(given, { minLength: given.length }),
      row.map((one) => [String(one), ...given.slice(1)]),
      rows,
    );
  const samples = fc.sample(
    rows.chain((given) => fc.tuple(fc.constant(given), others(given))),
    { numRuns: 60, seed: 5 },
  );
  const sql = (given) =>
    `select a::int as id, b::text, c::float8 from (values (${given.join("), (")})) as given (a, b, c)`;
  const { said, comparisons } = await editModels(
    Object.fromEntries(
      samples.map(([before, after], index) => [`m${index}`, [sql(before), `${sql(after)} where true`]]),
    ),
  );
  for (const [index, [before, after]] of samples.entries()) {
    const isSame = before.toSorted().join(";") === after.toSorted().join(";");
    expect([comparisons[`m${index}`].identical, said[`m${index}`].length === 0], `${before} to ${after}`).toEqual([
      isSame,
      isSame,
    ]);
  }
});
