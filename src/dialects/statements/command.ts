import type { TypedColumn } from "../translate/environment.ts";
import type { Type } from "../types.ts";
import type { Name } from "./cursor.ts";
import type { FunctionDefinition } from "./functions.ts";
import type { Text } from "./text.ts";

/** A query in Postgres's SQL. */
export interface Rows {
  readonly sql: string;
  readonly columns: readonly TypedColumn[];
  /** How the select list spells the names that are not all in lower case. */
  readonly spellings: readonly string[];
}

/** The column by which a query tells the rows of the table that a statement changes. */
export const ROW_ID = "ctid";

export interface QueryOptions {
  /** Whether the first table of the query's `from` has the column `ROW_ID`. */
  readonly rowIds?: boolean;
  /** Those of the columns that the rows go into. */
  readonly types?: readonly Type[];
}

/** What statements need of the translator and the database. A `Text` is the warehouse's SQL, and a string Postgres's. */
export interface Host {
  query(query: Text, options?: QueryOptions): Promise<Rows>;
  /** An expression over no table, or over the bare columns of one. */
  expression(expression: Text, table?: Name): Promise<string>;
  columnType(type: Text): Promise<string>;
  nameOf(table: Name): string;
  schemaOf(schema: Name): string;
  /** Nothing for a bare name. */
  schemaOfTable(table: Name): string | undefined;
  /** The name for a table that ends with the session, and whether Postgres is to make it a temporary one. */
  temporaryName(table: Name): { readonly sql: string; readonly isTemporary: boolean };
  /** Refuses a table that does not exist. */
  columnsOf(table: Name): Promise<readonly TypedColumn[]>;
  /** Postgres's word for what has the name, such as `view`. */
  kindOf(sqlName: string): Promise<string | undefined>;
  /** Tries work that makes a relation, where that is safe. False if it was not tried, or the name is taken. */
  makesAnew(work: () => Promise<void>): Promise<boolean>;
  /** Installs the routines that the SQL names, and runs it. */
  run(sql: string): Promise<void>;
  /** Runs a query whose rows are the statement's answer. */
  fetch(rows: Rows): Promise<void>;
  setVariables(names: readonly string[], query: Text): Promise<void>;
  /** The warehouse's name for the type that a variable has. */
  typeOfVariable(name: string): string | undefined;
  defineFunction(definition: FunctionDefinition, statement: Text): Promise<void>;
  useSchema(schema: Name): void;
  begin(): Promise<void>;
  commit(): Promise<void>;
}

/** A statement that has been read. */
export interface Command {
  /** The tables that it changes, beyond the session. Absent when it may change anything. */
  readonly changes?: readonly Name[];
  /** Whether it changes the rows of a table that exists. */
  readonly writesRows?: boolean;
  run(host: Host): Promise<void>;
}

/** For what only tunes or guards storage. */
export const SKIPPED: Command = { changes: [], run: async () => {} };
