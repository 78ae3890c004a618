import { castsBetween, castToResult, orNull, refusedCasts } from "../common/dates.ts";
import { FROM_MICROS, fromEpoch } from "../common/dates-calendar.ts";
import { ELEMENTS, type Element, fractionDigits, printed, spellingOf } from "../common/dates-formats.ts";
import {
  fraction,
  group,
  ISO_DATE,
  MONTH,
  meridiem,
  numeral,
  OFFSET,
  optional,
  read,
  readCast,
  sequence,
  shortYear,
  WEEKDAY,
} from "../common/dates-reading.ts";
import { forTypes, sql } from "../common/dates-units.ts";
import { converted, offsetText } from "../common/dates-zones.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { unsupported } from "../rules/values.ts";
import type { Type } from "../types.ts";

export const TIMESTAMPS = ["timestamp", "instant", "zoned"];
export const DATES = ["timestamp", "date", "instant", "zoned"];
export const MOMENTS = [...DATES, "time"];

const offset = (template: string): Element => ({
  template: `case when $2 = 0 then 'Z' else ${template} end`,
  spelling: sequence("\\s*", OFFSET),
});
const MERIDIEM = meridiem();

const CODES: Readonly<Record<string, Element>> = {
  YYYY: ELEMENTS.year,
  UUUU: ELEMENTS.year,
  YY: { model: "YY", spelling: shortYear(1970) },
  MMMM: { model: "FMMonth", spelling: MONTH.any },
  MON: { model: "Mon", spelling: MONTH.any },
  MM: ELEMENTS.month,
  DD: ELEMENTS.day,
  DY: { model: "Dy", spelling: WEEKDAY.any },
  HH24: ELEMENTS.hour,
  HH12: { model: "HH12", spelling: numeral("h", 1, 2, [1, 12]) },
  HH: ELEMENTS.hour,
  AM: { model: "AM", spelling: MERIDIEM },
  PM: { model: "AM", spelling: MERIDIEM },
  MI: ELEMENTS.minute,
  SS: ELEMENTS.second,
  Y: { model: "FMYY", spelling: shortYear(1970) },
  MO: { ...ELEMENTS.month, model: "FMMM" },
  D: { ...ELEMENTS.day, model: "FMDD" },
  H24: { ...ELEMENTS.hour, model: "FMHH24" },
  H: { ...ELEMENTS.hour, model: "FMHH24" },
  H12: { model: "FMHH12", spelling: numeral("h", 1, 2, [1, 12]) },
  P: { template: "left(to_char($1, 'AM'), 1)", spelling: meridiem("[ap]") },
  ME: { ...ELEMENTS.minute, model: "FMMI" },
  S: { ...ELEMENTS.second, model: "FMSS" },
  ...Object.fromEntries(Array.from({ length: 10 }, (_, count) => [`FF${count}`, fractionDigits(count)])),
  FF: fractionDigits(9),
  "TZH:TZM": offset(offsetText("$2")),
  TZHTZM: offset(offsetText("$2", "")),
  TZH: offset(`left(${offsetText("$2")}, 3)`),
};
const LONGEST_FIRST = Object.keys(CODES).sort((one, other) => other.length - one.length);
const TOKEN = new RegExp(`"[^"]*"|${LONGEST_FIRST.join("|")}|.`, "gis");

/** What is no element stands for itself. */
function elementsOf(format: string): Element[] {
  return (format.match(TOKEN) ?? []).map(
    (token) => CODES[token.toUpperCase()] ?? { literal: token.replace(/^"(.*)"$/s, "$1") },
  );
}

const DEFAULT_FORMATS: Readonly<Record<string, string>> = {
  date: "YYYY-MM-DD",
  time: "HH24:MI:SS",
  timestamp: "YYYY-MM-DD HH24:MI:SS.FF3",
};
const toText = (value: Value, format = DEFAULT_FORMATS[value.type] ?? "YYYY-MM-DD HH24:MI:SS.FF3 TZHTZM"): Value =>
  printed(value, elementsOf(format));

const SECONDS = optional(":", numeral("s"), optional("[.]", optional(fraction())));
const AFTER_CLOCK = sequence(optional("\\s*", MERIDIEM), optional("\\s*", OFFSET));
const CLOCK = sequence(numeral("h"), ":", numeral("mi"), SECONDS, AFTER_CLOCK);
const YEAR = numeral("y", 4, 4);
/** The size of a whole number tells its unit: the first in which it is less than a thousand years. */
const EPOCH = group(
  "-?[0-9]+",
  `wall := ${FROM_MICROS}(floor(#::numeric * case when abs(#::numeric) < 31536e6 then 1e6
    when abs(#::numeric) < 31536e9 then 1e3 when abs(#::numeric) < 31536e12 then 1 else 1e-3 end)::int8);`,
);

