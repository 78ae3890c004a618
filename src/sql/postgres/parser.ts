import type { Statement } from "../statements.ts";
import type { Expression, Query } from "../tree.ts";
import { loadRawParser } from "./library.ts";
import { readStatements } from "./read-statements.ts";

/** A front end that fills the tree. Each call gives nothing for SQL that does not parse, or that the tree cannot hold. */
export interface Parser {
  statements(sql: string): Statement[] | undefined;
  /** The one query that the SQL is. */
  query(sql: string): Query | undefined;
  /** An expression by itself, such as a test's `where`. */
  expression(sql: string): Expression | undefined;
}

/** Postgres's own parser, which loads once, on first use. */
export async function loadParser(): Promise<Parser> {
  const parse = await loadRawParser();
  const statements = (sql: string): Statement[] | undefined => {
    const parsed = parse(sql);
    return parsed && readStatements(sql, parsed);
  };
  const query = (sql: string): Query | undefined => {
    const [only, other] = statements(sql) ?? [];
    return only?.kind === "query" && !other ? only.query : undefined;
  };
  return {
    statements,
    query,
    expression(sql) {
      const wrapped = query(`select (${sql}\n)`);
      const isPlain = wrapped?.kind === "select" && wrapped.items.length === 1 && wrapped.from.length === 0;
      return isPlain ? wrapped.items[0]?.expression : undefined;
    },
  };
}
