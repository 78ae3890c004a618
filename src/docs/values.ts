import { Dict, Float, str, Tuple, type Value } from "../jinja/index.ts";
import type { DocsFacts } from "../report/docs-model.ts";

export function plainData(value: Value): unknown {
  if (value instanceof Dict)
    return Object.fromEntries(value.entries().map(([key, item]) => [str(key), plainData(item)]));
  if (value instanceof Tuple) return value.items.map(plainData);
  if (value instanceof Float) return value.value;
  if (Array.isArray(value)) return value.map(plainData);
  return value === null || ["string", "number", "boolean"].includes(typeof value) ? value : str(value);
}

/** A value on one line, much as YAML would have it. Nothing for one that is unset or empty. */
export function shownValue(value: Value | undefined, isNested = false): string | undefined {
  if (value === undefined || value === null) return undefined;
  const joined = (parts: readonly string[], open: string, close: string): string | undefined =>
    parts.length === 0 ? undefined : isNested ? open + parts.join(", ") + close : parts.join(", ");
  const inner = (item: Value): string => shownValue(item, true) ?? JSON.stringify(plainData(item));
  if (Array.isArray(value)) return joined(value.map(inner), "[", "]");
  if (!(value instanceof Dict)) return String(plainData(value)).trim() || undefined;
  const pairs = value.entries().map(([key, item]) => `${str(key)}: ${inner(item)}`);
  return joined(pairs, "{", "}");
}

/** Leaves out what has no value. */
export function factsOf(pairs: Readonly<Record<string, string | false | undefined>>): DocsFacts {
  return Object.fromEntries(Object.entries(pairs).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

export function dictFacts(dict: Dict): DocsFacts {
  return factsOf(Object.fromEntries(dict.entries().map(([key, value]) => [str(key), shownValue(value)])));
}

/** Most columns have no tags or `meta`, and a large project has tens of thousands. */
export function unlessEmpty<T extends object>(items: T): T | undefined {
  return Object.keys(items).length > 0 ? items : undefined;
}
