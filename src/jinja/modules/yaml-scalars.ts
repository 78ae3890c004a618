import { Float, normalizeInt, type Value } from "../index.ts";
import { InvalidValue } from "./arguments.ts";
import { PyDate, PyDateTime } from "./datetime/date.ts";
import { fractionToMicros } from "./datetime/fields.ts";
import { FixedZone } from "./datetime/zones.ts";

const TIMESTAMP =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?:[ \t]*(Z|([-+])(\d\d?)(?::(\d\d))?))?)?$/;
const INT = /^[-+]?(?:0b[01_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*|0x[\da-fA-F_]+)$/;
const FLOAT =
  /^(?:(?:[-+]?\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
const WORDS = new Map([
  ..."yes Yes YES true True TRUE on On ON no No NO false False FALSE off Off OFF"
    .split(" ")
    .map((word) => [word, "bool"] as const),
  ...["", "~", "null", "Null", "NULL"].map((word) => [word, "null"] as const),
  ["<<", "merge"],
  ["=", "value"],
]);
const MAX_NUMBER_LENGTH = 4300;

/** The type that PyYAML gives a scalar without quotes. It departs from YAML 1.1: `y`, `n` and `-.5` are text. */
export function implicitTag(text: string): string {
  const first = text.charCodeAt(0);
  if (!(first >= 43 && first <= 57)) return (text.length <= 5 && WORDS.get(text)) || "str";
  if (text.length > MAX_NUMBER_LENGTH) return "str";
  if (INT.test(text)) return "int";
  if (FLOAT.test(text)) return "float";
  return text.length >= 10 && TIMESTAMP.test(text) ? "timestamp" : "str";
}

export function scalarValue(tag: string, text: string): Value {
  if (tag === "str") return text;
  if (tag === "null") return null;
  if (tag === "bool" && WORDS.get(text.toLowerCase()) === tag) return /^(?:yes|true|on)$/i.test(text);
  if (tag === "int" && implicitTag(text) === tag && !/^[-+]?0[bx]_+$/.test(text)) return intValue(text);
  if (tag === "float") return floatValue(text);
  const timestamp = tag === "timestamp" && TIMESTAMP.exec(text);
  if (timestamp) return timestampValue(timestamp);
  throw new InvalidValue(`"${text}" cannot be read as !!${tag}. Put it in quotes, without a tag.`);
}

function unsigned(text: string): string {
  return text.replace(/^[-+]|_/g, "");
}

function intValue(text: string): Value {
  const parts = unsigned(text)
    .replace(/^0(?=\d)/, "0o")
    .split(":");
  const size = parts.reduce((sum, part) => sum * 60n + BigInt(part), 0n);
  return normalizeInt(text.startsWith("-") ? -size : size);
}

function floatValue(text: string): Value {
  if (/^\.nan$/i.test(text)) return new Float(Number.NaN);
  const parts = unsigned(text)
    .replace(/^\.inf$/i, "Infinity")
    .split(":");
  const size = parts.reduce((sum, part) => sum * 60 + Number(part), 0);
  if (Number.isNaN(size)) throw new InvalidValue(`"${text}" is not a number.`);
  return new Float(text.startsWith("-") ? -size : size);
}

function timestampValue(match: RegExpExecArray): Value {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = match.slice(1, 7).map(Number);
  if (match[4] === undefined) return new PyDate({ year, month, day });
  const [fraction, zone, sign, hours = 0, minutes = 0] = match.slice(7);
  const offset = (sign === "-" ? -60 : 60) * (Number(hours) * 60 + Number(minutes));
  const fields = { year, month, day, hour, minute, second, microsecond: fractionToMicros(fraction) };
  return new PyDateTime(fields, zone ? new FixedZone(offset) : null);
}
