import { collect, defined } from "../common/elements.ts";
import { applied, filtered, transformed } from "../common/lambdas.ts";
import {
  alternate,
  entriesOf,
  entryOf,
  keyAndValue,
  keysOf,
  lookedUp,
  mapFromArrays,
  mapFromEntries,
  mapFromPairs,
  mapOf,
  storedAt,
  valuesOf,
} from "../common/maps.ts";
import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { unsupported } from "../rules/values.ts";
import { arrayOf } from "../types.ts";

/** A rule that makes a new entry of each key and value, and of what the lambda gives for them. */
function remapped(build: (key: Value, value: Value, result: Value) => Value): Rule {
  return (call) =>
    mapOf(
      transformed(entriesOf(call.arg(0)), ({ element }) => {
        const [key, value] = keyAndValue(element);
        return build(key, value, applied(call.arg(1), key, value));
      }),
    );
}

/** Both delimiters are regular expressions. That between a key and its value is translated where it is a plain text. */
function fromText(call: Call): Value {
  if (!/^[^^$.|?*+()[\]{}]+$/.test(call.constant(2))) unsupported(call);
  const pairs = call.call("split", call.arg(0), call.arg(1));
  const entry = entryOf(
    { sql: "split_part(v, $2, 1)", type: "text" },
    { sql: "substr(v, nullif(strpos(v, $2), 0) + length($2))", type: "text" },
  );
  const rows = "jsonb_array_elements_text($1) with ordinality _e(v, i)";
  return mapOf(defined(arrayOf(entry.type), [pairs, call.arg(2)], () => collect(entry.sql, rows)));
}

function zipWith(call: Call): Value {
  const [left, right] = [call.arg(0), call.arg(1)];
  const keys = call.call("array_union", keysOf(left), keysOf(right));
  const entries = transformed(keys, ({ element }) => {
    const values = [left, right].map((map) => call.call("element_at", map, element));
    return entryOf(element, applied(call.arg(2), element, ...values));
  });
  return mapOf(entries);
}

export const maps: Rules = {
  "map()": (call) => mapFromPairs(call, [], []),
  "map(any...)": (call) => mapFromPairs(call, alternate(call.args, 0), alternate(call.args, 1)),
  "map_from_arrays(array, array)": mapFromArrays,
  "map_from_entries(array)": mapFromEntries,
  "str_to_map(text, text = '[,]', text = ':')": fromText,
  "[]|.|element_at|try_element_at(map<K, V>, K) -> V": lookedUp,
  "map_contains_key(map<K, V>, K) -> bool": (call) =>
    defined("bool", call.args, (map, key) => `${storedAt(map, key)} is not null`),
  "size|cardinality(map) -> int(32)": (call) => call.call("size", entriesOf(call.arg(0))),
  "map_keys(map)": (call) => keysOf(call.arg(0)),
  "map_values(map)": (call) => valuesOf(call.arg(0)),
  "map_entries(map)": (call) => entriesOf(call.arg(0)),
  "map_concat(map<K, V>...)": (call) => mapOf(call.call("concat", ...call.args.map(entriesOf))),
  "map_filter(map, lambda)": (call) =>
    mapOf(filtered(entriesOf(call.arg(0)), ({ element }) => applied(call.arg(1), ...keyAndValue(element)))),
  "map_zip_with(map<K, V>, map<K, W>, lambda)": zipWith,
  "transform_keys(map, lambda)": remapped((_, value, result) => entryOf(result, value)),
  "transform_values(map, lambda)": remapped((key, _, result) => entryOf(key, result)),
};
