import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { cli, PROJECT } from "../support/gate.ts";
import { makeRepository } from "../support/repository.ts";

const MODELS = { ...PROJECT, "models/a.sql": "select 1 as id", "tests/fails.sql": "select 1 as id" };
const SITE = ["--target-path", "site"];

function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map((entry) => relative(folder, join(entry.parentPath, entry.name))).sort();
}

test("clean leaves every file that we did not write, or that was edited since", async () => {
  const { root } = makeRepository({ ...MODELS, "site/index.html": "Home", "site/compiled/app.js": "run()" });
  await cli(root, ["check", ...SITE]);
  const mine = ["compiled/shop/models/a.sql", "compiled/shop/mine.sql", "dbt-gate/notes.txt", "manifest.json"];
  for (const path of mine) writeFileSync(join(root, "site", path), "Mine");
  expect((await cli(root, ["clean", ...SITE])).code).toBe(0);
  expect(filesIn(join(root, "site"))).toEqual([...mine, "compiled/app.js", "index.html"].sort());
});

test("clean leaves nothing of ours, unless it was committed", async () => {
  const repository = makeRepository(MODELS);
  const { root } = repository;
  for (const command of [["check"], ["docs", "generate"], ["clean"]]) await cli(root, [...command, ...SITE]);
  expect(existsSync(join(root, "site"))).toBe(false);

  await cli(root, ["docs", "generate", ...SITE]);
  repository.commit({ "README.md": "Published" });
  const published = filesIn(join(root, "site"));
  await cli(root, ["clean", ...SITE]);
  expect(filesIn(join(root, "site"))).toEqual(published);
});

test("no command overwrites a site's own page or manifest, but our earlier ones are replaced", async () => {
  const { root } = makeRepository({ ...MODELS, "site/index.html": "Home", "site/manifest.json": '{"name": "App"}' });
  for (const name of ["manifest.json", "index.html"]) {
    const before = readFileSync(join(root, "site", name), "utf8");
    const { code, output } = await cli(root, ["docs", "generate", ...SITE]);
    expect([code, output]).toEqual([2, expect.stringContaining(`site/${name}`)]);
    expect(readFileSync(join(root, "site", name), "utf8")).toBe(before);
    rmSync(join(root, "site", name));
  }
  expect((await cli(root, ["docs", "generate", ...SITE])).code).toBe(0);
  rmSync(join(root, "site/dbt-gate"), { recursive: true });
  expect((await cli(root, ["docs", "generate", ...SITE])).code).toBe(0);
});

test("the note of written files is not written through a link", async () => {
  const { root } = makeRepository({ ...MODELS, "mine.txt": "Mine", "target/dbt-gate/keep": "" });
  symlinkSync(join(root, "mine.txt"), join(root, "target/dbt-gate/written"));
  expect((await cli(root, ["compile"])).code).toBe(0);
  expect(readFileSync(join(root, "mine.txt"), "utf8")).toBe("Mine");
});

test.each(["server", "local", "pglite"])(
  "runs that keep a database on %s take turns, and lose nothing",
  async (engine) => {
    const visits = "{{ config(materialized='incremental') }} select 1 as n from pg_sleep(0.3)";
    const { root } = makeRepository({ ...PROJECT, "models/visits.sql": visits });
    const gate = (...args) => cli(root, args, { DBT_GATE_ENGINE: engine });
    const runs = await Promise.all([1, 2, 3].map(() => gate("run", "--keep-database")));
    const { stdout } = await gate("query", "select 'saw ' || count(*) from visits");
    await gate("clean");
    expect([runs.map(({ code }) => code), stdout]).toEqual([[0, 0, 0], expect.stringContaining("saw 3")]);
  },
  120_000,
);
