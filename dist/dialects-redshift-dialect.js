"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  dialect: () => dialect
});
module.exports = stdin_exports;
var import_dialects_common_hashes_farm_shared = require("./dialects-common-hashes-farm.shared.js");
var import_dialects_common_hashes_murmur_shared = require("./dialects-common-hashes-murmur.shared.js");
var import_dialects_common_widths_shared = require("./dialects-common-widths.shared.js");
var import_dialects_common_aggregates_shared = require("./dialects-common-aggregates.shared.js");
var import_dialects_rules_coercion_shared = require("./dialects-rules-coercion.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_warehouse_tokens_shared = require("./sql-warehouse-tokens.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var interpolated = (value) => (0, import_dialects_types_shared.kindOf)(value.type) === "float" ? "float" : "decimal";
var aggregates2 = {
  ...import_dialects_common_aggregates_shared.aggregates,
  // An average has its argument's scale.
  "aggregate avg(int) -> int": "trunc(@avg($1))",
  "aggregate avg(decimal)": (call) => call.value((0, import_dialects_common_aggregates_shared.widened)(call.arg(0)), `trunc(@avg($1), ${(0, import_dialects_rules_coercion_shared.digitsOf)(call.arg(0))?.scale ?? 16})`),
  "aggregate sum(only<interval>) -> interval": "@sum($1)",
  "aggregate avg(only<interval>) -> interval": "@avg($1)",
  "aggregate bool_and(bool) -> bool": "@bool_and($1)",
  "aggregate bool_or(bool) -> bool": "@bool_or($1)",
  ...import_dialects_common_aggregates_shared.bitAggregates,
  "aggregate hll(any) -> int": import_dialects_common_aggregates_shared.countDistinct,
  "ordered median(number)": (call) => (0, import_dialects_common_aggregates_shared.percentile)(call, "cont", interpolated(call.arg(0)), call.arg(0), (0, import_dialects_rules_coercion_shared.literal)("float", "0.5")),
  "ordered median(any)": (call) => call.arg(0).type === "timestamp" ? (0, import_dialects_common_aggregates_shared.percentile)(call, "cont", "timestamp", call.arg(0), (0, import_dialects_rules_coercion_shared.literal)("float", "0.5")) : (0, import_dialects_rules_coercion_shared.unsupported)(call),
  "ordered percentile_cont(float)": (0, import_dialects_common_aggregates_shared.withinGroup)("cont", interpolated),
  "ordered percentile_disc(float)": (0, import_dialects_common_aggregates_shared.withinGroup)("disc"),
  ...(0, import_dialects_common_aggregates_shared.windows)(),
  "window ratio_to_report(float) -> float": "$1 / nullif(@sum($1), 0)"
};
var ofMixedTypes = (call) => {
  const { name, args } = call;
  const kinds = args.map(({ type }) => (0, import_dialects_types_shared.kindOf)(type));
  const isText = kinds.every((kind) => ["text", "int", "null"].includes(kind)) ? args.some(({ type, constant }) => (0, import_dialects_types_shared.kindOf)(type) === "text" && constant === void 0) : kinds.includes("int") && (kinds.includes("date") || kinds.includes("timestamp"));
  return call.call(name, ...isText ? args.map((value) => call.cast(value, "text")) : call.unify(args));
};
var comparisons = {
  // Trailing blanks do not count.
  ...(0, import_dialects_common_aggregates_shared.comparisonsBy)((value) => (0, import_dialects_types_shared.kindOf)(value.type) === "text" ? `rtrim(${value.sql})` : (0, import_dialects_rules_coercion_shared.comparable)(value)),
  "=|<>|<|<=|>|>=|is distinct from(other, other) -> bool": ofMixedTypes,
  "in(other, other...) -> bool": ofMixedTypes
};
var DATES = ["timestamp", "date", "instant"];
var MOMENTS = [...DATES, "time"];
var NUMBERS = {
  YYYY: ["y", 4],
  MM: ["mo", 2],
  DDD: ["doy", 3],
  DD: ["d", 2],
  HH24: ["h", 2],
  HH12: ["h", 2],
  HH: ["h", 2],
  MI: ["mi", 2],
  SS: ["s", 2]
};
var WORDS = {
  YY: (0, import_dialects_common_aggregates_shared.shortYear)(1970),
  MONTH: import_dialects_common_aggregates_shared.MONTH.full,
  MON: import_dialects_common_aggregates_shared.MONTH.short,
  DAY: import_dialects_common_aggregates_shared.WEEKDAY.full,
  DY: import_dialects_common_aggregates_shared.WEEKDAY.short,
  AM: (0, import_dialects_common_aggregates_shared.meridiem)(),
  PM: (0, import_dialects_common_aggregates_shared.meridiem)(),
  MS: (0, import_dialects_common_aggregates_shared.fraction)(1, 3),
  US: (0, import_dialects_common_aggregates_shared.fraction)(1, 6),
  FM: (0, import_dialects_common_aggregates_shared.sequence)()
};
var TOKEN = new RegExp(`"[^"]*"|${[...Object.keys(NUMBERS), ...Object.keys(WORDS)].join("|")}|.`, "gis");
function spellingOfToken(token, isStrict) {
  const code = token.toUpperCase();
  const [variable, width = 2] = NUMBERS[code] ?? [];
  if (variable)
    return (0, import_dialects_common_aggregates_shared.sequence)(" *", isStrict ? (0, import_dialects_common_aggregates_shared.numeral)(variable, 1, width) : (0, import_dialects_common_aggregates_shared.group)((0, import_dialects_common_aggregates_shared.digits)(1, width), `${variable} := #;`));
  if (token.startsWith('"')) return (0, import_dialects_common_aggregates_shared.sequence)(`.{${token.length - 2}}`);
  if (code in WORDS) return (0, import_dialects_common_aggregates_shared.sequence)(" *", WORDS[code] ?? "");
  return /[YDWQJICOR]/.test(code) ? (0, import_dialects_common_aggregates_shared.untranslatedElement)(token) : (0, import_dialects_common_aggregates_shared.sequence)("[^0-9]");
}
function parsed(call) {
  const isStrict = call.constant(2).toLowerCase().startsWith("t");
  const spellings = (call.constant(1).match(TOKEN) ?? []).map((token) => spellingOfToken(token, isStrict));
  const whole = spellings.reduceRight((rest, spelling) => (0, import_dialects_common_aggregates_shared.either)((0, import_dialects_common_aggregates_shared.sequence)(spelling, rest), " *"), (0, import_dialects_common_aggregates_shared.sequence)(".*"));
  const wall = (0, import_dialects_common_aggregates_shared.read2)(call.cast(call.arg(0), "text"), "timestamp", [whole], { year: 1, overflows: !isStrict });
  return (0, import_dialects_common_aggregates_shared.converted)(wall, call.returns);
}
var dateConversions = {
  ...(0, import_dialects_common_aggregates_shared.castsBetween)(DATES, DATES),
  ...(0, import_dialects_common_aggregates_shared.castsBetween)(["timestamp", "instant"], ["time"]),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["number", "bool", "time"], DATES),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(MOMENTS, ["int", "decimal", "float", "bool"]),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(MOMENTS, {
    // Redshift reads dates with the parser that it took from Postgres.
    "cast(text) -> #": "$1",
    "cast(json) -> #": (call) => call.cast((0, import_dialects_common_aggregates_shared.sql)("text", "$1 #>> '{}'", call.arg(0)), call.returns),
    "cast(#) -> text": (call) => (0, import_dialects_common_aggregates_shared.plainText)(call.arg(0))
  }),
  "cast(interval) -> text": import_dialects_rules_coercion_shared.unsupported,
  "to_char(date, text) -> text": "to_char($1::timestamp, $2)",
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["timestamp", "instant", "time", "interval"], { "to_char(#, text) -> text": "to_char($1, $2)" }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)([...DATES, "other"], { "date(#) -> date": import_dialects_common_aggregates_shared.castToResult, "timestamptz(#) -> instant": import_dialects_common_aggregates_shared.castToResult }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["text", "other"], {
    "to_date(#, text, bool = false) -> date": parsed,
    "to_timestamp(#, text, bool = false) -> instant": parsed
  })
};
var SUNDAY = 0;
var PARTS2 = new import_dialects_common_aggregates_shared.Parts({
  millennium: "millennium millennia mil mils",
  century: "century centuries c cent cents",
  decade: "decade decades dec decs",
  year: "year years y yr yrs",
  quarter: "quarter quarters qtr qtrs",
  month: "month months mon mons",
  week: "week weeks w",
  day: "day days d",
  dow: "dayofweek dow dw weekday",
  doy: "dayofyear doy dy yearday",
  hour: "hour hours h hr hrs",
  minute: "minute minutes m min mins",
  second: "second seconds s sec secs",
  millisecond: "millisecond milliseconds ms msec msecs msecond mseconds millisec millisecs millisecon",
  microsecond: "microsecond microseconds microsec microsecs usecond useconds us usec usecs",
  epoch: "epoch",
  timezone: "timezone timezone_hour timezone_minute"
});
function wholePart(value, part) {
  if ((0, import_dialects_types_shared.kindOf)(value.type) === "interval") return (0, import_dialects_common_aggregates_shared.sql)("int", `trunc(date_part('${part}', $1))`, value);
  if (part === "epoch") return (0, import_dialects_common_aggregates_shared.epochOf)(value, "second");
  if (value.type === "time" && !(0, import_dialects_common_aggregates_shared.isClockUnit)(part)) return (0, import_dialects_rules_coercion_shared.invalid)(`A time has no ${part}.`);
  if (part === "timezone") return (0, import_dialects_common_aggregates_shared.sql)("int", "0 * $1", (0, import_dialects_common_aggregates_shared.fieldOf)(value, "year"));
  if (part === "microsecond") return (0, import_dialects_common_aggregates_shared.sql)("int", "$1 % 1000", (0, import_dialects_common_aggregates_shared.fieldOf)(value, part));
  return part === "decade" ? (0, import_dialects_common_aggregates_shared.sql)("int", "$1 + 1", (0, import_dialects_common_aggregates_shared.fieldOf)(value, part)) : (0, import_dialects_common_aggregates_shared.fieldOf)(value, part);
}
var sourceAt = (call) => (0, import_dialects_types_shared.kindOf)(call.arg(1).type) === "interval" ? call.arg(1) : (0, import_dialects_common_aggregates_shared.momentAt)(call, 1);
function extract(call) {
  const value = sourceAt(call);
  const part = PARTS2.at(call, 0);
  return (0, import_dialects_common_aggregates_shared.sql)(value.type === "instant" ? "float" : part === "epoch" ? "int" : "int(32)", "$1", wholePart(value, part));
}
function datePart(call) {
  const [part, value] = [PARTS2.at(call, 0), sourceAt(call)];
  const isInterval = (0, import_dialects_types_shared.kindOf)(value.type) === "interval";
  if (part === "second" || part === "epoch")
    return (0, import_dialects_common_aggregates_shared.sql)("float", `date_part('${part}', $1)`, isInterval ? value : (0, import_dialects_common_aggregates_shared.wallOf)(value));
  return (0, import_dialects_common_aggregates_shared.sql)("float", "$1", part === "microsecond" && !isInterval ? (0, import_dialects_common_aggregates_shared.fieldOf)(value, part) : wholePart(value, part));
}
function unitOf(call) {
  const part = PARTS2.at(call, 0, [...import_dialects_common_aggregates_shared.UNITS, "dow", "doy"]);
  return import_dialects_common_aggregates_shared.UNITS.includes(part) ? part : "day";
}
function dateAdd(call) {
  const [unit, count, given] = [unitOf(call), call.cast(call.arg(1), "int"), (0, import_dialects_common_aggregates_shared.momentAt)(call, 2)];
  const value = given.type === "time" ? given : (0, import_dialects_common_aggregates_shared.wallOf)(given);
  if (unit !== "year") return (0, import_dialects_common_aggregates_shared.added)(value, count, unit);
  return (0, import_dialects_common_aggregates_shared.sql)(
    "timestamp",
    "date_trunc('month', $1) + $2 * interval '1 year' + ($1 - date_trunc('month', $1))",
    value,
    count
  );
}
function inZone(value, zone) {
  const name = (0, import_dialects_common_aggregates_shared.sql)("text", "replace($1, ' ', '')", zone);
  return (0, import_dialects_common_aggregates_shared.sql)(
    value.type === "instant" ? "timestamp" : "instant",
    "timezone($2, $1)",
    value.type === "date" ? (0, import_dialects_common_aggregates_shared.wallOf)(value) : value,
    name
  );
}
function convertTimezone(call) {
  const last = call.args.length - 1;
  const instant = inZone((0, import_dialects_common_aggregates_shared.wallOf)((0, import_dialects_common_aggregates_shared.momentAt)(call, last)), last === 2 ? call.arg(0) : (0, import_dialects_rules_coercion_shared.text)("UTC"));
  return inZone(instant, call.arg(last - 1));
}
function intervalOfText(value) {
  const spans = (0, import_dialects_common_aggregates_shared.spansIn)(value.constant ?? "", PARTS2);
  return spans ? (0, import_dialects_common_aggregates_shared.intervalOfSpans)(spans) : (0, import_dialects_common_aggregates_shared.sql)("interval", "$1", value);
}
function intervalOfUnit(call) {
  const [count, unit] = [call.constant(0), call.constant(1)];
  return unit.includes(" to ") ? (0, import_dialects_common_aggregates_shared.intervalOfSpans)((0, import_dialects_common_aggregates_shared.spansInRange)(count, unit, true)) : intervalOfText((0, import_dialects_rules_coercion_shared.text)(`${count} ${unit}`));
}
var FULLER_WEEKDAY = "case lower($1) when 'm' then 'mo' when 'w' then 'we' when 'f' then 'fr' else $1 end";
var ORDER = "($1 > $2)::int - ($1 < $2)::int";
var COMPARISONS = `date_cmp|date_cmp_timestamp|date_cmp_timestamptz|timestamp_cmp|timestamp_cmp_date|timestamp_cmp_timestamptz|timestamptz_cmp|timestamptz_cmp_date|timestamptz_cmp_timestamp`;
function comparison(call) {
  const typeIn = (name = "") => name.endsWith("date") ? "date" : name.endsWith("tz") ? "instant" : "timestamp";
  const [left, right] = call.name.split("_cmp");
  const sides = [left, right || left].map((name, place) => (0, import_dialects_common_aggregates_shared.wallOf)(call.cast(call.arg(place), typeIn(name))));
  return (0, import_dialects_common_aggregates_shared.sql)("int", ORDER, ...sides);
}
var dates = {
  ...dateConversions,
  "current_date() -> date": import_dialects_common_aggregates_shared.now,
  "current_timestamp|now(int?) -> instant": import_dialects_common_aggregates_shared.now,
  "sysdate|localtimestamp() -> timestamp": import_dialects_common_aggregates_shared.now,
  "current_time|localtime() -> time": import_dialects_common_aggregates_shared.now,
  "getdate() -> timestamp": () => (0, import_dialects_common_aggregates_shared.truncated)((0, import_dialects_common_aggregates_shared.wallOf)(import_dialects_common_aggregates_shared.NOW), "second"),
  ...(0, import_dialects_common_aggregates_shared.forTypes)([...DATES, "other"], {
    "dateadd|date_add(part, number, #) -> timestamp": dateAdd,
    "datediff|date_diff(part, #, #) -> int": (call) => (0, import_dialects_common_aggregates_shared.boundariesBetween)((0, import_dialects_common_aggregates_shared.momentAt)(call, 1), (0, import_dialects_common_aggregates_shared.momentAt)(call, 2), unitOf(call), SUNDAY),
    "extract(part, #) -> int": extract,
    "date_part|pgdate_part|datepart(part, #) -> float": datePart,
    "date_part_year(#) -> int": (call) => (0, import_dialects_common_aggregates_shared.fieldOf)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0), "year"),
    "date_trunc(text, #) -> timestamp": (call) => {
      const value = (0, import_dialects_common_aggregates_shared.momentAt)(call, 1);
      return (0, import_dialects_common_aggregates_shared.truncated)(value.type === "instant" ? value : (0, import_dialects_common_aggregates_shared.wallOf)(value), PARTS2.at(call, 0, import_dialects_common_aggregates_shared.UNITS));
    },
    "add_months(#, int) -> timestamp": (call) => (0, import_dialects_common_aggregates_shared.addedKeepingMonthEnd)((0, import_dialects_common_aggregates_shared.wallOf)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0)), call.arg(1)),
    "months_between(#, #) -> float": (call) => (0, import_dialects_common_aggregates_shared.sql)("float", "$1", (0, import_dialects_common_aggregates_shared.monthsBetween)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0), (0, import_dialects_common_aggregates_shared.momentAt)(call, 1))),
    "last_day(#) -> date": (call) => (0, import_dialects_common_aggregates_shared.lastDay)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0)),
    "next_day(#, text) -> date": (call) => (0, import_dialects_common_aggregates_shared.nearestWeekday)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0), (0, import_dialects_common_aggregates_shared.sql)("text", FULLER_WEEKDAY, call.arg(1)), "+"),
    "convert_timezone(text, #) -> timestamp": convertTimezone,
    "convert_timezone(text, text, #) -> timestamp": convertTimezone,
    "timezone(text, #) -> instant": (call) => inZone((0, import_dialects_common_aggregates_shared.momentAt)(call, 1, "instant"), call.arg(0)),
    "at time zone(#, text) -> instant": (call) => inZone((0, import_dialects_common_aggregates_shared.momentAt)(call, 0, "instant"), call.arg(1)),
    [`${COMPARISONS}(#, #) -> int`]: comparison
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(DATES, { "trunc(#) -> date": (call) => (0, import_dialects_common_aggregates_shared.converted)(call.arg(0), "date") }),
  "interval_cmp(interval, interval) -> int": ORDER,
  "age(timestamp, timestamp) -> interval": "age($1, $2)",
  "interval(text) -> interval": (call) => intervalOfText(call.arg(0)),
  "cast(text) -> interval": (call) => intervalOfText(call.arg(0)),
  "interval(any, part) -> interval": intervalOfUnit,
  ...import_dialects_common_aggregates_shared.dayArithmetic,
  ...(0, import_dialects_common_aggregates_shared.sumsWithIntervals)(MOMENTS),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["timestamp", "instant"], {
    "+(#, int) -> #": (call) => (0, import_dialects_common_aggregates_shared.added)(call.arg(0), call.arg(1), "day"),
    "-(#, int) -> #": (call) => (0, import_dialects_common_aggregates_shared.added)(call.arg(0), (0, import_dialects_common_aggregates_shared.sql)("int", "- $1", call.arg(1)), "day"),
    "-(#, #) -> interval": "$1 - $2"
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["date", "timestamp", "instant"], {
    "+(#, only<text>) -> #": (call) => call.call(
      "+",
      call.arg(0),
      call.cast((0, import_dialects_rules_coercion_shared.text)(call.constant(1)), /^\d+$/.test(call.constant(1)) ? "int" : "interval")
    )
  }),
  "-(date, date) -> int": "$1 - $2",
  "-(time, time) -> interval": "$1 - $2",
  "+(date, time) -> timestamp": "$1 + $2",
  "+(time, date) -> timestamp": "$1 + $2",
  ...import_dialects_common_aggregates_shared.intervalArithmetic
};
var orNull = (jsonb) => `nullif(${jsonb}, 'null')`;
function superOf(call, value) {
  const isHeld = (0, import_dialects_types_shared.isNumber)(value.type) || ["text", "bool", "json", "null", "unknown"].includes((0, import_dialects_types_shared.kindOf)(value.type));
  return isHeld ? call.value("json", "to_jsonb($1)", value) : (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` cannot convert this type to SUPER.`);
}
function laxly(kinds) {
  return (call) => {
    const text2 = call.value("text", `case when jsonb_typeof($1) in (${kinds}) then $1 #>> '{}' end`);
    if ((0, import_dialects_types_shared.kindOf)(call.returns) === "text") return call.cast(text2, call.returns);
    return call.attempt(
      [text2],
      ([own]) => call.cast(
        (0, import_dialects_types_shared.kindOf)(call.returns) === "int" ? { sql: `${own?.sql}::numeric`, type: "decimal" } : own,
        call.returns
      )
    );
  };
}
var SERIALIZE = (0, import_dialects_common_aggregates_shared.jsonWriter)(
  `when (select count(*) from jsonb_object_keys(${import_dialects_common_aggregates_shared.ONLY}($1, 'object'))) > 1
   then ${import_dialects_rules_routines_shared.UNSUPPORTED}('The text of a SUPER object with several keys is not translated.')`
);
var LEAVES = (0, import_dialects_common_aggregates_shared.strict)(
  "leaves",
  "(jsonb) returns setof jsonb",
  `begin
    if jsonb_typeof($1) = 'array' then return query select SELF(v) from ${import_dialects_common_aggregates_shared.ELEMENTS}; else return next $1; end if;
  end`
);
var READ = (0, import_dialects_common_aggregates_shared.strict)(
  "read_json",
  "(text, null_if_invalid bool) returns json",
  `select case when $1 = '' then 'null' when null_if_invalid then ${import_dialects_common_aggregates_shared.TRY_JSON}($1) else $1::json end`
);
var MEMBER_TEXT = (0, import_dialects_common_aggregates_shared.strict)(
  "member_text",
  "(json) returns text",
  `select case when json_typeof($1) in ('array', 'object') then ${import_dialects_common_aggregates_shared.MINIFIED}($1) else $1 #>> '{}' end`
);
function pathText(call) {
  const flag = call.args.at(-1)?.type === "bool" ? call.args.at(-1) : void 0;
  const keys = call.args.slice(1, flag ? -1 : void 0).map((key) => call.cast(key, "text"));
  const path = keys.map((_, place) => `$${place + 3}`).join(", ");
  const template = `${MEMBER_TEXT}(${READ}($1, $2) #> array[${path}])`;
  return call.value("text", template, call.arg(0), flag ?? { sql: "false", type: "bool" }, ...keys);
}
function object(call) {
  const [keys, values] = [(0, import_dialects_common_aggregates_shared.alternate)(call.args, 0), (0, import_dialects_common_aggregates_shared.alternate)(call.args, 1)];
  if (keys.length !== values.length) (0, import_dialects_rules_coercion_shared.invalid)("`object` needs a value for each key.");
  const pairs = keys.map((key, place) => `${key.sql}, ${superOf(call, values[place]).sql}`);
  return { sql: (0, import_dialects_rules_coercion_shared.joinedInChunks)("jsonb_build_object", pairs), type: "json" };
}
var isOf = (kind) => `coalesce(jsonb_typeof($1) = '${kind}', false)`;
var isWhole = (limit) => `coalesce(${import_dialects_common_aggregates_shared.ONLY}($1, 'number')::numeric between -${limit} - 1 and ${limit} and $1::text !~ '[.]', false)`;
var nested = {
  "cast(any) -> json": (call) => superOf(call, call.arg(0)),
  "cast(json) -> text": laxly("'string', 'number'"),
  "cast(json) -> number": laxly("'string', 'number'"),
  "cast(json) -> bool": `case jsonb_typeof($1) when 'boolean' then $1::bool when 'number' then case when $1::text !~ '[.]' then $1::numeric <> 0 end end`,
  "json_parse(text) -> json": orNull("$1::jsonb"),
  "can_json_parse(text) -> bool": `case when $1 is not null then ${import_dialects_common_aggregates_shared.TRY_JSON}($1) is not null end`,
  "is_valid_json(text) -> bool": `case when $1 is not null then coalesce(json_typeof(${import_dialects_common_aggregates_shared.TRY_JSON}($1)) = 'object', false) end`,
  "is_valid_json_array(text) -> bool": `case when $1 is not null then ${import_dialects_common_aggregates_shared.LENGTH_IN_TEXT}(${import_dialects_common_aggregates_shared.TRY_JSON}($1)) is not null end`,
  "json_serialize(json) -> text": `${SERIALIZE}($1)`,
  "json_extract_path_text(text, any...) -> text": pathText,
  "json_extract_array_element_text(text, int, bool = false) -> text": `${MEMBER_TEXT}(${READ}($1, $3) -> case when $2 >= 0 then $2::int4 end)`,
  "json_array_length(text, bool = false) -> int(32)": `select case when json_typeof(j) = 'array' then json_array_length(j)
    when json_typeof(j) = 'null' then 0 when not $2 then ${import_dialects_rules_routines_shared.FAIL}('JSON parsing error: invalid json array object')::int4 end
    from ${READ}($1, $2) j where j is not null`,
  ".(json, text) -> json": orNull("$1 -> lower($2)"),
  "[](json, text) -> json": orNull("$1 -> $2"),
  "[](json, int) -> json": orNull(`${import_dialects_common_aggregates_shared.ITEM}($1, $2)`),
  "array|[\u2026]() -> json": "'[]'",
  "array|[\u2026](any...) -> json": (call) => ({
    sql: (0, import_dialects_common_aggregates_shared.arraySql)(call.args.map((value) => superOf(call, value).sql)),
    type: "json"
  }),
  "object() -> json": "'{}'",
  "object(any...) -> json": object,
  "array_concat(json, json) -> json": `${import_dialects_common_aggregates_shared.ONLY}($1, 'array') || ${import_dialects_common_aggregates_shared.ONLY}($2, 'array')`,
  "array_flatten(json) -> json": `select coalesce(jsonb_agg(v), '[]') from ${LEAVES}($1) v having jsonb_typeof($1) = 'array'`,
  "get_array_length(json) -> int": `jsonb_array_length(${import_dialects_common_aggregates_shared.ONLY}($1, 'array'))`,
  "subarray(json, int, int) -> json": `case when jsonb_typeof($1) = 'array' then ${import_dialects_common_aggregates_shared.SLICE}($1, ${(0, import_dialects_common_aggregates_shared.fromStart)("$2")}, ${(0, import_dialects_common_aggregates_shared.fromStart)("$2")} + $3) end`,
  "split_to_array(text, text = null) -> json": "to_jsonb(string_to_array($1, coalesce($2, ',')))",
  "json_typeof(json) -> text": "coalesce(jsonb_typeof($1), 'null')",
  "is_array(json) -> bool": isOf("array"),
  "is_object(json) -> bool": isOf("object"),
  "is_boolean(json) -> bool": isOf("boolean"),
  "is_varchar(json) -> bool": isOf("string"),
  "is_scalar(json) -> bool": "coalesce(jsonb_typeof($1) in ('string', 'number', 'boolean'), false)",
  "is_smallint(json) -> bool": isWhole("32767"),
  "is_integer(json) -> bool": isWhole("2147483647"),
  "is_bigint(json) -> bool": isWhole("9223372036854775807"),
  "is_decimal(json) -> bool": isOf("number"),
  "is_float|is_char|size|json_size(json)": import_dialects_rules_coercion_shared.unsupported,
  "table unnest(json) -> json": `select ${orNull("_e.v")}, _e.i - 1 from jsonb_array_elements(${import_dialects_common_aggregates_shared.ONLY}($1, 'array')) with ordinality _e(v, i)`,
  "table object rows(json) -> columns<value json, key text>": `select ${orNull("value")}, key from jsonb_each(${import_dialects_common_aggregates_shared.ONLY}($1, 'object'))`,
  "table generate_series(int, int, int = 1) -> columns<generate_series int>": "select generate_series($1, $2, $3)",
  "generate_series(int, int, int = 1) -> int": "generate_series($1, $2, $3)"
};
var FEWEST_PLACES = 4;
var ofDivision = (0, import_dialects_common_aggregates_shared.narrowed)(
  (left, right) => (0, import_dialects_common_aggregates_shared.ofQuotient)(left, right, Math.max(FEWEST_PLACES, left.scale + right.precision - right.scale + 1)),
  FEWEST_PLACES
);
var divide = (call) => {
  const type = (0, import_dialects_common_aggregates_shared.resultOf)(call.arg(0), call.arg(1), ofDivision);
  const { scale } = (0, import_dialects_types_shared.shapeOf)(type);
  return scale === void 0 ? (0, import_dialects_common_aggregates_shared.quotient)(call, type) : call.value(type, `trunc(${import_dialects_common_aggregates_shared.EXACT_QUOTIENT}, ${scale})`);
};
var numbers = {
  ...(0, import_dialects_common_widths_shared.inOwnWidth)({ ...(0, import_dialects_common_aggregates_shared.arithmetic)(import_dialects_common_aggregates_shared.ofSum, import_dialects_common_aggregates_shared.ofProduct), "/(number, number)": divide, "%|mod(number, number)": import_dialects_common_aggregates_shared.remainder }),
  "^(float, float) -> float": "power($1, $2)",
  "@(number) -> $1": "abs($1)",
  ...import_dialects_common_aggregates_shared.math,
  ...import_dialects_common_aggregates_shared.angles,
  "sign(number) -> $1": "sign($1)",
  "log|dlog10(float) -> float": "log($1)",
  "dlog1(float) -> float": "ln($1)",
  "dexp(float) -> float": "exp($1)",
  "random|rand() -> float": "random()",
  ...(0, import_dialects_common_widths_shared.withWidth)("int", "round trunc ceil ceiling floor", {
    "round(number, int = 0)": (0, import_dialects_common_aggregates_shared.rounding)("round"),
    "trunc(number, int = 0)": (0, import_dialects_common_aggregates_shared.rounding)("trunc"),
    "ceil|ceiling(number)": (0, import_dialects_common_aggregates_shared.rounding)("ceil"),
    "floor(number)": (0, import_dialects_common_aggregates_shared.rounding)("floor")
  }),
  ...import_dialects_common_aggregates_shared.bitOperators,
  ">>(int, int) -> int": "$1 >> $2::int",
  "#(int, int) -> int": "$1 # $2",
  ...(0, import_dialects_rules_coercion_shared.pick)(import_dialects_common_aggregates_shared.conditionals, "nullif nvl2 decode"),
  "coalesce|nvl|isnull(T...) -> T": "coalesce($*)",
  ...(0, import_dialects_common_aggregates_shared.extremes)(false),
  ...import_dialects_common_aggregates_shared.casts,
  "cast(float) -> int": "$1",
  "cast(float) -> text": "$1",
  "cast(text) -> int": (0, import_dialects_common_aggregates_shared.checked)(import_dialects_common_aggregates_shared.INTEGER, "integer"),
  "cast(text) -> bool": (0, import_dialects_common_aggregates_shared.textToBool)("true|t|yes|y|1", "false|f|no|n|0"),
  "as char|as character|as nchar(text) -> text": "rtrim(left($1, 1))",
  "cast(text) -> text": (0, import_dialects_common_aggregates_shared.lengthLimit)("left($1, $2)")
};
var FRAMED = (0, import_sql_warehouse_tokens_shared.wordSet)(
  "avg count sum min max stddev stddev_samp stddev_pop variance var_samp var_pop first_value last_value nth_value"
);
var SORTING = (0, import_sql_warehouse_tokens_shared.wordSet)("listagg median percentile_cont percentile_disc");
var MISSING_AGGREGATES = (0, import_sql_warehouse_tokens_shared.wordSet)(
  `string_agg array_agg every corr covar_pop covar_samp regr_avgx regr_avgy regr_count regr_intercept regr_r2 regr_slope
  regr_sxx regr_sxy regr_syy`
);
var ofCall = (node, { typeOf }) => {
  if (node.kind !== "call" || node.schema) return void 0;
  const { name, args, over } = node;
  if (MISSING_AGGREGATES.has(name)) return `has no \`${name}\`.`;
  if (["min", "max", "sum", "avg"].includes(name) && args.some((arg) => typeOf(arg) === "bool"))
    return `has no \`${name}\` of a boolean. Cast it to an integer, or use \`bool_or\` or \`bool_and\`.`;
  if (!over) return void 0;
  if (over.frame && over.frame.unit !== "rows") return `has no \`${over.frame.unit}\` frame. Use \`rows\`.`;
  if (FRAMED.has(name) && over.orderBy.length > 0 && !over.frame)
    return `needs a frame for \`${name}\` over a window with \`order by\`, such as \`rows unbounded preceding\`.`;
  return (name === "lag" || name === "lead") && args.length > 2 && `takes no default in \`${name}\`. Use \`coalesce\`.`;
};
var ofCast = (node, { typeOf }) => {
  if (node.kind !== "cast" || node.operand.kind === "literal") return void 0;
  const kinds = `${(0, import_dialects_types_shared.kindOf)(typeOf(node.operand))} ${(0, import_dialects_types_shared.kindOf)(typeOf(node))}`;
  return kinds === "decimal bool" && "cannot cast a numeric to a boolean. Compare it with 0.";
};
var valuesInFrom = (node) => node.kind === "derived" && node.query.kind === "values" && node.query.at !== void 0 && "has no `values` in `from`. Use `union all`.";
function sortedColumns({ name, args, orderBy = [] }) {
  const keys = name === "median" ? args : orderBy.map(({ expression }) => expression);
  return keys.flatMap((key) => (0, import_sql_walk_shared.nodesIn)(key).flatMap((node) => node.kind === "column" ? node.name : [])).join();
}
var ofSeveralOrders = (node) => {
  if (node.kind !== "select") return void 0;
  const orders = (0, import_sql_walk_shared.nodesIn)(node, (own) => !(0, import_sql_walk_shared.isQuery)(own)).flatMap(
    (own) => own.kind === "call" && SORTING.has(own.name) && !own.over ? sortedColumns(own) || [] : []
  );
  return new Set(orders).size > 1 && "needs one order for all of a query's `listagg`, `median` and percentiles.";
};
var refusals2 = [...import_dialects_common_aggregates_shared.refusals, import_dialects_common_aggregates_shared.repeatedCte, ofCall, ofCast, valuesInFrom, ofSeveralOrders, import_dialects_common_aggregates_shared.distinctWindow];
var search = (call, place) => (0, import_dialects_common_aggregates_shared.searchWith)(call, "posix", `s${call.constant(place)}`, "sciep");
var groupAt = (call, place) => call.constant(place).includes("e") ? void 0 : 0;
var startAt = (call, place) => Number(call.arg(place).constant) > 0 ? call.arg(place) : call.value("int", "int8larger($1, 1)", call.arg(place));
var rangeOf = (call) => ({ start: startAt(call, 2), occurrence: call.arg(3) });
var regex = {
  // The operators are Postgres's own.
  ...Object.fromEntries(
    ["~", "~*", "!~", "!~*", "similar to"].map((sign) => [`${sign}(text, text) -> bool`, `$1 ${sign} $2`])
  ),
  "regexp_substr(text, text, int = 1, int = 1, text = 'c') -> text": (call) => call.value(
    "text",
    "coalesce($1, left($2, 0))",
    search(call, 4).extract(groupAt(call, 4), rangeOf(call)),
    call.arg(0)
  ),
  "regexp_count(text, text, int = 1, text = 'c') -> int": (call) => search(call, 3).count({ start: startAt(call, 2) }),
  "regexp_instr(text, text, int = 1, int = 1, int = 0, text = 'c') -> int": (call) => search(call, 5).position(groupAt(call, 5), rangeOf(call), call.arg(4)),
  "regexp_replace(text, text, text = '', int = 1, text = 'c') -> text": (call) => search(call, 4).replace(
    call.arg(2),
    call.arg(2).constant?.match(/\$\d/) ? "$" : "\\",
    {
      start: startAt(call, 3),
      occurrence: (0, import_dialects_rules_coercion_shared.int)(0)
    },
    true
  )
};
var FNV = (0, import_dialects_common_aggregates_shared.pure)(
  "fnv",
  "(s bytea, h int8) returns int8",
  `begin
    for i in 0 .. length(s) - 1 loop h := ${(0, import_dialects_common_aggregates_shared.times)("h # get_byte(s, i)", (0, import_dialects_common_aggregates_shared.word)(0x100000001b3n))}; end loop;
    return h;
  end`
);
var hashing = (template) => (call) => {
  const value = call.arg(0);
  const bytes = (0, import_dialects_types_shared.kindOf)(value.type) === "int" ? call.value("bytes", `${import_dialects_common_aggregates_shared.LITTLE_ENDIAN}($1, ${(0, import_dialects_common_aggregates_shared.widthOf)(value)})`) : call.value("bytes", (0, import_dialects_common_aggregates_shared.utf8)("$1"), call.cast(value, "text"));
  return call.value(call.returns, template, bytes, call.arg(1));
};
var STRTOL = `case when $1 ~ '^\\s*-' then -1 else 1 end
  * ${import_dialects_common_aggregates_shared.FROM_BASE}(regexp_replace($1, '^\\s*[-+]?' || case $2 when 16 then '(0[xX])?' else '' end, ''), $2)`;
