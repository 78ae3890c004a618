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
  mendQuotes: () => mendQuotes
});
module.exports = stdin_exports;
function mendQuotes(original, delimiter) {
  const mark = delimiter.replace(/[\\\]^-]/g, "\\$&");
  const cell = new RegExp(`(?:"([^"]*(?:""[^"]*)*)("?))?([^${mark}\\r\\n]*)(\\r\\n|[^]|$)`, "g");
  let row = 1;
  let faultyRow;
  const text = original.replace(cell, (whole, quoted, closing = "", bare = "", end = "") => {
    const isFaulty = quoted !== void 0 && (closing === "" || bare !== "");
    if (isFaulty) faultyRow ??= row;
    if (/[\r\n]/.test(end)) row++;
    return isFaulty || bare.includes('"') ? `"${quoted ?? ""}${bare.replaceAll('"', '""')}"${end}` : whole;
  });
  return { text, faultyRow };
}
