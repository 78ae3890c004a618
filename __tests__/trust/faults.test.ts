import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bundled, cli, PROJECT, readJson, runProject } from "../support/gate.ts";
import { startPostgres } from "../support/postgres.ts";
import { makeFolder, makeRepository } from "../support/repository.ts";

const ENDLESS =
  "{{ config(materialized='table') }}{{ log('started', info=true) if execute }} select pg_sleep(600)::text as slept";

async function ownServer(settings = {}) {
  const server = await startPostgres(settings);
  onTestFinished(server.stop);
  return server;
}

/** Starts a check that never ends by itself, with a temporary folder of its own. */
async function startEndless(flags) {
  const { root } = makeRepository({ ...PROJECT, "models/endless.sql": ENDLESS });
  const temporary = makeFolder();
  chmodSync(temporary, 0o777);
  const child = spawn(process.execPath, [bundled("cli.js"), "check", "--fail-on", "never", ...flags], {
    cwd: root,
    env: { ...process.env, TMPDIR: temporary },
  });
  onTestFinished(() => void child.kill());
  const ended = once(child, "exit").then(([code]) => ({
    code,
    report: readJson(join(root, "target/dbt-gate/report.json")),
  }));
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  await vi.waitFor(() => expect(log).toContain("started"), { timeout: 60_000 });
  return { child, ended, temporary };
}

test.each(["server", "local", "pglite"])("a cancelled run on %s fails, and leaves nothing", async (engine) => {
  const server = engine === "server" ? await ownServer() : undefined;
  const { child, ended, temporary } = await startEndless([
    "--engine",
    engine,
    ...(server ? ["--postgres-url", server.url] : []),
  ]);
  child.kill("SIGINT");
  const { code, report } = await ended;
  expect([code, report.verdict, report.error.message]).toEqual([2, "fail", expect.stringContaining("cancel")]);
  expect([readdirSync(temporary), (await server?.leftovers()) ?? []]).toEqual([[], []]);
});

test("a database that dies is never a pass", async () => {
  const server = await ownServer();
  const { ended } = await startEndless(["--postgres-url", server.url]);
  await server.stop();
  const { code, report } = await ended;
  expect([code, report.verdict, report.results]).toEqual([2, "fail", []]);
});

test("a database that fills up is never a pass, and is removed", async () => {
  const server = await ownServer({ temp_file_limit: "1MB" });
  const files = {
    "models/large.sql": "{{ config(materialized='table') }} select n from generate_series(1, 3000000) n order by -n",
  };
  const { code, report } = await runProject(files, ["check", "--postgres-url", server.url]);
  expect([code > 0, report.verdict, await server.leftovers()]).toEqual([true, "fail", []]);
});

test.each(["server", "pglite"])("a query that never ends on %s fails its node, and the rest runs", async (engine) => {
  const endless = "with recursive up(n) as (select 1 union all select n from up) select 1 from up where n < 0";
  const files = { "tests/endless.sql": endless, "models/fine.sql": "select 1 as id" };
  const { code, statuses, output } = await runProject(files, ["check", "--engine", engine, "--query-timeout", "2"]);
  expect([code, statuses]).toEqual([1, { endless: "error", fine: "success" }]);
  expect(output).toMatch(/2 s/);
});

const aliases = Array.from(
  { length: 12 },
  (_, level) => `  l${level + 1}: &l${level + 1} [${`*l${level}, `.repeat(9)}]`,
);

test.each([
  [
    "a template that never ends",
    "models/a.sql",
    "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
  ],
  [
    "a macro that calls itself",
    "macros/a.sql",
    "{% macro generate_alias_name(a, b) %}{{ generate_alias_name(a, b) }}{% endmacro %}",
  ],
  ["output without end", "models/a.sql", "{% for a in range(99999) %}{{ 'x' * 100000 }}{% endfor %}"],
  ["deep brackets", "models/a.sql", `{{ ${"(".repeat(50_000)}1${")".repeat(50_000)} }}`],
  ["aliases of aliases", "dbt_project.yml", `name: shop\nvars:\n  l0: &l0 [x]\n${aliases.join("\n")}`],
  ["deep YAML", "models/a.yml", `models: ${"[".repeat(50_000)}${"]".repeat(50_000)}`],
  ["a huge file", "models/a.sql", " ".repeat(33 * 2 ** 20)],
  [
    "too many rows for a template",
    "models/a.sql",
    "{% do run_query('select generate_series(1, 100000000)') %} select 1",
  ],
])("%s is refused within 512 MB, and its file is named", async (_, path, text) => {
  const run = await runProject({ "models/b.sql": "select 1", [path]: text }, ["check"], {
    NODE_OPTIONS: "--max-old-space-size=512",
  });
  expect([run.code > 0, run.report.verdict]).toEqual([true, "fail"]);
  expect(run.output).toContain(path);
  expect(run.output).not.toMatch(/fault of its own|\n\s+at /);
});

test("twenty runs at once on one server do not meet", async () => {
  const server = await ownServer();
  const runs = Array.from({ length: 20 }, (_, index) => {
    const root = makeFolder({
      ...PROJECT,
      "models/own.sql": `{{ config(materialized='table') }} select ${index} as run`,
      "tests/alone.sql": `select * from {{ ref('own') }} where run <> ${index}`,
    });
    return cli(root, ["check", "--postgres-url", server.url]);
  });
  expect((await Promise.all(runs)).map(({ report }) => report.verdict)).toEqual(Array(20).fill("pass"));
  expect(await server.leftovers()).toEqual([]);
});
