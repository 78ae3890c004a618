import type { Client } from "pg";
import { quoteText } from "../../sql/quoting.ts";
import { connect, type ServerConfig, waitWhileBusy } from "../session/connect.ts";
import { handOverStatement } from "./hand-over.ts";

/** Long enough for a server that has crashed to listen again. */
const RESTART_MILLISECONDS = 1500;

/** The privileged connection. No SQL from the repository passes through it. */
export class Admin {
  readonly config: ServerConfig;
  private client: Promise<Client> | undefined;

  constructor(config: ServerConfig) {
    this.config = { ...config, application_name: "dbt-gate" };
  }

  async open(millisecondsFor: (code: string | undefined) => number, signal?: AbortSignal): Promise<Client> {
    this.client = connect(this.config, { millisecondsFor, signal });
    const client = await this.client.catch((error) => {
      this.client = undefined;
      throw error;
    });
    client.once("error", () => {
      this.client = undefined;
    });
    return client;
  }

  /** Connects again if the server has dropped the session. Gives the rows of a single statement. */
  async query<Row extends object>(sql: string): Promise<Row[]> {
    const client = await (this.client ?? this.open((code) => waitWhileBusy(code) || RESTART_MILLISECONDS));
    return (await client.query<Row>(sql)).rows;
  }

  async signalSession(action: "cancel" | "terminate", processId: number, database: string): Promise<void> {
    const session = `pid = ${processId} and datname = ${quoteText(database)}`;
    await this.query(`select pg_${action}_backend(pid) from pg_stat_activity where ${session}`);
  }

  /** Gives all that a database holds to the role of the same name. */
  async handOver(name: string): Promise<void> {
    const inside = new Admin({ ...this.config, database: name });
    try {
      await inside.query(`set search_path = pg_catalog; set default_transaction_read_only = off;
        set synchronous_commit = off; set statement_timeout = 0`);
      await inside.query(handOverStatement(name));
    } finally {
      await inside.close();
    }
  }

  async close(): Promise<void> {
    await (await this.client)?.end();
    this.client = undefined;
  }
}
