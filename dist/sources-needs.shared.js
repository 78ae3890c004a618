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
  feeding: () => feeding,
  isStoodIn: () => isStoodIn,
  sourcesFeeding: () => sourcesFeeding
});
module.exports = stdin_exports;
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var isStoodIn = (project, node) => node.kind === "model" && project.fixtures.has(node.id);
function feeding(project, ids) {
  const parentsOf = (id) => isStoodIn(project, (0, import_project_project_shared.nodeOf)(project, id)) ? [] : project.buildGraph.parentsOf(id);
  return [...(0, import_project_graph_shared.spread)(ids, parentsOf).keys()].map((id) => (0, import_project_project_shared.nodeOf)(project, id));
}
function sourcesFeeding(project, ids) {
  return feeding(project, ids).filter((node) => node.kind === "source");
}
