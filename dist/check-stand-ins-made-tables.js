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
  MadeTables: () => MadeTables
});
module.exports = stdin_exports;
var import_check_stand_ins_extensions_shared = require("./check-stand-ins-extensions.shared.js");
var import_findings_columns_shared = require("./findings-columns.shared.js");
var import_lineage_trace_shared = require("./lineage-trace.shared.js");
var import_lineage_compile_run_shared = require("./lineage-compile-run.shared.js");
var import_lineage_stored_tables_shared = require("./lineage-stored-tables.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_lineage_readers_shared = require("./lineage-readers.shared.js");
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_sources_constraints_constraints_shared = require("./sources-constraints-constraints.shared.js");
var import_sources_constraints_keys_shared = require("./sources-constraints-keys.shared.js");
var import_sources_constraints_range_shared = require("./sources-constraints-range.shared.js");
var import_sources_queries_declarations_shared = require("./sources-queries-declarations.shared.js");
var import_sources_queries_answers_shared = require("./sources-queries-answers.shared.js");
var import_sources_schema_schema_shared = require("./sources-schema-schema.shared.js");
var import_sources_facts_casts_shared = require("./sources-facts-casts.shared.js");
var import_sources_facts_fact_shared = require("./sources-facts-fact.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_run_plain_forms_shared = require("./run-plain-forms.shared.js");
var import_run_explain_error_shared = require("./run-explain-error.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_project_other_projects_shared = require("./project-other-projects.shared.js");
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
var import_run_seeds_seed_table_shared = require("./run-seeds-seed-table.shared.js");
var import_run_seeds_csv_records_shared = require("./run-seeds-csv-records.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_csv_quotes_shared = require("./project-csv-quotes.shared.js");
var import_compile_context_cell_type_shared = require("./compile-context-cell-type.shared.js");
var import_run_seeds_cell_types_shared = require("./run-seeds-cell-types.shared.js");
var import_sources_schema_parts_shared = require("./sources-schema-parts.shared.js");
var import_sources_facts_comparisons_shared = require("./sources-facts-comparisons.shared.js");
var import_sources_magnitude_shared = require("./sources-magnitude.shared.js");
var import_sources_schema_tables_shared = require("./sources-schema-tables.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_packages_entries_shared = require("./packages-entries.shared.js");
var import_csv_parse_lib_api_CsvError_shared = require("./csv-parse-lib-api-CsvError.shared.js");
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
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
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
var POSTGRES_CATALOGS = /^(pg_|information_schema$)/;
function relationOf({ dialect }, table) {
  const warehouse = (0, import_sql_dialect_titles_shared.warehouseOf)(dialect);
  if (!warehouse && table.database !== void 0) return void 0;
  const { schema, name } = warehouse ? (0, import_sql_stored_names_shared.storedTable)(warehouse, table) : table;
  if (POSTGRES_CATALOGS.test(schema ?? name)) return void 0;
  return { schema: schema ?? "public", identifier: name, quoting: { database: true, schema: true, identifier: true } };
}
function mentionsIn(bound, ids, onBase) {
  const { project } = bound;
  const declared = new Set(
    [...project.nodes.values()].flatMap((node) => node.kind === "source" ? (0, import_run_warehouse_shared.sqlName)(node.relation) : [])
  );
  return ids.flatMap(
    (reader) => bound.queriesOf(reader).flatMap(({ query, unresolved }) => {
      const unknown = new Set(unresolved.flatMap(({ kind, node }) => kind === "table" ? node : []));
      const inputs = (0, import_project_inputs_shared.inputsOf)(project, (0, import_project_project_shared.nodeOf)(project, reader)).relations.map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation));
      return (0, import_sql_walk_shared.nodesIn)(query).flatMap((table) => {
        const relation = table.kind === "table" && relationOf(project, table);
        if (!relation) return [];
        const name = (0, import_run_warehouse_shared.sqlName)(relation);
        const isSource = table.schema !== void 0 && declared.has(name) && !inputs.includes(name);
        return unknown.has(table) || isSource ? { reader, table, relation, onBase } : [];
      });
    })
  );
}
function hardCodedTables({ head, base, startsDiffer, isDue, exists }) {
  const { project } = head.bound;
  const nodes = [...project.nodes.values(), ...base?.bound.project.nodes.values() ?? []];
  const namesOf = (some) => new Set(some.filter(import_project_nodes_shared.isBuilt).map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)));
  const built = namesOf(nodes);
  const leftOut = namesOf([...project.nodes.values()].filter(({ id }) => !isDue(id)));
  const byTable = /* @__PURE__ */ new Map();
  for (const mention of [
    ...mentionsIn(head.bound, head.ids, false),
    ...base ? mentionsIn(base.bound, base.ids, true) : []
  ])
    (0, import_group_shared.addTo)(byTable, (0, import_run_warehouse_shared.sqlName)(mention.relation), mention);
  return [...byTable].flatMap(([name, mentions]) => {
    const [first] = mentions;
    if (!first || first.onBase || exists(first.relation)) return [];
    const { table, relation, reader } = first;
    const isOld = mentions.some(
      (mention) => mention.onBase || base && !base.ids.includes(mention.reader) && base.bound.project.nodes.has(mention.reader)
    );
    if (built.has(name) && !((isOld || !base) && leftOut.has(name))) return [];
    const readers = [...new Set(mentions.map((mention) => mention.reader))];
    if (isOld ? startsDiffer : table.schema === void 0 && (base || readers.length === 1)) return [];
    const sourceName = [table.database, table.schema ?? relation.schema].filter(Boolean).join(".");
    const { location } = (0, import_project_project_shared.nodeOf)(project, reader);
    const source = (0, import_project_other_projects_shared.undeclaredSource)({ package: "hard-coded", sourceName, name: table.name, location }, relation);
    return [{ source, isOpen: true, readers }];
  });
}
function writtenSelectList(template) {
  let depth = 0;
  let start;
  for (const { text, start: at } of (0, import_sql_lexer_shared.tokensOf)(template)) {
    if (text === "(") depth++;
    else if (text === ")") depth--;
    else if (text === "{" && (start !== void 0 || depth === 0 && "%#".includes(template.charAt(at + 1))))
      return void 0;
    else if (depth === 0 && text === "select") start ??= at;
    else if (depth === 0 && text === "from" && start !== void 0) return template.slice(start, at);
  }
  return void 0;
}
function selectedBy(bound, id) {
  const node = (0, import_project_project_shared.nodeOf)(bound.project, id);
  const isUnread = node.kind === "model" && node.language === "sql" && bound.queriesOf(id).length === 0;
  const list = isUnread ? writtenSelectList(node.code.source) : void 0;
  const query = list === void 0 ? void 0 : bound.parser.query(`${list} from unread`);
  return query ? { id, ...bound.parser.bind(query, () => void 0).output } : bound.tableOf(id);
}
var READER_DEPTH = 4;
function asSource(node) {
  const source = (0, import_project_other_projects_shared.undeclaredSource)({ ...node, sourceName: node.package }, node.relation);
  return { ...source, id: node.id, columns: node.columns, config: node.config };
}
function viewFrom(project, { wanted, takesPart, hasTable }) {
  const sources = new Map(wanted.map(({ source }) => [source.id, source]));
  const hidden = new Map(
    wanted.map(({ source, readers = [] }) => [source.id, readers.filter((id) => project.nodes.has(id))])
  );
  const childrenOf = (id) => [...project.buildGraph.childrenOf(id), ...hidden.get(id) ?? []].filter(
    (child) => takesPart(child) && !hasTable(child)
  );
  const below = (isOpen, depth) => {
    const ids = wanted.filter((table) => table.isOpen === isOpen).map(({ source }) => source.id);
    return [...(0, import_project_graph_shared.spread)(ids, childrenOf, depth).keys()];
  };
  const parentsOf = (id) => {
    if (sources.has(id)) return [];
    const node = (0, import_project_project_shared.nodeOf)(project, id);
    if ((0, import_project_nodes_shared.isBuilt)(node) && hasTable(id)) sources.set(id, asSource(node));
    if (sources.has(id) || node.kind === "unit_test" && sources.has(node.parents[0] ?? "")) return [];
    const unnamed = [...hidden].filter(([, readers]) => readers.includes(id)).map(([table]) => table);
    return [...project.buildGraph.parentsOf(id), ...unnamed];
  };
  const isReader = (id) => sources.has(id) || !(0, import_project_nodes_shared.isTest)((0, import_project_project_shared.nodeOf)(project, id)) || parentsOf(id).length > 0;
  const involved = (0, import_project_graph_shared.spread)([...below(true, Infinity), ...below(false, READER_DEPTH)].filter(isReader), parentsOf);
  const buildGraph = new import_project_graph_shared.Graph(new Map([...involved.keys()].map((id) => [id, parentsOf(id)])));
  return { ...project, nodes: new Map([...sources, ...project.nodes, ...sources]), buildGraph };
}
var JUDGED_DEPTH = 2;
var UNSTORABLE = [import_sql_binder_bind_shared.UNKNOWN, "null", "record", "void"];
function closedColumns(selected) {
  if (!selected || selected.wildcards?.length || selected.columns.length === 0) return void 0;
  return [...new Set(selected.columns.map(({ name }) => name))];
}
function outlineOf(selected) {
  const columns = selected.flatMap(({ columns: columns2 }) => columns2).map(({ name, type }) => ({
    name,
    dataType: UNSTORABLE.some((start) => type.startsWith(start)) ? void 0 : type
  }));
  return { columns, isOpen: !selected.every(closedColumns) };
}
function generateStandIns(request) {
  const { head, base, affected, changed, due, warehouse, wanted, hasTable } = request;
  const isDue = (id) => {
    const node = head.project.nodes.get(id);
    return !node || due.has(id) || (0, import_project_nodes_shared.isEphemeral)(node);
  };
  const project = viewFrom(head.project, { wanted, hasTable, takesPart: isDue });
  const before = base && viewFrom(base, {
    wanted,
    // A table that the change affects may have other columns on the base.
    hasTable: (id) => hasTable(id) && !affected.has(id),
    takesPart: isDue
  });
  const outlines = new Map(
    wanted.flatMap(({ source, outline }) => outline ? [[(0, import_run_warehouse_shared.sqlName)(source.relation), outline]] : [])
  );
  const sources = wanted.map(({ source }) => source);
  const compiler = new import_compile_absent_macros_shared.Compiler(project, head.invocation, head.templates);
  return warehouse.database.withConnection(
    (connection) => (0, import_sources_constraints_constraints_shared.generate)(connection, {
      head: compiler,
      base: before,
      affected,
      changed,
      due: project.buildGraph.withDescendants(
        sources.map(({ id }) => id),
        JUDGED_DEPTH
      ),
      sources,
      warehouse,
      outlines
    })
  );
}
async function dropRelation(warehouse, relation) {
  const name = (0, import_run_warehouse_shared.sqlName)(relation);
  await warehouse.database.withConnection(async (connection) => {
    const { rows } = await connection.query(
      `select type from pg_catalog.pg_identify_object('pg_class'::regclass, pg_catalog.to_regclass(${(0, import_sql_quoting_shared.quoteText)(name)}), 0)`
    );
    const type = rows[0]?.[0];
    if (type) await connection.query(`drop ${type} ${name} cascade`);
  });
}
async function loadStandIn(warehouse, { source, generated }, relation, only) {
  const made = generated.tables.get((0, import_run_warehouse_shared.sqlName)(source.relation));
  if (!made) throw new Error(`No rows were generated for ${source.id}`);
  const all = made.table.columns;
  const columns = only?.flatMap((name) => all.find((column) => column.name === name) ?? []) ?? all;
  const places = columns.map((column) => all.indexOf(column));
  const rows = made.rows.map((row) => places.map((place) => row[place] ?? null));
  await warehouse.createSchemasFor([relation]);
  const loaded = await (0, import_database_refusals_shared.orRefusal)(
    warehouse.database.withConnection(
      (connection) => (0, import_sources_constraints_constraints_shared.loadTable)(connection, generated.schema, { ...made.table, name: (0, import_run_warehouse_shared.sqlName)(relation), columns }, rows)
    )
  );
  if (loaded instanceof import_database_errors_shared.SqlError) return false;
  warehouse.add(relation);
  return true;
}
var isWrittenQuery = (node) => (0, import_project_nodes_shared.isBuilt)(node) || (0, import_project_nodes_shared.isEphemeral)(node) || node.kind === "test" && !node.generic;
var MadeTables = class {
  constructor(plan, head, base) {
    this.plan = plan;
    this.head = head;
    this.base = base;
  }
  plan;
  head;
  base;
  made = [];
  /** By the base's id of the node, with the columns of its select list there. */
  ofBase = /* @__PURE__ */ new Map();
  hasScannedAll = false;
  /** Makes the hard-coded tables, once one of the failed nodes misses a table. Gives whether there were any. */
  async makeHardCoded(failed) {
    const { plan, head } = this;
    const missing = [...failed].filter(([, outcome]) => (0, import_check_stand_ins_extensions_shared.missesTable)(outcome)).map(([id]) => id);
    if (missing.length === 0) return false;
    const candidates = this.hasScannedAll ? missing : [...plan.selection.keys()].filter((id) => !head.outcomes.has(id));
    this.hasScannedAll = true;
    const isInlined = (id) => (0, import_project_nodes_shared.isEphemeral)((0, import_project_project_shared.nodeOf)(plan.head, id));
    const ids = [.../* @__PURE__ */ new Set([...candidates, ...[...plan.head.graph.withAncestors(candidates)].filter(isInlined)])];
    const withSql = [...failed].map(([id, one]) => [id, { ...one, sql: one.sql ?? one.refusal?.fields.sql }]);
    const { bound, onBase } = await this.bind(ids, new Map(withSql));
    await head.warehouse.survey();
    const wanted = hardCodedTables({
      head: { bound, ids },
      base: onBase,
      startsDiffer: plan.base !== void 0 && plan.scope.why_all !== void 0,
      isDue: (id) => plan.selection.has(id),
      exists: (relation) => head.warehouse.mayHold(relation)
    });
    const generated = await this.generate(wanted);
    if (!generated) return false;
    this.made.push(...wanted.map(({ source, readers }) => ({ source, readers, generated })));
    return this.restoreHardCoded();
  }
  /** Loads the hard-coded tables that the database lacks, as that of an isolated base does. Gives whether it did. */
  async restoreHardCoded() {
    const { warehouse } = this.head;
    await warehouse.survey();
    const absent = this.made.filter(({ source, readers }) => readers && !warehouse.mayHold(source.relation));
    let hasLoaded = false;
    for (const table of absent) if (await loadStandIn(warehouse, table, table.source.relation)) hasLoaded = true;
    return hasLoaded;
  }
  /** Gives a table to each failed node that the run goes on to read, and gives their ids. */
  async makeStandIns(failed) {
    const { plan, head } = this;
    const { warehouse } = head;
    const read = plan.head.buildGraph.withAncestors(
      [...plan.selection.keys()].flatMap((id) => plan.head.buildGraph.parentsOf(id))
    );
    const nodes = [...failed.keys()].filter((id) => read.has(id)).map((id) => (0, import_project_project_shared.nodeOf)(plan.head, id)).filter(import_project_nodes_shared.isBuilt);
    if (nodes.length === 0) return [];
    for (const { relation } of nodes) await dropRelation(warehouse, relation);
    await warehouse.survey();
    const { bound, onBase } = await this.bind(
      nodes.map(({ id }) => id),
      failed
    );
    const wanted = nodes.map((node) => {
      const formerId = this.formerId(node.id);
      const now = selectedBy(bound, node.id);
      const before = onBase?.ids.includes(formerId) ? selectedBy(onBase.bound, formerId) : now;
      const outline = outlineOf([now, before]);
      return { source: asSource(node), isOpen: outline.isOpen, outline, now, before };
    });
    const generated = await this.generate(wanted);
    if (!generated) return [];
    for (const { source, now, before } of wanted) {
      if (!await loadStandIn(warehouse, { source, generated }, source.relation, closedColumns(now))) continue;
      this.made.push({ source, generated });
      this.ofBase.set(this.formerId(source.id), { source, generated, columns: closedColumns(before) });
    }
    await warehouse.survey();
    return wanted.map(({ source }) => source.id).filter((id) => this.ofBase.has(this.formerId(id)));
  }
  servesBase(id) {
    return this.ofBase.has(id);
  }
  /** Puts the head's stand-in for this node of the base in its place, if there is one. */
  async loadOnBase({ id, relation }) {
    const table = this.ofBase.get(id);
    if (!table) return false;
    const { warehouse } = this.head;
    await dropRelation(warehouse, relation);
    const isLoaded = await loadStandIn(warehouse, table, relation, table.columns);
    await warehouse.survey();
    return isLoaded;
  }
  formerId(id) {
    return this.plan.renames.get(id) ?? id;
  }
  /** The head's queries, and the base's version of those that the change affects. */
  async bind(ids, failed) {
    const { plan, head, base } = this;
    const { database } = head.warehouse;
    const side = (0, import_findings_columns_shared.headSide)({ compiler: head.compiler, outcomes: new Map([...head.outcomes, ...failed]) });
    const isRead = (node) => isWrittenQuery(node) || failed.has(node.id);
    const bound = await (0, import_findings_columns_shared.bindSide)(database, side, ids, isRead);
    if (!base) return { bound, onBase: void 0 };
    const former = ids.filter((id) => plan.affected.has(id)).map((id) => this.formerId(id)).filter((id) => base.project.nodes.has(id));
    const before = await (0, import_findings_columns_shared.bindSide)(database, (0, import_findings_columns_shared.baseSide)(side, base, void 0, plan.affected), former, isRead);
    return { bound, onBase: { bound: before, ids: former } };
  }
  /** Nothing where no rows can be made, and then the nodes below are skipped as in dbt. */
  async generate(wanted) {
    if (wanted.length === 0) return void 0;
    const { plan, head } = this;
    const hasTable = (id) => {
      const outcome = head.outcomes.get(id);
      return (outcome?.status === "success" || outcome?.standIn === true) && (0, import_project_nodes_shared.isBuilt)((0, import_project_project_shared.nodeOf)(plan.head, id));
    };
    await head.warehouse.createSchemasFor(wanted.map(({ source }) => source.relation));
    const { base, affected } = plan;
    const [changed, due] = [new Set(plan.changes.keys()), new Set(plan.selection.keys())];
    const request = { head: head.compiler, warehouse: head.warehouse, base, affected, changed, due, wanted, hasTable };
    return generateStandIns(request).catch(import_database_refusals_shared.unlessFatal);
  }
};
