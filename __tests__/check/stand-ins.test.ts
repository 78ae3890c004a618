import { describe, expect, it } from "vitest";
import { writtenSelectList } from "../../src/sources/stand-ins/select-list.ts";
import { checkChange, PROJECT, runProject } from "../support/gate.ts";

const settings = (text) => ({ "dbt_project.yml": `${PROJECT["dbt_project.yml"]}${text}\n` });
const models = (sql) => Object.fromEntries(Object.entries(sql).map(([name, text]) => [`models/${name}.sql`, text]));
const names = (ids) => ids.map((id) => id.split(".").at(-1));
const found = ({ report }) =>
  report.findings.filter(({ level }) => level === "warn").map(({ kind, node }) => `${kind} ${node}`);

const PYTHON = "def model(dbt, session):\n    return dbt.ref('orders')\n";
const MASKED = "select order_id, house_mask(phone) as phone, amount from {{ ref('orders') }}";
const SHOP = {
  "models/sources.yml": "sources: [{name: raw, tables: [{name: orders}]}]",
  "models/scores.py": PYTHON,
  ...models({
    orders: "select order_id, phone, amount + 0 as amount from {{ source('raw', 'orders') }}",
    masked: MASKED,
    passed_on: "select * from {{ ref('scores') }}",
    ranked: `select m.order_id, upper(m.phone) as phone, s.score * m.amount as weight, s.band
      from {{ ref('masked') }} m join {{ ref('passed_on') }} s on s.order_id = m.order_id`,
  }),
  "models/schema.yml": `models:
  - name: scores
    columns:
      - {name: order_id, data_tests: [unique]}
      - {name: band, data_tests: [not_null, {accepted_values: {values: [low, high]}}]}
  - name: ranked
    columns:
      - {name: band, data_tests: [not_null]}`,
};

