import { SqlError } from "../../database/errors.ts";
import type { Connection } from "../../database/types.ts";
import type { Comparison } from "../../report/model.ts";
import { bestKey, isNamedLikeKey, type Key, uniqueKeys } from "./keys.ts";
import { leaps, type Settled, settledRows } from "./noise.ts";
import {
  type FieldTally,
  isSame,
  type Pairing,
  type Sides,
  samplePairs,
  type Tally,
  tally,
  tallyRows,
} from "./pairing.ts";
import { type Category, categories, type Profile, profile } from "./profile.ts";
import { steadyFields } from "./steady.ts";
import { type Field, firstRow, Layout, type Table } from "./tables.ts";

const SIDES: Sides = ["dbt_gate_before", "dbt_gate_after"];
const CONTROLS: Sides = ["dbt_gate_early", "dbt_gate_late"];
const SAMPLE_COLUMNS = 8;
const NO_KEY: Pairing = { fields: [], identifies: false };
const UNMOVED: FieldTally = { changed: 0, flipped: 0, distance: 0, relativeDistance: 0 };

export interface Request {
  readonly before: Table;
  readonly after: Table;
  readonly startedAt: Date;
  /** The columns of each key that a test declares, the likeliest first. */
  readonly keys: readonly (readonly string[])[];
  readonly showsValues: boolean;
  /** Two more builds of `before` that differ in all that is left to chance, if anything is. */
  controls(): Promise<Sides | undefined>;
}

export interface Shift extends FieldTally {
  readonly field: Field;
  /** Its sum and extremes mean nothing. */
  readonly isIdentifier: boolean;
  readonly before: Profile;
  readonly after: Profile;
  readonly categories: readonly Category[];
}

/** How the rows of two tables differ, beyond noise. */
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
  /** The columns that differ from build to build. */
  readonly unsteady: readonly string[];
  /** Those among them that are of another order of size in every case. */
  readonly leaps: readonly string[];
  /** The rows that differ in what no two builds agree on, more than in the order within a list. */
  readonly unverified: number;
  readonly hasFloats: boolean;
  readonly delta?: Delta;
  /** Present when only columns that are noise in some rows differ. */
  readonly settled?: Settled;
}

/** The rows of both sides, set against each other in some of their fields. */
interface Matching {
  readonly fields: readonly Field[];
  readonly keys: readonly Key[];
  readonly pairing: Key | undefined;
  /** By `pairing` where that identifies each row, and otherwise by all the fields. */
  readonly whole: Tally;
}

async function match(
  connection: Connection,
  request: Request,
  fields: readonly Field[],
  rows: Measurement["rows"],
): Promise<Matching> {
  const keys = await uniqueKeys(connection, SIDES, fields, request.keys, rows.after > rows.before);
  const pairing = bestKey(keys);
  const whole = await (pairing?.identifies
    ? tally(connection, SIDES, fields, pairing)
    : tallyRows(connection, SIDES, fields));
  return { fields, keys, pairing, whole };
}

async function describeByKey(
  connection: Connection,
  request: Request,
  fields: readonly Field[],
  key: Key,
  { added, removed, changed, fields: tallies }: Tally,
): Promise<Delta["byKey"]> {
  const hasMoved = (field: Field): boolean =>
    (tallies.get(field)?.changed ?? 0) + (tallies.get(field)?.flipped ?? 0) > 0;
  const shown = [...new Set([...key.fields, ...fields.filter(hasMoved), ...fields])]
    .filter(({ blurred }) => !blurred)
    .slice(0, SAMPLE_COLUMNS);
  const counts = { key: key.fields.map(({ name }) => name), added, removed, changed };
  return request.showsValues ? { ...counts, sample: await samplePairs(connection, SIDES, fields, key, shown) } : counts;
}

