import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editModels, findingsOf, keyed, series, TABLE } from "./support.ts";

const edit = (before, after) => [series(before), series(after)];

test("each kind of movement is a sentence", async () => {
  const { said, report } = await editModels({
    scaled: edit("n as id, n as fare", "n as id, n * 100 as fare"),
    fewer: [series("n as id"), `${series("n as id")} where n <= 120`],
    doubled: [series("n as id"), `${series("n as id")}, generate_series(1, 2) twice`],
    emptied: edit("n as id, 'a' as phone", "n as id, null::text as phone"),
    relabelled: edit(
      "n as id, case when n > 50 then 'a' else 'b' end as kind",
      "n as id, case when n > 50 then 'a' else 'c' end as kind",
    ),
    capped: edit("n as id, case when n = 1 then 300 else 200 end as top", "n as id, 200 as top"),
    reshaped: edit("n as id, 1 as old, 2 as kept", "n as id, 2::text as kept, 3 as new"),
  });
  expect(said).toEqual({
    scaled: ["warn value-shift: `fare` sums to 100 times what it did: 2,010,000, against 20,100 on the base."],
    fewer: ["warn row-count: It has 120 rows, against 200 on the base: 40% fewer."],
    doubled: [
      "warn fan-out: `id` was unique, and now repeats in 200 of 400 rows (50%).",
      "warn row-count: It has 400 rows, against 200 on the base: 100% more.",
    ],
    emptied: ["warn null-rate: `phone` is NULL in 200 of 200 rows (100%), against 0% on the base."],
    relabelled: ["warn value-shift: `kind` loses `b` (50 rows) and gains `c` (50 rows)."],
    capped: ["warn value-shift: `top` runs from 200 to 200, against 200 to 300 on the base."],
    reshaped: [
      "warn column-removed: The column `old` is gone.",
      "warn column-retyped: `kept` is now `text`, and was `integer`.",
      "info column-added: The column `new` is new.",
    ],
  });
  expect(report.verdict).toBe("warn");
});

test("when rows go, the sums that they take along come before shares of NULLs", async () => {
  const columns = "n as id, nullif(n % 4, 0) + case when n < 150 then 0 end as fee, n as fare";
  const { said } = await editModels({ cut: [series(columns), series(columns, 100)] });
  expect(said.cut.map((finding) => finding.split(/[ :]/)[1])).toEqual([
    "row-count",
    "value-shift",
    "value-shift",
    "null-rate",
  ]);
});

test("a sign counts with no key to go by, and the largest integers do not overflow", async () => {
  const largest = "9223372036854775807";
  const { said } = await editModels({
    negated: edit("n * 1.5 as balance", "n * -1.5 as balance"),
    extreme: edit(`n as id, ${largest} as top`, `n as id, -${largest} - 1 as top`),
  });
  expect(said.negated).toEqual([
    expect.stringMatching(/^warn value-shift: `balance` sums to .*-30,150, against 30,150/),
  ]);
  expect(said.extreme).toEqual([expect.stringMatching(/^warn value-shift: `top` sums to /)]);
});

test("a change that leaves counts and sums alone is reported", async () => {
  const { said } = await editModels({
    swapped: edit("n as id, n as amount", "n as id, 201 - n as amount"),
    keyless: edit("n as a, n as b", "n as a, 201 - n as b"),
    text: edit("md5(n::text) as note", "upper(md5(n::text)) as note"),
    dates: edit("n as id, date '2020-01-01' + n as day", "n as id, date '2020-01-02' + n as day"),
    nulls: edit("n as id, nullif(n % 2, 0) as odd", "n as id, nullif((n + 1) % 2, 0) as odd"),
    blank: edit("''::text as note", "null::text as note"),
    flags: edit("n as id, n % 2 = 0 as even", "n as id, n % 2 = 1 as even"),
    documents: edit("json_build_object('n', n) as body", "json_build_object('m', n) as body"),
    points: edit("n as id, point(n, 0) as place", "n as id, point(0, n) as place"),
    lists: edit("n as id, array[n, 0] as pair", "n as id, array[0, n] as pair"),
    undefined_: edit("n as id, 1::float8 as share", "n as id, 'NaN'::float8 as share"),
    repeated: [
      "select 1 as a union all select 1 union all select 2",
      "select 1 as a union all select 2 union all select 2",
    ],
  });
  for (const [name, findings] of Object.entries(said))
    expect(findings[0], name).toMatch(/^warn (value-shift|null-rate)/);
});

