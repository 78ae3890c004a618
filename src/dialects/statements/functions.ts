import { type Command, SKIPPED } from "./command.ts";
import type { Cursor, Name } from "./cursor.ts";
import { type Text, text } from "./text.ts";

export interface Parameter {
  readonly name: string;
  /** Absent when it takes any type. */
  readonly type: Text | undefined;
  readonly fallback: Text | undefined;
}

/** A SQL function of the project. */
export interface FunctionDefinition {
  readonly name: Name;
  readonly isTemporary: boolean;
  readonly parameters: readonly Parameter[];
  readonly returns: Text | undefined;
  /** An expression. */
  readonly body: Text;
}

/** What may follow the type of the result. */
const OPTIONS = [
  ...[
    "as",
    "return",
    "language",
    "options",
    "comment",
    "not null",
    "null",
    "called",
    "strict",
    "returns",
    "memoizable",
  ],
  ...["immutable", "stable", "volatile", "deterministic", "not deterministic", "contains", "reads", "copy", "remote"],
];

function readParameter(cursor: Cursor, place: number): Parameter {
  const name = cursor.warehouse === "redshift" ? `$${place + 1}` : cursor.name().stored;
  const type = cursor.until("default", ":=", "comment");
  const fallback = cursor.take("default", ":=") ? cursor.until("comment").text : undefined;
  return { name, type: type.isDone || type.sees("any type") ? undefined : type.text, fallback };
}

function readBody(cursor: Cursor): Text {
  const isQuoted = cursor.peek() === "" && (cursor.warehouse === "snowflake" || cursor.warehouse === "redshift");
  const body = isQuoted ? cursor.quoted() : cursor.until("options (").inner;
  // `select a + b` is that expression, and so may be used in a `group by`.
  if (body.sees("select") && !body.has("from", "where")) body.take("select");
  return body.seesQuery() ? text`(${body.until(";").text})` : body.until(";").text;
}

/** The definition, from the function's name on. Nothing for one that is not a scalar function in SQL. */
export function readDefinition(cursor: Cursor, isTemporary: boolean): FunctionDefinition | undefined {
  cursor.take("if not exists");
  const name = cursor.name();
  const isOtherLanguage = cursor.has("language") && !cursor.has("language sql");
  if (!cursor.sees("(") || isOtherLanguage || cursor.has("returns table", "as table", "remote")) return undefined;
  const parameters = cursor.bracketed().items().map(readParameter);
  const returns = cursor.take("returns") ? cursor.until(...OPTIONS).text : undefined;
  cursor.until("as", "return");
  cursor.expect("as", "return");
  return { name, isTemporary, parameters, returns, body: readBody(cursor) };
}

/** A function that cannot be translated is left out, so that only the queries that call it are unsupported. */
export function readFunction(cursor: Cursor, statement: Text, isTemporary: boolean): Command {
  const definition = readDefinition(cursor, isTemporary);
  if (!definition) return SKIPPED;
  return { ...(isTemporary && { changes: [] }), run: (host) => host.defineFunction(definition, statement) };
}
