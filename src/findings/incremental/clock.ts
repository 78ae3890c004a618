import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import type { RelationNode } from "../../project/nodes.ts";
import { sqlName } from "../../run/warehouse.ts";
import { type Column, describeTable } from "../rows/tables.ts";
import { type ArrivalOrder, sortKeys } from "./arrival-orders.ts";
import { isSound, type Rehearsal, type Rehearsed, type Rows } from "./rehearsal.ts";
import { isTime, shifted, sortable } from "./times.ts";

export const DAY = 86_400;
/** In whole weeks, and beyond any lookback window. */
export const LONG_AGO = 1456 * DAY;

const CAUGHT_UP: Rehearsed = { outcome: { status: "success" } };

/** When the first row that is still to come happened, in seconds. */
function timeOfNext(rehearsal: Rehearsal, order: ArrivalOrder, kept: number): Promise<number | undefined> {
  const rest = `select * from ${sqlName(order.input.relation)} input order by ${sortKeys(order)} offset ${kept}`;
  return secondsOf(rehearsal, `min(${sortable(order.column)})`, `(${rest}) rest`);
}

async function secondsOf({ database }: Rehearsal, aggregate: string, from: string): Promise<number | undefined> {
  const sql = `select extract(epoch from ${aggregate}) from ${from}`;
  const result = await orRefusal(database.withConnection((connection) => connection.query(sql)));
  const seconds = result instanceof SqlError ? Number.NaN : Number(result.rows[0]?.[0] ?? Number.NaN);
  return Number.isFinite(seconds) ? seconds : undefined;
}

/** The inputs with all their times moved, so that what happened at `from` happens at `to`. */
async function movedInputs(
  { database }: Rehearsal,
  inputs: readonly RelationNode[],
  from: number,
  to: number,
): Promise<Map<RelationNode, Rows>> {
  const days = Math.floor(to / DAY) - Math.floor(from / DAY);
  const moved = (column: Column): string => shifted(column, Math.floor(to - from), days);
  const found = new Map<RelationNode, Rows>();
  for (const input of inputs) {
    const { columns } = await database.withConnection((connection) =>
      describeTable(connection, sqlName(input.relation)),
    );
    if (columns.some(isTime)) found.set(input, (table) => `select ${columns.map(moved)} from ${table}`);
  }
  return found;
}

/** Does the work with all times of the inputs moved, so that the latest `time` of one of them is `moment`. */
export async function inThePresent<T>(
  rehearsal: Rehearsal,
  inputs: readonly RelationNode[],
  { input, time }: { readonly input: RelationNode; readonly time: Column },
  moment: Date,
  work: () => Promise<T>,
): Promise<T | undefined> {
  const last = await secondsOf(rehearsal, `max(${sortable(time)})`, sqlName(input.relation));
  if (last === undefined) return undefined;
  return rehearsal.onOtherInputs(await movedInputs(rehearsal, inputs, last, moment.getTime() / 1000), work);
}

/**
 * Rehearses a start at which `kept` rows had arrived. A window such as `current_date - 3` loses test rows only because
 * they are old, so a start that goes wrong is tried again as if the next row had happened now, or yesterday. That
 * counts only if it still goes wrong long ago, which shows that the clock made the difference and not the move.
 */
export async function rehearseInTime(
  rehearsal: Rehearsal,
  inputs: readonly RelationNode[],
  { order, kept }: { readonly order: ArrivalOrder | undefined; readonly kept: number },
  rehearse: () => Promise<Rehearsed | "idle" | undefined>,
): Promise<Rehearsed | "idle" | undefined> {
  const asGiven = await rehearse();
  if (typeof asGiven !== "object" || isSound(asGiven) || !order || !isTime(order.column)) return asGiven;
  const next = await timeOfNext(rehearsal, order, kept);
  if (next === undefined) return asGiven;
  const at = async (moment: number): Promise<Rehearsed | "idle" | undefined> =>
    rehearsal.onOtherInputs(await movedInputs(rehearsal, inputs, next, moment), rehearse);
  const failsLongAgo = async (moment: number): Promise<boolean> => {
    const old = await at(moment - LONG_AGO);
    return old !== "idle" && !(old && isSound(old));
  };
  const now = rehearsal.runner.compiler.invocation.startedAt.getTime() / 1000 - 1;
  // A model that loads only finished days has nothing to add today. Whole days keep each row beside those of its day.
  const today = next + (Math.floor(now / DAY) - Math.floor(next / DAY)) * DAY;
  for (const moment of [now, now - DAY]) {
    const recent = await at(moment);
    if (!recent) return asGiven;
    if (recent === "idle") return (await at(today)) === "idle" && (await failsLongAgo(today)) ? CAUGHT_UP : asGiven;
    if ((recent.drift?.surplus ?? 0) > 0) return recent;
    if (isSound(recent)) return (await failsLongAgo(moment)) ? recent : asGiven;
  }
  return asGiven;
}
