/** What is wrong with a warehouse's SQL. `at` is an offset in the text that was parsed. */
export abstract class SqlProblem extends Error {
  constructor(
    message: string,
    public at?: number | undefined,
  ) {
    super(message);
  }
}

/** SQL that the warehouse would refuse too. `sqlState` is Postgres's code for the same fault. */
export class InvalidSql extends SqlProblem {
  constructor(
    message: string,
    readonly sqlState: string,
    at?: number,
  ) {
    super(message, at);
  }
}

/** SQL that may be valid, but whose meaning cannot be reproduced. The message is a sentence that names the construct. */
export class UnsupportedSql extends SqlProblem {}

/** What the work gives, or nothing if it finds fault with the SQL. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof SqlProblem) return undefined;
    throw error;
  }
}
