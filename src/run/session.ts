import type { Session } from "../compile/invocation.ts";
import type { Connection, Database, QueryResult } from "../database/types.ts";
import { UserError } from "../errors.ts";

const READING_COMMANDS = ["SELECT", "SHOW", "SET", "EXPLAIN"];

/** One node's use of a connection. Statements commit by themselves unless `begin` was called. */
export class NodeSession implements Session {
  /** Whether a template has been given rows. */
  readRows = false;
  /** Whether a template has run more than queries. */
  hasWritten = false;
  private inTransaction = false;
  private needsReset = false;

  constructor(readonly connection: Connection) {}

  /** A template's own statement, which may change the connection's settings. */
  async query(sql: string): Promise<QueryResult> {
    this.needsReset = true;
    const result = await this.connection.query(sql);
    this.readRows ||= result.rows.length > 0;
    this.hasWritten ||= !READING_COMMANDS.includes(result.command);
    if (result.command !== "") return result;
    throw new UserError(
      "A hook or query here has comments but no statement, which dbt refuses. Use a Jinja comment, `{# ... #}`.",
    );
  }

  async begin(): Promise<void> {
    if (this.inTransaction) return;
    this.inTransaction = true;
    await this.connection.query("begin");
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
}

export function withSession<T>(database: Database, work: (session: NodeSession) => Promise<T>): Promise<T> {
  return database.withConnection(async (connection) => {
    const session = new NodeSession(connection);
    try {
      return await work(session);
    } finally {
      await session.end();
    }
  });
}
