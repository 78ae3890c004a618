export type EngineName = "server" | "local" | "pglite" | "pg-mem";

export interface ResultColumn {
  readonly name: string;
  readonly typeOid: number;
  /** The warehouse's name for the type, in the result of translated SQL. */
  readonly typeName?: string;
}

/** Cells are Postgres's own text for each value, so that every engine gives the same. */
export type Row = readonly (string | null)[];

export interface QueryResult {
  readonly columns: readonly ResultColumn[];
  readonly rows: readonly Row[];
  /** The command tag's verb, such as `SELECT` or `INSERT`. */
  readonly command: string;
  readonly rowCount: number | null;
}

export type CopyData = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

export interface Connection {
  /** Runs one or more statements in one round trip, and gives the last one's result. */
  query(sql: string): Promise<QueryResult>;
  /** Runs a `COPY ... FROM STDIN` statement on `data`, and gives the number of rows. */
  copy(statement: string, data: CopyData): Promise<number>;
  /** Rolls back, and forgets settings and temporary tables, as a new connection would. */
  reset(): Promise<void>;
  /**
   * A count that rises whenever a relation that exists may have been altered, moved or dropped, on any connection.
   * Nothing inside a transaction, which may see what the others do not.
   */
  catalogVersion?(): number | undefined;
}

export interface Database {
  readonly engine: EngineName;
  /** How many connections can work at once. */
  readonly concurrency: number;
  /** Whether an earlier run kept this database, so that it is not empty. */
  readonly reused: boolean;
  /** Whether its rows came from outside the repository, so that none of their values may be shown. */
  readonly withholdsValues?: boolean;
  /** Sets the time limit of the statements to come, and the one that holds after any has run out of time. */
  limitTime?(seconds: number, later: number): void;
  /** Lends a connection, waiting for one when all are in use. */
  withConnection<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  /** Removes all that the run made, unless it is to be kept. Safe to call twice. */
  close(): Promise<void>;
}

export interface DatabaseOptions {
  readonly engine: EngineName | "auto";
  readonly postgresUrl?: string | undefined;
  readonly templateDatabase?: string | undefined;
  readonly threads: number;
  readonly queryTimeoutSeconds: number;
  /** The folder that remembers a kept database. When given, the database outlives the run and is reused. */
  readonly keepIn?: string | undefined;
  /** Opening discards what earlier runs kept. */
  readonly startsAnew?: boolean | undefined;
  /** Aborting ends running statements soon; they reject with `DatabaseUnavailable`. */
  readonly signal?: AbortSignal | undefined;
  /** Hears why `auto` went on to another engine. */
  readonly onFallback?: (reason: string) => void;
}

/** Known before anything starts, because compiled SQL holds the name. */
export interface DatabasePlan {
  readonly engine: EngineName;
  readonly name: string;
  open(): Promise<Database>;
}
