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
  DAY: () => DAY,
  magnitude: () => magnitude
});
module.exports = stdin_exports;
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var DAY = 864e5;
function magnitude(literal) {
  if (!(0, import_sources_kinds_shared.isMoment)((0, import_sources_kinds_shared.kindOfLiteral)(literal))) return literal.trim() === "" ? Number.NaN : Number(literal);
  return Date.parse(literal.length > 10 ? `${literal.slice(0, 19).replace(" ", "T")}Z` : literal);
}
