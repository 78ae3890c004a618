import { castsBetween, momentAt, orNull, plainText, refusedCasts } from "../common/dates.ts";
import { epochOf, fromEpoch } from "../common/dates-calendar.ts";
import {
  ELEMENTS,
  type Element,
  fractionDigits,
  hour12,
  printed,
  spellingOf,
  untranslatedElement,
} from "../common/dates-formats.ts";
import {
  either,
  fraction,
  group,
  numeral,
  optional,
  read,
  readCast,
  sequence,
  shortYear,
  type Variable,
  zone,
  zoneName,
} from "../common/dates-reading.ts";
import { forTypes, sql } from "../common/dates-units.ts";
import { converted, JAVA_ZONE } from "../common/dates-zones.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid } from "../rules/values.ts";
import { kindOf, type Type } from "../types.ts";

export const DATES = ["date", "instant", "timestamp"];

/** One letter is a number of any width, and two are exactly two digits. */
const numbered = (letter: string, model: string, variable: Variable): Record<string, Element> => ({
  [letter]: { model: `FM${model}`, spelling: numeral(variable) },
  [letter.repeat(2)]: { model, spelling: numeral(variable, 2) },
});
/** Every value is printed in UTC. */
const offset = (inUtc: string, pattern: string): Element => ({ template: `'${inUtc}'`, spelling: zone(pattern) });
const ZONE_NAME: Element = { template: "'UTC'", spelling: either(zoneName(JAVA_ZONE), zone("[-+][0-9]{2}:[0-9]{2}")) };
const [HOURS, COMPACT, WITH_COLON] = ["[-+][0-9]{2}(?:[0-9]{2})?", "[-+][0-9]{4}", "[-+][0-9]{2}:[0-9]{2}"];

const CODES: Readonly<Record<string, Element>> = {
  G: { model: "AD" },
  y: { ...ELEMENTS.year, model: "FMYYYY" },
  yy: { model: "YY", spelling: shortYear(2000, 2) },
  yyy: { model: "FMYYYY", spelling: numeral("y", 3, 4) },
  yyyy: { model: "YYYY", spelling: numeral("y", 4, 4) },
  Q: { model: "Q" },
  QQ: { model: '"0"Q' },
  QQQ: { model: '"Q"Q' },
  QQQQ: { model: 'Qth" quarter"' },
  ...numbered("M", "MM", "mo"),
  MMM: ELEMENTS.shortMonth,
  MMMM: ELEMENTS.fullMonth,
  ...numbered("d", "DD", "d"),
  D: { ...ELEMENTS.dayOfYear, model: "FMDDD" },
  DD: { template: "to_char(date_part('doy', $1), 'FM900')", spelling: numeral("doy", 2, 3) },
  DDD: { model: "DDD", spelling: numeral("doy", 3, 3) },
  ...Object.fromEntries(["E", "EE", "EEE"].map((code) => [code, { model: "Dy" }])),
  EEEE: { model: "FMDay" },
  F: { template: "(date_part('day', $1)::int - 1) % 7 + 1" },
  a: { model: "AM", spelling: group("[ap]m", "pm := lower(#) = 'pm'; ok := ok and (twelve or pm = (h >= 12));") },
  ...numbered("H", "HH24", "h"),
  h: hour12("FMHH12"),
  hh: hour12("HH12", 2),
  K: { template: "date_part('hour', $1)::int % 12" },
  KK: { template: "to_char(date_part('hour', $1)::int % 12, 'FM00')" },
  k: { template: "(date_part('hour', $1)::int + 23) % 24 + 1" },
  kk: { template: "to_char((date_part('hour', $1)::int + 23) % 24 + 1, 'FM00')" },
  ...numbered("m", "MI", "mi"),
  ...numbered("s", "SS", "s"),
  ...Object.fromEntries(
    Array.from({ length: 9 }, (_, at) => ["S".repeat(at + 1), fractionDigits(at + 1, fraction(1, at + 1))]),
  ),
  X: offset("Z", `z|${HOURS}`),
  XX: offset("Z", `z|${COMPACT}`),
  XXX: offset("Z", `z|${WITH_COLON}`),
  x: offset("+00", HOURS),
  xx: offset("+0000", COMPACT),
  xxx: offset("+00:00", WITH_COLON),
  ...Object.fromEntries(["Z", "ZZ", "ZZZ"].map((code) => [code, offset("+0000", COMPACT)])),
  ZZZZ: { template: "'GMT'" },
  O: { template: "'GMT'" },
  zzzz: { template: "'Coordinated Universal Time'" },
  // What stands in square brackets is always printed, and may be missing from a text that is read.
  "[": { spelling: { pattern: "(?:", steps: [] } },
  "]": { spelling: { pattern: ")?", steps: [] } },
  ZZZZZ: offset("Z", `z|${WITH_COLON}`),
  ...Object.fromEntries(["z", "zz", "zzz", "VV"].map((code) => [code, ZONE_NAME])),
};

/** The letters that Spark has. It refuses the others, such as the week-based `Y` and `w`. */
const LETTERS = "GyDMLdQqEFahKkHmsSVzOXxZ[]";

