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
  CASE_LOCALES: () => CASE_LOCALES,
  PRIVATE_NAME: () => PRIVATE_NAME,
  sessionArguments: () => sessionArguments,
  settingArguments: () => settingArguments
});
module.exports = stdin_exports;
var PRIVATE_NAME = "dbt_gate";
var SESSION_SETTINGS = {
  TimeZone: "UTC",
  DateStyle: "ISO,MDY",
  IntervalStyle: "postgres",
  search_path: "public",
  lc_monetary: "C",
  lc_numeric: "C",
  lc_time: "C",
  default_text_search_config: "pg_catalog.english",
  standard_conforming_strings: "on",
  extra_float_digits: "1",
  bytea_output: "hex",
  client_min_messages: "error",
  default_transaction_read_only: "off",
  statement_timeout: "0",
  synchronous_commit: "off",
  jit: "off",
  work_mem: "32MB",
  temp_buffers: "64MB",
  // Either would let the order of rows, and so a sum of floats, differ between two runs.
  max_parallel_workers_per_gather: "0",
  synchronize_seqscans: "off"
};
function settingArguments(settings) {
  return Object.entries(settings).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
}
function sessionArguments() {
  return settingArguments(SESSION_SETTINGS);
}
var CASE_LOCALES = ["C.UTF-8", "en_US.UTF-8", "en-US", "C"];
