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
  compileNodes: () => compileNodes
});
module.exports = stdin_exports;
var import_run_compile_node_shared = require("./run-compile-node.shared.js");
var import_runtime_needs_shared = require("./runtime-needs.shared.js");
var import_runtime_artifacts_shared = require("./runtime-artifacts.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
async function readBy(warehouse, project, asking) {
  const ids = new Set(asking.map(({ id }) => id));
  const needs = await (0, import_runtime_needs_shared.withMissingNeeds)(warehouse, project, (0, import_runtime_artifacts_shared.sameReason)(ids, ""));
  const isKept = (node) => warehouse.database.reused && (0, import_project_nodes_shared.isBuilt)(node) && warehouse.mayHold(node.relation);
  return [...needs.keys()].filter(
    (id) => !ids.has(id) || !isKept((0, import_project_project_shared.nodeOf)(project, id)) && project.graph.childrenOf(id).some((child) => needs.has(child))
  );
}
async function buildParents(run, warehouse, project, asking) {
  const read = await readBy(warehouse, project, asking);
  if (read.length === 0) return void 0;
  return (await (0, import_runtime_artifacts_shared.buildHead)(run, warehouse, { project, selection: (0, import_runtime_artifacts_shared.sameReason)(read, "") })).runner;
}
async function buildInputsAndParents(run, warehouse, project, asking, ids) {
  const isLoaded = ({ id, kind }) => kind === "seed" ? asking.length > 0 || ids.has(id) : kind === "model" && ids.has(id) && project.fixtures.has(id);
  const selection = (0, import_runtime_artifacts_shared.sameReason)(
    [...project.nodes.values()].filter(isLoaded).map(({ id }) => id),
    ""
  );
  const { runner } = await (0, import_runtime_artifacts_shared.buildHead)(run, warehouse, { project, selection, sourcesOf: ids });
  const due = new Set((await readBy(warehouse, project, asking)).filter((id) => !selection.has(id)));
  await runner.prepare(due);
  await runner.run({ due, testsGate: false });
  return runner;
}
async function compileNodes(run, project, ids, loadsInputs = false) {
  const { keepDatabase, setupSql, templateDatabase } = run.options;
  const startsEmpty = !loadsInputs && !keepDatabase && setupSql.length === 0 && templateDatabase === void 0;
  const offline = run.compilerOf(project, { mayExist: () => !startsEmpty });
  const outcomes = /* @__PURE__ */ new Map();
  const asking = [];
  for (const node of [...ids].map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter(import_project_nodes_shared.hasCode)) {
    if (node.kind === "operation") continue;
    const outcome = await (0, import_run_compile_node_shared.compileOffline)(offline, node);
    if (outcome) outcomes.set(node.id, outcome);
    else asking.push(node);
  }
  if (asking.length === 0 && !loadsInputs) return { outcomes };
  const warehouse = await run.openWarehouse();
  const build = loadsInputs && !warehouse.database.reused ? buildInputsAndParents : buildParents;
  const built = await build(run, warehouse, project, asking, ids);
  const compiler = built?.compiler ?? run.compilerOf(project);
  for (const node of asking) {
    const { sql, sqlMayHoldValues } = built?.outcomes.get(node.id) ?? {};
    const outcome = sql === void 0 ? await (0, import_run_compile_node_shared.compileOn)(warehouse.database, compiler, node) : void 0;
    outcomes.set(node.id, outcome ?? { status: "success", sql, sqlMayHoldValues });
  }
  return { outcomes, warehouse };
}
