"use strict";
const __loadChunk = async (path) => require(path);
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
  generateDocs: () => generateDocs
});
module.exports = stdin_exports;
var import_docs_images_shared = require("./docs-images.shared.js");
var import_zod_v4_mini_checks_shared = require("./zod-v4-mini-checks.shared.js");
var import_check_withhold_shared = require("./check-withhold.shared.js");
var import_check_time_limit_shared = require("./check-time-limit.shared.js");
var import_run_compile_node_shared = require("./run-compile-node.shared.js");
var import_check_stand_ins_extensions_shared = require("./check-stand-ins-extensions.shared.js");
var import_lineage_compile_run_shared = require("./lineage-compile-run.shared.js");
var import_lineage_stored_tables_shared = require("./lineage-stored-tables.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_sources_schema_schema_shared = require("./sources-schema-schema.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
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
var import_project_docs_shared = require("./project-docs.shared.js");
var import_files_written_shared = require("./files-written.shared.js");
var import_project_fixtures_shared = require("./project-fixtures.shared.js");
var import_project_discovery_shared = require("./project-discovery.shared.js");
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
var import_sources_schema_tables_shared = require("./sources-schema-tables.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_zod_v4_core_api_shared = require("./zod-v4-core-api.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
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
var import_report_html_shared = require("./report-html.shared.js");
var import_report_headline_shared = require("./report-headline.shared.js");
var import_report_evidence_shared = require("./report-evidence.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_report_redact_shared = require("./report-redact.shared.js");
var import_runtime_environment_shared = require("./runtime-environment.shared.js");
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
function planOf(head, selection) {
  return {
    head,
    base: void 0,
    whyBaseMissed: void 0,
    changes: /* @__PURE__ */ new Map(),
    affected: new Set(head.nodes.keys()),
    renames: /* @__PURE__ */ new Map(),
    testPairs: [],
    chosen: selection,
    selection,
    scope: { kind: "all" }
  };
}
var DocsRecovery = class extends import_check_stand_ins_extensions_shared.HeadRecovery {
  excuses() {
    return true;
  }
};
async function buildForDocs(run, project, chosen) {
  const warehouse = await run.openWarehouse();
  const { database } = warehouse;
  const selection = (0, import_runtime_artifacts_shared.withNeeds)(
    project,
    (0, import_runtime_artifacts_shared.keeping)(project, chosen, (node) => (0, import_project_nodes_shared.isBuilt)(node) && (0, import_runtime_artifacts_shared.isRunnable)(node))
  );
  const recovery = new DocsRecovery(run.options, planOf(project, selection), () => void 0);
  const { runner, due } = await (0, import_runtime_artifacts_shared.startHead)(run, warehouse, { project, selection, recovery });
  const loaded = await (0, import_runtime_artifacts_shared.loadSources)((0, import_runtime_artifacts_shared.sourceRequest)(run.options, runner, /* @__PURE__ */ new Set([...due, ...chosen.keys()])));
  recovery.sourcesLoaded(loaded);
  if (recovery.isApproximate) await (0, import_check_time_limit_shared.limitTimeOnFewRows)(run);
  await runner.run({ due, testsGate: false });
  await runner.runHooks("on-run-end");
  const { compiler, outcomes } = runner;
  const compiled = /* @__PURE__ */ new Map();
  for (const id of project.graph.withAncestors(chosen.keys())) {
    const [node, built] = [(0, import_project_project_shared.nodeOf)(project, id), outcomes.get(id)];
    if (!(0, import_project_nodes_shared.hasCode)(node) || node.kind === "operation") continue;
    const outcome = built?.sql === void 0 ? await (0, import_run_compile_node_shared.compileOn)(database, compiler, node) : built;
    if (outcome) compiled.set(id, outcome);
  }
  return { project, database, compiler, loaded, outcomes, compiled };
}
var COLUMNS = `
  select nspname, relname, case relkind when 'v' then 'VIEW' when 'm' then 'MATERIALIZED VIEW' else 'BASE TABLE' end,
    json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod), 'comment', description,
      'remembered', ${import_run_translation_type_names_shared.REMEMBERED_TYPE}) order by attnum),
    obj_description(attrelid, 'pg_class')
  from pg_attribute
  join pg_class on pg_class.oid = attrelid
  join pg_namespace on pg_namespace.oid = relnamespace
  left join pg_description on objoid = attrelid and objsubid = attnum
  where attnum > 0 and not attisdropped and relkind in ('r', 'p', 'v', 'm', 'f') and nspname !~ '^(pg_|information_schema$)'
  group by nspname, relname, relkind, attrelid`;
async function readCatalog(project, database) {
  const { rows } = await database.withConnection((connection) => connection.query(COLUMNS));
  const tables = new Map(rows.map((row) => [`${row[0]}\0${row[1]}`, row]));
  const catalog = /* @__PURE__ */ new Map();
  for (const node of project.nodes.values()) {
    if (!(0, import_project_nodes_shared.hasRelation)(node) || !((0, import_project_nodes_shared.isBuilt)(node) || node.kind === "source")) continue;
    const { schema, name } = (0, import_project_nodes_shared.storedName)(node.relation);
    const [, , type, columns, comment = null] = tables.get(`${schema}\0${name}`) ?? [];
    if (!type || !columns) continue;
    const stored = JSON.parse(columns);
    const typed = stored.map((one) => ({ name: one.name, type: (0, import_run_translation_type_names_shared.typeNameIn)(database, one), comment: one.comment }));
    catalog.set(node.id, { schema, name, type, comment, columns: typed });
  }
  return catalog;
}
function catalogArtifact(catalog, database) {
  const entryOf2 = ([id, { columns, ...metadata }]) => [
    id,
    {
      metadata: { ...metadata, database, owner: null },
      columns: Object.fromEntries(columns.map((column, index) => [column.name, { ...column, index: index + 1 }])),
      stats: {},
      unique_id: id
    }
  ];
  const section = (ofSources) => Object.fromEntries([...catalog].filter(([id]) => id.startsWith("source.") === ofSources).map(entryOf2));
  return { nodes: section(false), sources: section(true), errors: null };
}
function isDeclared({ loaded: { generated } }, node, name) {
  const table = generated?.tables.get((0, import_run_warehouse_shared.sqlName)(node.relation))?.table;
  if (!generated || !table)
    return node.columns.some((column) => column.dataType && column.name.toLowerCase() === name.toLowerCase());
  return table.columns.some(
    (column) => column.name === name && column.declaredType === (0, import_sources_schema_schema_shared.sqlTypeOf)(generated.schema, column)
  );
}
function findGuessedTypes(build, inputs) {
  const { project, loaded, outcomes, compiled } = build;
  const guessed = /* @__PURE__ */ new Set();
  const isGuessed = (column) => guessed.has((0, import_lineage_columns_shared.keyOf)(column));
  const withGuesses = /* @__PURE__ */ new Set();
  const settled = /* @__PURE__ */ new Map();
  const blind = new import_lineage_bound_project_shared.BoundProject(project, inputs.bound.parser, {
    sqlOf: (id) => compiled.get(id)?.sql,
    laterSqlOf: () => void 0,
    columnsOf: (id) => settled.get(id)
  });
  const isGuess = (node, { name, type }) => {
    const origin = loaded.origins.get(node.id)?.origin;
    if (origin === "generated" || origin === "fixture") return !isDeclared(build, node, name);
    if ((0, import_lineage_bound_project_shared.isGiven)(node)) return false;
    const { values, isResolved } = inputs.ofColumn({ table: node.id, name });
    const mayBeGuess = outcomes.get(node.id)?.standIn || values.some(isGuessed) || !isResolved && (node.parents.length === 0 || node.parents.some((id) => withGuesses.has(id)));
    if (!mayBeGuess) return false;
    const own = blind.queriesOf(node.id)[0]?.output.columns.find((column) => column.name === name);
    return type === import_sql_binder_bind_shared.UNKNOWN || own?.type !== type;
  };
  for (const node of project.nodes.values()) {
    if (!(0, import_project_nodes_shared.hasRelation)(node) || node.kind === "test" || node.kind === "operation") continue;
    const columns = inputs.bound.tableOf(node.id).columns.map((column) => {
      if (!isGuess(node, column)) return column;
      guessed.add((0, import_lineage_columns_shared.keyOf)({ table: node.id, name: column.name }));
      withGuesses.add(node.id);
      return { ...column, type: import_sql_binder_bind_shared.UNKNOWN };
    });
    settled.set(node.id, columns);
  }
  return isGuessed;
}
function plainData(value) {
  if (value instanceof import_jinja_access_shared.Dict)
    return Object.fromEntries(value.entries().map(([key, item]) => [(0, import_jinja_access_shared.str)(key), plainData(item)]));
  if (value instanceof import_jinja_access_shared.Tuple) return value.items.map(plainData);
  if (value instanceof import_jinja_access_shared.Float) return value.value;
  if (Array.isArray(value)) return value.map(plainData);
  return value === null || ["string", "number", "boolean"].includes(typeof value) ? value : (0, import_jinja_access_shared.str)(value);
}
function shownValue(value, isNested = false) {
  if (value === void 0 || value === null) return void 0;
  const joined = (parts, open, close) => parts.length === 0 ? void 0 : isNested ? open + parts.join(", ") + close : parts.join(", ");
  const inner = (item) => shownValue(item, true) ?? JSON.stringify(plainData(item));
  if (Array.isArray(value)) return joined(value.map(inner), "[", "]");
  if (!(value instanceof import_jinja_access_shared.Dict)) return String(plainData(value)).trim() || void 0;
  const pairs = value.entries().map(([key, item]) => `${(0, import_jinja_access_shared.str)(key)}: ${inner(item)}`);
  return joined(pairs, "{", "}");
}
function factsOf(pairs) {
  return Object.fromEntries(Object.entries(pairs).flatMap(([name, value]) => value ? [[name, value]] : []));
}
function dictFacts(dict) {
  return factsOf(Object.fromEntries(dict.entries().map(([key, value]) => [(0, import_jinja_access_shared.str)(key), shownValue(value)])));
}
function unlessEmpty(items) {
  return Object.keys(items).length > 0 ? items : void 0;
}
var CONFIG_TITLES = {
  incremental_strategy: "Incremental strategy",
  strategy: "Snapshot strategy",
  unique_key: "Unique key",
  updated_at: "Updated at",
  check_cols: "Watched columns",
  on_schema_change: "On schema change",
  event_time: "Event time",
  batch_size: "Batch size",
  partition_by: "Partitioned by",
  cluster_by: "Clustered by"
};
function asCode(value) {
  const text = shownValue(value);
  return text && `\`${text}\``;
}
function describeConstraint(constraint) {
  const parts = ["type", "columns", "expression", "to", "to_columns"].map((key) => shownValue(constraint.get(key)));
  return parts.filter(Boolean).join(" ");
}
function isLatest({ version, latestVersion = null }) {
  return (0, import_jinja_access_shared.str)(version ?? null) === (0, import_jinja_access_shared.str)(latestVersion);
}
function ofModel(model) {
  const version = shownValue(model.version);
  return {
    Access: shownValue(model.config.get("access")),
    Version: version && (isLatest(model) ? `${version}, the latest` : `${version}; the latest is ${(0, import_jinja_access_shared.str)(model.latestVersion ?? null)}`),
    "Deprecation date": model.deprecationDate,
    Contract: (0, import_project_config_shared.hasContract)(model) && "enforced",
    "Primary key": asCode([...model.primaryKey ?? []]),
    Constraints: model.constraints.map((constraint) => `\`${describeConstraint(constraint)}\``).join(", "),
    Freshness: shownValue(model.config.get("freshness"))
  };
}
function ofSource({ freshness, loader, loadedAtField, loadedAtQuery, external }) {
  const limit = (verb, after) => after ? [`${verb} after ${(0, import_words_shared.counted)(after.count, after.period)}`] : [];
  return {
    Loader: loader,
    Freshness: [...limit("warns", freshness?.warnAfter), ...limit("fails", freshness?.errorAfter)].join(", "),
    "Loaded at": asCode(loadedAtField ?? loadedAtQuery),
    "Freshness filter": asCode(freshness?.filter),
    External: asCode(external)
  };
}
function ofConsumer({ properties }) {
  return {
    Label: shownValue(properties.get("label")),
    Type: shownValue(properties.get("type")),
    Maturity: shownValue(properties.get("maturity")),
    Definition: asCode(properties.get("type_params") ?? properties.get("query_params")),
    Filter: asCode(properties.get("filter")),
    Defaults: asCode(properties.get("defaults")),
    Exports: asCode(properties.get("exports"))
  };
}
function settingsOf(node) {
  return factsOf({
    Group: (0, import_project_config_shared.groupOf)(node),
    ...node.kind === "model" && ofModel(node),
    ...node.kind === "source" && ofSource(node),
    ...node.kind === "function" && { Returns: asCode(node.returns) },
    ..."properties" in node && ofConsumer(node),
    ...Object.fromEntries(Object.entries(CONFIG_TITLES).map(([key, title]) => [title, asCode(node.config.get(key))]))
  });
}
function metaOf(node) {
  const inherited = node.kind === "source" ? node.sourceMeta?.entries() : void 0;
  return new import_jinja_access_shared.Dict([...inherited ?? [], ...(0, import_project_config_shared.configDict)(node, "meta").entries()]);
}
function ownerOf({ groups }, node) {
  const owner = ("properties" in node ? node.properties.get("owner") : void 0) ?? metaOf(node).get("owner") ?? groups.find(({ name }) => name === (0, import_project_config_shared.configText)(node, "group"))?.properties.get("owner");
  if (owner === void 0) return void 0;
  if (!(owner instanceof import_jinja_access_shared.Dict)) return { name: shownValue(owner) };
  return { name: shownValue(owner.get("name")), email: shownValue(owner.get("email")) };
}
function partsIn(entries, role) {
  return (0, import_project_config_shared.asList)(entries).filter((entry) => entry instanceof import_jinja_access_shared.Dict).map((entry) => ({
    name: (0, import_jinja_access_shared.str)(entry.get("name") ?? ""),
    role,
    type: shownValue(entry.get("type") ?? entry.get("agg") ?? entry.get("data_type")),
    expression: shownValue(entry.get("expr")),
    description: shownValue(entry.get("description"))
  }));
}
function partsOf(node) {
  if (node.kind === "function") return partsIn([...node.arguments], "argument");
  if (node.kind !== "semantic_model") return [];
  const roles = { entities: "entity", dimensions: "dimension", measures: "measure" };
  return Object.entries(roles).flatMap(([key, role]) => partsIn(node.properties.get(key), role));
}
async function findUnselected(build, bound, asked) {
  const { project, loaded, outcomes, compiled } = build;
  const standIns = [...outcomes.keys()].filter((id) => outcomes.get(id)?.standIn);
  const doubtful = project.buildGraph.withDescendants([...(0, import_runtime_artifacts_shared.belowMadeUpRows)(project, loaded), ...standIns]);
  const compiler = (0, import_lineage_compile_run_shared.quietCompiler)(build.compiler);
  const written = /* @__PURE__ */ new Set();
  for (const id of project.buildGraph.withAncestors(asked)) {
    const node = (0, import_project_project_shared.nodeOf)(project, id);
    if (doubtful.has(id) && (0, import_project_nodes_shared.hasCode)(node) && (await (0, import_run_compile_node_shared.compileOffline)(compiler, node))?.sql !== void 0) written.add(id);
  }
  const wary = new import_lineage_bound_project_shared.BoundProject(project, bound.parser, {
    sqlOf: (id) => written.has(id) ? compiled.get(id)?.sql : void 0,
    laterSqlOf: () => void 0,
    columnsOf: (id) => doubtful.has(id) || bound.tableOf(id).wildcards?.length ? void 0 : bound.tableOf(id).columns
  });
  return (id, column) => {
    const { columns, wildcards } = wary.tableOf(id);
    return !wildcards?.length && !columns.some(({ name }) => name.toLowerCase() === column);
  };
}
var isHidden = (node) => (0, import_project_config_shared.configDict)(node, "docs").get("show") === false;
var fold = (name) => name.replace(/["`]/g, "").toLowerCase();
async function bindAll({ project, database, compiler, compiled }, catalog) {
  const stored = [...catalog.keys()].map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter(import_project_nodes_shared.hasRelation);
  const later = await (0, import_lineage_compile_run_shared.laterRuns)(database, (0, import_lineage_compile_run_shared.quietCompiler)(compiler), compiled.keys());
  return new import_lineage_bound_project_shared.BoundProject(project, await (0, import_lineage_grammar_shared.loadGrammar)(project.dialect), {
    sqlOf: (id) => compiled.get(id)?.sql,
    laterSqlOf: (id) => later.get(id)?.sql,
    columnsOf: await (0, import_lineage_stored_tables_shared.storedColumns)(database, new Map(stored.map(({ id, relation }) => [id, (0, import_run_warehouse_shared.sqlName)(relation)])))
  });
}
async function typeNamer(dialect) {
  const warehouse = dialect === "postgres" ? void 0 : (await (await __loadChunk("./dialects-index.js")).loadTranslator(dialect)).dialect;
  return (type) => type.includes(import_sql_binder_bind_shared.UNKNOWN) ? void 0 : warehouse?.nameOf(type) ?? type;
}
function typeFields(found, isGuess, declared) {
  if (found !== void 0 && !isGuess)
    return { type: found, declared_type: declared && fold(declared) !== fold(found) ? declared : void 0 };
  if (declared) return { type: declared, type_basis: "declared" };
  return found === void 0 ? {} : { type: found, type_basis: "guessed" };
}
function declaredFields({ description, tags, meta, constraints }) {
  return {
    description: description || void 0,
    tags: unlessEmpty(tags),
    meta: unlessEmpty(dictFacts(meta)),
    constraints: unlessEmpty(constraints.map(describeConstraint))
  };
}
var ProjectColumns = class _ProjectColumns {
  constructor(build, catalog, inputs, nameType, isUnselected) {
    this.build = build;
    this.catalog = catalog;
    this.inputs = inputs;
    this.nameType = nameType;
    this.isUnselected = isUnselected;
    this.isGuessed = findGuessedTypes(build, inputs);
    const { project, compiled } = build;
    const pivots = [...compiled.keys()].filter((id) => compiled.get(id)?.sqlMayHoldValues);
    this.isWithheld = (0, import_check_withhold_shared.pivotedNames)(project, pivots);
  }
  build;
  catalog;
  inputs;
  nameType;
  isUnselected;
  isGuessed;
  /** Whether the column may be named after a value of outside rows. */
  isWithheld;
  static async of(build, catalog) {
    const inputs = new import_lineage_columns_shared.ColumnInputs(await bindAll(build, catalog));
    const declaresMore = (node) => {
      const found = new Set(inputs.bound.tableOf(node.id).columns.map(({ name }) => fold(name)));
      return node.columns.some(({ name }) => !found.has(fold(name)));
    };
    const asked = [...build.project.nodes.values()].filter((node) => (0, import_project_nodes_shared.hasRelation)(node) && declaresMore(node));
    const isUnselected = await findUnselected(
      build,
      inputs.bound,
      asked.map(({ id }) => id)
    );
    return new _ProjectColumns(build, catalog, inputs, await typeNamer(build.project.dialect), isUnselected);
  }
  /** The real columns in their order, and then the declared ones that the node lacks. */
  of(node) {
    const declared = new Map(node.columns.map((column) => [fold(column.name), column]));
    const types = this.typesOf(node);
    const real = new Set([...types.keys()].map(fold));
    const columns = [...types].filter(([name]) => !this.isWithheld(node.id, name)).map(([name, type]) => {
      const [column, own] = [{ table: node.id, name }, declared.get(fold(name))];
      const { values, isResolved } = this.inputs.ofColumn(column);
      return {
        name,
        ...typeFields(type, this.isGuessed(column), own?.dataType),
        ...own && declaredFields(own),
        inputs: this.shown(values),
        unresolved: isResolved ? void 0 : true
      };
    });
    const others = node.columns.filter(({ name }) => !real.has(fold(name))).map((own) => {
      const whole = fold(own.name.split(".")[0] ?? "");
      const isMissing = !real.has(whole) && this.isUnselected(node.id, whole);
      const basis = isMissing ? { missing: true } : { unresolved: (0, import_lineage_bound_project_shared.isGiven)(node) ? void 0 : true };
      return { name: own.name, ...typeFields(void 0, false, own.dataType), ...declaredFields(own), ...basis };
    });
    return { columns: [...columns, ...others], filters: this.shown(this.inputs.ofRows(node.id).filters) };
  }
  typesOf({ id }) {
    const { bound } = this.inputs;
    const stored = this.catalog.get(id)?.columns;
    if (stored) return new Map(stored.map(({ name, type }) => [name, type]));
    if (bound.queriesOf(id).length === 0) return /* @__PURE__ */ new Map();
    return new Map(bound.tableOf(id).columns.map(({ name, type }) => [name, this.nameType(type)]));
  }
  /** Lineage passes through a hidden node, to the columns that it reads. */
  shown(columns) {
    const reached = new Map(columns.map((column) => [(0, import_lineage_columns_shared.keyOf)(column), column]));
    const keys = [];
    for (const column of reached.values()) {
      if (isHidden((0, import_project_project_shared.nodeOf)(this.build.project, column.table)))
        for (const input of this.inputs.ofColumn(column).values) reached.set((0, import_lineage_columns_shared.keyOf)(input), input);
      else if (!this.isWithheld(column.table, column.name)) keys.push([column.table, column.name]);
    }
    return unlessEmpty(keys);
  }
};
function unitRows(given) {
  return "sql" in given ? { format: "sql", rows: given.sql } : { format: "dict", rows: given.rows.map(plainData) };
}
function entryOf(node, database, sql) {
  const view = plainData((0, import_compile_context_consumer_view_shared.nodeView)(node, database));
  if (node.kind === "function") {
    return { ...view, arguments: node.arguments.map(plainData), returns: { data_type: node.returns ?? "" } };
  }
  if (node.kind !== "unit_test") return sql === void 0 ? view : { ...view, compiled: true, compiled_code: sql };
  const shared = "name resource_type package_name path original_file_path unique_id fqn description depends_on config".split(" ");
  return {
    ...Object.fromEntries(shared.map((key) => [key, view[key]])),
    model: node.references[0]?.name,
    given: node.inputs.map(({ input, given }) => ({
      input: input === "this" ? input : (0, import_compile_context_adapter_shared.showReference)(input),
      ...unitRows(given)
    })),
    expect: unitRows(node.expected)
  };
}
function macroEntry({ name, package: owner, block }) {
  const id = `macro.${owner}.${name}`;
  const place = { path: block.file, original_file_path: block.file };
  return [id, { name, resource_type: "macro", package_name: owner, ...place, unique_id: id, macro_sql: block.source }];
}
var SECTIONS = {
  nodes: ["model", "seed", "snapshot", "test", "analysis", "operation"],
  sources: ["source"],
  exposures: ["exposure"],
  unit_tests: ["unit_test"],
  functions: ["function"]
};
var EMPTY_SECTIONS = "docs metrics groups selectors disabled group_map saved_queries semantic_models".split(" ");
function manifestArtifact(project, database, sqlOf) {
  const listedKinds = Object.values(SECTIONS).flat();
  const nodes = [...project.nodes.values()].filter((node) => listedKinds.includes(node.kind));
  const listed = new Set(nodes.map((node) => node.id));
  const section = (kinds) => Object.fromEntries(
    nodes.filter(({ kind }) => kinds.includes(kind)).map((node) => [node.id, entryOf(node, database, sqlOf(node.id))])
  );
  const edges = (next) => Object.fromEntries(nodes.map(({ id }) => [id, next(id).filter((other) => listed.has(other))]));
  return {
    ...Object.fromEntries(EMPTY_SECTIONS.map((name) => [name, {}])),
    ...Object.fromEntries(Object.entries(SECTIONS).map(([name, kinds]) => [name, section(kinds)])),
    macros: Object.fromEntries([...project.macros.values()].flatMap((macros) => [...macros.values()].map(macroEntry))),
    parent_map: edges(project.graph.parentsOf),
    child_map: edges(project.graph.childrenOf)
  };
}
var SHOWN_CONFIG = ["severity", "where", "warn_if", "error_if", "fail_calc", "limit", "tags"];
var IMPLIED_ARGUMENTS = ["model", "column_name"];
function dataTest(test, subject, sql) {
  const { generic } = test;
  const settings = [
    ...(generic?.arguments.entries() ?? []).filter(([key]) => !IMPLIED_ARGUMENTS.includes((0, import_jinja_access_shared.str)(key))),
    ...test.config.entries().filter(([key]) => SHOWN_CONFIG.includes((0, import_jinja_access_shared.str)(key)))
  ];
  return {
    name: test.name,
    kind: generic ? "generic" : "singular",
    calls: generic && [generic.namespace, generic.name].filter(Boolean).join("."),
    column: generic?.column,
    description: test.description || void 0,
    settings: dictFacts(new import_jinja_access_shared.Dict(settings)),
    file: test.location.file,
    reads: unlessEmpty(test.parents.filter((id) => id !== subject)),
    sql: sql ?? (generic ? void 0 : test.code.source)
  };
}
function tableOf(title, given) {
  if ("sql" in given) return { title, sql: given.sql };
  const columns = [...new Set(given.rows.flatMap((row) => row.keys().map(import_jinja_access_shared.str)))];
  const cell = (row, column) => row.get(column) === null ? null : shownValue(row.get(column)) ?? "";
  return { title, rows: { columns, rows: given.rows.map((row) => columns.map((column) => cell(row, column))) } };
}
function unitTest({ name, description, location, inputs, expected, overrides }) {
  const { macros, vars, envVars } = overrides;
  return {
    name,
    kind: "unit",
    description: description || void 0,
    settings: dictFacts(import_jinja_access_shared.Dict.of({ macros, vars, env_vars: envVars })),
    file: location.file,
    tables: [
      ...inputs.map(({ input, given }) => tableOf(`Given ${input === "this" ? input : (0, import_compile_context_adapter_shared.showReference)(input)}`, given)),
      tableOf("Expects", expected)
    ]
  };
}
function testsOf(project, { id }, sqlOf) {
  return project.graph.childrenOf(id).map((child) => (0, import_project_project_shared.nodeOf)(project, child)).filter(import_project_nodes_shared.isTest).flatMap((test) => {
    if (test.kind === "unit_test") return unitTest(test);
    return (test.attachedTo ?? id) === id ? dataTest(test, id, sqlOf(test.id)) : [];
  });
}
var isShown = (node) => !(0, import_project_nodes_shared.isTest)(node) && node.kind !== "operation";
function caveatOf({ outcomes, compiled, loaded }, { id }) {
  const { status, message = "" } = outcomes.get(id) ?? compiled.get(id) ?? {};
  if (status === "error") return `It did not build here, so its columns are read from its SQL and YAML. ${message}`;
  if (status === "skipped") return "It was not built here, so its columns are read from its SQL and YAML.";
  const { origin, from } = loaded.origins.get(id) ?? {};
  if (origin === "fixture") return `These are the columns of the fixture \`${from}\`. The real table may have more.`;
  return origin === "generated" ? "These are the columns that the project declares or reads. The real table may have more." : void 0;
}
function docsNode(build, columns, node) {
  const { project, compiled } = build;
  const { id, kind } = node;
  const place = { id, name: (0, import_project_nodes_shared.displayName)(node), kind, parents: project.buildGraph.parentsOf(id) };
  if (isHidden(node)) return { ...place, hidden: true, columns: [], tests: [] };
  const sqlOf = (one) => (0, import_run_outcome_shared.shownSql)(compiled.get(one) ?? {});
  const relation = (0, import_project_nodes_shared.isBuilt)(node) || node.kind === "source" ? node.relation : void 0;
  return {
    ...place,
    package: node.package,
    description: node.description || void 0,
    file: node.path,
    materialized: kind === "model" ? (0, import_project_config_shared.configText)(node, "materialized") : void 0,
    schema: relation?.schema,
    relation: relation && [relation.database, relation.schema, relation.identifier].filter(Boolean).join("."),
    tags: unlessEmpty([...new Set((0, import_project_config_shared.tagsOf)(node))]),
    owner: ownerOf(project, node),
    url: node.kind === "exposure" ? shownValue(node.properties.get("url")) : void 0,
    color: shownValue((0, import_project_config_shared.configDict)(node, "docs").get("node_color")),
    facts: settingsOf(node),
    meta: unlessEmpty(dictFacts(metaOf(node))),
    source_description: node.kind === "source" && node.sourceDescription || void 0,
    macros: unlessEmpty(node.macros ?? []),
    parts: unlessEmpty(partsOf(node)),
    ...(0, import_project_nodes_shared.hasRelation)(node) && kind !== "function" ? columns.of(node) : { columns: [] },
    caveat: caveatOf(build, node),
    tests: testsOf(project, node, sqlOf),
    language: "language" in node ? node.language : void 0,
    raw_sql: (0, import_project_nodes_shared.hasCode)(node) ? node.code.source : void 0,
    sql: sqlOf(id)
  };
}
function macroNode({ macroEntries }, { name, package: owner, block }) {
  const entry = macroEntries.get(name);
  const sections = entry ? [entry, entry.section("config")] : [];
  if (sections.some((section) => section.section("docs").flag("show") === false)) return [];
  const parts = entry?.sections("arguments").map((argument) => argument.rendered());
  return [
    {
      id: `macro.${owner}.${name}`,
      name,
      kind: "macro",
      parents: [],
      package: owner,
      description: entry?.text("description"),
      file: block.file,
      parts: unlessEmpty(partsIn(parts, "argument")),
      columns: [],
      tests: [],
      raw_sql: block.source
    }
  ];
}
function versionsOf(nodes) {
  const versioned = nodes.filter((node) => node.kind === "model" && node.version != null);
  const families = [...(0, import_group_shared.groupBy)(versioned, (node) => `${node.package}.${node.name}`).values()];
  return new Map(families.flatMap((family) => family.map(({ id }) => [id, family.map((version) => version.id)])));
}
async function overviewsOf({ root, packages }) {
  const own = (0, import_project_docs_shared.readDocs)(await (0, import_project_discovery_shared.finderOf)(root));
  const overviews = [];
  for (const [name, owner] of packages) {
    const text = own.get(`__${name}__`) ?? (0, import_project_docs_shared.readDocs)(await (0, import_project_discovery_shared.finderOf)(owner, root)).get(`__${name}__`);
    if (text !== void 0) overviews.push([name, text]);
  }
  return { overview: own.get("__overview__"), package_overviews: Object.fromEntries(overviews) };
}
async function projectDocs(build, columns, reporter) {
  const { project } = build;
  const shown = [...project.nodes.values()].filter(isShown);
  const versions = versionsOf(shown.filter((node) => !isHidden(node)));
  const macros = [...project.macros.get(project.root.name)?.values() ?? []];
  const docs = {
    name: project.root.name,
    ...await overviewsOf(project),
    generated_at: (/* @__PURE__ */ new Date()).toISOString(),
    nodes: [
      ...shown.map((node) => ({ ...docsNode(build, columns, node), versions: versions.get(node.id) })),
      ...macros.flatMap((macro) => macroNode(project, macro))
    ]
  };
  return { ...docs, images: await (0, import_docs_images_shared.embeddedImages)(project, JSON.stringify(docs), reporter) };
}
async function document(run) {
  const { options, workTree, target, invocation } = run;
  for (const name of ["manifest.json", "catalog.json", import_files_written_shared.DOCS_PAGE]) target.checkReplaceable(name);
  const project = await run.load();
  const scripts = await (0, import_database_discreet_shared.setupFiles)(options.setupSql, workTree);
  const stamp = (0, import_docs_images_shared.stampOf)(workTree, project, scripts, (0, import_runtime_paths_shared.targetPath)(options), invocation.startedAt.getTime());
  const build = await buildForDocs(run, project, (0, import_runtime_artifacts_shared.sameReason)(await (0, import_runtime_selection_shared.chooseAsDbt)(run, project), "is documented"));
  for (const [id, { status, message, location }] of build.outcomes) {
    if (status !== "error") continue;
    const name = (0, import_project_nodes_shared.displayName)((0, import_project_project_shared.nodeOf)(project, id));
    run.notice({ message: `\`${name}\` did not build, so its columns may be incomplete. ${message}`, location });
  }
  const catalog = await readCatalog(project, build.database);
  const columns = await ProjectColumns.of(build, catalog);
  const real = [...catalog].filter(([id]) => !build.outcomes.get(id)?.standIn).map(
    ([id, table]) => [id, { ...table, columns: table.columns.filter(({ name }) => !columns.isWithheld(id, name)) }]
  );
  const sqlOf = (id) => (0, import_run_outcome_shared.shownSql)(build.compiled.get(id) ?? build.outcomes.get(id) ?? {});
  const about = { project_name: project.root.name, adapter_type: invocation.dialect };
  (0, import_runtime_artifacts_shared.writeArtifact)(run, "manifest.json", "manifest/v12", manifestArtifact(project, invocation.database, sqlOf), about);
  (0, import_runtime_artifacts_shared.writeArtifact)(run, "catalog.json", "catalog/v1", catalogArtifact(new Map(real), invocation.database));
  const docs = (0, import_report_redact_shared.redactReport)(await projectDocs(build, columns, run), (0, import_runtime_environment_shared.secretsOf)(options, run.host.environment));
  target.write(import_files_written_shared.DOCS_PAGE, (0, import_report_html_shared.renderDocsPage)(docs));
  target.write(import_docs_images_shared.STAMP_FILE, stamp);
  return {
    lines: [`The documentation is in ${target.shownPath(import_files_written_shared.DOCS_PAGE)}. Open it, or run \`dbt-gate docs serve\`.`],
    notices: run.notices
  };
}
async function generateDocs(options, host) {
  const workTree = (0, import_runtime_paths_shared.openProject)(options, host);
  const keepDatabase = options.keepDatabase && !(0, import_database_guardian_handle_shared.hasKeptDatabase)((0, import_runtime_paths_shared.ownFolder)(options, workTree));
  const own = { ...options, keepDatabase, generateSources: true, failFast: false };
  return (0, import_runtime_with_run_shared.withRunIn)(workTree, { command: "generate", warmsUp: true }, own, host, document);
}
