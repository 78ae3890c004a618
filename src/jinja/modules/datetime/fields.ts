import { InvalidValue } from "../arguments.ts";

export interface DateFields {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export interface TimeFields {
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
  readonly microsecond: number;
}

export type Fields = DateFields & TimeFields;

export const MIDNIGHT: TimeFields = { hour: 0, minute: 0, second: 0, microsecond: 0 };
export const DEFAULT_DATE: DateFields = { year: 1900, month: 1, day: 1 };
export const SECOND = 1_000_000n;
export const DAY = 86_400n * SECOND;
/** The ordinal of 1 January 1970. */
export const EPOCH_ORDINAL = 719_163;
const MILLISECONDS_PER_DAY = 86_400_000;

export function floorDivide(dividend: bigint, divisor: bigint): bigint {
  const isInexactNegative = dividend % divisor !== 0n && dividend < 0n !== divisor < 0n;
  return dividend / divisor - (isInexactNegative ? 1n : 0n);
}

export function pad(value: number, width = 2): string {
  return String(value).padStart(width, "0");
}

export function fractionToMicros(digits = ""): number {
  return Number(digits.slice(0, 6).padEnd(6, "0"));
}

function checkRange(name: string, value: number, lowest: number, highest: number): void {
  if (value >= lowest && value <= highest) return;
  throw new InvalidValue(`The ${name} must be from ${lowest} to ${highest}, not ${value}.`);
}

export function checkDate({ year, month, day }: DateFields): void {
  checkRange("year", year, 1, 9999);
  checkRange("month", month, 1, 12);
  if (day >= 1 && day <= 28) return;
  checkRange("day", day, 1, dateAt(daysOf({ year, month: month + 1, day: 0 })).day);
}

export function checkTime({ hour, minute, second, microsecond }: TimeFields): void {
  checkRange("hour", hour, 0, 23);
  checkRange("minute", minute, 0, 59);
  checkRange("second", second, 0, 59);
  checkRange("microsecond", microsecond, 0, 999_999);
}

/** Days since 1970. `Date.UTC` would take the years below 100 for the 1900s. */
export function daysOf({ year, month, day }: DateFields): number {
  return new Date(0).setUTCFullYear(year, month - 1, day) / MILLISECONDS_PER_DAY;
}

export function dateAt(days: number): DateFields {
  const date = new Date(days * MILLISECONDS_PER_DAY);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** Microseconds since 1970, on the clock that shows these fields. */
export function microsOf(fields: Fields): bigint {
  const seconds = daysOf(fields) * 86_400 + fields.hour * 3600 + fields.minute * 60 + fields.second;
  return BigInt(seconds) * SECOND + BigInt(fields.microsecond);
}

export function fieldsAt(micros: bigint): Fields {
  const days = floorDivide(micros, DAY);
  return { ...dateAt(Number(days)), ...timeAt(Number(micros - days * DAY)) };
}

export function timeAt(microsOfDay: number): TimeFields {
  const seconds = Math.floor(microsOfDay / 1e6);
  const hour = Math.floor(seconds / 3600);
  return { hour, minute: Math.floor(seconds / 60) % 60, second: seconds % 60, microsecond: microsOfDay % 1e6 };
}

/** Monday is 0. */
export function weekday(date: DateFields): number {
  return (daysOf(date) + EPOCH_ORDINAL + 6) % 7;
}

export function dayOfYear(date: DateFields): number {
  return daysOf(date) - daysOf({ year: date.year, month: 1, day: 0 });
}

export function isoWeek(date: DateFields): { year: number; week: number } {
  const thursday = dateAt(daysOf(date) - weekday(date) + 3);
  return { year: thursday.year, week: Math.ceil(dayOfYear(thursday) / 7) };
}

export function fromIsoWeek(year: number, week: number, isoWeekday: number): DateFields {
  checkRange("week", week, 1, isoWeek({ year, month: 12, day: 28 }).week);
  checkRange("weekday", isoWeekday, 1, 7);
  const inFirstWeek = { year, month: 1, day: 4 };
  return dateAt(daysOf(inFirstWeek) - weekday(inFirstWeek) + (week - 1) * 7 + isoWeekday - 1);
}

export function dateText({ year, month, day }: DateFields): string {
  return `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
}

const TEXT_LENGTHS = new Map(Object.entries({ hours: 2, minutes: 5, seconds: 8, milliseconds: 12, microseconds: 15 }));

export function timeText({ hour, minute, second, microsecond }: TimeFields, timespec = "auto"): string {
  const length = timespec === "auto" ? (microsecond ? 15 : 8) : TEXT_LENGTHS.get(timespec);
  if (!length) throw new InvalidValue(`The timespec must be auto or one of ${[...TEXT_LENGTHS.keys()].join(", ")}.`);
  return `${pad(hour)}:${pad(minute)}:${pad(second)}.${pad(microsecond, 6)}`.slice(0, length);
}

export function offsetText(seconds: number | undefined, separator = ":"): string {
  if (seconds === undefined) return "";
  const size = Math.abs(seconds);
  const text = timeText(timeAt(size * 1e6), size % 60 ? "seconds" : "minutes");
  return (seconds < 0 ? "-" : "+") + text.replaceAll(":", separator);
}