describe("stand-in rows", () => {
  it("are not needed below a test that cannot run, which blocks a whole suite and skips nothing", async () => {
    const { report, statuses } = await runProject(
      {
        ...models({ top: "select 1 as id", below: "select id from {{ ref('top') }}" }),
        "models/schema.yml": "models: [{name: top, columns: [{name: gone, data_tests: [unique]}]}]",
      },
      ["check", "--dialect", "snowflake"],
    );
    expect(statuses).toEqual({ top: "success", unique_top_gone: "error", below: "success" });
    expect(report.verdict).toBe("fail");
  });

  it("are not needed for an extension that can be created, and serve where it cannot", async () => {
    const { report, byName } = await checkChange(
      {
        "models/sources.yml": "sources: [{name: raw, tables: [{name: towns}]}]",
        ...models({ towns: "select name, lon, lat from {{ source('raw', 'towns') }}" }),
      },
      models({
        plain:
          "select unaccent(name) as name, levenshtein(name, 'Oslo') as distance from {{ ref('towns') }} where lower(name) % 'oslo' is not null",
        placed: "select name, st_makepoint(lon, lat) as place from {{ ref('towns') }}",
        misspelt: "select unacent(name) as name from {{ ref('towns') }}",
      }),
    );
    expect(byName.plain.status).toBe("success");
    expect(byName.placed.unsupported).toContain("PostGIS");
    expect(report.results.filter(({ blocks }) => blocks).map(({ name }) => name)).toEqual(["misspelt"]);
    expect(report.notices.flatMap(({ message }) => /extension `(\w+)`/.exec(message)?.[1] ?? []).sort()).toEqual([
      "fuzzystrmatch",
      "pg_trgm",
      "unaccent",
    ]);
  });

  it.each(["postgres", "snowflake"])("serve templates that ask the database, on %s", async (dialect) => {
    const among = (query) => `{% set found = run_query("${query}").columns[0].values() if execute else [] %}
      select kind from {{ ref('orders') }} where kind in ({% for one in found %}'{{ one }}'{{ ',' if not loop.last }}{% endfor %})`;
    const { report, byName } = await checkChange(
      {
        "dbt-gate.yml": `dialect: ${dialect}`,
        "models/sources.yml": "sources: [{name: raw, tables: [{name: orders}]}]",
        ...models({ orders: "select kind from {{ source('raw', 'orders') }}", sound: among("select 'a'") }),
      },
      models({
        listed: among("select distinct label from ops.kinds where label is not null"),
        unlisted: among("select 'a' where false"),
        sound: among("select 'a' where false"),
      }),
    );
    expect(byName.listed.status, byName.listed.message).toBe("success");
    expect(byName.unlisted.advisory).toContain("found nothing here");
    expect(report.results.filter(({ blocks }) => blocks).map(({ name }) => name)).toEqual(["sound"]);
  });

  it("let a whole suite build below a Python model and a failed one, and fit the readers' joins and the tests", async () => {
    const { report, statuses, stdout } = await runProject(SHOP, ["check"]);
    const results = Object.fromEntries(report.results.map((result) => [result.name, result]));
    expect(statuses).toMatchObject({ passed_on: "success", ranked: "success", unique_scores_order_id: "pass" });
    expect(results.not_null_ranked_band).toMatchObject({ status: "pass" });
    expect(results.not_null_ranked_band.vacuous).toBeUndefined();
    expect(results.scores).toMatchObject({ unsupported: expect.stringContaining("Python"), stand_in: true });
    expect(report.results.filter(({ blocks }) => blocks).map(({ name }) => name)).toEqual(["masked"]);
    expect(stdout).toContain("Of 5 models, 3 ran as written and 2 got stand-in rows.");
  });

  it("are the same on both sides, so a harmless change above and below them does not fail", async () => {
    const run = await checkChange(SHOP, {
      "models/orders.sql": `select * from (${SHOP["models/orders.sql"]}) wrapped`,
      "models/masked.sql": MASKED.replace("order_id,", "orders.order_id,"),
      "models/scores.py": `${PYTHON}    pass\n`,
    });
    expect(run.report.verdict).toBe("warn");
    expect(found(run).sort()).toEqual(["unchecked model.shop.masked", "unchecked model.shop.scores"]);
    expect(names(run.report.reach.on_stand_ins)).toEqual(["masked", "scores"]);
    expect(names(run.report.comparisons.map(({ node }) => node))).toEqual(["orders"]);
  });

  it("show what a change below them does", async () => {
    const run = await checkChange(
      SHOP,
      models({ ranked: SHOP["models/ranked.sql"].replace("s.score *", "2 * s.score *") }),
    );
    expect(found(run)).toEqual(["value-shift model.shop.ranked"]);
  });

  it.each([
    [
      "a model that builds",
      { orders: "select order_id, phone from {{ source('raw', 'orders') }}" },
      "masked",
      "`amount`",
    ],
    ["a model that does not", { masked: `select order_id, amount from (${MASKED}) wrapped` }, "ranked", "phone"],
    ["an old error", { masked: MASKED.replace("amount", "amuont as amount") }, "masked", "`amuont`"],
    ["an old error, of a function", { masked: MASKED.replace("amount", "abbs(amount) as amount") }, "masked", "`abbs`"],
  ])("hide no name that is broken in %s", async (_, edits, name, word) => {
    const { report, byName } = await checkChange(SHOP, models(edits));
    expect(report.verdict).toBe("fail");
    expect(byName[name]).toMatchObject({ blocks: true, message: expect.stringContaining(word) });
  });

  it("lose a column with a model whose template fails", async () => {
    const failing = "select order_id, phone, amount from {{ ref('orders') }} {{ run_query('select nope') }}";
    const edits = models({ masked: failing.replace(" phone,", "") });
    const { byName } = await checkChange({ ...SHOP, ...models({ masked: failing }) }, edits);
    expect([byName.masked.preexisting, byName.ranked.blocks]).toEqual([true, true]);
  });

  it.each([
    [
      "{{ config(a=1) }} with x as (select {{ b }} from y) select a, f(b from c) as d from x",
      "select a, f(b from c) as d ",
    ],
    ["select a, {{ more() }} from x", undefined],
    ["{% if a %} select a from x {% else %} select b from x {% endif %}", undefined],
  ])("take the select list of %s only if it is certain", (template, list) => {
    expect(writtenSelectList(template)).toBe(list);
  });

  it("serve a base that is built in isolation", async () => {
    const files = { ...SHOP, ...models({ doors: "select door_id from gate.doors" }) };
    const run = await checkChange(files, settings("on-run-start: ['create table if not exists notes (a int)']"));
    expect(run.report.verdict).toBe("warn");
    expect([run.byName.ranked.status, found(run)]).toEqual(["success", []]);
  });

  it("are counted by `init`, with the causes", async () => {
    const { stdout } = await runProject(SHOP, ["init"]);
    expect(stdout).toContain("Of 5 models, 3 ran as written and 2 got stand-in rows.");
    expect(stdout).toContain("1 model (`scores`): It is a Python model");
  });
});

