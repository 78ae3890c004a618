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
var import_dialects_common_json_reading_shared = require("./dialects-common-json-reading.shared.js");
var import_dialects_common_printing_shared = require("./dialects-common-printing.shared.js");
var import_dialects_common_formats_shared = require("./dialects-common-formats.shared.js");
var import_dialects_common_hashes_murmur_shared = require("./dialects-common-hashes-murmur.shared.js");
var import_dialects_common_widths_shared = require("./dialects-common-widths.shared.js");
var import_dialects_common_aggregates_shared = require("./dialects-common-aggregates.shared.js");
var import_dialects_rules_coercion_shared = require("./dialects-rules-coercion.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_warehouse_tokens_shared = require("./sql-warehouse-tokens.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
function end(place) {
  return (call) => {
    const skipsNulls = call.ignoreNulls || call.constant(1) === "true";
    if (skipsNulls) return call.value(call.returns, `@${place === "first" ? import_dialects_common_aggregates_shared.FIRST : import_dialects_common_aggregates_shared.LAST}($1)`);
    return call.value(
      call.returns,
      call.over ? `@${place}_value($1)` : place === "first" ? "(@array_agg($1))[1]" : "(@array_agg($1))[@count(*)]"
    );
  };
}
function withMore(value, digits, places) {
  const own = (0, import_dialects_rules_coercion_shared.digitsOf)(value);
  return own ? (0, import_dialects_common_aggregates_shared.decimalWith)({ precision: own.precision + digits, scale: own.scale + places }) : value.type;
}
var ofFraction = (form) => (call) => (0, import_dialects_types_shared.kindOf)(call.arg(1).type) === "array" ? (0, import_dialects_common_formats_shared.percentiles)(call, form, call.returns) : (0, import_dialects_common_aggregates_shared.percentile)(call, form, call.returns, call.arg(0), call.arg(1));
var aggregates2 = {
  "aggregate first|first_value|any_value(T, bool = false) -> T": end("first"),
  "aggregate last|last_value(T, bool = false) -> T": end("last"),
  ...import_dialects_common_aggregates_shared.aggregates,
  "aggregate count(any, any...) -> int": import_dialects_common_aggregates_shared.countRows,
  "aggregate count_if(bool) -> int": "@count(* where $1)",
  "aggregate try_sum(int) -> int": `case when @sum($1) between ${-(2n ** 63n)} and ${2n ** 63n - 1n} then @sum($1) end`,
  "aggregate try_sum|try_avg(only<interval>)": import_dialects_rules_coercion_shared.unsupported,
  "aggregate try_sum(number)": (call) => call.aggregate("sum", {}, call.arg(0)),
  "aggregate avg|mean|try_avg(int) -> float": "@avg($1)",
  "aggregate avg|mean|try_avg(decimal)": (call) => call.value(withMore(call.arg(0), 4, 4), "@avg($1)"),
  "aggregate sum(decimal)": (call) => call.value(withMore(call.arg(0), 10, 0), "@sum($1)"),
  "aggregate grouping(any...) -> int": (call) => call.value("int(8)", "grouping($*)"),
  "aggregate mean|try_avg(float) -> float": "@avg($1)",
  "aggregate std(float) -> float": "@stddev_samp($1)",
  "aggregate bool_and|every(bool) -> bool": "@bool_and($1)",
  "aggregate bool_or|any|some(bool) -> bool": "@bool_or($1)",
  "aggregate approx_count_distinct(any, float?) -> int": import_dialects_common_aggregates_shared.countDistinct,
  "aggregate grouping_id(any...) -> int": "grouping($*)",
  "aggregate grouping_id()": import_dialects_rules_coercion_shared.unsupported,
  ...import_dialects_common_aggregates_shared.bitAggregates,
  ...import_dialects_common_aggregates_shared.regressions,
  "aggregate skewness(float) -> float": import_dialects_common_formats_shared.SKEWNESS,
  "aggregate kurtosis(float) -> float": import_dialects_common_formats_shared.KURTOSIS,
  ...(0, import_dialects_common_formats_shared.sketches)("hll_sketch_agg", "hll_union_agg", "hll_sketch_estimate"),
  "ordered max_by(T, any) -> T": (0, import_dialects_common_aggregates_shared.valueBy)("desc"),
  "ordered min_by(T, any) -> T": (0, import_dialects_common_aggregates_shared.valueBy)("asc"),
  "ordered median(number) -> float": (call) => (0, import_dialects_common_aggregates_shared.percentile)(call, "cont", "float", call.arg(0), (0, import_dialects_rules_coercion_shared.literal)("float", "0.5")),
  "ordered percentile(number, any) -> float": ofFraction("cont"),
  "ordered percentile(number, any, int)": import_dialects_rules_coercion_shared.unsupported,
  "ordered percentile_approx|approx_percentile(T, any, int?) -> T": ofFraction("disc"),
  "ordered percentile_cont(float)": (0, import_dialects_common_aggregates_shared.withinGroup)("cont", () => "float"),
  "ordered percentile_cont|percentile_disc(array)": import_dialects_rules_coercion_shared.unsupported,
  "ordered percentile_disc(float)": (0, import_dialects_common_aggregates_shared.withinGroup)("disc", ({ type }) => (0, import_dialects_types_shared.isNumber)(type) ? "float" : type),
  "ordered mode()": (call) => {
    const [key = (0, import_dialects_rules_coercion_shared.unsupported)(call)] = call.orderBy ?? [];
    const template = `@mode() within group (order by $1${key.descending ? " desc" : ""})`;
    return call.with({ orderBy: [] }).value(key.value.type, template, key.value);
  },
  "ordered median|percentile(only<interval>, any?)": import_dialects_rules_coercion_shared.unsupported,
  "aggregate hll_union_agg(bytes, bool)": (call) => call.aggregate(call.name, {}, call.arg(0)),
  "ordered mode(T, bool?) -> T": "@mode() within group (order by $1)",
  ...(0, import_dialects_common_widths_shared.withWidth)(
    "int(32)",
    "row_number rank dense_rank ntile",
    (0, import_dialects_common_aggregates_shared.windows)({ castsDefault: true, ordered: [...import_dialects_common_aggregates_shared.RANKS, "row_number"] })
  ),
  "window rank|dense_rank|percent_rank(any...)": (call) => call.aggregate(call.name, {})
};
var DATES = ["date", "instant", "timestamp"];
var numbered = (letter, model, variable) => ({
  [letter]: { model: `FM${model}`, spelling: (0, import_dialects_common_aggregates_shared.numeral)(variable) },
  [letter.repeat(2)]: { model, spelling: (0, import_dialects_common_aggregates_shared.numeral)(variable, 2) }
});
var offset = (inUtc, pattern) => ({ template: `'${inUtc}'`, spelling: (0, import_dialects_common_aggregates_shared.zone)(pattern) });
var ZONE_NAME = { template: "'UTC'", spelling: (0, import_dialects_common_aggregates_shared.either)((0, import_dialects_common_aggregates_shared.zoneName)(import_dialects_common_aggregates_shared.JAVA_ZONE), (0, import_dialects_common_aggregates_shared.zone)("[-+][0-9]{2}:[0-9]{2}")) };
var [HOURS, COMPACT, WITH_COLON] = ["[-+][0-9]{2}(?:[0-9]{2})?", "[-+][0-9]{4}", "[-+][0-9]{2}:[0-9]{2}"];
var CODES = {
  G: { model: "AD" },
  y: { ...import_dialects_common_aggregates_shared.ELEMENTS2.year, model: "FMYYYY" },
  yy: { model: "YY", spelling: (0, import_dialects_common_aggregates_shared.shortYear)(2e3, 2) },
  yyy: { model: "FMYYYY", spelling: (0, import_dialects_common_aggregates_shared.numeral)("y", 3, 4) },
  yyyy: { model: "YYYY", spelling: (0, import_dialects_common_aggregates_shared.numeral)("y", 4, 4) },
  Q: { model: "Q" },
  QQ: { model: '"0"Q' },
  QQQ: { model: '"Q"Q' },
  QQQQ: { model: 'Qth" quarter"' },
  ...numbered("M", "MM", "mo"),
  MMM: import_dialects_common_aggregates_shared.ELEMENTS2.shortMonth,
  MMMM: import_dialects_common_aggregates_shared.ELEMENTS2.fullMonth,
  ...numbered("d", "DD", "d"),
  D: { ...import_dialects_common_aggregates_shared.ELEMENTS2.dayOfYear, model: "FMDDD" },
  DD: { template: "to_char(date_part('doy', $1), 'FM900')", spelling: (0, import_dialects_common_aggregates_shared.numeral)("doy", 2, 3) },
  DDD: { model: "DDD", spelling: (0, import_dialects_common_aggregates_shared.numeral)("doy", 3, 3) },
  ...Object.fromEntries(["E", "EE", "EEE"].map((code) => [code, { model: "Dy" }])),
  EEEE: { model: "FMDay" },
  F: { template: "(date_part('day', $1)::int - 1) % 7 + 1" },
  a: { model: "AM", spelling: (0, import_dialects_common_aggregates_shared.group)("[ap]m", "pm := lower(#) = 'pm'; ok := ok and (twelve or pm = (h >= 12));") },
  ...numbered("H", "HH24", "h"),
  h: (0, import_dialects_common_aggregates_shared.hour12)("FMHH12"),
  hh: (0, import_dialects_common_aggregates_shared.hour12)("HH12", 2),
  K: { template: "date_part('hour', $1)::int % 12" },
  KK: { template: "to_char(date_part('hour', $1)::int % 12, 'FM00')" },
  k: { template: "(date_part('hour', $1)::int + 23) % 24 + 1" },
  kk: { template: "to_char((date_part('hour', $1)::int + 23) % 24 + 1, 'FM00')" },
  ...numbered("m", "MI", "mi"),
  ...numbered("s", "SS", "s"),
  ...Object.fromEntries(
    Array.from({ length: 9 }, (_, at) => ["S".repeat(at + 1), (0, import_dialects_common_aggregates_shared.fractionDigits)(at + 1, (0, import_dialects_common_aggregates_shared.fraction)(1, at + 1))])
  ),
  X: offset("Z", `z|${HOURS}`),
  XX: offset("Z", `z|${COMPACT}`),
  XXX: offset("Z", `z|${WITH_COLON}`),
  x: offset("+00", HOURS),
  xx: offset("+0000", COMPACT),
  xxx: offset("+00:00", WITH_COLON),
  ...Object.fromEntries(["Z", "ZZ", "ZZZ"].map((code) => [code, offset("+0000", COMPACT)])),
  ZZZZ: { template: "'GMT'" },
  O: { template: "'GMT'" },
  zzzz: { template: "'Coordinated Universal Time'" },
  // What stands in square brackets is always printed, and may be missing from a text that is read.
  "[": { spelling: { pattern: "(?:", steps: [] } },
  "]": { spelling: { pattern: ")?", steps: [] } },
  ZZZZZ: offset("Z", `z|${WITH_COLON}`),
  ...Object.fromEntries(["z", "zz", "zzz", "VV"].map((code) => [code, ZONE_NAME]))
};
var LETTERS = "GyDMLdQqEFahKkHmsSVzOXxZ[]";
function elementsOf(format) {
  return (format.match(/'(?:[^']|'')*'|([a-zA-Z])\1*|./gs) ?? []).map((token) => {
    if (token === "'") return (0, import_dialects_rules_coercion_shared.invalid)(`A quote is open in the pattern ${format}.`);
    if (token.startsWith("'")) return { literal: token.slice(1, -1).replaceAll("''", "'") || "'" };
    if (!/^[a-zA-Z[\]{}#]/.test(token)) return { literal: token };
    if (!LETTERS.includes(token.charAt(0))) return (0, import_dialects_rules_coercion_shared.invalid)(`A datetime pattern cannot have \`${token}\`.`);
    return CODES[token.replaceAll("L", "M").replaceAll("q", "Q")] ?? (0, import_dialects_common_aggregates_shared.untranslatedElement)(token);
  });
}
var YEAR = (0, import_dialects_common_aggregates_shared.sequence)("\\s*[+]?", (0, import_dialects_common_aggregates_shared.numeral)("y", 4, 5));
var dateThen = (...rest) => (0, import_dialects_common_aggregates_shared.sequence)(YEAR, (0, import_dialects_common_aggregates_shared.optional)("-", (0, import_dialects_common_aggregates_shared.numeral)("mo"), (0, import_dialects_common_aggregates_shared.optional)("-", (0, import_dialects_common_aggregates_shared.numeral)("d"), (0, import_dialects_common_aggregates_shared.optional)("[ T]", ...rest))), "\\s*");
var ZONE = (0, import_dialects_common_aggregates_shared.sequence)("\\s*", (0, import_dialects_common_aggregates_shared.either)((0, import_dialects_common_aggregates_shared.zone)("[-+][0-9]{1,2}(?::?[0-9]{2})?"), (0, import_dialects_common_aggregates_shared.zoneName)(import_dialects_common_aggregates_shared.JAVA_ZONE)));
var SECONDS = (0, import_dialects_common_aggregates_shared.optional)(":", (0, import_dialects_common_aggregates_shared.numeral)("s"), (0, import_dialects_common_aggregates_shared.optional)("[.]", (0, import_dialects_common_aggregates_shared.optional)((0, import_dialects_common_aggregates_shared.fraction)(1, 18))), (0, import_dialects_common_aggregates_shared.optional)(ZONE));
var [DATE, TIMESTAMP] = [dateThen(".*"), dateThen((0, import_dialects_common_aggregates_shared.numeral)("h"), (0, import_dialects_common_aggregates_shared.optional)(":", (0, import_dialects_common_aggregates_shared.numeral)("mi"), SECONDS))];
var USUAL_FORMAT = "yyyy-MM-dd HH:mm:ss";
var formatAt = (call, place, otherwise) => call.args[place] ? call.constant(place) : otherwise;
function toMoment(call, type, format) {
  const value = call.arg(0);
  if (DATES.includes(value.type)) return (0, import_dialects_common_aggregates_shared.converted)(value, type);
  if (format === void 0) return call.cast(type === "instant" ? value : call.cast(value, "text"), type);
  const elements = elementsOf(format);
  const countOf = (bracket) => elements.filter((element) => element === CODES[bracket]).length;
  if (countOf("[") !== countOf("]")) return (0, import_dialects_common_aggregates_shared.untranslatedElement)("[");
  const spelling = (0, import_dialects_common_aggregates_shared.spellingOf)(elements);
  return (0, import_dialects_common_aggregates_shared.converted)((0, import_dialects_common_aggregates_shared.read2)(call.cast(value, "text"), type === "date" ? "instant" : type, [spelling]), type);
}
var conversion = (call) => toMoment(call, call.returns, formatAt(call, 1));
var formatted = (call) => (0, import_dialects_common_aggregates_shared.printed)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0, "instant"), elementsOf(call.constant(1)));
function fromUnixTime(call) {
  const wall = (0, import_dialects_common_aggregates_shared.fromEpoch)(call.cast(call.arg(0), "int"), "second");
  return (0, import_dialects_common_aggregates_shared.printed)(wall, elementsOf(formatAt(call, 1) ?? USUAL_FORMAT));
}
function toNumber(call) {
  if ((0, import_dialects_types_shared.kindOf)(call.returns) === "int") return call.cast((0, import_dialects_common_aggregates_shared.epochOf)(call.arg(0), "second"), call.returns);
  return call.cast((0, import_dialects_common_aggregates_shared.sql)("decimal", "$1 * 0.000001", (0, import_dialects_common_aggregates_shared.epochOf)(call.arg(0), "microsecond")), call.returns);
}
var dateConversions = {
  ...(0, import_dialects_common_aggregates_shared.castsBetween)(DATES, DATES),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["date", "timestamp"], ["int", "decimal", "float", "bool"]),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["number"], ["date", "timestamp"]),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["bool"], DATES),
  "cast(number) -> instant": (call) => (0, import_dialects_common_aggregates_shared.converted)((0, import_dialects_common_aggregates_shared.fromEpoch)(call.arg(0), "second"), "instant"),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["int", "decimal", "float"], { "cast(instant) -> #": toNumber }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(DATES, {
    "cast(text) -> #": (call) => (0, import_dialects_common_aggregates_shared.readCast)(call.arg(0), call.returns, [call.returns === "date" ? DATE : TIMESTAMP]),
    "cast(json) -> #": (call) => call.cast((0, import_dialects_common_aggregates_shared.sql)("text", "$1 #>> '{}'", call.arg(0)), call.returns),
    "cast(#) -> text": (call) => (0, import_dialects_common_aggregates_shared.plainText)(call.arg(0), ""),
    "to_char|to_varchar(#, text) -> text": formatted
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["text", ...DATES, "other"], {
    "date(#) -> date": (call) => call.cast(call.arg(0), "date"),
    "timestamp(#) -> instant": (call) => call.cast(call.arg(0), "instant"),
    "to_date(#, text?) -> date": conversion,
    "to_timestamp|to_timestamp_ltz(#, text?) -> instant": conversion,
    "to_timestamp_ntz(#, text?) -> timestamp": conversion,
    "try_to_date(#, text?) -> date": (0, import_dialects_common_aggregates_shared.orNull)(conversion),
    "try_to_timestamp(#, text?) -> instant": (0, import_dialects_common_aggregates_shared.orNull)(conversion)
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["instant", "timestamp", "date", "other"], {
    "date_format(#, text) -> text": formatted,
    "unix_timestamp|to_unix_timestamp(#, text?) -> int": (call) => (0, import_dialects_common_aggregates_shared.epochOf)(toMoment(call, "instant", formatAt(call, 1, USUAL_FORMAT)), "second")
  }),
  "from_unixtime(number, text?) -> text": fromUnixTime
};
var WORDS = new import_dialects_common_aggregates_shared.Parts(
  Object.fromEntries(
    "year month week day hour minute second millisecond microsecond".split(" ").map((unit) => [unit, `${unit} ${unit}s`])
  )
);
var FIELD_OF = { week: "day", millisecond: "second", microsecond: "second" };
var [YEAR_MONTH, DAY_TIME] = [(0, import_dialects_common_aggregates_shared.intervalType)("year", "month"), (0, import_dialects_common_aggregates_shared.intervalType)("day", "second")];
var CALENDAR = (0, import_dialects_common_aggregates_shared.intervalType)("year", "second");
var MICROS = `(${import_dialects_common_aggregates_shared.DAYS} * 86400000000 + ${import_dialects_common_aggregates_shared.CLOCK_MICROS})`;
var isInMonths = (unit) => unit in import_dialects_common_aggregates_shared.MONTHS_IN;
function typeOfUnits(units) {
  if (units.some(isInMonths) && !units.every(isInMonths))
    return (0, import_dialects_rules_coercion_shared.invalid)("An interval cannot have both years or months, and days or shorter units.");
  return (0, import_dialects_common_aggregates_shared.intervalType)(...units.map((unit) => FIELD_OF[unit] ?? unit));
}
var ofSpans = (spans) => ({
  ...(0, import_dialects_common_aggregates_shared.intervalOfSpans)(spans),
  type: typeOfUnits(spans.map(({ unit }) => unit))
});
var ofText = (written) => ofSpans((0, import_dialects_common_aggregates_shared.spansIn)(written.replace(/^\s*interval/i, ""), WORDS) ?? (0, import_dialects_rules_coercion_shared.invalid)(`'${written}' is not an interval.`));
function interval(call) {
  const [count, unit] = [call.constant(0), call.constant(1)];
  return unit.includes(" to ") ? ofSpans((0, import_dialects_common_aggregates_shared.spansInRange)(count, unit, true)) : ofText(`${count} ${unit}`);
}
function fieldsAt(call, place) {
  const value = call.arg(place);
  const [longest, shortest2] = value.type !== CALENDAR && (0, import_dialects_common_aggregates_shared.unitsOf)(value) || (0, import_dialects_rules_coercion_shared.unsupported)(call);
  const units = import_dialects_common_aggregates_shared.UNITS.slice(import_dialects_common_aggregates_shared.UNITS.indexOf(longest), import_dialects_common_aggregates_shared.UNITS.indexOf(shortest2) + 1);
  return units.filter((unit) => unit !== "quarter" && unit !== "week");
}
var lengthOf = (unit) => import_dialects_common_aggregates_shared.MONTHS_IN[unit] ?? import_dialects_common_aggregates_shared.MICROSECONDS_IN[unit] ?? 1;
var totalOf = (unit) => isInMonths(unit) ? import_dialects_common_aggregates_shared.MONTHS : MICROS;
var NEXT_UP = { month: 12, hour: 24, minute: 60, second: 60 };
var BEFORE = { month: "-", hour: " ", minute: ":", second: ":" };
function toText(call) {
  const fields = fieldsAt(call, 0);
  const pieces = fields.map((unit, place) => {
    const count = `abs($1) / ${lengthOf(unit)}${place > 0 ? ` % ${NEXT_UP[unit]}` : ""}`;
    const digits = (0, import_dialects_common_aggregates_shared.isClockUnit)(unit) ? `to_char(${count}, 'FM999999999999900')` : `(${count})`;
    return place > 0 ? `'${BEFORE[unit]}' || ${digits}` : digits;
  });
  if (fields.includes("second")) pieces.push(`rtrim(to_char(abs($1) % 1000000, 'FM"."000000'), '.0')`);
  const range = [.../* @__PURE__ */ new Set([fields[0], fields.at(-1)])].join(" to ").toUpperCase();
  const template = `'INTERVAL ''' || case when $1 < 0 then '-' else '' end || ${pieces.join(" || ")} || ''' ${range}'`;
  return (0, import_dialects_common_aggregates_shared.sql)("text", template, (0, import_dialects_common_aggregates_shared.sql)("int", totalOf(fields[0] ?? ""), call.arg(0)));
}
function toNumber2(call) {
  const unit = fieldsAt(call, 0).at(-1) ?? "";
  const count = unit === "second" ? `${MICROS} * 0.000001` : `${totalOf(unit)} / ${lengthOf(unit)}`;
  return call.cast((0, import_dialects_common_aggregates_shared.sql)("decimal", count, call.arg(0)), call.returns);
}
function intervalField(call, unit) {
  if (!fieldsAt(call, 1).includes(unit)) return (0, import_dialects_rules_coercion_shared.invalid)(`This interval has no ${unit}.`);
  if (unit === "second") return (0, import_dialects_common_aggregates_shared.sql)("decimal(8,6)", `${MICROS} % 60000000 * 0.000001`, call.arg(1));
  return (0, import_dialects_common_aggregates_shared.sql)(
    "int(32)",
    `${totalOf(unit)} / ${lengthOf(unit)}${unit in NEXT_UP ? ` % ${NEXT_UP[unit]}` : ""}`,
    call.arg(1)
  );
}
function scaled(call, place) {
  const [unit = ""] = fieldsAt(call, place);
  const total = `round(${totalOf(unit)}::numeric ${call.name} $2::numeric)`;
  const values = [call.arg(place), call.arg(1 - place)];
  if (isInMonths(unit)) return (0, import_dialects_common_aggregates_shared.sql)(YEAR_MONTH, `${total} * interval '1 month'`, ...values);
  return (0, import_dialects_common_aggregates_shared.sql)(DAY_TIME, `justify_hours(${total} * interval '1 microsecond')`, ...values);
}
function sum2(call, place) {
  const [value, span] = [call.arg(place), call.arg(1 - place)];
  if ((0, import_dialects_types_shared.kindOf)(value.type) === "text") return call.cast((0, import_dialects_common_aggregates_shared.shifted)(call.cast(value, "instant"), span, call.name), "text");
  const isWidened = value.type === "date" && span.type !== CALENDAR && fieldsAt(call, 1 - place).some(import_dialects_common_aggregates_shared.isClockUnit);
  return (0, import_dialects_common_aggregates_shared.shifted)(isWidened ? (0, import_dialects_common_aggregates_shared.instantOf)(value) : value, span, call.name);
}
function sumOfIntervals(call) {
  const isCalendar = call.args.every(({ type }) => type === CALENDAR);
  return (0, import_dialects_common_aggregates_shared.sql)(
    isCalendar ? CALENDAR : typeOfUnits([...fieldsAt(call, 0), ...fieldsAt(call, 1)]),
    `$1 ${call.name} $2`,
    ...call.args
  );
}
var between = (call) => (0, import_dialects_common_aggregates_shared.sql)(
  DAY_TIME,
  `justify_hours(${(0, import_dialects_common_aggregates_shared.ofMicros)("$1")})`,
  (0, import_dialects_common_aggregates_shared.elapsedBetween)((0, import_dialects_common_aggregates_shared.wallOf)(call.arg(1)), (0, import_dialects_common_aggregates_shared.wallOf)(call.arg(0)), "microsecond")
);
var made = (type, template) => (call) => call.value(type, template);
var intervals = {
  "interval(text) -> interval": (call) => ofText(call.constant(0)),
  "interval(any, part) -> interval": interval,
  "make_interval(int = 0, int = 0, int = 0, int = 0, int = 0, int = 0, number = 0) -> interval": made(
    CALENDAR,
    "make_interval($1::int, $2::int, $3::int, $4::int, $5::int, $6::int, $7::float8)"
  ),
  "make_ym_interval(int = 0, int = 0) -> interval": made(YEAR_MONTH, "make_interval($1::int, $2::int)"),
  "make_dt_interval(int = 0, int = 0, int = 0, number = 0) -> interval": made(
    DAY_TIME,
    "make_interval(0, 0, 0, $1::int, $2::int, $3::int, $4::float8)"
  ),
  "cast(interval) -> text": toText,
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["int", "decimal"], { "cast(interval) -> #": toNumber2 }),
  ...import_dialects_common_aggregates_shared.dayArithmetic,
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["instant", "date", "timestamp", "text"], {
    "+|-(#, interval) -> $1": (call) => sum2(call, 0),
    "+(interval, #) -> $2": (call) => sum2(call, 1)
  }),
  "-(instant, timestamp) -> interval": between,
  "-(timestamp, instant) -> interval": between,
  "-(date, date) -> interval": made((0, import_dialects_common_aggregates_shared.intervalType)("day"), "($1 - $2) * interval '1 day'"),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["instant", "timestamp"], {
    "-(#, #) -> interval": between,
    "-(#, date) -> interval": between,
    "-(#, text) -> interval": (call) => call.call("-", call.arg(0), call.cast(call.arg(1), call.arg(0).type)),
    "-(date, #) -> interval": between,
    "+|-(#, number) -> #": () => (0, import_dialects_rules_coercion_shared.invalid)("A number cannot be added to a timestamp. Add an interval.")
  }),
  "+|-(interval, interval) -> interval": sumOfIntervals,
  "-|negative(interval) -> $1": "- $1",
  "abs(interval) -> $1": "greatest($1, - $1)",
  "*|/(interval, number) -> interval": (call) => scaled(call, 0),
  "*(number, interval) -> interval": (call) => scaled(call, 1)
};
var same = (words) => Object.fromEntries(words.split(" ").map((word2) => [word2, word2]));
var CLOCK = same("hour minute second millisecond microsecond");
var STEPS = new import_dialects_common_aggregates_shared.Parts({ ...same("year quarter month week"), day: "day dayofyear", ...CLOCK });
var DATE_LEVELS = { year: "year yyyy yy", month: "month mm mon", ...same("quarter week") };
var LEVELS = new import_dialects_common_aggregates_shared.Parts({ ...DATE_LEVELS, day: "day dd", ...CLOCK });
var FIELDS = new import_dialects_common_aggregates_shared.Parts({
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
  second: "second s sec seconds secs"
});
var dateAt = (call, place) => (0, import_dialects_common_aggregates_shared.converted)((0, import_dialects_common_aggregates_shared.momentAt)(call, place, "date"), "date");
var instantAt = (call, place) => (0, import_dialects_common_aggregates_shared.instantOf)((0, import_dialects_common_aggregates_shared.momentAt)(call, place, "instant"));
var zoneAt = (call, place) => (0, import_dialects_common_aggregates_shared.zoneOf)(call.arg(place), import_dialects_common_aggregates_shared.JAVA_ZONE);
var OWN_FIELDS = {
  dayofweek: "date_part('dow', $1) + 1",
  weekday: "date_part('isodow', $1) - 1",
  dayofmonth: "date_part('day', $1)",
  dayofyear: "date_part('doy', $1)",
  weekofyear: "date_part('week', $1)"
};
function field(value, name) {
  const template = OWN_FIELDS[name];
  return template ? (0, import_dialects_common_aggregates_shared.sql)("int(32)", template, (0, import_dialects_common_aggregates_shared.wallOf)(value)) : { ...(0, import_dialects_common_aggregates_shared.fieldOf)(value, name), type: "int(32)" };
}
function extract(call) {
  const part = FIELDS.at(call, 0);
  if ((0, import_dialects_types_shared.kindOf)(call.arg(1).type) === "interval") return intervalField(call, part);
  const value = (0, import_dialects_common_aggregates_shared.momentAt)(call, 1, part in CLOCK ? "instant" : "date");
  return part === "second" ? (0, import_dialects_common_aggregates_shared.sql)("decimal(8,6)", "date_part('second', $1)", (0, import_dialects_common_aggregates_shared.wallOf)(value)) : field(value, part);
}
function truncation(value, level) {
  return level ? (0, import_dialects_common_aggregates_shared.truncated)(value, level) : (0, import_dialects_rules_coercion_shared.nullOf)(value.type);
}
function timestampAdd(call) {
  const value = (0, import_dialects_common_aggregates_shared.momentAt)(call, 2, "instant");
  return (0, import_dialects_common_aggregates_shared.added)(value.type === "date" ? (0, import_dialects_common_aggregates_shared.instantOf)(value) : value, call.cast(call.arg(1), "int"), STEPS.at(call, 0));
}
var WHOLE_MONTHS = `(select months + case when months > 0 and rest < interval '0' then -1
    when months < 0 and rest > interval '0' then 1 else 0 end
  from (select ${(0, import_dialects_common_aggregates_shared.monthIndex)("$2")} - ${(0, import_dialects_common_aggregates_shared.monthIndex)("$1")} as months,
    ($2 - date_trunc('month', $2)) - ($1 - date_trunc('month', $1)) as rest) difference)`;
