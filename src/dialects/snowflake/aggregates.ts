import {
  BIT_XOR,
  aggregates as common,
  countDistinct,
  countRows,
  percentile,
  regressions,
  valueBy,
  widened,
  withinGroup,
} from "../common/aggregates.ts";
import { SAMPLE_KURTOSIS, SAMPLE_SKEWNESS, sketches, valuesBy } from "../common/statistics.ts";
import { RANKS, windows } from "../common/windows.ts";
import { digitsOf } from "../rules/coercion.ts";
import { aggregate, routine } from "../rules/routines.ts";
import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { pick } from "../rules/signature.ts";
import { literal } from "../rules/values.ts";
import { kindOf, type Type } from "../types.ts";
import { quotientScale } from "./numbers.ts";

function average(call: Call): Value {
  const scale = digitsOf(call.arg(0))?.scale ?? 0;
  return call.value(widened(call.arg(0), quotientScale(scale) - scale), "@avg($1)");
}

/** The variance of exact numbers is one too, with the places of a quotient of their squares. */
function variance(name: string): Rule {
  return (call) => {
    const digits = digitsOf(call.arg(0));
    if (!digits) return call.value("float", `@${name}($1)`);
    return call.value(widened(call.arg(0), quotientScale(2 * digits.scale) - digits.scale), `@${name}($1)`);
  };
}

const interpolated = (value: Value): Type => widened(value, 3);

const soFar = (call: Call): Call =>
  call.with({ over: call.over && { ...call.over, frame: "rows unbounded preceding" } });

/** Its state is how often the value has changed, and the last value. A step to or from NULL is no change. */
const CHANGES = aggregate(
  "changes",
  `(jsonb) (stype = jsonb, initcond = '[0, null]', sfunc = ${routine(
    "changes_step",
    "(jsonb, jsonb) returns jsonb",
    "select jsonb_build_array(($1 ->> 0)::int8 + coalesce(nullif($1 -> 1, 'null') <> $2, false)::int, $2)",
  )})`,
);

export const aggregates: Rules = {
  ...pick(common, "count sum avg min max any_value grouping stddev stddev_samp stddev_pop corr covar_pop covar_samp"),
  "aggregate count(json) -> int": "@count(nullif($1, 'null'::jsonb))",
  "aggregate count(any, any...) -> int": countRows,
  // It is NULL only where there are no rows.
  "aggregate count_if(bool) -> int": "@sum(coalesce($1::int, 0))",
  "aggregate sum(int) -> decimal(38,0)": "@sum($1)",
  "aggregate sum(text) -> float": (call) => call.value("float", "@sum($1)", call.cast(call.arg(0), "float")),
  "aggregate avg(number)": (call) =>
    kindOf(call.arg(0).type) === "float" ? call.value("float", "@avg($1)") : average(call),
  "aggregate variance|variance_samp|var_samp(number)": variance("var_samp"),
  "aggregate variance_pop|var_pop(number)": variance("var_pop"),
  "aggregate booland_agg(bool) -> bool": "@bool_and($1)",
  "aggregate boolor_agg(bool) -> bool": "@bool_or($1)",
  "aggregate boolxor_agg(bool) -> bool": "@sum($1::int) = 1",
  "aggregate bitand_agg|bitandagg|bit_and_agg|bit_andagg(int) -> int": "@bit_and($1)",
  "aggregate bitor_agg|bitoragg|bit_or_agg|bit_oragg(int) -> int": "@bit_or($1)",
  "aggregate bitxor_agg|bitxoragg|bit_xor_agg|bit_xoragg(int) -> int": `@${BIT_XOR}($1)`,
  "aggregate approx_count_distinct|approximate_count_distinct|hll(any) -> int": countDistinct,
  "aggregate approx_count_distinct|hll(any, any...) -> int": (call) =>
    call.aggregate("count", { distinct: true }, ...call.args),
  "aggregate grouping_id(any...) -> int": "grouping($*)",
  "ordered max_by(T, any) -> T": valueBy("desc"),
  "ordered min_by(T, any) -> T": valueBy("asc"),
  "ordered max_by(any, any, int) -> array<json>": valuesBy("desc"),
  "ordered min_by(any, any, int) -> array<json>": valuesBy("asc"),
  "aggregate skew(float) -> float": SAMPLE_SKEWNESS,
  "aggregate kurtosis(float) -> float": SAMPLE_KURTOSIS,
  ...sketches("hll_accumulate", "hll_combine", "hll_estimate"),
  "ordered median(number)": (call) =>
    percentile(call, "cont", interpolated(call.arg(0)), call.arg(0), literal("float", "0.5")),
  "ordered percentile_cont(float)": withinGroup("cont", interpolated),
  "ordered percentile_disc(float)": withinGroup("disc"),
  "ordered approx_percentile(number, float) -> float": (call) =>
    percentile(call, "cont", "float", call.arg(0), call.arg(1)),
  "ordered mode(T) -> T": "@mode() within group (order by $1)",
  ...regressions,
  ...windows({ seesWhole: true, ordered: [...RANKS, "row_number", "first_value", "last_value", "nth_value"] }),
  "window ratio_to_report(number)": (call) => {
    const total = call
      .with({ over: call.over && { partitionBy: call.over.partitionBy, orderBy: [] } })
      .value(widened(call.arg(0)), "@sum($1)");
    return call.call("/", call.arg(0), call.call("nullifzero", total));
  },
  "window conditional_true_event(bool) -> int": (call) => soFar(call).value("int", "@count(* where $1)"),
  "window conditional_change_event(any) -> int": (call) =>
    soFar(call).value("int", `(@${CHANGES}(to_jsonb($1))) ->> 0`),
};
