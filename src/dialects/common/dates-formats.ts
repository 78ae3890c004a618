import { UnsupportedSql } from "../../sql/errors.ts";
import type { Value } from "../rules/rule.ts";
import { text } from "../rules/values.ts";
import { exactly, fraction, MONTH, meridiem, numeral, type Spelling, sequence, WEEKDAY } from "./dates-reading.ts";
import { sql } from "./dates-units.ts";
import { offsetOf, wallOf } from "./dates-zones.ts";

/** One piece of a format. Every warehouse's formats are compiled to lists of these. */
export interface Element {
  /** Text that stands for itself. */
  readonly literal?: string;
  /** How Postgres's `to_char` prints it. */
  readonly model?: string;
  /** Or a template that prints it, of the wall clock `$1` and the offset in seconds `$2`. */
  readonly template?: string;
  /** Absent where reading it is not translated. */
  readonly spelling?: Spelling | undefined;
}

function twelveHour(least: number): Spelling {
  const { pattern, steps } = numeral("h", least, 2, [1, 12]);
  return { pattern, steps: steps.map((step) => `${step} twelve := true;`) };
}

export const hour12 = (model: string, least = 1): Element => ({ model, spelling: twelveHour(least) });

/** The elements that most warehouses print and read alike. */
export const ELEMENTS = {
  year: { model: "YYYY", spelling: numeral("y", 1, 4) },
  month: { model: "MM", spelling: numeral("mo") },
  day: { model: "DD", spelling: numeral("d") },
  dayOfYear: { model: "DDD", spelling: numeral("doy", 1, 3) },
  hour: { model: "HH24", spelling: numeral("h") },
  hour12: hour12("HH12"),
  minute: { model: "MI", spelling: numeral("mi") },
  second: { model: "SS", spelling: numeral("s") },
  meridiem: { model: "AM", spelling: meridiem() },
  shortMonth: { model: "Mon", spelling: MONTH.short },
  fullMonth: { model: "FMMonth", spelling: MONTH.full },
  shortWeekday: { model: "Dy", spelling: WEEKDAY.short },
  fullWeekday: { model: "FMDay", spelling: WEEKDAY.full },
} as const satisfies Record<string, Element>;

/** The first digits of the fraction of a second. */
export function fractionDigits(count: number, spelling = fraction()): Element {
  return { template: `rpad(to_char($1, 'US'), ${count}, '0')`, spelling };
}

/** The digits of the fraction that are needed, in whole groups of three, after a point if there are any. */
export const FRACTION_IN_THREES = "regexp_replace(to_char($1, '.US'), '([.]000)?000$', '')";

export function untranslatedElement(written: string): never {
  throw new UnsupportedSql(`The date format element \`${written}\` is not translated.`);
}

/** The value in a format. With a zone, as a clock there shows it. */
export function printed(value: Value, elements: readonly Element[], zone?: Value): Value {
  const needsOffset = elements.some(({ template }) => template?.includes("$2"));
  const values = [wallOf(value, zone), ...(needsOffset ? [offsetOf(value, zone)] : [])];
  const pieces: string[] = [];
  let model = "";
  const endModel = (): void => {
    pieces.push(`to_char($1, $${values.push(text(model || '""'))})`);
    model = "";
  };
  for (const element of elements) {
    if (element.template === undefined) {
      // Empty quotes keep two codes apart, as `DD` and `D` would read as `DDD`.
      model += element.model ? `${element.model}""` : `"${element.literal?.replace(/["\\]/g, "\\$&") ?? ""}"`;
      continue;
    }
    if (model) endModel();
    pieces.push(`(${element.template})::text`);
  }
  if (model || !pieces.some((piece) => piece.includes("$1"))) endModel();
  return sql("text", pieces.join(" || "), ...values);
}

/** The spelling of a whole format. `space` is the pattern for white space in it, and `margin` for that around it. */
export function spellingOf(elements: readonly Element[], space?: string, margin = ""): Spelling {
  const pieces = elements.map(({ literal, spelling, model }) => {
    if (literal === undefined) return spelling ?? untranslatedReading(model);
    return space === undefined ? exactly(literal) : exactly(literal).replace(/\s+/g, space);
  });
  return sequence(margin, ...pieces, margin);
}

function untranslatedReading(model: string | undefined): never {
  throw new UnsupportedSql(
    `Reading a date with ${model ? `the element \`${model}\`` : "this format"} is not translated.`,
  );
}
