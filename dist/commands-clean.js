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
  clean: () => clean
});
module.exports = stdin_exports;
var import_docs_images_shared = require("./docs-images.shared.js");
var import_zod_v4_mini_checks_shared = require("./zod-v4-mini-checks.shared.js");
var import_files_written_shared = require("./files-written.shared.js");
var import_project_fixtures_shared = require("./project-fixtures.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_runtime_lazy_database_shared = require("./runtime-lazy-database.shared.js");
var import_zod_v4_core_api_shared = require("./zod-v4-core-api.shared.js");
var import_database_guardian_handle_shared = require("./database-guardian-handle.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_locations_shared = require("./database-locations.shared.js");
var import_database_settings_shared = require("./database-settings.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var OWN_FILES = ["report.json", "report.md", "report.html", "junit.xml", import_files_written_shared.WRITTEN_FILE];
function filesAt(path) {
  const stats = (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return (0, import_node_fs.readdirSync)(path).flatMap((name) => filesAt((0, import_node_path.join)(path, name)));
  return stats?.isFile() ? [path] : [];
}
function artifactsIn(target, ownFolder) {
  const written = new import_files_written_shared.WrittenFiles(ownFolder);
  return ["compiled", import_docs_images_shared.STAMP_FILE, ...import_files_written_shared.TOP_FILES.keys()].flatMap((name) => filesAt((0, import_node_path.join)(target, name))).filter((file) => written.has((0, import_files_git_shared.relativePath)(target, file), (0, import_node_fs.readFileSync)(file)));
}
function reportsIn(ownFolder) {
  return filesAt(ownFolder).filter(
    (file) => OWN_FILES.includes((0, import_files_git_shared.relativePath)(ownFolder, file)) || (0, import_node_path.dirname)(file) === (0, import_node_path.join)(ownFolder, "failures") && file.endsWith(".csv")
  );
}
async function trackedIn(folder) {
  const listing = await (0, import_files_git_shared.unlessGitFails)(new import_files_git_shared.Git(folder).run(["ls-files", "-z"]));
  return new Set(listing?.split("\0").map((path) => (0, import_node_path.join)(folder, path)));
}
function prune(folder, top) {
  if (!(0, import_files_git_shared.isInside)(top, folder) || !(0, import_node_fs.lstatSync)(folder, { throwIfNoEntry: false }) || (0, import_node_fs.readdirSync)(folder).length > 0) return;
  (0, import_node_fs.rmdirSync)(folder);
  prune((0, import_node_path.dirname)(folder), top);
}
async function clean(options, host) {
  const workTree = (0, import_runtime_paths_shared.openProject)(options, host);
  const target = (0, import_files_base_commit_shared.outputDirectory)(workTree, (0, import_runtime_paths_shared.targetPath)(options));
  const ownFolder = (0, import_files_base_commit_shared.outputDirectory)(workTree, (0, import_runtime_paths_shared.targetPath)(options, "dbt-gate"));
  const tracked = await trackedIn((0, import_files_git_shared.isInside)(workTree.root, target) ? workTree.root : target);
  await (0, import_runtime_lazy_database_shared.withKeptLock)(ownFolder, host, async () => {
    await (0, import_database_guardian_handle_shared.dropKeptDatabase)(ownFolder, options.postgresUrl);
    const ours = [...artifactsIn(target, ownFolder), ...reportsIn(ownFolder)].filter((file) => !tracked.has(file));
    for (const file of ours) (0, import_node_fs.rmSync)(file, { force: true });
    for (const folder of /* @__PURE__ */ new Set([...ours.map(import_node_path.dirname), ownFolder])) prune(folder, target);
  });
  return { lines: options.quiet ? [] : ["The kept database and the output of dbt-gate are gone."] };
}
