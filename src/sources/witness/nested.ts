import { isDeepStrictEqual } from "node:util";
import { shapeOf, storageOf, type Type } from "../../dialects/types.ts";
import { memoized } from "../../memoized.ts";
import { isJson, isNumber, type Kind, kindOfLiteral, kindOfType } from "../kinds.ts";
import type { Random } from "./random.ts";
import type { Cells } from "./relations.ts";
import { cellOf, type Field, isKey } from "./space.ts";
import type { Values } from "./values.ts";

const MOST_KEYS = 12;
const MOST_ITEMS = 12;
const WIDE_JSON = 300;
/** The literals with which a translation takes a value out of JSON. */
const JSON_SYNTAX = ["{}", "null"];

type Members = Record<string, unknown>;

const isObject = (value: unknown): value is Members =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function parsed(text: string): unknown {
  // An exception is slow, and most texts are plain words.
  if (!/^\s*([-\d"[{]|true|false|null)/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const inJson = (kind: Kind | undefined, text: string | null): unknown =>
  text !== null && (isNumber(kind) || kind === "boolean") ? JSON.parse(text) : text;

function namesIn(type: Type): string[] {
  return shapeOf(type).parts.flatMap(({ name, type: inner }) => [...(name ? [name] : []), ...namesIn(inner)]);
}

/** Changes that each take one part out of a JSON text, the outer and later ones first. A struct keeps its fields, as NULL. */
export function smallerValues({ column }: Field, text: string): ((text: string) => string)[] {
  const pathsIn = (value: unknown): string[][] => {
    const entries =
      typeof value === "object" && value !== null
        ? Object.entries(value)
            .reverse()
            .filter(([, part]) => part !== null)
        : [];
    return [
      ...entries.map(([key]) => [key]),
      ...entries.flatMap(([key, part]) => pathsIn(part).map((path) => [key, ...path])),
    ];
  };
  const isTyped = column.remembered !== null && column.remembered !== "json";
  const without = (value: unknown, [key, ...rest]: readonly string[]): unknown => {
    if (typeof value !== "object" || value === null) return value;
    const entries = Object.entries(value).flatMap(([own, part]): [string, unknown][] => {
      if (own !== key) return [[own, part]];
      return rest.length > 0 ? [[own, without(part, rest)]] : isTyped && isObject(value) ? [[own, null]] : [];
    });
    return isObject(value) ? Object.fromEntries(entries) : entries.map(([, part]) => part);
  };
  return pathsIn(parsed(text)).map((path) => (current) => JSON.stringify(without(parsed(current), path)));
}

/** Whether it is JSON of any shape, and not a warehouse's array, struct or map. */
export const isFreeJson = ({ kind, column }: Pick<Field, "kind" | "column">): boolean =>
  isJson(kind) && (column.remembered ?? "json") === "json";

/** The keys that the texts name, also as parts of a path. */
export const keysIn = (texts: readonly { readonly text: string }[]): string[] =>
  [...new Set(texts.flatMap(({ text }) => text.split(/[{},.$]/)))].filter(Boolean);

/** The JSON without the members that the SQL does not read, which in a wide document are most of a try's cost. */
export function withOnlyKeys(text: string, keys: ReadonlySet<string>): string {
  const narrowed = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(narrowed);
    const members = isObject(value) ? Object.entries(value).filter(([key]) => keys.has(key)) : [];
    return members.length > 0 ? Object.fromEntries(members.map(([key, part]) => [key, narrowed(part)])) : value;
  };
  return text.length > WIDE_JSON ? JSON.stringify(narrowed(parsed(text))) : text;
}

/** The first, with the items that only the second has in its arrays. */
function joined(one: unknown, other: unknown): unknown {
  if (Array.isArray(one) && Array.isArray(other))
    return [...one, ...other.filter((item) => !one.some((own) => isDeepStrictEqual(own, item)))];
  if (!isObject(one) || !isObject(other)) return one;
  return Object.fromEntries(Object.entries(one).map(([key, part]) => [key, joined(part, other[key])]));
}

/** A row that repeats another's key and brings new items cannot be a row of its own, so its items go to that other. */
export function withItemsMerged(rows: readonly Cells[], fields: readonly Field[]): Cells[] {
  const [keys, nested] = [fields.filter(isKey), fields.filter(({ kind }) => isJson(kind))];
  const merged: Cells[] = [];
  for (const row of rows) {
    const place = merged.findIndex((own) =>
      keys.some((key) => !isJson(key.kind) && cellOf(own, key) === cellOf(row, key)),
    );
    const first = merged[place];
    const grown = nested.flatMap((field) => {
      const [own, more] = [first, row].map((one) => parsed(cellOf(one, field) ?? "null"));
      const both = joined(own, more);
      return isDeepStrictEqual(both, own) ? [] : [[field.column, JSON.stringify(both)] as const];
    });
    if (first && grown.length > 0) merged[place] = new Map([...first, ...grown]);
    else merged.push(row);
  }
  return merged;
}

/** Makes up JSON, arrays, and a warehouse's structs and maps, which are stored as JSON. */
export class NestedValues {
  /** A field for the values of one kind inside another. Keys and the names of a struct's fields are no values to try. */
  private readonly partOf = memoized((field: Field) =>
    memoized((kind: Kind | undefined): Field => {
      const names = namesIn(field.column.remembered ?? "json");
      const column = { ...field.column, type: `${kind}`, bareType: `${kind}`, remembered: null };
      const structural = [...names, ...JSON_SYNTAX];
      const hints = field.hints.filter(({ text }) => !structural.includes(text));
      // A part that is looked up in a seed must be one of its values.
      const known = field.related.filter((other) => other.table.node?.kind === "seed" && other.kind === kind);
      const samples = known.flatMap((other) => other.samples);
      const part: Field = { ...field, kind, column, hints, samples, isAnyText: false, limits: [], partners: [] };
      part.partners.push(part);
      return part;
    }),
  );

  constructor(
    private readonly values: Values,
    private readonly random: Random,
  ) {}

  plain(field: Field, serial: number): string {
    return JSON.stringify(this.typed(field, field.column.remembered ?? "json", serial));
  }

  /** Mostly a sample with a few other parts, as that is known to have what the SQL looks for. */
  unusual(field: Field): string {
    const { remembered } = field.column;
    const named = this.values.poolOf(this.partOf(field)("text")).texts.map(({ text }) => text);
    const entries = this.random.chance(0.25) ? this.entries(field, named, () => this.random.below(3)) : undefined;
    if (entries) return JSON.stringify(entries);
    const sample = this.random.chance(0.7) ? this.random.pick(field.samples) : undefined;
    if (sample !== undefined) return this.beside(field, this.beside(field, sample));
    return JSON.stringify(remembered && remembered !== "json" ? this.typed(field, remembered) : this.free(field, 1));
  }

  /** The value with one other part. */
  beside(field: Field, text: string): string {
    return JSON.stringify(this.changed(field, parsed(text), field.column.remembered ?? "json"));
  }

  /** The cell for a value that may lack some fields of its structs, or have parts of another type. */
  conformed(field: Field, value: unknown): string {
    if (field.kind === "text[]") {
      const kind = kindOfType(field.column.bareType.slice(0, -2));
      const items = kind === "text" || isNumber(kind) ? [value].flat() : [];
      return `{${items.map((item) => JSON.stringify(this.values.fitted(this.partOf(field)(kind), String(item))))}}`;
    }
    const conform = (own: unknown, type: Type): unknown => {
      const { kind, parts } = shapeOf(type);
      const last = parts.at(-1)?.type ?? "json";
      const members = isObject(own) ? own : {};
      if (own === null || own === undefined || kind === "json") return own ?? null;
      if (kind === "array") return [own].flat().flatMap((item) => (item === null ? [] : [conform(item, last)]));
      if (kind === "map")
        return Object.fromEntries(Object.entries(members).map(([key, one]) => [key, conform(one, last)]));
      if (kind === "struct")
        return Object.fromEntries(parts.map(({ name = "", type: inner }) => [name, conform(members[name], inner)]));
      const stored = kindOfType(storageOf(type));
      return inJson(stored, this.values.fitted(this.partOf(field)(stored), String(own)));
    };
    return JSON.stringify(conform(value, field.column.remembered ?? "json"));
  }

  /** One of Postgres's own. */
  array(field: Field): string {
    const part = this.partOf(field)(kindOfType(field.column.bareType.slice(0, -2)));
    return `{${Array.from({ length: this.random.below(4) }, () => JSON.stringify(this.values.unusual(part)))}}`;
  }

  /** An array with the texts as its items, or as the keys of its structs. */
  private entries(field: Field, all: readonly string[], serial: () => number | undefined): unknown[] | undefined {
    const { kind, parts } = shapeOf(field.column.remembered ?? "json");
    const type = parts[0]?.type ?? "json";
    const key = shapeOf(type).parts.find((part) => shapeOf(part.type).kind === "text")?.name;
    if (kind !== "array") return undefined;
    const names = namesIn(type);
    const texts = [...new Set(all)].filter((text) => !names.includes(text)).slice(0, 2 * MOST_KEYS);
    if (key === undefined) {
      const some = this.random.chance(0.5) ? texts : [this.random.pick(texts) ?? "amber"];
      const length = Math.max(some.length, this.anyLength(field));
      return shapeOf(type).kind === "text"
        ? Array.from({ length }, (_, place) => some[place % some.length])
        : undefined;
    }
    const items = field.samples.map(parsed).filter(Array.isArray).flat();
    const itemFor = (text: string): unknown =>
      (this.random.chance(0.3) && this.random.pick(items.filter((item) => item?.[key] === text))) || {
        ...(this.typed(field, type, serial()) as Members),
        [key]: text,
      };
    return texts.map(itemFor);
  }

  private changed(field: Field, value: unknown, type: Type): unknown {
    const { random } = this;
    const { kind, parts } = shapeOf(type);
    const typeAt = (key?: string): Type =>
      (kind === "struct" ? parts.find(({ name }) => name === key) : parts.at(-1))?.type ?? "json";
    if (Array.isArray(value) && value.length > 0) {
      const place = random.below(value.length);
      const item = random.chance(0.2) ? value[place] : this.changed(field, value[place], typeAt());
      if (random.chance(0.15)) return value.toSpliced(place, 1);
      if (random.chance(0.15))
        return Array.from({ length: this.anyLength(field) }, (_, at) => value[at] ?? value[at % value.length]);
      return value.length < MOST_ITEMS && random.chance(0.4) ? [...value, item] : value.with(place, item);
    }
    if (isObject(value) && Object.keys(value).length > 0) {
      const named = Object.keys(value).filter((key) =>
        field.hints.some(({ text, isEdited }) => isEdited && text === key),
      );
      const key =
        (random.chance(0.5) && random.pick(named)) ||
        random.pick(kind === "json" && random.chance(0.2) ? this.keysOf(field) : Object.keys(value));
      if (key === undefined) return value;
      const { [key]: old, ...others } = value;
      return kind !== "struct" && random.chance(0.2)
        ? others
        : { ...value, [key]: this.changed(field, old, typeAt(key)) };
    }
    if (kind !== "json") return this.typed(field, type);
    if (value === null || value === undefined || typeof value === "object") return this.free(field, value ? 1 : -1);
    const other = this.leaf(field, typeof value === "number" ? "integer" : kindOfLiteral(String(value)));
    return typeof value === "string" && other !== null ? String(other) : other;
  }

  /** A few, or enough for the places that the SQL reads. */
  private anyLength(field: Field): number {
    const places = this.values.poolOf(field).numbers.filter((one) => one < 2 * MOST_ITEMS);
    return this.random.chance(0.5) ? this.random.below(4) : Math.ceil(Math.max(0, ...places)) + this.random.below(2);
  }

  private leaf(field: Field, kind: Kind | undefined, serial?: number): unknown {
    const part = this.partOf(field)(kind);
    return inJson(kind, serial === undefined ? this.values.unusual(part) : this.values.plain(part, serial));
  }

  /** With a `serial` it is a plain one. */
  private typed(field: Field, type: Type, serial?: number): unknown {
    const { kind, parts } = shapeOf(type);
    const inner = (place: number): unknown => this.typed(field, parts.at(place)?.type ?? "text", serial);
    const length = serial === undefined ? this.anyLength(field) : 1;
    // An array of BigQuery's holds no NULL.
    if (kind === "array") return Array.from({ length }, () => inner(0)).filter((item) => item !== null);
    if (kind === "map") return Object.fromEntries(Array.from({ length }, () => [inner(0) ?? "key", inner(-1)]));
    if (kind === "struct") return Object.fromEntries(parts.map(({ name }, place) => [name, inner(place)]));
    if (kind === "json") return serial === undefined ? this.free(field, 0) : {};
    return this.leaf(field, kindOfType(storageOf(type)), serial);
  }

  private keysOf(field: Field): string[] {
    return keysIn(this.values.poolOf(field).texts).slice(0, MOST_KEYS);
  }

  /** JSON with the keys that the SQL names. Below a `depth` of 0 it is a scalar. */
  private free(field: Field, depth: number): unknown {
    const { random } = this;
    if (depth < 0) return this.leaf(field, random.of(["text", "text", "integer", "integer", "boolean"]));
    const member = (): unknown => this.free(field, random.chance(0.3) ? depth - 1 : -1);
    const object = (): unknown =>
      Object.fromEntries(this.keysOf(field).flatMap((key) => (random.chance(0.7) ? [[key, member()]] : [])));
    return random.chance(0.25) ? Array.from({ length: random.below(3) }, random.of([member, object])) : object();
  }
}
