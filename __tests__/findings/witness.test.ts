import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, PROJECT } from "../support/gate.ts";
import { makeRepository } from "../support/repository.ts";
import { editModels, findingsOf } from "./support.ts";

const SOURCES = `
sources:
  - name: lib
    tables:
      - name: members
        columns:
          - {name: id, data_type: integer, data_tests: [unique, not_null]}
          - {name: name, data_type: text}
          - {name: plan, data_type: text, data_tests: [{accepted_values: {values: [free, paid]}}]}
      - name: loans
        columns:
          - {name: id, data_type: integer, data_tests: [unique, not_null]}
          - {name: member_id, data_type: integer, data_tests: [not_null, {relationships: {to: "source('lib', 'members')", field: id}}]}
          - {name: branch_id, data_type: integer}
          - {name: days, data_type: integer}
          - {name: fine, data_type: float}
          - {name: lent_at, data_type: timestamp, data_tests: [not_null]}
      - name: branches
        columns:
          - {name: id, data_type: integer}
          - {name: town, data_type: text}
`;
const LIBRARY = {
  "models/sources.yml": SOURCES,
  "fixtures/lib/members.csv": "id,name,plan\n1,Ada,free\n2,Bo,paid\n",
  "fixtures/lib/loans.csv":
    "id,member_id,branch_id,days,fine,lent_at\n1,1,1,3,0.5,2024-05-02 10:00:00\n2,2,1,40,2,2024-05-09 10:00:00\n",
  "fixtures/lib/branches.csv": "id,town\n1,Ely\n",
  "models/loans.sql": "select * from {{ source('lib', 'loans') }}",
  "models/members.sql": "select * from {{ source('lib', 'members') }}",
  "models/branches.sql": "select * from {{ source('lib', 'branches') }}",
};
const [LOANS, MEMBERS, BRANCHES] = ["loans", "members", "branches"].map((name) => `{{ ref('${name}') }}`);
const edit = (sql, was, now) => [sql.replaceAll("$", was), sql.replaceAll("$", now)];
const models = (cases, side) =>
  Object.fromEntries(Object.entries(cases).map(([name, sql]) => [`models/${name}.sql`, sql[side]]));
const witnessesIn = ({ findings }) =>
  Object.fromEntries(
    findings.filter(({ kind }) => kind === "logic-changed").map((one) => [one.node.split(".")[2], one]),
  );

/** Checks the change, pastes each unit test that it offers, and checks again. */
async function checkAndPaste(files, edits, flags = []) {
  const repository = makeRepository({ ...PROJECT, ...files });
  repository.branch("change", edits);
  const check = async () => (await cli(repository.root, ["check", "--base", "main", ...flags])).report;
  const first = await check();
  const comment = readFileSync(join(repository.root, "target/dbt-gate/report.md"), "utf8");
  const found = witnessesIn(first);
  const offered = Object.entries(found).filter(([, { witness }]) => witness.unit_test);
  repository.commit(
    Object.fromEntries(offered.map(([name, { witness }]) => [`models/${name}_pin.yml`, witness.unit_test])),
  );
  const second = await check();
  const statuses = second.results.filter(({ kind }) => kind === "unit_test").map(({ status }) => status);
  expect(statuses).toEqual(offered.map(() => "pass"));
  for (const [name] of offered) expect.soft(witnessesIn(second)[name].level, name).toBe("info");
  return { found, comment, report: first, offered: offered.map(([name]) => name).sort() };
}

