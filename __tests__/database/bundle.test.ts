import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { errorOf, pathOf, SLOW, scratchFolder } from "./helpers.ts";

const root = pathOf("../..");
const node = (...args) => promisify(execFile)(process.execPath, args);

const PROBE = `
  import { planDatabase } from "./database/index.ts";
  (async () => {
    const database = await planDatabase({ engine: process.argv[2], threads: 1, queryTimeoutSeconds: 30 }).open();
    const { rows } = await database.withConnection((connection) => connection.query("select 1 = 1"));
    await database.close();
    console.log(database.engine, rows[0][0]);
  })();`;

/** Bundles a copy of the repository whose command is the probe. */
async function bundleElsewhere() {
  const [copy, outdir] = [scratchFolder(), scratchFolder()];
  for (const name of [".ci", "src", "package.json", "tsconfig.json"]) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");
  writeFileSync(join(copy, "src", "cli.ts"), PROBE);
  await node(join(copy, ".ci", "bundle.mjs"), outdir);
  return outdir;
}

const filesOf = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
const digestsOf = (folder) =>
  filesOf(folder).map(([name, bytes]) => [name, createHash("sha1").update(bytes).digest("hex")]);

test("the bundle is the same from any folder, and runs each engine without node_modules", SLOW, async () => {
  const [one, other] = await Promise.all([bundleElsewhere(), bundleElsewhere()]);
  expect(digestsOf(one)).toEqual(digestsOf(other));
  expect(filesOf(one).filter(([, bytes]) => bytes.includes(join(root, "node_modules")))).toEqual([]);
  expect(readFileSync(join(one, "cli.js"), "utf8")).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect(readFileSync(join(one, "THIRD_PARTY_NOTICES.txt"), "utf8")).toMatch(
    /^@electric-sql\/pglite [\d.]+ \(Apache-2.0\)$/m,
  );
  for (const engine of ["local", "pglite", "pg-mem"]) {
    expect(await node(join(one, "cli.js"), engine)).toEqual({ stdout: `${engine} t\n`, stderr: "" });
  }
});

test("the bundler leaves a folder that holds something else", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "notes.txt"), "mine");
  expect((await errorOf(node(join(root, ".ci", "bundle.mjs"), folder))).stderr).toContain(
    "something other than a bundle",
  );
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
});
