import { getItem } from "../access.ts";
import { spend } from "../limits.ts";
import { splitAt } from "../methods/splitting.ts";
import { asText } from "../python/arguments.ts";
import { plain, truthy } from "../python/protocol.ts";
import { Undefined } from "../python/undefined.ts";
import type { Value } from "../values.ts";

export type Key = (item: Value) => Value;

/** Reads a filter's `attribute` argument, such as `"address.lines.0"`, from an item. None gives the item itself. */
export function attributeKey(attribute: Value, fallback: Value = null): Key {
  if (attribute === null) return (item) => item;
  const path =
    typeof attribute === "string"
      ? splitAt(attribute, ".").map((part) => (/^\d+$/.test(part) ? Number(part) : part))
      : [attribute];
  return (item) => {
    let value = item;
    spend(path.length * 4);
    for (const part of path) {
      value = getItem(value, part);
      if (fallback !== null && value instanceof Undefined) value = fallback;
    }
    return value;
  };
}

/** Jinja sorts and groups without regard to case unless it is told otherwise. */
export function caseKey(key: Key, caseSensitive: Value): Key {
  if (truthy(caseSensitive)) return key;
  return (item) => {
    const value = key(item);
    return typeof plain(value) === "string" ? asText(value).toLowerCase() : value;
  };
}
