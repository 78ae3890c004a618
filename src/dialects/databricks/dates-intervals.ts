import { elapsedBetween, ofMicros, shifted } from "../common/dates-calendar.ts";
import {
  CLOCK_MICROS,
  DAYS,
  dayArithmetic,
  intervalOfSpans,
  intervalType,
  MONTHS,
  type Span,
  spansIn,
  spansInRange,
  unitsOf,
} from "../common/dates-intervals.ts";
import { forTypes, isClockUnit, MICROSECONDS_IN, MONTHS_IN, Parts, sql, UNITS } from "../common/dates-units.ts";
import { instantOf, wallOf } from "../common/dates-zones.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid, unsupported } from "../rules/values.ts";
import { kindOf, type Type } from "../types.ts";

const WORDS = new Parts(
  Object.fromEntries(
    "year month week day hour minute second millisecond microsecond"
      .split(" ")
      .map((unit) => [unit, `${unit} ${unit}s`]),
  ),
);
const FIELD_OF: Readonly<Record<string, string>> = { week: "day", millisecond: "second", microsecond: "second" };
const [YEAR_MONTH, DAY_TIME] = [intervalType("year", "month"), intervalType("day", "second")];
/** What `make_interval` gives, which alone may have both months and days. */
const CALENDAR = intervalType("year", "second");
const MICROS = `(${DAYS} * 86400000000 + ${CLOCK_MICROS})`;
const isInMonths = (unit: string): boolean => unit in MONTHS_IN;

function typeOfUnits(units: readonly string[]): Type {
  if (units.some(isInMonths) && !units.every(isInMonths))
    return invalid("An interval cannot have both years or months, and days or shorter units.");
  return intervalType(...units.map((unit) => FIELD_OF[unit] ?? unit));
}

const ofSpans = (spans: readonly Span[]): Value => ({
  ...intervalOfSpans(spans),
  type: typeOfUnits(spans.map(({ unit }) => unit)),
});
const ofText = (written: string): Value =>
  ofSpans(spansIn(written.replace(/^\s*interval/i, ""), WORDS) ?? invalid(`'${written}' is not an interval.`));

function interval(call: Call): Value {
  const [count, unit] = [call.constant(0), call.constant(1)];
  return unit.includes(" to ") ? ofSpans(spansInRange(count, unit, true)) : ofText(`${count} ${unit}`);
}

/** The fields of a year-month or a day-time interval, from the longest to the shortest. */
function fieldsAt(call: Call, place: number): string[] {
  const value = call.arg(place);
  const [longest, shortest] = (value.type !== CALENDAR && unitsOf(value)) || unsupported(call);
  const units = UNITS.slice(UNITS.indexOf(longest), UNITS.indexOf(shortest) + 1);
  return units.filter((unit) => unit !== "quarter" && unit !== "week");
}

const lengthOf = (unit: string): number => MONTHS_IN[unit] ?? MICROSECONDS_IN[unit] ?? 1;
const totalOf = (unit: string): string => (isInMonths(unit) ? MONTHS : MICROS);
const NEXT_UP: Readonly<Record<string, number>> = { month: 12, hour: 24, minute: 60, second: 60 };
const BEFORE: Readonly<Record<string, string>> = { month: "-", hour: " ", minute: ":", second: ":" };

function toText(call: Call): Value {
  const fields = fieldsAt(call, 0);
  const pieces = fields.map((unit, place) => {
    const count = `abs($1) / ${lengthOf(unit)}${place > 0 ? ` % ${NEXT_UP[unit]}` : ""}`;
    const digits = isClockUnit(unit) ? `to_char(${count}, 'FM999999999999900')` : `(${count})`;
    return place > 0 ? `'${BEFORE[unit]}' || ${digits}` : digits;
  });
  if (fields.includes("second")) pieces.push("rtrim(to_char(abs($1) % 1000000, 'FM\".\"000000'), '.0')");
  const range = [...new Set([fields[0], fields.at(-1)])].join(" to ").toUpperCase();
  const template = `'INTERVAL ''' || case when $1 < 0 then '-' else '' end || ${pieces.join(" || ")} || ''' ${range}'`;
  return sql("text", template, sql("int", totalOf(fields[0] ?? ""), call.arg(0)));
}

/** The count of the interval's shortest field. */
function toNumber(call: Call): Value {
  const unit = fieldsAt(call, 0).at(-1) ?? "";
  const count = unit === "second" ? `${MICROS} * 0.000001` : `${totalOf(unit)} / ${lengthOf(unit)}`;
  return call.cast(sql("decimal", count, call.arg(0)), call.returns);
}

