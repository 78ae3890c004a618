import { SqlError } from "../database/errors.ts";

/** The work's result, or Postgres's refusal of it. */
export async function orRefusal<T>(work: Promise<T>): Promise<T | SqlError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof SqlError) return error;
    throw error;
  }
}
