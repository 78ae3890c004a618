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
  warehouseColumns: () => warehouseColumns
});
module.exports = stdin_exports;
var import_dialects_adapters_shared = require("./dialects-adapters.shared.js");
var import_run_seeds_cell_types_shared = require("./run-seeds-cell-types.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_dialects_index_shared = require("./dialects-index.shared.js");
var import_sql_warehouse_cursor_shared = require("./sql-warehouse-cursor.shared.js");
var import_sql_warehouse_refusal_shared = require("./sql-warehouse-refusal.shared.js");
var import_dialects_columns_shared = require("./dialects-columns.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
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
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
function readWhole(cell) {
  const rounded = Math.sign(Number(cell)) * Math.round(Math.abs(Number(cell)));
  return import_run_seeds_cell_types_shared.INTEGER.read(cell) ?? (Number.isNaN(rounded) ? import_run_seeds_cell_types_shared.TEXT.read(cell) : String(rounded));
}
function readZoned(cell) {
  const [, day, time = "00:00:00", hours = "+00", minutes = "00"] = /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+))? ?(?:Z|([+-]\d\d):?(\d\d)?)?$/.exec(cell.trim()) ?? [];
  return day ? `${day} ${time}${hours}:${minutes}` : import_run_seeds_cell_types_shared.TEXT.read(cell);
}
var READERS = { int: readWhole, zoned: readZoned };
async function warehouseColumns(warehouse, seed, columns) {
  const [{ dialect, parser }, { seedTypes }] = await Promise.all([(0, import_dialects_index_shared.loadTranslator)(warehouse), (0, import_dialects_adapters_shared.loadAdapter)(warehouse)]);
  const isQuoted = (0, import_project_config_shared.quotesSeedColumns)(warehouse, seed.config.get("quote_columns"));
  return columns.map(({ name, inferred, declared, isLong }) => {
    const isWide = warehouse === "snowflake" && inferred === import_run_seeds_cell_types_shared.INTEGER && isLong;
    const written = declared ?? (isWide ? "number(38, 0)" : seedTypes[inferred.agateType ?? "Text"]);
    const type = dialect.typeOf(parser.type(written));
    const hasOwnQuotes = !isQuoted && /^".*"$/.test(name);
    const stored = (0, import_sql_dialect_titles_shared.storedIdentifier)(warehouse, hasOwnQuotes ? name.slice(1, -1) : name, isQuoted || hasOwnQuotes);
    return {
      name: stored,
      sqlType: (0, import_dialects_types_shared.storageOf)(type),
      warehouseType: type,
      read: declared && READERS[(0, import_dialects_types_shared.kindOf)(type)] || inferred.read,
      definition: `${isQuoted ? (0, import_sql_stored_names_shared.quoteIn)(warehouse, name) : name} ${written}`
    };
  });
}
