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
  ColumnInputs: () => ColumnInputs,
  keyOf: () => keyOf,
  labelOf: () => labelOf,
  namesIn: () => namesIn
});
module.exports = stdin_exports;
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var NO_INPUTS = { values: [], filters: [], isResolved: true };
var UNRESOLVED = { ...NO_INPUTS, isResolved: false };
function labelOf(project, { table, name }) {
  return `${(0, import_project_nodes_shared.displayName)((0, import_project_project_shared.nodeOf)(project, table))}.${name}`;
}
var keyOf = ({ table, name }) => `${table}\0${name}`;
function namesIn(parser, sql) {
  const expression = parser.expression(sql);
  return expression ? (0, import_sql_walk_shared.nodesIn)(expression).flatMap((node) => node.kind === "column" ? node.name : []) : [];
}
function united(parts) {
  const [only, other] = parts;
  if (only && !other) return only;
  return {
    values: parts.flatMap(({ values }) => values),
    filters: parts.flatMap(({ filters }) => filters),
    isResolved: parts.every(({ isResolved }) => isResolved)
  };
}
var asFilters = (inputs) => ({
  ...inputs,
  values: [],
  filters: [...inputs.values, ...inputs.filters]
});
var QueryInputs = class {
  constructor(binding) {
    this.binding = binding;
    this.lineage = new import_sql_definitions_shared.Lineage(binding);
    this.columns = new Map(binding.output.columns.map((column) => [column.name, column]));
    this.unresolved = new Set(binding.unresolved.map(({ node }) => node));
  }
  binding;
  lineage;
  columns;
  unresolved;
  ofColumn(name) {
    const column = this.columns.get(name);
    return column && this.inputsOf(this.lineage.ofColumn(column));
  }
  ofRows() {
    const inputs = this.inputsOf(this.lineage.ofRows());
    const hasUnknownColumns = this.binding.output.wildcards.some((tables) => tables.length === 0);
    return hasUnknownColumns ? { ...inputs, isResolved: false } : inputs;
  }
  inputsOf({ values, filters, nodes }) {
    return { values, filters, isResolved: !nodes.some((node) => this.unresolved.has(node)) };
  }
};
var ColumnInputs = class {
  constructor(bound) {
    this.bound = bound;
  }
  bound;
  queries = /* @__PURE__ */ new Map();
  columnsOf(id) {
    return this.bound.tableOf(id).columns.map(({ name }) => ({ table: id, name }));
  }
  ofColumn({ table, name }) {
    const node = (0, import_project_project_shared.nodeOf)(this.bound.project, table);
    if (node.kind === "source" && node.seed !== void 0)
      return { ...NO_INPUTS, values: [{ table: node.seed, name }] };
    if ((0, import_lineage_bound_project_shared.isGiven)(node)) return NO_INPUTS;
    const added = (0, import_lineage_bound_project_shared.snapshotColumns)(node).get(name);
    if (added) return { ...NO_INPUTS, values: this.namedIn(table, added) };
    return this.ofAllRuns(table, (query) => query.ofColumn(name));
  }
  /** What decides which rows the node has. */
  ofRows(id) {
    const node = (0, import_project_project_shared.nodeOf)(this.bound.project, id);
    if ((0, import_lineage_bound_project_shared.isGiven)(node)) return NO_INPUTS;
    const keys = (0, import_lineage_bound_project_shared.mergeKeys)(node);
    const compared = keys === "all" ? this.columnsOf(id) : this.namedIn(id, keys);
    return united([
      this.ofAllRuns(id, (query) => query.ofRows()),
      ...compared.map(({ name }) => asFilters(this.queriesOf(id)[0]?.ofColumn(name) ?? NO_INPUTS))
    ]);
  }
  namedIn(table, expressions) {
    return expressions.flatMap((sql) => namesIn(this.bound.parser, sql)).map((name) => ({ table, name }));
  }
  /** What a later run reads of `this` came from the inputs of the first. */
  ofAllRuns(id, trace) {
    const [first, later] = this.queriesOf(id);
    const ofFirst = first && trace(first);
    const ofLater = later && trace(later);
    if (!first || !ofLater) return ofFirst ?? UNRESOLVED;
    const origin = (column) => column.table === id ? first.ofColumn(column.name) ?? UNRESOLVED : { ...NO_INPUTS, values: [column] };
    return united([
      ofFirst ?? NO_INPUTS,
      ...ofLater.values.map(origin),
      ...ofLater.filters.map(origin).map(asFilters),
      ofLater.isResolved ? NO_INPUTS : UNRESOLVED
    ]);
  }
  queriesOf(id) {
    const queries = this.queries.get(id) ?? this.bound.queriesOf(id).map((query) => new QueryInputs(query));
    this.queries.set(id, queries);
    return queries;
  }
};
