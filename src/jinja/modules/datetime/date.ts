import { type BinaryOperator, Float, PyObject, TemplateError, Tuple, type Value } from "../../index.ts";
import { intArgument, type Members, memberOf, textArgument } from "../arguments.ts";
import {
  checkDate,
  checkTime,
  type DateFields,
  DEFAULT_DATE,
  dateAt,
  dateText,
  dayOfYear,
  daysOf,
  EPOCH_ORDINAL,
  type Fields,
  fieldsAt,
  isoWeek,
  MIDNIGHT,
  microsOf,
  offsetText,
  SECOND,
  type TimeFields,
  timeText,
  weekday,
} from "./fields.ts";
import { strftime } from "./strftime.ts";
import { TimeDelta } from "./timedelta.ts";
import { FixedZone, offsetMembers, type Zone, zoneArgument } from "./zones.ts";

export const DATE_FIELDS = ["year", "month", "day"] as const;
export const TIME_FIELDS = ["hour", "minute", "second", "microsecond"] as const;

type Arguments = readonly (Value | undefined)[];

/** What date, time and datetime share. The fields that a type lacks hold midnight, or 1 January 1900. */
export abstract class Moment extends PyObject {
  constructor(
    readonly fields: Fields,
    readonly zone: Zone | null,
  ) {
    super();
    checkDate(fields);
    checkTime(fields);
  }

  /** Microseconds since 1970. The local time zone is UTC, wherever the run is. */
  get utcMicros(): bigint {
    return microsOf(this.fields) - BigInt(this.zone?.offset ?? 0) * SECOND;
  }

  protected isLike(other: Value): other is this {
    return other instanceof Moment && other.typeName === this.typeName;
  }

  protected since(other: Moment): bigint {
    if (!this.zone === !other.zone) return this.utcMicros - other.utcMicros;
    throw new TemplateError("One of these times has a time zone and the other has none. Use replace(tzinfo=...).");
  }

  override compare(other: Value): number | undefined {
    return this.isLike(other) ? Number(this.since(other)) : undefined;
  }

  override equals(other: Value): boolean {
    return this.isLike(other) && other.hashKey() === this.hashKey();
  }

  override hashKey(): unknown {
    return `${this.typeName} ${!this.zone} ${this.utcMicros}`;
  }

  override format(spec: string): string {
    return spec === "" ? this.toStr() : strftime(spec, this.fields, this.zone);
  }

  protected reprOf(names: readonly (keyof Fields)[]): string {
    const { second, microsecond } = this.fields;
    const hidden = microsecond ? [] : ["microsecond", second ? "" : "second"];
    const parts = names.filter((name) => !hidden.includes(name)).map((name) => this.fields[name]);
    return `datetime.${this.typeName}(${parts.join(", ")}${this.zone ? `, tzinfo=${this.zone.toRepr()}` : ""})`;
  }
}

export class PyDate extends Moment {
  readonly typeName = "date";

  constructor(date: DateFields) {
    super({ ...date, ...MIDNIGHT }, null);
  }

  override attribute(name: string): Value | undefined {
    return memberOf(DATE_MEMBERS, this, name);
  }

  override binary(operator: BinaryOperator, other: Value, reflected: boolean): Value | undefined {
    if (operator === "-" && !reflected && other instanceof PyDate) return new TimeDelta(this.since(other));
    const sign = other instanceof TimeDelta && shiftSign(operator, reflected);
    return sign ? new PyDate(dateAt(daysOf(this.fields) + sign * other.days)) : undefined;
  }

  override toStr(): string {
    return dateText(this.fields);
  }

  override toRepr(): string {
    return this.reprOf(DATE_FIELDS);
  }
}

export class PyTime extends Moment {
  readonly typeName = "time";

  constructor(time: TimeFields, zone: Zone | null = null) {
    super({ ...time, ...DEFAULT_DATE }, zone);
  }

  override attribute(name: string): Value | undefined {
    return memberOf(TIME_MEMBERS, this, name);
  }

  override toStr(): string {
    return clockText(this);
  }

  override toRepr(): string {
    return this.reprOf(TIME_FIELDS);
  }
}

export class PyDateTime extends Moment {
  readonly typeName = "datetime";

  /** The moment as the clocks of `zone` show it, or without a zone as UTC. */
  static at(utcMicros: bigint, zone: Zone | null): PyDateTime {
    const current = zone?.at(utcMicros) ?? null;
    return new PyDateTime(fieldsAt(utcMicros + BigInt(current?.offset ?? 0) * SECOND), current);
  }

  override attribute(name: string): Value | undefined {
    return memberOf(DATETIME_MEMBERS, this, name);
  }

  override binary(operator: BinaryOperator, other: Value, reflected: boolean): Value | undefined {
    if (operator === "-" && !reflected && other instanceof PyDateTime) return new TimeDelta(this.since(other));
    const sign = other instanceof TimeDelta && shiftSign(operator, reflected);
    return sign ? new PyDateTime(fieldsAt(microsOf(this.fields) + BigInt(sign) * other.micros), this.zone) : undefined;
  }

