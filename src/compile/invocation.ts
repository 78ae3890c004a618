import type { QueryResult } from "../database/types.ts";
import type { Problem } from "../errors.ts";
import type { Dict } from "../jinja/index.ts";
import type { Refusals } from "../project/refusals.ts";
import type { DialectName } from "../sql/dialect.ts";
import type { AdapterTraits } from "./adapter-traits.ts";
import type { RequiredSettings } from "./required-settings.ts";

export const DBT_VERSION = "1.12.3";
/** The schema in Postgres of a table that names none. */
export const DEFAULT_SCHEMA = "public";

/** What one run tells every template. Base and head share it, so that they see one clock and one id. */
export interface Invocation {
  readonly id: string;
  readonly startedAt: Date;
  /** dbt's name for the command, such as `build`. */
  readonly command: string;
  readonly dialect: DialectName;
  readonly adapter: AdapterTraits;
  readonly targetName: string;
  readonly database: string;
  readonly threads: number;
  readonly vars: Dict;
  readonly fullRefresh: boolean;
  readonly storeFailures: boolean;
  readonly warnError: boolean;
  /** These two are given while a project is read. */
  readonly required?: RequiredSettings;
  readonly refusals?: Refusals;
  /** Throws for a variable that is set but withheld. */
  readEnv(name: string): string | undefined;
  /** Lets a cancellation in, and then throws it. Long work that waits for nothing else calls it between its steps. */
  pause(): Promise<void>;
  log(text: string): void;
  notice(problem: Problem): void;
  /** A notice in a template's own words. */
  warn(problem: Problem): void;
}

/** For work whose messages are not the head's, such as reading or building the base. */
export function silenced(invocation: Invocation): Invocation {
  return { ...invocation, log: () => {}, warn: () => {}, notice: () => {} };
}

/** One node's connection, as templates use it. */
export interface Session {
  /** Runs SQL of the project's dialect. */
  query(sql: string): Promise<QueryResult>;
  /** Runs Postgres's own SQL, such as a query of its catalog. A session without it translates nothing. */
  stored?(sql: string): Promise<QueryResult>;
  /** Does nothing inside a transaction. */
  begin(): Promise<void>;
  /** Does nothing outside a transaction. */
  commit(): Promise<void>;
}
