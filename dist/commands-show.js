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
  show: () => show
});
module.exports = stdin_exports;
var import_commands_rows_shared = require("./commands-rows.shared.js");
var import_run_compile_node_shared = require("./run-compile-node.shared.js");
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
var import_project_inline_shared = require("./project-inline.shared.js");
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
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_translation_blanks_shared = require("./run-translation-blanks.shared.js");
var import_run_translation_errors_shared = require("./run-translation-errors.shared.js");
var import_database_withholding_formats_shared = require("./database-withholding-formats.shared.js");
var import_database_guardian_handle_shared = require("./database-guardian-handle.shared.js");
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
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_markdown_table_index_shared = require("./markdown-table-index.shared.js");
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_report_evidence_shared = require("./report-evidence.shared.js");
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
var BOOLEAN = 16;
var NUMBERS = [20, 21, 23, 700, 701, 1700];
var EXACT_DIGITS = 15;
var hasRows = (node) => (0, import_project_nodes_shared.hasRelation)(node) && node.kind !== "operation" && node.kind !== "function";
async function chooseShown(run) {
  const { inline } = run.options;
  const project = await (inline === void 0 ? run.load() : run.loadWithInline(inline));
  if (inline !== void 0) return { project, nodes: [(0, import_project_inline_shared.inlineNodeOf)(project)] };
  const chosen = await (0, import_runtime_selection_shared.chooseAsDbt)(run, project);
  const nodes = [...project.nodes.values()].filter(({ id }) => chosen.has(id)).filter(hasRows);
  if (nodes.length > 0) return { project, nodes };
  const hints = run.notices.map(({ message }) => message);
  throw new import_errors_shared.UserError(["No selected node has rows to show.", ...hints].join(" "));
}
async function buildInputs(run, project, nodes) {
  const warehouse = await run.openWarehouse();
  const ids = new Set(nodes.map(({ id }) => id));
  const parents = nodes.flatMap(({ id }) => project.fixtures.has(id) ? [] : project.buildGraph.parentsOf(id));
  const needs = await (0, import_runtime_needs_shared.withMissingNeeds)(warehouse, project, (0, import_runtime_artifacts_shared.sameReason)(ids, "is shown"));
  const read = project.buildGraph.withAncestors(parents);
  const isDue = (node) => {
    if (!ids.has(node.id)) return true;
    const isLoaded = node.kind === "seed" || project.fixtures.has(node.id) || read.has(node.id);
    return isLoaded && (0, import_project_nodes_shared.isBuilt)(node) && !(warehouse.database.reused && warehouse.mayHold(node.relation));
  };
  const selection = (0, import_runtime_artifacts_shared.keeping)(project, needs, isDue);
  const { runner, loaded } = await (0, import_runtime_artifacts_shared.buildHead)(run, warehouse, { project, selection, sourcesOf: new Set(needs.keys()) });
  for (const [id, outcome] of runner.outcomes)
    if ((0, import_run_outcome_shared.isFailure)(outcome)) throw (0, import_commands_rows_shared.refusalOf)((0, import_project_project_shared.nodeOf)(project, id), "must run first, and fails", outcome);
  const generated = (0, import_report_sentences_shared.describeGeneratedRows)({ sources: (0, import_runtime_artifacts_shared.listOrigins)(loaded) });
  if (generated) run.notice({ message: generated });
  return runner;
}
async function rowsOf({ compiler, warehouse, outcomes }, node, limit) {
  const { database } = warehouse;
  const isStored = outcomes.has(node.id) || compiler.project.fixtures.has(node.id);
  const sql = (0, import_project_nodes_shared.hasCode)(node) && !isStored ? (await (0, import_commands_rows_shared.compiledSql)(database, compiler, node)).trimEnd() : `select * from ${import_compile_context_deferred_dict_shared.Relation.of(compiler.invocation.database, node.relation).render()}`;
  const query = sql.endsWith(";") ? sql.slice(0, -1) : sql;
  const limited = limit < 0 ? query : `select * from (
${query}
) as shown limit ${limit}`;
  return (0, import_commands_rows_shared.fetchRows)(database, limited, { file: node.location.file });
}
function jsonOf(cell, typeOid) {
  if (cell !== null && typeOid === BOOLEAN) return cell === "t";
  if (cell === null || !NUMBERS.includes(typeOid) || !Number.isFinite(Number(cell))) return cell;
  const digits = cell.replace(/\D/g, "").replace(/^0+|0+$/g, "");
  return digits.length <= EXACT_DIGITS || String(Number(cell)) === cell ? Number(cell) : cell;
}
function jsonLine(node, { columns, rows }, isInline) {
  const show2 = rows.map(
    (row) => Object.fromEntries(columns.map(({ name, typeOid }, index) => [name, jsonOf(row[index] ?? null, typeOid)]))
  );
  return JSON.stringify({ ...!isInline && { node: (0, import_project_nodes_shared.displayName)(node) }, show: show2 });
}
async function show(given, host) {
  const isInline = given.inline !== void 0;
  if (isInline === (given.select.length > 0 || given.selector !== void 0))
    throw new import_errors_shared.UserError('`show` takes either `--select NODE` or `--inline "SQL"`.');
  const options = {
    ...given,
    indirectSelection: "empty",
    showValues: true,
    // Generated rows would stay in a kept database, with only the columns that these nodes read.
    generateSources: given.generateSources || !given.keepDatabase
  };
  return (0, import_runtime_with_run_shared.withRun)({ command: "show", warmsUp: true }, options, host, async (run) => {
    const { project, nodes } = await chooseShown(run);
    const runner = await buildInputs(run, project, nodes);
    const lines = [];
    for (const node of nodes) {
      const result = await rowsOf(runner, node, options.limit);
      const title = nodes.length > 1 ? [...lines.length > 0 ? [""] : [], (0, import_project_nodes_shared.displayName)(node)] : [];
      lines.push(
        ...options.output === "json" ? [jsonLine(node, result, isInline)] : [...title, ...(0, import_commands_rows_shared.tableLines)(result)]
      );
    }
    return { lines, notices: run.notices };
  });
}