async function deltaOf(connection: Connection, request: Request, matching: Matching): Promise<Delta> {
  const { fields, keys, pairing, whole } = matching;
  const declared = pairing?.isDeclared ? pairing : undefined;
  const keyed = pairing && (pairing.identifies ? whole : await tally(connection, SIDES, fields, pairing));
  // Rows that come and go at once may be the same rows under new keys, so then each column is asked by itself.
  const paired = keyed && Math.min(keyed.added, keyed.removed) === 0 ? keyed : undefined;

  const [before, after] = [await profile(connection, SIDES[0], fields), await profile(connection, SIDES[1], fields)];
  const shifts: Shift[] = [];
  for (const [index, field] of fields.entries()) {
    const [was, now] = [before[index], after[index]];
    if (!was || !now) continue;
    const moved = was.hash !== now.hash;
    const own = paired ?? (moved ? await tally(connection, SIDES, [field], NO_KEY) : undefined);
    shifts.push({
      field,
      ...(own?.fields.get(field) ?? UNMOVED),
      isIdentifier: isNamedLikeKey(field) || (declared?.fields.includes(field) ?? false),
      before: was,
      after: now,
      categories: moved && field.family === "label" ? await categories(connection, SIDES, field) : [],
    });
  }
  const [gone, come] = [whole.removed + whole.changed, whole.added + whole.changed];
  const explained = shifts.reduce((sum, { changed, flipped }) => sum + changed + flipped, 0);
  const fanned = keys.find(({ isDeclared, repeatsAfter }) => repeatsAfter > 0 && (isDeclared || come > gone));
  return {
    gone,
    come,
    byKey: declared && keyed && (await describeByKey(connection, request, fields, declared, keyed)),
    shifts,
    regrouped: paired ? 0 : Math.max(0, Math.min(gone, come) - explained),
    fanOut: fanned && {
      key: fanned.fields.map(({ name }) => name),
      repeats: fanned.repeatsAfter,
      isGrain: fanned.isDeclared || fanned === keys[0],
    },
  };
}

/** Whether there are controls. They lack a column that a hook or a materialization adds, and are of no use then. */
async function copyControls(connection: Connection, request: Request, layout: Layout): Promise<boolean> {
  const controls = await request.controls();
  if (!controls) return false;
  try {
    await connection.query(CONTROLS.map((copy, index) => layout.copy(controls[index] ?? "", copy, "before")).join(";"));
    return true;
  } catch (error) {
    if (error instanceof SqlError) return false;
    throw error;
  }
}

/** Compares the columns that two tables share, in the database. It leaves temporary tables on the connection. */
export async function measure(connection: Connection, request: Request): Promise<Measurement> {
  const layout = new Layout(request.before, request.after, request.startedAt);
  const all = layout.fields;
  const [before, after] = await firstRow(
    connection,
    `${layout.copy(request.before.sql, SIDES[0], "before")}; ${layout.copy(request.after.sql, SIDES[1], "after")};
    select ${SIDES.map((side) => `(select count(*) from ${side})`)}`,
  );
  const plain = {
    rows: { before: Number(before), after: Number(after) },
    unsteady: [],
    leaps: [],
    unverified: 0,
    hasFloats: all.some(({ family }) => family === "float" || family === "real"),
  };
  const matching = await match(connection, request, all, plain.rows);
  const { whole } = matching;
  if (isSame(whole)) return plain;
  const fields = (await copyControls(connection, request, layout))
    ? await steadyFields(connection, CONTROLS, all)
    : all;
  if (fields === all) return { ...plain, delta: await deltaOf(connection, request, matching) };

  const unsteady = all.filter((field) => !fields?.includes(field));
  const isOnlyOrder = fields?.length === all.length && fields.every(({ blurred }) => blurred !== "detail");
  const noisy = {
    ...plain,
    unsteady: unsteady.map(({ name }) => name),
    unverified: isOnlyOrder ? 0 : whole.changed + Math.max(whole.added, whole.removed),
    leaps: await leaps(connection, SIDES, CONTROLS, unsteady),
  };
  const steady = fields && (await match(connection, request, fields, plain.rows));
  return steady && !isSame(steady.whole)
    ? { ...noisy, delta: await deltaOf(connection, request, steady) }
    : { ...noisy, settled: await settledRows(connection, SIDES, CONTROLS, all) };
}
