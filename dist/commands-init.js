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
  init: () => init
});
module.exports = stdin_exports;
var import_project_fixtures_shared = require("./project-fixtures.shared.js");
var import_runtime_with_run_shared = require("./runtime-with-run.shared.js");
var import_runtime_lazy_database_shared = require("./runtime-lazy-database.shared.js");
var import_database_guardian_handle_shared = require("./database-guardian-handle.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_words_shared = require("./words.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_locations_shared = require("./database-locations.shared.js");
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_database_settings_shared = require("./database-settings.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var WORKFLOW_FILE = ".github/workflows/dbt-gate.yml";
var NAMES_SHOWN = 20;
function workflowFor(action, directory) {
  const projectDir = directory === "" ? "" : `          project-dir: ${JSON.stringify(directory)}
`;
  return `name: dbt-gate

# No \`paths\` filter: a required check that never starts blocks the merge.
on:
  pull_request:
  merge_group:
  workflow_dispatch:
    inputs:
      select:
        description: Nodes to run, in dbt's selection syntax. Empty runs the whole suite.

permissions:
  contents: read
  pull-requests: write

jobs:
  dbt-gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ${action}
        with:
${projectDir}          select: \${{ inputs.select }}
`;
}
function aboutSources({ nodes, fixtures }) {
  const sources = [...nodes.values()].filter((node) => node.kind === "source");
  const generated = sources.filter((source) => !source.seed && !fixtures.has(source.id)).map(import_project_nodes_shared.displayName);
  if (generated.length === 0) return sources.length === 0 ? [] : ["Every source table has a seed or a fixture."];
  return [
    `${(0, import_words_shared.counted)(generated.length, "source table")} will get generated rows:`,
    ...generated.slice(0, NAMES_SHOWN).map((name) => `  ${name}`),
    ...generated.length > NAMES_SHOWN ? [`  and ${generated.length - NAMES_SHOWN} more`] : [],
    `To choose their rows yourself, run \`dbt-gate fixtures\` and edit the files in ${import_project_fixtures_shared.FIXTURES_FOLDER}/.`
  ];
}
function init(options, host) {
  if (!/^[\w./@-]+$/.test(options.action))
    throw new import_errors_shared.UserError("`action` must be as it stands after `uses:`, such as acme/dbt-gate@v1.");
  return (0, import_runtime_with_run_shared.withRun)({ command: "parse" }, options, host, async (run) => {
    const project = await run.load();
    const { root, directory, inRepository } = run.workTree;
    const shown = (0, import_node_path.relative)(".", (0, import_node_path.join)(root, WORKFLOW_FILE));
    const exists = (0, import_node_fs.existsSync)((0, import_node_path.join)(root, WORKFLOW_FILE));
    if (!exists) (0, import_files_base_commit_shared.writeOutput)((0, import_files_git_shared.openWorkTree)(root), WORKFLOW_FILE, workflowFor(options.action, directory));
    const models = [...project.nodes.values()].filter((node) => node.kind === "model");
    const lines = [
      `Found the project ${project.root.name} in ${directory || (inRepository ? "the repository's root" : "this folder")}, with ${(0, import_words_shared.counted)(models.length, "model")}.`,
      exists ? `${shown} exists already, and was left as it is.` : `Wrote ${shown}.`,
      ...!exists && options.action.startsWith("OWNER/") ? ["In it, replace OWNER with the account that hosts dbt-gate."] : [],
      ...aboutSources(project),
      ...inRepository ? [] : ["This is no git repository yet. GitHub reads .github/ only at a repository's root."],
      "Commit the workflow. After its first run, make the check `dbt-gate` required in the branch's rules."
    ];
    return { lines, notices: run.notices };
  });
}
