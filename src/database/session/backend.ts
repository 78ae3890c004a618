import type { EngineName } from "../types.ts";
import type { ServerConfig } from "./connect.ts";

/** A running Postgres with our database in it. The real engines differ only in this. */
export interface Backend {
  readonly engine: EngineName;
  readonly concurrency: number;
  readonly reused: boolean;
  readonly clientConfig: ServerConfig;
  /** Gives the reason when the engine ends by itself. */
  readonly lost: Promise<Error>;
  /** Asks a session to give up its statement, which SQL can catch. */
  cancel(processId: number): Promise<void>;
  /** Ends a session for certain. Rejects where the database cannot outlive that. */
  terminate(processId: number): Promise<void>;
  /** With `hurry`, the run has already failed, and must not wait long for an engine that does not answer. */
  stop(hurry: boolean): Promise<void>;
}
