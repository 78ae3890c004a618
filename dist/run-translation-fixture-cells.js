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
  textIn: () => textIn,
  typedCellIn: () => typedCellIn
});
module.exports = stdin_exports;
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var NESTED_TYPES = ["array", "struct", "map"];
function textIn(warehouse, value) {
  if (warehouse === "duckdb") return `'${value.replaceAll("'", "''")}'`;
  return `'${value.replaceAll("\\", "\\\\").replaceAll("'", "\\'").replaceAll("\n", "\\n").replaceAll("\r", "\\r")}'`;
}
function literalOf(warehouse, cell) {
  if (typeof cell === "string" || cell instanceof import_jinja_modules_arguments_shared.PyDate || cell instanceof import_jinja_modules_arguments_shared.PyDateTime)
    return textIn(warehouse, (0, import_jinja_access_shared.str)(cell));
  if (Array.isArray(cell)) {
    const items = cell.map((item) => literalOf(warehouse, item)).join(", ");
    return warehouse === "databricks" ? `array(${items})` : `[${items}]`;
  }
  if (!(cell instanceof import_jinja_access_shared.Dict)) return cell === null ? "null" : (0, import_jinja_access_shared.str)(cell);
  const fields = cell.entries().map(([name, value]) => {
    const sql = literalOf(warehouse, value);
    return warehouse === "duckdb" ? `${textIn(warehouse, (0, import_jinja_access_shared.str)(name))}: ${sql}` : `${sql} as \`${(0, import_jinja_access_shared.str)(name)}\``;
  });
  return warehouse === "duckdb" ? `{${fields.join(", ")}}` : `struct(${fields.join(", ")})`;
}
function typedCellIn(warehouse, cell, type) {
  const lower = type.toLowerCase();
  const isCollection = Array.isArray(cell) || cell instanceof import_jinja_access_shared.Dict;
  const isNested = NESTED_TYPES.some((kind) => lower.startsWith(kind));
  const cast = (sql) => `cast(${sql} as ${lower.startsWith("varchar(") ? "varchar" : type})`;
  if (warehouse === "redshift" && isCollection) return `json_parse(${textIn(warehouse, (0, import_jinja_access_shared.dumpJson)(cell))})`;
  if (warehouse === "snowflake" && isCollection) return cast(`parse_json(${textIn(warehouse, (0, import_jinja_access_shared.dumpJson)(cell))})`);
  if (warehouse === "bigquery" && lower === "json" && cell !== null)
    return `parse_json(${textIn(warehouse, typeof cell === "string" ? cell : (0, import_jinja_access_shared.dumpJson)(cell))})`;
  const takesSql = isNested && (warehouse === "bigquery" || warehouse === "databricks");
  if (takesSql && typeof cell === "string") return cast(cell);
  if (takesSql && warehouse === "bigquery" && Array.isArray(cell) && cell.length > 0) {
    const element = type.slice("array<".length, -1);
    return `[${cell.map((item) => typedCellIn(warehouse, item, element)).join(", ")}]`;
  }
  return cast(literalOf(warehouse, cell));
}