function timestampDiff(call) {
  const [unit, start, end2] = [STEPS.at(call, 0), (0, import_dialects_common_aggregates_shared.momentAt)(call, 1, "instant"), (0, import_dialects_common_aggregates_shared.momentAt)(call, 2, "instant")];
  if (!(unit in import_dialects_common_aggregates_shared.MONTHS_IN)) return (0, import_dialects_common_aggregates_shared.elapsedBetween)(start, end2, unit);
  return (0, import_dialects_common_aggregates_shared.sql)("int", `${WHOLE_MONTHS} / ${import_dialects_common_aggregates_shared.MONTHS_IN[unit]}`, (0, import_dialects_common_aggregates_shared.wallOf)(start), (0, import_dialects_common_aggregates_shared.wallOf)(end2));
}
function addDays(call) {
  const days = call.arg(1);
  if (/^(decimal|float)/.test(days.type) && days.constant?.includes("."))
    return (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` takes a whole number of days.`);
  return (0, import_dialects_common_aggregates_shared.sql)("date", `$1 ${call.name === "date_sub" ? "-" : "+"} $2::int`, dateAt(call, 0), call.cast(days, "int"));
}
function makeTimestamp(call) {
  const wall = (0, import_dialects_common_aggregates_shared.sql)("timestamp", `${import_dialects_common_aggregates_shared.DATE_OF}($1, $2, $3) + ${import_dialects_common_aggregates_shared.CLOCK_OF}($4, $5, $6::numeric)`, ...call.args.slice(0, 6));
  return call.returns === "timestamp" ? wall : (0, import_dialects_common_aggregates_shared.instantOf)(wall, call.args[6] && zoneAt(call, 6));
}
function convertTimezone(call) {
  const last = call.args.length - 1;
  const instant = (0, import_dialects_common_aggregates_shared.instantOf)((0, import_dialects_common_aggregates_shared.wallOf)((0, import_dialects_common_aggregates_shared.momentAt)(call, last)), last === 2 ? zoneAt(call, 0) : import_dialects_common_aggregates_shared.UTC);
  return (0, import_dialects_common_aggregates_shared.wallOf)(instant, zoneAt(call, last - 1));
}
var sinceEpoch = (unit) => (call) => (0, import_dialects_common_aggregates_shared.converted)((0, import_dialects_common_aggregates_shared.fromEpoch)(call.arg(0), unit), call.returns);
var SIX_PARTS = "int, int, int, int, int, number";
var dates = {
  ...dateConversions,
  ...intervals,
  "current_date|curdate() -> date": import_dialects_common_aggregates_shared.now,
  "current_timestamp|now|getdate() -> instant": import_dialects_common_aggregates_shared.now,
  "localtimestamp() -> timestamp": import_dialects_common_aggregates_shared.now,
  "unix_timestamp() -> int": () => (0, import_dialects_common_aggregates_shared.epochOf)(import_dialects_common_aggregates_shared.NOW, "second"),
  "current_timezone() -> text": () => (0, import_dialects_rules_coercion_shared.text)("UTC"),
  ...(0, import_dialects_common_aggregates_shared.forTypes)([...DATES, "other"], {
    "date_add|dateadd|date_sub(#, number) -> date": addDays,
    "datediff|date_diff(#, #) -> int": (call) => (0, import_dialects_common_aggregates_shared.sql)("int(32)", "$1 - $2", dateAt(call, 0), dateAt(call, 1)),
    "add_months(#, number) -> date": (call) => (0, import_dialects_common_aggregates_shared.added)(dateAt(call, 0), call.cast(call.arg(1), "int"), "month"),
    "last_day(#) -> date": (call) => (0, import_dialects_common_aggregates_shared.lastDay)(dateAt(call, 0)),
    "next_day(#, text) -> date": (call) => (0, import_dialects_common_aggregates_shared.nearestWeekday)(dateAt(call, 0), call.arg(1), "+"),
    "trunc(#, text) -> date": (call) => truncation(dateAt(call, 0), new import_dialects_common_aggregates_shared.Parts(DATE_LEVELS).find(call.constant(1))),
    "year|quarter|month|day|dayofmonth|dayofweek|weekday|dayofyear|weekofyear(#) -> int": (call) => field(dateAt(call, 0), call.name),
    "dayname(#) -> text": (call) => (0, import_dialects_common_aggregates_shared.sql)("text", "to_char($1, 'Dy')", (0, import_dialects_common_aggregates_shared.wallOf)(dateAt(call, 0))),
    "monthname(#) -> text": (call) => (0, import_dialects_common_aggregates_shared.sql)("text", "to_char($1, 'Mon')", (0, import_dialects_common_aggregates_shared.wallOf)(dateAt(call, 0))),
    "months_between(#, #, bool = true) -> float": (call) => (0, import_dialects_common_aggregates_shared.sql)(
      "float",
      "case $2 when true then round($1, 8) when false then $1 end",
      (0, import_dialects_common_aggregates_shared.monthsBetween)(instantAt(call, 0), instantAt(call, 1)),
      call.arg(2)
    )
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["instant", "timestamp", "date", "other"], {
    "timestampadd|dateadd|date_add(part, number, #) -> instant": timestampAdd,
    "timestampdiff|datediff|date_diff|timediff(part, #, #) -> int": timestampDiff,
    "date_trunc(text, #) -> instant": (call) => truncation(instantAt(call, 1), LEVELS.find(call.constant(0))),
    "extract(part, #) -> int": extract,
    "date_part|datepart(text, #) -> int": extract,
    "hour|minute|second(#) -> int": (call) => field((0, import_dialects_common_aggregates_shared.momentAt)(call, 0, "instant"), call.name),
    "from_utc_timestamp(#, text) -> instant": (call) => (0, import_dialects_common_aggregates_shared.instantOf)((0, import_dialects_common_aggregates_shared.wallOf)(instantAt(call, 0), zoneAt(call, 1))),
    "to_utc_timestamp(#, text) -> instant": (call) => (0, import_dialects_common_aggregates_shared.instantOf)((0, import_dialects_common_aggregates_shared.wallOf)(instantAt(call, 0)), zoneAt(call, 1)),
    "convert_timezone(text, #) -> timestamp": convertTimezone,
    "convert_timezone(text, text, #) -> timestamp": convertTimezone
  }),
  "make_date(int, int, int) -> date": `${import_dialects_common_aggregates_shared.DATE_OF}($1, $2, $3)`,
  [`make_timestamp|make_timestamp_ltz(${SIX_PARTS}, text?) -> instant`]: makeTimestamp,
  [`make_timestamp_ntz(${SIX_PARTS}) -> timestamp`]: makeTimestamp,
  [`try_make_timestamp|try_make_timestamp_ltz(${SIX_PARTS}, text?) -> instant`]: (0, import_dialects_common_aggregates_shared.orNull)(makeTimestamp),
  [`try_make_timestamp_ntz(${SIX_PARTS}) -> timestamp`]: (0, import_dialects_common_aggregates_shared.orNull)(makeTimestamp),
  "timestamp_seconds(number) -> instant": sinceEpoch("second"),
  "timestamp_millis(int) -> instant": sinceEpoch("millisecond"),
  "timestamp_micros(int) -> instant": sinceEpoch("microsecond"),
  "date_from_unix_date(int) -> date": sinceEpoch("day"),
  "unix_seconds(instant) -> int": (call) => (0, import_dialects_common_aggregates_shared.epochOf)(call.arg(0), "second"),
  "unix_millis(instant) -> int": (call) => (0, import_dialects_common_aggregates_shared.epochOf)(call.arg(0), "millisecond"),
  "unix_micros(instant) -> int": (call) => (0, import_dialects_common_aggregates_shared.epochOf)(call.arg(0), "microsecond"),
  "unix_date(date) -> int": (call) => call.value("int(32)", "$1 - date '1970-01-01'")
};
var NOT_ZERO = `coalesce(nullif($2, 0), ${import_dialects_rules_routines_shared.FAIL}('The index 0 is invalid: the first element has index 1.')::int8)`;
var FROM_ONE = (0, import_dialects_common_aggregates_shared.strict)("from_one", "(jsonb, int8) returns int8", `select ${(0, import_dialects_common_aggregates_shared.fromStart)(NOT_ZERO, 1)}`);
var AT = (0, import_dialects_common_aggregates_shared.strict)(
  "at",
  "(jsonb, place int8, written int8) returns jsonb",
  `select coalesce(${import_dialects_common_aggregates_shared.ITEM}($1, place), ${import_dialects_rules_routines_shared.FAIL}('The index ' || written || ' is out of bounds.')::jsonb)`
);
var hasNull = (array) => `${import_dialects_common_aggregates_shared.PLACE}(${array}, 'null') is not null`;
var withoutNulls = (array) => `${import_dialects_common_aggregates_shared.WITHOUT}(${array}, 'null')`;
var BAD_SEQUENCE = `${import_dialects_rules_routines_shared.FAIL}('Illegal sequence boundaries: ' || $1 || ' to ' || $2 || ' by ' || $3)::jsonb`;
function sequence2(call) {
  const [start, stop] = [call.arg(0), call.arg(1)];
  const isWhole = start.type.startsWith("int");
  const [unit, zero] = isWhole ? ["1", "0"] : ["interval '1 day'", "interval '0'"];
  const step = call.args[2] ?? call.value(isWhole ? "int" : "interval", `case when $1 <= $2 then ${unit} else -${unit} end`);
  const [nth, within2] = ["$1 + i * $3", "between least($1, $2) and greatest($1, $2)"];
  const rows = isWhole ? (0, import_dialects_common_aggregates_shared.collect)("v", "generate_series($1, $2, $3) with ordinality _e(v, i)") : `with recursive _s(i) as (select 0 union all select i + 1 from _s where $1 + (i + 1) * $3 ${within2})
       ${(0, import_dialects_common_aggregates_shared.collect)(start.type === "date" ? `(${nth})::date` : nth, "_s")}`;
  const query = `case when $1 = $2 then jsonb_build_array($1)
    when $3 = ${zero} or ($1 < $2) <> ($3 > ${zero}) then ${BAD_SEQUENCE} else (${rows}) end`;
  return (0, import_dialects_common_aggregates_shared.defined)((0, import_dialects_types_shared.arrayOf)(start.type), [start, stop, step], () => query);
}
function quantified(call, decisive) {
  return (0, import_dialects_common_formats_shared.looped)(call.arg(0), ({ element, rows }) => ({
    sql: `select case when bool_or(b = ${decisive}) then ${decisive} when count(b) = count(*) then ${!decisive} end
      from (select ${(0, import_dialects_common_formats_shared.applied)(call.arg(1), element).sql} from ${rows}) _q(b)`,
    type: "bool"
  }));
}
function reduce(call) {
  const [array, start, step, finish] = [call.arg(0), call.arg(1), call.arg(2), call.args[3]];
  const result = (0, import_dialects_common_formats_shared.reduced)(array, {
    type: start.type,
    skipped: 0,
    start: () => start,
    step: (state, { element }) => call.cast((0, import_dialects_common_formats_shared.applied)(step, state, element), start.type)
  });
  return finish ? (0, import_dialects_common_formats_shared.applied)(finish, result) : result;
}
function sortedBy(call) {
  return (0, import_dialects_common_formats_shared.looped)(call.arg(0), (outer) => {
    const before = (0, import_dialects_common_formats_shared.looped)({ sql: outer.array, type: call.arg(0).type }, (inner) => ({
      sql: `select count(*) from ${inner.rows} where ${(0, import_dialects_common_formats_shared.applied)(call.arg(1), inner.element, outer.element).sql} < 0`,
      type: "int"
    }));
    return { sql: (0, import_dialects_common_aggregates_shared.collect)(outer.stored, outer.rows, `${before.sql}, ${outer.place}`), type: call.arg(0).type };
  });
}
function zipWith(call) {
  const pairs = (0, import_dialects_common_aggregates_shared.zipped)([call.arg(0), call.arg(1)], (_, place) => `p${place}`);
  return (0, import_dialects_common_formats_shared.transformed)(
    pairs,
    ({ stored }) => (0, import_dialects_common_formats_shared.applied)(
      call.arg(2),
      ...[0, 1].map((place) => (0, import_dialects_rules_coercion_shared.unpacked)(`${stored} -> 'p${place}'`, (0, import_dialects_types_shared.elementOf)(call.arg(place).type)))
    )
  );
}
function namedStruct(call) {
  if (call.args.length % 2 > 0) (0, import_dialects_rules_coercion_shared.invalid)("`named_struct` needs a value for each name.");
  return (0, import_dialects_rules_coercion_shared.structOf)((0, import_dialects_common_aggregates_shared.alternate)(call.args, 1).map((value, place) => ({ ...value, name: call.constant(place * 2) })));
}
function fieldOfEach(call) {
  const isNamed = ({ name }) => name?.toLowerCase() === call.constant(1).toLowerCase();
  return (0, import_dialects_common_aggregates_shared.mapped)(
    call.arg(0),
    (element) => (0, import_dialects_rules_coercion_shared.fieldsOf)(element).find(isNamed) ?? (0, import_dialects_rules_coercion_shared.invalid)(`The array's elements have no field \`${call.constant(1)}\`.`)
  );
}
function joinedAll(call) {
  const arrays2 = call.args.slice(1).map(
    (value) => (0, import_dialects_types_shared.kindOf)(value.type) === "array" ? call.cast(value, "array<text>") : (0, import_dialects_common_aggregates_shared.arrayFrom)([call.cast(value, "text")])
  );
  return (0, import_dialects_common_aggregates_shared.joined)(call, { sql: `${import_dialects_common_aggregates_shared.FLATTENED}(${(0, import_dialects_common_aggregates_shared.arrayFrom)(arrays2).sql})`, type: "array<text>" }, call.arg(0));
}
var COLLECTED = "coalesce(@jsonb_agg($1 where $1 is not null), '[]')";
var arrays = {
  "array() -> array<null>": "'[]'",
  "array(T...) -> array<T>": ({ args }) => (0, import_dialects_common_aggregates_shared.arrayFrom)(args),
  "named_struct(any...)": namedStruct,
  "sequence(int, int, int?)": sequence2,
  "sequence(date, date, interval?)": sequence2,
  "sequence(instant, instant, interval?)": sequence2,
  "sequence(timestamp, timestamp, interval?)": sequence2,
  "array_repeat(T, int) -> array<T>": `case when $2 is not null then ${(0, import_dialects_common_aggregates_shared.repeated)("$2", (0, import_dialects_common_aggregates_shared.packed)("$1"))} end`,
  "[](array, int)": (call) => (0, import_dialects_common_aggregates_shared.picked)(call, `${AT}($1, $2, $2)`),
  ".|[](array<T>, only<text>)": fieldOfEach,
  "[](struct, text)": (call) => (0, import_dialects_rules_coercion_shared.fieldNamed)(call.arg(0), call.constant(1).toLowerCase()),
  "get(array, int)": (call) => (0, import_dialects_common_aggregates_shared.picked)(call, `${import_dialects_common_aggregates_shared.ITEM}($1, $2)`),
  "element_at(array, int)": (call) => (0, import_dialects_common_aggregates_shared.picked)(call, `${AT}($1, ${FROM_ONE}($1, $2), $2)`),
  "try_element_at(array, int)": (call) => (0, import_dialects_common_aggregates_shared.picked)(call, `${import_dialects_common_aggregates_shared.ITEM}($1, ${FROM_ONE}($1, $2))`),
  "size|cardinality|array_size(array) -> int(32)": "jsonb_array_length($1)",
  "array_contains(array<T>, T) -> bool": `case when ${import_dialects_common_aggregates_shared.PLACE}($1, to_jsonb($2)) is not null then true
    when $1 is not null and $2 is not null and not ${hasNull("$1")} then false end`,
  "array_position(array<T>, T) -> int": `case when $1 is not null and $2 is not null then coalesce(${import_dialects_common_aggregates_shared.PLACE}($1, to_jsonb($2)), 0) end`,
  "arrays_overlap(array<T>, array<T>) -> bool": `case when ${import_dialects_common_aggregates_shared.SHARED}(${withoutNulls("$1")}, $2) <> '[]' then true
    when $1 || $2 is not null and ('[]' in ($1, $2) or not ${hasNull("$1 || $2")}) then false end`,
  "array_join(array, text, text?) -> text": (call) => (0, import_dialects_common_aggregates_shared.joined)(call, call.arg(0), call.arg(1), call.args[2]),
  "concat_ws(text, any...) -> text": joinedAll,
  "array_min(array)": (call) => (0, import_dialects_common_aggregates_shared.folded)(call, "min"),
  "array_max(array)": (call) => (0, import_dialects_common_aggregates_shared.folded)(call, "max"),
  "||(array<T>, array<T>) -> array<T>": import_dialects_common_aggregates_shared.concatenated,
  "concat(array<T>...) -> array<T>": import_dialects_common_aggregates_shared.concatenated,
  "array_append(array<T>, T) -> array<T>": "$1 || jsonb_build_array($2)",
  "array_prepend(array<T>, T) -> array<T>": "jsonb_build_array($2) || $1",
  "array_insert(array<T>, int, T) -> array<T>": `select ${import_dialects_common_aggregates_shared.SLICE}($1, 0, p) || ${(0, import_dialects_common_aggregates_shared.repeated)("p - n")} || jsonb_build_array($3)
      || ${(0, import_dialects_common_aggregates_shared.repeated)("-p")} || ${import_dialects_common_aggregates_shared.SLICE}($1, p, n)
    from (select ${FROM_ONE}($1, $2) + ($2 < 0)::int4, jsonb_array_length($1)) _p(p, n)`,
  "array_remove(array<T>, T) -> array<T>": `${import_dialects_common_aggregates_shared.WITHOUT}($1, to_jsonb($2))`,
  "array_compact(array) -> $1": withoutNulls("$1"),
  "array_distinct(array) -> $1": `${import_dialects_common_aggregates_shared.DISTINCT}($1)`,
  "array_union(array<T>, array<T>) -> array<T>": `${import_dialects_common_aggregates_shared.DISTINCT}($1 || $2)`,
  "array_intersect(array<T>, array<T>) -> array<T>": `${import_dialects_common_aggregates_shared.DISTINCT}(${import_dialects_common_aggregates_shared.SHARED}($1, $2))`,
  "array_except(array<T>, array<T>) -> array<T>": `${import_dialects_common_aggregates_shared.DISTINCT}(${import_dialects_common_aggregates_shared.UNSHARED}($1, $2))`,
  "reverse(array) -> $1": `${import_dialects_common_aggregates_shared.REVERSED}($1)`,
  "slice(array, int, int) -> $1": `select case when $3 < 0 then ${import_dialects_rules_routines_shared.FAIL}('The length of a slice cannot be negative.')::jsonb
    else ${import_dialects_common_aggregates_shared.SLICE}($1, p, case when p < 0 then 0 * $3 else p + $3 end) end from ${FROM_ONE}($1, $2) p`,
  "flatten(array<array<T>>) -> array<T>": `case when not ${hasNull("$1")} then ${import_dialects_common_aggregates_shared.FLATTENED}($1) end`,
  "arrays_zip(array...)": ({ args }) => (0, import_dialects_common_aggregates_shared.zipped)(args, ({ name }, place) => name ?? String(place)),
  "sort_array(array, bool = true) -> $1": (call) => (0, import_dialects_common_aggregates_shared.sorted)(call.arg(0), call.constant(1).toLowerCase() === "true" ? "asc nulls first" : "desc nulls last"),
  "array_sort(array) -> $1": (call) => (0, import_dialects_common_aggregates_shared.sorted)(call.arg(0), "asc nulls last", "asc nulls first"),
  "array_sort(array, lambda) -> $1": sortedBy,
  "transform(array, lambda)": (call) => (0, import_dialects_common_formats_shared.transformed)(call.arg(0), (loop) => (0, import_dialects_common_formats_shared.applied)(call.arg(1), ...(0, import_dialects_common_formats_shared.withPlace)(loop, 0))),
  "filter(array, lambda) -> $1": (call) => (0, import_dialects_common_formats_shared.filtered)(call.arg(0), (loop) => (0, import_dialects_common_formats_shared.applied)(call.arg(1), ...(0, import_dialects_common_formats_shared.withPlace)(loop, 0))),
  "exists(array, lambda) -> bool": (call) => quantified(call, true),
  "forall(array, lambda) -> bool": (call) => quantified(call, false),
  "reduce|aggregate(array, any, lambda, lambda?)": reduce,
  "zip_with(array, array, lambda)": zipWith,
  "aggregate collect_list|array_agg(T) -> array<T>": COLLECTED,
  "aggregate collect_set(T) -> array<T>": `${import_dialects_common_aggregates_shared.DISTINCT}(${COLLECTED})`
};
var parsed = ({ sql: sql2 }) => `${import_dialects_common_aggregates_shared.LENIENT_JSON}(${sql2})`;
var memberText = (call, json2, key) => ({
  sql: `${(0, import_dialects_common_aggregates_shared.unquoter)(call)}(${parsed(json2)} -> ${key.sql})`,
  type: "text"
});
function getJsonObject(call) {
  const path = call.arg(1).constant;
  if (path === void 0) return call.value("text", `${(0, import_dialects_common_aggregates_shared.unquoter)(call)}(${import_dialects_common_aggregates_shared.LENIENT_JSON}($1) #> ${import_dialects_common_aggregates_shared.PLAIN_STEPS}($2))`);
  if (!path.startsWith("$")) return (0, import_dialects_rules_coercion_shared.nullOf)("text");
  const runs = path.slice(1).split("[*]").map((run) => (0, import_dialects_common_aggregates_shared.stepsOf)(run) ?? (0, import_dialects_common_aggregates_shared.unsupportedPath)(path));
  const [steps = []] = runs;
  if (runs.length === 1)
    return { sql: `${(0, import_dialects_common_aggregates_shared.unquoter)(call)}(${(0, import_dialects_common_aggregates_shared.followedInText)(parsed(call.arg(0)), steps)})`, type: "text" };
  if (runs.length > 2) (0, import_dialects_common_aggregates_shared.unsupportedPath)(path);
  const body = `select ${(0, import_dialects_common_aggregates_shared.rewriter)(call)}(case json_array_length($1) when 0 then null when 1 then $1 -> 0 else $1 end)`;
  return {
    sql: `${(0, import_dialects_common_aggregates_shared.strict)("matches", "(json) returns text", body)}(${(0, import_dialects_common_aggregates_shared.matchesInText)(parsed(call.arg(0)), runs)})`,
    type: "text"
  };
}
var MEMBER = (0, import_dialects_common_aggregates_shared.strict)(
  "member",
  "(json, text) returns json",
  `select coalesce($1 -> $2, (select value from json_each(case when json_typeof($1) = 'object' then $1 end)
    where lower(key) = lower($2) limit 1))`
);
function scalarJson(call, value) {
  const stamp = (sql2, zone2) => (0, import_dialects_common_printing_shared.quotedJson)(`to_char(${sql2}, 'YYYY-MM-DD"T"HH24:MI:SS.MS${zone2}')`);
  switch ((0, import_dialects_types_shared.kindOf)(value.type)) {
    case "json":
      return `${import_dialects_common_aggregates_shared.JSON_TEXT}(${value.sql})`;
    case "float":
      return (0, import_dialects_common_aggregates_shared.defined)(
        "text",
        [value],
        (own) => `case when $1 in ('NaN', 'Infinity', '-Infinity') then ${(0, import_dialects_common_printing_shared.quotedJson)("$1")} else ${call.cast(own, "text").sql} end`
      ).sql;
    case "bytes":
      return (0, import_dialects_common_printing_shared.quotedJson)(`replace(encode(${value.sql}, 'base64'), chr(10), '')`);
    case "instant":
      return stamp(`${value.sql} at time zone 'UTC'`, '"Z"');
    case "timestamp":
      return stamp(value.sql, "");
    case "interval":
      return (0, import_dialects_rules_coercion_shared.unsupported)(call);
    default:
      return (0, import_dialects_common_printing_shared.quotedJson)(value.sql);
  }
}
function toJson(call) {
  const { type } = call.arg(0);
  if (!(0, import_dialects_types_shared.isNested)(type) && !["json", "null", "unknown"].includes(type))
    (0, import_dialects_rules_coercion_shared.invalid)("`to_json` takes a struct, an array, a map or a variant.");
  const notation = (0, import_dialects_common_printing_shared.jsonNotation)(
    (value) => scalarJson(call, value),
    (key) => call.cast(key, "text")
  );
  return (0, import_dialects_common_printing_shared.printed)(call.arg(0), { ...notation, omitsNullFields: true });
}
function asText(call) {
  const scalar = (value) => call.cast(value, "text").sql;
  const notation = {
    forNull: "null",
    comma: ", ",
    scalar,
    label: () => "",
    key: (key) => `${scalar(key)} || ' -> '`
  };
  return (0, import_dialects_common_printing_shared.printed)(call.arg(0), notation);
}
var mismatch = (storage) => `${import_dialects_rules_routines_shared.FAIL}('The JSON value ' || $1::text || ' is not of this type.')::${storage}`;
var TOKENS = {
  bool: "json_typeof($1) = 'boolean'",
  int: "$1::text ~ '^-?[0-9]+$'",
  float: `json_typeof($1) = 'number' or $1::text in ('"NaN"', '"Infinity"', '"-Infinity"')`,
  decimal: "json_typeof($1) in ('number', 'string')",
  date: "json_typeof($1) = 'string'",
  timestamp: "json_typeof($1) = 'string'",
  instant: "json_typeof($1) = 'string'"
};
function fromJson(call) {
  const schema = call.constant(1);
  const type = call.typeOf(/^\s*(array|map|struct)\s*<|^\s*variant\s*$/i.test(schema) ? schema : `struct<${schema} >`);
  const reading = {
    mismatch: mismatch("jsonb"),
    field: import_dialects_common_json_reading_shared.forgiving,
    key: (key, own) => call.cast(key, own),
    scalar: (json2, own) => {
      if (own === "json") return { sql: `${json2}::jsonb`, type: own };
      if ((0, import_dialects_types_shared.kindOf)(own) === "text") return { sql: `${(0, import_dialects_common_aggregates_shared.unquoter)(call)}(${json2})`, type: own };
      const fits = TOKENS[(0, import_dialects_types_shared.kindOf)(own)] ?? (0, import_dialects_rules_coercion_shared.unsupported)(call);
      const { sql: sql3 } = call.cast({ sql: `(${json2} #>> '{}')`, type: "text" }, own);
      const epoch = own === "instant" ? `when ${TOKENS.int} then to_timestamp($1::text::int8)` : "";
      return {
        sql: `case when ${fits} or json_typeof($1) = 'null' then ${sql3} ${epoch} else ${mismatch((0, import_dialects_types_shared.storageOf)(own))} end`,
        type: own
      };
    }
  };
  const root = (0, import_dialects_types_shared.kindOf)(type) === "struct" ? "case when json_typeof(j) = 'object' then j when $1 ~ '[^[:space:]]' then '{}' end" : (0, import_dialects_types_shared.kindOf)(type) === "array" && (0, import_dialects_types_shared.kindOf)((0, import_dialects_types_shared.elementOf)(type)) === "struct" ? "case when json_typeof(j) = 'object' then json_build_array(j) else j end" : "j";
  const { sql: sql2 } = (0, import_dialects_common_json_reading_shared.forgiving)(root, (json2) => (0, import_dialects_common_json_reading_shared.readAs)(json2, type, reading));
  return (0, import_dialects_common_aggregates_shared.defined)(type, [call.arg(0)], (text2) => `select ${sql2} from ${parsed(text2)} j`);
}
function variantAs(call, variant, type) {
  const scalar = (json2, own) => {
    if (own === "json") return { sql: `${json2}::jsonb`, type: own };
    const text2 = `case when json_typeof(${json2}) in ('string', 'null') then ${json2} #>> '{}' else ${import_dialects_common_aggregates_shared.JSON_TEXT}(${json2}::jsonb) end`;
    const ofText2 = call.cast({ sql: `(${text2})`, type: "text" }, own);
    if (!["int", "bool"].includes((0, import_dialects_types_shared.kindOf)(own))) return ofText2;
    const ofNumber = call.cast({ sql: `${json2}::text::numeric`, type: "decimal" }, own);
    const ofFlag = call.cast({ sql: `${json2}::text::bool`, type: "bool" }, own);
    return {
      sql: `case json_typeof(${json2}) when 'number' then ${ofNumber.sql} when 'boolean' then ${ofFlag.sql} else ${ofText2.sql} end`,
      type: own
    };
  };
  return (0, import_dialects_common_json_reading_shared.readAs)(`${variant.sql}::json`, type, {
    scalar,
    key: (key, own) => call.cast(key, own),
    mismatch: mismatch("jsonb")
  });
}
function variantGet(call, variant) {
  const path = call.constant(1);
  const steps = (path.startsWith("$") ? (0, import_dialects_common_aggregates_shared.stepsOf)(path.slice(1)) : void 0) ?? (0, import_dialects_rules_coercion_shared.invalid)(`\`${path}\` is not a path.`);
  return variantAs(call, (0, import_dialects_common_aggregates_shared.followed)(variant, steps), call.args[2] ? call.typeOf(call.constant(2)) : "json");
}
var ofVariant = (call) => variantAs(call, call.arg(0), call.returns);
var json = {
  "cast(array) -> text": asText,
  "cast(struct) -> text": asText,
  "cast(map) -> text": asText,
  "to_json(any) -> text": toJson,
  "from_json(text, text)": fromJson,
  "to_json(any, map)": import_dialects_rules_coercion_shared.unsupported,
  "from_json(text, text, map)": import_dialects_rules_coercion_shared.unsupported,
  "get_json_object(text, text) -> text": getJsonObject,
  "json_array_length(text) -> int(32)": `${import_dialects_common_aggregates_shared.LENGTH_IN_TEXT}(${import_dialects_common_aggregates_shared.LENIENT_JSON}($1))`,
  "json_object_keys(text) -> array<text>": `${import_dialects_common_aggregates_shared.KEYS_IN_TEXT}(${import_dialects_common_aggregates_shared.LENIENT_JSON}($1))`,
  "[path](text, text) -> text": (call) => call.value("text", `${(0, import_dialects_common_aggregates_shared.unquoter)(call)}(${MEMBER}(${import_dialects_common_aggregates_shared.LENIENT_JSON}($1), $2))`),
  "[](text, text) -> text": (call) => memberText(call, call.arg(0), call.arg(1)),
  "[]|[path](text, int) -> text": (call) => call.value("text", `${(0, import_dialects_common_aggregates_shared.unquoter)(call)}(${import_dialects_common_aggregates_shared.LENIENT_JSON}($1) -> $2::int4)`),
  "parse_json(text) -> json": "$1",
  "try_parse_json(text) -> json": `${import_dialects_common_aggregates_shared.TRY_JSON}($1)`,
  "[]|[path](json, text) -> json": "$1 -> $2",
  "[]|[path](json, int) -> json": `${import_dialects_common_aggregates_shared.ITEM}($1, $2)`,
  "is_variant_null(json) -> bool": "coalesce($1 = 'null', false)",
  "variant_get(json, text, text?)": (call) => variantGet(call, call.arg(0)),
  "try_variant_get(json, text, text?)": (call) => call.attempt([call.arg(0)], ([own]) => variantGet(call, own)),
  "cast(any) -> json": (call) => ["text", "int", "decimal", "float", "bool"].includes((0, import_dialects_types_shared.kindOf)(call.arg(0).type)) ? call.value("json", "to_jsonb($1)") : (0, import_dialects_rules_coercion_shared.unsupported)(call),
  ...Object.fromEntries(
    ["text", "number", "bool", "array", "map", "struct"].map((kind) => [`cast(json) -> ${kind}`, ofVariant])
  )
};
function table(columns, from) {
  return { sql: `select ${columns.map(({ sql: sql2 }) => sql2).join(", ")} ${from}`, type: (0, import_dialects_types_shared.composed)("columns", columns) };
}
function elementRows(call) {
  const isMap = (0, import_dialects_types_shared.kindOf)(call.arg(0).type) === "map";
  const array = isMap ? (0, import_dialects_common_aggregates_shared.entriesOf)(call.arg(0)) : call.arg(0);
  const element = { ...(0, import_dialects_rules_coercion_shared.unpacked)("_e.v", (0, import_dialects_types_shared.elementOf)(array.type)), name: "col" };
  const columns = isMap || call.name.startsWith("inline") ? (0, import_dialects_rules_coercion_shared.fieldsOf)(element) : [element];
  if (call.name.startsWith("pos")) columns.unshift({ sql: "_e.i - 1", type: "int(32)", name: "pos" });
  const rows = `jsonb_array_elements(${array.sql}) with ordinality _e(v, i)`;
  return table(columns, call.name.endsWith("_outer") ? `from (select) _o left join ${rows} on true` : `from ${rows}`);
}
function variantRows(call) {
  const { sql: sql2 } = call.arg(0);
  const rows = `(select row_number() over (order by key collate "C") i, key, value v from jsonb_each(${import_dialects_common_aggregates_shared.ONLY}(${sql2}, 'object'))
    union all select i, null, v from jsonb_array_elements(${import_dialects_common_aggregates_shared.ONLY}(${sql2}, 'array')) with ordinality _a(v, i)) _e`;
  const columns = [
    { sql: "_e.i - 1", type: "int(32)", name: "pos" },
    { sql: "_e.key", type: "text", name: "key" },
    { sql: "_e.v", type: "json", name: "value" }
  ];
  return table(columns, call.name.endsWith("_outer") ? `from (select) _o left join ${rows} on true` : `from ${rows}`);
}
function stack(call) {
  const [count, values] = [Number(call.constant(0)), call.args.slice(1)];
  if (!(count > 0)) (0, import_dialects_rules_coercion_shared.invalid)("`stack` needs a positive number of rows.");
  const width = Math.ceil(values.length / count);
  const columns = Array.from({ length: width }, (_, column) => {
    const cells = call.unify(Array.from({ length: count }, (_2, row) => values[row * width + column] ?? (0, import_dialects_rules_coercion_shared.nullOf)("null")));
    const branches = cells.map(({ sql: sql2 }, row) => `when ${row + 1} then ${sql2}`);
    return { sql: `case _s.n ${branches.join(" ")} end`, type: cells[0]?.type ?? "null", name: `col${column}` };
  });
  return table(columns, `from generate_series(1, ${count}) _s(n)`);
}
function jsonTuple(call) {
  const members = call.args.slice(1).map((key, place) => ({ ...memberText(call, call.arg(0), key), name: `c${place}` }));
  return table(members, "");
}
var generators = {
  "table explode|explode_outer|posexplode|posexplode_outer|inline|inline_outer(collection: array)": elementRows,
  "table explode|explode_outer|posexplode|posexplode_outer(map)": elementRows,
  "table variant_explode|variant_explode_outer(json)": variantRows,
  "table stack(int, any...)": stack,
  "table json_tuple(text, text...)": jsonTuple,
  "table range(int) -> columns<id int>": "select generate_series(0, $1 - 1)",
  "table range(int, int, int = 1, int?) -> columns<id int>": "select generate_series($1, $2 - sign($3)::int8, $3)",
  "explode(collection: array)": (call) => (0, import_dialects_common_aggregates_shared.exploded)(call.arg(0)),
  "explode_outer(collection: array)": (call) => (0, import_dialects_common_aggregates_shared.exploded)(call.arg(0), true),
  "explode|explode_outer(map)": import_dialects_rules_coercion_shared.unsupported
};
function remapped(build) {
  return (call) => (0, import_dialects_common_aggregates_shared.mapOf)(
    (0, import_dialects_common_formats_shared.transformed)((0, import_dialects_common_aggregates_shared.entriesOf)(call.arg(0)), ({ element }) => {
      const [key, value] = (0, import_dialects_common_aggregates_shared.keyAndValue)(element);
      return build(key, value, (0, import_dialects_common_formats_shared.applied)(call.arg(1), key, value));
    })
  );
}
function fromText(call) {
  if (!/^[^^$.|?*+()[\]{}]+$/.test(call.constant(2))) (0, import_dialects_rules_coercion_shared.unsupported)(call);
  const pairs = call.call("split", call.arg(0), call.arg(1));
  const entry = (0, import_dialects_common_aggregates_shared.entryOf)(
    { sql: "split_part(v, $2, 1)", type: "text" },
    { sql: "substr(v, nullif(strpos(v, $2), 0) + length($2))", type: "text" }
  );
  const rows = "jsonb_array_elements_text($1) with ordinality _e(v, i)";
  return (0, import_dialects_common_aggregates_shared.mapOf)((0, import_dialects_common_aggregates_shared.defined)((0, import_dialects_types_shared.arrayOf)(entry.type), [pairs, call.arg(2)], () => (0, import_dialects_common_aggregates_shared.collect)(entry.sql, rows)));
}
function zipWith2(call) {
  const [left, right] = [call.arg(0), call.arg(1)];
  const keys = call.call("array_union", (0, import_dialects_common_aggregates_shared.keysOf)(left), (0, import_dialects_common_aggregates_shared.keysOf)(right));
  const entries = (0, import_dialects_common_formats_shared.transformed)(keys, ({ element }) => {
    const values = [left, right].map((map) => call.call("element_at", map, element));
    return (0, import_dialects_common_aggregates_shared.entryOf)(element, (0, import_dialects_common_formats_shared.applied)(call.arg(2), element, ...values));
  });
  return (0, import_dialects_common_aggregates_shared.mapOf)(entries);
}
var maps = {
  "map()": (call) => (0, import_dialects_common_aggregates_shared.mapFromPairs)(call, [], []),
  "map(any...)": (call) => (0, import_dialects_common_aggregates_shared.mapFromPairs)(call, (0, import_dialects_common_aggregates_shared.alternate)(call.args, 0), (0, import_dialects_common_aggregates_shared.alternate)(call.args, 1)),
  "map_from_arrays(array, array)": import_dialects_common_aggregates_shared.mapFromArrays,
  "map_from_entries(array)": import_dialects_common_aggregates_shared.mapFromEntries,
  "str_to_map(text, text = '[,]', text = ':')": fromText,
  "[]|.|element_at|try_element_at(map<K, V>, K) -> V": import_dialects_common_aggregates_shared.lookedUp,
  "map_contains_key(map<K, V>, K) -> bool": (call) => (0, import_dialects_common_aggregates_shared.defined)("bool", call.args, (map, key) => `${(0, import_dialects_common_aggregates_shared.storedAt)(map, key)} is not null`),
  "size|cardinality(map) -> int(32)": (call) => call.call("size", (0, import_dialects_common_aggregates_shared.entriesOf)(call.arg(0))),
  "map_keys(map)": (call) => (0, import_dialects_common_aggregates_shared.keysOf)(call.arg(0)),
  "map_values(map)": (call) => (0, import_dialects_common_aggregates_shared.valuesOf)(call.arg(0)),
  "map_entries(map)": (call) => (0, import_dialects_common_aggregates_shared.entriesOf)(call.arg(0)),
  "map_concat(map<K, V>...)": (call) => (0, import_dialects_common_aggregates_shared.mapOf)(call.call("concat", ...call.args.map(import_dialects_common_aggregates_shared.entriesOf))),
  "map_filter(map, lambda)": (call) => (0, import_dialects_common_aggregates_shared.mapOf)((0, import_dialects_common_formats_shared.filtered)((0, import_dialects_common_aggregates_shared.entriesOf)(call.arg(0)), ({ element }) => (0, import_dialects_common_formats_shared.applied)(call.arg(1), ...(0, import_dialects_common_aggregates_shared.keyAndValue)(element)))),
  "map_zip_with(map<K, V>, map<K, W>, lambda)": zipWith2,
  "transform_keys(map, lambda)": remapped((_, value, result) => (0, import_dialects_common_aggregates_shared.entryOf)(result, value)),
  "transform_values(map, lambda)": remapped((key, _, result) => (0, import_dialects_common_aggregates_shared.entryOf)(key, result))
};
var nested = { ...import_dialects_common_formats_shared.typedNested, ...arrays, ...maps, ...json, ...generators };
var FEWEST_PLACES = 6;
var ofDivision = (0, import_dialects_common_aggregates_shared.narrowed)(
  (left, right) => (0, import_dialects_common_aggregates_shared.ofQuotient)(left, right, Math.max(FEWEST_PLACES, left.scale + right.precision + 1)),
  FEWEST_PLACES
);
var ofRemainder = (left, right) => (0, import_dialects_common_aggregates_shared.withWhole)(Math.min(left.precision - left.scale, right.precision - right.scale), Math.max(left.scale, right.scale));
function withLongDecimals(rule) {
  const isLong = ({ type, constant }) => type === "int" && constant === void 0;
  return (call) => call.args.some(isLong) && call.args.some(({ type }) => (0, import_dialects_types_shared.kindOf)(type) === "decimal") ? call.call(call.name, ...call.args.map((own) => isLong(own) ? call.cast(own, (0, import_dialects_types_shared.decimalOf)(20, 0)) : own)) : rule(call);
}
var JAVA_DOUBLE = (0, import_dialects_rules_routines_shared.routine)(
  "java_double",
  "(x float8) returns text",
  `declare
    digits text;
  begin
    if x in ('NaN', 'Infinity', '-Infinity') then return x; end if;
    if x = 0 or abs(x) >= 1e-3 and abs(x) < 1e7 then return x::text || case when x = trunc(x) then '.0' else '' end; end if;
    digits := btrim(to_char(x::text::numeric, '9.9999999999999999EEEE'));
    return regexp_replace(split_part(digits, 'e', 1), '(\\.\\d+?)0*$', '\\1') || 'E' || split_part(digits, 'e', 2)::int;
  end`,
  "stable strict"
);
function toWhole(mode) {
  return (call) => {
    const result = (0, import_dialects_common_aggregates_shared.rounded)(call, mode, call.arg(0));
    return (0, import_dialects_types_shared.kindOf)(result.type) === "decimal" ? result : call.cast(result, "int");
  };
}
var shifted2 = (sign) => (call) => (0, import_dialects_rules_coercion_shared.bitsOf)(call.arg(0).type) <= 32 ? call.value("int(32)", `$1::int4 ${sign} ($2 & 31)::int`) : call.value("int", `$1 ${sign} ($2 & 63)::int`);
var positive = (template) => `case when $1 > 0 then ${template} end`;
var asIntegers = (call) => call.call(call.name, ...call.args.map((value) => call.cast(value, "int")));
var converts = (call) => call.cast(call.arg(0), call.returns);
var numbers = {
  ...(0, import_dialects_common_widths_shared.inOwnWidth)({
    ...(0, import_dialects_common_widths_shared.mapRules)(
      {
        ...(0, import_dialects_common_aggregates_shared.arithmetic)((0, import_dialects_common_aggregates_shared.narrowed)(import_dialects_common_aggregates_shared.ofSum, FEWEST_PLACES), (0, import_dialects_common_aggregates_shared.narrowed)(import_dialects_common_aggregates_shared.ofProduct, FEWEST_PLACES)),
        "%|mod(number, number)": (call) => (0, import_dialects_common_aggregates_shared.remainder)(call, call.arg(1), ofRemainder)
      },
      withLongDecimals
    ),
    "pmod(number, number)": (call) => {
      const rest = call.call("%", ...call.args);
      return call.value(rest.type, "case when $1 < 0 and $2 > 0 then $1 + $2 else $1 end", rest, call.arg(1));
    },
    ...(0, import_dialects_rules_coercion_shared.pick)(import_dialects_common_aggregates_shared.bitOperators, "& | ~"),
    "^(int, int) -> int": "$1 # $2"
  }),
  ...Object.fromEntries(
    ["+", "-", "*"].flatMap(
      (sign) => [
        [
          `${sign}(only<text>, only<int>) -> int`,
          (call) => call.call(sign, call.cast(call.arg(0), "int"), call.arg(1))
        ],
        [
          `${sign}(only<int>, only<text>) -> int`,
          (call) => call.call(sign, call.arg(0), call.cast(call.arg(1), "int"))
        ]
      ]
    )
  ),
  "/(number, number)": withLongDecimals(
    (call) => (0, import_dialects_common_aggregates_shared.quotient)(call, (0, import_dialects_common_aggregates_shared.resultOf)(call.arg(0), call.arg(1), ofDivision, "float"))
  ),
  "div(number, number) -> int": "div($1::numeric, $2::numeric)",
  "div|try_divide|width_bucket(only<interval>, any...)": import_dialects_rules_coercion_shared.unsupported,
  "try_divide(number, number)": (0, import_dialects_common_aggregates_shared.unlessZero)("/"),
  "try_mod(number, number)": (0, import_dialects_common_aggregates_shared.unlessZero)("%"),
  "try_add(any, any)": (0, import_dialects_common_aggregates_shared.attempted)("+"),
  "try_subtract(any, any)": (0, import_dialects_common_aggregates_shared.attempted)("-"),
  "try_multiply(any, any)": (0, import_dialects_common_aggregates_shared.attempted)("*"),
  "negative(number) -> $1": "- $1",
  "positive(number) -> $1": "$1",
  ...import_dialects_common_aggregates_shared.math,
  ...import_dialects_common_aggregates_shared.angles,
  ...import_dialects_common_aggregates_shared.undefinedAsNaN,
  "acos(float) -> float": (0, import_dialects_common_aggregates_shared.within)("abs($1) <= 1", "acos($1)"),
  "asin(float) -> float": (0, import_dialects_common_aggregates_shared.within)("abs($1) <= 1", "asin($1)"),
  "sec(float) -> float": "1 / cos($1)",
  "csc(float) -> float": "1 / sin($1)",
  "sqrt(float) -> float": "case when $1 < 0 then 'NaN' else sqrt($1) end",
  "ln(float) -> float": positive("ln($1)"),
  "log(float) -> float": positive("ln($1)"),
  "log10(float) -> float": positive("log($1)"),
  "log2(float) -> float": positive((0, import_dialects_common_aggregates_shared.logarithm)("2", "$1")),
  "log1p(float) -> float": "case when $1 > -1 then ln($1 + 1) end",
  "log(float, float) -> float": "case when $1 > 0 and $2 > 0 then ln($2) / ln($1) end",
  "expm1(float) -> float": "exp($1) - 1",
  "e() -> float": "exp(1::float8)",
  "hypot(float, float) -> float": "sqrt($1 ^ 2 + $2 ^ 2)",
  "factorial(int) -> int": "case when $1 between 0 and 20 then factorial($1) end",
  "sign|signum(float) -> float": "sign($1)",
  "rint(float) -> float": "round($1)",
  "isnan(float) -> bool": "coalesce($1 = 'NaN', false)",
  "nanvl(float, float) -> float": "case when $1 = 'NaN' then $2 else $1 end",
  "rand|random(int?) -> float": "random()",
  "round(number, int = 0)": (0, import_dialects_common_aggregates_shared.rounding)("round"),
  "bround(number, int = 0)": (0, import_dialects_common_aggregates_shared.rounding)("even"),
  "ceil|ceiling(number)": toWhole("ceil"),
  "floor(number)": toWhole("floor"),
  "ceil|ceiling(number, int)": (0, import_dialects_common_aggregates_shared.rounding)("ceil"),
  "floor(number, int)": (0, import_dialects_common_aggregates_shared.rounding)("floor"),
  "width_bucket(float, float, float, int) -> int": "case when $4 > 0 and $2 <> $3 then width_bucket($1, $2, $3, $4::int) end",
  "<<|shiftleft(int, int)": shifted2("<<"),
  ">>|shiftright(int, int)": shifted2(">>"),
  "bit_count(int) -> int(32)": import_dialects_common_aggregates_shared.BIT_COUNT,
  "bit_get|getbit(int, int) -> int(8)": "($1 >> $2::int) & 1",
  ...import_dialects_common_aggregates_shared.conditionals,
  ...(0, import_dialects_common_aggregates_shared.extremes)(false),
  // ANSI mode refuses these, but many workspaces have it off, and there `true` equals 1.
  "=|<>|is distinct from(only<int>, only<bool>) -> bool": asIntegers,
  "=|<>|is distinct from(only<bool>, only<int>) -> bool": asIntegers,
  "isnull(any) -> bool": "$1 is null",
  "isnotnull(any) -> bool": "$1 is not null",
  "!(bool) -> bool": "not $1",
  "raise_error(text) -> null": `${import_dialects_rules_routines_shared.FAIL}($1)`,
  "assert_true(bool, text = 'The condition is not true.') -> null": `case when $1 then null else ${import_dialects_rules_routines_shared.FAIL}($2) end`,
  "bigint(any) -> int": converts,
  "int(any) -> int(32)": converts,
  "smallint(any) -> int(16)": converts,
  "tinyint(any) -> int(8)": converts,
  "double(any) -> float": converts,
  "float(any) -> float(32)": converts,
  "decimal(any) -> decimal(10,0)": converts,
  "boolean(any) -> bool": converts,
  "string(any) -> text": converts,
  ...import_dialects_common_aggregates_shared.casts,
  "cast(decimal) -> int": "trunc($1)",
  "cast(float) -> int": "trunc($1)",
  "cast(float) -> text": (call) => call.value("text", `${JAVA_DOUBLE}($1)`, (0, import_dialects_common_aggregates_shared.shortest)(call)),
  "cast(text) -> int": (0, import_dialects_common_aggregates_shared.checked)(import_dialects_common_aggregates_shared.INTEGER, "BIGINT"),
  "cast(text) -> float": `regexp_replace(${(0, import_dialects_common_aggregates_shared.checked)(`(${import_dialects_common_aggregates_shared.FLOAT})[df]?`, "DOUBLE")}, '(?<=[\\d.])[dfDF]\\s*$', '')`,
  "cast(text) -> bool": (0, import_dialects_common_aggregates_shared.textToBool)("true|t|yes|y|1", "false|f|no|n|0")
};
var TAKES_UNIT = (0, import_sql_warehouse_tokens_shared.wordSet)("dateadd date_add datediff date_diff timestampadd timestampdiff");
var quotedUnit = (node) => node.kind === "call" && TAKES_UNIT.has(node.name) && node.args.length === 3 && node.args[0]?.kind === "literal" && `takes the unit of \`${node.name}\` without quotes.`;
var textWithoutLength = (node) => node.kind === "cast" && (node.type.name === "varchar" || node.type.name === "char") && node.type.modifiers.length === 0 && node.operand.kind !== "literal" && `needs a length for \`${node.type.name}\`. Use \`string\`.`;
var aliasInWindow = (node, { columnOf }) => {
  if (node.kind !== "select") return void 0;
  const windows2 = node.items.flatMap(({ expression }) => (0, import_dialects_rules_coercion_shared.ownNodes)(expression)).filter(import_dialects_rules_coercion_shared.isWindow);
  const alias = windows2.flatMap(import_dialects_rules_coercion_shared.ownNodes).find((part) => {
    const source = part.kind === "column" ? columnOf(part)?.source : void 0;
    return source?.kind === "selected" && source.select === node;
  });
  return alias?.kind === "column" && `cannot read the alias \`${alias.name}\` inside a window function.`;
};
var ofForeignType = (0, import_dialects_common_aggregates_shared.foreignTypes)({
  string: "text",
  bigint: "int64",
  double: "float64",
  decimal: "number",
  timestamp: "timestamptz"
});
var refusals = [
  ...import_dialects_common_aggregates_shared.strictRefusals,
  import_dialects_common_aggregates_shared.distinctWindow,
  import_dialects_common_aggregates_shared.repeatedCte,
  quotedUnit,
  textWithoutLength,
  aliasInWindow,
  ofForeignType
];
function extract2(call) {
  const [search, group2] = [(0, import_dialects_common_aggregates_shared.searchWith)(call, "perl"), Number(call.constant(2))];
  if (search.lacks(group2)) return search.unlessFound((0, import_dialects_rules_coercion_shared.text)(""));
  return call.value("text", "coalesce($1, left($2 || $3, 0))", search.extract(group2), call.arg(0), call.arg(1));
}
function extractAll(call) {
  const [search, group2] = [(0, import_dialects_common_aggregates_shared.searchWith)(call, "perl"), Number(call.constant(2))];
  return search.lacks(group2) ? search.unlessFound({ ...(0, import_dialects_common_aggregates_shared.arrayFrom)([]), type: call.returns }) : search.extractAll(group2, {}, "''");
}
var regex = {
  "rlike|regexp|regexp_like(text, text) -> bool": (call) => (0, import_dialects_common_aggregates_shared.searchWith)(call, "perl").isFound(),
  "regexp_extract(text, text, int = 1) -> text": extract2,
  "regexp_extract_all(text, text, int = 1) -> array<text>": extractAll,
  "regexp_substr(text, text) -> text": (call) => call.value("text", "nullif($1, '')", (0, import_dialects_common_aggregates_shared.searchWith)(call, "perl").extract(0)),
  ...(0, import_dialects_common_widths_shared.withWidth)("int(32)", "regexp_count regexp_instr", {
    "regexp_count(text, text) -> int": (call) => (0, import_dialects_common_aggregates_shared.searchWith)(call, "perl").count(),
    "regexp_instr(text, text, int?) -> int": (call) => (0, import_dialects_common_aggregates_shared.searchWith)(call, "perl").position(0, {})
  }),
  "regexp_replace(text, text, text, int = 1) -> text": (call) => (0, import_dialects_common_aggregates_shared.searchWith)(call, "perl").replace(call.arg(2), "$", { start: call.arg(3), occurrence: (0, import_dialects_rules_coercion_shared.int)(0) }),
  "split(text, text, int = -1) -> array<text>": (call) => (0, import_dialects_common_aggregates_shared.searchWith)(call, "perl").split(Number(call.constant(2)))
};
var FLOATS = {
  asDecimal: "$1::text::numeric",
  roundsToEven: false,
  nan: "NaN",
  infinity: "Infinity",
  general: "G"
};
function converted2(call, conversion2, value) {
  const { letter, flags } = conversion2;
  const kind = (0, import_dialects_types_shared.kindOf)(value.type);
  if (/[0]/.test(flags) && flags.includes(",")) return void 0;
  if (/s/i.test(letter) || letter === "b" && kind === "bool" || kind === "null" || kind === "unknown")
    return (0, import_dialects_common_formats_shared.asString)(
      call,
      conversion2,
      call.value("text", letter === "S" ? "upper($1)" : "$1", call.cast(value, "text"))
    );
  if (/[feg]/i.test(letter) && (kind === "float" || kind === "decimal"))
    return (0, import_dialects_common_formats_shared.asFraction)(call, conversion2, value, FLOATS);
  if (letter === "d" && kind === "int")
    return (0, import_dialects_common_formats_shared.signed)(call, conversion2, value, call.value("text", "abs($1::numeric)", value));
  if (/[xo]/i.test(letter) && kind === "int") {
    const unsigned = call.value(
      "decimal",
      `case when $1 < 0 then $1 + ${2n ** BigInt(8 * (0, import_dialects_common_aggregates_shared.widthOf)(value))} else $1 end`,
      value
    );
    return (0, import_dialects_common_formats_shared.signed)(
      call,
      conversion2,
      unsigned,
      call.value("text", `${import_dialects_common_aggregates_shared.IN_BASE}($1, ${letter === "o" ? 8 : 16})`, unsigned)
    );
  }
  return /[fegdxo]/i.test(letter) ? (0, import_dialects_rules_coercion_shared.invalid)(`\`%${letter}\` cannot write ${call.nameOf(value.type)}.`) : void 0;
}
function formatString(call) {
  const write = (conversion2, value) => {
    const written = converted2(call, conversion2, value);
    const word2 = conversion2.letter === "b" ? "false" : /[A-Z]/.test(conversion2.letter) ? "NULL" : "null";
    return written && call.value("text", "coalesce($1, $2)", written, (0, import_dialects_common_formats_shared.asString)(call, conversion2, (0, import_dialects_rules_coercion_shared.text)(word2)));
  };
  return (0, import_dialects_common_formats_shared.printf)(call, write, () => (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` has fewer values than its format takes.`))[0];
}
var exactly = (call) => call.value("decimal", (0, import_dialects_types_shared.kindOf)(call.arg(0).type) === "float" ? `${import_dialects_common_aggregates_shared.EXACT}($1)` : "$1", call.arg(0));
var SIGN = "case when $1 < 0 then '-' else '' end";
function byPattern(call) {
  const pattern = call.constant(1) || "#,##0";
  const [, before = "", whole = "", zeros = "", optional2 = "", after = ""] = /^([$€£ ]*)((?:[#,]*,(?=[#0]{3}(?![#0,])))?#*0*)(?:\.(?=[0#])(0*)(#*))?([% A-DF-Za-z]*)$/.exec(pattern) ?? (0, import_dialects_common_formats_shared.untranslatedFormat)(pattern);
  const least = whole.replace(/[^0]/g, "").length || Number(!zeros);
  const digits = `lpad(w, greatest(length(w), ${least}), '0')`;
  const template = `select ${SIGN} || $2 || ${whole.includes(",") ? (0, import_dialects_common_formats_shared.grouped)(digits) : digits}
      || rtrim('.' || rpad(f, greatest(length(f), ${zeros.length}), '0'), '.') || $3
    from ${import_dialects_common_formats_shared.DIGITS}($1 * ${after.includes("%") ? 100 : 1}, 'f', ${zeros.length + optional2.length}, true) t,
      ltrim(split_part(t, '.', 1), '0') w, rtrim(split_part(t, '.', 2), '0') f`;
  return call.value("text", template, exactly(call), (0, import_dialects_rules_coercion_shared.text)(before), (0, import_dialects_rules_coercion_shared.text)(after));
}
function pictureOf(call) {
  const [, leading, currency = "", whole = "", point = "", fraction2 = "", trailing] = /^(S|MI)?(\$?)([09][09,]*|)(\.?)([09]*)(S|MI|PR)?$/.exec(
    call.constant(1).toUpperCase().replaceAll("G", ",").replace("D", ".").replace("L", "$")
  ) ?? (0, import_dialects_common_formats_shared.untranslatedFormat)(call.constant(1));
  return { leading, currency, whole: whole[0] === "0" ? whole : whole.replaceAll("0", "9"), point, fraction: fraction2, trailing };
}
function toCharacters(call) {
  const { leading, currency, whole, point, fraction: fraction2, trailing } = pictureOf(call);
  const sign = (kind, minus) => kind ? `case when $1 < 0 then '${minus}' else '${kind === "S" ? "+" : " "}' end` : "''";
  const before = trailing === "PR" ? "case when $1 < 0 then '<' else '' end" : sign(leading, "-");
  const after = trailing === "PR" ? "case when $1 < 0 then '>' else '  ' end" : sign(trailing, "-");
  const digits = `case when length(f) <= ${fraction2.length} then ${import_dialects_common_formats_shared.PLACED}(${whole && !leading ? "w" : "ltrim(w, '0')"}, '${whole}') || '${point}' || rpad(f, ${fraction2.length}, '0') end`;
  const overflow = whole.replace(/\d/g, "#").replaceAll(",", " ") + point + "#".repeat(fraction2.length);
  const template = `select regexp_replace('${currency}' || coalesce(${digits}, '${overflow}'), '^ *', '\\&' || ${before}) || ${after}
    from split_part(abs($1)::text, '.', 1) w, rtrim(split_part(abs($1)::text, '.', 2), '0') f where $1 is not null`;
  return call.value("text", template, call.value("decimal", "$1::text", call.arg(0)));
}
function toNumber3(call) {
  const { leading, currency, whole, point, fraction: fraction2, trailing } = pictureOf(call);
  const sign = (kind) => kind === "S" ? "[-+]?" : kind === "MI" ? "-?" : "";
  const places = whole.match(/[^,],*/g) ?? [];
  const digits = places.reduce(
    (before, place) => `(?:${before}\\d${place.slice(1)})${whole[0] === "0" ? "" : "?"}`,
    ""
  );
  const number = `${currency && "\\$"} *${digits}${point && `(?:\\.\\d{0,${fraction2.length}})?`}`;
  const pattern = `^ *(?:${sign(leading)}${number}${trailing === "PR" ? `|<${number}>` : sign(trailing)}) *$`;
  const template = `case when $1 !~ $2 or $1 !~ '\\d' then ${import_dialects_rules_routines_shared.FAIL}('"' || $1 || '" does not match the number format.')::numeric
    else case when $1 ~ '[-<]' then -1 else 1 end * regexp_replace($1, '[^0-9.]', '', 'g')::numeric end`;
  return call.value((0, import_dialects_types_shared.decimalOf)(places.length + fraction2.length, fraction2.length), template, call.arg(0), (0, import_dialects_rules_coercion_shared.text)(pattern));
}
var formats = {
  "format_string|printf(text) -> text": formatString,
  "format_string|printf(text, any...) -> text": formatString,
  "format_number(number, int) -> text": (call) => call.value(
    "text",
    `case when $2 >= 0 then ${SIGN} || ${(0, import_dialects_common_formats_shared.grouped)(`${import_dialects_common_formats_shared.DIGITS}($1, 'f', $2, true)`)} end`,
    exactly(call),
    call.arg(1)
  ),
  "format_number(number, text) -> text": byPattern,
  "to_char|to_varchar(number, text) -> text": toCharacters,
  "to_char|to_varchar(bytes, text) -> text": (0, import_dialects_common_aggregates_shared.recoding)("write", { hex: import_dialects_common_aggregates_shared.UPPER_HEX }),
  "to_number(text, text)": toNumber3,
  "try_to_number(text, text)": (0, import_dialects_common_aggregates_shared.orNull)(toNumber3)
};
var PRIME = 0x9e3779b185ebca87n;
var [P1, P2, P3] = [(0, import_dialects_common_aggregates_shared.word)(PRIME), (0, import_dialects_common_aggregates_shared.word)(0xc2b2ae3d27d4eb4fn), (0, import_dialects_common_aggregates_shared.word)(0x165667b19e3779f9n)];
var [P4, P5] = [(0, import_dialects_common_aggregates_shared.word)(0x85ebca77c2b2ae63n), (0, import_dialects_common_aggregates_shared.word)(0x27d4eb2f165667c5n)];
var round = (state, input) => (0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.rotatedLeft)((0, import_dialects_common_aggregates_shared.sum)(state, (0, import_dialects_common_aggregates_shared.times)(input, P2)), 31), P1);
var XXHASH64 = (0, import_dialects_common_aggregates_shared.pure)(
  "xxhash64",
  "(s bytea, seed int8) returns int8",
  `declare
    n int := length(s); at int := 0; h int8 := ${(0, import_dialects_common_aggregates_shared.sum)("seed", P5)};
    v int8[] := array[${(0, import_dialects_common_aggregates_shared.sum)("seed", P1, P2)}, ${(0, import_dialects_common_aggregates_shared.sum)("seed", P2)}, seed, ${(0, import_dialects_common_aggregates_shared.sum)("seed", (0, import_dialects_common_aggregates_shared.word)(-PRIME))}];
  begin
    if n >= 32 then
      while at + 32 <= n loop
        for i in 1 .. 4 loop v[i] := ${round("v[i]", (0, import_dialects_common_aggregates_shared.read)("at"))}; at := at + 8; end loop;
      end loop;
      h := ${(0, import_dialects_common_aggregates_shared.sum)(...[1, 7, 12, 18].map((bits, place) => (0, import_dialects_common_aggregates_shared.rotatedLeft)(`v[${place + 1}]`, bits)))};
      for i in 1 .. 4 loop h := ${(0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.times)(`h # ${round("0", "v[i]")}`, P1), P4)}; end loop;
    end if;
    h := ${(0, import_dialects_common_aggregates_shared.sum)("h", "n")};
    while at + 8 <= n loop h := ${(0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.rotatedLeft)(`h # ${round("0", (0, import_dialects_common_aggregates_shared.read)("at"))}`, 27), P1), P4)}; at := at + 8; end loop;
    if at + 4 <= n then h := ${(0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.rotatedLeft)(`h # ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.read)("at", 4), P1)}`, 23), P2), P3)}; at := at + 4; end if;
    for i in at .. n - 1 loop h := ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.rotatedLeft)(`h # ${(0, import_dialects_common_aggregates_shared.times)("get_byte(s, i)", P5)}`, 11), P1)}; end loop;
    return ${(0, import_dialects_common_aggregates_shared.mixed)((0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.mixed)((0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.mixed)("h", 33), P2), 29), P3), 32)};
  end`
);
function hashedBytes(call, value) {
  const { sql: sql2 } = value;
  const { kind, precision, scale = 0 } = (0, import_dialects_types_shared.shapeOf)(value.type);
  const number = (whole, size) => `${import_dialects_common_aggregates_shared.LITTLE_ENDIAN}((${whole})::int8, ${size})`;
  const bits = (sent, size) => number(`('x' || ${(0, import_dialects_common_aggregates_shared.hex)(sent)})::bit(${8 * size})`, size);
  if (kind === "bytes") return sql2;
  if (kind === "text" || kind === "null") return (0, import_dialects_common_aggregates_shared.utf8)(sql2);
  if (kind === "int") return number(sql2, Math.max(4, (0, import_dialects_common_aggregates_shared.widthOf)(value)));
  if (kind === "bool") return number(`${sql2}::int`, 4);
  if (kind === "date") return number(`${sql2} - date '1970-01-01'`, 4);
  if (kind === "float") return precision ? bits(`float4send(${sql2}::float4)`, 4) : bits(`float8send(${sql2})`, 8);
  if (kind === "instant" || kind === "timestamp") return number(`extract(epoch from ${sql2}) * 1000000`, 8);
  if (kind === "decimal" && precision !== void 0 && precision <= 18) return number(`${sql2} * 1e${scale}`, 8);
  return `case when ${sql2} is not null then int8send(${(0, import_dialects_common_aggregates_shared.stableHash)({ ...call, args: [value] }).sql}) end`;
}
function chained(hash) {
  const fold = (0, import_dialects_rules_routines_shared.routine)(
    "hash_chain",
    "(parts bytea[]) returns int8",
    `declare h int8 := 42; s bytea; begin
      foreach s in array parts loop h := coalesce(${hash}, h); end loop;
      return h;
    end`
  );
  return (call) => {
    const partsOf = (value) => {
      if ((0, import_dialects_types_shared.kindOf)(value.type) === "struct") return `(${(0, import_dialects_rules_coercion_shared.fieldsOf)(value).map(partsOf).join(" || ")})`;
      if ((0, import_dialects_types_shared.kindOf)(value.type) !== "array") return `array[${hashedBytes(call, value)}]`;
      const parts = `unnest(${partsOf((0, import_dialects_rules_coercion_shared.unpacked)("v", (0, import_dialects_types_shared.elementOf)(value.type)))}) with ordinality _p(p, j)`;
      const list = (0, import_dialects_common_aggregates_shared.defined)("text", [value], () => `select array_agg(p order by i, j) from ${import_dialects_common_aggregates_shared.ELEMENTS}, ${parts}`);
      return `coalesce(${list.sql}::bytea[], '{}')`;
    };
    return { sql: `${fold}(${call.args.map(partsOf).join(" || ")})`, type: call.returns };
  };
}
var hashes = {
  ...(0, import_dialects_common_aggregates_shared.forData)({
    "md5(data) -> text": "md5($1)",
    "sha|sha1(data) -> text": (0, import_dialects_common_aggregates_shared.hex)(`${import_dialects_common_aggregates_shared.SHA1}($1)`),
    "sha2(data, int) -> text": (0, import_dialects_common_aggregates_shared.hex)(`${import_dialects_common_aggregates_shared.SHA2}($1, case $2 when 0 then 256 else $2 end)`),
    "crc32(data) -> int": `${import_dialects_common_aggregates_shared.CRC32}($1, ${3988292384})`
  }),
  "hash(any...) -> int(32)": chained(`${import_dialects_common_hashes_murmur_shared.MURMUR3}(s, h, true)`),
  "xxhash64(any...) -> int": chained(`${XXHASH64}(s, h)`)
};
var STRAY_PERCENT = "%(?![0-9a-fA-F]{2})";
var URL_PART = (0, import_dialects_common_aggregates_shared.strict)(
  "url_part",
  "(url text, part text) returns text",
  `declare
    m text[] := regexp_match(url, '^(?:([^:/?#]*):)?(?://([^/?#]*))?([^?#]*)(?:\\?([^#]*))?(?:#(.*))?$');
    server text[] := regexp_match(m[2], '^(?:([^@]*)@)?([A-Za-z0-9][-.A-Za-z0-9]*|\\[.*\\])(?::\\d*)?$');
  begin
    if url ~ '[[:space:]"<>\\\\^\`{|}]|${STRAY_PERCENT}|#.*#|^[^/?#]*:(//)?$' or m[1] !~ '^[A-Za-z][-+.A-Za-z0-9]*$' or m[3] ~ '[][]' then
      perform ${import_dialects_rules_routines_shared.FAIL}('The url is invalid: ' || url);
    end if;
    if m[1] is not null and m[2] is null and m[3] not like '/%' then m[3] := null; m[4] := null; end if;
    return case part when 'PROTOCOL' then m[1] when 'AUTHORITY' then nullif(m[2], '') when 'USERINFO' then server[1]
      when 'HOST' then server[2] when 'PATH' then m[3] when 'QUERY' then m[4] when 'REF' then m[5]
      when 'FILE' then m[3] || coalesce('?' || m[4], '') end;
  end`
);
var PARAMETER = `select substr(pair, length($3) + 2)
  from unnest(string_to_array(${URL_PART}($1, $2), '&')) with ordinality _p(pair, i)
  where $2 = 'QUERY' and starts_with(pair, $3 || '=') order by i limit 1`;
var parsed2 = (call) => call.value("text", call.args.length > 2 ? PARAMETER : `${URL_PART}($1, $2)`, ...call.args);
var decoded = (call) => call.value(
  "text",
  `case when $1 ~ '${STRAY_PERCENT}' then ${import_dialects_rules_routines_shared.FAIL}('The URL cannot be decoded: ' || $1) else ${import_dialects_common_aggregates_shared.LENIENT_TEXT}(${import_dialects_common_aggregates_shared.URL_DECODED}(replace($1, '+', ' '))) end`,
  call.arg(0)
);
var urls = {
  "parse_url(text, text, text?) -> text": parsed2,
  "try_parse_url(text, text, text?) -> text": (0, import_dialects_common_aggregates_shared.orNull)(parsed2),
  "url_encode(text) -> text": `replace(${import_dialects_common_aggregates_shared.URL_ENCODED}($1, '.-*_ '), ' ', '+')`,
  "url_decode(text) -> text": decoded,
  "try_url_decode(text) -> text": (0, import_dialects_common_aggregates_shared.orNull)(decoded)
};
var substring = (start, length) => `substr($1, ${(0, import_dialects_common_aggregates_shared.bounded)(`case when ${start} < 0 then length($1) + 1 + ${start} else int8larger(${start}, 1) end`)}, ${(0, import_dialects_common_aggregates_shared.bounded)(`int8larger(${length}, 0)`)})`;
var SUBSTRING_INDEX = (0, import_dialects_common_aggregates_shared.strict)(
  "substring_index",
  "(s text, separator text, count int8) returns text",
  `declare place int8 := 0; begin
    if count < 0 then return reverse(SELF(reverse(s), reverse(separator), - count)); end if;
    if count = 0 or separator = '' then return ''; end if;
    for i in 1 .. least(count, length(s) + 1) loop
      place := ${import_dialects_common_aggregates_shared.POSITION}(s, separator, place + 1);
      if place = 0 then return s; end if;
    end loop;
    return left(s, place::int - 1);
  end`
);
var CONV = (0, import_dialects_common_aggregates_shared.strict)(
  "conv",
  "(written text, source int8, target int8) returns text",
  `declare x numeric; is_negative bool := btrim(written) like '-%'; begin
    if source not between 2 and 36 or abs(target) not between 2 and 36 or btrim(written) = '' then return null; end if;
    x := ${import_dialects_common_aggregates_shared.FROM_BASE}(regexp_replace(btrim(written), '^-', ''), source);
    if x >= 2::numeric ^ 64 then perform ${import_dialects_rules_routines_shared.FAIL}('conv overflows.'); end if;
    if target > 0 and is_negative and x > 0 then x := 18446744073709551616 - case when x < 2::numeric ^ 63 then x else 1 end; end if;
    if target < 0 and x >= 2::numeric ^ 63 then x := 18446744073709551616 - x; is_negative := true; end if;
    return case when target < 0 and is_negative then '-' else '' end || upper(${import_dialects_common_aggregates_shared.IN_BASE}(x, abs(target)));
  end`
);
var CHARSETS = { "UTF-8": "UTF8", "US-ASCII": "UTF8", "ISO-8859-1": "LATIN1" };
var charsetOf = (call) => CHARSETS[call.constant(1).toUpperCase()] ?? (0, import_dialects_rules_coercion_shared.unsupported)(call);
var MASK = `select coalesce(string_agg(coalesce(case when c <> lower(c) then $2 when c <> upper(c) then $3 when c ~ '[0-9]' then $4 else $5 end, c), '' order by i), '')
  from unnest(string_to_array($1, null)) with ordinality _c(c, i) having $1 is not null`;
var LUHN = `case when $1 !~ '^[0-9]+$' then false else (select sum(case when i % 2 = 1 then c::int else 2 * c::int % 10 + c::int / 5 end) % 10 = 0
  from unnest(string_to_array(reverse($1), null)) with ordinality _c(c, i)) end`;
var strings2 = {
  ...(0, import_dialects_rules_coercion_shared.pick)(import_dialects_common_aggregates_shared.strings, "|| lower lpad rpad replace translate repeat reverse left right"),
  ...(0, import_dialects_common_aggregates_shared.likes)("'\\'"),
  "concat(text...) -> text": import_dialects_common_aggregates_shared.concatenation,
  "concat(bytes...) -> bytes": import_dialects_common_aggregates_shared.concatenation,
  "concat() -> text": "''",
  "concat_ws(text, text...) -> text": "concat_ws($1, $*)",
  "concat_ws(text) -> text": "left($1, 0)",
  "length|len|char_length|character_length(text) -> int(32)": "length($1)",
  "length|len|char_length|character_length(bytes) -> int(32)": "length($1)",
  ...(0, import_dialects_common_aggregates_shared.forData)({ "octet_length(data) -> int(32)": "length($1)", "bit_length(data) -> int(32)": "bit_length($1)" }),
  "lcase(text) -> text": "lower($1)",
  "upper|ucase(text) -> text": import_dialects_common_aggregates_shared.FULL_UPPER,
  "initcap(text) -> text": `${import_dialects_common_aggregates_shared.INITCAP}($1, ' ')`,
  // The characters to trim come first.
  "trim|btrim(text) -> text": "btrim($1)",
  "ltrim(text) -> text": "ltrim($1)",
  "rtrim(text) -> text": "rtrim($1)",
  "trim(text, text) -> text": "btrim($2, $1)",
  "ltrim(text, text) -> text": "ltrim($2, $1)",
  "rtrim(text, text) -> text": "rtrim($2, $1)",
  "btrim(text, text) -> text": "btrim($1, $2)",
  "substr|substring(text, int) -> text": substring("$2", "1000000000"),
  "substr|substring(text, int, int) -> text": substring("$2", "$3"),
  "substring_index(text, text, int) -> text": `${SUBSTRING_INDEX}($1, $2, $3)`,
  "overlay(text, text, int, int = -1) -> text": `${substring("1", "$3 - 1")} || $2 || ${substring("($3 + case when $4 < 0 then length($2) else $4 end)", "1000000000")}`,
  "replace(text, text) -> text": "replace($1, $2, '')",
  "contains(text, text) -> bool": "strpos($1, $2) > 0",
  "startswith(text, text) -> bool": "starts_with($1, $2)",
  "endswith(text, text) -> bool": "right($1, length($2)) = $2",
  "doubled quote(text)": () => {
    throw new import_sql_errors_shared.UnsupportedSql(
      "Two quotes in a string, as in `'it''s'`, are one quote from Spark 4.1 on and none before. Write `'it\\'s'`."
    );
  },
  "instr(text, text) -> int(32)": "strpos($1, $2)",
  "locate|position|charindex(text, text) -> int(32)": "strpos($2, $1)",
  "locate|position|charindex(text, text, int) -> int(32)": `case when $3 is null then 0 when $1 = '' and $2 is not null then ($3 > 0)::int else ${import_dialects_common_aggregates_shared.POSITION}($2, $1, $3) end`,
  "find_in_set(text, text) -> int(32)": `coalesce(array_position(${import_dialects_common_aggregates_shared.PARTS}($2, ','), $1), 0 * length($1 || $2))`,
  "split_part(text, text, int) -> text": `case when $3 = 0 and $1 || $2 is not null then ${import_dialects_rules_routines_shared.FAIL}('The first part has the number 1.') else ${import_dialects_common_aggregates_shared.PART}(${import_dialects_common_aggregates_shared.PARTS}($1, $2), $3) end`,
  "elt(int, text...) -> text": `case when $1 not between 1 and cardinality(array[$*]) then ${import_dialects_rules_routines_shared.FAIL}('The index of elt is out of bounds.') else (array[$*])[$1] end`,
  "space(int) -> text": "repeat(' ', $1::int)",
  "ascii(text) -> int(32)": "ascii($1)",
  "chr|char(int) -> text": `case when $1 < 0 then '' else ${(0, import_dialects_common_aggregates_shared.characterOf)("$1 % 256")} end`,
  "levenshtein(text, text) -> int(32)": `${import_dialects_common_aggregates_shared.LEVENSHTEIN}($1, $2)`,
  "levenshtein(text, text, int) -> int(32)": `select case when d > $3 then -1 else d + 0 * $3 end from ${import_dialects_common_aggregates_shared.LEVENSHTEIN}($1, $2) d`,
  "soundex(text) -> text": `case when $1 ~ '^[A-Za-z]' then upper(left($1, 1)) || ${import_dialects_common_aggregates_shared.SOUNDEX_DIGITS}($1, false) else $1 end`,
  "mask(str: text, upperchar: text = 'X', lowerchar: text = 'x', digitchar: text = 'n', otherchar: text = null) -> text": MASK,
  "luhn_check(text) -> bool": LUHN,
  "aggregate listagg|string_agg(any, text = '') -> text": (0, import_dialects_common_aggregates_shared.onTexts)("@string_agg($1, $2)"),
  ...(0, import_dialects_common_aggregates_shared.asOnText)(
    "substr|substring(bytes, int, int?) -> bytes",
    "left|right(bytes, int) -> bytes",
    "lpad|rpad(bytes, int, bytes) -> bytes",
    "overlay(bytes, bytes, int, int?) -> bytes",
    "contains|startswith|endswith(bytes, bytes) -> bool"
  ),
  "lpad|rpad(bytes, int) -> bytes": import_dialects_rules_coercion_shared.unsupported,
  "cast(text) -> bytes": (0, import_dialects_common_aggregates_shared.utf8)("$1"),
  "cast(bytes) -> text": `${import_dialects_common_aggregates_shared.LENIENT_TEXT}($1)`,
  "binary(any) -> bytes": import_dialects_common_aggregates_shared.bytesOf,
  "encode(text, text) -> bytes": (call) => call.value("bytes", `convert_to($1, '${charsetOf(call)}')`),
  "decode(bytes, text) -> text": (call) => call.value("text", `convert_from($1, '${charsetOf(call)}')`),
  "to_binary(text, text = 'hex') -> bytes": (0, import_dialects_common_aggregates_shared.recoding)("read"),
  "try_to_binary(text, text = 'hex') -> bytes": (0, import_dialects_common_aggregates_shared.orNull)((0, import_dialects_common_aggregates_shared.recoding)("read")),
  "hex(int) -> text": "upper(to_hex($1))",
  ...(0, import_dialects_common_aggregates_shared.forData)({
    "hex(data) -> text": "upper(encode($1, 'hex'))",
    "base64(data) -> text": `regexp_replace(${(0, import_dialects_common_aggregates_shared.base64)("$1")}, '.{76}(?=.)', '\\&' || chr(13) || chr(10), 'g')`
  }),
  "unhex(text) -> bytes": `case when $1 ~ '^[0-9a-fA-F]*$' then ${import_dialects_common_aggregates_shared.FROM_HEX}($1) end`,
  "unbase64(text) -> bytes": `${import_dialects_common_aggregates_shared.FROM_BASE64}(regexp_replace($1, '[^A-Za-z0-9+/]', '', 'g'))`,
  "bin(int) -> text": "regexp_replace($1::bit(64)::text, '^0+(?=.)', '')",
  "conv(text, int, int) -> text": `${CONV}($1, $2, $3)`,
  "monotonically_increasing_id() -> int": `${import_dialects_common_aggregates_shared.NEXT_INPUT}(0) - 1`,
  "uuid() -> text": "gen_random_uuid()",
  ...(0, import_dialects_common_aggregates_shared.typeOfValue)((name) => name.toLowerCase()),
  ...(0, import_dialects_common_aggregates_shared.sessionFacts)({
    "current_user|session_user|user|current_catalog": "dbt_gate",
    "current_schema|current_database": "default"
  }),
  "is_member|is_account_group_member(text) -> bool": "$1 = 'users'",
  ...formats,
  ...hashes,
  ...urls
};
var TYPES = {
  int: "BIGINT, long",
  "int(32)": "INT, integer",
  "int(16)": "SMALLINT, short",
  "int(8)": "TINYINT, byte",
  "decimal(10,0)": "DECIMAL, dec, numeric",
  float: "DOUBLE",
  "float(32)": "FLOAT, real",
  text: "STRING, varchar, char",
  bytes: "BINARY",
  bool: "BOOLEAN",
  date: "DATE",
  instant: "TIMESTAMP, timestamp_ltz",
  timestamp: "TIMESTAMP_NTZ",
  interval: "INTERVAL",
  json: "VARIANT"
};
var dialect = {
  name: "databricks",
  ...(0, import_dialects_common_aggregates_shared.typeNames)("databricks", TYPES),
  names: {
    aliases: {
      select: "input",
      join: "input-only",
      where: "input-only",
      groupBy: "input",
      having: "grouped",
      qualify: "grouped",
      orderBy: "output"
    },
    hasFields: true,
    mergesRepeats: true,
    using: "first-key",
    valuesColumn: (place) => `col${place + 1}`
  },
  coercions: {
    implicit: {
      int: ["decimal", "float", "text"],
      decimal: ["float", "int", "text"],
      float: ["decimal", "int", "text"],
      bool: ["text"],
      bytes: ["text"],
      text: ["float", "int", "decimal", "instant", "date", "timestamp", "bool", "bytes", "interval"],
      date: ["timestamp", "instant", "text"],
      timestamp: ["instant", "date", "text"],
      instant: ["timestamp", "date", "text"]
    },
    ofTextLiteral: [],
    precedence: ["text", "int", "decimal", "float", "bool", "date", "timestamp", "instant"],
    meetings: { "text decimal": "float" },
    dropsPlaces: "always",
    ofNull: "text"
  },
  rules: [numbers, strings2, regex, dates, nested, aggregates2, import_dialects_common_aggregates_shared.comparisons],
  refusals,
  lacks: { "similar to": "rlike" },
  nestsWindows: () => true,
  comparesRowsWhole: true,
  wholes: ["int(32)", "int"],
  fractions: "decimal",
  unnamed: (node, before) => node.kind === "cast" && node.operand.kind === "column" ? node.operand.name : node.kind === "call" && node.name.startsWith("explode") ? "col" : `_c${before.length}`,
  unnamedField: (place) => `col${place + 1}`
};
