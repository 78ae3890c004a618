import { fits, isMoment, isNumber } from "../../kinds.ts";
import { parsed } from "../nested.ts";
import { SECOND, spanIn } from "../pool.ts";
import type { Random } from "../random.ts";
import { type Cells, withCell } from "../relations.ts";
import { cellOf, type Field } from "../space.ts";
import { magnitudeIn, type Values } from "../values.ts";
import { converted, type Datum, type Family, familyOf, finite, jsonOf } from "./data.ts";
import type { Guesses } from "./guesses.ts";
import type { MadeRow, Term } from "./terms.ts";
import type { World } from "./world.ts";

const TIME = /^([01]\d|2[0-3])(:[0-5]\d){1,2}$/;
const LONGEST_SPAN = 1e12;

/** The cells of each row, or none for one that is not there. */
export type Rows = ReadonlyMap<MadeRow, Cells | undefined>;

export const familyIn = ({ kind, isAnyText }: Field): Family => (isAnyText ? "text" : familyOf(kind));

export function datumIn(field: Field, cell: string | null): Datum {
  const family = familyIn(field);
  if (cell === null) return null;
  if (field.kind === "interval" && family === "number") return spanIn(cell);
  return family === "moment" ? finite(magnitudeIn(field, cell)) : converted(cell, "text", family);
}

/** Says which values a variable can have, and writes them as cells. */
export class Variables {
  constructor(
    private readonly values: Values,
    private readonly guesses: Guesses,
    private readonly random: Random,
  ) {}

  /** The value as the column would store it, unless that forbids it. Without one, it makes one up. */
  fitted({ field, family }: Term, value: Datum, isPlain: boolean): Datum {
    const { values, random } = this;
    if (!field) return value === undefined ? this.guesses.plain(family) : value;
    if (family === "json" && value !== undefined && value !== null) return value;
    const madeUp = (): string | null => (isPlain ? values.plain(field, random.below(4)) : values.unusual(field));
    const cell = value === undefined ? madeUp() : this.cellFor(field, value);
    const isForbidden = field.limits.some(
      (limit) =>
        limit.isFirm &&
        (cell === null ? limit.kind === "not-null" : limit.kind === "accepted-values" && !limit.values.includes(cell)),
    );
    return isForbidden ? undefined : datumIn(field, cell);
  }

  /** The rows with the values that were set. A row that has no other value stays the same object. */
  written(world: World, start: Rows): Rows {
    const rows = new Map(start);
    for (const variable of world.changed) {
      const { field, row } = variable;
      const cells = row && rows.get(row);
      if (!row || !cells) continue;
      const value = world.datumOf(variable);
      if (!field && value !== true) rows.set(row, undefined);
      if (!field) continue;
      const cell = this.cellFor(field, value);
      if (cell !== cellOf(cells, field)) rows.set(row, withCell(cells, field.column, cell));
    }
    return rows;
  }

  /** Always one that the column's type takes. Else a table that only the head reads would make it seem to fail. */
  private cellFor(field: Field, value: Datum): string | null {
    const { values } = this;
    const { kind, partners } = field;
    if (value === null || value === undefined) return null;
    if (field.isAnyText) return values.fitted({ ...field, kind: "text" }, String(value));
    if (kind === "interval")
      return Math.abs(Number(value)) < LONGEST_SPAN ? `${Math.round(Number(value) / SECOND)} seconds` : null;
    if (isNumber(kind)) return values.number(field, Number(value));
    if (isMoment(kind)) return values.moment(field, Number(value));
    if (familyOf(kind) === "json") return values.nested.conformed(field, parsed(jsonOf(value)));
    const text = String(value);
    const isValid =
      kind === "text" ||
      kind === "boolean" ||
      (kind === "time" && TIME.test(text)) ||
      (kind === "uuid" && fits(text, kind)) ||
      partners.some(({ column, samples }) => column.type === field.column.type && samples.includes(text));
    return isValid ? values.fitted(field, text) : null;
  }
}
