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
  factsByColumn: () => factsByColumn,
  factsOf: () => factsOf,
  knownTo: () => knownTo
});
module.exports = stdin_exports;
var import_group_shared = require("./group.shared.js");
function factsOf(facts, kind) {
  return facts.filter((fact) => fact.kind === kind);
}
function factsByColumn(facts) {
  const byColumn = /* @__PURE__ */ new Map();
  for (const fact of facts) for (const column of fact.columns) (0, import_group_shared.addTo)(byColumn, column, fact);
  return byColumn;
}
function knownTo({ onBase }, facts) {
  return onBase ? facts.filter((fact) => fact.onBase) : facts;
}
