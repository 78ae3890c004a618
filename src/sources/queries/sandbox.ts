import type { Session } from "../../compile/invocation.ts";
import { SqlError } from "../../database/errors.ts";
import type { Connection, QueryResult } from "../../database/types.ts";
import { memoized } from "../../memoized.ts";
import { spread } from "../../project/graph.ts";
import { isSelect, nodesIn, type Query, type StoredTable, UNKNOWN } from "../../sql/index.ts";
import { quoteName, quoteText } from "../../sql/quoting.ts";
import type { Language } from "../language.ts";
import { createTableSql, type Schema } from "../schema/schema.ts";
import type { SourceTable } from "../schema/tables.ts";
import { withAnswers } from "./answers.ts";
import { type Rehearsed, viewSql } from "./parsed-node.ts";
import { NOT_RUN, rowsDeletedBy } from "./writes.ts";

export interface SandboxSettings {
  readonly connection: Connection;
  readonly language: Language;
  /** The database schemas to create. */
  readonly namespaces: ReadonlySet<string>;
}

/** What templates can ask while source columns are inferred. */
export interface Rehearsal extends Session {
  /** For each message that templates have sent, whether it names a table of this name. */
  readonly questions: readonly ((name: string) => boolean)[];
  /** The queries that templates have run on the project's tables. */
  readonly asked: readonly Query[];
  /** Adds the node's relation, in time for the next question. */
  add(parsed: Rehearsed): void;
}

/** The table's own name in a SQL name such as `"raw"."orders"`. */
export const ownName = (sqlName: string): string => sqlName.slice(sqlName.lastIndexOf('"."') + 3, -1);

const UNNAMED_VIEW = ["create or replace temp view dbt_gate_tried as select from (", ") tried"] as const;

interface Statement {
  readonly sql: string;
  /** The SQL name of the table or view that it makes. */
  readonly relation?: string;
  /** The SQL names of what that reads. */
  readonly inputs?: readonly string[];
  /** What runs in its place if Postgres refuses it. */
  otherwise?(): string;
}

/**
 * The project in a transaction that is rolled back: empty source tables, with each model as a view on them.
 * Templates that ask for a relation's columns find it there, and Postgres judges the inferred types.
 */
export class Sandbox implements Rehearsal {
  readonly questions: ((name: string) => boolean)[] = [];
  readonly asked: Query[] = [];
  /** The columns of each relation, as far as the binder can tell them. */
  private readonly outlines = new Map<string, () => StoredTable>();
  private readonly added = new Set<string>();
  private isOpen = false;

  private constructor(
    private readonly connection: Connection,
    private readonly language: Language,
    private readonly namespaces: ReadonlySet<string>,
    /** The statements that have yet to run. */
    private waiting: Statement[],
    tables: readonly SourceTable[],
  ) {
    for (const { name: id, columns } of tables)
      this.outlines.set(id, () => ({ id, columns: columns.map(({ name }) => ({ name, type: UNKNOWN })) }));
  }

  /** Lends a sandbox with the schema's tables. The transaction starts only if the work needs it. */
  static async with<T>(settings: SandboxSettings, schema: Schema, work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
    const { connection, language, namespaces } = settings;
    const statements = [
      ...[...namespaces].map((name) => ({ sql: `create schema if not exists ${quoteName(name)}` })),
      ...schema.tables.map((table) => ({ sql: createTableSql(schema, table), relation: table.name })),
    ];
    const sandbox = new Sandbox(connection, language, namespaces, statements, schema.tables);
    try {
      return await work(sandbox);
    } finally {
      if (sandbox.isOpen) await connection.query("rollback");
    }
  }

  /** A model that fails for want of a source's column still shows its own, or each layer would take a pass more. */
  add({ node, relation, sql, queries: [query] }: Rehearsed): void {
    if (!relation || sql === undefined || !query || this.added.has(relation)) return;
    this.added.add(relation);
    const outline = memoized((id: string): StoredTable => {
      // A model that reads itself finds nothing.
      this.outlines.delete(id);
      const { output } = this.language.bind(query, (table) => this.outlines.get(this.language.sqlNameOf(table))?.());
      this.outlines.set(id, () => outline(id));
      return { id, columns: output.columns };
    });
    this.outlines.set(relation, () => outline(relation));
    const otherwise = (): string => {
      const names = new Set(outline(relation).columns.map(({ name }) => `${quoteName(name)} text`));
      return `create table ${relation} (${[...names].join(", ")})`;
    };
    const inputs = this.language.inputsOf(query);
    this.waiting.push({ sql: `create view ${relation} as ${viewSql(node, sql)}\n`, relation, inputs, otherwise });
  }

