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
  withMissingNeeds: () => withMissingNeeds
});
module.exports = stdin_exports;
var import_runtime_artifacts_shared = require("./runtime-artifacts.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var VIEWS = ["view", "materialized_view"];
var materializationOf = (node) => (0, import_project_config_shared.configText)(node, "materialized") ?? "";
function droppedWith(project, ids, fullRefresh) {
  const isReplaced = (node) => (0, import_project_nodes_shared.isBuilt)(node) && (fullRefresh || ["table", "view"].includes(materializationOf(node)));
  const follows = (node) => node.kind === "source" || (0, import_project_nodes_shared.isEphemeral)(node) || VIEWS.includes(materializationOf(node));
  return (0, import_project_graph_shared.spread)(
    [...ids].filter((id) => isReplaced((0, import_project_project_shared.nodeOf)(project, id))),
    (id) => project.buildGraph.childrenOf(id).filter((child) => follows((0, import_project_project_shared.nodeOf)(project, child)))
  );
}
async function withMissingNeeds(warehouse, project, selection, rebuilds) {
  if (!warehouse.database.reused) return (0, import_runtime_artifacts_shared.withNeeds)(project, selection);
  const dropped = rebuilds && droppedWith(project, selection.keys(), rebuilds.fullRefresh);
  const hasFunctions = [...project.nodes.values()].some(({ kind }) => kind === "function");
  const functions = hasFunctions ? await warehouse.functions() : void 0;
  return (0, import_runtime_artifacts_shared.withNeeds)(
    project,
    selection,
    (node) => node.kind === "function" ? functions?.has((0, import_run_warehouse_shared.sqlName)(node.relation)) ?? false : (0, import_project_nodes_shared.isBuilt)(node) && warehouse.mayHold(node.relation) && !dropped?.has(node.id)
  );
}
