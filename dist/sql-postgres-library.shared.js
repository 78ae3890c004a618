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
  loadRawParser: () => loadRawParser,
  scanSql: () => scanSql
});
module.exports = stdin_exports;
var loading;
function loadLibrary() {
  loading ??= __loadChunk("./libpg-query-wasm-index.js").then(async (imported) => {
    const library = "default" in imported ? imported.default : imported;
    await library.loadModule();
    return library;
  });
  return loading;
}
async function loadRawParser() {
  const { parseSync } = await loadLibrary();
  return (sql) => {
    try {
      return sql === "" ? [] : parseSync(sql).stmts ?? [];
    } catch {
      return void 0;
    }
  };
}
async function scanSql(sql) {
  return (await loadLibrary()).scanSync(sql).tokens;
}
