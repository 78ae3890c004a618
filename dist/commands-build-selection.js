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
  buildSelection: () => buildSelection
});
module.exports = stdin_exports;
var import_runtime_needs_shared = require("./runtime-needs.shared.js");
var import_runtime_selection_shared = require("./runtime-selection.shared.js");
var import_runtime_artifacts_shared = require("./runtime-artifacts.shared.js");
var import_sources_fixtures_loader_shared = require("./sources-fixtures-loader.shared.js");
var import_sources_needs_shared = require("./sources-needs.shared.js");
var import_run_data_test_shared = require("./run-data-test.shared.js");
var import_run_plain_forms_shared = require("./run-plain-forms.shared.js");
var import_compile_context_unit_scope_shared = require("./compile-context-unit-scope.shared.js");
var import_run_explain_error_shared = require("./run-explain-error.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_compile_places_shared = require("./compile-places.shared.js");
var import_compile_absent_macros_shared = require("./compile-absent-macros.shared.js");
var import_compile_context_adapter_shared = require("./compile-context-adapter.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_flags_shared = require("./project-flags.shared.js");
var import_compile_context_vars_shared = require("./compile-context-vars.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_consumer_view_shared = require("./compile-context-consumer-view.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_compile_context_cell_type_shared = require("./compile-context-cell-type.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_translation_blanks_shared = require("./run-translation-blanks.shared.js");
var import_run_translation_errors_shared = require("./run-translation-errors.shared.js");
var import_database_withholding_formats_shared = require("./database-withholding-formats.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_runtime_blank_report_shared = require("./runtime-blank-report.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_options_options_shared = require("./options-options.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_words_shared = require("./words.shared.js");
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var KINDS = {
  build: import_runtime_artifacts_shared.BUILT_KINDS,
  run: ["model"],
  test: ["test", "unit_test"],
  seed: ["seed"],
  snapshot: ["snapshot"],
  "source freshness": ["source"]
};
function resultsOf(project, outcomes, selection) {
  return [...outcomes].map(([id, outcome]) => {
    const result = (0, import_runtime_artifacts_shared.resultOf)(project, (0, import_project_project_shared.nodeOf)(project, id), outcome, selection.get(id) ?? import_runtime_artifacts_shared.HOOK_REASON);
    return (0, import_run_outcome_shared.isFailure)(outcome) ? { ...result, blocks: true } : result;
  });
}
function verdictOf(results) {
  if (results.some(import_run_outcome_shared.isFailure)) return "fail";
  return results.some(({ status }) => status === "warn") ? "warn" : "pass";
}
function loneUnitTests(project, chosen) {
  return [...chosen].map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter(({ kind, parents }) => kind === "unit_test" && !chosen.has(parents[0] ?? ""));
}
async function buildSelection(command, run) {
  const project = await run.load();
  const kinds = KINDS[command];
  const runs = (node) => kinds.includes(node.kind) && (0, import_runtime_artifacts_shared.isRunnable)(node) && (node.kind !== "source" || node.freshness !== void 0);
  const chosen = await (0, import_runtime_selection_shared.chooseAsDbt)(run, project);
  if (command === "build") {
    const lone = loneUnitTests(project, chosen);
    for (const { id } of lone) chosen.delete(id);
    if (lone.length > 0)
      run.notice({
        message: "As in dbt, `build` runs no unit test whose model is not selected. Use `test` for those."
      });
  }
  let selection = (0, import_runtime_artifacts_shared.keeping)(project, (0, import_runtime_artifacts_shared.sameReason)(chosen, "is selected"), runs);
  let outcomes = /* @__PURE__ */ new Map();
  let sources = [];
  if (selection.size > 0) {
    const warehouse = await run.openWarehouse();
    const asked = selection;
    const stops = ({ id }) => !warehouse.database.reused || asked.has(id);
    selection = await (0, import_runtime_needs_shared.withMissingNeeds)(warehouse, project, selection, run.options);
    const { runner, loaded } = await (0, import_runtime_artifacts_shared.buildHead)(run, warehouse, {
      project,
      selection,
      testsGate: command === "build",
      stops
    });
    outcomes = runner.outcomes;
    sources = (0, import_runtime_artifacts_shared.listOrigins)(loaded);
  }
  if (command === "source freshness") (0, import_runtime_artifacts_shared.writeFreshness)(run, project, outcomes);
  else (0, import_runtime_artifacts_shared.writeRunResults)(run, project, outcomes);
  const blank = (0, import_runtime_blank_report_shared.blankReport)(command, run.options, run.workTree);
  const results = resultsOf(project, outcomes, selection);
  return (0, import_runtime_blank_report_shared.timed)({
    ...blank,
    verdict: verdictOf(results),
    ...run.dialectReport,
    engine: run.database.engine ?? null,
    project: { ...blank.project, name: project.root.name },
    scope: { kind: (0, import_runtime_selection_shared.hasSelectors)(run.options) ? "selected" : "all" },
    results,
    sources,
    notices: run.notices
  });
}
