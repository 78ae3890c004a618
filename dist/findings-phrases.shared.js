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
  againstBefore: () => againstBefore,
  figure: () => figure,
  percent: () => percent,
  quoted: () => quoted,
  quotedValues: () => quotedValues,
  rowsOf: () => rowsOf
});
module.exports = stdin_exports;
var import_words_shared = require("./words.shared.js");
var NAMES_SHOWN = 4;
var LONGEST_VALUE = 40;
function quoted(names) {
  return (0, import_words_shared.someOf)(names, NAMES_SHOWN, (name) => `\`${name}\``);
}
function quotedValues(values) {
  return quoted(values.map((value) => (0, import_words_shared.clip)(value.replaceAll("`", "'"), LONGEST_VALUE) || "''"));
}
function percent(share) {
  const value = share * 100;
  if (value > 0 && value < 0.01) return "less than 0.01%";
  const scale = value < 1 ? 100 : value < 10 ? 10 : 1;
  return `${(0, import_words_shared.number)(Math.floor(value * scale + 1e-9) / scale)}%`;
}
function rowsOf(part, whole) {
  return `${(0, import_words_shared.number)(part)} of ${(0, import_words_shared.counted)(whole, "row")} (${percent(whole === 0 ? 0 : part / whole)})`;
}
function figure(text) {
  if (text === null) return "nothing";
  const value = Number(text);
  if (!Number.isFinite(value) || !text.includes(".")) return Number.isSafeInteger(value) ? (0, import_words_shared.number)(value) : text;
  const [whole = "", places] = String(Number(value.toPrecision(12))).split(".");
  return [(0, import_words_shared.grouped)(whole), ...places ? [places] : []].join(".");
}
function againstBefore(before, after) {
  const ratio = after / before;
  if (!Number.isFinite(ratio) || ratio <= 0) return void 0;
  if (ratio >= 2) return `${(0, import_words_shared.number)(Number(ratio.toPrecision(3)))} times what it did`;
  if (ratio <= 0.1) return `1/${(0, import_words_shared.number)(Number((1 / ratio).toPrecision(3)))} of what it did`;
  return `${percent(Math.abs(ratio - 1))} ${after > before ? "more" : "less"} than it did`;
}
