import {
  bitAggregates,
  aggregates as common,
  countDistinct,
  PRODUCT,
  percentile,
  regressions,
  valueBy,
  withinGroup,
} from "../common/aggregates.ts";
import { windows } from "../common/windows.ts";
import type { Rule, Rules, Value } from "../rules/rule.ts";
import { literal, unsupported } from "../rules/values.ts";
import { isNumber, kindOf, type Type } from "../types.ts";

const interpolated = ({ type }: Value): Type => (kindOf(type) === "decimal" ? type : "float");

const quantile =
  (form: "cont" | "disc"): Rule =>
  (call) => {
    const value = call.arg(0);
    if (kindOf(call.arg(1).type) === "array" || (form === "cont" && !isNumber(value.type))) unsupported(call);
    return percentile(
      call,
      form,
      form === "cont" ? interpolated(value) : value.type,
      value,
      call.args[1] ?? literal("float", "0.5"),
    );
  };

export const aggregates: Rules = {
  ...common,
  "aggregate count_star() -> int": "@count(*)",
  "aggregate count_if|countif|sum(bool) -> int": "@sum($1::int)",
  "aggregate fsum|kahan_sum|sumkahan(float) -> float": "@sum($1)",
  "aggregate avg|mean|favg(number) -> float": "@avg($1)",
  "aggregate product(float) -> float": `@${PRODUCT}($1)`,
  "aggregate geomean|geometric_mean(float) -> float": "exp(@avg(ln($1)))",
  "aggregate bool_and(bool) -> bool": "@bool_and($1)",
  "aggregate bool_or(bool) -> bool": "@bool_or($1)",
  "aggregate first|arbitrary(T) -> T": "(@array_agg($1))[1]",
  "aggregate last(T) -> T": "(@array_agg($1))[@count(*)]",
  "aggregate approx_count_distinct(any) -> int": countDistinct,
  "aggregate grouping_id(any...) -> int": "grouping($*)",
  "aggregate min|max(any, int)": unsupported,
  ...bitAggregates,
  ...regressions,
  "ordered arg_max|argmax|max_by(T, any) -> T": valueBy("desc", true),
  "ordered arg_min|argmin|min_by(T, any) -> T": valueBy("asc", true),
  "ordered arg_max_null(T, any) -> T": valueBy("desc"),
  "ordered arg_min_null(T, any) -> T": valueBy("asc"),
  "ordered arg_max|argmax|max_by|arg_min|argmin|min_by(any, any, int)": unsupported,
  "ordered median(any)": quantile("cont"),
  "ordered quantile_cont(any, any)": quantile("cont"),
  "ordered quantile|quantile_disc(any, any)": quantile("disc"),
  "ordered percentile_cont(float)": withinGroup("cont", interpolated),
  "ordered percentile_disc(float)": withinGroup("disc"),
  "ordered mode(T) -> T": "@mode() within group (order by $1)",
  "ordered mode()": (call) => call.aggregate("mode", { orderBy: [] }, call.orderBy?.[0]?.value ?? unsupported(call)),
  ...windows(),
  "window rank_dense() -> int": "@dense_rank()",
};
