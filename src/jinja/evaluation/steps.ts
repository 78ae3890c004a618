import { getAttribute, getItem } from "../access.ts";
import { spend, spendText } from "../limits.ts";
import { asText } from "../python/arguments.ts";
import { callValue, type Method } from "../python/callables.ts";
import { Dict, mappingEntries } from "../python/dict.ts";
import { brief, iterate, plain, str, toList, truthy, typeName } from "../python/protocol.ts";
import { slice } from "../python/slices.ts";
import { missingValue } from "../python/undefined.ts";
import type { Arguments } from "../syntax/tree.ts";
import { type Kwargs, NO_KWARGS, TemplateError, type Value } from "../values.ts";
import type { Frame, Step } from "./frame.ts";
import { GLOBALS, Namespace, RETURN } from "./globals.ts";
import { Loop } from "./loop.ts";
import { fallsToContext, type Variable } from "./scope.ts";

/** A place to jump to, filled in when the compiler gets there. */
export interface Label {
  index: number;
}

export const discard: Step = (frame) => void frame.pop();
export const print: Step = (frame) => frame.write(str(frame.pop()));
/** What a call block or a filter block gives is not converted: it has to be text. */
export const printText: Step = (frame) => frame.write(asText(frame.pop()));
export const negate: Step = (frame) => frame.push(!truthy(frame.pop()));

export function constant(value: Value): Step {
  return (frame) => frame.push(value);
}

export function write(text: string): Step {
  return (frame) => frame.write(text);
}

export function jump(label: Label): Step {
  return (frame) => {
    frame.next = label.index;
  };
}

export function jumpUnless(label: Label): Step {
  return (frame) => {
    if (!truthy(frame.pop())) frame.next = label.index;
  };
}

/** For `and` and `or`: a left operand that decides the matter stays as the result. */
export function shortCircuit(decisive: boolean, label: Label): Step {
  return (frame) => {
    const left = frame.pop();
    if (truthy(left) !== decisive) return;
    frame.push(left);
    frame.next = label.index;
  };
}

function fromContext(frame: Frame, name: string): Value {
  const value = frame.context.lookup(name);
  return value === undefined ? (GLOBALS.get(name) ?? missingValue(name)) : value;
}

/** The value of a variable, as seen from a frame that is `level` macros deep. */
export function readVariable(frame: Frame, level: number, variable: Variable): Value | undefined {
  let owner: Frame | undefined = frame;
  for (let hops = level - variable.level; hops > 0; hops--) owner = owner?.outer;
  return owner?.slots[variable.slot];
}

export function load(name: string, level: number, variable: Variable | undefined): Step {
  if (!variable) return (frame) => frame.push(fromContext(frame, name));
  return (frame) => {
    const value = readVariable(frame, level, variable);
    if (value !== undefined) frame.push(value);
    else frame.push(fallsToContext(variable) ? fromContext(frame, name) : missingValue(name));
  };
}

export function store(slot: number): Step {
  return (frame) => {
    frame.slots[slot] = frame.pop();
  };
}

export function storeMember(name: string): Step {
  return (frame) => {
    const namespace = frame.pop();
    if (!(namespace instanceof Namespace)) {
      const advice = "Make it with namespace(), or change a dict with {% do d.update(...) %}.";
      throw new TemplateError(`Cannot assign an attribute on a '${typeName(namespace)}' object. ${advice}`);
    }
    namespace.members.set(name, frame.pop());
  };
}

/** Replaces a sequence with its items, the first on top. */
export function unpack(count: number): Step {
  return (frame) => {
    const items: Value[] = [];
    for (const item of iterate(frame.pop())) if (items.push(item) > count) break;
    if (items.length !== count) {
      const found = items.length > count ? "more" : items.length;
      throw new TemplateError(`Expected ${count} values to unpack but got ${found}. Give one name for each value.`);
    }
    for (const item of items.reverse()) frame.push(item);
  };
}

export function attribute(name: string): Step {
  return (frame) => {
    const target = frame.pop();
    if (target instanceof Loop) return frame.pushEventual(target.read(name));
    return frame.push(getAttribute(target, name));
  };
}

export const item: Step = (frame) => {
  const key = frame.pop();
  frame.push(getItem(frame.pop(), key));
};

export const takeSlice: Step = (frame) => {
  const [target = null, start = null, stop = null, step = null] = frame.popMany(4);
  frame.push(slice(target, start, stop, step));
};

export function dictOf(items: readonly Value[]): Dict {
  const dict = new Dict();
  for (let index = 0; index < items.length; index += 2) dict.set(items[index] ?? null, items[index + 1] ?? null);
  spend(8);
  return dict;
}

export function concatenate(items: readonly Value[]): string {
  let text = "";
  for (const part of items) {
    text += str(part);
    spendText(text.length);
  }
  return text;
}

/** Takes the named arguments of a call off the stack. Above them is the body of a call block, if `hasCaller`. */
function popKeywords(frame: Frame, { keywords, spreadKeywords }: Arguments, hasCaller: boolean): Kwargs {
  if (keywords.length === 0 && !spreadKeywords && !hasCaller) return NO_KWARGS;
  const caller = hasCaller ? frame.pop() : undefined;
  const spread = spreadKeywords ? mappingEntries(frame.pop()) : [];
  const values = frame.popMany(keywords.length);
  const kwargs = new Map<string, Value>();
  let index = 0;
  for (const { name } of keywords) kwargs.set(name, values[index++] ?? null);
  if (caller !== undefined) kwargs.set("caller", caller);
  for (const [key, value] of spread) {
    const name = plain(key);
    if (typeof name !== "string") throw new TemplateError(`The keys after ** must be strings, not ${brief(key)}.`);
    if (kwargs.has(name)) throw new TemplateError(`The argument '${name}' is given twice. Keep one.`);
    kwargs.set(name, value);
  }
  return kwargs;
}

function popPositional(frame: Frame, { positional, spread }: Arguments): Value[] {
  if (!spread) return frame.popMany(positional.length);
  const rest = toList(frame.pop());
  return frame.popMany(positional.length).concat(rest);
}

export function call(shape: Arguments, hasCaller: boolean): Step {
  return (frame) => {
    const kwargs = popKeywords(frame, shape, hasCaller);
    const args = popPositional(frame, shape);
    const callee = frame.pop();
    if (callee === RETURN && frame.routine.role === "macro" && args.length === 1 && kwargs.size === 0) {
      return frame.finish(args[0] ?? null);
    }
    return frame.pushEventual(callValue(callee, args, kwargs));
  };
}

/** Applies a filter or a test. */
export function apply(name: string, method: Method<Value>, shape: Arguments): Step {
  return (frame) => {
    const kwargs = popKeywords(frame, shape, false);
    const args = popPositional(frame, shape);
    frame.push(method(name, frame.pop(), args, kwargs));
  };
}

export function refuse(message: string): Step {
  return () => {
    throw new TemplateError(message);
  };
}
