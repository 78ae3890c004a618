import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import type { Connection, QueryResult } from "../../database/types.ts";
import { quoteName } from "../../sql/quoting.ts";
import type { SandboxSettings } from "../queries/sandbox.ts";
import { type Rows, tuplesOf } from "../rows/sql.ts";
import { createTableSql, type Schema } from "../schema/schema.ts";
import type { SourceTable } from "../schema/tables.ts";

/** Joins and calendars can give a model millions of rows, where the first show most faults. */
const MOST_ROWS = 200;
/** Counting further would take longer than it could save. */
const MOST_COUNTED = 50_000;

/** Time that runs out while a statement cleans up fails the next one, so each message here ends with a quick statement. */
const TIME_LIMIT = "2s";

/** A model's query in Postgres's SQL. */
export interface StagedModel {
  readonly relation: string;
  readonly sql: string;
  /** The SQL names of what it reads. */
  readonly inputs: readonly string[];
}

export interface Attempt {
  /** The message of the error, if there was one. */
  readonly error?: string;
  readonly hasRows: boolean;
}

const rowsOf = ({ sql }: StagedModel, count = MOST_ROWS): string => `select * from (\n${sql}\n) staged limit ${count}`;

/** Generated tables with their rows, and models as tables on them, in a transaction that is rolled back. */
export class Stage {
  private constructor(private readonly connection: Connection) {}

  static async with<T>({ connection, namespaces }: SandboxSettings, work: (stage: Stage) => Promise<T>): Promise<T> {
    const schemas = [...namespaces].map((name) => `create schema if not exists ${quoteName(name)}`);
    try {
      await connection.query("begin; savepoint sound");
      const stage = new Stage(connection);
      await stage.keep([`set local statement_timeout = '${TIME_LIMIT}'`, ...schemas].join(";\n"));
      return await work(stage);
    } finally {
      await connection.query("rollback");
    }
  }

  async addTable(schema: Schema, table: SourceTable, rows: Rows | undefined): Promise<void> {
    const create = createTableSql(schema, table);
    if (!rows || (await this.keep(`${create}; insert into ${table.name} values ${tuplesOf(rows)}`)))
      await this.keep(create);
  }

  /** Gives the model's error. It then has an empty table, if its SQL can run at all. */
  async addModel(model: StagedModel): Promise<SqlError | undefined> {
    const error = await this.keep(`create table ${model.relation} as ${rowsOf(model)}`);
    if (error) await this.keep(`create table ${model.relation} as ${rowsOf(model, 0)}`);
    return error;
  }

  /** The SQL that gives tables other rows, and then fills the models again. */
  static refill(tables: ReadonlyMap<SourceTable, Rows>, models: readonly StagedModel[]): string {
    const fill = (name: string, rows: string): string => `delete from ${name}; insert into ${name} ${rows}`;
    return [
      ...[...tables].map(([{ name }, rows]) => fill(name, `values ${tuplesOf(rows)}`)),
      ...models.map((model) => fill(model.relation, rowsOf(model))),
    ].join(";\n");
  }

  /** Runs the statements, and undoes them only if one fails. */
  async keep(sql: string): Promise<SqlError | undefined> {
    const result = await orRefusal(this.connection.query(`${sql}; release sound; savepoint sound`));
    if (!(result instanceof SqlError)) return undefined;
    await this.connection.query("rollback to sound");
    return result;
  }

  /** Whether the model's table holds only the first of its rows. */
  async isCut({ relation }: StagedModel): Promise<boolean> {
    const result = await this.undone(`select from ${relation} offset ${MOST_ROWS - 1}`);
    return !(result instanceof SqlError) && result.rows.length > 0;
  }

  /** How many rows the model has after the statements, which are undone. A failure counts as no end of rows. */
  async count(sql: string, model: StagedModel): Promise<number> {
    const counting = `select count(*) from (select from (\n${model.sql}\n) staged limit ${MOST_COUNTED}) counted`;
    const result = await this.undone(`${sql}; create temp table dbt_gate_count as ${counting}; table dbt_gate_count`);
    const count = result instanceof SqlError ? MOST_COUNTED : Number(result.rows[0]?.[0]);
    return count < MOST_COUNTED ? count : Infinity;
  }

  /** Runs the statements that fill the model, and undoes them. */
  async attempt(sql: string, { relation }: StagedModel): Promise<Attempt> {
    const result = await this.undone(`${sql}; select 1 from ${relation} limit 1`);
    return result instanceof SqlError ? { error: result.message, hasRows: false } : { hasRows: result.rows.length > 0 };
  }

  private async undone(sql: string): Promise<QueryResult | SqlError> {
    const result = await orRefusal(this.connection.query(sql));
    await this.connection.query("rollback to sound");
    return result;
  }
}
