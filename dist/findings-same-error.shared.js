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
  isSameError: () => isSameError,
  ranOutOfTime: () => ranOutOfTime
});
module.exports = stdin_exports;
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var ranOutOfTime = (failure) => failure?.sqlState === import_database_session_faults_shared.QUERY_CANCELED;
function isSameError(one, other) {
  return one.message === other?.message || ranOutOfTime(one) && ranOutOfTime(other);
}