describe("tables from outside the project", () => {
  const VISITS = {
    "dependencies.yml": "projects: [{name: finance}]",
    "tests/no_banned.sql": "select 1 from {{ ref('visits') }} v join door.bans b on b.room = v.room where false",
    ...models({
      visits: "select visit_id, room from door.visits",
      rooms: `select v.room, sum(again.minutes * i.rate) as cost from {{ ref('visits') }} v
        join door.visits again on again.visit_id = v.visit_id
        join {{ ref('finance', 'rates', v=2) }} i on i.room = v.room group by 1`,
    }),
  };

  it("get rows for all their readers", async () => {
    const { report } = await checkChange(VISITS, models({ visits: "select v.visit_id, v.room from door.visits v" }));
    expect(report.verdict).toBe("pass");
    expect(report.sources.map(({ name }) => name)).toEqual(["finance.rates_v2", "door.visits", "door.bans"]);
    expect(report.comparisons.map(({ identical, rows }) => identical && rows.head > 0)).toEqual([true, true]);
  });

  it.each([
    ["a misspelt CTE", { visits: "with visits as (select * from door.visits) select visit_id, room from vistis" }],
    ["a model that is gone", { visits: null, rooms: "select room from public.visits" }],
  ])("are not made for %s", async (_, edits) => {
    expect((await checkChange(VISITS, models(edits))).report.verdict).toBe("fail");
  });
});

describe("a node's table that is read with no `ref()`", () => {
  const FILES = {
    "seeds/rooms.csv": "room,floor\na,1\n",
    "models/sources.yml": "sources: [{name: own, schema: public, tables: [{name: totals}]}]",
    ...models({
      first: "select 1 as n, 'a' as room",
      second: "select * from {{ ref('first') }}",
      totals: "select * from {{ ref('second') }}",
      by_name: "select t.n, r.floor from public.totals t left join rooms r on r.room = t.room",
      as_source: "select n from {{ source('own', 'totals') }}",
    }),
  };

  it("is waited for", async () => {
    expect((await runProject(FILES, ["check"])).statuses).toMatchObject({ by_name: "success", as_source: "success" });
  });

  it.each(["by_name", "as_source"])("is made when only `%s` is to run", async (name) => {
    const run = await checkChange(FILES, models({ [name]: `select * from (${FILES[`models/${name}.sql`]}) w` }));
    expect([run.report.verdict, run.byName[name].status]).toEqual(["pass", "success"]);
  });
});

describe("hooks and materializations that cannot run here", () => {
  const HOOKED = {
    ...settings("flags: {skip_nodes_if_on_run_start_fails: true}\non-run-start: ['call audit.start()']"),
    "models/sources.yml": SHOP["models/sources.yml"],
    ...models({
      orders: "{{ config(post_hook='call audit.log()') }} select order_id, phone from {{ source('raw', 'orders') }}",
      indexed:
        "{{ config(materialized='table', post_hook='create index on {{ this }} (phone)') }} select * from {{ ref('orders') }}",
      streamed: "{{ config(materialized='stream') }} select order_id from {{ ref('orders') }}",
    }),
  };

  it("are named, and skip nothing", async () => {
    const { report } = await checkChange(HOOKED, models({ orders: `${HOOKED["models/orders.sql"]} as o` }));
    expect(report.verdict).toBe("warn");
    expect(names(report.reach.as_written)).toEqual(["indexed", "orders", "streamed"]);
    const notices = report.notices.map(({ message }) => message).join("\n");
    expect(notices).toContain("`orders` could only be built without hooks");
    expect(notices).toContain("`streamed` could only be built as a plain table");
  });

  it("are left out of a whole suite when they ask for what this server lacks", async () => {
    const { report } = await runProject(
      {
        ...settings(`models: {+sql_header: "set lc_time = 'xx_XX.utf8';"}`),
        "models/sources.yml": SHOP["models/sources.yml"],
        ...models({ orders: "select unaccent(v.name) from {{ source('raw', 'orders') }}, door.visits v" }),
      },
      ["check"],
    );
    expect(names(report.reach.as_written)).toEqual(["orders"]);
    expect(report.notices.map(({ message }) => message).join()).toContain("`orders` could only be built without hooks");
  });

  it("hide no new error in the query when they ask for what this server lacks", async () => {
    const orders = (column) => models({ orders: `select ${column} from {{ source('raw', 'orders') }}` });
    const header = settings(`models: {+sql_header: "set lc_time = 'xx_XX.utf8';"}`);
    const files = { ...header, "models/sources.yml": SHOP["models/sources.yml"], ...orders("lower(phone)") };
    const { byName } = await checkChange(files, orders("lowr(phone)"));
    expect(byName.orders).toMatchObject({ blocks: true, message: expect.stringContaining("lowr") });
  });

  it.each([
    ["indexed", { orders: HOOKED["models/orders.sql"].replace(", phone", "") }],
    ["streamed", { streamed: HOOKED["models/streamed.sql"].replace("stream", "tabel") }],
  ])("still block when the change breaks those of `%s`", async (name, edits) => {
    expect((await checkChange(HOOKED, models(edits))).byName[name]).toMatchObject({ status: "error", blocks: true });
  });
});

