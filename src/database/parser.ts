import type { RawStmt } from "libpg-query";
import { SqlError } from "./errors.ts";

/** Parses with Postgres's own parser. Locations in the tree count bytes of UTF-8. Throws `SqlError`. */
export type SqlParser = (sql: string) => RawStmt[];

let loading: Promise<SqlParser> | undefined;

async function load(): Promise<SqlParser> {
  const library = await import("libpg-query");
  // A bundler gives the exports of a CommonJS module as its default.
  const { loadModule, parseSync, hasSqlDetails } = "default" in library ? (library.default as typeof library) : library;
  await loadModule();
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
