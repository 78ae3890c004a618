import { isUtf8 } from "node:buffer";
import { setImmediate as nextTurn } from "node:timers/promises";
import { loadParser, type Parser, type Statement } from "../../sql/index.ts";
import { OutsideAllowList } from "../errors.ts";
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
  private readonly parser: Parser;
  private readonly options: DatabaseOptions;
  private readonly statements = new Statements(() => this.checkTime());
  private deadline = 0;
  private turn: Promise<unknown> = Promise.resolve();
  /** Once a statement was left out, no later answer can be trusted. */
  private outside: OutsideAllowList | undefined;

  constructor(parser: Parser, options: DatabaseOptions) {
    this.parser = parser;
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
    return this.guard(() => this.read(sql).reduce((_, statement) => this.statements.run(statement), done("")));
  }

  copy(statement: string, data: CopyData): Promise<number> {
    return this.guard(async () => {
      const [copy, other] = this.read(statement);
      if (copy?.kind !== "copy" || other) refuse("this form of COPY");
      return this.statements.copy(copy.table, copy.columns, await linesOf(data));
    });
  }

  reset(): Promise<void> {
    return this.guard(() => this.statements.expectNoTransaction());
  }

  async close(): Promise<void> {}

  private checkTime(): void {
    if (performance.now() > this.deadline) refuse("a query that takes this long");
  }

  private read(sql: string): Statement[] {
    if (sql.length > MOST_SQL_CHARACTERS) refuse("a statement this long");
    return this.parser.statements(sql) ?? refuse("SQL that does not parse");
  }

  private async guard<T>(work: () => T | Promise<T>): Promise<T> {
    if (this.options.signal?.aborted) throw cancelled();
    if (this.outside) throw this.outside;
    this.deadline = performance.now() + this.options.queryTimeoutSeconds * 1000;
    try {
      return await work();
    } catch (error) {
      if (error instanceof RangeError) {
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
  return new MemoryDatabase(await loadParser(), options);
}
