import type { ClientConfig } from "pg";

export interface ServerJob {
  readonly engine: "server";
  readonly url: string;
  /** Of the database, and of its role. */
  readonly name: string;
  readonly template?: string | undefined;
  readonly keep: boolean;
  /** Replaces the kept database of this name. */
  readonly startsAnew?: boolean | undefined;
}

export interface SystemUser {
  readonly uid: number;
  readonly gid: number;
}

export interface LocalJob {
  readonly engine: "local";
  readonly binaries: string;
  readonly threads: number;
  /** Where the cluster outlives the run. */
  readonly keptFolder: string | undefined;
}

export type Job = ServerJob | LocalJob;

export interface Provision {
  /** How the run connects. On a server, these replace parts of the URL. */
  readonly login: ClientConfig;
  readonly reused: boolean;
}

export type Request =
  | { readonly kind: "start"; readonly job: Job }
  | { readonly kind: "cancel" | "terminate"; readonly processId: number }
  | { readonly kind: "stop" };

export interface Envelope {
  readonly id: number;
  readonly request: Request;
}

/** A reply without an id says that the engine has ended by itself. */
export interface Reply {
  readonly id?: number;
  readonly provision?: Provision | undefined;
  readonly error?: string;
}

/** What the guardian looks after. */
export interface Ward {
  start(signal: AbortSignal): Promise<Provision>;
  signalSession(action: "cancel" | "terminate", processId: number): Promise<void>;
  /** Undoes as much as `start` did, however far it came. */
  stop(): Promise<void>;
}
