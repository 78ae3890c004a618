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
  locating: () => locating,
  placeInTemplate: () => placeInTemplate,
  placeOfError: () => placeOfError
});
module.exports = stdin_exports;
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
function placeOfError(error, fallback) {
  const places = error instanceof import_jinja_access_shared.TemplateError ? [error.location, ...error.trace] : [error.location];
  return places.find((place) => place && place.file !== import_compile_built_in_macros_shared.BUILT_IN_FILE && place.file !== import_compile_built_in_macros_shared.SNIPPET_FILE) ?? fallback;
}
function locating(fallback, work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof import_errors_shared.UserError)) throw error;
    const place = placeOfError(error, fallback);
    const origin = place.file === fallback.file ? "" : ` (while reading ${fallback.file})`;
    throw new import_errors_shared.UserError(error.message + origin, place, { cause: error });
  }
}
function placeInTemplate(node, sql, at) {
  if (!(0, import_project_nodes_shared.hasCode)(node) || node.kind === "test" && node.generic) return void 0;
  const end = sql.indexOf("\n", at);
  const before = sql.slice(sql.lastIndexOf("\n", at) + 1, at).trimStart();
  const rest = sql.slice(at, end < 0 ? void 0 : end).trimEnd();
  const word = /^[\w.]+/.exec(rest)?.[0];
  const afterBefore = (line) => line.length - line.trimStart().length + before.length;
  const finders = [
    (line) => line.trim() === (before + rest).trim() ? afterBefore(line) : -1,
    (line) => (0, import_project_refusals_shared.hasJinja)(line) && line.trimStart().startsWith(before + (word ?? rest[0])) ? afterBefore(line) : -1,
    (line) => (0, import_project_refusals_shared.hasJinja)(line) && rest !== "" && line.trimEnd().endsWith(rest) ? line.lastIndexOf(rest) : -1,
    (line) => word === void 0 ? -1 : line.indexOf(word)
  ];
  const lines = node.code.source.split("\n");
  for (const find of finders) {
    const index = lines.findIndex((line) => find(line) >= 0);
    if (index >= 0) return { file: node.code.file, line: node.code.line + index, column: find(lines[index] ?? "") + 1 };
  }
  return void 0;
}
