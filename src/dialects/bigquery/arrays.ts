import {
  arrayFrom,
  collect,
  concatenated,
  ELEMENTS,
  FLATTENED,
  folded,
  fromStart,
  ITEM,
  joined,
  picked,
  REVERSED,
  SHARED,
  SLICE,
  sortKeys,
  strict,
  unnested,
} from "../common/elements.ts";
import { applied, filtered, transformed, withPlace } from "../common/lambdas.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { fieldsOf, invalid, unpacked, unsupported } from "../rules/values.ts";
import { arrayOf, composed, elementOf, kindOf } from "../types.ts";

const AT = strict(
  "at",
  "(jsonb, int8, base int4) returns jsonb",
  `select coalesce(${ITEM}($1, $2 - base), ${FAIL}('Array index ' || $2 || ' is out of bounds')::jsonb)`,
);

const element =
  (template: string): Rule =>
  (call) =>
    picked(call, template);

function field(base: number): Rule {
  return (call) =>
    fieldsOf(call.arg(0))[Number(call.constant(1)) - base] ?? invalid("The struct has no field at this place.");
}

const STEP = `case when $3 = 0 then ${FAIL}('Sequence step cannot be 0.')::int8 end`;
const series = (rows: string, value = "v"): string =>
  `case when num_nulls($1, $2, $3) = 0 then (${collect(value, `generate_series(${rows}) with ordinality _e(v, i)`)}) end`;

function refuseArrayOfArrays(call: Call): void {
  if (kindOf(call.arg(0).type) === "array") invalid("An array cannot hold arrays. Put each in a struct.");
}

function constructed(call: Call): Value {
  refuseArrayOfArrays(call);
  return arrayFrom(call.args);
}

function gatheredArray(call: Call): Value {
  refuseArrayOfArrays(call);
  return call.value(call.returns, "@jsonb_agg($1)");
}

const noText = (): never => invalid("An array, a struct or JSON cannot be cast to a string. Use `to_json_string`.");

/** The approximate aggregates are exact on few rows. */
function quantiles(call: Call): Value {
  const keys = sortKeys(unpacked("v", call.arg(0).type), "nulls first");
  const pick = strict(
    "quantiles",
    "(jsonb, int8) returns jsonb",
    `select jsonb_agg(a -> greatest(ceil(n * jsonb_array_length(a)::numeric / $2)::int4 - 1, 0) order by n)
     from (${collect("v", ELEMENTS, keys)}) _s(a), generate_series(0, $2) n`,
  );
  const condition = call.ignoreNulls === false ? "" : " where $1 is not null";
  return call.value(call.returns, `${pick}(@jsonb_agg($1${condition}), $2)`);
}

function top(name: string, weight: (call: Call) => Value): Rule {
  return (call) => {
    const pick = strict(
      "top",
      "(jsonb, int8) returns jsonb",
      collect(
        `jsonb_build_object('value', w, '${name}', n)`,
        `(select v -> 0 w, sum((v ->> 1)::numeric) n, min(i) i from ${ELEMENTS} group by 1 order by 2 desc nulls last, 3 limit $2) _t`,
        "n desc nulls last, i",
      ),
    );
    const parts = [
      { name: "value", type: call.arg(0).type },
      { name, type: weight(call).type },
    ];
    const template = `${pick}(@jsonb_agg(jsonb_build_array($1, $2)), $3)`;
    return call.value(
      arrayOf(composed("struct", parts)),
      template,
      call.arg(0),
      weight(call),
      call.arg(call.args.length - 1),
    );
  };
}

export const arrays: Rules = {
  "[…](T...) -> array<T>": constructed,
  "cast(array) -> text": noText,
  "cast(struct) -> text": noText,
  "cast(json) -> text": noText,
  "[]|[offset](array, int)": element(`${AT}($1, $2, 0)`),
  "[ordinal](array, int)": element(`${AT}($1, $2, 1)`),
  "[safe_offset](array, int)": element(`${ITEM}($1, $2)`),
  "[safe_ordinal](array, int)": element(`${ITEM}($1, $2 - 1)`),
  "[]|[offset](struct, int)": field(0),
  "[ordinal](struct, int)": field(1),
  "array_first(array)": element(`${AT}($1, 0, 0)`),
  "array_last(array)": element(`${AT}(${REVERSED}($1), 0, 0)`),

  "||(array<T>, array<T>) -> array<T>": "$1 || $2",
  "array_concat(array<T>...) -> array<T>": concatenated,
  "array_length(array) -> int": "jsonb_array_length($1)",
  "array_reverse(array) -> $1": `${REVERSED}($1)`,
  "array_slice(array, int, int) -> $1": `${SLICE}($1, ${fromStart("$2")}, ${fromStart("$3")} + 1)`,
  "array_to_string(array<text>, text, text?) -> text": (call) => joined(call, call.arg(0), call.arg(1), call.args[2]),
  "array_to_string(array<bytes>, bytes, bytes?) -> bytes": unsupported,
  "array_includes(array<T>, T) -> bool": `${SHARED}($1, nullif(jsonb_build_array($2), '[null]')) <> '[]'`,
  "array_min(array)": (call) => folded(call, "min"),
  "array_max(array)": (call) => folded(call, "max"),
  "array_filter(array, lambda) -> $1": (call) =>
    filtered(call.arg(0), (loop) => applied(call.arg(1), ...withPlace(loop, 0))),
  "array_transform(array, lambda)": (call) =>
    transformed(call.arg(0), (loop) => applied(call.arg(1), ...withPlace(loop, 0))),
  "range_bucket(T, array<T>) -> int": (call) => {
    const bound = unpacked("v", elementOf(call.arg(1).type)).sql;
    const template = `select case when $2 is null or $1 is null then null
      when bool_or(b is null or b < previous) then ${FAIL}('The boundaries of RANGE_BUCKET must be sorted and not NULL.')::int8
      else count(*) filter (where b <= $2) end from (select ${bound} b, lag(${bound}) over (order by i) previous from ${ELEMENTS}) _b`;
    return call.value("int", template, call.arg(1), call.arg(0));
  },

  "generate_array(int, int, int = 1) -> array<int>": series("$1, $2, $3"),
  "generate_array(decimal, decimal, decimal = 1) -> array<decimal>": series("$1, $2, $3"),
  "generate_array(float, float, float = 1) -> array<float>": series(
    `0, coalesce(${STEP}, floor(($2 - $1) / nullif($3, 0))::int8)`,
    "$1 + v * $3",
  ),
  "generate_date_array(date, date) -> array<date>": (call) =>
    call.call(call.name, ...call.args, { sql: "'1 day'::interval", type: "interval" }),
  "generate_date_array(date, date, interval) -> array<date>": series("$1::timestamp, $2::timestamp, $3", "v::date"),
  "generate_timestamp_array(instant, instant, interval) -> array<instant>": series("$1, $2, $3"),

  "aggregate array_agg(T) -> array<T>": gatheredArray,
  "aggregate array_concat_agg(array) -> $1": `${FLATTENED}(@jsonb_agg($1 where $1 is not null))`,
  "aggregate approx_quantiles(T, int) -> array<T>": quantiles,
  "aggregate approx_top_count(any, int)": top("count", () => ({ sql: "1::int8", type: "int" })),
  "aggregate approx_top_sum(any, number, int)": top("sum", (call) => call.arg(1)),

  "table unnest(array<T>) -> T": unnested,
};
