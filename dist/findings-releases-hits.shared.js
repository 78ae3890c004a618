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
  grantsOf: () => grantsOf,
  hitOf: () => hitOf,
  hitsBelow: () => hitsBelow,
  isPublic: () => isPublic,
  relationHits: () => relationHits,
  semanticModelsOn: () => semanticModelsOn
});
module.exports = stdin_exports;
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var isPublic = (node) => node.kind === "model" && (0, import_project_config_shared.configText)(node, "access") === "public";
function grantsOf(node) {
  return (0, import_project_config_shared.configDict)(node, "grants").entries().flatMap(
    ([key, roles]) => (0, import_project_config_shared.asList)(roles).map((role) => ({ privilege: (0, import_jinja_access_shared.str)(key).replace("+", ""), role: (0, import_jinja_access_shared.str)(role) }))
  );
}
function hitOf(node) {
  if (!("properties" in node)) return [];
  const owner = node.properties.get("owner");
  const name = owner instanceof import_jinja_access_shared.Dict ? owner.get("name") ?? owner.get("email") : void 0;
  return [{ kind: node.kind, name: node.name, ...name != null && { owner: (0, import_jinja_access_shared.str)(name) } }];
}
var publicHit = (node) => isPublic(node) ? [{ kind: "public", name: (0, import_project_nodes_shared.displayName)(node) }] : [];
function relationHits(project, node) {
  const children = project.graph.childrenOf(node.id).map((id) => (0, import_project_project_shared.nodeOf)(project, id));
  return [
    ...children.filter(({ kind }) => kind === "exposure").flatMap(hitOf),
    ...publicHit(node),
    ...grantsOf(node).map(({ role }) => ({ kind: "grant", name: role }))
  ];
}
function hitsBelow(project, { id }) {
  return [...project.graph.withDescendants([id])].map((below) => (0, import_project_project_shared.nodeOf)(project, below)).filter((node) => node.id !== id && node.kind !== "semantic_model").flatMap((node) => [...hitOf(node), ...publicHit(node)]);
}
function semanticModelsOn(project, id) {
  return project.graph.childrenOf(id).map((child) => (0, import_project_project_shared.nodeOf)(project, child)).filter(({ kind }) => kind === "semantic_model");
}
