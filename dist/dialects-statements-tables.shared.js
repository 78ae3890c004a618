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
  tableNamed: () => tableNamed
});
module.exports = stdin_exports;
var import_dialects_statements_alter_shared = require("./dialects-statements-alter.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
function tableNamed(parser, name) {
  const plain = name.read(parser.qualifiedName);
  if (plain) return plain;
  const written = import_dialects_statements_alter_shared.text`select 1 from ${name}`;
  const query = written.read((sql) => parser.query(sql));
  const [table] = query.kind === "select" ? query.from : [];
  if (table?.kind === "table") return table;
  throw new import_sql_errors_shared.UnsupportedSql("This name of a table cannot be translated.", name.originOf(0));
}
