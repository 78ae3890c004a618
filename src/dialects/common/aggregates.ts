import { UnsupportedSql } from "../../sql/errors.ts";
import { digitsOf } from "../rules/coercion.ts";
import { aggregate, routine } from "../rules/routines.ts";
import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { comparable, invalid, sortable, sortsByPrefix, unsorted } from "../rules/values.ts";
import { decimalOf, kindOf, storageOf, type Type } from "../types.ts";
import { HUGE_INTEGER } from "../widths.ts";
import { MOST_DIGITS } from "./arithmetic.ts";

/** An aggregate that folds the values that are not NULL. */
function folding(stem: string, step: string, type = "anyelement"): string {
  const fold = routine(
    `${stem}_step`,
    `(${type}, ${type}) returns ${type}`,
    `begin return ${step}; end`,
    "immutable strict",
  );
  return aggregate(stem, `(${type}) (sfunc = ${fold}, stype = ${type})`);
}

export const FIRST = folding("first", "$1");
export const LAST = folding("last", "$2");
const FOLDED = { max: folding("max", "greatest($1, $2)"), min: folding("min", "least($1, $2)") };
export const BIT_XOR = folding("bit_xor", "$1 # $2", "int8");
export const PRODUCT = folding("product", "$1 * $2", "float8");

function extreme(name: "min" | "max"): Rule {
  return (call) => {
    const { returns } = call;
    if (returns === "bool") return call.value(returns, name === "max" ? "@bool_or($1)" : "@bool_and($1)");
    if (sortsByPrefix(returns)) return call.value(returns, unsorted(`@${name}($1)`), sortable(call.arg(0)));
    return call.value(returns, `@${["jsonb", "bytea"].includes(storageOf(returns)) ? FOLDED[name] : name}($1)`);
  };
}

/** The value of the row with the highest or lowest key. */
export function valueBy(direction: "asc" | "desc", skipsNullValues = false): Rule {
  return (call) => {
    const key = { ...call.arg(1), sql: comparable(call.arg(1)) };
    const where = skipsNullValues ? "$2 is not null and $1 is not null" : "$2 is not null";
    return call.value(call.returns, `(@array_agg($1 order by $2 ${direction} where ${where}))[1]`, call.arg(0), key);
  };
}

/** The widest decimal with `more` places than the value has. */
export function widened(value: Value, more = 0): Type {
  if (value.type === HUGE_INTEGER) return value.type;
  const digits = digitsOf(value);
  return digits ? decimalOf(MOST_DIGITS, Math.min(MOST_DIGITS, digits.scale + more)) : kindOf(value.type);
}

export function percentile(
  call: Call,
  form: "cont" | "disc",
  type: Type,
  value: Value,
  fraction: Value,
  descending = false,
): Value {
  if (form === "disc" && sortsByPrefix(value.type))
    return call.value(type, unsorted("$1"), percentile(call, form, "text", sortable(value), fraction, descending));
  // Postgres interpolates between intervals, but not between timestamps.
  const origin = form === "cont" && type === "timestamp" ? "timestamp 'epoch'" : undefined;
  const key = origin ? `$1::timestamp - ${origin}` : form === "cont" ? "$1::float8" : "$1";
  const within = `@percentile_${form}($2::float8) within group (order by ${key}${descending ? " desc" : ""})`;
  const found = origin ? `${origin} + ${within}` : within;
  return call
    .with({ orderBy: [] })
    .value(type, form === "cont" && kindOf(type) === "decimal" ? `(${found})::numeric` : found, value, fraction);
}

/** `percentile_cont(0.5) within group (order by x)`. */
export function withinGroup(
  form: "cont" | "disc",
  typeOf: (value: Value) => Type = ({ type }) => type,
): (call: Call) => Value {
  return (call) => {
    const [key] = call.orderBy ?? [];
    if (!key) return invalid(`\`${call.name}\` needs \`within group (order by …)\`.`);
    if (form === "cont" && !["int", "decimal", "float", "null", "unknown"].includes(kindOf(key.value.type)))
      throw new UnsupportedSql(`\`${call.name}\` is translated only for numbers.`);
    return percentile(call, form, typeOf(key.value), key.value, call.arg(0), key.descending);
  };
}

/** `count(a, b)` counts the rows with no NULL. */
export const countRows: Rule = (call) =>
  call.value("int", "@count(jsonb_build_array($1, $*) where num_nulls($1, $*) = 0)");

const statistics = (names: string, parameters: string, args: string): Rules =>
  Object.fromEntries(
    names.split(" ").map((name) => [`aggregate ${name}(${parameters}) -> float`, `@${name}(${args})`]),
  );

/** What every warehouse has. Each lists its own before them. */
export const aggregates: Rules = {
  "aggregate count() -> int": "@count(*)",
  "aggregate count(any) -> int": "@count($1)",
  "aggregate sum(int) -> int": "@sum($1)",
  "aggregate sum(float) -> float": "@sum($1)",
  "aggregate sum(decimal)": (call) => call.value(widened(call.arg(0)), "@sum($1)"),
  "aggregate avg(float) -> float": "@avg($1)",
  "aggregate min(T) -> T": extreme("min"),
  "aggregate max(T) -> T": extreme("max"),
  "aggregate any_value(T) -> T": `@${FIRST}($1)`,
  "aggregate grouping(any...) -> int": (call) => call.value("int", "grouping($*)"),
  ...statistics("stddev stddev_samp stddev_pop variance var_samp var_pop", "float", "$1"),
  ...statistics("corr covar_pop covar_samp", "float, float", "$1, $2"),
};

export const regressions: Rules = {
  ...statistics(
    "regr_avgx regr_avgy regr_intercept regr_r2 regr_slope regr_sxx regr_sxy regr_syy",
    "float, float",
    "$1, $2",
  ),
  "aggregate regr_count(float, float) -> int": "@regr_count($1, $2)",
};

/** An estimate is exact on as few rows as a check has. */
export const countDistinct: Rule = (call) =>
  call.over
    ? call.aggregate("count", { distinct: true }, call.arg(0))
    : call.with({ distinct: true }).value("int", "@count($1)");

export const bitAggregates: Rules = {
  "aggregate bit_and(int) -> $1": "@bit_and($1)",
  "aggregate bit_or(int) -> $1": "@bit_or($1)",
  "aggregate bit_xor(int) -> $1": `@${BIT_XOR}($1)`,
};
