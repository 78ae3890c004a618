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
  ColumnReadings: () => ColumnReadings,
  DAY_FIRST: () => DAY_FIRST,
  DECIMAL_COMMA: () => DECIMAL_COMMA,
  DECIMAL_POINT: () => DECIMAL_POINT,
  MOMENTS: () => MOMENTS,
  MONTH_FIRST: () => MONTH_FIRST,
  isCode: () => isCode
});
module.exports = stdin_exports;
var import_run_seeds_cell_types_shared = require("./run-seeds-cell-types.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var MONTHS = "january february march april may june july august september october november december".split(" ");
var YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)/;
var YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})/;
var DAY_AND_NAME = /^(\d\d?)[- ]([a-z]{3,9})\.?[- ](\d{4})/i;
var NAME_AND_DAY = /^([a-z]{3,9})\.? (\d\d?),? (\d{4})/i;
var TIME = /^(?:T|,?\s+)(\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)?(?:\s*([ap])m)?\s*(Z|UTC|[+-]\d\d(?::?\d\d){0,2})?$/i;
var PLAIN_TIME = String.raw`${import_run_seeds_cell_types_shared.PLAIN_DAY} (?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?`;
var PLAIN = [import_run_seeds_cell_types_shared.PLAIN_DAY, PLAIN_TIME, String.raw`${PLAIN_TIME}\+00`].map((pattern) => new RegExp(`^${pattern}$`));
var ENDLESS = /^-?infinity$/;
var monthOf = (name = "") => String(MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1);
function dateParts(cell, order) {
  let found = YEAR_FIRST.exec(cell);
  if (found) return [found[0], found[1], found[3], found[4]];
  found = YEAR_LAST.exec(cell);
  if (found && (order === "day-first" || found[2] === ".")) return [found[0], found[4], found[3], found[1]];
  if (found) return [found[0], found[4], found[1], found[3]];
  found = DAY_AND_NAME.exec(cell);
  if (found) return [found[0], found[3], monthOf(found[2]), found[1]];
  found = NAME_AND_DAY.exec(cell);
  return found ? [found[0], found[3], monthOf(found[1]), found[2]] : void 0;
}
var DETAILS = ["date", "timestamp without time zone", "timestamp with time zone"];
function readMoment(cell, order, detail) {
  if (PLAIN[detail]?.test(cell) || ENDLESS.test(cell)) return cell;
  const [written, ...date] = dateParts(cell, order) ?? [];
  if (written === void 0) return void 0;
  if (written === cell) return (0, import_run_seeds_cell_types_shared.momentOf)(date)?.toISOString().slice(0, 10);
  const [, hour, minute, second, fraction = "", half, zone = ""] = TIME.exec(cell.slice(written.length)) ?? [];
  if (hour === void 0 || detail < (zone ? 2 : 1) || half && Number(hour) > 12) return void 0;
  const hours = half ? String(Number(hour) % 12 + (half.toLowerCase() === "p" ? 12 : 0)) : hour;
  const moment = (0, import_run_seeds_cell_types_shared.momentOf)([...date, hours, minute, second]);
  return moment && `${moment.toISOString().slice(0, 19)}${fraction}${zone}`;
}
function momentTypes(order) {
  return DETAILS.map((sqlType, detail) => ({ sqlType, read: (cell) => readMoment(cell.trim(), order, detail) }));
}
var SMALL_INTEGER = /^-?(?:0|[1-9]\d{0,8})$/;
var PLAIN_DECIMAL = /^-?(?:0|[1-9]\d*)\.\d+$/;
var INFINITY = /^\s*[+-]?inf(?:inity)?\s*$/i;
var GROUPED = /^[^\d.,]*[1-9]\d{0,2}(?:,\d{3})+(?![\d,])[^,]*$/;
var IP_ADDRESS = /^\d+(?:\.\d+){3}$/;
var isCode = (cell) => /^\s*(?:[+-]?0\d|\+\d{7,}\s*$|\d+_)/.test(cell);
function withPoint(cell) {
  if (isCode(cell) || cell.includes(",") && !GROUPED.test(cell)) return void 0;
  if (INFINITY.test(cell)) return cell;
  return import_run_seeds_cell_types_shared.NUMBER.read(cell.replace(/[\u00a0\u202f]/g, "").replace("\u2212", "-"));
}
function withComma(cell) {
  return IP_ADDRESS.test(cell) ? void 0 : withPoint(cell.replace(/[.,]/g, (mark) => mark === "," ? "." : ","));
}
var readPointNumber = (cell) => SMALL_INTEGER.test(cell) || PLAIN_DECIMAL.test(cell) ? cell : withPoint(cell);
var readCommaNumber = (cell) => SMALL_INTEGER.test(cell) ? cell : withComma(cell);
function numberTypes(read) {
  const whole = (sqlType, bits) => ({
    sqlType,
    read(cell) {
      if (SMALL_INTEGER.test(cell)) return cell;
      const digits = import_run_seeds_cell_types_shared.INTEGER.read(read(cell) ?? "");
      if (digits === void 0 || digits === "NaN") return void 0;
      return bits === void 0 || BigInt.asIntN(bits, BigInt(digits)) === BigInt(digits) ? digits : void 0;
    }
  });
  return [whole("integer", 32), whole("bigint", 64), whole("numeric"), { sqlType: import_run_seeds_cell_types_shared.NUMBER.sqlType, read }];
}
var DECIMAL_POINT = { types: numberTypes(readPointNumber) };
var DECIMAL_COMMA = { types: numberTypes(readCommaNumber), rival: DECIMAL_POINT };
var MONTH_FIRST = { types: momentTypes("month-first") };
var DAY_FIRST = { types: momentTypes("day-first"), rival: MONTH_FIRST };
var NUMBERS = [DECIMAL_POINT, DECIMAL_COMMA];
var MOMENTS = [MONTH_FIRST, DAY_FIRST];
var BOOLEANS = {
  types: [{ ...import_run_seeds_cell_types_shared.BOOLEAN, read: (cell) => cell === "t" || cell === "f" ? cell : import_run_seeds_cell_types_shared.BOOLEAN.read(cell) }]
};
function notationsFor(declaredType) {
  if (declaredType === void 0) return [...NUMBERS, { types: [import_run_seeds_cell_types_shared.ISO_TIMESTAMP] }, ...MOMENTS, BOOLEANS];
  const kind = (0, import_sources_kinds_shared.kindOfType)(declaredType);
  if ((0, import_sources_kinds_shared.isNumber)(kind)) return NUMBERS;
  return (0, import_sources_kinds_shared.isMoment)(kind) ? MOMENTS : [];
}
var ColumnReadings = class {
  constructor(name, declaredType) {
    this.name = name;
    this.declaredType = declaredType;
    const isDecimal = (0, import_sources_kinds_shared.kindOfType)(declaredType ?? "") === "numeric";
    this.readings = notationsFor(declaredType).map((notation) => ({
      notation,
      level: isDecimal ? notation.types.length - 1 : 0
    }));
  }
  name;
  declaredType;
  readings;
  firstDoubt;
  add(cell, row) {
    if (this.readings.length === 0 || (0, import_run_seeds_cell_types_shared.isNull)(cell)) return;
    let previous;
    let isRefused = false;
    for (const reading of this.readings) {
      const { types, rival } = reading.notation;
      let value = types[reading.level]?.read(cell);
      while (value === void 0 && reading.level < types.length) value = types[++reading.level]?.read(cell);
      if (value === void 0) isRefused = true;
      else if (rival && value !== previous) this.firstDoubt ??= { row, cell, between: [rival, reading.notation] };
      previous = value;
    }
    if (isRefused) this.readings = this.readings.filter(({ notation, level }) => level < notation.types.length);
  }
  /** The notations that read every cell, the likeliest first. */
  get notations() {
    return this.readings.map(({ notation }) => notation);
  }
  /** The first cell that two of those read as different values. */
  get doubt() {
    return this.firstDoubt?.between.every((notation) => this.notations.includes(notation)) ? this.firstDoubt : void 0;
  }
  /** The column's type in a notation. Without one that fits, the cells go to Postgres as they are written. */
  typeIn(notation) {
    const reading = this.readings.find((candidate) => candidate.notation === notation);
    const { sqlType, read } = reading?.notation.types[reading.level] ?? import_run_seeds_cell_types_shared.TEXT;
    return { sqlType: this.declaredType ?? sqlType, read };
  }
};
