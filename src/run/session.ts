import type { Session } from "../compile/invocation.ts";
import type { Connection, Database, QueryResult } from "../database/types.ts";

/** One node's use of a connection. Statements commit by themselves unless `begin` was called. */
export class NodeSession implements Session {
  private inTransaction = false;
  private needsReset = false;

  constructor(readonly connection: Connection) {}

  /** A template's own statement, which may change the connection's settings. */
  query(sql: string): Promise<QueryResult> {
    this.needsReset = true;
    return this.connection.query(sql);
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
