import { attempted, EXACT, EXACT_QUOTIENT, unlessZero } from "../common/arithmetic.ts";
import { BITS } from "../common/bytes.ts";
import { casts, checked, DECIMAL, GENERAL, INTEGER, textToBool } from "../common/casts.ts";
import { conditionals, extremes } from "../common/conditionals.ts";
import { refusedCasts } from "../common/dates.ts";
import { BIT_COUNT, bitOperators, COSINE, EUCLIDEAN, FINITE_EXP, logarithm, math, ofVectors } from "../common/math.ts";
import { type Mode, ROUND_FLOAT, rounded } from "../common/rounding.ts";
import { isFloatLiteral } from "../rules/coercion.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { pick } from "../rules/signature.ts";
import { invalid, unsupported } from "../rules/values.ts";
import { kindOf, shapeOf, type Type } from "../types.ts";
import { BIGNUMERIC } from "../widths.ts";

const isBig = ({ type }: Pick<Value, "type">): boolean =>
  (shapeOf(type).precision ?? 0) > 38 || (shapeOf(type).scale ?? 0) > 9;

/** NUMERIC has nine places, and shows none that it does not need. */
export function decimalResult(call: Call, template: string, ...values: Value[]): Value {
  const type = (values.length > 0 ? values : call.args).some(isBig) ? BIGNUMERIC : "decimal";
  return call.value(type, type === BIGNUMERIC ? template : `trim_scale(round((${template})::numeric, 9))`, ...values);
}

function binary(template: string, ofInts: Type = "int", ofDecimals = template): Rule {
  return (call) => {
    const kinds = call.args.map((value) => kindOf(value.type));
    const isDecimal =
      kinds.includes("decimal") && call.args.every((value) => value.type !== "float" || isFloatLiteral(value));
    if (isDecimal)
      return decimalResult(
        call,
        ofDecimals,
        ...call.args.map((value) => (kindOf(value.type) === "decimal" ? value : call.cast(value, "decimal"))),
      );
    const type = kinds.includes("float") ? "float" : ofInts;
    return call.value(type, template, ...call.args.map((value) => call.cast(value, type)));
  };
}

/** An int is rounded as a float. */
function rounding(mode: Mode): Rule {
  return (call) => {
    const value = kindOf(call.arg(0).type) === "int" ? call.cast(call.arg(0), "float") : call.arg(0);
    const result = rounded(call, mode, value, call.args[1], "exact");
    return kindOf(value.type) === "decimal" ? call.cast(result, isBig(value) ? BIGNUMERIC : "decimal") : result;
  };
}

const ROUNDING_MODES: Readonly<Record<string, Mode>> = { ROUND_HALF_AWAY_FROM_ZERO: "round", ROUND_HALF_EVEN: "even" };

const toDecimal =
  (template: string): Rule =>
  (call) =>
    call.value(call.returns, call.returns === "decimal" ? `trim_scale((${template})::numeric(38,9))` : template);

const ofDecimal =
  (template: string): Rule =>
  (call) =>
    decimalResult(call, template);
/** Blanks and commas are skipped, and the sign may stand last. */
const LOOSE_NUMBER = "regexp_replace(regexp_replace($1, '[\\s,]', '', 'g'), '^(.*)([-+])$', '\\2\\1')";
const HEX = "[-+]?0x[\\da-f]{1,16}";
const FROM_HEX =
  "case when $1 ~ '-' then -1 else 1 end * ('x' || lpad(substring(btrim($1) from '(?i)x(.*)'), 16, '0'))::bit(64)::int8";

