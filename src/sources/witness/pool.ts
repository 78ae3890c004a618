import { isNumber, kindOfLiteral } from "../kinds.ts";
import { DAY } from "../magnitude.ts";
import type { Hint } from "./hints.ts";
import { timeIn } from "./moments.ts";
import type { Field } from "./space.ts";

export const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
const UNITS: Readonly<Record<string, number>> = {
  sec: SECOND,
  min: MINUTE,
  hou: HOUR,
  day: DAY,
  wee: 7 * DAY,
  mon: 30 * DAY,
  yea: 365 * DAY,
};

/** The literals that bear on a field, by what they can stand for. An edited one is listed several times. */
export interface Pool {
  readonly numbers: readonly number[];
  readonly moments: readonly number[];
  /** Those of intervals, in milliseconds. */
  readonly spans: readonly number[];
  readonly texts: readonly Hint[];
}

/** The milliseconds of an interval such as `1 day 2 hours`. */
export function spanIn(text: string): number | undefined {
  const parts = [...text.toLowerCase().matchAll(/(-?\d+(?:\.\d+)?) *([a-z]{3})/g)];
  const span = parts.reduce((sum, [, count, unit = ""]) => sum + Number(count) * (UNITS[unit] ?? 0), 0);
  return parts.length > 0 ? span : undefined;
}

export function poolOf(field: Field): Pool {
  const all = field.partners.flatMap(({ hints }) => hints);
  const distinct = [...new Map(all.map((hint) => [`${hint.isEdited} ${hint.form} ${hint.text}`, hint])).values()];
  const edited = distinct.filter(({ isEdited }) => isEdited);
  const repeats = edited.length > 0 ? Math.ceil(distinct.length / edited.length) : 0;
  const hints = [...distinct, ...Array.from({ length: repeats }, () => edited).flat()];
  return {
    numbers: hints.filter(({ text }) => isNumber(kindOfLiteral(text))).map(({ text }) => Number(text)),
    moments: hints.map(({ text }) => timeIn(text)).filter(Number.isFinite),
    spans: hints.flatMap(({ text }) => spanIn(text) || []),
    texts: hints.filter(({ form }) => form !== "number"),
  };
}
