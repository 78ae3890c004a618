import type { Connection } from "../../database/types.ts";
import { inputsOf } from "../../project/inputs.ts";
import type { RelationNode } from "../../project/nodes.ts";
import { sqlName } from "../../run/warehouse.ts";
import { type ArrivalOrder, arrivalOrders } from "./arrival-orders.ts";
import { rehearseInTime } from "./clock.ts";
import { type Cut, lateCuts, latestCuts, rowsBefore, sameDayCuts, tieCuts } from "./cuts.ts";
import { isSound, type Rehearsal, type Rehearsed, type Rows } from "./rehearsal.ts";
import { isTime } from "./times.ts";

/** The state that an earlier run left. `order` of an empty table says by which time its rows would be recent. */
export type Start =
  | Cut
  | { readonly kind: "own-table" }
  | { readonly kind: "empty"; readonly order: ArrivalOrder | undefined; readonly kept: 0 };

/** A start from which a run does not reach what a full build gives. */
export interface Shortfall {
  readonly start: Start;
  readonly rehearsed: Rehearsed;
  /** False where sound filters often fall short too, as a bare `max()` does on an empty table. Only a step back counts then. */
  readonly isFault: boolean;
}

/** Two sources can name one table. */
export function tablesRead({ runner, model }: Rehearsal): RelationNode[] {
  const read = inputsOf(runner.compiler.project, model).relations.filter(({ kind }) => kind !== "function");
  const byName = new Map(read.map((input) => [sqlName(input.relation), input]));
  byName.delete(sqlName(model.relation));
  return [...byName.values()];
}

/** The start may have been found on the other side. */
export async function rehearseFrom(rehearsal: Rehearsal, start: Start): Promise<Rehearsed | "idle" | undefined> {
  if (start.kind === "own-table") return rehearsal.overOwnTable();
  const inputs = tablesRead(rehearsal);
  if (start.kind === "empty")
    return rehearseInTime(rehearsal, inputs, start, () => rehearsal.overOwnTable((full) => `table ${full} limit 0`));
  const input = [...inputs, rehearsal.model].find(({ id }) => id === start.order.input.id);
  if (!input) return undefined;
  const cut = { ...start, order: { ...start.order, input } };
  const rows: Rows = (table) => rowsBefore(cut, table);
  return rehearseInTime(rehearsal, inputs, cut, () =>
    input === rehearsal.model ? rehearsal.overOwnTable(rows) : rehearsal.overEarlierInput(input, rows),
  );
}

/** Rehearses the first of the starts that leaves the run something to do. */
async function tryFirst(rehearsal: Rehearsal, starts: readonly Start[]): Promise<Shortfall | "sound" | undefined> {
  for (const start of starts) {
    const rehearsed = await rehearseFrom(rehearsal, start);
    if (rehearsed === "idle") continue;
    return rehearsed && (isSound(rehearsed) ? "sound" : { start, rehearsed, isFault: false });
  }
  return undefined;
}

/**
 * Finds the starts from which the model does not catch up. Nothing says in which order rows really arrive, so the
 * model is at fault only if it falls short in every order. `incrementalSql` is that of a second run.
 */
export async function findShortfalls(rehearsal: Rehearsal, incrementalSql: string): Promise<Shortfall[]> {
  const { database, runner, model } = rehearsal;
  const sql = { full: runner.outcomes.get(model.id)?.sql ?? "", incremental: incrementalSql };
  const orders = await database.withConnection((connection) => arrivalOrders(connection, tablesRead(rehearsal), sql));
  const attempt = async (find: (connection: Connection) => Promise<Cut[]>): Promise<Shortfall | "sound" | undefined> =>
    tryFirst(rehearsal, await database.withConnection(find));

  const sound: ArrivalOrder[] = [];
  const isSettled = ({ input }: ArrivalOrder): boolean => sound.some((order) => order.input === input);
  const failed = new Map<ArrivalOrder, Shortfall>();
  for (const order of orders) {
    if (isSettled(order) || (sound.length > 0 && !order.isInFilter)) continue;
    let found = await attempt((connection) => latestCuts(connection, order));
    if (found === "sound") found = (await attempt((connection) => sameDayCuts(connection, order))) ?? "sound";
    if (found === "sound") sound.push(order);
    else if (found) failed.set(order, found);
  }

  const results: (Shortfall | "sound" | undefined)[] = [...failed]
    .filter(([order]) => !isSettled(order))
    .map(([, shortfall]) => ({ ...shortfall, isFault: sound.length === 0 }));
  if (sound.length > 0 && !sound.some(({ isInFilter }) => isInFilter)) {
    // An input with no times cannot be cut within a day, but the model's own table can, if its date is all the filter goes by.
    const own = await database.withConnection((connection) => arrivalOrders(connection, [model], sql));
    const [only, ...more] = own.filter(({ isInFilter }) => isInFilter);
    const found =
      only?.column.bareType === "date" &&
      more.length === 0 &&
      (await attempt((connection) => sameDayCuts(connection, only)));
    if (typeof found === "object") results.push({ ...found, isFault: true });
  }
  for (const order of sound) {
    results.push(await attempt((connection) => tieCuts(connection, order)));
    for (const other of orders.filter((other) => other.input === order.input && other !== order))
      results.push(await attempt((connection) => lateCuts(connection, other, order.column)));
  }
  const timed = [...sound, ...orders].find(({ column }) => isTime(column));
  results.push(await tryFirst(rehearsal, [{ kind: "empty", order: timed, kept: 0 }]));
  return results.filter((result) => typeof result === "object");
}