export const numbers: Rules = {
  "+(number, number)": binary("$1 + $2"),
  "-(number, number)": binary("$1 - $2"),
  "*(number, number)": binary("$1 * $2"),
  "/(number, number)": binary("$1 / $2", "float", EXACT_QUOTIENT),
  "-(number) -> $1": "- $1",
  "+(number) -> $1": "$1",
  "div(int, int) -> int": "$1 / $2",
  "div(decimal, decimal)": ofDecimal("div($1, $2)"),
  "mod(int, int) -> int": "$1 % $2",
  "mod(decimal, decimal)": ofDecimal("$1 % $2"),
  "safe_divide(number, number)": (call) =>
    isFloatLiteral(call.arg(1)) && Number(call.arg(1).constant) !== 0
      ? call.call("/", ...call.args)
      : unlessZero("/")(call),
  "safe_add(number, number)": attempted("+"),
  "safe_subtract(number, number)": attempted("-"),
  "safe_multiply(number, number)": attempted("*"),
  "safe_negate(number)": attempted("-"),
  "ieee_divide(float, float) -> float": "case when $2 <> 0 then $1 / $2 when $2 = 0 then $1 * 'Infinity'::float8 end",
  ...math,
  "exp(float) -> float": FINITE_EXP,
  "coth(float) -> float": "1 / tanh($1)",
  "csch(float) -> float": "1 / sinh($1)",
  "sech(float) -> float": "1 / cosh($1)",
  "sqrt(decimal)": ofDecimal("sqrt(round($1, 38))"),
  "pow|power(number, number)": binary("power($1, $2)", "float", "power(round($1, 38), $2)"),
  "sign(number) -> $1": "sign($1)",
  "log(float) -> float": "ln($1)",
  "log(float, float) -> float": logarithm("$2", "$1"),
  "log10(float) -> float": "log($1)",
  "sec(float) -> float": "1 / cos($1)",
  "csc(float) -> float": "1 / sin($1)",
  "is_nan(float) -> bool": "$1 = 'NaN'",
  "is_inf(float) -> bool": "abs($1) = 'Infinity'",
  "rand() -> float": "random()",
  "round(number, int?)": rounding("round"),
  "round(decimal, int, text)": (call) =>
    call.cast(
      rounded(call, ROUNDING_MODES[call.constant(2)] ?? invalid("This is no rounding mode."), call.arg(0), call.arg(1)),
      "decimal",
    ),
  "trunc(number, int?)": rounding("trunc"),
  "ceil|ceiling(number)": rounding("ceil"),
  "floor(number)": rounding("floor"),
  ...bitOperators,
  "^(int, int) -> int": "$1 # $2",
  ">>(int, int) -> int": "($1::bit(64) >> least($2, 64)::int)::int8",
  "bit_count(int) -> int": BIT_COUNT,
  "bit_count(bytes) -> int": `length(replace(${BITS}($1), '0', ''))`,
  "~|<<|>>(bytes, int?)": unsupported,
  "euclidean_distance(array<float>, array<float>) -> float": ofVectors(EUCLIDEAN),
  "cosine_distance(array<float>, array<float>) -> float": ofVectors(`1 - ${COSINE}`),
  "euclidean_distance|cosine_distance(array<struct>, array<struct>)": unsupported,

  ...pick(conditionals, "coalesce ifnull if zeroifnull nullifzero"),
  "nullif(T, T) -> T": "nullif($1, $2)",
  ...extremes(true),
  "error(text) -> null": `${FAIL}($1)`,

  "parse_numeric(text)": (call) => call.cast(call.value("text", LOOSE_NUMBER), "decimal"),
  "parse_bignumeric(text)": (call) => call.cast(call.value("text", LOOSE_NUMBER), BIGNUMERIC),
  ...casts,
  ...refusedCasts(["float", "decimal"], ["bool"]),
  ...refusedCasts(["bool"], ["float", "decimal"]),
  "cast(float) -> int": `${ROUND_FLOAT}($1)`,
  "cast(float) -> decimal": toDecimal(`${EXACT}($1)`),
  "cast(decimal) -> decimal": toDecimal("$1"),
  "cast(text) -> decimal": toDecimal(`${checked(DECIMAL, "NUMERIC")}::numeric`),
  "cast(decimal) -> text": "trim_scale($1)",
  "cast(float) -> text": `case when ${GENERAL}($1, 15)::float8 = $1 then ${GENERAL}($1, 15) else ${GENERAL}($1, 17) end`,
  "cast(text) -> int": `case when $1 ~* '^\\s*${HEX}\\s*$' then ${FROM_HEX} else ${checked(INTEGER, "INT64")}::int8 end`,
  "cast(text) -> bool": textToBool("true", "false"),
};
