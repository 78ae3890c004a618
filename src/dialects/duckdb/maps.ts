import { quoteText } from "../../sql/quoting.ts";
import { arrayFrom, collect, defined, ELEMENTS, FLATTENED, sortKeys, strict } from "../common/elements.ts";
import {
  entriesOf,
  keysOf,
  lookedUp,
  mapFromArrays,
  mapFromEntries,
  mapFromPairs,
  storedAt,
  valuesOf,
} from "../common/maps.ts";
import { castStruct } from "../common/nested.ts";
import { type Notation, printed } from "../common/printing.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { fieldsOf, invalid, structOf, unpacked, unsupported } from "../rules/values.ts";
import { shapeOf } from "../types.ts";

const ESCAPED = `'''' || regexp_replace($1, ${quoteText(String.raw`(['\\])`)}, ${quoteText(String.raw`\\\1`)}, 'g') || ''''`;

/** A part of a nested value is quoted where it could be misread. */
const QUOTED = strict(
  "quoted",
  "(text) returns text",
  `select case when $1 ~* ${quoteText(String.raw`^$|^null$|^\s|\s$|[][{}(),:='"\\]`)} then ${ESCAPED} else $1 end`,
);

function asText(call: Call): Value {
  const scalar = (value: Value): string =>
    value.type === "jsontext" ? value.sql : `${QUOTED}(${call.cast(value, "text").sql})`;
  const notation: Notation = {
    forNull: "NULL",
    comma: ", ",
    tuple: "()",
    scalar,
    label: ({ name }) => (name === undefined ? "" : `'${name.replace(/['\\]/g, "\\$&")}': `),
    key: (key) => `${scalar(key)} || '='`,
  };
  return printed(call.arg(0), notation);
}

const isNamed = (name: string | undefined, other: string | undefined): boolean =>
  name?.toLowerCase() === other?.toLowerCase();

/** Fields with names are matched by them. */
function castByName(call: Call): Value {
  const { parts } = shapeOf(call.returns);
  const own = shapeOf(call.arg(0).type).parts;
  if ([...own, ...parts].some(({ name }) => name === undefined)) return castStruct(call);
  if (!own.some(({ name }) => parts.some((part) => isNamed(part.name, name))))
    invalid("A cast between structs needs a field that both have.");
  return defined(call.returns, call.args, (struct) => {
    const fields = parts.map(({ name, type }) => {
      const field = fieldsOf(struct).find((other) => isNamed(other.name, name)) ?? { sql: "null", type: "null" };
      return { ...call.cast(field, type), name };
    });
    return structOf(fields).sql;
  });
}

function extracted(call: Call): Value {
  const [fields, key] = [fieldsOf(call.arg(0)), call.constant(1)];
  const field = call.arg(1).type === "text" ? fields.find(({ name }) => isNamed(name, key)) : fields[Number(key) - 1];
  return field ?? invalid(`The struct has no field \`${key}\`.`);
}

/** A key keeps its first place and takes its last value. */
const MERGED = strict(
  "merged",
  "(jsonb) returns jsonb",
  collect("v", `(select jsonb_agg(v order by i) -> -1 v, min(i) i from ${ELEMENTS} group by _e.v -> 'key') _m`),
);

function histogram(call: Call): Value {
  const order = sortKeys(unpacked("v", call.arg(0).type), "asc");
  const counts = collect(
    "jsonb_build_object('key', v, 'value', n)",
    `(select v, count(*) n from ${ELEMENTS} group by v) _c`,
    order,
  );
  return call.value(
    call.returns,
    `${strict("histogram", "(jsonb) returns jsonb", counts)}(@jsonb_agg($1 where $1 is not null))`,
  );
}

export const maps: Rules = {
  "contains(map, any) -> bool": (call) => call.call("map_contains", ...call.args),
  "array_extract(struct, any)": (call) => call.call("struct_extract", ...call.args),
  "cast(array) -> text": asText,
  "cast(struct) -> text": asText,
  "cast(map) -> text": asText,
  "cast(struct) -> struct": castByName,
  "[]|struct_extract(struct, text)": extracted,
  "[]|struct_extract(struct, int)": extracted,
  "struct_pack(named: any...)": ({ args }) => structOf(args),
  "struct_pack(any..., named: any...)": ({ args }) =>
    args.every(({ name }) => name) ? structOf(args) : invalid("Each field of `struct_pack` needs a name."),
  "struct_insert(struct, named: any...)": (call) => {
    const [old, added] = [fieldsOf(call.arg(0)), call.args.slice(1)];
    if (added.some(({ name }) => old.some((field) => isNamed(field.name, name))))
      invalid("The struct has this field already.");
    return structOf([...old, ...added]);
  },
  "struct_concat(struct...)": ({ args }) => {
    const fields = args.flatMap(fieldsOf);
    const isRepeated = fields.some(({ name }, place) =>
      fields.slice(0, place).some((field) => isNamed(field.name, name)),
    );
    return isRepeated ? invalid("Two of the structs have a field of one name.") : structOf(fields);
  },
  "struct_update(struct, named: any...)": (call) => {
    const [old, given] = [fieldsOf(call.arg(0)), call.args.slice(1)];
    const kept = old.map((field) => given.find(({ name }) => isNamed(field.name, name)) ?? field);
    return structOf([...kept, ...given.filter((field) => !kept.includes(field))]);
  },
  "row(any...)": ({ args }) => structOf(args.map(({ sql, type }) => ({ sql, type }))),

  "map()": (call) => mapFromPairs(call, [], []),
  "map(array, array)": mapFromArrays,
  "map_from_entries(array)": mapFromEntries,
  "[]|.|map_extract_value(map<K, V>, K) -> V": lookedUp,
  "map_extract|element_at(map<K, V>, K) -> array<V>": (call) =>
    defined(
      call.returns,
      call.args,
      (map, key) => `select coalesce(jsonb_agg(v), '[]') from ${storedAt(map, key)} v where v is not null`,
    ),
  "map_contains(map<K, V>, K) -> bool": (call) =>
    defined("bool", call.args, (map, key) => `${storedAt(map, key)} is not null`),
  "cardinality(map) -> int": (call) => call.call("len", entriesOf(call.arg(0))),
  "map_keys(map)": (call) => keysOf(call.arg(0)),
  "map_values(map)": (call) => valuesOf(call.arg(0)),
  "map_entries(map)": (call) => entriesOf(call.arg(0)),
  "map_concat(map<K, V>...) -> map<K, V>": ({ args, returns }) => ({
    sql: `${MERGED}(${FLATTENED}(${arrayFrom(args.map(entriesOf)).sql}))`,
    type: returns,
  }),
  "aggregate histogram(T) -> map<T, int>": histogram,
  "aggregate histogram(any, array)": unsupported,
};
