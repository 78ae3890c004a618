#!/usr/bin/env node
"use strict";
const __loadChunk = async (path) => require(path);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_runtime_short_process_shared = require("./runtime-short-process.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_module = __toESM(require("node:module"));
var import_node_path = require("node:path");
var import_node_v8 = require("node:v8");
var import_node_vm = require("node:vm");
function read(name) {
  for (const folder of (0, import_cache_folder_shared.cacheFolders)()) {
    try {
      return new Map((0, import_node_v8.deserialize)((0, import_node_fs.readFileSync)((0, import_node_path.join)(folder, name))));
    } catch {
    }
  }
  return /* @__PURE__ */ new Map();
}
function write(name, entries) {
  try {
    const file = (0, import_node_path.join)((0, import_cache_folder_shared.writableCacheFolder)(), name);
    (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)(file), { recursive: true, mode: 448 });
    (0, import_node_fs.writeFileSync)(`${file}.${process.pid}`, (0, import_node_v8.serialize)(entries));
    (0, import_node_fs.renameSync)(`${file}.${process.pid}`, file);
  } catch {
  }
}
function cacheCode(command) {
  const name = (0, import_node_path.join)("code", /^[a-z]{1,20}$/.test(command) ? command : "other");
  const entries = read(name);
  const loaded = /* @__PURE__ */ new Map();
  let isOutdated = false;
  function compile(source, filename) {
    const [chunk, digest] = [(0, import_node_path.basename)(filename), (0, import_node_crypto.createHash)("sha256").update(source).digest("hex")];
    const entry = entries.get(chunk);
    const cachedData = entry?.digest === digest ? entry.bytecode : void 0;
    (0, import_runtime_short_process_shared.withUsualFlags)(() => {
      const script = new import_node_vm.Script(import_node_module.default.wrap(source), { filename, cachedData });
      isOutdated ||= script.cachedDataRejected !== false;
      loaded.set(chunk, { digest, script });
      const run = script.runInThisContext();
      run.call(this.exports, this.exports, (0, import_node_module.createRequire)(filename), this, filename, (0, import_node_path.dirname)(filename));
    });
  }
  Object.assign(import_node_module.default.prototype, { _compile: compile });
  process.on("exit", () => {
    if (!isOutdated) return;
    (0, import_runtime_short_process_shared.withUsualFlags)(() => {
      for (const [chunk, { digest, script }] of loaded)
        entries.set(chunk, { digest, bytecode: script.createCachedData() });
    });
    write(name, entries);
  });
}
if (!process.env.CI) cacheCode(process.argv[2] ?? "");
void __loadChunk("./commands-main.js");
