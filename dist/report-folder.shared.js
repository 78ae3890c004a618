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
  replaceFailures: () => replaceFailures,
  replaceFile: () => replaceFile,
  writeFailureFiles: () => writeFailureFiles,
  writingIn: () => writingIn
});
module.exports = stdin_exports;
var import_report_excerpt_shared = require("./report-excerpt.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
function isLink(path) {
  return (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}
function makeDirectory(directory, root) {
  for (let parent = (0, import_node_path.dirname)(directory); parent.startsWith((0, import_node_path.join)(root, import_node_path.sep)) && parent !== root; parent = (0, import_node_path.dirname)(parent)) {
    if (isLink(parent)) throw new Error(`\`${(0, import_node_path.relative)(root, parent)}\` is a symbolic link`);
  }
  if (isLink(directory)) (0, import_node_fs.rmSync)(directory, { recursive: true });
  (0, import_node_fs.mkdirSync)(directory, { recursive: true });
}
function replaceFile(path, text) {
  const temporary = `${path}.${(0, import_node_crypto.randomUUID)()}.tmp`;
  try {
    (0, import_node_fs.writeFileSync)(temporary, text, { flag: "wx" });
    (0, import_node_fs.renameSync)(temporary, path);
  } finally {
    (0, import_node_fs.rmSync)(temporary, { force: true });
  }
}
async function replaceFailures(results, directory) {
  if (isLink(directory)) (0, import_node_fs.rmSync)(directory, { force: true });
  const earlier = (0, import_node_fs.existsSync)(directory) ? (0, import_node_fs.readdirSync)(directory).filter((name) => name.endsWith(".csv")) : [];
  for (const name of earlier) (0, import_node_fs.rmSync)((0, import_node_path.join)(directory, name), { force: true });
  if (!results.some(({ sample }) => (0, import_report_excerpt_shared.hasRows)(sample))) return;
  const { renderFailureFiles } = await __loadChunk("./report-failure-csv.js");
  (0, import_node_fs.mkdirSync)(directory, { recursive: true });
  for (const [name, text] of renderFailureFiles(results)) replaceFile((0, import_node_path.join)(directory, name), text);
}
async function writingIn(directory, root, write) {
  try {
    makeDirectory((0, import_node_path.resolve)(directory), (0, import_node_path.resolve)(root));
    await write();
  } catch (error) {
    const message = `The report cannot be written: ${(0, import_errors_shared.messageOf)(error)}. Choose another folder with \`--target-path\`.`;
    throw new import_errors_shared.UserError(message, void 0, { cause: error });
  }
}
async function writeFailureFiles(results, directory, root) {
  const failures = (0, import_node_path.join)(directory, "failures");
  if (!(0, import_node_fs.existsSync)(failures) && !results.some(({ sample }) => (0, import_report_excerpt_shared.hasRows)(sample))) return;
  await writingIn(directory, root, () => replaceFailures(results, failures));
}
