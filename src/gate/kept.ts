import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { dropKeptDatabase, hasKeptDatabase, type QueryResult, SqlError } from "../database/index.ts";
import { UserError } from "../errors.ts";
import { outputDirectory } from "../files/index.ts";
import type { Host } from "./host.ts";
import { withDatabase } from "./lease.ts";
import type { Options } from "./options.ts";
import { openProject, ownFolder, targetPath } from "./place.ts";

const OUR_OUTPUT = [
  "dbt-gate",
  "compiled",
  "run_results.json",
  "sources.json",
  "manifest.json",
  "catalog.json",
  "index.html",
];

export async function query(sql: string, options: Options, host: Host): Promise<QueryResult> {
  const workTree = openProject(options, host);
  if (!hasKeptDatabase(ownFolder(options, workTree))) {
    throw new UserError("There is no kept database to query. Run `dbt-gate build --keep-database` first.");
  }
  return withDatabase({ ...options, keepDatabase: true }, host, workTree, async (lease) => {
    try {
      return await (await lease.open()).withConnection((connection) => connection.query(sql));
    } catch (error) {
      throw error instanceof SqlError
        ? new UserError(`Postgres says: ${error.message}`, undefined, { cause: error })
        : error;
    }
  });
}

/** Removes the kept database and the files that our commands write, and nothing else in the target folder. */
export async function clean(options: Options, host: Host): Promise<void> {
  const workTree = openProject(options, host);
  const target = outputDirectory(workTree, targetPath(options));
  await dropKeptDatabase(ownFolder(options, workTree), options.postgresUrl);
  for (const name of OUR_OUTPUT) rmSync(join(target, name), { recursive: true, force: true });
  if (readdirSync(target).length === 0) rmSync(target, { recursive: true });
}
