import { checkItems, checkText, descend, spend, spendItems, spendSearch, spendText } from "../limits.ts";
import { PyObject, PyText, TemplateError, type Value } from "../values.ts";
import { characterList, codePoints, compareText, quoteText } from "./characters.ts";

/** A subclass of `str` as a plain string; any other value as it is. */
export function plain(value: Value): Value {
  return value instanceof PyText ? value.text : value;
}

export function typeName(value: Value): string {
  if (value instanceof PyObject) return value.typeName;
  if (value === null) return "NoneType";
  if (Array.isArray(value)) return "list";
  if (typeof value === "string") return "str";
  return typeof value === "boolean" ? "bool" : "int";
}

export function str(value: Value): string {
  if (typeof value === "string") return value;
  return value instanceof PyObject ? value.toStr() : repr(value);
}

export function repr(value: Value): string {
  if (typeof value === "string") return quoteText(value);
  if (typeof value === "boolean") return value ? "True" : "False";
  if (value === null) return "None";
  if (typeof value === "bigint") return bigintText(value);
  if (typeof value === "number") return String(value);
  return Array.isArray(value) ? `[${reprItems(value, value, repr)}]` : value.toRepr();
}

function bigintText(value: bigint): string {
  const text = String(value);
  spend(text.length);
  return text;
}

/** A value as an error message shows it. */
export function brief(value: Value): string {
  const text = repr(value);
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

export function joinText<T>(items: Iterable<T>, separator: string, show: (item: T) => string): string {
  let result: string | undefined;
  for (const item of items) {
    const text = show(item);
    result = result === undefined ? text : result + separator + text;
    spend(1);
    checkText(result.length);
  }
  spendText(result?.length ?? 0);
  return result ?? "";
}

const beingPrinted = new Set<Value>();

/** What goes between a container's brackets. A container inside itself shows as `...`. */
export function reprItems<T>(container: Value, items: Iterable<T>, show: (item: T) => string): string {
  if (beingPrinted.has(container)) return "...";
  spend(32);
  beingPrinted.add(container);
  try {
    return descend(() => joinText(items, ", ", show));
  } finally {
    beingPrinted.delete(container);
  }
}

export function truthy(value: Value): boolean {
  if (typeof value !== "object" || value === null) return Boolean(value);
  if (Array.isArray(value)) return value.length > 0;
  return value instanceof PyText ? value.text !== "" : value.truthy();
}

export function equals(first: Value, second: Value): boolean {
  const left = plain(first);
  const right = plain(second);
  if (typeof left === "string" && typeof right === "string") {
    if (left.length === right.length) spendText(left.length);
    return left === right;
  }
  if (left instanceof PyObject) {
    // Asking both ways at every level of two containers would double the work per level.
    return left.equals(right) || (right instanceof PyObject && left.equals !== right.equals && right.equals(left));
  }
  if (right instanceof PyObject) return right.equals(left);
  if (left === right) return true;
  if (Array.isArray(left)) return Array.isArray(right) && equalItems(left, right);
  if (typeof left === "boolean") return Number(left) === right;
  return typeof right === "boolean" && Number(right) === left;
}

export function equalItems(left: readonly Value[], right: readonly Value[]): boolean {
  return left.length === right.length && firstDifference(left, right) === -1;
}

function firstDifference(left: readonly Value[], right: readonly Value[]): number {
  spend(left.length + 4);
  return descend(() => left.findIndex((item, index) => index >= right.length || !equals(item, right[index] ?? null)));
}

/** Negative, zero or positive. NaN when neither comes first, as with `nan` or two unrelated sets. */
export function compare(first: Value, second: Value): number {
  const left = plain(first);
  const right = plain(second);
  if (isInteger(left) && isInteger(right)) return Number(left > right) - Number(left < right);
  if (typeof left === "string" && typeof right === "string") return compareText(left, right);
  if (Array.isArray(left) && Array.isArray(right)) return compareItems(left, right);
  const order = left instanceof PyObject ? left.compare?.(right) : undefined;
  if (order !== undefined) return order;
  const reversed = right instanceof PyObject ? right.compare?.(left) : undefined;
  if (reversed !== undefined) return -reversed;
  throw new TemplateError(
    `Cannot order '${typeName(left)}' and '${typeName(right)}'. Convert one of them, for example with | int or | string.`,
  );
}

export function compareItems(left: readonly Value[], right: readonly Value[]): number {
  const index = firstDifference(left, right);
  if (index === -1 || index >= right.length) return left.length - right.length;
  return descend(() => compare(left[index] ?? null, right[index] ?? null));
}

/** True for an int, and so for a bool. */
export function isInteger(value: Value): value is number | bigint | boolean {
  return typeof value === "number" || typeof value === "boolean" || typeof value === "bigint";
}

export function isIterable(value: Value): boolean {
  if (value instanceof PyObject) return value.iterate !== undefined || value instanceof PyText;
  return typeof value === "string" || Array.isArray(value);
}

export function iterate(value: Value): Iterable<Value> {
  if (Array.isArray(value)) return value;
  const text = plain(value);
  if (typeof text === "string") return characterList(text);
  if (value instanceof PyObject && value.iterate) return value.iterate();
  throw new TemplateError(`'${typeName(value)}' object is not iterable. Give a list here, not ${brief(value)}.`);
}

/** A new list of the items. An endless iterator is refused. */
export function toList(value: Value): Value[] {
  const items = iterate(value);
  if (Array.isArray(items)) {
    spendItems(items.length);
    return items.slice();
  }
  const list: Value[] = [];
  for (const item of items) checkItems(list.push(item));
  spend(list.length);
  return list;
}

export function sizeOf(value: Value): number | undefined {
  const subject = plain(value);
  if (typeof subject === "string") return codePoints(subject).length;
  if (Array.isArray(subject)) return subject.length;
  return subject instanceof PyObject ? subject.size?.() : undefined;
}

/** Python's `item in container`. */
export function contains(container: Value, item: Value): boolean {
  const subject = plain(container);
  if (typeof subject === "string") {
    const part = plain(item);
    if (typeof part !== "string") {
      throw new TemplateError(`'in <string>' needs a string on its left, not ${typeName(item)}. Add | string.`);
    }
    spendSearch(subject, part);
    return subject.includes(part);
  }
  if (subject instanceof PyObject && subject.contains) return subject.contains(item);
  for (const candidate of iterate(subject)) {
    spend(1);
    if (equals(candidate, item)) return true;
  }
  return false;
}

export function unhashable(value: Value): TemplateError {
  return new TemplateError(`unhashable type: '${typeName(value)}'. Use a string, number or tuple as the key.`);
}

/** A key for a JavaScript Map that is the same exactly for equal values. A leading NUL keeps objects from strings. */
export function hashKey(value: Value): unknown {
  if (typeof value === "string") {
    spendText(value.length);
    return value.charCodeAt(0) === 0 ? `\0s${value}` : value;
  }
  if (typeof value === "boolean") return Number(value);
  if (Array.isArray(value)) throw unhashable(value);
  if (value instanceof PyText) return hashKey(value.text);
  if (!(value instanceof PyObject) || !value.hashKey) return value;
  const key = value.hashKey();
  return typeof key === "string" ? `\0o${key}` : key;
}
