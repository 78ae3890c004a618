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
var import_dialects_common_dates_strftime_shared = require("./dialects-common-dates-strftime.shared.js");
var import_dialects_common_geography_shared = require("./dialects-common-geography.shared.js");
var import_dialects_common_printing_shared = require("./dialects-common-printing.shared.js");
var import_dialects_common_formats_shared = require("./dialects-common-formats.shared.js");
var import_dialects_common_hashes_farm_shared = require("./dialects-common-hashes-farm.shared.js");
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
var isBig = ({ type }) => ((0, import_dialects_types_shared.shapeOf)(type).precision ?? 0) > 38 || ((0, import_dialects_types_shared.shapeOf)(type).scale ?? 0) > 9;
function decimalResult(call, template, ...values) {
  const type = (values.length > 0 ? values : call.args).some(isBig) ? import_dialects_rules_coercion_shared.BIGNUMERIC : "decimal";
  return call.value(type, type === import_dialects_rules_coercion_shared.BIGNUMERIC ? template : `trim_scale(round((${template})::numeric, 9))`, ...values);
}
function binary(template, ofInts = "int", ofDecimals = template) {
  return (call) => {
    const kinds = call.args.map((value) => (0, import_dialects_types_shared.kindOf)(value.type));
    const isDecimal = kinds.includes("decimal") && call.args.every((value) => value.type !== "float" || (0, import_dialects_rules_coercion_shared.isFloatLiteral)(value));
    if (isDecimal)
      return decimalResult(
        call,
        ofDecimals,
        ...call.args.map((value) => (0, import_dialects_types_shared.kindOf)(value.type) === "decimal" ? value : call.cast(value, "decimal"))
      );
    const type = kinds.includes("float") ? "float" : ofInts;
    return call.value(type, template, ...call.args.map((value) => call.cast(value, type)));
  };
}
function rounding(mode) {
  return (call) => {
    const value = (0, import_dialects_types_shared.kindOf)(call.arg(0).type) === "int" ? call.cast(call.arg(0), "float") : call.arg(0);
    const result = (0, import_dialects_common_aggregates_shared.rounded)(call, mode, value, call.args[1], "exact");
    return (0, import_dialects_types_shared.kindOf)(value.type) === "decimal" ? call.cast(result, isBig(value) ? import_dialects_rules_coercion_shared.BIGNUMERIC : "decimal") : result;
  };
}
var ROUNDING_MODES = { ROUND_HALF_AWAY_FROM_ZERO: "round", ROUND_HALF_EVEN: "even" };
var toDecimal = (template) => (call) => call.value(call.returns, call.returns === "decimal" ? `trim_scale((${template})::numeric(38,9))` : template);
var ofDecimal = (template) => (call) => decimalResult(call, template);
var LOOSE_NUMBER = "regexp_replace(regexp_replace($1, '[\\s,]', '', 'g'), '^(.*)([-+])$', '\\2\\1')";
var HEX = "[-+]?0x[\\da-f]{1,16}";
var FROM_HEX2 = "case when $1 ~ '-' then -1 else 1 end * ('x' || lpad(substring(btrim($1) from '(?i)x(.*)'), 16, '0'))::bit(64)::int8";
var numbers = {
  "+(number, number)": binary("$1 + $2"),
  "-(number, number)": binary("$1 - $2"),
  "*(number, number)": binary("$1 * $2"),
  "/(number, number)": binary("$1 / $2", "float", import_dialects_common_aggregates_shared.EXACT_QUOTIENT),
  "-(number) -> $1": "- $1",
  "+(number) -> $1": "$1",
  "div(int, int) -> int": "$1 / $2",
  "div(decimal, decimal)": ofDecimal("div($1, $2)"),
  "mod(int, int) -> int": "$1 % $2",
  "mod(decimal, decimal)": ofDecimal("$1 % $2"),
  "safe_divide(number, number)": (call) => (0, import_dialects_rules_coercion_shared.isFloatLiteral)(call.arg(1)) && Number(call.arg(1).constant) !== 0 ? call.call("/", ...call.args) : (0, import_dialects_common_aggregates_shared.unlessZero)("/")(call),
  "safe_add(number, number)": (0, import_dialects_common_aggregates_shared.attempted)("+"),
  "safe_subtract(number, number)": (0, import_dialects_common_aggregates_shared.attempted)("-"),
  "safe_multiply(number, number)": (0, import_dialects_common_aggregates_shared.attempted)("*"),
  "safe_negate(number)": (0, import_dialects_common_aggregates_shared.attempted)("-"),
  "ieee_divide(float, float) -> float": "case when $2 <> 0 then $1 / $2 when $2 = 0 then $1 * 'Infinity'::float8 end",
  ...import_dialects_common_aggregates_shared.math,
  "exp(float) -> float": import_dialects_common_aggregates_shared.FINITE_EXP,
  "coth(float) -> float": "1 / tanh($1)",
  "csch(float) -> float": "1 / sinh($1)",
  "sech(float) -> float": "1 / cosh($1)",
  "sqrt(decimal)": ofDecimal("sqrt(round($1, 38))"),
  "pow|power(number, number)": binary("power($1, $2)", "float", "power(round($1, 38), $2)"),
  "sign(number) -> $1": "sign($1)",
  "log(float) -> float": "ln($1)",
  "log(float, float) -> float": (0, import_dialects_common_aggregates_shared.logarithm)("$2", "$1"),
  "log10(float) -> float": "log($1)",
  "sec(float) -> float": "1 / cos($1)",
  "csc(float) -> float": "1 / sin($1)",
  "is_nan(float) -> bool": "$1 = 'NaN'",
  "is_inf(float) -> bool": "abs($1) = 'Infinity'",
  "rand() -> float": "random()",
  "round(number, int?)": rounding("round"),
  "round(decimal, int, text)": (call) => call.cast(
    (0, import_dialects_common_aggregates_shared.rounded)(call, ROUNDING_MODES[call.constant(2)] ?? (0, import_dialects_rules_coercion_shared.invalid)("This is no rounding mode."), call.arg(0), call.arg(1)),
    "decimal"
  ),
  "trunc(number, int?)": rounding("trunc"),
  "ceil|ceiling(number)": rounding("ceil"),
  "floor(number)": rounding("floor"),
  ...import_dialects_common_aggregates_shared.bitOperators,
  "^(int, int) -> int": "$1 # $2",
  ">>(int, int) -> int": "($1::bit(64) >> least($2, 64)::int)::int8",
  "bit_count(int) -> int": import_dialects_common_aggregates_shared.BIT_COUNT,
  "bit_count(bytes) -> int": `length(replace(${import_dialects_common_aggregates_shared.BITS}($1), '0', ''))`,
  "~|<<|>>(bytes, int?)": import_dialects_rules_coercion_shared.unsupported,
  "euclidean_distance(array<float>, array<float>) -> float": (0, import_dialects_common_aggregates_shared.ofVectors)(import_dialects_common_aggregates_shared.EUCLIDEAN),
  "cosine_distance(array<float>, array<float>) -> float": (0, import_dialects_common_aggregates_shared.ofVectors)(`1 - ${import_dialects_common_aggregates_shared.COSINE}`),
  "euclidean_distance|cosine_distance(array<struct>, array<struct>)": import_dialects_rules_coercion_shared.unsupported,
  ...(0, import_dialects_rules_coercion_shared.pick)(import_dialects_common_aggregates_shared.conditionals, "coalesce ifnull if zeroifnull nullifzero"),
  "nullif(T, T) -> T": "nullif($1, $2)",
  ...(0, import_dialects_common_aggregates_shared.extremes)(true),
  "error(text) -> null": `${import_dialects_rules_routines_shared.FAIL}($1)`,
  "parse_numeric(text)": (call) => call.cast(call.value("text", LOOSE_NUMBER), "decimal"),
  "parse_bignumeric(text)": (call) => call.cast(call.value("text", LOOSE_NUMBER), import_dialects_rules_coercion_shared.BIGNUMERIC),
  ...import_dialects_common_aggregates_shared.casts,
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["float", "decimal"], ["bool"]),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["bool"], ["float", "decimal"]),
  "cast(float) -> int": `${import_dialects_common_aggregates_shared.ROUND_FLOAT}($1)`,
  "cast(float) -> decimal": toDecimal(`${import_dialects_common_aggregates_shared.EXACT}($1)`),
  "cast(decimal) -> decimal": toDecimal("$1"),
  "cast(text) -> decimal": toDecimal(`${(0, import_dialects_common_aggregates_shared.checked)(import_dialects_common_aggregates_shared.DECIMAL, "NUMERIC")}::numeric`),
  "cast(decimal) -> text": "trim_scale($1)",
  "cast(float) -> text": `case when ${import_dialects_common_aggregates_shared.GENERAL}($1, 15)::float8 = $1 then ${import_dialects_common_aggregates_shared.GENERAL}($1, 15) else ${import_dialects_common_aggregates_shared.GENERAL}($1, 17) end`,
  "cast(text) -> int": `case when $1 ~* '^\\s*${HEX}\\s*$' then ${FROM_HEX2} else ${(0, import_dialects_common_aggregates_shared.checked)(import_dialects_common_aggregates_shared.INTEGER, "INT64")}::int8 end`,
  "cast(text) -> bool": (0, import_dialects_common_aggregates_shared.textToBool)("true", "false")
};
var WITH_NULLS = "(@array_agg($1 order by $1 nulls first))[greatest(1, ceil($2::float8 * @count(*)))]";
function percentileOf(form) {
  return (call) => {
    const { type } = call.arg(0);
    if (call.ignoreNulls === false) return form === "disc" ? call.value(type, WITH_NULLS) : (0, import_dialects_rules_coercion_shared.unsupported)(call);
    return (0, import_dialects_common_aggregates_shared.percentile)(
      call,
      form,
      form === "disc" || (0, import_dialects_types_shared.kindOf)(type) === "decimal" ? type : "float",
      call.arg(0),
      call.arg(1)
    );
  };
}
var aggregates2 = {
  ...import_dialects_common_aggregates_shared.aggregates,
  "aggregate sum(decimal)": (call) => decimalResult(call, "@sum($1)"),
  // Values that do not vary have NaN.
  "aggregate corr(float, float) -> float": "case when @regr_count($1, $2) > 1 then coalesce(@corr($1, $2), 'NaN') end",
  "aggregate avg(int) -> float": "@avg($1)",
  "aggregate avg(decimal)": (call) => decimalResult(call, "@avg(round($1, 38))"),
  "aggregate countif(bool) -> int": "@count(* where $1)",
  "aggregate logical_and(bool) -> bool": "@bool_and($1)",
  "aggregate logical_or(bool) -> bool": "@bool_or($1)",
  "aggregate approx_count_distinct(any) -> int": import_dialects_common_aggregates_shared.countDistinct,
  ...(0, import_dialects_common_formats_shared.sketches)("hll_count.init", "hll_count.merge_partial", "hll_count.extract", "hll_count.merge"),
  ...import_dialects_common_aggregates_shared.bitAggregates,
  "ordered max_by(T, any) -> T": (0, import_dialects_common_aggregates_shared.valueBy)("desc"),
  "ordered min_by(T, any) -> T": (0, import_dialects_common_aggregates_shared.valueBy)("asc"),
  "ordered percentile_cont(number, float)": percentileOf("cont"),
  "ordered percentile_disc(any, float)": percentileOf("disc"),
  ...(0, import_dialects_common_aggregates_shared.windows)({ ordered: [...import_dialects_common_aggregates_shared.RANKS, "first_value", "last_value", "nth_value"] })
};
var DATES = ["date", "timestamp", "instant"];
var MOMENTS = [...DATES, "time"];
var SECOND = (0, import_dialects_common_aggregates_shared.numeral)("s", 1, 2, [0, 60]);
var seconds = (places) => (0, import_dialects_common_aggregates_shared.sequence)(SECOND, (0, import_dialects_common_aggregates_shared.optional)("[.]", (0, import_dialects_common_aggregates_shared.group)(`[0-9]${places}`, "if s < 60 then us := rpad(#, 6, '0'); end if;")));
var MERIDIEM = (0, import_dialects_common_aggregates_shared.group)("[ap]m", "pm := lower(#) = 'pm';");
var spaced = ({ model, spelling }) => ({
  template: `lpad(to_char($1, 'FM${model}'), 2)`,
  spelling: spelling && (0, import_dialects_common_aggregates_shared.sequence)(" ?", spelling)
});
var secondsWith = (count) => ({
  template: count === 0 ? "to_char($1, 'SS')" : `rpad(to_char($1, 'SS.US'), ${count + 3}, '0')`,
  spelling: count === 0 ? SECOND : seconds(`{1,${count}}`)
});
var SHORT_OFFSET = `regexp_replace(${(0, import_dialects_common_aggregates_shared.offsetText)("$2")}, ':00$', '')`;
var CODES = {
  ...import_dialects_common_dates_strftime_shared.STRFTIME,
  Y: { ...import_dialects_common_aggregates_shared.ELEMENTS2.year, model: "FMYYYY" },
  E4Y: { model: "YYYY", spelling: (0, import_dialects_common_aggregates_shared.numeral)("y", 4, 4) },
  C: { template: "date_part('year', $1)::int / 100" },
  g: { model: "IY" },
  J: { model: "IDDD" },
  Q: { model: "Q", spelling: (0, import_dialects_common_aggregates_shared.group)("[1-4]", "mo := #::int * 3 - 2;") },
  "-e": "%-d",
  "-k": "%-H",
  "-l": "%-I",
  _d: "%e",
  "^b": { model: "MON" },
  "^B": { model: "FMMONTH" },
  "^a": { model: "DY" },
  "^A": { model: "FMDAY" },
  b: { model: "Mon", spelling: import_dialects_common_aggregates_shared.MONTH.any },
  h: "%b",
  B: { model: "FMMonth", spelling: import_dialects_common_aggregates_shared.MONTH.any },
  a: { model: "Dy", spelling: import_dialects_common_aggregates_shared.WEEKDAY.any },
  A: { model: "FMDay", spelling: import_dialects_common_aggregates_shared.WEEKDAY.any },
  e: spaced(import_dialects_common_aggregates_shared.ELEMENTS2.day),
  k: spaced(import_dialects_common_aggregates_shared.ELEMENTS2.hour),
  l: spaced((0, import_dialects_common_aggregates_shared.hour12)("HH12")),
  p: { model: "AM", spelling: MERIDIEM },
  P: { model: "am", spelling: MERIDIEM },
  S: { model: "SS", spelling: SECOND },
  "E*S": { template: "rtrim(rtrim(to_char($1, 'SS.US'), '0'), '.')", spelling: seconds("+") },
  ...Object.fromEntries(Array.from({ length: 13 }, (_, count) => [`E${count}S`, secondsWith(count)])),
  s: {
    template: import_dialects_common_dates_strftime_shared.EPOCH_SECONDS,
    spelling: (0, import_dialects_common_aggregates_shared.group)("-?[0-9]+", `wall := ${import_dialects_common_aggregates_shared.FROM_MICROS}(#::int8 * 1000000); zone := 'UTC';`)
  },
  z: { template: (0, import_dialects_common_aggregates_shared.offsetText)("$2", ""), spelling: (0, import_dialects_common_aggregates_shared.zone)("z|[-+][0-9]{2}(?:[0-9]{2})?") },
  Ez: { template: (0, import_dialects_common_aggregates_shared.offsetText)("$2"), spelling: import_dialects_common_aggregates_shared.OFFSET },
  Z: {
    template: `'UTC' || case when $2 = 0 then '' when $2 % 3600 = 0 then to_char($2 / 3600, 'FMS99') else ${(0, import_dialects_common_aggregates_shared.offsetText)("$2", "")} end`,
    spelling: (0, import_dialects_common_aggregates_shared.either)((0, import_dialects_common_aggregates_shared.zoneName)(), import_dialects_common_aggregates_shared.OFFSET)
  },
  c: "%a %b %e %T %Y",
  D: "%m/%d/%y",
  x: "%m/%d/%y",
  F: "%Y-%m-%d",
  R: "%H:%M",
  r: "%I:%M:%S %p",
  n: { literal: "\n" },
  t: { literal: "	" }
};
var LACKING = {
  date: /^[cHIklMPpRrSsTXZz]$|^E.*[Sz]$/,
  time: /^[AaBbhCcDdeFGgjJmQsUuVWwxYyZz]$|^E.*[Yz]$/,
  timestamp: /^(Z|E?z)$/
};
function elementsOf(format2, type, lacking) {
  const codes = Object.fromEntries(Object.entries(CODES).filter(([code]) => !LACKING[type]?.test(code)));
  return (0, import_dialects_common_dates_strftime_shared.strftimeElements)(format2, codes, (written) => {
    if (written.slice(1) in CODES) return lacking(written);
    return written.length > 2 ? (0, import_dialects_common_aggregates_shared.untranslatedElement)(written) : { literal: written };
  });
}
var DATE = (0, import_dialects_common_aggregates_shared.sequence)((0, import_dialects_common_aggregates_shared.numeral)("y", 4, 5, [1, 9999]), "-", (0, import_dialects_common_aggregates_shared.numeral)("mo"), "-", (0, import_dialects_common_aggregates_shared.numeral)("d"));
var CLOCK = (0, import_dialects_common_aggregates_shared.sequence)((0, import_dialects_common_aggregates_shared.numeral)("h"), ":", (0, import_dialects_common_aggregates_shared.numeral)("mi"), ":", SECOND, (0, import_dialects_common_aggregates_shared.optional)("[.]", (0, import_dialects_common_aggregates_shared.fraction)(1, 6)));
var DATETIME = (0, import_dialects_common_aggregates_shared.sequence)(DATE, (0, import_dialects_common_aggregates_shared.optional)("[ T]", CLOCK));
var CANONICAL = {
  date: DATE,
  time: CLOCK,
  timestamp: DATETIME,
  instant: (0, import_dialects_common_aggregates_shared.sequence)(DATE, (0, import_dialects_common_aggregates_shared.optional)("[ T]", CLOCK, (0, import_dialects_common_aggregates_shared.optional)((0, import_dialects_common_aggregates_shared.either)(import_dialects_common_aggregates_shared.OFFSET, (0, import_dialects_common_aggregates_shared.sequence)(" ", (0, import_dialects_common_aggregates_shared.zoneName)())))))
};
var DAY_TEXT = { model: "YYYY-MM-DD" };
var CLOCK_TEXT = [{ model: "HH24:MI:SS" }, { template: import_dialects_common_aggregates_shared.FRACTION_IN_THREES }];
var TEXTS = {
  date: [DAY_TEXT],
  time: CLOCK_TEXT,
  timestamp: [DAY_TEXT, { literal: " " }, ...CLOCK_TEXT],
  instant: [DAY_TEXT, { literal: " " }, ...CLOCK_TEXT, { template: SHORT_OFFSET }]
};
var toText = (call) => (0, import_dialects_common_aggregates_shared.printed)(call.arg(0), TEXTS[call.arg(0).type] ?? [], call.args[1]);
function formatted(call) {
  const elements = elementsOf(call.constant(0), call.arg(1).type, (literal) => ({ literal }));
  return (0, import_dialects_common_aggregates_shared.printed)(call.arg(1), elements, call.args[2]);
}
function parsed(call) {
  const elements = elementsOf(
    call.constant(0),
    call.returns,
    (written) => (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` does not take the format element \`${written}\`.`)
  );
  return (0, import_dialects_common_aggregates_shared.read2)(call.arg(1), call.returns, [(0, import_dialects_common_aggregates_shared.spellingOf)(elements, "\\s*", "\\s*")], { zone: call.args[2] });
}
var dateConversions = {
  ...(0, import_dialects_common_aggregates_shared.castsBetween)(DATES, DATES),
  ...(0, import_dialects_common_aggregates_shared.castsBetween)(["timestamp", "instant"], ["time"]),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["time"], DATES),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["date"], ["time"]),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["number", "bool", "json", "bytes"], MOMENTS),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(MOMENTS, ["int", "decimal", "float", "bool", "bytes"]),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(MOMENTS, {
    "cast(text) -> #": (call) => (0, import_dialects_common_aggregates_shared.readCast)(
      call.arg(0),
      call.returns,
      [CANONICAL[call.returns]],
      call.returns === "instant"
    ),
    "cast(#) -> text": toText,
    "string(#) -> text": toText
  }),
  "string(instant, text) -> text": toText,
  ...(0, import_dialects_common_aggregates_shared.forTypes)(DATES, { "format_date(text, #) -> text": formatted }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["timestamp", "instant"], { "format_datetime(text, #) -> text": formatted }),
  "format_timestamp(text, instant, text?) -> text": formatted,
  "format_timestamp(text, timestamp) -> text": formatted,
  "format_time(text, time) -> text": formatted,
  "parse_date(text, text) -> date": parsed,
  "parse_time(text, text) -> time": parsed,
  "parse_datetime(text, text) -> timestamp": parsed,
  "parse_timestamp(text, text, text?) -> instant": parsed
};
var OF_DATE = {
  YYYY: { model: "YYYY", spelling: (0, import_dialects_common_aggregates_shared.numeral)("y", 1, 4) },
  RRRR: { model: "YYYY", spelling: (0, import_dialects_common_aggregates_shared.numeral)("y", 1, 4) },
  YYY: { model: "YYY" },
  // The century is that of the day on which the query runs.
  YY: { model: "YY", spelling: (0, import_dialects_common_aggregates_shared.group)("[0-9]{2}", "y := 2000 + #::int;") },
  RR: { model: "YY", spelling: (0, import_dialects_common_aggregates_shared.group)("[0-9]{2}", "y := 1950 + (#::int + 50) % 100;") },
  Y: { model: "Y" },
  MONTH: import_dialects_common_aggregates_shared.ELEMENTS2.fullMonth,
  MON: import_dialects_common_aggregates_shared.ELEMENTS2.shortMonth,
  MM: import_dialects_common_aggregates_shared.ELEMENTS2.month,
  DAY: { model: "FMDay" },
  DY: { model: "Dy" },
  DDD: import_dialects_common_aggregates_shared.ELEMENTS2.dayOfYear,
  DD: import_dialects_common_aggregates_shared.ELEMENTS2.day,
  D: { model: "D" },
  Q: { model: "Q" }
};
var DOTTED = { model: "A.M.", spelling: (0, import_dialects_common_aggregates_shared.meridiem)("[ap][.]m[.]") };
var OF_CLOCK = {
  HH24: import_dialects_common_aggregates_shared.ELEMENTS2.hour,
  HH12: import_dialects_common_aggregates_shared.ELEMENTS2.hour12,
  HH: import_dialects_common_aggregates_shared.ELEMENTS2.hour12,
  MI: import_dialects_common_aggregates_shared.ELEMENTS2.minute,
  SSSSS: { template: "lpad(to_char($1, 'SSSS'), 5, '0')" },
  SS: import_dialects_common_aggregates_shared.ELEMENTS2.second,
  ...Object.fromEntries(
    Array.from({ length: 9 }, (_, at) => [`FF${at + 1}`, (0, import_dialects_common_aggregates_shared.fractionDigits)(at + 1, (0, import_dialects_common_aggregates_shared.fraction)(1, at + 1))])
  ),
  AM: import_dialects_common_aggregates_shared.ELEMENTS2.meridiem,
  PM: import_dialects_common_aggregates_shared.ELEMENTS2.meridiem,
  "A.M.": DOTTED,
  "P.M.": DOTTED
};
var OF_ZONE = {
  TZH: { template: `left(${(0, import_dialects_common_aggregates_shared.offsetText)("$2")}, 3)`, spelling: (0, import_dialects_common_aggregates_shared.group)("[-+][0-9]{1,2}", `zone := ${import_dialects_common_aggregates_shared.ZONE}(#);`) },
  TZM: { template: `right(${(0, import_dialects_common_aggregates_shared.offsetText)("$2")}, 2)`, spelling: (0, import_dialects_common_aggregates_shared.group)("[0-9]{2}", "zone := left(zone, -2) || #;") }
};
var CODES2 = {
  date: OF_DATE,
  time: OF_CLOCK,
  timestamp: { ...OF_DATE, ...OF_CLOCK },
  instant: { ...OF_DATE, ...OF_CLOCK, ...OF_ZONE }
};
var ALL = Object.keys(CODES2.instant ?? {});
var TOKEN = new RegExp(`"(?:[^"\\\\]|\\\\.)*"|${ALL.join("|").replaceAll(".", "[.]")}|.`, "gis");
function inCaseOf(token, element2) {
  const { model = "" } = element2;
  if (!/^(FM|Mon|Dy|A)/.test(model)) return element2;
  if (/^[a-z]/.test(token)) return { ...element2, model: model.toLowerCase() };
  return /^.[a-z]/.test(token) ? element2 : { ...element2, model: model.toUpperCase() };
}
function elementsOf2(format2, type) {
  return (format2.match(TOKEN) ?? []).map((token) => {
    if (/^".*"$/s.test(token)) return { literal: token.slice(1, -1).replace(/\\(.)/gs, "$1") };
    if (/^[-./,';:\s]$/.test(token)) return { literal: token };
    const element2 = CODES2[type]?.[token.toUpperCase()];
    if (element2) return inCaseOf(token, element2);
    return ALL.includes(token.toUpperCase()) ? (0, import_dialects_rules_coercion_shared.invalid)(`This type has no format element \`${token}\`.`) : (0, import_dialects_common_aggregates_shared.untranslatedElement)(token);
  });
}
function parsed2(call) {
  const spelling = (0, import_dialects_common_aggregates_shared.spellingOf)(elementsOf2(call.constant(2), call.returns), "\\s+", "\\s*");
  const sets = (variables) => spelling.steps.some((step) => variables.test(step));
  if (call.returns !== "time" && !(sets(/^y /) && sets(/^(mo|doy) /))) return (0, import_dialects_common_aggregates_shared.untranslatedElement)(call.constant(2));
  return (0, import_dialects_common_aggregates_shared.read2)(call.arg(0), call.returns, [spelling], { zone: call.args[3] });
}
var castFormats = (0, import_dialects_common_aggregates_shared.forTypes)(MOMENTS, {
  "cast_format(#, text, text, text?) -> text": (call) => (0, import_dialects_common_aggregates_shared.printed)(call.arg(0), elementsOf2(call.constant(2), call.arg(0).type), call.args[3]),
  "cast_format(text, #, text, text?) -> #": parsed2
});
function interval(call) {
  const [count, unit] = [call.arg(0), call.constant(1)];
  if (unit.includes(" to ") || unit === "second" && count.constant?.includes(".") && (0, import_dialects_types_shared.kindOf)(count.type) === "text")
    return (0, import_dialects_common_aggregates_shared.intervalOfSpans)((0, import_dialects_common_aggregates_shared.spansInRange)(call.constant(0), unit, false));
  if (!import_dialects_common_aggregates_shared.UNITS.slice(import_dialects_common_aggregates_shared.UNITS.indexOf("year")).includes(unit)) return (0, import_dialects_rules_coercion_shared.invalid)(`An interval has no unit \`${unit}\`.`);
  return (0, import_dialects_common_aggregates_shared.intervalOf)(call.cast(count, "int"), unit);
}
var FIELDS = {
  year: "date_part('year', $1)",
  month: "date_part('month', $1)",
  day: import_dialects_common_aggregates_shared.DAYS,
  hour: "date_part('hour', $1)",
  minute: "date_part('minute', $1)",
  second: "trunc(date_part('second', $1))",
  millisecond: "date_part('microsecond', $1)::int8 % 1000000 / 1000",
  microsecond: "date_part('microsecond', $1)::int8 % 1000000"
};
var TEXT = `(select case when months < 0 then '-' else '' end || abs(months) / 12 || '-' || abs(months) % 12
  || ' ' || ${import_dialects_common_aggregates_shared.DAYS} || ' ' || case when micros < 0 then '-' else '' end || abs(micros) / 3600000000
  || ':' || abs(micros) / 60000000 % 60 || ':' || abs(micros) / 1000000 % 60
  || regexp_replace('.' || lpad((abs(micros) % 1000000)::text, 6, '0'), '([.]000)?000$', '')
  from (select ${import_dialects_common_aggregates_shared.MONTHS} as months, ${import_dialects_common_aggregates_shared.CLOCK_MICROS} as micros) counts)`;
var RANGES = {
  "0-0": "year to month",
  "0-0 0": "year to day",
  "0-0 0 0": "year to hour",
  "0-0 0 0:0": "year to minute",
  "0-0 0 0:0:0": "year to second",
  "0 0 0:0": "month to minute",
  "0 0 0:0:0": "month to second",
  "0 0:0": "day to minute",
  "0 0:0:0": "day to second",
  "0:0:0": "hour to second"
};
function fromText(call) {
  const written = call.constant(0);
  const range = RANGES[written.replace(/(^| )[-+]/g, "$1").replace(/[\d.]+/g, "0")];
  return range ? (0, import_dialects_common_aggregates_shared.intervalOfSpans)((0, import_dialects_common_aggregates_shared.spansInRange)(written, range, false)) : (0, import_dialects_rules_coercion_shared.unsupported)(call);
}
var QUOTIENT = `(select make_interval(months => (${import_dialects_common_aggregates_shared.MONTHS} / $2::int8)::int, days => (days / $2::int8)::int)
    + ${(0, import_dialects_common_aggregates_shared.ofMicros)(`(days % $2::int8 * 86400000000 + ${import_dialects_common_aggregates_shared.CLOCK_MICROS}) / $2::int8`)}
  from (select ${import_dialects_common_aggregates_shared.MONTHS} % $2::int8 * 30 + ${import_dialects_common_aggregates_shared.DAYS} as days) rest)`;
var inHours = (call) => (0, import_dialects_common_aggregates_shared.sql)("interval", (0, import_dialects_common_aggregates_shared.ofMicros)("$1"), (0, import_dialects_common_aggregates_shared.elapsedBetween)(call.arg(1), call.arg(0), "microsecond"));
var intervals = {
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["int", "text"], { "interval(#, part) -> interval": interval }),
  "make_interval(year: int = 0, month: int = 0, day: int = 0, hour: int = 0, minute: int = 0, second: int = 0) -> interval": "make_interval($1::int, $2::int, 0, $3::int, $4::int, $5::int, $6)",
  "justify_days(interval) -> interval": "justify_days($1)",
  "justify_hours(interval) -> interval": "justify_hours($1)",
  "justify_interval(interval) -> interval": "justify_interval($1)",
  "extract(part, interval) -> int": (call) => (0, import_dialects_common_aggregates_shared.sql)("int", FIELDS[call.constant(0)] ?? (0, import_dialects_rules_coercion_shared.invalid)(`An interval has no ${call.constant(0)}.`), call.arg(1)),
  "cast(interval) -> text": TEXT,
  "cast(text) -> interval": fromText,
  ...(0, import_dialects_common_aggregates_shared.sumsWithIntervals)(["timestamp", "date", "instant"]),
  "-(date, date) -> interval": "($1 - $2) * interval '1 day'",
  "-(timestamp, timestamp) -> interval": "$1 - $2",
  "-(instant, instant) -> interval": inHours,
  "-(time, time) -> interval": inHours,
  ...import_dialects_common_aggregates_shared.intervalArithmetic,
  "/(interval, number) -> interval": QUOTIENT
};
var CALENDAR = ["year", "isoyear", "quarter", "month", "week", "day"];
var CLOCK2 = ["hour", "minute", "second", "millisecond", "microsecond"];
var unitsIn = (type) => [...type === "time" ? [] : CALENDAR, ...type === "date" ? [] : CLOCK2];
var stepsIn = (type) => type === "instant" ? ["day", ...CLOCK2] : unitsIn(type);
var refusePart = (call, part) => (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` does not take the date part \`${part}\` for this type.`);
function unitAt(call, place, allowed) {
  const part = call.constant(place);
  const firstDay = part === "isoweek" ? 1 : import_dialects_common_aggregates_shared.WEEKDAYS.findIndex((day) => part === `week(${day})`);
  const unit = firstDay < 0 ? part : "week";
  return allowed.includes(unit) ? [unit, Math.max(firstDay, 0)] : refusePart(call, part);
}
var IN_RANGE = (0, import_dialects_rules_routines_shared.routine)(
  "in_range",
  "(wall timestamp) returns timestamp",
  `begin
    if wall < '0001-01-01' or wall >= '10000-01-01' then
      raise exception 'The date % is out of range', wall using errcode = 'datetime_field_overflow';
    end if;
    return wall;
  end`
);
var inRange = (wall) => (0, import_dialects_common_aggregates_shared.sql)("timestamp", `${IN_RANGE}($1)`, wall);
function shift(call) {
  const [value, interval2] = [call.arg(0), call.arg(1)];
  const [unit] = (0, import_dialects_common_aggregates_shared.unitsOf)(interval2) ?? (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` needs an interval such as \`interval 1 day\`.`);
  if (!stepsIn(value.type).includes(unit)) return refusePart(call, unit);
  return (0, import_dialects_common_aggregates_shared.inTypeOf)(value, inRange((0, import_dialects_common_aggregates_shared.shifted)((0, import_dialects_common_aggregates_shared.wallOf)(value), interval2, call.name.endsWith("add") ? "+" : "-")));
}
function difference(call) {
  const [end, start] = [call.arg(0), call.arg(1)];
  const [unit, firstDay] = unitAt(call, 2, stepsIn(end.type));
  return end.type === "instant" ? (0, import_dialects_common_aggregates_shared.elapsedBetween)(start, end, unit) : (0, import_dialects_common_aggregates_shared.boundariesBetween)(start, end, unit, firstDay);
}
function truncation(call) {
  const [value, zone2] = [call.arg(0), call.args[2]];
  const [unit, firstDay] = unitAt(call, 1, unitsIn(value.type));
  if (!zone2) return (0, import_dialects_common_aggregates_shared.truncated)(value, unit, firstDay);
  const wall = (0, import_dialects_common_aggregates_shared.wallOf)(value, zone2);
  if (!(0, import_dialects_common_aggregates_shared.isClockUnit)(unit)) return (0, import_dialects_common_aggregates_shared.instantOf)((0, import_dialects_common_aggregates_shared.truncated)(wall, unit, firstDay), zone2);
  return (0, import_dialects_common_aggregates_shared.sql)("instant", `$1 - ($2 - date_trunc('${unit}', $2))`, value, wall);
}
var AS_TYPE = { date: "date", time: "time", datetime: "timestamp" };
var DAY_FIELDS = {
  dayofweek: "date_part('dow', $1) + 1",
  dayofyear: "date_part('doy', $1)",
  isoweek: "date_part('week', $1)"
};
function extract(call) {
  const [part, { type }, wall] = [call.constant(0), call.arg(1), (0, import_dialects_common_aggregates_shared.wallOf)(call.arg(1), call.args[2])];
  const [asType, dayField] = [AS_TYPE[part], DAY_FIELDS[part]];
  if (asType && (type === "instant" || type === "timestamp" && asType !== type)) return (0, import_dialects_common_aggregates_shared.converted)(wall, asType);
  if (dayField && type !== "time") return (0, import_dialects_common_aggregates_shared.sql)("int", dayField, wall);
  const [unit, firstDay] = unitAt(call, 0, unitsIn(type));
  return unit === "week" ? (0, import_dialects_common_aggregates_shared.sql)("int", (0, import_dialects_common_aggregates_shared.weekNumber)(firstDay), wall) : (0, import_dialects_common_aggregates_shared.fieldOf)(wall, unit);
}
function bucket(call) {
  const [value, width, origin] = [call.arg(0), call.arg(1), call.args[2]];
  const start = origin ? (0, import_dialects_common_aggregates_shared.wallOf)(origin) : (0, import_dialects_common_aggregates_shared.sql)("timestamp", "'1950-01-01'");
  return (0, import_dialects_common_aggregates_shared.inTypeOf)(value, (0, import_dialects_common_aggregates_shared.sql)("timestamp", `${import_dialects_common_aggregates_shared.BUCKET}($1, $2, $3)`, (0, import_dialects_common_aggregates_shared.wallOf)(value), width, start));
}
function family(prefix, own, others) {
  const ofLiterals = (count) => (call) => {
    if (call.args.slice(0, count).some(({ constant }) => constant === void 0))
      return (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` does not take a STRING. Cast it first.`);
    return call.call(call.name, ...call.args.map((value, place) => place < count ? call.cast(value, own) : value));
  };
  return {
    ...(0, import_dialects_common_aggregates_shared.forTypes)([own, ...others], {
      [`${prefix}_add|${prefix}_sub(#, interval) -> #`]: shift,
      [`${prefix}_diff(#, #, part) -> int`]: difference,
      [`${prefix}_trunc(#, part) -> #`]: truncation
    }),
    [`${prefix}_add|${prefix}_sub(text, interval) -> ${own}`]: ofLiterals(1),
    [`${prefix}_diff(text, text, part) -> int`]: ofLiterals(2),
    [`${prefix}_trunc(text, part) -> ${own}`]: ofLiterals(1)
  };
}
var inZone = (call) => (0, import_dialects_common_aggregates_shared.converted)((0, import_dialects_common_aggregates_shared.wallOf)(call.arg(0), call.args[1]), call.returns);
var nowInZone = (call) => (0, import_dialects_common_aggregates_shared.converted)((0, import_dialects_common_aggregates_shared.wallOf)(import_dialects_common_aggregates_shared.NOW, call.args[0]), call.returns);
var sinceEpoch = (unit) => (call) => (0, import_dialects_common_aggregates_shared.converted)(inRange((0, import_dialects_common_aggregates_shared.fromEpoch)(call.arg(0), unit)), call.returns);
var dates = {
  ...dateConversions,
  ...castFormats,
  "current_timestamp() -> instant": import_dialects_common_aggregates_shared.now,
  "current_date(text?) -> date": nowInZone,
  "current_datetime(text?) -> timestamp": nowInZone,
  "current_time(text?) -> time": nowInZone,
  ...family("date", "date", ["timestamp", "instant"]),
  ...family("datetime", "timestamp", ["instant"]),
  ...family("timestamp", "instant", ["timestamp"]),
  ...family("time", "time", []),
  "timestamp_trunc|date_trunc|datetime_trunc(instant, part, text) -> instant": truncation,
  ...(0, import_dialects_common_aggregates_shared.forTypes)(MOMENTS, { "extract(part, #) -> int": extract }),
  "extract(part, instant, text) -> int": extract,
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["date", "timestamp"], {
    "last_day(#, part = 'month') -> date": (call) => (0, import_dialects_common_aggregates_shared.lastDay)(call.arg(0), ...unitAt(call, 1, CALENDAR.slice(0, -1)))
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(DATES, { "date_bucket|datetime_bucket|timestamp_bucket(#, interval, #?) -> #": bucket }),
  "date(instant, text?) -> date": inZone,
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["timestamp", "date"], { "date(#) -> date": import_dialects_common_aggregates_shared.castToResult }),
  "date(text) -> date": (call) => (0, import_dialects_common_aggregates_shared.converted)(call.cast(call.arg(0), "instant"), "date"),
  "date(int, int, int) -> date": `${IN_RANGE}(${import_dialects_common_aggregates_shared.DATE_OF}($1, $2, $3))`,
  "datetime(instant, text?) -> timestamp": inZone,
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["timestamp", "date", "text"], { "datetime(#) -> timestamp": import_dialects_common_aggregates_shared.castToResult }),
  "datetime(date, time) -> timestamp": "$1 + $2",
  "datetime(int, int, int, int, int, int) -> timestamp": `${IN_RANGE}(${import_dialects_common_aggregates_shared.DATE_OF}($1, $2, $3) + ${import_dialects_common_aggregates_shared.CLOCK_OF}($4, $5, $6))`,
  "time(instant, text?) -> time": inZone,
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["timestamp", "time"], { "time(#) -> time": import_dialects_common_aggregates_shared.castToResult }),
  "time(int, int, int) -> time": `${import_dialects_common_aggregates_shared.TIME_OF}($1, $2, $3)`,
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["timestamp", "date"], {
    "timestamp(#, text?) -> instant": (call) => (0, import_dialects_common_aggregates_shared.instantOf)(call.arg(0), call.args[1])
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["instant", "text"], { "timestamp(#) -> instant": import_dialects_common_aggregates_shared.castToResult }),
  "timestamp(text, text) -> instant": (call) => (0, import_dialects_common_aggregates_shared.read2)(call.arg(0), "instant", [CANONICAL.timestamp], { zone: call.arg(1) }),
  "timestamp_seconds(int) -> instant": sinceEpoch("second"),
  "timestamp_millis(int) -> instant": sinceEpoch("millisecond"),
  "timestamp_micros(int) -> instant": sinceEpoch("microsecond"),
  "date_from_unix_date(int) -> date": sinceEpoch("day"),
  "unix_seconds(instant) -> int": (call) => (0, import_dialects_common_aggregates_shared.epochOf)(call.arg(0), "second"),
  "unix_millis(instant) -> int": (call) => (0, import_dialects_common_aggregates_shared.epochOf)(call.arg(0), "millisecond"),
  "unix_micros(instant) -> int": (call) => (0, import_dialects_common_aggregates_shared.epochOf)(call.arg(0), "microsecond"),
  "unix_date(date) -> int": "$1 - date '1970-01-01'",
  "+(date, int) -> date": `${IN_RANGE}($1 + $2::int)`,
  "+(int, date) -> date": `${IN_RANGE}($2 + $1::int)`,
  "-(date, int) -> date": `${IN_RANGE}($1 - $2::int)`,
  ...intervals
};
var AT = (0, import_dialects_common_aggregates_shared.strict)(
  "at",
  "(jsonb, int8, base int4) returns jsonb",
  `select coalesce(${import_dialects_common_aggregates_shared.ITEM}($1, $2 - base), ${import_dialects_rules_routines_shared.FAIL}('Array index ' || $2 || ' is out of bounds')::jsonb)`
);
var element = (template) => (call) => (0, import_dialects_common_aggregates_shared.picked)(call, template);
function field(base) {
  return (call) => (0, import_dialects_rules_coercion_shared.fieldsOf)(call.arg(0))[Number(call.constant(1)) - base] ?? (0, import_dialects_rules_coercion_shared.invalid)("The struct has no field at this place.");
}
var STEP = `case when $3 = 0 then ${import_dialects_rules_routines_shared.FAIL}('Sequence step cannot be 0.')::int8 end`;
var series = (rows, value = "v") => `case when num_nulls($1, $2, $3) = 0 then (${(0, import_dialects_common_aggregates_shared.collect)(value, `generate_series(${rows}) with ordinality _e(v, i)`)}) end`;
function refuseArrayOfArrays(call) {
  if ((0, import_dialects_types_shared.kindOf)(call.arg(0).type) === "array") (0, import_dialects_rules_coercion_shared.invalid)("An array cannot hold arrays. Put each in a struct.");
}
function constructed(call) {
  refuseArrayOfArrays(call);
  return (0, import_dialects_common_aggregates_shared.arrayFrom)(call.args);
}
function gatheredArray(call) {
  refuseArrayOfArrays(call);
  return call.value(call.returns, "@jsonb_agg($1)");
}
var noText = () => (0, import_dialects_rules_coercion_shared.invalid)("An array, a struct or JSON cannot be cast to a string. Use `to_json_string`.");
function quantiles(call) {
  const keys = (0, import_dialects_common_aggregates_shared.sortKeys)((0, import_dialects_rules_coercion_shared.unpacked)("v", call.arg(0).type), "nulls first");
  const pick2 = (0, import_dialects_common_aggregates_shared.strict)(
    "quantiles",
    "(jsonb, int8) returns jsonb",
    `select jsonb_agg(a -> greatest(ceil(n * jsonb_array_length(a)::numeric / $2)::int4 - 1, 0) order by n)
     from (${(0, import_dialects_common_aggregates_shared.collect)("v", import_dialects_common_aggregates_shared.ELEMENTS, keys)}) _s(a), generate_series(0, $2) n`
  );
  const condition = call.ignoreNulls === false ? "" : " where $1 is not null";
  return call.value(call.returns, `${pick2}(@jsonb_agg($1${condition}), $2)`);
}
function top(name, weight) {
  return (call) => {
    const pick2 = (0, import_dialects_common_aggregates_shared.strict)(
      "top",
      "(jsonb, int8) returns jsonb",
      (0, import_dialects_common_aggregates_shared.collect)(
        `jsonb_build_object('value', w, '${name}', n)`,
        `(select v -> 0 w, sum((v ->> 1)::numeric) n, min(i) i from ${import_dialects_common_aggregates_shared.ELEMENTS} group by 1 order by 2 desc nulls last, 3 limit $2) _t`,
        "n desc nulls last, i"
      )
    );
    const parts = [
      { name: "value", type: call.arg(0).type },
      { name, type: weight(call).type }
    ];
    const template = `${pick2}(@jsonb_agg(jsonb_build_array($1, $2)), $3)`;
    return call.value(
      (0, import_dialects_types_shared.arrayOf)((0, import_dialects_types_shared.composed)("struct", parts)),
      template,
      call.arg(0),
      weight(call),
      call.arg(call.args.length - 1)
    );
  };
}
var arrays = {
  "[\u2026](T...) -> array<T>": constructed,
  "cast(array) -> text": noText,
  "cast(struct) -> text": noText,
  "cast(json) -> text": noText,
  "[]|[offset](array, int)": element(`${AT}($1, $2, 0)`),
  "[ordinal](array, int)": element(`${AT}($1, $2, 1)`),
  "[safe_offset](array, int)": element(`${import_dialects_common_aggregates_shared.ITEM}($1, $2)`),
  "[safe_ordinal](array, int)": element(`${import_dialects_common_aggregates_shared.ITEM}($1, $2 - 1)`),
  "[]|[offset](struct, int)": field(0),
  "[ordinal](struct, int)": field(1),
  "array_first(array)": element(`${AT}($1, 0, 0)`),
  "array_last(array)": element(`${AT}(${import_dialects_common_aggregates_shared.REVERSED}($1), 0, 0)`),
  "||(array<T>, array<T>) -> array<T>": "$1 || $2",
  "array_concat(array<T>...) -> array<T>": import_dialects_common_aggregates_shared.concatenated,
  "array_length(array) -> int": "jsonb_array_length($1)",
  "array_reverse(array) -> $1": `${import_dialects_common_aggregates_shared.REVERSED}($1)`,
  "array_slice(array, int, int) -> $1": `${import_dialects_common_aggregates_shared.SLICE}($1, ${(0, import_dialects_common_aggregates_shared.fromStart)("$2")}, ${(0, import_dialects_common_aggregates_shared.fromStart)("$3")} + 1)`,
  "array_to_string(array<text>, text, text?) -> text": (call) => (0, import_dialects_common_aggregates_shared.joined)(call, call.arg(0), call.arg(1), call.args[2]),
  "array_to_string(array<bytes>, bytes, bytes?) -> bytes": import_dialects_rules_coercion_shared.unsupported,
  "array_includes(array<T>, T) -> bool": `${import_dialects_common_aggregates_shared.SHARED}($1, nullif(jsonb_build_array($2), '[null]')) <> '[]'`,
  "array_min(array)": (call) => (0, import_dialects_common_aggregates_shared.folded)(call, "min"),
  "array_max(array)": (call) => (0, import_dialects_common_aggregates_shared.folded)(call, "max"),
  "array_filter(array, lambda) -> $1": (call) => (0, import_dialects_common_formats_shared.filtered)(call.arg(0), (loop) => (0, import_dialects_common_formats_shared.applied)(call.arg(1), ...(0, import_dialects_common_formats_shared.withPlace)(loop, 0))),
  "array_transform(array, lambda)": (call) => (0, import_dialects_common_formats_shared.transformed)(call.arg(0), (loop) => (0, import_dialects_common_formats_shared.applied)(call.arg(1), ...(0, import_dialects_common_formats_shared.withPlace)(loop, 0))),
  "range_bucket(T, array<T>) -> int": (call) => {
    const bound = (0, import_dialects_rules_coercion_shared.unpacked)("v", (0, import_dialects_types_shared.elementOf)(call.arg(1).type)).sql;
    const template = `select case when $2 is null or $1 is null then null
      when bool_or(b is null or b < previous) then ${import_dialects_rules_routines_shared.FAIL}('The boundaries of RANGE_BUCKET must be sorted and not NULL.')::int8
      else count(*) filter (where b <= $2) end from (select ${bound} b, lag(${bound}) over (order by i) previous from ${import_dialects_common_aggregates_shared.ELEMENTS}) _b`;
    return call.value("int", template, call.arg(1), call.arg(0));
  },
  "generate_array(int, int, int = 1) -> array<int>": series("$1, $2, $3"),
  "generate_array(decimal, decimal, decimal = 1) -> array<decimal>": series("$1, $2, $3"),
  "generate_array(float, float, float = 1) -> array<float>": series(
    `0, coalesce(${STEP}, floor(($2 - $1) / nullif($3, 0))::int8)`,
    "$1 + v * $3"
  ),
  "generate_date_array(date, date) -> array<date>": (call) => call.call(call.name, ...call.args, { sql: "'1 day'::interval", type: "interval" }),
  "generate_date_array(date, date, interval) -> array<date>": series("$1::timestamp, $2::timestamp, $3", "v::date"),
  "generate_timestamp_array(instant, instant, interval) -> array<instant>": series("$1, $2, $3"),
  "aggregate array_agg(T) -> array<T>": gatheredArray,
  "aggregate array_concat_agg(array) -> $1": `${import_dialects_common_aggregates_shared.FLATTENED}(@jsonb_agg($1 where $1 is not null))`,
  "aggregate approx_quantiles(T, int) -> array<T>": quantiles,
  "aggregate approx_top_count(any, int)": top("count", () => ({ sql: "1::int8", type: "int" })),
  "aggregate approx_top_sum(any, number, int)": top("sum", (call) => call.arg(1)),
  "table unnest(array<T>) -> T": import_dialects_common_aggregates_shared.unnested
};
var stepsSql = (steps) => `${(0, import_sql_quoting_shared.quoteText)(JSON.stringify(steps))}::jsonb`;
var SET = (0, import_dialects_rules_routines_shared.routine)(
  "json_set",
  "(j jsonb, steps jsonb, member jsonb) returns jsonb",
  `declare
    key text := steps ->> 0;
  begin
    if key is null then return member; end if;
    if jsonb_typeof(steps -> 0) = 'string' then
      j := coalesce(nullif(j, 'null'), '{}');
      if jsonb_typeof(j) <> 'object' then return j; end if;
      return j || jsonb_build_object(key, SELF(j -> key, steps - 0, member));
    end if;
    j := coalesce(nullif(j, 'null'), '[]');
    if jsonb_typeof(j) <> 'array' then return j; end if;
    j := j || ${(0, import_dialects_common_aggregates_shared.repeated)("key::int4 + 1 - jsonb_array_length(j)")};
    return jsonb_set(j, array[key], SELF(${import_dialects_common_aggregates_shared.ITEM}(j, key::int4), steps - 0, member));
  end`
);
var STRIPPED = (0, import_dialects_common_aggregates_shared.strict)(
  "json_strip_nulls",
  "(jsonb, include_arrays bool, remove_empty bool) returns jsonb",
  `declare
    kept jsonb := case jsonb_typeof($1)
      when 'object' then (select coalesce(jsonb_object_agg(key, w), '{}') from jsonb_each($1), SELF(value, $2, $3) w where w is not null)
      when 'array' then (${(0, import_dialects_common_aggregates_shared.collect)("w", `${import_dialects_common_aggregates_shared.ELEMENTS}, SELF(v, $2, $3) w where w is not null or not include_arrays`)})
      else nullif($1, 'null') end;
  begin
    return case when not (remove_empty and (kept = '{}' or include_arrays and kept = '[]')) then kept end;
  end`
);
var JSON_TEXT = (0, import_dialects_common_aggregates_shared.jsonWriter)(`when $1::text ~ '^-?[0-9]+[.]0+$' then round($1::numeric, 1)::text`);
function pathAt(call, place) {
  const path = call.constant(place);
  if (!path.startsWith("$")) {
    if (/^\s*(lax|recursive)\b/i.test(path)) (0, import_dialects_common_aggregates_shared.unsupportedPath)(path);
    (0, import_dialects_rules_coercion_shared.invalid)("A JSONPath must start with `$`.");
  }
  if (!call.name.startsWith("json_extract") && /^[^"]*\['/.test(path))
    (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` takes a key in double quotes, not in brackets.`);
  if (/\*|\.\.|@/.test(path) && !(0, import_dialects_common_aggregates_shared.stepsOf)(path.slice(1)))
    (0, import_dialects_rules_coercion_shared.invalid)(`The JSONPath \`${path}\` has an unsupported operator.`);
  return (0, import_dialects_common_aggregates_shared.stepsOf)(path.slice(1).replace(/\.$/, "")) ?? (0, import_dialects_common_aggregates_shared.unsupportedPath)(path);
}
var keysOf = (steps) => `array[${steps.map((step) => (0, import_sql_quoting_shared.quoteText)(String(step))).join(", ")}]::text[]`;
function keysAt(call, place) {
  const path = call.arg(place);
  return path.constant === void 0 ? `${import_dialects_common_aggregates_shared.PLAIN_STEPS}(${path.sql})` : keysOf(pathAt(call, place));
}
var inText = (name) => (call) => ({
  sql: `${name}(${import_dialects_common_aggregates_shared.LENIENT_JSON}(${call.arg(0).sql}) #> ${keysAt(call, 1)})`,
  type: call.returns
});
var inJson = (template) => (call) => call.value(call.returns, template, (0, import_dialects_common_aggregates_shared.followed)(call.arg(0), pathAt(call, 1)));
var ofText = (returns, body) => (0, import_dialects_common_aggregates_shared.strict)("json", `(json) returns ${returns}`, body);
var SCALAR = (0, import_dialects_common_aggregates_shared.strict)(
  "json_scalar",
  "(jsonb) returns text",
  `select case jsonb_typeof($1) when 'number' then ${JSON_TEXT}($1) when 'array' then null when 'object' then null else $1 #>> '{}' end`
);
var iso = (sql2, format2) => `regexp_replace(to_char(${sql2}, '${format2}HH24:MI:SS.US'), '[.]000000$|000$', '')`;
function scalarJson(call, value, quotesWide) {
  const { sql: sql2 } = value;
  const text2 = () => call.cast(value, "text").sql;
  const quotedIf = (condition) => (0, import_dialects_common_aggregates_shared.defined)("text", [value], (own) => {
    const digits = call.cast(own, "text").sql;
    return `case when ${condition} then ${(0, import_dialects_common_printing_shared.quotedJson)(digits)} else ${digits} end`;
  }).sql;
  switch ((0, import_dialects_types_shared.kindOf)(value.type)) {
    case "json":
      return `${JSON_TEXT}(${sql2})`;
    case "int":
    case "decimal":
      return quotesWide ? quotedIf("$1 % 1 <> 0 or $1 not between -9007199254740992 and 9007199254740992") : text2();
    case "float":
      return (0, import_dialects_common_aggregates_shared.defined)(
        "text",
        [value],
        (own) => `case when $1 in ('NaN', 'Infinity', '-Infinity') then ${(0, import_dialects_common_printing_shared.quotedJson)("$1")} else ${call.cast(own, "text").sql} end`
      ).sql;
    case "bytes":
      return (0, import_dialects_common_printing_shared.quotedJson)(`replace(encode(${sql2}, 'base64'), chr(10), '')`);
    case "timestamp":
      return (0, import_dialects_common_printing_shared.quotedJson)(iso(sql2, 'YYYY-MM-DD"T"'));
    case "instant":
      return (0, import_dialects_common_printing_shared.quotedJson)(`${iso(`${sql2} at time zone 'UTC'`, 'YYYY-MM-DD"T"')} || 'Z'`);
    case "time":
      return (0, import_dialects_common_printing_shared.quotedJson)(text2());
    case "interval":
      return (0, import_dialects_rules_coercion_shared.unsupported)(call);
    default:
      return (0, import_dialects_common_printing_shared.quotedJson)(sql2);
  }
}
function jsonText(call, value, quotesWide) {
  const notation = (0, import_dialects_common_printing_shared.jsonNotation)(
    (own) => scalarJson(call, own, quotesWide),
    (key) => key
  );
  return { sql: `coalesce(${(0, import_dialects_common_printing_shared.printed)(value, notation).sql}, 'null')`, type: "text" };
}
var jsonOf = (call, value) => ({
  sql: `${jsonText(call, value, false).sql}::jsonb`,
  type: "json"
});
var INDENTED = (0, import_dialects_common_aggregates_shared.strict)(
  "indented",
  "(text) returns text",
  `select string_agg(case when t in ('{', '[', ',') then t || chr(10) || repeat('  ', depth)
      when t in ('}', ']') then chr(10) || repeat('  ', depth) || t when t = ':' then ': ' else t end, '' order by i)
    from (select m[1], i, sum((m[1] in ('{', '['))::int4 - (m[1] in ('}', ']'))::int4) over (order by i)::int4
      from regexp_matches($1, ${(0, import_sql_quoting_shared.quoteText)(String.raw`"(?:[^"\\]|\\.)*"|\[\]|\{\}|.`)}, 'g') with ordinality _m(m, i)) _t(t, i, depth)`
);
var OBJECT = (0, import_dialects_rules_routines_shared.routine)(
  "json_object",
  "(keys jsonb, members jsonb) returns jsonb",
  `select case when jsonb_array_length(keys) = jsonb_array_length(members) then (
      select coalesce(jsonb_object_agg(coalesce(v #>> '{}', ${import_dialects_rules_routines_shared.FAIL}('A key of JSON_OBJECT cannot be NULL.')), members -> (i::int4 - 1) order by i desc), '{}')
      from ${import_dialects_common_aggregates_shared.ELEMENTS})
    else ${import_dialects_rules_routines_shared.FAIL}('JSON_OBJECT needs as many keys as values.')::jsonb end`
);
function object(call) {
  const [keys, values] = [(0, import_dialects_common_aggregates_shared.alternate)(call.args, 0), (0, import_dialects_common_aggregates_shared.alternate)(call.args, 1)];
  if (keys.length !== values.length || keys.some(({ type }) => !["text", "null", "unknown"].includes((0, import_dialects_types_shared.kindOf)(type))))
    (0, import_dialects_rules_coercion_shared.invalid)("`json_object` takes pairs of a string and a value.");
  const members = (0, import_dialects_common_aggregates_shared.arraySql)(values.map((value) => jsonOf(call, value).sql));
  return { sql: `${OBJECT}(${(0, import_dialects_common_aggregates_shared.arraySql)(keys.map(({ sql: sql2 }) => sql2))}, ${members})`, type: "json" };
}
var exactly = (kind, value) => `case when jsonb_typeof($1) <> '${kind}' then ${import_dialects_rules_routines_shared.FAIL}('The provided JSON input is not a ${kind}') else ${value} end`;
var NUMBER = `case when jsonb_typeof($1) = 'number' or $1 #>> '{}' ~ '^ *[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]{1,3})? *$'
  then ($1 #>> '{}')::numeric end`;
