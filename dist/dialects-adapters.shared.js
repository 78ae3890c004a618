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
  loadAdapter: () => loadAdapter
});
module.exports = stdin_exports;
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var LOADERS = {
  postgres: async () => ({ ADAPTER: import_compile_adapter_traits_shared.POSTGRES_ADAPTER }),
  snowflake: () => __loadChunk("./dialects-snowflake-adapter.js"),
  bigquery: () => __loadChunk("./dialects-bigquery-adapter.js"),
  databricks: () => __loadChunk("./dialects-databricks-adapter.js"),
  redshift: () => __loadChunk("./dialects-redshift-adapter.js"),
  duckdb: () => __loadChunk("./dialects-duckdb-adapter.js")
};
async function loadAdapter(dialect) {
  return (await LOADERS[dialect]()).ADAPTER;
}
