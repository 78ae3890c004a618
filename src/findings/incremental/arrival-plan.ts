import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import { sqlName } from "../../run/warehouse.ts";
import { quoteName } from "../../sql/quoting.ts";
import { declaredKeys } from "../keys.ts";
import { type Column, firstRow, packed, unpacked } from "../rows/tables.ts";
import { mentions } from "./arrival-orders.ts";
import type { Arrival, LateRows } from "./arrivals.ts";
import type { Rehearsal } from "./rehearsal.ts";
import { type SharedInput, stampsOf } from "./revision-plan.ts";
import { isTime } from "./times.ts";

/** Each costs three builds a side. */
const MOST_TIMES = 2;
const KEY_TYPES = ["smallint", "integer", "bigint", "numeric", "text", "character varying", "uuid"];
const KEY_NAME = /(^|_)(id|key|uuid|number|no)$/i;

/** One version's SQL on its first run, and all that decides what a later one does. */
export interface Runs {
  readonly first: string;
  readonly later: string;
}

export const goesBy = ({ first, later }: Runs, { name }: Column): boolean =>
  mentions(later, name) > mentions(first, name);

/** The columns that tell the input's rows apart. A key of another table stays, so that a copy keeps its partners. */
async function ownKeys({ database }: Rehearsal, { node, columns, keys }: SharedInput): Promise<string[]> {
  const candidates = columns.filter(
    (column) =>
      KEY_TYPES.includes(column.bareType) &&
      !isTime(column) &&
      (keys.includes(column.name) || KEY_NAME.test(column.name)),
  );
  if (candidates.length === 0) return [];
  const tests = candidates.map(({ name }) => `count(distinct ${quoteName(name)}) = count(*)`);
  const answer = await orRefusal(
    database.withConnection((connection) =>
      firstRow(connection, `select ${packed(tests)} from ${sqlName(node.relation)}`),
    ),
  );
  const answers = answer instanceof SqlError ? [] : unpacked(answer[0]);
  const unique = candidates.filter((_, place) => answers[place] === "true").map(({ name }) => name);
  const declared = unique.filter((name) => keys.includes(name));
  return declared.length > 0 ? declared : unique.slice(0, 1);
}

/**
 * Rows that are late by each time that the head's later runs go by, and rows that come again.
 * A time of load or change is set to the present, unless both versions go by it: a lookback is there for a reason.
 */
export async function planArrivals(
  base: Rehearsal,
  input: SharedInput,
  runs: { base: Runs; head: Runs },
): Promise<Arrival[]> {
  const times = input.columns.filter(isTime);
  const stamps = stampsOf(base.model, input);
  const isLate = (time: Column): boolean =>
    goesBy(runs.head, time) && (!stamps.includes(time.name) || goesBy(runs.base, time));
  const late = times.filter(isLate).slice(0, MOST_TIMES);
  const keys = late.length > 0 ? await ownKeys(base, input) : [];
  const arrivals: Arrival[] = late.map(
    ({ name }): LateRows => ({
      kind: "late",
      input: input.node,
      time: name,
      keys,
      stamps: stamps.filter((stamp) => stamp !== name),
    }),
  );
  const mayRepeat = input.node.kind !== "seed" && declaredKeys(base.runner.compiler.project, input.node).length === 0;
  return mayRepeat ? [...arrivals, { kind: "repeated", input: input.node, stamps }] : arrivals;
}
