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
var import_dialects_common_geography_shared = require("./dialects-common-geography.shared.js");
var import_dialects_common_formats_shared = require("./dialects-common-formats.shared.js");
var import_dialects_common_aggregates_shared = require("./dialects-common-aggregates.shared.js");
var import_dialects_rules_coercion_shared = require("./dialects-rules-coercion.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var product = (left, right) => {
  const { precision, scale } = (0, import_dialects_common_aggregates_shared.ofProduct)(left, right);
  return (0, import_dialects_common_aggregates_shared.withWhole)(precision - scale, Math.min(scale, Math.max(left.scale, right.scale, 12)));
};
var quotientScale = (scale) => Math.max(scale, Math.min(scale + 6, 12));
var divide = (call) => (0, import_dialects_common_aggregates_shared.quotient)(
  call,
  (0, import_dialects_common_aggregates_shared.resultOf)(call.arg(0), call.arg(1), (left, right) => (0, import_dialects_common_aggregates_shared.ofQuotient)(left, right, quotientScale(left.scale)), "decimal")
);
function dividedOrZero(isZero) {
  return (call) => {
    const result = call.call("/", ...call.args);
    return call.value(result.type, `case when ${isZero} then 0 else $3 end`, ...call.args, result);
  };
}
var ROUNDING_MODES = { half_away_from_zero: "round", half_to_even: "even" };
function roundBy(call) {
  const name = call.constant(2).toLowerCase();
  const mode = name in ROUNDING_MODES ? ROUNDING_MODES[name] : (0, import_dialects_rules_coercion_shared.invalid)(`\`${name}\` is no rounding mode.`);
  return (0, import_dialects_common_aggregates_shared.rounded)(call, mode, call.arg(0), call.arg(1));
}
var share = (bits) => `(hashint8(${bits}) + 2147483648) / 4294967296.0`;
function uniform(template) {
  return (call) => call.value(call.returns, template, call.arg(0), call.arg(1), call.value("float", share("$3")));
}
var digitsAsked = (call) => (0, import_dialects_types_shared.decimalOf)(Number(call.constant(1)), Number(call.constant(2)));
var converted2 = (typeOf) => (call) => call.cast(call.arg(0), typeOf(call));
var tried = (typeOf) => (call) => call.attempt([call.arg(0)], ([value = call.arg(0)]) => call.cast(value, typeOf(call)));
var declared = ({ returns }) => returns;
var numbers = {
  ...(0, import_dialects_common_aggregates_shared.arithmetic)(import_dialects_common_aggregates_shared.ofSum, product),
  "/(number, number)": divide,
  "%|mod(number, number)": import_dialects_common_aggregates_shared.remainder,
  "div0(number, number)": dividedOrZero("$2 = 0 and $1 is not null"),
  "div0null(number, number)": dividedOrZero("coalesce($2, 0) = 0 and $1 is not null"),
  ...import_dialects_common_aggregates_shared.math,
  ...import_dialects_common_aggregates_shared.angles,
  "sign(number) -> int": "sign($1)",
  "square(float) -> float": "$1 * $1",
  "factorial(int) -> decimal(37,0)": "factorial($1)",
  "log(float, float) -> float": (0, import_dialects_common_aggregates_shared.logarithm)("$1", "$2"),
  "round(expr: number, scale: int = 0)": (call) => (0, import_dialects_types_shared.kindOf)(call.arg(0).type) === "float" && Math.abs(Number(call.arg(1).constant)) < 16 ? call.value("float", import_dialects_common_aggregates_shared.ROUND_SCALED) : (0, import_dialects_common_aggregates_shared.rounded)(call, "round", call.arg(0), call.arg(1)),
  "round(expr: number, scale: int, rounding_mode: text)": roundBy,
  "ceil|ceiling(number, int = 0)": (0, import_dialects_common_aggregates_shared.rounding)("ceil"),
  "floor(number, int = 0)": (0, import_dialects_common_aggregates_shared.rounding)("floor"),
  "trunc|truncate(number, int = 0)": (0, import_dialects_common_aggregates_shared.rounding)("trunc"),
  "width_bucket(decimal, decimal, decimal, int) -> int": "width_bucket($1, $2, $3, $4::int)",
  "haversine(float, float, float, float) -> float": "12742 * asin(sqrt(sin(radians($3 - $1) / 2) ^ 2 + cos(radians($1)) * cos(radians($3)) * sin(radians($4 - $2) / 2) ^ 2))",
  "bitand|bit_and(int, int) -> int": "$1 & $2",
  "bitor|bit_or(int, int) -> int": "$1 | $2",
  "bitxor|bit_xor(int, int) -> int": "$1 # $2",
  "bitnot|bit_not(int) -> int": "~ $1",
  "bitshiftleft|bit_shiftleft(int, int) -> decimal(38,0)": "$1 * 2::numeric ^ $2",
  "bitshiftright|bit_shiftright(int, int) -> int": "$1 >> $2::int",
  "getbit(int, int) -> int": "($1 >> least($2, 63)::int) & 1",
  "bitand|bitor|bitxor|bit_and|bit_or|bit_xor(bytes, bytes, text?)": import_dialects_rules_coercion_shared.unsupported,
  "bitnot|bit_not|bitshiftleft|bit_shiftleft|bitshiftright|bit_shiftright(bytes, int?)": import_dialects_rules_coercion_shared.unsupported,
  "normal(float, float, int) -> float": (call) => call.value(
    "float",
    "$1 + $2 * sqrt(-2 * ln(1 - $3)) * cos(2 * pi() * $4)",
    call.arg(0),
    call.arg(1),
    call.value("float", share("$3")),
    call.value("float", share("~ $3 / 3"))
  ),
  "random(int?) -> int": "floor((random() - 0.5) * 1.8e19)",
  "uniform(int, int, int) -> int": uniform("$1 + floor($3 * ($2 - $1 + 1))"),
  "uniform(float, float, int) -> float": uniform("$1 + $3 * ($2 - $1)"),
  ...(0, import_dialects_rules_coercion_shared.pick)(import_dialects_common_aggregates_shared.conditionals, "coalesce ifnull nvl nullif iff nvl2 decode zeroifnull nullifzero equal_null"),
  ...(0, import_dialects_common_aggregates_shared.extremes)(true),
  ...(0, import_dialects_common_aggregates_shared.extremes)(false, "_ignore_nulls"),
  "booland(int, int) -> bool": "$1 <> 0 and $2 <> 0",
  "boolor(int, int) -> bool": "$1 <> 0 or $2 <> 0",
  "boolxor(int, int) -> bool": "($1 = 0) <> ($2 = 0)",
  "boolnot(int) -> bool": "$1 = 0",
  "regr_valx(float, float) -> float": "case when $1 is not null then $2 end",
  "regr_valy(float, float) -> float": "case when $2 is not null then $1 end",
  "to_number|to_decimal|to_numeric(any, int = 38, int = 0)": converted2(digitsAsked),
  "try_to_number|try_to_decimal|try_to_numeric(any, int = 38, int = 0)": tried(digitsAsked),
  "to_double(any) -> float": converted2(declared),
  "try_to_double(any) -> float": tried(declared),
  "to_boolean(any) -> bool": converted2(declared),
  "try_to_boolean(any) -> bool": tried(declared),
  ...import_dialects_common_aggregates_shared.casts,
  "cast(float) -> int": `${import_dialects_common_aggregates_shared.ROUND_FLOAT}($1)`,
  "cast(float) -> text": `replace(${import_dialects_common_aggregates_shared.GENERAL}($1, 10), 'nan', 'NaN')`,
  "cast(text) -> int": `${(0, import_dialects_common_aggregates_shared.checked)(import_dialects_common_aggregates_shared.DECIMAL, "number")}::numeric`,
  "cast(text) -> bool": (0, import_dialects_common_aggregates_shared.textToBool)("true|t|yes|y|on|1", "false|f|no|n|off|0"),
  "cast(text) -> text": (0, import_dialects_common_aggregates_shared.lengthLimit)(
    `case when length($1) > $2 then ${import_dialects_rules_routines_shared.FAIL}('value too long for type VARCHAR($2)') else $1 end`
  )
};
function average(call) {
  const scale = (0, import_dialects_rules_coercion_shared.digitsOf)(call.arg(0))?.scale ?? 0;
  return call.value((0, import_dialects_common_aggregates_shared.widened)(call.arg(0), quotientScale(scale) - scale), "@avg($1)");
}
function variance(name) {
  return (call) => {
    const digits = (0, import_dialects_rules_coercion_shared.digitsOf)(call.arg(0));
    if (!digits) return call.value("float", `@${name}($1)`);
    return call.value((0, import_dialects_common_aggregates_shared.widened)(call.arg(0), quotientScale(2 * digits.scale) - digits.scale), `@${name}($1)`);
  };
}
var interpolated = (value) => (0, import_dialects_common_aggregates_shared.widened)(value, 3);
var soFar = (call) => call.with({ over: call.over && { ...call.over, frame: "rows unbounded preceding" } });
var CHANGES = (0, import_dialects_rules_routines_shared.aggregate)(
  "changes",
  `(jsonb) (stype = jsonb, initcond = '[0, null]', sfunc = ${(0, import_dialects_rules_routines_shared.routine)(
    "changes_step",
    "(jsonb, jsonb) returns jsonb",
    "select jsonb_build_array(($1 ->> 0)::int8 + coalesce(nullif($1 -> 1, 'null') <> $2, false)::int, $2)"
  )})`
);
var aggregates2 = {
  ...(0, import_dialects_rules_coercion_shared.pick)(import_dialects_common_aggregates_shared.aggregates, "count sum avg min max any_value grouping stddev stddev_samp stddev_pop corr covar_pop covar_samp"),
  "aggregate count(json) -> int": "@count(nullif($1, 'null'::jsonb))",
  "aggregate count(any, any...) -> int": import_dialects_common_aggregates_shared.countRows,
  // It is NULL only where there are no rows.
  "aggregate count_if(bool) -> int": "@sum(coalesce($1::int, 0))",
  "aggregate sum(int) -> decimal(38,0)": "@sum($1)",
  "aggregate sum(text) -> float": (call) => call.value("float", "@sum($1)", call.cast(call.arg(0), "float")),
  "aggregate avg(number)": (call) => (0, import_dialects_types_shared.kindOf)(call.arg(0).type) === "float" ? call.value("float", "@avg($1)") : average(call),
  "aggregate variance|variance_samp|var_samp(number)": variance("var_samp"),
  "aggregate variance_pop|var_pop(number)": variance("var_pop"),
  "aggregate booland_agg(bool) -> bool": "@bool_and($1)",
  "aggregate boolor_agg(bool) -> bool": "@bool_or($1)",
  "aggregate boolxor_agg(bool) -> bool": "@sum($1::int) = 1",
  "aggregate bitand_agg|bitandagg|bit_and_agg|bit_andagg(int) -> int": "@bit_and($1)",
  "aggregate bitor_agg|bitoragg|bit_or_agg|bit_oragg(int) -> int": "@bit_or($1)",
  "aggregate bitxor_agg|bitxoragg|bit_xor_agg|bit_xoragg(int) -> int": `@${import_dialects_common_aggregates_shared.BIT_XOR}($1)`,
  "aggregate approx_count_distinct|approximate_count_distinct|hll(any) -> int": import_dialects_common_aggregates_shared.countDistinct,
  "aggregate approx_count_distinct|hll(any, any...) -> int": (call) => call.aggregate("count", { distinct: true }, ...call.args),
  "aggregate grouping_id(any...) -> int": "grouping($*)",
  "ordered max_by(T, any) -> T": (0, import_dialects_common_aggregates_shared.valueBy)("desc"),
  "ordered min_by(T, any) -> T": (0, import_dialects_common_aggregates_shared.valueBy)("asc"),
  "ordered max_by(any, any, int) -> array<json>": (0, import_dialects_common_formats_shared.valuesBy)("desc"),
  "ordered min_by(any, any, int) -> array<json>": (0, import_dialects_common_formats_shared.valuesBy)("asc"),
  "aggregate skew(float) -> float": import_dialects_common_formats_shared.SAMPLE_SKEWNESS,
  "aggregate kurtosis(float) -> float": import_dialects_common_formats_shared.SAMPLE_KURTOSIS,
  ...(0, import_dialects_common_formats_shared.sketches)("hll_accumulate", "hll_combine", "hll_estimate"),
  "ordered median(number)": (call) => (0, import_dialects_common_aggregates_shared.percentile)(call, "cont", interpolated(call.arg(0)), call.arg(0), (0, import_dialects_rules_coercion_shared.literal)("float", "0.5")),
  "ordered percentile_cont(float)": (0, import_dialects_common_aggregates_shared.withinGroup)("cont", interpolated),
  "ordered percentile_disc(float)": (0, import_dialects_common_aggregates_shared.withinGroup)("disc"),
  "ordered approx_percentile(number, float) -> float": (call) => (0, import_dialects_common_aggregates_shared.percentile)(call, "cont", "float", call.arg(0), call.arg(1)),
  "ordered mode(T) -> T": "@mode() within group (order by $1)",
  ...import_dialects_common_aggregates_shared.regressions,
  ...(0, import_dialects_common_aggregates_shared.windows)({ seesWhole: true, ordered: [...import_dialects_common_aggregates_shared.RANKS, "row_number", "first_value", "last_value", "nth_value"] }),
  "window ratio_to_report(number)": (call) => {
    const total = call.with({ over: call.over && { partitionBy: call.over.partitionBy, orderBy: [] } }).value((0, import_dialects_common_aggregates_shared.widened)(call.arg(0)), "@sum($1)");
    return call.call("/", call.arg(0), call.call("nullifzero", total));
  },
  "window conditional_true_event(bool) -> int": (call) => soFar(call).value("int", "@count(* where $1)"),
  "window conditional_change_event(any) -> int": (call) => soFar(call).value("int", `(@${CHANGES}(to_jsonb($1))) ->> 0`)
};
var TIMESTAMPS = ["timestamp", "instant", "zoned"];
var DATES = ["timestamp", "date", "instant", "zoned"];
var MOMENTS = [...DATES, "time"];
var offset = (template) => ({
  template: `case when $2 = 0 then 'Z' else ${template} end`,
  spelling: (0, import_dialects_common_aggregates_shared.sequence)("\\s*", import_dialects_common_aggregates_shared.OFFSET)
});
var MERIDIEM = (0, import_dialects_common_aggregates_shared.meridiem)();
var CODES = {
  YYYY: import_dialects_common_aggregates_shared.ELEMENTS2.year,
  UUUU: import_dialects_common_aggregates_shared.ELEMENTS2.year,
  YY: { model: "YY", spelling: (0, import_dialects_common_aggregates_shared.shortYear)(1970) },
  MMMM: { model: "FMMonth", spelling: import_dialects_common_aggregates_shared.MONTH.any },
  MON: { model: "Mon", spelling: import_dialects_common_aggregates_shared.MONTH.any },
  MM: import_dialects_common_aggregates_shared.ELEMENTS2.month,
  DD: import_dialects_common_aggregates_shared.ELEMENTS2.day,
  DY: { model: "Dy", spelling: import_dialects_common_aggregates_shared.WEEKDAY.any },
  HH24: import_dialects_common_aggregates_shared.ELEMENTS2.hour,
  HH12: { model: "HH12", spelling: (0, import_dialects_common_aggregates_shared.numeral)("h", 1, 2, [1, 12]) },
  HH: import_dialects_common_aggregates_shared.ELEMENTS2.hour,
  AM: { model: "AM", spelling: MERIDIEM },
  PM: { model: "AM", spelling: MERIDIEM },
  MI: import_dialects_common_aggregates_shared.ELEMENTS2.minute,
  SS: import_dialects_common_aggregates_shared.ELEMENTS2.second,
  Y: { model: "FMYY", spelling: (0, import_dialects_common_aggregates_shared.shortYear)(1970) },
  MO: { ...import_dialects_common_aggregates_shared.ELEMENTS2.month, model: "FMMM" },
  D: { ...import_dialects_common_aggregates_shared.ELEMENTS2.day, model: "FMDD" },
  H24: { ...import_dialects_common_aggregates_shared.ELEMENTS2.hour, model: "FMHH24" },
  H: { ...import_dialects_common_aggregates_shared.ELEMENTS2.hour, model: "FMHH24" },
  H12: { model: "FMHH12", spelling: (0, import_dialects_common_aggregates_shared.numeral)("h", 1, 2, [1, 12]) },
  P: { template: "left(to_char($1, 'AM'), 1)", spelling: (0, import_dialects_common_aggregates_shared.meridiem)("[ap]") },
  ME: { ...import_dialects_common_aggregates_shared.ELEMENTS2.minute, model: "FMMI" },
  S: { ...import_dialects_common_aggregates_shared.ELEMENTS2.second, model: "FMSS" },
  ...Object.fromEntries(Array.from({ length: 10 }, (_, count) => [`FF${count}`, (0, import_dialects_common_aggregates_shared.fractionDigits)(count)])),
  FF: (0, import_dialects_common_aggregates_shared.fractionDigits)(9),
  "TZH:TZM": offset((0, import_dialects_common_aggregates_shared.offsetText)("$2")),
  TZHTZM: offset((0, import_dialects_common_aggregates_shared.offsetText)("$2", "")),
  TZH: offset(`left(${(0, import_dialects_common_aggregates_shared.offsetText)("$2")}, 3)`)
};
var LONGEST_FIRST = Object.keys(CODES).sort((one, other) => other.length - one.length);
var TOKEN = new RegExp(`"[^"]*"|${LONGEST_FIRST.join("|")}|.`, "gis");
function elementsOf(format) {
  return (format.match(TOKEN) ?? []).map(
    (token) => CODES[token.toUpperCase()] ?? { literal: token.replace(/^"(.*)"$/s, "$1") }
  );
}
var DEFAULT_FORMATS = {
  date: "YYYY-MM-DD",
  time: "HH24:MI:SS",
  timestamp: "YYYY-MM-DD HH24:MI:SS.FF3"
};
var toText = (value, format = DEFAULT_FORMATS[value.type] ?? "YYYY-MM-DD HH24:MI:SS.FF3 TZHTZM") => (0, import_dialects_common_aggregates_shared.printed)(value, elementsOf(format));
var SECONDS = (0, import_dialects_common_aggregates_shared.optional)(":", (0, import_dialects_common_aggregates_shared.numeral)("s"), (0, import_dialects_common_aggregates_shared.optional)("[.]", (0, import_dialects_common_aggregates_shared.optional)((0, import_dialects_common_aggregates_shared.fraction)())));
var AFTER_CLOCK = (0, import_dialects_common_aggregates_shared.sequence)((0, import_dialects_common_aggregates_shared.optional)("\\s*", MERIDIEM), (0, import_dialects_common_aggregates_shared.optional)("\\s*", import_dialects_common_aggregates_shared.OFFSET));
var CLOCK = (0, import_dialects_common_aggregates_shared.sequence)((0, import_dialects_common_aggregates_shared.numeral)("h"), ":", (0, import_dialects_common_aggregates_shared.numeral)("mi"), SECONDS, AFTER_CLOCK);
var YEAR = (0, import_dialects_common_aggregates_shared.numeral)("y", 4, 4);
var EPOCH = (0, import_dialects_common_aggregates_shared.group)(
  "-?[0-9]+",
  `wall := ${import_dialects_common_aggregates_shared.FROM_MICROS}(floor(#::numeric * case when abs(#::numeric) < 31536e6 then 1e6
    when abs(#::numeric) < 31536e9 then 1e3 when abs(#::numeric) < 31536e12 then 1 else 1e-3 end)::int8);`
);
var padded = (...spellings) => spellings.map((pieces2) => (0, import_dialects_common_aggregates_shared.sequence)("\\s*", ...pieces2, "\\s*"));
var AUTO_DATES = padded(
  [import_dialects_common_aggregates_shared.ISO_DATE, (0, import_dialects_common_aggregates_shared.optional)("(?:T|\\s+)", (0, import_dialects_common_aggregates_shared.numeral)("h"), (0, import_dialects_common_aggregates_shared.optional)(":", (0, import_dialects_common_aggregates_shared.numeral)("mi"), SECONDS), AFTER_CLOCK)],
  [EPOCH],
  [(0, import_dialects_common_aggregates_shared.numeral)("mo"), "/", (0, import_dialects_common_aggregates_shared.numeral)("d"), "/", YEAR, (0, import_dialects_common_aggregates_shared.optional)("\\s+", CLOCK)],
  [(0, import_dialects_common_aggregates_shared.numeral)("d"), "-", import_dialects_common_aggregates_shared.MONTH.any, "-", YEAR],
  [import_dialects_common_aggregates_shared.WEEKDAY.short, ",\\s*", (0, import_dialects_common_aggregates_shared.numeral)("d"), "\\s+", import_dialects_common_aggregates_shared.MONTH.any, "\\s+", YEAR, "\\s+", CLOCK],
  [import_dialects_common_aggregates_shared.WEEKDAY.short, "\\s+", import_dialects_common_aggregates_shared.MONTH.any, "\\s+", (0, import_dialects_common_aggregates_shared.numeral)("d"), "\\s+", CLOCK, "\\s+", YEAR]
);
var AUTO_TIMES = padded([CLOCK], [EPOCH]);
var fromText = (text2, type) => (0, import_dialects_common_aggregates_shared.readCast)(text2, type, type === "time" ? AUTO_TIMES : AUTO_DATES);
function withFormat(call) {
  const format = call.constant(1);
  if (format.toUpperCase() === "AUTO") return fromText(call.arg(0), call.returns);
  const elements = elementsOf(format.trim()).map(({ spelling, ...element }) => ({
    ...element,
    spelling: spelling && (0, import_dialects_common_aggregates_shared.sequence)("\\s*", spelling)
  }));
  return (0, import_dialects_common_aggregates_shared.read2)(call.arg(0), call.returns, [(0, import_dialects_common_aggregates_shared.spellingOf)(elements, "\\s+", "\\s*")]);
}
function withScale(call) {
  const seconds = (0, import_dialects_common_aggregates_shared.sql)(
    "decimal",
    "$1::numeric * power(0.1, $2::numeric)",
    call.cast(call.arg(0), "decimal"),
    call.arg(1)
  );
  return (0, import_dialects_common_aggregates_shared.converted)((0, import_dialects_common_aggregates_shared.fromEpoch)(seconds, "second"), call.returns);
}
var CONVERSIONS = {
  date: "to_date|date",
  time: "to_time|time",
  timestamp: "to_timestamp|to_timestamp_ntz",
  instant: "to_timestamp_ltz",
  zoned: "to_timestamp_tz"
};
function conversionsTo(type, names) {
  const tries = names.replace(/\|(date|time)$/, "").replace(/\bto_/g, "try_to_");
  return {
    ...(0, import_dialects_common_aggregates_shared.forTypes)([...MOMENTS, "text", ...TIMESTAMPS.includes(type) ? ["number"] : [], "other"], {
      [`${names}(#) -> ${type}`]: import_dialects_common_aggregates_shared.castToResult
    }),
    [`${names}(text, text) -> ${type}`]: withFormat,
    ...(0, import_dialects_common_aggregates_shared.forTypes)(DATES, { [`${names}(#, text) -> ${type}`]: import_dialects_common_aggregates_shared.castToResult }),
    ...TIMESTAMPS.includes(type) ? (0, import_dialects_common_aggregates_shared.forTypes)(["number", "other"], { [`${names}(#, int) -> ${type}`]: withScale }) : {},
    [`${tries}(text) -> ${type}`]: (0, import_dialects_common_aggregates_shared.orNull)(import_dialects_common_aggregates_shared.castToResult),
    [`${tries}(text, text) -> ${type}`]: (0, import_dialects_common_aggregates_shared.orNull)(withFormat)
  };
}
var dateConversions = {
  ...Object.assign({}, ...Object.entries(CONVERSIONS).map(([type, names]) => conversionsTo(type, names))),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["int", "decimal"], {
    "date(#) -> date": (call) => fromText((0, import_dialects_common_aggregates_shared.sql)("text", "round($1::numeric)", call.arg(0)), "date")
  }),
  ...(0, import_dialects_common_aggregates_shared.castsBetween)(DATES, DATES),
  ...(0, import_dialects_common_aggregates_shared.castsBetween)(TIMESTAMPS, ["time"]),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["time", "bool"], DATES),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["date", "number", "bool"], ["time"]),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(["number"], ["date"]),
  ...(0, import_dialects_common_aggregates_shared.refusedCasts)(MOMENTS, ["int", "decimal", "float", "bool"]),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(TIMESTAMPS, { "cast(number) -> #": (call) => (0, import_dialects_common_aggregates_shared.converted)((0, import_dialects_common_aggregates_shared.fromEpoch)(call.arg(0), "second"), call.returns) }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(MOMENTS, {
    "cast(text) -> #": (call) => fromText(call.arg(0), call.returns),
    "cast(json) -> #": (call) => fromText((0, import_dialects_common_aggregates_shared.sql)("text", "$1 #>> '{}'", call.arg(0)), call.returns),
    "cast(#) -> text": (call) => toText(call.arg(0)),
    "to_char|to_varchar(#) -> text": (call) => toText(call.arg(0)),
    "to_char|to_varchar(#, text) -> text": (call) => toText(call.arg(0), call.constant(1))
  }),
  "cast(interval) -> text": import_dialects_rules_coercion_shared.unsupported,
  "to_char|to_varchar(interval) -> text": import_dialects_rules_coercion_shared.unsupported
};
var PARTS2 = new import_dialects_common_aggregates_shared.Parts({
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
  timezone_minute: "timezone_minute tzm"
});
function partOf(value, part) {
  if (value.type === "time" && !(0, import_dialects_common_aggregates_shared.isClockUnit)(part)) return (0, import_dialects_rules_coercion_shared.invalid)(`A time has no ${part}.`);
  if (part.startsWith("epoch_")) return (0, import_dialects_common_aggregates_shared.epochOf)(value, part.slice("epoch_".length));
  if (part === "timezone_hour") return (0, import_dialects_common_aggregates_shared.sql)("int", "$1 / 3600", (0, import_dialects_common_aggregates_shared.offsetOf)(value));
  if (part === "timezone_minute") return (0, import_dialects_common_aggregates_shared.sql)("int", "$1 / 60 % 60", (0, import_dialects_common_aggregates_shared.offsetOf)(value));
  return (0, import_dialects_common_aggregates_shared.fieldOf)(value, part);
}
var INTERVAL_PARTS = ["year", "month", "day", "hour", "minute", "second"];
var intervalPart = (value, part) => (0, import_dialects_common_aggregates_shared.sql)("int", `trunc(date_part('${part}', justify_hours($1)))`, value);
var unitAt = (call, place, value) => PARTS2.at(call, place, value.type === "time" ? import_dialects_common_aggregates_shared.UNITS.filter(import_dialects_common_aggregates_shared.isClockUnit) : import_dialects_common_aggregates_shared.UNITS);
var truncation = (call, value, place) => (0, import_dialects_common_aggregates_shared.truncated)(value, PARTS2.find(call.constant(place)) === "isoyear" ? "isoyear" : unitAt(call, place, value));
var widened2 = (value, unit) => value.type === "date" && (0, import_dialects_common_aggregates_shared.isClockUnit)(unit) ? (0, import_dialects_common_aggregates_shared.wallOf)(value) : value;
function dateAdd(call) {
  const value = (0, import_dialects_common_aggregates_shared.momentAt)(call, 2);
  const unit = unitAt(call, 0, value);
  return (0, import_dialects_common_aggregates_shared.added)(widened2(value, unit), call.cast(call.arg(1), "int"), unit);
}
function dateDiff(call) {
  const [start, end] = [(0, import_dialects_common_aggregates_shared.momentAt)(call, 1), (0, import_dialects_common_aggregates_shared.momentAt)(call, 2)];
  if (start.type === "time" !== (end.type === "time")) return (0, import_dialects_rules_coercion_shared.invalid)("A time and a date have no difference.");
  return (0, import_dialects_common_aggregates_shared.boundariesBetween)(start, end, unitAt(call, 0, start));
}
function intervalOfText(written) {
  const spans = (0, import_dialects_common_aggregates_shared.spansIn)(written, PARTS2) ?? (0, import_dialects_rules_coercion_shared.invalid)(`'${written}' is not an interval.`);
  return { ...(0, import_dialects_common_aggregates_shared.intervalOfSpans)(spans), constant: written };
}
function intervalOfUnit(call) {
  const [{ constant }, unit] = [call.arg(0), call.constant(1)];
  if (unit.includes(" to ")) return (0, import_dialects_common_aggregates_shared.intervalOfSpans)((0, import_dialects_common_aggregates_shared.spansInRange)(call.constant(0), unit, true));
  return constant === void 0 ? (0, import_dialects_rules_coercion_shared.unsupported)(call) : intervalOfText(`${constant} ${unit}`);
}
function plusInterval(value, interval, sign) {
  const steps = (0, import_dialects_common_aggregates_shared.spansIn)(interval.constant ?? "", PARTS2)?.map((span) => (0, import_dialects_common_aggregates_shared.intervalOfSpans)([span])) ?? [interval];
  const start = widened2(value, (0, import_dialects_common_aggregates_shared.unitsOf)(interval)?.[1] ?? "second");
  return steps.reduce((sum, step) => (0, import_dialects_common_aggregates_shared.shifted)(sum, step, sign), start);
}
function timeSlice(call) {
  const [value, unit, edge] = [(0, import_dialects_common_aggregates_shared.momentAt)(call, 0), PARTS2.at(call, 2, import_dialects_common_aggregates_shared.UNITS), call.constant(3).toLowerCase()];
  if (edge !== "start" && edge !== "end") return (0, import_dialects_rules_coercion_shared.invalid)("The edge of a `time_slice` is 'START' or 'END'.");
  const origin = unit === "week" ? "1969-12-29" : "1970-01-01";
  const template = `${import_dialects_common_aggregates_shared.BUCKET}($1, $2, '${origin}')${edge === "end" ? " + $2" : ""}`;
  return (0, import_dialects_common_aggregates_shared.inTypeOf)(value, (0, import_dialects_common_aggregates_shared.sql)("timestamp", template, (0, import_dialects_common_aggregates_shared.wallOf)(value), (0, import_dialects_common_aggregates_shared.intervalOf)(call.arg(1), unit)));
}
var DATE_FROM_PARTS = "date '2000-01-01' + (($1 - 2000) * 12 + $2 - 1) * interval '1 month' + ($3 - 1) * interval '1 day'";
var clockFromParts = ([hour, minute, second, nanosecond]) => `($${hour} * 3600 + $${minute} * 60 + $${second}) * interval '1 second' + $${nanosecond} / 1000 * interval '1 microsecond'`;
function timestampFromParts(call) {
  const parts = call.args.slice(0, 7).map((part) => call.cast(part, "int"));
  const wall = (0, import_dialects_common_aggregates_shared.sql)("timestamp", `${DATE_FROM_PARTS} + ${clockFromParts([4, 5, 6, 7])}`, ...parts);
  const zone = call.args[7];
  return zone && call.returns === "zoned" ? (0, import_dialects_common_aggregates_shared.zonedOf)((0, import_dialects_common_aggregates_shared.instantOf)(wall, zone), zone) : (0, import_dialects_common_aggregates_shared.converted)(wall, call.returns);
}
function withPrecision(call) {
  const step = 10 ** Math.max(0, 6 - Number(call.constant(1)));
  const template = `$1 - date_part('microsecond', $1)::int % ${step} * interval '1 microsecond'`;
  return step === 1 ? call.arg(0) : (0, import_dialects_common_aggregates_shared.inTypeOf)(call.arg(0), (0, import_dialects_common_aggregates_shared.sql)("timestamp", template, (0, import_dialects_common_aggregates_shared.wallOf)(call.arg(0))));
}
var fromParts = (template) => (call) => (0, import_dialects_common_aggregates_shared.sql)(call.returns, template, ...call.args.map((part) => call.cast(part, "int")));
var SIX_PARTS = "number, number, number, number, number, number, number = 0";
var FIELD_FUNCTIONS = "year|yearofweek|yearofweekiso|quarter|month|week|weekofyear|weekiso|day|dayofmonth|dayofweek|dayofweekiso|dayofyear|hour|minute|second";
var dates = {
  ...dateConversions,
  "current_date() -> date": import_dialects_common_aggregates_shared.now,
  "current_time|localtime(int?) -> time": import_dialects_common_aggregates_shared.now,
  "current_timestamp|localtimestamp|getdate|systimestamp(int?) -> instant": import_dialects_common_aggregates_shared.now,
  "sysdate() -> timestamp": import_dialects_common_aggregates_shared.now,
  ...(0, import_dialects_common_aggregates_shared.forTypes)([...MOMENTS, "other"], {
    "dateadd|timeadd|timestampadd(part, number, #) -> $3": dateAdd,
    "datediff|timediff|timestampdiff(part, #, #) -> int": dateDiff,
    "date_trunc(part, #) -> $2": (call) => truncation(call, (0, import_dialects_common_aggregates_shared.momentAt)(call, 1), 0),
    "date_part|extract(part, #) -> int": (call) => partOf((0, import_dialects_common_aggregates_shared.momentAt)(call, 1), PARTS2.at(call, 0)),
    [`${FIELD_FUNCTIONS}(#) -> int`]: (call) => partOf((0, import_dialects_common_aggregates_shared.momentAt)(call, 0), PARTS2.find(call.name) ?? call.name),
    "+(#, interval) -> $1": (call) => plusInterval((0, import_dialects_common_aggregates_shared.momentAt)(call, 0), call.arg(1), "+"),
    "+(interval, #) -> $2": (call) => plusInterval((0, import_dialects_common_aggregates_shared.momentAt)(call, 1), call.arg(0), "+"),
    "-(#, interval) -> $1": (call) => plusInterval((0, import_dialects_common_aggregates_shared.momentAt)(call, 0), call.arg(1), "-")
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)([...DATES, "other"], {
    "add_months(#, number) -> $1": (call) => (0, import_dialects_common_aggregates_shared.addedKeepingMonthEnd)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0), call.cast(call.arg(1), "int")),
    "months_between(#, #) -> decimal": (call) => (0, import_dialects_common_aggregates_shared.sql)("decimal(27,6)", "$1", (0, import_dialects_common_aggregates_shared.monthsBetween)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0), (0, import_dialects_common_aggregates_shared.momentAt)(call, 1))),
    "last_day(#, part = 'month') -> date": (call) => (0, import_dialects_common_aggregates_shared.lastDay)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0), PARTS2.at(call, 1, ["year", "isoyear", "quarter", "month", "week", "day"])),
    "next_day(#, text) -> date": (call) => (0, import_dialects_common_aggregates_shared.nearestWeekday)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0), call.arg(1), "+"),
    "previous_day(#, text) -> date": (call) => (0, import_dialects_common_aggregates_shared.nearestWeekday)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0), call.arg(1), "-"),
    "dayname(#) -> text": (call) => (0, import_dialects_common_aggregates_shared.sql)("text", "to_char($1, 'Dy')", (0, import_dialects_common_aggregates_shared.wallOf)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0))),
    "monthname(#) -> text": (call) => (0, import_dialects_common_aggregates_shared.sql)("text", "to_char($1, 'Mon')", (0, import_dialects_common_aggregates_shared.wallOf)((0, import_dialects_common_aggregates_shared.momentAt)(call, 0))),
    "time_slice(#, int, part, text = 'start') -> $1": timeSlice,
    "convert_timezone(text, text, #) -> timestamp": (call) => (0, import_dialects_common_aggregates_shared.wallOf)((0, import_dialects_common_aggregates_shared.instantOf)((0, import_dialects_common_aggregates_shared.wallOf)((0, import_dialects_common_aggregates_shared.momentAt)(call, 2)), call.arg(0)), call.arg(1))
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)([...DATES, "text", "json"], {
    "convert_timezone(text, #) -> zoned": (call) => (0, import_dialects_common_aggregates_shared.zonedOf)(call.cast(call.arg(1), "instant"), call.arg(0))
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(MOMENTS, { "trunc|truncate(#, part) -> #": (call) => truncation(call, call.arg(0), 1) }),
  "date_from_parts|datefromparts(number, number, number) -> date": fromParts(DATE_FROM_PARTS),
  "time_from_parts|timefromparts(number, number, number, number = 0) -> time": fromParts(
    `time '00:00' + ${clockFromParts([1, 2, 3, 4])}`
  ),
  [`timestamp_from_parts|timestampfromparts|timestamp_ntz_from_parts|timestampntzfromparts(${SIX_PARTS}) -> timestamp`]: timestampFromParts,
  [`timestamp_from_parts|timestampfromparts(${SIX_PARTS}, text) -> timestamp`]: import_dialects_rules_coercion_shared.unsupported,
  [`timestamp_ltz_from_parts|timestampltzfromparts(${SIX_PARTS}) -> instant`]: timestampFromParts,
  [`timestamp_tz_from_parts|timestamptzfromparts(${SIX_PARTS}, text?) -> zoned`]: timestampFromParts,
  ...(0, import_dialects_common_aggregates_shared.forTypes)(["time", "other"], {
    "timestamp_from_parts|timestampfromparts|timestamp_ntz_from_parts|timestampntzfromparts(any, #) -> timestamp": (call) => (0, import_dialects_common_aggregates_shared.sql)("timestamp", "$1 + $2", call.cast(call.arg(0), "date"), call.cast(call.arg(1), "time"))
  }),
  ...(0, import_dialects_common_aggregates_shared.forTypes)([...TIMESTAMPS, "time"], { "with precision(#, int) -> #": withPrecision }),
  "interval(text) -> interval": (call) => intervalOfText(call.constant(0)),
  "interval(any, part) -> interval": intervalOfUnit,
  "+(date, number) -> date": "$1 + round($2::numeric)::int",
  "+(number, date) -> date": "$2 + round($1::numeric)::int",
  "-(date, number) -> date": "$1 - round($2::numeric)::int",
  "-(date, date) -> int": "$1 - $2",
  ...import_dialects_common_aggregates_shared.intervalArithmetic,
  "date_part|extract(part, interval) -> int": (call) => intervalPart(call.arg(1), PARTS2.at(call, 0, INTERVAL_PARTS)),
  [`${INTERVAL_PARTS.join("|")}(interval) -> int`]: (call) => intervalPart(call.arg(0), call.name),
  ...(0, import_dialects_common_aggregates_shared.forTypes)(TIMESTAMPS, {
    "+|-(#, number) -> #": () => (0, import_dialects_rules_coercion_shared.invalid)("A number cannot be added to a timestamp. Use `dateadd`."),
    "-(#, #) -> interval": (call) => (0, import_dialects_common_aggregates_shared.sql)("interval", "$1 - $2", ...call.args.map(import_dialects_common_aggregates_shared.utcWallOf))
  })
};
var ARRAY = "array<json>";
var OBJECT = "map<text, json>";
var UNDEFINED = `'{"$undefined": true}'::jsonb`;
function variantOf(call, value) {
  const { sql: sql2, type } = value;
  if (type === "null") return { sql: "null::jsonb", type: "json" };
  if (type === "json" || (0, import_dialects_types_shared.isNested)(type)) return { sql: sql2, type: "json" };
  const isNative = (0, import_dialects_types_shared.isNumber)(type) || ["bool", "text", "unknown"].includes((0, import_dialects_types_shared.kindOf)(type));
  return { sql: `to_jsonb(${isNative ? sql2 : call.cast(value, "text").sql})`, type: "json", held: value };
}
var asElement = (call, value) => ({
  sql: `coalesce(${variantOf(call, value).sql}, ${UNDEFINED})`,
  type: "json"
});
var ofElement = (sql2) => ({ sql: `nullif(${sql2}, ${UNDEFINED})`, type: "json" });
var TO_JSON = (0, import_dialects_common_aggregates_shared.jsonWriter)(`when $1 = ${UNDEFINED} then 'undefined'`);
var VARIANT_TEXT = (0, import_dialects_common_aggregates_shared.strict)(
  "variant_text",
  "(jsonb) returns text",
  `select case when jsonb_typeof($1) in ('string', 'null') then $1 #>> '{}' else ${TO_JSON}($1) end`
);
var HOLE = (0, import_sql_quoting_shared.quoteText)(String.raw`("(?:[^"\\]|\\.)*")|(?<=[\[,])\s*(?=,)|(?<=,)\s*(?=\])|\mundefined\M`);
var READ = (0, import_dialects_common_aggregates_shared.strict)(
  "read_variant",
  "(text) returns jsonb",
  `select coalesce(${import_dialects_common_aggregates_shared.TRY_JSON}($1), ${import_dialects_common_aggregates_shared.TRY_JSON}(regexp_replace(
    replace(regexp_replace(regexp_replace(${import_dialects_common_aggregates_shared.REQUOTED}($1, true), ${HOLE}, ${(0, import_sql_quoting_shared.quoteText)("\\1")}, 'g'), ${(0, import_sql_quoting_shared.quoteText)('"')}, '"', 'g'), chr(1), ${UNDEFINED}::text),
    ${(0, import_sql_quoting_shared.quoteText)(String.raw`("(?:[^"\\]|\\.)*")|,\s*(?=\})`)}, ${(0, import_sql_quoting_shared.quoteText)("\\1")}, 'g')))::jsonb`
);
var IS_BLANK = "$1 ~ '^[[:space:]]*$'";
var PARSE = (0, import_dialects_common_aggregates_shared.strict)(
  "parse_json",
  "(text) returns jsonb",
  `select case when not ${IS_BLANK} then coalesce(${READ}($1), ${import_dialects_rules_routines_shared.FAIL}('Error parsing JSON: ' || left($1, 100))::jsonb) end`
);
function pathOf(call, variant, place) {
  const path = call.arg(place).constant;
  if (path === void 0) {
    const steps2 = `${import_dialects_common_aggregates_shared.PLAIN_STEPS}(case when left($2, 1) = '[' then '$' else '$.' end || $2)`;
    return ofElement(call.value("json", `$1 #> ${steps2}`, variant, call.arg(place)).sql);
  }
  if (path === "") return variant;
  const dotted = path.replace(/("[^"]*"|'[^']*')|:/g, (_, quoted) => quoted ?? ".");
  const steps = (0, import_dialects_common_aggregates_shared.stepsOf)(dotted.startsWith("[") ? dotted : `.${dotted}`) ?? (0, import_dialects_common_aggregates_shared.unsupportedPath)(path);
  return ofElement((0, import_dialects_common_aggregates_shared.followed)(variant, steps).sql);
}
function got(call) {
  const [container, key] = [call.arg(0), call.arg(1)];
  const from = variantOf(call, container);
  const byPlace = `nullif(${import_dialects_common_aggregates_shared.ITEM}($1, $2), ${UNDEFINED})`;
  const byEither = `case jsonb_typeof($2) when 'number' then nullif(${import_dialects_common_aggregates_shared.ITEM}($1, $2::numeric::int8), ${UNDEFINED}) else $1 -> ($2 #>> '{}') end`;
  const template = key.type === "json" ? byEither : (0, import_dialects_types_shared.kindOf)(key.type) === "text" ? "$1 -> $2" : byPlace;
  return call.value("json", template, from, key);
}
var textOf = (call) => call.value("text", `${VARIANT_TEXT}($1)`);
var IS_WHOLE = `${import_dialects_common_aggregates_shared.ONLY}($1, 'number')::numeric % 1 = 0`;
var UNSTORED_TYPES = {
  float: "DOUBLE",
  bytes: "BINARY",
  date: "DATE",
  time: "TIME",
  timestamp: "TIMESTAMP_NTZ",
  instant: "TIMESTAMP_LTZ",
  zoned: "TIMESTAMP_TZ"
};
var ofUnstoredTypes = Object.entries(UNSTORED_TYPES).flatMap(([kind, name]) => {
  const heldBy = (call) => call.arg(0).held ?? (0, import_dialects_rules_coercion_shared.unsupported)(call);
  const test = (call) => call.value("bool", `case when $1 is not null then ${heldBy(call).type === kind} end`);
  const read2 = (call) => heldBy(call).type === kind ? heldBy(call) : (0, import_dialects_rules_coercion_shared.nullOf)(kind);
  const suffix = name.toLowerCase();
  return kind === "float" ? [] : [
    [`is_${suffix}(json) -> bool`, test],
    [`as_${suffix}(json) -> ${kind}`, read2]
  ];
});
var variants = {
  ...Object.fromEntries(ofUnstoredTypes),
  "cast(any) -> json": (call) => variantOf(call, call.arg(0)),
  "cast(json) -> text": (call) => call.cast(textOf(call), call.returns),
  "cast(array) -> text": (call) => call.cast(textOf(call), call.returns),
  "cast(map) -> text": (call) => call.cast(textOf(call), call.returns),
  "cast(json) -> bytes": (call) => call.cast(textOf(call), "bytes"),
  "cast(json) -> bool": (call) => call.cast(textOf(call), "bool"),
  "cast(json) -> number": (call) => call.cast(
    call.value("text", "case $1 when 'true' then '1' when 'false' then '0' else $1 #>> '{}' end"),
    call.returns
  ),
  "to_variant(any) -> json": (call) => variantOf(call, call.arg(0)),
  "parse_json(text, text?) -> json": `${PARSE}($1)`,
  "try_parse_json(text, text?) -> json": `${READ}($1)`,
  "check_json(text) -> text": `case when not ${IS_BLANK} and ${READ}($1) is null then 'invalid JSON' end`,
  "to_json(any) -> text": (call) => call.value("text", `${TO_JSON}($1)`, variantOf(call, call.arg(0))),
  "json_extract_path_text(text, text) -> text": (call) => call.cast(pathOf(call, call.value("json", `${PARSE}($1)`), 1), "text"),
  "json_extract_path_text(json, text) -> text": (call) => call.cast(pathOf(call, call.arg(0), 1), "text"),
  "get|[]|[path]|.(json, text) -> json": got,
  "get|[]|[path](json, int) -> json": got,
  "get|[]|[path](json, json) -> json": got,
  "get_path(json, text) -> json": (call) => pathOf(call, call.arg(0), 1),
  "get_ignore_case(json, text) -> json": `coalesce($1 -> $2, (select value from jsonb_each(${import_dialects_common_aggregates_shared.ONLY}($1, 'object'))
    where lower(key) = lower($2) order by key collate "C" desc limit 1))`,
  // An XML element is an object with its tag under `@`, and its one child or the array of them under `$`.
  "xmlget(json, text, int = 0) -> json": `select v from jsonb_path_query($1, 'lax $."$"[*]') v where v ->> '@' = $2 and $3 >= 0
    offset greatest($3, 0) limit 1`,
  "strip_null_value(json) -> json": "nullif($1, 'null')",
  "typeof(any) -> text": (call) => {
    const kind = (0, import_dialects_types_shared.kindOf)((call.arg(0).held ?? call.arg(0)).type);
    if (UNSTORED_TYPES[kind]) return call.value("text", `case when $1 is not null then '${UNSTORED_TYPES[kind]}' end`);
    if (!["json", "array", "map", "int", "decimal", "text", "bool", "null"].includes(kind)) return (0, import_dialects_rules_coercion_shared.unsupported)(call);
    const template = `case jsonb_typeof($1) when 'null' then 'NULL_VALUE' when 'string' then 'VARCHAR'
      when 'number' then case when ${IS_WHOLE} then 'INTEGER' else 'DECIMAL' end else upper(jsonb_typeof($1)) end`;
    return call.value("text", template, variantOf(call, call.arg(0)));
  },
  "is_null_value(json) -> bool": "$1 = 'null'",
  "is_array(json) -> bool": "jsonb_typeof($1) = 'array'",
  "is_object(json) -> bool": "jsonb_typeof($1) = 'object'",
  "is_boolean(json) -> bool": "jsonb_typeof($1) = 'boolean'",
  "is_char|is_varchar(json) -> bool": "jsonb_typeof($1) = 'string'",
  "is_decimal|is_double|is_real(json) -> bool": "jsonb_typeof($1) = 'number'",
  "is_integer(json) -> bool": `jsonb_typeof($1) = 'number' and ${IS_WHOLE}`,
  [`as_array(json) -> ${ARRAY}`]: `${import_dialects_common_aggregates_shared.ONLY}($1, 'array')`,
  [`as_object(json) -> ${OBJECT}`]: `${import_dialects_common_aggregates_shared.ONLY}($1, 'object')`,
  "as_boolean(json) -> bool": `${import_dialects_common_aggregates_shared.ONLY}($1, 'boolean')`,
  "as_char|as_varchar(json) -> text": `${import_dialects_common_aggregates_shared.ONLY}($1, 'string') #>> '{}'`,
  "as_double|as_real(json) -> float": `${import_dialects_common_aggregates_shared.ONLY}($1, 'number')`,
  "as_integer(json) -> int": `case when ${IS_WHOLE} then $1::numeric end`,
  "as_decimal|as_number(json, int = 38, int = 0)": (call) => call.value(`decimal(${Number(call.constant(1))},${Number(call.constant(2))})`, `${import_dialects_common_aggregates_shared.ONLY}($1, 'number')`)
};
function withElement(place, template) {
  return (call) => call.value(
    call.returns,
    template,
    ...call.args.map((value, at) => at === place ? asElement(call, value) : value)
  );
}
var constructed = (call) => ({
  sql: (0, import_dialects_common_aggregates_shared.arraySql)(call.args.map((value) => asElement(call, value).sql)),
  type: ARRAY
});
var compacted = (sql2) => `${import_dialects_common_aggregates_shared.WITHOUT}(${import_dialects_common_aggregates_shared.WITHOUT}(${sql2}, ${UNDEFINED}), 'null')`;
var order = (direction) => [
  "array_position(array['boolean', 'number', 'string', 'object', 'array', 'null'], jsonb_typeof(v))",
  `${import_dialects_common_aggregates_shared.ONLY}(v, 'number')::numeric`,
  `(v #>> '{}') collate "C"`
].map((key) => `${key} ${direction}`).join(", ");
var extreme = (direction) => `select v from ${import_dialects_common_aggregates_shared.ELEMENTS} where v <> ${UNDEFINED} order by ${order(direction)} limit 1`;
var SORT = (0, import_dialects_common_aggregates_shared.strict)(
  "sort",
  "(jsonb, ascending bool, nulls_first bool) returns jsonb",
  `select case when ascending then (${(0, import_dialects_common_aggregates_shared.collect)("v", import_dialects_common_aggregates_shared.ELEMENTS, `(v = ${UNDEFINED}) <> nulls_first, ${order("asc")}`)})
    else (${(0, import_dialects_common_aggregates_shared.collect)("v", import_dialects_common_aggregates_shared.ELEMENTS, `(v = ${UNDEFINED}) <> nulls_first, ${order("desc")}`)}) end`
);
var matched = (comparison) => (0, import_dialects_common_aggregates_shared.strict)(
  "matched",
  "(jsonb, jsonb) returns jsonb",
  (0, import_dialects_common_aggregates_shared.collect)(
    "v",
    `(select v, i, row_number() over (partition by v order by i) n from ${import_dialects_common_aggregates_shared.ELEMENTS}) _n
       where n ${comparison} (select count(*) from jsonb_array_elements($2) w where w = v)`
  )
);
var JOIN = (0, import_dialects_common_aggregates_shared.strict)(
  "join",
  "(jsonb, text) returns text",
  `select coalesce(string_agg(coalesce(${VARIANT_TEXT}(nullif(v, ${UNDEFINED})), ''), $2 order by i), '') from ${import_dialects_common_aggregates_shared.ELEMENTS}`
);
var TOP = (0, import_dialects_common_aggregates_shared.strict)(
  "top",
  "(jsonb, int8) returns jsonb",
  (0, import_dialects_common_aggregates_shared.collect)(
    "jsonb_build_array(v, n)",
    `(select v, count(*) n, min(i) i from ${import_dialects_common_aggregates_shared.ELEMENTS} group by v order by 2 desc, 3 limit $2) _t`,
    "n desc, i"
  )
);
var RANGE = (0, import_dialects_common_aggregates_shared.strict)(
  "range",
  "(int8, int8, int8) returns jsonb",
  (0, import_dialects_common_aggregates_shared.collect)("v", "generate_series($1, $2 - sign($3)::int8, $3) with ordinality _e(v, i)")
);
function toArray(call) {
  const template = `case when jsonb_typeof($1) = 'array' then $1 when $1 <> 'null' then jsonb_build_array($1) end`;
  return call.value(ARRAY, template, variantOf(call, call.arg(0)));
}
function gatheredBy(template) {
  return (call) => call.value(ARRAY, template, variantOf(call, call.arg(0)));
}
var GATHERED = "coalesce(@jsonb_agg($1 where $1 is not null), '[]')";
function reduce(call) {
  const step = (state, stored) => (0, import_dialects_common_formats_shared.applied)(call.arg(2), state, ofElement(stored));
  const first = step(call.arg(1), "null::jsonb").type;
  const type = (0, import_dialects_types_shared.kindOf)(first) === "decimal" ? (0, import_dialects_types_shared.decimalOf)(38, (0, import_dialects_types_shared.shapeOf)(first).scale ?? 0) : (0, import_dialects_types_shared.kindOf)(first) === "text" ? "text" : first;
  return (0, import_dialects_common_formats_shared.reduced)(call.arg(0), {
    type,
    skipped: 0,
    start: () => call.cast(call.arg(1), type),
    step: (state, { stored }) => call.cast(step(state, stored), type)
  });
}
var arrays = {
  [`[\u2026]|array_construct|array_construct_compact() -> ${ARRAY}`]: "'[]'",
  [`[\u2026]|array_construct(any...) -> ${ARRAY}`]: constructed,
  [`array_construct_compact(any...) -> ${ARRAY}`]: (call) => ({ sql: compacted(constructed(call).sql), type: ARRAY }),
  "cast(any) -> array": toArray,
  [`to_array(any) -> ${ARRAY}`]: toArray,
  [`array_generate_range(int, int, int = 1) -> ${ARRAY}`]: `${RANGE}($1, $2, $3)`,
  [`array_repeat(any, int) -> ${ARRAY}`]: withElement(0, `case when $2 is not null then ${(0, import_dialects_common_aggregates_shared.repeated)("$2", "$1")} end`),
  "array_size(json) -> int": `jsonb_array_length(${import_dialects_common_aggregates_shared.ONLY}($1, 'array'))`,
  [`array_contains(any, ${ARRAY}) -> bool`]: withElement(
    0,
    `case when ${import_dialects_common_aggregates_shared.PLACE}($2, $1) is not null then true when $2 is not null and $1 <> ${UNDEFINED} then false end`
  ),
  [`array_position(any, ${ARRAY}) -> int`]: withElement(0, `${import_dialects_common_aggregates_shared.PLACE}($2, $1) - 1`),
  [`arrays_overlap(${ARRAY}, ${ARRAY}) -> bool`]: `${import_dialects_common_aggregates_shared.SHARED}($1, $2) <> '[]'`,
  [`array_to_string(${ARRAY}, text) -> text`]: `${JOIN}($1, $2)`,
  [`array_min(${ARRAY}) -> json`]: extreme("asc"),
  [`array_max(${ARRAY}) -> json`]: extreme("desc"),
  [`array_append(${ARRAY}, any) -> ${ARRAY}`]: withElement(1, "$1 || jsonb_build_array($2)"),
  [`array_prepend(${ARRAY}, any) -> ${ARRAY}`]: withElement(1, "jsonb_build_array($2) || $1"),
  [`array_insert(${ARRAY}, int, any) -> ${ARRAY}`]: withElement(
    2,
    `select ${import_dialects_common_aggregates_shared.SLICE}($1, 0, p) || ${(0, import_dialects_common_aggregates_shared.repeated)("p - n", UNDEFINED)} || jsonb_build_array($3)
       || ${(0, import_dialects_common_aggregates_shared.repeated)("-p", UNDEFINED)} || ${import_dialects_common_aggregates_shared.SLICE}($1, p, n)
     from (select ${(0, import_dialects_common_aggregates_shared.fromStart)("$2")}, jsonb_array_length($1)) _p(p, n)`
  ),
  [`array_cat(${ARRAY}, ${ARRAY}) -> ${ARRAY}`]: "$1 || $2",
  [`array_compact(${ARRAY}) -> ${ARRAY}`]: compacted("$1"),
  [`array_distinct(${ARRAY}) -> ${ARRAY}`]: `${import_dialects_common_aggregates_shared.DISTINCT}($1)`,
  [`array_reverse(${ARRAY}) -> ${ARRAY}`]: `${import_dialects_common_aggregates_shared.REVERSED}($1)`,
  [`array_slice(${ARRAY}, int, int) -> ${ARRAY}`]: `${import_dialects_common_aggregates_shared.SLICE}($1, ${(0, import_dialects_common_aggregates_shared.fromStart)("$2")}, ${(0, import_dialects_common_aggregates_shared.fromStart)("$3")})`,
  [`array_remove(${ARRAY}, any) -> ${ARRAY}`]: withElement(1, `${import_dialects_common_aggregates_shared.WITHOUT}($1, nullif($2, ${UNDEFINED}))`),
  [`array_remove_at(${ARRAY}, int) -> ${ARRAY}`]: "$1 - $2::int4",
  [`array_intersection(${ARRAY}, ${ARRAY}) -> ${ARRAY}`]: `${matched("<=")}($1, $2)`,
  [`array_except(${ARRAY}, ${ARRAY}) -> ${ARRAY}`]: `${matched(">")}($1, $2)`,
  [`array_sort(${ARRAY}, bool = true) -> ${ARRAY}`]: `${SORT}($1, $2, not $2)`,
  [`array_sort(${ARRAY}, bool, bool) -> ${ARRAY}`]: `${SORT}($1, $2, $3)`,
  [`array_flatten(${ARRAY}) -> ${ARRAY}`]: `select case when bool_or(v in (${UNDEFINED}, 'null')) then null
    when bool_or(jsonb_typeof(v) <> 'array') then ${import_dialects_rules_routines_shared.FAIL}('Not an array: the input of ARRAY_FLATTEN holds another value.')::jsonb
    else ${import_dialects_common_aggregates_shared.FLATTENED}($1) end from ${import_dialects_common_aggregates_shared.ELEMENTS}`,
  [`arrays_zip(${ARRAY}...) -> ${ARRAY}`]: (call) => {
    const places = call.args.map((_, place) => place + 1);
    const pairs = places.map((n) => `'$' || ${n}, nullif($${n} -> i, ${UNDEFINED})`);
    const longest = `greatest(1, ${places.map((n) => `jsonb_array_length($${n})`).join(", ")})`;
    const rows = (0, import_dialects_common_aggregates_shared.collect)(`jsonb_build_object(${pairs.join(", ")})`, `generate_series(0, ${longest} - 1) i`);
    return call.value(ARRAY, `case when num_nulls($*) = 0 then (${rows}) end`);
  },
  [`filter(${ARRAY}, lambda) -> ${ARRAY}`]: (call) => (0, import_dialects_common_formats_shared.filtered)(call.arg(0), ({ stored }) => call.cast((0, import_dialects_common_formats_shared.applied)(call.arg(1), ofElement(stored)), "bool")),
  [`transform(${ARRAY}, lambda) -> ${ARRAY}`]: (call) => (0, import_dialects_common_formats_shared.transformed)(call.arg(0), ({ stored }) => asElement(call, (0, import_dialects_common_formats_shared.applied)(call.arg(1), ofElement(stored)))),
  [`reduce(${ARRAY}, any, lambda)`]: reduce,
  [`aggregate array_agg|arrayagg(any) -> ${ARRAY}`]: gatheredBy(GATHERED),
  [`aggregate array_unique_agg(any) -> ${ARRAY}`]: gatheredBy(`${import_dialects_common_aggregates_shared.DISTINCT}(${GATHERED})`),
  // The counts are exact on few rows.
  [`aggregate approx_top_k(any, int = 1, int?) -> ${ARRAY}`]: (call) => call.value(ARRAY, `${TOP}(${GATHERED}, $2)`, variantOf(call, call.arg(0)), call.arg(1)),
  // The union of multisets has each value as often as the array that has it most.
  [`aggregate array_union_agg(${ARRAY}) -> ${ARRAY}`]: `${(0, import_dialects_common_aggregates_shared.strict)(
    "union",
    "(jsonb) returns jsonb",
    (0, import_dialects_common_aggregates_shared.collect)(
      "w",
      `(select w, min(array[i, j]) i from (
         select w, i, j, row_number() over (partition by i, w order by j) n
         from ${import_dialects_common_aggregates_shared.ELEMENTS}, jsonb_array_elements(v) with ordinality _f(w, j) where w <> ${UNDEFINED}) _n group by w, n) _u`
    )
  )}(${GATHERED})`
};
var duplicate = (key) => `${import_dialects_rules_routines_shared.FAIL}('Duplicate field key ''' || ${key} || '''')::jsonb`;
var OF_PAIRS = (0, import_dialects_common_aggregates_shared.strict)(
  "object",
  "(jsonb) returns jsonb",
  `select coalesce(jsonb_object_agg(k, case when n > 1 then ${duplicate("k")} else w end), '{}')
   from (select v ->> 0, v -> 1, count(*) over (partition by v ->> 0) from ${import_dialects_common_aggregates_shared.ELEMENTS}
     where v ->> 0 is not null and v -> 1 <> ${UNDEFINED}) _p(k, w, n)`
);
function constructed2(call) {
  const { args, star, name } = call;
  const keys = star ? args.map((column) => (0, import_dialects_rules_coercion_shared.text)(column.name ?? "")) : (0, import_dialects_common_aggregates_shared.alternate)(args, 0);
  const values = star ? args : (0, import_dialects_common_aggregates_shared.alternate)(args, 1);
  if (keys.length !== values.length) (0, import_dialects_rules_coercion_shared.invalid)(`\`${name}\` needs a value for each key.`);
  const store = name.endsWith("keep_null") ? variantOf : asElement;
  const pairs = keys.map(
    (key, place) => `jsonb_build_array(${call.cast(key, "text").sql}, ${store(call, values[place]).sql})`
  );
  return { sql: `${OF_PAIRS}(${(0, import_dialects_common_aggregates_shared.arraySql)(pairs)})`, type: OBJECT };
}
function inserted(call) {
  const template = `case when $2 is null then $1 when $1 ? $2 and $4 is not true then ${duplicate("$2")}
    when $3 is null then $1 - $2 else $1 || jsonb_build_object($2, $3) end`;
  return call.value(OBJECT, template, call.arg(0), call.arg(1), variantOf(call, call.arg(2)), call.arg(3));
}
var TO_OBJECT = `case when coalesce(jsonb_typeof($1), 'null') in ('object', 'null') then nullif($1, 'null')
  else ${import_dialects_rules_routines_shared.FAIL}('Failed to cast variant value ' || $1::text || ' to OBJECT')::jsonb end`;
var PICK = (0, import_dialects_common_aggregates_shared.strict)(
  "pick",
  "(jsonb, keys jsonb) returns jsonb",
  "select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each($1) where keys ? key"
);
var objects = {
  [`object_construct|object_construct_keep_null() -> ${OBJECT}`]: "'{}'",
  [`object_construct|object_construct_keep_null(any...) -> ${OBJECT}`]: constructed2,
  "cast(json) -> map": TO_OBJECT,
  [`to_object(json) -> ${OBJECT}`]: TO_OBJECT,
  [`object_insert(${OBJECT}, text, any, bool = false) -> ${OBJECT}`]: inserted,
  [`object_delete(${OBJECT}, text...) -> ${OBJECT}`]: "$1 - array[$*]",
  [`object_pick(${OBJECT}, text...) -> ${OBJECT}`]: `${PICK}($1, jsonb_build_array($*))`,
  [`object_pick(${OBJECT}, ${ARRAY}) -> ${OBJECT}`]: `${PICK}($1, $2)`,
  [`object_keys(${OBJECT}) -> ${ARRAY}`]: `${import_dialects_common_aggregates_shared.KEYS}(${import_dialects_common_aggregates_shared.ONLY}($1, 'object'))`,
  [`map_keys(${OBJECT}) -> ${ARRAY}`]: `${import_dialects_common_aggregates_shared.KEYS}($1)`,
  [`map_size(${OBJECT}) -> int`]: `jsonb_array_length(${import_dialects_common_aggregates_shared.KEYS}($1))`,
  [`map_contains_key(text, ${OBJECT}) -> bool`]: "$2 ? $1",
  [`map_cat(${OBJECT}, ${OBJECT}) -> ${OBJECT}`]: "$1 || $2",
  [`arrays_to_object(${ARRAY}, ${ARRAY}) -> ${OBJECT}`]: `case when jsonb_array_length($1) <> jsonb_array_length($2)
    then ${import_dialects_rules_routines_shared.FAIL}('Key array and value array had unequal lengths in ARRAYS_TO_OBJECT')::jsonb
    when $1 is not null and $2 is not null then ${OF_PAIRS}((
      select coalesce(jsonb_agg(jsonb_build_array(nullif(v, ${UNDEFINED}), nullif($2 -> (i::int4 - 1), ${UNDEFINED}))), '[]')
      from ${import_dialects_common_aggregates_shared.ELEMENTS})) end`,
  [`aggregate object_agg|objectagg(text, any) -> ${OBJECT}`]: (call) => call.value(
    OBJECT,
    `${OF_PAIRS}(coalesce(@jsonb_agg(jsonb_build_array($1, $2)), '[]'))`,
    call.arg(0),
    asElement(call, call.arg(1))
  )
};
var MEMBERS = (0, import_dialects_rules_routines_shared.routine)(
  "members",
  "(this jsonb, prefix text, deep bool, mode text) returns table (k text, p text, n int8, v jsonb, t jsonb)",
  `begin
    t := this;
    for k, p, n, v in
      select key, case when key ~ '^[A-Za-z_][A-Za-z0-9_]*$' then concat_ws('.', nullif(prefix, ''), key)
        else prefix || '[''' || key || ''']' end, null, value
      from (select * from jsonb_each(${import_dialects_common_aggregates_shared.ONLY}(this, 'object')) where mode <> 'array' order by key collate "C") _o
      union all
      select null, prefix || '[' || i - 1 || ']', i - 1, w
      from jsonb_array_elements(${import_dialects_common_aggregates_shared.ONLY}(this, 'array')) with ordinality _e(w, i) where mode <> 'object' and w <> ${UNDEFINED}
    loop
      return next;
      if deep then return query select * from SELF(v, p, deep, mode); end if;
    end loop;
  end`,
  "stable strict rows 5"
);
var FLATTENED2 = "columns<seq int, key text, path text, index int, value json, this json>";
function flatten(call) {
  const mode = call.constant(4).toLowerCase();
  if (!["object", "array", "both"].includes(mode)) (0, import_dialects_rules_coercion_shared.invalid)("The mode of `flatten` is 'OBJECT', 'ARRAY' or 'BOTH'.");
  const template = `select _i.seq, _m.k, coalesce(_m.p, case when _i.this in ('[]', '{}') then $2 end), _m.n, _m.v,
      coalesce(_m.t, case when _i.this in ('[]', '{}') then _i.this end)
    from (select ${import_dialects_common_aggregates_shared.NEXT_INPUT}(this), this from (select $1) _t(this)) _i(seq, this)
    left join lateral ${MEMBERS}(_i.this, $2, $4, '${mode}') _m on true where $3 or _m.p is not null`;
  return call.value(FLATTENED2, template, pathOf(call, call.arg(0), 1), ...call.args.slice(1));
}
var PIECES = "columns<seq int, index int, value text>";
var TOKENS = "array_remove(string_to_array(translate($1, $2, repeat(left($2, 1), length($2))), left($2, 1)), '')";
var pieces = (array) => `select _i.seq, _e.i, _e.v from ${import_dialects_common_aggregates_shared.NEXT_INPUT}($1) _i(seq), unnest(${array}) with ordinality _e(v, i)`;
var ROW_NUMBER = '"row number of a generator"';
var tableFunctions = {
  [`table flatten(input: json, path: text = '', outer: bool = false, recursive: bool = false, mode: text = 'both') -> ${FLATTENED2}`]: flatten,
  [`table split_to_table(text, text) -> ${PIECES}`]: pieces(
    "case when $2 is null then null when $1 = '' then array[''] else string_to_array($1, $2) end"
  ),
  [`table strtok_split_to_table(text, text = ' ') -> ${PIECES}`]: pieces(TOKENS),
  [`strtok_to_array(text, text = ' ') -> ${ARRAY}`]: `to_jsonb(case when $2 is not null then ${TOKENS} end)`,
  "table generator(rowcount: int?, timelimit: int?) -> columns<>": (call) => call.arg(0).sql.startsWith("null") ? (0, import_dialects_rules_coercion_shared.unsupported)(call) : call.value(call.returns, `select generate_series(0, $1 - 1) as ${ROW_NUMBER}`),
  "seq1|seq2|seq4|seq8(int?) -> int": ROW_NUMBER
};
var nested = {
  ...variants,
  ...arrays,
  ...objects,
  ...tableFunctions,
  // Rows such as `(a, b)` are compared as structs.
  "cast(struct) -> struct": import_dialects_common_formats_shared.castStruct
};
var needsVariant = (name) => `needs a VARIANT for \`${name}\`, not a VARCHAR. Use \`parse_json\` or \`::variant\`.`;
var ofCall = (node, binding) => {
  if (node.kind !== "call" || node.schema) return void 0;
  const { name, args, argNames, over } = node;
  const [first, second] = args;
  const input = args[Math.max(0, argNames?.indexOf("input") ?? 0)];
  if ((name === "flatten" || name === "get_path") && (0, import_dialects_common_aggregates_shared.isSurely)("text", input, binding)) return needsVariant(name);
  const isSemiStructured = second?.kind === "array" || second?.kind === "call" && ["array_construct", "split"].includes(second.name);
  if (name === "array_contains" && isSemiStructured && (0, import_dialects_common_aggregates_shared.isSurely)("text", first, binding)) return needsVariant(name);
  if (name === "sum" && (0, import_dialects_common_aggregates_shared.isSurely)("bool", first, binding))
    return "has no `sum` of a BOOLEAN. Use `count_if`, or cast it.";
  if (name === "coalesce" && args.length === 1 && first?.kind !== "star") return "needs two arguments for `coalesce`.";
  const isMeasured = over?.frame?.start.offset ?? over?.frame?.end.offset;
  return isMeasured && over?.orderBy.length === 0 && "needs `order by` for a window's frame.";
};
var ofOperand = (node, binding) => {
  if (node.kind === "cast" && node.safe) {
    const type = binding.typeOf(node);
    const isParsed = !(0, import_dialects_types_shared.isNested)(type) && !["json", "text"].includes((0, import_dialects_types_shared.kindOf)(type));
    return isParsed && (0, import_dialects_common_aggregates_shared.isSurely)("json", node.operand, binding) && "has no `try_cast` of a VARIANT. Cast it to a string first.";
  }
  if (node.kind === "subscript")
    return (0, import_dialects_common_aggregates_shared.isSurely)("text", node.operand, binding) && "reads no path or subscript of a VARCHAR. Use `parse_json`.";
  if (node.kind !== "operation" || !["+", "-", "*", "/"].includes(node.operator)) return void 0;
  return [node.left, node.right].some((operand) => (0, import_dialects_common_aggregates_shared.isSurely)("bool", operand, binding)) && `has no \`${node.operator}\` of a BOOLEAN. Cast it to a number.`;
};
var refusals2 = [...import_dialects_common_aggregates_shared.refusals, import_dialects_common_aggregates_shared.distinctOrder, ofCall, ofOperand];
function search(call, place) {
  const pattern = call.arg(1).constant === "" && call.returns !== "bool" ? (0, import_dialects_rules_coercion_shared.text)("$.^") : call.arg(1);
  return (0, import_dialects_common_aggregates_shared.searchWith)({ ...call, arg: (own) => own === 1 ? pattern : call.arg(own) }, "posix", call.constant(place));
}
var rangeAt = (call, place) => ({ start: call.arg(place), occurrence: call.arg(place + 1) });
function groupAt(call, place) {
  if (call.args.length > place + 1) return Number(call.constant(place + 1));
  return call.constant(place).includes("e") ? void 0 : 0;
}
var regex = {
  "regexp_like|rlike|regexp(text, text, text = 'c') -> bool": (call) => search(call, 2).isFound(true),
  "regexp_substr(text, text, int = 1, int = 1, text = 'c', int?) -> text": (call) => search(call, 4).extract(groupAt(call, 4), rangeAt(call, 2)),
  "regexp_substr_all|regexp_extract_all(text, text, int = 1, int = 1, text = 'c', int?)": (call) => ({
    ...search(call, 4).extractAll(groupAt(call, 4), rangeAt(call, 2)),
    type: "array<json>"
  }),
  "regexp_count(text, text, int = 1, text = 'c') -> int": (call) => search(call, 3).count({ start: call.arg(2) }),
  "regexp_instr(text, text, int = 1, int = 1, int = 0, text = 'c', int?) -> int": (call) => search(call, 5).position(groupAt(call, 5), rangeAt(call, 2), call.arg(4)),
  "regexp_replace(text, text, text = '', int = 1, int = 0, text = 'c') -> text": (call) => search(call, 5).replace(call.arg(2), "\\", rangeAt(call, 3))
};
var ELEMENT = /"((?:[^"]|"")*)"|(TM9(?:\(\w+,\d+\))?|TME?|(?:[09X][09X,G]*(?:[.D][09]*)?|[.D][09]+)(?:E{2,7})?|FM|FX|MI|[S$B%_])|([-.,;:=/() ])|./gis;
var DIGITS = /^([09X,]*)(?:(\.)([09]*))?(E*)$/;
function elementsOf2(format) {
  const elements = [...format.matchAll(ELEMENT)].map(([written, quoted, name = "", symbol]) => {
    if (quoted === void 0 && !name && !symbol) (0, import_dialects_rules_coercion_shared.invalid)(`\`${format}\` is no numeric format.`);
    const plain = name.toUpperCase().replaceAll("G", ",").replace("D", ".");
    return { literal: quoted?.replaceAll('""', '"') ?? symbol, name: plain, written };
  });
  if (elements.filter(isNumeral).length !== 1 || elements.some(({ name }) => name === "FX")) (0, import_dialects_common_formats_shared.untranslatedFormat)(format);
  return elements;
}
var isNumeral = ({ name }) => /^(TM|[09X.])/.test(name);
var FIXED = (0, import_dialects_common_aggregates_shared.strict)(
  "fixed",
  "(x numeric, whole text, point text, fraction text, hides_zero bool) returns text",
  `select coalesce(${import_dialects_common_formats_shared.PLACED}(case when hides_zero or whole = '' then ltrim(w, '0') else w end, whole) || point
      || rpad(rpad(f, greatest(length(f), length(rtrim(fraction, '9'))), '0'), length(fraction)),
      translate(whole || point || fraction, '09', '##'))
    from round(abs(x), length(fraction)) r, split_part(r::text, '.', 1) w, rtrim(split_part(r::text, '.', 2), '0') f`
);
function minimal({ name, written }) {
  const [, places, size] = /\((\w+),(\d+)\)/.exec(name) ?? [];
  const power = `${import_dialects_common_formats_shared.EXPONENT}($1)`;
  const scientific = `trim_scale(${(0, import_dialects_common_formats_shared.shifted)("abs($1)", `- ${power}`)}) || '${written[0] === "t" ? "e" : "E"}' || ${power}`;
  if (name === "TME") return scientific;
  if (name === "TM") return "trim_scale(abs($1))::text";
  if (size === void 0) return "abs($1)::text";
  if (size !== "3" || !/^(ALL|\d+)$/.test(places ?? "")) (0, import_dialects_common_formats_shared.untranslatedFormat)(written);
  return (0, import_dialects_common_formats_shared.grouped)(places === "ALL" ? "abs($1)::text" : `round(abs($1), least(scale($1), ${places}))::text`);
}
function fixed({ name, written }, has) {
  const [, whole = "", point = "", fraction2 = "", exponent = ""] = DIGITS.exec(name) ?? [];
  if (whole.includes("X")) {
    const digits = has("S") || has("MI") ? "to_hex(abs($1)::int8)" : `right(to_hex($1::int8), case when $1 < 0 then ${whole.length} else 16 end)`;
    const placed = `coalesce(${import_dialects_common_formats_shared.PLACED}(${digits}, '${whole}'), repeat('#', ${whole.length}))`;
    return point ? (0, import_dialects_common_formats_shared.untranslatedFormat)(written) : written.includes("x") ? placed : `upper(${placed})`;
  }
  const digitsOf2 = (x) => `${FIXED}(${x}, '${whole}', '${point}', '${fraction2}', ${has("B")})`;
  if (!exponent) return digitsOf2("$1");
  if (whole.length !== 1) (0, import_dialects_common_formats_shared.untranslatedFormat)(written);
  const power = `${import_dialects_common_formats_shared.EXPONENT}(round($1, ${fraction2.length} - ${import_dialects_common_formats_shared.EXPONENT}($1)))`;
  const shown = exponent === "EE" ? `rpad(${power}::text, 6)` : `to_char(${power}, 'S${"0".repeat(exponent.length - 2)}')`;
  return `${digitsOf2((0, import_dialects_common_formats_shared.shifted)("$1", `- ${power}`))} || '${written.at(-exponent.length)}' || ${shown}`;
}
function formatted(call) {
  if (call.arg(0).sql.startsWith("null::")) return (0, import_dialects_rules_coercion_shared.nullOf)("text");
  const elements = elementsOf2(call.constant(1));
  const has = (name) => elements.some((element) => element.name === name);
  const at = elements.findIndex(isNumeral);
  const x = call.value("decimal", has("%") ? "trim_scale($1::text::numeric * 100)" : "$1::text", call.arg(0));
  const sign = (plus) => `case when $1 < 0 then '-' else '${plus}' end`;
  const floats = (name) => elements.slice(0, at).some((element) => element.name === name);
  let isCompact = false;
  const pieces2 = elements.map((element, place) => {
    const { name, literal: literal2 } = element;
    if (name === "FM") isCompact = !isCompact;
    if (literal2 !== void 0 || name === "%") return (0, import_dialects_rules_coercion_shared.text)(literal2 ?? name);
    if (name === "MI") return call.value("text", sign(isCompact ? "" : " "), x);
    if (place > at && (name === "S" || name === "$"))
      return name === "S" ? call.value("text", sign("+"), x) : (0, import_dialects_rules_coercion_shared.text)(name);
    if (place !== at) return (0, import_dialects_rules_coercion_shared.text)("");
    const isMinimal = name.startsWith("TM");
    const isSigned = !has("S") && !has("MI") && !name.includes("X");
    const lead = `${floats("S") ? sign("+") : isSigned ? sign(isMinimal ? "" : " ") : "''"} || '${floats("$") ? "$" : ""}'`;
    const written = `regexp_replace(${isMinimal ? minimal(element) : fixed(element, has)}, '^ *', '\\&' || ${lead})`;
    return call.value("text", isCompact ? `replace(${written}, ' ', '')` : written, x);
  });
  return (0, import_dialects_common_formats_shared.joined)(call, pieces2);
}
function numeralPattern({ name }, hidesZero) {
  if (name.startsWith("TM")) return name === "TME" || name === "TM" ? import_dialects_common_aggregates_shared.DECIMAL : "\\d+\\.?\\d*|\\.\\d+";
  const [, whole = "", point, fraction2 = "", exponent] = DIGITS.exec(name) ?? [];
  const digit = whole.includes("X") ? "[\\da-f]" : "\\d";
  const places = whole.match(/[^,],*/g) ?? [];
  const required = whole.includes("0") ? places.findIndex((place) => place[0] === "0") : places.length - Number(!hidesZero);
  const before = places.reduce((pattern, place, index) => {
    const longer = `${pattern}${digit}${place.includes(",") ? ",?" : ""}`;
    return index < required ? `(?:${longer})?` : longer;
  }, "");
  const least = fraction2.lastIndexOf("0") + 1;
  const after = point ? `(?:\\.\\d{${least},${fraction2.length}})${least > 0 ? "" : "?"}` : "";
  return `${before}${after}${exponent ? "e[-+]?\\d{1,3}" : ""}`;
}
function reading(format) {
  if (format.toUpperCase() === "AUTO") return ["(regexp_match($1, $2, 'i'))[1]::numeric", `^\\s*(${import_dialects_common_aggregates_shared.DECIMAL})\\s*$`];
  const elements = elementsOf2(format);
  const names = elements.map(({ name }) => name);
  const [at, signAt] = [elements.findIndex(isNumeral), names.findIndex((name) => name === "S" || name === "MI")];
  const firstAt = names.includes("$") ? Math.min(at, names.indexOf("$")) : at;
  const parts = elements.map((element, place) => {
    const sign2 = place === (signAt < 0 ? firstAt : signAt) ? "([-+]?) *" : "";
    if (place === at) return `${sign2}(${numeralPattern(element, names.includes("B"))})`;
    const literal2 = element.literal ?? element.name.replace(/[^$%]/g, "");
    return element.name === "_" ? " *" : sign2 + literal2.replace(/[^\w\s]/g, "\\$&").replace(/ +/g, " +");
  });
  const [sign, digits] = signAt > at ? ["m[cardinality(m)]", "m[1]"] : ["m[1]", "m[2]"];
  const number = names[at]?.includes("X") ? `${import_dialects_common_aggregates_shared.FROM_BASE}(${digits}, 16)` : `replace(${digits}, ',', '')::numeric`;
  return [
    `select (${sign} || 1)::int * ${number}${names.includes("%") ? " * 0.01" : ""} from regexp_match($1, $2, 'i') m`,
    `^\\s*${parts.join("")}\\s*$`
  ];
}
function parsed(call, type) {
  if ((0, import_dialects_types_shared.isNumber)(call.arg(0).type)) return call.cast(call.arg(0), type);
  const written = call.cast(call.arg(0), "text");
  const tries = call.constant(1).split("|").map(reading).map(([template2, pattern]) => call.value("decimal", template2, written, (0, import_dialects_rules_coercion_shared.text)(pattern)));
  const failure = `${import_dialects_rules_routines_shared.FAIL}('Can''t parse ''' || $1 || ''' as number with format ''' || $2 || '''')::numeric`;
  const template = `case when $1 is not null then coalesce($3, ${failure}) end`;
  return call.value(type, template, written, call.arg(1), call.call("coalesce", ...tries));
}
function toNumber(call) {
  const [precision, scale] = [2, 3].map((place) => Number(call.constant(place)));
  return parsed(call, (0, import_dialects_types_shared.decimalOf)(precision ?? 38, scale ?? 0));
}
var toDouble = (call) => parsed(call, (0, import_dialects_types_shared.kindOf)(call.returns));
var formats = {
  "to_char|to_varchar(number, text) -> text": formatted,
  "to_number|to_decimal|to_numeric(any, text, int = 38, int = 0)": toNumber,
  "try_to_number|try_to_decimal|try_to_numeric(any, text, int = 38, int = 0)": (0, import_dialects_common_aggregates_shared.orNull)(toNumber),
  "to_double(any, text) -> float": toDouble,
  "try_to_double(any, text) -> float": (0, import_dialects_common_aggregates_shared.orNull)(toDouble)
};
var CHECKED_SHA2 = `case when $2 not in (224, 256, 384, 512) then ${import_dialects_rules_routines_shared.FAIL}('SHA-2 has 224, 256, 384 or 512 bits.')::bytea else ${import_dialects_common_aggregates_shared.SHA2}($1, $2) end`;
var NAMED_UUID = `select encode(set_byte(set_byte(h, 6, get_byte(h, 6) & 15 | 80), 8, get_byte(h, 8) & 63 | 128), 'hex')::uuid
  from substr(${import_dialects_common_aggregates_shared.SHA1}(uuid_send($1::uuid) || ${(0, import_dialects_common_aggregates_shared.utf8)("$2")}), 1, 16) h`;
