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
  Decimal: () => Decimal2,
  PyDate: () => PyDate,
  PyDateTime: () => PyDateTime,
  dataFunctions: () => dataFunctions,
  dateFromPostgres: () => dateFromPostgres,
  dateTimeFromPostgres: () => dateTimeFromPostgres,
  dumpYaml: () => dumpYaml,
  lineOf: () => lineOf,
  parseJson: () => parseJson,
  parseYaml: () => parseYaml,
  pythonModules: () => pythonModules,
  timeDeltaFromPostgres: () => timeDeltaFromPostgres,
  utcDateTime: () => utcDateTime
});
module.exports = stdin_exports;
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_vm = require("node:vm");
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
function memberOf(members2, self, name) {
  const member = Object.hasOwn(members2, name) ? members2[name] : void 0;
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
function iteratorOf(value) {
  return (0, import_jinja_access_shared.iterate)(value ?? null)[Symbol.iterator]();
}
function zip(lists, filler) {
  const sources = lists.map(iteratorOf);
  return (function* () {
    for (; ; ) {
      const row = [];
      let live = 0;
      for (const source of sources) {
        const { done, value } = source.next();
        if (done && filler === void 0) return;
        row.push(done ? filler ?? null : value);
        live += Number(!done);
      }
      if (live === 0) return;
      (0, import_jinja_access_shared.spend)(row.length);
      yield new import_jinja_access_shared.Tuple(row);
    }
  })();
}
function* choices(pools, allows) {
  const chosen = [];
  for (let index = 0; ; index++) {
    (0, import_jinja_access_shared.spend)(1 + chosen.length);
    const pool = pools[chosen.length];
    if (!pool) yield new import_jinja_access_shared.Tuple(chosen.map((choice, level) => pools[level]?.[choice] ?? null));
    if (pool && index < pool.length) {
      if (!allows(index, chosen)) continue;
      chosen.push(index);
      index = -1;
    } else if (chosen.length === 0) return;
    else index = chosen.pop() ?? 0;
  }
}
function selections(allows) {
  return (items = null, size = null) => {
    const pool = (0, import_jinja_access_shared.toList)(items);
    const count2 = size === null ? pool.length : sizeArgument(size, "r");
    (0, import_jinja_access_shared.spendItems)(count2);
    return choices(Array(count2).fill(pool), (index, chosen) => allows(index, chosen, pool.length - count2));
  };
}
function* count(start = 0, step = 1) {
  for (let value = start; ; value = (0, import_jinja_access_shared.binary)("+", value, step)) yield value;
}
function* cycle(items = null) {
  const saved = [];
  for (const item of (0, import_jinja_access_shared.iterate)(items)) {
    (0, import_jinja_access_shared.checkItems)(saved.push(item));
    yield item;
  }
  while (saved.length > 0) yield* saved;
}
function* repeat(item = null, times) {
  for (let left = intArgument(times, "times", Number.POSITIVE_INFINITY); left > 0; left--) yield item;
}
function* accumulate(items = null, combine2 = null, initial = null) {
  let total = initial ?? void 0;
  if (total !== void 0) yield total;
  for (const item of (0, import_jinja_access_shared.iterate)(items)) {
    if (total === void 0) total = item;
    else total = combine2 === null ? (0, import_jinja_access_shared.binary)("+", total, item) : immediate((0, import_jinja_access_shared.callValue)(combine2, [total, item]));
    yield total;
  }
}
function* chain(lists) {
  for (const list of lists) yield* (0, import_jinja_access_shared.iterate)(list);
}
function* compress(items = null, selectors = null) {
  for (const pair of zip([items, selectors])) {
    const [item = null, selector = null] = (0, import_jinja_access_shared.iterate)(pair);
    if ((0, import_jinja_access_shared.truthy)(selector)) yield item;
  }
}
function* islice(items = null, ...bounds) {
  const given = bounds.map((bound) => bound === null ? void 0 : sizeArgument(bound, "An index of islice()"));
  const [start = 0, stop = Number.POSITIVE_INFINITY, step = 1] = given.length === 1 ? [0, ...given] : given;
  if (step === 0) throw new import_jinja_access_shared.TemplateError("The step of islice() must be above zero.");
  const source = iteratorOf(items);
  for (let index = 0; index < stop; index++) {
    const { done, value } = source.next();
    if (done) return;
    if (index >= start && (index - start) % step === 0) yield value;
  }
}
function* starmap(callee = null, rows = null) {
  for (const row of (0, import_jinja_access_shared.iterate)(rows)) yield immediate((0, import_jinja_access_shared.callValue)(callee, (0, import_jinja_access_shared.toList)(row)));
}
function tee(items = null, copies = 2) {
  const source = iteratorOf(items);
  const saved = [];
  function* copy() {
    for (let index = 0; ; index++) {
      if (index === saved.length) {
        const { done, value } = source.next();
        if (done) return;
        (0, import_jinja_access_shared.checkItems)(saved.push(value));
      }
      yield saved[index] ?? null;
    }
  }
  const length = sizeArgument(copies, "n");
  (0, import_jinja_access_shared.spendItems)(length);
  return new import_jinja_access_shared.Tuple(Array.from({ length }, () => new import_jinja_access_shared.PyIterator(copy(), "_tee")));
}
function product(lists, times = 1) {
  const repeats = sizeArgument(times, "repeat");
  (0, import_jinja_access_shared.spendItems)(repeats * Math.max(lists.length, 1));
  return choices(Array(repeats).fill(lists.map(import_jinja_access_shared.toList)).flat(), () => true);
}
function itertoolsMembers() {
  const tool = (name, parameters, body) => [
    name,
    (0, import_jinja_access_shared.builtin)(name, parameters, (...args) => new import_jinja_access_shared.PyIterator(body(...args), name))
  ];
  const overLists = (name, options, body) => [
    name,
    (0, import_jinja_access_shared.variadic)(name, (lists, kwargs) => new import_jinja_access_shared.PyIterator(body(lists, (0, import_jinja_access_shared.bindArguments)(name, options, [], kwargs)[0]), name))
  ];
  return Object.fromEntries([
    tool("count", ["start?", "step?"], count),
    tool("cycle", ["iterable"], cycle),
    tool("repeat", ["object", "times?"], repeat),
    tool("accumulate", ["iterable", "func?", "initial?"], accumulate),
    overLists("chain", [], chain),
    tool("compress", ["data", "selectors"], compress),
    tool("islice", ["iterable", "start", "stop?", "step?"], islice),
    tool("starmap", ["function", "iterable"], starmap),
    ["tee", (0, import_jinja_access_shared.builtin)("tee", ["iterable", "n?"], tee)],
    overLists("zip_longest", ["fillvalue?"], (lists, filler) => zip(lists, filler ?? null)),
    overLists("product", ["repeat?"], product),
    tool(
      "permutations",
      ["iterable", "r?"],
      selections((index, chosen, spare) => spare >= 0 && !chosen.includes(index))
    ),
    tool(
      "combinations",
      ["iterable", "r"],
      selections((index, chosen, spare) => index > (chosen.at(-1) ?? -1) && index <= spare + chosen.length)
    ),
    tool(
      "combinations_with_replacement",
      ["iterable", "r"],
      selections((index, chosen) => index >= (chosen.at(-1) ?? 0))
    )
  ]);
}
var TOKEN = /[ \t\n\r]*(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|-?Infinity|NaN|null|true|false|.|$)/sy;
function parseJson(text) {
  let position = 0;
  const invalid2 = () => new InvalidValue(`Invalid JSON at character ${position}.`);
  const next = () => {
    (0, import_jinja_access_shared.spend)(4);
    TOKEN.lastIndex = position;
    const token = TOKEN.exec(text)?.[1] ?? "";
    position = TOKEN.lastIndex;
    return token;
  };
  const string = () => {
    const start = position - 1;
    while (position < text.length && text[position] !== '"') position += text[position] === "\\" ? 2 : 1;
    (0, import_jinja_access_shared.spendText)(position - start);
    try {
      return JSON.parse(text.slice(start, ++position));
    } catch {
      throw invalid2();
    }
  };
  const items = (close, read) => {
    const first = next();
    if (first === close) return [];
    const found = [read(first)];
    for (let token = next(); token !== close; token = next()) {
      if (token !== ",") throw invalid2();
      found.push(read(next()));
    }
    return found;
  };
  const entry = (token) => {
    const key = token === '"' ? string() : void 0;
    if (key === void 0 || next() !== ":") throw invalid2();
    return [key, value(next())];
  };
  const value = (token) => {
    if (token === '"') return string();
    if (token === "[") return (0, import_jinja_access_shared.descend)(() => items("]", value));
    if (token === "{") return (0, import_jinja_access_shared.descend)(() => new import_jinja_access_shared.Dict(items("}", entry)));
    if (/^(?:null|true|false)$/.test(token)) return JSON.parse(token);
    if (/^-?\d+$/.test(token)) return (0, import_jinja_access_shared.normalizeInt)(BigInt(token));
    if (/\d|Infinity|NaN/.test(token)) return new import_jinja_access_shared.Float(Number(token));
    throw invalid2();
  };
  const result = value(next());
  if (next() !== "") throw invalid2();
  return result;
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
function dataFunctions() {
  return {
    fromjson: (0, import_jinja_access_shared.builtin)(
      "fromjson",
      ["string", "default?"],
      (text, fallback) => orElse(fallback, () => parseJson(textArgument(text, "The argument of fromjson()")))
    ),
    tojson: (0, import_jinja_access_shared.builtin)(
      "tojson",
      ["value", "default?", "sort_keys?"],
      (value = null, _fallback, sortKeys = false) => (0, import_jinja_access_shared.dumpJson)(value, { sortKeys: (0, import_jinja_access_shared.truthy)(sortKeys) })
    ),
    fromyaml: (0, import_jinja_access_shared.builtin)(
      "fromyaml",
      ["value", "default?"],
      (text, fallback) => orElse(
        fallback,
        () => parseYaml(textArgument(text, "The argument of fromyaml()"), "the text given to fromyaml()")
      )
    ),
    toyaml: (0, import_jinja_access_shared.builtin)(
      "toyaml",
      ["value", "default?", "sort_keys?"],
      (value = null, fallback, sortKeys = false) => orElse(fallback, () => dumpYaml(value, { sortKeys: (0, import_jinja_access_shared.truthy)(sortKeys) }))
    ),
    set: (0, import_jinja_access_shared.builtin)("set", ["value", "default?"], (value = null, fallback) => {
      const items = (0, import_jinja_access_shared.isIterable)(value) ? (0, import_jinja_access_shared.toList)(value) : void 0;
      return items?.every(isHashable) ? new import_jinja_access_shared.PySet(items) : fallback;
    }),
    set_strict: (0, import_jinja_access_shared.builtin)("set_strict", ["value"], (value = null) => new import_jinja_access_shared.PySet((0, import_jinja_access_shared.iterate)(value))),
    zip: (0, import_jinja_access_shared.variadic)("zip", (lists, kwargs) => {
      const [fallback = null] = (0, import_jinja_access_shared.bindArguments)("zip", ["default?"], [], kwargs);
      return lists.every(import_jinja_access_shared.isIterable) ? new import_jinja_access_shared.PyIterator(zip(lists), "zip") : fallback;
    }),
    zip_strict: (0, import_jinja_access_shared.variadic)("zip_strict", (lists) => new import_jinja_access_shared.PyIterator(zip(lists), "zip")),
    local_md5: (0, import_jinja_access_shared.builtin)("local_md5", ["value"], (value) => {
      const text = textArgument(value, "The argument of local_md5()");
      (0, import_jinja_access_shared.spendText)(text.length);
      return (0, import_node_crypto.createHash)("md5").update(text).digest("hex");
    }),
    diff_of_two_dicts: (0, import_jinja_access_shared.builtin)("diff_of_two_dicts", ["dict_a", "dict_b"], difference)
  };
}
function orElse(fallback, attempt) {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InvalidValue) return fallback;
    throw error;
  }
}
function isHashable(value) {
  if (value instanceof import_jinja_access_shared.Tuple) return (0, import_jinja_access_shared.descend)(() => value.items.every(isHashable));
  return !(Array.isArray(value) || value instanceof import_jinja_access_shared.Dict || value instanceof import_jinja_access_shared.PySet);
}
function difference(left, right) {
  if (!(left instanceof import_jinja_access_shared.Dict && right instanceof import_jinja_access_shared.Dict)) {
    throw badArgument("Each argument of diff_of_two_dicts()", "a dict", left instanceof import_jinja_access_shared.Dict ? right : left);
  }
  const folded = (name) => textArgument(name, "Each name").toUpperCase().toLowerCase();
  const known = new Map(right.entries().map(([key, names]) => [folded(key), new Set((0, import_jinja_access_shared.toList)(names).map(folded))]));
  const result = new import_jinja_access_shared.Dict();
  for (const [key, names] of left.entries()) {
    const others = known.get(folded(key));
    const rest = others ? (0, import_jinja_access_shared.toList)(names).filter((name) => !others.has(folded(name))) : names;
    if (!others || (0, import_jinja_access_shared.truthy)(rest)) result.set(key, rest);
  }
  return result;
}
var DATE = /^(\d{4})-?(\d\d)-?(\d\d)(?:.(.+))?$/;
var TIME = /^(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?(Z|[-+]\d\d(?::?\d\d){0,2})?$/;
var INTERVAL = /^(?:([-+]?\d+) years? ?)?(?:([-+]?\d+) mons? ?)?(?:([-+]?\d+) days? ?)?(?:([-+]?)(\d+):(\d\d):(\d\d)(?:\.(\d+))?)?$/;
function matched(pattern, text, expected) {
  const match = pattern.exec(text);
  if (!match) throw new InvalidValue(`"${text}" is not ${expected}.`);
  return match.slice(1);
}
function parseOffset(text) {
  const [hours = 0, minutes = 0, seconds = 0] = text.match(/\d\d/g)?.map(Number) ?? [];
  return new FixedZone((text.startsWith("-") ? -1 : 1) * (hours * 3600 + minutes * 60 + seconds));
}
function splitDate(text) {
  const [year, month, day, time] = matched(DATE, text, "an ISO date, such as 2024-01-31");
  return { date: { year: Number(year), month: Number(month), day: Number(day) }, time };
}
function parseDate(text) {
  const { date, time } = splitDate(text);
  if (time) throw new InvalidValue(`"${text}" holds more than a date. Read it with datetime.fromisoformat().`);
  return new PyDate(date);
}
function parseTime(text) {
  const [hour, minute = 0, second = 0, fraction, offset] = matched(TIME, text, "an ISO time, such as 13:45:00");
  const time = { hour: Number(hour), minute: Number(minute), second: Number(second) };
  return new PyTime({ ...time, microsecond: fractionToMicros(fraction) }, offset ? parseOffset(offset) : null);
}
function parseDateTime(text) {
  const { date, time } = splitDate(text);
  const { fields, zone } = parseTime(time ?? "00");
  return new PyDateTime({ ...fields, ...date }, zone);
}
function dateFromPostgres(text) {
  return parseDate(text.replace("-infinity", "0001-01-01").replace("infinity", "9999-12-31"));
}
function dateTimeFromPostgres(text) {
  return parseDateTime(text.replace("-infinity", "0001-01-01").replace("infinity", "9999-12-31 23:59:59.999999"));
}
function timeDeltaFromPostgres(text) {
  const parts = matched(INTERVAL, text, "an interval in Postgres's default style");
  const [years = 0, months = 0, days = 0, sign, hours = 0, minutes = 0, seconds = 0, fraction] = parts;
  const clock = BigInt(hours) * UNITS.hours + BigInt(minutes) * UNITS.minutes + BigInt(seconds) * SECOND;
  const micros = clock + BigInt(fractionToMicros(fraction));
  const wholeDays = BigInt(years) * 365n + BigInt(months) * 30n + BigInt(days);
  return new TimeDelta(wholeDays * UNITS.days + (sign === "-" ? -micros : micros));
}
var PROBES = [90, 180, 265].map((days) => days * 86400);
var FIRST_CHANGE = -(2 ** 31);
var LAST_CHANGE = 2145916800;
var BEFORE_TIME_ZONES = -5e9;
var ABBREVIATIONS = [
  [/^(Etc\/)?(UTC|UCT|Universal|Zulu)$/, { 0: "UTC" }],
  [/^(Etc\/)?(GMT[-+]?0?|Greenwich|America\/Danmarkshavn)$/, { 0: "GMT" }],
  [/^(Europe\/Dublin|Eire)/, { 0: "GMT IST" }],
  [/^(Europe\/(Lisbon)|Portugal|WET|Atlantic\/(Canary|Faroe|Faeroe|Madeira))/, { 0: "WET WEST" }],
  [/^(Europe\/(Moscow|Kirov|Volgograd|Simferopol)|W-SU)/, { 3: "MSK MSD", 4: "MSK" }],
  [/^(Asia\/(Jerusalem|Tel_Aviv)|Israel)/, { 2: "IST IDT" }],
  [
    /^(Europe|Arctic|GB|Poland|Iceland|[CE]ET|Egypt|Libya|Atlantic\/(Reykjavik|St_Helena|Jan_Mayen)|Asia\/(Beirut|Nicosia|Famagusta|Gaza|Hebron|Amman|Damascus|Istanbul)|Africa\/(Cairo|Tripoli|Tunis|Algiers|Ceuta))/,
    { 0: "GMT BST", 1: "CET CEST", 2: "EET EEST" }
  ],
  [/^Africa\/(Johannesburg|Maseru|Mbabane)/, { 2: "SAST" }],
  [
    /^(Africa\/(?!Casablanca|El_Aaiun)|Indian\/(Antananarivo|Comoro|Mayotte))/,
    { 0: "GMT", 1: "WAT", 2: "CAT", 3: "EAT" }
  ],
  [/^(America\/Havana|Cuba)/, { "-5": "CST CDT" }],
  [
    /^America\/(Asuncion|Boa_Vista|Bogota|Campo_Grande|Caracas|Cuiaba|Eirunepe|Guayaquil|Guyana|La_Paz|Lima|Manaus|Porto_|Rio_Branco|Santiago|Punta|Coyhaique)/,
    {}
  ],
  [
    /^(America|US|Canada|Mexico|Jamaica|Navajo|[ECMPH]ST|Atlantic\/Bermuda|Pacific\/(Honolulu|Johnston))/,
    {
      "-3.5": "NST NDT",
      "-4": "AST ADT",
      "-5": "EST EDT",
      "-6": "CST CDT",
      "-7": "MST MDT",
      "-8": "PST PDT",
      "-9": "AKST AKDT",
      "-10": "HST HDT",
      "-11": "SST"
    }
  ],
  [/^(Australia|Antarctica\/Macquarie)/, { 8: "AWST AWDT", 9.5: "ACST ACDT", 10: "AEST AEDT" }],
  [/^(Pacific\/Auckland|NZ|Antarctica\/(McMurdo|South_Pole))/, { 12: "NZST NZDT" }],
  [/^Pacific\/(Guam|Saipan|Midway|Pago_Pago|Samoa)/, { 10: "ChST", "-11": "SST" }],
  [/^(Asia\/(Shanghai|Chongqing|Chungking|Harbin|Taipei|Macau|Macao)|PRC|ROC)/, { 8: "CST CDT" }],
  [
    /^(Asia\/(Hong_Kong|Tokyo|Kolkata|Calcutta|Karachi)|Hongkong|Japan)/,
    { 5: "PKT PKST", 5.5: "IST", 8: "HKT HKST", 9: "JST JDT" }
  ],
  [/^(Asia\/(Seoul|Pyongyang|Manila)|ROK)/, { 8: "PST PDT", 9: "KST KDT" }],
  [/^Asia\/(Jakarta|Pontianak|Makassar|Ujung_Pandang|Jayapura)/, { 7: "WIB", 8: "WITA", 9: "WIT" }]
];
var ZoneRules = class {
  name;
  formatter;
  /** Throws a RangeError for an unknown name. */
  constructor(name) {
    (0, import_jinja_access_shared.spend)(5e3);
    this.formatter = new Intl.DateTimeFormat("en-US", { timeZone: name, timeZoneName: "longOffset" });
    const { timeZone } = this.formatter.resolvedOptions();
    this.name = timeZone.toLowerCase() === name.toLowerCase() ? timeZone : name;
  }
  /** The season at a moment, given in seconds since 1970; by default the first one, which pytz starts with. */
  seasonAt(seconds = BEFORE_TIME_ZONES) {
    const moment = seconds < FIRST_CHANGE ? BEFORE_TIME_ZONES : Math.min(seconds, LAST_CHANGE);
    const offset = this.offsetAt(moment);
    const lowest = (sign) => Math.min(...PROBES.map((distance) => this.offsetAt(moment + sign * distance)));
    const saving = Math.max(0, offset - Math.max(lowest(-1), lowest(1)));
    if (moment === BEFORE_TIME_ZONES && offset !== this.offsetAt(LAST_CHANGE))
      return { offset, saving, abbreviation: "LMT" };
    const names = ABBREVIATIONS.find(([pattern]) => pattern.test(this.name))?.[1][(offset - saving) / 3600];
    const abbreviation = names?.split(" ")[saving ? 1 : 0] ?? offsetText(offset, "").replace(/00$/, "");
    return { offset, saving, abbreviation };
  }
  /** Rounded to minutes, as in pytz. */
  offsetAt(seconds) {
    (0, import_jinja_access_shared.spend)(40);
    const text = this.formatter.format(seconds * 1e3);
    const [, sign, hours = 0, minutes = 0, rest = 0] = /GMT([-+])(\d+):(\d+)(?::(\d+))?/.exec(text) ?? [];
    const size = Number(hours) * 60 + Number(minutes) + Number(rest) / 60;
    return Math.round(sign === "-" ? -size : size) * 60 || 0;
  }
};
var DAY_SECONDS = 86400;
var PytzZone = class _PytzZone extends Zone {
  constructor(name, season, rules) {
    super();
    this.name = name;
    this.rules = rules;
    this.offset = season.offset;
    this.saving = season.saving;
    this.abbreviation = season.abbreviation || null;
  }
  name;
  rules;
  typeName = "tzinfo";
  offset;
  saving;
  abbreviation;
  at(utcMicros) {
    return this.rules ? new _PytzZone(this.name, this.rules.seasonAt(Number(utcMicros / SECOND)), this.rules) : this;
  }
  /** The season in which the clocks show this time. `isSummer` decides in the hour that is repeated or skipped. */
  localize(moment, isSummer = false) {
    if (moment.zone) throw new InvalidValue("localize() takes a time without a time zone. Use astimezone().");
    const wall = microsOf(moment.fields);
    const [before, after] = [
      this.at(wall - BigInt(DAY_SECONDS) * SECOND),
      this.at(wall + BigInt(DAY_SECONDS) * SECOND)
    ];
    if (before.offset === after.offset) return after;
    const [first, second] = [before, after].filter(
      (zone) => this.at(wall - BigInt(zone.offset) * SECOND).offset === zone.offset
    );
    if (first && !second) return first;
    if (isSummer === null)
      throw new import_jinja_access_shared.TemplateError(`${moment.toStr()} is ${first ? "ambiguous" : "skipped"} in ${this.name}.`);
    return (0, import_jinja_access_shared.truthy)(isSummer) === Boolean(first) ? before : after;
  }
  attribute(name) {
    return memberOf(MEMBERS2, this, name);
  }
  equals(other) {
    return other instanceof _PytzZone && other.hashKey() === this.hashKey();
  }
  hashKey() {
    return this.toRepr();
  }
  toStr() {
    return this.name ?? this.toRepr();
  }
  toRepr() {
    if (this.name === null) return `pytz.FixedOffset(${this.offset / 60})`;
    if (!this.rules) return this.name === "UTC" ? "<UTC>" : `<StaticTzInfo '${this.name}'>`;
    const offset = (this.offset < 0 ? "" : "+") + TimeDelta.ofSeconds(this.offset).toStr();
    return `<DstTzInfo '${this.name}' ${this.abbreviation}${offset} ${this.saving ? "DST" : "STD"}>`;
  }
};
var UTC = new PytzZone("UTC", { offset: 0, saving: 0, abbreviation: "UTC" });
function datetimeArgument(value) {
  if (value instanceof PyDateTime) return value;
  throw badArgument("The argument", "a datetime", value);
}
function seasonOf(zone, value = null) {
  if (!zone.rules) return zone;
  if (value === null) return null;
  const moment = datetimeArgument(value);
  return moment.zone ? zone : zone.localize(moment, null);
}
var MEMBERS2 = {
  ...offsetMembers(["dt"], seasonOf),
  zone: (zone) => zone.name,
  fromutc: [["dt"], (zone, moment) => PyDateTime.at(microsOf(datetimeArgument(moment).fields), zone)],
  localize: [
    ["dt", "is_dst?"],
    (zone, value, isSummer) => new PyDateTime(datetimeArgument(value).fields, zone.localize(datetimeArgument(value), isSummer))
  ],
  normalize: [
    ["dt"],
    (zone, value) => {
      const moment = datetimeArgument(value);
      if (!moment.zone) throw new InvalidValue("normalize() takes a time with a time zone. Use localize().");
      return PyDateTime.at(moment.utcMicros, zone);
    }
  ]
};
var zonesByName = /* @__PURE__ */ new Map();
function findZone(name) {
  const key = name.toLowerCase();
  if (key === "utc") return UTC;
  if (/^[-+]|^(?!cet|eet|est|gmt|hst|met|mst|prc|roc|rok|uct|wet)[a-z]{3}$/.test(key)) return void 0;
  if (zonesByName.has(key)) return zonesByName.get(key);
  let rules;
  try {
    rules = new ZoneRules(name);
  } catch (error) {
    if (error instanceof RangeError) return void 0;
    throw error;
  }
  const isStatic = /^(etc\/|gmt|greenwich|uct|universal|zulu)/.test(key);
  const zone = new PytzZone(rules.name, rules.seasonAt(), isStatic ? void 0 : rules);
  zonesByName.set(key, zone);
  return zone;
}
function timezone(value) {
  const name = textArgument(value, "The name of a time zone");
  const zone = findZone(name);
  if (!zone) throw new import_jinja_access_shared.TemplateError(`Unknown time zone '${name}'. Use a name such as 'Europe/Berlin'.`);
  return zone;
}
function fixedOffset(minutes) {
  const offset = intArgument(minutes, "The offset") * 60;
  if (Math.abs(offset) >= DAY_SECONDS) throw new InvalidValue("The offset must be less than a day, in minutes.");
  return offset === 0 ? UTC : new PytzZone(null, { offset, saving: 0, abbreviation: "" });
}
var ZoneNames = class extends import_jinja_access_shared.PyObject {
  typeName = "list";
  iterate() {
    return [...Intl.supportedValuesOf("timeZone"), "UTC"];
  }
  size() {
    return this.iterate().length;
  }
  contains(name) {
    return typeof name === "string" && findZone(name)?.toStr() === name;
  }
};
function pytzMembers() {
  const names = new ZoneNames();
  return {
    timezone: (0, import_jinja_access_shared.builtin)("timezone", ["zone"], timezone),
    utc: UTC,
    all_timezones: names,
    all_timezones_set: names,
    common_timezones: names,
    common_timezones_set: names,
    FixedOffset: (0, import_jinja_access_shared.builtin)("FixedOffset", ["offset"], fixedOffset)
  };
}
var short = (names) => names.map((name) => name.slice(0, 3));
var WEEK = "5[0-3]|[0-4]\\d|\\d";
var TWELVE = "1[0-2]|0[1-9]|[1-9]";
function patterns() {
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
    Z: "utc|gmt"
  };
}
function strptime(text, format) {
  (0, import_jinja_access_shared.spend)(200 + format.length);
  const unused = patterns();
  const expanded = format.replace(
    /%./g,
    (code) => /[cxX]/.test(code) ? (SHORTHANDS[code.charAt(1)] ?? "").replace("%e", "%d") : code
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
  const parts = match.groups ?? {};
  const hour = parts.I ? Number(parts.I) % 12 + (/pm/i.test(parts.p ?? "") ? 12 : 0) : Number(parts.H ?? 0);
  const time = { hour, minute: Number(parts.M ?? 0), second: Number(parts.S ?? 0) };
  const fields = { ...dateOf(parts), ...time, microsecond: fractionToMicros(parts.f) };
  return new PyDateTime(fields, parts.z ? parseOffset(parts.z) : null);
}
function indexOfName(names, name) {
  return name ? names.findIndex((candidate) => candidate.toLowerCase().startsWith(name.toLowerCase())) : void 0;
}
function dateOf(parts) {
  const year = parts.y ? Number(parts.y) + (Number(parts.y) < 69 ? 2e3 : 1900) : Number(parts.Y ?? 1900);
  const newYear = { year, month: 1, day: 1 };
  if (parts.j) return dateAt(daysOf(newYear) + Number(parts.j) - 1);
  const numbered = parts.u ?? parts.w;
  const day = numbered ? (Number(numbered) + 6) % 7 : indexOfName(WEEKDAYS, parts.a ?? parts.A);
  if (parts.G && parts.V && day !== void 0) return fromIsoWeek(Number(parts.G), Number(parts.V), day + 1);
  if (parts.G || parts.V) throw new InvalidValue("%G and %V must be used together, and with a weekday.");
  const week = parts.U ?? parts.W;
  if (week && day !== void 0) {
    const shift = parts.U ? 1 : 0;
    const first = (weekday(newYear) + shift) % 7;
    const weekStart = Number(week) === 0 ? -first : (7 - first) % 7 + 7 * (Number(week) - 1);
    return dateAt(daysOf(newYear) + weekStart + (day + shift) % 7);
  }
  const month = Number(parts.m ?? (indexOfName(MONTHS, parts.b ?? parts.B) ?? 0) + 1);
  return { year, month, day: Number(parts.d ?? 1) };
}
var START = { ...DEFAULT_DATE, ...MIDNIGHT };
var EARLIEST = { ...START, year: 1 };
var LATEST = { year: 9999, month: 12, day: 31, hour: 23, minute: 59, second: 59, microsecond: 999999 };
var PyClass = class extends import_jinja_access_shared.PyModule {
  constructor(name, parameters, create, members2) {
    super(name, members2);
    this.parameters = parameters;
    this.create = create;
  }
  parameters;
  create;
  typeName = "type";
  call(args, kwargs) {
    return (0, import_jinja_access_shared.callValue)((0, import_jinja_access_shared.builtin)(this.name, this.parameters, this.create), args, kwargs);
  }
  toRepr() {
    return `<class 'datetime.${this.name}'>`;
  }
};
function now(zone) {
  return PyDateTime.at(BigInt(Math.floor((performance.timeOrigin + performance.now()) * 1e3)), zone);
}
function utcDateTime(moment) {
  return PyDateTime.at(BigInt(Math.floor(Number(moment) * 1e3)), UTC);
}
function functions(table) {
  return Object.fromEntries(
    Object.entries(table).map(([name, [parameters, body]]) => [name, (0, import_jinja_access_shared.builtin)(name, parameters, body)])
  );
}
function fromTimestamp(seconds, zone) {
  return PyDateTime.at(TimeDelta.of([0, seconds]).micros, zoneArgument(zone));
}
function momentArgument(value, what) {
  if (value instanceof Moment) return value;
  throw badArgument(what, "a date or time", value);
}
function calendarMembers(create, parse) {
  const fromWeek = (year, week, day) => create({ ...START, ...fromIsoWeek(intArgument(year, "year"), intArgument(week, "week"), intArgument(day, "day")) });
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
      isoformat: [["self"], (self) => momentArgument(self, "self").toStr().replace(" ", "T")]
    })
  };
}
function strftimeOf(moment, format) {
  return strftime(textArgument(format, "The format"), moment.fields, moment.zone);
}
function combine(date, time, zone) {
  const { year, month, day } = momentArgument(date, "date").fields;
  const clock = momentArgument(time, "time");
  return new PyDateTime({ ...clock.fields, year, month, day }, zone === void 0 ? clock.zone : zoneArgument(zone));
}
function datetimeMembers() {
  const resolution = new TimeDelta(1n);
  const clockParameters = optional([...TIME_FIELDS, "tzinfo", "fold"]);
  const allFields = [...DATE_FIELDS, ...TIME_FIELDS];
  const date = (...values) => new PyDate(withFields(START, DATE_FIELDS, values));
  const datetime = (...values) => new PyDateTime(withFields(START, allFields, values), zoneArgument(values[7]));
  const time = (...values) => new PyTime(withFields(START, TIME_FIELDS, values), zoneArgument(values[4]));
  return {
    date: new PyClass("date", [...DATE_FIELDS], date, {
      ...calendarMembers((fields) => new PyDate(fields), parseDate),
      resolution: new TimeDelta(DAY)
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
          (text, format) => strptime(textArgument(text, "The time"), textArgument(format, "The format"))
        ],
        utcfromtimestamp: [["timestamp"], fromTimestamp],
        utcnow: [[], () => now(null)]
      })
    }),
    time: new PyClass("time", clockParameters, time, {
      min: new PyTime(EARLIEST),
      max: new PyTime(LATEST),
      resolution,
      ...functions({ fromisoformat: [["text"], (text) => parseTime(textArgument(text, "The time"))] })
    }),
    timedelta: new PyClass("timedelta", optional(Object.keys(UNITS)), (...amounts) => TimeDelta.of(amounts), {
      min: new TimeDelta(BigInt(-MAX_DAYS) * DAY),
      max: new TimeDelta(BigInt(MAX_DAYS + 1) * DAY - 1n),
      resolution
    }),
    tzinfo: new PyClass("tzinfo", [], () => new import_jinja_access_shared.PyModule("tzinfo", {}), {})
  };
}
var PRECISION = 28;
var MAX_EXPONENT = 2e5;
var SETTINGS = { rounding: import_decimal_js_decimal_shared.Decimal.ROUND_HALF_EVEN, maxE: MAX_EXPONENT, minE: -MAX_EXPONENT };
var context;
function exact(value) {
  context ??= import_decimal_js_decimal_shared.Decimal.clone({ ...SETTINGS, precision: PRECISION });
  return new context(value);
}
var Decimal2 = class _Decimal extends import_jinja_access_shared.PyObject {
  constructor(value, exponent) {
    super();
    this.value = value;
    this.exponent = exponent;
  }
  value;
  exponent;
  typeName = "Decimal";
  /** From Postgres's text for a number, `NaN` and `Infinity` included. */
  static parse(text) {
    const [, fraction = "", power = 0] = /(?:\.(\d*))?(?:e([-+]?\d+))?$/i.exec(text) ?? [];
    return new _Decimal(exact(text), Number(power) - fraction.length);
  }
  /** A result with the exponent nearest to `ideal` that its digits and the precision allow. */
  static result(value, ideal) {
    if (value.isZero() || !value.isFinite()) return new _Decimal(value, Math.max(ideal, -MAX_EXPONENT));
    const shortest = value.e - value.sd() + 1;
    return new _Decimal(value, Math.max(Math.min(ideal, shortest), value.e - PRECISION + 1));
  }
  binary(operator, other, reflected) {
    const operand = (0, import_jinja_access_shared.isInteger)(other) ? _Decimal.parse(String(BigInt(other))) : other;
    if (!(operand instanceof _Decimal)) return void 0;
    const [left, right] = reflected ? [operand, this] : [this, operand];
    (0, import_jinja_access_shared.spend)(operator === "**" ? 5e3 : 20 + left.digits.length * right.digits.length);
    const finer = Math.min(left.exponent, right.exponent);
    if (operator === "+") return _Decimal.result(left.value.plus(right.value), finer);
    if (operator === "-") return _Decimal.result(left.value.minus(right.value), finer);
    if (operator === "*") return _Decimal.result(left.value.times(right.value), left.exponent + right.exponent);
    if (operator === "**") {
      const ideal = right.value.isInteger() ? left.exponent * right.toFloat() : -MAX_EXPONENT;
      return _Decimal.result(left.value.pow(right.value), left.value.isZero() ? 0 : ideal);
    }
    if (right.value.isZero()) throw new import_jinja_access_shared.TemplateError("Division by zero.");
    if (operator === "/") return left.dividedBy(right);
    if (left.value.e - right.value.e >= PRECISION) throw tooManyDigits();
    if (operator === "//") return _Decimal.result(left.value.divToInt(right.value), 0);
    return _Decimal.result(left.value.mod(right.value), finer);
  }
  /** A quotient that had to be rounded shows all its digits, even a last zero. */
  dividedBy(divisor) {
    const quotient = _Decimal.result(this.value.div(divisor.value), this.exponent - divisor.exponent);
    const product2 = String(BigInt(quotient.digits) * BigInt(divisor.digits));
    const length = Math.max(product2.length, this.digits.length);
    const isExact = product2.padEnd(length, "0") === this.digits.padEnd(length, "0");
    return isExact ? quotient : _Decimal.result(quotient.value, -MAX_EXPONENT);
  }
  unary(operator) {
    const flips = operator === "-" || operator === "abs" && this.value.isNegative();
    return _Decimal.result(exact(0).plus(flips ? this.value.negated() : this.value), this.exponent);
  }
  round(digits) {
    if (this.value.e + digits >= PRECISION && !this.value.isZero()) throw tooManyDigits();
    return _Decimal.result(this.value.toNearest(`1e${-digits}`), -digits);
  }
  attribute(name) {
    return memberOf(MEMBERS3, this, name);
  }
  compare(other) {
    if (other instanceof _Decimal) return this.value.cmp(other.value);
    if ((0, import_jinja_access_shared.isInteger)(other)) return this.value.cmp(String(BigInt(other)));
    return other instanceof import_jinja_access_shared.Float ? this.value.cmp(exactFloat(other.value)) : void 0;
  }
  equals(other) {
    return this.compare(other) === 0;
  }
  hashKey() {
    if (this.value.isInteger()) return this.toInt();
    return this.equals(new import_jinja_access_shared.Float(this.toFloat())) ? this.toFloat() : `Decimal ${this.value}`;
  }
  truthy() {
    return !this.value.isZero();
  }
  toFloat() {
    return this.value.toNumber();
  }
  toInt() {
    if (!this.value.isFinite()) throw new import_jinja_access_shared.TemplateError(`Cannot convert ${this.toRepr()} to an integer.`);
    return (0, import_jinja_access_shared.normalizeInt)(BigInt(this.value.trunc().toFixed()));
  }
  /** The coefficient, with its trailing zeros. */
  get digits() {
    if (this.value.isZero() || !this.value.isFinite()) return "0";
    (0, import_jinja_access_shared.spend)(this.value.e - this.exponent);
    return this.value.toExponential(this.value.e - this.exponent).replace(/e.*|\D/g, "");
  }
  toStr() {
    if (!this.value.isFinite()) return this.value.toString();
    const { digits, exponent } = this;
    const sign = this.value.isNegative() ? "-" : "";
    const power = exponent + digits.length - 1;
    if (exponent <= 0 && power >= -6) return sign + this.value.abs().toFixed(-exponent);
    return `${sign}${digits.replace(/^\d(?=\d)/, "$&.")}E${power < 0 ? "" : "+"}${power}`;
  }
  toRepr() {
    return `Decimal('${this.toStr()}')`;
  }
  format(spec) {
    const [, layout = "", precision, type = ""] = /^(.*?)(?:\.(\d+))?([a-zA-Z%]?)$/s.exec(spec) ?? [];
    if (spec === "") return this.toStr();
    if (!/^[fF%]/.test(type || (precision ? "g" : "f")) || !Number.isFinite(this.toFloat())) {
      return (0, import_jinja_access_shared.formatValue)(new import_jinja_access_shared.Float(this.toFloat()), type ? spec : `${spec}g`).replace(/(?<=e[-+])0(?=\d)/i, "");
    }
    const shift = type === "%" ? 2 : 0;
    const places = Number(precision ?? Math.max(0, -this.exponent - shift));
    const size = (shift ? this.value.times(100) : this.value).abs().toFixed(Math.min(places, MAX_EXPONENT));
    const digits = [...size.replace(".", "")];
    const model = Number(`${this.value.isNegative() ? "-" : ""}5e${digits.length - places - 1 - shift}`);
    const characters = [...(0, import_jinja_access_shared.formatValue)(new import_jinja_access_shared.Float(model), `${layout}.${places}${type || "f"}`)].reverse();
    return characters.map((character) => /\d/.test(character) ? digits.pop() ?? character : character).reverse().join("");
  }
};
function tooManyDigits() {
  return new import_jinja_access_shared.TemplateError(`The result needs more than the ${PRECISION} digits of a Decimal. Use | float first.`);
}
function exactFloat(value) {
  if (!Number.isFinite(value)) return value;
  const [numerator, denominator] = (0, import_jinja_access_shared.fractionOf)(value);
  const places = denominator.toString(2).length - 1;
  return `${numerator * 5n ** BigInt(places)}e-${places}`;
}
var MEMBERS3 = {
  as_tuple: [
    [],
    ({ value, exponent }) => {
      const digits = [...value.abs().times(`1e${-exponent}`).toFixed()].map(Number);
      return new import_jinja_access_shared.PyModule("DecimalTuple", { sign: Number(value.isNegative()), digits: new import_jinja_access_shared.Tuple(digits), exponent });
    }
  ],
  is_finite: [[], ({ value }) => value.isFinite()],
  is_infinite: [[], ({ value }) => !value.isFinite() && !value.isNaN()],
  is_nan: [[], ({ value }) => value.isNaN()],
  is_signed: [[], ({ value }) => value.isNegative()],
  is_zero: [[], ({ value }) => value.isZero()],
  normalize: [[], ({ value }) => Decimal2.result(value.toSD(PRECISION), value.isZero() ? 0 : MAX_EXPONENT)],
  quantize: [["exp"], (self, unit) => self.round(unit instanceof Decimal2 ? -unit.exponent : 0)],
  sqrt: [[], ({ value, exponent }) => Decimal2.result(value.sqrt(), Math.floor(exponent / 2))],
  to_integral_value: [[], (self) => self.exponent < 0 ? self.round(0) : self]
};
var FLAGS = { IGNORECASE: 2, MULTILINE: 8, DOTALL: 16, UNICODE: 32, VERBOSE: 64, ASCII: 256 };
var LETTERS = { i: 2, m: 8, s: 16, u: 32, x: 64, a: 256 };
var CONTROLS = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
var MAX_LENGTH = 1e5;
var MAX_NESTING2 = 200;
var ANY = "[\\s\\S]";
var ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|0[0-7]{0,2}|[0-3][0-7]{2}|\d\d?|.)/suy;
var QUANTIFIER = /(?:[*+?]|\{(?:\d+|\d*,\d*)\})\??/y;
var GROUP_START = /\((?:\?(?:P<([^>]*)>|(:|<?[=!])|([aimsux]*)(?:-([imsx]+))?:))?/y;
function patternError(pattern, problem) {
  return new import_jinja_access_shared.TemplateError(`The regular expression '${pattern.slice(0, 100)}' is not valid: ${problem}.`);
}
function escapedCharacter(sequence) {
  const body = sequence.slice(1);
  if (/^(?:0[0-7]*|[0-7]{3})$/.test(body)) return String.fromCharCode(Number.parseInt(body, 8));
  return body === "\\" ? body : CONTROLS[body];
}
function translate(pattern, flags) {
  if (pattern.length > MAX_LENGTH) throw patternError(pattern, `it is over the limit of ${MAX_LENGTH} characters`);
  (0, import_jinja_access_shared.spend)(pattern.length * 20);
  let translator = new Translator(pattern, flags);
  let source = translator.run();
  if (translator.globalFlags !== flags) {
    translator = new Translator(pattern, translator.globalFlags);
    source = translator.run();
  }
  const { globalFlags, groupCount, groupNumbers } = translator;
  return { source, flags: globalFlags, groupCount, groupNumbers };
}
function flagsOf(letters = "") {
  return [...letters].reduce((flags, letter) => flags | (LETTERS[letter] ?? 0), 0);
}
function literal(character) {
  return /\w/.test(character) ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;
}
function bracket({ members: members2, isNegated }) {
  return `[${isNegated ? "^" : ""}${members2}]`;
}
var Translator = class {
  constructor(pattern, globalFlags) {
    this.pattern = pattern;
    this.globalFlags = globalFlags;
    this.flags = globalFlags;
  }
  pattern;
  globalFlags;
  groupCount = 0;
  groupNumbers = /* @__PURE__ */ new Map();
  position = 0;
  flags;
  run() {
    const source = this.sequence(0);
    if (this.position < this.pattern.length) throw this.error("unbalanced parenthesis");
    return source;
  }
  error(problem) {
    return patternError(this.pattern, `${problem} at position ${this.position}`);
  }
  take(token) {
    token.lastIndex = this.position;
    const match = token.exec(this.pattern);
    if (match) this.position = token.lastIndex;
    return match ?? void 0;
  }
  skipComments() {
    while (this.take(/\(\?#[^)]*\)/y) || this.flags & FLAGS.VERBOSE && this.take(/[ \t-\r]+|#.*/y)) ;
  }
  sequence(depth) {
    if (depth > MAX_NESTING2) throw this.error(`more than ${MAX_NESTING2} levels of brackets`);
    let source = "";
    for (this.skipComments(); !this.take(/(?=\)|$)/y); this.skipComments()) {
      const inlineFlags = flagsOf(this.take(/\(\?([aimsux]+)\)/y)?.[1]);
      this.globalFlags |= inlineFlags;
      this.flags |= inlineFlags;
      if (inlineFlags) continue;
      if (this.take(QUANTIFIER)) throw this.error("nothing to repeat");
      source += this.take(/\|/y)?.[0] ?? this.anchor() ?? this.repeated(this.atom(depth));
    }
    return source;
  }
  repeated(atom) {
    this.skipComments();
    const quantifier = this.take(QUANTIFIER)?.[0].replace("{,", "{0,");
    return quantifier ? `(?:${atom})${quantifier}` : atom;
  }
  anchor() {
    const token = this.take(/[$^]|\\[AZbB]/y)?.[0];
    const isMultiline = this.flags & FLAGS.MULTILINE;
    if (token === "^" && isMultiline) return "(?<![^\\n])";
    if (token === "^" || token === "\\A") return "^";
    if (token === "$") return isMultiline ? "(?![^\\n])" : "(?=\\n?$)";
    if (token === void 0 || token === "\\Z") return token && "$";
    const word = bracket(this.category("w"));
    const boundary = `(?:(?<=${word})(?!${word})|(?<!${word})(?=${word}))`;
    return token === "\\b" ? boundary : `(?!${boundary}|^$)`;
  }
  atom(depth) {
    if (this.take(/\./y)) return this.flags & FLAGS.DOTALL ? ANY : "[^\\n]";
    if (this.take(/\[/y)) return this.set();
    const reference = this.take(/\(\?P=([^)]*)\)|\\(?![0-7]{3})([1-9]\d?)/y);
    if (reference) {
      const number = reference[2] ? Number(reference[2]) : this.groupNumbers.get(reference[1] ?? "");
      if (!number || number > this.groupCount) throw this.error("reference to an unknown group");
      return `\\k<g${number}>`;
    }
    const opening = this.take(GROUP_START);
    if (opening) return this.group(opening, depth);
    const member = this.member();
    if (typeof member !== "string") return bracket(member);
    const otherCases = this.otherCases(member, member);
    return otherCases ? `[${otherCases}]` : literal(member);
  }
  group([, name, kind, added, removed], depth) {
    if (this.pattern[this.position] === "?") throw this.error("unknown or unsupported (?...) extension");
    if (removed?.includes("i") && this.globalFlags & FLAGS.IGNORECASE) throw this.error("(?-i:...) is not supported");
    const captures = kind === void 0 && added === void 0;
    const opening = captures ? `<g${++this.groupCount}>` : kind ?? ":";
    if (name !== void 0) {
      if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name) || this.groupNumbers.has(name)) throw this.error("bad group name");
      this.groupNumbers.set(name, this.groupCount);
    }
    const outer = this.flags;
    this.flags = (outer | flagsOf(added)) & ~flagsOf(removed);
    const body = this.sequence(depth + 1);
    this.flags = outer;
    if (!this.take(/\)/y)) throw this.error("missing )");
    return `(?${opening}${body})`;
  }
  set() {
    const isNegated = this.take(/\^/y) !== void 0;
    const alternatives = [];
    let members2 = "";
    do {
      const first = this.member();
      const last = this.take(/-(?!\])/y) ? this.member() : first;
      if (typeof first === "string" && typeof last === "string") {
        members2 += `${literal(first)}-${literal(last)}${this.otherCases(first, last)}`;
      } else if (first !== last || typeof first === "string") throw this.error("bad character range");
      else if (first.isNegated) alternatives.push(bracket(first));
      else members2 += first.members;
    } while (!this.take(/\]/y));
    if (alternatives.length === 0) return bracket({ members: members2, isNegated });
    return `(?:(?${isNegated ? "!" : "="}${[...alternatives, `[${members2}]`].join("|")})${ANY})`;
  }
  /** Node 20 has no `(?i:...)`, so inside one both cases are spelled out. */
  otherCases(first, last) {
    if (!(this.flags & ~this.globalFlags & FLAGS.IGNORECASE)) return "";
    const letters = first === last ? [first] : [..."abcdefghijklmnopqrstuvwxyz"].flatMap((low) => [low, low.toUpperCase()]);
    const cases = letters.filter((letter) => letter >= first && letter <= last).flatMap((letter) => [letter, letter.toLowerCase(), letter.toUpperCase()]);
    return cases.filter((letter) => [...letter].length === 1).map(literal).join("");
  }
  member() {
    const sequence = this.take(ESCAPE)?.[0];
    if (!sequence) {
      const character2 = this.take(/[^\\]/uy)?.[0];
      if (character2 === void 0) throw this.error("unexpected end");
      return character2;
    }
    const body = sequence.slice(1);
    if (/^[dsw]$/i.test(body)) return this.category(body);
    const code = /^[xuU]./.test(body) ? Number.parseInt(body.slice(1), 16) : Number.NaN;
    const character = code <= 1114111 ? String.fromCodePoint(code) : escapedCharacter(sequence);
    if (character === void 0 && /[a-zA-Z\d]/.test(body)) throw this.error(`bad escape ${sequence}`);
    return character ?? body;
  }
  category(letter) {
    const kind = letter.toLowerCase();
    const ascii = kind === "s" ? " \\t-\\r" : `\\${kind}`;
    const unicode = { s: import_jinja_access_shared.SPACE, d: "\\p{Nd}", w: "\\p{L}\\p{N}_" }[kind] ?? "";
    return { members: this.flags & FLAGS.ASCII ? ascii : unicode, isNegated: kind !== letter };
  }
};
function groupNumber({ groupCount, groupNumbers }, key) {
  const number = typeof key === "string" ? groupNumbers.get(key) : key;
  if (typeof number === "number" && number >= 0 && number <= groupCount) return number;
  throw new import_jinja_access_shared.TemplateError(`The regular expression has no group ${(0, import_jinja_access_shared.repr)(key)}.`);
}
function parseTemplate(text, translation) {
  return text.split(/(\\(?:g<[^<>]*>|0[0-7]{0,2}|[0-3][0-7]{2}|\d\d?|.|$))/s).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const character = escapedCharacter(piece);
    if (character !== void 0) return character;
    const group = /^\\(?:g<(.*)>|(\d+))$/s.exec(piece);
    const key = group?.[1] ?? group?.[2];
    if (key !== void 0) return groupNumber(translation, /^\d+$/.test(key) ? Number(key) : key);
    if (/^\\[a-zA-Z]?$/.test(piece))
      throw new import_jinja_access_shared.TemplateError(`The replacement has a bad escape ${piece}. Double the backslash.`);
    return piece;
  });
}
var Match = class extends import_jinja_access_shared.PyObject {
  constructor(pattern, translation, text, spans) {
    super();
    this.pattern = pattern;
    this.translation = translation;
    this.text = text;
    this.spans = spans;
  }
  pattern;
  translation;
  text;
  spans;
  typeName = "Match";
  group(key, fallback = null) {
    const span = this.spans[groupNumber(this.translation, (0, import_jinja_access_shared.plain)(key))];
    return span ? this.text.slice(...span) : fallback;
  }
  groups(fallback = null) {
    return this.spans.slice(1).map((_, index) => this.group(index + 1, fallback));
  }
  /** In code points. */
  span(key = 0) {
    const span = this.spans[groupNumber(this.translation, key)];
    return span?.map((offset) => (0, import_jinja_access_shared.codePoints)(this.text.slice(0, offset)).length) ?? [-1, -1];
  }
  expand(template) {
    return (0, import_jinja_access_shared.joinText)(template, "", (piece) => typeof piece === "string" ? piece : String(this.group(piece, "")));
  }
  /** The group that closed last. Of nested groups that end together, that is the outermost. */
  get lastIndex() {
    let last = null;
    for (const [index, span] of this.spans.entries()) {
      if (index > 0 && span && (last === null || span[1] > (this.spans[last]?.[1] ?? 0))) last = index;
    }
    return last;
  }
  item(key) {
    const isGroup = typeof key === "number" ? key >= 0 && key < this.spans.length : typeof key === "string" && this.translation.groupNumbers.has(key);
    return isGroup ? this.group(key) : void 0;
  }
  attribute(name) {
    if (name !== "group") return memberOf(MEMBERS4, this, name);
    return (0, import_jinja_access_shared.variadic)(
      name,
      (keys) => keys.length > 1 ? new import_jinja_access_shared.Tuple(keys.map((key) => this.group(key))) : this.group(keys[0] ?? 0)
    );
  }
  toRepr() {
    return `<re.Match object; span=(${this.span().join(", ")}), match=${(0, import_jinja_access_shared.repr)(this.group(0)).slice(0, 50)}>`;
  }
};
var MEMBERS4 = {
  end: [["group?"], (match, key) => match.span(key)[1] ?? -1],
  expand: [
    ["template"],
    (match, text) => match.expand(parseTemplate(textArgument(text, "The template"), match.translation))
  ],
  groupdict: [
    ["default?"],
    (match, fallback) => new import_jinja_access_shared.Dict([...match.translation.groupNumbers.keys()].map((name) => [name, match.group(name, fallback)]))
  ],
  groups: [["default?"], (match, fallback) => new import_jinja_access_shared.Tuple(match.groups(fallback))],
  lastgroup: (match) => [...match.translation.groupNumbers].find(([, number]) => number === match.lastIndex)?.[0] ?? null,
  lastindex: (match) => match.lastIndex,
  re: (match) => match.pattern,
  span: [["group?"], (match, key) => new import_jinja_access_shared.Tuple(match.span(key))],
  start: [["group?"], (match, key) => match.span(key)[0] ?? -1],
  string: (match) => match.text
};
var TIME_LIMIT_SECONDS = 2;
var STEPS_PER_MILLISECOND = 5e3;
var FREE_MILLISECONDS = 0.5;
var STEPS_PER_SEARCH = 250;
var runner;
function withTimeLimit(pattern, search) {
  runner ??= { context: (0, import_node_vm.createContext)({}), script: new import_node_vm.Script("search()") };
  runner.context.search = search;
  const start = performance.now();
  let result;
  try {
    result = runner.script.runInContext(runner.context, { timeout: TIME_LIMIT_SECONDS * 1e3 });
  } catch (error) {
    if (error instanceof import_jinja_access_shared.TemplateError) throw error;
    const limit = `the limit of ${TIME_LIMIT_SECONDS} seconds, or of memory`;
    const message = `The regular expression '${pattern.slice(0, 100)}' ran past ${limit}. Avoid nested repeats such as (a+)+.`;
    throw new import_jinja_access_shared.TemplateError(message, void 0, { cause: error });
  }
  (0, import_jinja_access_shared.spend)(
    STEPS_PER_SEARCH + Math.floor(Math.max(0, performance.now() - start - FREE_MILLISECONDS) * STEPS_PER_MILLISECOND)
  );
  return result;
}
var Matcher = class {
  constructor(pattern, flags) {
    this.pattern = pattern;
    this.translation = translate(pattern, flags);
    this.expression("search");
  }
  pattern;
  translation;
  expressions = /* @__PURE__ */ new Map();
  first(mode, text, start) {
    (0, import_jinja_access_shared.spendText)(text.length);
    return withTimeLimit(this.pattern, () => this.run(mode, text, start));
  }
  /** Up to `limit` matches; zero means all. */
  all(text, start, limit) {
    (0, import_jinja_access_shared.spendText)(text.length);
    const matches = [];
    const hasSecondChoice = /\||[*+?}]\?/.test(this.pattern);
    withTimeLimit(this.pattern, () => {
      let match = this.run("search", text, start);
      while (match && (limit === 0 || matches.length < limit)) {
        (0, import_jinja_access_shared.checkItems)(matches.push(match) * match.length);
        const [from, end] = match[0];
        const longer = from === end && hasSecondChoice ? this.run("advancing", text, end) : void 0;
        const step = from < end ? 0 : (text.codePointAt(end) ?? 0) > 65535 ? 2 : 1;
        match = longer ?? this.run("search", text, end + step);
      }
    });
    (0, import_jinja_access_shared.spend)(matches.length * 8);
    return matches;
  }
  run(mode, text, start) {
    const expression = this.expression(mode);
    expression.lastIndex = start;
    const indices = expression.exec(text)?.indices;
    if (!indices?.[0]) return void 0;
    const [from] = indices[0];
    if ((text.codePointAt(from - 1) ?? 0) > 65535) return this.run(mode, text, from + 1);
    return [indices[0], ...indices.slice(mode === "advancing" ? 2 : 1)];
  }
  expression(mode) {
    let expression = this.expressions.get(mode);
    if (expression) return expression;
    const { source, flags } = this.translation;
    const [before, after] = mode === "advancing" ? ["(?=(?<rest>[\\s\\S]*))", "(?!\\k<rest>$)"] : ["", mode === "fullmatch" ? "$" : ""];
    try {
      const letters = `du${mode === "search" ? "g" : "y"}${flags & FLAGS.IGNORECASE ? "i" : ""}`;
      expression = new RegExp(`${before}(?:${source})${after}`, letters);
    } catch (error) {
      throw patternError(this.pattern, (0, import_errors_shared.messageOf)(error).split(": ").at(-1)?.toLowerCase() ?? "");
    }
    this.expressions.set(mode, expression);
    return expression;
  }
};
var MAX_CACHED_PATTERNS = 512;
var SUBJECT = "The text to search";
var Pattern = class extends import_jinja_access_shared.PyObject {
  constructor(matcher) {
    super();
    this.matcher = matcher;
  }
  matcher;
  typeName = "Pattern";
  first(mode, ...args) {
    const { text, start } = subject(...args);
    const spans = this.matcher.first(mode, text, start);
    return spans ? new Match(this, this.matcher.translation, text, spans) : null;
  }
  all(args, limit) {
    const { text, start } = subject(...args);
    const found = this.matcher.all(text, start, intArgument(limit, "The count", 0));
    return found.map((spans) => new Match(this, this.matcher.translation, text, spans));
  }
  attribute(name) {
    return memberOf(MEMBERS5, this, name);
  }
  toRepr() {
    const { pattern, translation } = this.matcher;
    const names = Object.entries(FLAGS).filter(([name, flag]) => translation.flags & flag && name !== "UNICODE");
    return `re.compile(${[(0, import_jinja_access_shared.repr)(pattern), names.map(([name]) => `re.${name}`).join("|")].filter(Boolean).join(", ")})`;
  }
};
function subject(value, from, to) {
  const whole = textArgument(value, SUBJECT);
  const upTo = (position) => (0, import_jinja_access_shared.sliceText)(whole, 0, Math.max(0, intArgument(position, "A position")));
  return { text: to === void 0 ? whole : upTo(to), start: from === void 0 ? 0 : upTo(from).length };
}
var cache = /* @__PURE__ */ new Map();
function compile(source, flagsValue) {
  const flags = intArgument(flagsValue, "The flags", 0);
  if (source instanceof Pattern && flags === 0) return source;
  if (source instanceof Pattern) throw new import_jinja_access_shared.TemplateError("A compiled pattern takes no flags. Give them to compile().");
  const text = textArgument(source, "A regular expression");
  const key = `${flags} ${text}`;
  const pattern = cache.get(key) ?? new Pattern(new Matcher(text, flags));
  if (cache.size >= MAX_CACHED_PATTERNS) cache.clear();
  cache.set(key, pattern);
  return pattern;
}
function findAll(pattern, ...args) {
  const { groupCount } = pattern.matcher.translation;
  return pattern.all(args).map((match) => groupCount > 1 ? new import_jinja_access_shared.Tuple(match.groups("")) : match.group(groupCount, ""));
}
function cut(text, matches, between) {
  let end = 0;
  const pieces = matches.flatMap((match) => {
    const before = text.slice(end, match.spans[0][0]);
    end = match.spans[0][1];
    return [before, ...between(match)];
  });
  return [...pieces, text.slice(end)];
}
function substitute(pattern, replacement = null, text, limit) {
  const isCallable = replacement instanceof import_jinja_access_shared.PyObject && replacement.call !== void 0;
  const template = isCallable ? void 0 : parseTemplate(textArgument(replacement, "The replacement"), pattern.matcher.translation);
  const matches = pattern.all([text], limit);
  let length = 0;
  const pieces = cut(textArgument(text, SUBJECT), matches, (match) => {
    const piece = template ? match.expand(template) : textArgument(immediate((0, import_jinja_access_shared.callValue)(replacement, [match])) ?? "", "The replacement");
    length += piece.length;
    (0, import_jinja_access_shared.checkText)(length);
    return [piece];
  });
  return [pieces.join(""), matches.length];
}
var IN_RANGE = ["string", "pos?", "endpos?"];
var OPERATIONS = {
  match: [IN_RANGE, (pattern, ...args) => pattern.first("match", ...args)],
  fullmatch: [IN_RANGE, (pattern, ...args) => pattern.first("fullmatch", ...args)],
  search: [IN_RANGE, (pattern, ...args) => pattern.first("search", ...args)],
  sub: [["repl", "string", "count?"], (pattern, ...args) => substitute(pattern, ...args)[0]],
  subn: [["repl", "string", "count?"], (pattern, ...args) => new import_jinja_access_shared.Tuple(substitute(pattern, ...args))],
  split: [
    ["string", "maxsplit?"],
    (pattern, text, limit) => cut(textArgument(text, SUBJECT), pattern.all([text], limit), (match) => match.groups())
  ],
  findall: [IN_RANGE, findAll],
  finditer: [IN_RANGE, (pattern, ...args) => new import_jinja_access_shared.PyIterator(pattern.all(args), "callable_iterator")]
};
var MEMBERS5 = {
  ...OPERATIONS,
  flags: ({ matcher: { translation } }) => translation.flags | (translation.flags & FLAGS.ASCII ? 0 : FLAGS.UNICODE),
  groupindex: ({ matcher }) => new import_jinja_access_shared.Dict(matcher.translation.groupNumbers),
  groups: ({ matcher }) => matcher.translation.groupCount,
  pattern: ({ matcher }) => matcher.pattern
};
function reMembers() {
  const shortcuts = Object.entries(OPERATIONS).map(([name, [parameters, operation]]) => {
    const own = parameters === IN_RANGE ? ["string"] : parameters;
    const body = (source, ...args) => operation(compile(source, args[own.length]), ...args.slice(0, own.length));
    return [name, (0, import_jinja_access_shared.builtin)(name, ["pattern", ...own, "flags?"], body)];
  });
  const escapeAll = (text) => (0, import_jinja_access_shared.replaceEach)(
    textArgument(text, "The text to escape"),
    /[()[\]{}?*+\-|^$\\.&~# \t-\r]/g,
    (character) => `\\${character}`
  );
  return {
    ...Object.fromEntries(shortcuts),
    compile: (0, import_jinja_access_shared.builtin)("compile", ["pattern", "flags?"], compile),
    purge: (0, import_jinja_access_shared.builtin)("purge", [], () => null),
    escape: (0, import_jinja_access_shared.builtin)("escape", ["pattern"], escapeAll),
    ...FLAGS,
    I: FLAGS.IGNORECASE,
    M: FLAGS.MULTILINE,
    S: FLAGS.DOTALL,
    U: FLAGS.UNICODE,
    X: FLAGS.VERBOSE,
    A: FLAGS.ASCII
  };
}
var members;
function pythonModules() {
  members ??= { pytz: pytzMembers(), datetime: datetimeMembers(), re: reMembers(), itertools: itertoolsMembers() };
  return new import_jinja_access_shared.Dict(Object.entries(members).map(([name, module2]) => [name, import_jinja_access_shared.Dict.of(module2)]));
}
