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
  REMEMBERED_TYPE: () => REMEMBERED_TYPE,
  typeNameIn: () => typeNameIn
});
module.exports = stdin_exports;
var import_run_session_shared = require("./run-session.shared.js");
var REMEMBERED_TYPE = `case when starts_with(pg_catalog.format_type(atttypid, null), 'dbt_gate.')
  then pg_catalog.obj_description(atttypid, 'pg_type') end`;
function typeNameIn(database, column) {
  return (0, import_run_session_shared.isTranslating)(database) ? database.typeNameOf(column) : column.type;
}