const SMALL = {
  nudged: edit("n as id, n * 1.000 as fare", "n as id, n * 1.005 as fare"),
  one_row: [series("n as id, 5 as fare"), `${series("n as id, 5 as fare")} where n > 1`],
  one_cent: edit("n as id, 1000000000.00 as total", "n as id, 1000000000.01 as total"),
  one_word: edit("n as id, n::text as note", "n as id, nullif(n, 7)::text as note"),
};
const levelsOf = (said) => Object.values(said).map((findings) => findings.map((finding) => finding.split(":")[0]));

test("the smallest movement is a warning, and is told once", async () => {
  const { said } = await editModels(SMALL);
  expect(levelsOf(said)).toEqual([["warn value-shift"], ["warn row-count"], ["warn value-shift"], ["warn null-rate"]]);
});

test("a threshold lets small movements pass, but none that a sum hides", async () => {
  const beside = (first, rest) => `n as id, case when n = 1 then ${first} else ${rest} end as cap`;
  const cases = {
    ...SMALL,
    two_rows: [series("n as id"), `${series("n as id")} where n > 2`],
    years: edit("n as id, 2024 as season", "n as id, 2025 as season"),
    days: edit("n as id, 20240301 + n % 9 as day", "n as id, 20240302 + n % 9 as day"),
    sentinel: edit(beside(999999999, "n"), beside(999999999, "n * 2")),
    infinite: edit(beside("'Infinity'", "n::float8"), beside("'Infinity'", "n::float8 * 2")),
    undefined_: edit(beside("'NaN'", "n::float8"), beside("'NaN'", "n::float8 * 2")),
  };
  const meta = "{{ config(meta={'dbt_gate': {'threshold': 1}}) }}";
  const { said } = await editModels(
    Object.fromEntries(Object.entries(cases).map(([name, sides]) => [name, sides.map((sql) => meta + sql)])),
  );
  expect(levelsOf(said).map(String)).toEqual([
    "info value-shift",
    "info row-count",
    "info value-shift",
    "info null-rate",
    "warn row-count",
    ...Array(5).fill("warn value-shift"),
  ]);
});

test("a seed's new row excuses a foreign key that repeats, but not a lost grain", async () => {
  const { found } = await findingsOf(
    {
      "seeds/orders.csv": "order_id,customer_id\n1,1\n2,2\n",
      "models/staged.sql": "select * from {{ ref('orders') }}",
      "models/customers.sql":
        "select customer_id from (values (1), (2)) given (customer_id) join {{ ref('orders') }} using (customer_id)",
    },
    { "seeds/orders.csv": "order_id,customer_id\n1,1\n2,2\n3,2\n" },
  );
  expect(found.filter((finding) => finding.startsWith("warn"))).toEqual(["warn fan-out customers"]);
});

test("a key from a unique test counts rows added, removed and changed, and shows some", async () => {
  const rows = (values) => `select * from (values ${values}) as given (id, fare)`;
  const { comparisons } = await editModels(
    { fares: [rows("(1, 10), (2, 20), (3, 30)"), rows("(1, 10), (2, 25), (4, 40)")] },
    { "models/schema.yml": keyed("fares") },
  );
  expect(comparisons.fares.by_key).toEqual({
    key: ["id"],
    added: 1,
    removed: 1,
    changed: 1,
    sample: {
      columns: ["", "id", "fare"],
      rows: [
        ["before", "2", "20"],
        ["after", "2", "25"],
        ["added", "4", "40"],
        ["removed", "3", "30"],
      ],
    },
  });
  expect(comparisons.fares.figures).toContainEqual({ column: "fare", measure: "sum", base: "60", head: "75" });
});

