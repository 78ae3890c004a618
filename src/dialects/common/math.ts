import { FAIL, routine } from "../rules/routines.ts";
import type { Rules } from "../rules/rule.ts";

const plain = (names: string): Rules =>
  Object.fromEntries(names.split(" ").map((name) => [`${name}(float) -> float`, `${name}($1)`]));

/** Postgres reports a result that is too small or too large for a float, where the warehouses give 0 or infinity. */
const exponential = (beyond: string): string => `case when $1 < -745 then 0 ${beyond} else exp($1) end`;
export const FINITE_EXP = exponential("");

/** Immutable, so that Postgres works out the constant powers of dbt's date spine once and not for each row. */
const POWER = routine(
  "power",
  "(x float8, y float8) returns float8",
  `select case when x = 0 and y < 0 then 'Infinity' when x = 0 or abs(x) + abs(y) >= 'Infinity' or x < 0 and y <> trunc(y) then power(x, y)
    when y * ln(abs(x)) < -745 then 0
    when y * ln(abs(x)) > 709.782 then power(sign(x), y) * 'Infinity' else power(x, y) end`,
  "immutable strict",
);

/** What every warehouse has with Postgres's meaning. */
export const math: Rules = {
  ...plain("sqrt cbrt ln sin cos tan cot asin acos atan sinh cosh tanh asinh acosh atanh"),
  "abs(number) -> $1": "abs($1)",
  "atan2(float, float) -> float": "atan2($1, $2)",
  "exp(float) -> float": exponential("when $1 > 709.782 and $1 <> 'NaN' then 'Infinity'"),
  "pow|power(float, float) -> float": `${POWER}($1, $2)`,
};

export const within = (domain: string, template: string): string =>
  `case when not (${domain}) then 'NaN' else ${template} end`;

/** For an engine that gives NaN outside a function's domain. */
export const undefinedAsNaN: Rules = {
  "acosh(float) -> float": within("$1 >= 1", "acosh($1)"),
  "atanh(float) -> float": within("abs($1) <= 1", "atanh($1)"),
  "pow|power(float, float) -> float": within("$1 >= 0 or $2 = trunc($2)", `${POWER}($1, $2)`),
};

export const angles: Rules = { ...plain("degrees radians"), "pi() -> float": "pi()" };

/** By way of numeric, as a quotient of two logarithms of floats can miss a whole result. */
export const logarithm = (base: string, value: string): string =>
  `log(${base}::text::numeric, ${value}::text::numeric)`;

export const bitOperators: Rules = {
  "&(int, int) -> int": "$1 & $2",
  "|(int, int) -> int": "$1 | $2",
  "~(int) -> int": "~ $1",
  "<<(int, int) -> int": "case when $2 > 63 then 0 else $1 << $2::int end",
};

export const BIT_COUNT = "length(replace($1::bit(64)::text, '0', ''))";

/** `formula` aggregates the pairs of elements `a` and `b`. */
export const ofVectors = (formula: string): string =>
  `select case when count(a + b) < count(*) then ${FAIL}('The vectors differ in length, or have a NULL.')::float8 else ${formula} end
    from unnest(array(select jsonb_array_elements_text($1)::float8), array(select jsonb_array_elements_text($2)::float8)) _v(a, b)
    having $1 || $2 is not null`;

export const EUCLIDEAN = "sqrt(sum((a - b) ^ 2))";
export const COSINE = "sum(a * b) / sqrt(sum(a ^ 2) * sum(b ^ 2))";
