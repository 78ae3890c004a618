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
  DIALECT_TITLES: () => import_sql_dialect_titles_shared.DIALECT_TITLES,
  Definitions: () => import_sql_definitions_shared.Definitions,
  InvalidSql: () => import_sql_errors_shared.InvalidSql,
  Lineage: () => import_sql_definitions_shared.Lineage,
  SqlProblem: () => import_sql_errors_shared.SqlProblem,
  UNKNOWN: () => import_sql_binder_bind_shared.UNKNOWN,
  UnreadableSql: () => import_sql_postgres_builtins_shared.UnreadableSql,
  UnsupportedSql: () => import_sql_errors_shared.UnsupportedSql,
  WAREHOUSES: () => import_sql_dialect_titles_shared.WAREHOUSES,
  adapterChain: () => import_sql_dialect_titles_shared.adapterChain,
  bind: () => import_sql_binder_bind_shared.bind,
  childrenOf: () => import_sql_walk_shared.childrenOf,
  conjunctsOf: () => import_sql_walk_shared.conjunctsOf,
  differences: () => import_sql_definitions_shared.differences,
  dispatchedName: () => import_sql_dialect_titles_shared.dispatchedName,
  emit: () => import_sql_definitions_shared.emit,
  fingerprintOf: () => import_sql_walk_shared.fingerprintOf,
  impliedName: () => import_sql_postgres_column_names_shared.impliedName,
  isAggregate: () => import_sql_binder_bind_shared.isAggregate,
  isBuiltIn: () => import_sql_binder_bind_shared.isBuiltIn,
  isQuery: () => import_sql_walk_shared.isQuery,
  isRoutine: () => import_sql_binder_bind_shared.isRoutine,
  isSameLogic: () => import_sql_definitions_shared.isSameLogic,
  isSameTree: () => import_sql_walk_shared.isSameTree,
  isSelect: () => import_sql_definitions_shared.isSelect,
  isVolatile: () => import_sql_binder_bind_shared.isVolatile,
  loadParser: () => import_sql_definitions_shared.loadParser,
  mapChildren: () => import_sql_walk_shared.mapChildren,
  negate: () => import_sql_definitions_shared.negate,
  nodesIn: () => import_sql_walk_shared.nodesIn,
  normalize: () => import_sql_definitions_shared.normalize,
  returnsSet: () => import_sql_binder_bind_shared.returnsSet,
  rewrite: () => import_sql_walk_shared.rewrite,
  selectOf: () => import_sql_select_shared.selectOf,
  shortened: () => import_sql_dialect_titles_shared.shortened,
  simplify: () => import_sql_definitions_shared.simplify,
  storedIdentifier: () => import_sql_dialect_titles_shared.storedIdentifier,
  storedTablesIn: () => import_sql_walk_shared.storedTablesIn,
  storedType: () => import_sql_binder_bind_shared.storedType,
  swappedCase: () => import_sql_dialect_titles_shared.swappedCase,
  typeNamed: () => import_sql_binder_bind_shared.typeNamed,
  unlessRefused: () => import_sql_errors_shared.unlessRefused,
  warehouseOf: () => import_sql_dialect_titles_shared.warehouseOf
});
module.exports = stdin_exports;
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
