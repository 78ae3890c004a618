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
  impliedName: () => impliedName
});
module.exports = stdin_exports;
function firstColumnName(query) {
  if (query.kind === "values") return "column1";
  if (query.kind === "set-operation") return query.operands[0] && firstColumnName(query.operands[0]);
  const [item] = query.items;
  return item && (item.alias ?? impliedName(item.expression));
}
function ownName(node) {
  switch (node?.kind) {
    case "column":
    case "call":
      return node.name;
    case "field":
      return node.name ?? ownName(node.operand);
    case "cast":
    case "collate":
    case "subscript":
      return ownName(node.operand);
    case "case":
      return ownName(node.otherwise);
    case "subquery":
      return node.form === "scalar" ? firstColumnName(node.query) : node.form;
    case "array":
    case "row":
      return node.kind;
    default:
      return void 0;
  }
}
function fallbackName(node) {
  if (node.kind === "cast") return node.type.name;
  if (node.kind === "collate" || node.kind === "subscript") return fallbackName(node.operand);
  return node.kind === "case" ? "case" : "?column?";
}
function impliedName(node) {
  return ownName(node) ?? fallbackName(node);
}
