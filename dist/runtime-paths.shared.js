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
  openProject: () => openProject,
  ownFolder: () => ownFolder,
  projectFolder: () => projectFolder,
  targetPath: () => targetPath
});
module.exports = stdin_exports;
var import_files_git_shared = require("./files-git.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
function projectAround(folder) {
  if ((0, import_node_fs.existsSync)((0, import_node_path.join)(folder, "dbt_project.yml"))) return folder;
  return (0, import_node_fs.existsSync)((0, import_node_path.join)(folder, ".git")) || (0, import_node_path.dirname)(folder) === folder ? void 0 : projectAround((0, import_node_path.dirname)(folder));
}
function nearestProject(inAction) {
  const found = (0, import_node_fs.existsSync)("dbt_project.yml") ? ["."] : (0, import_files_git_shared.findProjects)(".");
  if (found.length < 2) return found[0] ?? (inAction ? void 0 : projectAround((0, import_node_path.resolve)())) ?? ".";
  throw new import_errors_shared.UserError(
    `There are several dbt projects here: ${found.map((folder) => `\`${folder}\``).join(", ")}. Choose one with \`project-dir\`.`
  );
}
function openProject({ projectDir }, { inAction, environment }) {
  return (0, import_files_git_shared.openWorkTree)(projectDir ?? nearestProject(inAction), inAction ? environment.GITHUB_WORKSPACE : void 0);
}
function targetPath(options, ...below) {
  return import_node_path.posix.join(options.targetPath ?? "target", ...below);
}
function projectFolder({ root, directory }) {
  return (0, import_node_path.join)(root, directory);
}
function ownFolder(options, workTree) {
  return (0, import_node_path.resolve)(projectFolder(workTree), targetPath(options, "dbt-gate"));
}
