import { findAttribute, missing } from "../access.ts";
import { spend } from "../limits.ts";
import { asText } from "../python/arguments.ts";
import { type Method, type Methods, method, ownEntry } from "../python/callables.ts";
import { PyIterator } from "../python/iterator.ts";
import { iterate, str, truthy } from "../python/protocol.ts";
import { Undefined } from "../python/undefined.ts";
import { type Kwargs, TemplateError, type Value } from "../values.ts";
import { attributeKey, type Key } from "./keys.ts";
import { NUMBER_FILTERS } from "./numbers.ts";
import { SEQUENCE_FILTERS } from "./sequences.ts";
import { VALUE_TESTS } from "./tests.ts";
import { TEXT_FILTERS } from "./text.ts";
import { WEB_FILTERS } from "./web.ts";

type Kind = "filter" | "test";

export function findNamed(kind: Kind, name: string): Method<Value> | undefined {
  return ownEntry(kind === "filter" ? FILTERS : TESTS, name);
}

export function unknownName(kind: Kind, name: string): string {
  return `No ${kind} named '${name}'. Use one of Jinja's ${kind}s; a macro is called as ${name}(value).`;
}

/** Applies the filter or test that the first argument names, with the other arguments. */
function byName(kind: Kind, [named = null, ...args]: readonly Value[], kwargs: Kwargs): Key {
  const name = str(named);
  const found = findNamed(kind, name);
  return (item) => {
    if (!found) throw new TemplateError(unknownName(kind, name));
    return found(name, item, args, kwargs);
  };
}

function mapping(args: readonly Value[], kwargs: Kwargs): Key {
  if (args.length > 0) return byName("filter", args, kwargs);
  if (!kwargs.has("attribute") || kwargs.size > (kwargs.has("default") ? 2 : 1)) {
    throw new TemplateError("Give map the name of a filter, or attribute= and perhaps default=.");
  }
  return attributeKey(kwargs.get("attribute") ?? null, kwargs.get("default"));
}

function* mapped(items: Value, args: readonly Value[], kwargs: Kwargs): Iterable<Value> {
  if (!truthy(items)) return;
  const change = mapping(args, kwargs);
  for (const item of iterate(items)) yield change(item);
}

function selecting(wanted: boolean, byAttribute: boolean): Method<Value> {
  function* selected(name: string, items: Value, args: readonly Value[], kwargs: Kwargs): Iterable<Value> {
    if (!truthy(items)) return;
    if (byAttribute && args.length === 0) throw new TemplateError(`Give ${name} the name of an attribute.`);
    const key = attributeKey(byAttribute ? (args[0] ?? null) : null);
    const test = byAttribute ? args.slice(1) : args;
    const verdict = test.length > 0 ? byName("test", test, kwargs) : truthy;
    for (const item of iterate(items)) {
      spend(2);
      if (truthy(verdict(key(item))) === wanted) yield item;
    }
  }
  return (name, items, args, kwargs) => new PyIterator(selected(name, items, args, kwargs));
}

const withDefault = method<Value>(["default_value?", "boolean?"], (value, fallback = "", ifFalse = false) =>
  value instanceof Undefined || (truthy(ifFalse) && !truthy(value)) ? fallback : value,
);

/** dbt's conversions act only where a value is rendered natively. */
const unchanged = method<Value>([], (value) => value);

const FILTERS: Methods<Value> = {
  ...TEXT_FILTERS,
  ...NUMBER_FILTERS,
  ...SEQUENCE_FILTERS,
  ...WEB_FILTERS,
  default: withDefault,
  d: withDefault,
  attr: method(["name"], (target, name) => {
    const found = findAttribute(target, asText(name));
    return found === undefined ? missing(target, name) : found;
  }),
  map: (_, items, args, kwargs) => new PyIterator(mapped(items, args, kwargs)),
  select: selecting(true, false),
  reject: selecting(false, false),
  selectattr: selecting(true, true),
  rejectattr: selecting(false, true),
  as_text: unchanged,
  as_bool: unchanged,
  as_number: unchanged,
  as_native: unchanged,
};

const TESTS: Methods<Value> = {
  ...VALUE_TESTS,
  filter: method([], (name) => findNamed("filter", str(name)) !== undefined),
  test: method([], (name) => findNamed("test", str(name)) !== undefined),
};
