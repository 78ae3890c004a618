import { execFileSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundled, node, readJson } from "../support/gate.ts";
import { makeFolder, makeRepository } from "../support/repository.ts";

const ROOT = join(import.meta.dirname, "../..");

/** What a clone of the repository holds, with this run's bundle. */
function published() {
  const repository = makeRepository();
  for (const name of ["package.json", "action.yml", "README.md", "LICENSE", "examples"]) {
    cpSync(join(ROOT, name), join(repository.root, name), {
      recursive: true,
      filter: (path) => !path.endsWith("target"),
    });
  }
  cpSync(bundled(""), join(repository.root, "dist"), { recursive: true });
  repository.commit();
  return repository;
}

const npm = (cwd, ...args) => execFileSync("npm", [...args, "--offline", "--silent"], { cwd, encoding: "utf8" }).trim();

test.each([
  ["the tarball", ({ root }) => join(root, npm(root, "pack"))],
  ["a git URL", ({ url }) => `git+${url}`],
])("%s installs with no download, and runs the example", (_, source) => {
  const repository = published();
  const home = makeFolder({ "package.json": "{}" });
  npm(home, "install", source(repository));
  const shop = join(repository.root, "examples/shop");
  const run = spawnSync(join(home, "node_modules/.bin/dbt-gate"), ["check", "--engine", "pglite"], { cwd: shop });
  expect([run.status, readJson(join(shop, "target/dbt-gate/report.json")).verdict]).toEqual([0, "pass"]);
});

test("the README's demo catches both bugs with no database installed", async () => {
  const { root } = published();
  const { code, stdout } = await node(["examples/demo.mjs", "--engine", "pglite"], { cwd: root });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/appear more than once[\s\S]*100 times/)]);
});
