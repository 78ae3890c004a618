import { type Database, quoteName, quoteText, runScript, ScriptFailed, SqlError } from "../database/index.ts";
import { withOnlyNamesOf } from "../database/withholding/safe-error.ts";
import { type Problem, UserError } from "../errors.ts";
import type { Files } from "../files/types.ts";
import { counted } from "../words.ts";
import { RunFailed } from "./problem.ts";

const MOST_NAMED = 20;
const OUTSIDE_MARK = "Holds rows from outside the repository.";

function describeLeftOut(leftOut: readonly string[]): string {
  const more = leftOut.length > MOST_NAMED ? [`and ${leftOut.length - MOST_NAMED} more`] : [];
  const list = [...leftOut.slice(0, MOST_NAMED), ...more].join(", ");
  return `Skipped, for want of a superuser or of something that this Postgres lacks: ${list}.`;
}

function explainScriptError(error: UserError, withholdsValues: boolean): Error {
  const { cause, location } = error;
  // In a dump, the statements themselves are the data.
  let { message } = withholdsValues && cause instanceof SqlError ? withOnlyNamesOf("", cause) : error;
  if (error instanceof ScriptFailed && error.leftOut.length > 0) message += `. ${describeLeftOut(error.leftOut)}`;
  // Unlike a UserError, a RunFailed is shown without its line of the file.
  return withholdsValues ? new RunFailed({ message, location }) : new UserError(message, location, { cause });
}

/** Runs one file of `setup-sql`, and gives the notices on what it skipped. */
export async function runSetupScript(database: Database, files: Files, file: string): Promise<Problem[]> {
  const { skipped, leftOut } = await database
    .withConnection((connection) => runScript(connection, files.stream(file), file))
    .catch((error: unknown) => {
      const isOfFile = error instanceof UserError && error.location !== undefined;
      throw isOfFile ? explainScriptError(error, database.withholdsValues ?? false) : error;
    });
  const messages = leftOut.length > 0 ? [describeLeftOut(leftOut)] : [];
  if (skipped > 0) {
    const kinds = "on owners, grants, statistics, the server or what is not there";
    messages.push(`${counted(skipped, "statement")} ${kinds} ${skipped === 1 ? "was" : "were"} skipped.`);
  }
  return messages.map((message) => ({ message, location: { file } }));
}

/** Whether a kept database has outside rows. It is marked, as a later run need not name their source again. */
export async function keepsOutsideRows(database: Database, name: string, getsThemNow: boolean): Promise<boolean> {
  const mark = `comment on database ${quoteName(name)} is ${quoteText(OUTSIDE_MARK)}`;
  const read = "select shobj_description(oid, 'pg_database') from pg_database where datname = current_database()";
  const { rows } = await database.withConnection((connection) =>
    connection.query(getsThemNow ? `${mark}; ${read}` : read),
  );
  return rows[0]?.[0] === OUTSIDE_MARK;
}
