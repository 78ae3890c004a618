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
  chooseAsDbt: () => chooseAsDbt,
  chooseNodes: () => chooseNodes,
  hasSelectors: () => hasSelectors
});
module.exports = stdin_exports;
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_errors_shared = require("./errors.shared.js");
function hasSelectors({ select, exclude, selector }) {
  return select.length + exclude.length > 0 || selector !== void 0;
}
async function chooseNodes(options, reporter, project, changes) {
  if (!hasSelectors(options) && project.selectors.size === 0) return new Set(project.nodes.keys());
  const { applySelectors } = await __loadChunk("./select-selectors.js");
  const notices = [];
  const chosen = applySelectors(options, { project, changes }, notices);
  for (const problem of notices) reporter.notice(problem);
  return chosen;
}
async function chooseAsDbt(run, project) {
  const { base: ref, resourceType } = run.options;
  let changes;
  if (ref !== void 0) {
    const base = await (0, import_files_base_commit_shared.findBase)(run.workTree, { kind: "merge-base", ref });
    if ("missing" in base) throw new import_errors_shared.UserError(base.missing);
    const { findChanges } = await __loadChunk("./select-changes.js");
    changes = findChanges(project, await run.load(base.files), run.invocation.vars, run.templates);
  }
  const chosen = await chooseNodes(run.options, run, project, changes);
  const isWanted = (id) => {
    const kind = project.nodes.get(id)?.kind ?? "";
    return resourceType.includes(kind) || resourceType.includes("all") || resourceType.includes("default") && kind !== "analysis";
  };
  return resourceType.length === 0 ? chosen : new Set([...chosen].filter(isWanted));
}
