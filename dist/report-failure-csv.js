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
  renderFailureFiles: () => renderFailureFiles
});
module.exports = stdin_exports;
var import_csv_stringify_lib_api_CsvError_shared = require("./csv-stringify-lib-api-CsvError.shared.js");
var import_report_excerpt_shared = require("./report-excerpt.shared.js");
var import_report_text_shared = require("./report-text.shared.js");
var import_words_shared = require("./words.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var NAME_LENGTH = 100;
var WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
var NEGATIVE_NUMBER = /^-\d+(\.\d+)?(e[-+]?\d+)?$/i;
function renderCsv({ columns, rows }) {
  return (0, import_csv_stringify_lib_api_CsvError_shared.stringify)([columns, ...rows], {
    escape_formulas: true,
    // Quotes tell an empty text from NULL, and keep a cell whole where spreadsheets split at semicolons or tabs.
    quoted_match: /^$|^ |[;\t\r]/,
    cast: { string: (value) => NEGATIVE_NUMBER.test(value) ? { value, escape_formulas: false } : value }
  });
}
function renderFailureFiles(results) {
  const files = /* @__PURE__ */ new Map();
  const uses = /* @__PURE__ */ new Map();
  for (const { name, sample } of results.toSorted((left, right) => (0, import_words_shared.compareText)(left.id, right.id))) {
    if (!(0, import_report_excerpt_shared.hasRows)(sample)) continue;
    const plain = name.replace(/\W/g, "_").slice(0, NAME_LENGTH);
    const stem = plain === "" || WINDOWS_DEVICE.test(plain) ? `${plain}_` : plain;
    const use = (uses.get(stem.toLowerCase()) ?? 0) + 1;
    uses.set(stem.toLowerCase(), use);
    files.set(use === 1 ? `${stem}.csv` : `${stem}-${use}.csv`, renderCsv(sample));
  }
  return files;
}
