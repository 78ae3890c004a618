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
  FIXTURES_FOLDER: () => FIXTURES_FOLDER,
  findFixtures: () => findFixtures,
  fixtureStem: () => fixtureStem
});
module.exports = stdin_exports;
var import_errors_shared = require("./errors.shared.js");
var FIXTURES_FOLDER = "fixtures";
function fixtureStem(node) {
  if (node.kind === "source") return `${FIXTURES_FOLDER}/${node.sourceName}/${node.name}`;
  return node.kind === "model" ? `${FIXTURES_FOLDER}/${node.id.split(".").slice(2).join("_")}` : void 0;
}
function findFixtures(root, nodes) {
  const byStem = /* @__PURE__ */ new Map();
  for (const path of root.files.list(FIXTURES_FOLDER)) {
    const stem = /^(.*)\.(?:csv|sql)$/.exec(path.toLowerCase())?.[1];
    if (stem === void 0) continue;
    if (byStem.has(stem))
      throw new import_errors_shared.UserError(`${byStem.get(stem)} gives rows for the same table. Keep one of the two.`, { file: path });
    byStem.set(stem, path);
  }
  const fixtures = /* @__PURE__ */ new Map();
  if (byStem.size === 0) return fixtures;
  for (const node of nodes) {
    const path = byStem.get(fixtureStem(node)?.toLowerCase() ?? "");
    if (path !== void 0) fixtures.set(node.id, path);
  }
  return fixtures;
}
