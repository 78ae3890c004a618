"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  DATE_FIELDS: () => DATE_FIELDS,
  DAY: () => DAY,
  DEFAULT_DATE: () => DEFAULT_DATE,
  EPOCH_ORDINAL: () => EPOCH_ORDINAL,
  FixedZone: () => FixedZone,
  InvalidValue: () => InvalidValue,
  MAX_DAYS: () => MAX_DAYS,
  MIDNIGHT: () => MIDNIGHT,
  MONTHS: () => MONTHS,
  Moment: () => Moment,
  PyDate: () => PyDate,
  PyDateTime: () => PyDateTime,
  PyTime: () => PyTime,
  SECOND: () => SECOND,
  SHORTHANDS: () => SHORTHANDS,
  TIME_FIELDS: () => TIME_FIELDS,
  TimeDelta: () => TimeDelta,
  UNITS: () => UNITS,
  WEEKDAYS: () => WEEKDAYS,
  Zone: () => Zone,
  badArgument: () => badArgument,
  dateAt: () => dateAt,
  daysOf: () => daysOf,
  dumpYaml: () => dumpYaml,
  fractionToMicros: () => fractionToMicros,
  fromIsoWeek: () => fromIsoWeek,
  immediate: () => immediate,
  intArgument: () => intArgument,
  lineOf: () => lineOf,
  memberOf: () => memberOf,
  microsOf: () => microsOf,
  offsetMembers: () => offsetMembers,
  offsetText: () => offsetText,
  optional: () => optional,
  parseYaml: () => parseYaml,
  sizeArgument: () => sizeArgument,
  strftime: () => strftime,
  textArgument: () => textArgument,
  weekday: () => weekday,
  withFields: () => withFields,
  zoneArgument: () => zoneArgument
});
module.exports = stdin_exports;
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var InvalidValue = class extends import_jinja_access_shared.TemplateError {
};
function badArgument(what, expected, value) {
  if (value instanceof import_jinja_access_shared.Undefined) return value.error();
  return new import_jinja_access_shared.TemplateError(`${what} must be ${expected}, not ${(0, import_jinja_access_shared.typeName)(value ?? null)}.`);
}
function textArgument(value, what) {
  const text = (0, import_jinja_access_shared.plain)(value ?? null);
  if (typeof text !== "string") throw badArgument(what, "a string", value);
  return text;
}
function intArgument(value, what, fallback) {
  if (value === void 0 && fallback !== void 0) return fallback;
  if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint") return Number(value);
  throw badArgument(what, "an integer", value);
}
function memberOf(members, self, name) {
  const member = Object.hasOwn(members, name) ? members[name] : void 0;
  if (member === void 0 || typeof member === "function") return member?.(self);
  return (0, import_jinja_access_shared.builtin)(name, member[0], (...args) => member[1](self, ...args));
}
function sizeArgument(value, what) {
  const size = intArgument(value, what);
  if (size < 0) throw new InvalidValue(`${what} must not be negative.`);
  return size;
}
function immediate(result) {
  if (!(result instanceof Promise)) return result;
  result.catch(() => {
  });
  throw new import_jinja_access_shared.TemplateError("A macro that queries the database cannot be passed to this function. Call it in a loop.");
}
var MIDNIGHT = { hour: 0, minute: 0, second: 0, microsecond: 0 };
var DEFAULT_DATE = { year: 1900, month: 1, day: 1 };
var SECOND = 1000000n;
var DAY = 86400n * SECOND;
var EPOCH_ORDINAL = 719163;
var MILLISECONDS_PER_DAY = 864e5;
function floorDivide(dividend, divisor) {
  const isInexactNegative = dividend % divisor !== 0n && dividend < 0n !== divisor < 0n;
  return dividend / divisor - (isInexactNegative ? 1n : 0n);
}
function pad(value, width = 2) {
  return String(value).padStart(width, "0");
}
function fractionToMicros(digits = "") {
  return Number(digits.slice(0, 6).padEnd(6, "0"));
}
function checkRange(name, value, lowest, highest) {
  if (value >= lowest && value <= highest) return;
  throw new InvalidValue(`The ${name} must be from ${lowest} to ${highest}, not ${value}.`);
}
function checkDate({ year, month, day }) {
  checkRange("year", year, 1, 9999);
  checkRange("month", month, 1, 12);
  if (day >= 1 && day <= 28) return;
  checkRange("day", day, 1, dateAt(daysOf({ year, month: month + 1, day: 0 })).day);
}
function checkTime({ hour, minute, second, microsecond }) {
  checkRange("hour", hour, 0, 23);
  checkRange("minute", minute, 0, 59);
  checkRange("second", second, 0, 59);
  checkRange("microsecond", microsecond, 0, 999999);
}
function daysOf({ year, month, day }) {
  return (/* @__PURE__ */ new Date(0)).setUTCFullYear(year, month - 1, day) / MILLISECONDS_PER_DAY;
}
function dateAt(days) {
  const date = new Date(days * MILLISECONDS_PER_DAY);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}
