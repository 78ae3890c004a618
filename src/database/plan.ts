import { randomBytes } from "node:crypto";
import { messageOf, UserError } from "../errors.ts";
import { DatabaseUnavailable } from "./errors.ts";
import { openGuarded } from "./guardian/open.ts";
import { findBinaries } from "./guardian/system.ts";
import { claimDataFolder, type Kept, keptOrNew, remember } from "./kept.ts";
import { openPglite } from "./pglite/open.ts";
import { cancelled } from "./session/faults.ts";
import { PRIVATE_NAME } from "./settings.ts";
import type { Database, DatabaseOptions, DatabasePlan } from "./types.ts";

function planServer(options: DatabaseOptions, kept: Kept | undefined): DatabasePlan {
  const { postgresUrl: url, templateDatabase: template, startsAnew } = options;
  if (!url) throw new UserError("The server engine needs postgres-url.");
  const name = kept?.name ?? `${PRIVATE_NAME}_${randomBytes(10).toString("hex")}`;
  const open = (): Promise<Database> => {
    if (kept) remember({ ...kept, onServer: true });
    return openGuarded({ engine: "server", url, name, template, keep: kept !== undefined, startsAnew }, options);
  };
  return { engine: "server", name, open };
}

function planLocal(options: DatabaseOptions, kept: Kept | undefined, binaries: string): DatabasePlan {
  const { threads } = options;
  const open = (): Promise<Database> =>
    openGuarded(
      { engine: "local", binaries, threads, keptFolder: kept && claimDataFolder(kept, options.startsAnew) },
      options,
    );
  return { engine: "local", name: PRIVATE_NAME, open };
}

function planPglite(options: DatabaseOptions, kept: Kept | undefined): DatabasePlan {
  return {
    engine: "pglite",
    name: PRIVATE_NAME,
    open: () => openPglite(kept && claimDataFolder(kept, options.startsAnew), options),
  };
}

/** An installation that does not start is as good as none. A kept database never changes engine unasked. */
function orPglite(local: DatabasePlan, options: DatabaseOptions): DatabasePlan {
  const open = (): Promise<Database> =>
    local.open().catch((error) => {
      if (options.signal?.aborted || options.keepIn !== undefined) throw error;
      options.onFallback?.(`PGlite is used instead of the installed Postgres. ${messageOf(error)}`);
      return openPglite(undefined, options);
    });
  return { ...local, open };
}

function choose(options: DatabaseOptions): DatabasePlan {
  const { engine, postgresUrl, templateDatabase, keepIn } = options;
  const kept = keepIn === undefined ? undefined : keptOrNew(keepIn);
  if (engine === "server" || (engine === "auto" && postgresUrl)) return planServer(options, kept);
  if (templateDatabase !== undefined) {
    throw new UserError("template-database names a database on a server: it needs postgres-url and the server engine.");
  }
  if (engine === "pglite") return planPglite(options, kept);
  if (engine === "pg-mem") {
    return { engine, name: PRIVATE_NAME, open: async () => (await import("./pg-mem/open.ts")).openPgMem(options) };
  }
  const binaries = findBinaries();
  if (engine === "auto")
    return binaries ? orPglite(planLocal(options, kept, binaries), options) : planPglite(options, kept);
  if (binaries) return planLocal(options, kept, binaries);
  throw new DatabaseUnavailable(
    "The local engine found no Postgres. Install version 13 or newer, set PGBIN to the folder of its initdb, " +
      "or use the pglite engine.",
  );
}

/** Chooses the engine and the name. Nothing starts, and no driver loads, until `open`. */
export function planDatabase(options: DatabaseOptions): DatabasePlan {
  const plan = choose(options);
  const open = async (): Promise<Database> => {
    if (options.signal?.aborted) throw cancelled();
    return plan.open();
  };
  return { ...plan, open };
}
