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
  columnsIn: () => columnsIn,
  connected: () => connected,
  declaredKind: () => declaredKind,
  isInferred: () => isInferred,
  isUnfounded: () => isUnfounded,
  memberOf: () => memberOf,
  tableWith: () => tableWith
});
module.exports = stdin_exports;
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
function tableWith(table, definitions) {
  const columns = [];
  const made = { ...table, columns };
  for (const definition of definitions)
    columns.push({ ...definition, table: made, label: `${table.label}.${definition.name}` });
  return made;
}
var columnsIn = (tables) => tables.flatMap(({ columns }) => columns);
var members = /* @__PURE__ */ new WeakMap();
function memberOf(owner, key, separator = "") {
  const known = members.get(owner) ?? /* @__PURE__ */ new Map();
  const id = JSON.stringify([key, separator]);
  const [name, label] = [`${owner.name}.${key}`, `${owner.label}.${key}`];
  const member = known.get(id) ?? { table: owner.table, name, label, declaredType: "text", isMember: true };
  members.set(owner, known.set(id, member));
  return member;
}
var isInferred = ({ declaredType }) => declaredType === void 0;
var isUnfounded = ({ placedByGuess, isFiller }) => Boolean(placedByGuess || isFiller);
function declaredKind({ declaredType }) {
  return declaredType === void 0 ? void 0 : (0, import_sources_kinds_shared.kindOfType)(declaredType) ?? "text";
}
function connected(start, next) {
  const found = /* @__PURE__ */ new Set([start]);
  for (const known of found) for (const other of next(known)) found.add(other);
  return [...found];
}
