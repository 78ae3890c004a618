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
  NOT_ADMITTED: () => NOT_ADMITTED,
  QUERY_CANCELED: () => QUERY_CANCELED,
  TOO_MANY_CONNECTIONS: () => TOO_MANY_CONNECTIONS,
  WRONG_PASSWORD: () => WRONG_PASSWORD,
  cancelled: () => cancelled,
  codeOf: () => codeOf,
  connectionLost: () => connectionLost,
  errorFor: () => errorFor,
  reasonOf: () => reasonOf
});
module.exports = stdin_exports;
var import_database_errors_shared = require("./database-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var TOO_MANY_CONNECTIONS = "53300";
var NOT_ADMITTED = "28000";
var WRONG_PASSWORD = "28P01";
var QUERY_CANCELED = "57014";
var FAULTS = {
  "53000": "ran out of resources",
  "53100": "ran out of disk space",
  "53200": "ran out of memory",
  "57P01": "was shut down, or our session was ended",
  "57P02": "crashed",
  "57P04": "was dropped",
  "58000": "met a system error",
  "58030": "could not read or write its files",
  XX001: "has corrupt data",
  XX002: "has a corrupt index"
};
function codeOf(error) {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : void 0;
}
function reasonOf(error) {
  return (0, import_errors_shared.messageOf)(error) || (codeOf(error) ?? "no reason was given");
}
function cancelled() {
  return new import_database_errors_shared.DatabaseUnavailable("The run was cancelled.");
}
function connectionLost() {
  return new import_database_errors_shared.DatabaseUnavailable("The connection to the database was lost during the run.");
}
function errorFor(error, sql, completed) {
  const { code, severity, detail, hint, where: context, routine } = error;
  if (code === void 0 || severity === void 0) return connectionLost();
  const fault = FAULTS[code] ?? (severity === "FATAL" || severity === "PANIC" ? "ended our session" : void 0);
  if (fault) return new import_database_errors_shared.DatabaseUnavailable(`The database ${fault} during the run (SQLSTATE ${code}).`);
  const position = error.position ? Number(error.position) : void 0;
  return new import_database_errors_shared.SqlError(error.message, { code, detail, hint, position, context, routine, completed, sql });
}
