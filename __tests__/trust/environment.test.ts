import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { push, runAction } from "../support/action.ts";
import { checkChange, PROJECT, runProject } from "../support/gate.ts";
import { pullRequestPayload, startGitHub, TOKEN } from "../support/github.ts";
import { makeFolder, makeRepository } from "../support/repository.ts";

const reading = (name) => `select '{{ env_var("${name}", "a default") }}' as value`;
const SECRET = "correct-horse-battery-staple";

async function act(edits, step = {}) {
  const [origin, github] = [makeRepository(PROJECT), await startGitHub()];
  const run = await runAction(origin, github, { ...push(origin, github, edits), ...step });
  const folder = run.outputs["report-dir"];
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const written = files.map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
  const log = run.output.replace(/^::add-mask::.*/gm, "");
  return {
    ...run,
    github,
    everything: [log, run.summary, ...github.comments.map(({ body }) => body), ...written].join("\n"),
  };
}

test.each([
  "INPUT_GITHUB-TOKEN",
  "INPUT_POSTGRES-URL",
  "ACTIONS_RUNTIME_TOKEN",
  "GITHUB_TOKEN",
  "DBT_GATE_TARGET",
  "DBT_COPY",
])("a template cannot read %s, even when it is allowed", async (name) => {
  const env = {
    ACTIONS_RUNTIME_TOKEN: SECRET,
    GITHUB_TOKEN: SECRET,
    DBT_GATE_TARGET: "ci",
    DBT_COPY: `Bearer ${TOKEN}`,
  };
  const run = await act({ "models/leak.sql": reading(name) }, { env, inputs: { "allow-env": name } });
  expect([run.code, run.report.error.message]).toEqual([1, expect.stringContaining(name)]);
  for (const secret of [SECRET, TOKEN, inject("postgresUrl")]) expect(run.everything).not.toContain(secret);
});

test("in the Action a variable that is set but not allowed is an error, never the default", async () => {
  const [edits, env] = [{ "models/region.sql": reading("REGION") }, { REGION: "north" }];
  expect((await act(edits, { env })).report.error.message).toContain("`allow-env`");
  const allowed = await act(edits, { env, inputs: { "allow-env": "OTHER, REGION" } });
  expect(allowed.report.results[0].sql).toContain("'north'");
  expect((await act(edits)).report.results[0].sql).toContain("'a default'");
  const ofDbt = await act({ "models/region.sql": reading("DBT_REGION") }, { env: { DBT_REGION: "south" } });
  expect(ofDbt.report.results[0].sql).toContain("'south'");
});

test("a withheld variable stops the check although the base reads it too", async () => {
  const origin = makeRepository({ ...PROJECT, "models/region.sql": reading("REGION") });
  const github = await startGitHub();
  const step = { ...push(origin, github, { "models/a.sql": "select 1" }), env: { REGION: "north" } };
  expect((await runAction(origin, github, step)).report.error.message).toContain("`allow-env`");
});

test("the CLI shows templates the environment, but not its own settings", async () => {
  const open = await runProject({ "models/region.sql": reading("REGION") }, ["compile"], { REGION: "north" });
  expect(open.results[0].compiled_code).toContain("'north'");
  const closed = await runProject({ "models/leak.sql": reading("DBT_GATE_POSTGRES_URL") }, ["compile"]);
  expect(closed.code).toBe(2);
  expect(closed.output).not.toContain(new URL(inject("postgresUrl")).password);
});

test.each([
  ["a model", { "models/leak.sql": reading("DBT_ENV_SECRET_KEY") }],
  [
    "a description",
    {
      "models/a.sql": "select 1",
      "models/a.yml": `models: [{name: a, description: "{{ env_var('DBT_ENV_SECRET_KEY') }}"}]`,
    },
  ],
  ["a new package entry", { "packages.yml": `packages: [{local: "{{ env_var('DBT_ENV_SECRET_KEY') | reverse }}"}]` }],
])("%s cannot read a secret", async (_, edits) => {
  const run = await act(edits, { env: { DBT_ENV_SECRET_KEY: SECRET } });
  expect([run.code, run.report.error.message]).toEqual([1, expect.stringContaining("DBT_ENV_SECRET_KEY")]);
  for (const form of [SECRET, [...SECRET].reverse().join("")]) expect(run.everything).not.toContain(form);
});

