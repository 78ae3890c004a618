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
  formerDirectory: () => formerDirectory,
  withMoves: () => withMoves
});
module.exports = stdin_exports;
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_path = require("node:path");
var PROJECT_FILE = "dbt_project.yml";
function nameIn(files, file) {
  const text = files.text(file);
  try {
    return (0, import_js_yaml_dist_js_yaml_shared.load)(text, { json: true })?.name;
  } catch {
    return void 0;
  }
}
function formerDirectory(workTree, before, changes) {
  const { root, directory } = workTree;
  const project = (0, import_node_path.join)(root, directory);
  const files = [...changes.keys()].filter((path) => (0, import_node_path.basename)(path) === PROJECT_FILE).map((path) => (0, import_files_git_shared.relativePath)(project, path)).filter((file) => !file.split("/").some((name) => import_files_git_shared.PACKAGE_FOLDERS.includes(name)));
  const gone = files.filter((file) => before.has(file) && !workTree.has(file));
  const namesakes = gone.filter((file) => nameIn(before, file) === nameIn(workTree, PROJECT_FILE));
  const arrived = files.filter((file) => workTree.has(file) && !before.has(file));
  const taken = new Set(arrived.map((file) => nameIn(workTree, file)));
  const [found, ...others] = namesakes.length > 0 ? namesakes : gone.filter((file) => !taken.has(nameIn(before, file)));
  if (found === void 0) return void 0;
  if (others.length === 0) return (0, import_files_git_shared.relativePath)(root, (0, import_node_path.dirname)((0, import_node_path.join)(project, found)));
  throw new import_errors_shared.UserError("The change moves several dbt projects, and their names do not tell which one this was.");
}
function withMoves(changes, from, to) {
  const moved = new Map(changes);
  for (const [path, former] of changes) {
    if (former.kind !== "file" || !(0, import_files_git_shared.isInside)(from, path)) continue;
    const movedTo = (0, import_node_path.join)(to, (0, import_files_git_shared.relativePath)(from, path));
    const there = changes.get(movedTo);
    if (there?.kind === "absent" && there.blobNow === former.blob) moved.set(path, { ...former, movedTo });
  }
  return moved;
}
