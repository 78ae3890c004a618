import { MICROS, weekNumber } from "./dates-calendar.ts";
import { ELEMENTS, type Element, hour12 } from "./dates-formats.ts";
import { digits, group, type Spelling, shortYear } from "./dates-reading.ts";

/** An element, or a format that a code is short for. */
export type Codes = Readonly<Record<string, Element | string>>;

const weekFrom = (firstDay: number): Spelling =>
  group(digits(1, 2), `week := #; first_day := ${firstDay}; ok := ok and week <= 53;`);
const weekOfYear = (firstDay: number): Element => ({
  template: `lpad((${weekNumber(firstDay)})::text, 2, '0')`,
  spelling: weekFrom(firstDay),
});

/** The codes of C's `strftime` that BigQuery and DuckDB share, without their `%`. */
export const STRFTIME: Codes = {
  Y: ELEMENTS.year,
  y: { model: "YY", spelling: shortYear(1969) },
  m: ELEMENTS.month,
  d: ELEMENTS.day,
  j: ELEMENTS.dayOfYear,
  H: ELEMENTS.hour,
  I: ELEMENTS.hour12,
  M: ELEMENTS.minute,
  S: ELEMENTS.second,
  p: ELEMENTS.meridiem,
  b: ELEMENTS.shortMonth,
  h: ELEMENTS.shortMonth,
  B: ELEMENTS.fullMonth,
  a: ELEMENTS.shortWeekday,
  A: ELEMENTS.fullWeekday,
  G: { model: "IYYY", spelling: group(digits(1, 4), "iso_year := #; week := coalesce(week, 1); first_day := 1;") },
  V: { model: "IW", spelling: weekFrom(1) },
  u: { model: "ID", spelling: group("[1-7]", "weekday := #;") },
  w: { template: "date_part('dow', $1)", spelling: group("[0-6]", "weekday := #;") },
  U: weekOfYear(0),
  W: weekOfYear(1),
  "-m": { ...ELEMENTS.month, model: "FMMM" },
  "-d": { ...ELEMENTS.day, model: "FMDD" },
  "-j": { ...ELEMENTS.dayOfYear, model: "FMDDD" },
  "-H": { ...ELEMENTS.hour, model: "FMHH24" },
  "-I": hour12("FMHH12"),
  "-M": { ...ELEMENTS.minute, model: "FMMI" },
  "-S": { ...ELEMENTS.second, model: "FMSS" },
  "-y": { model: "FMYY", spelling: shortYear(1969) },
  T: "%H:%M:%S",
  X: "%H:%M:%S",
  "%": { literal: "%" },
};

export const EPOCH_SECONDS = `${MICROS}(date_trunc('second', $1)) / 1000000 - $2`;

/** `unknown` gives the element of a code that is not in the table. */
export function strftimeElements(format: string, codes: Codes, unknown: (written: string) => Element): Element[] {
  return (format.match(/%(?:E[\d*]*|[-_0^O])?.?|[^%]+/gs) ?? []).flatMap((token) => {
    if (!token.startsWith("%")) return { literal: token };
    const meaning = codes[token.slice(1)] ?? unknown(token);
    return typeof meaning === "string" ? strftimeElements(meaning, codes, unknown) : meaning;
  });
}
