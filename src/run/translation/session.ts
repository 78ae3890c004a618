import type { Connection, QueryResult } from "../../database/types.ts";
import { readCommand, statementsOf } from "../../dialects/statements/read.ts";
import { Text } from "../../dialects/statements/text.ts";
import type { WarehouseName } from "../../sql/dialect.ts";
import { type Around, NodeSession } from "../session.ts";
import type { Stencil } from "./blanks.ts";
import { readKind } from "./catalog.ts";
import { usersError } from "./faults.ts";
import { StatementHost, TIMESTAMPTZ } from "./host.ts";
import { QueryTranslator, type Shared } from "./queries.ts";
import { Installer } from "./routines.ts";

/** One node's use of a connection, in a warehouse's SQL. Its errors are about that SQL, never about the translation. */
export class WarehouseSession extends NodeSession {
  override readonly warehouse: WarehouseName;
  private readonly installer: Installer;
  private queries: QueryTranslator;

  constructor(
    connection: Connection,
    private readonly shared: Shared,
  ) {
    super(connection);
    this.warehouse = shared.translator.dialect.name;
    this.installer = new Installer(connection, shared.installed, () => this.inTransaction);
    this.queries = new QueryTranslator(connection, shared, this.installer);
  }

  /** Each statement is translated once those before it have run, as it may read what they make. */
  override send(sql: string): Promise<QueryResult> {
    return this.asUsers(sql, async (host) => {
      for (const command of statementsOf(sql, this.warehouse).map(readCommand)) await command.run(host);
      return host.result;
    });
  }

  /** Only the query is translated. One with a semicolon must fail as it does in its brackets. */
  override sendInside(sql: string, around: Around, stencil?: Stencil): Promise<QueryResult> {
    if (sql.includes(";")) return super.sendInside(sql, around);
    return this.asUsers(sql, async (host) =>
      this.connection.query(await around(await host.filling(Text.of(sql), stencil))),
    );
  }

  override translateStencils(stencils: readonly (Stencil | undefined)[]): Promise<(string | undefined)[]> {
    return this.queries.translateStencils(stencils);
  }

  override toPostgres(sql: string): Promise<string> {
    return this.asUsers(sql, async (host) => {
      const [only, other] = statementsOf(sql, this.warehouse);
      const query = only && !other ? only.inner.text : Text.of(sql);
      return this.queries.earlier(query) ?? (await host.query(query)).sql;
    });
  }

  /** Spark prints a TIMESTAMP in the session's zone, with no offset. */
  override shownRows({ columns, rows }: QueryResult): QueryResult["rows"] {
    if (this.warehouse !== "databricks") return rows;
    return rows.map((row) =>
      row.map((cell, place) => (cell && columns[place]?.typeOid === TIMESTAMPTZ ? cell.replace(/\+00$/, "") : cell)),
    );
  }

  override async commit(): Promise<void> {
    await super.commit();
    this.installer.endTransaction(true);
  }

  override async end(): Promise<void> {
    const { sessionTables, hasTemporaries } = this.queries.names;
    await super.end();
    this.inTransaction = false;
    this.installer.endTransaction(false);
    if (hasTemporaries) await this.connection.reset();
    for (const name of sessionTables) await dropRelation(this.connection, name);
    this.queries = new QueryTranslator(this.connection, this.shared, this.installer);
  }

  private async asUsers<T>(sql: string, work: (host: StatementHost) => Promise<T>): Promise<T> {
    const host = new StatementHost(this, this.queries);
    try {
      return await work(host);
    } catch (error) {
      throw usersError(error, this.warehouse, sql, host.pieces);
    }
  }
}

async function dropRelation(connection: Connection, name: string): Promise<void> {
  const kind = await readKind(connection, name);
  if (kind) await connection.query(`drop ${kind} ${name} cascade`);
}
