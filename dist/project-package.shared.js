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
  PROJECT_FILE: () => PROJECT_FILE,
  VARS_FILE: () => VARS_FILE,
  defaultQuoting: () => defaultQuoting,
  dispatchOrders: () => dispatchOrders,
  packagesInstallPath: () => packagesInstallPath,
  readPackage: () => readPackage,
  readQuoting: () => readQuoting,
  readRootPackage: () => readRootPackage,
  readVarsFile: () => readVarsFile,
  shownPath: () => shownPath
});
module.exports = stdin_exports;
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_path = require("node:path");
var PROJECT_FILE = "dbt_project.yml";
var VARS_FILE = "vars.yml";
function shownPath({ directory }, path) {
  return directory === "." ? path : import_node_path.posix.join(directory, path);
}
function readFolders(settings) {
  const read = (fallback, ...keys) => {
    const paths = keys.map((key) => settings.texts(key)).find(Boolean) ?? [fallback];
    return [...new Set(paths.map((path) => import_node_path.posix.join(path.replaceAll("\\", "/"), ".")))];
  };
  const folders = {
    model: read("models", "model-paths", "source-paths"),
    seed: read("seeds", "seed-paths", "data-paths"),
    test: read("tests", "test-paths"),
    macro: read("macros", "macro-paths"),
    snapshot: read("snapshots", "snapshot-paths"),
    analysis: read("analyses", "analysis-paths"),
    function: read("functions", "function-paths")
  };
  return { ...folders, docs: settings.has("docs-paths") ? read("docs", "docs-paths") : Object.values(folders).flat() };
}
function varsIn(file) {
  const vars = file.raw("vars") ?? new import_jinja_access_shared.Dict();
  if (vars instanceof import_jinja_access_shared.Dict) return vars;
  throw new import_errors_shared.UserError("`vars` must be a mapping of names to values.", file.at("vars"));
}
function readPackage(files, directory, render) {
  const file = shownPath({ directory }, PROJECT_FILE);
  if (!files.has(PROJECT_FILE)) {
    throw new import_errors_shared.UserError(`There is no ${PROJECT_FILE} here. Set \`project-dir\` to the folder that has it.`, { file });
  }
  const settings = import_project_refusals_shared.Section.parse(files.text(PROJECT_FILE), file, render);
  const name = settings.required("name");
  if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name)) {
    throw new import_errors_shared.UserError(`The project's name \`${name}\` may hold only letters, digits and _.`, settings.at("name"));
  }
  return { name, files, directory, settings, folders: readFolders(settings), vars: varsIn(settings) };
}
function readVarsFile(files) {
  return files.has(VARS_FILE) ? varsIn(import_project_refusals_shared.Section.parse(files.text(VARS_FILE), VARS_FILE, (text) => text)) : new import_jinja_access_shared.Dict();
}
function readRootPackage(files, fileVars, render) {
  const root = readPackage(files, ".", render);
  if (fileVars.size() === 0) return root;
  if (root.vars.size() === 0) return { ...root, vars: fileVars };
  throw new import_errors_shared.UserError(`dbt takes vars from ${VARS_FILE} or from here, not both. Move these.`, root.settings.at("vars"));
}
function defaultQuoting(dialect) {
  const quotes = dialect !== "snowflake";
  return { database: quotes, schema: quotes, identifier: quotes };
}
function readQuoting(section, inherited) {
  const quoting = section.section("quoting");
  return {
    database: quoting.flag("database") ?? quoting.flag("project") ?? inherited.database,
    schema: quoting.flag("schema") ?? quoting.flag("dataset") ?? inherited.schema,
    identifier: quoting.flag("identifier") ?? inherited.identifier
  };
}
function dispatchOrders(root) {
  return new Map(
    root.settings.sections("dispatch").map((entry) => [entry.required("macro_namespace"), entry.texts("search_order") ?? []])
  );
}
function packagesInstallPath(root) {
  const path = (0, import_jinja_access_shared.str)(root.settings.value("packages-install-path") ?? "dbt_packages");
  return /^([/\\]|[a-z]:)/i.test(path) ? "dbt_packages" : path;
}