var DIFFERENCE = `select case when a || b = '' then 1 else count(*) filter (where substr(a, i, 1) = nullif(substr(b, i, 1), '')) end
  from upper(${import_dialects_common_aggregates_shared.SOUNDEX}($1, false)) a, upper(${import_dialects_common_aggregates_shared.SOUNDEX}($2, false)) b, generate_series(1, 4) i where a || b is not null group by a, b`;
var strings2 = {
  ...import_dialects_common_aggregates_shared.strings,
  ...(0, import_dialects_common_aggregates_shared.likes)("'\\'"),
  "concat(text, text) -> text": "$1 || $2",
  "+(only<text>, only<text>) -> text": "$1 || $2",
  "concat|+(bytes, bytes) -> bytes": "$1 || $2",
  "len|char_length|character_length|textlen(text) -> int": "length($1)",
  "len|length(bytes) -> int": "length($1)",
  "btrim(text, text = ' ') -> text": "btrim($1, $2)",
  "substring|substr(text, int, int = 1000000000) -> text": (0, import_dialects_common_aggregates_shared.notNegative)("$3", `substr($1, $2::int, ${(0, import_dialects_common_aggregates_shared.bounded)("$3")})`),
  "strpos(text, text) -> int": "strpos($1, $2)",
  "position|charindex(text, text) -> int": "strpos($2, $1)",
  "octetindex(text, text) -> int": `position(${(0, import_dialects_common_aggregates_shared.utf8)("$1")} in ${(0, import_dialects_common_aggregates_shared.utf8)("$2")})`,
  "split_part(text, text, int) -> text": `case when $3 < 1 then ${import_dialects_rules_routines_shared.FAIL}('The first part has the number 1.') else ${import_dialects_common_aggregates_shared.PART}(${import_dialects_common_aggregates_shared.PARTS}($1, $2), $3) end`,
  "replicate(text, int) -> text": "repeat($1, $2::int)",
  "initcap(text) -> text": "initcap($1)",
  "quote_ident(text) -> text": "quote_ident($1)",
  "quote_literal(text) -> text": "'''' || replace(replace($1, '\\', '\\\\'), '''', '''''') || ''''",
  "bpcharcmp|bttext_pattern_cmp(text, text) -> int": "sign(bttextcmp(rtrim($1), rtrim($2)))",
  "strtol(text, int) -> int": STRTOL,
  "soundex(text) -> text": `upper(${import_dialects_common_aggregates_shared.SOUNDEX}($1, false))`,
  "difference(text, text) -> int": DIFFERENCE,
  "aggregate listagg(any, text = '') -> text": (0, import_dialects_common_aggregates_shared.onTexts)("@string_agg(nullif($1, ''), $2)"),
  "to_char(number, text) -> text": "to_char($1, $2)",
  "to_number(text, text) -> decimal": "to_number($1, $2)",
  ...(0, import_dialects_common_aggregates_shared.asOnText)("substring|substr(bytes, int, int?) -> bytes", "repeat(bytes, int) -> bytes"),
  "&|#|~(only<bytes>, only<bytes>?)": import_dialects_rules_coercion_shared.unsupported,
  "cast(text) -> bytes": (0, import_dialects_common_aggregates_shared.utf8)("$1"),
  "cast(bytes) -> text": "convert_from($1, 'UTF8')",
  "to_hex(int) -> text": "to_hex($1)",
  "to_hex(bytes) -> text": (0, import_dialects_common_aggregates_shared.hex)("$1"),
  "from_hex(text) -> bytes": `${import_dialects_common_aggregates_shared.FROM_HEX}($1)`,
  "to_varbyte(text, text) -> bytes": (0, import_dialects_common_aggregates_shared.recoding)("read", { binary: import_dialects_common_aggregates_shared.IN_BITS }),
  "from_varbyte(bytes, text) -> text": (0, import_dialects_common_aggregates_shared.recoding)("write", { binary: import_dialects_common_aggregates_shared.IN_BITS }),
  ...(0, import_dialects_common_aggregates_shared.forData)({
    "md5(data) -> text": "md5($1)",
    "sha|sha1|func_sha1(data) -> text": (0, import_dialects_common_aggregates_shared.hex)(`${import_dialects_common_aggregates_shared.SHA1}($1)`),
    "sha2(data, int) -> text": `coalesce(${(0, import_dialects_common_aggregates_shared.hex)(`${import_dialects_common_aggregates_shared.SHA2}($1, case $2 when 0 then 256 else $2 end)`)}, left(md5($1), 0))`,
    "crc32(data) -> text": `lpad(to_hex(${import_dialects_common_aggregates_shared.CRC32}($1, ${2197175160})), 8, '0')`,
    "farmfingerprint64(data) -> int": `${import_dialects_common_hashes_farm_shared.FARM_FINGERPRINT}($1)`
  }),
  "fnv_hash(any, int = -3750763034362895579) -> int": hashing(`${FNV}($1, $2)`),
  "murmur3_32_hash(any, int = 0) -> int(32)": hashing(`${import_dialects_common_hashes_murmur_shared.MURMUR3}($1, $2, false)`),
  "checksum(any) -> int(32)": (call) => call.value("int(32)", "case when $1 is not null then $2 >> 32 end", call.arg(0), (0, import_dialects_common_aggregates_shared.stableHash)(call)),
  ...(0, import_dialects_common_aggregates_shared.sessionFacts)({ "current_user|session_user|user|current_database": "dbt_gate", current_schema: "public" }),
  "current_user_id|pg_backend_pid() -> int": "100",
  "current_aws_account() -> text": "'000000000000'"
};
var TYPES = {
  int: "bigint, int8",
  "int(32)": "integer, int, int4",
  "int(16)": "smallint, int2",
  "decimal(18,0)": "numeric, decimal",
  float: "double precision, float8, float",
  "float(32)": "real, float4",
  text: "character varying, varchar, text, nvarchar, char, character, nchar, bpchar",
  bytes: "varbyte, varbinary, binary varying",
  bool: "boolean, bool",
  date: "date",
  time: "time without time zone, time",
  timestamp: "timestamp without time zone, timestamp, datetime",
  instant: "timestamp with time zone, timestamptz",
  interval: "interval",
  json: "super",
  geometry: "geometry",
  geography: "geography"
};
var LENGTHS_AND_PLACES = "len length char_length character_length textlen octet_length strpos position charindex ascii";
var dialect = {
  name: "redshift",
  ...(0, import_dialects_common_aggregates_shared.typeNames)("redshift", TYPES, { limitsText: true }),
  names: {
    aliases: {
      select: "input",
      join: "input-only",
      where: "input",
      groupBy: "input",
      having: "grouped",
      qualify: "grouped",
      orderBy: "grouped"
    },
    hasFields: true
  },
  coercions: {
    implicit: {
      bool: ["int"],
      int: ["decimal", "float", "text", "bool", "json"],
      decimal: ["float", "int", "text", "json"],
      float: ["decimal", "int", "text", "json"],
      text: ["decimal", "int", "float", "timestamp", "date", "instant", "time", "json"],
      date: ["timestamp", "instant", "text"],
      timestamp: ["instant", "date", "text"],
      instant: ["timestamp", "date", "text"],
      json: ["text", "decimal", "float", "int", "bool", "array"],
      array: ["json"]
    },
    ofTextLiteral: ["bool", "interval", "bytes"],
    precedence: ["json", "text", "bool", "int", "decimal", "float", "date", "timestamp", "instant"],
    ofNull: "text"
  },
  rules: [
    numbers,
    (0, import_dialects_common_widths_shared.withWidth)("int(32)", LENGTHS_AND_PLACES, strings2),
    (0, import_dialects_common_widths_shared.withWidth)("int(32)", "regexp_count regexp_instr", regex),
    dates,
    nested,
    aggregates2,
    comparisons
  ],
  refusals: refusals2,
  wholes: ["int(32)", "int"],
  fractions: "decimal",
  unnamed: import_sql_postgres_column_names_shared.impliedName
};