const padded = (...spellings: Parameters<typeof sequence>[]) =>
  spellings.map((pieces) => sequence("\\s*", ...pieces, "\\s*"));
const AUTO_DATES = padded(
  [ISO_DATE, optional("(?:T|\\s+)", numeral("h"), optional(":", numeral("mi"), SECONDS), AFTER_CLOCK)],
  [EPOCH],
  [numeral("mo"), "/", numeral("d"), "/", YEAR, optional("\\s+", CLOCK)],
  [numeral("d"), "-", MONTH.any, "-", YEAR],
  [WEEKDAY.short, ",\\s*", numeral("d"), "\\s+", MONTH.any, "\\s+", YEAR, "\\s+", CLOCK],
  [WEEKDAY.short, "\\s+", MONTH.any, "\\s+", numeral("d"), "\\s+", CLOCK, "\\s+", YEAR],
);
const AUTO_TIMES = padded([CLOCK], [EPOCH]);

const fromText = (text: Value, type: Type): Value => readCast(text, type, type === "time" ? AUTO_TIMES : AUTO_DATES);

function withFormat(call: Call): Value {
  const format = call.constant(1);
  if (format.toUpperCase() === "AUTO") return fromText(call.arg(0), call.returns);
  // The text may have white space that the format lacks, but not the reverse.
  const elements = elementsOf(format.trim()).map(({ spelling, ...element }) => ({
    ...element,
    spelling: spelling && sequence("\\s*", spelling),
  }));
  return read(call.arg(0), call.returns, [spellingOf(elements, "\\s+", "\\s*")]);
}

function withScale(call: Call): Value {
  const seconds = sql(
    "decimal",
    "$1::numeric * power(0.1, $2::numeric)",
    call.cast(call.arg(0), "decimal"),
    call.arg(1),
  );
  return converted(fromEpoch(seconds, "second"), call.returns);
}

const CONVERSIONS: Readonly<Record<string, string>> = {
  date: "to_date|date",
  time: "to_time|time",
  timestamp: "to_timestamp|to_timestamp_ntz",
  instant: "to_timestamp_ltz",
  zoned: "to_timestamp_tz",
};

function conversionsTo(type: Type, names: string): Rules {
  const tries = names.replace(/\|(date|time)$/, "").replace(/\bto_/g, "try_to_");
  return {
    ...forTypes([...MOMENTS, "text", ...(TIMESTAMPS.includes(type) ? ["number"] : []), "other"], {
      [`${names}(#) -> ${type}`]: castToResult,
    }),
    [`${names}(text, text) -> ${type}`]: withFormat,
    ...forTypes(DATES, { [`${names}(#, text) -> ${type}`]: castToResult }),
    ...(TIMESTAMPS.includes(type) ? forTypes(["number", "other"], { [`${names}(#, int) -> ${type}`]: withScale }) : {}),
    [`${tries}(text) -> ${type}`]: orNull(castToResult),
    [`${tries}(text, text) -> ${type}`]: orNull(withFormat),
  };
}

export const dateConversions: Rules = {
  ...Object.assign({}, ...Object.entries(CONVERSIONS).map(([type, names]) => conversionsTo(type, names))),
  ...forTypes(["int", "decimal"], {
    "date(#) -> date": (call) => fromText(sql("text", "round($1::numeric)", call.arg(0)), "date"),
  }),
  ...castsBetween(DATES, DATES),
  ...castsBetween(TIMESTAMPS, ["time"]),
  ...refusedCasts(["time", "bool"], DATES),
  ...refusedCasts(["date", "number", "bool"], ["time"]),
  ...refusedCasts(["number"], ["date"]),
  ...refusedCasts(MOMENTS, ["int", "decimal", "float", "bool"]),
  ...forTypes(TIMESTAMPS, { "cast(number) -> #": (call) => converted(fromEpoch(call.arg(0), "second"), call.returns) }),
  ...forTypes(MOMENTS, {
    "cast(text) -> #": (call) => fromText(call.arg(0), call.returns),
    "cast(json) -> #": (call) => fromText(sql("text", "$1 #>> '{}'", call.arg(0)), call.returns),
    "cast(#) -> text": (call) => toText(call.arg(0)),
    "to_char|to_varchar(#) -> text": (call) => toText(call.arg(0)),
    "to_char|to_varchar(#, text) -> text": (call) => toText(call.arg(0), call.constant(1)),
  }),
  "cast(interval) -> text": unsupported,
  "to_char|to_varchar(interval) -> text": unsupported,
};