test("a key of 1, 2, NULL and NULL passes its test, and compares as four rows with no differences", async () => {
  const sql = "select * from (values (1), (2), (null), (null)) as given (id)";
  const { comparisons, found, report } = await editModels(
    { ids: [sql, `${sql} order by id desc`] },
    { "models/schema.yml": keyed("ids") },
  );
  expect([report.verdict, found]).toEqual(["pass", []]);
  expect(comparisons.ids).toMatchObject({ identical: true, rows: { base: 4, head: 4 } });
});

const CHAIN = {
  "seeds/raw.csv": "id,fare\n1,10\n2,20\n",
  "models/staged.sql": "select id, fare from {{ ref('raw') }}",
  "models/total.sql": `${TABLE}select sum(fare) as fare, max(id) as last from {{ ref('staged') }}`,
  "models/schema.yml": "exposures: [{name: board, type: dashboard, owner: {name: Sales}, depends_on: [ref('total')]}]",
};
const SCALED = { "models/staged.sql": "select id, fare * 100 as fare from {{ ref('raw') }}" };
const REWRITTEN = {
  "models/total.sql": `${TABLE}select max(id) as last, sum(s.fare) as fare from {{ ref('staged') }} s`,
};
const MORE_ROWS = { "seeds/raw.csv": "id,fare\n1,10\n2,20\n3,30\n" };

test("a movement leads where it starts, also past a model that is only rewritten", async () => {
  const { findings, root } = await findingsOf(CHAIN, { ...SCALED, ...REWRITTEN });
  expect(findings.map(({ node, starts_at }) => [node, starts_at])).toEqual([
    ["model.shop.staged", undefined],
    ["model.shop.total", "model.shop.staged"],
  ]);
  expect(readFileSync(join(root, "target/dbt-gate/report.md"), "utf8")).toContain("It reaches 1 model and 1 exposure");
});

test("a changed seed explains a movement, but not one that changed SQL makes beside it", async () => {
  const explained = await findingsOf(CHAIN, { ...MORE_ROWS, ...REWRITTEN });
  expect(explained.report.verdict).toBe("pass");
  expect(explained.findings.findLast(({ node }) => node.endsWith("total"))).toMatchObject({
    node: "model.shop.total",
    level: "info",
    starts_at: "seed.shop.raw",
  });
  const both = await findingsOf(CHAIN, { ...MORE_ROWS, ...SCALED });
  expect(both.found).toEqual(
    expect.arrayContaining(["info row-count staged", "warn value-shift staged", "warn value-shift total"]),
  );
  expect(both.messages).toContain("`fare` sums to 100 times what it did: 6,000, against 60 on the base.");
});

test("a changed seed explains a movement through a model that is new", async () => {
  const { report } = await findingsOf(CHAIN, {
    ...MORE_ROWS,
    "models/between.sql": "select * from {{ ref('staged') }}",
    "models/total.sql": CHAIN["models/total.sql"].replace("staged", "between"),
  });
  expect(report.verdict).toBe("pass");
});

test("a changed fixture explains a movement", async () => {
  const { found, findings } = await findingsOf(
    {
      "models/sources.yml": "sources: [{name: raw, tables: [{name: fares}]}]",
      "fixtures/raw/fares.csv": "id,fare\n1,10\n",
      "models/total.sql": "select sum(fare) as fare from {{ source('raw', 'fares') }}",
    },
    { "fixtures/raw/fares.csv": "id,fare\n1,50\n" },
  );
  expect(found).toEqual(["info value-shift total", "info value-shift raw"]);
  expect(findings[0].starts_at).toBe("source.shop.raw.fares");
});

test("a changed ephemeral model shows in the model that reads it", async () => {
  const ephemeral = "{{ config(materialized='ephemeral') }}";
  const { messages } = await findingsOf(
    { ...CHAIN, "models/staged.sql": ephemeral + CHAIN["models/staged.sql"] },
    { "models/staged.sql": ephemeral + SCALED["models/staged.sql"] },
  );
  expect(messages).toEqual([
    "`fare` sums to 100 times what it did: 3,000, against 30 on the base. The change is in `staged`.",
  ]);
});

