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
  install: () => install
});
module.exports = stdin_exports;
var import_chunk_ZVJGGTHE = require("./chunk-ZVJGGTHE.js");
var import_chunk_MQOKS2XT = require("./chunk-MQOKS2XT.js");
var import_chunk_J3LNA7WQ = require("./chunk-J3LNA7WQ.js");
var import_chunk_MBEY4EJJ = require("./chunk-MBEY4EJJ.js");
var import_chunk_3TWSRVXV = require("./chunk-3TWSRVXV.js");
var import_chunk_NIJR5BHQ = require("./chunk-NIJR5BHQ.js");
var import_chunk_SJJXPZUA = require("./chunk-SJJXPZUA.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
function isWorkTree(files) {
  return "root" in files;
}
async function install(files, listed, lock, settings) {
  if (!isWorkTree(files)) throw new Error("Packages can be installed only into a work tree.");
  if (listed.length === 0) return { packages: [], missing: [], notices: ["The project lists no packages."] };
  const { installPath } = settings;
  const resolution = await (0, import_chunk_ZVJGGTHE.resolve)(files, listed, lock, settings);
  const packages = resolution.packages.map((found) => ({ ...found, folderName: folderNameOf(found) }));
  const folder = installFolder(files, installPath);
  const sources = packages.filter(({ entry }) => entry.kind === "local").map((local) => local.files.origin("."));
  clear(
    folder,
    packages.map(({ folderName }) => folderName),
    sources
  );
  for (const { entry, files: own, folderName } of packages) {
    const place = (0, import_node_path.join)(folder, folderName);
    if (entry.kind !== "local") {
      for (const path of own.list("."))
        (0, import_chunk_5ZG3CVTE.writeOutput)(files, import_node_path.posix.join(installPath, folderName, path), (0, import_node_fs.readFileSync)(own.origin(path)));
    } else if (!(0, import_node_fs.existsSync)(place)) {
      (0, import_node_fs.symlinkSync)((0, import_node_path.relative)(folder, own.origin(".")), place, "junction");
    }
  }
  const hash = (0, import_chunk_MBEY4EJJ.hashOf)(listed);
  const isLocked = lock.hash === hash && packages.every(({ entry }) => lock.pins.has((0, import_chunk_NIJR5BHQ.identityOf)(entry)));
  const pins = packages.map(({ entry, folderName, version }) => ({ entry, name: folderName, version }));
  const text = isLocked ? (0, import_chunk_MBEY4EJJ.lockText)(files) : (0, import_chunk_MBEY4EJJ.lockFileText)(pins, hash);
  if (!isLocked) (0, import_chunk_5ZG3CVTE.writeOutput)(files, import_chunk_MBEY4EJJ.LOCK_FILE, text);
  (0, import_chunk_5ZG3CVTE.writeOutput)(files, import_node_path.posix.join(installPath, import_chunk_MBEY4EJJ.RECEIPT_FILE), (0, import_chunk_MBEY4EJJ.declarations)(files, text));
  return resolution;
}
function folderNameOf({ entry, name }) {
  const given = entry.kind === "tarball" ? (0, import_chunk_NIJR5BHQ.field)(entry, "name") ?? name : name;
  if (given === name || /^\w[\w.-]*$/.test(given)) return given;
  throw (0, import_chunk_NIJR5BHQ.entryError)(entry, "needs a `name` of letters, digits, - and _");
}
function installFolder(workTree, installPath) {
  const folder = (0, import_node_path.isAbsolute)(installPath) ? void 0 : (0, import_chunk_5ZG3CVTE.outputDirectory)(workTree, installPath);
  if (folder && !(0, import_chunk_5ZG3CVTE.isInside)(folder, workTree.origin("."))) return folder;
  const message = "`packages-install-path` must be a relative path to a folder of its own, such as dbt_packages.";
  throw new import_chunk_OGUEMIMN.UserError(message, { file: import_chunk_NIJR5BHQ.PROJECT_FILE });
}
function clear(folder, names, localSources) {
  const isForPackages = import_chunk_5ZG3CVTE.PACKAGE_FOLDERS.includes((0, import_node_path.basename)(folder));
  (0, import_node_fs.rmSync)((0, import_node_path.join)(folder, import_chunk_MBEY4EJJ.RECEIPT_FILE), { force: true });
  for (const name of (0, import_node_fs.readdirSync)(folder)) {
    const path = (0, import_node_path.join)(folder, name);
    const isLink = (0, import_node_fs.lstatSync)(path).isSymbolicLink();
    const isPackage = isLink || (0, import_node_fs.existsSync)((0, import_node_path.join)(path, import_chunk_NIJR5BHQ.PROJECT_FILE));
    const isDue = names.includes(name) || isForPackages && isPackage;
    if (!isDue || localSources.some((source) => (0, import_chunk_5ZG3CVTE.isInside)(path, source))) continue;
    if (!isPackage && !isForPackages) throw new import_chunk_OGUEMIMN.UserError(`"${path}" is in the way of a package. Move it.`);
    (0, import_node_fs.rmSync)(path, { recursive: true, force: true });
  }
}
