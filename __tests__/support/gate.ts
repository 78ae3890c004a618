import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { makeRepository } from "./repository.ts";

export const PROJECT = { "dbt_project.yml": "name: shop\nprofile: shop\n" };

/** A file of the bundle that this test run built. */
export const bundled = (name) => join(inject("bundle"), name);

export const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined);

export function node(args, options) {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { maxBuffer: 1 << 28, ...options }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr, output: stdout + stderr }),
    );
  });
}

/** Runs the built CLI. The default engine is the server that all tests share, which needs no start. */
export async function cli(cwd, args, env = {}) {
  const environment = { ...process.env, NO_COLOR: "1", DBT_GATE_POSTGRES_URL: inject("postgresUrl"), ...env };
  const run = await node([bundled("cli.js"), ...args], { cwd, env: environment });
  const results = readJson(join(cwd, "target/run_results.json"))?.results ?? [];
  const statuses = Object.fromEntries(results.map((result) => [result.unique_id.split(".")[2], result.status]));
  return { ...run, results, statuses, report: readJson(join(cwd, "target/dbt-gate/report.json")) };
}

/** Runs a command on a new project of these files. */
export async function runProject(files, args = ["build"], env = {}) {
  const { root } = makeRepository({ ...PROJECT, ...files });
  return { root, ...(await cli(root, args, env)) };
}

/** Checks a change to a project against the commit before it. An edit of `null` deletes the file. */
export async function checkChange(files, edits, flags = [], env = {}) {
  const repository = makeRepository({ ...PROJECT, ...files });
  repository.commit(edits);
  const run = await cli(repository.root, ["check", "--base", "HEAD~1", ...flags], env);
  const byName = Object.fromEntries((run.report?.results ?? []).map((result) => [result.name, result]));
  return { root: repository.root, ...run, byName };
}
