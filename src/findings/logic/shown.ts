import type { Row } from "../../database/types.ts";
import type { RowSample, ShownWitness } from "../../report/model.ts";
import { areSame, isSameCell, type Output, projected, unmatchedRows } from "../../sources/witness/outputs.ts";
import { isKey } from "../../sources/witness/space.ts";
import type { Witness } from "../../sources/witness/witness.ts";

const MOST_ROWS = 100;
const MOST_COLUMNS = 6;

/** What a witness does to the output. */
export interface Effect {
  /** The columns whose values differ. None when rows come or go. */
  readonly changed: readonly string[];
  /** Those, after a few that say which row is which. */
  readonly columns: readonly string[];
  /** In `columns`, the rows that only the base has, and those that only the head has. */
  readonly gone: readonly Row[];
  readonly come: readonly Row[];
}

export const headOutput = ({ head }: Witness): Output | undefined => ("rows" in head ? head : undefined);

/** `keys` are the model's declared ones. */
export function effectOf(witness: Witness, keys: readonly (readonly string[])[]): Effect {
  const { base, columns: all } = witness;
  const head = headOutput(witness) ?? { ...base, rows: [] };
  const agreeOn = (names: readonly string[]): boolean => areSame(projected(base, names), projected(head, names));
  const hasValues = (name: string): boolean =>
    [base, head].some((one) => projected(one, [name]).rows.some(([cell]) => cell !== null));
  const key = (keys[0] ?? []).flatMap((written) => all.filter((name) => name.toLowerCase() === written.toLowerCase()));
  const filled = [...new Set([...key, ...all.filter(hasValues)])];
  // Values that only swap rows differ in no column by itself, so each is held against those before it.
  const steady: string[] = [];
  const changed: string[] = [];
  if (base.rows.length === head.rows.length)
    for (const name of [...filled].sort((left, right) => Number(!agreeOn([left])) - Number(!agreeOn([right]))))
      (agreeOn([...steady, name]) ? steady : changed).push(name);
  const telling = changed.length === 0 ? filled.slice(0, MOST_COLUMNS) : steady.slice(0, Math.max(1, key.length));
  let columns = [...telling, ...changed.slice(0, MOST_COLUMNS)];
  if (columns.length === 0) columns = all.slice(0, 1);
  if (agreeOn(columns)) columns = [...steady, ...changed];
  const [gone, come] = unmatchedRows(projected(base, columns), projected(head, columns));
  return { changed, columns, gone, come };
}

/** The first cell that differs between the most alike of the unmatched rows. */
export function firstChange(
  { base }: Witness,
  { changed, columns, gone, come }: Effect,
): [name: string, was: string | null, now: string | null] | undefined {
  const stored = projected(base, columns).columns;
  const [old = []] = gone;
  const differences = (row: Row): number[] =>
    stored.flatMap((column, place) => (isSameCell(column, old[place], row[place]) ? [] : place));
  const weight = (row: Row): number =>
    differences(row).reduce((sum, place) => sum + (changed.includes(columns[place] ?? "") ? 1 : 100), 0);
  const [partner] = come.toSorted((left, right) => weight(left) - weight(right));
  const place = partner && differences(partner).find((one) => changed.includes(columns[one] ?? ""));
  return partner && place !== undefined
    ? [columns[place] ?? "", old[place] ?? null, partner[place] ?? null]
    : undefined;
}

/** The rows that differ come first, as a long output is cut. */
function sampleOf(output: Output, columns: readonly string[], unmatched: readonly Row[]): RowSample {
  const { rows } = projected(output, columns);
  const marked = new Set(unmatched.map((row) => JSON.stringify(row)));
  const rank = (row: Row): number => (rows.length > 5 && marked.has(JSON.stringify(row)) ? 0 : 1);
  return { columns, rows: rows.toSorted((left, right) => rank(left) - rank(right)).slice(0, MOST_ROWS) };
}

export function shownWitness(witness: Witness, { columns, gone, come }: Effect): ShownWitness {
  const inputs = [...witness.input].flatMap(([table, rows]) => {
    const fields = witness.fields.get(table) ?? [];
    const sorted = [...fields.filter(isKey), ...fields.filter((field) => !isKey(field))];
    const cells = rows.map((row) => sorted.map(({ column }) => row.get(column) ?? null));
    return rows.length === 0
      ? []
      : { name: table.label, columns: sorted.map(({ column }) => column.name), rows: cells };
  });
  const { base, head } = witness;
  return {
    inputs,
    base: sampleOf(base, columns, gone),
    ...("rows" in head ? { head: sampleOf(head, columns, come) } : head),
  };
}
