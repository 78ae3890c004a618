import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { COMMANDS } from "../../src/commands/index.ts";
import { bundled, cli, PROJECT, readJson, runProject } from "../support/gate.ts";
import { makeFolder, makeRepository } from "../support/repository.ts";

const DOCUMENTED = {
  "models/orders.sql": "select 1::bigint as id, amount from {{ source('shop', 'sales') }}",
  "models/broken.sql": "select nothing",
  "models/docs.md": "{% docs order_id %}The order's *number*.{% enddocs %}",
  "models/schema.yml": `sources: [{name: shop, tables: [{name: sales, columns: [{name: amount, data_type: numeric}]}]}]
models: [{name: orders, columns: [{name: id, description: "{{ doc('order_id') }}", data_tests: [unique]}]}]`,
};

test("every command has help", async () => {
  const folder = makeFolder();
  for (const { name, about } of COMMANDS) {
    const { code, stdout } = await cli(folder, [...name.split(" "), "--help"]);
    expect([code, stdout.replace(/\s+/g, " ")]).toEqual([0, expect.stringContaining(about)]);
  }
});

test.each([
  [["biuld"], "build"],
  [["build", "--selct", "a"], "--select"],
  [["build", "--engine", "pglit"], "`pglite`"],
  [["build", "--profiles-dir", "."], "No profile is read"],
  [["build", "--defer"], "--base"],
  [["check", "orders"], "dbt-gate check --help"],
  [["build", "--threads", "0"], "from 1 to 64"],
  [["build", "--vars", "days"], "YAML mapping"],
  [["build", "--setup-sql", "absent.sql"], "matches no file"],
  [["check", "--base", "nowhere"], "nowhere"],
  [["build", "--project-dir", "absent"], "does not exist"],
])("%j is a usage error that says %s", async (args, text) => {
  const { code, output } = await runProject({ "models/a.sql": "select 1" }, args);
  expect([code, output]).toEqual([2, expect.stringContaining(text)]);
});

test("a command finds the project from a folder inside it, but not from another repository", async () => {
  const { root } = makeRepository({ ...PROJECT, "models/a.sql": "select 1", "vendor/.git/HEAD": "" });
  expect((await cli(join(root, "models"), ["ls"])).stdout).toBe("shop.a\n");
  expect((await cli(join(root, "vendor"), ["ls"])).stderr).toContain("no dbt_project.yml");
});

test("a run that is cancelled while git waits for the base ends at once", async () => {
  const remote = createServer().listen(0, "127.0.0.1");
  await once(remote, "listening");
  onTestFinished(() => {
    remote.closeAllConnections();
    remote.close();
  });
  const origin = makeRepository(PROJECT);
  const clone = origin.shallowClone(origin.commit());
  clone.git("remote", "set-url", "origin", `http://127.0.0.1:${remote.address().port}/shop.git`);
  const run = spawn(process.execPath, [bundled("cli.js"), "check", "--base", "main"], { cwd: clone.root });
  await once(remote, "request");
  const cancelledAt = Date.now();
  run.kill("SIGTERM");
  expect((await once(run, "exit"))[0]).toBe(2);
  expect(Date.now() - cancelledAt).toBeLessThan(7500);
  expect(readJson(join(clone.root, "target/dbt-gate/report.json")).error.message).toBe("The run was cancelled.");
});

test("an error shows its line with a caret, and a near name", async () => {
  const { output } = await runProject({
    "models/orders.sql": "select 1",
    "models/a.sql": "select *\nfrom {{ ref('ordrs') }}",
  });
  expect(output).toMatch(/models\/a\.sql:2[\s\S]*from \{\{ ref\('ordrs'\) \}\}\n.*\^/);
  expect(output).toContain("Did you mean `orders`?");
});

test.each([
  ["select 1 as a + 1", "+ 1"],
  ["select {{ 10 * 10 }} as a + 1", "+ 1"],
  ["select id, paid, aid from (select 1 as id, 2 as paid) t", "aid from"],
])("the caret for %s stands where Postgres points", async (sql, rest) => {
  const { output } = await runProject({ "models/a.sql": sql });
  expect(output).toContain(`1 | ${sql}\n    | ${" ".repeat(sql.lastIndexOf(rest))}^`);
});

test("docs generate has descriptions, real types, tests and lineage, and docs serve shows them", async () => {
  const { root, code, stderr } = await runProject(DOCUMENTED, ["docs", "generate"]);
  expect([code, stderr]).toEqual([0, expect.stringContaining("`broken` did not build")]);
  const [manifest, catalog] = ["manifest", "catalog"].map((name) => readJson(join(root, `target/${name}.json`)));
  expect(manifest.nodes["model.shop.orders"].columns.id.description).toBe("The order's *number*.");
  expect(manifest.child_map["source.shop.shop.sales"]).toEqual(["model.shop.orders"]);
  expect(catalog.nodes["model.shop.orders"].columns).toMatchObject({
    id: { type: "bigint", index: 1 },
    amount: { type: "numeric" },
  });

  const server = spawn(process.execPath, [bundled("cli.js"), "docs", "serve", "--port", "0"], { cwd: root });
  onTestFinished(() => void server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, "data")));
  expect(await (await fetch(address)).text()).toBe(readFileSync(join(root, "target/index.html"), "utf8"));
  expect((await fetch(`${address}manifest.json`)).status).toBe(404);
});

test("docs generate names its page from the current folder", async () => {
  const { root } = makeRepository({ "analytics/dbt_project.yml": "name: shop\n" });
  expect((await cli(root, ["docs", "generate"])).stdout).toContain(join("analytics", "target", "index.html"));
});

test("init finds the project, names the generated sources and never overwrites", async () => {
  const files = Object.entries({ ...PROJECT, ...DOCUMENTED }).map(([path, text]) => [`analytics/${path}`, text]);
  const repository = makeRepository(Object.fromEntries(files));
  const workflow = () => readFileSync(join(repository.root, ".github/workflows/dbt-gate.yml"), "utf8");
  expect((await cli(repository.root, ["init", "--action", "acme/dbt-gate@v1"])).stdout).toContain("shop.sales");
  for (const text of ["merge_group:", "workflow_dispatch:", "uses: acme/dbt-gate@v1", 'project-dir: "analytics"'])
    expect(workflow()).toContain(text);
  repository.write({ ".github/workflows/dbt-gate.yml": "ours" });
  expect([(await cli(repository.root, ["init"])).code, workflow()]).toEqual([0, "ours"]);
});

test("stored failures can be queried until clean, which removes only what we made", async () => {
  const files = {
    "tests/late.sql": "select 7 as days",
    "target/notes.txt": "Mine",
    "dbt_project.yml": "name: shop\nclean-targets: [tests]\n",
  };
  const { root } = await runProject(files, ["test", "--store-failures", "--keep-database"]);
  const query = () => cli(root, ["query", "select * from public_dbt_test__audit.late"]);
  expect((await query()).stdout).toMatch(/days[\s\S]*7/);
  await cli(root, ["clean"]);
  expect((await query()).code).toBe(2);
  expect(["tests/late.sql", "target/notes.txt", "target/compiled"].map((path) => existsSync(join(root, path)))).toEqual(
    [true, true, false],
  );
});
