import { SqlError } from "../database/errors.ts";
import { quoteName } from "../database/quoting.ts";
import type { Connection } from "../database/types.ts";
import { type Model, type RelationNode, type Snapshot, storedName } from "../project/nodes.ts";
import type { Outcome } from "../run/outcome.ts";
import type { Runner } from "../run/runner.ts";
import { sqlName } from "../run/warehouse.ts";
import { type Inquiry, mayVary, settingsFor, withScratch } from "./inquiry.ts";
import { declaredKeys } from "./keys.ts";
import { orRefusal } from "./reading.ts";
import { inputsOf } from "./replay.ts";
import { type Measurement, measure } from "./rows/measure.ts";
import type { Sides } from "./rows/pairing.ts";
import { describeTable, digest, type Table } from "./rows/tables.ts";
import { Siding } from "./siding.ts";
import { withConfig } from "./with-config.ts";

/** A node whose later runs differ from its first. */
export type Rerun = Model | Snapshot;

/** The table that production would have before the run. */
export interface Start {
  /** The default is the model's own full build. */
  readonly table?: string;
  /** Leaves out the rows with this column's latest value, as if they had not arrived yet. */
  readonly withoutLatest?: string;
}

export interface Rehearsed {
  readonly outcome: Outcome;
  /** Present when the table ends up unlike a full build, which is `before`. */
  readonly drift?: { readonly full: Table; readonly reached: Table; readonly measurement: Measurement };
}

async function driftOf(
  inquiry: Inquiry,
  runner: Runner,
  connection: Connection,
  model: Rerun,
  fullName: string,
): Promise<Rehearsed["drift"]> {
  const { project, invocation } = runner.compiler;
  const { startedAt } = invocation;
  const { compared } = settingsFor(inquiry, model);
  const full = compared(await describeTable(connection, fullName));
  const reached = compared(await describeTable(connection, sqlName(model.relation)));
  const [left, right] = await digest(connection, [full, reached], startedAt);
  if (left?.hash === right?.hash) return undefined;
  const sqlOf = (id: string): string | undefined => (runner.outcomes.get(id) ?? inquiry.head.outcomes.get(id))?.sql;
  const inputs = inputsOf(project, model)
    .relations.filter(({ kind }) => kind !== "function")
    .map((parent): [RelationNode, Sides] => [parent, [sqlName(parent.relation), sqlName(parent.relation)]]);
  const measurement = await measure(connection, {
    before: full,
    after: reached,
    startedAt,
    keys: declaredKeys(project, model),
    showsValues: false,
    controls: async () =>
      mayVary(project, model, sqlOf)
        ? inquiry.replayer.controls(connection, sqlOf(model.id) ?? "", new Map(inputs))
        : undefined,
  });
  return { full, reached, measurement };
}

/**
 * Runs an incremental model over a copy, which takes the name of its table meanwhile. The table itself, and the views
 * on it, end as they were. Gives nothing when there is no such start.
 */
export async function rehearse(
  inquiry: Inquiry,
  runner: Runner,
  model: Rerun,
  { table, withoutLatest }: Start,
): Promise<Rehearsed | undefined> {
  const { database } = runner.warehouse;
  const [stored, name] = [storedName(model.relation), sqlName(model.relation)];
  const siding = new Siding(database, inquiry.replayer.newSchema());
  const from = table ?? siding.nameOf(stored);
  const column = withoutLatest === undefined ? undefined : quoteName(withoutLatest);
  const filter = column ? `where ${column} is distinct from (select max(${column}) from ${from})` : "";
  await siding.moveIn([stored]);
  const copied = await orRefusal(
    database.withConnection((connection) =>
      connection.query(
        `create table ${name} (like ${from} including all); insert into ${name} overriding system value select * from ${from} ${filter}`,
      ),
    ),
  );
  let rehearsed: Rehearsed | undefined;
  if (!(copied instanceof SqlError || (column && copied.rowCount === 0))) {
    // A check in a kept database runs as with --full-refresh.
    const outcome = await runner.runNode(withConfig(model, "full_refresh", false));
    const compare = (connection: Connection): Promise<Rehearsed["drift"]> =>
      driftOf(inquiry, runner, connection, model, siding.nameOf(stored));
    const drift = outcome.status === "success" ? await orRefusal(withScratch(inquiry, compare)) : undefined;
    rehearsed = drift && !(drift instanceof SqlError) ? { outcome, drift } : { outcome };
  }
  await database.withConnection((connection) => connection.query(`drop table if exists ${name} cascade`));
  await siding.moveOut([stored]);
  await siding.drop();
  return rehearsed;
}
