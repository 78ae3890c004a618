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
  RunFailed: () => RunFailed,
  problemOf: () => problemOf,
  sourceLine: () => sourceLine
});
module.exports = stdin_exports;
var import_errors_shared = require("./errors.shared.js");
function sourceLine(files, location) {
  if (location?.line === void 0 || !/\.(sql|ya?ml|md|j2|jinja2?)$/i.test(location.file)) return {};
  try {
    const line = files?.has(location.file) ? files.text(location.file).split("\n", location.line)[location.line - 1] : void 0;
    return line === void 0 ? {} : { source_line: line.trimEnd().slice(0, 500) };
  } catch (error) {
    if (error instanceof import_errors_shared.UserError) return {};
    throw error;
  }
}
var RunFailed = class extends Error {
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
  problem;
};
function problemOf(error, files) {
  if (error instanceof RunFailed) return error.problem;
  if (error instanceof import_errors_shared.UserError)
    return { message: error.message, location: error.location, ...sourceLine(files, error.location) };
  if (error instanceof Error && error.name === "AbortError") return { message: "The run was cancelled." };
  if (process.env.DBT_GATE_DEBUG && error instanceof Error) return { message: error.stack ?? error.message };
  return {
    message: `dbt-gate met a fault of its own: ${(0, import_errors_shared.messageOf)(error)}. Run it again with DBT_GATE_DEBUG=1, and report what that prints.`
  };
}
