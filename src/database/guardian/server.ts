import { randomBytes } from "node:crypto";
import pg from "pg";
import { UserError } from "../../errors.ts";
import { quoteName, quoteText } from "../../sql/quoting.ts";
import { parseServerUrl } from "../server-url.ts";
import { waitWhileBusy } from "../session/connect.ts";
import { codeOf, reasonOf } from "../session/faults.ts";
import { CASE_LOCALES } from "../settings.ts";
import { Admin } from "./admin.ts";
import { verifierOf } from "./cluster-settings.ts";
import type { Provision, ServerJob, Ward } from "./protocol.ts";

const OLDEST_VERSION = 130000;
const VERSION_15 = 150000;
const WRONG_OBJECT_TYPE = "42809";
const INSUFFICIENT_PRIVILEGE = "42501";

const ADVICE: Readonly<Record<string, string>> = {
  [INSUFFICIENT_PRIVILEGE]: "The user in postgres-url needs CREATEDB, and must own a template-database.",
  "55006": "Postgres clones a database only while nobody is connected to it.",
};

interface Facts {
  readonly version: number;
  readonly user: string;
  readonly processId: number;
  readonly syncs: boolean;
  readonly superuser: boolean;
  readonly makesRoles: boolean;
  readonly hasDatabase: boolean;
  readonly hasRole: boolean;
}

function explained(action: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  return new UserError(`Could not ${action}: ${reasonOf(error)}. ${ADVICE[codeOf(error) ?? ""] ?? ""}`.trim());
}

/** A database, and a role of the same name that owns it, on the user's server. */
export class ServerDatabase implements Ward {
  private readonly job: ServerJob;
  private readonly name: string;
  private readonly admin: Admin;
  private ownRole = false;
  private mustDrop = false;

  constructor(job: ServerJob) {
    const config = parseServerUrl(job.url);
    // Our session in the template would keep other runs from cloning it.
    const inTemplate = job.template !== undefined && job.template === config.database;
    this.job = job;
    this.name = quoteName(job.name);
    this.admin = new Admin(inTemplate ? { ...config, database: "postgres" } : config);
  }

  async start(signal: AbortSignal): Promise<Provision> {
    await this.connect(signal);
    try {
      if (this.job.keep && this.job.startsAnew) await this.dropKept();
      return await this.provide(await this.facts(), signal);
    } catch (error) {
      throw explained("create the run's database", error);
    }
  }

  async signalSession(action: "cancel" | "terminate", processId: number): Promise<void> {
    await this.admin.signalSession(action, processId, this.job.name);
  }

  async stop(): Promise<void> {
    try {
      if (this.mustDrop) await this.drop().catch(() => this.dropStubborn());
      else if (this.ownRole) await this.lock();
    } catch (error) {
      throw explained(`remove the database ${this.job.name} from the server`, error);
    } finally {
      await this.admin.close();
    }
  }

  /** Removes what earlier runs kept. */
  async discard(): Promise<void> {
    await this.connect();
    try {
      await this.dropKept();
    } catch (error) {
      throw explained(`remove the database ${this.job.name} from the server`, error);
    } finally {
      await this.admin.close();
    }
  }

  private async dropKept(): Promise<void> {
    const { hasDatabase, hasRole } = await this.facts();
    this.ownRole = hasRole;
    if (hasDatabase || hasRole) await this.drop().catch(() => this.dropStubborn());
  }

  private async connect(signal?: AbortSignal): Promise<void> {
    await this.admin.open(waitWhileBusy, signal).catch((error) => {
      throw explained("connect to the server in postgres-url", error);
    });
  }

  private async facts(): Promise<Facts> {
    const name = quoteText(this.job.name);
    const [facts] = await this.admin.query<Facts>(`
      select current_setting('server_version_num')::int as version, rolname as user,
        pg_backend_pid() as "processId",
        current_setting('fsync')::bool as syncs, rolsuper as superuser, rolsuper or rolcreaterole as "makesRoles",
        exists (select from pg_database where datname = ${name}) as "hasDatabase",
        exists (select from pg_roles where rolname = ${name}) as "hasRole",
        set_config('synchronous_commit', 'off', false), set_config('statement_timeout', '0', false)
      from pg_roles where rolname = current_user`);
    if (facts && facts.version >= OLDEST_VERSION) return facts;
    throw new UserError("The server in postgres-url is too old: dbt-gate needs Postgres 13 or newer.");
  }