function microsOf(fields) {
  const seconds = daysOf(fields) * 86400 + fields.hour * 3600 + fields.minute * 60 + fields.second;
  return BigInt(seconds) * SECOND + BigInt(fields.microsecond);
}
function fieldsAt(micros) {
  const days = floorDivide(micros, DAY);
  return { ...dateAt(Number(days)), ...timeAt(Number(micros - days * DAY)) };
}
function timeAt(microsOfDay) {
  const seconds = Math.floor(microsOfDay / 1e6);
  const hour = Math.floor(seconds / 3600);
  return { hour, minute: Math.floor(seconds / 60) % 60, second: seconds % 60, microsecond: microsOfDay % 1e6 };
}
function weekday(date) {
  return (daysOf(date) + EPOCH_ORDINAL + 6) % 7;
}
function dayOfYear(date) {
  return daysOf(date) - daysOf({ year: date.year, month: 1, day: 0 });
}
function isoWeek(date) {
  const thursday = dateAt(daysOf(date) - weekday(date) + 3);
  return { year: thursday.year, week: Math.ceil(dayOfYear(thursday) / 7) };
}
function fromIsoWeek(year, week, isoWeekday) {
  checkRange("week", week, 1, isoWeek({ year, month: 12, day: 28 }).week);
  checkRange("weekday", isoWeekday, 1, 7);
  const inFirstWeek = { year, month: 1, day: 4 };
  return dateAt(daysOf(inFirstWeek) - weekday(inFirstWeek) + (week - 1) * 7 + isoWeekday - 1);
}
function dateText({ year, month, day }) {
  return `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
}
var TEXT_LENGTHS = new Map(Object.entries({ hours: 2, minutes: 5, seconds: 8, milliseconds: 12, microseconds: 15 }));
function timeText({ hour, minute, second, microsecond }, timespec = "auto") {
  const length = timespec === "auto" ? microsecond ? 15 : 8 : TEXT_LENGTHS.get(timespec);
  if (!length) throw new InvalidValue(`The timespec must be auto or one of ${[...TEXT_LENGTHS.keys()].join(", ")}.`);
  return `${pad(hour)}:${pad(minute)}:${pad(second)}.${pad(microsecond, 6)}`.slice(0, length);
}
function offsetText(seconds, separator = ":") {
  if (seconds === void 0) return "";
  const size = Math.abs(seconds);
  const text = timeText(timeAt(size * 1e6), size % 60 ? "seconds" : "minutes");
  return (seconds < 0 ? "-" : "+") + text.replaceAll(":", separator);
}
var MONTHS = "January February March April May June July August September October November December".split(
  " "
);
var WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
var SHORTHANDS = {
  c: "%a %b %e %H:%M:%S %Y",
  D: "%m/%d/%y",
  F: "%Y-%m-%d",
  h: "%b",
  r: "%I:%M:%S %p",
  R: "%H:%M",
  T: "%H:%M:%S",
  x: "%m/%d/%y",
  X: "%H:%M:%S"
};
var DIRECTIVES = {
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
  p: ({ hour }) => hour < 12 ? "AM" : "PM",
  P: ({ hour }) => hour < 12 ? "am" : "pm",
  s: (fields) => String(microsOf({ ...fields, microsecond: 0 }) / SECOND),
  S: ({ second }) => [second, 2],
  t: () => "	",
  u: (date) => [weekday(date) + 1, 1],
  U: (date) => [Math.floor((dayOfYear(date) + 6 - (weekday(date) + 1) % 7) / 7), 2],
  V: (date) => [isoWeek(date).week, 2],
  w: (date) => [(weekday(date) + 1) % 7, 1],
  W: (date) => [Math.floor((dayOfYear(date) + 6 - weekday(date)) / 7), 2],
  y: ({ year }) => [year % 100, 2],
  Y: ({ year }) => [year, 1],
  z: (_, zone) => offsetText(zone?.offset, ""),
  Z: (_, zone) => zone?.abbreviation ?? "",
  "%": () => "%"
};
var FILLERS = { "-": "", _: " ", 0: "0" };
function strftime(format, fields, zone) {
  return (0, import_jinja_access_shared.replaceEach)(format, /%[-_0^]?\d{0,2}[A-Za-z%]/g, (directive) => {
    const [, flag = "", width, letter = ""] = /%([-_0^]?)(\d*)(.)/.exec(directive) ?? [];
    const shorthand = SHORTHANDS[letter];
    const piece = shorthand ? strftime(shorthand, fields, zone) : DIRECTIVES[letter]?.(fields, zone) ?? directive;
    if (typeof piece === "string") return (flag === "^" ? piece.toUpperCase() : piece).padStart(Number(width));
    return String(piece[0]).padStart(Math.max(piece[1], Number(width)), FILLERS[flag] ?? piece[2] ?? "0");
  });
}
var MAX_DAYS = 999999999;
var UNITS = {
  days: DAY,
  seconds: SECOND,
  microseconds: 1n,
  milliseconds: 1000n,
  minutes: 60n * SECOND,
  hours: 3600n * SECOND,
  weeks: 7n * DAY
};
function ratioOf(value) {
  const number = (0, import_jinja_access_shared.numeric)(value);
  if (typeof number !== "number") return number === void 0 ? void 0 : [number, 1n];
  if (!Number.isFinite(number)) throw new import_jinja_access_shared.TemplateError("A length of time must be a finite number.");
  return (0, import_jinja_access_shared.fractionOf)(number);
}
function nonZero(divisor) {
  if (divisor === 0n) throw new import_jinja_access_shared.TemplateError("Division by zero.");
  return divisor;
}
function rounded(dividend, divisor) {
  return divisor < 0n ? (0, import_jinja_access_shared.roundFraction)(-dividend, -divisor) : (0, import_jinja_access_shared.roundFraction)(dividend, nonZero(divisor));
}
var TimeDelta = class _TimeDelta extends import_jinja_access_shared.PyObject {
  constructor(micros) {
    super();
    this.micros = micros;
    this.days = Number(floorDivide(micros, DAY));
    if (Math.abs(this.days) > MAX_DAYS) throw new import_jinja_access_shared.TemplateError(`A timedelta holds at most ${MAX_DAYS} days.`);
  }
  micros;
  typeName = "timedelta";
  days;
  /** `amounts` are in the order of `UNITS`. */
  static of(amounts) {
    let [sum, scale] = [0n, 1n];
    for (const [index, [name, unit]] of Object.entries(UNITS).entries()) {
      const amount = amounts[index];
      const ratio = ratioOf(amount === void 0 ? 0 : amount);
      if (!ratio) throw badArgument(`The ${name} of a timedelta`, "a number", amount);
      [sum, scale] = [sum * ratio[1] + ratio[0] * unit * scale, scale * ratio[1]];
    }
    return new _TimeDelta(rounded(sum, scale));
  }
  static ofSeconds(seconds) {
    return new _TimeDelta(BigInt(seconds) * SECOND);
  }
  get microsOfDay() {
    return Number(this.micros - BigInt(this.days) * DAY);
  }
  get totalSeconds() {
    return Number(this.micros) / 1e6;
  }
  attribute(name) {
    return memberOf(MEMBERS, this, name);
  }
  binary(operator, other, reflected) {
    const { micros } = this;
    if (other instanceof _TimeDelta) return reflected ? void 0 : withDelta(operator, micros, other.micros);
    const ratio = ratioOf(other);
    if (ratio && operator === "*") return new _TimeDelta(rounded(micros * ratio[0], ratio[1]));
    if (!ratio || reflected) return void 0;
    if (operator === "/") return new _TimeDelta(rounded(micros * ratio[1], ratio[0]));
    const isFloorDivision = operator === "//" && !(other instanceof import_jinja_access_shared.Float);
    return isFloorDivision ? new _TimeDelta(floorDivide(micros, nonZero(ratio[0]))) : void 0;
  }
  unary(operator) {
    return operator === "-" || operator === "abs" && this.micros < 0n ? new _TimeDelta(-this.micros) : this;
  }
  compare(other) {
    return other instanceof _TimeDelta ? Number(this.micros - other.micros) : void 0;
  }
  equals(other) {
    return this.compare(other) === 0;
  }
  hashKey() {
    return `timedelta ${this.micros}`;
  }
  truthy() {
    return this.micros !== 0n;
  }
  toStr() {
    const time = timeText(timeAt(this.microsOfDay)).replace(/^0/, "");
    return this.days === 0 ? time : `${this.days} ${Math.abs(this.days) === 1 ? "day" : "days"}, ${time}`;
  }
  toRepr() {
    const parts = ["days", "seconds", "microseconds"].map((name) => `${name}=${this.attribute(name)}`);
    return `datetime.timedelta(${parts.filter((part) => !part.endsWith("=0")).join(", ") || 0})`;
  }
};
function withDelta(operator, left, right) {
  if (operator === "+") return new TimeDelta(left + right);
  if (operator === "-") return new TimeDelta(left - right);
  if (operator === "/") return new import_jinja_access_shared.Float(Number(left) / Number(nonZero(right)));
  if (operator === "//") return (0, import_jinja_access_shared.normalizeInt)(floorDivide(left, nonZero(right)));
  return operator === "%" ? new TimeDelta(left - floorDivide(left, nonZero(right)) * right) : void 0;
}
var MEMBERS = {
  days: (delta) => delta.days,
  seconds: (delta) => Math.floor(delta.microsOfDay / 1e6),
  microseconds: (delta) => delta.microsOfDay % 1e6,
  total_seconds: [[], (delta) => new import_jinja_access_shared.Float(delta.totalSeconds)]
};
var Zone = class extends import_jinja_access_shared.PyObject {
  /** The tzinfo that holds at a moment, given in microseconds since 1970. */
  at(_utcMicros) {
    return this;
  }
};
function zoneArgument(value) {
  if (value === void 0 || value === null || value instanceof Zone) return value ?? null;
  throw badArgument("A time zone", "none or a value of modules.pytz.timezone()", value);
}
function deltaOrNone(seconds) {
  return typeof seconds === "number" ? TimeDelta.ofSeconds(seconds) : null;
}
function offsetMembers(parameters, zoneOf) {
  return {
    utcoffset: [parameters, (self, moment) => deltaOrNone(zoneOf(self, moment)?.offset)],
    dst: [parameters, (self, moment) => deltaOrNone(zoneOf(self, moment)?.saving)],
    tzname: [parameters, (self, moment) => zoneOf(self, moment)?.abbreviation ?? null]
  };
}
var FixedZone = class _FixedZone extends Zone {
  constructor(offset) {
    super();
    this.offset = offset;
    this.abbreviation = offset === 0 ? "UTC" : `UTC${offsetText(offset)}`;
  }
  offset;
  typeName = "timezone";
  saving = null;
  abbreviation;
  attribute(name) {
    return memberOf(
      offsetMembers(["dt"], (zone) => zone),
      this,
      name
    );
  }
  equals(other) {
    return other instanceof _FixedZone && other.offset === this.offset;
  }
  hashKey() {
    return `timezone ${this.offset}`;
  }
  toStr() {
    return this.abbreviation;
  }
  toRepr() {
    if (this.offset === 0) return "datetime.timezone.utc";
    return `datetime.timezone(${TimeDelta.ofSeconds(this.offset).toRepr()})`;
  }
};
var DATE_FIELDS = ["year", "month", "day"];
var TIME_FIELDS = ["hour", "minute", "second", "microsecond"];
var Moment = class _Moment extends import_jinja_access_shared.PyObject {
  constructor(fields, zone) {
    super();
    this.fields = fields;
    this.zone = zone;
    checkDate(fields);
    checkTime(fields);
  }
  fields;
  zone;
  /** Microseconds since 1970. The local time zone is UTC, wherever the run is. */
  get utcMicros() {
    return microsOf(this.fields) - BigInt(this.zone?.offset ?? 0) * SECOND;
  }
  isLike(other) {
    return other instanceof _Moment && other.typeName === this.typeName;
  }
  since(other) {
    if (!this.zone === !other.zone) return this.utcMicros - other.utcMicros;
    throw new import_jinja_access_shared.TemplateError("One of these times has a time zone and the other has none. Use replace(tzinfo=...).");
  }
  compare(other) {
    return this.isLike(other) ? Number(this.since(other)) : void 0;
  }
  equals(other) {
    return this.isLike(other) && other.hashKey() === this.hashKey();
  }
  hashKey() {
    return `${this.typeName} ${!this.zone} ${this.utcMicros}`;
  }
  format(spec) {
    return spec === "" ? this.toStr() : strftime(spec, this.fields, this.zone);
  }
  reprOf(names) {
    const { second, microsecond } = this.fields;
    const hidden = microsecond ? [] : ["microsecond", second ? "" : "second"];
    const parts = names.filter((name) => !hidden.includes(name)).map((name) => this.fields[name]);
    return `datetime.${this.typeName}(${parts.join(", ")}${this.zone ? `, tzinfo=${this.zone.toRepr()}` : ""})`;
  }
};
var PyDate = class _PyDate extends Moment {
  typeName = "date";
  constructor(date) {
    super({ ...date, ...MIDNIGHT }, null);
  }
  attribute(name) {
    return memberOf(DATE_MEMBERS, this, name);
  }
  binary(operator, other, reflected) {
    if (operator === "-" && !reflected && other instanceof _PyDate) return new TimeDelta(this.since(other));
    const sign = other instanceof TimeDelta && shiftSign(operator, reflected);
    return sign ? new _PyDate(dateAt(daysOf(this.fields) + sign * other.days)) : void 0;
  }
  toStr() {
    return dateText(this.fields);
  }
  toRepr() {
    return this.reprOf(DATE_FIELDS);
  }
};
var PyTime = class extends Moment {
  typeName = "time";
  constructor(time, zone = null) {
    super({ ...time, ...DEFAULT_DATE }, zone);
  }
  attribute(name) {
    return memberOf(TIME_MEMBERS, this, name);
  }
  toStr() {
    return clockText(this);
  }
  toRepr() {
    return this.reprOf(TIME_FIELDS);
  }
};
var PyDateTime = class _PyDateTime extends Moment {
  typeName = "datetime";
  /** The moment as the clocks of `zone` show it, or without a zone as UTC. */
  static at(utcMicros, zone) {
    const current = zone?.at(utcMicros) ?? null;
    return new _PyDateTime(fieldsAt(utcMicros + BigInt(current?.offset ?? 0) * SECOND), current);
  }
  attribute(name) {
    return memberOf(DATETIME_MEMBERS, this, name);
  }
  binary(operator, other, reflected) {
    if (operator === "-" && !reflected && other instanceof _PyDateTime) return new TimeDelta(this.since(other));
    const sign = other instanceof TimeDelta && shiftSign(operator, reflected);
    return sign ? new _PyDateTime(fieldsAt(microsOf(this.fields) + BigInt(sign) * other.micros), this.zone) : void 0;
  }
  toStr() {
    return `${dateText(this.fields)} ${clockText(this)}`;
  }
  toRepr() {
    return this.reprOf([...DATE_FIELDS, ...TIME_FIELDS]);
  }
};
function shiftSign(operator, reflected) {
  return operator === "+" ? 1 : operator === "-" && !reflected ? -1 : 0;
}
function clockText({ fields, zone }, timespec = "auto") {
  return timeText(fields, textArgument(timespec, "timespec")) + offsetText(zone?.offset);
}
var NamedTuple = class extends import_jinja_access_shared.Tuple {
  constructor(title, named) {
    super(Object.values(named));
    this.title = title;
    this.named = named;
  }
  title;
  named;
  attribute(name) {
    return Object.hasOwn(this.named, name) ? this.named[name] : void 0;
  }
  toRepr() {
    const parts = Object.entries(this.named).map(([name, value]) => `${name}=${value}`);
    return `${this.title}(${parts.join(", ")})`;
  }
};
function withFields(fields, names, values) {
  const given = names.map((name, index) => [name, intArgument(values[index], `The ${name}`, fields[name])]);
  return { ...fields, ...Object.fromEntries(given) };
}
function optional(names) {
  return names.map((name) => `${name}?`);
}
function fieldMembers(names) {
  return {
    ...Object.fromEntries(names.map((name) => [name, (self) => self.fields[name]])),
    strftime: [["format"], (self, format) => strftime(textArgument(format, "The format"), self.fields, self.zone)]
  };
}
function timetuple({ fields, zone }) {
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
    tm_isdst: saving === null ? -1 : Number(saving !== 0)
  });
}
var DATE_MEMBERS = {
  ...fieldMembers(DATE_FIELDS),
  ctime: [[], (self) => self.format("%c")],
  isocalendar: [
    [],
    ({ fields }) => new NamedTuple("datetime.IsoCalendarDate", { ...isoWeek(fields), weekday: weekday(fields) + 1 })
  ],
  isoformat: [[], (self) => self.toStr()],
  isoweekday: [[], ({ fields }) => weekday(fields) + 1],
  replace: [optional(DATE_FIELDS), (self, ...values) => new PyDate(withFields(self.fields, DATE_FIELDS, values))],
  timetuple: [[], timetuple],
  toordinal: [[], ({ fields }) => daysOf(fields) + EPOCH_ORDINAL],
  weekday: [[], ({ fields }) => weekday(fields)]
};
function replacing(Type, names) {
  const replace = ({ fields, zone }, ...values) => {
    const given = values[names.length];
    return new Type(withFields(fields, names, values), given === void 0 ? zone : zoneArgument(given));
  };
  return { replace: [optional([...names, "tzinfo", "fold"]), replace] };
}
var TIME_MEMBERS = {
  ...fieldMembers(TIME_FIELDS),
  ...offsetMembers([], (self) => self.zone),
  ...replacing(PyTime, TIME_FIELDS),
  fold: () => 0,
  isoformat: [["timespec?"], clockText],
  tzinfo: (self) => self.zone
};
var DATETIME_MEMBERS = {
  ...DATE_MEMBERS,
  ...TIME_MEMBERS,
  ...replacing(PyDateTime, [...DATE_FIELDS, ...TIME_FIELDS]),
  astimezone: [["tz?"], (self, zone) => PyDateTime.at(self.utcMicros, zoneArgument(zone) ?? new FixedZone(0))],
  date: [[], ({ fields }) => new PyDate(fields)],
  isoformat: [
    ["sep?", "timespec?"],
    (self, separator = "T", timespec) => dateText(self.fields) + textArgument(separator, "sep") + clockText(self, timespec)
  ],
  time: [[], ({ fields }) => new PyTime(fields)],
  timestamp: [[], (self) => new import_jinja_access_shared.Float(Number(self.utcMicros) / 1e6)],
  timetz: [[], ({ fields, zone }) => new PyTime(fields, zone)]
};
function standardLayout(original) {
  const text = original.replace(/\r\n?/g, "\n");
  let result = "";
  let copied = 0;
  let owner = -1;
  let scalarBelow = Number.POSITIVE_INFINITY;
  const insertSpace = (at) => {
    result += `${text.slice(copied, at)} `;
    copied = at;
  };
  for (let start = 0; start < text.length; ) {
    let position = start;
    const take = (pattern) => {
      pattern.lastIndex = position;
      const found = pattern.test(text);
      if (found) position = pattern.lastIndex;
      return found;
    };
    take(INDENT);
    if (position - start <= scalarBelow && !take(NOTHING)) {
      scalarBelow = Number.POSITIVE_INFINITY;
      for (let column = position - start; ; column = position - start) {
        if (take(ALIAS_KEY)) insertSpace(position);
        if (!take(DASH) && !take(KEY)) break;
        owner = column;
      }
      take(PROPERTIES);
      const isBlock2 = take(BLOCK_HEADER);
      if (isBlock2 && text.charAt(position) === "#") insertSpace(position);
      if (isBlock2) scalarBelow = owner;
      else if (/["'[{]/.test(text.charAt(position))) {
        const flow = indentFlow(text, position, Math.min(owner + 1, MAX_INDENT));
        result += text.slice(copied, position) + flow.text;
        copied = position = flow.end;
      } else if (!take(NOTHING)) scalarBelow = owner;
    }
    start = text.indexOf("\n", position) + 1 || text.length;
  }
  return result + text.slice(copied);
}
var MAX_INDENT = 48;
var INDENT = / */y;
var NOTHING = /[ \t]*(?=#|\n|$)|---(?=\s|$)/y;
var DASH = /[-?:](?:[ \t]+|(?=\n|$))/y;
var ALIAS_KEY = /\*[\w-]+(?=:\s)/y;
var BLOCK_HEADER = /[|>][-+\d]{0,2}/y;
var PROPERTIES = /(?:[&!]\S*[ \t]*){0,2}/y;
var KEY = /(?:[&!]\S* +){0,2}(?:"(?:[^"\\\n]|\\.){0,1024}" *|'(?:[^'\n]|''){0,1024}' *|[^\s"'[{#|>&!](?:[^\n#]|(?<=\S)#){0,1024}?):(?:[ \t]+|(?=\n|$))/y;
var FLOW_TOKEN = /\s+|#.*|[&!*][^\s,[\]{}]*|[,:[\]{}"']|[^\n,:[\]{}#]+/y;
function indentFlow(text, start, indent) {
  let result = "";
  let position = start;
  let depth = 0;
  let inPlain = false;
  do {
    FLOW_TOKEN.lastIndex = position;
    let token = FLOW_TOKEN.exec(text)?.[0] ?? "";
    const first = token.charAt(0);
    if (!inPlain && /["']/.test(first)) token = text.slice(position, closingQuote(text, position) + 1);
    else if (first === "#" && inPlain && /\S/.test(text.charAt(position - 1))) token = first;
    const isLoneDash = !inPlain && token === "-" && /[,\]}]/.test(text.charAt(position + 1));
    position += token.length;
    if (/[[{]/.test(first)) depth++;
    if (/[\]}]/.test(first)) depth--;
    if (first === ":") inPlain &&= /\S/.test(text.charAt(position));
    else if (/[,[\]{}]/.test(first)) inPlain = false;
    else inPlain ||= /[^\s#&!*"']/.test(first);
    result += isLoneDash ? "'-'" : token.replaceAll("\n", `
${" ".repeat(indent)}`);
    if (!inPlain && text.charAt(position) === "#") result += " ";
  } while (depth > 0 && position < text.length);
  return { text: result, end: position };
}
function closingQuote(text, start) {
  const quote = text[start];
  let position = start + 1;
  for (; position < text.length; position++) {
    const isEscape = quote === '"' ? text[position] === "\\" : text.startsWith("''", position);
    if (isEscape) position++;
    else if (text[position] === quote) break;
  }
  return position;
}
var TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?:[ \t]*(Z|([-+])(\d\d?)(?::(\d\d))?))?)?$/;
var INT = /^[-+]?(?:0b[01_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*|0x[\da-fA-F_]+)$/;
var FLOAT = /^(?:(?:[-+]?\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
var WORDS = new Map([
  ..."yes Yes YES true True TRUE on On ON no No NO false False FALSE off Off OFF".split(" ").map((word) => [word, "bool"]),
  ...["", "~", "null", "Null", "NULL"].map((word) => [word, "null"]),
  ["<<", "merge"],
  ["=", "value"]
]);
var MAX_NUMBER_LENGTH = 4300;
function implicitTag(text) {
  const first = text.charCodeAt(0);
  if (!(first >= 43 && first <= 57)) return text.length <= 5 && WORDS.get(text) || "str";
  if (text.length > MAX_NUMBER_LENGTH) return "str";
  if (INT.test(text)) return "int";
  if (FLOAT.test(text)) return "float";
  return text.length >= 10 && TIMESTAMP.test(text) ? "timestamp" : "str";
}
function scalarValue(tag, text) {
  if (tag === "str") return text;
  if (tag === "null") return null;
  if (tag === "bool" && WORDS.get(text.toLowerCase()) === tag) return /^(?:yes|true|on)$/i.test(text);
  if (tag === "int" && implicitTag(text) === tag && !/^[-+]?0[bx]_+$/.test(text)) return intValue(text);
  if (tag === "float") return floatValue(text);
  const timestamp = tag === "timestamp" && TIMESTAMP.exec(text);
  if (timestamp) return timestampValue(timestamp);
  throw new InvalidValue(`"${text}" cannot be read as !!${tag}. Put it in quotes, without a tag.`);
}
function unsigned(text) {
  return text.replace(/^[-+]|_/g, "");
}
function intValue(text) {
  const parts = unsigned(text).replace(/^0(?=\d)/, "0o").split(":");
  const size = parts.reduce((sum, part) => sum * 60n + BigInt(part), 0n);
  return (0, import_jinja_access_shared.normalizeInt)(text.startsWith("-") ? -size : size);
}
function floatValue(text) {
  if (/^\.nan$/i.test(text)) return new import_jinja_access_shared.Float(Number.NaN);
  const parts = unsigned(text).replace(/^\.inf$/i, "Infinity").split(":");
  const size = parts.reduce((sum, part) => sum * 60 + Number(part), 0);
  if (Number.isNaN(size)) throw new InvalidValue(`"${text}" is not a number.`);
  return new import_jinja_access_shared.Float(text.startsWith("-") ? -size : size);
}
function timestampValue(match) {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = match.slice(1, 7).map(Number);
  if (match[4] === void 0) return new PyDate({ year, month, day });
  const [fraction, zone, sign, hours = 0, minutes = 0] = match.slice(7);
  const offset = (sign === "-" ? -60 : 60) * (Number(hours) * 60 + Number(minutes));
  const fields = { year, month, day, hour, minute, second, microsecond: fractionToMicros(fraction) };
  return new PyDateTime(fields, zone ? new FixedZone(offset) : null);
}
var MAX_MEGABYTES = 8;
var MAX_NESTING = 100;
var MAX_ALIASED_VALUES = 2e6;
var CHARACTERS_PER_VALUE = 32;
var ALIAS_AS_KEY = /\s\*[\w-]+:\s/;
var linesOf = /* @__PURE__ */ new WeakMap();
function lineOf(container, key) {
  const lines = linesOf.get(container);
  if (!lines || key === void 0) return lines?.start;
  if (!lines.keys) return typeof key === "number" ? lines.items[key] : void 0;
  const lineIndex = lines.keys.length > 16 ? indexInLarge(lines, lines.keys, key) : lines.keys.lastIndexOf(key);
  return lines.items[lineIndex];
}
function indexInLarge(lines, keys, key) {
  lines.byKey ??= new import_jinja_access_shared.Dict(keys.map((name, index) => [name, index]));
  return Number(lines.byKey.get(key) ?? -1);
}
function parseYaml(text, file) {
  if (text.length > MAX_MEGABYTES * 2 ** 20) {
    throw new import_errors_shared.UserError(`The YAML is larger than the limit of ${MAX_MEGABYTES} MB. Split it up.`, { file });
  }
  const options = { maxDepth: MAX_NESTING + 2 };
  let source = text;
  let events;
  try {
    try {
      if (ALIAS_AS_KEY.test(text)) source = standardLayout(text);
      events = (0, import_js_yaml_dist_js_yaml_shared.parseEvents)(source, options);
    } catch {
      source = standardLayout(text);
      events = (0, import_js_yaml_dist_js_yaml_shared.parseEvents)(source, options);
    }
  } catch (error) {
    if (!(error instanceof import_js_yaml_dist_js_yaml_shared.YAMLException)) throw error;
    const location = { file, line: (error.mark?.line ?? 0) + 1 };
    throw error.reason.includes("maxDepth") ? tooDeep(location) : invalid(explain(error.reason), location);
  }
  (0, import_jinja_access_shared.spend)(events.length * 10);
  return new Builder(source, events, file).document();
}
function explain(reason) {
  return /indentation|multiline key/.test(reason) && !reason.includes("tab") ? `${reason}. Check the indentation here and just above, and quote any value that holds ": ".` : `${reason}.`;
}
function invalid(problem, location) {
  return new InvalidValue(`Invalid YAML: ${problem}`, location);
}
function tooDeep(location) {
  return new import_errors_shared.UserError(`The YAML is nested deeper than the limit of ${MAX_NESTING} levels. Flatten it.`, location);
}
var Builder = class {
  constructor(source, events, file) {
    this.source = source;
    this.events = events;
    this.file = file;
    this.lineEnd = source.indexOf("\n");
  }
  source;
  events;
  file;
  /** Null while the anchored value is still being read. */
  anchors = /* @__PURE__ */ new Map();
  index = 1;
  line = 1;
  lineEnd;
  weight = 0;
  aliasedWeight = 0;
  deepest = 0;
  document() {
    const value = this.events.length > 0 ? this.node(0) : null;
    if (this.events.length <= this.index + 1) return value;
    this.index += 2;
    this.nextLine();
    throw this.invalid("the file holds a second document. Remove the --- or ... line before it.");
  }
  location() {
    return { file: this.file, line: this.line };
  }
  invalid(problem) {
    return invalid(problem, this.location());
  }
  /** The line of the coming event. Events come in the order of the text, so no line is counted twice. */
  nextLine() {
    const event = this.events[this.index];
    let offset = -1;
    if (event?.type === import_js_yaml_dist_js_yaml_shared.EVENT_ID.SCALAR) offset = event.valueStart - Number(isBlock(event));
    else if (event?.type === import_js_yaml_dist_js_yaml_shared.EVENT_ID.ALIAS) offset = event.anchorStart;
    else if (event?.type === import_js_yaml_dist_js_yaml_shared.EVENT_ID.MAPPING || event?.type === import_js_yaml_dist_js_yaml_shared.EVENT_ID.SEQUENCE) offset = event.start;
    while (this.lineEnd !== -1 && this.lineEnd < offset) {
      this.line++;
      this.lineEnd = this.source.indexOf("\n", this.lineEnd + 1);
    }
    return this.line;
  }
  node(depth) {
    this.nextLine();
    const event = this.events[this.index++];
    if (!event || event.type === import_js_yaml_dist_js_yaml_shared.EVENT_ID.POP || event.type === import_js_yaml_dist_js_yaml_shared.EVENT_ID.DOCUMENT) return null;
    if (event.type === import_js_yaml_dist_js_yaml_shared.EVENT_ID.ALIAS) return this.alias(event, depth);
    if (event.anchorStart === -1) return this.content(event, depth);
    const name = this.source.slice(event.anchorStart, event.anchorEnd);
    if (this.anchors.has(name)) throw this.invalid(`the anchor &${name} is defined twice. Rename one.`);
    this.anchors.set(name, null);
    const { weight, deepest } = this;
    this.deepest = depth;
    const value = this.content(event, depth);
    this.anchors.set(name, { value, weight: this.weight - weight, height: this.deepest - depth });
    this.reach(deepest);
    return value;
  }
  reach(depth) {
    if (depth > MAX_NESTING) throw tooDeep(this.location());
    if (depth > this.deepest) this.deepest = depth;
  }
  alias(event, depth) {
    const name = this.source.slice(event.anchorStart, event.anchorEnd);
    const anchor = this.anchors.get(name);
    if (anchor === null) throw this.invalid(`*${name} is used inside its own anchor.`);
    if (!anchor) throw this.invalid(`*${name} has no anchor &${name} above it. If it is text, put it in quotes.`);
    this.reach(depth + anchor.height);
    this.weight += anchor.weight;
    this.aliasedWeight += anchor.weight;
    if (this.aliasedWeight <= MAX_ALIASED_VALUES) return anchor.value;
    const limit = MAX_ALIASED_VALUES.toLocaleString("en-US");
    throw new import_errors_shared.UserError(`The YAML aliases stand for more than the limit of ${limit} values.`, this.location());
  }
  content(event, depth) {
    this.weight++;
    this.reach(depth);
    const written = event.tagStart === -1 ? "!" : this.source.slice(event.tagStart, event.tagEnd);
    const tag = written === "!" ? void 0 : /^!(?:!|<tag:yaml\.org,2002:)(\w+)>?$/.exec(written)?.[1];
    if (written === "!" || tag) {
      if (event.type === import_js_yaml_dist_js_yaml_shared.EVENT_ID.SCALAR) return this.scalar(event, tag);
      if (event.type === import_js_yaml_dist_js_yaml_shared.EVENT_ID.SEQUENCE && (!tag || tag === "seq")) return this.list(depth + 1);
      if (event.type === import_js_yaml_dist_js_yaml_shared.EVENT_ID.MAPPING && (!tag || tag === "map")) return this.mapping(depth + 1);
      if (event.type === import_js_yaml_dist_js_yaml_shared.EVENT_ID.MAPPING && tag === "set") return new import_jinja_access_shared.PySet(this.mapping(depth + 1).keys());
    }
    throw this.invalid(`the tag ${written} is not supported. If it is text, put it in quotes.`);
  }
  scalar(event, tag) {
    let text = (0, import_js_yaml_dist_js_yaml_shared.getScalarValue)(this.source, event);
    this.weight += text.length / CHARACTERS_PER_VALUE;
    const endsOpen = event.valueEnd === this.source.length && !this.source.endsWith("\n");
    if (endsOpen && isBlock(event) && event.chomping !== import_js_yaml_dist_js_yaml_shared.CHOMPING_MODE.STRIP) text = text.replace(/\n$/, "");
    try {
      return scalarValue(tag ?? (event.style === import_js_yaml_dist_js_yaml_shared.SCALAR_STYLE.PLAIN ? implicitTag(text) : "str"), text);
    } catch (error) {
      throw error instanceof InvalidValue ? this.invalid(error.message) : error;
    }
  }
  isClosed() {
    const closes = (this.events[this.index]?.type ?? import_js_yaml_dist_js_yaml_shared.EVENT_ID.POP) === import_js_yaml_dist_js_yaml_shared.EVENT_ID.POP;
    if (closes) this.index++;
    return closes;
  }
  list(depth) {
    const list = [];
    const lines = { start: this.line, items: [] };
    while (!this.isClosed()) {
      lines.items.push(this.nextLine());
      list.push(this.node(depth));
    }
    linesOf.set(list, lines);
    return list;
  }
  mapping(depth) {
    let dict = new import_jinja_access_shared.Dict();
    const lines = { start: this.line, items: [], keys: [] };
    const merged = [];
    while (!this.isClosed()) {
      const line = this.nextLine();
      const symbol = this.symbolKey();
      if (symbol === "<<") {
        for (const source of this.mergeSources(depth)) merged.push(source);
        continue;
      }
      const key = symbol ?? this.node(depth);
      if (Array.isArray(key) || key instanceof import_jinja_access_shared.Dict || key instanceof import_jinja_access_shared.PySet) {
        throw this.invalid("a key is a mapping or list. Put a value that starts with {{ in quotes.");
      }
      dict.set(key, this.node(depth));
      lines.keys.push(key);
      lines.items.push(line);
    }
    if (merged.length > 0) {
      dict = new import_jinja_access_shared.Dict([...merged, dict].flatMap((source) => source.entries()));
      lines.keys = [...merged.flatMap((source) => linesOf.get(source)?.keys ?? []), ...lines.keys];
      lines.items = [...merged.flatMap((source) => linesOf.get(source)?.items ?? []), ...lines.items];
    }
    linesOf.set(dict, lines);
    return dict;
  }
  /** Takes `<<` or `=`, which may stand without quotes only as a key. */
  symbolKey() {
    const event = this.events[this.index];
    if (event?.type !== import_js_yaml_dist_js_yaml_shared.EVENT_ID.SCALAR || event.valueEnd - event.valueStart > 2) return void 0;
    const text = (0, import_js_yaml_dist_js_yaml_shared.getScalarValue)(this.source, event);
    if (event.style !== import_js_yaml_dist_js_yaml_shared.SCALAR_STYLE.PLAIN || text !== "<<" && text !== "=") return void 0;
    this.index++;
    return text;
  }
  /** In the order in which they override each other: of a list, the first wins. */
  mergeSources(depth) {
    const value = this.node(depth - 1);
    const sources = Array.isArray(value) ? value.toReversed() : [value];
    if (sources.every((source) => source instanceof import_jinja_access_shared.Dict)) return sources;
    throw this.invalid("<< takes a mapping or a list of mappings.");
  }
};
function isBlock({ style }) {
  return style === import_js_yaml_dist_js_yaml_shared.SCALAR_STYLE.LITERAL_BLOCK || style === import_js_yaml_dist_js_yaml_shared.SCALAR_STYLE.FOLDED_BLOCK;
}
var WIDTH = 80;
var NEEDS_ESCAPES = /[^\n -~]| \n|\n /;
var NEEDS_QUOTES = /^(?:---|\.\.\.|[ #,[\]{}&*!|>'"%@`]|[-?](?: |$))|:(?: |$)| #| $|\n/;
var ESCAPES = new Map(
  Array.from('\0\x07\b	\n\v\f\r\x1B"\\\x85\xA0\u2028\u2029', (character, index) => [
    character,
    `\\${'0abtnvfre"\\N_LP'[index]}`
  ])
);
function scalarText(text, position) {
  (0, import_jinja_access_shared.spend)(text.length);
  const { column, indent } = position ?? { column: Number.NEGATIVE_INFINITY, indent: 0 };
  const newLine = `
${" ".repeat(indent)}`;
  if (NEEDS_ESCAPES.test(text)) return `"${foldEscaped(text, column + 1, newLine)}"`;
  if (!NEEDS_QUOTES.test(text) && implicitTag(text) === "str") return fold(text, column, newLine);
  return `'${fold(text.replaceAll("'", "''"), column + 1, newLine)}'`;
}
function fold(text, start, newLine) {
  let column = start;
  return text.replace(/ +|\n+|[^ \n]+/g, (run, offset) => {
    const isBreak = run === " " && column > WIDTH && offset > 0 && offset < text.length - 1;
    if (!isBreak && !run.startsWith("\n")) {
      column += run.length;
      return run;
    }
    column = newLine.length - 1;
    return run.replace(" ", "") + newLine;
  });
}
function foldEscaped(text, start, newLine) {
  const characters = Array.from(text);
  let result = "";
  let column = start;
  let followsEscape = false;
  const breakBefore = (next) => {
    const guard = next === " " ? "\\" : "";
    result += `\\${newLine}${guard}`;
    column = newLine.length - 1 + guard.length;
  };
  for (const [index, character] of characters.entries()) {
    const mayBreak = index > 0 && index < characters.length - 1;
    const written = /[ !#-[\]-~]/.test(character) ? character : escaped(character);
    const isEscape = written !== character;
    if (mayBreak && !isEscape && (character === " " || followsEscape) && column > WIDTH) breakBefore(character);
    result += written;
    column += written.length;
    if (mayBreak && isEscape && column > WIDTH + 1) breakBefore(characters[index + 1]);
    followsEscape = isEscape;
  }
  return result;
}
function escaped(character) {
  const code = (0, import_jinja_access_shared.escapeCodePoint)(character);
  return ESCAPES.get(character) ?? code.slice(0, 2) + code.slice(2).toUpperCase();
}
var MAX_PLAIN_KEY_LENGTH = 122;
function dumpYaml(value, options = {}) {
  const writer = new Writer(options);
  writer.findRepeats(value);
  writer.node(value, -2, "start");
  const isBare = !childrenOf(value, false) && !/^["']/.test(writer.text);
  return `${writer.text}
${isBare ? "...\n" : ""}`;
}
function childrenOf(value, sortKeys) {
  if (Array.isArray(value) || value instanceof import_jinja_access_shared.Tuple) return { items: Array.isArray(value) ? value : value.items };
  if (!(value instanceof import_jinja_access_shared.Dict || value instanceof import_jinja_access_shared.PySet)) return void 0;
  const pairs = value instanceof import_jinja_access_shared.Dict ? value.entries() : value.values().map((key) => [key, null]);
  const isText = pairs.map(([key]) => typeof key === "string");
  const hasOrder = new Set(isText).size === 1 && pairs.every(([key]) => key !== null);
  return { pairs: sortKeys && hasOrder ? pairs.sort(([left], [right]) => (0, import_jinja_access_shared.compare)(left, right)) : pairs };
}
function atomText(value) {
  if (value === null || typeof value !== "object") return String(value);
  if (value instanceof PyDate || value instanceof PyDateTime) return (0, import_jinja_access_shared.str)(value);
  if (!(value instanceof import_jinja_access_shared.Float)) throw new InvalidValue(`A ${(0, import_jinja_access_shared.typeName)(value)} cannot be written as YAML.`);
  return (0, import_jinja_access_shared.str)(value).replace(/inf|nan/, ".$&").replace(/^(-?\d)e/, "$1.0e");
}
var Writer = class {
  constructor(options) {
    this.options = options;
  }
  options;
  text = "";
  lineStart = 0;
  seen = /* @__PURE__ */ new Set();
  anchors = /* @__PURE__ */ new Map();
  /** An object that appears twice is written once, with an anchor. */
  findRepeats(value) {
    (0, import_jinja_access_shared.spend)(8);
    if (value === null || typeof value !== "object" || value instanceof import_jinja_access_shared.Float) return;
    if (value instanceof import_jinja_access_shared.Tuple && value.size() === 0) return;
    if (this.seen.has(value)) {
      if (!this.anchors.has(value)) this.anchors.set(value, `id${String(this.anchors.size + 1).padStart(3, "0")}`);
      return;
    }
    this.seen.add(value);
    const { items, pairs } = childrenOf(value, this.options.sortKeys) ?? {};
    for (const child of items ?? pairs?.flat() ?? []) (0, import_jinja_access_shared.descend)(() => this.findRepeats(child));
  }
  /** `indent` is that of the collection that holds the value. */
  node(value, indent, after) {
    let gap = after === "start" ? "" : " ";
    const anchor = this.anchors.get(value);
    if (anchor && !this.seen.delete(value)) {
      this.write(`${gap}*${anchor}`);
      return;
    }
    const properties = [anchor ? `&${anchor}` : "", value instanceof import_jinja_access_shared.PySet ? "!!set" : ""].filter(Boolean).join(" ");
    if (properties) this.write(gap + properties);
    if (properties) gap = " ";
    const children = childrenOf(value, this.options.sortKeys);
    const isInline = after !== "key" && !properties;
    if (typeof value === "string") {
      const column = this.text.length - this.lineStart + gap.length;
      this.write(gap + scalarText(value, { column, indent: Math.max(indent, 0) + 2 }));
    } else if (!children) this.write(gap + atomText(value));
    else if (children.items?.length === 0) this.write(`${gap}[]`);
    else if (children.pairs?.length === 0) this.write(`${gap}{}`);
    else {
      const own = children.items && after === "key" && !this.options.indentLists ? indent : indent + 2;
      (0, import_jinja_access_shared.descend)(() => this.block(children, own, isInline ? gap : void 0));
    }
  }
  block({ items = [], pairs = [] }, indent, opening) {
    const newLine = `
${" ".repeat(indent)}`;
    const before = (index) => index === 0 ? opening ?? newLine : newLine;
    for (const [index, item] of items.entries()) {
      this.write(`${before(index)}-`);
      this.node(item, indent, "dash");
    }
    for (const [index, [key, value]] of pairs.entries()) {
      const isText = typeof key === "string";
      const isLong = isText && (key === "" || key.length > MAX_PLAIN_KEY_LENGTH || /[\n\x85\u2028\u2029]/.test(key));
      if (isLong || key instanceof import_jinja_access_shared.Tuple) {
        this.write(`${before(index)}?`);
        this.node(key, indent, "dash");
        this.write(`${newLine}:`);
        this.node(value, indent, "dash");
      } else {
        this.write(`${before(index)}${isText ? scalarText(key) : atomText(key)}:`);
        this.node(value, indent, "key");
      }
    }
  }
  write(text) {
    const lineEnd = text.lastIndexOf("\n");
    if (lineEnd !== -1) this.lineStart = this.text.length + lineEnd + 1;
    this.text += text;
    (0, import_jinja_access_shared.spendText)(text.length);
    (0, import_jinja_access_shared.checkText)(this.text.length);
  }
};
