import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import type { Database } from "../../database/types.ts";
import { configText } from "../../project/config.ts";
import type { Model, Node, RelationNode, Snapshot } from "../../project/nodes.ts";
import { copyTableSql } from "../../run/base/copy-table.ts";
import type { Outcome } from "../../run/outcome.ts";
import type { Runner } from "../../run/runner.ts";
import { sqlName } from "../../run/warehouse.ts";
import { quoteName, quoteText } from "../../sql/quoting.ts";
import { describeTable, digest } from "../rows/tables.ts";
import type { Drift, DriftMeter } from "./drift.ts";
import { withNamesFreed } from "./stand-in.ts";

/** A node whose later runs differ from its first. */
export type Incremental = Model | Snapshot;

export function runsIncrementally(node: Node | undefined): node is Incremental {
  if (node?.kind === "snapshot") return true;
  return (
    node?.kind === "model" &&
    configText(node, "materialized") === "incremental" &&
    node.config.get("full_refresh") !== true
  );
}

export interface Rehearsed {
  readonly outcome: Outcome;
  /** Present when the table ends up unlike a full build. */
  readonly drift?: Drift | undefined;
}

/** Makes a query of other rows from the name of a relation. */
export type Rows = (original: string) => string;

export const isSound = ({ outcome, drift }: Rehearsed): boolean => outcome.status === "success" && !drift;

/** Runs one side's incremental model on stand-ins for its table and inputs. A method gives nothing when there is no such start. */
export class Rehearsal {
  readonly database: Database;
  private readonly name: string;

  constructor(
    readonly runner: Runner,
    readonly model: Incremental,
    private readonly driftOf: DriftMeter,
  ) {
    this.database = runner.warehouse.database;
    this.name = sqlName(model.relation);
  }

  /** Over all of its full build, or over some `rows` of that. */
  overOwnTable(rows?: Rows): Promise<Rehearsed | undefined> {
    return this.over((full) => this.succeeds(copyTableSql(full, this.name, rows?.(full))));
  }

  /** `meanwhile` runs while the table that the run reached still has the model's name. */
  overTable(
    table: string,
    meanwhile?: (rehearsed: Rehearsed, full: string) => Promise<void>,
  ): Promise<Rehearsed | undefined> {
    const start = async (full: string): Promise<boolean> =>
      (await this.succeeds(copyTableSql(table, this.name))) && this.adoptTypesOf(full);
    return this.over(start, meanwhile);
  }

  /** Builds the model on some of an input's rows, and then runs it on all. "idle" says that the rest make no difference. */
  async overEarlierInput(input: RelationNode, rows: Rows): Promise<Rehearsed | "idle" | undefined> {
    let isIdle = false;
    const rehearsed = await this.over(async (full) => {
      if (!(await this.withInputs(new Map([[input, rows]]), () => this.builds()))) return false;
      isIdle = (await this.hasAsManyRows(full)) && !(await this.driftOf(this.model, full));
      return !isIdle;
    });
    return isIdle ? "idle" : rehearsed;
  }

  /**
   * Runs over the model's table once an input has other `rows`, unless a full build stays the same and `onlyIfMoved`.
   * `inspect` sees the table that the run reached under the model's name.
   */
  overLaterInput<T>(
    input: RelationNode,
    rows: Rows,
    inspect: (rehearsed: Rehearsed, earlier: string) => Promise<T>,
    onlyIfMoved = true,
  ): Promise<T | undefined> {
    return this.onOtherInputs(new Map([[input, rows]]), async (earlier) => {
      if (onlyIfMoved && (await this.equals(earlier))) return undefined;
      let inspected: T | undefined;
      await this.overTable(earlier, async (rehearsed) => {
        inspected = await inspect(rehearsed, earlier);
      });
      return inspected;
    });
  }

  /** Does the work with other rows in the inputs, and a full build on those as the model's table. */
  onOtherInputs<T>(
    inputs: ReadonlyMap<RelationNode, Rows>,
    work: (formerTable: string) => Promise<T>,
  ): Promise<T | undefined> {
    return this.withInputs(inputs, () =>
      withNamesFreed(this.database, [this.model], async (original) =>
        (await this.builds()) ? work(original(this.model)) : undefined,
      ),
    );
  }

  private over(
    start: (full: string) => Promise<boolean>,
    meanwhile?: (rehearsed: Rehearsed, full: string) => Promise<void>,
  ): Promise<Rehearsed | undefined> {
    const { model } = this;
    return withNamesFreed(this.database, [model], async (original) => {
      const full = original(model);
      if (!(await start(full))) return undefined;
      const outcome = await this.runner.runNode(model);
      const rehearsed = { outcome, drift: outcome.status === "success" ? await this.driftOf(model, full) : undefined };
      await meanwhile?.(rehearsed, full);
      return rehearsed;
    });
  }

  private withInputs<T>(inputs: ReadonlyMap<RelationNode, Rows>, work: () => Promise<T>): Promise<T | undefined> {
    return withNamesFreed(this.database, [...inputs.keys()], async (original) => {
      const copies = [...inputs].map(([input, rows]) =>
        copyTableSql(original(input), sqlName(input.relation), rows(original(input))),
      );
      return (await this.succeeds(copies.join(";\n"))) ? work() : undefined;
    });
  }

  /** Each side has its own copy of a type that a hook makes, such as an enum, where production has one. */
  private async adoptTypesOf(full: string): Promise<boolean> {
    const columnsOf = (table: string): string => `(
      select attname, typname, atttypid from pg_catalog.pg_attribute join pg_catalog.pg_type on pg_type.oid = atttypid
      where attrelid = ${quoteText(table)}::regclass)`;
    const { rows } = await this.database.withConnection((connection) =>
      connection.query(`select attname, wanted.atttypid::regtype from ${columnsOf(full)} wanted
        join ${columnsOf(this.name)} held using (attname, typname) where wanted.atttypid <> held.atttypid`),
    );
    const changes = (rows as string[][]).map(
      ([column = "", type]) => `alter ${quoteName(column)} type ${type} using ${quoteName(column)}::text::${type}`,
    );
    return changes.length === 0 || this.succeeds(`alter table ${this.name} ${changes}`);
  }

  private equals(table: string): Promise<boolean> {
    return this.database.withConnection(async (connection) => {
      const tables = [await describeTable(connection, table), await describeTable(connection, this.name)];
      const [left, right] = await digest(connection, tables);
      return left?.hash === right?.hash;
    });
  }

  private async hasAsManyRows(full: string): Promise<boolean> {
    const { rows } = await this.database.withConnection((connection) =>
      connection.query(`select (select count(*) from ${full}) - (select count(*) from ${this.name})`),
    );
    return rows[0]?.[0] === "0";
  }

  private async builds(): Promise<boolean> {
    return (await this.runner.runNode(this.model)).status === "success";
  }

  private async succeeds(sql: string): Promise<boolean> {
    const result = await orRefusal(this.database.withConnection((connection) => connection.query(sql)));
    return !(result instanceof SqlError);
  }
}
