import {
  arrayFrom,
  collect,
  concatenated,
  DISTINCT,
  defined,
  ELEMENTS,
  exploded,
  FLATTENED,
  folded,
  fromStart,
  ITEM,
  PLACE,
  packed,
  picked,
  REVERSED,
  repeated,
  SHARED,
  SLICE,
  sorted,
  sortKeys,
  UNSHARED,
  WITHOUT,
  zipped,
} from "../common/elements.ts";
import { applied, filtered, reduced, transformed, withPlace } from "../common/lambdas.ts";
import { COSINE, EUCLIDEAN, ofVectors } from "../common/math.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid, text, unpacked, unsupported } from "../rules/values.ts";
import { arrayOf, composed, elementOf, kindOf } from "../types.ts";

const withoutNulls = (list: string): string => `${WITHOUT}(${list}, 'null')`;
const orEmpty = (list: string): string => `coalesce(${list}, '[]')`;

/** A bound of a slice, from 1. A negative one counts from the end. */
const bound = (place: string, length: string): string =>
  `case when ${place} < 0 then ${place} + ${length} + 1 else ${place} end`;
const listSlice = (lower: string, upper: string): string =>
  `${SLICE}($1, ${bound(lower, "jsonb_array_length($1)")} - 1, ${bound(upper, "jsonb_array_length($1)")})`;
const textSlice = (lower: string, upper: string): string =>
  `select substr(left($1, greatest(u, 0)::int4), greatest(l, 1)::int4)
   from (select ${bound(lower, "length($1)")}, ${bound(upper, "length($1)")}) _b(l, u) where l + u is not null`;
const OPEN_ENDS = ["coalesce($2, 1)", "coalesce($3, -1)"] as const;

function sortedList(call: Call, direction: string, nulls: string): Value {
  const order = `${direction} ${nulls}`.toLowerCase();
  if (!/^(asc|desc) nulls (first|last)$/.test(order))
    invalid("A list sorts ASC or DESC, with NULLS FIRST or NULLS LAST.");
  return sorted(call.arg(0), order, `${direction} nulls ${/desc/i.test(direction) ? "first" : "last"}`);
}

function aggregated(call: Call, name: string, ...more: Value[]): Value {
  if (name === "first" || name === "last") return picked(call, name === "first" ? "$1 -> 0" : "$1 -> -1");
  if (name === "any_value") return picked(call, `${withoutNulls("$1")} -> 0`);
  if (more.some(({ constant }) => constant === undefined)) unsupported(call);
  return folded(call, name, ...more);
}

const AGGREGATES = `any_value avg bit_and bit_or bit_xor bool_and bool_or count first last max median min mode product
  stddev_pop stddev_samp string_agg sum var_pop var_samp`;

function reduce(call: Call): Value {
  const [list, step, initial] = [call.arg(0), call.arg(1), call.args[2]];
  const type = initial
    ? (call.unify([initial, unpacked("null", elementOf(list.type))])[0] as Value).type
    : elementOf(list.type);
  const empty = `${FAIL}('Cannot perform list_reduce on an empty input list')::jsonb`;
  return reduced(list, {
    type,
    skipped: initial ? 0 : 1,
    start: ({ array }) => (initial ? call.cast(initial, type) : unpacked(`coalesce(${array} -> 0, ${empty})`, type)),
    step: (state, loop) => call.cast(applied(step, state, ...withPlace(loop, 1)), type),
  });
}

/** The rows of `range`, which leaves out its end, or of `generate_series`. */
function seriesRows(call: Call): Value {
  const [start, stop, step = "1"] =
    call.args.length === 1 ? ["0::int8", call.arg(0).sql] : call.args.map(({ sql }) => sql);
  const end = call.name === "range" ? ` where _s.v <> ${stop}` : "";
  const type = kindOf(call.arg(0).type);
  return {
    sql: `select _s.v from generate_series(${start}, ${stop}, ${step}) _s(v)${end}`,
    type: composed("columns", [{ name: call.name, type }]),
  };
}

