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
var import_packages_archive_shared = require("./packages-archive.shared.js");
var import_zod_v4_core_api_shared = require("./zod-v4-core-api.shared.js");
var import_packages_lock_shared = require("./packages-lock.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_packages_entries_shared = require("./packages-entries.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_packages_versions_shared = require("./packages-versions.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
function isWorkTree(files) {
  return "root" in files;
}
async function install(files, listed, lock, settings) {
  if (!isWorkTree(files)) throw new Error("Packages can be installed only into a work tree.");
  if (listed.length === 0) return { packages: [], missing: [], notices: ["The project lists no packages."] };
  const { installPath } = settings;
  const resolution = await (0, import_packages_archive_shared.resolve)(files, listed, lock, settings);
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
        (0, import_files_base_commit_shared.writeOutput)(files, import_node_path.posix.join(installPath, folderName, path), (0, import_node_fs.readFileSync)(own.origin(path)));
    } else if (!(0, import_node_fs.existsSync)(place)) {
      (0, import_node_fs.symlinkSync)((0, import_node_path.relative)(folder, own.origin(".")), place, "junction");
    }
  }
  const isLocked = (0, import_packages_lock_shared.isLockFor)(lock, listed) && packages.every(({ entry }) => lock.pins.has((0, import_packages_entries_shared.identityOf)(entry)));
  const pins = packages.map(({ entry, folderName, version }) => ({ entry, name: folderName, version }));
  const text = isLocked ? (0, import_packages_lock_shared.lockText)(files) : (0, import_packages_lock_shared.lockFileText)(pins, (0, import_packages_lock_shared.hashOf)(listed));
  if (!isLocked) (0, import_files_base_commit_shared.writeOutput)(files, import_packages_lock_shared.LOCK_FILE, text);
  (0, import_files_base_commit_shared.writeOutput)(files, import_node_path.posix.join(installPath, import_packages_lock_shared.RECEIPT_FILE), (0, import_packages_lock_shared.declarations)(files, text));
  return resolution;
}
function folderNameOf({ entry, name }) {
  const given = entry.kind === "tarball" ? (0, import_packages_entries_shared.field)(entry, "name") ?? name : name;
  if (given === name || /^\w[\w.-]*$/.test(given)) return given;
  throw (0, import_packages_entries_shared.entryError)(entry, "needs a `name` of letters, digits, - and _");
}
function installFolder(workTree, installPath) {
  const folder = (0, import_node_path.isAbsolute)(installPath) ? void 0 : (0, import_files_base_commit_shared.outputDirectory)(workTree, installPath);
  if (folder && !(0, import_files_git_shared.isInside)(folder, workTree.origin("."))) return folder;
  const message = "`packages-install-path` must be a relative path to a folder of its own, such as dbt_packages.";
  throw new import_errors_shared.UserError(message, { file: import_packages_entries_shared.PROJECT_FILE });
}
function clear(folder, names, localSources) {
  const isForPackages = import_files_git_shared.PACKAGE_FOLDERS.includes((0, import_node_path.basename)(folder));
  (0, import_node_fs.rmSync)((0, import_node_path.join)(folder, import_packages_lock_shared.RECEIPT_FILE), { force: true });
  for (const name of (0, import_node_fs.readdirSync)(folder)) {
    const path = (0, import_node_path.join)(folder, name);
    const isLink = (0, import_node_fs.lstatSync)(path).isSymbolicLink();
    const isPackage = isLink || (0, import_node_fs.existsSync)((0, import_node_path.join)(path, import_packages_entries_shared.PROJECT_FILE));
    const isDue = names.includes(name) || isForPackages && isPackage;
    if (!isDue || localSources.some((source) => (0, import_files_git_shared.isInside)(path, source))) continue;
    if (!isPackage && !isForPackages) throw new import_errors_shared.UserError(`"${path}" is in the way of a package. Move it.`);
    (0, import_node_fs.rmSync)(path, { recursive: true, force: true });
  }
}
