import { isLower, isUpper } from "../methods/string.ts";
import { asText } from "../python/arguments.ts";
import { binary } from "../python/arithmetic.ts";
import { type Method, type Methods, method } from "../python/callables.ts";
import { COMPARISONS } from "../python/comparisons.ts";
import { isMapping } from "../python/dict.ts";
import { Markup } from "../python/markup.ts";
import { Float } from "../python/numbers.ts";
import { equals, isInteger, isIterable, plain, str } from "../python/protocol.ts";
import { Undefined } from "../python/undefined.ts";
import { PyObject, type Value } from "../values.ts";

function test(holds: (value: Value) => boolean): Method<Value> {
  return method([], holds);
}

function comparing(operator: keyof typeof COMPARISONS, ...names: string[]): Methods<Value> {
  const compare = method<Value>([operator === "in" ? "seq" : "other"], COMPARISONS[operator]);
  return Object.fromEntries([operator, ...names].map((name) => [name, compare]));
}

function isSequence(value: Value): boolean {
  const subject = plain(value);
  return subject instanceof PyObject ? Boolean(subject.size && subject.item) : isIterable(subject);
}

export const VALUE_TESTS: Methods<Value> = {
  defined: test((value) => !(value instanceof Undefined)),
  undefined: test((value) => value instanceof Undefined),
  none: test((value) => value === null),
  boolean: test((value) => typeof value === "boolean"),
  true: test((value) => value === true),
  false: test((value) => value === false),
  integer: test((value) => isInteger(value) && typeof value !== "boolean"),
  float: test((value) => value instanceof Float),
  number: test((value) => isInteger(value) || (value instanceof PyObject && value.toFloat !== undefined)),
  string: test((value) => typeof plain(value) === "string"),
  mapping: test(isMapping),
  sequence: test(isSequence),
  iterable: test(isIterable),
  callable: test((value) => value instanceof PyObject && value.call !== undefined),
  escaped: test((value) => value instanceof Markup),
  lower: test((value) => isLower(asText(str(value)))),
  upper: test((value) => isUpper(asText(str(value)))),
  odd: test((value) => equals(binary("%", value, 2), 1)),
  even: test((value) => equals(binary("%", value, 2), 0)),
  divisibleby: method(["num"], (value, divisor) => equals(binary("%", value, divisor), 0)),
  sameas: method(["other"], (value, other) => (typeof value === "string" ? equals(value, other) : value === other)),
  ...comparing("in"),
  ...comparing("==", "eq", "equalto"),
  ...comparing("!=", "ne"),
  ...comparing("<", "lt", "lessthan"),
  ...comparing("<=", "le"),
  ...comparing(">", "gt", "greaterthan"),
  ...comparing(">=", "ge"),
};
