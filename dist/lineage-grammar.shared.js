"use strict";
const __loadChunk = async (path) => require(path);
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
  grammarOf: () => grammarOf,
  loadGrammar: () => loadGrammar,
  tablesReadBy: () => tablesReadBy
});
module.exports = stdin_exports;
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
function unlessUnread(read) {
  try {
    return read();
  } catch (error) {
    return (0, import_database_refusals_shared.unlessFatal)(error);
  }
}
async function loadGrammar(dialect) {
  const { statements, query, expression, ...binder } = await loadPlainGrammar(dialect);
  return { ...binder, statements: (0, import_memoized_shared.memoized)(statements), query: (0, import_memoized_shared.memoized)(query), expression: (0, import_memoized_shared.memoized)(expression) };
}
async function loadPlainGrammar(dialect) {
  if (dialect === "postgres") return { ...await (0, import_sql_definitions_shared.loadParser)(), bind: import_sql_binder_bind_shared.bind, storedTable: (table) => table };
  const translator = await (await __loadChunk("./dialects-index.js")).loadTranslator(dialect);
  return {
    statements: () => void 0,
    query: (sql) => unlessUnread(() => translator.parser.query(sql)),
    expression: (sql) => unlessUnread(() => translator.parser.expression(sql)),
    bind: (query, catalog) => translator.bind(query, catalog),
    storedTable: (table) => (0, import_sql_stored_names_shared.storedTable)(dialect, table)
  };
}
var grammars = /* @__PURE__ */ new WeakMap();
function grammarOf({ project, templates }) {
  return (0, import_memoized_shared.memoized)((_) => loadGrammar(project.dialect), grammars)(templates);
}
function tablesReadBy(grammar, sql) {
  const query = sql === void 0 ? void 0 : grammar.query(sql);
  const tables = query && (0, import_sql_walk_shared.storedTablesIn)(query).map(grammar.storedTable);
  return tables?.map(({ schema = import_compile_invocation_shared.DEFAULT_SCHEMA, name }) => (0, import_sql_quoting_shared.qualifiedName)(schema, name));
}
