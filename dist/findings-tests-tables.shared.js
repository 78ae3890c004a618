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
  Tables: () => Tables,
  idOf: () => idOf,
  tablesIn: () => tablesIn
});
module.exports = stdin_exports;
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var idOf = ({ schema = import_compile_invocation_shared.DEFAULT_SCHEMA, name }) => (0, import_sql_quoting_shared.qualifiedName)(schema, name);
var tablesIn = (query) => (0, import_sql_walk_shared.nodesIn)(query).filter((node) => node.kind === "table");
var Tables = class {
  constructor(database) {
    this.database = database;
  }
  database;
  known = /* @__PURE__ */ new Map();
  async load(ids) {
    const wanted = ids.filter((id) => !this.known.has(id));
    if (wanted.length === 0) return;
    const found = await this.database.withConnection((connection) => (0, import_findings_rows_tables_shared.describeTables)(connection, wanted));
    for (const id of wanted) {
      const columns = found.get(id)?.columns.map(({ name, bareType }) => ({ name, type: (0, import_sql_binder_bind_shared.storedType)(bareType) }));
      this.known.set(id, columns && { id, columns });
    }
  }
  get(id) {
    return this.known.get(id ?? "");
  }
};
