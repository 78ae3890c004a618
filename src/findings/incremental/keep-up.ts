import { sqlName } from "../../run/warehouse.ts";
import { counted, number } from "../../words.ts";
import { describeTable, firstRow } from "../rows/tables.ts";
import { type Arrival, rowsAfter } from "./arrivals.ts";
import { tablesRead } from "./catch-up.ts";
import { inThePresent } from "./clock.ts";
import { describeResult } from "./messages.ts";
import { isSound, type Rehearsal, type Rehearsed } from "./rehearsal.ts";
import { type Revision, revisedRows } from "./revisions.ts";

/** What a run made of a revision. */
export interface Response extends Rehearsed {
  /** How many rows the table had before. */
  readonly rows: number;
  /** How many of them the run deleted or changed, which in a snapshot is to close them. */
  readonly closed: number;
  readonly added: number;
  readonly columns: readonly string[];
}

/** What happens to an input between two runs. */
export type Change = (Revision | Arrival) & {
  /** The inputs are first moved so that this time ends in the present, where `current_date - 3` sees their rows. */
  readonly recentBy?: string | undefined;
};

/** Nothing when the change does not reach this side's output, or does not fit its input. */
export async function respond(rehearsal: Rehearsal, change: Change, moment: Date): Promise<Response | undefined> {
  const inputs = tablesRead(rehearsal);
  const input = inputs.find(({ id }) => id === change.input.id);
  if (!input) return undefined;
  const { columns } = await rehearsal.database.withConnection((connection) =>
    describeTable(connection, sqlName(input.relation)),
  );
  const rows = (sql: string): string =>
    change.kind ? rowsAfter(change, { sql, columns }, moment) : revisedRows(change, { sql, columns }, moment);
  // A full build that drops repeated rows stays the same, where a later run may not.
  const run = (): Promise<Response | undefined> =>
    rehearsal.overLaterInput(
      input,
      rows,
      (rehearsed, earlier) => responseOf(rehearsal, rehearsed, earlier),
      change.kind !== "repeated",
    );
  const time = columns.find(({ name }) => name === change.recentBy);
  return time ? inThePresent(rehearsal, inputs, { input, time }, moment, run) : run();
}

function responseOf({ database, model }: Rehearsal, rehearsed: Rehearsed, earlier: string): Promise<Response> {
  return database.withConnection(async (connection) => {
    const reached = await describeTable(connection, sqlName(model.relation));
    const texts = (table: string): string => `select row(stored.*)::text from ${table} stored`;
    const queries = [texts(earlier), `${texts(earlier)} except all ${texts(reached.sql)}`, texts(reached.sql)];
    const counts = await firstRow(connection, `select ${queries.map((sql) => `(select count(*) from (${sql}) rows)`)}`);
    const [before = 0, closed = 0, after = 0] = counts.map(Number);
    const names = reached.columns.map(({ name }) => name);
    return { ...rehearsed, rows: before, closed, added: after - before, columns: names };
  });
}

function recordsLess(head: Response, base: Response): boolean {
  // Counts say little when the edit changes which rows there are.
  const isLess = (count: "closed" | "added"): boolean =>
    head[count] < base[count] && (head[count] === 0 || head.rows === base.rows);
  return head.rows > 0 && (isLess("closed") || isLess("added"));
}

function lagsMore(head: Response, base: Response): boolean {
  if (!head.drift) return false;
  const { stale, surplus, size } = head.drift;
  const isOnlyInNewColumns = surplus === 0 && stale.length > 0 && !stale.some((name) => base.columns.includes(name));
  if (isOnlyInNewColumns) return false;
  if (!base.drift) return true;
  if (head.rows !== base.rows) return false;
  const staleBefore = base.drift.stale;
  const isNewlyStale = (name: string): boolean => base.columns.includes(name) && !staleBefore.includes(name);
  return (
    size > base.drift.size || (size === base.drift.size && surplus === base.drift.surplus && stale.some(isNewlyStale))
  );
}

/** Whether the head follows a revision less well than the base. Without `base`, that was rebuilt on each run. */
export function fallsBehind({ model }: Rehearsal, head: Response, base: Response | undefined): boolean {
  if (!base) return !isSound(head);
  if (base.outcome.status !== "success") return false;
  if (head.outcome.status !== "success") return true;
  return model.kind === "snapshot" ? recordsLess(head, base) : lagsMore(head, base);
}

/** The end of a sentence on a response that falls behind. */
export function describeLag(head: Response, base: Response | undefined, showsValues: boolean): string {
  if (head.outcome.status !== "success" || head.drift || !base)
    return `${describeResult(head, showsValues)} The base keeps up${base?.drift ? " better" : ""}.`;
  return `the snapshot closes ${counted(head.closed, "version")} and adds ${number(head.added)}, where the base's closes ${number(base.closed)} and adds ${number(base.added)}.`;
}
