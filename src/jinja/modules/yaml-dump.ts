import { compare, Dict, descend, Float, PySet, spend, spendText, str, Tuple, typeName, type Value } from "../index.ts";
import { checkText } from "../limits.ts";
import { InvalidValue } from "./arguments.ts";
import { PyDate, PyDateTime } from "./datetime/date.ts";
import { scalarText } from "./yaml-quoting.ts";

const MAX_PLAIN_KEY_LENGTH = 122;

interface Options {
  readonly sortKeys?: boolean;
  /** Whether a list is indented below its key. */
  readonly indentLists?: boolean;
}

/** What PyYAML's `safe_dump` gives. js-yaml's `dump` quotes and folds text differently. */
export function dumpYaml(value: Value, options: Options = {}): string {
  const writer = new Writer(options);
  writer.findRepeats(value);
  writer.node(value, -2, "start");
  const isBare = !childrenOf(value, false) && !/^["']/.test(writer.text);
  return `${writer.text}\n${isBare ? "...\n" : ""}`;
}

type Children = { items: readonly Value[]; pairs?: undefined } | { pairs: [Value, Value][]; items?: undefined };

function childrenOf(value: Value, sortKeys: boolean | undefined): Children | undefined {
  if (Array.isArray(value) || value instanceof Tuple) return { items: Array.isArray(value) ? value : value.items };
  if (!(value instanceof Dict || value instanceof PySet)) return undefined;
  const pairs = value instanceof Dict ? value.entries() : value.values().map((key): [Value, Value] => [key, null]);
  const isText = pairs.map(([key]) => typeof key === "string");
  const hasOrder = new Set(isText).size === 1 && pairs.every(([key]) => key !== null);
  return { pairs: sortKeys && hasOrder ? pairs.sort(([left], [right]) => compare(left, right)) : pairs };
}

function atomText(value: Value): string {
  if (value === null || typeof value !== "object") return String(value);
  if (value instanceof PyDate || value instanceof PyDateTime) return str(value);
  if (!(value instanceof Float)) throw new InvalidValue(`A ${typeName(value)} cannot be written as YAML.`);
  return str(value)
    .replace(/inf|nan/, ".$&")
    .replace(/^(-?\d)e/, "$1.0e");
}

class Writer {
  text = "";
  private lineStart = 0;
  private readonly seen = new Set<Value>();
  private readonly anchors = new Map<Value, string>();

  constructor(private readonly options: Options) {}

  /** An object that appears twice is written once, with an anchor. */
  findRepeats(value: Value): void {
    spend(8);
    if (value === null || typeof value !== "object" || value instanceof Float) return;
    if (value instanceof Tuple && value.size() === 0) return;
    if (this.seen.has(value)) {
      if (!this.anchors.has(value)) this.anchors.set(value, `id${String(this.anchors.size + 1).padStart(3, "0")}`);
      return;
    }
    this.seen.add(value);
    const { items, pairs } = childrenOf(value, this.options.sortKeys) ?? {};
    for (const child of items ?? pairs?.flat<[Value, Value][], 1>() ?? []) descend(() => this.findRepeats(child));
  }

  /** `indent` is that of the collection that holds the value. */
  node(value: Value, indent: number, after: "start" | "dash" | "key"): void {
    let gap = after === "start" ? "" : " ";
    const anchor = this.anchors.get(value);
    if (anchor && !this.seen.delete(value)) {
      this.write(`${gap}*${anchor}`);
      return;
    }
    const properties = [anchor ? `&${anchor}` : "", value instanceof PySet ? "!!set" : ""].filter(Boolean).join(" ");
    if (properties) this.write(gap + properties);
    if (properties) gap = " ";
    const children = childrenOf(value, this.options.sortKeys);
    const isInline = after !== "key" && !properties;
    if (typeof value === "string") {
      const column = this.text.length - this.lineStart + gap.length;
      this.write(gap + scalarText(value, { column, indent: Math.max(indent, 0) + 2 }));
    } else if (!children) this.write(gap + atomText(value));
    else if (children.items?.length === 0) this.write(`${gap}[]`);
    else if (children.pairs?.length === 0) this.write(`${gap}{}`);
    else {
      const own = children.items && after === "key" && !this.options.indentLists ? indent : indent + 2;
      descend(() => this.block(children, own, isInline ? gap : undefined));
    }
  }

  private block({ items = [], pairs = [] }: Children, indent: number, opening: string | undefined): void {
    const newLine = `\n${" ".repeat(indent)}`;
    const before = (index: number): string => (index === 0 ? (opening ?? newLine) : newLine);
    for (const [index, item] of items.entries()) {
      this.write(`${before(index)}-`);
      this.node(item, indent, "dash");
    }
    for (const [index, [key, value]] of pairs.entries()) {
      const isText = typeof key === "string";
      const isLong = isText && (key === "" || key.length > MAX_PLAIN_KEY_LENGTH || /[\n\x85\u2028\u2029]/.test(key));
      if (isLong || key instanceof Tuple) {
        this.write(`${before(index)}?`);
        this.node(key, indent, "dash");
        this.write(`${newLine}:`);
        this.node(value, indent, "dash");
      } else {
        this.write(`${before(index)}${isText ? scalarText(key) : atomText(key)}:`);
        this.node(value, indent, "key");
      }
    }
  }

  private write(text: string): void {
    const lineEnd = text.lastIndexOf("\n");
    if (lineEnd !== -1) this.lineStart = this.text.length + lineEnd + 1;
    this.text += text;
    spendText(text.length);
    checkText(this.text.length);
  }
}
