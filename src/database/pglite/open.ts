import { existsSync } from "node:fs";
import { totalmem } from "node:os";
import { join } from "node:path";
import { MessageChannel, Worker } from "node:worker_threads";
import { messageOf } from "../../errors.ts";
import { DatabaseUnavailable } from "../errors.ts";
import { commandOf } from "../locations.ts";
import type { Backend } from "../session/backend.ts";
import { PRIVATE_NAME } from "../settings.ts";
import type { Database, DatabaseOptions } from "../types.ts";
import { CANCEL_FUNCTION, type Channel, ChannelSocket, send, type ThreadData } from "./channel.ts";

/** Deep enough that Postgres's own check of recursion comes first. */
const STACK_MEGABYTES = 128;
const SAVE_MILLISECONDS = 60_000;
const MEMORY_CHECK_MILLISECONDS = 500;
const SHARE_OF_MEMORY = 0.75;

/** The inspector is the only way to run code in a thread that is busy. It stays inside this process. */
async function evaluateIn(worker: Worker, expression: string): Promise<void> {
  const { Session } = await import("node:inspector");
  const session = new Session();
  const message = JSON.stringify({ id: 1, method: "Runtime.evaluate", params: { expression } });
  session.connect();
  await new Promise((resolve) => {
    worker.once("exit", resolve);
    session.on("NodeWorker.receivedMessageFromWorker", () => resolve(worker.off("exit", resolve)));
    session.on("NodeWorker.attachedToWorker", ({ params: { sessionId, workerInfo } }) => {
      if (workerInfo.title.includes(nameOf(worker)))
        session.post("NodeWorker.sendMessageToWorker", { sessionId, message });
    });
    session.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
  });
  session.disconnect();
}

function nameOf(worker: Worker): string {
  return `[worker ${worker.threadId}]`;
}

/** Tables live in memory, so a run that fills the database must end before the system ends it. */
function whenMemoryRunsOut(worker: Worker, report: (reason: string) => void): void {
  const limit = SHARE_OF_MEMORY * Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const check = (): void => {
    if (process.memoryUsage.rss() > limit)
      report("it ran out of memory. Use the local or server engine for this much data");
  };
  const timer = setInterval(check, MEMORY_CHECK_MILLISECONDS).unref();
  worker.once("exit", () => clearInterval(timer));
}

function startThread(keptFolder: string | undefined): Backend {
  const keptFile = keptFolder && join(keptFolder, "pglite");
  const reused = keptFile !== undefined && existsSync(keptFile);
  const { port1, port2 } = new MessageChannel();
  const channel: Channel = { port: port1, bell: new Int32Array(new SharedArrayBuffer(4)) };
  const [script, ...argv] = commandOf("pglite");
  const worker = new Worker(script, {
    argv,
    execArgv: [],
    env: {},
    workerData: { ...channel, port: port2, keptFile, reused } satisfies ThreadData,
    transferList: [port2],
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
  });
  const exited = new Promise<number>((resolve) => worker.once("exit", resolve));
  const lost = new Promise<string>((resolve) => {
    worker.on("error", (error) =>
      resolve(messageOf(error) + (reused ? ". If this repeats, run `dbt-gate clean`" : "")),
    );
    void exited.then(() => resolve("its thread has stopped"));
    whenMemoryRunsOut(worker, resolve);
  }).then((reason) => new DatabaseUnavailable(`PGlite ended: ${reason}.`));
  const cancel = (): Promise<void> => evaluateIn(worker, `${CANCEL_FUNCTION}()`);

  return {
    engine: "pglite",
    concurrency: 1,
    reused,
    clientConfig: {
      stream: () => new ChannelSocket(channel),
      user: PRIVATE_NAME,
      database: PRIVATE_NAME,
      ssl: false,
      sslnegotiation: "postgres",
      connectionTimeoutMillis: 0,
    },
    lost,
    cancel,
    async terminate() {
      await worker.terminate();
      throw new DatabaseUnavailable("A query went past the limit on its time or size, and ending it ended PGlite too.");
    },
    async stop(hurry) {
      if (!keptFile || hurry) return void (await worker.terminate());
      send(channel, null);
      const timer = setTimeout(() => worker.terminate(), SAVE_MILLISECONDS);
      const status = await exited;
      clearTimeout(timer);
      if (status !== 0) throw await lost;
    },
  };
}

export async function openPglite(keptFolder: string | undefined, options: DatabaseOptions): Promise<Database> {
  const backend = startThread(keptFolder);
  const { openPool } = await import("../session/pool.ts");
  return openPool(backend, options);
}
