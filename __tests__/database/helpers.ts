import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { planDatabase } from "../../src/database/index.ts";

export const REAL_ENGINES = ["server", "local", "pglite"];
export const SLOW = { timeout: 60_000 };

export const optionsFor = (engine, more) => ({ engine, threads: 3, queryTimeoutSeconds: 30, ...more });

export const open = (engine, more) => planDatabase(optionsFor(engine, more)).open();

/** A database that is closed when the test ends. */
export async function openForTest(engine, more) {
  const database = await open(engine, more);
  onTestFinished(() => database.close(), SLOW.timeout);
  return database;
}

export const run = (database, sql) => database.withConnection((connection) => connection.query(sql));
export const rowsOf = async (database, sql) => (await run(database, sql)).rows;
export const cellOf = async (database, sql) => (await rowsOf(database, sql))[0][0];

/** The error that a promise rejects with. */
export const errorOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error("It did not fail.")),
    (error) => error,
  );

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "test-"));
  // Root's cluster runs as another user.
  chmodSync(folder, 0o755);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Starts another process that holds a database open. */
export async function startHolder(options) {
  const command = [pathOf("../../.ci/run-source.mjs"), pathOf("holder.ts"), JSON.stringify(options)];
  const holder = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void holder.kill("SIGKILL"));
  await once(holder.stdout, "data");
  return holder;
}
