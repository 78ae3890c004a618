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
  reachesBeyond: () => reachesBeyond,
  rowWrites: () => rowWrites
});
module.exports = stdin_exports;
var import_dialects_statements_tables_shared = require("./dialects-statements-tables.shared.js");
var import_dialects_statements_alter_shared = require("./dialects-statements-alter.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_sql_warehouse_cursor_shared = require("./sql-warehouse-cursor.shared.js");
var import_sql_warehouse_refusal_shared = require("./sql-warehouse-refusal.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_warehouse_keywords_shared = require("./sql-warehouse-keywords.shared.js");
var import_sql_warehouse_tokens_shared = require("./sql-warehouse-tokens.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
async function reachesBeyond(warehouse, sql, own) {
  const parser = await (0, import_sql_warehouse_cursor_shared.loadWarehouseParser)(warehouse);
  const reaches = () => (0, import_dialects_statements_alter_shared.statementsOf)(sql, warehouse).map(import_dialects_statements_alter_shared.readCommand).some(({ changes }) => {
    const tables = changes?.map(({ text }) => (0, import_sql_stored_names_shared.storedTable)(warehouse, (0, import_dialects_statements_tables_shared.tableNamed)(parser, text)));
    return !tables?.every(({ schema = own.schema, name }) => schema === own.schema && name === own.name);
  });
  return (0, import_sql_errors_shared.unlessRefused)(reaches) ?? false;
}
function rowWrites(warehouse, sql, own) {
  const writes = () => (0, import_dialects_statements_alter_shared.statementsOf)(sql, warehouse).flatMap((cursor) => {
    const text = JSON.stringify(cursor.words.map((word) => word.toLowerCase() === own ? "this" : word));
    const { changes = [], writesRows } = (0, import_dialects_statements_alter_shared.readCommand)(cursor);
    return writesRows ? changes.map(({ stored }) => ({ text, table: stored === own ? void 0 : stored })) : [];
  });
  return (0, import_sql_errors_shared.unlessRefused)(writes) ?? [];
}
