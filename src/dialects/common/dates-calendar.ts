import { UnsupportedSql } from "../../sql/errors.ts";
import { routine } from "../rules/routines.ts";
import type { Value } from "../rules/rule.ts";
import { isClockUnit, MICROSECONDS_IN, MONTHS_IN, sql } from "./dates-units.ts";
import { inTypeOf, utcWallOf, wallOf } from "./dates-zones.ts";

const MONDAY = 1;

/** Microseconds since 1970. Postgres 13 gives an epoch as a float, which has too few digits. */
export const MICROS = routine(
  "micros",
  "(timestamp) returns int8",
  "select ($1::date - date '1970-01-01') * 86400000000 + (date_part('epoch', $1::time) * 1000000)::int8",
);

/** An interval is multiplied by a float, which cannot hold every count of microseconds. */
export const ofMicros = (count: string): string =>
  `(${count} / 1000000 * interval '1 second' + ${count} % 1000000 * interval '1 microsecond')`;

export const FROM_MICROS = routine(
  "from_micros",
  "(int8) returns timestamp",
  `select timestamp '1970-01-01' + ${ofMicros("$1")}`,
);

/** Whole units since 1970, rounded down. */
export function epochOf(value: Value, unit: string): Value {
  if (unit === "nanosecond") return sql("decimal(38,0)", `${MICROS}($1) * 1000::numeric`, utcWallOf(value));
  return sql("int", `${MICROS}(date_trunc('${unit}', $1)) / ${MICROSECONDS_IN[unit]}`, utcWallOf(value));
}

/** The wall clock in UTC that is so many units after the start of 1970. */
export function fromEpoch(count: Value, unit: string): Value {
  const micros = unit === "nanosecond" ? "$1::numeric * 0.001" : `$1::numeric * ${MICROSECONDS_IN[unit]}`;
  return sql("timestamp", `${FROM_MICROS}(floor(${micros})::int8)`, count);
}

const FIELDS: Readonly<Record<string, string>> = {
  second: "floor(date_part('second', $1))",
  millisecond: "date_part('microsecond', $1)::int8 / 1000 % 1000",
  microsecond: "date_part('microsecond', $1)::int8 % 1000000",
  nanosecond: "date_part('microsecond', $1)::int8 % 1000000 * 1000",
};

/** A field by Postgres's name for it. Seconds are whole, and the smaller units count from the last second. */
export function fieldOf(value: Value, field: string): Value {
  return sql("int", FIELDS[field] ?? `date_part('${field}', $1)`, wallOf(value));
}

/** Days since the last such weekday, from 0 to 6. */
const daysSince = (weekday: number): string => `(date_part('dow', $1)::int + ${7 - weekday}) % 7`;

/** The week of the year, where the days before its first such weekday are week 0. */
export const weekNumber = (firstDay: number): string => `(date_part('doy', $1)::int + 6 - ${daysSince(firstDay)}) / 7`;

export function unitInterval(unit: string): string {
  if (unit === "nanosecond") throw new UnsupportedSql("Postgres has no unit of time below a microsecond.");
  return unit === "quarter" ? "interval '3 month'" : `interval '1 ${unit}'`;
}

function truncation(unit: string, firstDay: number): string {
  if (unit === "week" && firstDay !== MONDAY) return `$1::date - ${daysSince(firstDay)}`;
  if (unit === "isoyear") return "date_trunc('week', make_date(date_part('isoyear', $1)::int, 1, 4)::timestamp)";
  return unit === "nanosecond" ? "$1" : `date_trunc('${unit}', $1)`;
}

export function truncated(value: Value, unit: string, firstDay = MONDAY): Value {
  return inTypeOf(value, sql("timestamp", truncation(unit, firstDay), wallOf(value)));
}

export function lastDay(value: Value, unit = "month", firstDay = MONDAY): Value {
  const start = truncated(wallOf(value), unit, firstDay);
  if (unit !== "isoyear") return sql("date", `($1 + ${unitInterval(unit)})::date - 1`, start);
  return sql("date", "$1::date - 1", truncated(sql("timestamp", "$1 + interval '54 weeks'", start), unit));
}

/** The value after an interval, in its own type. */
export function shifted(value: Value, interval: Value, sign = "+"): Value {
  return inTypeOf(value, sql("timestamp", `$1 ${sign} $2`, wallOf(value), interval));
}

export function added(value: Value, count: Value, unit: string): Value {
  if (value.type === "date" && unit === "day") return sql("date", "$1 + $2::int", value, count);
  return shifted(value, sql("interval", `$1 * ${unitInterval(unit)}`, count));
}

/** As `added` with months, but the last day of a month leads to the last day of another. */
export function addedKeepingMonthEnd(value: Value, months: Value): Value {
  const template = `case when date_part('day', $1 + interval '1 day') = 1
    then $1 + interval '1 day' + $2 * interval '1 month' - interval '1 day' else $1 + $2 * interval '1 month' end`;
  return inTypeOf(value, sql("timestamp", template, wallOf(value), months));
}

