import { SqlError } from "../../database/errors.ts";
import { loadSqlParser } from "../../database/parser.ts";
import { type Expression, type Query, UnreadableSql } from "../tree.ts";
import { readerOf } from "./read-queries.ts";

/** A front end that fills the tree. Each call gives nothing for SQL that does not parse, or that the tree cannot hold. */
export interface Parser {
  /** The one query that the SQL is. */
  query(sql: string): Query | undefined;
  /** An expression by itself, such as a test's `where`. */
  expression(sql: string): Expression | undefined;
}

/** Postgres's own parser, which loads once, on first use. */
export async function loadParser(): Promise<Parser> {
  const parse = await loadSqlParser();
  const query = (sql: string): Query | undefined => {
    try {
      const [only, ...others] = parse(sql);
      return others.length === 0 ? readerOf(sql).query(only?.stmt) : undefined;
    } catch (error) {
      if (error instanceof SqlError || error instanceof UnreadableSql) return undefined;
      throw error;
    }
  };
  return {
    query,
    expression(sql) {
      const wrapped = query(`select (${sql}\n)`);
      const isPlain = wrapped?.kind === "select" && wrapped.items.length === 1 && wrapped.from.length === 0;
      return isPlain ? wrapped.items[0]?.expression : undefined;
    },
  };
}
