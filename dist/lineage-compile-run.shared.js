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
  compileRun: () => compileRun,
  laterRuns: () => laterRuns,
  quietCompiler: () => quietCompiler
});
module.exports = stdin_exports;
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_run_explain_error_shared = require("./run-explain-error.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_compile_absent_macros_shared = require("./compile-absent-macros.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
function quietCompiler({ project, invocation, templates }) {
  return new import_compile_absent_macros_shared.Compiler(project, (0, import_compile_invocation_shared.silenced)(invocation), templates);
}
function compileRun(database, compiler, node, run) {
  return (0, import_run_session_shared.withSession)(database, async (session) => {
    if (database.engine !== "pg-mem") await session.stored("set default_transaction_read_only = on");
    const scope = compiler.scopeOfRun(node, session, run);
    try {
      const outcome = { status: "success", sql: await compiler.compile(scope) };
      return database.withholdsValues ? (0, import_run_explain_error_shared.withoutValues)(node, outcome, session.readRows) : outcome;
    } catch (error) {
      return (0, import_database_refusals_shared.unlessFatal)(error);
    }
  });
}
async function laterRuns(database, compiler, ids) {
  const models = [...ids].map((id) => (0, import_project_project_shared.nodeOf)(compiler.project, id)).filter(import_lineage_bound_project_shared.isIncremental);
  const runs = await Promise.all(models.map((model) => compileRun(database, compiler, model, "later")));
  return new Map(models.map(({ id }, place) => [id, runs[place]]));
}
