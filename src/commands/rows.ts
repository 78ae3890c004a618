import { markdownTable } from "markdown-table";
import type { Compiler } from "../compile/compiler.ts";
import { type Database, type QueryResult, SqlError } from "../database/index.ts";
import { type Location, UserError } from "../errors.ts";
import { displayName, type Node, type SqlNode } from "../project/nodes.ts";
import { compileOn } from "../run/compile-node.ts";
import type { Outcome } from "../run/outcome.ts";
import { withSession } from "../run/session.ts";
import { speakerOf, Untranslatable } from "../run/translation/errors.ts";
import { counted } from "../words.ts";

/** Why a node stops a command that wanted its rows. */
export function refusalOf(node: Node, problem: string, outcome: Outcome | undefined): UserError {
  const reason = outcome?.unsupported ?? outcome?.message ?? "";
  return new UserError(`\`${displayName(node)}\` ${problem}. ${reason}`.trim(), outcome?.location ?? node.location);
}

export async function compiledSql(database: Database, compiler: Compiler, node: SqlNode): Promise<string> {
  const outcome = await compileOn(database, compiler, node);
  if (outcome?.sql === undefined) throw refusalOf(node, "does not compile", outcome);
  return outcome.sql;
}

/** Runs SQL of the project's dialect. What the database refuses is the user's error. */
export async function fetchRows(database: Database, sql: string, location?: Location): Promise<QueryResult> {
  try {
    return await withSession(database, (session) => session.send(sql));
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    const message = error instanceof Untranslatable ? error.message : `${speakerOf(error)}: ${error.message}`;
    throw new UserError(message, location, { cause: error });
  }
}

export function tableLines({ columns, rows, command, rowCount }: QueryResult): string[] {
  if (columns.length === 0) return [`${command} ${rowCount ?? ""}`.trim()];
  const cells = rows.map((row) => row.map((cell) => cell?.replaceAll("\n", "\\n") ?? "NULL"));
  return [...markdownTable([columns.map((column) => column.name), ...cells]).split("\n"), counted(rows.length, "row")];
}
