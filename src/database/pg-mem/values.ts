import { refuse } from "./allow-list.ts";

/** Only `count` gives a bigint. Decimals are missing because pg-mem holds them as floats. */
export type ColumnType = "integer" | "bigint" | "text" | "boolean" | "date";

/** A date is its ISO text, which sorts and compares as the date does. */
export type Value = number | string | boolean | null;

export interface Column {
  readonly name: string;
  readonly type: ColumnType;
}

export interface Relation {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Value[])[];
}

export const TYPES: Readonly<Record<ColumnType, { readonly oid: number; readonly storedAs: string }>> = {
  integer: { oid: 23, storedAs: "integer" },
  bigint: { oid: 20, storedAs: "integer" },
  text: { oid: 25, storedAs: "text" },
  boolean: { oid: 16, storedAs: "boolean" },
  date: { oid: 1082, storedAs: "text" },
};

const BOOLEANS = new Map([
  ["t", true],
  ["true", true],
  ["f", false],
  ["false", false],
]);
const COPY_ESCAPES: Readonly<Record<string, string>> = { "\\": "\\", n: "\n", r: "\r", t: "\t" };

function isDate(text: string): boolean {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** Reads only the plainest spelling of each type. The reason never shows the value, which may be private. */
export function fromText(text: string, type: ColumnType): Value {
  if (type === "text" && !text.includes("\0")) return text;
  if (type === "date" && isDate(text)) return text;
  if (TYPES[type].storedAs === "integer" && String(Number(text) | 0) === text) return Number(text);
  return (type === "boolean" ? BOOLEANS.get(text.toLowerCase()) : undefined) ?? refuse(`one of the ${type} values`);
}

export function toText(value: Value): string | null {
  if (typeof value === "boolean") return value ? "t" : "f";
  return value === null ? null : String(value);
}

/** Reads one line of COPY's text format. */
export function fromCopyLine(line: string, columns: readonly Column[]): Value[] {
  const cells = line.split("\t");
  if (cells.length !== columns.length || line.includes("\r")) refuse("a malformed line of COPY data");
  return columns.map(({ type }, index) => {
    const cell = cells[index] ?? "";
    if (cell === "\\N") return null;
    const text = cell.replaceAll(/\\(.?)/gs, (_, letter) => COPY_ESCAPES[letter] ?? refuse("an escape in COPY data"));
    return fromText(text, type);
  });
}