test("a witness says the case, the line and the test that is missing, and its unit test passes when pasted", async () => {
  const cases = {
    overdue: edit(
      `select\n  id,\n  case when days $ 21 then 'late' else 'fine' end as state\nfrom ${LOANS}`,
      ">=",
      ">",
    ),
    homeless: edit(
      `select l.id, b.town from ${LOANS} l $ ${BRANCHES} b on b.id = l.branch_id where l.branch_id > 0`,
      "left join",
      "join",
    ),
    repeated: edit(
      `select l.id from ${LOANS} l $`,
      `where branch_id in (select id from ${BRANCHES})`,
      `join ${BRANCHES} b on b.id = l.branch_id`,
    ),
    unfined: edit(`select id, $ as fine from ${LOANS}`, "coalesce(fine, 0)", "fine"),
    crashes: edit(`select id, 100 / $ as rate from ${LOANS}`, "nullif(days, 0)", "days"),
    top: edit(`select id from ${LOANS} order by id limit $`, "20", "21"),
    recent: edit(`select id from ${LOANS} where lent_at::date $ current_date - 7`, "<", "<="),
    tied: edit(`select distinct on (member_id) member_id, days from ${LOANS} order by member_id, lent_at$`, ", id", ""),
  };
  const { found, comment, offered } = await checkAndPaste({ ...LIBRARY, ...models(cases, 0) }, models(cases, 1));
  expect(found.overdue).toMatchObject({
    level: "warn",
    message: "For a row of `lib.loans` whose `days` is exactly `21`, `state` was `late` and is now `fine`.",
    location: { file: "models/overdue.sql", line: 3 },
    witness: {
      inputs: [{ name: "lib.loans", columns: ["days"], rows: [["21"]] }],
      base: { rows: [["1", "late"]] },
      head: { rows: [["1", "fine"]] },
    },
  });
  expect(found.homeless.message).toMatch(
    /no match in `lib.branches`.*a `relationships` test from `lib.loans.branch_id` to `lib.branches.id`/,
  );
  expect(found.repeated.message).toMatch(/gave 1 row and now gives 2 rows.*a `unique` test on `lib.branches.id`/);
  expect(found.unfined.message).toMatch(/was `0` and is now NULL.*a `not_null` test on `lib.loans.fine`/);
  expect(found.crashes.witness.error).toBe("division by zero");
  expect(found.top.witness.inputs[0].rows).toHaveLength(21);
  expect(found.recent.message).toMatch(/at noon on/);
  expect(found.tied.message).toMatch(/by chance or the order of rows/);
  expect(offered).toEqual(["homeless", "overdue", "repeated", "top", "unfined"]);
  expect(comment).toMatch(/```yaml\nunit_tests:/);
});

test("a rewrite gets no witness from ties, order, clocks, chance or floats, nor from rows that the project rules out", async () => {
  const ranked = `select member_id, days from (select *, row_number() over (partition by member_id order by lent_at) as n from ${LOANS}) ranked where n = 1`;
  const cases = {
    ties: [ranked, `select distinct on (member_id) member_id, days from ${LOANS} order by member_id, lent_at`],
    repeats: [
      ["branch_id, member_id", "days"],
      ["member_id, branch_id", "days + 1 - 1"],
    ].map(
      ([keys, days]) => `select ${days} as days, row_number() over (partition by ${keys}) as place,
        lag(days) over (partition by branch_id, member_id) as earlier
        from (select l.* from ${LOANS} l, generate_series(1, 9)) copies`,
    ),
    tied_groups: edit(
      `select branch_id from $ group by 1 order by count(*) desc limit 1`,
      LOANS,
      `(select * from ${LOANS} order by days desc offset 0) sorted`,
    ),
    lists: edit(
      `select member_id, string_agg(days::text, ',') as all_days from $ group by 1`,
      LOANS,
      `(select * from ${LOANS} where days > 9 union all select * from ${LOANS} where (days > 9) is not true) parts`,
    ),
    clock: edit(`select id, $ as seen_at from ${LOANS}`, "now()", "current_timestamp + interval '0 days'"),
    chance: edit(`select id + $ as id, gen_random_uuid() as token from ${LOANS}`, "0", "1 - 1"),
    floats: edit(
      `select member_id, $ as total from ${LOANS} group by 1`,
      "sum(fine * 0.1 + fine * 0.2)",
      "sum(fine) * 0.3",
    ),
    scale: edit(`select id, days * $ as weeks from ${LOANS}`, "1.0", "1.000"),
    has_parent: edit(`select l.id from ${LOANS} l $ ${MEMBERS} m on m.id = l.member_id`, "left join", "join"),
    accepted: edit(`select id, plan $ as pays from ${MEMBERS}`, "= 'paid'", "<> 'free'"),
    filtered_above: edit("select id, days $ as is_long from {{ ref('long_loans') }}", "> 5", "> 6"),
    singular: edit(`select id, $ as fine from ${LOANS}`, "fine", "abs(fine)"),
  };
  const files = {
    ...LIBRARY,
    "models/long_loans.sql": `select * from ${LOANS} where days > 10`,
    "tests/no_refunds.sql": `select * from ${LOANS} where fine < 0`,
  };
  const { found, comparisons } = await editModels(cases, files);
  expect(found).toEqual([]);
  for (const name of Object.keys(cases)) expect.soft(comparisons[name].inputs_tried, name).toBeGreaterThan(200);
});

/** Sources with these columns, which are integers unless they say, and one fixture row each. */
function sourcesOf(tables) {
  const columnOf = (column) => (typeof column === "string" ? { name: column, data_type: "integer" } : column);
  const listed = Object.entries(tables).map(([name, columns]) => ({ name, columns: columns.map(columnOf) }));
  const fixtures = listed.map(({ name, columns }) => [
    `fixtures/lib/${name}.csv`,
    `${columns.map((column) => column.name)}\n${columns.map(() => 1)}\n`,
  ]);
  return {
    "models/sources.yml": JSON.stringify({ sources: [{ name: "lib", tables: listed }] }),
    ...Object.fromEntries(fixtures),
  };
}
const source = (name) => `{{ source('lib', '${name}') }}`;

test("rows that compete in a window are found behind tests of an ephemeral model, and behind a long join", async () => {
  const lookups = Array.from({ length: 12 }, (_, place) => `lookup_${place}`);
  const keys = ["shelf", "row_id", "slot"];
  const files = {
    ...sourcesOf({
      scans: [...keys, "batch", "changed", "added", "copies"],
      claims: ["loan", "filed", "fee", "kind"],
      ...Object.fromEntries(lookups.map((name) => [name, ["loan"]])),
    }),
    "models/stock.sql": `select ${keys}, copies from {{ ref('scanned') }}`,
    "models/tests.yml": JSON.stringify({
      models: [{ name: "scanned", columns: keys.map((name) => ({ name, data_tests: ["not_null"] })) }],
    }),
  };
  const cases = {
    scanned: edit(
      `{{ config(materialized='ephemeral') }}
      select ${keys.map((key) => `nullif(${key}, 0) as ${key}`)}, copies from (
        select *, row_number() over (partition by ${keys} order by batch desc, coalesce($) desc) as place
        from ${source("scans")}) ranked where place = 1`,
      "changed, added",
      "added, changed",
    ),
    charged: edit(
      `with ranked as (
        select *, row_number() over (partition by loan, kind order by filed) as of_kind,
          $() over (partition by loan order by filed, fee) as place from ${source("claims")}
      ), fees as (select loan, sum(case when place = 1 then fee end) as fee from ranked where of_kind = 1 group by 1)
      select loan, fee from fees ${lookups.map((name) => `join ${source(name)} using (loan)`).join(" ")}`,
      "row_number",
      "rank",
    ),
  };
  const { found } = await editModels(cases, files);
  expect(found.toSorted()).toEqual(["warn logic-changed charged", "warn logic-changed stock"]);
});

test("a value that one filter wants and another turns away hides no edit, nor do whole numbers", async () => {
  const files = sourcesOf({
    copies: ["id", "parent", { name: "form", data_type: "text" }, { name: "code", data_type: "text" }],
    fees: ["copy", { name: "amount", data_type: "numeric" }],
  });
  const cases = {
    labelled: edit(
      `with sets as (select id from ${source("copies")} where form = 'set')
      select c.id, c.code like 'REF$' as is_reference, sets.id as set_id
      from ${source("copies")} c left join sets on sets.id = c.parent where c.form <> 'set'`,
      "%",
      "",
    ),
    rounded: edit(`select copy, $(sum(amount), 4) as total from ${source("fees")} group by 1`, "round", "trunc"),
  };
  const { found } = await editModels(cases, files);
  expect(found.toSorted()).toEqual(["warn logic-changed labelled", "warn logic-changed rounded"]);
});

test("an array of keys and values gets the keys that the SQL looks up, among many other texts", async () => {
  const columns = [
    { name: "at_second", data_type: "int64" },
    { name: "details", data_type: "array<struct<key string, value string>>" },
  ];
  const lookUp = (key) => `(select value from unnest(details) where key = '${key}') as ${key}`;
  const robots = Array.from({ length: 30 }, (_, place) => `'robot ${place}'`);
  const files = {
    "models/sources.yml": JSON.stringify({ sources: [{ name: "lib", tables: [{ name: "visits", columns }] }] }),
    "fixtures/lib/visits.csv": "at_second,details\n1,[]\n",
    "models/visits.sql": `select at_second, ${["reader", "desk", "title"].map(lookUp)} from ${source("visits")}`,
  };
  const first = edit(
    `select distinct reader, first_value(if(reader not in (${robots}) and desk <> 'none', title, null))
      over (partition by reader order by at_second $) as title from {{ ref('visits') }}`,
    "asc",
    "desc",
  );
  const { found } = await editModels({ first }, files, ["--dialect", "bigquery"]);
  expect(found).toEqual(["warn logic-changed first"]);
});

test("all the conditions between the sources and the output are met at once", async () => {
  const text = (name) => ({ name, data_type: "string" });
  const tables = {
    visits: [
      { name: "id", data_type: "int64", data_tests: ["unique"] },
      { name: "at_second", data_type: "int64" },
      { name: "details", data_type: "array<struct<key string, value string>>" },
    ],
    cards: [text("code"), text("kind"), { name: "credit", data_type: "int64" }],
    desks: [text("path"), text("floor")],
  };
  const lookUp = (key) => `(select value from unnest(details) where key = '${key}') as ${key}`;
  const files = {
    "models/sources.yml": JSON.stringify({
      sources: [{ name: "lib", tables: Object.entries(tables).map(([name, columns]) => ({ name, columns })) }],
    }),
    "fixtures/lib/visits.csv": "id,at_second,details\n1,1,[]\n",
    "fixtures/lib/cards.csv": "code,kind,credit\na,b,1\n",
    "fixtures/lib/desks.csv": "path,floor\na,b\n",
    "models/visits.sql": `select id, at_second, ${["card", "desk", "title"].map(lookUp)} from ${source("visits")}`,
  };
  const cases = {
    far: edit(
      `select id, if(title like '%atlas$' and credit * 3 - at_second = 731 and kind = 'staff', floor, 'none') as floor
      from {{ ref('visits') }} join ${source("cards")} on lower(code) = card
      left join ${source("desks")} on split(path, '/')[safe_offset(2)] = desk where substr(card, 3, 2) = 'zq'`,
      "%",
      "",
    ),
    // Postgres sorts once for both windows, and so breaks the head's ties as the base does.
    tied: edit(
      `select id, row_number() over (partition by card order by at_second$) as place,
        lag(title) over (partition by card order by at_second, id) as earlier from {{ ref('visits') }}`,
      ", id",
      "",
    ),
  };
  const { found } = await editModels(cases, files, ["--dialect", "bigquery"]);
  expect(found.toSorted()).toEqual(["warn logic-changed far", "warn logic-changed tied"]);
});

test("a value inside a JSON document is found behind a format and a second row of its own table", async () => {
  const member = (key) => `body -> 'form' ->> '${key}'`;
  const files = {
    "models/sources.yml": JSON.stringify({
      sources: [{ name: "lib", tables: [{ name: "forms", columns: [{ name: "body", data_type: "jsonb" }] }] }],
    }),
    "fixtures/lib/forms.csv": "body\n{}\n",
    "models/forms.sql": `select ${member("kind")} as kind, ${member("card")} as card, (${member("fee")})::numeric as fee,
      case when ${member("day")} ~ '^\\d{2}/\\d{2}/\\d{4}$' then to_date(${member("day")}, 'DD/MM/YYYY') end as day
      from ${source("forms")}`,
  };
  const late = edit(
    `select lent.card from {{ ref('forms') }} lent join {{ ref('forms') }} back using (card)
    where lent.kind = 'loan' and back.kind = 'return' and back.day is not null and $(back.fee) = 7`,
    "round",
    "trunc",
  );
  expect((await editModels({ late }, files)).found).toEqual(["warn logic-changed late"]);
});

test("logic that moves between models shows only where an output changes", async () => {
  const cases = {
    above: edit(`select id, days from ${LOANS} where $`, "true", "days < 500"),
    below: edit("select id from {{ ref('above') }} where $", "days < 500", "true"),
  };
  expect((await editModels(cases, LIBRARY)).found).toEqual(["warn logic-changed above"]);
});

test("an edit in a macro, a var, an ephemeral model or a package is found at its own line", async () => {
  const macro = (name, sign) => `{% macro ${name}(column) %}\n  {{ column }} ${sign} 14\n{% endmacro %}`;
  const side = (sign, limit) => ({
    "dbt_project.yml": `name: shop\nprofile: shop\nvars:\n  limit: ${limit}\n`,
    "macros/is_long.sql": macro("is_long", sign),
    "rules/macros/is_due.sql": macro("is_due", sign),
    "models/inner.sql": `{{ config(materialized='ephemeral') }}\nselect id, days ${sign} 14 as flag from ${LOANS}`,
  });
  const files = {
    ...LIBRARY,
    ...side(">", 30),
    "packages.yml": "packages: [{local: rules}]",
    "rules/dbt_project.yml": "name: rules\n",
    "models/by_macro.sql": `select id, {{ is_long('days') }} as flag from ${LOANS}`,
    "models/by_package.sql": `select id, {{ rules.is_due('days') }} as flag from ${LOANS}`,
    "models/by_var.sql": `select id from ${LOANS} where days < {{ var('limit') }}`,
    "models/by_ephemeral.sql": "select * from {{ ref('inner') }}",
    "models/calm.sql": `{{ config(materialized='ephemeral') }} select id, days from ${LOANS}`,
    "models/over_ephemeral.sql": "select id, days > 14 as flag from {{ ref('calm') }}",
  };
  const edits = {
    ...side(">=", 31),
    "models/over_ephemeral.sql": files["models/over_ephemeral.sql"].replace(">", ">="),
  };
  const { found, offered } = await checkAndPaste(files, edits);
  const places = Object.entries(found).map(([name, { location }]) => `${name} ${location.file}:${location.line}`);
  expect(places.sort()).toEqual([
    "by_ephemeral models/inner.sql:2",
    "by_macro macros/is_long.sql:2",
    expect.stringMatching(/^by_package .*rules\/macros\/is_due.sql:2/),
    "by_var dbt_project.yml:4",
    "over_ephemeral models/over_ephemeral.sql:1",
  ]);
  expect(offered).toHaveLength(5);
});

test("other rows in a seed are only info, and a mapping that moves into a seed is no change", async () => {
  const named = "case branch_id when 1 then 'Ely' when 2 then 'Rye' end";
  const cases = {
    of_seed: edit("select id, rate $ 5 as is_dear from {{ ref('rates') }}", ">", ">="),
    joined: edit(
      `select l.id, l.days * r.rate $ 28 as is_dear from ${LOANS} l join {{ ref('rates') }} r on r.id = l.branch_id`,
      ">",
      ">=",
    ),
    moved: [
      `select id, ${named} as town from ${LOANS}`,
      `select l.id, t.town from ${LOANS} l left join {{ ref('towns') }} t on t.id = l.branch_id`,
    ],
  };
  const seeds = { "seeds/rates.csv": "id,rate\n1,2\n2,7\n", "seeds/towns.csv": "id,town\n1,Ely\n2,Rye\n" };
  const { found } = await checkAndPaste({ ...LIBRARY, ...seeds, ...models(cases, 0) }, models(cases, 1));
  expect(
    Object.entries(found)
      .map(([name, { level }]) => `${name} ${level}`)
      .sort(),
  ).toEqual(["joined warn", "of_seed info"]);
});

test.each([[[]], [["--show-values"]]])(
  "a witness over a dump obeys its constraints and holds none of its values %j",
  async (flags) => {
    const files = {
      "models/sources.yml": "sources: [{name: raw, tables: [{name: cards}]}]",
      "dump.sql": `create schema raw; create type raw.tier as enum ('tin', 'gold');
      create table raw.cards (code text primary key, holder text not null, tier raw.tier, points int check (points >= 0));
      insert into raw.cards values ('zq-7731', 'Quillon', 'tin', 88231), ('zq-9914', 'Xanthe', 'tin', 77120);`,
      "models/cards.sql": "{{ config(materialized='ephemeral') }} select * from {{ source('raw', 'cards') }}",
    };
    const cases = {
      gold: edit(
        "select code, holder, $ as is_rich from {{ ref('cards') }}",
        "points > 50",
        "points > 50 or tier = 'gold'",
      ),
      ruled_out: edit(
        "select $ from {{ ref('cards') }}",
        "code, holder, points",
        "distinct code, coalesce(holder, '') as holder, abs(points) as points",
      ),
    };
    const { found, findings } = await editModels(cases, files, ["--setup-sql", "dump.sql", ...flags]);
    expect(found).toEqual(["warn logic-changed gold"]);
    expect(JSON.stringify(findings)).not.toMatch(/zq-|Quillon|Xanthe|88231|77120/);
  },
);

test.each(["snowflake", "bigquery", "databricks", "redshift", "duckdb"])(
  "%s SQL gets a witness and a unit test",
  async (dialect) => {
    const cases = {
      latest: edit(
        `select member_id, days from ${LOANS} qualify row_number() over (partition by member_id order by lent_at desc, id $) = 1`,
        "asc",
        "desc",
      ),
      gap: edit(
        `select id, lent_at, {{ dbt.datediff("cast('2024-01-01' as date)", "cast(lent_at as date)", "day") }} $ 45 as is_late from ${LOANS}`,
        ">",
        ">=",
      ),
    };
    const types =
      dialect === "bigquery"
        ? SOURCES.replaceAll("text", "string").replace("float", "float64")
        : dialect === "databricks"
          ? SOURCES.replaceAll("text", "string")
          : SOURCES;
    const files = { ...LIBRARY, "models/sources.yml": types, ...models(cases, 0) };
    const { offered } = await checkAndPaste(files, models(cases, 1), ["--dialect", dialect]);
    expect(offered).toEqual(["gap", "latest"]);
  },
);

test("every engine finds the same witness, also over generated rows", async () => {
  const sql = edit(
    "select member_id, sum(days - 2) $ 365 as is_keen from {{ source('lib', 'loans') }} group by 1",
    ">",
    ">=",
  );
  const run = async (engine) => {
    const files = { "models/sources.yml": SOURCES, "models/keen.sql": sql[0] };
    const env = engine === "server" ? {} : { DBT_GATE_POSTGRES_URL: "" };
    return witnessesIn(await findingsOf(files, { "models/keen.sql": sql[1] }, ["--engine", engine], env)).keen;
  };
  const found = await run("server");
  expect(found.witness.head.rows[0][1]).toBe("true");
  for (const engine of ["local", "pglite"]) expect(await run(engine)).toEqual(found);
});
