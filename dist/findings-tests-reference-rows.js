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
  judgeReferences: () => judgeReferences
});
module.exports = stdin_exports;
var import_findings_context_shared = require("./findings-context.shared.js");
var import_findings_tests_loosening_shared = require("./findings-tests-loosening.shared.js");
var import_findings_tests_tables_shared = require("./findings-tests-tables.shared.js");
var import_findings_tests_findings_shared = require("./findings-tests-findings.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_run_translation_type_names_shared = require("./run-translation-type-names.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_words_shared = require("./words.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
async function turnoverOf(database, before, now, columns) {
  const rows = (table) => `select row(${columns.map(import_sql_quoting_shared.quoteName)})::text from ${table}`;
  const onlyIn = (one, other) => `(select count(*) from (${rows(one)} except all ${rows(other)}) own)`;
  const counts = await (0, import_database_refusals_shared.orRefusal)(
    database.withConnection(
      (connection) => (0, import_findings_rows_tables_shared.firstRow)(connection, `select ${onlyIn(now, before)}, ${onlyIn(before, now)}`)
    )
  );
  return counts instanceof import_database_errors_shared.SqlError ? { gained: 0, lost: 0 } : { gained: Number(counts[0]), lost: Number(counts[1]) };
}
function onPartOf(parser, query, table, column, mark) {
  const part = parser.query(`select * from ${table} where strpos(${(0, import_sql_quoting_shared.quoteName)(column)}::text, '${mark}') > 0`);
  return (0, import_sql_walk_shared.rewrite)(
    query,
    (node) => part && node.kind === "table" && (0, import_findings_tests_tables_shared.idOf)(node) === table ? { kind: "derived", query: part, lateral: false, alias: node.alias ?? { name: node.name, columns: [] } } : node
  );
}
async function judgeReferences(builds, test, sql, references) {
  const { database } = builds.head.warehouse;
  const parser = await (0, import_sql_definitions_shared.loadParser)();
  const translated = await (0, import_run_session_shared.withSession)(database, (session) => session.toPostgres(sql)).catch(import_database_refusals_shared.unlessFatal);
  const query = (0, import_findings_tests_loosening_shared.readTestQuery)(parser, sql, translated);
  const tables = new import_findings_tests_tables_shared.Tables(database);
  await tables.load([
    ...references.map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)),
    ...query ? (0, import_findings_tests_tables_shared.tablesIn)(query).map(import_findings_tests_tables_shared.idOf) : []
  ]);
  const demand = new import_findings_tests_loosening_shared.Thresholds(parser).demandOf(test);
  const inputs = query && demand.columns.length === 0 && new import_sql_definitions_shared.Lineage((0, import_sql_binder_bind_shared.bind)(query, (table) => tables.get((0, import_findings_tests_tables_shared.idOf)(table)))).ofRows();
  let [was, now] = [query, query];
  const edits = [];
  for (const node of references) {
    const [table, before] = [(0, import_run_warehouse_shared.sqlName)(node.relation), builds.base?.tableOf((0, import_findings_context_shared.counterpartOf)(builds, node)?.id ?? "")];
    const all = tables.get(table)?.columns.map(({ name }) => name) ?? [];
    const read = inputs ? [...inputs.values, ...inputs.filters].flatMap((one) => one.table === table ? one.name : []) : all;
    if (!before) continue;
    const { gained, lost } = await turnoverOf(database, before, table, read);
    if (gained + lost === 0) continue;
    if (gained > 0) was &&= onPartOf(parser, was, table, all[0] ?? "", "base");
    if (lost > 0) now &&= onPartOf(parser, now, table, all[0] ?? "", "head");
    const moves = [gained > 0 && `gains ${(0, import_words_shared.counted)(gained, "row")}`, lost > 0 && `loses ${(0, import_words_shared.counted)(lost, "row")}`];
    edits.push(`\`${(0, import_project_nodes_shared.displayName)(node)}\`, which only tests read, ${moves.filter(Boolean).join(" and ")}`);
  }
  if (edits.length === 0) return [];
  const { finds } = (was && now && await new import_findings_tests_loosening_shared.QueryComparer(tables, /* @__PURE__ */ new Map()).compare(was, now, demand)) ?? {};
  return finds === "as much" ? [] : (0, import_findings_tests_findings_shared.weakeningOf)(
    test,
    edits.map((how) => ({ how, isCertain: finds === "less" }))
  );
}
