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
  dialect: () => import_dialects_duckdb_aggregates_shared.dialect
});
module.exports = stdin_exports;
var import_dialects_duckdb_aggregates_shared = require("./dialects-duckdb-aggregates.shared.js");
var import_dialects_common_dates_strftime_shared = require("./dialects-common-dates-strftime.shared.js");
var import_dialects_common_geography_shared = require("./dialects-common-geography.shared.js");
var import_dialects_common_json_reading_shared = require("./dialects-common-json-reading.shared.js");
var import_dialects_common_printing_shared = require("./dialects-common-printing.shared.js");
var import_dialects_common_formats_shared = require("./dialects-common-formats.shared.js");
var import_dialects_common_widths_shared = require("./dialects-common-widths.shared.js");
var import_dialects_common_aggregates_shared = require("./dialects-common-aggregates.shared.js");
var import_dialects_rules_coercion_shared = require("./dialects-rules-coercion.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
