import { sqlName } from "../../run/warehouse.ts";
import { quoteName } from "../../sql/quoting.ts";
import { type Column, describeTable, firstRow, packed, unpacked } from "../rows/tables.ts";
import { arrivalOrders } from "./arrival-orders.ts";
import { rehearseFrom, tablesRead } from "./catch-up.ts";
import { DAY, LONG_AGO } from "./clock.ts";
import { latestCuts } from "./cuts.ts";
import { respond } from "./keep-up.ts";
import type { Rehearsal, Rehearsed } from "./rehearsal.ts";
import { deletion, rewriting, type SharedInput } from "./revision-plan.ts";
import { isTime, shifted, sortable } from "./times.ts";

const MOST_ORDERS = 3;

/** One way in which a table may come to hold rows that a full build does not give. */
export interface Accumulation {
  /** What the table then holds, in words. */
  readonly holds: string;
  rehearse(rehearsal: Rehearsal): Promise<Rehearsed | "idle" | undefined>;
}

/** Runs over the table that a run long ago left, if a column says when the run was, as `current_date as as_of` does. */
async function overOldRun(rehearsal: Rehearsal): Promise<Rehearsed | undefined> {
  const rows = await rehearsal.database.withConnection(async (connection) => {
    const { sql, columns } = await describeTable(connection, sqlName(rehearsal.model.relation));
    const times = columns.filter(isTime);
    if (times.length === 0) return undefined;
    const tests = times.map((time) => {
      const [first, last] = [`min(${sortable(time)})`, `max(${sortable(time)})`];
      return `${first}::date = ${last}::date and ${last}::date between current_date - 31 and current_date + 31`;
    });
    const answers = unpacked((await firstRow(connection, `select ${packed(tests)} from ${sql}`))[0]);
    const ofRun = times.filter((_, index) => answers[index] === "true");
    const aged = (column: Column): string =>
      ofRun.includes(column) ? shifted(column, -LONG_AGO, -LONG_AGO / DAY) : quoteName(column.name);
    return ofRun.length > 0 ? (table: string) => `select ${columns.map(aged)} from ${table}` : undefined;
  });
  return rows && rehearsal.overOwnTable(rows);
}

async function accumulations(base: Rehearsal, inputs: readonly SharedInput[], moment: Date): Promise<Accumulation[]> {
  const found: Accumulation[] = [{ holds: "the rows of earlier runs", rehearse: overOldRun }];
  for (const input of inputs) {
    const rewritten = rewriting(base.model, input);
    if (rewritten)
      found.push({
        holds: "earlier states of rows that changed",
        rehearse: (side) => respond(side, rewritten, moment),
      });
    // Every incremental table keeps deleted rows. It is meant to only where a full refresh is forbidden.
    if (base.model.config.get("full_refresh") === false)
      found.push({ holds: "rows that its input has lost", rehearse: (side) => respond(side, deletion(input), moment) });
  }
  await base.database.withConnection(async (connection) => {
    const sql = base.runner.outcomes.get(base.model.id)?.sql ?? "";
    const orders = await arrivalOrders(connection, tablesRead(base), { full: "", incremental: sql });
    for (const order of orders.slice(0, MOST_ORDERS)) {
      // The earliest cut leaves the most to arrive.
      const cut = (await latestCuts(connection, order)).at(-1);
      if (cut) found.push({ holds: "the rows of earlier runs", rehearse: (side) => rehearseFrom(side, cut) });
    }
  });
  return found;
}

const historyIn = (rehearsed: Rehearsed | "idle" | undefined): number | undefined =>
  typeof rehearsed === "object" && rehearsed.outcome.status === "success" ? (rehearsed.drift?.history ?? 0) : undefined;

/** The ways in which the base's table gathers history. */
export async function findHistory(
  base: Rehearsal,
  inputs: readonly SharedInput[],
  moment: Date,
): Promise<Accumulation[]> {
  const found: Accumulation[] = [];
  for (const accumulation of await accumulations(base, inputs, moment))
    if (historyIn(await accumulation.rehearse(base))) found.push(accumulation);
  return found;
}

/** The first of them that the head's table does not share. */
export async function firstLost(head: Rehearsal, history: readonly Accumulation[]): Promise<Accumulation | undefined> {
  for (const accumulation of history) if (historyIn(await accumulation.rehearse(head)) === 0) return accumulation;
  return undefined;
}
