import {
  arithmetic,
  type DigitRule,
  ofProduct,
  ofQuotient,
  ofSum,
  quotient,
  remainder,
  resultOf,
  withWhole,
} from "../common/arithmetic.ts";
import { casts, checked, DECIMAL, GENERAL, lengthLimit, textToBool } from "../common/casts.ts";
import { conditionals, extremes } from "../common/conditionals.ts";
import { angles, logarithm, math } from "../common/math.ts";
import { ROUND_FLOAT, ROUND_SCALED, rounded, rounding } from "../common/rounding.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { pick } from "../rules/signature.ts";
import { invalid, unsupported } from "../rules/values.ts";
import { decimalOf, kindOf, type Type } from "../types.ts";

const product: DigitRule = (left, right) => {
  const { precision, scale } = ofProduct(left, right);
  return withWhole(precision - scale, Math.min(scale, Math.max(left.scale, right.scale, 12)));
};

/** A quotient has six more places than its dividend, up to twelve. */
export const quotientScale = (scale: number): number => Math.max(scale, Math.min(scale + 6, 12));

const divide: Rule = (call) =>
  quotient(
    call,
    resultOf(call.arg(0), call.arg(1), (left, right) => ofQuotient(left, right, quotientScale(left.scale)), "decimal"),
  );

function dividedOrZero(isZero: string): Rule {
  return (call) => {
    const result = call.call("/", ...call.args);
    return call.value(result.type, `case when ${isZero} then 0 else $3 end`, ...call.args, result);
  };
}

const ROUNDING_MODES = { half_away_from_zero: "round", half_to_even: "even" } as const;

function roundBy(call: Call): Value {
  const name = call.constant(2).toLowerCase();
  const mode =
    name in ROUNDING_MODES
      ? ROUNDING_MODES[name as keyof typeof ROUNDING_MODES]
      : invalid(`\`${name}\` is no rounding mode.`);
  return rounded(call, mode, call.arg(0), call.arg(1));
}

/** A generator's bits as a share between 0 and 1. */
const share = (bits: string): string => `(hashint8(${bits}) + 2147483648) / 4294967296.0`;

function uniform(template: string): Rule {
  return (call) => call.value(call.returns, template, call.arg(0), call.arg(1), call.value("float", share("$3")));
}

const digitsAsked = (call: Call): Type => decimalOf(Number(call.constant(1)), Number(call.constant(2)));
const converted =
  (typeOf: (call: Call) => Type): Rule =>
  (call) =>
    call.cast(call.arg(0), typeOf(call));
const tried =
  (typeOf: (call: Call) => Type): Rule =>
  (call) =>
    call.attempt([call.arg(0)], ([value = call.arg(0)]) => call.cast(value, typeOf(call)));
const declared = ({ returns }: Call): Type => returns;

export const numbers: Rules = {
  ...arithmetic(ofSum, product),
  "/(number, number)": divide,
  "%|mod(number, number)": remainder,
  "div0(number, number)": dividedOrZero("$2 = 0 and $1 is not null"),
  "div0null(number, number)": dividedOrZero("coalesce($2, 0) = 0 and $1 is not null"),
  ...math,
  ...angles,
  "sign(number) -> int": "sign($1)",
  "square(float) -> float": "$1 * $1",
  "factorial(int) -> decimal(37,0)": "factorial($1)",
  "log(float, float) -> float": logarithm("$1", "$2"),
  "round(expr: number, scale: int = 0)": (call) =>
    kindOf(call.arg(0).type) === "float" && Math.abs(Number(call.arg(1).constant)) < 16
      ? call.value("float", ROUND_SCALED)
      : rounded(call, "round", call.arg(0), call.arg(1)),
  "round(expr: number, scale: int, rounding_mode: text)": roundBy,
  "ceil|ceiling(number, int = 0)": rounding("ceil"),
  "floor(number, int = 0)": rounding("floor"),
  "trunc|truncate(number, int = 0)": rounding("trunc"),
  "width_bucket(decimal, decimal, decimal, int) -> int": "width_bucket($1, $2, $3, $4::int)",
  "haversine(float, float, float, float) -> float":
    "12742 * asin(sqrt(sin(radians($3 - $1) / 2) ^ 2 + cos(radians($1)) * cos(radians($3)) * sin(radians($4 - $2) / 2) ^ 2))",
  "bitand|bit_and(int, int) -> int": "$1 & $2",
  "bitor|bit_or(int, int) -> int": "$1 | $2",
  "bitxor|bit_xor(int, int) -> int": "$1 # $2",
  "bitnot|bit_not(int) -> int": "~ $1",
  "bitshiftleft|bit_shiftleft(int, int) -> decimal(38,0)": "$1 * 2::numeric ^ $2",
  "bitshiftright|bit_shiftright(int, int) -> int": "$1 >> $2::int",
  "getbit(int, int) -> int": "($1 >> least($2, 63)::int) & 1",
  "bitand|bitor|bitxor|bit_and|bit_or|bit_xor(bytes, bytes, text?)": unsupported,
  "bitnot|bit_not|bitshiftleft|bit_shiftleft|bitshiftright|bit_shiftright(bytes, int?)": unsupported,
  "normal(float, float, int) -> float": (call) =>
    call.value(
      "float",
      "$1 + $2 * sqrt(-2 * ln(1 - $3)) * cos(2 * pi() * $4)",
      call.arg(0),
      call.arg(1),
      call.value("float", share("$3")),
      call.value("float", share("~ $3 / 3")),
    ),
  "random(int?) -> int": "floor((random() - 0.5) * 1.8e19)",
  "uniform(int, int, int) -> int": uniform("$1 + floor($3 * ($2 - $1 + 1))"),
  "uniform(float, float, int) -> float": uniform("$1 + $3 * ($2 - $1)"),

  ...pick(conditionals, "coalesce ifnull nvl nullif iff nvl2 decode zeroifnull nullifzero equal_null"),
  ...extremes(true),
  ...extremes(false, "_ignore_nulls"),
  "booland(int, int) -> bool": "$1 <> 0 and $2 <> 0",
  "boolor(int, int) -> bool": "$1 <> 0 or $2 <> 0",
  "boolxor(int, int) -> bool": "($1 = 0) <> ($2 = 0)",
  "boolnot(int) -> bool": "$1 = 0",
  "regr_valx(float, float) -> float": "case when $1 is not null then $2 end",
  "regr_valy(float, float) -> float": "case when $2 is not null then $1 end",

  "to_number|to_decimal|to_numeric(any, int = 38, int = 0)": converted(digitsAsked),
  "try_to_number|try_to_decimal|try_to_numeric(any, int = 38, int = 0)": tried(digitsAsked),
  "to_double(any) -> float": converted(declared),
  "try_to_double(any) -> float": tried(declared),
  "to_boolean(any) -> bool": converted(declared),
  "try_to_boolean(any) -> bool": tried(declared),
  ...casts,
  "cast(float) -> int": `${ROUND_FLOAT}($1)`,
  "cast(float) -> text": `replace(${GENERAL}($1, 10), 'nan', 'NaN')`,
  "cast(text) -> int": `${checked(DECIMAL, "number")}::numeric`,
  "cast(text) -> bool": textToBool("true|t|yes|y|on|1", "false|f|no|n|off|0"),
  "cast(text) -> text": lengthLimit(
    `case when length($1) > $2 then ${FAIL}('value too long for type VARCHAR($2)') else $1 end`,
  ),
};
