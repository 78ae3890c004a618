import { SqlError } from "./errors.ts";
import type { Connection, Database } from "./types.ts";

const MASK = "***";
/** Errors of these classes are about the statement, and quote only names: syntax, access, constraints, limits. */
const ABOUT_NAMES = /^(42|3F|0A|2B|23|25|54|57)/;
const RAISED_BY_SQL = /^P0/;

/** Masks each quoted piece of a message that `known` does not hold. */
export function maskUnknown(message: string, known: string): string {
  const folded = known.toLowerCase().replaceAll('"', "");
  return message.replace(/(["`])([\s\S]*?)\1/g, (quoted, mark: string, piece: string) =>
    folded.includes(piece.toLowerCase()) ? quoted : `${mark}${MASK}${mark}`,
  );
}

function withoutValues({ message, fields: { code, position, completed, sql } }: SqlError): SqlError {
  const fields = { code, position, completed, sql };
  if (RAISED_BY_SQL.test(code)) return new SqlError(`a function raised the error ${code}`, fields);
  if (ABOUT_NAMES.test(code)) return new SqlError(maskUnknown(message, sql), fields);
  return new SqlError(message.replace(/"[\s\S]*"|(?<=: )[\s\S]*|\d+/g, MASK), fields);
}

function refuse(error: unknown): never {
  throw error instanceof SqlError ? withoutValues(error) : error;
}

function discreetConnection(connection: Connection): Connection {
  return {
    query: (sql) => connection.query(sql).catch(refuse),
    copy: (statement, data) => connection.copy(statement, data).catch(refuse),
    reset: () => connection.reset(),
  };
}

/** The same database, for rows that must not be shown: its errors quote no value. */
export function discreet(database: Database): Database {
  const { engine, concurrency, reused } = database;
  return {
    engine,
    concurrency,
    reused,
    withholdsValues: true,
    withConnection: (work) => database.withConnection((connection) => work(discreetConnection(connection))),
    close: () => database.close(),
  };
}
