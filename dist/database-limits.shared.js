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
  MAX_RESULT_BYTES: () => MAX_RESULT_BYTES,
  MAX_ROWS: () => MAX_ROWS,
  tooMuchFetched: () => tooMuchFetched,
  tookTooLong: () => tookTooLong
});
module.exports = stdin_exports;
var import_database_errors_shared = require("./database-errors.shared.js");
var MAX_ROWS = 5e5;
var MAX_RESULT_BYTES = 64 * 2 ** 20;
function tooMuchFetched(sql) {
  const limits = `${MAX_ROWS.toLocaleString("en-US")} rows or ${MAX_RESULT_BYTES / 2 ** 20} MiB`;
  return new import_database_errors_shared.LimitExceeded(`the query returned more than ${limits}, the most that one query may fetch`, {
    code: "54000",
    hint: "Filter, aggregate or limit the rows.",
    sql
  });
}
function tookTooLong(sql, seconds) {
  return new import_database_errors_shared.LimitExceeded(`the query ran for more than ${seconds} s, the time limit for one query`, {
    code: "57014",
    sql
  });
}