  private async provide(facts: Facts, signal: AbortSignal): Promise<Provision> {
    const { name, keep } = this.job;
    signal.throwIfAborted();
    // The mix of characters is for servers with a password policy.
    const password = `${randomBytes(24).toString("hex")}-Zz9`;
    const reused = keep && facts.hasDatabase;
    if (!keep && (facts.hasDatabase || facts.hasRole)) throw new UserError(`The server already has a ${name}.`);
    this.mustDrop = !reused;
    this.ownRole = reused ? facts.hasRole : facts.makesRoles;
    if (this.ownRole) await this.admitRole(facts, password);
    if (!reused) await this.create(facts, signal);
    this.mustDrop = !keep;
    return { login: { database: name, ...(this.ownRole && { user: name, password }) }, reused };
  }

  private async admitRole({ hasRole, superuser, user }: Facts, password: string): Promise<void> {
    const login = `${hasRole ? "alter" : "create"} role ${this.name} login password`;
    // Only a member can give the role a database, and end its sessions. CURRENT_USER here crashes older Supabase servers.
    const grant = hasRole || superuser ? "" : `; grant ${this.name} to ${quoteName(user)}`;
    try {
      // The server may log the statement, so it gets the stored form.
      await this.admin.query(`${login} ${quoteText(verifierOf(password))}${grant}`);
    } catch (error) {
      // Neon, and some password policies, take only the password itself.
      if (!(error instanceof pg.DatabaseError) || error.code === INSUFFICIENT_PRIVILEGE) throw error;
      await this.admin.query(`${login} ${quoteText(password)}${grant}`);
    }
  }

  private async create(facts: Facts, signal: AbortSignal): Promise<void> {
    const { template } = this.job;
    const owner = this.ownRole ? `owner ${this.name}` : "";
    // Copying files takes half the time of logging them, unless each has to be flushed to disk.
    const strategy = facts.version >= VERSION_15 && !facts.syncs ? "strategy file_copy" : "";
    const statement = `create database ${this.name} ${owner} ${strategy}`;
    if (template === undefined) await this.createEmpty(statement, facts);
    else await this.clone(`${statement} template ${quoteName(template)}`, facts, signal);
    await this.admin.query(`revoke all on database ${this.name} from public`);
    // Before Postgres 15, the owner of a database does not own its public schema.
    if (this.ownRole && (template !== undefined || facts.version < VERSION_15))
      await this.admin.handOver(this.job.name);
  }

  private async createEmpty(statement: string, { version }: Facts): Promise<void> {
    const provider = version >= VERSION_15 ? "locale_provider libc" : "";
    const options = `template template0 encoding 'UTF8' ${provider} lc_collate 'C'`;
    for (const locale of CASE_LOCALES) {
      try {
        await this.admin.query(`${statement} ${options} lc_ctype ${quoteText(locale)}`);
        return;
      } catch (error) {
        if (codeOf(error) !== WRONG_OBJECT_TYPE || locale === CASE_LOCALES.at(-1)) throw error;
      }
    }
  }

  /** A large template takes long, so a cancelled run does not wait for it. */
  private async clone(statement: string, { processId }: Facts, signal: AbortSignal): Promise<void> {
    const cancel = async (): Promise<void> => {
      const other = new Admin(this.admin.config);
      await other.query(`select pg_cancel_backend(${processId})`).catch(() => {});
      await other.close();
    };
    signal.throwIfAborted();
    signal.addEventListener("abort", cancel);
    await this.admin.query(statement).finally(() => signal.removeEventListener("abort", cancel));
  }

  private async drop(): Promise<void> {
    await this.admin.query(`drop database if exists ${this.name} with (force)`);
    if (this.ownRole) await this.admin.query(`drop role if exists ${this.name}`);
  }

  /** The session may have died unnoticed, or the owner made the database a template, which cannot be dropped. */
  private async dropStubborn(): Promise<void> {
    await this.admin.query(`alter database ${this.name} is_template false`).catch((error) => {
      if (codeOf(error) === "ECONNREFUSED") throw error;
    });
    await this.drop();
  }

  /** Between runs nobody can use the role, and nothing that it started goes on. */
  private async lock(): Promise<void> {
    const sessions = `from pg_stat_activity where usename = ${quoteText(this.job.name)}`;
    await this.admin.query(`alter role ${this.name} nologin; select pg_terminate_backend(pid) ${sessions}`);
  }
}
