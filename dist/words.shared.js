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
  clip: () => clip,
  compareText: () => compareText,
  counted: () => counted,
  grouped: () => grouped,
  number: () => number,
  someOf: () => someOf
});
module.exports = stdin_exports;
function grouped(digits) {
  return digits.replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count, noun) {
  return `${grouped(String(count))} ${noun}${count === 1 ? "" : "s"}`;
}
function clip(text, length) {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026`;
}
function number(value) {
  return Number.isInteger(value) ? grouped(String(value)) : String(value);
}
function someOf(items, shown, describe) {
  const words = items.slice(0, shown).map(describe);
  if (items.length > shown) words.push(`${number(items.length - shown)} more`);
  const last = words.pop() ?? "";
  return words.length === 0 ? last : `${words.join(", ")} and ${last}`;
}
function compareText(left, right) {
  if (left === right) return 0;
  return left < right ? -1 : 1;
}
