import { castsBetween, castToResult, plainText, refusedCasts } from "../common/dates.ts";
import { untranslatedElement } from "../common/dates-formats.ts";
import {
  digits,
  either,
  fraction,
  group,
  MONTH,
  meridiem,
  numeral,
  read,
  type Spelling,
  sequence,
  shortYear,
  type Variable,
  WEEKDAY,
} from "../common/dates-reading.ts";
import { forTypes, sql } from "../common/dates-units.ts";
import { converted } from "../common/dates-zones.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { unsupported } from "../rules/values.ts";

export const DATES = ["timestamp", "date", "instant"];
export const MOMENTS = [...DATES, "time"];

const NUMBERS: Readonly<Record<string, readonly [Variable, number]>> = {
  YYYY: ["y", 4],
  MM: ["mo", 2],
  DDD: ["doy", 3],
  DD: ["d", 2],
  HH24: ["h", 2],
  HH12: ["h", 2],
  HH: ["h", 2],
  MI: ["mi", 2],
  SS: ["s", 2],
};
const WORDS: Readonly<Record<string, Spelling>> = {
  YY: shortYear(1970),
  MONTH: MONTH.full,
  MON: MONTH.short,
  DAY: WEEKDAY.full,
  DY: WEEKDAY.short,
  AM: meridiem(),
  PM: meridiem(),
  MS: fraction(1, 3),
  US: fraction(1, 6),
  FM: sequence(),
};
const TOKEN = new RegExp(`"[^"]*"|${[...Object.keys(NUMBERS), ...Object.keys(WORDS)].join("|")}|.`, "gis");

function spellingOfToken(token: string, isStrict: boolean): Spelling {
  const code = token.toUpperCase();
  const [variable, width = 2] = NUMBERS[code] ?? [];
  if (variable)
    return sequence(" *", isStrict ? numeral(variable, 1, width) : group(digits(1, width), `${variable} := #;`));
  if (token.startsWith('"')) return sequence(`.{${token.length - 2}}`);
  if (code in WORDS) return sequence(" *", WORDS[code] ?? "");
  return /[YDWQJICOR]/.test(code) ? untranslatedElement(token) : sequence("[^0-9]");
}

/** As in old versions of Postgres, a separator stands for any other, and the text may end early or go on. */
function parsed(call: Call): Value {
  const isStrict = call.constant(2).toLowerCase().startsWith("t");
  const spellings = (call.constant(1).match(TOKEN) ?? []).map((token) => spellingOfToken(token, isStrict));
  const whole = spellings.reduceRight((rest, spelling) => either(sequence(spelling, rest), " *"), sequence(".*"));
  const wall = read(call.cast(call.arg(0), "text"), "timestamp", [whole], { year: 1, overflows: !isStrict });
  return converted(wall, call.returns);
}

export const dateConversions: Rules = {
  ...castsBetween(DATES, DATES),
  ...castsBetween(["timestamp", "instant"], ["time"]),
  ...refusedCasts(["number", "bool", "time"], DATES),
  ...refusedCasts(MOMENTS, ["int", "decimal", "float", "bool"]),
  ...forTypes(MOMENTS, {
    // Redshift reads dates with the parser that it took from Postgres.
    "cast(text) -> #": "$1",
    "cast(json) -> #": (call) => call.cast(sql("text", "$1 #>> '{}'", call.arg(0)), call.returns),
    "cast(#) -> text": (call) => plainText(call.arg(0)),
  }),
  "cast(interval) -> text": unsupported,
  "to_char(date, text) -> text": "to_char($1::timestamp, $2)",
  ...forTypes(["timestamp", "instant", "time", "interval"], { "to_char(#, text) -> text": "to_char($1, $2)" }),
  ...forTypes([...DATES, "other"], { "date(#) -> date": castToResult, "timestamptz(#) -> instant": castToResult }),
  ...forTypes(["text", "other"], {
    "to_date(#, text, bool = false) -> date": parsed,
    "to_timestamp(#, text, bool = false) -> instant": parsed,
  }),
};
