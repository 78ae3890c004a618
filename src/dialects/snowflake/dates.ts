import { momentAt, now } from "../common/dates.ts";
import {
  added,
  addedKeepingMonthEnd,
  BUCKET,
  boundariesBetween,
  epochOf,
  fieldOf,
  lastDay,
  monthsBetween,
  nearestWeekday,
  shifted,
  truncated,
} from "../common/dates-calendar.ts";
import {
  intervalArithmetic,
  intervalOf,
  intervalOfSpans,
  spansIn,
  spansInRange,
  unitsOf,
} from "../common/dates-intervals.ts";
import { forTypes, isClockUnit, Parts, sql, UNITS } from "../common/dates-units.ts";
import { converted, instantOf, inTypeOf, offsetOf, utcWallOf, wallOf, zonedOf } from "../common/dates-zones.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid, unsupported } from "../rules/values.ts";
import { DATES, dateConversions, MOMENTS, TIMESTAMPS } from "./dates-formats.ts";

const PARTS = new Parts({
  year: "year y yy yyy yyyy yr years yrs",
  quarter: "quarter q qtr qtrs quarters",
  month: "month mm mon mons months",
  week: "week w wk weeks weekofyear woy wy weekiso week_iso weekofyeariso weekofyear_iso",
  day: "day d dd days dayofmonth",
  dow: "dayofweek weekday dow dw",
  isodow: "dayofweekiso dayofweek_iso weekday_iso dow_iso dw_iso",
  doy: "dayofyear yearday doy dy",
  isoyear: "yearofweek yearofweekiso",
  hour: "hour h hh hr hours hrs",
  minute: "minute m mi min minutes mins",
  second: "second s sec seconds secs",
  millisecond: "millisecond ms msec msecs milliseconds",
  microsecond: "microsecond us usec usecs microseconds",
  nanosecond: "nanosecond ns nsec nsecs nanosec nsecond nanoseconds nanosecs nseconds",
  epoch_second: "epoch_second epoch epoch_seconds",
  epoch_millisecond: "epoch_millisecond epoch_milliseconds",
  epoch_microsecond: "epoch_microsecond epoch_microseconds",
  epoch_nanosecond: "epoch_nanosecond epoch_nanoseconds",
  timezone_hour: "timezone_hour tzh",
  timezone_minute: "timezone_minute tzm",
});

function partOf(value: Value, part: string): Value {
  if (value.type === "time" && !isClockUnit(part)) return invalid(`A time has no ${part}.`);
  if (part.startsWith("epoch_")) return epochOf(value, part.slice("epoch_".length));
  if (part === "timezone_hour") return sql("int", "$1 / 3600", offsetOf(value));
  if (part === "timezone_minute") return sql("int", "$1 / 60 % 60", offsetOf(value));
  return fieldOf(value, part);
}

const INTERVAL_PARTS = ["year", "month", "day", "hour", "minute", "second"];
const intervalPart = (value: Value, part: string): Value =>
  sql("int", `trunc(date_part('${part}', justify_hours($1)))`, value);

const unitAt = (call: Call, place: number, value: Value): string =>
  PARTS.at(call, place, value.type === "time" ? UNITS.filter(isClockUnit) : UNITS);

const truncation = (call: Call, value: Value, place: number): Value =>
  truncated(value, PARTS.find(call.constant(place)) === "isoyear" ? "isoyear" : unitAt(call, place, value));

/** A date becomes a timestamp when a unit of the clock is added to it. */
const widened = (value: Value, unit: string): Value =>
  value.type === "date" && isClockUnit(unit) ? wallOf(value) : value;

function dateAdd(call: Call): Value {
  const value = momentAt(call, 2);
  const unit = unitAt(call, 0, value);
  return added(widened(value, unit), call.cast(call.arg(1), "int"), unit);
}

function dateDiff(call: Call): Value {
  const [start, end] = [momentAt(call, 1), momentAt(call, 2)];
  if ((start.type === "time") !== (end.type === "time")) return invalid("A time and a date have no difference.");
  return boundariesBetween(start, end, unitAt(call, 0, start));
}

function intervalOfText(written: string): Value {
  const spans = spansIn(written, PARTS) ?? invalid(`'${written}' is not an interval.`);
  return { ...intervalOfSpans(spans), constant: written };
}

