import { descend } from "../limits.ts";
import type { Value } from "../values.ts";
import { wrongType } from "./arguments.ts";
import { repeatText, replaceEach } from "./characters.ts";
import { sorted } from "./comparisons.ts";
import { Dict } from "./dict.ts";
import { Float } from "./numbers.ts";
import { isInteger, joinText, plain, repr } from "./protocol.ts";
import { Tuple } from "./tuple.ts";

export interface JsonOptions {
  readonly sortKeys?: boolean;
  /** One level of indentation. Without it, everything is on one line. */
  readonly indent?: string | undefined;
}

export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function quote(text: string): string {
  return replaceEach(JSON.stringify(text), /[^ -~]/g, unicodeEscape);
}

function scalar(value: Value): string {
  if (value === null || typeof value === "boolean") return String(value);
  if (isInteger(value)) return repr(value);
  if (value instanceof Float) return Number.isFinite(value.value) ? repr(value) : String(value.value);
  throw wrongType("a value that JSON can hold", value, "Convert it with | string or | list.");
}

function write(original: Value, options: JsonOptions, level: number): string {
  const value = plain(original);
  const enclose = (brackets: string, items: readonly Value[], show: (item: Value) => string): string => {
    if (items.length === 0) return brackets;
    const { indent } = options;
    const lineStart = (depth: number): string => (indent === undefined ? "" : `\n${repeatText(indent, depth)}`);
    const content = descend(() => joinText(items, `,${lineStart(level + 1) || " "}`, show));
    return brackets.charAt(0) + lineStart(level + 1) + content + lineStart(level) + brackets.charAt(1);
  };
  if (typeof value === "string") return quote(value);
  if (value instanceof Dict) {
    const keys = options.sortKeys ? sorted(value.keys(), (key) => key) : value.keys();
    return enclose("{}", keys, (key) => {
      const name = plain(key);
      return `${quote(typeof name === "string" ? name : scalar(name))}: ${write(value.get(key) ?? null, options, level + 1)}`;
    });
  }
  const items = value instanceof Tuple ? value.items : value;
  return Array.isArray(items) ? enclose("[]", items, (item) => write(item, options, level + 1)) : scalar(value);
}

/** Python's `json.dumps`. */
export function dumpJson(value: Value, options: JsonOptions = {}): string {
  return write(value, options, 0);
}
