import { UnsupportedSql } from "../../sql/errors.ts";
import { routine } from "../rules/routines.ts";
import type { Call, Value } from "../rules/rule.ts";
import { callSql, parameterList } from "../rules/template.ts";
import { comparable, fieldsOf, joinedInChunks, structOf, unpacked } from "../rules/values.ts";
import { arrayOf, elementOf, kindOf, storageOf, type Type } from "../types.ts";

/** The rows of the array `$1`: each element `v`, and its place `i` from 1. */
export const ELEMENTS = "jsonb_array_elements($1) with ordinality _e(v, i)";

/** Declares a function that gives NULL for any NULL argument. */
export const strict = (stem: string, header: string, body: string): string =>
  routine(stem, header, body, "stable strict");

/** A query for the array of `element` over the rows, which is empty where there are none. */
export const collect = (element: string, rows: string, order = "i"): string =>
  `select coalesce(jsonb_agg(${element} order by ${order}), '[]') from ${rows}`;

/** The jsonb in which the value is stored as a part of another. */
export const packed = (sql: string): string => `coalesce(to_jsonb(${sql}), 'null')`;

export const arraySql = (elements: readonly string[]): string => joinedInChunks("jsonb_build_array", elements);

export function arrayFrom(values: readonly Value[]): Value {
  return { sql: arraySql(values.map(({ sql }) => sql)), type: arrayOf(values[0]?.type ?? "null") };
}

/** A call of a function made of the query that `build` writes. It gets stand-ins for the values, and may use no others. */
export function defined(
  type: Type,
  values: readonly Value[],
  build: (...parameters: Value[]) => string,
  declare = strict,
): Value {
  const storage = storageOf(type);
  const body = build(...values.map((value, place) => ({ sql: `$${place + 1}`, type: value.type })));
  const name = declare("nested", `${parameterList(values)} returns ${storage}`, `select (${body})::${storage}`);
  return { sql: `${callSql(name, values)}::${storage}`, type };
}

/** An array of what `build` makes of each element. */
export function mapped(array: Value, build: (element: Value) => Value): Value {
  const result = build(unpacked("v", elementOf(array.type)));
  return defined(arrayOf(result.type), [array], () => collect(result.sql, ELEMENTS));
}

/** The element of an array, or of a template's result, that `template` picks. */
export function picked(call: Call, template: string, ...values: Value[]): Value {
  return unpacked(call.value("json", template, ...values).sql, elementOf(call.arg(0).type));
}

/** The keys of an `order by`. A struct's fields may have their NULLs elsewhere than it has its own. */
export function sortKeys(value: Value, direction: string, fieldDirection = direction): string {
  const kind = kindOf(value.type);
  if (kind === "map") throw new UnsupportedSql("Sorting by a map is not translated.");
  if (kind !== "struct") return `${comparable(value)}${kind === "text" ? ' collate "C"' : ""} ${direction}`;
  const fields = fieldsOf(value).map((field) => sortKeys(field, fieldDirection));
  return [`nullif(${value.sql} is null, true) ${direction}`, ...fields].join(", ");
}

export function sorted(array: Value, direction: string, fieldDirection = direction): Value {
  const keys = sortKeys(unpacked("v", elementOf(array.type)), direction, fieldDirection);
  return defined(array.type, [array], () => collect("v", ELEMENTS, `${keys}, i`));
}

/** The element at a place from 0. Postgres's own `->` counts back from the end, and reads a scalar as an array. */
export const ITEM = routine(
  "item",
  "(jsonb, int8) returns jsonb",
  "select case when jsonb_typeof($1) = 'array' and $2 between 0 and 2147483647 then $1 -> $2::int4 end",
);

/** The value, if it is of this JSON type. */
export const ONLY = routine(
  "only",
  "(jsonb, text) returns jsonb",
  "select case when jsonb_typeof($1) = $2 then $1 end",
);

/** The elements from one place up to another, which is left out. Both count from 0. */
export const SLICE = strict(
  "slice",
  "(jsonb, int8, int8) returns jsonb",
  collect("v", `${ELEMENTS} where i > $2 and i <= $3`),
);

