import type { RawStmt, ScanToken } from "libpg-query";
import { SqlError } from "./errors.ts";

/** Parses with Postgres's own parser. Locations in the tree count bytes of UTF-8. Throws `SqlError`. */
export type SqlParser = (sql: string) => RawStmt[];

type Library = typeof import("libpg-query");

let loading: Promise<SqlParser> | undefined;

export async function loadLibpgQuery(): Promise<Library> {
  const imported = await import("libpg-query");
  // A bundler gives the exports of a CommonJS module as its default.
  const library = "default" in imported ? (imported.default as Library) : imported;
  await library.loadModule();
  return library;
}

async function load(): Promise<SqlParser> {
  const { parseSync, hasSqlDetails } = await loadLibpgQuery();
  return (sql) => {
    try {
      return sql === "" ? [] : (parseSync(sql).stmts ?? []);
    } catch (error) {
      const position = hasSqlDetails(error) ? (error.sqlDetails?.cursorPosition ?? 0) + 1 : undefined;
      throw new SqlError((error as Error).message, { code: "42601", position, sql });
    }
  };
}

/** For callers that parse many statements without waiting. The parser loads once, on first use. */
export function loadSqlParser(): Promise<SqlParser> {
  loading ??= load();
  return loading;
}

export async function parseSql(sql: string): Promise<RawStmt[]> {
  return (await loadSqlParser())(sql);
}

/** The tokens of SQL that parses, comments included. Their offsets count bytes of UTF-8. */
export async function scanSql(sql: string): Promise<ScanToken[]> {
  return (await loadLibpgQuery()).scanSync(sql).tokens;
}
