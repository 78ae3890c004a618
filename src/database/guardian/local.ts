import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ClientConfig } from "pg";
import { UserError } from "../../errors.ts";
import { NOT_ADMITTED, reasonOf, WRONG_PASSWORD } from "../session/faults.ts";
import { CASE_LOCALES, PRIVATE_NAME } from "../settings.ts";
import type { Admin } from "./admin.ts";
import { configurationOf, verifierOf } from "./cluster-settings.ts";
import { Program } from "./program.ts";
import type { LocalJob, Provision, Ward } from "./protocol.ts";
import { clusterCanEnter, clusterUser, isWindows, programIn } from "./system.ts";

const SUPERUSER = "dbt_gate_guardian";
const START_MILLISECONDS = 30_000;
const STRAGGLER_MILLISECONDS = 2000;
/** A socket's whole path must fit in about a hundred bytes. */
const LONGEST_TEMPORARY_FOLDER = 68;

function temporaryFolder(): string {
  const folder = tmpdir();
  const usable = Buffer.byteLength(folder) <= LONGEST_TEMPORARY_FOLDER && clusterCanEnter(folder);
  return usable || isWindows() ? folder : "/tmp";
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 10 });
}

/** A private cluster, made from installed binaries, with one database and a role that owns it. */
export class LocalCluster implements Ward {
  private readonly job: LocalJob;
  private readonly onLost: (reason: string) => void;
  private readonly user = clusterUser();
  /** Holds the socket, and the cluster unless it is kept. */
  private readonly scratch = this.own(mkdtempSync(join(temporaryFolder(), "dbt-gate-")));
  private readonly home: string;
  private readonly data: string;
  /** Written last, so that it also marks a kept cluster as whole. */
  private readonly passwordFile: string;
  private server: Program | undefined;
  private admin: Admin | undefined;

  constructor(job: LocalJob, onLost: (reason: string) => void) {
    this.job = job;
    this.onLost = onLost;
    this.home = job.keptFolder ?? this.scratch;
    this.data = join(this.home, "data");
    this.passwordFile = join(this.home, "password");
  }

  async start(signal: AbortSignal): Promise<Provision> {
    const reused = existsSync(this.passwordFile);
    const adminPassword = reused ? readFileSync(this.passwordFile, "utf8") : randomBytes(24).toString("hex");
    const password = randomBytes(24).toString("hex");
    try {
      // The driver loads while initdb runs.
      const [, { Admin }] = await Promise.all([reused || this.initialize(adminPassword, signal), import("./admin.ts")]);
      const address = await this.launch();
      this.admin = new Admin({ ...address, user: SUPERUSER, password: adminPassword, database: "template1" });
      await this.waitUntilReady(this.admin, signal);
      await this.admin.query(
        `${reused ? "alter" : "create"} role ${PRIVATE_NAME} login password '${verifierOf(password)}'`,
      );
      if (!reused) await this.adoptDatabase(this.admin);
      writeFileSync(this.passwordFile, adminPassword, { mode: 0o600 });
      return { login: { ...address, user: PRIVATE_NAME, password, database: PRIVATE_NAME }, reused };
    } catch (error) {
      const advice = reused ? "Run `dbt-gate clean` to start afresh." : "";
      const reason = this.server?.complaint || reasonOf(error);
      throw new UserError(`Could not start Postgres from ${this.job.binaries}: ${reason} ${advice}`.trim());
    }
  }

  async signalSession(action: "cancel" | "terminate", processId: number): Promise<void> {
    await this.admin?.signalSession(action, processId, PRIVATE_NAME);
  }

  async stop(): Promise<void> {
    const { server } = this;
    const keep = this.job.keptFolder !== undefined;
    if (server) {
      if (isWindows()) await this.run("pg_ctl", ["stop", "-D", this.data, "-m", keep ? "fast" : "immediate"]).exited;
      else server.signal(keep ? "SIGINT" : "SIGQUIT");
      await server.exited;
      await Promise.race([server.gone, new Promise((resolve) => setTimeout(resolve, STRAGGLER_MILLISECONDS))]);
    }
    await remove(this.scratch);
  }

  private own(path: string): string {
    if (this.user) chownSync(path, this.user.uid, this.user.gid);
    return path;
  }

  private run(name: string, args: readonly string[]): Program {
    return new Program(programIn(this.job.binaries, name), args, this.scratch, this.user);
  }

  private async initialize(password: string, signal: AbortSignal): Promise<void> {
    // Not a verifier: the initdb of Postgres 13 reads only 99 characters.
    const firstPassword = join(this.scratch, "first-password");
    writeFileSync(firstPassword, password, { mode: 0o600 });
    if (existsSync(this.data)) await remove(this.data);
    mkdirSync(this.data, { mode: 0o700 });
    this.own(this.data);
    const args = ["-D", this.data, "-U", SUPERUSER, "-A", "scram-sha-256", `--pwfile=${this.own(firstPassword)}`];
    // Small log files are quicker to make.
    args.push("--no-sync", "--wal-segsize=2", "--encoding=UTF8", "--locale=C");
    let complaint = "";
    for (const locale of CASE_LOCALES) {
      signal.throwIfAborted();
      const initdb = this.run("initdb", [...args, `--lc-ctype=${locale}`]);
      const interrupt = (): void => initdb.interrupt();
      signal.addEventListener("abort", interrupt);
      await initdb.gone;
      signal.removeEventListener("abort", interrupt);
      if (await initdb.exited) return;
      complaint = initdb.complaint;
      if (!complaint.includes("locale")) break;
    }
    throw new Error(complaint);
  }

  private get version(): number {
    return Number.parseInt(readFileSync(join(this.data, "PG_VERSION"), "utf8"), 10);
  }

  private async launch(): Promise<ClientConfig> {
    const address = isWindows() ? { host: "127.0.0.1", port: await freePort() } : { host: this.scratch, port: 5432 };
    const configuration = configurationOf({ ...address, version: this.version, threads: this.job.threads });
    writeFileSync(join(this.data, "postgresql.conf"), configuration);
    // Only through pg_ctl does Postgres start for a Windows administrator.
    this.server = isWindows()
      ? this.run("pg_ctl", ["start", "--no-wait", "-D", this.data])
      : this.run("postgres", ["-D", this.data]);
    // Spelled out, so that the driver takes nothing from the PG variables that a runner presets.
    return { ...address, ssl: false, sslnegotiation: "postgres" };
  }

  private async waitUntilReady(admin: Admin, signal: AbortSignal): Promise<void> {
    let ended = false;
    void this.server?.exited.then((succeeded) => {
      ended = !(isWindows() && succeeded);
    });
    await admin.open(
      (code) => (ended || code === WRONG_PASSWORD || code === NOT_ADMITTED ? 0 : START_MILLISECONDS),
      signal,
    );
    if (!isWindows()) void this.server?.exited.then(() => this.onLost("The private Postgres ended during the run."));
  }

  /** Renaming the database that initdb made is quicker than creating one. */
  private async adoptDatabase(admin: Admin): Promise<void> {
    await admin.query(`alter database postgres rename to ${PRIVATE_NAME};
      alter database ${PRIVATE_NAME} owner to ${PRIVATE_NAME}; revoke all on database template1 from public`);
    // Before Postgres 15, the owner of a database does not own its public schema.
    if (this.version < 15) await admin.handOver(PRIVATE_NAME);
  }
}
