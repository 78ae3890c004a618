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
  DEEPEST: () => DEEPEST,
  TINY_INTEGER: () => TINY_INTEGER,
  WarehouseTypes: () => WarehouseTypes,
  candidatesOf: () => candidatesOf,
  familyOf: () => familyOf,
  hasStructs: () => hasStructs,
  suiting: () => suiting,
  wholeType: () => wholeType,
  withDomains: () => withDomains
});
module.exports = stdin_exports;
var import_sources_schema_parts_shared = require("./sources-schema-parts.shared.js");
var import_sources_facts_comparisons_shared = require("./sources-facts-comparisons.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_dialects_columns_shared = require("./dialects-columns.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var KINDS = {
  ...{ bool: "boolean", int: "integer", decimal: "numeric", float: "numeric", text: "text", bytes: "text" },
  ...{ date: "date", time: "time", timestamp: "timestamp", instant: "timestamp", zoned: "timestamp" },
  ...{ interval: "interval", json: "jsonb", jsontext: "jsonb", uuid: "uuid" }
};
function familyOf(type) {
  const { kind, precision, scale = 0 } = (0, import_dialects_types_shared.shapeOf)(type);
  if (kind === "decimal" && precision !== void 0 && scale === 0) return "integer";
  return (0, import_dialects_types_shared.isNested)(type) ? "jsonb" : KINDS[kind];
}
var TINY_INTEGER = [
  { kind: "allowed", side: "least", bound: -60, filtered: [] },
  { kind: "allowed", side: "most", bound: 60, filtered: [] }
];
var hasStructs = ({ name }) => name !== "snowflake" && name !== "redshift";
var named = (dialect, name) => dialect.typeOf({ name, modifiers: [], isArray: false });
var candidatesOf = (0, import_memoized_shared.memoized)((dialect) => {
  const moments = /* @__PURE__ */ new Set([(0, import_dialects_types_shared.shapeOf)(named(dialect, "timestamp")).kind, "timestamp", "instant", "date"]);
  const nested = hasStructs(dialect) ? ["array", "struct", "map"] : [];
  const variant = dialect.name === "duckdb" ? [] : ["json"];
  return ["text", "decimal", "int", "float", ...moments, "bool", ...variant, ...nested, "time", "bytes", "geography"];
});
function suiting(dialect, family) {
  const moments = candidatesOf(dialect).filter((kind) => familyOf(kind) === "timestamp");
  const byFamily = {
    ...{ integer: ["int", "decimal", "float"], numeric: ["decimal", "float", "int"], boolean: ["bool"] },
    ...{ date: ["date", ...moments], timestamp: [...moments, "date"], time: ["time"] },
    ...{ jsonb: hasStructs(dialect) ? ["text", "json"] : ["json"], "text[]": ["array", "json"] }
  };
  return byFamily[family] ?? ["text"];
}
function wholeType(dialect, kind) {
  if (kind !== "decimal") return kind;
  const own = named(dialect, "numeric");
  return familyOf(own) === "numeric" ? own : (0, import_dialects_types_shared.decimalOf)(18, 2);
}
var DEEPEST = 12;
function withDomains(sql) {
  const definitions = (0, import_dialects_rules_routines_shared.routinesIn)(sql).map(({ definition }) => definition);
  return definitions.length > 0 ? [`create schema if not exists ${import_dialects_rules_routines_shared.ROUTINE_SCHEMA}`, ...definitions, sql].join(";\n") : sql;
}
var WarehouseTypes = class _WarehouseTypes {
  constructor(dialect, peers, corrected = /* @__PURE__ */ new Map()) {
    this.dialect = dialect;
    this.peers = peers;
    this.corrected = corrected;
  }
  dialect;
  peers;
  corrected;
  withDomains = withDomains;
  typeOf = (0, import_memoized_shared.memoized)((column) => {
    const { within } = column;
    return (within && (0, import_sources_schema_parts_shared.partTypesOf)(this.typeOf(within.owner)).get(within.key)) ?? this.composedType(column, 0);
  });
  /** The same types, but for these columns. */
  with(columns, type) {
    const corrected = new Map([...this.corrected, ...columns.map((column) => [column, type])]);
    return new _WarehouseTypes(this.dialect, this.peers, corrected);
  }
  kindOf = (column) => familyOf(this.typeOf(column)) ?? "text";
  storageOf = (column) => (0, import_dialects_columns_shared.columnTypeOf)(this.typeOf(column));
  nameOf = (column) => this.dialect.nameOf(this.typeOf(column));
  /** The cells as the column stores them. */
  written(column, cells) {
    const kind = (0, import_dialects_types_shared.kindOf)(this.typeOf(column));
    if (kind === "geography") return cells.map((cell, row) => cell && `POINT(${row % 9} ${row % 7})`);
    if (kind !== "zoned" && kind !== "instant") return cells;
    return cells.map(
      (cell) => cell?.replace(/^[\d-]{10}( [\d:]{8})?$/, (own, time) => `${own}${time ? "" : " 00:00:00"}+00:00`) ?? null
    );
  }
  /**
   * What the types ask of the values: that each part of a nested one is there, that a shard is named for its day, and that
   * a text which meets a number holds one.
   */
  factsAbout(column) {
    const about = { columns: [column], onBase: true };
    if (column.name === "_table_suffix")
      return [{ ...about, kind: "parsed", content: "date", template: "YYYYMMDD", perSecond: 1 }];
    if (this.typeOf(column) === "int(8)") return TINY_INTEGER.map((bound) => ({ ...about, ...bound }));
    const { labels } = (0, import_dialects_types_shared.shapeOf)(this.typeOf(column));
    if (labels) return [{ ...about, kind: "accepted", values: labels, filtered: [] }];
    if (this.corrected.size > 0 && this.typeOf(column) === "text") {
      const meetsNumber = this.peers.get(column)?.columns.some((other) => (0, import_sources_kinds_shared.isNumber)(this.kindOf(other)));
      if (meetsNumber) return [{ ...about, kind: "cast", content: "integer" }];
    }
    if (!hasStructs(this.dialect))
      return (0, import_dialects_types_shared.kindOf)(this.typeOf(column)) === "array" ? [{ ...about, kind: "member", key: import_sources_facts_comparisons_shared.ITEM }] : [];
    const keys = [...(0, import_sources_schema_parts_shared.partTypesOf)(this.typeOf(column)).keys()];
    return keys.flatMap((key) => [{ ...about, kind: "part", key }, ...this.factsAbout((0, import_sources_schema_parts_shared.partOf)(column, key))]);
  }
  composedType(column, depth) {
    const { keys = [], ranked } = this.peers.get(column) ?? {};
    const known = this.corrected.get(column) ?? column.warehouseType;
    if (known === column.warehouseType && known !== void 0) return known;
    const type = known ?? ranked?.()[0] ?? "text";
    if (!(0, import_dialects_types_shared.isNested)(type)) return wholeType(this.dialect, type);
    if ((0, import_dialects_types_shared.shapeOf)(type).parts.length > 0) return type;
    if (depth >= DEEPEST) return "text";
    const inside = (key) => this.composedType((0, import_sources_schema_parts_shared.partOf)(column, key), depth + 1);
    if (type === "array") return (0, import_dialects_types_shared.composed)(type, [{ type: inside(import_sources_facts_comparisons_shared.ITEM) }]);
    if (type === "map") return (0, import_dialects_types_shared.composed)(type, [{ type: inside(import_sources_facts_comparisons_shared.ENTRY.key) }, { type: inside(import_sources_facts_comparisons_shared.ENTRY.value) }]);
    const names = keys.filter((key) => ![import_sources_facts_comparisons_shared.ITEM, import_sources_facts_comparisons_shared.ENTRY.key, import_sources_facts_comparisons_shared.ENTRY.value].includes(key));
    return (0, import_dialects_types_shared.composed)(
      type,
      (names.length > 0 ? names : ["id"]).map((name) => ({ name, type: inside(name) }))
    );
  }
};
