import { elapsedBetween, ofMicros } from "../common/dates-calendar.ts";
import {
  CLOCK_MICROS,
  DAYS,
  intervalArithmetic,
  intervalOf,
  intervalOfSpans,
  MONTHS,
  spansInRange,
  sumsWithIntervals,
} from "../common/dates-intervals.ts";
import { forTypes, sql, UNITS } from "../common/dates-units.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid, unsupported } from "../rules/values.ts";
import { kindOf } from "../types.ts";

function interval(call: Call): Value {
  const [count, unit] = [call.arg(0), call.constant(1)];
  if (unit.includes(" to ") || (unit === "second" && count.constant?.includes(".") && kindOf(count.type) === "text"))
    return intervalOfSpans(spansInRange(call.constant(0), unit, false));
  if (!UNITS.slice(UNITS.indexOf("year")).includes(unit)) return invalid(`An interval has no unit \`${unit}\`.`);
  return intervalOf(call.cast(count, "int"), unit);
}

const FIELDS: Readonly<Record<string, string>> = {
  year: "date_part('year', $1)",
  month: "date_part('month', $1)",
  day: DAYS,
  hour: "date_part('hour', $1)",
  minute: "date_part('minute', $1)",
  second: "trunc(date_part('second', $1))",
  millisecond: "date_part('microsecond', $1)::int8 % 1000000 / 1000",
  microsecond: "date_part('microsecond', $1)::int8 % 1000000",
};

/** `1-2 3 4:5:6.789`, where the months, the days and the clock each have a sign. */
const TEXT = `(select case when months < 0 then '-' else '' end || abs(months) / 12 || '-' || abs(months) % 12
  || ' ' || ${DAYS} || ' ' || case when micros < 0 then '-' else '' end || abs(micros) / 3600000000
  || ':' || abs(micros) / 60000000 % 60 || ':' || abs(micros) / 1000000 % 60
  || regexp_replace('.' || lpad((abs(micros) % 1000000)::text, 6, '0'), '([.]000)?000$', '')
  from (select ${MONTHS} as months, ${CLOCK_MICROS} as micros) counts)`;

/** The forms of an interval's text, told apart by their separators. */
const RANGES: Readonly<Record<string, string>> = {
  "0-0": "year to month",
  "0-0 0": "year to day",
  "0-0 0 0": "year to hour",
  "0-0 0 0:0": "year to minute",
  "0-0 0 0:0:0": "year to second",
  "0 0 0:0": "month to minute",
  "0 0 0:0:0": "month to second",
  "0 0:0": "day to minute",
  "0 0:0:0": "day to second",
  "0:0:0": "hour to second",
};

function fromText(call: Call): Value {
  const written = call.constant(0);
  const range = RANGES[written.replace(/(^| )[-+]/g, "$1").replace(/[\d.]+/g, "0")];
  return range ? intervalOfSpans(spansInRange(written, range, false)) : unsupported(call);
}

/** What is left of the months goes into the days, and of those into the clock. Postgres would round on the way. */
const QUOTIENT = `(select make_interval(months => (${MONTHS} / $2::int8)::int, days => (days / $2::int8)::int)
    + ${ofMicros(`(days % $2::int8 * 86400000000 + ${CLOCK_MICROS}) / $2::int8`)}
  from (select ${MONTHS} % $2::int8 * 30 + ${DAYS} as days) rest)`;

const inHours = (call: Call): Value =>
  sql("interval", ofMicros("$1"), elapsedBetween(call.arg(1), call.arg(0), "microsecond"));

export const intervals: Rules = {
  ...forTypes(["int", "text"], { "interval(#, part) -> interval": interval }),
  "make_interval(year: int = 0, month: int = 0, day: int = 0, hour: int = 0, minute: int = 0, second: int = 0) -> interval":
    "make_interval($1::int, $2::int, 0, $3::int, $4::int, $5::int, $6)",
  "justify_days(interval) -> interval": "justify_days($1)",
  "justify_hours(interval) -> interval": "justify_hours($1)",
  "justify_interval(interval) -> interval": "justify_interval($1)",
  "extract(part, interval) -> int": (call) =>
    sql("int", FIELDS[call.constant(0)] ?? invalid(`An interval has no ${call.constant(0)}.`), call.arg(1)),
  "cast(interval) -> text": TEXT,
  "cast(text) -> interval": fromText,

  ...sumsWithIntervals(["timestamp", "date", "instant"]),
  "-(date, date) -> interval": "($1 - $2) * interval '1 day'",
  "-(timestamp, timestamp) -> interval": "$1 - $2",
  "-(instant, instant) -> interval": inHours,
  "-(time, time) -> interval": inHours,
  ...intervalArithmetic,
  "/(interval, number) -> interval": QUOTIENT,
};