it("a project with no enabled model is no pass", async () => {
  const run = await runProject({ ...settings("models: {+enabled: false}"), ...models({ m: "select 1" }) }, ["check"]);
  expect([run.report.verdict, found(run)]).toEqual(["warn", ["unchecked project.shop"]]);
});

describe("in a warehouse project", () => {
  const SNOWFLAKE = { DBT_GATE_DIALECT: "snowflake" };
  const SCORED =
    "select visit_id, room, house_score(room) as score from {{ ref('visits') }} qualify 1 = row_number() over (order by 1)";
  const FILES = models({
    visits: "select visit_id, room from raw.door.visits",
    scored: SCORED,
    rooms: "select room, sum(score) / 2 as score from {{ ref('scored') }} group by all",
  });

  it("a harmless change to an unsupported model is unchecked, and all around it runs", async () => {
    const run = await checkChange(FILES, models({ scored: `select * from (${SCORED})` }), [], SNOWFLAKE);
    expect([run.report.verdict, found(run)]).toEqual(["warn", ["unchecked model.shop.scored"]]);
    expect([run.byName.visits.status, run.byName.rooms.status]).toEqual(["success", "success"]);
    expect(run.stdout).toContain("Of 2 affected models, 1 ran translated and 1 got stand-in rows.");
  });

  it.each([
    ["rooms", { scored: `select room from (${SCORED})` }],
    ["scored", { visits: "select visit_id from raw.door.visits" }],
  ])("a column that is gone blocks in `%s`", async (name, edits) => {
    expect((await checkChange(FILES, models(edits), [], SNOWFLAKE)).byName[name].blocks).toBe(true);
  });
});

it("a macro that finds no generated column to list does not fail a new model", async () => {
  const listing = `select {% for column in adapter.get_columns_in_relation(source('raw', 'orders')) if 'x_' in column.name %}
    {{ column.name }} {% endfor %}, 1 as one from {{ source('raw', 'orders') }}`;
  const { byName } = await checkChange({ "models/sources.yml": SHOP["models/sources.yml"] }, models({ listing }));
  expect(byName.listing).toMatchObject({ status: "error", advisory: expect.stringContaining("worked out") });
});

it("a column that a macro listed blocks once it is gone from a reader's only input", async () => {
  const listing = `select {% for column in adapter.get_columns_in_relation(source('raw', 'orders')) if 'X_' in column.name %}
    {{ column.name }} {{ ',' if not loop.last }} {% endfor %} from {{ source('raw', 'orders') }}`;
  const files = {
    "models/sources.yml": SHOP["models/sources.yml"],
    ...models({ listing, reader: "select x_a from {{ ref('listing') }}" }),
  };
  const run = await checkChange(files, models({ listing: `select 1 as n from (${listing})` }), [], {
    DBT_GATE_DIALECT: "snowflake",
  });
  expect(run.byName.reader.blocks).toBe(true);
});

it("a merge whose key repeats in generated rows leaves later runs unchecked, and the model built", async () => {
  const merged = `{{ config(materialized='incremental', unique_key='day', incremental_strategy='merge') }}
    select 1 as day, amount from {{ source('raw', 'orders') }}`;
  const files = { "models/sources.yml": SHOP["models/sources.yml"], ...models({ merged }) };
  const run = await checkChange(files, models({ merged: `${merged} as o` }), [], { DBT_GATE_DIALECT: "snowflake" });
  expect([run.byName.merged.status, found(run)]).toEqual(["success", ["unchecked model.shop.merged"]]);
});

it("a materialization that calls its adapter's own macros runs, or is no fault of a new model", async () => {
  const materialization = (name, body) =>
    `{% materialization ${name}, adapter='bigquery' %}{% call statement('main') %}${body}{% endcall %}
    {% do return({'relations': [this]}) %}{% endmaterialization %}`;
  const files = {
    "macros/own.sql":
      materialization("own", "{{ bq_create_table_as(none, false, this, sql) }}") +
      materialization("deep", "{{ bq_generate_incremental_build_sql('merge', key=1) }}"),
    ...models({ a: "select 1 as n" }),
  };
  const added = models({
    b: "{{ config(materialized='own') }} select 1 as n",
    c: "{{ config(materialized='deep') }} select 1 as n",
  });
  const run = await checkChange(files, added, [], { DBT_GATE_DIALECT: "bigquery" });
  expect([run.report.verdict, found(run)]).toEqual(["warn", ["unchecked model.shop.c"]]);
});

it("a model that a selection leaves out gets rows for one that reads it by its name", async () => {
  const files = models({ kept: "select id from public.archived", archived: "select 1 as id" });
  expect((await runProject(files, ["check", "--exclude", "archived"])).statuses).toEqual({ kept: "success" });
});
