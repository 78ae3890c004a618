import { builtin, callValue, type Eventual, type Kwargs, PyModule, type Value } from "../../index.ts";
import { badArgument, intArgument, textArgument } from "../arguments.ts";
import { DATE_FIELDS, Moment, optional, PyDate, PyDateTime, PyTime, TIME_FIELDS, withFields } from "./date.ts";
import { DAY, DEFAULT_DATE, dateAt, EPOCH_ORDINAL, type Fields, fromIsoWeek, MIDNIGHT } from "./fields.ts";
import { parseDate, parseDateTime, parseTime } from "./parse.ts";
import { UTC } from "./pytz.ts";
import { strftime } from "./strftime.ts";
import { strptime } from "./strptime.ts";
import { MAX_DAYS, TimeDelta, UNITS } from "./timedelta.ts";
import { type Zone, zoneArgument } from "./zones.ts";

type Body = (...args: (Value | undefined)[]) => Value;

const START: Fields = { ...DEFAULT_DATE, ...MIDNIGHT };
const EARLIEST: Fields = { ...START, year: 1 };
const LATEST: Fields = { year: 9999, month: 12, day: 31, hour: 23, minute: 59, second: 59, microsecond: 999_999 };

class PyClass extends PyModule {
  override readonly typeName = "type";

  constructor(
    name: string,
    private readonly parameters: string[],
    private readonly create: Body,
    members: Record<string, Value>,
  ) {
    super(name, members);
  }

  override call(args: Value[], kwargs: Kwargs): Eventual<Value> {
    return callValue(builtin(this.name, this.parameters, this.create), args, kwargs);
  }

  override toRepr(): string {
    return `<class 'datetime.${this.name}'>`;
  }
}

function now(zone: Zone | null): PyDateTime {
  return PyDateTime.at(BigInt(Math.floor((performance.timeOrigin + performance.now()) * 1000)), zone);
}

/** A moment in the form of dbt's `run_started_at`. */
export function utcDateTime(moment: Date | number): PyDateTime {
  return PyDateTime.at(BigInt(Math.floor(Number(moment) * 1000)), UTC);
}

function functions(table: Record<string, [parameters: string[], body: Body]>): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(table).map(([name, [parameters, body]]) => [name, builtin(name, parameters, body)]),
  );
}

function fromTimestamp(seconds?: Value, zone?: Value): PyDateTime {
  return PyDateTime.at(TimeDelta.of([0, seconds]).micros, zoneArgument(zone));
}

function momentArgument(value: Value | undefined, what: string): Moment {
  if (value instanceof Moment) return value;
  throw badArgument(what, "a date or time", value);
}

/** The class members of both date and datetime. */
function calendarMembers(create: (fields: Fields) => Value, parse: (text: string) => Value): Record<string, Value> {
  const fromWeek: Body = (year, week, day) =>
    create({ ...START, ...fromIsoWeek(intArgument(year, "year"), intArgument(week, "week"), intArgument(day, "day")) });
  return {
    min: create(EARLIEST),
    max: create(LATEST),
    ...functions({
      today: [[], () => create(now(null).fields)],
      fromisocalendar: [["year", "week", "day"], fromWeek],
      fromisoformat: [["text"], (text) => parse(textArgument(text, "The argument of fromisoformat()"))],
      fromordinal: [["ordinal"], (day) => create({ ...START, ...dateAt(intArgument(day, "ordinal") - EPOCH_ORDINAL) })],
      fromtimestamp: [["timestamp"], (seconds) => create(fromTimestamp(seconds).fields)],
      // A method called on the class, as in `datetime.strftime(day, format)`.
      strftime: [["self", "format"], (self, format) => strftimeOf(momentArgument(self, "self"), format)],
      isoformat: [["self"], (self) => momentArgument(self, "self").toStr().replace(" ", "T")],
    }),
  };
}

function strftimeOf(moment: Moment, format: Value | undefined): string {
  return strftime(textArgument(format, "The format"), moment.fields, moment.zone);
}

function combine(date?: Value, time?: Value, zone?: Value): Value {
  const { year, month, day } = momentArgument(date, "date").fields;
  const clock = momentArgument(time, "time");
  return new PyDateTime({ ...clock.fields, year, month, day }, zone === undefined ? clock.zone : zoneArgument(zone));
}

/** The classes that dbt hands out. `timezone` is not among them. */
export function datetimeMembers(): Record<string, Value> {
  const resolution = new TimeDelta(1n);
  const clockParameters = optional([...TIME_FIELDS, "tzinfo", "fold"]);
  const allFields = [...DATE_FIELDS, ...TIME_FIELDS];
  const date: Body = (...values) => new PyDate(withFields(START, DATE_FIELDS, values));
  const datetime: Body = (...values) => new PyDateTime(withFields(START, allFields, values), zoneArgument(values[7]));
  const time: Body = (...values) => new PyTime(withFields(START, TIME_FIELDS, values), zoneArgument(values[4]));
  return {
    date: new PyClass("date", [...DATE_FIELDS], date, {
      ...calendarMembers((fields) => new PyDate(fields), parseDate),
      resolution: new TimeDelta(DAY),
    }),
    datetime: new PyClass("datetime", [...DATE_FIELDS, ...clockParameters], datetime, {
      ...calendarMembers((fields) => new PyDateTime(fields, null), parseDateTime),
      resolution,
      ...functions({
        combine: [["date", "time", "tzinfo?"], combine],
        fromtimestamp: [["timestamp", "tz?"], fromTimestamp],
        now: [["tz?"], (zone) => now(zoneArgument(zone))],
        strptime: [
          ["text", "format"],
          (text, format) => strptime(textArgument(text, "The time"), textArgument(format, "The format")),
        ],
        utcfromtimestamp: [["timestamp"], fromTimestamp],
        utcnow: [[], () => now(null)],
      }),
    }),
    time: new PyClass("time", clockParameters, time, {
      min: new PyTime(EARLIEST),
      max: new PyTime(LATEST),
      resolution,
      ...functions({ fromisoformat: [["text"], (text) => parseTime(textArgument(text, "The time"))] }),
    }),
    timedelta: new PyClass("timedelta", optional(Object.keys(UNITS)), (...amounts) => TimeDelta.of(amounts), {
      min: new TimeDelta(BigInt(-MAX_DAYS) * DAY),
      max: new TimeDelta(BigInt(MAX_DAYS + 1) * DAY - 1n),
      resolution,
    }),
    tzinfo: new PyClass("tzinfo", [], () => new PyModule("tzinfo", {}), {}),
  };
}
