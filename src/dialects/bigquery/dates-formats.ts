import { castsBetween, refusedCasts } from "../common/dates.ts";
import { FROM_MICROS } from "../common/dates-calendar.ts";
import {
  ELEMENTS,
  type Element,
  FRACTION_IN_THREES,
  hour12,
  printed,
  spellingOf,
  untranslatedElement,
} from "../common/dates-formats.ts";
import {
  either,
  fraction,
  group,
  MONTH,
  numeral,
  OFFSET,
  optional,
  read,
  readCast,
  type Spelling,
  sequence,
  WEEKDAY,
  zone,
  zoneName,
} from "../common/dates-reading.ts";
import { type Codes, EPOCH_SECONDS, STRFTIME, strftimeElements } from "../common/dates-strftime.ts";
import { forTypes } from "../common/dates-units.ts";
import { offsetText } from "../common/dates-zones.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid } from "../rules/values.ts";

export const DATES = ["date", "timestamp", "instant"];
export const MOMENTS = [...DATES, "time"];

/** A leap second is read as the start of the next minute. */
const SECOND = numeral("s", 1, 2, [0, 60]);
const seconds = (places: string): Spelling =>
  sequence(SECOND, optional("[.]", group(`[0-9]${places}`, "if s < 60 then us := rpad(#, 6, '0'); end if;")));
/** It counts only beside `%I` or `%l`. */
const MERIDIEM = group("[ap]m", "pm := lower(#) = 'pm';");
const spaced = ({ model, spelling }: Element): Element => ({
  template: `lpad(to_char($1, 'FM${model}'), 2)`,
  spelling: spelling && sequence(" ?", spelling),
});
const secondsWith = (count: number): Element => ({
  template: count === 0 ? "to_char($1, 'SS')" : `rpad(to_char($1, 'SS.US'), ${count + 3}, '0')`,
  spelling: count === 0 ? SECOND : seconds(`{1,${count}}`),
});
/** `+00`, `-08` or `+05:30`. */
const SHORT_OFFSET = `regexp_replace(${offsetText("$2")}, ':00$', '')`;

const CODES: Codes = {
  ...STRFTIME,
  Y: { ...ELEMENTS.year, model: "FMYYYY" },
  E4Y: { model: "YYYY", spelling: numeral("y", 4, 4) },
  C: { template: "date_part('year', $1)::int / 100" },
  g: { model: "IY" },
  J: { model: "IDDD" },
  Q: { model: "Q", spelling: group("[1-4]", "mo := #::int * 3 - 2;") },
  "-e": "%-d",
  "-k": "%-H",
  "-l": "%-I",
  _d: "%e",
  "^b": { model: "MON" },
  "^B": { model: "FMMONTH" },
  "^a": { model: "DY" },
  "^A": { model: "FMDAY" },
  b: { model: "Mon", spelling: MONTH.any },
  h: "%b",
  B: { model: "FMMonth", spelling: MONTH.any },
  a: { model: "Dy", spelling: WEEKDAY.any },
  A: { model: "FMDay", spelling: WEEKDAY.any },
  e: spaced(ELEMENTS.day),
  k: spaced(ELEMENTS.hour),
  l: spaced(hour12("HH12")),
  p: { model: "AM", spelling: MERIDIEM },
  P: { model: "am", spelling: MERIDIEM },
  S: { model: "SS", spelling: SECOND },
  "E*S": { template: "rtrim(rtrim(to_char($1, 'SS.US'), '0'), '.')", spelling: seconds("+") },
  ...Object.fromEntries(Array.from({ length: 13 }, (_, count) => [`E${count}S`, secondsWith(count)])),
  s: {
    template: EPOCH_SECONDS,
    spelling: group("-?[0-9]+", `wall := ${FROM_MICROS}(#::int8 * 1000000); zone := 'UTC';`),
  },
  z: { template: offsetText("$2", ""), spelling: zone("z|[-+][0-9]{2}(?:[0-9]{2})?") },
  Ez: { template: offsetText("$2"), spelling: OFFSET },
  Z: {
    template: `'UTC' || case when $2 = 0 then '' when $2 % 3600 = 0 then to_char($2 / 3600, 'FMS99') else ${offsetText("$2", "")} end`,
    spelling: either(zoneName(), OFFSET),
  },
  c: "%a %b %e %T %Y",
  D: "%m/%d/%y",
  x: "%m/%d/%y",
  F: "%Y-%m-%d",
  R: "%H:%M",
  r: "%I:%M:%S %p",
  n: { literal: "\n" },
  t: { literal: "\t" },
};

