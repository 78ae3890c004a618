import { type Database, type EngineName, OutsideAllowList, planDatabase } from "../database/index.ts";
import type { WorkTree } from "../files/index.ts";
import type { Options } from "../options/options.ts";
import type { Host } from "./host.ts";
import { ownFolder } from "./paths.ts";

/** A database that starts when it is first wanted. */
export interface LazyDatabase {
  readonly name: string;
  /** Why the run was moved from pg-mem to Postgres, if it was. */
  readonly whyNotPgMem: string | undefined;
  /** The engine that started, if one did. */
  readonly engine: EngineName | undefined;
  /** Starts the database in the background, so that it is ready when the project has been read. */
  warmUp(): void;
  open(): Promise<Database>;
}

interface DatabaseOptions extends Options {
  readonly startsAnew?: boolean | undefined;
}

async function withEngine<T>(
  options: DatabaseOptions,
  host: Host,
  workTree: WorkTree,
  work: (database: LazyDatabase) => Promise<T>,
  whyNotPgMem?: string,
): Promise<T> {
  const plan = (host.planDatabase ?? planDatabase)({
    engine: whyNotPgMem === undefined ? options.engine : "auto",
    postgresUrl: options.postgresUrl,
    templateDatabase: options.templateDatabase,
    threads: options.threads,
    queryTimeoutSeconds: options.queryTimeout,
    keepIn: options.keepDatabase ? ownFolder(options, workTree) : undefined,
    startsAnew: options.startsAnew,
    signal: host.signal,
    onFallback: (text) => host.onProgress({ kind: "log", text }),
  });
  let opening: Promise<Database> | undefined;
  let engine: EngineName | undefined;
  const start = (): Promise<Database> => {
    opening ??= plan.open();
    return opening;
  };
  const lazy: LazyDatabase = {
    name: plan.name,
    whyNotPgMem,
    get engine() {
      return engine;
    },
    // Whoever needs the database meets the error again.
    warmUp: () => void start().catch(() => {}),
    async open() {
      const database = await start();
      engine = database.engine;
      return database;
    },
  };
  try {
    return await work(lazy);
  } finally {
    await (await opening?.catch(() => undefined))?.close();
  }
}

/** Runs that keep a database in one folder take turns. */
export async function withKeptLock<T>(keepIn: string, host: Host, work: () => Promise<T>): Promise<T> {
  const { lock } = await import("../database/lock.ts");
  const text = "Waiting for another run that uses the kept database";
  const unlock = await lock(keepIn, host.signal, () => host.onProgress({ kind: "stage", text }));
  return work().finally(unlock);
}

/** Gives a database to `work` and removes it afterwards. When pg-mem cannot be trusted with the SQL, `work` runs again on Postgres. */
export async function withDatabase<T>(
  options: DatabaseOptions,
  host: Host,
  workTree: WorkTree,
  work: (database: LazyDatabase) => Promise<T>,
): Promise<T> {
  const withEitherEngine = async (): Promise<T> => {
    try {
      return await withEngine(options, host, workTree, work);
    } catch (error) {
      if (!(error instanceof OutsideAllowList)) throw error;
      return withEngine(options, host, workTree, work, error.message);
    }
  };
  return options.keepDatabase ? withKeptLock(ownFolder(options, workTree), host, withEitherEngine) : withEitherEngine();
}
