import { UserError } from "../errors.ts";

export interface SqlErrorFields {
  /** The SQLSTATE. */
  readonly code: string;
  readonly detail?: string | undefined;
  readonly hint?: string | undefined;
  /** One-based character offset into `sql`. */
  readonly position?: number | undefined;
  /** Where it happened, such as the line of COPY data. It can hold values. */
  readonly context?: string | undefined;
  /** How many of the statements in `sql` ran before it. */
  readonly completed?: number | undefined;
  /** The function of Postgres's own code that reported it. */
  readonly routine?: string | undefined;
  readonly sql: string;
}

/** Postgres refused one statement; the database itself is fine. */
export class SqlError extends Error {
  readonly fields: SqlErrorFields;

  constructor(message: string, fields: SqlErrorFields) {
    super(message);
    this.fields = fields;
  }
}

/** A statement passed one of our own limits. The message is ours, and quotes nothing. */
export class LimitExceeded extends SqlError {}

/** The database could not start, died, filled up or was cancelled. No verdict can rest on the run. */
export class DatabaseUnavailable extends UserError {}

/** pg-mem met SQL for which it is not proven to agree with Postgres. The run starts again on another engine. */
export class OutsideAllowList extends Error {}
