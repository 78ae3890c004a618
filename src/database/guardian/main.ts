// A process that makes the run's database and removes it again. It works while the run is busy parsing,
// and it cleans up when the run's end of their channel closes, even if the run was killed outright.
import { messageOf } from "../../errors.ts";
import type { Envelope, Job, Provision, Reply, Request, Ward } from "./protocol.ts";

const CLEAN_UP_MILLISECONDS = 120_000;

const stopping = new AbortController();
let ward: Ward | undefined;
let started: Promise<Provision> | undefined;
let stopped: Promise<void> | undefined;

function reply(message: Reply): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, undefined, undefined, resolve));
}

async function start(job: Job): Promise<Provision> {
  const kept = job.engine === "server" ? job.keep && job.name : job.keptFolder;
  // The guardian of a killed run may still be closing this database. The lock lasts until we exit.
  if (kept) await (await import("../lock.ts")).lock(kept, stopping.signal);
  if (job.engine === "server") {
    const { ServerDatabase } = await import("./server.ts");
    ward = new ServerDatabase(job);
  } else {
    const { LocalCluster } = await import("./local.ts");
    ward = new LocalCluster(job, (error) => void reply({ error }));
  }
  return ward.start(stopping.signal);
}

async function stop(): Promise<void> {
  setTimeout(() => process.exit(1), CLEAN_UP_MILLISECONDS);
  stopping.abort();
  await started?.catch(() => {});
  await ward?.stop();
}

async function serve(request: Request): Promise<Provision | undefined> {
  if (request.kind === "start") {
    started = start(request.job);
    return started;
  }
  if (request.kind === "stop") stopped ??= stop();
  await (request.kind === "stop" ? stopped : ward?.signalSession(request.kind, request.processId));
  return undefined;
}

function leave(): void {
  serve({ kind: "stop" }).then(
    () => process.exit(0),
    () => process.exit(1),
  );
}

process.on("message", async ({ id, request }: Envelope) => {
  await serve(request).then(
    (provision) => reply({ id, provision }),
    (error) => reply({ id, error: messageOf(error) }),
  );
  if (request.kind === "stop") leave();
});
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, leave);
if (!process.connected) leave();
