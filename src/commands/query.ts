import { hasKeptDatabase, type QueryResult, SqlError } from "../database/index.ts";
import { UserError } from "../errors.ts";
import type { Options } from "../options/options.ts";
import type { Host } from "../runtime/host.ts";
import { withDatabase } from "../runtime/lease.ts";
import { openProject, ownFolder } from "../runtime/paths.ts";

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
