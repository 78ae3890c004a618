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
  BoundProject: () => BoundProject,
  isGiven: () => isGiven,
  isIncremental: () => isIncremental,
  mergeKeys: () => mergeKeys,
  snapshotColumns: () => snapshotColumns
});
module.exports = stdin_exports;
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
function isIncremental(node) {
  return node.kind === "model" && (0, import_project_config_shared.configText)(node, "materialized") === "incremental";
}
function mergeKeys(node) {
  if (isIncremental(node)) return (0, import_project_config_shared.configList)(node, "unique_key").map(import_jinja_access_shared.str);
  if (node.kind !== "snapshot") return [];
  const watched = (0, import_project_config_shared.configText)(node, "strategy") === "check" ? "check_cols" : "updated_at";
  if (node.config.get(watched) === "all") return "all";
  return [...(0, import_project_config_shared.configList)(node, "unique_key"), ...(0, import_project_config_shared.configList)(node, watched)].map(import_jinja_access_shared.str);
}
function snapshotColumns(node) {
  if (node.kind !== "snapshot") return /* @__PURE__ */ new Map();
  const updatedAt = (0, import_project_config_shared.configList)(node, "updated_at").map(import_jinja_access_shared.str);
  const inputs = {
    dbt_scd_id: [...(0, import_project_config_shared.configList)(node, "unique_key").map(import_jinja_access_shared.str), ...updatedAt],
    dbt_updated_at: updatedAt,
    dbt_valid_from: updatedAt,
    dbt_valid_to: updatedAt,
    ...(0, import_project_config_shared.configText)(node, "hard_deletes") === "new_record" && { dbt_is_deleted: [] }
  };
  const names = (0, import_project_config_shared.configDict)(node, "snapshot_meta_column_names");
  return new Map(Object.entries(inputs).map(([name, given]) => [(0, import_jinja_access_shared.str)(names.get(name) ?? name).toLowerCase(), given]));
}
var isGiven = ({ kind }) => kind === "seed" || kind === "source";
var BoundProject = class {
  constructor(project, parser, compiled) {
    this.project = project;
    this.parser = parser;
    this.compiled = compiled;
    this.places = new Map([...project.nodes.keys()].map((id, place) => [id, place]));
  }
  project;
  parser;
  compiled;
  queries = /* @__PURE__ */ new Map();
  places;
  tables = /* @__PURE__ */ new Map();
  /** The query of the node's first run, and of an incremental model's later ones. None if its SQL cannot be read. */
  queriesOf(id) {
    const known = this.queries.get(id);
    if (known) return known;
    const isPending = (parent) => !this.queries.has(parent) && !this.compiled.columnsOf(parent);
    const pending = [...(0, import_project_graph_shared.spread)([id], (one) => this.project.graph.parentsOf(one).filter(isPending)).keys()];
    const placeOf = (one) => this.places.get(one) ?? 0;
    for (const one of pending.sort((left, right) => placeOf(left) - placeOf(right))) {
      const first = this.bind(one, this.compiled.sqlOf(one));
      this.queries.set(one, first ? [first] : []);
      const later = first && this.bind(one, this.compiled.laterSqlOf(one), this.tableOf(one));
      if (later) this.queries.set(one, [first, later]);
    }
    return this.queries.get(id) ?? [];
  }
  tableOf(id) {
    const table = this.tables.get(id) ?? this.describe(id);
    this.tables.set(id, table);
    return table;
  }
  describe(id) {
    const stored = this.compiled.columnsOf(id);
    if (stored) return { id, columns: stored };
    const node = (0, import_project_project_shared.nodeOf)(this.project, id);
    const output = this.queriesOf(id)[0]?.output;
    const added = [...snapshotColumns(node).keys()].map((name) => ({ name, type: import_sql_binder_bind_shared.UNKNOWN }));
    if (output) return { id, columns: [...output.columns, ...added], wildcards: output.wildcards };
    const declared = (0, import_project_nodes_shared.hasRelation)(node) ? node.columns : [];
    return {
      id,
      columns: declared.map((column) => ({ name: (0, import_sources_declared_types_shared.storedColumn)(column), type: import_sql_binder_bind_shared.UNKNOWN })),
      wildcards: [[id]]
    };
  }
  bind(id, sql, own) {
    const query = sql === void 0 ? void 0 : this.parser.query(sql);
    if (sql === void 0 || !query) return void 0;
    const inputs = (0, import_project_inputs_shared.inputsOf)(this.project, (0, import_project_project_shared.nodeOf)(this.project, id));
    const ephemerals = new Map(
      inputs.ephemerals.filter((node) => this.queriesOf(node.id).length > 0).map((node) => [import_compile_context_deferred_dict_shared.Relation.cte(node.relation.identifier).render().toLowerCase(), node])
    );
    const ctes = query.ctes.filter(({ name }) => !ephemerals.has(name));
    const catalog = (table) => {
      const stored = this.parser.storedTable(table);
      const name = (0, import_sql_quoting_shared.qualifiedName)(stored.schema ?? import_compile_invocation_shared.DEFAULT_SCHEMA, stored.name);
      const isMeant = (node2) => (0, import_project_nodes_shared.hasRelation)(node2) && (0, import_run_warehouse_shared.sqlName)(node2.relation) === name;
      if (own && isMeant((0, import_project_project_shared.nodeOf)(this.project, id))) return own;
      const node = ephemerals.get(table.name) ?? inputs.relations.find(isMeant) ?? [...this.project.nodes.values()].find((one) => isGiven(one) && isMeant(one));
      return node && this.tableOf(node.id);
    };
    return { ...this.parser.bind({ ...query, ctes }, catalog), sql };
  }
};
