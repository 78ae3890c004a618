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
  FixtureLoader: () => FixtureLoader
});
module.exports = stdin_exports;
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var FixtureLoader = class {
  constructor(warehouse, head, base) {
    this.warehouse = warehouse;
    this.head = head;
    this.base = base;
  }
  warehouse;
  head;
  base;
  /** Makes the tables of sources, and of models that are stood in for, from the fixtures of the head or the base. */
  async load(project, nodes) {
    const { warehouse, head, base } = this;
    const tables = nodes.filter((node) => node.kind === "source" || node.kind === "model");
    if (tables.length === 0) return;
    const { loadFixture } = await __loadChunk("./sources-fixtures-load.js");
    await warehouse.createSchemasFor(tables.map(({ relation }) => relation));
    for (const node of tables) {
      const notices = await warehouse.database.withConnection(async (connection) => {
        if (warehouse.mayHold(node.relation) && node.kind === "model")
          await connection.query(`drop table if exists ${(0, import_run_warehouse_shared.sqlName)(node.relation)} cascade`);
        return loadFixture(connection, project, node, base ? [head.project, base] : [head.project]);
      });
      warehouse.add(node.relation);
      if (project === head.project) for (const notice of notices) head.invocation.notice(notice);
    }
  }
};
