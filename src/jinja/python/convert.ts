import { spend } from "../limits.ts";
import { type Int, PyObject, type Value } from "../values.ts";
import { strip } from "./characters.ts";
import { checkIntegerBits, normalizeInt, numeric, toDouble } from "./numbers.ts";
import { plain } from "./protocol.ts";
import { Undefined } from "./undefined.ts";

const PREFIX_BASES: Record<string, number> = { "0b": 2, "0o": 8, "0x": 16 };
const DECIMAL = /^(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/;

function splitSign(text: string): [negative: boolean, rest: string] {
  spend(text.length >> 3);
  const bare = strip(text).toLowerCase();
  return [bare.startsWith("-"), bare.replace(/^[+-]/, "")];
}

function parseInteger(text: string, wantedBase: number): Int | undefined {
  const [negative, unsigned] = splitSign(text);
  const prefixed = PREFIX_BASES[unsigned.slice(0, 2)];
  const base = wantedBase || (prefixed ?? 10);
  const written = base === prefixed ? unsigned.slice(2).replace(/^_/, "") : unsigned;
  if (base < 2 || base > 36 || !/^[\da-z_]+$/.test(written) || /^_|__|_$/.test(written)) return undefined;
  const digits = written.replaceAll("_", "");
  if (new RegExp(`[^0-${Math.min(base - 1, 9)}${base > 10 ? `a-${(base - 1).toString(36)}` : ""}]`).test(digits)) {
    return undefined;
  }
  checkIntegerBits(digits.length * Math.log2(base));
  spend((digits.length * digits.length) >> 8);
  let value = 0n;
  for (const digit of digits) value = value * BigInt(base) + BigInt(Number.parseInt(digit, base));
  return normalizeInt(negative ? -value : value);
}

function parseDouble(text: string): number | undefined {
  const [negative, unsigned] = splitSign(text);
  if (unsigned === "nan") return Number.NaN;
  const bare = unsigned.replace(/(?<=\d)_(?=\d)/g, "");
  const isInfinite = bare === "inf" || bare === "infinity";
  if (!isInfinite && !DECIMAL.test(bare)) return undefined;
  return (isInfinite ? Number.POSITIVE_INFINITY : Number(bare)) * (negative ? -1 : 1);
}

/** Python's `int(value, base)`; undefined where that finds the type or the text wrong. */
export function toInt(value: Value, base = 10): Int | undefined {
  const subject = plain(value);
  if (typeof subject === "string") return parseInteger(subject, base);
  if (subject instanceof Undefined) throw subject.error();
  if (!(subject instanceof PyObject)) return numeric(subject);
  return Number.isNaN(subject.toFloat?.()) ? undefined : subject.toInt?.();
}

/** Python's `float(value)`; undefined where that finds the type or the text wrong. */
export function toFloat(value: Value): number | undefined {
  const subject = plain(value);
  if (typeof subject === "string") return parseDouble(subject);
  if (subject instanceof Undefined) throw subject.error();
  if (subject instanceof PyObject) return subject.toFloat?.();
  const number = numeric(subject);
  return number === undefined ? undefined : toDouble(number);
}
