import {
  type AliasEvent,
  CHOMPING_MODE,
  EVENT_ID,
  type Event,
  getScalarValue,
  type MappingEvent,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
  YAMLException,
} from "js-yaml";
import { type Location, UserError } from "../../errors.ts";
import { Dict, PySet, spend, type Value } from "../index.ts";
import { InvalidValue } from "./arguments.ts";
import { standardLayout } from "./yaml-layout.ts";
import { implicitTag, scalarValue } from "./yaml-scalars.ts";

const MAX_MEGABYTES = 8;
const MAX_NESTING = 100;
const MAX_ALIASED_VALUES = 2_000_000;
const CHARACTERS_PER_VALUE = 32;
/** The standard takes the colon as part of the name, and dbt does not. */
const ALIAS_AS_KEY = /\s\*[\w-]+:\s/;

interface Lines {
  readonly start: number;
  /** Of each item of a list, or of each of `keys`. */
  readonly items: number[];
  readonly keys?: Value[];
  byKey?: Dict;
}

const linesOf = new WeakMap<Dict | Value[], Lines>();

/** The line of a parsed mapping or list, or of one of its keys or indexes. */
export function lineOf(container: Dict | Value[], key?: Value): number | undefined {
  const lines = linesOf.get(container);
  if (!lines || key === undefined) return lines?.start;
  if (!lines.keys) return typeof key === "number" ? lines.items[key] : undefined;
  const lineIndex = lines.keys.length > 16 ? indexInLarge(lines, lines.keys, key) : lines.keys.lastIndexOf(key);
  return lines.items[lineIndex];
}

function indexInLarge(lines: Lines, keys: readonly Value[], key: Value): number {
  lines.byKey ??= new Dict(keys.map((name, index) => [name, index]));
  return Number(lines.byKey.get(key) ?? -1);
}

/** What PyYAML's safe loader gives. Of two equal keys the later one counts, as in dbt. */
export function parseYaml(text: string, file: string): Value {
  if (text.length > MAX_MEGABYTES * 2 ** 20) {
    throw new UserError(`The YAML is larger than the limit of ${MAX_MEGABYTES} MB. Split it up.`, { file });
  }
  const options = { maxDepth: MAX_NESTING + 2 };
  let source = text;
  let events: Event[];
  try {
    try {
      if (ALIAS_AS_KEY.test(text)) source = standardLayout(text);
      events = parseEvents(source, options);
    } catch {
      source = standardLayout(text);
      events = parseEvents(source, options);
    }
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const location = { file, line: (error.mark?.line ?? 0) + 1 };
    throw error.reason.includes("maxDepth") ? tooDeep(location) : invalid(explain(error.reason), location);
  }
  spend(events.length * 10);
  return new Builder(source, events, file).document();
}

function explain(reason: string): string {
  return /indentation|multiline key/.test(reason) && !reason.includes("tab")
    ? `${reason}. Check the indentation here and just above, and quote any value that holds ": ".`
    : `${reason}.`;
}

function invalid(problem: string, location: Location): InvalidValue {
  return new InvalidValue(`Invalid YAML: ${problem}`, location);
}

function tooDeep(location: Location): UserError {
  return new UserError(`The YAML is nested deeper than the limit of ${MAX_NESTING} levels. Flatten it.`, location);
}

interface Anchor {
  readonly value: Value;
  /** The number of values and levels that each alias to it stands for. */
  readonly weight: number;
  readonly height: number;
}

class Builder {
  /** Null while the anchored value is still being read. */
  private readonly anchors = new Map<string, Anchor | null>();
  private index = 1;
  private line = 1;
  private lineEnd: number;
  private weight = 0;
  private aliasedWeight = 0;
  private deepest = 0;

  constructor(
    private readonly source: string,
    private readonly events: readonly Event[],
    private readonly file: string,
  ) {
    this.lineEnd = source.indexOf("\n");
  }

  document(): Value {
    const value = this.events.length > 0 ? this.node(0) : null;
    if (this.events.length <= this.index + 1) return value;
    this.index += 2;
    this.nextLine();
    throw this.invalid("the file holds a second document. Remove the --- or ... line before it.");
  }

  private location(): Location {
    return { file: this.file, line: this.line };
  }

  private invalid(problem: string): InvalidValue {
    return invalid(problem, this.location());
  }

  /** The line of the coming event. Events come in the order of the text, so no line is counted twice. */
  private nextLine(): number {
    const event = this.events[this.index];
    let offset = -1;
    if (event?.type === EVENT_ID.SCALAR) offset = event.valueStart - Number(isBlock(event));
    else if (event?.type === EVENT_ID.ALIAS) offset = event.anchorStart;
    else if (event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE) offset = event.start;
    while (this.lineEnd !== -1 && this.lineEnd < offset) {
      this.line++;
      this.lineEnd = this.source.indexOf("\n", this.lineEnd + 1);
    }
    return this.line;
  }

