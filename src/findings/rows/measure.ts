import type { Connection } from "../../database/types.ts";
import type { Comparison } from "../../report/model.ts";
import { bestKey, isNamedLikeKey, type Key, uniqueKeys } from "./keys.ts";
import { Layout, type SharedColumn } from "./layout.ts";
import {
  type ColumnTally,
  isSame,
  type Pairing,
  type Sides,
  samplePairs,
  type Tally,
  tally,
  tallyRows,
} from "./pairing.ts";
import { type Category, categories, type Profile, profile } from "./profile.ts";
import { firstRow, type Table } from "./tables.ts";

const SIDES: Sides = ["dbt_gate_before", "dbt_gate_after"];
const SAMPLE_COLUMNS = 8;
const NO_KEY: Pairing = { columns: [], identifies: false };
const UNMOVED: ColumnTally = { changed: 0, flipped: 0, distance: 0, relativeDistance: 0 };

/** How a column's numbers are summed up. An `identifier`, such as a key or a rank, has no sum and no extremes. */
export type Role = "amount" | "rate" | "identifier";

export interface Request {
  readonly before: Table;
  readonly after: Table;
  /** When given, all timestamps from then until now count as the same. */
  readonly startedAt?: Date | undefined;
  /** The columns of each key that a test declares, the likeliest first. */
  readonly keys: readonly (readonly string[])[];
  /** By the name of a column. Without an entry, the name decides. */
  readonly roles?: ReadonlyMap<string, Role> | undefined;
  readonly showsValues: boolean;
}

export interface Shift extends ColumnTally {
  readonly column: SharedColumn;
  readonly role: Role;
  readonly before: Profile;
  readonly after: Profile;
  readonly categories: readonly Category[];
}

/** How the rows of two tables differ, beyond float noise. */
export interface Delta {
  /** How many rows have no like on the other side. */
  readonly gone: number;
  readonly come: number;
  readonly byKey: Comparison["by_key"];
  readonly shifts: readonly Shift[];
  /** Rows whose values are all still there, but beside other values. */
  readonly regrouped: number;
  readonly fanOut: FanOut | undefined;
}

export interface FanOut {
  readonly key: readonly string[];
  readonly repeats: number;
  /** Unset for a guessed key beside a likelier one that holds, as a foreign key may have been unique by luck. */
  readonly isGrain: boolean;
}

export interface Measurement {
  readonly rows: { readonly before: number; readonly after: number };
  /** Absent when the rows are the same. */
  readonly delta?: Delta;
}

/** The rows of both sides, set against each other in some of their columns. */
interface Matching {
  readonly columns: readonly SharedColumn[];
  readonly keys: readonly Key[];
  readonly pairing: Key | undefined;
  /** By `pairing` where that identifies each row, and otherwise by all the columns. */
  readonly whole: Tally;
}

async function match(
  connection: Connection,
  request: Request,
  columns: readonly SharedColumn[],
  rows: Measurement["rows"],
): Promise<Matching> {
  const keys = await uniqueKeys(connection, SIDES, columns, request.keys, rows.after > rows.before);
  const pairing = bestKey(keys);
  const whole = await (pairing?.identifies
    ? tally(connection, SIDES, columns, pairing)
    : tallyRows(connection, SIDES, columns));
  return { columns, keys, pairing, whole };
}

async function describeByKey(
  connection: Connection,
  request: Request,
  columns: readonly SharedColumn[],
  key: Key,
  found: Tally,
): Promise<Delta["byKey"]> {
  const { added, removed, changed, columns: tallies } = found;
  const hasMoved = (column: SharedColumn): boolean =>
    (tallies.get(column)?.changed ?? 0) + (tallies.get(column)?.flipped ?? 0) > 0;
  const shown = [...new Set([...key.columns, ...columns.filter(hasMoved), ...columns])].slice(0, SAMPLE_COLUMNS);
  const counts = { key: key.columns.map(({ name }) => name), added, removed, changed };
  return request.showsValues
    ? { ...counts, sample: await samplePairs(connection, SIDES, columns, key, shown, found) }
    : counts;
}

async function deltaOf(connection: Connection, request: Request, matching: Matching): Promise<Delta> {
  const { columns, keys, pairing, whole } = matching;
  const declared = pairing?.isDeclared ? pairing : undefined;
  const keyed = pairing && (pairing.identifies ? whole : await tally(connection, SIDES, columns, pairing));
  // Rows that come and go at once may be the same rows under new keys, so then each column is asked by itself.
  const paired = keyed && Math.min(keyed.added, keyed.removed) === 0 ? keyed : undefined;

  const [before, after] = [await profile(connection, SIDES[0], columns), await profile(connection, SIDES[1], columns)];
  const shifts: Shift[] = [];
  for (const [index, column] of columns.entries()) {
    const [was, now] = [before[index], after[index]];
    if (!was || !now) continue;
    const moved = was.hash !== now.hash;
    const own = paired ?? (moved ? await tally(connection, SIDES, [column], NO_KEY) : undefined);
    const isKey = isNamedLikeKey(column) || declared?.columns.includes(column);
    shifts.push({
      column,
      ...(own?.columns.get(column) ?? UNMOVED),
      role: isKey ? "identifier" : (request.roles?.get(column.name) ?? "amount"),
      before: was,
      after: now,
      categories: moved && column.family === "label" ? await categories(connection, SIDES, column) : [],
    });
  }
  const [gone, come] = [whole.removed + whole.changed, whole.added + whole.changed];
  const explained = shifts.reduce((sum, { changed, flipped }) => sum + changed + flipped, 0);
  const fanned = keys.find(({ isDeclared, repeatsAfter }) => repeatsAfter > 0 && (isDeclared || come > gone));
  return {
    gone,
    come,
    byKey: declared && keyed && (await describeByKey(connection, request, columns, declared, keyed)),
    shifts,
    regrouped: paired ? 0 : Math.max(0, Math.min(gone, come) - explained),
    fanOut: fanned && {
      key: fanned.columns.map(({ name }) => name),
      repeats: fanned.repeatsAfter,
      isGrain: fanned.isDeclared || fanned === keys[0],
    },
  };
}

/** Compares the columns that two tables share, in the database. It leaves temporary tables on the connection. */
export async function measure(connection: Connection, request: Request): Promise<Measurement> {
  const layout = new Layout(request.before, request.after, request.startedAt);
  const [before, after] = await firstRow(
    connection,
    `${layout.copyInto(SIDES)}; select ${SIDES.map((side) => `(select count(*) from ${side})`)}`,
  );
  const rows = { before: Number(before), after: Number(after) };
  const matching = await match(connection, request, layout.columns, rows);
  return isSame(matching.whole) ? { rows } : { rows, delta: await deltaOf(connection, request, matching) };
}

/** Whether two tables hold the same rows in the columns that they share. It leaves temporary tables on the connection. */
export async function areAlike(connection: Connection, before: Table, after: Table): Promise<boolean> {
  const layout = new Layout(before, after, undefined);
  await connection.query(layout.copyInto(SIDES));
  return isSame(await tallyRows(connection, SIDES, layout.columns));
}
