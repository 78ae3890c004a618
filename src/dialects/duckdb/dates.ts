import { now } from "../common/dates.ts";
import {
  BUCKET,
  boundariesBetween,
  DATE_OF,
  elapsedBetween,
  epochOf,
  fieldOf,
  fromEpoch,
  lastDay,
  MICROS,
  monthIndex,
  truncated,
} from "../common/dates-calendar.ts";
import { MONTHS } from "../common/dates-intervals.ts";
import { forTypes, isClockUnit, MONTHS_IN, sql, UNITS } from "../common/dates-units.ts";
import { converted, inTypeOf, JAVA_ZONE, wallOf, zoneOf } from "../common/dates-zones.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid, unsupported } from "../rules/values.ts";
import { kindOf } from "../types.ts";
import { DATES, dateConversions, MOMENTS } from "./dates-formats.ts";
import { INTERVAL_MICROS, intervals, PARTS } from "./dates-intervals.ts";

/** The units below a second count from the last minute. */
const SECONDS: Readonly<Record<string, string>> = {
  second: "trunc(date_part('second', $1))",
  millisecond: "date_part('microsecond', $1)::int8 / 1000",
  microsecond: "date_part('microsecond', $1)",
  nanosecond: "date_part('microsecond', $1) * 1000",
};
const FIELDS: Readonly<Record<string, string>> = {
  ...SECONDS,
  yearweek: "date_part('isoyear', $1) * 100 + date_part('week', $1)",
  era: "($1 >= '0001-01-01')::int",
  timezone: "0 * date_part('year', $1)",
};

function intervalPart(value: Value, part: string): Value {
  // A year has 365.25 days here.
  if (part === "epoch") return sql("float", `${INTERVAL_MICROS} / 1e6 + ${MONTHS} / 12 * 453600`, value);
  if (part === "quarter") return sql("int", `${MONTHS} % 12 / 3 + 1`, value);
  if (part === "week" || !UNITS.includes(part)) return invalid(`An interval has no ${part}.`);
  return sql("int", SECONDS[part] ?? `date_part('${part}', $1)`, value);
}

function partOf(value: Value, part: string): Value {
  if (kindOf(value.type) === "interval") return intervalPart(value, part);
  if (part === "epoch") return sql("float", `${MICROS}($1) / 1e6`, wallOf(value));
  if (value.type === "time" && !isClockUnit(part) && part !== "timezone") return invalid(`A time has no ${part}.`);
  if (part === "julian") return sql("float", `${MICROS}($1) / 864e8::float8 + 2440588`, wallOf(value));
  const template = FIELDS[part];
  return template ? sql("int", template, wallOf(value)) : fieldOf(value, part);
}

const AS_UNIT: Readonly<Record<string, string>> = {
  dow: "day",
  isodow: "day",
  doy: "day",
  julian: "day",
  yearweek: "week",
  epoch: "second",
};

function unitOf(call: Call): string {
  const part = PARTS.at(call, 0, [...UNITS, ...Object.keys(AS_UNIT), "isoyear"]);
  return AS_UNIT[part] ?? part;
}

function truncation(call: Call): Value {
  const [unit, given] = [unitOf(call), call.arg(1)];
  const value = given.type === "date" ? wallOf(given) : given;
  if (unit !== "century" && unit !== "millennium") return truncated(value, unit);
  const years = (MONTHS_IN[unit] ?? 0) / 12;
  return inTypeOf(
    value,
    sql("timestamp", `make_date(date_part('year', $1)::int / ${years} * ${years}, 1, 1)`, wallOf(value)),
  );
}

/** Weeks are seven days, wherever they start. */
function boundaries(call: Call): Value {
  const [unit, start, end] = [unitOf(call), call.arg(1), call.arg(2)];
  if (unit === "week") return sql("int", "$1 / 7", boundariesBetween(start, end, "day"));
  return boundariesBetween(start, end, unit);
}

const WHOLE_MONTHS = `(select (months - (early + months * interval '1 month' > late)::int) * case when $1 > $2 then -1 else 1 end
  from (select least($1, $2) as early, greatest($1, $2) as late,
    abs(${monthIndex("$2")} - ${monthIndex("$1")}) as months) span)`;

function wholeUnits(call: Call): Value {
  const [unit, start, end] = [unitOf(call).replace("isoyear", "year"), call.arg(1), call.arg(2)];
  if (!(unit in MONTHS_IN)) return elapsedBetween(start, end, unit);
  return sql("int", `${WHOLE_MONTHS} / ${MONTHS_IN[unit]}`, wallOf(start), wallOf(end));
}

/** Buckets of months start on the first of a month, from January 2000. Others start from a Monday. */
function timeBucket(call: Call): Value {
  const [width, value, third] = [call.arg(0), call.arg(1), call.args[2]];
  const bucket = (origin: string): string => `${BUCKET}($2, $1, ${origin})`;
  const byWidth = (ofMonths: string, other: string): string =>
    `case when ${MONTHS} <> 0 then ${ofMonths} else ${other} end`;
  const usual = byWidth("timestamp '2000-01-01'", "timestamp '2000-01-03'");
  if (!third) return inTypeOf(value, sql("timestamp", bucket(usual), width, wallOf(value)));
  if (kindOf(third.type) === "interval")
    return inTypeOf(value, sql("timestamp", `${BUCKET}($2 - $3, $1, ${usual}) + $3`, width, wallOf(value), third));
  const origin = byWidth("date_trunc('month', $3)", "$3");
  return inTypeOf(value, sql("timestamp", bucket(origin), width, wallOf(value), wallOf(third)));
}

