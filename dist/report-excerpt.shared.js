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
  hasRows: () => hasRows,
  sampleExcerpt: () => sampleExcerpt,
  sourceExcerpt: () => sourceExcerpt
});
module.exports = stdin_exports;
var import_report_text_shared = require("./report-text.shared.js");
var import_words_shared = require("./words.shared.js");
var LINE_WIDTH = 120;
var SAMPLE = { rows: 5, columns: 8, cellWidth: 60 };
var KEPT_ROWS = 100;
function visible(text) {
  return (0, import_report_text_shared.printableLines)(text).join(" ");
}
function sourceExcerpt({ location, source_line: line }) {
  if (!line?.trim()) return [];
  const gutter = String(location?.line ?? "");
  const at = Math.max(0, (location?.column ?? 1) - 1);
  const start = Math.max(0, at - LINE_WIDTH / 2);
  const lead = start > 0 ? "\u2026" : "";
  const shown = `${gutter} | ${lead}${visible((0, import_words_shared.clip)(line.slice(start), LINE_WIDTH))}`;
  if (location?.column === void 0) return [shown];
  const indent = [...lead + visible(line.slice(start, at))].length;
  return [shown, `${" ".repeat(gutter.length)} | ${" ".repeat(indent)}^`];
}
function sampleExcerpt({ columns, rows }, failures = null) {
  const cell = (value) => (0, import_report_text_shared.printable)((0, import_words_shared.clip)(value, SAMPLE.cellWidth));
  const shownColumns = columns.slice(0, SAMPLE.columns).map(cell);
  const shownRows = rows.slice(0, SAMPLE.rows);
  const totalRows = rows.length >= KEPT_ROWS ? Math.max(failures ?? 0, rows.length) : rows.length;
  const moreRows = totalRows - shownRows.length;
  const moreColumns = columns.length - shownColumns.length;
  return {
    columns: shownColumns,
    rows: shownRows.map((row) => shownColumns.map((_, index) => row[index] == null ? null : cell(row[index]))),
    omitted: [moreRows > 0 && (0, import_words_shared.counted)(moreRows, "more row"), moreColumns > 0 && (0, import_words_shared.counted)(moreColumns, "more column")].filter(Boolean).join(" and ")
  };
}
function hasRows(sample) {
  return sample !== void 0 && sample.rows.length > 0 && sample.columns.length > 0;
}
