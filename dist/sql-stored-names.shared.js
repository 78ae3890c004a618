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
  HOME_DATABASE: () => HOME_DATABASE,
  homeSchema: () => homeSchema,
  quoteIn: () => quoteIn,
  quoteMark: () => quoteMark,
  quoteStored: () => quoteStored,
  shownName: () => shownName,
  storedTable: () => storedTable
});
module.exports = stdin_exports;
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var HOME_DATABASE = "dbt_gate";
function homeSchema(dialect) {
  return dialect === "duckdb" ? "main" : "public";
}
function quoteMark(dialect) {
  return dialect === "bigquery" || dialect === "databricks" ? "`" : '"';
}
function quoteIn(dialect, name) {
  return quoteMark(dialect) === "`" ? `\`${name}\`` : (0, import_sql_quoting_shared.quoteName)(name);
}
function shownName(dialect, stored) {
  return dialect === "snowflake" ? (0, import_sql_dialect_titles_shared.swappedCase)(stored) : stored;
}
function storedTable(warehouse, { database, schema, name }) {
  if (database && database.toLowerCase() !== HOME_DATABASE)
    return { schema: (0, import_sql_dialect_titles_shared.shortened)(`${database}.${schema || homeSchema(warehouse)}`), name };
  return { schema: schema === homeSchema(warehouse) || database && !schema ? "public" : schema, name };
}
function quoteStored(dialect, stored) {
  return quoteIn(dialect, dialect === "snowflake" ? (0, import_sql_dialect_titles_shared.swappedCase)(stored) : stored);
}
