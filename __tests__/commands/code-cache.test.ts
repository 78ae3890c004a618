import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { node, PROJECT } from "../support/gate.ts";
import { makeFolder, makeRepository } from "../support/repository.ts";

function setUp(variables = {}) {
  const [bundle, home] = [makeFolder(), makeFolder()];
  cpSync(inject("bundle"), bundle, { recursive: true, filter: (path) => !/\.(wasm|data|br)$/.test(path) });
  const { root } = makeRepository({ ...PROJECT, "models/items.sql": "select 1" });
  // A cache in any of the usual places would be read.
  const env = { ...process.env, CI: "", XDG_CACHE_HOME: home, HOME: home, TMPDIR: home, ...variables };
  const list = async () => (await node([join(bundle, "cli.js"), "ls"], { cwd: root, env })).output;
  return { bundle, list, cache: join(home, "dbt-gate/code/ls") };
}

test("a second run takes the first one's bytecode, and a broken cache is replaced", async () => {
  const { list, cache } = setUp();
  expect(await list()).toBe("shop.items\n");
  const written = statSync(cache).mtimeMs;
  expect(await list()).toBe("shop.items\n");
  expect(statSync(cache).mtimeMs).toBe(written);
  writeFileSync(cache, readFileSync(cache).subarray(0, 5000));
  expect(await list()).toBe("shop.items\n");
  expect(statSync(cache).size).toBeGreaterThan(5000);
});

test("code that changes but keeps its length is compiled anew", async () => {
  const { bundle, list } = setUp();
  const main = join(bundle, "commands-main.js");
  const source = readFileSync(main, "utf8");
  for (const word of ["one", "two"]) {
    writeFileSync(main, `${source}\nconsole.log("${word}");`);
    expect(await list()).toBe(`${word}\nshop.items\n`);
  }
});

test("CI has no code cache", async () => {
  const { list, cache } = setUp({ CI: "true" });
  expect(await list()).toBe("shop.items\n");
  expect(existsSync(cache)).toBe(false);
});
