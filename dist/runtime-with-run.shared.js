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
  chooseDialect: () => chooseDialect,
  withRun: () => withRun,
  withRunIn: () => withRunIn
});
module.exports = stdin_exports;
var import_runtime_lazy_database_shared = require("./runtime-lazy-database.shared.js");
var import_dialects_adapters_shared = require("./dialects-adapters.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
async function chooseDialect({ dialect }, workTree, base) {
  if (dialect !== "auto") return { dialect };
  return (await __loadChunk("./dialects-detect-index.js")).detectDialect(workTree, base);
}
async function withRunIn(workTree, { command, warmsUp, startsAnew, base }, options, host, work) {
  try {
    return await (0, import_runtime_lazy_database_shared.withDatabase)({ ...options, startsAnew }, host, workTree, async (database) => {
      if (warmsUp) database.warmUp();
      const { Run } = await __loadChunk("./runtime-run.js");
      const choice = await chooseDialect(options, workTree, base);
      if (choice.dialect === "duckdb")
        (await __loadChunk("./dialects-duckdb-project-types.js")).declareProjectTypes(workTree);
      const run = new Run(command, options, host, workTree, database, choice, await (0, import_dialects_adapters_shared.loadAdapter)(choice.dialect));
      return work(run).finally(() => run.target.close());
    });
  } catch (error) {
    throw new import_runtime_problem_shared.RunFailed((0, import_runtime_problem_shared.problemOf)(error, workTree));
  }
}
function withRun(request, options, host, work) {
  return withRunIn((0, import_runtime_paths_shared.openProject)(options, host), request, options, host, work);
}
