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
  cacheFolders: () => cacheFolders,
  isOwnFolder: () => isOwnFolder,
  writableCacheFolder: () => writableCacheFolder
});
module.exports = stdin_exports;
var import_errors_shared = require("./errors.shared.js");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
function isOwnFolder(path) {
  const stats = (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false });
  return stats?.isDirectory() === true && stats.uid === (process.getuid?.() ?? stats.uid);
}
function temporaryCache() {
  return (0, import_node_path.join)((0, import_node_os.tmpdir)(), `dbt-gate-cache-${process.getuid?.() ?? "user"}`);
}
function isTrusted(folder) {
  return folder !== temporaryCache() || isOwnFolder(folder);
}
function candidates() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const homes = [XDG_CACHE_HOME ?? "", LOCALAPPDATA ?? "", (0, import_node_path.join)((0, import_node_os.homedir)(), ".cache")].filter(import_node_path.isAbsolute);
  return [...homes.map((home) => (0, import_node_path.join)(home, "dbt-gate")), temporaryCache()];
}
function cacheFolders() {
  return candidates().filter(isTrusted);
}
function canWrite(folder) {
  try {
    (0, import_node_fs.mkdirSync)(folder, { recursive: true, mode: 457 });
    (0, import_node_fs.accessSync)(folder, import_node_fs.constants.W_OK);
    return isTrusted(folder);
  } catch {
    return false;
  }
}
function writableCacheFolder(suits = () => true) {
  const folder = candidates().find((candidate) => canWrite(candidate) && suits(candidate));
  if (folder !== void 0) return folder;
  throw new import_errors_shared.UserError("There is no cache folder to write to. Set XDG_CACHE_HOME to a folder that can be written.");
}
