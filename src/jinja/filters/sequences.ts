import { checkItems, spend, spendItems } from "../limits.ts";
import { splitAt } from "../methods/splitting.ts";
import { asIndex, wrongType } from "../python/arguments.ts";
import { binary } from "../python/arithmetic.ts";
import { type Method, type Methods, method } from "../python/callables.ts";
import { sorted } from "../python/comparisons.ts";
import { mappingEntries } from "../python/dict.ts";
import { PyIterator } from "../python/iterator.ts";
import { compare, equals, iterate, joinText, plain, sizeOf, str, toList, truthy } from "../python/protocol.ts";
import { PySet } from "../python/set.ts";
import { slice } from "../python/slices.ts";
import { Tuple } from "../python/tuple.ts";
import { missingValue, Undefined } from "../python/undefined.ts";
import { TemplateError, type Value } from "../values.ts";
import { attributeKey, caseKey } from "./keys.ts";

/** One group of `groupby`. */
class Group extends Tuple {
  override attribute(name: string): Value | undefined {
    return this.items[["grouper", "list"].indexOf(name)];
  }
}

function orUndefined(item: Value | undefined, which: string): Value {
  return item === undefined ? missingValue(undefined, `There is no ${which} item: the sequence is empty.`) : item;
}

/** The items of something that Python can index or read backwards. */
function orderedItems(sequence: Value): readonly Value[] {
  if (sequence instanceof PyIterator || sequence instanceof PySet) throw wrongType("a list", sequence, "Add | list.");
  return Array.isArray(sequence) ? sequence : toList(sequence);
}

function length(value: Value): number {
  const size = sizeOf(value);
  if (size !== undefined) return size;
  throw wrongType("something with a length", value, value instanceof PyIterator ? "Add | list before it." : "");
}

function reverse(value: Value): Value {
  if (typeof plain(value) === "string") return slice(value, null, null, -1);
  const items = toList(value).reverse();
  return value instanceof PyIterator || value instanceof PySet ? items : new PyIterator(items, "list_reverseiterator");
}

function sort(items: Value, reversed: Value = false, caseSensitive: Value = false, attribute: Value = null): Value {
  const attributes = typeof attribute === "string" ? splitAt(attribute, ",") : [attribute];
  const keys = attributes.map((one) => caseKey(attributeKey(one), caseSensitive));
  return sorted(toList(items), (item) => keys.map((key) => key(item)), truthy(reversed));
}

function pairs(mapping: Value): Tuple[] {
  return mappingEntries(mapping).map((entry) => new Tuple(entry));
}

function sortDict(mapping: Value, caseSensitive: Value = false, by: Value = "key", reversed: Value = false): Value {
  if (by !== "key" && by !== "value")
    throw new TemplateError("dictsort sorts by 'key' or by 'value'. Give one of them.");
  return sorted(pairs(mapping), caseKey(attributeKey(by === "key" ? 0 : 1), caseSensitive), truthy(reversed));
}

function groupBy(items: Value, attribute: Value, fallback: Value = null, caseSensitive: Value = false): Value {
  const label = attributeKey(attribute, fallback);
  const key = caseKey(label, caseSensitive);
  const groups: Value[][] = [];
  for (const item of sorted(toList(items), key)) {
    const last = groups.at(-1);
    if (last && equals(key(last[0] ?? null), key(item))) last.push(item);
    else groups.push([item]);
  }
  return groups.map((members) => new Group([label(members[0] ?? null), members]));
}

function extreme(direction: 1 | -1): Method<Value> {
  return method(["case_sensitive?", "attribute?"], (items, caseSensitive = false, attribute = null) => {
    const key = caseKey(attributeKey(attribute), caseSensitive);
    let best: { item: Value; key: Value } | undefined;
    for (const item of toList(items)) {
      const candidate = { item, key: key(item) };
      if (!best || compare(candidate.key, best.key) * direction > 0) best = candidate;
    }
    return orUndefined(best?.item, direction > 0 ? "largest" : "smallest");
  });
}

function sum(items: Value, attribute: Value = null, start: Value = 0): Value {
  if (typeof start === "string") throw new TemplateError("sum cannot add strings. Use the join filter.");
  return toList(items)
    .map(attributeKey(attribute))
    .reduce((total, item) => binary("+", total, item), start);
}

function* unique(items: Value, caseSensitive: Value = false, attribute: Value = null): Iterable<Value> {
  const key = caseKey(attributeKey(attribute), caseSensitive);
  const seen = new PySet();
  for (const item of iterate(items)) {
    const before = seen.size();
    seen.add(key(item));
    if (seen.size() > before) yield item;
  }
}

function* batches(items: Value, size: Value, fill: Value = null): Iterable<Value> {
  let batch: Value[] = [];
  for (const item of iterate(items)) {
    if (equals(batch.length, size)) {
      yield batch;
      batch = [];
    }
    spend(1);
    checkItems(batch.push(item));
  }
  if (batch.length === 0) return;
  const room = fill === null ? 0 : Math.max(0, asIndex(size) - batch.length);
  spendItems(room);
  yield batch.concat(Array(room).fill(fill));
}

function* columns(items: Value, wanted: Value, fill: Value = null): Iterable<Value> {
  const all = toList(items);
  const count = asIndex(wanted);
  if (count === 0) throw new TemplateError("slice needs at least one slice.");
  const longer = all.length % count;
  const start = (index: number): number => index * Math.floor(all.length / count) + Math.min(index, longer);
  for (let index = 0; index < count; index++) {
    const column = all.slice(start(index), start(index + 1));
    yield fill !== null && index >= longer ? [...column, fill] : column;
  }
}

function* entries(mapping: Value): Iterable<Value> {
  if (!(mapping instanceof Undefined)) yield* pairs(mapping);
}

function lazy(parameters: string[], generate: (input: Value, ...args: Value[]) => Iterable<Value>): Method<Value> {
  return method(parameters, (input, ...args) => new PyIterator(generate(input, ...args)));
}

export const SEQUENCE_FILTERS: Methods<Value> = {
  length: method([], length),
  count: method([], length),
  list: method([], toList),
  is_list: method([], (value) => Array.isArray(value)),
  first: method([], (items) => {
    const [first] = iterate(items);
    return orUndefined(first, "first");
  }),
  last: method([], (items) => orUndefined(orderedItems(items).at(-1), "last")),
  random: method([], (items) => orUndefined(orderedItems(items)[Math.floor(Math.random() * length(items))], "random")),
  join: method(["d?", "attribute?"], (items, separator = "", attribute = null) => {
    const key = attributeKey(attribute);
    return joinText(iterate(items), str(separator), (item) => str(key(item)));
  }),
  reverse: method([], reverse),
  sort: method(["reverse?", "case_sensitive?", "attribute?"], sort),
  dictsort: method(["case_sensitive?", "by?", "reverse?"], sortDict),
  groupby: method(["attribute", "default?", "case_sensitive?"], groupBy),
  min: extreme(-1),
  max: extreme(1),
  sum: method(["attribute?", "start?"], sum),
  unique: lazy(["case_sensitive?", "attribute?"], unique),
  batch: lazy(["linecount", "fill_with?"], batches),
  slice: lazy(["slices", "fill_with?"], columns),
  items: lazy([], entries),
};
