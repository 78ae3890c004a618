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
  dialect: () => dialect,
  projectTypes: () => projectTypes
});
module.exports = stdin_exports;
var import_dialects_common_dates_strftime_shared = require("./dialects-common-dates-strftime.shared.js");
var import_dialects_common_geography_shared = require("./dialects-common-geography.shared.js");
var import_dialects_common_json_reading_shared = require("./dialects-common-json-reading.shared.js");
var import_dialects_common_printing_shared = require("./dialects-common-printing.shared.js");
var import_dialects_common_formats_shared = require("./dialects-common-formats.shared.js");
var import_dialects_common_widths_shared = require("./dialects-common-widths.shared.js");
var import_dialects_common_aggregates_shared = require("./dialects-common-aggregates.shared.js");
var import_dialects_rules_coercion_shared = require("./dialects-rules-coercion.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var interpolated = ({ type }) => (0, import_dialects_types_shared.kindOf)(type) === "decimal" ? type : "float";
var quantile = (form) => (call) => {
  const value = call.arg(0);
  if ((0, import_dialects_types_shared.kindOf)(call.arg(1).type) === "array")
    return (0, import_dialects_common_formats_shared.percentiles)(call, form, form === "cont" ? interpolated(value) : value.type);
  const { scale } = (0, import_dialects_types_shared.shapeOf)(value.type);
  const fraction2 = call.args[1] ?? (0, import_dialects_rules_coercion_shared.literal)("float", "0.5");
  if (form === "disc") return (0, import_dialects_common_aggregates_shared.percentile)(call, form, value.type, value, fraction2);
  if (value.type === "date" || value.type === "timestamp")
    return (0, import_dialects_common_aggregates_shared.percentile)(call, form, "timestamp", value, fraction2);
  if (!(0, import_dialects_types_shared.isNumber)(value.type)) (0, import_dialects_rules_coercion_shared.unsupported)(call);
  if (scale === void 0) return (0, import_dialects_common_aggregates_shared.percentile)(call, form, interpolated(value), value, fraction2);
  return call.value(value.type, `trunc($1, ${scale})`, (0, import_dialects_common_aggregates_shared.percentile)(call, form, "decimal", value, fraction2));
};
var AVERAGE_TIME = "timestamp 'epoch' + @avg($1::timestamp - timestamp 'epoch')";
var aggregates2 = {
  ...import_dialects_common_aggregates_shared.aggregates,
  "aggregate count_star() -> int": "@count(*)",
  "aggregate sum(int) -> int": (call) => call.value("int(128)", "@sum($1)"),
  "aggregate count_if|countif|sum(bool) -> int(128)": "@sum($1::int)",
  "aggregate fsum|kahan_sum|sumkahan(float) -> float": "@sum($1)",
  "aggregate avg|mean|favg(number) -> float": "@avg($1)",
  "aggregate avg|mean(only<date>) -> timestamp": AVERAGE_TIME,
  "aggregate avg|mean(only<timestamp>) -> timestamp": AVERAGE_TIME,
  "aggregate weighted_avg|wavg(number, number) -> float": "@sum($1::float8 * $2) / nullif(@sum($2 where $1 is not null), 0)",
  "aggregate avg|mean(other)": (call) => (0, import_dialects_types_shared.kindOf)(call.arg(0).type) === "text" ? (0, import_dialects_rules_coercion_shared.invalid)("`avg` takes no VARCHAR.") : (0, import_dialects_rules_coercion_shared.unsupported)(call),
  "aggregate product(float) -> float": `@${import_dialects_common_aggregates_shared.PRODUCT}($1)`,
  "aggregate geomean|geometric_mean(float) -> float": "exp(@avg(ln($1)))",
  "aggregate bool_and(bool) -> bool": "@bool_and($1)",
  "aggregate bool_or(bool) -> bool": "@bool_or($1)",
  "aggregate first|arbitrary(T) -> T": "(@array_agg($1))[1]",
  "aggregate last(T) -> T": "(@array_agg($1))[@count(*)]",
  "aggregate approx_count_distinct(any) -> int": import_dialects_common_aggregates_shared.countDistinct,
  "aggregate grouping_id(any...) -> int": "grouping($*)",
  "ordered min(T, int) -> array<T>": (0, import_dialects_common_formats_shared.valuesBy)("asc"),
  "ordered max(T, int) -> array<T>": (0, import_dialects_common_formats_shared.valuesBy)("desc"),
  "aggregate skewness(float) -> float": import_dialects_common_formats_shared.SAMPLE_SKEWNESS,
  "aggregate kurtosis(float) -> float": import_dialects_common_formats_shared.SAMPLE_KURTOSIS,
  "aggregate kurtosis_pop(float) -> float": import_dialects_common_formats_shared.KURTOSIS,
  "aggregate sem(float) -> float": "@stddev_pop($1) / sqrt(@count($1))",
  ...import_dialects_common_aggregates_shared.bitAggregates,
  ...import_dialects_common_aggregates_shared.regressions,
  "ordered arg_max|argmax|max_by(T, any) -> T": (0, import_dialects_common_aggregates_shared.valueBy)("desc", true),
  "ordered arg_min|argmin|min_by(T, any) -> T": (0, import_dialects_common_aggregates_shared.valueBy)("asc", true),
  "ordered arg_max_null(T, any) -> T": (0, import_dialects_common_aggregates_shared.valueBy)("desc"),
  "ordered arg_min_null(T, any) -> T": (0, import_dialects_common_aggregates_shared.valueBy)("asc"),
  "ordered arg_max|argmax|max_by(T, any, int) -> array<T>": (0, import_dialects_common_formats_shared.valuesBy)("desc"),
  "ordered arg_min|argmin|min_by(T, any, int) -> array<T>": (0, import_dialects_common_formats_shared.valuesBy)("asc"),
  "ordered median(any)": (call) => quantile(["text", "bool"].includes((0, import_dialects_types_shared.kindOf)(call.arg(0).type)) ? "disc" : "cont")(call),
  "ordered quantile_cont(any, any)": quantile("cont"),
  "ordered quantile|quantile_disc|approx_quantile|reservoir_quantile(any, any)": quantile("disc"),
  "ordered percentile_cont(float)": (call) => {
    const type = call.orderBy?.[0]?.value.type ?? "null";
    const { scale } = (0, import_dialects_types_shared.shapeOf)(type);
    const found = (0, import_dialects_common_aggregates_shared.withinGroup)("cont", (value) => scale === void 0 ? interpolated(value) : "decimal")(call);
    return scale === void 0 ? found : call.value(type, `trunc($1, ${scale})`, found);
  },
  "ordered percentile_disc(float)": (0, import_dialects_common_aggregates_shared.withinGroup)("disc"),
  "ordered mode(T) -> T": "@mode() within group (order by $1)",
  "ordered mode()": (call) => call.aggregate("mode", { orderBy: [] }, call.orderBy?.[0]?.value ?? (0, import_dialects_rules_coercion_shared.unsupported)(call)),
  ...(0, import_dialects_common_aggregates_shared.windows)({ castsDefault: true }),
  "window rank_dense() -> int": "@dense_rank()"
};
var DATES = ["timestamp", "date", "instant"];
var MOMENTS = [...DATES, "time"];
var CODES = {
  ...import_dialects_common_dates_strftime_shared.STRFTIME,
  I: { model: "HH12", spelling: (0, import_dialects_common_aggregates_shared.numeral)("h", 1, 2, [1, 12]) },
  "-I": { model: "FMHH12", spelling: (0, import_dialects_common_aggregates_shared.numeral)("h", 1, 2, [1, 12]) },
  p: { model: "AM", spelling: (0, import_dialects_common_aggregates_shared.group)("[ap]m", "pm := lower(#) = 'pm'; twelve := true; ok := ok and h <= 12;") },
  g: (0, import_dialects_common_aggregates_shared.fractionDigits)(3, (0, import_dialects_common_aggregates_shared.fraction)(1, 3)),
  f: (0, import_dialects_common_aggregates_shared.fractionDigits)(6, (0, import_dialects_common_aggregates_shared.fraction)(1, 6)),
  n: (0, import_dialects_common_aggregates_shared.fractionDigits)(9),
  z: { template: "'+00'", spelling: import_dialects_common_aggregates_shared.OFFSET },
  Z: { template: "'UTC'", spelling: (0, import_dialects_common_aggregates_shared.zoneName)(import_dialects_common_aggregates_shared.JAVA_ZONE) },
  c: "%Y-%m-%d %H:%M:%S",
  x: "%Y-%m-%d"
};
var elementsOf = (format2, codes = CODES) => (0, import_dialects_common_dates_strftime_shared.strftimeElements)(format2, codes, (written) => (0, import_dialects_rules_coercion_shared.invalid)(`A date format cannot have \`${written}\`.`));
function formatted(call, place) {
  const value = call.arg(place);
  return (0, import_dialects_common_aggregates_shared.printed)(value, elementsOf(call.constant(1 - place), value.type === "instant" ? CODES : { ...CODES, Z: "" }));
}
function parsed(call) {
  const formats2 = (call.arg(1).constants ?? [call.constant(1)]).map((format2) => elementsOf(format2));
  const hasZone = formats2.flat().some((element) => element === CODES.z || element === CODES.Z);
  const readers = formats2.map(
    (elements) => ([text2 = import_dialects_rules_coercion_shared.NULL]) => (0, import_dialects_common_aggregates_shared.read2)(text2, hasZone ? "instant" : "timestamp", [(0, import_dialects_common_aggregates_shared.spellingOf)(elements, "\\s+", "\\s*")], { year: 1900 })
  );
  const tries = readers.map(
    (reader, place) => place < readers.length - 1 ? call.attempt([call.arg(0)], reader) : reader([call.arg(0)])
  );
  const [first = (0, import_dialects_rules_coercion_shared.invalid)("The list of formats is empty.")] = tries;
  return tries.length === 1 ? first : call.call("coalesce", ...tries);
}
function withPrecision(call) {
  const places = Math.ceil(Number(call.constant(1)) / 3) * 3;
  return places < 6 && call.arg(0).type === "timestamp" ? (0, import_dialects_common_aggregates_shared.sql)(
    "timestamp",
    `date_trunc('${places ? "millisecond" : "second"}', $1 + interval '${0.5 / 10 ** places} second')`,
    call.arg(0)
  ) : call.arg(0);
}
var DAY = (0, import_dialects_common_aggregates_shared.either)(
  ...["-", "/", " "].map(
    (separator) => (0, import_dialects_common_aggregates_shared.sequence)((0, import_dialects_common_aggregates_shared.numeral)("y", 2, 5), separator, (0, import_dialects_common_aggregates_shared.numeral)("mo"), separator, (0, import_dialects_common_aggregates_shared.numeral)("d"))
  )
);
var CLOCK = (0, import_dialects_common_aggregates_shared.sequence)(
  (0, import_dialects_common_aggregates_shared.numeral)("h", 1, 2, [0, 24]),
  ":",
  (0, import_dialects_common_aggregates_shared.numeral)("mi"),
  (0, import_dialects_common_aggregates_shared.optional)(":", (0, import_dialects_common_aggregates_shared.numeral)("s"), (0, import_dialects_common_aggregates_shared.optional)("[.]", (0, import_dialects_common_aggregates_shared.optional)((0, import_dialects_common_aggregates_shared.fraction)(1, 18))))
);
var SPECIAL = [(0, import_dialects_common_aggregates_shared.sequence)("epoch"), (0, import_dialects_common_aggregates_shared.group)("-?infinity", "wall := #;")];
var withZone = (name) => (0, import_dialects_common_aggregates_shared.sequence)("\\s*", DAY, (0, import_dialects_common_aggregates_shared.optional)("(?:T|\\s+)", CLOCK, (0, import_dialects_common_aggregates_shared.optional)((0, import_dialects_common_aggregates_shared.either)(import_dialects_common_aggregates_shared.OFFSET, (0, import_dialects_common_aggregates_shared.sequence)(" ", name)))), "\\s*");
var SPELLINGS = {
  date: [(0, import_dialects_common_aggregates_shared.sequence)("\\s*", DAY, "(?:[^0-9].*)?"), ...SPECIAL],
  time: [(0, import_dialects_common_aggregates_shared.sequence)("\\s*", CLOCK, "(?:[^0-9:].*)?"), withZone((0, import_dialects_common_aggregates_shared.sequence)("utc"))],
  timestamp: [withZone((0, import_dialects_common_aggregates_shared.sequence)("utc")), ...SPECIAL],
  instant: [withZone((0, import_dialects_common_aggregates_shared.zoneName)(import_dialects_common_aggregates_shared.JAVA_ZONE)), ...SPECIAL]
};
var dateConversions = {
  ...(0, import_dialects_common_aggregates_shared.castsBetween)(DATES, DATES),
  ...(0, import_dialects_common_aggregates_shared.castsBetween)(["timestamp"], ["time"]),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["number", "bool"], MOMENTS),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["date"], ["time"]),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["time"], DATES),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(MOMENTS, ["int", "decimal", "float", "bool"]),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(MOMENTS, {
    "cast(text) -> #": (call) => (0, import_dialects_common_aggregates_shared.readCast)(call.arg(0), call.returns, SPELLINGS[call.returns] ?? []),
    "cast(json) -> #": (call) => call.cast((0, import_dialects_common_aggregates_shared.sql)("text", "$1 #>> '{}'", call.arg(0)), call.returns),
    "cast(#) -> text": (call) => call.arg(0).type === "time" ? (0, import_dialects_common_aggregates_shared.plainText)(call.arg(0)) : (0, import_dialects_common_aggregates_shared.sql)("text", "case when isfinite($1) then $2 else $1::text end", call.arg(0), (0, import_dialects_common_aggregates_shared.plainText)(call.arg(0)))
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)([...DATES, "other"], { "date(#) -> date": import_dialects_common_aggregates_shared.castToResult }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(DATES, {
    "strftime(#, text) -> text": (call) => formatted(call, 0),
    "strftime(text, #) -> text": (call) => formatted(call, 1)
  }),
  "strptime(text, text) -> timestamp": parsed,
  "try_strptime(text, text) -> timestamp": (0, import_dialects_common_aggregates_shared.orNull)(parsed),
  "strptime(text, array<text>) -> timestamp": parsed,
  "try_strptime(text, array<text>) -> timestamp": (0, import_dialects_common_aggregates_shared.orNull)(parsed),
  "with precision(any, int)": withPrecision,
  "as timestamp_s(timestamp)": (call) => call.call("with precision", call.arg(0), (0, import_dialects_rules_coercion_shared.int)(0)),
  "as timestamp_ms(timestamp)": (call) => call.call("with precision", call.arg(0), (0, import_dialects_rules_coercion_shared.int)(3))
};
var PARTS = new import_dialects_common_aggregates_shared.Parts({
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
  timezone: "timezone timezone_hour timezone_minute"
});
function counted(call, count, unit) {
  const number = call.cast(count, "float");
  return (0, import_dialects_common_aggregates_shared.intervalOf)(unit === "second" || unit === "millisecond" ? number : (0, import_dialects_common_aggregates_shared.sql)("float", "trunc($1)", number), unit);
}
function fromText(call) {
  const spans = (0, import_dialects_common_aggregates_shared.spansIn)(call.arg(0).constant ?? "", PARTS);
  return spans ? (0, import_dialects_common_aggregates_shared.intervalOfSpans)(spans) : (0, import_dialects_common_aggregates_shared.sql)("interval", "$1", call.arg(0));
}
var unitText = (count, unit) => `case when ${count} <> 0 then ${count} || ' ${unit}' || case when abs(${count}) = 1 then '' else 's' end end`;
var TEXT = `(select case when $1 is not null then concat_ws(' ',
    ${unitText("months / 12", "year")}, ${unitText("months % 12", "month")}, ${unitText("days", "day")},
    case when micros <> 0 or months = 0 and days = 0 then case when micros < 0 then '-' else '' end
      || rtrim(rtrim(to_char(abs(micros) * interval '1 microsecond', 'HH24:MI:SS.US'), '0'), '.') end) end
  from (select ${import_dialects_common_aggregates_shared.MONTHS} as months, ${import_dialects_common_aggregates_shared.DAYS} as days, ${import_dialects_common_aggregates_shared.CLOCK_MICROS} as micros) counts)`;
var INTERVAL_MICROS = `((${import_dialects_common_aggregates_shared.MONTHS} * 30 + ${import_dialects_common_aggregates_shared.DAYS}) * 86400000000 + ${import_dialects_common_aggregates_shared.CLOCK_MICROS})`;
var MAKERS = "to_millennia|to_centuries|to_decades|to_years|to_quarters|to_months|to_weeks|to_days|to_hours|to_minutes|to_seconds|to_milliseconds|to_microseconds";
var intervals = {
  "interval(text) -> interval": fromText,
  "cast(text) -> interval": fromText,
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["int", "other"], {
    "interval(#, part) -> interval": (call) => counted(call, call.arg(0), PARTS.at(call, 1, import_dialects_common_aggregates_shared.UNITS))
  }),
  [`${MAKERS}(number) -> interval`]: (call) => counted(call, call.arg(0), PARTS.find(call.name.slice("to_".length)) ?? (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` has no unit.`)),
  "cast(interval) -> text": TEXT,
  ...import_dialects_common_aggregates_shared.dayArithmetic,
  ...(0, import_dialects_common_aggregates_shared.sumsWithIntervals)(MOMENTS),
  "-(date, date) -> int": "$1 - $2",
  "-(timestamp, timestamp) -> interval": "$1 - $2",
  "-(instant, instant) -> interval": "$1 - $2",
  "+(date, time) -> timestamp": "$1 + $2",
  "+(time, date) -> timestamp": "$1 + $2",
  ...import_dialects_common_aggregates_shared.intervalArithmetic,
  ...(0, import_dialects_common_aggregates_shared.forTypes)([...MOMENTS, "other"], {
    "date_add(#, interval) -> $1": (call) => call.call("+", ...call.args)
  }),
  "ago(interval) -> instant": (call) => call.call("-", import_dialects_common_aggregates_shared.NOW, call.arg(0)),
  "date_add(date, int) -> date": "$1 + $2::int",
  ...(0, import_dialects_common_aggregates_shared.forTypes)(DATES, {
    "age(#, #) -> interval": (call) => (0, import_dialects_common_aggregates_shared.sql)("interval", "age($1, $2)", (0, import_dialects_common_aggregates_shared.wallOf)(call.arg(0)), (0, import_dialects_common_aggregates_shared.wallOf)(call.arg(1))),
    "age(#) -> interval": (call) => call.call("age", (0, import_dialects_common_aggregates_shared.instantOf)((0, import_dialects_common_aggregates_shared.sql)("date", "$1", (0, import_dialects_common_aggregates_shared.wallOf)(import_dialects_common_aggregates_shared.NOW))), (0, import_dialects_common_aggregates_shared.instantOf)(call.arg(0)))
  })
};
var SECONDS = {
  second: "trunc(date_part('second', $1))",
  millisecond: "date_part('microsecond', $1)::int8 / 1000",
  microsecond: "date_part('microsecond', $1)",
  nanosecond: "date_part('microsecond', $1) * 1000"
};
var FIELDS = {
  ...SECONDS,
  yearweek: "date_part('isoyear', $1) * 100 + date_part('week', $1)",
  era: "($1 >= '0001-01-01')::int",
  timezone: "0 * date_part('year', $1)"
};
function intervalPart(value, part) {
  if (part === "epoch") return (0, import_dialects_common_aggregates_shared.sql)("float", `${INTERVAL_MICROS} / 1e6 + ${import_dialects_common_aggregates_shared.MONTHS} / 12 * 453600`, value);
  if (part === "quarter") return (0, import_dialects_common_aggregates_shared.sql)("int", `${import_dialects_common_aggregates_shared.MONTHS} % 12 / 3 + 1`, value);
  if (part === "week" || !import_dialects_common_aggregates_shared.UNITS.includes(part)) return (0, import_dialects_rules_coercion_shared.invalid)(`An interval has no ${part}.`);
  return (0, import_dialects_common_aggregates_shared.sql)("int", SECONDS[part] ?? `date_part('${part}', $1)`, value);
}
function partOf(value, part) {
  if ((0, import_dialects_types_shared.kindOf)(value.type) === "interval") return intervalPart(value, part);
  if (part === "epoch") return (0, import_dialects_common_aggregates_shared.sql)("float", `${import_dialects_common_aggregates_shared.MICROS}($1) / 1e6`, (0, import_dialects_common_aggregates_shared.wallOf)(value));
  if (value.type === "time" && !(0, import_dialects_common_aggregates_shared.isClockUnit)(part) && part !== "timezone") return (0, import_dialects_rules_coercion_shared.invalid)(`A time has no ${part}.`);
  if (part === "julian") return (0, import_dialects_common_aggregates_shared.sql)("float", `${import_dialects_common_aggregates_shared.MICROS}($1) / 864e8::float8 + 2440588`, (0, import_dialects_common_aggregates_shared.wallOf)(value));
  const template = FIELDS[part];
  return template ? (0, import_dialects_common_aggregates_shared.sql)("int", template, (0, import_dialects_common_aggregates_shared.wallOf)(value)) : (0, import_dialects_common_aggregates_shared.fieldOf)(value, part);
}
var AS_UNIT = {
  dow: "day",
  isodow: "day",
  doy: "day",
  julian: "day",
  yearweek: "week",
  epoch: "second"
};
function unitOf(call) {
  const part = PARTS.at(call, 0, [...import_dialects_common_aggregates_shared.UNITS, ...Object.keys(AS_UNIT), "isoyear"]);
  return AS_UNIT[part] ?? part;
}
function truncation(call) {
  const [unit, given] = [unitOf(call), call.arg(1)];
  const value = given.type === "date" ? (0, import_dialects_common_aggregates_shared.wallOf)(given) : given;
  if (unit !== "century" && unit !== "millennium") return (0, import_dialects_common_aggregates_shared.truncated)(value, unit);
  const years = (import_dialects_common_aggregates_shared.MONTHS_IN[unit] ?? 0) / 12;
  return (0, import_dialects_common_aggregates_shared.inTypeOf)(
    value,
    (0, import_dialects_common_aggregates_shared.sql)("timestamp", `make_date(date_part('year', $1)::int / ${years} * ${years}, 1, 1)`, (0, import_dialects_common_aggregates_shared.wallOf)(value))
  );
}
function boundaries(call) {
  const [unit, start, end] = [unitOf(call), call.arg(1), call.arg(2)];
  if (unit === "week") return (0, import_dialects_common_aggregates_shared.sql)("int", "$1 / 7", (0, import_dialects_common_aggregates_shared.boundariesBetween)(start, end, "day"));
  return (0, import_dialects_common_aggregates_shared.boundariesBetween)(start, end, unit);
}
var WHOLE_MONTHS = `(select (months - (early + months * interval '1 month' > late)::int) * case when $1 > $2 then -1 else 1 end
  from (select least($1, $2) as early, greatest($1, $2) as late,
    abs(${(0, import_dialects_common_aggregates_shared.monthIndex)("$2")} - ${(0, import_dialects_common_aggregates_shared.monthIndex)("$1")}) as months) span)`;
