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
  BUILT_KINDS: () => BUILT_KINDS,
  runCommand: () => runCommand
});
module.exports = stdin_exports;
var import_chunk_CTF2MYK4 = require("./chunk-CTF2MYK4.js");
var import_chunk_ZAGYOO7Z = require("./chunk-ZAGYOO7Z.js");
var import_chunk_2GA37DNX = require("./chunk-2GA37DNX.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_56EWPAPX = require("./chunk-56EWPAPX.js");
var import_chunk_VMA72XFD = require("./chunk-VMA72XFD.js");
var BUILT_KINDS = [
  "model",
  "seed",
  "snapshot",
  "test",
  "unit_test",
  "function",
  "exposure",
  "saved_query"
];
var KINDS = {
  build: BUILT_KINDS,
  run: ["model"],
  test: ["test", "unit_test"],
  seed: ["seed"],
  snapshot: ["snapshot"],
  "source freshness": ["source"]
};
function commandReport(command, run, project, outcomes, selection) {
  const blank = (0, import_chunk_56EWPAPX.blankReport)(command, run.options, run.workTree);
  const results = [...outcomes].map(([id, outcome]) => {
    const result = (0, import_chunk_CTF2MYK4.resultOf)(project, (0, import_chunk_PNFXG6OY.nodeOf)(project, id), outcome, selection.get(id) ?? import_chunk_CTF2MYK4.HOOK_REASON);
    return (0, import_chunk_VMA72XFD.isFailure)(outcome) ? { ...result, blocks: true } : result;
  });
  return (0, import_chunk_56EWPAPX.timed)({
    ...blank,
    verdict: results.some(import_chunk_VMA72XFD.isFailure) ? "fail" : results.some(({ status }) => status === "warn") ? "warn" : "pass",
    engine: run.lease.engine ?? null,
    project: { ...blank.project, name: project.root.name },
    scope: { kind: (0, import_chunk_2GA37DNX.hasSelectors)(run.options) ? "selected" : "all" },
    results,
    notices: run.notices
  });
}
function dropLoneUnitTests(run, project, chosen) {
  const lone = [...chosen].map((id) => (0, import_chunk_PNFXG6OY.nodeOf)(project, id)).filter(({ kind, parents }) => kind === "unit_test" && !chosen.has(parents[0] ?? ""));
  for (const { id } of lone) chosen.delete(id);
  if (lone.length > 0)
    run.notice({ message: "As in dbt, `build` runs no unit test whose model is not selected. Use `test` for those." });
}
async function runCommand(command, run) {
  const project = await run.load();
  const kinds = KINDS[command];
  const runs = (node) => kinds.includes(node.kind) && (0, import_chunk_CTF2MYK4.isRunnable)(node) && (node.kind !== "source" || node.freshness !== void 0);
  const chosen = await (0, import_chunk_2GA37DNX.chooseAsDbt)(run, project);
  if (command === "build") dropLoneUnitTests(run, project, chosen);
  let selection = (0, import_chunk_CTF2MYK4.keeping)(project, (0, import_chunk_CTF2MYK4.sameReason)(chosen, "is selected"), runs);
  let outcomes = /* @__PURE__ */ new Map();
  let supply = import_chunk_CTF2MYK4.NO_SUPPLY;
  if (selection.size > 0) {
    const warehouse = await (0, import_chunk_ZAGYOO7Z.openWarehouse)(run);
    if (!warehouse.database.reused) selection = (0, import_chunk_CTF2MYK4.withNeeds)(project, selection);
    ({ outcomes } = await (0, import_chunk_CTF2MYK4.buildHead)(run, run.compilerOf(project), warehouse, {
      selection,
      testsGate: command === "build",
      vacuity: false,
      onSupplied: (given) => {
        supply = given;
      }
    }));
  }
  (command === "source freshness" ? import_chunk_CTF2MYK4.writeFreshness : import_chunk_CTF2MYK4.writeRunResults)(run, project, outcomes);
  return { ...commandReport(command, run, project, outcomes, selection), sources: (0, import_chunk_CTF2MYK4.listOrigins)(supply) };
}
