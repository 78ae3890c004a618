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
  inputsOf: () => inputsOf
});
module.exports = stdin_exports;
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
function inputsOf(project, node) {
  const through = (id) => (0, import_project_nodes_shared.isEphemeral)((0, import_project_project_shared.nodeOf)(project, id)) ? (0, import_project_project_shared.nodeOf)(project, id).parents : [];
  const found = [...(0, import_project_graph_shared.spread)(node.parents, through).keys()].map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter(import_project_nodes_shared.hasRelation);
  return { relations: found.filter((parent) => !(0, import_project_nodes_shared.isEphemeral)(parent)), ephemerals: found.filter(import_project_nodes_shared.isEphemeral) };
}
