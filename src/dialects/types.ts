/**
 * A warehouse's type in one spelling for all warehouses, such as `decimal(38,2)` or `array<struct<id int>>`.
 * `timestamp` is a wall clock, `instant` a point in time, and `zoned` a point in time that keeps its offset.
 * `null` is a NULL that has no type yet, and `unknown` the type of a source column that is still to be inferred.
 */
export type Type = string;

export interface Part {
  readonly name?: string | undefined;
  readonly type: Type;
}

export interface Shape {
  readonly kind: string;
  /** A decimal's digits, a text's length, or the bits of an `int` or `float` that has not 64. */
  readonly precision?: number | undefined;
  readonly scale?: number | undefined;
  /** The texts that an enum may hold, in its order. */
  readonly labels?: readonly string[] | undefined;
  /** An array's element, a map's key and value, or a struct's fields. */
  readonly parts: readonly Part[];
}

const STORAGE: Readonly<Record<string, string>> = {
  bool: "bool",
  int: "int8",
  decimal: "numeric",
  float: "float8",
  text: "text",
  bytes: "bytea",
  date: "date",
  time: "time",
  timestamp: "timestamp",
  instant: "timestamptz",
  // `2024-03-05 23:30:00-05:00`: a cast to timestamp gives its wall clock, and one to timestamptz its instant.
  zoned: "text",
  interval: "interval",
  json: "jsonb",
  array: "jsonb",
  struct: "jsonb",
  map: "jsonb",
};

const OF_POSTGRES: Readonly<Record<string, Type>> = {
  boolean: "bool",
  smallint: "int(16)",
  integer: "int(32)",
  bigint: "int",
  numeric: "decimal",
  real: "float(32)",
  "double precision": "float",
  bytea: "bytes",
  date: "date",
  "time without time zone": "time",
  "timestamp without time zone": "timestamp",
  "timestamp with time zone": "instant",
  interval: "interval",
  json: "json",
  jsonb: "json",
};

/** The pieces between the commas that no bracket or quote holds. */
export function splitList(text: string): string[] {
  const pieces = [""];
  let depth = 0;
  for (const token of text.match(/"(?:[^"\\]|\\.)*"|'[^']*'|[^"'<>(),]+|./gs) ?? []) {
    if (token === "<" || token === "(") depth++;
    if (token === ">" || token === ")") depth--;
    if (token === "," && depth === 0) pieces.push("");
    else pieces[pieces.length - 1] += token;
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

function partOf(text: string): Part {
  const [, name, type = text] = /^(\w+|"(?:[^"\\]|\\.)*") (.*)$/s.exec(text) ?? [];
  return { name: name?.startsWith('"') ? (JSON.parse(name) as string) : name, type };
}

const shapes = new Map<Type, Shape>();

export function shapeOf(type: Type): Shape {
  let shape = shapes.get(type);
  if (!shape) {
    const [, kind = type, precision, scale, labels, parts = ""] =
      /^(\w+)(?:\((\d+)(?:,(\d+))?\)|\((".*")\))?(?:<(.*)>)?$/s.exec(type) ?? [];
    const [digits, places] = [precision, scale].map((count) => (count === undefined ? undefined : Number(count)));
    shape = {
      kind,
      precision: digits,
      scale: places,
      labels: labels === undefined ? undefined : JSON.parse(`[${labels}]`),
      parts: splitList(parts).map(partOf),
    };
    shapes.set(type, shape);
  }
  return shape;
}

export const kindOf = (type: Type): string => shapeOf(type).kind;
export const arrayOf = (element: Type): Type => `array<${element}>`;
export const elementOf = (type: Type): Type => shapeOf(type).parts.at(-1)?.type ?? "unknown";
export const decimalOf = (precision: number, scale: number): Type => `decimal(${precision},${scale})`;
export const enumOf = (labels: readonly string[]): Type => `text(${labels.map((label) => JSON.stringify(label))})`;
export const isNested = (type: Type): boolean => ["array", "struct", "map"].includes(kindOf(type));
export const isNumber = (type: Type): boolean => ["int", "decimal", "float"].includes(kindOf(type));

/** A `struct`, `array` or `map` of the parts. */
export function composed(kind: string, parts: readonly Part[]): Type {
  const written = parts.map(({ name, type }) =>
    name === undefined ? type : `${/^\w+$/.test(name) ? name : JSON.stringify(name)} ${type}`,
  );
  return `${kind}<${written.join(", ")}>`;
}

/** The Postgres type that holds the values. What no function reads, such as a geography, is text. */
export function storageOf(type: Type): string {
  const { kind, precision, scale } = shapeOf(type);
  return kind === "decimal" && precision !== undefined
    ? `numeric(${precision},${scale ?? 0})`
    : (STORAGE[kind] ?? "text");
}

/** The Postgres type of a table's column that needs no domain. */
export const columnStorageOf = (type: Type): string => (type === "float(32)" ? "float4" : storageOf(type));

/** Whether a column needs a domain to remember the type, as its storage is another type's too. */
export function needsDomain(type: Type): boolean {
  const { kind, precision, labels } = shapeOf(type);
  if (labels) return true;
  // An `int4` would be read through a cast, behind which Postgres sees no statistics and plans joins badly.
  if (kind === "int") return precision !== undefined;
  return isNested(type) || kind === "zoned" || !(kind in STORAGE || kind === "null" || kind === "unknown");
}

/** Whether a column of this Postgres type can be read as it is. Without that type, only its width is in doubt. */
export function isStoredAs(type: Type, formatted: string | undefined): boolean {
  if (formatted === undefined) return kindOf(type) !== "int" && kindOf(type) !== "float" && !needsDomain(type);
  return /^(boolean|bigint|numeric.*|double precision|text|bytea|date|time.*|interval|jsonb)$/.test(formatted);
}

/** The type of a stored column, from `format_type` and the comment on its domain, if it has one of ours. */
export function typeOfColumn(formatted: string, domainComment?: string | null): Type {
  if (domainComment) return domainComment;
  if (formatted.endsWith("[]")) return arrayOf(typeOfColumn(formatted.slice(0, -2)));
  const [, precision, scale] = /^numeric\((\d+),(\d+)\)$/.exec(formatted) ?? [];
  if (precision) return decimalOf(Number(precision), Number(scale));
  return OF_POSTGRES[formatted.replace(/\(\d+\)/, "")] ?? "text";
}