function inZone(value: Value, name: Value): Value {
  const zone = zoneOf(name, JAVA_ZONE);
  return value.type === "instant" ? wallOf(value, zone) : sql("instant", "timezone($2, $1)", wallOf(value), zone);
}

const TIME = "make_time($4::int, $5::int, $6::float8)";
const madeTimestamp = (call: Call): Value =>
  sql("timestamp", `${DATE_OF}($1, $2, $3) + ${TIME}`, ...call.args.slice(0, 6));
const sinceEpoch = (unit: string) => (call: Call) => converted(fromEpoch(call.arg(0), unit), call.returns);
const ambiguous = (call: Call): never => invalid(`\`${call.name}\` cannot tell the type of a text. Cast it first.`);
const SIX_PARTS = "int, int, int, int, int, number";
const FIELD_FUNCTIONS = `millennium|century|decade|year|isoyear|quarter|month|week|weekofyear|yearweek|day|dayofmonth|dayofweek|\
weekday|isodow|dayofyear|hour|minute|second|millisecond|microsecond|nanosecond|epoch|era|julian|timezone|timezone_hour|timezone_minute`;

export const dates: Rules = {
  ...dateConversions,
  ...intervals,
  "current_date|today() -> date": now,
  "current_timestamp|now|get_current_timestamp|transaction_timestamp() -> instant": now,
  "localtimestamp|current_localtimestamp() -> timestamp": now,
  "localtime|current_localtime() -> time": now,
  "current_time|get_current_time() -> time": unsupported,

  ...forTypes([...MOMENTS, "interval"], {
    "extract(part, #) -> int": (call) => partOf(call.arg(1), PARTS.at(call, 0)),
    "date_part|datepart(text, #) -> int": (call) => partOf(call.arg(1), PARTS.at(call, 0)),
    "date_part|datepart(array<text>, #) -> struct": unsupported,
    [`${FIELD_FUNCTIONS}(#) -> int`]: (call) => partOf(call.arg(0), PARTS.find(call.name) ?? call.name),
  }),
  ...forTypes(MOMENTS, {
    "date_diff|datediff(text, #, #) -> int": boundaries,
    "date_sub|datesub(text, #, #) -> int": wholeUnits,
    "epoch_ms(#) -> int": (call) => sql("int", `${MICROS}($1) / 1000`, wallOf(call.arg(0))),
    "epoch_us(#) -> int": (call) => epochOf(call.arg(0), "microsecond"),
    "epoch_ns(#) -> int": (call) => sql("int", `${MICROS}($1) * 1000`, wallOf(call.arg(0))),
  }),
  "epoch_ms(interval) -> int": `${INTERVAL_MICROS} / 1000`,
  "epoch_us(interval) -> int": INTERVAL_MICROS,
  "date_trunc|datetrunc(text, interval) -> interval": unsupported,
  ...forTypes(DATES, {
    "date_trunc|datetrunc(text, #) -> $2": truncation,
    "last_day(#) -> date": (call) => lastDay(call.arg(0)),
    "days_in_month(#) -> int": (call) => fieldOf(lastDay(call.arg(0)), "day"),
    "dayname(#) -> text": (call) => sql("text", "to_char($1, 'FMDay')", wallOf(call.arg(0))),
    "monthname(#) -> text": (call) => sql("text", "to_char($1, 'FMMonth')", wallOf(call.arg(0))),
    "time_bucket(interval, #, #?) -> #": timeBucket,
    "time_bucket(interval, #, interval) -> #": timeBucket,
    "timezone(text, #) -> instant": (call) => inZone(call.arg(1), call.arg(0)),
    "at time zone(#, text) -> instant": (call) => inZone(call.arg(0), call.arg(1)),
    "isfinite(#) -> bool": "isfinite($1)",
    "isinf(#) -> bool": "not isfinite($1)",
  }),
  [`${FIELD_FUNCTIONS}|last_day|dayname|monthname(text) -> int`]: ambiguous,
  "extract|date_part|datepart|date_trunc|datetrunc|strftime(text, text) -> int": ambiguous,
  "date_diff|datediff|date_sub|datesub(text, text, text) -> int": ambiguous,
  "+|-(text, interval) -> timestamp": ambiguous,
  "time_bucket(interval, instant, text) -> instant": unsupported,

  "make_date(int, int, int) -> date": `${DATE_OF}($1, $2, $3)`,
  "make_date(int) -> date": sinceEpoch("day"),
  "make_date(struct) -> date": unsupported,
  "make_time(int, int, number) -> time": "make_time($1::int, $2::int, $3::float8)",
  [`make_timestamp(${SIX_PARTS}) -> timestamp`]: madeTimestamp,
  [`make_timestamptz(${SIX_PARTS}, text = 'UTC') -> instant`]: (call) => inZone(madeTimestamp(call), call.arg(6)),
  "make_timestamp(int) -> timestamp": sinceEpoch("microsecond"),
  "make_timestamptz(int) -> instant": sinceEpoch("microsecond"),
  "epoch_ms|make_timestamp_ms(int) -> timestamp": sinceEpoch("millisecond"),
  "to_timestamp(float) -> instant": "to_timestamp($1)",
};
