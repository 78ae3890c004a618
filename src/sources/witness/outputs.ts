import type { Row } from "../../database/types.ts";
import { addTo } from "../../group.ts";
import { quoteName } from "../../sql/quoting.ts";
import { isJson, isNumber, kindOfType } from "../kinds.ts";
import type { StoredColumn } from "./catalog.ts";
import type { Relation, Step } from "./relations.ts";

/** The share by which two numbers may differ through rounding alone, and what rounding leaves of a sum that cancels. */
const NOISE = { real: 2e-5, other: 1e-10, residue: 1e-9 };
/** Beyond this many unmatched rows, noise is not looked for pair by pair. */
const MOST_PAIRED = 300;
const NUMBER = /(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)/;

/** Some columns of a relation, with its rows on one input. */
export interface Output {
  readonly columns: readonly StoredColumn[];
  readonly rows: readonly Row[];
}

function familyOf({ bareType }: StoredColumn): string {
  const kind = kindOfType(bareType);
  return isNumber(kind) ? "number" : isJson(kind) ? "json" : kind === "text" ? kind : bareType;
}

/** The names of the columns that both have, with types whose values can be compared. */
export function comparedColumns(base: Step, head: Step, ignored: ReadonlySet<string>): string[] {
  const isShared = (column: StoredColumn): boolean =>
    base.columns.some((other) => other.name === column.name && familyOf(other) === familyOf(column));
  return head.columns
    .filter((column) => isShared(column) && !ignored.has(column.name.toLowerCase()))
    .map(({ name }) => name);
}

export function rowsSql({ alias, columns }: Relation): string {
  const cells = columns.map(({ name }) => `${quoteName(name)}::text`);
  return `(select coalesce(json_agg(array[${cells}]::text[]), '[]') from ${alias})`;
}

export function outputOf({ columns }: Relation, json: string | null | undefined): Output {
  return { columns, rows: JSON.parse(json ?? "[]") };
}

export function projected({ columns, rows }: Output, names: readonly string[]): Output {
  const places = names.map((name) => columns.findIndex((column) => column.name === name)).filter((place) => place >= 0);
  return {
    columns: places.flatMap((place) => columns[place] ?? []),
    rows: rows.map((row) => places.map((place) => row[place] ?? null)),
  };
}

/** Whether two cells are equal but for their scale and float noise, also inside JSON, arrays and composite values. */
export function isSameCell(column: StoredColumn, one: string | null = null, other: string | null = null): boolean {
  if (one === other || one === null || other === null) return one === other;
  const kind = kindOfType(column.bareType);
  if (!isNumber(kind) && !isJson(kind) && !column.hasParts) return false;
  const isExact = (text: string): boolean =>
    /^-?\d+$/.test(text) && column.bareType !== "real" && column.bareType !== "double precision";
  const share = column.bareType === "real" ? NOISE.real : NOISE.other;
  const [left = [], right = []] = [one, other].map((text) => text.split(NUMBER));
  const isClose = (piece: string, place: number): boolean => {
    const partner = right[place] ?? "";
    if (place % 2 === 0 || (isExact(piece) && isExact(partner))) return piece.trim() === partner.trim();
    return Math.abs(Number(piece) - Number(partner)) <= NOISE.residue + share * Math.abs(Number(piece));
  };
  return left.length === right.length && left.every(isClose);
}

/** The rows that only one of two outputs has. Both have the same columns. */
export function unmatchedRows(before: Output, after: Output): [Row[], Row[]] {
  const waiting = new Map<string, Row[]>();
  for (const row of before.rows) addTo(waiting, JSON.stringify(row), row);
  const come = after.rows.filter((row) => !waiting.get(JSON.stringify(row))?.pop());
  const gone = [...waiting.values()].flat();
  if (gone.length > MOST_PAIRED) return [gone, come];
  const isNew = (row: Row): boolean => {
    const place = gone.findIndex((old) =>
      after.columns.every(
        (column, at) =>
          isSameCell(column, old[at], row[at]) || isSameCell(before.columns[at] ?? column, old[at], row[at]),
      ),
    );
    if (place >= 0) gone.splice(place, 1);
    return place < 0;
  };
  const added = come.filter(isNew);
  return [gone, added];
}

export const areSame = (one: Output, other: Output): boolean => unmatchedRows(one, other).flat().length === 0;

export const agree = (one: Output, other: Output, names: readonly string[]): boolean =>
  areSame(projected(one, names), projected(other, names));

/**
 * Those of the `names` in which two runs of one query give the same rows. Tied rows may swap their numbers, which leaves each
 * column as it is but not the rows. The `preferred` columns then stay.
 */
export function steadyColumns(
  one: Output,
  other: Output,
  names: readonly string[],
  preferred: readonly string[],
): string[] {
  const alone = names.filter((name) => agree(one, other, [name]));
  if (agree(one, other, alone)) return alone;
  const kept: string[] = [];
  for (const name of new Set([...preferred.filter((name) => alone.includes(name)), ...alone]))
    if (agree(one, other, [...kept, name])) kept.push(name);
  return alone.filter((name) => kept.includes(name));
}
