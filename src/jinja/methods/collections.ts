import { checkItems, spend } from "../limits.ts";
import { asIndex } from "../python/arguments.ts";
import { callValue, immediate, type Method, type Methods, method } from "../python/callables.ts";
import { sorted } from "../python/comparisons.ts";
import { Dict, updateDict } from "../python/dict.ts";
import { brief, equals, iterate, toList, truthy } from "../python/protocol.ts";
import { PySet } from "../python/set.ts";
import { sliceBounds } from "../python/slices.ts";
import { Tuple } from "../python/tuple.ts";
import { DictView } from "../python/views.ts";
import { TemplateError, type Value } from "../values.ts";

/** A method that changes its object and gives None. */
function changing<Self>(parameters: string[], change: (self: Self, ...args: Value[]) => unknown): Method<Self> {
  return method(parameters, (self, ...args) => {
    change(self, ...args);
    return null;
  });
}

function absent(item: Value, container: string): TemplateError {
  return new TemplateError(`${brief(item)} is not in the ${container}. Test for it with 'in' first.`);
}

function empty(container: string): TemplateError {
  return new TemplateError(`Cannot pop from an empty ${container}. Test it first.`);
}

function indexOf(items: readonly Value[], wanted: Value, start: Value = 0, stop: Value = null): number {
  const [from, to] = sliceBounds(items.length, start, stop);
  for (let index = from; index < to; index++) {
    spend(1);
    if (equals(items[index] ?? null, wanted)) return index;
  }
  throw absent(wanted, "list");
}

function extend(list: Value[], items: readonly Value[]): void {
  checkItems(list.length + items.length);
  for (const item of items) list.push(item);
}

function splice(list: Value[], index: number, removed: number, ...added: Value[]): Value {
  spend((list.length - index) >> 6);
  checkItems(list.length + added.length);
  return list.splice(index, removed, ...added)[0] ?? null;
}

export const SEQUENCE_METHODS: Methods<readonly Value[]> = {
  index: method(["value", "start?", "stop?"], indexOf),
  count: method(["value"], (items, wanted) => {
    spend(items.length);
    return items.filter((item) => equals(item, wanted)).length;
  }),
};

export const LIST_METHODS: Methods<Value[]> = {
  ...SEQUENCE_METHODS,
  append: changing(["object"], (list, item) => checkItems(list.push(item))),
  extend: changing(["iterable"], (list, items) => extend(list, toList(items))),
  insert: changing(["index", "object"], (list, index, item) =>
    splice(list, sliceBounds(list.length, asIndex(index), null)[0], 0, item),
  ),
  remove: changing(["value"], (list, item) => splice(list, indexOf(list, item), 1)),
  pop: method(["index?"], (list, position = -1) => {
    if (list.length === 0) throw empty("list");
    const index = asIndex(position) + (asIndex(position) < 0 ? list.length : 0);
    if (index < 0 || index >= list.length) throw new TemplateError(`The list has no item ${brief(position)} to pop.`);
    return splice(list, index, 1);
  }),
  clear: changing([], (list) => list.splice(0)),
  copy: method([], toList),
  reverse: changing([], (list) => spend(list.reverse().length)),
  sort: changing(["key?", "reverse?"], (list, key = null, reverse = false) => {
    const keyOf = (item: Value): Value => (key === null ? item : immediate(callValue(key, [item]), "A sort key"));
    const items = sorted(list, keyOf, truthy(reverse));
    list.length = 0;
    extend(list, items);
  }),
};

function removeKey(dict: Dict, key: Value): Value | undefined {
  const value = dict.get(key);
  dict.delete(key);
  return value;
}

export const DICT_METHODS: Methods<Dict> = {
  get: method(["key", "default?"], (dict, key, fallback = null) => {
    const value = dict.get(key);
    return value === undefined ? fallback : value;
  }),
  keys: method([], (dict) => new DictView(dict, "keys")),
  values: method([], (dict) => new DictView(dict, "values")),
  items: method([], (dict) => new DictView(dict, "items")),
  copy: method([], (dict) => dict.copy()),
  update: (_, dict, args, kwargs) => updateDict(dict, args, kwargs) && null,
  setdefault: method(["key", "default?"], (dict, key, fallback = null) => {
    if (!dict.has(key)) dict.set(key, fallback);
    return dict.get(key) ?? null;
  }),
  pop: method(["key", "default?"], (dict, key, fallback: Value | undefined) => {
    const value = dict.has(key) ? removeKey(dict, key) : fallback;
    if (value === undefined) throw absent(key, "dict");
    return value;
  }),
  popitem: method([], (dict) => {
    const key = dict.keys().at(-1);
    if (key === undefined) throw empty("dict");
    return new Tuple([key, removeKey(dict, key) ?? null]);
  }),
  clear: changing([], (dict) => dict.keys().map((key) => dict.delete(key))),
  fromkeys: method(
    ["iterable", "value?"],
    (_, keys, value = null) => new Dict(toList(keys).map((key) => [key, value])),
  ),
};

type SetOperation = (left: PySet, right: PySet) => PySet;

const union: SetOperation = (left, right) => new PySet([...left.values(), ...right.values()]);
const difference: SetOperation = (left, right) => left.without(right);
const intersection: SetOperation = (left, right) => left.without(left.without(right));
const symmetricDifference: SetOperation = (left, right) => union(left.without(right), right.without(left));

function setOf(items: Value): PySet {
  return new PySet(iterate(items));
}

function combining(operation: SetOperation): (name: string, set: PySet, others: Value[]) => PySet {
  return (_, set, others) => others.map(setOf).reduce(operation, setOf(set));
}

function updating(operation: SetOperation): Method<PySet> {
  return (name, set, others) => {
    const result = combining(operation)(name, set, others);
    for (const item of set.without(result).values()) set.delete(item);
    for (const item of result.values()) set.add(item);
    return null;
  };
}

export const SET_METHODS: Methods<PySet> = {
  add: changing(["element"], (set, item) => set.add(item)),
  discard: changing(["element"], (set, item) => set.delete(item)),
  remove: changing(["element"], (set, item) => {
    if (!set.delete(item)) throw absent(item, "set");
  }),
  pop: method([], (set) => {
    const [item] = set.values();
    if (item === undefined) throw empty("set");
    set.delete(item);
    return item;
  }),
  clear: changing([], (set) => set.values().map((item) => set.delete(item))),
  copy: method([], setOf),
  union: combining(union),
  intersection: combining(intersection),
  difference: combining(difference),
  symmetric_difference: combining(symmetricDifference),
  update: (_, set, others) => {
    for (const items of others) for (const item of toList(items)) set.add(item);
    return null;
  },
  intersection_update: updating(intersection),
  difference_update: updating(difference),
  symmetric_difference_update: updating(symmetricDifference),
  issubset: method(["other"], (set, other) => set.isSubsetOf(setOf(other))),
  issuperset: method(["other"], (set, other) => setOf(other).isSubsetOf(set)),
  isdisjoint: method(["other"], (set, other) => intersection(set, setOf(other)).size() === 0),
};
