import { spend } from "../limits.ts";
import type { Value } from "../values.ts";
import { compare, contains, equals } from "./protocol.ts";

export const COMPARISONS = {
  "==": equals,
  "!=": (left, right) => !equals(left, right),
  "<": (left, right) => compare(left, right) < 0,
  "<=": (left, right) => compare(left, right) <= 0,
  ">": (left, right) => compare(left, right) > 0,
  ">=": (left, right) => compare(left, right) >= 0,
  in: (left, right) => contains(right, left),
  "not in": (left, right) => !contains(right, left),
} satisfies Record<string, (left: Value, right: Value) => boolean>;

/** Python's `sorted`: stable, in reverse too, with each key worked out once. */
export function sorted(items: readonly Value[], key: (item: Value) => Value, reverse = false): Value[] {
  const keyed = items.map((item) => ({ item, key: key(item) }));
  keyed.sort((first, second) => {
    spend(2);
    return reverse ? compare(second.key, first.key) : compare(first.key, second.key);
  });
  return keyed.map(({ item }) => item);
}
