import { afterAll, beforeAll, expect, test } from "vitest";
import { push, runAction } from "../support/action.ts";
import { PROJECT } from "../support/gate.ts";
import { startGitHub } from "../support/github.ts";
import { startPostgres } from "../support/postgres.ts";
import { makeRepository } from "../support/repository.ts";

const people = "{{ source('crm', 'people') }}";
const FILES = {
  ...PROJECT,
  "fixtures/crm/people.csv": "id,team\n1,a\n",
  "models/teams.sql": `select distinct team from ${people}`,
  "models/schema.yml": `sources: [{name: crm, tables: [{name: people}]}]
models: [{name: teams, columns: [{name: team, data_tests: [unique]}]}]`,
};

let server: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  server = await startPostgres();
  await server.query("create database production");
  await server.query(
    "create schema crm; create table crm.people as select id, 'otters' as team from generate_series(1, 3) id",
    "production",
  );
});
afterAll(() => server.stop());

async function check(template, sql) {
  const [origin, github] = [makeRepository(FILES), await startGitHub()];
  const inputs = { "postgres-url": server.url, "template-database": template };
  const run = await runAction(origin, github, { ...push(origin, github, { "models/teams.sql": sql }), inputs });
  expect(await server.leftovers()).toEqual([]);
  return { ...run, comment: github.comments[0].body };
}

test("the template's rows win over a fixture, and find a bug without being shown", async () => {
  const { code, report, comment, summary, stdout } = await check("production", `select team from ${people}`);
  expect([code, report.sources[0].origin]).toEqual([1, "template-database"]);
  expect(report.comparisons[0].rows).toEqual({ base: 1, head: 3 });
  expect(comment).toContain("appears more than once");
  expect(comment + summary + stdout).not.toContain("otters");
});

test("a pull request writes only to the clone", async () => {
  const sql = `{{ config(materialized='table', pre_hook='delete from crm.people') }} select team from ${people}`;
  const { report } = await check("production", sql);
  expect(report.results.find(({ name }) => name === "unique_teams_team").vacuous).toBe(true);
  // The base starts from the template's rows, and not from what the head's hook left of them.
  expect(report.comparisons[0].rows).toEqual({ base: 1, head: 0 });
  expect(await server.query("select id from crm.people", "production")).toHaveLength(3);
});

test("a template that does not exist is named", async () => {
  const { code, comment } = await check("prodution", `select team from ${people}`);
  expect([code, comment]).toEqual([1, expect.stringContaining("prodution")]);
});