  override toStr(): string {
    return `${dateText(this.fields)} ${clockText(this)}`;
  }

  override toRepr(): string {
    return this.reprOf([...DATE_FIELDS, ...TIME_FIELDS]);
  }
}

function shiftSign(operator: BinaryOperator, reflected: boolean): number {
  return operator === "+" ? 1 : operator === "-" && !reflected ? -1 : 0;
}

function clockText({ fields, zone }: Moment, timespec: Value = "auto"): string {
  return timeText(fields, textArgument(timespec, "timespec")) + offsetText(zone?.offset);
}

class NamedTuple extends Tuple {
  constructor(
    private readonly title: string,
    private readonly named: Readonly<Record<string, number>>,
  ) {
    super(Object.values(named));
  }

  override attribute(name: string): Value | undefined {
    return Object.hasOwn(this.named, name) ? this.named[name] : undefined;
  }

  override toRepr(): string {
    const parts = Object.entries(this.named).map(([name, value]) => `${name}=${value}`);
    return `${this.title}(${parts.join(", ")})`;
  }
}

/** `fields` with the values given for `names` in place of its own. */
export function withFields(fields: Fields, names: readonly (keyof Fields)[], values: Arguments): Fields {
  const given = names.map((name, index) => [name, intArgument(values[index], `The ${name}`, fields[name])]);
  return { ...fields, ...Object.fromEntries(given) };
}

export function optional(names: readonly string[]): string[] {
  return names.map((name) => `${name}?`);
}

function fieldMembers(names: readonly (keyof Fields)[]): Members<Moment> {
  return {
    ...Object.fromEntries(names.map((name) => [name, (self: Moment) => self.fields[name]])),
    strftime: [["format"], (self, format) => strftime(textArgument(format, "The format"), self.fields, self.zone)],
  };
}

function timetuple({ fields, zone }: Moment): Value {
  const saving = zone?.saving ?? null;
  return new NamedTuple("time.struct_time", {
    tm_year: fields.year,
    tm_mon: fields.month,
    tm_mday: fields.day,
    tm_hour: fields.hour,
    tm_min: fields.minute,
    tm_sec: fields.second,
    tm_wday: weekday(fields),
    tm_yday: dayOfYear(fields),
    tm_isdst: saving === null ? -1 : Number(saving !== 0),
  });
}

const DATE_MEMBERS: Members<Moment> = {
  ...fieldMembers(DATE_FIELDS),
  ctime: [[], (self) => self.format("%c")],
  isocalendar: [
    [],
    ({ fields }) => new NamedTuple("datetime.IsoCalendarDate", { ...isoWeek(fields), weekday: weekday(fields) + 1 }),
  ],
  isoformat: [[], (self) => self.toStr()],
  isoweekday: [[], ({ fields }) => weekday(fields) + 1],
  replace: [optional(DATE_FIELDS), (self, ...values) => new PyDate(withFields(self.fields, DATE_FIELDS, values))],
  timetuple: [[], timetuple],
  toordinal: [[], ({ fields }) => daysOf(fields) + EPOCH_ORDINAL],
  weekday: [[], ({ fields }) => weekday(fields)],
};

function replacing(Type: typeof PyTime | typeof PyDateTime, names: readonly (keyof Fields)[]): Members<Moment> {
  const replace = ({ fields, zone }: Moment, ...values: Arguments): Value => {
    const given = values[names.length];
    return new Type(withFields(fields, names, values), given === undefined ? zone : zoneArgument(given));
  };
  return { replace: [optional([...names, "tzinfo", "fold"]), replace] };
}

const TIME_MEMBERS: Members<Moment> = {
  ...fieldMembers(TIME_FIELDS),
  ...offsetMembers<Moment>([], (self) => self.zone),
  ...replacing(PyTime, TIME_FIELDS),
  fold: () => 0,
  isoformat: [["timespec?"], clockText],
  tzinfo: (self) => self.zone,
};

const DATETIME_MEMBERS: Members<Moment> = {
  ...DATE_MEMBERS,
  ...TIME_MEMBERS,
  ...replacing(PyDateTime, [...DATE_FIELDS, ...TIME_FIELDS]),
  astimezone: [["tz?"], (self, zone) => PyDateTime.at(self.utcMicros, zoneArgument(zone) ?? new FixedZone(0))],
  date: [[], ({ fields }) => new PyDate(fields)],
  isoformat: [
    ["sep?", "timespec?"],
    (self, separator = "T", timespec) =>
      dateText(self.fields) + textArgument(separator, "sep") + clockText(self, timespec),
  ],
  time: [[], ({ fields }) => new PyTime(fields)],
  timestamp: [[], (self) => new Float(Number(self.utcMicros) / 1e6)],
  timetz: [[], ({ fields, zone }) => new PyTime(fields, zone)],
};
