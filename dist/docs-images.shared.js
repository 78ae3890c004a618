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
  STAMP_FILE: () => STAMP_FILE,
  embeddedImages: () => embeddedImages,
  isStale: () => isStale,
  stampOf: () => stampOf
});
module.exports = stdin_exports;
var import_project_fixtures_shared = require("./project-fixtures.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_zod_v4_core_api_shared = require("./zod-v4-core-api.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var import_consumers = require("node:stream/consumers");
var MEDIA_TYPES = /* @__PURE__ */ new Map([
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
  [".svg", "image/svg+xml"]
]);
var MOST_MEGABYTES = 20;
function assetFolders({ settings }) {
  return settings.texts("asset-paths") ?? ["assets"];
}
async function embeddedImages({ root, packages }, text, reporter) {
  const images = /* @__PURE__ */ new Map();
  let room = MOST_MEGABYTES * 2 ** 20;
  for (const owner of /* @__PURE__ */ new Set([root, ...packages.values()])) {
    for (const path of assetFolders(owner).flatMap((folder) => owner.files.list(import_node_path2.posix.join(folder, ".")))) {
      const type = MEDIA_TYPES.get(import_node_path2.posix.extname(path).toLowerCase());
      if (!type || images.has(path) || !(text.includes(path) || text.includes(encodeURI(path)))) continue;
      if (owner.files.size(path) > room) {
        const message = `\`${(0, import_project_package_shared.shownPath)(owner, path)}\` is left out, as the page holds ${MOST_MEGABYTES} MB of images at most.`;
        reporter.notice({ message });
        continue;
      }
      room -= owner.files.size(path);
      images.set(path, `data:${type};base64,${(await (0, import_consumers.buffer)(owner.files.stream(path))).toString("base64")}`);
    }
  }
  return Object.fromEntries(images);
}
var STAMP_FILE = "dbt-gate/docs-inputs.json";
var STAMP = (0, import_zod_v4_core_api_shared.object)({ folders: (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.string)()), files: (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.string)()), digest: (0, import_zod_v4_core_api_shared.string)() });
var SETTINGS_FILE = /\.ya?ml$|^\.env$|^\.dbtignore$/;
function statesOf(workTree, { folders, files }, target) {
  const root = (0, import_runtime_paths_shared.projectFolder)(workTree);
  const paths = [
    ...(0, import_node_fs.readdirSync)(root).filter((name) => SETTINGS_FILE.test(name)),
    ...files,
    ...folders.flatMap((folder) => workTree.list(folder)).filter((path) => !path.startsWith(import_node_path.posix.join(target, "/")))
  ];
  return paths.map((path) => [path, (0, import_node_fs.statSync)((0, import_node_path.join)(root, path), { throwIfNoEntry: false })?.ctimeMs ?? 0]);
}
var digestOf = (states) => (0, import_node_crypto.createHash)("sha256").update(JSON.stringify(states)).digest("hex");
function stampOf(workTree, project, files, target, readAt) {
  const isInstalled = (directory) => directory.startsWith(`${(0, import_project_package_shared.packagesInstallPath)(project.root)}/`);
  const edited = [...project.packages.values()].filter(({ directory }) => !isInstalled(directory));
  const folders = edited.flatMap(
    (owner) => [...Object.values(owner.folders).flat(), ...assetFolders(owner)].map((folder) => (0, import_project_package_shared.shownPath)(owner, folder))
  );
  const inputs = { folders: [.../* @__PURE__ */ new Set([...folders, import_project_fixtures_shared.FIXTURES_FOLDER])], files };
  const states = statesOf(workTree, inputs, target);
  return JSON.stringify({ ...inputs, digest: states.some(([, changed]) => changed > readAt) ? "" : digestOf(states) });
}
function isStale(workTree, target, stamp) {
  try {
    const { digest, ...inputs } = STAMP.parse(JSON.parse(stamp ?? ""));
    return digest !== digestOf(statesOf(workTree, inputs, target));
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof import_zod_v4_core_api_shared.core_exports.$ZodError || error instanceof import_errors_shared.UserError) return true;
    throw error;
  }
}
