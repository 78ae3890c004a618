import { momentAt, now, orNull } from "../common/dates.ts";
import {
  added,
  CLOCK_OF,
  DATE_OF,
  elapsedBetween,
  epochOf,
  fieldOf,
  fromEpoch,
  lastDay,
  monthIndex,
  monthsBetween,
  nearestWeekday,
  truncated,
} from "../common/dates-calendar.ts";
import { forTypes, MONTHS_IN, Parts, sql } from "../common/dates-units.ts";
import { converted, instantOf, JAVA_ZONE, NOW, UTC, wallOf, zoneOf } from "../common/dates-zones.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid, nullOf, text } from "../rules/values.ts";
import { kindOf } from "../types.ts";
import { DATES, dateConversions } from "./dates-formats.ts";
import { intervalField, intervals } from "./dates-intervals.ts";

const same = (words: string): Record<string, string> =>
  Object.fromEntries(words.split(" ").map((word) => [word, word]));
const CLOCK = same("hour minute second millisecond microsecond");
const STEPS = new Parts({ ...same("year quarter month week"), day: "day dayofyear", ...CLOCK });
const DATE_LEVELS = { year: "year yyyy yy", month: "month mm mon", ...same("quarter week") };
const LEVELS = new Parts({ ...DATE_LEVELS, day: "day dd", ...CLOCK });
const FIELDS = new Parts({
  year: "year y years yr yrs",
  isoyear: "yearofweek",
  quarter: "quarter qtr",
  month: "month mon mons months",
  week: "week w weeks",
  day: "day d days",
  dayofweek: "dayofweek dow",
  isodow: "dayofweek_iso dow_iso",
  doy: "doy",
  hour: "hour h hours hr hrs",
  minute: "minute m min mins minutes",
  second: "second s sec seconds secs",
});

const dateAt = (call: Call, place: number): Value => converted(momentAt(call, place, "date"), "date");
const instantAt = (call: Call, place: number): Value => instantOf(momentAt(call, place, "instant"));
const zoneAt = (call: Call, place: number): Value => zoneOf(call.arg(place), JAVA_ZONE);

const OWN_FIELDS: Readonly<Record<string, string>> = {
  dayofweek: "date_part('dow', $1) + 1",
  weekday: "date_part('isodow', $1) - 1",
  dayofmonth: "date_part('day', $1)",
  dayofyear: "date_part('doy', $1)",
  weekofyear: "date_part('week', $1)",
};

function field(value: Value, name: string): Value {
  const template = OWN_FIELDS[name];
  return template ? sql("int(32)", template, wallOf(value)) : { ...fieldOf(value, name), type: "int(32)" };
}

function extract(call: Call): Value {
  const part = FIELDS.at(call, 0);
  if (kindOf(call.arg(1).type) === "interval") return intervalField(call, part);
  const value = momentAt(call, 1, part in CLOCK ? "instant" : "date");
  return part === "second" ? sql("decimal(8,6)", "date_part('second', $1)", wallOf(value)) : field(value, part);
}

/** A level that Spark does not know gives NULL. */
function truncation(value: Value, level: string | undefined): Value {
  return level ? truncated(value, level) : nullOf(value.type);
}

function timestampAdd(call: Call): Value {
  const value = momentAt(call, 2, "instant");
  return added(value.type === "date" ? instantOf(value) : value, call.cast(call.arg(1), "int"), STEPS.at(call, 0));
}

/** A month is whole once the same day and time come again. */
const WHOLE_MONTHS = `(select months + case when months > 0 and rest < interval '0' then -1
    when months < 0 and rest > interval '0' then 1 else 0 end
  from (select ${monthIndex("$2")} - ${monthIndex("$1")} as months,
    ($2 - date_trunc('month', $2)) - ($1 - date_trunc('month', $1)) as rest) difference)`;

function timestampDiff(call: Call): Value {
  const [unit, start, end] = [STEPS.at(call, 0), momentAt(call, 1, "instant"), momentAt(call, 2, "instant")];
  if (!(unit in MONTHS_IN)) return elapsedBetween(start, end, unit);
  return sql("int", `${WHOLE_MONTHS} / ${MONTHS_IN[unit]}`, wallOf(start), wallOf(end));
}

function addDays(call: Call): Value {
  const days = call.arg(1);
  if (/^(decimal|float)/.test(days.type) && days.constant?.includes("."))
    return invalid(`\`${call.name}\` takes a whole number of days.`);
  return sql("date", `$1 ${call.name === "date_sub" ? "-" : "+"} $2::int`, dateAt(call, 0), call.cast(days, "int"));
}

function makeTimestamp(call: Call): Value {
  const wall = sql("timestamp", `${DATE_OF}($1, $2, $3) + ${CLOCK_OF}($4, $5, $6::numeric)`, ...call.args.slice(0, 6));
  return call.returns === "timestamp" ? wall : instantOf(wall, call.args[6] && zoneAt(call, 6));
}

