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
  compileOffline: () => compileOffline,
  compileOn: () => compileOn
});
module.exports = stdin_exports;
var import_run_explain_error_shared = require("./run-explain-error.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
var NeedsDatabase = class extends Error {
};
var refuse = () => Promise.reject(new NeedsDatabase());
var NO_DATABASE = { query: refuse, begin: refuse, commit: refuse };
async function compileNode(compiler, node, session) {
  try {
    return { status: "success", sql: await compiler.compile(compiler.scopeOf(node, session)) };
  } catch (error) {
    return error instanceof NeedsDatabase ? void 0 : (0, import_run_explain_error_shared.errorOutcome)(node, error);
  }
}
function compileOffline(compiler, node) {
  return compileNode(compiler, node, NO_DATABASE);
}
function compileOn(database, compiler, node) {
  return (0, import_run_session_shared.withSession)(database, async (session) => {
    const outcome = await compileNode(compiler, node, session);
    return outcome && database.withholdsValues ? (0, import_run_explain_error_shared.withoutValues)(node, outcome, session.readRows) : outcome;
  });
}
