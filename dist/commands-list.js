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
  list: () => list
});
module.exports = stdin_exports;
var import_runtime_selection_shared = require("./runtime-selection.shared.js");
var import_compile_context_consumer_view_shared = require("./compile-context-consumer-view.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_runtime_with_run_shared = require("./runtime-with-run.shared.js");
var import_runtime_lazy_database_shared = require("./runtime-lazy-database.shared.js");
var import_dialects_adapters_shared = require("./dialects-adapters.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_database_guardian_handle_shared = require("./database-guardian-handle.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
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
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var JSON_KEYS = "name resource_type package_name original_file_path unique_id alias source_name config tags depends_on".split(" ");
var NAMED_BY_KIND = [
  "source",
  "exposure",
  "metric",
  "semantic_model",
  "saved_query",
  "unit_test"
];
var SHOW = {
  selector: (node) => {
    const version = node.kind === "unit_test" ? node.id.slice(node.id.lastIndexOf(node.name) + node.name.length) : "";
    return NAMED_BY_KIND.includes(node.kind) ? `${node.kind}:${node.package}.${(0, import_project_nodes_shared.displayName)(node)}${version}` : node.fqn.join(".");
  },
  name: import_project_nodes_shared.displayName,
  path: (node) => node.path,
  json: (node, database) => (0, import_jinja_access_shared.dumpJson)(
    new import_jinja_access_shared.Dict(
      (0, import_compile_context_consumer_view_shared.nodeView)(node, database).entries().filter(([key]) => JSON_KEYS.includes(String(key)))
    )
  )
};
function list(options, host) {
  return (0, import_runtime_with_run_shared.withRun)({ command: "list" }, options, host, async (run) => {
    const project = await run.load();
    const lines = [...await (0, import_runtime_selection_shared.chooseAsDbt)(run, project)].sort().map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter(({ kind }) => kind !== "operation" && (kind !== "analysis" || options.resourceType.length > 0)).map((node) => SHOW[options.output](node, run.invocation.database));
    return { lines, notices: run.notices };
  });
}
