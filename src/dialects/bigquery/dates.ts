import { castToResult, now } from "../common/dates.ts";
import {
  BUCKET,
  boundariesBetween,
  CLOCK_OF,
  DATE_OF,
  elapsedBetween,
  epochOf,
  fieldOf,
  fromEpoch,
  lastDay,
  shifted,
  TIME_OF,
  truncated,
  weekNumber,
} from "../common/dates-calendar.ts";
import { unitsOf } from "../common/dates-intervals.ts";
import { read } from "../common/dates-reading.ts";
import { forTypes, isClockUnit, sql, WEEKDAYS } from "../common/dates-units.ts";
import { converted, instantOf, inTypeOf, NOW, wallOf } from "../common/dates-zones.ts";
import { routine } from "../rules/routines.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid } from "../rules/values.ts";
import type { Type } from "../types.ts";
import { castFormats } from "./dates-cast-formats.ts";
import { CANONICAL, DATES, dateConversions, MOMENTS } from "./dates-formats.ts";
import { intervals } from "./dates-intervals.ts";

const CALENDAR = ["year", "isoyear", "quarter", "month", "week", "day"];
const CLOCK = ["hour", "minute", "second", "millisecond", "microsecond"];
const unitsIn = (type: Type): string[] => [...(type === "time" ? [] : CALENDAR), ...(type === "date" ? [] : CLOCK)];
/** A TIMESTAMP has no calendar, so only units of a fixed length are added to it or counted. */
const stepsIn = (type: Type): string[] => (type === "instant" ? ["day", ...CLOCK] : unitsIn(type));

const refusePart = (call: Call, part: string): never =>
  invalid(`\`${call.name}\` does not take the date part \`${part}\` for this type.`);

/** A unit, and the day on which its weeks start. */
function unitAt(call: Call, place: number, allowed: readonly string[]): [string, number] {
  const part = call.constant(place);
  const firstDay = part === "isoweek" ? 1 : WEEKDAYS.findIndex((day) => part === `week(${day})`);
  const unit = firstDay < 0 ? part : "week";
  return allowed.includes(unit) ? [unit, Math.max(firstDay, 0)] : refusePart(call, part);
}

const IN_RANGE = routine(
  "in_range",
  "(wall timestamp) returns timestamp",
  `begin
    if wall < '0001-01-01' or wall >= '10000-01-01' then
      raise exception 'The date % is out of range', wall using errcode = 'datetime_field_overflow';
    end if;
    return wall;
  end`,
);
const inRange = (wall: Value): Value => sql("timestamp", `${IN_RANGE}($1)`, wall);

function shift(call: Call): Value {
  const [value, interval] = [call.arg(0), call.arg(1)];
  const [unit] = unitsOf(interval) ?? invalid(`\`${call.name}\` needs an interval such as \`interval 1 day\`.`);
  if (!stepsIn(value.type).includes(unit)) return refusePart(call, unit);
  return inTypeOf(value, inRange(shifted(wallOf(value), interval, call.name.endsWith("add") ? "+" : "-")));
}

function difference(call: Call): Value {
  const [end, start] = [call.arg(0), call.arg(1)];
  const [unit, firstDay] = unitAt(call, 2, stepsIn(end.type));
  return end.type === "instant" ? elapsedBetween(start, end, unit) : boundariesBetween(start, end, unit, firstDay);
}

function truncation(call: Call): Value {
  const [value, zone] = [call.arg(0), call.args[2]];
  const [unit, firstDay] = unitAt(call, 1, unitsIn(value.type));
  if (!zone) return truncated(value, unit, firstDay);
  const wall = wallOf(value, zone);
  if (!isClockUnit(unit)) return instantOf(truncated(wall, unit, firstDay), zone);
  return sql("instant", `$1 - ($2 - date_trunc('${unit}', $2))`, value, wall);
}

const AS_TYPE: Readonly<Record<string, Type>> = { date: "date", time: "time", datetime: "timestamp" };
const DAY_FIELDS: Readonly<Record<string, string>> = {
  dayofweek: "date_part('dow', $1) + 1",
  dayofyear: "date_part('doy', $1)",
  isoweek: "date_part('week', $1)",
};

function extract(call: Call): Value {
  const [part, { type }, wall] = [call.constant(0), call.arg(1), wallOf(call.arg(1), call.args[2])];
  const [asType, dayField] = [AS_TYPE[part], DAY_FIELDS[part]];
  if (asType && (type === "instant" || (type === "timestamp" && asType !== type))) return converted(wall, asType);
  if (dayField && type !== "time") return sql("int", dayField, wall);
  const [unit, firstDay] = unitAt(call, 0, unitsIn(type));
  return unit === "week" ? sql("int", weekNumber(firstDay), wall) : fieldOf(wall, unit);
}

function bucket(call: Call): Value {
  const [value, width, origin] = [call.arg(0), call.arg(1), call.args[2]];
  const start = origin ? wallOf(origin) : sql("timestamp", "'1950-01-01'");
  return inTypeOf(value, sql("timestamp", `${BUCKET}($1, $2, $3)`, wallOf(value), width, start));
}

