import { SqlError } from "../../database/errors.ts";
import type { Connection } from "../../database/types.ts";
import type { Comparison } from "../../report/model.ts";
import { leaps, type Settled, settledRows, steadyFields } from "./noise.ts";
import { type FieldTally, isSame, type Sides, samplePairs, type Tally, tally, tallyRows } from "./pairing.ts";
import { type Category, categories, type Profile, profile, repeats } from "./profile.ts";
import { type Field, firstRow, isNumber, Layout, type Table } from "./tables.ts";

const SIDES: Sides = ["dbt_gate_before", "dbt_gate_after"];
const CONTROLS: Sides = ["dbt_gate_early", "dbt_gate_late"];
const SAMPLE_COLUMNS = 8;
const UNMOVED: FieldTally = { changed: 0, flipped: 0, distance: 0 };
const IDENTIFIER = /(?:^|_)(?:id|key|sk|pk|uuid|ID|KEY)$|[a-z](?:Id|ID|Key)$/;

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
  readonly fanOut: { readonly key: readonly string[]; readonly repeats: number } | undefined;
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

interface Key {
  readonly fields: readonly Field[];
  readonly isDeclared: boolean;
  readonly repeatsBefore: number;
  readonly repeatsAfter: number;
}

function findField(fields: readonly Field[], written: string): Field | undefined {
  const names = [written.toLowerCase(), written.replace(/^"(.*)"$/, "$1")];
  return fields.find(({ name, blurred }) => !blurred && names.includes(name));
}

/** The declared keys, and then the guesses: each column named like one, and all that a `group by` might list. */
async function keysOf(connection: Connection, request: Request, fields: readonly Field[]): Promise<Key[]> {
  const declared = request.keys.flatMap((key) => {
    const found = key.flatMap((name) => findField(fields, name) ?? []);
    return found.length === key.length ? [found] : [];
  });
  const sharp = fields.filter(({ blurred }) => !blurred);
  const identifiers = sharp.filter(({ name }) => IDENTIFIER.test(name));
  const dimensions = sharp.filter((field) => !isNumber(field) || identifiers.includes(field));
  const all = [...declared, ...identifiers.map((field) => [field]), dimensions].filter((key) => key.length > 0);
  const [before, after] = [await repeats(connection, SIDES[0], all), await repeats(connection, SIDES[1], all)];
  return all.map((key, index) => ({
    fields: key,
    isDeclared: index < declared.length,
    repeatsBefore: before[index] ?? 0,
    repeatsAfter: after[index] ?? 0,
  }));
}

async function describeByKey(
  connection: Connection,
  request: Request,
  fields: readonly Field[],
  key: readonly Field[],
  { added, removed, changed, fields: tallies }: Tally,
): Promise<Delta["byKey"]> {
  const hasMoved = (field: Field): boolean =>
    (tallies.get(field)?.changed ?? 0) + (tallies.get(field)?.flipped ?? 0) > 0;
  const shown = [...new Set([...key, ...fields.filter(hasMoved), ...fields])]
    .filter(({ blurred }) => !blurred)
    .slice(0, SAMPLE_COLUMNS);
  const counts = { key: key.map(({ name }) => name), added, removed, changed };
  return request.showsValues ? { ...counts, sample: await samplePairs(connection, SIDES, fields, key, shown) } : counts;
}

async function deltaOf(
  connection: Connection,
  request: Request,
  fields: readonly Field[],
  rows: Tally,
): Promise<Delta> {
  const keys = await keysOf(connection, request, fields);
  const unique = keys.filter(({ repeatsBefore }) => repeatsBefore === 0);
  const key = unique.find(({ repeatsAfter }) => repeatsAfter === 0) ?? unique.find(({ isDeclared }) => isDeclared);
  const declared = key?.isDeclared ? key : unique.find(({ isDeclared }) => isDeclared);
  const pairing = declared ?? key;
  const keyed = pairing && (await tally(connection, SIDES, fields, pairing.fields));
  // Rows that come and go at once may be the same rows under new keys, so then each column is asked by itself.
  const paired = keyed && Math.min(keyed.added, keyed.removed) === 0 ? keyed : undefined;

  const [before, after] = [await profile(connection, SIDES[0], fields), await profile(connection, SIDES[1], fields)];
  const shifts: Shift[] = [];
  for (const [index, field] of fields.entries()) {
    const [was, now] = [before[index], after[index]];
    if (!was || !now) continue;
    const moved = was.hash !== now.hash;
    const own = paired ?? (moved ? await tally(connection, SIDES, [field], []) : undefined);
    shifts.push({
      field,
      ...(own?.fields.get(field) ?? UNMOVED),
      isIdentifier: IDENTIFIER.test(field.name) || (declared?.fields.includes(field) ?? false),
      before: was,
      after: now,
      categories: moved && field.family === "label" ? await categories(connection, SIDES, field) : [],
    });
  }
  const [gone, come] = [rows.removed + rows.changed, rows.added + rows.changed];
  const explained = shifts.reduce((sum, { changed, flipped }) => sum + changed + flipped, 0);
  const fanned = unique.find(({ isDeclared, repeatsAfter }) => repeatsAfter > 0 && (isDeclared || come > gone));
  return {
    gone,
    come,
    byKey: declared && keyed && (await describeByKey(connection, request, fields, declared.fields, keyed)),
    shifts,
    regrouped: paired ? 0 : Math.max(0, Math.min(gone, come) - explained),
    fanOut: fanned && { key: fanned.fields.map(({ name }) => name), repeats: fanned.repeatsAfter },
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
  const whole = await tallyRows(connection, SIDES, all);
  if (isSame(whole)) return plain;
  const fields = (await copyControls(connection, request, layout))
    ? await steadyFields(connection, CONTROLS, all)
    : all;
  if (fields === all) return { ...plain, delta: await deltaOf(connection, request, all, whole) };

  const unsteady = all.filter((field) => !fields?.includes(field));
  const isOnlyOrder = fields?.length === all.length && fields.every(({ blurred }) => blurred !== "detail");
  const noisy = {
    ...plain,
    unsteady: unsteady.map(({ name }) => name),
    unverified: isOnlyOrder ? 0 : whole.changed + Math.max(whole.added, whole.removed),
    leaps: await leaps(connection, SIDES, CONTROLS, unsteady),
  };
  const steady = fields && (await tallyRows(connection, SIDES, fields));
  return fields && steady && !isSame(steady)
    ? { ...noisy, delta: await deltaOf(connection, request, fields, steady) }
    : { ...noisy, settled: await settledRows(connection, SIDES, CONTROLS, all) };
}
