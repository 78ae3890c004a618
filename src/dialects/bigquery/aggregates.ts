import { bitAggregates, aggregates as common, countDistinct, percentile, valueBy } from "../common/aggregates.ts";
import { sketches } from "../common/statistics.ts";
import { RANKS, windows } from "../common/windows.ts";
import type { Rule, Rules } from "../rules/rule.ts";
import { unsupported } from "../rules/values.ts";
import { kindOf } from "../types.ts";
import { decimalResult } from "./numbers.ts";

/** With `respect nulls`, NULL is the lowest value. */
const WITH_NULLS = "(@array_agg($1 order by $1 nulls first))[greatest(1, ceil($2::float8 * @count(*)))]";

function percentileOf(form: "cont" | "disc"): Rule {
  return (call) => {
    const { type } = call.arg(0);
    if (call.ignoreNulls === false) return form === "disc" ? call.value(type, WITH_NULLS) : unsupported(call);
    return percentile(
      call,
      form,
      form === "disc" || kindOf(type) === "decimal" ? type : "float",
      call.arg(0),
      call.arg(1),
    );
  };
}

export const aggregates: Rules = {
  ...common,
  "aggregate sum(decimal)": (call) => decimalResult(call, "@sum($1)"),
  // Values that do not vary have NaN.
  "aggregate corr(float, float) -> float": "case when @regr_count($1, $2) > 1 then coalesce(@corr($1, $2), 'NaN') end",
  "aggregate avg(int) -> float": "@avg($1)",
  "aggregate avg(decimal)": (call) => decimalResult(call, "@avg(round($1, 38))"),
  "aggregate countif(bool) -> int": "@count(* where $1)",
  "aggregate logical_and(bool) -> bool": "@bool_and($1)",
  "aggregate logical_or(bool) -> bool": "@bool_or($1)",
  "aggregate approx_count_distinct(any) -> int": countDistinct,
  ...sketches("hll_count.init", "hll_count.merge_partial", "hll_count.extract", "hll_count.merge"),
  ...bitAggregates,
  "ordered max_by(T, any) -> T": valueBy("desc"),
  "ordered min_by(T, any) -> T": valueBy("asc"),
  "ordered percentile_cont(number, float)": percentileOf("cont"),
  "ordered percentile_disc(any, float)": percentileOf("disc"),
  ...windows({ ordered: [...RANKS, "first_value", "last_value", "nth_value"] }),
};
