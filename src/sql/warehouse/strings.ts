import type { WarehouseName } from "../dialect.ts";
import { InvalidSql } from "../errors.ts";

interface Escapes {
  readonly letters: Readonly<Record<string, string>>;
  /** How many hexadecimal digits follow each of these letters. */
  readonly hexadecimal: Readonly<Record<string, number>>;
  readonly fewestOctalDigits: number;
}

const CONTROLS = { b: "\b", n: "\n", r: "\r", t: "\t" };

const ESCAPES: Readonly<Record<WarehouseName, Escapes>> = {
  snowflake: { letters: { ...CONTROLS, f: "\f", 0: "\0" }, hexadecimal: { x: 2, u: 4 }, fewestOctalDigits: 3 },
  bigquery: {
    letters: { ...CONTROLS, a: "\x07", f: "\f", v: "\v", "\\": "\\", "?": "?", '"': '"', "'": "'", "`": "`" },
    hexadecimal: { x: 2, X: 2, u: 4, U: 8 },
    fewestOctalDigits: 3,
  },
  databricks: {
    letters: { ...CONTROLS, 0: "\0", Z: "\x1a", "%": "\\%", _: "\\_" },
    hexadecimal: { u: 4, U: 8 },
    fewestOctalDigits: 3,
  },
  redshift: { letters: { ...CONTROLS, f: "\f" }, hexadecimal: {}, fewestOctalDigits: 1 },
  duckdb: { letters: { ...CONTROLS, f: "\f" }, hexadecimal: { x: 2, u: 4, U: 8 }, fewestOctalDigits: 1 },
};

const LAST_CODE_POINT = 0x10ffff;

function digitsAt(body: string, start: number, most: number, radix: number): string {
  let end = start;
  while (end < start + most && !Number.isNaN(Number.parseInt(body[end] ?? "", radix))) end++;
  return body.slice(start, end);
}

/** The code and length of a numeric escape that starts after its backslash. */
function numericEscape(body: string, start: number, escapes: Escapes): [code: number, length: number] | undefined {
  const octal = digitsAt(body, start, 3, 8);
  if (octal.length >= escapes.fewestOctalDigits) return [Number.parseInt(octal, 8), octal.length];
  const length = escapes.hexadecimal[body[start] ?? ""];
  if (length === undefined) return undefined;
  const digits = digitsAt(body, start + 1, length, 16);
  const code = Number.parseInt(digits, 16);
  return digits.length === length && code <= LAST_CODE_POINT ? [code, length + 1] : undefined;
}

/** The value of what stands between a literal's quotes. `at` is the offset of that text. */
export function unescaped(warehouse: WarehouseName, body: string, at: number): string {
  const escapes = ESCAPES[warehouse];
  let value = "";
  let from = 0;
  for (let slash = body.indexOf("\\"); slash >= 0; slash = body.indexOf("\\", from)) {
    const letter = body[slash + 1] ?? "";
    const numeric = numericEscape(body, slash + 1, escapes);
    const known = numeric ? String.fromCodePoint(numeric[0]) : escapes.letters[letter];
    if (known === undefined && warehouse === "bigquery") {
      const advice = "Double the backslash, or write a raw string: r'…'";
      throw new InvalidSql(`illegal escape sequence \\${letter}. ${advice}`, "42601", at + slash);
    }
    value += body.slice(from, slash) + (known ?? letter);
    from = slash + 1 + (numeric?.[1] ?? 1);
  }
  return value + body.slice(from);
}

/** BigQuery's `b'…'` in hexadecimal: a character is its UTF-8, and an escape is one byte. */
export function bytesOf(body: string, isRaw: boolean, at: number): string {
  const bytes = Buffer.from(body).toString("latin1");
  return Buffer.from(isRaw ? bytes : unescaped("bigquery", bytes, at), "latin1").toString("hex");
}
