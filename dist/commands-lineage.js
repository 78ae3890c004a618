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
  lineage: () => lineage
});
module.exports = stdin_exports;
var import_runtime_compile_nodes_shared = require("./runtime-compile-nodes.shared.js");
var import_run_compile_node_shared = require("./run-compile-node.shared.js");
var import_lineage_trace_shared = require("./lineage-trace.shared.js");
var import_lineage_compile_run_shared = require("./lineage-compile-run.shared.js");
var import_lineage_stored_tables_shared = require("./lineage-stored-tables.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_lineage_readers_shared = require("./lineage-readers.shared.js");
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_runtime_needs_shared = require("./runtime-needs.shared.js");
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
var import_runtime_with_run_shared = require("./runtime-with-run.shared.js");
var import_runtime_lazy_database_shared = require("./runtime-lazy-database.shared.js");
var import_dialects_adapters_shared = require("./dialects-adapters.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_compile_context_cell_type_shared = require("./compile-context-cell-type.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_translation_blanks_shared = require("./run-translation-blanks.shared.js");
var import_run_translation_errors_shared = require("./run-translation-errors.shared.js");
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
var import_words_shared = require("./words.shared.js");
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var HEADINGS = {
  upstream: "Comes from",
  upstream_filters: "Only filtered, joined or grouped by",
  downstream: "Feeds",
  downstream_filtered: "Only filters, joins or groups the rows of",
  tests: "Tests",
  metrics: "Metrics",
  exposures: "Exposures",
  unresolved: "Not followed in full, as their SQL could not be read"
};
function namesOf(node) {
  const isLatest = node.kind === "model" && node.version != null && (0, import_jinja_access_shared.str)(node.version) === (0, import_jinja_access_shared.str)(node.latestVersion ?? null);
  return isLatest ? [(0, import_project_nodes_shared.displayName)(node), node.name] : [(0, import_project_nodes_shared.displayName)(node)];
}
function findNode(project, wanted) {
  const named = [...project.nodes.values()].filter((node) => (0, import_project_nodes_shared.isBuilt)(node) || (0, import_project_nodes_shared.isEphemeral)(node) || node.kind === "source").flatMap((node) => namesOf(node).map((name2) => ({ node, name: name2 })));
  const names = named.map(({ name: name2 }) => name2);
  const [found] = named.filter(({ name: name2 }) => wanted.toLowerCase().startsWith(`${name2.toLowerCase()}.`)).sort((left, right) => right.name.length - left.name.length);
  if (found) return { node: found.node, column: wanted.slice(found.name.length + 1) };
  const name = wanted.slice(0, Math.max(wanted.lastIndexOf("."), 0));
  if (name === "" || names.includes(wanted))
    throw new import_errors_shared.UserError(`\`${wanted}\` names no column. Write \`MODEL.COLUMN\`, or \`SOURCE.TABLE.COLUMN\`.`);
  throw new import_errors_shared.UserError(`There is no model, seed, snapshot or source \`${name}\`.${(0, import_suggest_shared.didYouMean)(name, names)}`);
}
function findColumn(inputs, node, written, failure) {
  const columns = inputs.columnsOf(node.id);
  const column = columns.find(({ name }) => name === written) ?? columns.find(({ name }) => name.toLowerCase() === written.toLowerCase());
  if (column) return column;
  const names = columns.map(({ name }) => name);
  const known = names.length > 0 ? ` It has ${(0, import_words_shared.someOf)(names, 20, (name) => `\`${name}\``)}.` : " Its SQL could not be read.";
  const advice = failure ? ` It does not compile. ${failure}` : (0, import_suggest_shared.didYouMean)(written, names) || known;
  throw new import_errors_shared.UserError(`\`${(0, import_project_nodes_shared.displayName)(node)}\` has no column \`${written}\`.${advice}`, node.location);
}
async function trace(run, project, node, written) {
  const { buildGraph } = project;
  const ids = buildGraph.withAncestors(buildGraph.withDescendants([node.id]));
  const [{ outcomes, warehouse }, parser] = await Promise.all([
    (0, import_runtime_compile_nodes_shared.compileNodes)(run, project, ids, true),
    (0, import_lineage_grammar_shared.loadGrammar)(project.dialect)
  ]);
  const given = [...project.nodes.values()].filter(import_project_nodes_shared.hasRelation).filter((one) => (0, import_lineage_bound_project_shared.isGiven)(one) || project.fixtures.has(one.id));
  const columnsOf = warehouse && await (0, import_lineage_stored_tables_shared.storedColumns)(warehouse.database, new Map(given.map(({ id, relation }) => [id, (0, import_run_warehouse_shared.sqlName)(relation)])));
  const later = warehouse && await (0, import_lineage_compile_run_shared.laterRuns)(warehouse.database, (0, import_lineage_compile_run_shared.quietCompiler)(run.compilerOf(project)), ids);
  const inputs = new import_lineage_columns_shared.ColumnInputs(
    new import_lineage_bound_project_shared.BoundProject(project, parser, {
      sqlOf: (id) => (0, import_run_outcome_shared.shownSql)(outcomes.get(id) ?? {}),
      laterSqlOf: (id) => (0, import_run_outcome_shared.shownSql)(later?.get(id) ?? {}),
      columnsOf: (id) => columnsOf?.(id)
    })
  );
  const column = findColumn(inputs, node, written, outcomes.get(node.id)?.message);
  const [up, down] = [(0, import_lineage_trace_shared.upstreamOf)(inputs, column), (0, import_lineage_trace_shared.downstreamOf)(inputs, node.id, [column.name])];
  const readers = (0, import_lineage_readers_shared.readersOf)(inputs, down, node.id, true);
  const labels = (columns) => columns.map((one) => (0, import_lineage_columns_shared.labelOf)(project, one));
  const named = (...kinds) => readers.filter(({ kind }) => kinds.includes(kind)).map(import_project_nodes_shared.displayName);
  return {
    upstream: labels(up.values),
    upstream_filters: labels(up.filters),
    downstream: labels(down.values),
    downstream_filtered: labels(down.filters),
    tests: named("test", "unit_test"),
    metrics: named("metric"),
    exposures: named("exposure"),
    unresolved: [.../* @__PURE__ */ new Set([...up.unresolved, ...down.unresolved])].map((id) => (0, import_project_nodes_shared.displayName)((0, import_project_project_shared.nodeOf)(project, id)))
  };
}
function byModel(columns) {
  const groups = (0, import_group_shared.groupBy)(columns, (label) => label.slice(0, label.lastIndexOf(".")));
  return [...groups].map(
    ([model, own]) => own.length === 1 ? own.join() : `${model} (${(0, import_words_shared.counted)(own.length, "column")})`
  );
}
function linesOf(wanted, lists) {
  const shown = { ...lists, downstream_filtered: byModel(lists.downstream_filtered) };
  const sections = Object.keys(HEADINGS).flatMap((key) => {
    const isAlwaysShown = key === "upstream" || key === "downstream";
    if (shown[key].length === 0) return isAlwaysShown ? ["", `${HEADINGS[key]} no other column.`] : [];
    return ["", `${HEADINGS[key]}:`, ...shown[key].map((item) => `  ${item}`)];
  });
  return [wanted, ...sections];
}
function lineage(wanted, options, host) {
  const quiet = { ...host, onProgress: () => {
  } };
  return (0, import_runtime_with_run_shared.withRun)({ command: "build", warmsUp: true }, { ...options, generateSources: true }, quiet, async (run) => {
    const project = await run.load();
    const { node, column } = findNode(project, wanted);
    const lists = await trace(run, project, node, column);
    const lines = options.output === "json" ? JSON.stringify(lists, null, 2).split("\n") : linesOf(wanted, lists);
    return { lines, notices: run.notices };
  });
}