test("an ephemeral model that no model reads is compared by itself", async () => {
  const fares = (kind, fare) =>
    `{{ config(materialized='${kind}') }} select id, ${fare} as fare, now() as at from {{ ref('raw') }}`;
  const { found, comparisons } = await editModels(
    {
      raw: [series("n as id", 4), series("n::int as id", 4)],
      alone: [fares("ephemeral", "id"), fares("ephemeral", "id * 2")],
      tested: [fares("ephemeral", "id"), fares("ephemeral", "id * 2")],
      landed: [fares("ephemeral", "id"), fares("table", "id * 2")],
      same: [fares("ephemeral", "id"), fares("ephemeral", "id + 0")],
    },
    { "models/schema.yml": keyed("tested") },
  );
  expect(found).toEqual(["warn value-shift alone", "warn value-shift landed", "warn value-shift tested"]);
  expect(comparisons.same.identical).toBe(true);
});

test("thresholds and ignored columns are read from the base", async () => {
  const meta = (settings) => `{{ config(meta={'dbt_gate': ${settings}}) }}`;
  const [before, after] = edit("n as id, 100 as fare", "n as id, 105 as fare");
  const { found } = await editModels({
    lenient: [meta("{'threshold': 10}") + before, after],
    by_kind: [meta("{'threshold': {'row-count': 10}}") + before, after],
    ignoring: [meta("{'ignore_columns': ['Fare']}") + before, after],
    self_excused: [before, meta("{'threshold': 10, 'ignore_columns': ['fare']}") + after],
  });
  expect(found).toEqual([
    "warn value-shift by_kind",
    "info value-shift lenient",
    "warn value-shift self_excused",
    "warn test-weakened self_excused",
  ]);
  const wrong = await editModels({ fares: [before, meta("{'treshold': 10}") + before] });
  expect(wrong.report.error).toMatchObject({
    message: expect.stringContaining("`threshold`"),
    location: { file: "models/fares.sql" },
  });
});

test("a renamed model is compared with its old self, and a removed one is named", async () => {
  const { found, notices } = await findingsOf(
    {
      "models/old.sql": series("n as id, n as fare"),
      "models/spare.sql": "select 1 as one",
      "models/schema.yml": keyed("old"),
    },
    {
      "models/old.sql": null,
      "models/spare.sql": null,
      "models/new.sql": series("n as id, n * 2 as fare"),
      "models/schema.yml": keyed("new"),
    },
  );
  expect(found).toEqual(["warn value-shift new", "warn breaking-change old", "warn breaking-change spare"]);
  expect(notices).toEqual(["`new` is taken to be the base's `old` under a new name.", "This change removes `spare`."]);
});

test("a view that fails only when it is read does not pass", async () => {
  const { said, report } = await editModels({ shares: edit("1 / n as share", "1 / (n - 7) as share") });
  expect(said.shares).toEqual([
    "warn unchecked: It builds, but reading its rows fails. Postgres says: division by zero.",
    "warn logic-changed: With any rows, the model ran and now fails: division by zero.",
  ]);
  expect(report.verdict).toBe("warn");
  const added = await findingsOf({}, { "models/shares.sql": series("1 / (n - 7) as share") });
  expect(added.found).toEqual(["warn unchecked shares"]);
});

test("a base that does not build is said so, and hides no failure of the head", async () => {
  const { messages, report } = await editModels(
    { ids: ["select nothing", series("1 as id")] },
    { "models/schema.yml": keyed("ids") },
  );
  expect(messages).toEqual(["The base does not build `ids`, so the head is not compared with it from there down."]);
  expect(report.verdict).toBe("fail");
});

test("a model that reads the graph through a macro is compared when only a description changes", async () => {
  const described = (text) => ({ "models/schema.yml": `models: [{name: plain, description: ${text}}]` });
  const files = {
    "macros/about.sql": "{% macro about() %}{{ graph.nodes['model.shop.plain'].description if execute }}{% endmacro %}",
    "models/plain.sql": "select 1 as one",
    "models/catalog.sql": "select '{{ about() }}' as about",
  };
  const { found, byName } = await findingsOf({ ...files, ...described("Old") }, described("New"));
  expect([found, Object.keys(byName)]).toEqual([["warn value-shift catalog"], ["catalog"]]);
});