function wholeUnits(call) {
  const [unit, start, end] = [unitOf(call).replace("isoyear", "year"), call.arg(1), call.arg(2)];
  if (!(unit in import_dialects_common_aggregates_shared.MONTHS_IN)) return (0, import_dialects_common_aggregates_shared.elapsedBetween)(start, end, unit);
  return (0, import_dialects_common_aggregates_shared.sql)("int", `${WHOLE_MONTHS} / ${import_dialects_common_aggregates_shared.MONTHS_IN[unit]}`, (0, import_dialects_common_aggregates_shared.wallOf)(start), (0, import_dialects_common_aggregates_shared.wallOf)(end));
}
function timeBucket(call) {
  const [width, value, third] = [call.arg(0), call.arg(1), call.args[2]];
  const bucket = (origin2) => `${import_dialects_common_aggregates_shared.BUCKET}($2, $1, ${origin2})`;
  const byWidth = (ofMonths, other2) => `case when ${import_dialects_common_aggregates_shared.MONTHS} <> 0 then ${ofMonths} else ${other2} end`;
  const usual = byWidth("timestamp '2000-01-01'", "timestamp '2000-01-03'");
  if (!third) return (0, import_dialects_common_aggregates_shared.inTypeOf)(value, (0, import_dialects_common_aggregates_shared.sql)("timestamp", bucket(usual), width, (0, import_dialects_common_aggregates_shared.wallOf)(value)));
  if ((0, import_dialects_types_shared.kindOf)(third.type) === "interval")
    return (0, import_dialects_common_aggregates_shared.inTypeOf)(value, (0, import_dialects_common_aggregates_shared.sql)("timestamp", `${import_dialects_common_aggregates_shared.BUCKET}($2 - $3, $1, ${usual}) + $3`, width, (0, import_dialects_common_aggregates_shared.wallOf)(value), third));
  const origin = byWidth("date_trunc('month', $3)", "$3");
  return (0, import_dialects_common_aggregates_shared.inTypeOf)(value, (0, import_dialects_common_aggregates_shared.sql)("timestamp", bucket(origin), width, (0, import_dialects_common_aggregates_shared.wallOf)(value), (0, import_dialects_common_aggregates_shared.wallOf)(third)));
}
function inZone(value, name) {
  const zone = (0, import_dialects_common_aggregates_shared.zoneOf)(name, import_dialects_common_aggregates_shared.JAVA_ZONE);
  return value.type === "instant" ? (0, import_dialects_common_aggregates_shared.wallOf)(value, zone) : (0, import_dialects_common_aggregates_shared.sql)("instant", "timezone($2, $1)", (0, import_dialects_common_aggregates_shared.wallOf)(value), zone);
}
var TIME = "make_time($4::int, $5::int, $6::float8)";
var madeTimestamp = (call) => (0, import_dialects_common_aggregates_shared.sql)("timestamp", `${import_dialects_common_aggregates_shared.DATE_OF}($1, $2, $3) + ${TIME}`, ...call.args.slice(0, 6));
var sinceEpoch = (unit) => (call) => (0, import_dialects_common_aggregates_shared.converted)((0, import_dialects_common_aggregates_shared.fromEpoch)(call.arg(0), unit), call.returns);
var ambiguous = (call) => (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` cannot tell the type of a text. Cast it first.`);
var SIX_PARTS = "int, int, int, int, int, number";
var FIELD_FUNCTIONS = `millennium|century|decade|year|isoyear|quarter|month|week|weekofyear|yearweek|day|dayofmonth|dayofweek|weekday|isodow|dayofyear|hour|minute|second|millisecond|microsecond|nanosecond|epoch|era|julian|timezone|timezone_hour|timezone_minute`;
var dates = {
  ...dateConversions,
  ...intervals,
  "current_date|today() -> date": import_dialects_common_aggregates_shared.now,
  "current_timestamp|now|get_current_timestamp|transaction_timestamp() -> instant": import_dialects_common_aggregates_shared.now,
  "localtimestamp|current_localtimestamp() -> timestamp": import_dialects_common_aggregates_shared.now,
  "localtime|current_localtime() -> time": import_dialects_common_aggregates_shared.now,
  "current_time|get_current_time() -> time": import_dialects_rules_coercion_shared.unsupported,
  ...(0, import_dialects_common_aggregates_shared.forTypes)([...MOMENTS, "interval"], {
    "extract(part, #) -> int": (call) => partOf(call.arg(1), PARTS.at(call, 0)),
    "date_part|datepart(text, #) -> int": (call) => partOf(call.arg(1), PARTS.at(call, 0)),
    "date_part|datepart(array<text>, #) -> struct": import_dialects_rules_coercion_shared.unsupported,
    [`${FIELD_FUNCTIONS}(#) -> int`]: (call) => partOf(call.arg(0), PARTS.find(call.name) ?? call.name)
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(MOMENTS, {
    "date_diff|datediff(text, #, #) -> int": boundaries,
    "date_sub|datesub(text, #, #) -> int": wholeUnits,
    "epoch_ms(#) -> int": (call) => (0, import_dialects_common_aggregates_shared.sql)("int", `${import_dialects_common_aggregates_shared.MICROS}($1) / 1000`, (0, import_dialects_common_aggregates_shared.wallOf)(call.arg(0))),
    "epoch_us(#) -> int": (call) => (0, import_dialects_common_aggregates_shared.epochOf)(call.arg(0), "microsecond"),
    "epoch_ns(#) -> int": (call) => (0, import_dialects_common_aggregates_shared.sql)("int", `${import_dialects_common_aggregates_shared.MICROS}($1) * 1000`, (0, import_dialects_common_aggregates_shared.wallOf)(call.arg(0)))
  }),
  "epoch_ms(interval) -> int": `${INTERVAL_MICROS} / 1000`,
  "epoch_us(interval) -> int": INTERVAL_MICROS,
  "date_trunc|datetrunc(text, interval) -> interval": import_dialects_rules_coercion_shared.unsupported,
  ...(0, import_dialects_common_aggregates_shared.forTypes)(DATES, {
    "date_trunc|datetrunc(text, #) -> $2": truncation,
    "last_day(#) -> date": (call) => (0, import_dialects_common_aggregates_shared.lastDay)(call.arg(0)),
    "days_in_month(#) -> int": (call) => (0, import_dialects_common_aggregates_shared.fieldOf)((0, import_dialects_common_aggregates_shared.lastDay)(call.arg(0)), "day"),
    "dayname(#) -> text": (call) => (0, import_dialects_common_aggregates_shared.sql)("text", "to_char($1, 'FMDay')", (0, import_dialects_common_aggregates_shared.wallOf)(call.arg(0))),
    "monthname(#) -> text": (call) => (0, import_dialects_common_aggregates_shared.sql)("text", "to_char($1, 'FMMonth')", (0, import_dialects_common_aggregates_shared.wallOf)(call.arg(0))),
    "time_bucket(interval, #, #?) -> #": timeBucket,
    "time_bucket(interval, #, interval) -> #": timeBucket,
    "timezone(text, #) -> instant": (call) => inZone(call.arg(1), call.arg(0)),
    "at time zone(#, text) -> instant": (call) => inZone(call.arg(0), call.arg(1)),
    "isfinite(#) -> bool": "isfinite($1)",
    "isinf(#) -> bool": "not isfinite($1)"
  }),
  [`${FIELD_FUNCTIONS}|last_day|dayname|monthname(text) -> int`]: ambiguous,
  "extract|date_part|datepart|date_trunc|datetrunc|strftime(text, text) -> int": ambiguous,
  "date_diff|datediff|date_sub|datesub(text, text, text) -> int": ambiguous,
  "+|-(text, interval) -> timestamp": ambiguous,
  "time_bucket(interval, instant, text) -> instant": import_dialects_rules_coercion_shared.unsupported,
  "make_date(int, int, int) -> date": `${import_dialects_common_aggregates_shared.DATE_OF}($1, $2, $3)`,
  "make_date(int) -> date": sinceEpoch("day"),
  "make_date(struct) -> date": import_dialects_rules_coercion_shared.unsupported,
  "make_time(int, int, number) -> time": "make_time($1::int, $2::int, $3::float8)",
  [`make_timestamp(${SIX_PARTS}) -> timestamp`]: madeTimestamp,
  [`make_timestamptz(${SIX_PARTS}, text = 'UTC') -> instant`]: (call) => inZone(madeTimestamp(call), call.arg(6)),
  "make_timestamp(int) -> timestamp": sinceEpoch("microsecond"),
  "make_timestamptz(int) -> instant": sinceEpoch("microsecond"),
  "epoch_ms|make_timestamp_ms(int) -> timestamp": sinceEpoch("millisecond"),
  "to_timestamp(float) -> instant": "to_timestamp($1)"
};
var projectTypes = /* @__PURE__ */ new Map();
function ownType({ name, modifiers }) {
  return name === "enum" && modifiers.length > 0 ? (0, import_dialects_types_shared.enumOf)(modifiers) : projectTypes.get(name);
}
var labelsOf = (call) => (0, import_dialects_types_shared.shapeOf)(call.arg(0).type).labels ?? (0, import_dialects_rules_coercion_shared.unsupported)(call);
function toEnum(call) {
  const { labels = [] } = (0, import_dialects_types_shared.shapeOf)(call.returns);
  const value = call.arg(0);
  if (value.constant !== void 0 && labels.includes(value.constant)) return { sql: value.sql, type: call.returns };
  const checked2 = `case when $1 is null or $2 ? $1 then $1 else ${import_dialects_rules_routines_shared.FAIL}(format('The enum has no label %L.', $1)) end`;
  return call.value(call.returns, checked2, value, (0, import_dialects_rules_coercion_shared.literal)("json", JSON.stringify(labels)));
}
var enums = {
  "cast(text) -> text": toEnum,
  "enum_code(text) -> int": (call) => ({
    sql: `(${(0, import_dialects_rules_coercion_shared.labelPlace)(labelsOf(call), call.arg(0).sql)} - 1)::int8`,
    type: "int(16)"
  }),
  "enum_first(text) -> text": (call) => (0, import_dialects_rules_coercion_shared.text)(labelsOf(call)[0] ?? ""),
  "enum_last(text) -> text": (call) => (0, import_dialects_rules_coercion_shared.text)(labelsOf(call).at(-1) ?? ""),
  "enum_range(text) -> array<text>": (call) => call.call("[\u2026]", ...labelsOf(call).map(import_dialects_rules_coercion_shared.text))
};
var JSON_TYPE = "jsontext";
function stepsFromRoot(run, path) {
  return run.split(/\[#?(-\d{1,9})\]/).flatMap((piece, place) => place % 2 > 0 ? [Number(piece)] : (0, import_dialects_common_aggregates_shared.stepsOf)(piece) ?? (0, import_dialects_common_aggregates_shared.unsupportedPath)(path));
}
var MEMBER = (0, import_dialects_common_aggregates_shared.strict)(
  "member",
  "(json, text) returns json",
  `select case when left($2, 1) in ('$', '/') then $1 #> ${import_dialects_common_aggregates_shared.PLAIN_STEPS}($2) else $1 -> $2 end`
);
function atPath(type, functionOf) {
  return (call) => {
    const [name, json2, key] = [functionOf(call), `${call.arg(0).sql}::json`, call.arg(1)];
    const one2 = (found) => ({ sql: `${name}(${found})`, type });
    if (call.args.length === 1) return one2(json2);
    if ((0, import_dialects_types_shared.kindOf)(key.type) === "int") return one2(`${json2} -> ${key.sql}::int4`);
    const path = key.constant;
    if (path === void 0) return one2(`${MEMBER}(${json2}, ${key.sql})`);
    if (path.startsWith("/")) {
      const keys = path.slice(1).split("/").map((own) => (0, import_sql_quoting_shared.quoteText)(own.replaceAll("~1", "/").replaceAll("~0", "~")));
      return one2(`${json2} #> array[${keys.join(", ")}]`);
    }
    if (!path.startsWith("$")) return one2(path === "" ? json2 : (0, import_dialects_common_aggregates_shared.followedInText)(json2, [path]));
    const runs = path.slice(1).split("[*]").map((run) => stepsFromRoot(run, path));
    if (runs.length === 1) return one2((0, import_dialects_common_aggregates_shared.followedInText)(json2, runs.flat()));
    const each = (0, import_dialects_common_aggregates_shared.strict)("each", "(json) returns jsonb", (0, import_dialects_common_aggregates_shared.collect)(`${name}(v)`, import_dialects_common_aggregates_shared.TEXT_ELEMENTS));
    return { sql: `${each}(${(0, import_dialects_common_aggregates_shared.matchesInText)(json2, runs)})`, type: (0, import_dialects_types_shared.arrayOf)(type) };
  };
}
function atEachPath(call) {
  const found = call.call(call.name, { sql: "$2", type: "text" }, (0, import_dialects_rules_coercion_shared.unpacked)("v", "text"));
  return (0, import_dialects_common_aggregates_shared.defined)((0, import_dialects_types_shared.arrayOf)(found.type), [call.arg(1), call.arg(0)], () => (0, import_dialects_common_aggregates_shared.collect)(found.sql, import_dialects_common_aggregates_shared.ELEMENTS));
}
var ofJson = (returns, body) => () => (0, import_dialects_common_aggregates_shared.strict)("json", `(json) returns ${returns}`, `select ${body}`);
var TYPE_NAME = `case json_typeof($1) when 'string' then 'VARCHAR' when 'number' then
  case when $1::text ~ '[.eE]' then 'DOUBLE' when $1::text ~ '-' then 'BIGINT' else 'UBIGINT' end else upper(json_typeof($1)) end`;
var DOUBLE_DIGITS = 15;
function jsonOf(call, value) {
  const scalar = (own) => {
    if (own.type === JSON_TYPE || own.type === "json") return `${(0, import_dialects_common_aggregates_shared.rewriter)(call)}(${own.sql}::json)`;
    if ((0, import_dialects_types_shared.kindOf)(own.type) === "decimal" && ((0, import_dialects_types_shared.shapeOf)(own.type).precision ?? 0) <= DOUBLE_DIGITS)
      return call.cast(call.cast(own, "float"), "text").sql;
    const { sql: sql2 } = call.cast(own, "text");
    return (0, import_dialects_types_shared.isNumber)(own.type) || own.type === "bool" ? sql2 : (0, import_dialects_common_printing_shared.quotedJson)(sql2);
  };
  return {
    sql: (0, import_dialects_common_printing_shared.printed)(
      value,
      (0, import_dialects_common_printing_shared.jsonNotation)(scalar, (key) => call.cast(key, "text"))
    ).sql,
    type: JSON_TYPE
  };
}
var member = (call, value) => `coalesce(${jsonOf(call, value).sql}, 'null')`;
var listed = (open, pieces, close) => ({
  sql: `('${open}' || array_to_string(array[${pieces.join(", ")}]::text[], ',') || '${close}')`,
  type: JSON_TYPE
});
function object(call) {
  const [keys, values] = [(0, import_dialects_common_aggregates_shared.alternate)(call.args, 0), (0, import_dialects_common_aggregates_shared.alternate)(call.args, 1)];
  if (keys.length !== values.length) (0, import_dialects_rules_coercion_shared.invalid)("`json_object` needs a value for each key.");
  return listed(
    "{",
    keys.map(
      (key, place) => `${(0, import_dialects_common_printing_shared.quotedJson)(call.cast(key, "text").sql)} || ':' || ${member(call, values[place])}`
    ),
    "}"
  );
}
function readingOf(call) {
  return {
    mismatch: `${import_dialects_rules_routines_shared.FAIL}('The JSON value ' || $1::text || ' is not of this type.')::jsonb`,
    key: (key, type) => call.cast(key, type),
    scalar: (json2, type) => type === JSON_TYPE ? { sql: `nullif(${(0, import_dialects_common_aggregates_shared.rewriter)(call)}(${json2}), 'null')`, type } : call.cast({ sql: `${(0, import_dialects_common_aggregates_shared.unquoter)(call)}(${json2})`, type: "text" }, type)
  };
}
function typeOfStructure(call, structure) {
  if (typeof structure === "string") return call.typeOf(structure);
  if (Array.isArray(structure) && structure.length === 1) return (0, import_dialects_types_shared.arrayOf)(typeOfStructure(call, structure[0]));
  if (typeof structure !== "object" || structure === null || Array.isArray(structure)) return (0, import_dialects_rules_coercion_shared.unsupported)(call);
  const fields = Object.entries(structure).map(([name, own]) => ({ name, type: typeOfStructure(call, own) }));
  return (0, import_dialects_types_shared.composed)("struct", fields);
}
function fromJson(call) {
  let structure;
  try {
    structure = JSON.parse(call.constant(1));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    (0, import_dialects_rules_coercion_shared.invalid)(`The structure of \`${call.name}\` is not JSON.`);
  }
  const exact = readingOf(call);
  const lenient = {
    ...exact,
    mismatch: "null",
    scalar: (json2, type) => (0, import_dialects_common_json_reading_shared.forgiving)(json2, (own) => exact.scalar(own, type))
  };
  return (0, import_dialects_common_json_reading_shared.readAs)(
    `${call.arg(0).sql}::json`,
    typeOfStructure(call, structure),
    call.name.endsWith("strict") ? exact : lenient
  );
}
var JSON_LIST = (0, import_dialects_common_aggregates_shared.strict)(
  "list_json",
  "(text) returns json",
  `select coalesce(${import_dialects_common_aggregates_shared.LENIENT_JSON}($1), ${import_dialects_common_aggregates_shared.LENIENT_JSON}(regexp_replace($1, ${(0, import_sql_quoting_shared.quoteText)(String.raw`([^\s\[\],]+(?: +[^\s\[\],]+)*)`)}, ${(0, import_sql_quoting_shared.quoteText)('"\\1"')}, 'g')))`
);
function listOfText(call) {
  const template = `case when $1 !~ '^ *[[]' then ${import_dialects_rules_routines_shared.FAIL}('A list must start with [.')::json
    when ${import_dialects_common_aggregates_shared.LENIENT_JSON}($1) is null and $1 ~* ${(0, import_sql_quoting_shared.quoteText)(String.raw`['"\\{(]|null`)} then ${import_dialects_rules_routines_shared.UNSUPPORTED}('This text of a list is not translated.')::json
    else ${JSON_LIST}($1) end`;
  return (0, import_dialects_common_json_reading_shared.readAs)(`${call.value("text", template).sql}::json`, call.returns, readingOf(call));
}
var TOKENS = (0, import_sql_quoting_shared.quoteText)(String.raw`"(?:[^"\\]|\\.)*"|[\[{]|[^\s,:\[\]{}]+`);
function members(call) {
  const type = `columns<key text, value ${JSON_TYPE}, type text, atom ${JSON_TYPE}, id int, parent int, fullkey text, path text>`;
  const [written, typeName] = [(0, import_dialects_common_aggregates_shared.rewriter)(call), ofJson("text", TYPE_NAME)()];
  const size2 = `(select count(*) from regexp_matches(v::text, ${TOKENS}, 'g'))`;
  const rows = (0, import_dialects_common_aggregates_shared.strict)(
    "members",
    "(json) returns table (k text, v json, id int8, step text)",
    `select k, v, (sum(size) over (order by i) - size + start)::int8, step from (
      select k, v, i, ${size2} + 1, 2, '.' || k
      from json_each(case when json_typeof($1) = 'object' then $1 end) with ordinality _e(k, v, i)
      union all select (i - 1)::text, v, i, ${size2}, 1, '[' || i - 1 || ']'
      from json_array_elements(case when json_typeof($1) = 'array' then $1 end) with ordinality _e(v, i)
      union all select null, $1, 1, 1, 0, '' where json_typeof($1) not in ('object', 'array')
    ) _m(k, v, i, size, start, step)`
  );
  const template = `select k, ${written}(v), ${typeName}(v), case when json_typeof(v) not in ('object', 'array', 'null') then ${written}(v) end,
    id, null::int8, '$' || step, '$'::text from ${rows}($1::json)`;
  return call.value(type, template);
}
var ofNested = (call) => (
  // A source column whose type is still to be inferred has no parts.
  (0, import_dialects_types_shared.shapeOf)(call.arg(0).type).parts.length === 0 ? (0, import_dialects_rules_coercion_shared.unsupported)(call) : call.call(call.name, jsonOf(call, call.arg(0)), ...call.args.slice(1))
);
var asTextOf = (call) => ({ sql: `${call.arg(0).sql}::text`, type: call.returns });
var PATHS = {
  "->|json_extract|json_extract_path": atPath(JSON_TYPE, import_dialects_common_aggregates_shared.rewriter),
  "->>|json_extract_string|json_extract_path_text": atPath("text", import_dialects_common_aggregates_shared.unquoter),
  json_value: atPath(
    "text",
    (call) => ofJson("text", `case when json_typeof($1) not in ('array', 'object', 'null') then ${(0, import_dialects_common_aggregates_shared.rewriter)(call)}($1) end`)()
  ),
  json_type: atPath("text", ofJson("text", TYPE_NAME)),
  json_array_length: atPath("int", ofJson("int8", `coalesce(${import_dialects_common_aggregates_shared.LENGTH_IN_TEXT}($1), 0)`)),
  json_keys: atPath("array<text>", ofJson("jsonb", `coalesce(${import_dialects_common_aggregates_shared.KEYS_IN_TEXT}($1), '[]')`))
};
var json = {
  [`cast(text) -> ${JSON_TYPE}`]: "$1::json",
  [`cast(any) -> ${JSON_TYPE}`]: (call) => jsonOf(call, call.arg(0)),
  [`cast(${JSON_TYPE}) -> text`]: asTextOf,
  "cast(json) -> text": asTextOf,
  [`cast(${JSON_TYPE}) -> any`]: (call) => (0, import_dialects_common_json_reading_shared.readAs)(`${call.arg(0).sql}::json`, call.returns, readingOf(call)),
  ...Object.fromEntries(
    Object.entries(PATHS).flatMap(([names, rule]) => [
      [`${names}(text, text?)`, rule],
      [`${names}(text, int)`, rule],
      [`${names}(text, array<text>)`, atEachPath],
      ...["struct", "array", "map"].map((kind) => [`${names}(only<${kind}>, any?)`, ofNested])
    ])
  ),
  [`[]|.(${JSON_TYPE}, text)`]: atPath(JSON_TYPE, import_dialects_common_aggregates_shared.rewriter),
  [`[](${JSON_TYPE}, int)`]: atPath(JSON_TYPE, import_dialects_common_aggregates_shared.rewriter),
  "table json_each(text)": members,
  "table json_each(text, text)": import_dialects_rules_coercion_shared.unsupported,
  "json_exists(text, text) -> bool": (call) => call.value(
    "bool",
    "case when $1 is not null then $2 is not null end",
    call.arg(0),
    call.call("json_extract", ...call.args)
  ),
  "from_json|json_transform|from_json_strict|json_transform_strict(text, text)": fromJson,
  "cast(text) -> array": listOfText,
  "json_valid(text) -> bool": `case when $1 is not null then ${import_dialects_common_aggregates_shared.TRY_JSON}($1) is not null end`,
  [`json(text) -> ${JSON_TYPE}`]: (call) => call.value(JSON_TYPE, `${(0, import_dialects_common_aggregates_shared.rewriter)(call)}($1::json)`),
  [`to_json|json_quote|array_to_json|row_to_json(any) -> ${JSON_TYPE}`]: (call) => jsonOf(call, call.arg(0)),
  [`json_array() -> ${JSON_TYPE}`]: "'[]'",
  "json_array(any...)": (call) => listed(
    "[",
    call.args.map((value) => member(call, value)),
    "]"
  ),
  [`json_object() -> ${JSON_TYPE}`]: "'{}'",
  "json_object(any...)": object,
  [`aggregate json_group_array(any) -> ${JSON_TYPE}`]: (call) => call.value(JSON_TYPE, "'[' || @string_agg(coalesce($1, 'null'), ',') || ']'", jsonOf(call, call.arg(0))),
  [`aggregate json_group_object(any, any) -> ${JSON_TYPE}`]: (call) => call.value(
    JSON_TYPE,
    `'{' || @string_agg(${(0, import_dialects_common_printing_shared.quotedJson)("$1")} || ':' || coalesce($2, 'null'), ',') || '}'`,
    call.cast(call.arg(0), "text"),
    jsonOf(call, call.arg(1))
  )
};
var withoutNulls = (list) => `${import_dialects_common_aggregates_shared.WITHOUT}(${list}, 'null')`;
var orEmpty = (list) => `coalesce(${list}, '[]')`;
var bound = (place, length) => `case when ${place} < 0 then ${place} + ${length} + 1 else ${place} end`;
var listSlice = (lower, upper) => `${import_dialects_common_aggregates_shared.SLICE}($1, ${bound(lower, "jsonb_array_length($1)")} - 1, ${bound(upper, "jsonb_array_length($1)")})`;
var textSlice = (lower, upper) => `select substr(left($1, greatest(u, 0)::int4), greatest(l, 1)::int4)
   from (select ${bound(lower, "length($1)")}, ${bound(upper, "length($1)")}) _b(l, u) where l + u is not null`;
var OPEN_ENDS = ["coalesce($2, 1)", "coalesce($3, -1)"];
function sortedList(call, direction, nulls) {
  const order = `${direction} ${nulls}`.toLowerCase();
  if (!/^(asc|desc) nulls (first|last)$/.test(order))
    (0, import_dialects_rules_coercion_shared.invalid)("A list sorts ASC or DESC, with NULLS FIRST or NULLS LAST.");
  return (0, import_dialects_common_aggregates_shared.sorted)(call.arg(0), order, `${direction} nulls ${/desc/i.test(direction) ? "first" : "last"}`);
}
function aggregated(call, name, ...more) {
  if (name === "first" || name === "last") return (0, import_dialects_common_aggregates_shared.picked)(call, name === "first" ? "$1 -> 0" : "$1 -> -1");
  if (name === "any_value") return (0, import_dialects_common_aggregates_shared.picked)(call, `${withoutNulls("$1")} -> 0`);
  if (more.some(({ constant }) => constant === void 0)) (0, import_dialects_rules_coercion_shared.unsupported)(call);
  return (0, import_dialects_common_aggregates_shared.folded)(call, name, ...more);
}
var AGGREGATES = `any_value avg bit_and bit_or bit_xor bool_and bool_or count first last max median min mode product
  stddev_pop stddev_samp string_agg sum var_pop var_samp`;
function reduce(call) {
  const [list, step, initial] = [call.arg(0), call.arg(1), call.args[2]];
  const type = initial ? call.unify([initial, (0, import_dialects_rules_coercion_shared.unpacked)("null", (0, import_dialects_types_shared.elementOf)(list.type))])[0].type : (0, import_dialects_types_shared.elementOf)(list.type);
  const empty = `${import_dialects_rules_routines_shared.FAIL}('Cannot perform list_reduce on an empty input list')::jsonb`;
  return (0, import_dialects_common_formats_shared.reduced)(list, {
    type,
    skipped: initial ? 0 : 1,
    start: ({ array }) => initial ? call.cast(initial, type) : (0, import_dialects_rules_coercion_shared.unpacked)(`coalesce(${array} -> 0, ${empty})`, type),
    step: (state, loop) => call.cast((0, import_dialects_common_formats_shared.applied)(step, state, ...(0, import_dialects_common_formats_shared.withPlace)(loop, 1)), type)
  });
}
function seriesRows(call) {
  const [start, stop, step = "1"] = call.args.length === 1 ? ["0::int8", call.arg(0).sql] : call.args.map(({ sql: sql2 }) => sql2);
  const end = call.name === "range" ? ` where _s.v <> ${stop}` : "";
  const type = (0, import_dialects_types_shared.kindOf)(call.arg(0).type);
  return {
    sql: `select _s.v from generate_series(${start}, ${stop}, ${step}) _s(v)${end}`,
    type: (0, import_dialects_types_shared.composed)("columns", [{ name: call.name, type }])
  };
}
function seriesList(call) {
  const type = (0, import_dialects_types_shared.kindOf)(call.arg(0).type);
  return (0, import_dialects_common_aggregates_shared.defined)((0, import_dialects_types_shared.arrayOf)(type), call.args, (...args) => {
    const list = `(select coalesce(jsonb_agg(v), '[]') from (${seriesRows({ ...call, args, arg: (place) => args[place] }).sql}) _r)`;
    return args.length < 3 ? list : `case when $3 = $3 - $3 then '[]' else ${list} end`;
  });
}
var SERIES = ["int, int?, int?", "timestamp, timestamp, interval", "instant, instant, interval"];
var lists = {
  "list_value|list_pack() -> array<null>": "'[]'",
  "list_value|list_pack|array_value(T...) -> array<T>": ({ args }) => (0, import_dialects_common_aggregates_shared.arrayFrom)(args),
  "[]|list_extract|list_element|array_extract(array, int)": (call) => (0, import_dialects_common_aggregates_shared.picked)(call, `${import_dialects_common_aggregates_shared.ITEM}($1, ${(0, import_dialects_common_aggregates_shared.fromStart)("$2", 1)})`),
  "[]|list_extract|list_element|array_extract(text, int) -> text": textSlice("$2", "$2"),
  "[:](array, int, int) -> $1": listSlice(...OPEN_ENDS),
  "[:](text, int, int) -> text": textSlice(...OPEN_ENDS),
  "list_slice|array_slice(array, int, int) -> $1": listSlice("$2", "$3"),
  "list_slice|array_slice(text, int, int) -> text": textSlice("$2", "$3"),
  "list_slice|array_slice(any, int, int, int)": import_dialects_rules_coercion_shared.unsupported,
  "len|length|char_length|character_length|array_length(array) -> int": "jsonb_array_length($1)",
  "array_length(array, int) -> int": (call) => call.constant(1) === "1" ? call.call("len", call.arg(0)) : (0, import_dialects_rules_coercion_shared.unsupported)(call),
  "list_contains|list_has|array_contains|array_has|contains(array<T>, T) -> bool": `case when $1 is not null and $2 is not null
    then ${import_dialects_common_aggregates_shared.PLACE}($1, to_jsonb($2)) is not null end`,
  "list_position|list_indexof|array_position|array_indexof(array<T>, T) -> int(32)": `${import_dialects_common_aggregates_shared.PLACE}($1, ${(0, import_dialects_common_aggregates_shared.packed)("$2")})`,
  "list_has_any|array_has_any|&&(array<T>, array<T>) -> bool": `${import_dialects_common_aggregates_shared.SHARED}(${withoutNulls("$1")}, $2) <> '[]'`,
  "list_has_all|array_has_all|@>(array<T>, array<T>) -> bool": `${import_dialects_common_aggregates_shared.UNSHARED}(${withoutNulls("$2")}, $1) = '[]'`,
  "<@(array<T>, array<T>) -> bool": `${import_dialects_common_aggregates_shared.UNSHARED}(${withoutNulls("$1")}, $2) = '[]'`,
  "list_unique|array_unique(array) -> int": `jsonb_array_length(${import_dialects_common_aggregates_shared.DISTINCT}(${withoutNulls("$1")}))`,
  "array_to_string(array, text) -> text": (call) => {
    const element = call.cast((0, import_dialects_rules_coercion_shared.unpacked)("v", (0, import_dialects_types_shared.elementOf)(call.arg(0).type)), "text").sql;
    const query = `select case when $1 = '[]' then '' else string_agg(${element}, $2 order by i) end from ${import_dialects_common_aggregates_shared.ELEMENTS}`;
    return (0, import_dialects_common_aggregates_shared.defined)("text", [call.arg(0), call.call("coalesce", call.arg(1), (0, import_dialects_rules_coercion_shared.text)(","))], () => query);
  },
  "list_aggregate|list_aggr|array_aggregate|array_aggr|aggregate(array, text, any?)": (call) => aggregated(call, call.constant(1).toLowerCase(), ...call.args.slice(2)),
  [`${AGGREGATES.split(/\s+/).map((name) => `list_${name}`).join("|")}(array)`]: (call) => aggregated(call, call.name.slice(5)),
  "||(array<T>, array<T>) -> array<T>": import_dialects_common_aggregates_shared.concatenated,
  "list_concat|list_cat|array_concat|array_cat|concat(array<T>...) -> array<T>": (call) => (0, import_dialects_common_aggregates_shared.concatenated)({ ...call, args: call.args.map(({ sql: sql2, type }) => ({ sql: orEmpty(sql2), type })) }),
  "list_append|array_append|array_push_back(array<T>, T) -> array<T>": `${orEmpty("$1")} || jsonb_build_array($2)`,
  "list_prepend|array_prepend(T, array<T>) -> array<T>": `jsonb_build_array($1) || ${orEmpty("$2")}`,
  "array_push_front(array<T>, T) -> array<T>": `jsonb_build_array($2) || ${orEmpty("$1")}`,
  "array_pop_back(array) -> $1": "$1 - -1",
  "array_pop_front(array) -> $1": "$1 - 0",
  "list_distinct|array_distinct(array) -> $1": `${import_dialects_common_aggregates_shared.DISTINCT}(${withoutNulls("$1")})`,
  "list_intersect|array_intersect(array<T>, array<T>) -> array<T>": `${import_dialects_common_aggregates_shared.DISTINCT}(${import_dialects_common_aggregates_shared.SHARED}(${withoutNulls("$1")}, $2))`,
  "list_reverse|array_reverse(array) -> $1": `${import_dialects_common_aggregates_shared.REVERSED}($1)`,
  "list_sort|array_sort(array, text = 'asc', text = 'nulls last') -> $1": (call) => sortedList(call, call.constant(1), call.constant(2)),
  "list_reverse_sort|array_reverse_sort(array, text = 'nulls last') -> $1": (call) => sortedList(call, "desc", call.constant(1)),
  "flatten(array<array<T>>) -> array<T>": `${import_dialects_common_aggregates_shared.FLATTENED}($1)`,
  "list_select|array_select(array, array<int>) -> $1": (call) => (0, import_dialects_common_aggregates_shared.defined)(call.returns, [call.arg(1), call.arg(0)], () => (0, import_dialects_common_aggregates_shared.collect)(`${import_dialects_common_aggregates_shared.ITEM}($2, v::int8 - 1)`, import_dialects_common_aggregates_shared.ELEMENTS)),
  "list_where|array_where(array, array<bool>) -> $1": (call) => (0, import_dialects_common_aggregates_shared.defined)(call.returns, [call.arg(1), call.arg(0)], () => (0, import_dialects_common_aggregates_shared.collect)(`${import_dialects_common_aggregates_shared.ITEM}($2, i - 1)`, `${import_dialects_common_aggregates_shared.ELEMENTS} where v::bool`)),
  "list_resize|array_resize(array<T>, int, T = null) -> array<T>": `${import_dialects_common_aggregates_shared.SLICE}($1, 0, $2) || ${(0, import_dialects_common_aggregates_shared.repeated)("$2 - jsonb_array_length($1)", (0, import_dialects_common_aggregates_shared.packed)("$3"))}`,
  "list_grade_up|array_grade_up|grade_up(array) -> array<int>": (call) => {
    const keys = (0, import_dialects_common_aggregates_shared.sortKeys)((0, import_dialects_rules_coercion_shared.unpacked)("v", (0, import_dialects_types_shared.elementOf)(call.arg(0).type)), "asc");
    return (0, import_dialects_common_aggregates_shared.defined)(call.returns, call.args, () => (0, import_dialects_common_aggregates_shared.collect)("i", import_dialects_common_aggregates_shared.ELEMENTS, `${keys}, i`));
  },
  "list_grade_up|array_grade_up|grade_up(array, text, text?)": import_dialects_rules_coercion_shared.unsupported,
  "list_zip|array_zip(array, array, bool)": import_dialects_rules_coercion_shared.unsupported,
  "list_zip|array_zip(array, array, array, bool)": import_dialects_rules_coercion_shared.unsupported,
  "list_zip|array_zip(array...)": ({ args }) => (0, import_dialects_common_aggregates_shared.zipped)(
    args.map(({ sql: sql2, type }) => ({ sql: orEmpty(sql2), type })),
    () => void 0
  ),
  "list_transform|list_apply|array_transform|array_apply|apply(array, lambda)": (call) => (0, import_dialects_common_formats_shared.transformed)(call.arg(0), (loop) => (0, import_dialects_common_formats_shared.applied)(call.arg(1), ...(0, import_dialects_common_formats_shared.withPlace)(loop, 1))),
  "list_filter|array_filter|filter(array, lambda) -> $1": (call) => (0, import_dialects_common_formats_shared.filtered)(call.arg(0), (loop) => call.cast((0, import_dialects_common_formats_shared.applied)(call.arg(1), ...(0, import_dialects_common_formats_shared.withPlace)(loop, 1)), "bool")),
  "list_reduce|array_reduce|reduce(array, lambda, any?)": reduce,
  "aggregate list|array_agg(T) -> array<T>": "@jsonb_agg($1)",
  ...Object.fromEntries(SERIES.map((parameters) => [`range|generate_series(${parameters})`, seriesList])),
  ...Object.fromEntries(SERIES.map((parameters) => [`table range|generate_series(${parameters})`, seriesRows])),
  "table unnest(array)": (call) => {
    const { sql: sql2, type } = (0, import_dialects_rules_coercion_shared.unpacked)("_e.v", (0, import_dialects_types_shared.elementOf)(call.arg(0).type));
    return {
      sql: `select ${sql2} from jsonb_array_elements(${call.arg(0).sql}) _e(v)`,
      type: (0, import_dialects_types_shared.composed)("columns", [{ name: "unnest", type }])
    };
  },
  "regexp_split_to_table(text, text) -> text": (call) => (0, import_dialects_common_aggregates_shared.exploded)(call.call("string_split_regex", ...call.args)),
  "list_dot_product|list_inner_product|array_dot_product|array_inner_product(array<float>, array<float>) -> float": (0, import_dialects_common_aggregates_shared.ofVectors)("sum(a * b)"),
  "list_distance|array_distance(array<float>, array<float>) -> float": (0, import_dialects_common_aggregates_shared.ofVectors)(import_dialects_common_aggregates_shared.EUCLIDEAN),
  "list_cosine_similarity|array_cosine_similarity(array<float>, array<float>) -> float": (0, import_dialects_common_aggregates_shared.ofVectors)(import_dialects_common_aggregates_shared.COSINE),
  "list_cosine_distance|array_cosine_distance(array<float>, array<float>) -> float": (0, import_dialects_common_aggregates_shared.ofVectors)(`1 - ${import_dialects_common_aggregates_shared.COSINE}`),
  "unnest|unlist(array)": (call) => (0, import_dialects_common_aggregates_shared.exploded)(call.arg(0)),
  "unnest|unlist(any, recursive: bool?, max_depth: int?)": import_dialects_rules_coercion_shared.unsupported,
  "generate_subscripts(array, int) -> int": (call) => call.constant(1) === "1" ? call.value("int", "generate_series(1, jsonb_array_length($1))") : (0, import_dialects_rules_coercion_shared.unsupported)(call)
};
var ESCAPED = `'''' || regexp_replace($1, ${(0, import_sql_quoting_shared.quoteText)(String.raw`(['\\])`)}, ${(0, import_sql_quoting_shared.quoteText)(String.raw`\\\1`)}, 'g') || ''''`;
var QUOTED = (0, import_dialects_common_aggregates_shared.strict)(
  "quoted",
  "(text) returns text",
  `select case when $1 ~* ${(0, import_sql_quoting_shared.quoteText)(String.raw`^$|^null$|^\s|\s$|[][{}(),:='"\\]`)} then ${ESCAPED} else $1 end`
);
function asText(call) {
  const scalar = (value) => value.type === "jsontext" ? value.sql : `${QUOTED}(${call.cast(value, "text").sql})`;
  const notation = {
    forNull: "NULL",
    comma: ", ",
    tuple: "()",
    scalar,
    label: ({ name }) => name === void 0 ? "" : `'${name.replace(/['\\]/g, "\\$&")}': `,
    key: (key) => `${scalar(key)} || '='`
  };
  return (0, import_dialects_common_printing_shared.printed)(call.arg(0), notation);
}
var isNamed = (name, other2) => name?.toLowerCase() === other2?.toLowerCase();
function castByName(call) {
  const { parts } = (0, import_dialects_types_shared.shapeOf)(call.returns);
  const own = (0, import_dialects_types_shared.shapeOf)(call.arg(0).type).parts;
  if ([...own, ...parts].some(({ name }) => name === void 0)) return (0, import_dialects_common_formats_shared.castStruct)(call);
  if (!own.some(({ name }) => parts.some((part) => isNamed(part.name, name))))
    (0, import_dialects_rules_coercion_shared.invalid)("A cast between structs needs a field that both have.");
  return (0, import_dialects_common_aggregates_shared.defined)(call.returns, call.args, (struct) => {
    const fields = parts.map(({ name, type }) => {
      const field = (0, import_dialects_rules_coercion_shared.fieldsOf)(struct).find((other2) => isNamed(other2.name, name)) ?? { sql: "null", type: "null" };
      return { ...call.cast(field, type), name };
    });
    return (0, import_dialects_rules_coercion_shared.structOf)(fields).sql;
  });
}
function extracted(call) {
  const [fields, key] = [(0, import_dialects_rules_coercion_shared.fieldsOf)(call.arg(0)), call.constant(1)];
  const field = call.arg(1).type === "text" ? fields.find(({ name }) => isNamed(name, key)) : fields[Number(key) - 1];
  return field ?? (0, import_dialects_rules_coercion_shared.invalid)(`The struct has no field \`${key}\`.`);
}
var MERGED = (0, import_dialects_common_aggregates_shared.strict)(
  "merged",
  "(jsonb) returns jsonb",
  (0, import_dialects_common_aggregates_shared.collect)("v", `(select jsonb_agg(v order by i) -> -1 v, min(i) i from ${import_dialects_common_aggregates_shared.ELEMENTS} group by _e.v -> 'key') _m`)
);
function histogram(call) {
  const order = (0, import_dialects_common_aggregates_shared.sortKeys)((0, import_dialects_rules_coercion_shared.unpacked)("v", call.arg(0).type), "asc");
  const counts = (0, import_dialects_common_aggregates_shared.collect)(
    "jsonb_build_object('key', v, 'value', n)",
    `(select v, count(*) n from ${import_dialects_common_aggregates_shared.ELEMENTS} group by v) _c`,
    order
  );
  return call.value(
    call.returns,
    `${(0, import_dialects_common_aggregates_shared.strict)("histogram", "(jsonb) returns jsonb", counts)}(@jsonb_agg($1 where $1 is not null))`
  );
}
var maps = {
  "contains(map, any) -> bool": (call) => call.call("map_contains", ...call.args),
  "array_extract(struct, any)": (call) => call.call("struct_extract", ...call.args),
  "cast(array) -> text": asText,
  "cast(struct) -> text": asText,
  "cast(map) -> text": asText,
  "cast(struct) -> struct": castByName,
  "[]|struct_extract(struct, text)": extracted,
  "[]|struct_extract(struct, int)": extracted,
  "struct_pack(named: any...)": ({ args }) => (0, import_dialects_rules_coercion_shared.structOf)(args),
  "struct_pack(any..., named: any...)": ({ args }) => args.every(({ name }) => name) ? (0, import_dialects_rules_coercion_shared.structOf)(args) : (0, import_dialects_rules_coercion_shared.invalid)("Each field of `struct_pack` needs a name."),
  "struct_insert(struct, named: any...)": (call) => {
    const [old, added] = [(0, import_dialects_rules_coercion_shared.fieldsOf)(call.arg(0)), call.args.slice(1)];
    if (added.some(({ name }) => old.some((field) => isNamed(field.name, name))))
      (0, import_dialects_rules_coercion_shared.invalid)("The struct has this field already.");
    return (0, import_dialects_rules_coercion_shared.structOf)([...old, ...added]);
  },
  "struct_concat(struct...)": ({ args }) => {
    const fields = args.flatMap(import_dialects_rules_coercion_shared.fieldsOf);
    const isRepeated = fields.some(
      ({ name }, place) => fields.slice(0, place).some((field) => isNamed(field.name, name))
    );
    return isRepeated ? (0, import_dialects_rules_coercion_shared.invalid)("Two of the structs have a field of one name.") : (0, import_dialects_rules_coercion_shared.structOf)(fields);
  },
  "struct_update(struct, named: any...)": (call) => {
    const [old, given] = [(0, import_dialects_rules_coercion_shared.fieldsOf)(call.arg(0)), call.args.slice(1)];
    const kept = old.map((field) => given.find(({ name }) => isNamed(field.name, name)) ?? field);
    return (0, import_dialects_rules_coercion_shared.structOf)([...kept, ...given.filter((field) => !kept.includes(field))]);
  },
  "row(any...)": ({ args }) => (0, import_dialects_rules_coercion_shared.structOf)(args.map(({ sql: sql2, type }) => ({ sql: sql2, type }))),
  "map()": (call) => (0, import_dialects_common_aggregates_shared.mapFromPairs)(call, [], []),
  "map(array, array)": import_dialects_common_aggregates_shared.mapFromArrays,
  "map_from_entries(array)": import_dialects_common_aggregates_shared.mapFromEntries,
  "[]|.|map_extract_value(map<K, V>, K) -> V": import_dialects_common_aggregates_shared.lookedUp,
  "map_extract|element_at(map<K, V>, K) -> array<V>": (call) => (0, import_dialects_common_aggregates_shared.defined)(
    call.returns,
    call.args,
    (map, key) => `select coalesce(jsonb_agg(v), '[]') from ${(0, import_dialects_common_aggregates_shared.storedAt)(map, key)} v where v is not null`
  ),
  "map_contains(map<K, V>, K) -> bool": (call) => (0, import_dialects_common_aggregates_shared.defined)("bool", call.args, (map, key) => `${(0, import_dialects_common_aggregates_shared.storedAt)(map, key)} is not null`),
  "cardinality(map) -> int": (call) => call.call("len", (0, import_dialects_common_aggregates_shared.entriesOf)(call.arg(0))),
  "map_keys(map)": (call) => (0, import_dialects_common_aggregates_shared.keysOf)(call.arg(0)),
  "map_values(map)": (call) => (0, import_dialects_common_aggregates_shared.valuesOf)(call.arg(0)),
  "map_entries(map)": (call) => (0, import_dialects_common_aggregates_shared.entriesOf)(call.arg(0)),
  "map_concat(map<K, V>...) -> map<K, V>": ({ args, returns }) => ({
    sql: `${MERGED}(${import_dialects_common_aggregates_shared.FLATTENED}(${(0, import_dialects_common_aggregates_shared.arrayFrom)(args.map(import_dialects_common_aggregates_shared.entriesOf)).sql}))`,
    type: returns
  }),
  "aggregate histogram(T) -> map<T, int>": histogram,
  "aggregate histogram(any, array)": import_dialects_rules_coercion_shared.unsupported
};
var nested = { ...import_dialects_common_formats_shared.typedNested, ...lists, ...maps, ...json };
var toWhole = (mode) => (call) => (0, import_dialects_common_aggregates_shared.rounded)(call, mode, (0, import_dialects_types_shared.kindOf)(call.arg(0).type) === "int" ? call.cast(call.arg(0), "float") : call.arg(0));
var equality = (call) => {
  const [other2] = call.unify(call.args.filter(({ type: type2 }) => !["text", "null"].includes((0, import_dialects_types_shared.kindOf)(type2))));
  const type = other2 && ((0, import_dialects_types_shared.kindOf)(other2.type) === "decimal" ? "decimal" : other2.type);
  const values = call.args.map((value) => type && (0, import_dialects_types_shared.kindOf)(value.type) === "text" ? call.cast(value, type) : value);
  const [key, ...rest] = call.unify(values).map(import_dialects_rules_coercion_shared.comparable);
  return { sql: `(${key} ${call.name} (${rest.join(", ")}))`, type: "bool" };
};
var WORD_DIGITS = 18;
var inOneWord = (rule) => (left, right) => {
  const { precision, scale } = rule(left, right);
  const staysNarrow = Math.max(left.precision, right.precision) <= WORD_DIGITS && scale < WORD_DIGITS;
  return { precision: staysNarrow ? Math.min(precision, WORD_DIGITS) : precision, scale };
};
var ofProduct = (left, right) => ({
  precision: left.precision + right.precision,
  scale: left.scale + right.scale
});
var byTypesAlone = (apply) => (call) => {
  const args = call.args.map(({ sql: sql2, type }) => ({ sql: sql2, type }));
  return apply({ ...call, args, arg: (place) => args[place] ?? call.arg(place) });
};
var wholeQuotient = (call) => {
  if (!call.args.every(import_dialects_rules_coercion_shared.isWhole)) return call.value("float", "$1::float8 / nullif($2, 0)::float8");
  const isHuge = call.args.some(({ type }) => type === import_dialects_rules_coercion_shared.HUGE_INTEGER);
  return isHuge ? call.value(import_dialects_rules_coercion_shared.HUGE_INTEGER, "div($1, nullif($2, 0))") : call.value("int", "$1 / nullif($2, 0)");
};
var unsigned = (highest) => (call) => call.value(
  call.arg(0).type,
  `case when $1 not between 0 and ${highest} then ${import_dialects_rules_routines_shared.FAIL}('The value is out of range for an unsigned integer.')::int8 else $1 end`
);
var TEXT_TO_INT = `case when $1 ~* '^\\s*0x[0-9a-f]+$' then ${import_dialects_common_aggregates_shared.FROM_BASE}(substr(ltrim($1), 3), 16)
  when $1 ~* '^\\s*0b[01]+$' then ${import_dialects_common_aggregates_shared.FROM_BASE}(substr(ltrim($1), 3), 2)
  else ${(0, import_dialects_common_aggregates_shared.checked)(import_dialects_common_aggregates_shared.DECIMAL, "BIGINT").replace("$1", () => "regexp_replace($1, '(?<=[0-9])_(?=[0-9])', '', 'g')")}::numeric end`;
var numbers = {
  "=|<>|is distinct from(other, other) -> bool": equality,
  "in(other, other...) -> bool": equality,
  ...(0, import_dialects_common_widths_shared.inOwnWidth)({
    ...(0, import_dialects_common_widths_shared.mapRules)((0, import_dialects_common_aggregates_shared.arithmetic)(inOneWord(import_dialects_common_aggregates_shared.ofSum), inOneWord(ofProduct)), byTypesAlone),
    "/(number, number) -> float": (call) => call.value(
      "float",
      "case when $2 = 0 then $1 * 'Infinity'::float8 else $1 / $2 end",
      ...call.args.map((value) => call.cast(value, "float"))
    ),
    "//|divide(number, number)": wholeQuotient,
    "%|mod(number, number)": (call) => (0, import_dialects_common_aggregates_shared.remainder)(call, call.value(call.arg(1).type, "nullif($2, 0)")),
    ...import_dialects_common_aggregates_shared.bitOperators,
    ">>(int, int) -> int": "$1 >> $2::int",
    "xor(int, int) -> int": "$1 # $2"
  }),
  "add(any, any)": (call) => call.call("+", ...call.args),
  "subtract(any, any)": (call) => call.call("-", ...call.args),
  "multiply(any, any)": (call) => call.call("*", ...call.args),
  "fdiv(float, float) -> float": "floor($1 / $2)",
  "fmod(float, float) -> float": "$1 - $2 * floor($1 / $2)",
  "**|^(float, float) -> float": (call) => call.call("pow", ...call.args),
  "@(number) -> $1": "abs($1)",
  ...import_dialects_common_aggregates_shared.math,
  ...import_dialects_common_aggregates_shared.angles,
  ...import_dialects_common_aggregates_shared.undefinedAsNaN,
  "sign(number) -> int(8)": "sign($1)",
  "log|log10(float) -> float": "log($1)",
  "log2(float) -> float": (0, import_dialects_common_aggregates_shared.logarithm)("2", "$1"),
  "log(float, float) -> float": (0, import_dialects_common_aggregates_shared.logarithm)("$1", "$2"),
  [`factorial(int) -> ${import_dialects_rules_coercion_shared.HUGE_INTEGER}`]: "factorial($1)",
  "gcd|greatest_common_divisor(int, int) -> int": "gcd($1, $2)",
  "lcm|least_common_multiple(int, int) -> int": "lcm($1, $2)",
  "even(float) -> float": "sign($1) * ceil(abs($1) / 2) * 2",
  "isnan(float) -> bool": "$1 = 'NaN'",
  "isinf(float) -> bool": "abs($1) = 'Infinity'",
  "isfinite(float) -> bool": "abs($1) < 'Infinity'",
  "random() -> float": "random()",
  "round(float, int = 0) -> float": import_dialects_common_aggregates_shared.ROUND_SCALED,
  "round(number, int = 0)": (0, import_dialects_common_aggregates_shared.rounding)("round"),
  "round_even|roundbankers(number, int)": (0, import_dialects_common_aggregates_shared.rounding)("even"),
  "trunc(number, int = 0)": (0, import_dialects_common_aggregates_shared.rounding)("trunc"),
  "ceil|ceiling(number)": toWhole("ceil"),
  "floor(number)": toWhole("floor"),
  "bit_count(int) -> int(8)": (call) => call.value(call.returns, import_dialects_common_aggregates_shared.BIT_COUNT.replace("64", String(Math.min(64, (0, import_dialects_rules_coercion_shared.bitsOf)(call.arg(0).type))))),
  ...(0, import_dialects_rules_coercion_shared.pick)(import_dialects_common_aggregates_shared.conditionals, "coalesce ifnull nullif if"),
  "if(other, T, T) -> T": (call) => call.call("if", call.cast(call.arg(0), "bool"), call.arg(1), call.arg(2)),
  ...(0, import_dialects_common_aggregates_shared.extremes)(false),
  // The translator catches the errors of the argument.
  "try(any) -> $1": "$1",
  "error(text) -> null": `${import_dialects_rules_routines_shared.FAIL}($1)`,
  ...import_dialects_common_aggregates_shared.casts,
  "cast(float) -> int": "$1",
  "cast(float) -> decimal": (call) => call.value(call.returns, "$1::text", (0, import_dialects_common_aggregates_shared.shortest)(call)),
  "cast(float) -> text": (call) => call.value(
    "text",
    "case when $1 = trunc($1) and abs($1) < 1e16 then $1::text::numeric::text || '.0' else replace(lower($1::text), 'inity', '') end",
    (0, import_dialects_common_aggregates_shared.shortest)(call)
  ),
  "cast(text) -> int": TEXT_TO_INT,
  ...Object.fromEntries(
    Object.entries({ utinyint: 8n, usmallint: 16n, uinteger: 32n, ubigint: 63n }).map(([name, bits]) => [
      `as ${name}(int)`,
      unsigned(2n ** bits - 1n)
    ])
  ),
  "as uuid(text) -> text": "$1::uuid",
  "cast(text) -> bool": (0, import_dialects_common_aggregates_shared.textToBool)("true|t|yes|y|1", "false|f|no|n|0")
};
function search(call, place) {
  const letters = call.args.length > place ? call.constant(place) : "";
  return /[^cisg]/.test(letters) ? (0, import_dialects_rules_coercion_shared.unsupported)(call) : (0, import_dialects_common_aggregates_shared.searchWith)(call, "re2", letters, "cisg");
}
function extract(call, own, group2) {
  return own.lacks(group2) ? call.value("text", "left($1, 0)", call.arg(0)) : call.value("text", "coalesce($1, left($2 || $3, 0))", own.extract(group2), call.arg(0), call.arg(1));
}
function namedGroups(call) {
  const [own, names] = [search(call, 3), call.arg(2).constants ?? (0, import_dialects_rules_coercion_shared.unsupported)(call)];
  if (own.lacks(names.length)) (0, import_dialects_rules_coercion_shared.invalid)("`regexp_extract` has more names than its pattern has groups.");
  const groups = (0, import_dialects_rules_coercion_shared.structOf)(names.map((name, place) => ({ ...extract(call, own, place + 1), name })));
  return call.value(groups.type, "case when $1 is not null then $2 end", call.arg(0), groups);
}
var regex = {
  "regexp_matches(text, text, text?) -> bool": (call) => search(call, 2).isFound(),
  "regexp_full_match|similar to|~(text, text, text?) -> bool": (call) => search(call, 2).isFound(true),
  "!~(text, text) -> bool": (call) => call.value("bool", "not $1", search(call, 2).isFound(true)),
  "regexp_extract(text, text, int = 0, text?) -> text": (call) => extract(call, search(call, 3), Number(call.constant(2))),
  "regexp_extract(text, text, text) -> text": (call) => extract(call, search(call, 2), 0),
  "regexp_extract(text, text, array, text?)": namedGroups,
  "regexp_extract_all(text, text, array, text?)": import_dialects_rules_coercion_shared.unsupported,
  "regexp_extract_all(text, text, int = 0, text?) -> array<text>": (call) => search(call, 3).extractAll(Number(call.constant(2))),
  "regexp_replace(text, text, text, text = '') -> text": (call) => search(call, 3).replace(call.arg(2), "\\", { occurrence: (0, import_dialects_rules_coercion_shared.int)(call.constant(3).includes("g") ? 0 : 1) }),
  "regexp_split_to_array|string_split_regex|str_split_regex(text, text, text?) -> array<text>": (call) => search(call, 2).split()
};
var RADIUS = 6371e3;
var POINT = (0, import_dialects_rules_routines_shared.routine)("plane_point", "(x float8, y float8) returns text", "select 'POINT(' || x || ' ' || y || ')'");
var FROM_WKT = `${(0, import_dialects_common_geography_shared.wktReader)(POINT)}($1)`;
var [one, other] = [(0, import_dialects_common_geography_shared.pointOf)(1), (0, import_dialects_common_geography_shared.pointOf)(2)];
var DISTANCE = `select sqrt((p[1] - q[1]) ^ 2 + (p[2] - q[2]) ^ 2) from ${one} p, ${other} q`;
var AS_TEXT = `'POINT (' || array_to_string(${one}, ' ') || ')'`;
var spatial = {
  "st_point|st_makepoint(float, float) -> geography": `${POINT}($1, $2)`,
  "st_makepoint(float, float, float, float?)": import_dialects_rules_coercion_shared.unsupported,
  "st_geomfromtext(text) -> geography": FROM_WKT,
  "st_geomfromtext(text, ignore_invalid: bool)": import_dialects_rules_coercion_shared.unsupported,
  "cast(text) -> geography": FROM_WKT,
  "cast(geography) -> text": AS_TEXT,
  "st_astext|st_aswkt(geography) -> text": AS_TEXT,
  "st_x(geography) -> float": `(${one})[1]`,
  "st_y(geography) -> float": `(${one})[2]`,
  "st_centroid(geography) -> geography": `case when ${one} is not null then $1 end`,
  "st_area|st_perimeter(geography) -> float": `0 * cardinality(${import_dialects_common_geography_shared.COORDINATES}($1, 'point|linestring'))`,
  "st_distance(geography, geography) -> float": DISTANCE,
  "st_dwithin(geography, geography, float) -> bool": `(${DISTANCE}) <= $3`,
  // The latitude comes first here.
  "st_distance_sphere(geography, geography) -> float": `select ${(0, import_dialects_common_geography_shared.greatCircles)(RADIUS)}(array[p[2], p[1], q[2], q[1]])
    from ${one} p, ${other} q where p is not null and q is not null`,
  "st_flipcoordinates(geography) -> geography": `select ${POINT}(p[2], p[1]) from ${one} p`,
  "st_equals|st_intersects|st_contains|st_within|st_covers|st_coveredby(geography, geography) -> bool": `${one} = ${other}`,
  // The extension's own types of points and boxes are structs.
  "st_x|st_y|st_astext|st_centroid|st_area|st_perimeter|st_flipcoordinates(other)": import_dialects_rules_coercion_shared.unsupported,
  "st_distance|st_distance_sphere|st_dwithin|st_equals|st_intersects|st_contains|st_within(other, other, float?)": import_dialects_rules_coercion_shared.unsupported
};
var BASES = { d: 10, i: 10, b: 2, o: 8, x: 16, X: 16 };
var tooFew = () => (0, import_dialects_rules_coercion_shared.invalid)("The format takes more values than it is given.");
function converted2(call, conversion, value) {
  const { letter, precision } = conversion;
  const kind = (0, import_dialects_types_shared.kindOf)(value.type);
  const base = BASES[letter || "d"];
  if (kind === "int" && base)
    return precision ? void 0 : (0, import_dialects_common_formats_shared.signed)(call, conversion, value, call.value("text", `${import_dialects_common_aggregates_shared.IN_BASE}(abs($1::numeric), ${base})`, value));
  if (!(0, import_dialects_types_shared.isNumber)(value.type))
    return /^s?$/.test(letter) || kind === "null" ? (0, import_dialects_common_formats_shared.asString)(call, conversion, call.cast(value, "text")) : void 0;
  if (kind === "int" || !/^[feg]?$/i.test(letter))
    return (0, import_dialects_rules_coercion_shared.invalid)(`\`${letter}\` cannot write ${call.nameOf(value.type)}.`);
  const float = call.cast(value, "float");
  if (letter) return (0, import_dialects_common_formats_shared.asFraction)(call, conversion, float, import_dialects_common_formats_shared.C_FLOATS);
  return precision ? void 0 : (0, import_dialects_common_formats_shared.signed)(call, conversion, float, call.value("text", "ltrim($1, '-')", call.cast(float, "text")));
}
var FIELD = /[^{}]+|\{\{|\}\}|\{(\d*)(?::(?:(.)?([<^>]))?([-+ ]?)(0?)(\d*)(,?)(?:\.(\d+))?([a-zA-Z]?))?\}|(.)/gs;
function format(call) {
  const written = call.constant(0);
  let used = 0;
  const pieces = [...written.matchAll(FIELD)].map((field) => {
    const [token, place, filler, side, sign = "", zero = "", width, comma = "", precision, letter = "", stray] = field;
    if (stray) (0, import_dialects_common_formats_shared.untranslatedFormat)(written);
    if (place === void 0) return (0, import_dialects_rules_coercion_shared.text)(/^[{}]/.test(token) ? token.slice(1) : token);
    const value = call.args[place ? Number(place) + 1 : ++used] ?? tooFew();
    const alignment = side === "^" ? side : side === "<" || !side && !(0, import_dialects_types_shared.isNumber)(value.type) ? "-" : "";
    const conversion = {
      letter,
      filler,
      flags: `${alignment}${sign.replace("-", "")}${zero}${comma}`,
      width: width ? (0, import_dialects_rules_coercion_shared.int)(Number(width)) : void 0,
      precision: precision ? (0, import_dialects_rules_coercion_shared.int)(Number(precision)) : void 0
    };
    return converted2(call, conversion, value) ?? (0, import_dialects_common_formats_shared.untranslatedFormat)(written);
  });
  return (0, import_dialects_common_formats_shared.joined)(call, pieces);
}
var printed3 = (call) => (0, import_dialects_common_formats_shared.printf)(call, (conversion, value) => converted2(call, conversion, value), tooFew)[0];
var size = (base, units) => `select case when $1 < 0 then '-' else '' end || case when k = 0 then abs($1) || case abs($1) when 1 then ' byte' else ' bytes' end
      else trunc(abs($1) / ${base}::numeric ^ k, 1) || ' ' || ('{${units}}'::text[])[k] end
    from generate_series(0, 5) k where k = 0 or abs($1) >= ${base}::numeric ^ k order by k desc limit 1`;
var formats = {
  "format(text) -> text": format,
  "format(text, any...) -> text": format,
  "printf(text) -> text": printed3,
  "printf(text, any...) -> text": printed3,
  "format_bytes|formatreadablesize(int) -> text": size(1024, "KiB,MiB,GiB,TiB,PiB"),
  "formatreadabledecimalsize(int) -> text": size(1e3, "kB,MB,GB,TB,PB")
};
var SPACES = "U&' \\00a0\\1680\\2000\\2001\\2002\\2003\\2004\\2005\\2006\\2007\\2008\\2009\\200a\\202f\\205f\\3000'";
var SUBSTRING = `substr($1, ${(0, import_dialects_common_aggregates_shared.bounded)("case when $2 < 0 then length($1) + 1 + $2 else $2 end + int8smaller($3, 0)")}, ${(0, import_dialects_common_aggregates_shared.bounded)("abs($3)")})`;
var [ONE, OTHER] = ["$1", "$2"].map((place) => `${import_dialects_common_aggregates_shared.AS_CHARACTERS}(${(0, import_dialects_common_aggregates_shared.utf8)(place)})`);
var jaro = (weight) => `select case when s < $3 then 0 else s end from ${import_dialects_common_aggregates_shared.JARO_WINKLER}(${ONE}, ${OTHER}, ${weight}) s`;
var HAMMING = (0, import_dialects_common_aggregates_shared.strict)(
  "hamming",
  "(text, text) returns int8",
  `select case when length($1) <> length($2) or $1 = '' then ${import_dialects_rules_routines_shared.FAIL}('The texts must be of one length, and not empty.')::int8
    else count(*) filter (where a <> b) end from unnest(string_to_array($1, null), string_to_array($2, null)) _c(a, b)`
);
var JACCARD = (0, import_dialects_common_aggregates_shared.strict)(
  "jaccard",
  "(text, text) returns float8",
  `select case when '' in ($1, $2) then ${import_dialects_rules_routines_shared.FAIL}('The texts must not be empty.')::float8
    else avg((strpos($1, c) * strpos($2, c) > 0)::int) end from (select distinct unnest(string_to_array($1 || $2, null)) as c) _c`
);
var padding = (name) => `case when $3 = '' and length($1) < $2 then ${import_dialects_rules_routines_shared.FAIL}('The padding is empty.') else ${name}($1, $2::int, $3) end`;
var GLOB = `$1 ~ ('^' || replace(replace(replace(regexp_replace($2, '[.+^$(){}|]', '\\\\\\&', 'g'), '*', '.*'), '?', '.'), '[!', '[^') || '$')`;
var BLOB_TEXT = (0, import_dialects_common_aggregates_shared.strict)(
  "blob_text",
  "(bytea) returns text",
  `select coalesce(string_agg(case when b between 32 and 126 and b not in (34, 39, 92) then chr(b)
    else '\\x' || upper(lpad(to_hex(b), 2, '0')) end, '' order by i), '') from ${import_dialects_common_aggregates_shared.BYTES}`
);
var md5Half = (start) => `${import_dialects_common_aggregates_shared.FROM_BASE}(${(0, import_dialects_common_aggregates_shared.hex)(`${import_dialects_common_aggregates_shared.LITTLE_ENDIAN}(('x' || substr(md5($1), ${start}, 16))::bit(64)::int8, 8)`)}, 16)`;
var strings2 = {
  "trim(text) -> text": `btrim($1, ${SPACES})`,
  "ltrim(text) -> text": `ltrim($1, ${SPACES})`,
  "rtrim(text) -> text": `rtrim($1, ${SPACES})`,
  ...import_dialects_common_aggregates_shared.strings,
  ...(0, import_dialects_common_aggregates_shared.likes)("''"),
  "like_escape(text, text, text) -> bool": "$1 like $2 escape $3",
  "ilike_escape(text, text, text) -> bool": "$1 ilike $2 escape $3",
  "not_like_escape(text, text, text) -> bool": "$1 not like $2 escape $3",
  "not_ilike_escape(text, text, text) -> bool": "$1 not ilike $2 escape $3",
  "glob|~~~(text, text) -> bool": GLOB,
  "||(any, any) -> text": (0, import_dialects_common_aggregates_shared.onTexts)("$1 || $2"),
  "concat(any...) -> text": (0, import_dialects_common_aggregates_shared.onTexts)("concat($*)"),
  "concat_ws(any, any...) -> text": (0, import_dialects_common_aggregates_shared.onTexts)("concat_ws($1, $*)"),
  "len|char_length|character_length(text) -> int": "length($1)",
  "strlen(text) -> int": "octet_length($1)",
  "bit_length(text) -> int": "bit_length($1)",
  "lcase(text) -> text": "lower($1)",
  "upper(text) -> text": "upper(replace($1, '\xDF', '\u1E9E'))",
  "ucase(text) -> text": (call) => call.call("upper", ...call.args),
  "substr|substring(text, int, int = 1000000000) -> text": SUBSTRING,
  "left(text, int) -> text": `left($1, ${(0, import_dialects_common_aggregates_shared.bounded)("$2")})`,
  "right(text, int) -> text": `right($1, ${(0, import_dialects_common_aggregates_shared.bounded)("$2")})`,
  "lpad(text, int, text = ' ') -> text": padding("lpad"),
  "rpad(text, int, text = ' ') -> text": padding("rpad"),
  "contains(text, text) -> bool": "strpos($1, $2) > 0",
  "starts_with|prefix|^@(text, text) -> bool": "starts_with($1, $2)",
  "ends_with|suffix(text, text) -> bool": "right($1, length($2)) = $2",
  "strpos|instr(text, text) -> int": "strpos($1, $2)",
  "position(text, text) -> int": "strpos($2, $1)",
  "string_split|str_split|string_to_array|split(text, text) -> array<text>": `to_jsonb(case when $2 is null and $1 is not null then array[$1] else ${import_dialects_common_aggregates_shared.PARTS_OR_CHARACTERS}($1, $2) end)`,
  "split_part(text, text, int) -> text": `case when $3 = 0 and $1 || $2 is not null then '' else ${import_dialects_common_aggregates_shared.PART}(${import_dialects_common_aggregates_shared.PARTS_OR_CHARACTERS}($1, $2), $3) end`,
  "unicode|ord(text) -> int(32)": "case when $1 = '' then -1 else ascii($1) end",
  "nfc_normalize(text) -> text": "normalize($1, NFC)",
  "strip_accents(text) -> text": "normalize(regexp_replace(normalize($1, NFD), '[\\u0300-\\u036f]', '', 'g'), NFC)",
  "regexp_escape(text) -> text": "regexp_replace($1, '[^A-Za-z0-9_\\u0080-\\U0010ffff]', '\\\\\\&', 'g')",
  "levenshtein|editdist3(text, text) -> int": `${import_dialects_common_aggregates_shared.LEVENSHTEIN}(${ONE}, ${OTHER})`,
  "damerau_levenshtein(text, text) -> int": `${import_dialects_common_aggregates_shared.DAMERAU_LEVENSHTEIN}(${ONE}, ${OTHER})`,
  "hamming|mismatches(text, text) -> int": `${HAMMING}(${ONE}, ${OTHER})`,
  "jaccard(text, text) -> float": `${JACCARD}(${ONE}, ${OTHER})`,
  "jaro_similarity(text, text, float = 0) -> float": jaro(0),
  "jaro_winkler_similarity(text, text, float = 0) -> float": jaro(0.1),
  "url_encode(text) -> text": `${import_dialects_common_aggregates_shared.URL_ENCODED}($1, '_-~.')`,
  "url_decode(text) -> text": `convert_from(${import_dialects_common_aggregates_shared.URL_DECODED}($1), 'UTF8')`,
  "parse_filename(text) -> text": "substring($1 from '[^/\\\\]*$')",
  "parse_filename(text, any, any?)": import_dialects_rules_coercion_shared.unsupported,
  "aggregate string_agg|listagg|group_concat(any, text = ',') -> text": (0, import_dialects_common_aggregates_shared.onTexts)("@string_agg($1, $2)"),
  "cast(text) -> bytes": `${import_dialects_common_aggregates_shared.URL_DECODED}(replace(replace($1, '%', '%25'), '\\x', '%'))`,
  "cast(bytes) -> text": `${BLOB_TEXT}($1)`,
  "repeat(bytes, int) -> bytes": "decode(repeat(encode($1, 'hex'), $2::int), 'hex')",
  "encode(text) -> bytes": (0, import_dialects_common_aggregates_shared.utf8)("$1"),
  "decode(bytes) -> text": "convert_from($1, 'UTF8')",
  "decode(bytes, text) -> text": import_dialects_rules_coercion_shared.unsupported,
  "base64|to_base64(bytes) -> text": (0, import_dialects_common_aggregates_shared.base64)("$1"),
  "from_base64(text) -> bytes": "decode($1, 'base64')",
  "unhex|from_hex(text) -> bytes": `${import_dialects_common_aggregates_shared.FROM_HEX}($1)`,
  "unbin|from_binary(text) -> bytes": `${import_dialects_common_aggregates_shared.FROM_BITS}($1)`,
  ...(0, import_dialects_common_aggregates_shared.forData)({
    "hex|to_hex(data) -> text": `upper(${(0, import_dialects_common_aggregates_shared.hex)("$1")})`,
    "bin|to_binary(data) -> text": `${import_dialects_common_aggregates_shared.BITS}($1)`,
    "md5(data) -> text": "md5($1)",
    "md5_number_upper(data) -> decimal(20,0)": md5Half(1),
    "md5_number_lower(data) -> decimal(20,0)": md5Half(17),
    "md5_number(data) -> decimal": `${md5Half(17)} * 18446744073709551616 + ${md5Half(1)}`,
    "sha1(data) -> text": (0, import_dialects_common_aggregates_shared.hex)(`${import_dialects_common_aggregates_shared.SHA1}($1)`),
    "sha256(data) -> text": (0, import_dialects_common_aggregates_shared.hex)("sha256($1)")
  }),
  "hex|to_hex(int) -> text": "upper(to_hex($1))",
  "bin|to_binary(int) -> text": "regexp_replace($1::bit(64)::text, '^0+(?=.)', '')",
  "to_base(int, int, int = 0) -> text": `select lpad(t, int8larger(length(t), $3)::int, '0') from upper(case
    when $1 < 0 or $2 not between 2 and 36 then ${import_dialects_rules_routines_shared.FAIL}('The number is negative, or the base is not from 2 to 36.') else ${import_dialects_common_aggregates_shared.IN_BASE}($1, $2) end) t`,
  // DuckDB's hash changes between its versions, and has no sign.
  "hash(any...) -> int": (call) => call.value("int", "$1 & 9223372036854775807", (0, import_dialects_common_aggregates_shared.stableHash)(call)),
  "uuid|uuidv4|gen_random_uuid() -> text": "gen_random_uuid()",
  ...(0, import_dialects_common_aggregates_shared.typeOfValue)(),
  ...(0, import_dialects_common_aggregates_shared.sessionFacts)({
    "current_user|session_user|user|current_role": "duckdb",
    "current_database|current_catalog": "dbt_gate",
    current_schema: "main"
  }),
  ...formats
};
var TYPES = {
  int: "BIGINT, int8, long, int64, ubigint, uinteger",
  "int(32)": "INTEGER, int, int4, signed, int32, usmallint",
  "int(16)": "SMALLINT, int2, short, int16, utinyint",
  "int(8)": "TINYINT, int1",
  "decimal(18,3)": "DECIMAL, numeric",
  [import_dialects_rules_coercion_shared.HUGE_INTEGER]: "HUGEINT, int128, uhugeint",
  // A sum of integers, which is worked out in 64 bits.
  "int(128)": "HUGEINT",
  float: "DOUBLE, float8, double precision",
  "float(32)": "FLOAT, float4, real",
  text: "VARCHAR, text, string, char, bpchar, character, character varying, nvarchar, uuid",
  bytes: "BLOB, bytea, binary, varbinary",
  bool: "BOOLEAN, bool, logical",
  date: "DATE",
  time: "TIME",
  timestamp: "TIMESTAMP, datetime, timestamp without time zone, timestamp_us, timestamp_s, timestamp_ms, timestamp_ns",
  instant: "TIMESTAMP WITH TIME ZONE, timestamptz",
  interval: "INTERVAL",
  jsontext: "JSON",
  geography: "GEOMETRY"
};
var dialect = {
  name: "duckdb",
  ...(0, import_dialects_common_aggregates_shared.typeNames)("duckdb", TYPES, {
    other: ownType,
    nested: (kind, parts) => kind === "array" ? `${parts[0]}[]` : `${kind.toUpperCase()}(${parts.join(", ")})`
  }),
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
    hasFields: true,
    picksColumns: true,
    unnestsStructs: true,
    numbersRepeats: true,
    mergesRepeats: true,
    using: "key-wins",
    lateralUnasked: true,
    valuesColumn: (place) => `col${place}`
  },
  coercions: {
    implicit: {
      bool: ["int"],
      int: ["decimal", "float", "bool"],
      decimal: ["float"],
      date: ["timestamp", "instant"],
      timestamp: ["instant"],
      json: ["text"],
      jsontext: ["text"],
      text: ["jsontext"]
    },
    ofTextLiteral: [
      "int",
      "float",
      "decimal",
      "timestamp",
      "date",
      "instant",
      "time",
      "interval",
      "bool",
      "bytes",
      "array"
    ],
    precedence: ["text", "json", "jsontext", "bool", "int", "decimal", "float", "date", "timestamp", "instant"],
    inUnions: {
      ...Object.fromEntries(
        "int decimal float date time timestamp instant interval array struct map".split(" ").map((kind) => [kind, ["text"]])
      ),
      bool: ["decimal", "float", "text"]
    },
    inConditions: ["decimal", "float", "text", "jsontext"],
    keepsNarrowFloats: true,
    dropsPlaces: "unless-compared",
    literalsYield: true,
    ofNull: "int(32)"
  },
  rules: [numbers, strings2, regex, dates, nested, aggregates2, spatial, enums, import_dialects_common_aggregates_shared.comparisons],
  refusals: [...import_dialects_common_aggregates_shared.refusals, import_dialects_common_aggregates_shared.repeatedCte, import_dialects_common_aggregates_shared.distinctOrder],
  comparesRowsWhole: true,
  wholes: ["int(32)", "int", import_dialects_rules_coercion_shared.HUGE_INTEGER],
  fractions: "decimal",
  unnamed: (_, before) => `column${before.length}`,
  skipsUnusedCtes: true
};