const UNARY = "(jsonb) returns jsonb";
const BINARY = "(jsonb, jsonb) returns jsonb";

export const REVERSED = strict("reversed", UNARY, collect("v", ELEMENTS, "i desc"));
export const DISTINCT = strict("distinct", UNARY, collect("v", `(select v, min(i) i from ${ELEMENTS} group by v) _d`));
export const WITHOUT = strict("without", BINARY, collect("v", `${ELEMENTS} where v <> $2`));
export const SHARED = strict(
  "shared",
  BINARY,
  collect("v", `${ELEMENTS} where v in (select jsonb_array_elements($2))`),
);
export const UNSHARED = strict(
  "unshared",
  BINARY,
  collect("v", `${ELEMENTS} where v not in (select jsonb_array_elements($2))`),
);

/** The elements of an array's arrays. */
export const FLATTENED = strict(
  "flattened",
  UNARY,
  collect("w", `${ELEMENTS}, jsonb_array_elements(nullif(v, 'null')) with ordinality _f(w, j)`, "i, j"),
);

/** The first place of an element, from 1. */
export const PLACE = strict("place", "(jsonb, jsonb) returns int8", `select min(i) from ${ELEMENTS} where v = $2`);

/** The elements as texts with a separator. NULLs are left out, unless there is a text for them. */
export function joined(call: Call, array: Value, separator: Value, forNull?: Value): Value {
  const element = call.cast(unpacked("v", elementOf(array.type)), "text").sql;
  const piece = forNull ? `coalesce(${element}, $3)` : element;
  return defined(
    "text",
    forNull ? [array, separator, forNull] : [array, separator],
    () => `select coalesce(string_agg(${piece}, $2 order by i), '') from ${ELEMENTS}`,
  );
}

/** An aggregate function of the warehouse over the elements. */
export function folded(call: Call, name: string, ...literals: Value[]): Value {
  const result = call.call(name, unpacked("v", elementOf(call.arg(0).type)), ...literals);
  return defined(result.type, [call.arg(0)], () => `select ${result.sql} from ${ELEMENTS}`);
}

/** The rule of `unnest`. */
export function unnested(call: Call): Value {
  const element = unpacked("_e.v", elementOf(call.arg(0).type));
  const rows = `jsonb_array_elements(${call.arg(0).sql}) with ordinality _e(v, i)`;
  return { sql: `select ${element.sql}, _e.i - 1 from ${rows}`, type: element.type };
}

/** The rule of `unnest` or `explode` in a select list. `outer` gives one NULL in place of no rows. */
export function exploded(array: Value, outer = false): Value {
  const { sql, type } = unpacked("v", elementOf(array.type));
  const rows = outer ? `(select) _o left join ${ELEMENTS} on true` : ELEMENTS;
  const name = routine("explode", `(jsonb) returns setof ${storageOf(type)}`, `select ${sql} from ${rows}`);
  return { sql: `${callSql(name, [array])}::${storageOf(type)}`, type };
}

/** An array of structs with a field from each array. It is as long as the longest. */
export function zipped(arrays: readonly Value[], nameOf: (array: Value, place: number) => string | undefined): Value {
  const fields = arrays.map((array, place) => ({
    ...unpacked(`$${place + 1} -> i`, elementOf(array.type)),
    name: nameOf(array, place),
  }));
  const { sql, type } = structOf(fields);
  const longest = `greatest(${arrays.map((_, place) => `jsonb_array_length($${place + 1})`).join(", ")})`;
  return defined(arrayOf(type), arrays, () => collect(sql, `generate_series(0, ${longest} - 1) i`));
}

export const concatenated = ({ args, returns }: Call): Value => ({
  sql: `(${args.map(({ sql }) => sql).join(" || ")})`,
  type: returns,
});

/** A place in the array `$1`, of which a negative one counts from the end. `base` is the place of the first element. */
export const fromStart = (place: string, base = 0): string =>
  `(case when ${place} < 0 then ${place} + jsonb_array_length($1) else ${place} - ${base} end)`;

/** An array of NULLs, or of another stored value. */
export const repeated = (count: string, stored = "'null'::jsonb"): string =>
  `(${collect(stored, `generate_series(1, ${count}) i`)})`;
