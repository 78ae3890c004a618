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
  DOCS_PAGE: () => DOCS_PAGE,
  TOP_FILES: () => TOP_FILES,
  TargetFolder: () => TargetFolder,
  WRITTEN_FILE: () => WRITTEN_FILE,
  WrittenFiles: () => WrittenFiles
});
module.exports = stdin_exports;
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var WRITTEN_FILE = "written";
function fingerprintOf(path, content) {
  return (0, import_node_crypto.createHash)("sha256").update(`${path}\0`).update(content).digest("hex").slice(0, 32);
}
var WrittenFiles = class {
  file;
  fingerprints;
  constructor(ownFolder) {
    this.file = (0, import_node_path.join)(ownFolder, WRITTEN_FILE);
    const stats = (0, import_node_fs.lstatSync)(this.file, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) (0, import_node_fs.rmSync)(this.file);
    this.fingerprints = new Set(stats?.isFile() ? (0, import_node_fs.readFileSync)(this.file, "utf8").split("\n") : []);
  }
  /** Appends, so that runs at the same time lose none of each other's. */
  add(fingerprints) {
    const lines = [...fingerprints].filter((one) => !this.fingerprints.has(one)).map((one) => `${one}
`);
    (0, import_node_fs.appendFileSync)(this.file, lines.join(""));
  }
  has(path, content) {
    return this.fingerprints.has(fingerprintOf(path, content));
  }
};
var DOCS_PAGE = "index.html";
var ARTIFACT = /"dbt_schema_version"/;
var TOP_FILES = /* @__PURE__ */ new Map([
  ["run_results.json", ARTIFACT],
  ["sources.json", ARTIFACT],
  ["manifest.json", ARTIFACT],
  ["catalog.json", ARTIFACT],
  [DOCS_PAGE, /<script type="application\/json" id="data">\{"docs":|<title>dbt Docs<\/title>/]
]);
var TargetFolder = class {
  constructor(workTree, path) {
    this.workTree = workTree;
    this.path = path;
  }
  workTree;
  path;
  written = /* @__PURE__ */ new Set();
  /** Throws if writing `name` would destroy a file of the user's. `target` itself is for output alone, as in dbt. */
  checkReplaceable(name) {
    const mark = TOP_FILES.get(name);
    if (!mark || import_node_path2.posix.join(this.path, ".") === "target") return;
    const file = (0, import_node_path2.join)((0, import_files_base_commit_shared.outputDirectory)(this.workTree, this.path), name);
    const stats = (0, import_node_fs2.lstatSync)(file, { throwIfNoEntry: false });
    if (!stats || stats.isFile() && (stats.size === 0 || mark.test((0, import_node_fs2.readFileSync)(file, "utf8")))) return;
    throw new import_errors_shared.UserError(
      `\`${import_node_path2.posix.join(this.path, name)}\` was not made by dbt or dbt-gate, so it is not overwritten. Move it, or choose another \`--target-path\`.`
    );
  }
  write(name, content) {
    this.checkReplaceable(name);
    (0, import_files_base_commit_shared.writeOutput)(this.workTree, `${this.path}/${name}`, content);
    this.written.add(fingerprintOf(name, content));
  }
  /** Notes for `clean` all that was written. What a killed run wrote is not noted, and so is spared. */
  close() {
    if (this.written.size === 0) return;
    const ownFolder = import_node_path2.posix.join(this.path, "dbt-gate");
    (0, import_files_base_commit_shared.writing)(ownFolder, () => new WrittenFiles((0, import_files_base_commit_shared.outputDirectory)(this.workTree, ownFolder)).add(this.written));
  }
  /** The path of `name` from where the command runs. */
  shownPath(name) {
    return (0, import_node_path2.relative)(".", (0, import_node_path2.resolve)((0, import_runtime_paths_shared.projectFolder)(this.workTree), this.path, name));
  }
};