test("every way of building, and awkward names, can be compared", async () => {
  const contract = (name) =>
    `{name: ${name}, config: {contract: {enforced: true}}, columns: [{name: id, data_type: int, constraints: [{type: primary_key}]}, {name: fare, data_type: int}]}`;
  const built = (config, columns = "") =>
    [1, 2].map((factor) => `{{ config(${config}) }}${series(`n as id, n * ${factor} as fare${columns}`)}`);
  const long = "m".repeat(61);
  const cases = {
    stored: built("materialized='materialized_view', indexes=[{'columns': ['id']}]"),
    promised: built("materialized='table'"),
    growing: built(
      "materialized='incremental', unique_key='id', incremental_strategy='merge', on_schema_change='fail'",
    ),
    elsewhere: built("materialized='table', schema='Marts', alias='Odd Name', post_hook='analyze {{ this }}'"),
    columns: built(
      "materialized='view'",
      `, 1 as "Key", 2 as before, 3 as "a""b", 'x'::bytea as c0, '1 day'::interval as nth, 1::money as input`,
    ),
    [`${long}a`]: built("materialized='incremental', unique_key='id'"),
    [`${long}b`]: built("materialized='incremental', unique_key='id'"),
  };
  const { said } = await editModels(cases, {
    "models/schema.yml": `models: [${contract("promised")}, ${contract("growing")}]`,
  });
  const doubled = ["warn value-shift: `fare` sums to 2 times what it did: 40,200, against 20,100 on the base."];
  expect(said).toEqual({
    ...Object.fromEntries(Object.keys(cases).map((name) => [name, doubled])),
    stored: [...doubled, expect.stringContaining("warn incremental-drift: This change needs `--full-refresh`")],
  });
});

test("a model that gains or loses all its rows is told by its count", async () => {
  const sql = series("n as id, n as fare, 'a' as kind, current_date as day");
  const { said } = await editModels({ emptied: [sql, `${sql} where false`], filled: [`${sql} where false`, sql] });
  expect(said).toEqual({
    emptied: expect.arrayContaining(["warn row-count: It has 0 rows, against 200 on the base: 100% fewer."]),
    filled: ["warn row-count: It has 200 rows, against 0 on the base."],
  });
});

test("text that a model casts to JSON compares on generated rows", async () => {
  const sql = "select id, body::json as body from {{ source('raw', 'events') }}";
  const { report, comparisons } = await editModels(
    { events: [sql, `${sql} order by id`] },
    {
      "models/sources.yml":
        "sources: [{name: raw, tables: [{name: events, columns: [{name: id, data_type: int}, {name: body, data_type: text}]}]}]",
    },
  );
  expect([report.verdict, comparisons.events.identical]).toEqual(["pass", true]);
  expect(comparisons.events.rows.head).toBeGreaterThan(0);
});

test("a changed function moves the views that call it", async () => {
  const { found } = await findingsOf(
    {
      "functions/taxed.sql": "select net * 2",
      "functions/schema.yml":
        "functions: [{name: taxed, arguments: [{name: net, data_type: integer}], returns: {data_type: integer}}]",
      "models/prices.sql": series("{{ function('taxed') }}(n) as gross"),
    },
    { "functions/taxed.sql": "select net * 3" },
  );
  expect(found).toEqual(["warn value-shift prices"]);
});

test("rows from outside the repository give counts and ratios, and no values", async () => {
  const dump = "create table people as select n as id, 'secret' as name, 7771 as pay from generate_series(1, 3) n;";
  const { report, said } = await editModels(
    {
      pay: ["select id, name, pay from people", "select id, upper(name) as name, pay * 2 as pay from people"],
      broken: ["select name from people", "select name::int from people"],
    },
    { "models/schema.yml": keyed("pay"), ".gitignore": "dump.sql", "dump.sql": dump },
    ["--setup-sql", "dump.sql"],
  );
  expect(said.pay).toEqual([
    "warn value-shift: `name` loses 1 value (3 rows) and gains 1 value (3 rows).",
    "warn value-shift: `pay` sums to 2 times what it did.",
  ]);
  expect(report.values_withheld).toBe(true);
  expect(JSON.stringify([report.findings, report.comparisons])).not.toMatch(/secret|7,?771|23,?313|15,?542/i);
});
