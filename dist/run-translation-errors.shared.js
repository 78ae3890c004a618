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
  RefusedSql: () => RefusedSql,
  Untranslatable: () => Untranslatable,
  speakerOf: () => speakerOf
});
module.exports = stdin_exports;
var import_database_errors_shared = require("./database-errors.shared.js");
var RefusedSql = class extends import_database_errors_shared.SqlError {
  constructor(message, fields, title) {
    super(message, fields);
    this.title = title;
  }
  title;
};
var Untranslatable = class extends import_database_errors_shared.SqlError {
  constructor(message, sql, position) {
    super(message, { code: "0A000", sql, position });
  }
};
function speakerOf(error) {
  return error instanceof RefusedSql ? `${error.title} would refuse this` : "Postgres says";
}