export function intervalField(call: Call, unit: string): Value {
  if (!fieldsAt(call, 1).includes(unit)) return invalid(`This interval has no ${unit}.`);
  if (unit === "second") return sql("decimal(8,6)", `${MICROS} % 60000000 * 0.000001`, call.arg(1));
  return sql(
    "int(32)",
    `${totalOf(unit)} / ${lengthOf(unit)}${unit in NEXT_UP ? ` % ${NEXT_UP[unit]}` : ""}`,
    call.arg(1),
  );
}

function scaled(call: Call, place: number): Value {
  const [unit = ""] = fieldsAt(call, place);
  const total = `round(${totalOf(unit)}::numeric ${call.name} $2::numeric)`;
  const values = [call.arg(place), call.arg(1 - place)];
  if (isInMonths(unit)) return sql(YEAR_MONTH, `${total} * interval '1 month'`, ...values);
  return sql(DAY_TIME, `justify_hours(${total} * interval '1 microsecond')`, ...values);
}

/** A date stays one unless the interval's type has hours or shorter fields. */
function sum(call: Call, place: number): Value {
  const [value, span] = [call.arg(place), call.arg(1 - place)];
  if (kindOf(value.type) === "text") return call.cast(shifted(call.cast(value, "instant"), span, call.name), "text");
  const isWidened = value.type === "date" && span.type !== CALENDAR && fieldsAt(call, 1 - place).some(isClockUnit);
  return shifted(isWidened ? instantOf(value) : value, span, call.name);
}

function sumOfIntervals(call: Call): Value {
  const isCalendar = call.args.every(({ type }) => type === CALENDAR);
  return sql(
    isCalendar ? CALENDAR : typeOfUnits([...fieldsAt(call, 0), ...fieldsAt(call, 1)]),
    `$1 ${call.name} $2`,
    ...call.args,
  );
}

const between = (call: Call): Value =>
  sql(
    DAY_TIME,
    `justify_hours(${ofMicros("$1")})`,
    elapsedBetween(wallOf(call.arg(1)), wallOf(call.arg(0)), "microsecond"),
  );
const made = (type: Type, template: string) => (call: Call) => call.value(type, template);

export const intervals: Rules = {
  "interval(text) -> interval": (call) => ofText(call.constant(0)),
  "interval(any, part) -> interval": interval,
  "make_interval(int = 0, int = 0, int = 0, int = 0, int = 0, int = 0, number = 0) -> interval": made(
    CALENDAR,
    "make_interval($1::int, $2::int, $3::int, $4::int, $5::int, $6::int, $7::float8)",
  ),
  "make_ym_interval(int = 0, int = 0) -> interval": made(YEAR_MONTH, "make_interval($1::int, $2::int)"),
  "make_dt_interval(int = 0, int = 0, int = 0, number = 0) -> interval": made(
    DAY_TIME,
    "make_interval(0, 0, 0, $1::int, $2::int, $3::int, $4::float8)",
  ),
  "cast(interval) -> text": toText,
  ...forTypes(["int", "decimal"], { "cast(interval) -> #": toNumber }),
  ...dayArithmetic,
  ...forTypes(["instant", "date", "timestamp", "text"], {
    "+|-(#, interval) -> $1": (call) => sum(call, 0),
    "+(interval, #) -> $2": (call) => sum(call, 1),
  }),
  "-(instant, timestamp) -> interval": between,
  "-(timestamp, instant) -> interval": between,
  "-(date, date) -> interval": made(intervalType("day"), "($1 - $2) * interval '1 day'"),
  ...forTypes(["instant", "timestamp"], {
    "-(#, #) -> interval": between,
    "-(#, date) -> interval": between,
    "-(#, text) -> interval": (call) => call.call("-", call.arg(0), call.cast(call.arg(1), call.arg(0).type)),
    "-(date, #) -> interval": between,
    "+|-(#, number) -> #": () => invalid("A number cannot be added to a timestamp. Add an interval."),
  }),
  "+|-(interval, interval) -> interval": sumOfIntervals,
  "-|negative(interval) -> $1": "- $1",
  "abs(interval) -> $1": "greatest($1, - $1)",
  "*|/(interval, number) -> interval": (call) => scaled(call, 0),
  "*(number, interval) -> interval": (call) => scaled(call, 1),
};
