import { type ChildProcess, spawn } from "node:child_process";
import { dirname } from "node:path";
import { DatabaseUnavailable } from "../errors.ts";
import { commandOf } from "../locations.ts";
import { cancelled } from "../session/faults.ts";
import type { Envelope, Job, Provision, Reply, Request } from "./protocol.ts";
import { scrubbedEnvironment } from "./system.ts";

/** A cancelled job has 7.5 s in all. Past this the guardian goes on alone. */
const HURRIED_MILLISECONDS = 4000;
const ANSWER_MILLISECONDS = 10_000;

function environmentFor(job: Job): NodeJS.ProcessEnv {
  if (job.engine === "local") return scrubbedEnvironment();
  // Node takes twice as long to start when it has certificates to read.
  const encrypted = job.url.includes("ssl") || process.env.PGSSLMODE || process.env.PGSSLROOTCERT;
  return { ...process.env, NODE_OPTIONS: undefined, ...(!encrypted && { NODE_EXTRA_CA_CERTS: undefined }) };
}

/** The run's side of the guardian process. */
export class Guardian {
  readonly lost: Promise<Error>;
  private readonly child: ChildProcess;
  private readonly ended: Promise<Reply>;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private readonly job: Job;
  private requests = 0;

  constructor(job: Job) {
    this.job = job;
    // Detached, so that what ends us with our process group leaves it to clean up.
    this.child = spawn(process.execPath, commandOf("guardian"), {
      cwd: job.engine === "local" ? dirname(process.execPath) : undefined,
      env: environmentFor(job),
      detached: true,
      windowsHide: true,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.ended = new Promise((resolve) => {
      const end = (): void => resolve({ error: "The process that looks after the database has ended." });
      this.child.on("close", end).on("error", end);
    });
    this.lost = new Promise<Reply>((resolve) => {
      this.child.on("message", (reply: Reply) => (reply.id ? this.waiting.get(reply.id) : resolve)?.(reply));
      void this.ended.then(resolve);
    }).then(({ error }) => new DatabaseUnavailable(String(error)));
  }

  /** The request leaves at once, so the work goes on while our event loop is blocked. */
  async start(signal: AbortSignal | undefined): Promise<Provision> {
    let onAbort = (): void => {};
    try {
      const aborted = new Promise<never>((_, reject) => {
        onAbort = () => reject(cancelled());
        signal?.addEventListener("abort", onAbort);
      });
      return (await Promise.race([this.ask({ kind: "start", job: this.job }), aborted])) as Provision;
    } catch (error) {
      await this.stop(true).catch(() => {});
      throw error;
    } finally {
      signal?.removeEventListener("abort", onAbort);
    }
  }

  async signalSession(kind: "cancel" | "terminate", processId: number): Promise<void> {
    await this.ask({ kind, processId }, ANSWER_MILLISECONDS);
  }

  async stop(hurry: boolean): Promise<void> {
    try {
      await this.ask({ kind: "stop" }, hurry ? HURRIED_MILLISECONDS : undefined);
      await this.ended;
    } finally {
      this.child.unref();
      this.child.channel?.unref();
    }
  }

  private async ask(request: Request, milliseconds?: number): Promise<Provision | undefined> {
    const envelope: Envelope = { id: ++this.requests, request };
    let timer: NodeJS.Timeout | undefined;
    const answered = new Promise<Reply>((resolve) => {
      this.waiting.set(envelope.id, resolve);
      this.child.send(envelope, () => {});
      const giveUp = (): void => resolve({ error: "The database has stopped answering." });
      if (milliseconds) timer = setTimeout(giveUp, milliseconds).unref();
    });
    const { provision, error } = await Promise.race([answered, this.ended]);
    clearTimeout(timer);
    this.waiting.delete(envelope.id);
    if (error !== undefined) throw new DatabaseUnavailable(error);
    return provision;
  }
}
