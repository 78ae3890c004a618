import {
  CLOCK_MICROS,
  DAYS,
  dayArithmetic,
  intervalArithmetic,
  intervalOf,
  intervalOfSpans,
  MONTHS,
  spansIn,
  sumsWithIntervals,
} from "../common/dates-intervals.ts";
import { forTypes, Parts, sql, UNITS } from "../common/dates-units.ts";
import { instantOf, NOW, wallOf } from "../common/dates-zones.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid } from "../rules/values.ts";
import { DATES, MOMENTS } from "./dates-formats.ts";

export const PARTS = new Parts({
  millennium: "millennium mil millenniums millennia mils millenium",
  century: "century cent centuries c",
  decade: "decade dec decades decs",
  year: "year yr y years yrs",
  quarter: "quarter quarters",
  month: "month mon months mons",
  week: "week weeks w weekofyear",
  day: "day days d dayofmonth",
  hour: "hour hr hours hrs h",
  minute: "minute min minutes mins m",
  second: "second sec seconds secs s",
  millisecond: "millisecond milliseconds ms msec msecs msecond mseconds",
  microsecond: "microsecond microseconds us usec usecs usecond useconds",
  dow: "dow dayofweek weekday",
  isodow: "isodow",
  doy: "doy dayofyear",
  isoyear: "isoyear",
  yearweek: "yearweek",
  epoch: "epoch",
  era: "era",
  julian: "julian jd",
  timezone: "timezone timezone_hour timezone_minute",
});

/** Only seconds and milliseconds keep a fraction. */
function counted(call: Call, count: Value, unit: string): Value {
  const number = call.cast(count, "float");
  return intervalOf(unit === "second" || unit === "millisecond" ? number : sql("float", "trunc($1)", number), unit);
}

function fromText(call: Call): Value {
  const spans = spansIn(call.arg(0).constant ?? "", PARTS);
  return spans ? intervalOfSpans(spans) : sql("interval", "$1", call.arg(0));
}

const unitText = (count: string, unit: string): string =>
  `case when ${count} <> 0 then ${count} || ' ${unit}' || case when abs(${count}) = 1 then '' else 's' end end`;
const TEXT = `(select case when $1 is not null then concat_ws(' ',
    ${unitText("months / 12", "year")}, ${unitText("months % 12", "month")}, ${unitText("days", "day")},
    case when micros <> 0 or months = 0 and days = 0 then case when micros < 0 then '-' else '' end
      || rtrim(rtrim(to_char(abs(micros) * interval '1 microsecond', 'HH24:MI:SS.US'), '0'), '.') end) end
  from (select ${MONTHS} as months, ${DAYS} as days, ${CLOCK_MICROS} as micros) counts)`;

/** Microseconds, where every month has 30 days. */
export const INTERVAL_MICROS = `((${MONTHS} * 30 + ${DAYS}) * 86400000000 + ${CLOCK_MICROS})`;

const MAKERS =
  "to_millennia|to_centuries|to_decades|to_years|to_quarters|to_months|to_weeks|to_days|to_hours|to_minutes|to_seconds|to_milliseconds|to_microseconds";

export const intervals: Rules = {
  "interval(text) -> interval": fromText,
  "cast(text) -> interval": fromText,
  ...forTypes(["int", "other"], {
    "interval(#, part) -> interval": (call) => counted(call, call.arg(0), PARTS.at(call, 1, UNITS)),
  }),
  [`${MAKERS}(number) -> interval`]: (call) =>
    counted(call, call.arg(0), PARTS.find(call.name.slice("to_".length)) ?? invalid(`\`${call.name}\` has no unit.`)),
  "cast(interval) -> text": TEXT,
  ...dayArithmetic,
  ...sumsWithIntervals(MOMENTS),
  "-(date, date) -> int": "$1 - $2",
  "-(timestamp, timestamp) -> interval": "$1 - $2",
  "-(instant, instant) -> interval": "$1 - $2",
  "+(date, time) -> timestamp": "$1 + $2",
  "+(time, date) -> timestamp": "$1 + $2",
  ...intervalArithmetic,
  ...forTypes([...MOMENTS, "other"], {
    "date_add(#, interval) -> $1": (call) => call.call("+", ...call.args),
  }),
  "ago(interval) -> instant": (call) => call.call("-", NOW, call.arg(0)),
  "date_add(date, int) -> date": "$1 + $2::int",
  ...forTypes(DATES, {
    "age(#, #) -> interval": (call) => sql("interval", "age($1, $2)", wallOf(call.arg(0)), wallOf(call.arg(1))),
    "age(#) -> interval": (call) => call.call("age", instantOf(sql("date", "$1", wallOf(NOW))), instantOf(call.arg(0))),
  }),
};
