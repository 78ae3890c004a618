import type { Client } from "pg";
import { DatabaseUnavailable, SqlError } from "../errors.ts";
import { MAX_RESULT_BYTES, tookTooLong, tooMuchFetched } from "../limits.ts";
import type { Connection, CopyData, QueryResult } from "../types.ts";
import type { Backend } from "./backend.ts";
import { Exchange } from "./exchange.ts";
import { connectionLost, errorFor, QUERY_CANCELED } from "./faults.ts";
import type { TimeLimit } from "./time-limit.ts";

/** How long a cancelled statement has to end before its session is ended. */
const GRACE_MILLISECONDS = 1000;
const LONGEST_TIMER = 2 ** 31 - 1;

export interface SessionHost {
  readonly backend: Backend;
  readonly timeLimit: TimeLimit;
  /** Aborted, with the reason, once the database is of no more use. */
  readonly failure: AbortController;
  catalogVersion: number;
  reconnect(): Promise<Client>;
}

interface Running {
  readonly exchange: Exchange;
  readonly finish: () => void;
  timer: NodeJS.Timeout;
  bytes: number;
  breach?: { readonly limit: "time" | "size"; handled: Promise<void> };
}

function processIdOf(client: Client): number {
  return "processID" in client ? Number(client.processID) : 0;
}

/** A connection to a real Postgres. The limits are kept on this side, where SQL cannot lift them. */
export class Session implements Connection {
  private readonly host: SessionHost;
  /** Missing after a session had to be ended; the next statement opens another. */
  private client: Client | undefined;
  private running: Running | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  private changed = false;
  private borrowed = false;

  constructor(host: SessionHost, client: Client) {
    this.host = host;
    this.adopt(client);
  }

  query(sql: string): Promise<QueryResult> {
    return this.enqueue(sql, undefined);
  }

  async copy(statement: string, data: CopyData): Promise<number> {
    return (await this.enqueue(statement, data)).rowCount ?? 0;
  }

  async reset(): Promise<void> {
    if (this.inTransaction()) await this.query("rollback");
    await this.query("discard all");
    this.changed = false;
  }

  catalogVersion(): number | undefined {
    return this.inTransaction() ? undefined : this.host.catalogVersion;
  }

  borrow(): void {
    this.borrowed = true;
  }

  /** Undoes what the borrower left open. */
  async giveBack(): Promise<void> {
    await this.turn;
    if (this.changed) await this.reset();
    else if (this.inTransaction()) await this.query("rollback");
    this.borrowed = false;
  }

  /** Resolves when the server has let go, so that dropping the database need not wait for it. */
  async end(): Promise<void> {
    await this.client?.end();
  }

  hangUp(): void {
    const { client } = this;
    this.client = undefined;
    this.changed = false;
    client?.connection.stream.destroy();
    this.running?.finish();
  }

  private inTransaction(): boolean {
    return this.client !== undefined && this.client.getTransactionStatus() !== "I";
  }

  private adopt(client: Client): Client {
    this.client = client;
    client.connection.on("readyForQuery", () => this.running?.finish());
    client.connection.stream.on("data", (chunk: Buffer) => this.count(chunk.length));
    client.on("error", () => {
      if (this.client !== client) return;
      // The driver tells the running statement on the next tick. A server may drop an idle session at no cost.
      if (this.borrowed) setImmediate(() => this.fail(this.faultOf(this.running)));
      else this.hangUp();
    });
    return client;
  }

  private faultOf(running: Running | undefined): Error {
    const error = running?.exchange.serverError && errorFor(running.exchange.serverError, running.exchange.sql);
    return error instanceof DatabaseUnavailable ? error : connectionLost();
  }

  private fail(reason: unknown): void {
    this.host.failure.abort(reason);
  }

  private enqueue(sql: string, data: CopyData | undefined): Promise<QueryResult> {
    const result = this.turn.then(() => this.run(sql, data));
    this.turn = result.catch(() => {});
    return result;
  }

  private async run(sql: string, data: CopyData | undefined): Promise<QueryResult> {
    const { failure, timeLimit } = this.host;
    failure.signal.throwIfAborted();
    if (sql.includes("\0")) throw new SqlError("SQL cannot hold a NUL character", { code: "22021", sql });
    const client = this.client ?? this.adopt(await this.host.reconnect());
    const exchange = new Exchange(sql, data, () => this.interrupt("size"));
    const [allowed, sentAt] = [timeLimit.seconds, performance.now()];
    const timer = setTimeout(() => this.interrupt("time"), Math.min(allowed * 1000, LONGEST_TIMER));
    const running = await new Promise<Running>((resolve) => {
      const started: Running = { exchange, timer, bytes: 0, finish: () => resolve(started) };
      this.running = started;
      client.query(exchange);
    });
    clearTimeout(running.timer);
    this.running = undefined;
    if (!running.breach) timeLimit.finished((performance.now() - sentAt) / 1000, allowed);
    this.changed ||= exchange.changedSession;
    if (exchange.changedCatalog || running.breach) this.host.catalogVersion++;
    // A cancellation that is still on its way must not hit the next statement.
    if (running.breach) await running.breach.handled;
    failure.signal.throwIfAborted();
    return this.outcomeOf(running, allowed);
  }

  private outcomeOf({ exchange, breach }: Running, allowed: number): QueryResult {
    const { sql, serverError, dataError } = exchange;
    if (breach?.limit === "size") throw tooMuchFetched(sql);
    // A statement that ended as the timer fired keeps its own outcome: the delay may have been ours.
    if (breach && (!this.client || serverError?.code === QUERY_CANCELED)) {
      this.host.timeLimit.exceeded();
      throw tookTooLong(sql, allowed);
    }
    if (dataError !== undefined) throw dataError;
    if (!serverError) return exchange.result;
    const error = errorFor(serverError, sql, exchange.completed);
    if (error instanceof DatabaseUnavailable) this.fail(error);
    throw error;
  }

  private count(bytes: number): void {
    if (!this.running) return;
    this.running.bytes += bytes;
    if (this.running.bytes > MAX_RESULT_BYTES) this.interrupt("size");
    // One huge value is sent whole, whatever we ask.
    if (this.running.bytes > 1.5 * MAX_RESULT_BYTES) this.terminate();
  }

  private interrupt(limit: "time" | "size"): void {
    const { running, client } = this;
    if (!running || !client || running.breach?.limit === "size") return;
    const handled = running.breach?.handled ?? this.host.backend.cancel(processIdOf(client));
    running.breach = { limit, handled: handled.catch((error) => this.fail(error)) };
    clearTimeout(running.timer);
    running.timer = setTimeout(() => this.terminate(), GRACE_MILLISECONDS);
  }

  private terminate(): void {
    const { running, client } = this;
    if (!running?.breach || !client) return;
    running.breach.handled = this.host.backend.terminate(processIdOf(client)).catch((error) => this.fail(error));
    this.hangUp();
  }
}
