import { codePoints } from "./python/characters.ts";
import { brief, plain, typeName } from "./python/protocol.ts";
import { itemAt } from "./python/tuple.ts";
import { Undefined } from "./python/undefined.ts";
import { PyObject, type Value } from "./values.ts";

function findAttribute(target: Value, name: string): Value | undefined {
  return target instanceof PyObject ? target.attribute?.(name) : undefined;
}

function findItem(target: Value, key: Value): Value | undefined {
  const subject = plain(target);
  if (Array.isArray(subject)) return itemAt(subject, key);
  if (typeof subject === "string") return itemAt(codePoints(subject), key);
  return subject instanceof PyObject ? subject.item?.(key) : undefined;
}

function missing(target: Value, key: Value): Undefined {
  return new Undefined(undefined, `'${typeName(target)} object' has no attribute ${brief(key)}.`);
}

/** Jinja's `target.name`: the attribute, or else the item, or else Undefined. */
export function getAttribute(target: Value, name: string): Value {
  let found = findAttribute(target, name);
  if (found === undefined) found = findItem(target, name);
  return found === undefined ? missing(target, name) : found;
}

/** Jinja's `target[key]`: the item, or else the attribute, or else Undefined. */
export function getItem(target: Value, key: Value): Value {
  let found = findItem(target, key);
  if (found === undefined && typeof key === "string") found = findAttribute(target, key);
  return found === undefined ? missing(target, key) : found;
}
