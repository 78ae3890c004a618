import { fits } from "../../kinds.ts";
import { parsed } from "../nested.ts";
import { spanIn } from "../pool.ts";
import type { Random } from "../random.ts";
import type { Field } from "../space.ts";
import { magnitudeIn, type Values } from "../values.ts";
import { converted, type Datum, familyOf, finite, jsonOf } from "./data.ts";
import type { Guesses } from "./guesses.ts";
import type { Term } from "./terms.ts";

export function datumIn(field: Field, cell: string | null): Datum {
  const family = familyOf(field.kind);
  if (cell === null) return null;
  if (field.kind === "interval") return spanIn(cell);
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
    const cell = value === undefined ? madeUp() : this.cellOf(field, value);
    const isForbidden = field.limits.some(
      (limit) =>
        limit.isFirm &&
        (cell === null ? limit.kind === "not-null" : limit.kind === "accepted-values" && !limit.values.includes(cell)),
    );
    return isForbidden ? undefined : datumIn(field, cell);
  }

  cellOf(field: Field, value: Datum): string | null {
    const { values } = this;
    const { kind } = field;
    if (value === null || value === undefined) return null;
    if (kind === "interval") return `${Number(value) / 1000} seconds`;
    switch (familyOf(kind)) {
      case "number":
        return values.number(field, Number(value));
      case "moment":
        return values.moment(field, Number(value));
      case "json":
        return values.nested.conformed(field, parsed(jsonOf(value)));
      default:
        return !kind || kind === "time" || fits(String(value), kind) ? values.fitted(field, String(value)) : null;
    }
  }
}
