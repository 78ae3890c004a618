import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import type { Connection, Database } from "../../database/types.ts";
import type { RelationNode } from "../../project/nodes.ts";
import { postgresSqlOf } from "../../run/outcome.ts";
import type { Runner } from "../../run/runner.ts";
import { sqlName } from "../../run/warehouse.ts";
import { counted, number } from "../../words.ts";
import { type CompareContext, settingsFor, withScratch } from "../context.ts";
import { declaredKeys } from "../keys.ts";
import { Controls } from "../noise/controls.ts";
import { shapeMoves } from "../outputs/moves.ts";
import { quoted } from "../phrases.ts";
import { type Measurement, measure } from "../rows/measure.ts";
import { describeTable, digest, firstRow, narrowed, type Table } from "../rows/tables.ts";

/** How a table is unlike a full build of it. */
export interface Drift {
  /** Parts of a sentence whose subject is the table. */
  readonly differences: readonly string[];
  /** How many rows have no like on the other side. */
  readonly size: number;
  /** How many more rows it has than the full build. */
  readonly surplus: number;
  /** How many of those are no duplicates: of a whole row, or by a declared key. */
  readonly history: number;
  /** The columns that hold other values. */
  readonly stale: readonly string[];
  readonly hasSameColumns: boolean;
}

/** Gives how the node's relation differs from the table `full`, if it does by more than noise. */
export type DriftMeter = (node: RelationNode, full: string) => Promise<Drift | undefined>;

/** Columns that are left over harm nobody. */
function describe(
  database: Database,
  full: Table,
  reached: Table,
  { rows, delta }: Measurement,
  history = 0,
): Drift | undefined {
  const shape = shapeMoves(full, reached, database);
  const columns = (kind: string): string[] =>
    shape.flatMap((move) => (move.kind === kind && move.level === "warn" ? (move.column ?? []) : []));
  const [missing, retyped] = [columns("column-removed"), columns("column-retyped")];
  const stale =
    delta?.shifts.filter(({ changed, flipped }) => changed + flipped > 0).map(({ column }) => column.name) ?? [];
  const { gone = 0, come = 0 } = delta ?? {};
  const [unlike, surplus] = [Math.min(gone, come), delta ? rows.after - rows.before : 0];
  const of = `(${number(rows.after)}, where a full build has ${number(rows.before)})`;
  const differences = [
    missing.length > 0 && `never gets ${quoted(missing)}`,
    retyped.length > 0 && `keeps the old type of ${quoted(retyped)}`,
    surplus > 0 && `has ${counted(surplus, "row")} too many ${of}`,
    surplus < 0 && `lacks ${counted(-surplus, "row")} ${of}`,
    unlike > 0 &&
      `differs from a full build in ${counted(unlike, "row")}${stale.length > 0 ? `, in ${quoted(stale)}` : ""}`,
  ].filter((part) => typeof part === "string");
  if (differences.length === 0) return undefined;
  return { differences, size: gone + come, surplus, history, stale, hasSameColumns: shape.length === 0 };
}

async function distinctSurplus(connection: Connection, full: Table, reached: Table): Promise<number> {
  const count = ({ sql }: Table): string => `(select count(distinct row(stored.*)::text) from ${sql} stored)`;
  return Number((await firstRow(connection, `select greatest(0, ${count(reached)} - ${count(full)})`))[0]);
}

/** `runner` is of the side that is in place. */
export function driftMeter(context: CompareContext, runner: Runner): DriftMeter {
  const { project, invocation } = runner.compiler;
  const { startedAt } = invocation;
  const { database } = runner.warehouse;
  const controls = new Controls(context.replayer, startedAt);
  const sqlOf = (id: string): string | undefined =>
    postgresSqlOf(runner.outcomes.get(id) ?? context.head.outcomes.get(id));

  async function driftOf(connection: Connection, node: RelationNode, fullName: string): Promise<Drift | undefined> {
    const { compared } = settingsFor(context, node);
    const full = compared(await describeTable(connection, fullName));
    const reached = compared(await describeTable(connection, sqlName(node.relation)));
    const [left, right] = await digest(connection, [full, reached], startedAt);
    if (left?.hash === right?.hash) return undefined;
    const query = await context.trees.of(sqlOf(node.id));
    const unsteady = query ? await controls.unsteady(connection, query) : [];
    if (unsteady === "rows")
      return describe(database, full, reached, { rows: { before: left?.rows ?? 0, after: right?.rows ?? 0 } });
    const keys = declaredKeys(project, node);
    const measurement = await measure(connection, {
      before: narrowed(full, (name) => !unsteady.includes(name)),
      after: reached,
      startedAt,
      keys,
      showsValues: false,
    });
    const { rows, delta } = measurement;
    const repeatsKey = keys.some((key) => key.join() === delta?.fanOut?.key.join());
    const mayHoldHistory = rows.after > rows.before && !repeatsKey;
    return describe(
      database,
      full,
      reached,
      measurement,
      mayHoldHistory ? await distinctSurplus(connection, full, reached) : 0,
    );
  }

  return async (node, full) => {
    const drift = await orRefusal(withScratch(database, (connection) => driftOf(connection, node, full)));
    return drift instanceof SqlError ? undefined : drift;
  };
}
