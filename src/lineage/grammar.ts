import type { Compiler } from "../compile/compiler.ts";
import { DEFAULT_SCHEMA } from "../compile/invocation.ts";
import type { TemplateCache } from "../compile/template-cache.ts";
import { unlessFatal } from "../database/refusals.ts";
import { memoized } from "../memoized.ts";
import {
  type Binding,
  bind,
  type Catalog,
  type DialectName,
  loadParser,
  type Parser,
  type Query,
  storedTablesIn,
  type TableRef,
} from "../sql/index.ts";
import { qualifiedName } from "../sql/quoting.ts";
import { storedTable } from "../sql/stored-names.ts";

/** How the SQL of a project's dialect is read and bound. What does not parse gives nothing. */
export interface Grammar extends Parser {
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

/** Parses each text once: templates give mostly the same SQL in each pass, and many tests name the same column. */
export async function loadGrammar(dialect: DialectName): Promise<Grammar> {
  const { statements, query, expression, ...binder } = await loadPlainGrammar(dialect);
  return { ...binder, statements: memoized(statements), query: memoized(query), expression: memoized(expression) };
}

async function loadPlainGrammar(dialect: DialectName): Promise<Grammar> {
  if (dialect === "postgres") return { ...(await loadParser()), bind, storedTable: (table) => table };
  const translator = await (await import("../dialects/index.ts")).loadTranslator(dialect);
  return {
    statements: () => undefined,
    query: (sql) => unlessUnread(() => translator.parser.query(sql)),
    expression: (sql) => unlessUnread(() => translator.parser.expression(sql)),
    bind: (query, catalog) => translator.bind(query, catalog),
    storedTable: (table) => storedTable(dialect, table),
  };
}

const grammars = new WeakMap<TemplateCache, Promise<Grammar>>();

/** One for a whole run, in which the inference of sources, stand-ins and lineage all read the same queries. */
export function grammarOf({ project, templates }: Pick<Compiler, "project" | "templates">): Promise<Grammar> {
  return memoized((_: TemplateCache) => loadGrammar(project.dialect), grammars)(templates);
}

/** The SQL names of the tables that a query reads, also those that the graph misses. Nothing if it cannot be read. */
export function tablesReadBy(grammar: Grammar, sql: string | undefined): string[] | undefined {
  const query = sql === undefined ? undefined : grammar.query(sql);
  const tables = query && storedTablesIn(query).map(grammar.storedTable);
  return tables?.map(({ schema = DEFAULT_SCHEMA, name }) => qualifiedName(schema, name));
}
