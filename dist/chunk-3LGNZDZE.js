"use strict";
const __loadChunk = async (path) => require(path);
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
  loadSqlParser: () => loadSqlParser,
  parseSql: () => parseSql
});
module.exports = stdin_exports;
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var loading;
async function load() {
  const library = await __loadChunk("./wasm-VLRKKYVI.js");
  const { loadModule, parseSync, hasSqlDetails } = "default" in library ? library.default : library;
  await loadModule();
  return (sql) => {
    try {
      return sql === "" ? [] : parseSync(sql).stmts ?? [];
    } catch (error) {
      const position = hasSqlDetails(error) ? (error.sqlDetails?.cursorPosition ?? 0) + 1 : void 0;
      throw new import_chunk_UUUYE3JJ.SqlError(error.message, { code: "42601", position, sql });
    }
  };
}
function loadSqlParser() {
  loading ??= load();
  return loading;
}
async function parseSql(sql) {
  return (await loadSqlParser())(sql);
}
