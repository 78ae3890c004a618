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
  Layout: () => Layout,
  carried: () => carried,
  familyOf: () => familyOf,
  isNumber: () => isNumber
});
module.exports = stdin_exports;
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_group_shared = require("./group.shared.js");
var FAMILIES = {
  smallint: "integer",
  integer: "integer",
  bigint: "integer",
  numeric: "decimal",
  money: "decimal",
  "double precision": "float",
  real: "real",
  date: "moment",
  "timestamp without time zone": "moment",
  "timestamp with time zone": "moment",
  text: "label",
  character: "label",
  "character varying": "label",
  boolean: "label",
  json: "nested",
  jsonb: "nested"
};
var NUMBERS = ["real", "float", "decimal", "integer"];
var MOST_UNPACKED = 250;
var VALUES_IN_A_PACK = 16;
function isNumber({ family }) {
  return NUMBERS.includes(family);
}
function familyOf({ bareType, isCompound }) {
  return isCompound ? "nested" : FAMILIES[bareType] ?? "other";
}
function commonFamily(before, after) {
  const families = [before, after].map(familyOf);
  const [first = "other", second] = families;
  if (first === second) return first;
  return families.every((family) => isNumber({ family })) ? NUMBERS.find((family) => families.includes(family)) ?? first : "other";
}
function commonForm(before, after) {
  const family = commonFamily(before, after);
  if (isNumber({ family })) return { family, type: family === "integer" ? "bigint" : "numeric" };
  if (family === "moment") return { family, type: before.bareType === after.bareType ? after.bareType : "timestamptz" };
  if (family !== "nested") return { family, type: "text" };
  const elements = [before, after].map(({ bareType }) => FAMILIES[bareType.replace("[]", "")]);
  const inner = NUMBERS.find((number) => elements.includes(number)) ?? "nested";
  return { family, inner, type: "jsonb" };
}
function converted(value, type) {
  if (type === "jsonb") return `to_jsonb(${value})`;
  return type === "text" ? `${value}::text collate "C"` : `${value}::${type}`;
}
function carried(values, prefix) {
  const names = values.map((_, index) => `${prefix}${index}`);
  if (values.length <= MOST_UNPACKED)
    return { list: values.map(({ sql }, index) => `${sql} as ${names[index]}`), names };
  const list = [];
  for (const ofType of (0, import_group_shared.groupBy)(values.entries(), ([, { type }]) => type).values()) {
    for (let start = 0; start < ofType.length; start += VALUES_IN_A_PACK) {
      const [pack, name] = [ofType.slice(start, start + VALUES_IN_A_PACK), `${prefix}${list.length}`];
      for (const [place, [index]] of pack.entries()) names[index] = `${name}[${place + 1}]`;
      list.push(`array[${pack.map(([, { sql }]) => sql)}] as ${name}`);
    }
  }
  return { list, names };
}
var Layout = class {
  columns;
  selects;
  constructor(before, after, startedAt) {
    const earlier = new Map(before.columns.map((column) => [column.name, column]));
    const shared = after.columns.flatMap((now2) => {
      const was2 = earlier.get(now2.name);
      return was2 ? [{ was: was2, now: now2, form: commonForm(was2, now2) }] : [];
    });
    const valuesOf = (side) => carried(
      shared.map(({ [side]: column, form: { type } }) => ({
        type,
        sql: converted((0, import_findings_rows_tables_shared.withoutClock)(column, startedAt), type)
      })),
      "c"
    );
    const [was, now] = [valuesOf("was"), valuesOf("now")];
    this.columns = shared.map(({ now: { name }, form }, index) => ({ name, ...form, sql: now.names[index] ?? "" }));
    this.selects = [`select ${was.list} from ${before.sql}`, `select ${now.list} from ${after.sql}`];
  }
  /** A copy is read once, so a view is not worked out again for each question, and gives each the same answer. */
  copyInto(names) {
    return names.map((name, side) => `drop table if exists pg_temp.${name}; create temp table ${name} as ${this.selects[side]}`).join(";");
  }
};
