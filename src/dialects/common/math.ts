import type { Rules } from "../rules/rule.ts";

const plain = (names: string): Rules =>
  Object.fromEntries(names.split(" ").map((name) => [`${name}(float) -> float`, `${name}($1)`]));

/** What every warehouse has with Postgres's meaning. */
export const math: Rules = {
  ...plain("exp sqrt cbrt ln sin cos tan cot asin acos atan sinh cosh tanh asinh acosh atanh"),
  "abs(number) -> $1": "abs($1)",
  "atan2(float, float) -> float": "atan2($1, $2)",
  "pow|power(float, float) -> float": "power($1, $2)",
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
