import { markdownTable } from "markdown-table";
import { hasKeptDatabase, type QueryResult, SqlError } from "../database/index.ts";
import { UserError } from "../errors.ts";
import type { Options } from "../options/options.ts";
import { withSession } from "../run/session.ts";
import { speakerOf, Untranslatable } from "../run/translation/errors.ts";
import type { Host } from "../runtime/host.ts";
import { withDatabase } from "../runtime/lazy-database.ts";
import { openProject, ownFolder } from "../runtime/paths.ts";
import { speaking } from "../runtime/setup.ts";
import { chooseDialect } from "../runtime/with-run.ts";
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
  const { dialect } = await chooseDialect(options, workTree, undefined);
  const result = await withDatabase({ ...options, keepDatabase: true }, host, workTree, async (database) => {
    try {
      const opened = await speaking(dialect, await database.open());
      return await withSession(opened, (session) => session.send(sql));
    } catch (error) {
      if (!(error instanceof SqlError)) throw error;
      const message = error instanceof Untranslatable ? error.message : `${speakerOf(error)}: ${error.message}`;
      throw new UserError(message, undefined, { cause: error });
    }
  });
  return { lines: linesOf(result) };
}