var hashes = {
  "md5|md5_hex(text) -> text": "md5($1)",
  "md5|md5_hex(bytes) -> text": "md5($1)",
  ...(0, import_dialects_common_aggregates_shared.forData)({
    "md5_binary(data) -> bytes": import_dialects_common_aggregates_shared.MD5,
    "md5_number_upper64(data) -> decimal(20,0)": `${import_dialects_common_aggregates_shared.FROM_BASE}(left(md5($1), 16), 16)`,
    "md5_number_lower64(data) -> decimal(20,0)": `${import_dialects_common_aggregates_shared.FROM_BASE}(right(md5($1), 16), 16)`,
    "sha1|sha1_hex(data) -> text": (0, import_dialects_common_aggregates_shared.hex)(`${import_dialects_common_aggregates_shared.SHA1}($1)`),
    "sha1_binary(data) -> bytes": `${import_dialects_common_aggregates_shared.SHA1}($1)`,
    "sha2|sha2_hex(data, int = 256) -> text": (0, import_dialects_common_aggregates_shared.hex)(CHECKED_SHA2),
    "sha2_binary(data, int = 256) -> bytes": CHECKED_SHA2
  }),
  "hash(any...) -> int": import_dialects_common_aggregates_shared.stableHash,
  "aggregate hash_agg(any...) -> int": (call) => call.value("int", "('x' || left(md5(coalesce(@sum($1), 0)::text), 16))::bit(64)", (0, import_dialects_common_aggregates_shared.stableHash)(call)),
  "uuid_string() -> text": "gen_random_uuid()",
  "uuid_string(text, text) -> text": NAMED_UUID
};
var refusal = (message) => `if permissive = 0 then perform ${import_dialects_rules_routines_shared.FAIL}(${message}); end if; return jsonb_build_object('error', ${message});`;
var URL = (0, import_dialects_common_aggregates_shared.strict)(
  "parse_url",
  "(url text, permissive int8) returns jsonb",
  `declare
    m text[] := regexp_match(url, '^([A-Za-z][-+.A-Za-z0-9]*):(?://([^/?#]*)/?)?([^?#]*)(?:\\?([^#]*))?(?:#(.*))?$');
  begin
    if m is null then ${refusal("'scheme not specified'")} end if;
    return jsonb_build_object('scheme', m[1], 'host', regexp_replace(m[2], ':\\d+$', ''), 'port', substring(m[2] from ':(\\d+)$'),
      'path', case when url ~ '^[^/]*//[^/?#]*([?#]|$)' then null else m[3] end, 'query', m[4], 'fragment', m[5],
      'parameters', (select jsonb_object_agg(split_part(pair, '=', 1), substring(pair from '=(.*)'))
        from unnest(string_to_array(m[4], '&')) pair where pair <> ''));
  end`
);
var bitsOf = (address) => `upper(encode(substr(inet_send(${address}), 5), 'hex'))`;
var numberOf = (digits) => `('x' || ${digits})::bit(32)::int8`;
var IP = (0, import_dialects_common_aggregates_shared.strict)(
  "parse_ip",
  "(written text, kind text, permissive int8) returns jsonb",
  `declare address inet; digits text; first text; last text; begin
    begin
      address := case when lower(kind) = 'cidr' then written::cidr::inet else written::inet end;
    exception when data_exception then ${refusal("'invalid IP address'")}
    end;
    digits := ${bitsOf("address")};
    if written ~ '/' then first := ${bitsOf("network(address)")}; last := ${bitsOf("broadcast(address)")}; end if;
    return jsonb_strip_nulls(jsonb_build_object('family', family(address), 'host', split_part(written, '/', 1),
      'ip_type', lower(kind), 'snowflake$type', 'ip_address', 'netmask_prefix_length', nullif(split_part(written, '/', 2), '')::int,
      'ip_fields', array(select ${numberOf("substr(digits, i, 8)")} from generate_series(1, 32, 8) i))
      || case family(address)
        when 4 then jsonb_build_object('ipv4', ${numberOf("digits")}, 'ipv4_range_start', ${numberOf("first")}, 'ipv4_range_end', ${numberOf("last")})
        else jsonb_build_object('hex_ipv6', digits, 'hex_ipv6_range_start', first, 'hex_ipv6_range_end', last) end);
  end`
);
var addresses = {
  "parse_url(text, int = 0) -> map<text, json>": `${URL}($1, $2)`,
  "parse_ip(text, text, int = 0) -> map<text, json>": `${IP}($1, $2, $3)`
};
var HEX = `case when length($1) % 2 = 1 then ${import_dialects_rules_routines_shared.FAIL}('"' || $1 || '" is not hexadecimal.')::bytea else ${import_dialects_common_aggregates_shared.FROM_HEX}($1) end`;
var toBinary = (0, import_dialects_common_aggregates_shared.recoding)("read", { hex: { ...import_dialects_common_aggregates_shared.UPPER_HEX, read: HEX } });
var TO_BASE64 = (0, import_dialects_common_aggregates_shared.strict)(
  "to_base64",
  "(bytea, int8, text) returns text",
  `select coalesce(string_agg(substr(t, i, size), chr(10) order by i), '')
    from translate(${(0, import_dialects_common_aggregates_shared.base64)("$1")}, left('+/=', length($3)), $3) t,
      coalesce(nullif($2::int, 0), length(t) + 1) size, generate_series(1, length(t), size) i`
);
function decoders(name, parameters, template) {
  const pairs = Object.entries({ string: "text", binary: "bytes" }).flatMap(([suffix, type]) => {
    const rule = (call) => call.value(type, type === "text" ? `convert_from(${template}, 'UTF8')` : template, ...call.args);
    const signature = `${name}_decode_${suffix}(${parameters}) -> ${type}`;
    return [
      [signature, rule],
      [`try_${signature}`, (0, import_dialects_common_aggregates_shared.orNull)(rule)]
    ];
  });
  return Object.fromEntries(pairs);
}
var strings2 = {
  ...import_dialects_common_aggregates_shared.strings,
  ...(0, import_dialects_common_aggregates_shared.likes)("''"),
  "concat(text...) -> text": import_dialects_common_aggregates_shared.concatenation,
  "concat(bytes...) -> bytes": import_dialects_common_aggregates_shared.concatenation,
  "concat_ws(text, text...) -> text": "case when num_nulls($1, $*) = 0 then concat_ws($1, $*) end",
  "len|char_length|character_length(text) -> int": "length($1)",
  "length|len(bytes) -> int": "length($1)",
  "bit_length(text) -> int": "bit_length($1)",
  "bit_length(bytes) -> int": "bit_length($1)",
  "rtrimmed_length(text) -> int": "length(rtrim($1))",
  "substr|substring(text, int, int = 1000000000) -> text": `substr($1, ${(0, import_dialects_common_aggregates_shared.bounded)("case when $2 < - length($1) then length($1) + 1 when $2 < 0 then length($1) + 1 + $2 else int8larger($2, 1) end")}, ${(0, import_dialects_common_aggregates_shared.bounded)("int8larger($3, 0)")})`,
  "insert(text, int, int, text) -> text": "left($1, int8larger($2 - 1, 0)::int) || $4 || substr($1, ($2 + $3)::int)",
  "translate(text, text, text) -> text": `case when length($3) > length($2) and $1 is not null then ${import_dialects_rules_routines_shared.FAIL}('The target alphabet is too long.') else translate($1, $2, $3) end`,
  "replace(text, text) -> text": "replace($1, $2, '')",
  "contains(text, text) -> bool": "strpos($1, $2) > 0",
  "startswith(text, text) -> bool": "starts_with($1, $2)",
  "endswith(text, text) -> bool": "right($1, length($2)) = $2",
  "charindex|position(text, text) -> int": "strpos($2, $1)",
  "charindex|position(text, text, int) -> int": `${import_dialects_common_aggregates_shared.POSITION}($2, $1, int8larger($3, 1))`,
  "split(text, text) -> array<json>": `to_jsonb(${import_dialects_common_aggregates_shared.PARTS}($1, $2))`,
  "split_part(text, text, int) -> text": `${import_dialects_common_aggregates_shared.PART}(${import_dialects_common_aggregates_shared.PARTS}($1, $2), $3)`,
  "strtok(text, text = ' ', int = 1) -> text": `case when $2 is not null then (${TOKENS})[${(0, import_dialects_common_aggregates_shared.bounded)("$3")}] end`,
  "initcap(text, text?) -> text": (call) => call.value("text", `${import_dialects_common_aggregates_shared.INITCAP}($1, $2)`, call.arg(0), call.args[1] ?? (0, import_dialects_rules_coercion_shared.text)(import_dialects_common_aggregates_shared.WORD_DELIMITERS)),
  "ascii(text) -> int": `case when $1 = '' then 0 else get_byte(${(0, import_dialects_common_aggregates_shared.utf8)("$1")}, 0) end`,
  "unicode(text) -> int": "ascii($1)",
  "upper(text) -> text": import_dialects_common_aggregates_shared.FULL_UPPER,
  "char(int) -> text": (0, import_dialects_common_aggregates_shared.characterOf)("$1"),
  "space(int) -> text": "repeat(' ', $1::int)",
  "editdistance(text, text) -> int": `${import_dialects_common_aggregates_shared.LEVENSHTEIN}($1, $2)`,
  "editdistance(text, text, int) -> int": `int8smaller(${import_dialects_common_aggregates_shared.LEVENSHTEIN}($1, $2), int8larger($3, 0))`,
  "jarowinkler_similarity(text, text) -> int": `trunc(100 * ${import_dialects_common_aggregates_shared.JARO_WINKLER}(lower($1), lower($2), 0.1)::numeric)`,
  "soundex(text) -> text": `coalesce(nullif(${import_dialects_common_aggregates_shared.SOUNDEX}($1, false), ''), left('0000' || $1, 4))`,
  "soundex_p123(text) -> text": `coalesce(nullif(${import_dialects_common_aggregates_shared.SOUNDEX}($1, true), ''), left('0000' || $1, 4))`,
  "randstr(int, int) -> text": `left(translate(${(0, import_dialects_common_aggregates_shared.base64)("convert_to(repeat(md5($2::text), $1::int / 32 + 1), 'UTF8')")}, '+/=', 'abc'), $1::int)`,
  "aggregate listagg(any, text = '') -> text": (0, import_dialects_common_aggregates_shared.onTexts)("coalesce(@string_agg($1, $2), '')"),
  ...(0, import_dialects_common_aggregates_shared.asOnText)(
    "substr|substring(bytes, int, int?) -> bytes",
    "left|right(bytes, int) -> bytes",
    "lpad|rpad(bytes, int, bytes) -> bytes",
    "insert(bytes, int, int, bytes) -> bytes",
    "reverse(bytes) -> bytes",
    "concat_ws(bytes, bytes...) -> bytes",
    "contains|startswith|endswith(bytes, bytes) -> bool",
    "charindex|position(bytes, bytes, int?) -> int"
  ),
  "cast(text) -> bytes": HEX,
  "cast(bytes) -> text": import_dialects_common_aggregates_shared.UPPER_HEX.write,
  "cast(bytes) -> bytes": "$1",
  "to_binary(text, text = 'HEX') -> bytes": toBinary,
  "to_binary(bytes) -> bytes": "$1",
  "try_to_binary(text, text = 'HEX') -> bytes": (0, import_dialects_common_aggregates_shared.orNull)(toBinary),
  "to_char|to_varchar(any) -> text": (call) => call.cast(call.arg(0), "text"),
  "to_char|to_varchar(bytes, text) -> text": (0, import_dialects_common_aggregates_shared.recoding)("write", { hex: import_dialects_common_aggregates_shared.UPPER_HEX }),
  ...(0, import_dialects_common_aggregates_shared.forData)({
    "hex_encode(data, int = 1) -> text": "case when $2 = 0 then encode($1, 'hex') else upper(encode($1, 'hex')) end",
    "base64_encode(data, int = 0, text = '') -> text": `${TO_BASE64}($1, $2, $3)`
  }),
  ...decoders("hex", "text", HEX),
  ...decoders("base64", "text, text = ''", `${import_dialects_common_aggregates_shared.FROM_BASE64}(translate($1, $2, '+/='))`),
  "compress|decompress_string|decompress_binary|encrypt|decrypt(any...)": import_dialects_rules_coercion_shared.unsupported,
  "search(any, any, named: any...)": import_dialects_rules_coercion_shared.unsupported,
  "search(any...)": import_dialects_rules_coercion_shared.unsupported,
  ...formats,
  ...hashes,
  ...addresses,
  ...(0, import_dialects_common_aggregates_shared.sessionFacts)({
    "current_user|current_role|current_warehouse|current_database|current_account|current_account_name|current_organization_name|invoker_role": "DBT_GATE",
    current_schema: "PUBLIC",
    current_region: "AWS_US_EAST_1",
    current_role_type: "ROLE",
    current_session: "1",
    current_client: "PythonConnector 3.0.0",
    last_query_id: "00000000-0000-0000-0000-000000000000",
    current_version: "9.0.0"
  }),
  "is_role_in_session|is_database_role_in_session|is_granted_to_invoker_role(text) -> bool": "$1 = 'DBT_GATE'"
};
var TYPES = {
  "decimal(38,0)": "NUMBER, decimal, numeric, dec",
  int: "NUMBER(38,0), int, integer, bigint, smallint, tinyint, byteint",
  float: "FLOAT, float4, float8, double, double precision, real",
  text: "VARCHAR, string, text, char, character, nchar, nvarchar, nvarchar2, varchar2, char varying, character varying, nchar varying, uuid",
  bytes: "BINARY, varbinary",
  bool: "BOOLEAN, bool",
  date: "DATE",
  time: "TIME",
  timestamp: "TIMESTAMP_NTZ, timestampntz, timestamp, datetime, timestamp without time zone",
  instant: "TIMESTAMP_LTZ, timestampltz, timestamp with local time zone",
  zoned: "TIMESTAMP_TZ, timestamptz, timestamp with time zone",
  json: "VARIANT",
  "array<json>": "ARRAY",
  "map<text, json>": "OBJECT",
  geography: "GEOGRAPHY",
  geometry: "GEOMETRY"
};
var dialect = {
  name: "snowflake",
  ...(0, import_dialects_common_aggregates_shared.typeNames)("snowflake", TYPES, { limitsText: true, isUntyped: true }),
  names: {
    aliases: {
      select: "input",
      join: "input",
      where: "input",
      groupBy: "input",
      having: "grouped",
      qualify: "grouped",
      orderBy: "output"
    },
    using: "first-column",
    hasFields: false,
    recursesUnasked: true
  },
  coercions: {
    implicit: {
      bool: ["text", "json", "int"],
      int: ["decimal", "float", "text", "bool", "json"],
      decimal: ["float", "int", "text", "bool", "json"],
      float: ["decimal", "int", "text", "bool", "json"],
      text: ["decimal", "float", "int", "timestamp", "date", "instant", "zoned", "time", "bool", "json"],
      date: ["timestamp", "instant", "zoned", "text", "json"],
      time: ["text", "json"],
      timestamp: ["instant", "zoned", "date", "text", "time", "json"],
      instant: ["zoned", "timestamp", "date", "text", "time", "json"],
      zoned: ["instant", "timestamp", "date", "text", "time", "json"],
      json: [
        "text",
        "float",
        "decimal",
        "int",
        "array",
        "map",
        "timestamp",
        "date",
        "instant",
        "zoned",
        "time",
        "bool"
      ],
      array: ["json"],
      map: ["json"]
    },
    ofTextLiteral: [],
    precedence: [
      "json",
      "text",
      "int",
      "decimal",
      "float",
      "bool",
      "time",
      "date",
      "timestamp",
      "instant",
      "zoned",
      "array",
      "map"
    ],
    meetings: { "text int": "decimal", "json int": "float" },
    ofNull: "text"
  },
  rules: [numbers, strings2, regex, dates, nested, aggregates2, import_dialects_common_geography_shared.snowflakeGeography, import_dialects_common_aggregates_shared.comparisons],
  refusals: refusals2,
  nestsWindows: ({ name }) => name.startsWith("conditional_"),
  fractions: "decimal",
  unnamed: (_, before) => `$${before.length + 1}`,
  skipsUnusedCtes: true
};
