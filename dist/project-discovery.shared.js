"use strict";
const __loadChunk = async (path) => require(path);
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
  EVERY_FOLDER: () => EVERY_FOLDER,
  JINJA_EXTENSION: () => JINJA_EXTENSION,
  finderOf: () => finderOf
});
module.exports = stdin_exports;
var import_project_flags_shared = require("./project-flags.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_node_path = require("node:path");
var IGNORE_FILE = ".dbtignore";
var JINJA_EXTENSION = /(?<=\.(?:sql|md))\.(?:j2|jinja2?)$/i;
async function ignoreRule(owner) {
  if (!owner.files.has(IGNORE_FILE)) return () => false;
  const { default: ignore } = await __loadChunk("./ignore-index.js");
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(owner.files.text(IGNORE_FILE));
  return (path) => rules.ignores(path);
}
async function finderOf(owner, root = owner) {
  const allowsJinjaExtensions = (0, import_project_flags_shared.projectFlag)(root, "allow_jinja_file_extensions");
  const isIgnored = await ignoreRule(owner);
  const listings = /* @__PURE__ */ new Map();
  function list(folder) {
    return owner.files.list(folder).flatMap((path) => {
      const directories = (folder === "." ? path : path.slice(folder.length + 1)).split("/");
      const fileName = directories.pop() ?? "";
      const { name, ext } = import_node_path.posix.parse(allowsJinjaExtensions ? fileName.replace(JINJA_EXTENSION, "") : fileName);
      if (/^[.#~]/.test(name) || isIgnored(path)) return [];
      return { owner, path, shown: (0, import_project_package_shared.shownPath)(owner, path), directories, stem: name, extension: ext.toLowerCase() };
    });
  }
  return (folders, ...extensions) => {
    const found = /* @__PURE__ */ new Map();
    for (const folder of folders.flatMap((kind) => owner.folders[kind])) {
      const listing = listings.get(folder) ?? list(folder);
      listings.set(folder, listing);
      for (const file of listing) {
        if (extensions.includes(file.extension) && !found.has(file.path)) found.set(file.path, file);
      }
    }
    return [...found.values()];
  };
}
var EVERY_FOLDER = ["model", "seed", "snapshot", "analysis", "macro", "test", "function"];
