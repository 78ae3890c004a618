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
  loadTranslator: () => import_dialects_index_shared.loadTranslator
});
module.exports = stdin_exports;
var import_dialects_index_shared = require("./dialects-index.shared.js");
var import_sql_warehouse_cursor_shared = require("./sql-warehouse-cursor.shared.js");
var import_sql_warehouse_refusal_shared = require("./sql-warehouse-refusal.shared.js");
var import_dialects_columns_shared = require("./dialects-columns.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_dialects_rules_coercion_shared = require("./dialects-rules-coercion.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_warehouse_keywords_shared = require("./sql-warehouse-keywords.shared.js");
var import_sql_warehouse_tokens_shared = require("./sql-warehouse-tokens.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
