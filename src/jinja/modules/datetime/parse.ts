import { InvalidValue } from "../arguments.ts";
import { PyDate, PyDateTime, PyTime } from "./date.ts";
import { type DateFields, fractionToMicros, SECOND } from "./fields.ts";
import { TimeDelta, UNITS } from "./timedelta.ts";
import { FixedZone } from "./zones.ts";

const DATE = /^(\d{4})-?(\d\d)-?(\d\d)(?:.(.+))?$/;
const TIME = /^(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?(Z|[-+]\d\d(?::?\d\d){0,2})?$/;
const INTERVAL =
  /^(?:([-+]?\d+) years? ?)?(?:([-+]?\d+) mons? ?)?(?:([-+]?\d+) days? ?)?(?:([-+]?)(\d+):(\d\d):(\d\d)(?:\.(\d+))?)?$/;

function matched(pattern: RegExp, text: string, expected: string): (string | undefined)[] {
  const match = pattern.exec(text);
  if (!match) throw new InvalidValue(`"${text}" is not ${expected}.`);
  return match.slice(1);
}

/** `Z`, `+01`, `-0130` or `+01:30:15`. */
export function parseOffset(text: string): FixedZone {
  const [hours = 0, minutes = 0, seconds = 0] = text.match(/\d\d/g)?.map(Number) ?? [];
  return new FixedZone((text.startsWith("-") ? -1 : 1) * (hours * 3600 + minutes * 60 + seconds));
}

function splitDate(text: string): { date: DateFields; time: string | undefined } {
  const [year, month, day, time] = matched(DATE, text, "an ISO date, such as 2024-01-31");
  return { date: { year: Number(year), month: Number(month), day: Number(day) }, time };
}

export function parseDate(text: string): PyDate {
  const { date, time } = splitDate(text);
  if (time) throw new InvalidValue(`"${text}" holds more than a date. Read it with datetime.fromisoformat().`);
  return new PyDate(date);
}

export function parseTime(text: string): PyTime {
  const [hour, minute = 0, second = 0, fraction, offset] = matched(TIME, text, "an ISO time, such as 13:45:00");
  const time = { hour: Number(hour), minute: Number(minute), second: Number(second) };
  return new PyTime({ ...time, microsecond: fractionToMicros(fraction) }, offset ? parseOffset(offset) : null);
}

export function parseDateTime(text: string): PyDateTime {
  const { date, time } = splitDate(text);
  const { fields, zone } = parseTime(time ?? "00");
  return new PyDateTime({ ...fields, ...date }, zone);
}

// The values that dbt's driver makes of Postgres's text. It takes infinity for the last or first date.

export function dateFromPostgres(text: string): PyDate {
  return parseDate(text.replace("-infinity", "0001-01-01").replace("infinity", "9999-12-31"));
}

export function dateTimeFromPostgres(text: string): PyDateTime {
  return parseDateTime(text.replace("-infinity", "0001-01-01").replace("infinity", "9999-12-31 23:59:59.999999"));
}

/** A month counts as 30 days and a year as 365. */
export function timeDeltaFromPostgres(text: string): TimeDelta {
  const parts = matched(INTERVAL, text, "an interval in Postgres's default style");
  const [years = 0, months = 0, days = 0, sign, hours = 0, minutes = 0, seconds = 0, fraction] = parts;
  const clock = BigInt(hours) * UNITS.hours + BigInt(minutes) * UNITS.minutes + BigInt(seconds) * SECOND;
  const micros = clock + BigInt(fractionToMicros(fraction));
  const wholeDays = BigInt(years) * 365n + BigInt(months) * 30n + BigInt(days);
  return new TimeDelta(wholeDays * UNITS.days + (sign === "-" ? -micros : micros));
}
