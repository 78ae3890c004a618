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
  Definitions: () => import_sql_binder_bind_shared.Definitions,
  Lineage: () => import_sql_binder_bind_shared.Lineage,
  UNKNOWN: () => import_sql_binder_bind_shared.UNKNOWN,
  UnreadableSql: () => import_sql_binder_bind_shared.UnreadableSql,
  bind: () => import_sql_binder_bind_shared.bind,
  childrenOf: () => import_sql_binder_bind_shared.childrenOf,
  conjunctsOf: () => import_sql_binder_bind_shared.conjunctsOf,
  differences: () => import_sql_binder_bind_shared.differences,
  emit: () => import_sql_binder_bind_shared.emit,
  fingerprintOf: () => import_sql_binder_bind_shared.fingerprintOf,
  impliedName: () => import_sql_binder_bind_shared.impliedName,
  isAggregate: () => import_sql_binder_bind_shared.isAggregate,
  isBuiltIn: () => import_sql_binder_bind_shared.isBuiltIn,
  isQuery: () => import_sql_binder_bind_shared.isQuery,
  isSameTree: () => import_sql_binder_bind_shared.isSameTree,
  isSelect: () => import_sql_binder_bind_shared.isSelect,
  isVolatile: () => import_sql_binder_bind_shared.isVolatile,
  loadParser: () => import_sql_binder_bind_shared.loadParser,
  mapChildren: () => import_sql_binder_bind_shared.mapChildren,
  negate: () => import_sql_binder_bind_shared.negate,
  nodesIn: () => import_sql_binder_bind_shared.nodesIn,
  normalize: () => import_sql_binder_bind_shared.normalize,
  returnsSet: () => import_sql_binder_bind_shared.returnsSet,
  rewrite: () => import_sql_binder_bind_shared.rewrite,
  simplify: () => import_sql_binder_bind_shared.simplify,
  storedType: () => import_sql_binder_bind_shared.storedType,
  typeNamed: () => import_sql_binder_bind_shared.typeNamed
});
module.exports = stdin_exports;
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_group_shared = require("./group.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
