import { setMaxListeners } from "node:events";
import type { Client } from "pg";
import { DatabaseUnavailable } from "../errors.ts";
import type { Connection, Database, DatabaseOptions, EngineName } from "../types.ts";
import type { Backend } from "./backend.ts";
import { connect, waitWhileBusy } from "./connect.ts";
import { cancelled, codeOf, NOT_ADMITTED, reasonOf, TOO_MANY_CONNECTIONS } from "./faults.ts";
import { Session, type SessionHost } from "./session.ts";
import { TimeLimit } from "./time-limit.ts";

const GOODBYE_MILLISECONDS = 1000;

interface Waiter {
  resolve(session: Session): void;
  reject(reason: unknown): void;
}

function refused(error: unknown): DatabaseUnavailable {
  const advice =
    codeOf(error) === NOT_ADMITTED
      ? " The run's SQL needs a role of its own: let pg_hba.conf admit all by password."
      : "";
  return new DatabaseUnavailable(`Could not connect to the run's database: ${reasonOf(error)}.${advice}`);
}

/** Lends sessions, and opens more only while borrowers wait. After the first fault, everything fails with it. */
class Pool implements Database, SessionHost {
  readonly backend: Backend;
  readonly engine: EngineName;
  readonly concurrency: number;
  readonly reused: boolean;
  timeLimit: TimeLimit;
  catalogVersion = 0;
  readonly failure = new AbortController();
  private readonly sessions: Session[] = [];
  private readonly idle: Session[] = [];
  private readonly waiters: Waiter[] = [];
  private readonly signal: AbortSignal | undefined;
  private readonly onAbort = (): void => this.failure.abort(cancelled());
  private opening = 0;
  private serverIsFull = false;
  private closing: Promise<void> | undefined;

  constructor(backend: Backend, { queryTimeoutSeconds, signal }: DatabaseOptions) {
    this.backend = backend;
    this.engine = backend.engine;
    this.concurrency = backend.concurrency;
    this.reused = backend.reused;
    this.timeLimit = new TimeLimit(queryTimeoutSeconds);
    this.signal = signal;
    setMaxListeners(0, this.failure.signal);
    this.failure.signal.addEventListener("abort", () => {
      for (const session of this.sessions) session.hangUp();
      for (const waiter of this.waiters.splice(0)) waiter.reject(this.failure.signal.reason);
    });
    void backend.lost.then((reason) => this.failure.abort(reason));
    signal?.addEventListener("abort", this.onAbort);
    if (signal?.aborted) this.onAbort();
  }

  limitTime(seconds: number, later: number): void {
    this.timeLimit = new TimeLimit(seconds, later);
  }

  async withConnection<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    this.failure.signal.throwIfAborted();
    const session = this.idle.pop() ?? (await this.nextFree());
    session.borrow();
    try {
      return await work(session);
    } finally {
      await session.giveBack().catch((error) => this.failure.abort(error));
      this.offer(session);
    }
  }

  close(): Promise<void> {
    this.closing ??= this.shutDown();
    return this.closing;
  }

  async reconnect(): Promise<Client> {
    const { signal } = this.failure;
    try {
      return await connect(this.backend.clientConfig, { millisecondsFor: waitWhileBusy, signal });
    } catch (error) {
      this.failure.abort(refused(error));
      throw signal.reason;
    }
  }

  async openFirst(): Promise<void> {
    this.add(await this.reconnect());
  }

  private async openAnother(): Promise<void> {
    this.opening++;
    try {
      this.add(await connect(this.backend.clientConfig, { millisecondsFor: () => 0, signal: this.failure.signal }));
    } catch (error) {
      // On a full server the run goes on with the sessions that it has.
      if (codeOf(error) === TOO_MANY_CONNECTIONS) this.serverIsFull = true;
      else this.failure.abort(refused(error));
    } finally {
      this.opening--;
    }
  }

  private add(client: Client): void {
    const session = new Session(this, client);
    this.sessions.push(session);
    this.offer(session);
  }

  private offer(session: Session): void {
    const waiter = this.waiters.shift();
    if (waiter) waiter.resolve(session);
    else this.idle.push(session);
  }

  private nextFree(): Promise<Session> {
    if (!this.serverIsFull && this.sessions.length + this.opening < this.concurrency) void this.openAnother();
    return new Promise((resolve, reject) => this.waiters.push({ resolve, reject }));
  }

  private async shutDown(): Promise<void> {
    const failed = this.failure.signal.aborted;
    const end = (): void => this.failure.abort(new DatabaseUnavailable("The database is closed."));
    const timer = setTimeout(end, GOODBYE_MILLISECONDS);
    await Promise.all(this.idle.map((session) => session.end()));
    clearTimeout(timer);
    end();
    this.signal?.removeEventListener("abort", this.onAbort);
    await this.backend.stop(failed).catch((error) => {
      // The first fault is the one to report.
      if (!failed) throw error;
    });
  }
}

export async function openPool(backend: Backend, options: DatabaseOptions): Promise<Database> {
  const pool = new Pool(backend, options);
  try {
    await pool.openFirst();
    return pool;
  } catch (error) {
    await pool.close();
    throw error;
  }
}
