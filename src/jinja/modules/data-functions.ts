import { createHash } from "node:crypto";
import {
  bindArguments,
  builtin,
  Dict,
  descend,
  dumpJson,
  iterate,
  PyIterator,
  PySet,
  spendText,
  Tuple,
  toList,
  truthy,
  type Value,
  variadic,
} from "../index.ts";
import { isIterable } from "../python/protocol.ts";
import { badArgument, InvalidValue, textArgument } from "./arguments.ts";
import { zip } from "./itertools.ts";
import { parseJson } from "./json.ts";
import { parseYaml } from "./yaml.ts";
import { dumpYaml } from "./yaml-dump.ts";

/** dbt's functions for converting data, which need nothing of a project. */
export function dataFunctions(): Record<string, Value> {
  return {
    fromjson: builtin("fromjson", ["string", "default?"], (text, fallback) =>
      orElse(fallback, () => parseJson(textArgument(text, "The argument of fromjson()"))),
    ),
    tojson: builtin("tojson", ["value", "default?", "sort_keys?"], (value = null, _fallback, sortKeys = false) =>
      dumpJson(value, { sortKeys: truthy(sortKeys) }),
    ),
    fromyaml: builtin("fromyaml", ["value", "default?"], (text, fallback) =>
      orElse(fallback, () =>
        parseYaml(textArgument(text, "The argument of fromyaml()"), "the text given to fromyaml()"),
      ),
    ),
    toyaml: builtin("toyaml", ["value", "default?", "sort_keys?"], (value = null, fallback, sortKeys = false) =>
      orElse(fallback, () => dumpYaml(value, { sortKeys: truthy(sortKeys) })),
    ),
    set: builtin("set", ["value", "default?"], (value = null, fallback) => {
      const items = isIterable(value) ? toList(value) : undefined;
      return items?.every(isHashable) ? new PySet(items) : fallback;
    }),
    set_strict: builtin("set_strict", ["value"], (value = null) => new PySet(iterate(value))),
    zip: variadic("zip", (lists, kwargs) => {
      const [fallback = null] = bindArguments("zip", ["default?"], [], kwargs);
      return lists.every(isIterable) ? new PyIterator(zip(lists), "zip") : fallback;
    }),
    zip_strict: variadic("zip_strict", (lists) => new PyIterator(zip(lists), "zip")),
    local_md5: builtin("local_md5", ["value"], (value) => {
      const text = textArgument(value, "The argument of local_md5()");
      spendText(text.length);
      return createHash("md5").update(text).digest("hex");
    }),
    diff_of_two_dicts: builtin("diff_of_two_dicts", ["dict_a", "dict_b"], difference),
  };
}

function orElse(fallback: Value | undefined, attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InvalidValue) return fallback;
    throw error;
  }
}

function isHashable(value: Value): boolean {
  if (value instanceof Tuple) return descend(() => value.items.every(isHashable));
  return !(Array.isArray(value) || value instanceof Dict || value instanceof PySet);
}

/** The names in each list of `left` that `right` lacks under the same key, ignoring case. */
function difference(left?: Value, right?: Value): Value {
  if (!(left instanceof Dict && right instanceof Dict)) {
    throw badArgument("Each argument of diff_of_two_dicts()", "a dict", left instanceof Dict ? right : left);
  }
  const folded = (name: Value): string => textArgument(name, "Each name").toUpperCase().toLowerCase();
  const known = new Map(right.entries().map(([key, names]) => [folded(key), new Set(toList(names).map(folded))]));
  const result = new Dict();
  for (const [key, names] of left.entries()) {
    const others = known.get(folded(key));
    const rest = others ? toList(names).filter((name) => !others.has(folded(name))) : names;
    if (!others || truthy(rest)) result.set(key, rest);
  }
  return result;
}