function intervalOfUnit(call: Call): Value {
  const [{ constant }, unit] = [call.arg(0), call.constant(1)];
  if (unit.includes(" to ")) return intervalOfSpans(spansInRange(call.constant(0), unit, true));
  return constant === undefined ? unsupported(call) : intervalOfText(`${constant} ${unit}`);
}

/** The spans of `interval '1 day, 1 month'` are added in the order in which they are written. */
function plusInterval(value: Value, interval: Value, sign: string): Value {
  const steps = spansIn(interval.constant ?? "", PARTS)?.map((span) => intervalOfSpans([span])) ?? [interval];
  const start = widened(value, unitsOf(interval)?.[1] ?? "second");
  return steps.reduce((sum, step) => shifted(sum, step, sign), start);
}

function timeSlice(call: Call): Value {
  const [value, unit, edge] = [momentAt(call, 0), PARTS.at(call, 2, UNITS), call.constant(3).toLowerCase()];
  if (edge !== "start" && edge !== "end") return invalid("The edge of a `time_slice` is 'START' or 'END'.");
  const origin = unit === "week" ? "1969-12-29" : "1970-01-01";
  const template = `${BUCKET}($1, $2, '${origin}')${edge === "end" ? " + $2" : ""}`;
  return inTypeOf(value, sql("timestamp", template, wallOf(value), intervalOf(call.arg(1), unit)));
}

/** Parts that are out of range carry over into the next. */
const DATE_FROM_PARTS =
  "date '2000-01-01' + (($1 - 2000) * 12 + $2 - 1) * interval '1 month' + ($3 - 1) * interval '1 day'";
const clockFromParts = ([hour, minute, second, nanosecond]: readonly number[]): string =>
  `($${hour} * 3600 + $${minute} * 60 + $${second}) * interval '1 second' + $${nanosecond} / 1000 * interval '1 microsecond'`;

function timestampFromParts(call: Call): Value {
  const parts = call.args.slice(0, 7).map((part) => call.cast(part, "int"));
  const wall = sql("timestamp", `${DATE_FROM_PARTS} + ${clockFromParts([4, 5, 6, 7])}`, ...parts);
  const zone = call.args[7];
  return zone && call.returns === "zoned" ? zonedOf(instantOf(wall, zone), zone) : converted(wall, call.returns);
}

/** `::timestamp(3)` drops the later digits of the second. */
function withPrecision(call: Call): Value {
  const step = 10 ** Math.max(0, 6 - Number(call.constant(1)));
  const template = `$1 - date_part('microsecond', $1)::int % ${step} * interval '1 microsecond'`;
  return step === 1 ? call.arg(0) : inTypeOf(call.arg(0), sql("timestamp", template, wallOf(call.arg(0))));
}

const fromParts = (template: string) => (call: Call) =>
  sql(call.returns, template, ...call.args.map((part) => call.cast(part, "int")));
const SIX_PARTS = "number, number, number, number, number, number, number = 0";
const FIELD_FUNCTIONS =
  "year|yearofweek|yearofweekiso|quarter|month|week|weekofyear|weekiso|day|dayofmonth|dayofweek|dayofweekiso|dayofyear|hour|minute|second";

