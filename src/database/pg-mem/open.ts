import { isUtf8 } from "node:buffer";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Node } from "libpg-query";
import { OutsideAllowList, SqlError } from "../errors.ts";
import { loadSqlParser, type SqlParser } from "../parser.ts";
import { cancelled } from "../session/faults.ts";
import type { Connection, CopyData, Database, DatabaseOptions, QueryResult } from "../types.ts";
import { refuse } from "./allow-list.ts";
import { done, Statements } from "./statements.ts";

const MOST_COPY_BYTES = 8 * 2 ** 20;
const MOST_SQL_CHARACTERS = 100_000;

async function linesOf(data: CopyData): Promise<string[]> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of data) {
    chunks.push(Buffer.from(chunk));
    size += chunk.length;
    if (size > MOST_COPY_BYTES) refuse("this much COPY data");
  }
  const bytes = Buffer.concat(chunks);
  if (!isUtf8(bytes)) refuse("COPY data that is not UTF-8");
  return size === 0 ? [] : bytes.toString().replace(/\n$/, "").split("\n");
}

/** It never gives a `SqlError`: only Postgres can say how Postgres would refuse a statement. */
class MemoryDatabase implements Database, Connection {
  readonly engine = "pg-mem";
  readonly concurrency = 1;
  readonly reused = false;
  private readonly parse: SqlParser;
  private readonly options: DatabaseOptions;
  private readonly statements = new Statements(() => this.checkTime());
  private deadline = 0;
  private turn: Promise<unknown> = Promise.resolve();
  /** Once a statement was left out, no later answer can be trusted. */
  private outside: OutsideAllowList | undefined;

  constructor(parse: SqlParser, options: DatabaseOptions) {
    this.parse = parse;
    this.options = options;
  }

  withConnection<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const result = this.turn.then(async () => {
      // Nothing here waits, so a signal to stop would otherwise never be heard.
      await nextTurn();
      return work(this).finally(() => this.reset());
    });
    this.turn = result.catch(() => {});
    return result;
  }

  query(sql: string): Promise<QueryResult> {
    return this.guard(() => this.nodesOf(sql).reduce((_, node) => this.statements.run(node), done("")));
  }

  copy(statement: string, data: CopyData): Promise<number> {
    return this.guard(async () => {
      const [node, ...others] = this.nodesOf(statement);
      if (!node || !("CopyStmt" in node) || others.length > 0) refuse("this form of COPY");
      return this.statements.copy(node.CopyStmt, await linesOf(data));
    });
  }

  reset(): Promise<void> {
    return this.guard(() => this.statements.expectNoTransaction());
  }

  async close(): Promise<void> {}

  private checkTime(): void {
    if (performance.now() > this.deadline) refuse("a query that takes this long");
  }

  private nodesOf(sql: string): (Node | undefined)[] {
    if (sql.length > MOST_SQL_CHARACTERS) refuse("a statement this long");
    return this.parse(sql).map(({ stmt }) => stmt);
  }

  private async guard<T>(work: () => T | Promise<T>): Promise<T> {
    if (this.options.signal?.aborted) throw cancelled();
    if (this.outside) throw this.outside;
    this.deadline = performance.now() + this.options.queryTimeoutSeconds * 1000;
    try {
      return await work();
    } catch (error) {
      if (error instanceof SqlError || error instanceof RangeError) {
        this.outside = new OutsideAllowList("pg-mem could not read a statement", { cause: error });
      } else if (error instanceof OutsideAllowList) {
        this.outside = error;
      }
      throw this.outside ?? error;
    }
  }
}

export async function openPgMem(options: DatabaseOptions): Promise<Database> {
  if (options.keepIn !== undefined) throw new OutsideAllowList("pg-mem cannot keep a database");
  return new MemoryDatabase(await loadSqlParser(), options);
}