/** The codes that a type has no value for. */
const LACKING: Readonly<Record<string, RegExp>> = {
  date: /^[cHIklMPpRrSsTXZz]$|^E.*[Sz]$/,
  time: /^[AaBbhCcDdeFGgjJmQsUuVWwxYyZz]$|^E.*[Yz]$/,
  timestamp: /^(Z|E?z)$/,
};

/** `lacking` gives the element of a code that the type has no value for. One that BigQuery lacks stands for itself. */
function elementsOf(format: string, type: string, lacking: (written: string) => Element): Element[] {
  const codes = Object.fromEntries(Object.entries(CODES).filter(([code]) => !LACKING[type]?.test(code)));
  return strftimeElements(format, codes, (written) => {
    if (written.slice(1) in CODES) return lacking(written);
    return written.length > 2 ? untranslatedElement(written) : { literal: written };
  });
}

const DATE = sequence(numeral("y", 4, 5, [1, 9999]), "-", numeral("mo"), "-", numeral("d"));
const CLOCK = sequence(numeral("h"), ":", numeral("mi"), ":", SECOND, optional("[.]", fraction(1, 6)));
const DATETIME = sequence(DATE, optional("[ T]", CLOCK));
export const CANONICAL = {
  date: DATE,
  time: CLOCK,
  timestamp: DATETIME,
  instant: sequence(DATE, optional("[ T]", CLOCK, optional(either(OFFSET, sequence(" ", zoneName()))))),
};

const DAY_TEXT: Element = { model: "YYYY-MM-DD" };
const CLOCK_TEXT: Element[] = [{ model: "HH24:MI:SS" }, { template: FRACTION_IN_THREES }];
const TEXTS: Readonly<Record<string, Element[]>> = {
  date: [DAY_TEXT],
  time: CLOCK_TEXT,
  timestamp: [DAY_TEXT, { literal: " " }, ...CLOCK_TEXT],
  instant: [DAY_TEXT, { literal: " " }, ...CLOCK_TEXT, { template: SHORT_OFFSET }],
};

const toText = (call: Call): Value => printed(call.arg(0), TEXTS[call.arg(0).type] ?? [], call.args[1]);

function formatted(call: Call): Value {
  const elements = elementsOf(call.constant(0), call.arg(1).type, (literal) => ({ literal }));
  return printed(call.arg(1), elements, call.args[2]);
}

function parsed(call: Call): Value {
  const elements = elementsOf(call.constant(0), call.returns, (written) =>
    invalid(`\`${call.name}\` does not take the format element \`${written}\`.`),
  );
  return read(call.arg(1), call.returns, [spellingOf(elements, "\\s*", "\\s*")], { zone: call.args[2] });
}

export const dateConversions: Rules = {
  ...castsBetween(DATES, DATES),
  ...castsBetween(["timestamp", "instant"], ["time"]),
  ...refusedCasts(["time"], DATES),
  ...refusedCasts(["date"], ["time"]),
  ...refusedCasts(["number", "bool", "json", "bytes"], MOMENTS),
  ...refusedCasts(MOMENTS, ["int", "decimal", "float", "bool", "bytes"]),
  ...forTypes(MOMENTS, {
    "cast(text) -> #": (call) =>
      readCast(
        call.arg(0),
        call.returns,
        [CANONICAL[call.returns as keyof typeof CANONICAL]],
        call.returns === "instant",
      ),
    "cast(#) -> text": toText,
    "string(#) -> text": toText,
  }),
  "string(instant, text) -> text": toText,
  ...forTypes(DATES, { "format_date(text, #) -> text": formatted }),
  ...forTypes(["timestamp", "instant"], { "format_datetime(text, #) -> text": formatted }),
  "format_timestamp(text, instant, text?) -> text": formatted,
  "format_timestamp(text, timestamp) -> text": formatted,
  "format_time(text, time) -> text": formatted,
  "parse_date(text, text) -> date": parsed,
  "parse_time(text, text) -> time": parsed,
  "parse_datetime(text, text) -> timestamp": parsed,
  "parse_timestamp(text, text, text?) -> instant": parsed,
};
