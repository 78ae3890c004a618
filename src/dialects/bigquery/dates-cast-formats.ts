// `cast(x as string format 'YYYY-MM')` and its reverse.
import {
  ELEMENTS,
  type Element,
  fractionDigits,
  printed,
  spellingOf,
  untranslatedElement,
} from "../common/dates-formats.ts";
import { fraction, group, meridiem, numeral, read } from "../common/dates-reading.ts";
import { forTypes } from "../common/dates-units.ts";
import { offsetText, ZONE } from "../common/dates-zones.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid } from "../rules/values.ts";
import { MOMENTS } from "./dates-formats.ts";

const OF_DATE: Readonly<Record<string, Element>> = {
  YYYY: { model: "YYYY", spelling: numeral("y", 1, 4) },
  RRRR: { model: "YYYY", spelling: numeral("y", 1, 4) },
  YYY: { model: "YYY" },
  // The century is that of the day on which the query runs.
  YY: { model: "YY", spelling: group("[0-9]{2}", "y := 2000 + #::int;") },
  RR: { model: "YY", spelling: group("[0-9]{2}", "y := 1950 + (#::int + 50) % 100;") },
  Y: { model: "Y" },
  MONTH: ELEMENTS.fullMonth,
  MON: ELEMENTS.shortMonth,
  MM: ELEMENTS.month,
  DAY: { model: "FMDay" },
  DY: { model: "Dy" },
  DDD: ELEMENTS.dayOfYear,
  DD: ELEMENTS.day,
  D: { model: "D" },
  Q: { model: "Q" },
};

const DOTTED: Element = { model: "A.M.", spelling: meridiem("[ap][.]m[.]") };
const OF_CLOCK: Readonly<Record<string, Element>> = {
  HH24: ELEMENTS.hour,
  HH12: ELEMENTS.hour12,
  HH: ELEMENTS.hour12,
  MI: ELEMENTS.minute,
  SSSSS: { template: "lpad(to_char($1, 'SSSS'), 5, '0')" },
  SS: ELEMENTS.second,
  ...Object.fromEntries(
    Array.from({ length: 9 }, (_, at) => [`FF${at + 1}`, fractionDigits(at + 1, fraction(1, at + 1))]),
  ),
  AM: ELEMENTS.meridiem,
  PM: ELEMENTS.meridiem,
  "A.M.": DOTTED,
  "P.M.": DOTTED,
};

const OF_ZONE: Readonly<Record<string, Element>> = {
  TZH: { template: `left(${offsetText("$2")}, 3)`, spelling: group("[-+][0-9]{1,2}", `zone := ${ZONE}(#);`) },
  TZM: { template: `right(${offsetText("$2")}, 2)`, spelling: group("[0-9]{2}", "zone := left(zone, -2) || #;") },
};

const CODES: Readonly<Record<string, Readonly<Record<string, Element>>>> = {
  date: OF_DATE,
  time: OF_CLOCK,
  timestamp: { ...OF_DATE, ...OF_CLOCK },
  instant: { ...OF_DATE, ...OF_CLOCK, ...OF_ZONE },
};
const ALL = Object.keys(CODES.instant ?? {});
const TOKEN = new RegExp(`"(?:[^"\\\\]|\\\\.)*"|${ALL.join("|").replaceAll(".", "[.]")}|.`, "gis");

/** A name is printed in the case in which its element is written. */
function inCaseOf(token: string, element: Element): Element {
  const { model = "" } = element;
  if (!/^(FM|Mon|Dy|A)/.test(model)) return element;
  if (/^[a-z]/.test(token)) return { ...element, model: model.toLowerCase() };
  return /^.[a-z]/.test(token) ? element : { ...element, model: model.toUpperCase() };
}

function elementsOf(format: string, type: string): Element[] {
  return (format.match(TOKEN) ?? []).map((token) => {
    if (/^".*"$/s.test(token)) return { literal: token.slice(1, -1).replace(/\\(.)/gs, "$1") };
    if (/^[-./,';:\s]$/.test(token)) return { literal: token };
    const element = CODES[type]?.[token.toUpperCase()];
    if (element) return inCaseOf(token, element);
    return ALL.includes(token.toUpperCase())
      ? invalid(`This type has no format element \`${token}\`.`)
      : untranslatedElement(token);
  });
}

/** BigQuery takes a year or month that the format lacks from the day on which the query runs. */
function parsed(call: Call): Value {
  const spelling = spellingOf(elementsOf(call.constant(2), call.returns), "\\s+", "\\s*");
  const sets = (variables: RegExp): boolean => spelling.steps.some((step) => variables.test(step));
  if (call.returns !== "time" && !(sets(/^y /) && sets(/^(mo|doy) /))) return untranslatedElement(call.constant(2));
  return read(call.arg(0), call.returns, [spelling], { zone: call.args[3] });
}

export const castFormats: Rules = forTypes(MOMENTS, {
  "cast_format(#, text, text, text?) -> text": (call) =>
    printed(call.arg(0), elementsOf(call.constant(2), call.arg(0).type), call.args[3]),
  "cast_format(text, #, text, text?) -> #": parsed,
});
