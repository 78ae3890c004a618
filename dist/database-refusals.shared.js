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
  orRefusal: () => orRefusal,
  unlessFatal: () => unlessFatal
});
module.exports = stdin_exports;
var import_database_errors_shared = require("./database-errors.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
async function orRefusal(work) {
  try {
    return await work;
  } catch (error) {
    if (error instanceof import_database_errors_shared.SqlError) return error;
    throw error;
  }
}
function unlessFatal(error) {
  if (error instanceof import_database_errors_shared.DatabaseUnavailable || !(error instanceof import_errors_shared.UserError || error instanceof import_database_errors_shared.SqlError || error instanceof import_sql_errors_shared.SqlProblem))
    throw error;
}