var arrayBy = (name) => (call) => (0, import_dialects_common_aggregates_shared.mapped)(
  call.value("array<json>", `(${exactly("array", "$1::text")})::jsonb`),
  (element2) => call.call(name, element2)
);
function set(call) {
  if (call.args.length % 2 === 0) (0, import_dialects_rules_coercion_shared.unsupported)(call);
  return (0, import_dialects_common_aggregates_shared.alternate)(call.args.slice(1), 1).reduce((json2, value, place) => {
    const steps = { sql: stepsSql(pathAt(call, place * 2 + 1)), type: "json" };
    return call.value("json", `case when $1 is not null then ${SET}($1, $2, $3) end`, json2, steps, jsonOf(call, value));
  }, call.arg(0));
}
function removed(call) {
  return call.args.slice(1).reduce((json2, _, place) => {
    const steps = pathAt(call, place + 1);
    if (steps.length === 0) (0, import_dialects_rules_coercion_shared.invalid)("`json_remove` cannot remove the whole of `$`.");
    return (0, import_dialects_common_aggregates_shared.defined)(
      "json",
      [json2],
      (own) => `case when ${(0, import_dialects_common_aggregates_shared.followed)(own, steps).sql} is null then $1 else $1 #- ${keysOf(steps)} end`
    );
  }, call.arg(0));
}
var json = {
  "cast(text) -> json": "$1",
  "parse_json(text, wide_number_mode: text?) -> json": "$1",
  "[]|.(json, text) -> json": "$1 -> $2",
  "[](json, int) -> json": `${import_dialects_common_aggregates_shared.ITEM}($1, $2)`,
  "json_type(json) -> text": "jsonb_typeof($1)",
  "json_value|json_extract_scalar(text, text = '$') -> text": inText(
    ofText("text", "select case when json_typeof($1) not in ('array', 'object') then $1 #>> '{}' end")
  ),
  "json_value|json_extract_scalar(json, text = '$') -> text": inJson(`${SCALAR}($1)`),
  "json_query|json_extract(text, text) -> text": inText(ofText("text", `select nullif(${import_dialects_common_aggregates_shared.MINIFIED}($1), 'null')`)),
  "json_query|json_extract(json, text) -> json": inJson("$1"),
  "json_query_array|json_extract_array(text, text = '$') -> array<text>": inText(
    ofText(
      "jsonb",
      `select case when json_typeof($1) = 'array' then (${(0, import_dialects_common_aggregates_shared.collect)(`${import_dialects_common_aggregates_shared.MINIFIED}(v)`, import_dialects_common_aggregates_shared.TEXT_ELEMENTS)}) end`
    )
  ),
  "json_query_array|json_extract_array(json, text = '$') -> array<json>": inJson(`${import_dialects_common_aggregates_shared.ONLY}($1, 'array')`),
  "json_value_array|json_extract_string_array(text, text = '$') -> array<text>": inText(
    ofText(
      "jsonb",
      `select case when json_typeof($1) = 'array' then (${(0, import_dialects_common_aggregates_shared.collect)("v #>> '{}'", import_dialects_common_aggregates_shared.TEXT_ELEMENTS)}
        having bool_or(json_typeof(v) in ('array', 'object')) is not true) end`
    )
  ),
  "json_value_array|json_extract_string_array(json, text = '$') -> array<text>": inJson(
    `case when jsonb_typeof($1) = 'array' then (${(0, import_dialects_common_aggregates_shared.collect)(`${SCALAR}(v)`, import_dialects_common_aggregates_shared.ELEMENTS)}
      having bool_or(jsonb_typeof(v) in ('array', 'object')) is not true) end`
  ),
  "json_keys(json, max_depth: int = 1000) -> array<text>": `with recursive _k(path, member, depth) as (
      select null::text, $1, 0 union all
      select concat_ws('.', path, case when key ~ '^[A-Za-z0-9_ -]*$' then key else to_jsonb(key)::text end), value, depth + 1
      from _k, jsonb_each(${import_dialects_common_aggregates_shared.ONLY}(member, 'object')) where depth < coalesce($2, 1000))
    ${(0, import_dialects_common_aggregates_shared.collect)("path", "_k where depth > 0 having $1 is not null", 'path collate "C"')}`,
  "json_keys(json, max_depth: int?, mode: text)": import_dialects_rules_coercion_shared.unsupported,
  "to_json_string(any) -> text": (call) => jsonText(call, call.arg(0), true),
  "to_json_string(any, bool) -> text": (call) => call.value(
    "text",
    `case when $2 then ${INDENTED}($1) when not $2 then $1 end`,
    jsonText(call, call.arg(0), true),
    call.arg(1)
  ),
  "to_json(any, stringify_wide_numbers: bool = false) -> json": (call) => call.constant(1) === "false" ? jsonOf(call, call.arg(0)) : (0, import_dialects_rules_coercion_shared.unsupported)(call),
  "json_array() -> json": "'[]'",
  "json_array(any...) -> json": (call) => ({
    sql: (0, import_dialects_common_aggregates_shared.arraySql)(call.args.map((value) => jsonOf(call, value).sql)),
    type: "json"
  }),
  "json_object() -> json": "'{}'",
  "json_object(array<text>, array) -> json": (call) => call.value("json", `${OBJECT}($1, nullif($2, 'null'))`, call.arg(0), jsonOf(call, call.arg(1))),
  "json_object(any...) -> json": object,
  "json_set(json, any...) -> json": set,
  "json_set(json, text, any, create_if_missing: bool)": import_dialects_rules_coercion_shared.unsupported,
  "json_remove(json, text...) -> json": removed,
  "json_strip_nulls(json, include_arrays: bool = true, remove_empty: bool = false) -> json": `case when $1 is not null
    then coalesce(${STRIPPED}($1, $2, $3), 'null') end`,
  "json_strip_nulls(json, text, include_arrays: bool?, remove_empty: bool?)": import_dialects_rules_coercion_shared.unsupported,
  "string(json) -> text": exactly("string", "$1 #>> '{}'"),
  "bool(json) -> bool": `(${exactly("boolean", "$1::text")})::bool`,
  "int64(json) -> int": exactly("number", "trim_scale($1::numeric)::text"),
  "float64(json, wide_number_mode: text?) -> float": exactly("number", "$1::text"),
  "string_array(json)": arrayBy("string"),
  "bool_array(json)": arrayBy("bool"),
  "int64_array(json)": arrayBy("int64"),
  "float64_array(json)": arrayBy("float64"),
  ...Object.fromEntries(
    ["string", "bool", "int64", "float64"].map((name) => [
      `lax_${name}_array(json)`,
      (call) => (0, import_dialects_common_aggregates_shared.mapped)(call.value("array<json>", `${import_dialects_common_aggregates_shared.ONLY}($1, 'array')`), (element2) => call.call(`lax_${name}`, element2))
    ])
  ),
  "lax_string(json) -> text": `${SCALAR}($1)`,
  "lax_bool(json) -> bool": `case when jsonb_typeof($1) = 'number' then $1 <> '0'
    when lower($1 #>> '{}') in ('true', 'false') then ($1 #>> '{}')::bool end`,
  "lax_int64(json) -> int": `select case when jsonb_typeof($1) = 'boolean' then $1::bool::int4
    when n between -9223372036854775808 and 9223372036854775807 then n end from round(${NUMBER}) n`,
  "lax_float64(json) -> float": `case when $1 #>> '{}' ~* '^([-+]?inf(inity)?|nan)$' then ($1 #>> '{}')::float8 else (${NUMBER})::float8 end`
};
var nested = { ...import_dialects_common_formats_shared.typedNested, ...arrays, ...json };
var SKIPS_NULLS = (0, import_sql_warehouse_tokens_shared.wordSet)(
  "array_agg approx_quantiles first_value last_value nth_value percentile_cont percentile_disc"
);
var ofCall = (node, { columnOf }) => {
  if (node.kind !== "call" || node.schema) return void 0;
  const { name, args, over } = node;
  if (node.ignoreNulls !== void 0 && !SKIPS_NULLS.has(name)) return `takes no \`ignore nulls\` in \`${name}\`.`;
  if (!over) return void 0;
  if (over.frame && (import_dialects_common_aggregates_shared.RANKS.includes(name) || name === "row_number")) return `takes no frame for \`${name}\`.`;
  const offsets = [over.frame?.start.offset, over.frame?.end.offset, import_dialects_common_aggregates_shared.RANKS.includes(name) ? args[1] : void 0];
  return offsets.some((offset) => offset && columnOf(offset)?.source.kind === "read") && "needs a constant as a window's offset.";
};
var ofSelect = (node) => node.kind === "select" && node.where && node.from.length === 0 && "has no `where` without `from`. Add `from unnest([1])`.";
var ofCast = (0, import_dialects_common_aggregates_shared.foreignTypes)({
  float64: "float, float8, double, double precision, real",
  string: "varchar, text, char, nvarchar",
  numeric: "number",
  datetime: "timestamp_ntz",
  timestamp: "timestamptz, timestamp_tz, timestamp_ltz",
  json: "variant, jsonb"
});
var lacks = {
  ...{ "%": "mod", "~~*": "lower(\u2026) like", "similar to": "regexp_contains", regexp_like: "regexp_contains" },
  ...{ iff: "if", nvl: "ifnull", isnull: "ifnull", len: "length", position: "strpos", charindex: "strpos" },
  ...{ dateadd: "date_add", datediff: "date_diff", date_part: "extract", year: "extract", month: "extract" },
  ...{ to_char: "format_date", to_date: "parse_date", to_timestamp: "parse_timestamp", split_part: "split" },
  ...{ now: "current_timestamp", getdate: "current_timestamp", listagg: "string_agg", count_if: "countif" }
};
var refusals = [
  ...import_dialects_common_aggregates_shared.strictRefusals,
  import_dialects_common_aggregates_shared.rangeOfDays,
  import_dialects_common_aggregates_shared.repeatedCte,
  import_dialects_common_aggregates_shared.repeatedAlias,
  import_dialects_common_aggregates_shared.distinctOrder,
  import_dialects_common_aggregates_shared.orderedDistinctWindow,
  ofCall,
  ofSelect,
  ofCast
];
function extracting(call) {
  const search = (0, import_dialects_common_aggregates_shared.searchWith)(call, "re2");
  return (search.groups ?? 0) > 1 ? (0, import_dialects_rules_coercion_shared.invalid)(`The regular expression of \`${call.name}\` may have only one group.`) : search;
}
var regex = {
  "regexp_contains(text, text) -> bool": (call) => (0, import_dialects_common_aggregates_shared.searchWith)(call, "re2").isFound(),
  "regexp_extract|regexp_substr(text, text, int = 1, int = 1) -> text": (call) => extracting(call).extract(void 0, { start: call.arg(2), occurrence: call.arg(3) }),
  "regexp_extract_all(text, text) -> array<text>": (call) => extracting(call).extractAll(void 0, {}, "''", true),
  "regexp_instr(text, text, int = 1, int = 1, int = 0) -> int": (call) => extracting(call).position(void 0, { start: call.arg(2), occurrence: call.arg(3) }, call.arg(4)),
  "regexp_replace(text, text, text) -> text": (call) => (0, import_dialects_common_aggregates_shared.searchWith)(call, "re2").replace(call.arg(2), "\\", { occurrence: (0, import_dialects_rules_coercion_shared.int)(0) }),
  "regexp_contains|regexp_extract_all(bytes, bytes)": import_dialects_rules_coercion_shared.unsupported,
  "regexp_extract|regexp_substr|regexp_instr(bytes, bytes, int?, int?, int?)": import_dialects_rules_coercion_shared.unsupported,
  "regexp_replace(bytes, bytes, bytes)": import_dialects_rules_coercion_shared.unsupported
};
var BASES = { d: 10, i: 10, o: 8, x: 16, X: 16 };
var QUOTED = (0, import_dialects_common_aggregates_shared.strict)(
  "string_literal",
  "(text) returns text",
  `select q || replace(replace(replace(replace(replace($1, '\\', '\\\\'), q, '\\' || q), chr(10), '\\n'), chr(13), '\\r'), chr(9), '\\t') || q
    from (select case when $1 ~ '"' and $1 !~ '''' then '''' else '"' end as q) _q`
);
var ESCAPED = (0, import_dialects_common_aggregates_shared.strict)(
  "escaped_bytes",
  "(bytea) returns text",
  `select coalesce(string_agg(case when b between 32 and 126 then chr(b) else chr(1) || 'x' || lpad(to_hex(b), 2, '0') end, '' order by i), '') from ${import_dialects_common_aggregates_shared.BYTES}`
);
function shown(call, value, isLiteral) {
  const of = (own) => shown(call, own, isLiteral).sql;
  const orNull = (template, own) => call.value("text", `coalesce(${template}, 'NULL')`, own);
  const kind = (0, import_dialects_types_shared.kindOf)(value.type);
  if (kind === "array") {
    const list = `coalesce(string_agg(${of((0, import_dialects_rules_coercion_shared.unpacked)("v", (0, import_dialects_types_shared.elementOf)(value.type)))}, ', ' order by i), '')`;
    return orNull(
      "$1",
      (0, import_dialects_common_aggregates_shared.defined)("text", [value], () => `select '[' || ${list} || ']' from ${import_dialects_common_aggregates_shared.ELEMENTS}`)
    );
  }
  if (kind === "struct") {
    const open = isLiteral && (0, import_dialects_rules_coercion_shared.fieldsOf)(value).length < 2 ? "STRUCT(" : "(";
    const fields = (struct) => `'${open}' || concat_ws(', ', ${(0, import_dialects_rules_coercion_shared.fieldsOf)(struct).map(of).join(", ")}) || ')'`;
    return orNull("$1", (0, import_dialects_common_aggregates_shared.defined)("text", [value], fields));
  }
  if (kind === "geography") (0, import_dialects_rules_coercion_shared.unsupported)(call);
  if (kind === "bytes")
    return orNull(
      isLiteral ? `'b' || replace(${QUOTED}(${ESCAPED}($1)), chr(1), '\\')` : `replace(replace(${ESCAPED}($1), '\\', '\\\\'), chr(1), '\\')`,
      value
    );
  const plain = kind === "json" ? call.value("text", "case when $1 is not null then $2 end", value, call.call("to_json_string", value)) : call.cast(value, "text");
  if (kind === "float") return orNull("regexp_replace($1, '^-?\\d+$', '\\&.0')", plain);
  if (!isLiteral || ["int", "bool", "null"].includes(kind)) return orNull("$1", plain);
  if (kind === "interval") return orNull(`'INTERVAL "' || $1 || '" YEAR TO SECOND'`, plain);
  return orNull(
    `'${kind === "text" ? "" : `${call.nameOf(value.type).replace(/\(.*/, "")} `}' || ${QUOTED}($1)`,
    plain
  );
}
function converted2(call, conversion, given) {
  const { letter, precision, flags } = conversion;
  const expecting = (kind, fits = (0, import_dialects_types_shared.kindOf)(given.type) === kind) => {
    if (given.type === "null" || given.type === "unknown") return call.cast(given, kind);
    return fits ? given : (0, import_dialects_rules_coercion_shared.invalid)(`\`%${letter}\` of \`format\` cannot write ${call.nameOf(given.type)}.`);
  };
  if (letter === "t" || letter === "T") return (0, import_dialects_common_formats_shared.asString)(call, conversion, shown(call, given, letter === "T"));
  if (letter === "s") return (0, import_dialects_common_formats_shared.asString)(call, conversion, expecting("text"));
  if (/[feg]/i.test(letter))
    return (0, import_dialects_common_formats_shared.asFraction)(
      call,
      conversion,
      expecting("float", (0, import_dialects_types_shared.isNumber)(given.type) && (0, import_dialects_types_shared.kindOf)(given.type) !== "int"),
      import_dialects_common_formats_shared.C_FLOATS
    );
  const base = BASES[letter];
  if (!base || base !== 10 && flags.includes("'")) return void 0;
  const value = expecting("int");
  const template = `select lpad(t, greatest(length(t), $2::int), '0') from ${import_dialects_common_aggregates_shared.IN_BASE}(abs($1::numeric), ${base}) t`;
  const own = precision ? { ...conversion, flags: flags.replace("0", "") } : conversion;
  return (0, import_dialects_common_formats_shared.signed)(call, own, value, call.value("text", template, value, precision ?? (0, import_dialects_rules_coercion_shared.int)(1)));
}
function format(call) {
  const mismatch = () => (0, import_dialects_rules_coercion_shared.invalid)("`format` has another number of values than its pattern takes.");
  const [result, used] = (0, import_dialects_common_formats_shared.printf)(call, (conversion, value) => converted2(call, conversion, value), mismatch);
  return used === call.args.length - 1 ? result : mismatch();
}
var PICTURE = /^(FM)?(S)?([$L])?([09][09,G]*)?(?:([.D])([09]*))?(S|MI|PR)?$/;
function pictured(call) {
  const written = call.constant(2);
  const [, compact, leading, currency, digits = "", point, fraction2 = "", trailing] = PICTURE.exec(written.toUpperCase()) ?? (0, import_dialects_common_formats_shared.untranslatedFormat)(written);
  const whole = digits.replaceAll("G", ",");
  const sign = (minus, plus) => `case when $1 < 0 then '${minus}' else '${plus}' end`;
  const before = leading ? sign("-", "+") : trailing === "PR" ? sign("<", " ") : trailing ? "''" : sign("-", " ");
  const after = trailing ? sign(trailing === "PR" ? ">" : "-", trailing === "S" ? "+" : " ") : "''";
  const places = compact ? `rpad(f, greatest(length(rtrim(f, '0')), ${fraction2.lastIndexOf("0") + 1}))` : "f";
  const number = `${import_dialects_common_formats_shared.PLACED}(${fraction2 ? "ltrim(w, '0')" : "w"}, '${whole}')${point ? ` || '.' || ${places}` : ""}`;
  const overflow = `${whole}${point ? "." : ""}${fraction2}`.replace(/\d/g, "#");
  const result = `regexp_replace(coalesce(${number}, '${overflow}'), '^ *', '\\&' || ${before} || '${currency ? "$" : ""}') || ${after}`;
  return call.value(
    "text",
    `select ${compact ? `btrim(${result})` : result}
      from round(abs($1), ${fraction2.length}) r, split_part(r::text, '.', 1) w, split_part(r::text, '.', 2) f where $1 is not null`,
    call.value("decimal", "$1::text", call.arg(0))
  );
}
var OWN_ENCODINGS = {
  base2: import_dialects_common_aggregates_shared.IN_BITS,
  base16: import_dialects_common_aggregates_shared.ENCODINGS.hex,
  base64m: { ...import_dialects_common_aggregates_shared.ENCODINGS.base64, write: "rtrim(encode($1, 'base64'), chr(10))" },
  ascii: import_dialects_common_aggregates_shared.ENCODINGS.utf8
};
var formats = {
  "format(text) -> text": format,
  "format(text, any...) -> text": format,
  "cast_format(number, text, text) -> text": pictured,
  "cast_format(bytes, text, text) -> text": (0, import_dialects_common_aggregates_shared.recoding)("write", OWN_ENCODINGS),
  "cast_format(text, bytes, text) -> bytes": (0, import_dialects_common_aggregates_shared.recoding)("read", OWN_ENCODINGS),
  "cast_format(text, number, text)": import_dialects_rules_coercion_shared.unsupported
};
var PLAIN = "app biz blog ch cloud com de dev dk edu eu gov info mil net news nl online org ru shop site store tech tv xyz";
var SUFFIXES = {
  ...Object.fromEntries(PLAIN.split(" ").map((domain) => [domain, ""])),
  ai: "com net off org",
  au: "act asn com conf edu gov id net nsw nt org oz qld sa tas vic wa",
  be: "ac",
  ca: "ab bc gc mb nb nf nl ns nt nu on pe qc sk yk",
  co: "com edu gov mil net nom org",
  es: "com edu gob nom org",
  fr: "asso avoues cci com gouv greta huissier-justice nom prd tm",
  ie: "gov",
  io: "co com edu gov mil net nom org",
  me: "ac co edu gov its net org priv",
  mx: "com edu gob net org",
  nz: "ac co cri geek gen govt health iwi kiwi maori mil net org parliament school",
  sg: "com edu gov net org",
  uk: "ac co gov ltd me net nhs org plc police"
};
var KNOWN = "co.in co.jp co.kr co.za com.ar com.br com.cn com.hk com.tr";
var DOMAIN = (0, import_dialects_common_aggregates_shared.strict)(
  "domain",
  "(host text, more int) returns text",
  `declare
    labels text[] := string_to_array(rtrim(host, '.'), '.');
    n int := cardinality(labels);
    seconds text := ${(0, import_sql_quoting_shared.quoteText)(JSON.stringify(SUFFIXES))}::jsonb ->> lower(labels[n]);
    size int := 1 + coalesce((lower(labels[n - 1]) = any (string_to_array(seconds, ' '))
      or lower(labels[n - 1] || '.' || labels[n]) = any (string_to_array('${KNOWN}', ' ')))::int, 0);
  begin
    if host ~ '\\.\\.' or labels[n] !~* '^[^][0-9_ ]*$' or lower(labels[n]) in ('example', 'invalid', 'local', 'localhost', 'test')
      or n < size + more then return null; end if;
    if seconds is null and size = 1 then
      perform ${import_dialects_rules_routines_shared.UNSUPPORTED}('The public suffixes under .' || labels[n] || ' are not known here.');
    end if;
    return array_to_string(labels[n + 1 - size - more:], '.') || substring(host from '\\.?$');
  end`
);
var HOST = (0, import_dialects_common_aggregates_shared.strict)(
  "host",
  "(text) returns text",
  `select nullif(substring(regexp_replace(authority, '^.*@', '') from '^(\\[[^]]*\\]|[^:]*)'), '')
    from substring(regexp_replace(btrim($1, e' \\t\\n\\r'), '^([A-Za-z][-+.A-Za-z0-9]*:)?//', '') from '^[^/?#]*') authority`
);
var failing = (message) => `${import_dialects_rules_routines_shared.FAIL}('${message}')::bytea`;
var ADDRESS = (0, import_dialects_common_aggregates_shared.strict)(
  "ip_address",
  "(text) returns bytea",
  `select case when $1 !~ '^(\\d{1,3}(\\.\\d{1,3}){3}|[0-9a-fA-F.]*:[0-9a-fA-F:.]*)$' then ${failing("The text is no IP address.")}
    else substr(inet_send($1::inet), 5) end`
);
var NET_MASK = (0, import_dialects_common_aggregates_shared.strict)(
  "net_mask",
  "(size int8, bits int8) returns bytea",
  `select case when size not in (4, 16) or bits not between 0 and 8 * size then ${failing("The length of the prefix is out of range.")}
    else substr(inet_send(netmask(set_masklen(case size when 4 then inet '0.0.0.0' else inet '::' end, bits::int))), 5) end`
);
var bitwise = (sign) => `select case when length($1) <> length($2) then ${failing("The bytes differ in length.")}
    else coalesce(string_agg(set_byte('0', 0, get_byte($1, i) ${sign} get_byte($2, i)), '' order by i), '') end
    from generate_series(0, least(length($1), length($2)) - 1) i having $1 || $2 is not null`;
var net = {
  "net.host(text) -> text": `${HOST}($1)`,
  "net.reg_domain(text) -> text": `${DOMAIN}(${HOST}($1), 1)`,
  "net.public_suffix(text) -> text": `${DOMAIN}(${HOST}($1), 0)`,
  "net.ip_from_string(text) -> bytes": `${ADDRESS}($1)`,
  "net.safe_ip_from_string(text) -> bytes": (call) => call.attempt(call.args, (args) => call.call("net.ip_from_string", ...args)),
  "net.ip_to_string(bytes) -> text": `host(case when length($1) = 4 then inet '0.0.0.0' + ('x' || encode($1, 'hex'))::bit(32)::int8
    else rtrim(regexp_replace(encode($1, 'hex'), '....', '\\&:', 'g'), ':')::inet end)`,
  "net.ipv4_to_int64(bytes) -> int": `('x' || encode(case when length($1) <> 4 then ${failing("An IPv4 address has 4 bytes.")} else $1 end, 'hex'))::bit(32)`,
  "net.ipv4_from_int64(int) -> bytes": `case when $1 not between -2147483648 and 4294967295 then ${failing("The number is no IPv4 address.")} else substr(int8send($1), 5) end`,
  "net.ip_net_mask(int, int) -> bytes": `${NET_MASK}($1, $2)`,
  "net.ip_trunc(bytes, int) -> bytes": (call) => call.call("&", call.arg(0), call.value("bytes", `${NET_MASK}(length($1), $2)`)),
  "&(bytes, bytes) -> bytes": bitwise("&"),
  "|(bytes, bytes) -> bytes": bitwise("|"),
  "^(bytes, bytes) -> bytes": bitwise("#")
};
var WHITESPACE = (0, import_dialects_rules_coercion_shared.text)(
  "	\n\v\f\r \x85\xA0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000"
);
var trimming = (name) => (call) => call.value("text", `${name}($1, $2)`, call.arg(0), WHITESPACE);
var anyConcatenation = (call) => call.args.some(({ type }) => (0, import_dialects_types_shared.isNested)(type) || ["bytes", "json"].includes((0, import_dialects_types_shared.kindOf)(type))) ? (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` cannot join (${call.args.map(({ type }) => call.nameOf(type)).join(", ")}).`) : call.call("concat", ...call.args.map((value) => call.cast(value, "text")));
var padding = (name) => (0, import_dialects_common_aggregates_shared.notNegative)(
  "$2",
  `case when $3 = '' and length($1) + $2 >= 0 then ${import_dialects_rules_routines_shared.FAIL}('The padding is empty.') else ${name}($1, $2::int, $3) end`
);
var INSTR = (0, import_dialects_common_aggregates_shared.strict)(
  "instr",
  "(within text, sought text, start int8, occurrence int8) returns int8",
  `declare place int8 := case when start > 0 then start else length(within) + 1 + start end; begin
    if start = 0 or occurrence < 1 then perform ${import_dialects_rules_routines_shared.FAIL}('The position must not be 0, and the occurrence must be positive.'); end if;
    while place between 1 and length(within) + 1 loop
      occurrence := occurrence - (substr(within, place::int, length(sought)) = sought)::int;
      if occurrence = 0 then return place; end if;
      place := place + sign(start);
    end loop;
    return 0;
  end`
);
var TRANSLATE = `case when $2 ~ '(.).*\\1' and $1 || $3 is not null then ${import_dialects_rules_routines_shared.FAIL}('A character to translate is given twice.') else translate($1, $2, $3) end`;
function normalized(call) {
  const form = call.constant(1).toUpperCase();
  return /^NFK?[CD]$/.test(form) ? `normalize($1, ${form})` : (0, import_dialects_rules_coercion_shared.invalid)(`\`${form}\` is no normal form.`);
}
var folded2 = (sql2) => `replace(replace(lower(${sql2}), '\xDF', 'ss'), '\u03C2', '\u03C3')`;
function containsSubstring(call, value = call.arg(0)) {
  if ((0, import_dialects_types_shared.kindOf)(value.type) === "struct") {
    const found = (0, import_dialects_rules_coercion_shared.fieldsOf)(value).map((field2) => containsSubstring(call, field2).sql);
    return { sql: `(${found.join(" or ")})`, type: "bool" };
  }
  const test = (sql2) => `strpos(${folded2(`normalize(${sql2}, NFKC)`)}, ${folded2("normalize($2, NFKC)")}) > 0`;
  if (!(0, import_dialects_types_shared.isNested)(value.type) && value.type !== "json")
    return call.value("bool", test("$1"), call.cast(value, "text"), call.arg(1));
  const leaves = `jsonb_path_query($1, 'strict $.** ? (@.type() != "array" && @.type() != "object")') v`;
  const template = `select coalesce(bool_or(${test("v #>> '{}'")}), false) from ${leaves} having $1 is not null`;
  return call.value("bool", template, value, call.arg(1));
}
var BASE32 = "'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'";
var codePoints = (point) => `select coalesce(string_agg(${point}, '' order by i), '') from jsonb_array_elements_text($1) with ordinality _e(v, i)
    having $1 is not null and count(v) = count(*)`;
var strings2 = {
  "trim(text) -> text": trimming("btrim"),
  "ltrim(text) -> text": trimming("ltrim"),
  "rtrim(text) -> text": trimming("rtrim"),
  ...import_dialects_common_aggregates_shared.strings,
  ...(0, import_dialects_common_aggregates_shared.likes)("'\\'", "~~"),
  "upper(text) -> text": import_dialects_common_aggregates_shared.FULL_UPPER,
  "concat(text...) -> text": import_dialects_common_aggregates_shared.concatenation,
  "concat(bytes...) -> bytes": import_dialects_common_aggregates_shared.concatenation,
  "concat(any...) -> text": anyConcatenation,
  "||(any, any) -> text": anyConcatenation,
  "char_length|character_length(text) -> int": "length($1)",
  "byte_length(text) -> int": "octet_length($1)",
  "length|byte_length(bytes) -> int": "length($1)",
  "substr|substring(text, int, int = 1000000000) -> text": (0, import_dialects_common_aggregates_shared.notNegative)(
    "$3 + 0 * $2",
    `substr($1, ${(0, import_dialects_common_aggregates_shared.bounded)("int8larger(case when $2 < 0 then length($1) + 1 + $2 else $2 end, 1)")}, ${(0, import_dialects_common_aggregates_shared.bounded)("$3")})`
  ),
  "left(text, int) -> text": (0, import_dialects_common_aggregates_shared.notNegative)("$2", `left($1, ${(0, import_dialects_common_aggregates_shared.bounded)("$2")})`),
  "right(text, int) -> text": (0, import_dialects_common_aggregates_shared.notNegative)("$2", `right($1, ${(0, import_dialects_common_aggregates_shared.bounded)("$2")})`),
  "repeat(text, int) -> text": (0, import_dialects_common_aggregates_shared.notNegative)("$2", "repeat($1, $2::int)"),
  "lpad(text, int, text = ' ') -> text": padding("lpad"),
  "rpad(text, int, text = ' ') -> text": padding("rpad"),
  "translate(text, text, text) -> text": TRANSLATE,
  "starts_with(text, text) -> bool": "starts_with($1, $2)",
  "ends_with(text, text) -> bool": "right($1, length($2)) = $2",
  "strpos|instr(text, text) -> int": "strpos($1, $2)",
  "instr(text, text, int, int = 1) -> int": `${INSTR}($1, $2, $3, $4)`,
  "contains_substr(any, text) -> bool": (call) => containsSubstring(call),
  "contains_substr(any, text, json_scope: text) -> bool": import_dialects_rules_coercion_shared.unsupported,
  "split(text, text = ',') -> array<text>": `to_jsonb(${import_dialects_common_aggregates_shared.PARTS_OR_CHARACTERS}($1, $2))`,
  "initcap(text, text?) -> text": (call) => call.value("text", `${import_dialects_common_aggregates_shared.INITCAP}($1, $2)`, call.arg(0), call.args[1] ?? (0, import_dialects_rules_coercion_shared.text)(import_dialects_common_aggregates_shared.WORD_DELIMITERS)),
  "normalize(text, part = 'nfc') -> text": (call) => call.value("text", normalized(call)),
  "normalize_and_casefold(text, part = 'nfc') -> text": (call) => call.value("text", folded2(normalized(call))),
  // A vowel does not part two sounds.
  "soundex(text) -> text": `${import_dialects_common_aggregates_shared.SOUNDEX}(regexp_replace($1, '(?<=[A-Za-z].*)[aeiouyAEIOUY]', '', 'g'), false)`,
  "edit_distance(text, text, max_distance: int = 1000000000) -> int": `${(0, import_dialects_common_aggregates_shared.notNegative)("$3", `int8smaller(${import_dialects_common_aggregates_shared.LEVENSHTEIN}($1, $2), $3)::text`)}`,
  "ascii(text) -> int": `case when ascii($1) > 127 then ${import_dialects_rules_routines_shared.FAIL}('The first character is not ASCII.')::int else ascii($1) end`,
  "ascii(bytes) -> int": "case when $1 = '' then 0 else get_byte($1, 0) end",
  "unicode(text) -> int": "ascii($1)",
  "to_code_points(text) -> array<int>": "select coalesce(jsonb_agg(ascii(c) order by i), '[]') from unnest(string_to_array($1, null)) with ordinality _c(c, i) having $1 is not null",
  "to_code_points(bytes) -> array<int>": `select coalesce(jsonb_agg(b order by i), '[]') from ${import_dialects_common_aggregates_shared.BYTES} having $1 is not null`,
  "code_points_to_string(array<int>) -> text": codePoints("chr(nullif(v::int, 0))"),
  "code_points_to_bytes(array<int>) -> bytes": codePoints(
    "decode(lpad(to_hex(v::int), case when v::int between 0 and 255 then 2 else 1 end, '0'), 'hex')"
  ),
  "aggregate string_agg(text, text = ',') -> text": "@string_agg($1, $2)",
  "aggregate string_agg(bytes, bytes?) -> bytes": "@string_agg($1, coalesce($2::bytea, ','))",
  ...(0, import_dialects_common_aggregates_shared.asOnText)(
    "substr|substring(bytes, int, int?) -> bytes",
    "left|right|repeat(bytes, int) -> bytes",
    "lpad|rpad(bytes, int, bytes?) -> bytes",
    "trim|ltrim|rtrim(bytes, bytes) -> bytes",
    "replace|translate(bytes, bytes, bytes) -> bytes",
    "reverse(bytes) -> bytes",
    "starts_with|ends_with|~~|like(bytes, bytes) -> bool",
    "strpos(bytes, bytes) -> int",
    "instr(bytes, bytes, int?, int?) -> int",
    "edit_distance(bytes, bytes, max_distance: int?) -> int",
    "split(bytes, bytes) -> array<bytes>"
  ),
  "lower(bytes) -> bytes": `decode(lower(encode($1, 'escape') collate "C"), 'escape')`,
  "upper(bytes) -> bytes": `decode(upper(encode($1, 'escape') collate "C"), 'escape')`,
  "cast(text) -> bytes": (0, import_dialects_common_aggregates_shared.utf8)("$1"),
  "cast(bytes) -> text": "convert_from($1, 'UTF8')",
  "safe_convert_bytes_to_string(bytes) -> text": `${import_dialects_common_aggregates_shared.LENIENT_TEXT}($1)`,
  "to_hex(bytes) -> text": (0, import_dialects_common_aggregates_shared.hex)("$1"),
  "from_hex(text) -> bytes": `${import_dialects_common_aggregates_shared.FROM_HEX}($1)`,
  "to_base64(bytes) -> text": (0, import_dialects_common_aggregates_shared.base64)("$1"),
  "from_base64(text) -> bytes": `${import_dialects_common_aggregates_shared.FROM_BASE64}(translate($1, '-_', '+/'))`,
  "to_base32(bytes) -> text": `select rpad(coalesce(string_agg(substr(${BASE32}, substr(t, i, 5)::bit(5)::int + 1, 1), '' order by i), ''), (length($1) + 4) / 5 * 8, '=')
    from ${import_dialects_common_aggregates_shared.BITS}($1) t, generate_series(1, length(t), 5) i`,
  "from_base32(text) -> bytes": `select ${import_dialects_common_aggregates_shared.FROM_BITS}(left(coalesce(string_agg((strpos(${BASE32}, c) - 1)::bit(5)::text, '' order by i), ''), length(rtrim($1, '=')) * 5 / 8 * 8))
    from unnest(string_to_array(upper($1), null)) with ordinality _c(c, i)`,
  ...(0, import_dialects_common_aggregates_shared.forData)({
    "md5(data) -> bytes": import_dialects_common_aggregates_shared.MD5,
    "sha1(data) -> bytes": `${import_dialects_common_aggregates_shared.SHA1}($1)`,
    "sha256(data) -> bytes": "sha256($1)",
    "sha512(data) -> bytes": "sha512($1)",
    "farm_fingerprint(data) -> int": `${import_dialects_common_hashes_farm_shared.FARM_FINGERPRINT}($1)`
  }),
  "generate_uuid() -> text": "gen_random_uuid()",
  ...(0, import_dialects_common_aggregates_shared.sessionFacts)({ session_user: "dbt_gate@example.com" }),
  ...formats,
  ...net
};
var TYPES = {
  int: "INT64, int, smallint, integer, bigint, tinyint, byteint",
  decimal: "NUMERIC, decimal",
  "decimal(76,38)": "BIGNUMERIC, bigdecimal",
  float: "FLOAT64, float",
  text: "STRING",
  bytes: "BYTES",
  bool: "BOOL, boolean",
  date: "DATE",
  time: "TIME",
  timestamp: "DATETIME",
  instant: "TIMESTAMP",
  interval: "INTERVAL",
  json: "JSON",
  geography: "GEOGRAPHY"
};
var dialect = {
  name: "bigquery",
  ...(0, import_dialects_common_aggregates_shared.typeNames)("bigquery", TYPES),
  names: {
    aliases: {
      select: "input-only",
      join: "input-only",
      where: "input-only",
      groupBy: "output",
      having: "output",
      qualify: "output",
      orderBy: "output"
    },
    hasFields: true,
    rowWins: true,
    spreadsStructs: true
  },
  coercions: {
    implicit: { int: ["decimal", "float"], decimal: ["float"], date: ["timestamp"] },
    ofTextLiteral: ["date", "instant", "timestamp", "time"],
    precedence: ["text", "int", "decimal", "float", "date", "timestamp", "instant"],
    ofNull: "int"
  },
  rules: [numbers, strings2, regex, dates, nested, aggregates2, import_dialects_common_geography_shared.bigQueryGeography, import_dialects_common_aggregates_shared.comparisons],
  refusals,
  lacks,
  fractions: "float",
  unnamed: (_, before) => `f${before.filter((name) => /^f\d+_$/.test(name)).length}_`
};
