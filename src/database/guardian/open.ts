import { sessionArguments } from "../settings.ts";
import type { Database, DatabaseOptions } from "../types.ts";
import { Guardian } from "./handle.ts";
import type { Job } from "./protocol.ts";

/** Opens the `server` or `local` engine. */
export async function openGuarded(job: Job, options: DatabaseOptions): Promise<Database> {
  const guardian = new Guardian(job);
  const [{ login, reused }, { openPool }, { parseServerUrl }] = await Promise.all([
    guardian.start(options.signal),
    import("../session/pool.ts"),
    import("../server-url.ts"),
  ]);
  const given = job.engine === "server" ? parseServerUrl(job.url) : {};
  const settings = [given.options ?? [], sessionArguments()].flat().join(" ");
  return openPool(
    {
      engine: job.engine,
      concurrency: options.threads,
      reused,
      clientConfig: { ...given, ...login, application_name: "dbt-gate", options: settings },
      lost: guardian.lost,
      cancel: (processId) => guardian.signalSession("cancel", processId),
      terminate: (processId) => guardian.signalSession("terminate", processId),
      stop: (hurry) => guardian.stop(hurry),
    },
    options,
  );
}
