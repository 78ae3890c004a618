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
  compareNameErrors: () => compareNameErrors
});
module.exports = stdin_exports;
var import_findings_columns_shared = require("./findings-columns.shared.js");
var import_lineage_trace_shared = require("./lineage-trace.shared.js");
var import_lineage_compile_run_shared = require("./lineage-compile-run.shared.js");
var import_lineage_stored_tables_shared = require("./lineage-stored-tables.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_lineage_readers_shared = require("./lineage-readers.shared.js");
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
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
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_translation_errors_shared = require("./run-translation-errors.shared.js");
var import_database_withholding_formats_shared = require("./database-withholding-formats.shared.js");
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
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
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
var FAULTS = {
  column: {
    sqlState: "42703",
    describe: (name) => `None of the tables that it reads has a column \`${name}\`.`
  },
  ambiguous: {
    sqlState: "42702",
    describe: (name) => `Several of the tables that it reads have a column \`${name}\`.`
  },
  table: { sqlState: "42P01", describe: (name) => `There is no table \`${name}\`.` },
  function: { sqlState: "42883", describe: (name) => `There is no function \`${name}\`.` }
};
async function knownNames(database) {
  const sql = "select 'function ' || proname from pg_catalog.pg_proc union select 'table ' || relname from pg_catalog.pg_class";
  const { rows } = await database.withConnection((connection) => connection.query(sql));
  return new Set(rows.map(([name]) => name ?? ""));
}
function faultsOf(bound, id, known) {
  const checksFunctions = bound.project.dialect === "postgres";
  return bound.queriesOf(id).flatMap(({ query, unresolved, sql }) => {
    const names = unresolved.filter(({ wildcards }) => wildcards.length === 0);
    const calls = checksFunctions ? (0, import_sql_walk_shared.nodesIn)(query).filter((node) => node.kind === "call") : [];
    const faults = [
      ...names.map(({ kind, name, node }) => ({ kind, name, sql, at: node.at })),
      ...calls.filter((call) => !(0, import_sql_binder_bind_shared.isBuiltIn)(call)).map(({ name, at }) => ({ kind: "function", name, sql, at }))
    ];
    return faults.filter(({ kind, name }) => !known.has(`${kind} ${name}`));
  });
}
async function compareNameErrors(plan, head, base, failing) {
  const { database } = head.warehouse;
  const formerId = (id) => plan.renames.get(id) ?? id;
  const side = (0, import_findings_columns_shared.headSide)(head);
  const now = await (0, import_findings_columns_shared.bindSide)(database, side, failing.keys());
  const formerSide = (0, import_findings_columns_shared.baseSide)(side, base.runner.compiler, base, plan.affected);
  const before = await (0, import_findings_columns_shared.bindSide)(database, formerSide, [...failing.keys()].map(formerId));
  const known = await knownNames(database);
  const compared = /* @__PURE__ */ new Map();
  for (const [id, { sqlState, message = "" }] of failing) {
    if (before.queriesOf(formerId(id)).length === 0) continue;
    const old = faultsOf(before, formerId(id), known);
    const isOld = (fault) => old.some(({ kind, name }) => kind === fault.kind && name === fault.name);
    const faults = faultsOf(now, id, known);
    const fresh = faults.find((fault) => !isOld(fault));
    const node = (0, import_project_project_shared.nodeOf)(plan.head, id);
    const location = fresh?.at !== void 0 && (0, import_compile_places_shared.placeInTemplate)(node, fresh.sql, fresh.at) || node.location;
    compared.set(id, {
      added: fresh && { message: FAULTS[fresh.kind].describe(fresh.name), location },
      isShared: faults.filter(isOld).some(({ kind, name }) => FAULTS[kind].sqlState === sqlState && message.includes(name))
    });
  }
  return compared;
}
