import { SqlError, type SqlErrorFields } from "../../database/errors.ts";

/** SQL that the warehouse would refuse, found before Postgres saw it. */
export class RefusedSql extends SqlError {
  constructor(
    message: string,
    fields: SqlErrorFields,
    /** The warehouse's name, such as `Snowflake`. */
    readonly title: string,
  ) {
    super(message, fields);
  }
}

/** SQL that cannot be translated. The message is a sentence that names the construct. */
export class Untranslatable extends SqlError {
  constructor(message: string, sql: string, position: number | undefined) {
    super(message, { code: "0A000", sql, position });
  }
}

/** What stands before the error's message. */
export function speakerOf(error: SqlError): string {
  return error instanceof RefusedSql ? `${error.title} would refuse this` : "Postgres says";
}
