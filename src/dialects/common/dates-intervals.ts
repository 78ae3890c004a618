import { UnsupportedSql } from "../../sql/errors.ts";
import type { Rule, Rules, Value } from "../rules/rule.ts";
import { invalid, literal } from "../rules/values.ts";
import { kindOf, shapeOf, type Type } from "../types.ts";
import { shifted, unitInterval } from "./dates-calendar.ts";
import { forTypes, type Parts, sql, UNITS } from "./dates-units.ts";
import { wallOf } from "./dates-zones.ts";

/** A count of a unit, such as 1.5 hours. */
export interface Span {
  readonly count: number;
  readonly unit: string;
}

/** An interval's type tells its longest and its shortest unit, as they decide what a sum with a date is. */
export function intervalType(...units: string[]): Type {
  const places = units.map((unit) => UNITS.indexOf(unit));
  return `interval(${Math.min(...places)},${Math.max(...places)})`;
}

/** The longest and the shortest unit. Nothing for an interval that was read from a table. */
export function unitsOf({ type }: Value): [string, string] | undefined {
  const { kind, precision = -1, scale = -1 } = shapeOf(type);
  const [longest, shortest] = [UNITS[precision], UNITS[scale]];
  return kind === "interval" && longest && shortest ? [longest, shortest] : undefined;
}

export function intervalOf(count: Value, unit: string): Value {
  return sql(intervalType(unit), `$1 * ${unitInterval(unit)}`, count);
}

export function intervalOfSpans(spans: readonly Span[]): Value {
  const written = spans.map(({ count, unit }) => {
    if (unit === "nanosecond") throw new UnsupportedSql("Postgres has no unit of time below a microsecond.");
    const [number, word] = unit === "quarter" ? [count * 3, "month"] : [count, unit];
    return `${number < 0 ? "" : "+"}${number.toFixed(6)} ${word}`;
  });
  // Postgres refuses a text that names a unit twice.
  const sum = written.map((span) => literal("interval", span).sql).join(" + ");
  return { sql: `(${sum})`, type: intervalType(...spans.map(({ unit }) => unit)) };
}

/** The spans of a text such as `1 day, 2 hours`. A number with no unit counts seconds. Nothing for another text. */
export function spansIn(written: string, parts: Parts): Span[] | undefined {
  const found = [...written.matchAll(/\s*([-+]?)\s*(\d+\.?\d*|\.\d+)\s*([a-z]*)\s*,?/giy)];
  if (found.length === 0 || found.map(([whole]) => whole).join("") !== written) return undefined;
  const spans = found.map(([, sign, digits, word]) => ({
    count: Number(`${sign}${digits}`),
    unit: word ? (parts.find(word) ?? "") : "second",
  }));
  return spans.every(({ unit }) => UNITS.includes(unit)) ? spans : undefined;
}

const SEPARATORS: Readonly<Record<string, string>> = {
  year: "",
  month: "-",
  day: " +",
  hour: " +",
  minute: ":",
  second: ":",
};

/**
 * The spans of `'1 2:30' day to minute`. The months, the days and the clock may each have a sign.
 * With `signSpreads`, the first sign is that of the whole.
 */
export function spansInRange(written: string, range: string, signSpreads: boolean): Span[] {
  const all = Object.keys(SEPARATORS);
  const [first = "", last = first] = range.split(" to ");
  const units = all.slice(all.indexOf(first), all.indexOf(last) + 1);
  const pattern = units.map((unit, place) => {
    const isSigned = place === 0 || (!signSpreads && SEPARATORS[unit] === " +");
    const digits = unit === "second" ? String.raw`\d+(?:\.\d*)?` : String.raw`\d+`;
    return `${place > 0 ? SEPARATORS[unit] : ""}(${isSigned ? "[-+]?" : ""})(${digits})`;
  });
  const match = units.length > 0 && new RegExp(`^${pattern.join("")}$`).exec(written.trim());
  if (!match) return invalid(`'${written}' is not an interval of the form \`${range}\`.`);
  let sign = "";
  return units.map((unit, place) => {
    if (place === 0 || (!signSpreads && SEPARATORS[unit] === " +")) sign = match[place * 2 + 1] ?? "";
    return { count: Number(`${sign}${match[place * 2 + 2]}`), unit };
  });
}

/** Templates for the three counts that Postgres keeps of an interval. */
export const MONTHS = "(date_part('year', $1) * 12 + date_part('month', $1))::int8";
export const DAYS = "date_part('day', $1)::int8";
export const CLOCK_MICROS =
  "(date_part('hour', $1)::int8 * 3600000000 + date_part('minute', $1)::int8 * 60000000 + date_part('microsecond', $1)::int8)";

/** `+` and `-` of each of the types and an interval. A date becomes a timestamp. */
export function sumsWithIntervals(types: readonly Type[]): Rules {
  const sum = (value: Value, span: Value, sign: string): Value =>
    shifted(value.type === "date" ? wallOf(value) : value, span, sign);
  return forTypes(types, {
    "+|-(#, interval) -> $1": (call) => sum(call.arg(0), call.arg(1), call.name),
    "+(interval, #) -> $2": (call) => sum(call.arg(1), call.arg(0), "+"),
  });
}

export const dayArithmetic: Rules = {
  "+(date, int) -> date": "$1 + $2::int",
  "+(int, date) -> date": "$2 + $1::int",
  "-(date, int) -> date": "$1 - $2::int",
};

/** The result keeps the units of the intervals in it, unless a fraction may bring shorter ones. */
function keepingUnits(template: string): Rule {
  return (call) => {
    const units = call.args.flatMap((value) => (kindOf(value.type) === "int" ? [] : (unitsOf(value) ?? [""])));
    return call.value(units.includes("") ? "interval" : intervalType(...units), template);
  };
}

/** For warehouses whose intervals are values like any other. */
export const intervalArithmetic: Rules = {
  "+(interval, interval) -> interval": keepingUnits("$1 + $2"),
  "-(interval, interval) -> interval": keepingUnits("$1 - $2"),
  "-(interval) -> $1": "- $1",
  "*(interval, number) -> interval": keepingUnits("$1 * $2::float8"),
  "*(number, interval) -> interval": keepingUnits("$2 * $1::float8"),
  "/(interval, number) -> interval": "$1 / $2::float8",
};
