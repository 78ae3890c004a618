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
  finderOf: () => finderOf,
  readDocs: () => readDocs
});
module.exports = stdin_exports;
var import_chunk_DRFNVV4R = require("./chunk-DRFNVV4R.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_node_path = require("node:path");
var IGNORE_FILE = ".dbtignore";
async function ignoreRule(owner) {
  if (!owner.files.has(IGNORE_FILE)) return () => false;
  const { default: ignore } = await __loadChunk("./ignore-GU27Z3GH.js");
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(owner.files.text(IGNORE_FILE));
  return (path) => rules.ignores(path);
}
async function finderOf(owner) {
  const isIgnored = await ignoreRule(owner);
  const listings = /* @__PURE__ */ new Map();
  function list(folder) {
    return owner.files.list(folder).flatMap((path) => {
      const directories = (folder === "." ? path : path.slice(folder.length + 1)).split("/");
      const { name, ext } = import_node_path.posix.parse(directories.pop() ?? "");
      if (/^[.#~]/.test(name) || isIgnored(path)) return [];
      return { owner, path, shown: (0, import_chunk_DRFNVV4R.shownPath)(owner, path), directories, stem: name, extension: ext.toLowerCase() };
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
function readDocs(find) {
  const blocks = find(["docs"], ".md").flatMap(({ owner, path, shown }) => {
    const text = owner.files.text(path);
    return /\{%[-+]?\s*docs\b/.test(text) ? (0, import_chunk_NBHXOLBO.scanBlocks)(text, shown, ["docs"]) : [];
  });
  const docs = /* @__PURE__ */ new Map();
  for (const { name, body, file, line } of blocks) {
    if (docs.has(name))
      throw new import_chunk_OGUEMIMN.UserError(`There are two docs blocks named \`${name}\`. Rename or remove one.`, { file, line });
    docs.set(name, body);
  }
  return docs;
}
