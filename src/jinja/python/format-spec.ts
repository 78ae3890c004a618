import { LIMITS, overLimit, spend, spendItems } from "../limits.ts";
import { type Int, PyObject, TemplateError, type Value } from "../values.ts";
import { pad, repeatText, sliceText } from "./characters.ts";
import { magnitude, scaleAndRound } from "./exact.ts";
import { Float, isNegative, toDouble } from "./numbers.ts";
import { isInteger, plain, str, typeName } from "./protocol.ts";

/** Python's format specification, as in `{:>10,.2f}`. A part that is not given is empty. */
export interface FormatSpec {
  readonly fill: string;
  readonly align: string;
  readonly sign: string;
  readonly alternate: boolean;
  readonly width: number;
  readonly grouping: string;
  readonly precision: number | undefined;
  readonly type: string;
}

const SPEC = /^(?:(.)?([<>=^]))?([-+ ])?(#)?(0)?(\d*)([,_])?(?:\.(\d+))?(.)?$/su;
const RADIXES: Record<string, number> = { "": 10, d: 10, n: 10, b: 2, o: 8, x: 16, X: 16 };
const FLOAT_TYPES = "eEfFgGn%";

export function alignText(text: string, { fill, align, width }: FormatSpec): string {
  return pad(text, width, fill, (room) => (align === "^" ? Math.floor(room / 2) : align === ">" ? room : 0));
}

function groupDigits(digits: string, separator: string, size: number): string {
  spendItems(digits.length);
  const groups: string[] = [];
  for (let end = digits.length; end > 0; end -= size) groups.push(digits.slice(Math.max(0, end - size), end));
  return groups.reverse().join(separator);
}

/** Lays out a number: `lead` is its radix prefix, `whole` its digits before the point and `tail` the rest. */
function layOut(negative: boolean, lead: string, whole: string, tail: string, spec: FormatSpec): string {
  const { fill, width, grouping, type } = spec;
  const head = (negative ? "-" : spec.sign.replace("-", "")) + lead;
  let digits = whole;
  if (grouping && whole) {
    const size = (RADIXES[type] ?? 10) === 10 ? 3 : 4;
    // Leading zeros are grouped as well.
    const room = fill === "0" && spec.align === "=" ? width - head.length - tail.length : 0;
    const zeros = room - Math.floor((room - 1) / (size + 1)) - whole.length;
    digits = groupDigits(repeatText("0", zeros) + whole, grouping, size);
  }
  return spec.align === "="
    ? head + pad(digits + tail, width - head.length, fill, (room) => room)
    : alignText(head + digits + tail, { ...spec, align: spec.align || ">" });
}

function matchCase(text: string, type: string): string {
  return type === type.toLowerCase() ? text : text.toUpperCase();
}

/** Here a precision is the least number of digits, as in `%.3d`. */
export function formatInteger(value: Int, spec: FormatSpec): string {
  const { type, alternate, precision = 0 } = spec;
  const radix = RADIXES[type] ?? 10;
  const digits = matchCase(magnitude(BigInt(value)).toString(radix), type);
  spend(digits.length);
  const lead = alternate && radix !== 10 ? `0${type}` : "";
  return layOut(value < 0, lead, repeatText("0", precision - digits.length) + digits, "", spec);
}

function fixed(size: number, places: number, keepsPoint: boolean): string {
  const digits = String(scaleAndRound(size, places)).padStart(places + 1, "0");
  const point = digits.length - places;
  return digits.slice(0, point) + (places > 0 || keepsPoint ? "." : "") + digits.slice(point);
}

/** The leading `count` digits, rounded, and the power of ten of the first. */
function significant(size: number, count: number): [digits: string, exponent: number] {
  if (size === 0) return ["0".repeat(count), 0];
  const exponent = Number(size.toExponential(20).split("e")[1]);
  const digits = String(scaleAndRound(size, count - 1 - exponent));
  return [digits.slice(0, count), exponent + digits.length - count];
}

function scientific(size: number, places: number, keepsPoint: boolean): string {
  const [digits, exponent] = significant(size, places + 1);
  const power = (exponent < 0 ? "-" : "+") + String(Math.abs(exponent)).padStart(2, "0");
  return `${digits[0]}${places > 0 || keepsPoint ? "." : ""}${digits.slice(1)}e${power}`;
}

function general(size: number, { precision = 6, alternate, type }: FormatSpec): string {
  const count = Math.max(precision, 1);
  const [, exponent] = significant(size, count);
  const isFixed = exponent >= -4 && exponent < (type === "" ? count - 1 : count);
  const text = isFixed ? fixed(size, count - 1 - exponent, alternate) : scientific(size, count - 1, alternate);
  if (alternate || !text.includes(".")) return text;
  const trimmed = text.replace(/(?<!0)0+(?=e|$)/, "").replace(/\.(?=e|$)/, "");
  return type === "" && isFixed && !trimmed.includes(".") ? `${trimmed}.0` : trimmed;
}

function floatDigits(size: number, spec: FormatSpec): string {
  const { type, precision, alternate } = spec;
  if (!Number.isFinite(size) || (type === "" && precision === undefined)) return new Float(size).toRepr();
  if ("fF%".includes(type) && type !== "") return fixed(size, precision ?? 6, alternate);
  return type === "e" || type === "E" ? scientific(size, precision ?? 6, alternate) : general(size, spec);
}

export function formatFloat(value: number, spec: FormatSpec): string {
  const { type, precision = 0 } = spec;
  if (precision > LIMITS.integerBits) throw overLimit("This precision", LIMITS.integerBits, "Ask for fewer digits.");
  const digits = floatDigits(Math.abs(type === "%" ? value * 100 : value), spec);
  const text = matchCase(digits, type) + (type === "%" ? "%" : "");
  const whole = /^\d*/.exec(text)?.[0] ?? "";
  return layOut(isNegative(value), "", whole, text.slice(whole.length), spec);
}

export function characterOf(code: Int): string {
  if (code < 0 || code > 0x10ffff) throw new TemplateError(`${code} is not the number of a character.`);
  return String.fromCodePoint(Number(code));
}

function parseSpec(written: string, isText: boolean): FormatSpec | undefined {
  const match = SPEC.exec(written);
  if (!match) return undefined;
  const [, fill, align, sign = "", alternate, zero, width, grouping = "", precision, type = ""] = match;
  return {
    fill: fill ?? zero ?? " ",
    align: align ?? (zero && !isText ? "=" : ""),
    sign,
    alternate: alternate !== undefined,
    width: Number(width),
    grouping,
    precision: precision === undefined ? undefined : Number(precision),
    type,
  };
}

function applySpec(value: Value, spec: FormatSpec): string | undefined {
  const { type, precision, grouping, sign, alternate } = spec;
  if (typeof value === "string") {
    if (!"s".includes(type) || sign || grouping || alternate || spec.align === "=") return undefined;
    return alignText(sliceText(value, 0, precision), spec);
  }
  if (grouping && ("nc".includes(type || "-") || (grouping === "," && (RADIXES[type] ?? 10) !== 10))) return undefined;
  if (value instanceof Float) return FLOAT_TYPES.includes(type) ? formatFloat(value.value, spec) : undefined;
  if (!isInteger(value)) return undefined;
  const integer = typeof value === "boolean" ? Number(value) : value;
  if (type in RADIXES) return precision === undefined ? formatInteger(integer, spec) : undefined;
  if (type === "c") return sign || alternate ? undefined : layOut(false, "", "", characterOf(integer), spec);
  return FLOAT_TYPES.includes(type) ? formatFloat(toDouble(integer), spec) : undefined;
}

/** Python's `format(value, spec)`. */
export function formatValue(value: Value, written: string): string {
  if (value instanceof PyObject && value.format) return value.format(written);
  if (written === "") return str(value);
  const subject = plain(value);
  const spec = parseSpec(written, typeof subject === "string");
  const text = spec && applySpec(subject, spec);
  if (text !== undefined) return text;
  throw new TemplateError(
    `The format '${written}' does not suit a '${typeName(value)}'. Change it or convert the value.`,
  );
}