  private node(depth: number): Value {
    this.nextLine();
    const event = this.events[this.index++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return null;
    if (event.type === EVENT_ID.ALIAS) return this.alias(event, depth);
    if (event.anchorStart === -1) return this.content(event, depth);
    const name = this.source.slice(event.anchorStart, event.anchorEnd);
    if (this.anchors.has(name)) throw this.invalid(`the anchor &${name} is defined twice. Rename one.`);
    this.anchors.set(name, null);
    const { weight, deepest } = this;
    this.deepest = depth;
    const value = this.content(event, depth);
    this.anchors.set(name, { value, weight: this.weight - weight, height: this.deepest - depth });
    this.reach(deepest);
    return value;
  }

  private reach(depth: number): void {
    if (depth > MAX_NESTING) throw tooDeep(this.location());
    if (depth > this.deepest) this.deepest = depth;
  }

  private alias(event: AliasEvent, depth: number): Value {
    const name = this.source.slice(event.anchorStart, event.anchorEnd);
    const anchor = this.anchors.get(name);
    if (anchor === null) throw this.invalid(`*${name} is used inside its own anchor.`);
    if (!anchor) throw this.invalid(`*${name} has no anchor &${name} above it. If it is text, put it in quotes.`);
    this.reach(depth + anchor.height);
    this.weight += anchor.weight;
    this.aliasedWeight += anchor.weight;
    if (this.aliasedWeight <= MAX_ALIASED_VALUES) return anchor.value;
    const limit = MAX_ALIASED_VALUES.toLocaleString("en-US");
    throw new UserError(`The YAML aliases stand for more than the limit of ${limit} values.`, this.location());
  }

  private content(event: ScalarEvent | SequenceEvent | MappingEvent, depth: number): Value {
    this.weight++;
    this.reach(depth);
    const written = event.tagStart === -1 ? "!" : this.source.slice(event.tagStart, event.tagEnd);
    const tag = written === "!" ? undefined : /^!(?:!|<tag:yaml\.org,2002:)(\w+)>?$/.exec(written)?.[1];
    if (written === "!" || tag) {
      if (event.type === EVENT_ID.SCALAR) return this.scalar(event, tag);
      if (event.type === EVENT_ID.SEQUENCE && (!tag || tag === "seq")) return this.list(depth + 1);
      if (event.type === EVENT_ID.MAPPING && (!tag || tag === "map")) return this.mapping(depth + 1);
      if (event.type === EVENT_ID.MAPPING && tag === "set") return new PySet(this.mapping(depth + 1).keys());
    }
    throw this.invalid(`the tag ${written} is not supported. If it is text, put it in quotes.`);
  }

  private scalar(event: ScalarEvent, tag: string | undefined): Value {
    let text = getScalarValue(this.source, event);
    this.weight += text.length / CHARACTERS_PER_VALUE;
    // js-yaml supplies the line end that a block lacks at the end of the file, and PyYAML does not.
    const endsOpen = event.valueEnd === this.source.length && !this.source.endsWith("\n");
    if (endsOpen && isBlock(event) && event.chomping !== CHOMPING_MODE.STRIP) text = text.replace(/\n$/, "");
    try {
      return scalarValue(tag ?? (event.style === SCALAR_STYLE.PLAIN ? implicitTag(text) : "str"), text);
    } catch (error) {
      throw error instanceof InvalidValue ? this.invalid(error.message) : error;
    }
  }

  private isClosed(): boolean {
    const closes = (this.events[this.index]?.type ?? EVENT_ID.POP) === EVENT_ID.POP;
    if (closes) this.index++;
    return closes;
  }

  private list(depth: number): Value[] {
    const list: Value[] = [];
    const lines: Lines = { start: this.line, items: [] };
    while (!this.isClosed()) {
      lines.items.push(this.nextLine());
      list.push(this.node(depth));
    }
    linesOf.set(list, lines);
    return list;
  }

  private mapping(depth: number): Dict {
    let dict = new Dict();
    const lines = { start: this.line, items: [] as number[], keys: [] as Value[] };
    const merged: Dict[] = [];
    while (!this.isClosed()) {
      const line = this.nextLine();
      const symbol = this.symbolKey();
      if (symbol === "<<") {
        for (const source of this.mergeSources(depth)) merged.push(source);
        continue;
      }
      const key = symbol ?? this.node(depth);
      if (Array.isArray(key) || key instanceof Dict || key instanceof PySet) {
        throw this.invalid("a key is a mapping or list. Put a value that starts with {{ in quotes.");
      }
      dict.set(key, this.node(depth));
      lines.keys.push(key);
      lines.items.push(line);
    }
    if (merged.length > 0) {
      dict = new Dict([...merged, dict].flatMap((source) => source.entries()));
      lines.keys = [...merged.flatMap((source) => linesOf.get(source)?.keys ?? []), ...lines.keys];
      lines.items = [...merged.flatMap((source) => linesOf.get(source)?.items ?? []), ...lines.items];
    }
    linesOf.set(dict, lines);
    return dict;
  }

  /** Takes `<<` or `=`, which may stand without quotes only as a key. */
  private symbolKey(): string | undefined {
    const event = this.events[this.index];
    if (event?.type !== EVENT_ID.SCALAR || event.valueEnd - event.valueStart > 2) return undefined;
    const text = getScalarValue(this.source, event);
    if (event.style !== SCALAR_STYLE.PLAIN || (text !== "<<" && text !== "=")) return undefined;
    this.index++;
    return text;
  }

  /** In the order in which they override each other: of a list, the first wins. */
  private mergeSources(depth: number): Dict[] {
    const value = this.node(depth - 1);
    const sources = Array.isArray(value) ? value.toReversed() : [value];
    if (sources.every((source) => source instanceof Dict)) return sources;
    throw this.invalid("<< takes a mapping or a list of mappings.");
  }
}

function isBlock({ style }: ScalarEvent): boolean {
  return style === SCALAR_STYLE.LITERAL_BLOCK || style === SCALAR_STYLE.FOLDED_BLOCK;
}