export const dates: Rules = {
  ...dateConversions,
  "current_date() -> date": now,
  "current_time|localtime(int?) -> time": now,
  "current_timestamp|localtimestamp|getdate|systimestamp(int?) -> instant": now,
  "sysdate() -> timestamp": now,

  ...forTypes([...MOMENTS, "other"], {
    "dateadd|timeadd|timestampadd(part, number, #) -> $3": dateAdd,
    "datediff|timediff|timestampdiff(part, #, #) -> int": dateDiff,
    "date_trunc(part, #) -> $2": (call) => truncation(call, momentAt(call, 1), 0),
    "date_part|extract(part, #) -> int": (call) => partOf(momentAt(call, 1), PARTS.at(call, 0)),
    [`${FIELD_FUNCTIONS}(#) -> int`]: (call) => partOf(momentAt(call, 0), PARTS.find(call.name) ?? call.name),
    "+(#, interval) -> $1": (call) => plusInterval(momentAt(call, 0), call.arg(1), "+"),
    "+(interval, #) -> $2": (call) => plusInterval(momentAt(call, 1), call.arg(0), "+"),
    "-(#, interval) -> $1": (call) => plusInterval(momentAt(call, 0), call.arg(1), "-"),
  }),
  ...forTypes([...DATES, "other"], {
    "add_months(#, number) -> $1": (call) => addedKeepingMonthEnd(momentAt(call, 0), call.cast(call.arg(1), "int")),
    "months_between(#, #) -> decimal": (call) =>
      sql("decimal(27,6)", "$1", monthsBetween(momentAt(call, 0), momentAt(call, 1))),
    "last_day(#, part = 'month') -> date": (call) =>
      lastDay(momentAt(call, 0), PARTS.at(call, 1, ["year", "isoyear", "quarter", "month", "week", "day"])),
    "next_day(#, text) -> date": (call) => nearestWeekday(momentAt(call, 0), call.arg(1), "+"),
    "previous_day(#, text) -> date": (call) => nearestWeekday(momentAt(call, 0), call.arg(1), "-"),
    "dayname(#) -> text": (call) => sql("text", "to_char($1, 'Dy')", wallOf(momentAt(call, 0))),
    "monthname(#) -> text": (call) => sql("text", "to_char($1, 'Mon')", wallOf(momentAt(call, 0))),
    "time_slice(#, int, part, text = 'start') -> $1": timeSlice,
    "convert_timezone(text, text, #) -> timestamp": (call) =>
      wallOf(instantOf(wallOf(momentAt(call, 2)), call.arg(0)), call.arg(1)),
  }),
  ...forTypes([...DATES, "text", "json"], {
    "convert_timezone(text, #) -> zoned": (call) => zonedOf(call.cast(call.arg(1), "instant"), call.arg(0)),
  }),
  ...forTypes(MOMENTS, { "trunc|truncate(#, part) -> #": (call) => truncation(call, call.arg(0), 1) }),

  "date_from_parts|datefromparts(number, number, number) -> date": fromParts(DATE_FROM_PARTS),
  "time_from_parts|timefromparts(number, number, number, number = 0) -> time": fromParts(
    `time '00:00' + ${clockFromParts([1, 2, 3, 4])}`,
  ),
  [`timestamp_from_parts|timestampfromparts|timestamp_ntz_from_parts|timestampntzfromparts(${SIX_PARTS}) -> timestamp`]:
    timestampFromParts,
  [`timestamp_from_parts|timestampfromparts(${SIX_PARTS}, text) -> timestamp`]: unsupported,
  [`timestamp_ltz_from_parts|timestampltzfromparts(${SIX_PARTS}) -> instant`]: timestampFromParts,
  [`timestamp_tz_from_parts|timestamptzfromparts(${SIX_PARTS}, text?) -> zoned`]: timestampFromParts,
  ...forTypes(["time", "other"], {
    "timestamp_from_parts|timestampfromparts|timestamp_ntz_from_parts|timestampntzfromparts(any, #) -> timestamp": (
      call,
    ) => sql("timestamp", "$1 + $2", call.cast(call.arg(0), "date"), call.cast(call.arg(1), "time")),
  }),

  ...forTypes([...TIMESTAMPS, "time"], { "with precision(#, int) -> #": withPrecision }),
  "interval(text) -> interval": (call) => intervalOfText(call.constant(0)),
  "interval(any, part) -> interval": intervalOfUnit,
  "+(date, number) -> date": "$1 + round($2::numeric)::int",
  "+(number, date) -> date": "$2 + round($1::numeric)::int",
  "-(date, number) -> date": "$1 - round($2::numeric)::int",
  "-(date, date) -> int": "$1 - $2",
  ...intervalArithmetic,
  "date_part|extract(part, interval) -> int": (call) => intervalPart(call.arg(1), PARTS.at(call, 0, INTERVAL_PARTS)),
  [`${INTERVAL_PARTS.join("|")}(interval) -> int`]: (call) => intervalPart(call.arg(0), call.name),
  ...forTypes(TIMESTAMPS, {
    "+|-(#, number) -> #": () => invalid("A number cannot be added to a timestamp. Use `dateadd`."),
    "-(#, #) -> interval": (call) => sql("interval", "$1 - $2", ...call.args.map(utcWallOf)),
  }),
};
