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
var import_check_base_fixtures_shared = require("./check-base-fixtures.shared.js");
var import_check_time_limit_shared = require("./check-time-limit.shared.js");
var import_run_compile_node_shared = require("./run-compile-node.shared.js");
var import_findings_same_error_shared = require("./findings-same-error.shared.js");
var import_check_stand_ins_extensions_shared = require("./check-stand-ins-extensions.shared.js");
var import_findings_noise_draw_shared = require("./findings-noise-draw.shared.js");
var import_findings_outputs_own_share_shared = require("./findings-outputs-own-share.shared.js");
var import_findings_noise_sources_shared = require("./findings-noise-sources.shared.js");
var import_findings_columns_shared = require("./findings-columns.shared.js");
var import_lineage_trace_shared = require("./lineage-trace.shared.js");
var import_lineage_compile_run_shared = require("./lineage-compile-run.shared.js");
var import_lineage_stored_tables_shared = require("./lineage-stored-tables.shared.js");
var import_findings_rows_keys_shared = require("./findings-rows-keys.shared.js");
var import_findings_keys_shared = require("./findings-keys.shared.js");
var import_findings_rows_layout_shared = require("./findings-rows-layout.shared.js");
var import_findings_context_shared = require("./findings-context.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_lineage_readers_shared = require("./lineage-readers.shared.js");
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_select_changes_shared = require("./select-changes.shared.js");
var import_select_differences_shared = require("./select-differences.shared.js");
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
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
var import_project_outdated_shared = require("./project-outdated.shared.js");
var import_project_fixtures_shared = require("./project-fixtures.shared.js");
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
var import_runtime_with_run_shared = require("./runtime-with-run.shared.js");
var import_runtime_lazy_database_shared = require("./runtime-lazy-database.shared.js");
var import_dialects_adapters_shared = require("./dialects-adapters.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_compile_context_cell_type_shared = require("./compile-context-cell-type.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_base_objects_shared = require("./run-base-objects.shared.js");
var import_run_translation_blanks_shared = require("./run-translation-blanks.shared.js");
var import_run_translation_errors_shared = require("./run-translation-errors.shared.js");
var import_database_discreet_shared = require("./database-discreet.shared.js");
var import_database_withholding_formats_shared = require("./database-withholding-formats.shared.js");
var import_database_guardian_handle_shared = require("./database-guardian-handle.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_run_translation_type_names_shared = require("./run-translation-type-names.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_check_verdict_shared = require("./check-verdict.shared.js");
var import_report_headline_shared = require("./report-headline.shared.js");
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_report_evidence_shared = require("./report-evidence.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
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
var import_report_model_shared = require("./report-model.shared.js");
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
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var CAUSES_SHOWN = 3;
var LONGEST_CAUSE = 300;
function topCauses(results) {
  const byId = new Map(results.map((result) => [result.id, result]));
  const unbuilt = results.filter(({ kind, status }) => kind === "model" && status !== "success");
  const causes = (0, import_group_shared.groupBy)(unbuilt, (result) => {
    const { unsupported, message } = byId.get(result.skipped_behind ?? "") ?? result;
    return unsupported ?? message ?? "It could not be run.";
  });
  return [...causes].sort(([left, some], [right, others]) => others.length - some.length || (0, import_words_shared.compareText)(left, right)).slice(0, CAUSES_SHOWN).map(([cause, models]) => {
    const names = (0, import_findings_phrases_shared.quoted)(models.map(({ name }) => name));
    return (0, import_report_text_shared.flatten)(`${(0, import_words_shared.counted)(models.length, "model")} (${names}): ${(0, import_words_shared.clip)(cause, LONGEST_CAUSE)}`);
  });
}
function buildModels(options, host) {
  return (0, import_runtime_with_run_shared.withRun)({ command: "build", warmsUp: true }, { ...options, keepDatabase: false }, host, async (run) => {
    const plan = await (0, import_check_base_fixtures_shared.planCheck)(run, {});
    const built = (nodes) => (0, import_runtime_artifacts_shared.keeping)(plan.head, nodes, (node) => !(0, import_project_nodes_shared.isTest)(node));
    const models = { ...plan, chosen: built(plan.chosen), selection: built(plan.selection) };
    return models.selection.size > 0 ? (0, import_check_base_fixtures_shared.buildAndCompare)(run, models) : {};
  });
}
async function aboutReach(options, host) {
  try {
    const { reach, results = [] } = await buildModels(options, host);
    const [line, causes] = [(0, import_report_sentences_shared.describeReach)({ reach, scope: { kind: "all" } }), topCauses(results)];
    const advice = causes.length > 0 ? ["Mending these would let the most run:", ...causes.map((one) => `  ${one}`)] : [];
    return line === void 0 ? [] : [line, ...advice];
  } catch (error) {
    if (!(error instanceof import_runtime_problem_shared.RunFailed)) throw error;
    return [(0, import_report_text_shared.flatten)(`The models could not be tried: ${error.message}`)];
  }
}
var WORKFLOW_FILE = ".github/workflows/dbt-gate.yml";
var NAMES_SHOWN = 20;
function workflowFor(action, directory) {
  const projectDir = directory === "" ? "" : `          project-dir: ${JSON.stringify(directory)}
`;
  return `name: dbt-gate

# No \`paths\` filter: a required check that never starts blocks the merge.
on:
  pull_request:
    # A line in the description accepts a finding, so an edit runs the check again.
    types: [opened, synchronize, reopened, edited]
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
      - id: gate
        uses: ${action}
        with:
${projectDir}          select: \${{ inputs.select }}
          report-url: \${{ github.server_url }}/\${{ github.repository }}/actions/runs/\${{ github.run_id }}#artifacts
      # Not zipped, so that the comment's "full report" opens in a browser. A failed upload blocks no merge.
      - if: \${{ !cancelled() && steps.gate.outputs.report-dir }}
        uses: actions/upload-artifact@v7
        continue-on-error: true
        with:
          path: \${{ steps.gate.outputs.report-dir }}/report.html
          archive: false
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
function aboutSettings(settings) {
  const [variables = [], vars = []] = ["env_var", "var"].map((kind) => settings.filter((one) => one.kind === kind));
  const listed = (some) => some.map(({ name, location }) => `  ${name}${location ? ` (${(0, import_errors_shared.describeLocation)(location)})` : ""}`);
  const lines = [];
  if (variables.length > 0) {
    lines.push(
      `The project needs ${(0, import_words_shared.counted)(variables.length, "environment variable")}. Set each under \`env\` in the workflow; a made-up value will often do:`,
      ...listed(variables)
    );
  }
  const withheld = variables.map(({ name }) => name).filter((name) => !name.startsWith("DBT_"));
  if (withheld.length > 0) lines.push(`Templates may read those only with \`allow-env: ${withheld.join(" ")}\`.`);
  if (vars.length > 0)
    lines.push(`The project needs ${(0, import_words_shared.counted)(vars.length, "var")}. Give each in the \`vars\` input:`, ...listed(vars));
  return lines;
}
function aboutProject(project, place) {
  if (!project) return `Found a project in ${place}. It cannot be read until it has the settings below.`;
  const models = [...project.nodes.values()].filter((node) => node.kind === "model");
  return `Found the project ${project.root.name} in ${place}, with ${(0, import_words_shared.counted)(models.length, "model")}.`;
}
function init(options, host) {
  if (!/^[\w./@-]+$/.test(options.action))
    throw new import_errors_shared.UserError("`action` must be as it stands after `uses:`, such as acme/dbt-gate@v1.");
  return (0, import_runtime_with_run_shared.withRun)({ command: "parse" }, options, host, async (run) => {
    const project = await run.load().catch((error) => {
      if (error instanceof import_compile_context_vars_shared.MissingSettings) return void 0;
      throw error;
    });
    const { root, directory, inRepository } = run.workTree;
    const shown = (0, import_node_path.relative)(".", (0, import_node_path.join)(root, WORKFLOW_FILE));
    const exists = (0, import_node_fs.existsSync)((0, import_node_path.join)(root, WORKFLOW_FILE));
    if (!exists) (0, import_files_base_commit_shared.writeOutput)((0, import_files_git_shared.openWorkTree)(root), WORKFLOW_FILE, workflowFor(options.action, directory));
    const lines = [
      aboutProject(project, directory || (inRepository ? "the repository's root" : "this folder")),
      exists ? `${shown} exists already, and was left as it is.` : `Wrote ${shown}.`,
      ...!exists && options.action.startsWith("OWNER/") ? ["In it, replace OWNER with the account that hosts dbt-gate."] : [],
      ...aboutSettings(run.required.list(project?.nodes)),
      ...project ? [...aboutSources(project), ...await aboutReach(options, host)] : [],
      ...inRepository ? [] : ["This is no git repository yet. GitHub reads .github/ only at a repository's root."],
      "Commit the workflow. After its first run, make the check `dbt-gate` required in the branch's rules."
    ];
    return { lines, notices: run.notices };
  });
}