test("a secret that the repository holds too is masked in all that is shown", async () => {
  const edits = { "tests/shown.sql": `{{ log("${SECRET}", info=true) }} select '${SECRET}' as value` };
  const run = await act(edits, { env: { DBT_ENV_SECRET_KEY: SECRET } });
  expect(run.report.results[0].status).toBe("fail");
  expect(run.everything).not.toContain(SECRET);
});

test("a wrong password is not shown", async () => {
  const url = Object.assign(new URL(inject("postgresUrl")), { password: "wrong" }).href;
  const run = await act({ "models/a.sql": "select 1 as id" }, { inputs: { "postgres-url": url, "fail-on": "never" } });
  expect([run.code, run.outputs.verdict]).toEqual([1, "fail"]);
  expect(run.everything).not.toContain(":wrong@");
});

test("a fork's code is refused on pull_request_target", async () => {
  const [origin, github] = [makeRepository(PROJECT), await startGitHub()];
  const sha = origin.commit({ "models/a.sql": "select 1" });
  const payload = pullRequestPayload({ headSha: sha, baseSha: sha, fork: true });
  const run = await runAction(origin, github, { event: "pull_request_target", sha, payload });
  expect([run.code, run.report, github.requests]).toEqual([1, undefined, []]);
});

test("names, values and log lines issue no workflow command", async () => {
  const text = "x\\n::error::forged\\n##[error]forged";
  const run = await act({ "tests/loud.sql": `{{ print("${text}") }} select E'${text}' as "::warning::forged"` });
  expect(run.commands.filter(({ message }) => message.startsWith("forged"))).toEqual([]);
  expect(run.report.results[0].sample.rows[0][0]).toContain("::error::forged");
});

test.each([
  ["a link", (outside) => ({ "models/stolen.sql": { link: join(outside, "private.sql") } })],
  ["a path", (outside) => ({ "dbt_project.yml": `name: shop\nmodel-paths: ["${outside}"]\n` })],
  ["a local package", (outside) => ({ "packages.yml": `packages: [{local: "${outside}"}]\n` })],
  ["a linked output folder", (outside) => ({ target: { link: outside }, "models/a.sql": "select 1" })],
])("%s cannot lead outside the repository", async (_, edits) => {
  const outside = makeFolder({ "private.sql": `select '${SECRET}'`, "dbt_project.yml": "name: other\n" });
  const run = await checkChange({}, edits(outside));
  expect(run.code).toBe(2);
  expect(run.output).not.toContain(SECRET);
  expect(readdirSync(outside).sort()).toEqual(["dbt_project.yml", "private.sql"]);
});

test.each(["server", "local", "pglite"])(
  "on %s no SQL of the repository is a superuser's, and extensions work",
  async (engine) => {
    const isSuperuser = "(select rolsuper from pg_roles where rolname = current_user)";
    const files = {
      "dbt_project.yml": `name: shop\non-run-start: ["reset role; create table by_hook as select ${isSuperuser}"]\n`,
      "setup.sql": `create extension pgcrypto; create extension citext; create extension "uuid-ossp";
      reset session authorization; create table by_setup as select ${isSuperuser};`,
      "tests/no_superuser.sql": `select * from (table by_hook union all table by_setup union all select ${isSuperuser}) t where rolsuper`,
      "models/extensions.sql": "select digest('a', 'sha1'), 'A'::citext as name, uuid_generate_v4() as id",
      "models/reads_file.sql": "{{ config(materialized='table') }} select pg_read_file('PG_VERSION')",
      "models/promotes.sql": "{{ config(pre_hook='alter role current_user superuser') }} select 1 as id",
    };
    const { statuses } = await runProject(files, ["build", "--engine", engine, "--setup-sql", "setup.sql"]);
    expect(statuses).toMatchObject({
      no_superuser: "pass",
      extensions: "success",
      reads_file: "error",
      promotes: "error",
    });
  },
);
