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
  BOOLEAN: () => BOOLEAN,
  INFERRED_TYPES: () => INFERRED_TYPES,
  INTEGER: () => INTEGER,
  ISO_TIMESTAMP: () => ISO_TIMESTAMP,
  NUMBER: () => NUMBER,
  PLAIN_DAY: () => PLAIN_DAY,
  TEXT: () => TEXT,
  isNull: () => isNull,
  momentOf: () => momentOf
});
module.exports = stdin_exports;
var CURRENCY = "[\u060B$\u0192\u17DB\xA5\u20A1\u20B1\xA3\u20AC\xA2\uFDFC\u20AA\u20A9\u20AD\u20AE\u20A6\u0E3F\u20A4\u20AB]*";
var DECORATED = new RegExp(`^%*(-?)${CURRENCY}(.*?)${CURRENCY}%*$`, "s");
var DECIMAL = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d{1,3}))?$/i;
var NOT_FINITE = /^[+-]?(?:nan|inf|infinity)$/i;
var PLAIN_INTEGER = /^-?\d+$/;
var PLAIN_DECIMAL = /^-?\d+\.\d+$/;
function readNumber(cell) {
  if (PLAIN_INTEGER.test(cell) || PLAIN_DECIMAL.test(cell)) return cell;
  const [, minus = "", decorated = ""] = DECORATED.exec(cell.trim()) ?? [];
  const digits = decorated.replace(/[,_]/g, "").trim();
  if (NOT_FINITE.test(digits)) return "NaN";
  if (!DECIMAL.test(digits)) return void 0;
  return minus === "-" === digits.startsWith("-") ? digits.replace(/^[+-]/, "") : `-${digits.replace(/^[+-]/, "")}`;
}
function readInteger(cell) {
  if (PLAIN_INTEGER.test(cell)) return cell;
  const number = readNumber(cell);
  if (number === void 0 || number === "NaN") return number;
  const [, sign, whole = "", fraction = "", exponent = "0"] = DECIMAL.exec(number) ?? [];
  const point = Math.max(0, whole.length + Number(exponent));
  const digits = (whole + fraction).padEnd(point, "0");
  return /[1-9]/.test(digits.slice(point)) ? void 0 : `${sign}0${digits.slice(0, point)}`;
}
function momentOf(parts) {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = parts.map((part) => Number(part ?? 0));
  const moment = /* @__PURE__ */ new Date(0);
  moment.setUTCFullYear(year, month - 1, day);
  const isDate = year > 0 && moment.getUTCMonth() === month - 1 && moment.getUTCDate() === day;
  moment.setUTCHours(hour, minute, second);
  return isDate && hour < 24 && minute < 60 && second < 60 ? moment : void 0;
}
var PLAIN_DAY = String.raw`[12]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])`;
function reader(pattern, plain) {
  return (cell) => {
    if (plain.test(cell)) return cell;
    const parts = pattern.exec(cell.trim());
    return parts && momentOf(parts.slice(1)) ? parts[0] : void 0;
  };
}
var ISO_MOMENT = /^(\d{4})-?(\d\d)-?(\d\d)T(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?(?:Z|([+-])(\d\d)(?::?(\d\d))?)?$/;
function readIsoMoment(cell) {
  const parts = ISO_MOMENT.exec(cell.trim());
  const moment = parts && momentOf(parts.slice(1, 7));
  if (!parts || !moment) return void 0;
  const [fraction = "0", sign = "+", hours = "0", minutes = "0"] = parts.slice(7);
  moment.setUTCMinutes(moment.getUTCMinutes() - Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)));
  return `${moment.toISOString().slice(0, 19)}.${fraction.slice(0, 6)}`;
}
var COPY_ESCAPES = {
  "\\": "\\\\",
  "	": "\\t",
  "\n": "\\n",
  "\r": "\\n",
  "\r\n": "\\n"
};
var TEXT = {
  sqlType: "text",
  read: (cell) => cell.replace(/\r\n?|[\\\t\n]/g, (special) => COPY_ESCAPES[special] ?? special)
};
var NUMBER = { sqlType: "float8", agateType: "Number", read: readNumber };
var INTEGER = { sqlType: "integer", agateType: "Integer", read: readInteger };
var ISO_TIMESTAMP = {
  sqlType: "timestamp without time zone",
  agateType: "DateTime",
  read: readIsoMoment
};
var BOOLEAN = {
  sqlType: "boolean",
  agateType: "Boolean",
  read: (cell) => /^(?:true|false)$/i.exec(cell.replaceAll(",", "").trim())?.[0]
};
var INFERRED_TYPES = [
  INTEGER,
  NUMBER,
  { sqlType: "date", agateType: "Date", read: reader(/^(\d{4})-(\d\d?)-(\d\d?)$/, new RegExp(`^${PLAIN_DAY}$`)) },
  {
    sqlType: "timestamp without time zone",
    agateType: "DateTime",
    read: reader(
      /^(\d{4})-(\d\d?)-(\d\d?)\s+(\d\d?):(\d\d?):(\d\d?)$/,
      new RegExp(String.raw`^${PLAIN_DAY} (?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d$`)
    )
  },
  ISO_TIMESTAMP,
  BOOLEAN
];
function isNull(cell) {
  return /^\s*(?:null\s*)?$/i.test(cell);
}
