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
import { KURTOSIS, percentiles, SAMPLE_KURTOSIS, SAMPLE_SKEWNESS, valuesBy } from "../common/statistics.ts";
import { windows } from "../common/windows.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid, literal, unsupported } from "../rules/values.ts";
import { isNumber, kindOf, shapeOf, type Type } from "../types.ts";

const interpolated = ({ type }: Value): Type => (kindOf(type) === "decimal" ? type : "float");

const quantile =
  (form: "cont" | "disc") =>
  (call: Call): Value => {
    const value = call.arg(0);
    if (kindOf(call.arg(1).type) === "array")
      return percentiles(call, form, form === "cont" ? interpolated(value) : value.type);
    const { scale } = shapeOf(value.type);
    const fraction = call.args[1] ?? literal("float", "0.5");
    if (form === "disc") return percentile(call, form, value.type, value, fraction);
    if (value.type === "date" || value.type === "timestamp")
      return percentile(call, form, "timestamp", value, fraction);
    if (!isNumber(value.type)) unsupported(call);
    if (scale === undefined) return percentile(call, form, interpolated(value), value, fraction);
    // What lies between two decimals is cut off at their places.
    return call.value(value.type, `trunc($1, ${scale})`, percentile(call, form, "decimal", value, fraction));
  };

const AVERAGE_TIME = "timestamp 'epoch' + @avg($1::timestamp - timestamp 'epoch')";

export const aggregates: Rules = {
  ...common,
  "aggregate count_star() -> int": "@count(*)",
  "aggregate sum(int) -> int": (call) => call.value("int(128)", "@sum($1)"),
  "aggregate count_if|countif|sum(bool) -> int(128)": "@sum($1::int)",
  "aggregate fsum|kahan_sum|sumkahan(float) -> float": "@sum($1)",
  "aggregate avg|mean|favg(number) -> float": "@avg($1)",
  "aggregate avg|mean(only<date>) -> timestamp": AVERAGE_TIME,
  "aggregate avg|mean(only<timestamp>) -> timestamp": AVERAGE_TIME,
  "aggregate weighted_avg|wavg(number, number) -> float":
    "@sum($1::float8 * $2) / nullif(@sum($2 where $1 is not null), 0)",
  "aggregate avg|mean(other)": (call) =>
    kindOf(call.arg(0).type) === "text" ? invalid("`avg` takes no VARCHAR.") : unsupported(call),
  "aggregate product(float) -> float": `@${PRODUCT}($1)`,
  "aggregate geomean|geometric_mean(float) -> float": "exp(@avg(ln($1)))",
  "aggregate bool_and(bool) -> bool": "@bool_and($1)",
  "aggregate bool_or(bool) -> bool": "@bool_or($1)",
  "aggregate first|arbitrary(T) -> T": "(@array_agg($1))[1]",
  "aggregate last(T) -> T": "(@array_agg($1))[@count(*)]",
  "aggregate approx_count_distinct(any) -> int": countDistinct,
  "aggregate grouping_id(any...) -> int": "grouping($*)",
  "ordered min(T, int) -> array<T>": valuesBy("asc"),
  "ordered max(T, int) -> array<T>": valuesBy("desc"),
  "aggregate skewness(float) -> float": SAMPLE_SKEWNESS,
  "aggregate kurtosis(float) -> float": SAMPLE_KURTOSIS,
  "aggregate kurtosis_pop(float) -> float": KURTOSIS,
  "aggregate sem(float) -> float": "@stddev_pop($1) / sqrt(@count($1))",
  ...bitAggregates,
  ...regressions,
  "ordered arg_max|argmax|max_by(T, any) -> T": valueBy("desc", true),
  "ordered arg_min|argmin|min_by(T, any) -> T": valueBy("asc", true),
  "ordered arg_max_null(T, any) -> T": valueBy("desc"),
  "ordered arg_min_null(T, any) -> T": valueBy("asc"),
  "ordered arg_max|argmax|max_by(T, any, int) -> array<T>": valuesBy("desc"),
  "ordered arg_min|argmin|min_by(T, any, int) -> array<T>": valuesBy("asc"),
  "ordered median(any)": (call) =>
    quantile(["text", "bool"].includes(kindOf(call.arg(0).type)) ? "disc" : "cont")(call),
  "ordered quantile_cont(any, any)": quantile("cont"),
  "ordered quantile|quantile_disc|approx_quantile|reservoir_quantile(any, any)": quantile("disc"),
  "ordered percentile_cont(float)": (call) => {
    const type = call.orderBy?.[0]?.value.type ?? "null";
    const { scale } = shapeOf(type);
    const found = withinGroup("cont", (value) => (scale === undefined ? interpolated(value) : "decimal"))(call);
    return scale === undefined ? found : call.value(type, `trunc($1, ${scale})`, found);
  },
  "ordered percentile_disc(float)": withinGroup("disc"),
  "ordered mode(T) -> T": "@mode() within group (order by $1)",
  "ordered mode()": (call) => call.aggregate("mode", { orderBy: [] }, call.orderBy?.[0]?.value ?? unsupported(call)),
  ...windows({ castsDefault: true }),
  "window rank_dense() -> int": "@dense_rank()",
};
