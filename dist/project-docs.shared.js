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
  readDocs: () => readDocs
});
module.exports = stdin_exports;
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
function readDocs(find, refusals = import_project_refusals_shared.STRICT) {
  const blocks = refusals.each(find(["docs"], ".md"), ({ owner, path, shown }) => {
    const text = owner.files.text(path);
    return /\{%[-+]?\s*docs\b/.test(text) ? (0, import_jinja_access_shared.scanBlocks)(text, shown, ["docs"]) : [];
  });
  const docs = /* @__PURE__ */ new Map();
  for (const { name, body, file, line } of blocks) {
    if (docs.has(name))
      refusals.add(new import_errors_shared.UserError(`There are two docs blocks named \`${name}\`. Rename or remove one.`, { file, line }));
    docs.set(name, body);
  }
  return docs;
}
