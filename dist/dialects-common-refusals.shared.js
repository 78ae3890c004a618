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
  distinctWindow: () => distinctWindow,
  rangeOfDays: () => rangeOfDays
});
module.exports = stdin_exports;
var import_dialects_types_shared = require("./dialects-types.shared.js");
var distinctWindow = (node) => node.kind === "call" && node.distinct && node.over && node.name !== "listagg" && `has no \`${node.name}(distinct \u2026)\` over a window.`;
var rangeOfDays = (node, typeOf) => {
  if (node.kind !== "call" || node.over?.frame?.unit !== "range") return void 0;
  const { orderBy, frame } = node.over;
  return orderBy.some(({ expression }) => typeOf(expression) === "date") && [frame.start, frame.end].some(({ offset }) => offset && (0, import_dialects_types_shared.kindOf)(typeOf(offset)) === "int") && "cannot measure a `range` of dates by a number.";
};