function seriesList(call: Call): Value {
  const type = kindOf(call.arg(0).type);
  return defined(arrayOf(type), call.args, (...args) => {
    const list = `(select coalesce(jsonb_agg(v), '[]') from (${seriesRows({ ...call, args, arg: (place) => args[place] as Value }).sql}) _r)`;
    return args.length < 3 ? list : `case when $3 = $3 - $3 then '[]' else ${list} end`;
  });
}

const SERIES = ["int, int?, int?", "timestamp, timestamp, interval", "instant, instant, interval"];

export const lists: Rules = {
  "list_value|list_pack() -> array<null>": "'[]'",
  "list_value|list_pack|array_value(T...) -> array<T>": ({ args }) => arrayFrom(args),
  "[]|list_extract|list_element|array_extract(array, int)": (call) =>
    picked(call, `${ITEM}($1, ${fromStart("$2", 1)})`),
  "[]|list_extract|list_element|array_extract(text, int) -> text": textSlice("$2", "$2"),
  "[:](array, int, int) -> $1": listSlice(...OPEN_ENDS),
  "[:](text, int, int) -> text": textSlice(...OPEN_ENDS),
  "list_slice|array_slice(array, int, int) -> $1": listSlice("$2", "$3"),
  "list_slice|array_slice(text, int, int) -> text": textSlice("$2", "$3"),
  "list_slice|array_slice(any, int, int, int)": unsupported,
  "len|length|char_length|character_length|array_length(array) -> int": "jsonb_array_length($1)",
  "array_length(array, int) -> int": (call) =>
    call.constant(1) === "1" ? call.call("len", call.arg(0)) : unsupported(call),
  "list_contains|list_has|array_contains|array_has|contains(array<T>, T) -> bool": `case when $1 is not null and $2 is not null
    then ${PLACE}($1, to_jsonb($2)) is not null end`,
  "list_position|list_indexof|array_position|array_indexof(array<T>, T) -> int(32)": `${PLACE}($1, ${packed("$2")})`,
  "list_has_any|array_has_any|&&(array<T>, array<T>) -> bool": `${SHARED}(${withoutNulls("$1")}, $2) <> '[]'`,
  "list_has_all|array_has_all|@>(array<T>, array<T>) -> bool": `${UNSHARED}(${withoutNulls("$2")}, $1) = '[]'`,
  "<@(array<T>, array<T>) -> bool": `${UNSHARED}(${withoutNulls("$1")}, $2) = '[]'`,
  "list_unique|array_unique(array) -> int": `jsonb_array_length(${DISTINCT}(${withoutNulls("$1")}))`,
  "array_to_string(array, text) -> text": (call) => {
    const element = call.cast(unpacked("v", elementOf(call.arg(0).type)), "text").sql;
    const query = `select case when $1 = '[]' then '' else string_agg(${element}, $2 order by i) end from ${ELEMENTS}`;
    return defined("text", [call.arg(0), call.call("coalesce", call.arg(1), text(","))], () => query);
  },
  "list_aggregate|list_aggr|array_aggregate|array_aggr|aggregate(array, text, any?)": (call) =>
    aggregated(call, call.constant(1).toLowerCase(), ...call.args.slice(2)),
  [`${AGGREGATES.split(/\s+/)
    .map((name) => `list_${name}`)
    .join("|")}(array)`]: (call) => aggregated(call, call.name.slice(5)),

  "||(array<T>, array<T>) -> array<T>": concatenated,
  "list_concat|list_cat|array_concat|array_cat|concat(array<T>...) -> array<T>": (call) =>
    concatenated({ ...call, args: call.args.map(({ sql, type }) => ({ sql: orEmpty(sql), type })) }),
  "list_append|array_append|array_push_back(array<T>, T) -> array<T>": `${orEmpty("$1")} || jsonb_build_array($2)`,
  "list_prepend|array_prepend(T, array<T>) -> array<T>": `jsonb_build_array($1) || ${orEmpty("$2")}`,
  "array_push_front(array<T>, T) -> array<T>": `jsonb_build_array($2) || ${orEmpty("$1")}`,
  "array_pop_back(array) -> $1": "$1 - -1",
  "array_pop_front(array) -> $1": "$1 - 0",
  "list_distinct|array_distinct(array) -> $1": `${DISTINCT}(${withoutNulls("$1")})`,
  "list_intersect|array_intersect(array<T>, array<T>) -> array<T>": `${DISTINCT}(${SHARED}(${withoutNulls("$1")}, $2))`,
  "list_reverse|array_reverse(array) -> $1": `${REVERSED}($1)`,
  "list_sort|array_sort(array, text = 'asc', text = 'nulls last') -> $1": (call) =>
    sortedList(call, call.constant(1), call.constant(2)),
  "list_reverse_sort|array_reverse_sort(array, text = 'nulls last') -> $1": (call) =>
    sortedList(call, "desc", call.constant(1)),
  "flatten(array<array<T>>) -> array<T>": `${FLATTENED}($1)`,
  "list_select|array_select(array, array<int>) -> $1": (call) =>
    defined(call.returns, [call.arg(1), call.arg(0)], () => collect(`${ITEM}($2, v::int8 - 1)`, ELEMENTS)),
  "list_where|array_where(array, array<bool>) -> $1": (call) =>
    defined(call.returns, [call.arg(1), call.arg(0)], () => collect(`${ITEM}($2, i - 1)`, `${ELEMENTS} where v::bool`)),
  "list_resize|array_resize(array<T>, int, T = null) -> array<T>": `${SLICE}($1, 0, $2) || ${repeated("$2 - jsonb_array_length($1)", packed("$3"))}`,
  "list_grade_up|array_grade_up|grade_up(array) -> array<int>": (call) => {
    const keys = sortKeys(unpacked("v", elementOf(call.arg(0).type)), "asc");
    return defined(call.returns, call.args, () => collect("i", ELEMENTS, `${keys}, i`));
  },
  "list_grade_up|array_grade_up|grade_up(array, text, text?)": unsupported,
  "list_zip|array_zip(array, array, bool)": unsupported,
  "list_zip|array_zip(array, array, array, bool)": unsupported,
  "list_zip|array_zip(array...)": ({ args }) =>
    zipped(
      args.map(({ sql, type }) => ({ sql: orEmpty(sql), type })),
      () => undefined,
    ),

  "list_transform|list_apply|array_transform|array_apply|apply(array, lambda)": (call) =>
    transformed(call.arg(0), (loop) => applied(call.arg(1), ...withPlace(loop, 1))),
  "list_filter|array_filter|filter(array, lambda) -> $1": (call) =>
    filtered(call.arg(0), (loop) => call.cast(applied(call.arg(1), ...withPlace(loop, 1)), "bool")),
  "list_reduce|array_reduce|reduce(array, lambda, any?)": reduce,

  "aggregate list|array_agg(T) -> array<T>": "@jsonb_agg($1)",

  ...Object.fromEntries(SERIES.map((parameters) => [`range|generate_series(${parameters})`, seriesList])),
  ...Object.fromEntries(SERIES.map((parameters) => [`table range|generate_series(${parameters})`, seriesRows])),
  "table unnest(array)": (call) => {
    const { sql, type } = unpacked("_e.v", elementOf(call.arg(0).type));
    return {
      sql: `select ${sql} from jsonb_array_elements(${call.arg(0).sql}) _e(v)`,
      type: composed("columns", [{ name: "unnest", type }]),
    };
  },
  "regexp_split_to_table(text, text) -> text": (call) => exploded(call.call("string_split_regex", ...call.args)),
  "list_dot_product|list_inner_product|array_dot_product|array_inner_product(array<float>, array<float>) -> float":
    ofVectors("sum(a * b)"),
  "list_distance|array_distance(array<float>, array<float>) -> float": ofVectors(EUCLIDEAN),
  "list_cosine_similarity|array_cosine_similarity(array<float>, array<float>) -> float": ofVectors(COSINE),
  "list_cosine_distance|array_cosine_distance(array<float>, array<float>) -> float": ofVectors(`1 - ${COSINE}`),
  "unnest|unlist(array)": (call) => exploded(call.arg(0)),
  "unnest|unlist(any, recursive: bool?, max_depth: int?)": unsupported,
  "generate_subscripts(array, int) -> int": (call) =>
    call.constant(1) === "1" ? call.value("int", "generate_series(1, jsonb_array_length($1))") : unsupported(call),
};
