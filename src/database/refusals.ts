import { UserError } from "../errors.ts";
import { SqlProblem } from "../sql/errors.ts";
import { DatabaseUnavailable, SqlError } from "./errors.ts";

/** The work's result, or Postgres's refusal of it. */
export async function orRefusal<T>(work: Promise<T>): Promise<T | SqlError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof SqlError) return error;
    throw error;
  }
}

/** What does not compile or run is an error of the node itself, and is reported there. */
export function unlessFatal(error: unknown): undefined {
  if (
    error instanceof DatabaseUnavailable ||
    !(error instanceof UserError || error instanceof SqlError || error instanceof SqlProblem)
  )
    throw error;
}