  /** Makes a view, or with no name only reads the query. Gives Postgres's error, and its offset in `sql`. */
  async tryView(name: string | undefined, sql: string): Promise<{ error: SqlError; at?: number } | undefined> {
    await this.catchUp();
    // Planning a query on stacked views can take seconds, and making a view plans nothing.
    const [start, end] = name === undefined ? UNNAMED_VIEW : [`create view ${name} as `, ""];
    const error = await this.attempt(`${start}${sql}\n${end}`);
    if (!error) return undefined;
    const { position, sql: sent } = error.fields;
    if (position === undefined) return { error };
    // Postgres counts code points.
    const before = [...sent].slice(0, position - 1).join("");
    return { error, at: before.length - sent.indexOf(start) - start.length };
  }

  /** Whether the function takes so many arguments, of whatever types. */
  async hasFunction(name: string, count: number): Promise<boolean> {
    const { rows } = await this.connection.query(`select 1 from pg_catalog.pg_proc where proname = ${quoteText(name)}
      and pronargs - pronargdefaults <= ${count} and (pronargs >= ${count} or provariadic <> 0)`);
    return rows.length > 0;
  }

  async query(sql: string): Promise<QueryResult> {
    const statements = this.language.parser.statements(sql);
    if (!statements?.every(isSelect)) {
      const deleted = rowsDeletedBy(sql, this.language.parser);
      if (deleted) this.asked.push(deleted);
      return NOT_RUN;
    }
    const parts = statements.flatMap((one) => (one.kind === "query" ? nodesIn(one.query) : []));
    const isNamed = (name: string): boolean => parts.some((part) => part.kind === "literal" && part.value === name);
    this.questions.push(isNamed);
    const last = statements.at(-1);
    const tables = parts.flatMap((part) => (part.kind === "table" ? this.language.sqlNameOf(part) : []));
    const read = tables.filter((name) => this.outlines.has(name));
    const query = read.length > 0 && last?.kind === "query" ? last.query : undefined;
    if (query) this.asked.push(query);
    const named = [...read, ...[...this.outlines.keys()].filter((name) => isNamed(ownName(name)))];
    // A question may list all relations if it names none, or only one whose name is also a schema's.
    const mayList = named.length === 0 || named.some((name) => this.namespaces.has(ownName(name)));
    await this.catchUp(mayList ? undefined : named);
    try {
      const result = await this.connection.query(sql);
      return query ? withAnswers(query, result) : result;
    } finally {
      await this.connection.query("rollback to sound");
    }
  }

  async begin(): Promise<void> {}

  async commit(): Promise<void> {}

  /** Makes the relations that are waiting, or only the `wanted` ones and those that they read. */
  private async catchUp(wanted?: readonly string[]): Promise<void> {
    if (!this.isOpen) await this.connection.query("begin; savepoint sound");
    this.isOpen = true;
    const inputs = new Map(this.waiting.map((one) => [one.relation, one.inputs]));
    const needed = wanted && spread(wanted, (name) => inputs.get(name) ?? []);
    const isDue = ({ relation }: Statement): boolean => !needed || relation === undefined || needed.has(relation);
    const due = this.waiting.filter(isDue);
    this.waiting = this.waiting.filter((one) => !isDue(one));
    for (const { sql, otherwise } of due) if ((await this.attempt(sql)) && otherwise) await this.attempt(otherwise());
  }

  /** The savepoint is made beforehand, as a syntax error keeps all the statements of a message from running. */
  private async attempt(sql: string): Promise<SqlError | undefined> {
    try {
      await this.connection.query(`${sql}; release sound; savepoint sound`);
      return undefined;
    } catch (error) {
      if (!(error instanceof SqlError)) throw error;
      await this.connection.query("rollback to sound");
      return error;
    }
  }
}
