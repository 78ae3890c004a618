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
  isFailure: () => isFailure,
  isFailureOrWarning: () => isFailureOrWarning,
  postgresSqlOf: () => postgresSqlOf,
  shownSql: () => shownSql
});
module.exports = stdin_exports;
function shownSql({ sql, sqlMayHoldValues }) {
  return sqlMayHoldValues ? void 0 : sql;
}
function postgresSqlOf(outcome) {
  return outcome?.postgresSql ?? outcome?.sql;
}
function isFailure({ status }) {
  return status === "fail" || status === "error" || status === "runtime error";
}
function isFailureOrWarning(outcome) {
  return outcome !== void 0 && (isFailure(outcome) || outcome.status === "warn");
}
