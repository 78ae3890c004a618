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
  declaredKeys: () => declaredKeys
});
module.exports = stdin_exports;
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var KEY_ARGUMENTS = {
  unique: "column_name",
  expect_column_values_to_be_unique: "column_name",
  unique_combination_of_columns: "combination_of_columns",
  expect_compound_columns_to_be_unique: "column_list"
};
var isKey = (constraint) => ["primary_key", "unique"].includes((0, import_jinja_access_shared.str)(constraint.get("type") ?? ""));
function declaredKeys(project, node) {
  const tested = project.graph.childrenOf(node.id).flatMap((id) => {
    const test = project.nodes.get(id);
    if (test?.kind !== "test" || !test.generic || test.attachedTo !== node.id) return [];
    return [(0, import_project_config_shared.asList)(test.generic.arguments.get(KEY_ARGUMENTS[test.generic.name] ?? ""))];
  });
  const columns = (0, import_project_nodes_shared.hasRelation)(node) ? node.columns : [];
  return [
    ...tested,
    ...columns.filter(({ constraints }) => constraints.some(isKey)).map(({ name }) => [name]),
    ...(node.kind === "model" ? node.constraints : []).filter(isKey).map((key) => (0, import_project_config_shared.asList)(key.get("columns"))),
    (0, import_project_config_shared.configList)(node, "unique_key")
  ].filter((key) => key.length > 0).map((key) => key.map(import_jinja_access_shared.str));
}
