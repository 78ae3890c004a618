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
  queryLines: () => queryLines
});
module.exports = stdin_exports;
var import_chunk_5FHBK3VR = require("./chunk-5FHBK3VR.js");
var import_chunk_5YDLISYB = require("./chunk-5YDLISYB.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
function queryLines({ columns, rows, command, rowCount }) {
  if (columns.length === 0) return [`${command} ${rowCount ?? ""}`.trim()];
  const cells = rows.map((row) => row.map((cell) => cell?.replaceAll("\n", "\\n") ?? "NULL"));
  return [...(0, import_chunk_5FHBK3VR.markdownTable)([columns.map((column) => column.name), ...cells]).split("\n"), (0, import_chunk_5YDLISYB.counted)(rows.length, "row")];
}