function elementsOf(format: string): Element[] {
  return (format.match(/'(?:[^']|'')*'|([a-zA-Z])\1*|./gs) ?? []).map((token) => {
    if (token === "'") return invalid(`A quote is open in the pattern ${format}.`);
    if (token.startsWith("'")) return { literal: token.slice(1, -1).replaceAll("''", "'") || "'" };
    if (!/^[a-zA-Z[\]{}#]/.test(token)) return { literal: token };
    if (!LETTERS.includes(token.charAt(0))) return invalid(`A datetime pattern cannot have \`${token}\`.`);
    return CODES[token.replaceAll("L", "M").replaceAll("q", "Q")] ?? untranslatedElement(token);
  });
}

const YEAR = sequence("\\s*[+]?", numeral("y", 4, 5));
const dateThen = (...rest: Parameters<typeof optional>) =>
  sequence(YEAR, optional("-", numeral("mo"), optional("-", numeral("d"), optional("[ T]", ...rest))), "\\s*");
const ZONE = sequence("\\s*", either(zone("[-+][0-9]{1,2}(?::?[0-9]{2})?"), zoneName(JAVA_ZONE)));
const SECONDS = optional(":", numeral("s"), optional("[.]", optional(fraction(1, 18))), optional(ZONE));
const [DATE, TIMESTAMP] = [dateThen(".*"), dateThen(numeral("h"), optional(":", numeral("mi"), SECONDS))];

const USUAL_FORMAT = "yyyy-MM-dd HH:mm:ss";
const formatAt = (call: Call, place: number, otherwise?: string): string | undefined =>
  call.args[place] ? call.constant(place) : otherwise;

/** A value that is a date already ignores the format. */
function toMoment(call: Call, type: Type, format: string | undefined): Value {
  const value = call.arg(0);
  if (DATES.includes(value.type)) return converted(value, type);
  if (format === undefined) return call.cast(type === "instant" ? value : call.cast(value, "text"), type);
  const elements = elementsOf(format);
  const countOf = (bracket: string): number => elements.filter((element) => element === CODES[bracket]).length;
  if (countOf("[") !== countOf("]")) return untranslatedElement("[");
  const spelling = spellingOf(elements);
  return converted(read(call.cast(value, "text"), type === "date" ? "instant" : type, [spelling]), type);
}

const conversion = (call: Call): Value => toMoment(call, call.returns, formatAt(call, 1));
const formatted = (call: Call): Value => printed(momentAt(call, 0, "instant"), elementsOf(call.constant(1)));

function fromUnixTime(call: Call): Value {
  const wall = fromEpoch(call.cast(call.arg(0), "int"), "second");
  return printed(wall, elementsOf(formatAt(call, 1) ?? USUAL_FORMAT));
}

function toNumber(call: Call): Value {
  if (kindOf(call.returns) === "int") return call.cast(epochOf(call.arg(0), "second"), call.returns);
  return call.cast(sql("decimal", "$1 * 0.000001", epochOf(call.arg(0), "microsecond")), call.returns);
}

export const dateConversions: Rules = {
  ...castsBetween(DATES, DATES),
  ...refusedCasts(["date", "timestamp"], ["int", "decimal", "float", "bool"]),
  ...refusedCasts(["number"], ["date", "timestamp"]),
  ...refusedCasts(["bool"], DATES),
  "cast(number) -> instant": (call) => converted(fromEpoch(call.arg(0), "second"), "instant"),
  ...forTypes(["int", "decimal", "float"], { "cast(instant) -> #": toNumber }),
  ...forTypes(DATES, {
    "cast(text) -> #": (call) => readCast(call.arg(0), call.returns, [call.returns === "date" ? DATE : TIMESTAMP]),
    "cast(json) -> #": (call) => call.cast(sql("text", "$1 #>> '{}'", call.arg(0)), call.returns),
    "cast(#) -> text": (call) => plainText(call.arg(0), ""),
    "to_char|to_varchar(#, text) -> text": formatted,
  }),
  ...forTypes(["text", ...DATES, "other"], {
    "date(#) -> date": (call) => call.cast(call.arg(0), "date"),
    "timestamp(#) -> instant": (call) => call.cast(call.arg(0), "instant"),
    "to_date(#, text?) -> date": conversion,
    "to_timestamp|to_timestamp_ltz(#, text?) -> instant": conversion,
    "to_timestamp_ntz(#, text?) -> timestamp": conversion,
    "try_to_date(#, text?) -> date": orNull(conversion),
    "try_to_timestamp(#, text?) -> instant": orNull(conversion),
  }),
  ...forTypes(["instant", "timestamp", "date", "other"], {
    "date_format(#, text) -> text": formatted,
    "unix_timestamp|to_unix_timestamp(#, text?) -> int": (call) =>
      epochOf(toMoment(call, "instant", formatAt(call, 1, USUAL_FORMAT)), "second"),
  }),
  "from_unixtime(number, text?) -> text": fromUnixTime,
};
