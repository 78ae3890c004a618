import {
  arraySql,
  collect,
  DISTINCT,
  ELEMENTS,
  FLATTENED,
  fromStart,
  ONLY,
  PLACE,
  REVERSED,
  repeated,
  SHARED,
  SLICE,
  strict,
  WITHOUT,
} from "../common/elements.ts";
import { applied, filtered, reduced, transformed } from "../common/lambdas.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { decimalOf, kindOf, shapeOf } from "../types.ts";
import { ARRAY, asElement, ofElement, UNDEFINED, VARIANT_TEXT, variantOf } from "./variants.ts";

/** A rule whose argument at `place` is given to the template as an array stores it. */
function withElement(place: number, template: string): Rule {
  return (call) =>
    call.value(
      call.returns,
      template,
      ...call.args.map((value, at) => (at === place ? asElement(call, value) : value)),
    );
}

const constructed = (call: Call): Value => ({
  sql: arraySql(call.args.map((value) => asElement(call, value).sql)),
  type: ARRAY,
});

const compacted = (sql: string): string => `${WITHOUT}(${WITHOUT}(${sql}, ${UNDEFINED}), 'null')`;

/** Variants sort by their type, and then by their value. */
const order = (direction: string): string =>
  [
    "array_position(array['boolean', 'number', 'string', 'object', 'array', 'null'], jsonb_typeof(v))",
    `${ONLY}(v, 'number')::numeric`,
    `(v #>> '{}') collate "C"`,
  ]
    .map((key) => `${key} ${direction}`)
    .join(", ");

const extreme = (direction: string): string =>
  `select v from ${ELEMENTS} where v <> ${UNDEFINED} order by ${order(direction)} limit 1`;

const SORT = strict(
  "sort",
  "(jsonb, ascending bool, nulls_first bool) returns jsonb",
  `select case when ascending then (${collect("v", ELEMENTS, `(v = ${UNDEFINED}) <> nulls_first, ${order("asc")}`)})
    else (${collect("v", ELEMENTS, `(v = ${UNDEFINED}) <> nulls_first, ${order("desc")}`)}) end`,
);

/** The elements that the second array has, or lacks, when each of its own counts once. */
const matched = (comparison: string): string =>
  strict(
    "matched",
    "(jsonb, jsonb) returns jsonb",
    collect(
      "v",
      `(select v, i, row_number() over (partition by v order by i) n from ${ELEMENTS}) _n
       where n ${comparison} (select count(*) from jsonb_array_elements($2) w where w = v)`,
    ),
  );

const JOIN = strict(
  "join",
  "(jsonb, text) returns text",
  `select coalesce(string_agg(coalesce(${VARIANT_TEXT}(nullif(v, ${UNDEFINED})), ''), $2 order by i), '') from ${ELEMENTS}`,
);

const TOP = strict(
  "top",
  "(jsonb, int8) returns jsonb",
  collect(
    "jsonb_build_array(v, n)",
    `(select v, count(*) n, min(i) i from ${ELEMENTS} group by v order by 2 desc, 3 limit $2) _t`,
    "n desc, i",
  ),
);

const RANGE = strict(
  "range",
  "(int8, int8, int8) returns jsonb",
  collect("v", "generate_series($1, $2 - sign($3)::int8, $3) with ordinality _e(v, i)"),
);

function toArray(call: Call): Value {
  const template = `case when jsonb_typeof($1) = 'array' then $1 when $1 <> 'null' then jsonb_build_array($1) end`;
  return call.value(ARRAY, template, variantOf(call, call.arg(0)));
}

/** Aggregates leave out NULLs. */
function gatheredBy(template: string): Rule {
  return (call) => call.value(ARRAY, template, variantOf(call, call.arg(0)));
}

const GATHERED = "coalesce(@jsonb_agg($1 where $1 is not null), '[]')";

/** The state has the type that the first step gives it. */
function reduce(call: Call): Value {
  const step = (state: Value, stored: string): Value => applied(call.arg(2), state, ofElement(stored));
  const first = step(call.arg(1), "null::jsonb").type;
  // Each step may need more digits.
  const type =
    kindOf(first) === "decimal" ? decimalOf(38, shapeOf(first).scale ?? 0) : kindOf(first) === "text" ? "text" : first;
  return reduced(call.arg(0), {
    type,
    skipped: 0,
    start: () => call.cast(call.arg(1), type),
    step: (state, { stored }) => call.cast(step(state, stored), type),
  });
}

