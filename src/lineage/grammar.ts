import { unlessFatal } from "../database/refusals.ts";
import {
  type Binding,
  bind,
  type Catalog,
  type DialectName,
  loadParser,
  type Parser,
  type Query,
  type TableRef,
} from "../sql/index.ts";
import { storedTable } from "../sql/stored-names.ts";

/** How the SQL of a project's dialect is read and bound. What does not parse gives nothing. */
export interface Grammar extends Pick<Parser, "query" | "expression"> {
  bind(query: Query, catalog: Catalog): Binding;
  /** Where Postgres has the table. */
  storedTable(table: TableRef): Pick<TableRef, "schema" | "name">;
}

function unlessUnread<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    return unlessFatal(error);
  }
}

export async function loadGrammar(dialect: DialectName): Promise<Grammar> {
  if (dialect === "postgres") return { ...(await loadParser()), bind, storedTable: (table) => table };
  const translator = await (await import("../dialects/index.ts")).loadTranslator(dialect);
  return {
    query: (sql) => unlessUnread(() => translator.parser.query(sql)),
    expression: (sql) => unlessUnread(() => translator.parser.expression(sql)),
    bind: (query, catalog) => translator.bind(query, catalog),
    storedTable: (table) => storedTable(dialect, table),
  };
}
