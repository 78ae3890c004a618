import type { ColumnConstraints, Constraints } from "../constraints/constraints.ts";
import { type Kind, kindOfName, snakeCase } from "../kinds.ts";
import { kindOf, type Schema } from "../schema/schema.ts";
import { connected, type SourceColumn } from "../schema/tables.ts";
import type { Keys } from "./keys.ts";

export type Cell = string | null;
/** A column's value in a row. A `redraw` above 0 asks for another, as the first broke a unique combination. */
export type Cells = (row: number, redraw: number) => Cell;

export const ROWS = 40;
/** The first rows pass every filter and have no NULL. The others are there to trip the SQL. */
export const PASSING_ROWS = 24;

/** A model with a row for each key and day is slow over years. This still spans a quarter. */
const CALENDAR_DAYS = 100;

const EARLY = /start|creat|begin|open|order|first|from|sign|purchase|pickup/;
const LATE = /(^|_)end|updat|modif|clos|deliver|complet|finish|return|cancel|delet|expir|last|_to$|load|sync|drop/;

export const distinct = (cells: Iterable<Cell>): string[] => [...new Set(cells)].filter((cell) => cell !== null);

/** All that it takes to make up one value of a column. */
export interface ColumnSpec extends ColumnConstraints {
  readonly label: string;
  /** Its name in snake case, which hints at the values. */
  readonly words: string;
  readonly storedKind: Kind;
  /** The kind of value that it holds, which for text may be a number or a date that is cast later. */
  readonly kind: Kind;
  /** The share of its row's age that a moment has, so that in one row what starts comes before what ends. */
  readonly ageShare: number;
  /** The age in days that its moments stay below. */
  readonly oldest: number;
}

function kindInText(column: SourceColumn, constraints: Constraints, keys: Keys): Kind {
  const { format, filters } = constraints.of(column);
  if (format.members.size > 0 && format.separator === undefined) return "jsonb";
  const [cast] = keys.joinedWith(column).flatMap((member) => constraints.of(member).format.content ?? []);
  if (cast) return cast;
  const isSpokenOf = filters.mentioned.size + filters.wanted.size + format.patterns.size > 0;
  const named = kindOfName(column.name);
  return isSpokenOf || named === "boolean" ? "text" : named;
}

function ageShareOf(column: SourceColumn, constraints: Constraints): number {
  const earlier = connected(column, (one) => constraints.of(one).links.follows);
  const byName = (name: string): number => (LATE.test(name) ? 0.5 : EARLY.test(name) ? 1 : 0.75);
  return Math.min(...earlier.map(({ name }) => byName(snakeCase(name)))) * 0.9 ** (earlier.length - 1);
}

export function specOf(column: SourceColumn, schema: Schema, constraints: Constraints, keys: Keys): ColumnSpec {
  const storedKind = kindOf(schema, column);
  return {
    ...constraints.of(column),
    label: column.label,
    words: snakeCase(column.name),
    storedKind,
    kind: storedKind === "text" ? kindInText(column, constraints, keys) : storedKind,
    ageShare: ageShareOf(column, constraints),
    oldest: constraints.ofTable(column.table).isOnCalendar ? CALENDAR_DAYS : Infinity,
  };
}
