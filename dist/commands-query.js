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
  query: () => query
});
module.exports = stdin_exports;
var import_commands_rows_shared = require("./commands-rows.shared.js");
var import_run_compile_node_shared = require("./run-compile-node.shared.js");
var import_lineage_stored_tables_shared = require("./lineage-stored-tables.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_run_explain_error_shared = require("./run-explain-error.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_project_inline_shared = require("./project-inline.shared.js");
var import_compile_places_shared = require("./compile-places.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_runtime_with_run_shared = require("./runtime-with-run.shared.js");
var import_runtime_lazy_database_shared = require("./runtime-lazy-database.shared.js");
var import_dialects_adapters_shared = require("./dialects-adapters.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_run_translation_errors_shared = require("./run-translation-errors.shared.js");
var import_database_discreet_shared = require("./database-discreet.shared.js");
var import_database_withholding_formats_shared = require("./database-withholding-formats.shared.js");
var import_database_guardian_handle_shared = require("./database-guardian-handle.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_run_translation_type_names_shared = require("./run-translation-type-names.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_markdown_table_index_shared = require("./markdown-table-index.shared.js");
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_report_evidence_shared = require("./report-evidence.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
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
var import_report_text_shared = require("./report-text.shared.js");
var import_words_shared = require("./words.shared.js");
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var TEMPLATE = /\{\{-?(\s+[a-z_]|[a-z_][\w.]*\()|\{%-?\s*(set|if|for)\s/i;
async function plainQuery(sql, options, host, workTree) {
  const { dialect } = await (0, import_runtime_with_run_shared.chooseDialect)(options, workTree, void 0);
  return (0, import_runtime_lazy_database_shared.withDatabase)(
    options,
    host,
    workTree,
    async (database) => (0, import_commands_rows_shared.fetchRows)(await (0, import_database_discreet_shared.speaking)(dialect, await database.open()), sql)
  );
}
async function unbuiltInputs(database, project) {
  const inputs = (0, import_project_inputs_shared.inputsOf)(project, (0, import_project_inline_shared.inlineNodeOf)(project)).relations.filter(import_project_nodes_shared.isBuilt);
  const columnsOf = await (0, import_lineage_stored_tables_shared.storedColumns)(database, new Map(inputs.map(({ id, relation }) => [id, (0, import_run_warehouse_shared.sqlName)(relation)])));
  const names = inputs.filter(({ id }) => !columnsOf(id)).map(import_project_nodes_shared.displayName);
  if (names.length === 0) return void 0;
  const command = `dbt-gate build -s ${names.join(" ")} --keep-database`;
  return new import_errors_shared.UserError(`The kept database does not have ${(0, import_report_sentences_shared.listNames)(names)} yet. Run \`${command}\` first.`);
}
function templateQuery(sql, options, host, workTree) {
  return (0, import_runtime_with_run_shared.withRunIn)(workTree, { command: "show", warmsUp: true }, options, host, async (run) => {
    const project = await run.loadWithInline(sql);
    const database = await (0, import_database_discreet_shared.speaking)(run.invocation.dialect, await run.database.open());
    const compiled = await (0, import_commands_rows_shared.compiledSql)(database, run.compilerOf(project), (0, import_project_inline_shared.inlineNodeOf)(project));
    return (0, import_commands_rows_shared.fetchRows)(database, compiled).catch(async (error) => {
      throw error instanceof import_errors_shared.UserError && await unbuiltInputs(database, project) || error;
    });
  });
}
async function query(sql, options, host) {
  const workTree = (0, import_runtime_paths_shared.openProject)(options, host);
  if (!(0, import_database_guardian_handle_shared.hasKeptDatabase)((0, import_runtime_paths_shared.ownFolder)(options, workTree))) {
    throw new import_errors_shared.UserError("There is no kept database to query. Run `dbt-gate build --keep-database` first.");
  }
  const send = TEMPLATE.test(sql) ? templateQuery : plainQuery;
  return { lines: (0, import_commands_rows_shared.tableLines)(await send(sql, { ...options, keepDatabase: true }, host, workTree)) };
}
