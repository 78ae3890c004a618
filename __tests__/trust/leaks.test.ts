import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cli, PROJECT } from "../support/gate.ts";
import { startPostgres } from "../support/postgres.ts";
import { makeRepository } from "../support/repository.ts";

const DUMP = `create schema crm;
create table crm.people (id int, name text, salary int, seen_at timestamptz);
insert into crm.people values (1, 'Zebedee', 987654, '2001-02-03'), (1, 'Zebedee', 876543, '2001-02-03');`;
const VALUES = /zebedee|987,?654|876,?543|1,?864,?197|2001-02-03/i;

const people = "{{ source('crm', 'people') }}";
const table = (sql) => `{{ config(materialized='table') }} ${sql}`;
const withName = (jinja) =>
  `-- ${people}\n{% if execute %}{% set name = run_query('select name from crm.people')[0][0] %}${jinja}{% endif %}`;
const BASE = {
  ...PROJECT,
  ".gitignore": "dump.sql\ntarget\n",
  "models/sources.yml": `sources:
  - name: crm
    tables: [{name: people, loaded_at_field: seen_at, freshness: {warn_after: {count: 1, period: day}}}]`,
  "models/moves.sql": `select id, name, salary from ${people}`,
  "models/pivots.sql": `select 1 as id from ${people}`,
};
const EDITS = {
  "models/moves.sql": `select id, upper(name) as name, salary * 2 as salary from ${people}`,
  "models/pivots.sql": withName('select 1 as id, 2 as "{{ name }}"'),
  "models/inlined.sql": `{{ config(materialized='ephemeral') }} ${withName('select 1 as "{{ name }}"')}`,
  "models/below_pivots.sql": "select * from {{ ref('pivots') }}",
  "models/below_inlined.sql": "select * from {{ ref('inlined') }}",
  "models/skipped.sql": "-- {{ ref('casts') }}\nselect * from {{ ref('inlined') }}",
  "tests/samples.sql": `{{ config(severity='warn') }} select * from ${people}`,
  "models/casts.sql": table(`select name::int from ${people}`),
  "models/looks_up.sql": table(`select name::regclass::text from ${people}`),
  "models/indexes.sql": `{{ config(indexes=[{'columns': ['name'], 'unique': true}]) }}${table(`select name from ${people}`)}`,
  "models/logs.sql": withName("{{ log(name, info=true) }}{{ exceptions.warn(name) }} select '{{ name }}' as name"),
  "models/raises.sql": withName("{{ exceptions.raise_compiler_error(name) }}"),
  "models/names_column.sql": withName("select {{ name }}"),
  "models/qualifies.sql": withName("select p.{{ name }} from crm.people p"),
  "models/calls.sql": withName("select {{ name }}(1)"),
  "models/has_no_character.sql": table(`select chr(salary * 1000) from ${people}`),
  "models/hooks.sql": `{{ config(post_hook="do $$ begin execute 'select ' || (select min(name) from crm.people) || '()'; end $$") }} select 1`,
  "models/misspells.sql": `{% set columns = adapter.get_columns_in_relation(source('crm', 'people')) %} select nmae from ${people}`,
};

let server: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  server = await startPostgres();
  await server.query("create database production");
  await server.query(DUMP, "production");
});
afterAll(() => server.stop());

async function check(flags, dump = DUMP) {
  const repository = makeRepository(BASE);
  repository.commit({ ...EDITS, "dump.sql": dump });
  const run = await cli(repository.root, [
    "check",
    "--base",
    "HEAD~1",
    "--freshness",
    "--postgres-url",
    server.url,
    ...flags,
  ]);
  const files = readdirSync(join(repository.root, "target"), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const written = files.map((entry) => `${entry.name}: ${readFileSync(join(entry.parentPath, entry.name), "utf8")}`);
  return {
    ...run,
    leaks: [run.output, ...written].flatMap((text) =>
      VALUES.test(text) ? text.slice(0, 30) + text.substr(text.search(VALUES) - 80, 100) : [],
    ),
  };
}

test.each([
  ["a template database", ["--template-database", "production"]],
  ["an untracked dump", ["--setup-sql", "dump.sql"]],
])("no value of %s reaches the log or any file", async (_, flags) => {
  const { report, leaks, statuses } = await check(flags);
  expect(leaks).toEqual([]);
  expect(statuses).toMatchObject({
    samples: "warn",
    casts: "error",
    indexes: "error",
    raises: "error",
    logs: "success",
  });
  expect(report.values_withheld).toBe(true);
  expect(report.findings).toContainEqual(expect.objectContaining({ kind: "value-shift", node: "model.shop.moves" }));
  expect(report.results.find(({ name }) => name === "misspells").message).toContain("`nmae`");
});

const PIVOT = withName('select 1 as id, 2 as "{{ name }}"');
const ephemeral = (sql) => `{{ config(materialized='ephemeral') }} ${sql}`;

test.each([
  ["is ephemeral", ephemeral("select 1 as id"), ephemeral(PIVOT)],
  ["fails", "select 1 as id", table(withName('select 1 / 0 as id, 2 as "{{ name }}"'))],
  ["only the base has", PIVOT, "select 1 as id"],
])("no column is named after a value by a pivot that %s", async (_, before, after) => {
  const files = { "models/pivots.sql": before, "models/reader.sql": "select * from {{ ref('pivots') }}" };
  const repository = makeRepository({ ...BASE, ...files });
  repository.commit({ "models/pivots.sql": after });
  const flags = ["--postgres-url", server.url, "--template-database", "production"];
  const { output, report } = await cli(repository.root, ["check", "--base", "HEAD~1", ...flags]);
  expect(output + JSON.stringify(report)).not.toMatch(VALUES);
  expect(report.edits[0].columns).toContain("***");
});

test("a dump that does not load is not quoted", async () => {
  const { code, leaks, output } = await check(
    ["--setup-sql", "dump.sql"],
    `${DUMP}\ninsert into crm.people values ('Zebedee');`,
  );
  expect([code, leaks]).toEqual([2, []]);
  expect(output).toContain("dump.sql:4");
});

test("a kept database still withholds its rows when a later run does not name the dump", async () => {
  const repository = makeRepository({ ...BASE, "models/casts.sql": EDITS["models/casts.sql"], "dump.sql": DUMP });
  await cli(repository.root, ["run", "--select", "moves", "--keep-database", "--setup-sql", "dump.sql"]);
  const { output, statuses } = await cli(repository.root, ["run", "--select", "casts", "--keep-database"]);
  await cli(repository.root, ["clean"]);
  expect([statuses.casts, VALUES.test(output)]).toEqual(["error", false]);
});

test("compile and the documentation show no value that a template read", async () => {
  const { root } = makeRepository({ ...BASE, ...EDITS, "dump.sql": DUMP });
  const compiled = await cli(root, ["compile", "--setup-sql", "dump.sql"]);
  const documented = await cli(root, ["docs", "generate", "--setup-sql", "dump.sql"]);
  expect([compiled.code, documented.code]).toEqual([2, 0]);
  const files = ["index.html", "manifest.json", "catalog.json", "run_results.json"].map((name) =>
    readFileSync(join(root, "target", name), "utf8"),
  );
  expect([compiled.output, documented.output, ...files].filter((text) => VALUES.test(text))).toEqual([]);
});

test("show-values shows them", async () => {
  const { report } = await check(["--setup-sql", "dump.sql", "--show-values"]);
  expect(report.results.find(({ name }) => name === "samples").sample.rows[0]).toContain("Zebedee");
});