export const monthIndex = (wall: string): string =>
  `(date_part('year', ${wall}) * 12 + date_part('month', ${wall}) - 1)::int`;

/** How many starts of a unit lie after `start`, up to `end`. */
export function boundariesBetween(start: Value, end: Value, unit: string, firstDay = MONDAY): Value {
  if (unit === "nanosecond") return sql("int", "$1 * 1000", boundariesBetween(start, end, "microsecond"));
  if (isClockUnit(unit)) return sql("int", "$2 - $1", epochOf(start, unit), epochOf(end, unit));
  if (unit === "isoyear") return sql("int", "$2 - $1", fieldOf(start, unit), fieldOf(end, unit));
  const index = (value: Value): Value => {
    if (unit in MONTHS_IN) return sql("int", `${monthIndex("$1")} / ${MONTHS_IN[unit]}`, wallOf(value));
    return sql("date", "$1", unit === "week" ? truncated(wallOf(value), unit, firstDay) : wallOf(value));
  };
  return sql("int", unit === "week" ? "($2 - $1) / 7" : "$2 - $1", index(start), index(end));
}

/** How many whole units of a fixed length fit between the two. */
export function elapsedBetween(start: Value, end: Value, unit: string): Value {
  return sql("int", `(${MICROS}($2) - ${MICROS}($1)) / ${MICROSECONDS_IN[unit]}`, utcWallOf(start), utcWallOf(end));
}

/** Whole between the same days of two months, or their last days. Otherwise the rest counts in months of 31 days. */
export function monthsBetween(end: Value, start: Value): Value {
  const seconds = (wall: string): string =>
    `floor(date_part('epoch', ${wall} - date_trunc('month', ${wall})))::numeric`;
  const isLast = (wall: string): string => `date_part('day', ${wall}::date + 1) = 1`;
  const template = `${monthIndex("$1")} - ${monthIndex("$2")} + case
    when date_part('day', $1) = date_part('day', $2) or ${isLast("$1")} and ${isLast("$2")} then 0
    else (${seconds("$1")} - ${seconds("$2")}) / 2678400 end`;
  return sql("decimal", template, wallOf(end), wallOf(start));
}

/** From Sunday as 0. The first two letters of the name decide. */
const WEEKDAY_NAMED = routine(
  "weekday",
  "(name text) returns int",
  `declare place int := array_position('{su,mo,tu,we,th,fr,sa}', lower(left(ltrim(name), 2)));
  begin
    if place is null then
      raise exception '"%" is no day of the week', name using errcode = 'invalid_parameter_value';
    end if;
    return place - 1;
  end`,
  "stable strict",
);

/** The nearest weekday of that name after the date, or before it. */
export function nearestWeekday(value: Value, name: Value, sign: "+" | "-"): Value {
  const distance = `(6 ${sign} (${WEEKDAY_NAMED}($2) - date_part('dow', $1)::int)) % 7 + 1`;
  return sql("date", `$1::date ${sign} (${distance})`, wallOf(value), name);
}

/** The start of the bucket of this width that holds a wall clock, where one bucket starts at `origin`. */
export const BUCKET = routine(
  "bucket",
  "(wall timestamp, width interval, origin timestamp) returns timestamp",
  `declare
    months int := date_part('year', width) * 12 + date_part('month', width);
    micros numeric := round(date_part('epoch', width) * 1000000)::int8;
    steps int;
  begin
    if width <= interval '0' or (months <> 0 and width <> months * interval '1 month') then
      raise exception 'A bucket cannot be % wide', width using errcode = 'invalid_parameter_value';
    end if;
    if months = 0 then
      return wall - ((${MICROS}(wall) - ${MICROS}(origin)) % micros + micros) % micros * interval '1 microsecond';
    end if;
    steps := floor((${monthIndex("wall")} - ${monthIndex("origin")})::numeric / months);
    if origin + steps * width > wall then steps := steps - 1; end if;
    return origin + steps * width;
  end`,
  "stable strict",
);

/** Postgres's own `make_time` allows 24:00 and second 60. */
export const TIME_OF = routine(
  "time_of",
  "(h int8, m int8, s numeric) returns time",
  `begin
    if h = 24 or s >= 60 then
      raise exception 'There is no time %:%:%', h, m, s using errcode = 'datetime_field_overflow';
    end if;
    return make_time(h::int, m::int, s::float8);
  end`,
  "stable strict",
);

/** As `TIME_OF`, as an interval, where second 60 is the start of the next minute. */
export const CLOCK_OF = routine(
  "clock_of",
  "(int8, int8, numeric) returns interval",
  `select ${TIME_OF}($1, $2, case $3 when 60 then 0 else $3 end)::interval + ($3 = 60)::int * interval '1 minute'`,
);

export const DATE_OF = routine(
  "date_of",
  "(y int8, m int8, d int8) returns date",
  "begin return make_date(y::int, m::int, d::int); end",
  "stable strict",
);
