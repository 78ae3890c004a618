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
  arrayOf: () => arrayOf,
  columnStorageOf: () => columnStorageOf,
  composed: () => composed,
  decimalOf: () => decimalOf,
  elementOf: () => elementOf,
  enumOf: () => enumOf,
  isNested: () => isNested,
  isNumber: () => isNumber,
  isStoredAs: () => isStoredAs,
  kindOf: () => kindOf,
  needsDomain: () => needsDomain,
  shapeOf: () => shapeOf,
  splitList: () => splitList,
  storageOf: () => storageOf,
  typeOfColumn: () => typeOfColumn
});
module.exports = stdin_exports;
var STORAGE = {
  bool: "bool",
  int: "int8",
  decimal: "numeric",
  float: "float8",
  text: "text",
  bytes: "bytea",
  date: "date",
  time: "time",
  timestamp: "timestamp",
  instant: "timestamptz",
  // `2024-03-05 23:30:00-05:00`: a cast to timestamp gives its wall clock, and one to timestamptz its instant.
  zoned: "text",
  interval: "interval",
  json: "jsonb",
  array: "jsonb",
  struct: "jsonb",
  map: "jsonb"
};
var OF_POSTGRES = {
  boolean: "bool",
  smallint: "int(16)",
  integer: "int(32)",
  bigint: "int",
  numeric: "decimal",
  real: "float(32)",
  "double precision": "float",
  bytea: "bytes",
  date: "date",
  "time without time zone": "time",
  "timestamp without time zone": "timestamp",
  "timestamp with time zone": "instant",
  interval: "interval",
  json: "json",
  jsonb: "json"
};
function splitList(text) {
  const pieces = [""];
  let depth = 0;
  for (const token of text.match(/"(?:[^"\\]|\\.)*"|'[^']*'|[^"'<>(),]+|./gs) ?? []) {
    if (token === "<" || token === "(") depth++;
    if (token === ">" || token === ")") depth--;
    if (token === "," && depth === 0) pieces.push("");
    else pieces[pieces.length - 1] += token;
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}
function partOf(text) {
  const [, name, type = text] = /^(\w+|"(?:[^"\\]|\\.)*") (.*)$/s.exec(text) ?? [];
  return { name: name?.startsWith('"') ? JSON.parse(name) : name, type };
}
var shapes = /* @__PURE__ */ new Map();
function shapeOf(type) {
  let shape = shapes.get(type);
  if (!shape) {
    const [, kind = type, precision, scale, labels, parts = ""] = /^(\w+)(?:\((\d+)(?:,(\d+))?\)|\((".*")\))?(?:<(.*)>)?$/s.exec(type) ?? [];
    const [digits, places] = [precision, scale].map((count) => count === void 0 ? void 0 : Number(count));
    shape = {
      kind,
      precision: digits,
      scale: places,
      labels: labels === void 0 ? void 0 : JSON.parse(`[${labels}]`),
      parts: splitList(parts).map(partOf)
    };
    shapes.set(type, shape);
  }
  return shape;
}
var kindOf = (type) => shapeOf(type).kind;
var arrayOf = (element) => `array<${element}>`;
var elementOf = (type) => shapeOf(type).parts.at(-1)?.type ?? "unknown";
var decimalOf = (precision, scale) => `decimal(${precision},${scale})`;
var enumOf = (labels) => `text(${labels.map((label) => JSON.stringify(label))})`;
var isNested = (type) => ["array", "struct", "map"].includes(kindOf(type));
var isNumber = (type) => ["int", "decimal", "float"].includes(kindOf(type));
function composed(kind, parts) {
  const written = parts.map(
    ({ name, type }) => name === void 0 ? type : `${/^\w+$/.test(name) ? name : JSON.stringify(name)} ${type}`
  );
  return `${kind}<${written.join(", ")}>`;
}
function storageOf(type) {
  const { kind, precision, scale } = shapeOf(type);
  return kind === "decimal" && precision !== void 0 ? `numeric(${precision},${scale ?? 0})` : STORAGE[kind] ?? "text";
}
var columnStorageOf = (type) => type === "float(32)" ? "float4" : storageOf(type);
function needsDomain(type) {
  const { kind, precision, labels } = shapeOf(type);
  if (labels) return true;
  if (kind === "int") return precision !== void 0;
  return isNested(type) || kind === "zoned" || !(kind in STORAGE || kind === "null" || kind === "unknown");
}
function isStoredAs(type, formatted) {
  if (formatted === void 0) return kindOf(type) !== "int" && kindOf(type) !== "float" && !needsDomain(type);
  return /^(boolean|bigint|numeric.*|double precision|text|bytea|date|time.*|interval|jsonb)$/.test(formatted);
}
function typeOfColumn(formatted, domainComment) {
  if (domainComment) return domainComment;
  if (formatted.endsWith("[]")) return arrayOf(typeOfColumn(formatted.slice(0, -2)));
  const [, precision, scale] = /^numeric\((\d+),(\d+)\)$/.exec(formatted) ?? [];
  if (precision) return decimalOf(Number(precision), Number(scale));
  return OF_POSTGRES[formatted.replace(/\(\d+\)/, "")] ?? "text";
}
