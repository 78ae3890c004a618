import type { Session } from "../compile/invocation.ts";
import { SqlError } from "../database/errors.ts";
import type { SqlParser } from "../database/parser.ts";
import { quoteName, quoteText } from "../database/quoting.ts";
import type { Connection, QueryResult } from "../database/types.ts";
import { UserError } from "../errors.ts";
import { sqlTypeOf, type Table } from "./table.ts";

export function createTableSql({ name, fields }: Table): string {
  const columns = [...fields.values()].map((field) => `${quoteName(field.name)} ${sqlTypeOf(field)}`);
  return `create table ${name} (${columns.join(", ")})`;
}

/**
 * A trial of the project in a transaction that is rolled back: empty tables, with each model as a view on them.
 * Templates that ask for a relation's columns find it there, and Postgres judges the inferred types.
 */
export class Draft implements Session {
  /** How many statements templates have sent. */
  questions = 0;
  private isOpen = false;
  private waiting: string[] = [];

  constructor(
    private readonly connection: Connection,
    private readonly parse: SqlParser,
    private readonly schemas: ReadonlySet<string>,
    /** The tables that are not in the database yet. */
    private readonly tables: readonly Table[],
  ) {}

  /** The transaction starts only if the work needs it. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    this.isOpen = false;
    this.waiting = [
      ...[...this.schemas].map((schema) => `create schema if not exists ${quoteName(schema)}`),
      ...this.tables.map(createTableSql),
    ];
    try {
      return await work();
    } finally {
      if (this.isOpen) await this.connection.query("rollback");
    }
  }

  /** Adds a view, in time for the next question. */
  promise(name: string, sql: string): void {
    this.waiting.push(`create view ${name} as ${sql}\n`);
  }

  private async catchUp(): Promise<void> {
    if (!this.isOpen) await this.connection.query("begin");
    this.isOpen = true;
    for (const sql of this.waiting.splice(0)) await this.attempt(sql);
  }

  /** Gives Postgres's refusal, if there is one, with the offset in bytes of the place in `sql` that it points at. */
  async view(name: string | undefined, sql: string): Promise<{ error: SqlError; at: number | undefined } | undefined> {
    await this.catchUp();
    const start = name === undefined ? "explain " : `create view ${name} as `;
    const error = await this.attempt(`${start}${sql}\n`);
    if (!error) return undefined;
    const { position, sql: sent } = error.fields;
    const before = position === undefined ? undefined : [...sent].slice(0, position - 1).join("");
    return {
      error,
      at: before === undefined ? undefined : Buffer.byteLength(before.slice(sent.indexOf(start) + start.length)),
    };
  }

  /** Whether some types of so many arguments would do. */
  async hasFunction(name: string, count: number): Promise<boolean> {
    const { rows } = await this.connection.query(`select 1 from pg_catalog.pg_proc where proname = ${quoteText(name)}
      and pronargs - pronargdefaults <= ${count} and (pronargs >= ${count} or provariadic <> 0)`);
    return rows.length > 0;
  }

  /** A template may only read here, as anything else could end the transaction. */
  async query(sql: string): Promise<QueryResult> {
    this.questions++;
    if (!this.parse(sql).every(({ stmt }) => stmt && "SelectStmt" in stmt))
      throw new UserError("Only a `select` can run while source columns are inferred.");
    await this.catchUp();
    await this.connection.query("savepoint question");
    try {
      return await this.connection.query(sql);
    } finally {
      await this.connection.query("rollback to question; release question");
    }
  }

  async begin(): Promise<void> {}

  async commit(): Promise<void> {}

  private async attempt(sql: string): Promise<SqlError | undefined> {
    try {
      await this.connection.query(`savepoint attempt; ${sql}; release attempt`);
      return undefined;
    } catch (error) {
      if (!(error instanceof SqlError)) throw error;
      await this.connection.query("rollback to attempt; release attempt");
      return error;
    }
  }
}
