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
  DIALECT_TITLES: () => DIALECT_TITLES,
  WAREHOUSES: () => WAREHOUSES,
  adapterChain: () => adapterChain,
  dispatchedName: () => dispatchedName,
  shortened: () => shortened,
  storedIdentifier: () => storedIdentifier,
  swappedCase: () => swappedCase,
  warehouseOf: () => warehouseOf
});
module.exports = stdin_exports;
var import_node_crypto = require("node:crypto");
var DIALECT_TITLES = {
  postgres: "Postgres",
  snowflake: "Snowflake",
  bigquery: "BigQuery",
  databricks: "Databricks",
  redshift: "Redshift",
  duckdb: "DuckDB"
};
var WAREHOUSES = ["snowflake", "bigquery", "databricks", "redshift", "duckdb"];
function warehouseOf(dialect) {
  return dialect === "postgres" ? void 0 : dialect;
}
var PARENTS = { redshift: "postgres", databricks: "spark" };
function adapterChain(dialect) {
  const parent = PARENTS[dialect];
  return parent ? [dialect, parent, "default"] : [dialect, "default"];
}
function dispatchedName(dialect, macroName) {
  const adapter = adapterChain(dialect).find((name) => macroName.startsWith(`${name}__`));
  return adapter ? macroName.slice(adapter.length + 2) : macroName;
}
var LONGEST_NAME = 63;
var HASH_LENGTH = 8;
function shortened(name) {
  if (Buffer.byteLength(name) <= LONGEST_NAME) return name;
  const start = [...name].slice(0, LONGEST_NAME - HASH_LENGTH - 1);
  while (Buffer.byteLength(start.join("")) >= LONGEST_NAME - HASH_LENGTH) start.pop();
  return `${start.join("")}_${(0, import_node_crypto.createHash)("sha256").update(name).digest("hex").slice(0, HASH_LENGTH)}`;
}
function swappedCase(name) {
  const [lower, upper] = [name.toLowerCase(), name.toUpperCase()];
  return name === upper ? lower : name === lower ? upper : name;
}
function storedIdentifier(warehouse, name, isQuoted) {
  return shortened(warehouse === "snowflake" && isQuoted ? swappedCase(name) : name.toLowerCase());
}
