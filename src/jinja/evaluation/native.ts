import { checkItems } from "../limits.ts";
import { type Method, method } from "../python/callables.ts";
import { Dict } from "../python/dict.ts";
import { Float, numeric } from "../python/numbers.ts";
import { brief, joinText, plain, repr, str } from "../python/protocol.ts";
import { Tuple } from "../python/tuple.ts";
import { children, type Expression, type Node } from "../syntax/tree.ts";
import { PyObject, PyText, TemplateError, type Value } from "../values.ts";
import type { Step } from "./frame.ts";
import { readLiteral } from "./literal.ts";

const MARKS = ["as_text", "as_bool", "as_number", "as_native"] as const;

/** Filters that Jinja never applies ahead of time, because they take the context. */
const CONTEXT_FILTERS = ["map", "select", "reject", "selectattr", "rejectattr", "random"];

/** Text that is to be converted if it is all that the template prints. */
class Marker extends PyText {
  readonly typeName = "str";

  constructor(
    text: string,
    readonly mark: (typeof MARKS)[number],
  ) {
    super(text);
  }

  override toRepr(): string {
    return repr(this.text);
  }

  convert(): Value {
    if (this.mark === "as_text") return this.text;
    const literal = readLiteral(this.text);
    if (this.mark === "as_native") return literal === undefined ? this.text : literal;
    const wanted = this.mark === "as_bool" ? "bool" : "number";
    const found = typeof literal === "boolean" ? "bool" : numeric(literal ?? null) !== undefined && "number";
    if (found === wanted) return literal ?? null;
    const advice = wanted === "bool" ? "Make it True or False." : "Make it a number such as 3 or 1.5.";
    throw new TemplateError(`Could not convert value ${brief(this.text)} into type '${wanted}'. ${advice}`);
  }
}

export const MARKER_FILTERS: ReadonlyMap<string, Method<Value>> = new Map(
  MARKS.map((mark) => [mark, method([], (value: Value) => new Marker(str(value), mark))]),
);

function isConstant(node: Node): boolean {
  if (node.kind === "name" || node.kind === "call") return false;
  return !(node.kind === "filter" && CONTEXT_FILTERS.includes(node.name)) && children(node).every(isConstant);
}

function isLiteral(value: Value): boolean {
  if (Array.isArray(value)) return value.every(isLiteral);
  if (value instanceof Tuple) return value.items.every(isLiteral);
  if (value instanceof Dict) return value.values().every(isLiteral);
  return value instanceof Float || !(value instanceof PyObject);
}

/** Keeps a printed value in the frame's first slot. Jinja prints constants ahead of time, so `{{ 1 }}` is text. */
export function collectNative(printed: Expression | undefined): Step {
  const constant = printed !== undefined && isConstant(printed);
  return (frame) => {
    const value = frame.pop();
    frame.slots[0] ??= [];
    checkItems((frame.slots[0] as Value[]).push(constant && isLiteral(value) ? str(value) : value));
  };
}

/** Ends a native rendering: one printed value stays what it is, and several become text. */
export const finishNative: Step = (frame) => {
  const values = (frame.slots[0] ?? []) as Value[];
  const [only = null] = values;
  if (values.length !== 1) frame.finish(joinText(values, "", str));
  else frame.finish(only instanceof Marker ? only.convert() : plain(only));
};
