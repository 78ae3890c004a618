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
  clusterCanEnter: () => clusterCanEnter,
  clusterUser: () => clusterUser,
  findBinaries: () => findBinaries,
  isRoot: () => isRoot,
  isWindows: () => isWindows,
  programIn: () => programIn,
  scrubbedEnvironment: () => scrubbedEnvironment
});
module.exports = stdin_exports;
var import_node_child_process = require("node:child_process");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var VERSIONED_HOMES = [
  ["/usr/lib/postgresql", /^\d+$/],
  ["/usr", /^pgsql-\d+$/],
  ["/opt/homebrew/opt", /^postgresql(@\d+)?$/],
  ["/usr/local/opt", /^postgresql(@\d+)?$/]
];
var OLDEST_VERSION = 13;
var PASSED_VARIABLES = ["PATH", "RUNNER_TRACKING_ID", "TMPDIR", "TEMP", "TMP", "SystemRoot", "ComSpec"];
function isWindows() {
  return process.platform === "win32";
}
function isRoot() {
  return process.getuid?.() === 0;
}
function scrubbedEnvironment() {
  const passed = Object.fromEntries(PASSED_VARIABLES.map((name) => [name, process.env[name]]));
  return { ...passed, TZ: "UTC", LC_ALL: "C" };
}
function programIn(folder, name) {
  return (0, import_node_path.join)(folder, isWindows() ? `${name}.exe` : name);
}
function clusterUser() {
  if (!isRoot()) return void 0;
  const idOf = (flag) => Number((0, import_node_child_process.execFileSync)("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: idOf("-u"), gid: idOf("-g") };
}
function othersCanEnter(folder) {
  const open = ((0, import_node_fs.statSync)(folder).mode & 1) !== 0;
  return open && ((0, import_node_path.dirname)(folder) === folder || othersCanEnter((0, import_node_path.dirname)(folder)));
}
function clusterCanEnter(folder) {
  return (0, import_node_fs.existsSync)(folder) && (!isRoot() || othersCanEnter((0, import_node_fs.realpathSync)(folder)));
}
function versionIn(name) {
  return Number(/\d+$/.exec(name)?.[0] ?? Number.MAX_SAFE_INTEGER);
}
function* candidateFolders() {
  const { PGBIN, PATH, CONDA_PREFIX } = process.env;
  if (PGBIN) yield PGBIN;
  yield* PATH?.split(import_node_path.delimiter) ?? [];
  if (CONDA_PREFIX) yield (0, import_node_path.join)(CONDA_PREFIX, isWindows() ? "Library/bin" : "bin");
  for (const [home, pattern] of VERSIONED_HOMES) {
    const names = (0, import_node_fs.existsSync)(home) ? (0, import_node_fs.readdirSync)(home) : [];
    yield* names.filter((name) => pattern.test(name) && versionIn(name) >= OLDEST_VERSION).sort((a, b) => versionIn(b) - versionIn(a)).map((name) => (0, import_node_path.join)(home, name, "bin"));
  }
}
function findBinaries() {
  for (const candidate of candidateFolders()) {
    if (!(0, import_node_path.isAbsolute)(candidate) || !(0, import_node_fs.existsSync)(programIn(candidate, "initdb"))) continue;
    const folder = (0, import_node_path.dirname)((0, import_node_fs.realpathSync)(programIn(candidate, "initdb")));
    if ((0, import_node_fs.existsSync)(programIn(folder, "postgres")) && clusterCanEnter(folder)) return folder;
  }
  return void 0;
}
