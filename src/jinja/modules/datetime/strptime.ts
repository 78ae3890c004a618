import { spend } from "../../index.ts";
import { InvalidValue } from "../arguments.ts";
import { PyDateTime } from "./date.ts";
import { type DateFields, dateAt, daysOf, fractionToMicros, fromIsoWeek, weekday } from "./fields.ts";
import { parseOffset } from "./parse.ts";
import { MONTHS, SHORTHANDS, WEEKDAYS } from "./strftime.ts";

const short = (names: readonly string[]): string[] => names.map((name) => name.slice(0, 3));
const WEEK = "5[0-3]|[0-4]\\d|\\d";
const TWELVE = "1[0-2]|0[1-9]|[1-9]";

function patterns(): Record<string, string> {
  return {
    a: short(WEEKDAYS).join("|"),
    A: WEEKDAYS.join("|"),
    b: short(MONTHS).join("|"),
    B: MONTHS.join("|"),
    d: "3[01]|[12]\\d|0[1-9]| ?[1-9]",
    f: "\\d{1,6}",
    G: "\\d{4}",
    H: "2[0-3]|[01]?\\d",
    I: TWELVE,
    j: "36[0-6]|3[0-5]\\d|[12]\\d\\d|0?[1-9]\\d|0{0,2}[1-9]",
    m: TWELVE,
    M: "[0-5]?\\d",
    p: "am|pm",
    S: "6[01]|[0-5]?\\d",
    u: "[1-7]",
    U: WEEK,
    V: WEEK,
    w: "[0-6]",
    W: WEEK,
    y: "\\d\\d",
    Y: "\\d{4}",
    z: "[-+]\\d\\d(?::?[0-5]\\d){1,2}|Z",
    Z: "utc|gmt",
  };
}

type Parts = Partial<Record<string, string>>;

export function strptime(text: string, format: string): PyDateTime {
  spend(200 + format.length);
  const unused = patterns();
  const expanded = format.replace(/%./g, (code) =>
    /[cxX]/.test(code) ? (SHORTHANDS[code.charAt(1)] ?? "").replace("%e", "%d") : code,
  );
  const source = expanded.replace(/%.?|\s+|[^\w]/gs, (piece) => {
    if (piece === "%%") return "%";
    if (!piece.startsWith("%")) return piece.trim() ? `\\${piece}` : "\\s+";
    const letter = piece.charAt(1);
    const pattern = unused[letter];
    if (!pattern) throw new InvalidValue(`strptime() cannot read ${piece} in the format "${format}".`);
    delete unused[letter];
    return `(?<${letter}>${pattern})`;
  });
  const match = new RegExp(`^${source}`, "i").exec(text);
  if (match?.[0] !== text) throw new InvalidValue(`The time "${text}" does not match the format "${format}".`);
  const parts: Parts = match.groups ?? {};
  const hour = parts.I ? (Number(parts.I) % 12) + (/pm/i.test(parts.p ?? "") ? 12 : 0) : Number(parts.H ?? 0);
  const time = { hour, minute: Number(parts.M ?? 0), second: Number(parts.S ?? 0) };
  const fields = { ...dateOf(parts), ...time, microsecond: fractionToMicros(parts.f) };
  return new PyDateTime(fields, parts.z ? parseOffset(parts.z) : null);
}

function indexOfName(names: readonly string[], name: string | undefined): number | undefined {
  return name ? names.findIndex((candidate) => candidate.toLowerCase().startsWith(name.toLowerCase())) : undefined;
}

function dateOf(parts: Parts): DateFields {
  const year = parts.y ? Number(parts.y) + (Number(parts.y) < 69 ? 2000 : 1900) : Number(parts.Y ?? 1900);
  const newYear = { year, month: 1, day: 1 };
  if (parts.j) return dateAt(daysOf(newYear) + Number(parts.j) - 1);
  const numbered = parts.u ?? parts.w;
  const day = numbered ? (Number(numbered) + 6) % 7 : indexOfName(WEEKDAYS, parts.a ?? parts.A);
  if (parts.G && parts.V && day !== undefined) return fromIsoWeek(Number(parts.G), Number(parts.V), day + 1);
  if (parts.G || parts.V) throw new InvalidValue("%G and %V must be used together, and with a weekday.");
  const week = parts.U ?? parts.W;
  if (week && day !== undefined) {
    const shift = parts.U ? 1 : 0;
    const first = (weekday(newYear) + shift) % 7;
    const weekStart = Number(week) === 0 ? -first : ((7 - first) % 7) + 7 * (Number(week) - 1);
    return dateAt(daysOf(newYear) + weekStart + ((day + shift) % 7));
  }
  const month = Number(parts.m ?? (indexOfName(MONTHS, parts.b ?? parts.B) ?? 0) + 1);
  return { year, month, day: Number(parts.d ?? 1) };
}