export const arrays: Rules = {
  [`[…]|array_construct|array_construct_compact() -> ${ARRAY}`]: "'[]'",
  [`[…]|array_construct(any...) -> ${ARRAY}`]: constructed,
  [`array_construct_compact(any...) -> ${ARRAY}`]: (call) => ({ sql: compacted(constructed(call).sql), type: ARRAY }),
  "cast(any) -> array": toArray,
  [`to_array(any) -> ${ARRAY}`]: toArray,
  [`array_generate_range(int, int, int = 1) -> ${ARRAY}`]: `${RANGE}($1, $2, $3)`,
  [`array_repeat(any, int) -> ${ARRAY}`]: withElement(0, `case when $2 is not null then ${repeated("$2", "$1")} end`),

  "array_size(json) -> int": `jsonb_array_length(${ONLY}($1, 'array'))`,
  [`array_contains(any, ${ARRAY}) -> bool`]: withElement(
    0,
    `case when ${PLACE}($2, $1) is not null then true when $2 is not null and $1 <> ${UNDEFINED} then false end`,
  ),
  [`array_position(any, ${ARRAY}) -> int`]: withElement(0, `${PLACE}($2, $1) - 1`),
  [`arrays_overlap(${ARRAY}, ${ARRAY}) -> bool`]: `${SHARED}($1, $2) <> '[]'`,
  [`array_to_string(${ARRAY}, text) -> text`]: `${JOIN}($1, $2)`,
  [`array_min(${ARRAY}) -> json`]: extreme("asc"),
  [`array_max(${ARRAY}) -> json`]: extreme("desc"),

  [`array_append(${ARRAY}, any) -> ${ARRAY}`]: withElement(1, "$1 || jsonb_build_array($2)"),
  [`array_prepend(${ARRAY}, any) -> ${ARRAY}`]: withElement(1, "jsonb_build_array($2) || $1"),
  [`array_insert(${ARRAY}, int, any) -> ${ARRAY}`]: withElement(
    2,
    `select ${SLICE}($1, 0, p) || ${repeated("p - n", UNDEFINED)} || jsonb_build_array($3)
       || ${repeated("-p", UNDEFINED)} || ${SLICE}($1, p, n)
     from (select ${fromStart("$2")}, jsonb_array_length($1)) _p(p, n)`,
  ),
  [`array_cat(${ARRAY}, ${ARRAY}) -> ${ARRAY}`]: "$1 || $2",
  [`array_compact(${ARRAY}) -> ${ARRAY}`]: compacted("$1"),
  [`array_distinct(${ARRAY}) -> ${ARRAY}`]: `${DISTINCT}($1)`,
  [`array_reverse(${ARRAY}) -> ${ARRAY}`]: `${REVERSED}($1)`,
  [`array_slice(${ARRAY}, int, int) -> ${ARRAY}`]: `${SLICE}($1, ${fromStart("$2")}, ${fromStart("$3")})`,
  [`array_remove(${ARRAY}, any) -> ${ARRAY}`]: withElement(1, `${WITHOUT}($1, nullif($2, ${UNDEFINED}))`),
  [`array_remove_at(${ARRAY}, int) -> ${ARRAY}`]: "$1 - $2::int4",
  [`array_intersection(${ARRAY}, ${ARRAY}) -> ${ARRAY}`]: `${matched("<=")}($1, $2)`,
  [`array_except(${ARRAY}, ${ARRAY}) -> ${ARRAY}`]: `${matched(">")}($1, $2)`,
  [`array_sort(${ARRAY}, bool = true) -> ${ARRAY}`]: `${SORT}($1, $2, not $2)`,
  [`array_sort(${ARRAY}, bool, bool) -> ${ARRAY}`]: `${SORT}($1, $2, $3)`,
  [`array_flatten(${ARRAY}) -> ${ARRAY}`]: `select case when bool_or(v in (${UNDEFINED}, 'null')) then null
    when bool_or(jsonb_typeof(v) <> 'array') then ${FAIL}('Not an array: the input of ARRAY_FLATTEN holds another value.')::jsonb
    else ${FLATTENED}($1) end from ${ELEMENTS}`,
  [`arrays_zip(${ARRAY}...) -> ${ARRAY}`]: (call) => {
    const places = call.args.map((_, place) => place + 1);
    const pairs = places.map((n) => `'$' || ${n}, nullif($${n} -> i, ${UNDEFINED})`);
    const longest = `greatest(1, ${places.map((n) => `jsonb_array_length($${n})`).join(", ")})`;
    const rows = collect(`jsonb_build_object(${pairs.join(", ")})`, `generate_series(0, ${longest} - 1) i`);
    return call.value(ARRAY, `case when num_nulls($*) = 0 then (${rows}) end`);
  },

  [`filter(${ARRAY}, lambda) -> ${ARRAY}`]: (call) =>
    filtered(call.arg(0), ({ stored }) => call.cast(applied(call.arg(1), ofElement(stored)), "bool")),
  [`transform(${ARRAY}, lambda) -> ${ARRAY}`]: (call) =>
    transformed(call.arg(0), ({ stored }) => asElement(call, applied(call.arg(1), ofElement(stored)))),
  [`reduce(${ARRAY}, any, lambda)`]: reduce,

  [`aggregate array_agg|arrayagg(any) -> ${ARRAY}`]: gatheredBy(GATHERED),
  [`aggregate array_unique_agg(any) -> ${ARRAY}`]: gatheredBy(`${DISTINCT}(${GATHERED})`),
  // The counts are exact on few rows.
  [`aggregate approx_top_k(any, int = 1, int?) -> ${ARRAY}`]: (call) =>
    call.value(ARRAY, `${TOP}(${GATHERED}, $2)`, variantOf(call, call.arg(0)), call.arg(1)),
  // The union of multisets has each value as often as the array that has it most.
  [`aggregate array_union_agg(${ARRAY}) -> ${ARRAY}`]: `${strict(
    "union",
    "(jsonb) returns jsonb",
    collect(
      "w",
      `(select w, min(array[i, j]) i from (
         select w, i, j, row_number() over (partition by i, w order by j) n
         from ${ELEMENTS}, jsonb_array_elements(v) with ordinality _f(w, j) where w <> ${UNDEFINED}) _n group by w, n) _u`,
    ),
  )}(${GATHERED})`,
};
