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
  storedColumns: () => storedColumns,
  storedSchemas: () => storedSchemas
});
module.exports = stdin_exports;
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_dialects_index_shared = require("./dialects-index.shared.js");
var import_sql_warehouse_cursor_shared = require("./sql-warehouse-cursor.shared.js");
var import_sql_warehouse_refusal_shared = require("./sql-warehouse-refusal.shared.js");
var import_dialects_columns_shared = require("./dialects-columns.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_run_translation_catalog_shared = require("./run-translation-catalog.shared.js");
var import_run_translation_type_names_shared = require("./run-translation-type-names.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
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
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var inPostgres = (session) => ({
  query: (sql) => session.stored?.(sql) ?? session.query(sql)
});
async function storedColumns({ dialect, adapter }, session, relation) {
  const warehouse = (0, import_sql_dialect_titles_shared.warehouseOf)(dialect);
  if (!warehouse) return [];
  const { schema, name } = relation.stored;
  const table = schema ? (0, import_sql_quoting_shared.qualifiedName)(schema, name) : (0, import_sql_quoting_shared.quoteName)(name);
  const [{ dialect: types }, tables] = await Promise.all([
    (0, import_dialects_index_shared.loadTranslator)(warehouse),
    (0, import_run_translation_catalog_shared.readColumns)(inPostgres(session), [table])
  ]);
  const style = adapter.columns;
  return (tables.get(table) ?? []).map(({ name: name2, type }) => {
    const shown = (0, import_sql_stored_names_shared.shownName)(dialect, name2);
    return style.describe?.(shown, type, (part) => types.nameOf(part)) ?? (0, import_compile_context_column_class_shared.describedColumn)(style, shown, types.nameOf(type));
  });
}
async function storedSchemas(warehouse, session, database) {
  const { rows } = await inPostgres(session).query(
    "select nspname::text from pg_catalog.pg_namespace where nspname !~ '^pg_' order by 1"
  );
  const wanted = (database ?? import_sql_stored_names_shared.HOME_DATABASE).replace(/["`]/g, "").toLowerCase();
  return rows.flatMap(([stored]) => {
    const [schema = "", owner = import_sql_stored_names_shared.HOME_DATABASE] = (stored ?? "").split(".").reverse();
    if (owner.toLowerCase() !== wanted) return [];
    return (0, import_sql_stored_names_shared.shownName)(warehouse, stored === "public" ? (0, import_sql_stored_names_shared.homeSchema)(warehouse) : schema);
  });
}
