import { replaceEach } from "../../python/characters.ts";
import { dayOfYear, type Fields, isoWeek, microsOf, offsetText, pad, SECOND, weekday } from "./fields.ts";
import type { Zone } from "./zones.ts";

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
export const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

/** Directives that stand for others, in the C locale. */
export const SHORTHANDS: Readonly<Record<string, string>> = {
  c: "%a %b %e %H:%M:%S %Y",
  D: "%m/%d/%y",
  F: "%Y-%m-%d",
  h: "%b",
  r: "%I:%M:%S %p",
  R: "%H:%M",
  T: "%H:%M:%S",
  x: "%m/%d/%y",
  X: "%H:%M:%S",
};

/** Text, or a number with its width and filler. */
type Piece = string | readonly [value: number, width: number, filler?: string];

const DIRECTIVES: Readonly<Record<string, (fields: Fields, zone: Zone | null) => Piece>> = {
  a: (date) => WEEKDAYS[weekday(date)]?.slice(0, 3) ?? "",
  A: (date) => WEEKDAYS[weekday(date)] ?? "",
  b: ({ month }) => MONTHS[month - 1]?.slice(0, 3) ?? "",
  B: ({ month }) => MONTHS[month - 1] ?? "",
  C: ({ year }) => [Math.floor(year / 100), 1],
  d: ({ day }) => [day, 2],
  e: ({ day }) => [day, 2, " "],
  f: ({ microsecond }) => pad(microsecond, 6),
  g: (date) => [isoWeek(date).year % 100, 2],
  G: (date) => [isoWeek(date).year, 1],
  H: ({ hour }) => [hour, 2],
  I: ({ hour }) => [hour % 12 || 12, 2],
  j: (date) => [dayOfYear(date), 3],
  k: ({ hour }) => [hour, 2, " "],
  l: ({ hour }) => [hour % 12 || 12, 2, " "],
  m: ({ month }) => [month, 2],
  M: ({ minute }) => [minute, 2],
  n: () => "\n",
  p: ({ hour }) => (hour < 12 ? "AM" : "PM"),
  P: ({ hour }) => (hour < 12 ? "am" : "pm"),
  s: (fields) => String(microsOf({ ...fields, microsecond: 0 }) / SECOND),
  S: ({ second }) => [second, 2],
  t: () => "\t",
  u: (date) => [weekday(date) + 1, 1],
  U: (date) => [Math.floor((dayOfYear(date) + 6 - ((weekday(date) + 1) % 7)) / 7), 2],
  V: (date) => [isoWeek(date).week, 2],
  w: (date) => [(weekday(date) + 1) % 7, 1],
  W: (date) => [Math.floor((dayOfYear(date) + 6 - weekday(date)) / 7), 2],
  y: ({ year }) => [year % 100, 2],
  Y: ({ year }) => [year, 1],
  z: (_, zone) => offsetText(zone?.offset, ""),
  Z: (_, zone) => zone?.abbreviation ?? "",
  "%": () => "%",
};

const FILLERS: Readonly<Record<string, string>> = { "-": "", _: " ", 0: "0" };

/** As Python on Linux, where `%-d` works and an unknown directive stays as it is. */
export function strftime(format: string, fields: Fields, zone: Zone | null): string {
  return replaceEach(format, /%[-_0^]?\d{0,2}[A-Za-z%]/g, (directive) => {
    const [, flag = "", width, letter = ""] = /%([-_0^]?)(\d*)(.)/.exec(directive) ?? [];
    const shorthand = SHORTHANDS[letter];
    const piece = shorthand ? strftime(shorthand, fields, zone) : (DIRECTIVES[letter]?.(fields, zone) ?? directive);
    if (typeof piece === "string") return (flag === "^" ? piece.toUpperCase() : piece).padStart(Number(width));
    return String(piece[0]).padStart(Math.max(piece[1], Number(width)), FILLERS[flag] ?? piece[2] ?? "0");
  });
}
