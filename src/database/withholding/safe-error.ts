// Any part of an error can hold a value: Postgres quotes what it refuses, and RAISE sets even the code. So an error
// is built anew, from only the parts that are known to be safe.
import { LimitExceeded, SqlError } from "../errors.ts";
import { POSTGRES_WORDS, SAFE_FORMATS } from "./formats.ts";
import { KnownWords, MASK, maskUnknown } from "./known-words.ts";

const RAISE_ROUTINE = "exec_stmt_raise";
const RAISE_EXCEPTION = "P0001";
/** The classes of SQLSTATE for syntax, names and types. */
const STATEMENT_CLASSES = ["42", "0A", "3F"];
/** No safe message is longer, and matching a huge one would be slow. */
const LONGEST_MESSAGE = 500;
const SLOT = /%[nv]/g;

const CAUSES: Readonly<Record<string, string>> = {
  "22": "a value was refused",
  "23": "a constraint was violated",
  "42": "a name, a type or the syntax was refused",
  P0: "a function raised an error",
};

function patternOf(format: string): RegExp {
  return new RegExp(`^${format.replaceAll(/[()]/g, "\\$&").replaceAll(SLOT, "(.*?)")}$`, "s");
}

/** The safe format that the message has, filled with those of its names that are known. */
function refilled(message: string, known: KnownWords): string | undefined {
  if (message.length > LONGEST_MESSAGE) return undefined;
  for (const format of SAFE_FORMATS) {
    const pieces = patternOf(format).exec(message)?.slice(1);
    if (!pieces) continue;
    return format.replaceAll(SLOT, (slot) => {
      const piece = pieces.shift() ?? "";
      return slot === "%n" && known.cover(piece) ? piece : MASK;
    });
  }
  return undefined;
}

/** Postgres points into a statement only while it analyses the text, before it reads a row. */
function isAboutStatement({ fields: { code, position, context } }: SqlError): boolean {
  return position !== undefined && context === undefined && STATEMENT_CLASSES.includes(code.slice(0, 2));
}

/** For SQL that may itself hold values, as a dump's does. The message shows only names that `safeText` has. */
export function withOnlyNamesOf(safeText: string, error: SqlError): SqlError {
  if (error instanceof LimitExceeded) return error;
  const { position, completed, sql, routine } = error.fields;
  const isRaised = routine === RAISE_ROUTINE;
  const code = isRaised ? RAISE_EXCEPTION : error.fields.code;
  const message = isRaised ? undefined : refilled(error.message, new KnownWords(`${POSTGRES_WORDS} ${safeText}`));
  const cause = CAUSES[code.slice(0, 2)] ?? "the statement failed";
  const withheld = `${cause} (SQLSTATE ${code}). The message may quote rows, so only \`show-values\` shows it`;
  return new SqlError(message ?? withheld, { code, position, completed, sql });
}

/** The error of a statement whose own text may be shown, with no value of the rows. */
export function withoutRowValues(error: SqlError): SqlError {
  const { code, position, completed, sql } = error.fields;
  // A quoted name that is not in the statement is from the catalog, where a pivot puts values.
  if (isAboutStatement(error) && maskUnknown(error.message, new KnownWords(sql)) === error.message) {
    return new SqlError(error.message, { code, position, completed, sql });
  }
  return withOnlyNamesOf(sql, error);
}
