import { messageOf } from "../../errors.ts";
import { DatabaseUnavailable, SqlError } from "../errors.ts";

/** The fields that we use of the driver's error for a message from the server. */
export interface ServerError extends Error {
  readonly code?: string | undefined;
  readonly severity?: string | undefined;
  readonly detail?: string | undefined;
  readonly hint?: string | undefined;
  readonly position?: string | undefined;
  readonly where?: string | undefined;
  readonly routine?: string | undefined;
}

export const TOO_MANY_CONNECTIONS = "53300";
export const NOT_ADMITTED = "28000";
export const WRONG_PASSWORD = "28P01";
export const QUERY_CANCELED = "57014";

// The wording is ours: SQL can raise any code with any text, such as a value that must not be shown.
const FAULTS: Readonly<Record<string, string>> = {
  "53000": "ran out of resources",
  "53100": "ran out of disk space",
  "53200": "ran out of memory",
  "57P01": "was shut down, or our session was ended",
  "57P02": "crashed",
  "57P04": "was dropped",
  "58000": "met a system error",
  "58030": "could not read or write its files",
  XX001: "has corrupt data",
  XX002: "has a corrupt index",
};

/** The SQLSTATE, or the code of a system error. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** A refused connection to a name with several addresses has a code and no message. */
export function reasonOf(error: unknown): string {
  return messageOf(error) || (codeOf(error) ?? "no reason was given");
}

export function cancelled(): DatabaseUnavailable {
  return new DatabaseUnavailable("The run was cancelled.");
}

export function connectionLost(): DatabaseUnavailable {
  return new DatabaseUnavailable("The connection to the database was lost during the run.");
}

export function errorFor(error: ServerError, sql: string, completed?: number): SqlError | DatabaseUnavailable {
  const { code, severity, detail, hint, where: context, routine } = error;
  if (code === undefined || severity === undefined) return connectionLost();
  const fault = FAULTS[code] ?? (severity === "FATAL" || severity === "PANIC" ? "ended our session" : undefined);
  if (fault) return new DatabaseUnavailable(`The database ${fault} during the run (SQLSTATE ${code}).`);
  const position = error.position ? Number(error.position) : undefined;
  return new SqlError(error.message, { code, detail, hint, position, context, routine, completed, sql });
}
