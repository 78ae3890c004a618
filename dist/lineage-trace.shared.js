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
  downstreamOf: () => downstreamOf,
  upstreamOf: () => upstreamOf
});
module.exports = stdin_exports;
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var ColumnSet = class {
  columns = /* @__PURE__ */ new Map();
  constructor(columns = []) {
    this.add(columns);
  }
  has = (column) => this.columns.has((0, import_lineage_columns_shared.keyOf)(column));
  add(columns) {
    for (const column of columns) if (!this.has(column)) this.columns.set((0, import_lineage_columns_shared.keyOf)(column), column);
  }
  /** Also gives those that are added meanwhile. */
  values() {
    return this.columns.values();
  }
  without(other) {
    return [...this.values()].filter((column) => !other.has(column));
  }
};
function upstreamOf(inputs, start) {
  const { project } = inputs.bound;
  const values = new ColumnSet([start]);
  for (const column of values.values()) values.add(inputs.ofColumn(column).values);
  const all = new ColumnSet(values.values());
  const unresolved = /* @__PURE__ */ new Set();
  for (const id of project.graph.withAncestors([start.table])) {
    if (!isRelation(inputs, id)) continue;
    const { filters, isResolved } = inputs.ofRows(id);
    all.add(filters);
    if (!isResolved) unresolved.add(id);
  }
  for (const column of all.values()) {
    const own = inputs.ofColumn(column);
    all.add([...own.values, ...own.filters]);
    if (!own.isResolved) unresolved.add(column.table);
  }
  return { values: values.without(new ColumnSet([start])), filters: all.without(values), unresolved: [...unresolved] };
}
function isRelation({ bound }, id) {
  const node = (0, import_project_project_shared.nodeOf)(bound.project, id);
  return (0, import_project_nodes_shared.hasRelation)(node) && !(0, import_project_nodes_shared.isTest)(node) && !["function", "analysis", "operation"].includes(node.kind);
}
function downstreamOf(inputs, id, names, withRows = false) {
  const { project } = inputs.bound;
  const start = new ColumnSet(names.map((name) => ({ table: id, name })));
  const values = new ColumnSet(start.values());
  const all = new ColumnSet([...start.values(), ...withRows ? inputs.columnsOf(id) : []]);
  const rows = new Set(withRows ? [id] : []);
  const unresolved = [];
  const { buildGraph } = project;
  const below = buildGraph.withDescendants([id]);
  const reached = /* @__PURE__ */ new Set([id]);
  for (const child of [...project.nodes.keys()].filter(
    (one) => below.has(one) && one !== id && isRelation(inputs, one)
  )) {
    const parents = buildGraph.parentsOf(child);
    if (!parents.some((parent) => reached.has(parent))) continue;
    const ofRows = inputs.ofRows(child);
    if (!ofRows.isResolved || ofRows.filters.some(all.has) || parents.some((parent) => rows.has(parent)))
      rows.add(child);
    let isResolved = ofRows.isResolved;
    for (const column of inputs.columnsOf(child)) {
      const own = inputs.ofColumn(column);
      isResolved &&= own.isResolved;
      if (own.values.some(values.has)) values.add([column]);
      if (!rows.has(child) && own.isResolved && !own.values.some(all.has) && !own.filters.some(all.has)) continue;
      all.add([column]);
      reached.add(child);
    }
    if (rows.has(child)) reached.add(child);
    if (!isResolved) unresolved.push(child);
  }
  const filters = all.without(values).filter(({ table }) => table !== id);
  return { values: values.without(start), filters, unresolved, rows, has: all.has };
}
