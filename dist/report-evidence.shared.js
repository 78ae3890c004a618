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
  comparisonsWith: () => comparisonsWith,
  describeInputs: () => describeInputs,
  evidenceOf: () => evidenceOf
});
module.exports = stdin_exports;
var import_words_shared = require("./words.shared.js");
function evidenceOf({ evidence, identical }) {
  return evidence ?? (identical ? "no-difference-found" : "differs");
}
function comparisonsWith({ comparisons }, evidence) {
  return comparisons.filter((comparison) => evidenceOf(comparison) === evidence);
}
function describeInputs(comparisons) {
  const counts = comparisons.map(({ inputs_tried = 0 }) => inputs_tried);
  const fewest = counts.reduce((left, right) => Math.min(left, right));
  if (fewest === 0) return "the rows at hand";
  const floor = counts.some((count) => count > fewest) ? "at least " : "";
  return `the rows at hand and ${floor}${(0, import_words_shared.counted)(fewest, "made-up input")}`;
}
