import { markdownTable } from "markdown-table";
import { hasKeptDatabase, type QueryResult, SqlError } from "../database/index.ts";
import { UserError } from "../errors.ts";
import type { Options } from "../options/options.ts";
import type { Host } from "../runtime/host.ts";
import { withDatabase } from "../runtime/lazy-database.ts";
import { openProject, ownFolder } from "../runtime/paths.ts";
import { counted } from "../words.ts";
import type { TextOutput } from "./output.ts";

function linesOf({ columns, rows, command, rowCount }: QueryResult): string[] {
  if (columns.length === 0) return [`${command} ${rowCount ?? ""}`.trim()];
  const cells = rows.map((row) => row.map((cell) => cell?.replaceAll("\n", "\\n") ?? "NULL"));
  return [...markdownTable([columns.map((column) => column.name), ...cells]).split("\n"), counted(rows.length, "row")];
}

export async function query(sql: string, options: Options, host: Host): Promise<TextOutput> {
  const workTree = openProject(options, host);
  if (!hasKeptDatabase(ownFolder(options, workTree))) {
    throw new UserError("There is no kept database to query. Run `dbt-gate build --keep-database` first.");
  }
  const result = await withDatabase({ ...options, keepDatabase: true }, host, workTree, async (database) => {
    try {
      return await (await database.open()).withConnection((connection) => connection.query(sql));
    } catch (error) {
      throw error instanceof SqlError
        ? new UserError(`Postgres says: ${error.message}`, undefined, { cause: error })
        : error;
    }
  });
  return { lines: linesOf(result) };
}