/** `date_add` and its kin take the other types too. A text literal is read as the type in the function's name. */
function family(prefix: string, own: Type, others: readonly Type[]): Rules {
  const ofLiterals = (count: number) => (call: Call) => {
    if (call.args.slice(0, count).some(({ constant }) => constant === undefined))
      return invalid(`\`${call.name}\` does not take a STRING. Cast it first.`);
    return call.call(call.name, ...call.args.map((value, place) => (place < count ? call.cast(value, own) : value)));
  };
  return {
    ...forTypes([own, ...others], {
      [`${prefix}_add|${prefix}_sub(#, interval) -> #`]: shift,
      [`${prefix}_diff(#, #, part) -> int`]: difference,
      [`${prefix}_trunc(#, part) -> #`]: truncation,
    }),
    [`${prefix}_add|${prefix}_sub(text, interval) -> ${own}`]: ofLiterals(1),
    [`${prefix}_diff(text, text, part) -> int`]: ofLiterals(2),
    [`${prefix}_trunc(text, part) -> ${own}`]: ofLiterals(1),
  };
}

const inZone = (call: Call): Value => converted(wallOf(call.arg(0), call.args[1]), call.returns);
const nowInZone = (call: Call): Value => converted(wallOf(NOW, call.args[0]), call.returns);
const sinceEpoch = (unit: string) => (call: Call) => converted(inRange(fromEpoch(call.arg(0), unit)), call.returns);

export const dates: Rules = {
  ...dateConversions,
  ...castFormats,
  "current_timestamp() -> instant": now,
  "current_date(text?) -> date": nowInZone,
  "current_datetime(text?) -> timestamp": nowInZone,
  "current_time(text?) -> time": nowInZone,

  ...family("date", "date", ["timestamp", "instant"]),
  ...family("datetime", "timestamp", ["instant"]),
  ...family("timestamp", "instant", ["timestamp"]),
  ...family("time", "time", []),
  "timestamp_trunc|date_trunc|datetime_trunc(instant, part, text) -> instant": truncation,
  ...forTypes(MOMENTS, { "extract(part, #) -> int": extract }),
  "extract(part, instant, text) -> int": extract,
  ...forTypes(["date", "timestamp"], {
    "last_day(#, part = 'month') -> date": (call) => lastDay(call.arg(0), ...unitAt(call, 1, CALENDAR.slice(0, -1))),
  }),
  ...forTypes(DATES, { "date_bucket|datetime_bucket|timestamp_bucket(#, interval, #?) -> #": bucket }),

  "date(instant, text?) -> date": inZone,
  ...forTypes(["timestamp", "date"], { "date(#) -> date": castToResult }),
  "date(text) -> date": (call) => converted(call.cast(call.arg(0), "instant"), "date"),
  "date(int, int, int) -> date": `${IN_RANGE}(${DATE_OF}($1, $2, $3))`,
  "datetime(instant, text?) -> timestamp": inZone,
  ...forTypes(["timestamp", "date", "text"], { "datetime(#) -> timestamp": castToResult }),
  "datetime(date, time) -> timestamp": "$1 + $2",
  "datetime(int, int, int, int, int, int) -> timestamp": `${IN_RANGE}(${DATE_OF}($1, $2, $3) + ${CLOCK_OF}($4, $5, $6))`,
  "time(instant, text?) -> time": inZone,
  ...forTypes(["timestamp", "time"], { "time(#) -> time": castToResult }),
  "time(int, int, int) -> time": `${TIME_OF}($1, $2, $3)`,
  ...forTypes(["timestamp", "date"], {
    "timestamp(#, text?) -> instant": (call) => instantOf(call.arg(0), call.args[1]),
  }),
  ...forTypes(["instant", "text"], { "timestamp(#) -> instant": castToResult }),
  "timestamp(text, text) -> instant": (call) =>
    read(call.arg(0), "instant", [CANONICAL.timestamp], { zone: call.arg(1) }),

  "timestamp_seconds(int) -> instant": sinceEpoch("second"),
  "timestamp_millis(int) -> instant": sinceEpoch("millisecond"),
  "timestamp_micros(int) -> instant": sinceEpoch("microsecond"),
  "date_from_unix_date(int) -> date": sinceEpoch("day"),
  "unix_seconds(instant) -> int": (call) => epochOf(call.arg(0), "second"),
  "unix_millis(instant) -> int": (call) => epochOf(call.arg(0), "millisecond"),
  "unix_micros(instant) -> int": (call) => epochOf(call.arg(0), "microsecond"),
  "unix_date(date) -> int": "$1 - date '1970-01-01'",

  "+(date, int) -> date": `${IN_RANGE}($1 + $2::int)`,
  "+(int, date) -> date": `${IN_RANGE}($2 + $1::int)`,
  "-(date, int) -> date": `${IN_RANGE}($1 - $2::int)`,
  ...intervals,
};
