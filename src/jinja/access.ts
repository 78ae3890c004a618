import { spendText } from "./limits.ts";
import { DICT_METHODS, LIST_METHODS, SEQUENCE_METHODS, SET_METHODS } from "./methods/collections.ts";
import { markupMethod } from "./methods/markup.ts";
import { floatAttribute, intAttribute } from "./methods/numbers.ts";
import { STRING_METHODS } from "./methods/string.ts";
import { boundMethod, builtin, ownEntry, PyFunction } from "./python/callables.ts";
import { codePoints } from "./python/characters.ts";
import { Dict } from "./python/dict.ts";
import { type FieldSource, formatFields } from "./python/format.ts";
import { likeText, Markup } from "./python/markup.ts";
import { Float } from "./python/numbers.ts";
import { brief, plain, str, toList, typeName } from "./python/protocol.ts";
import { Range } from "./python/range.ts";
import { PySet } from "./python/set.ts";
import { itemAt, Tuple } from "./python/tuple.ts";
import { missingValue, type Undefined } from "./python/undefined.ts";
import { PyObject, PyText, type Value } from "./values.ts";

/** The fields of a format string look things up by the same rules as the template does. */
function format(template: string | PyText, argument: FieldSource["argument"]): Value {
  const source = { argument, attribute: getAttribute, item: getItem, escapes: template instanceof Markup };
  return likeText(template, formatFields(str(template), source));
}

function textAttribute(target: string | PyText, name: string): Value | undefined {
  if (name === "format") {
    return new PyFunction(name, (args, kwargs) =>
      format(target, (key) => (typeof key === "number" ? args[key] : kwargs.get(key))),
    );
  }
  if (name === "format_map") {
    return builtin(name, ["mapping"], (mapping = null) => format(target, (key) => findItem(mapping, key)));
  }
  const found = target instanceof Markup ? markupMethod(name) : ownEntry(STRING_METHODS, name);
  if (!found) return undefined;
  return new PyFunction(name, (args, kwargs) => {
    const text = str(target);
    spendText(text.length);
    return found(name, text, args, kwargs);
  });
}

function builtinAttribute(target: PyObject, name: string): Value | undefined {
  if (target instanceof Dict) return boundMethod(DICT_METHODS, target, name);
  if (target instanceof Tuple) return boundMethod(SEQUENCE_METHODS, target.items, name);
  if (target instanceof PySet) return boundMethod(SET_METHODS, target, name);
  if (target instanceof Range) return boundMethod(SEQUENCE_METHODS, toList(target), name);
  if (target instanceof Float) return floatAttribute(target, name);
  return target instanceof PyText ? textAttribute(target, name) : undefined;
}

/** Python's `getattr`. */
export function findAttribute(target: Value, name: string): Value | undefined {
  if (target instanceof PyObject) {
    const own = target.attribute?.(name);
    return own === undefined ? builtinAttribute(target, name) : own;
  }
  if (typeof target === "string") return textAttribute(target, name);
  if (Array.isArray(target)) return boundMethod(LIST_METHODS, target, name);
  return target === null ? undefined : intAttribute(typeof target === "boolean" ? Number(target) : target, name);
}

function findItem(target: Value, key: Value): Value | undefined {
  const subject = plain(target);
  if (Array.isArray(subject)) return itemAt(subject, key);
  if (typeof subject !== "string") return subject instanceof PyObject ? subject.item?.(key) : undefined;
  const character = itemAt(codePoints(subject), key);
  return character && likeText(target, character);
}

export function missing(target: Value, key: Value): Undefined {
  const name = typeof key === "string" ? key : undefined;
  const problem = `'${typeName(target)} object' has no ${name === undefined ? "element" : "attribute"} ${brief(key)}`;
  return missingValue(name, `${problem}. Correct it, or test it with 'is defined'.`);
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
