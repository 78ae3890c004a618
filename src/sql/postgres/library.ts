// libpg-query is Postgres's own parser as WebAssembly. Nothing outside sql/ sees its nodes.
import type { RawStmt, ScanToken } from "libpg-query";

type Library = typeof import("libpg-query");

/** Gives nothing for SQL that does not parse. Locations in its trees count bytes of UTF-8. */
export type RawParser = (sql: string) => RawStmt[] | undefined;

let loading: Promise<Library> | undefined;

/** It loads once, on first use. */
function loadLibrary(): Promise<Library> {
  loading ??= import("libpg-query").then(async (imported) => {
    // A bundler gives the exports of a CommonJS module as its default.
    const library = "default" in imported ? (imported.default as Library) : imported;
    await library.loadModule();
    return library;
  });
  return loading;
}

export async function loadRawParser(): Promise<RawParser> {
  const { parseSync } = await loadLibrary();
  return (sql) => {
    try {
      return sql === "" ? [] : (parseSync(sql).stmts ?? []);
    } catch {
      // The server says what is wrong with it, or knows newer syntax.
      return undefined;
    }
  };
}

/** The tokens of SQL that parses, comments included. Their offsets count bytes of UTF-8. */
export async function scanSql(sql: string): Promise<ScanToken[]> {
  return (await loadLibrary()).scanSync(sql).tokens;
}
