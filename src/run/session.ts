import type { Session } from "../compile/invocation.ts";
import type { Connection, Database, QueryResult } from "../database/types.ts";
import { UserError } from "../errors.ts";
import type { WarehouseName } from "../sql/dialect.ts";
import type { Stencil } from "./translation/blanks.ts";
import type { StoredType } from "./translation/type-names.ts";

export type Around = (query: string) => Promise<string>;

const READING_COMMANDS = ["SELECT", "SHOW", "SET", "EXPLAIN"];

/** One node's use of a connection. Statements commit by themselves unless `begin` was called. */
export class NodeSession implements Session {
  /** Whether a template has been given rows. */
  readRows = false;
  /** Whether a template has run more than queries. */
  hasWritten = false;
  protected inTransaction = false;
  private needsReset = false;
  /** Whose SQL it translates, if anyone's. */
  readonly warehouse: WarehouseName | undefined = undefined;

  constructor(readonly connection: Connection) {}

  /** A template's own statement, which may change the connection's settings. */
  async query(sql: string): Promise<QueryResult> {
    this.needsReset = true;
    const result = this.noted(await this.send(sql));
    if (result.command !== "") return result;
    throw new UserError(
      "A hook or query here has comments but no statement, which dbt refuses. Use a Jinja comment, `{# ... #}`.",
    );
  }

  async stored(sql: string): Promise<QueryResult> {
    this.needsReset = true;
    return this.noted(await this.connection.query(sql));
  }

  /** Runs SQL of the project's dialect that leaves the connection's settings alone. */
  send(sql: string): Promise<QueryResult> {
    return this.connection.query(sql);
  }

  /** Runs a query of the project's dialect inside SQL that means the same in every dialect. A stencil of it saves time. */
  async sendInside(sql: string, around: Around, _stencil?: Stencil): Promise<QueryResult> {
    return this.send(await around(sql));
  }

  /** Each stencil's query in Postgres's SQL, for those that need no translation of their own. */
  async translateStencils(_stencils: readonly (Stencil | undefined)[]): Promise<(string | undefined)[]> {
    return [];
  }

  /** A query of the project's dialect in Postgres's SQL, for the tables as they are now. */
  async toPostgres(sql: string): Promise<string> {
    return sql;
  }

  async begin(): Promise<void> {
    if (this.inTransaction) return;
    this.inTransaction = true;
    await this.connection.query("begin");
  }

  /** The rows as the project's own database prints them. */
  shownRows({ rows }: QueryResult): QueryResult["rows"] {
    return rows;
  }

  async commit(): Promise<void> {
    if (!this.inTransaction) return;
    this.inTransaction = false;
    await this.connection.query("commit");
  }

  /** dbt gives each node a new connection, so nothing may carry over. */
  async end(): Promise<void> {
    if (this.inTransaction || this.needsReset) await this.connection.reset();
  }

  private noted(result: QueryResult): QueryResult {
    this.readRows ||= result.rows.length > 0;
    this.hasWritten ||= !READING_COMMANDS.includes(result.command);
    return result;
  }
}

/** The database of a warehouse's project, whose sessions translate. */
export interface TranslatingDatabase extends Database {
  typeNameOf(column: StoredType): string;
  openSession(connection: Connection): NodeSession;
}

export function isTranslating(database: Database): database is TranslatingDatabase {
  return "openSession" in database;
}

export function withSession<T>(database: Database, work: (session: NodeSession) => Promise<T>): Promise<T> {
  return database.withConnection(async (connection) => {
    const session = isTranslating(database) ? database.openSession(connection) : new NodeSession(connection);
    try {
      return await work(session);
    } finally {
      await session.end();
    }
  });
}