function convertTimezone(call: Call): Value {
  const last = call.args.length - 1;
  const instant = instantOf(wallOf(momentAt(call, last)), last === 2 ? zoneAt(call, 0) : UTC);
  return wallOf(instant, zoneAt(call, last - 1));
}

const sinceEpoch = (unit: string) => (call: Call) => converted(fromEpoch(call.arg(0), unit), call.returns);
const SIX_PARTS = "int, int, int, int, int, number";

export const dates: Rules = {
  ...dateConversions,
  ...intervals,
  "current_date|curdate() -> date": now,
  "current_timestamp|now|getdate() -> instant": now,
  "localtimestamp() -> timestamp": now,
  "unix_timestamp() -> int": () => epochOf(NOW, "second"),
  "current_timezone() -> text": () => text("UTC"),

  ...forTypes([...DATES, "other"], {
    "date_add|dateadd|date_sub(#, number) -> date": addDays,
    "datediff|date_diff(#, #) -> int": (call) => sql("int(32)", "$1 - $2", dateAt(call, 0), dateAt(call, 1)),
    "add_months(#, number) -> date": (call) => added(dateAt(call, 0), call.cast(call.arg(1), "int"), "month"),
    "last_day(#) -> date": (call) => lastDay(dateAt(call, 0)),
    "next_day(#, text) -> date": (call) => nearestWeekday(dateAt(call, 0), call.arg(1), "+"),
    "trunc(#, text) -> date": (call) => truncation(dateAt(call, 0), new Parts(DATE_LEVELS).find(call.constant(1))),
    "year|quarter|month|day|dayofmonth|dayofweek|weekday|dayofyear|weekofyear(#) -> int": (call) =>
      field(dateAt(call, 0), call.name),
    "dayname(#) -> text": (call) => sql("text", "to_char($1, 'Dy')", wallOf(dateAt(call, 0))),
    "monthname(#) -> text": (call) => sql("text", "to_char($1, 'Mon')", wallOf(dateAt(call, 0))),
    "months_between(#, #, bool = true) -> float": (call) =>
      sql(
        "float",
        "case $2 when true then round($1, 8) when false then $1 end",
        monthsBetween(instantAt(call, 0), instantAt(call, 1)),
        call.arg(2),
      ),
  }),
  ...forTypes(["instant", "timestamp", "date", "other"], {
    "timestampadd|dateadd|date_add(part, number, #) -> instant": timestampAdd,
    "timestampdiff|datediff|date_diff|timediff(part, #, #) -> int": timestampDiff,
    "date_trunc(text, #) -> instant": (call) => truncation(instantAt(call, 1), LEVELS.find(call.constant(0))),
    "extract(part, #) -> int": extract,
    "date_part|datepart(text, #) -> int": extract,
    "hour|minute|second(#) -> int": (call) => field(momentAt(call, 0, "instant"), call.name),
    "from_utc_timestamp(#, text) -> instant": (call) => instantOf(wallOf(instantAt(call, 0), zoneAt(call, 1))),
    "to_utc_timestamp(#, text) -> instant": (call) => instantOf(wallOf(instantAt(call, 0)), zoneAt(call, 1)),
    "convert_timezone(text, #) -> timestamp": convertTimezone,
    "convert_timezone(text, text, #) -> timestamp": convertTimezone,
  }),

  "make_date(int, int, int) -> date": `${DATE_OF}($1, $2, $3)`,
  [`make_timestamp|make_timestamp_ltz(${SIX_PARTS}, text?) -> instant`]: makeTimestamp,
  [`make_timestamp_ntz(${SIX_PARTS}) -> timestamp`]: makeTimestamp,
  [`try_make_timestamp|try_make_timestamp_ltz(${SIX_PARTS}, text?) -> instant`]: orNull(makeTimestamp),
  [`try_make_timestamp_ntz(${SIX_PARTS}) -> timestamp`]: orNull(makeTimestamp),
  "timestamp_seconds(number) -> instant": sinceEpoch("second"),
  "timestamp_millis(int) -> instant": sinceEpoch("millisecond"),
  "timestamp_micros(int) -> instant": sinceEpoch("microsecond"),
  "date_from_unix_date(int) -> date": sinceEpoch("day"),
  "unix_seconds(instant) -> int": (call) => epochOf(call.arg(0), "second"),
  "unix_millis(instant) -> int": (call) => epochOf(call.arg(0), "millisecond"),
  "unix_micros(instant) -> int": (call) => epochOf(call.arg(0), "microsecond"),
  "unix_date(date) -> int": (call) => call.value("int(32)", "$1 - date '1970-01-01'"),
};
