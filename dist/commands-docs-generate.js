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
  generateDocs: () => generateDocs
});
module.exports = stdin_exports;
var import_run_compile_node_shared = require("./run-compile-node.shared.js");
var import_runtime_selection_shared = require("./runtime-selection.shared.js");
var import_runtime_artifacts_shared = require("./runtime-artifacts.shared.js");
var import_sources_fixtures_loader_shared = require("./sources-fixtures-loader.shared.js");
var import_compile_context_unit_scope_shared = require("./compile-context-unit-scope.shared.js");
var import_sources_needs_shared = require("./sources-needs.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_database_withholding_formats_shared = require("./database-withholding-formats.shared.js");
var import_project_docs_shared = require("./project-docs.shared.js");
var import_files_written_shared = require("./files-written.shared.js");
var import_project_discovery_shared = require("./project-discovery.shared.js");
var import_compile_places_shared = require("./compile-places.shared.js");
var import_compile_context_adapter_shared = require("./compile-context-adapter.shared.js");
var import_project_flags_shared = require("./project-flags.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_column_shared = require("./compile-context-column.shared.js");
var import_project_section_shared = require("./project-section.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_runtime_with_run_shared = require("./runtime-with-run.shared.js");
var import_runtime_lazy_database_shared = require("./runtime-lazy-database.shared.js");
var import_database_guardian_handle_shared = require("./database-guardian-handle.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_compile_context_responses_shared = require("./compile-context-responses.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_report_html_shared = require("./report-html.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_report_text_shared = require("./report-text.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_words_shared = require("./words.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_locations_shared = require("./database-locations.shared.js");
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_database_settings_shared = require("./database-settings.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var COLUMNS = `
  select nspname, relname, case relkind when 'v' then 'VIEW' when 'm' then 'MATERIALIZED VIEW' else 'BASE TABLE' end,
    json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod), 'comment', description) order by attnum),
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
    if (type && columns) catalog.set(node.id, { schema, name, type, comment, columns: JSON.parse(columns) });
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
function plainData(value) {
  if (value instanceof import_jinja_access_shared.Dict)
    return Object.fromEntries(value.entries().map(([key, item]) => [(0, import_jinja_access_shared.str)(key), plainData(item)]));
  if (value instanceof import_jinja_access_shared.Tuple) return value.items.map(plainData);
  if (value instanceof import_jinja_access_shared.Float) return value.value;
  if (Array.isArray(value)) return value.map(plainData);
  return value === null || ["string", "number", "boolean"].includes(typeof value) ? value : (0, import_jinja_access_shared.str)(value);
}
function unitRows(given) {
  return "sql" in given ? { format: "sql", rows: given.sql } : { format: "dict", rows: given.rows.map(plainData) };
}
function entryOf(node, database, sql) {
  const view = plainData((0, import_compile_context_column_shared.nodeView)(node, database));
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
var SHOWN_KINDS = ["model", "source", "seed", "snapshot", "exposure"];
var fold = (name) => name?.replaceAll('"', "").toLowerCase();
function columnsOf(node, table, tests) {
  const declared = new Map((0, import_project_nodes_shared.hasRelation)(node) ? node.columns.map((column) => [fold(column.name), column]) : []);
  const real = new Map(table?.columns.map((column) => [fold(column.name), column]));
  return [.../* @__PURE__ */ new Set([...real.keys(), ...declared.keys()])].map((key) => ({
    name: real.get(key)?.name ?? declared.get(key)?.name ?? "",
    type: real.get(key)?.type ?? declared.get(key)?.dataType,
    description: declared.get(key)?.description,
    tests: tests.flatMap(({ generic }) => generic && fold(generic.column) === key ? generic.name : [])
  }));
}
function exposureFields(node) {
  if (node.kind !== "exposure") return {};
  const [owner, url] = [node.properties.get("owner"), node.properties.get("url")];
  const name = owner instanceof import_jinja_access_shared.Dict ? owner.get("name") ?? owner.get("email") : void 0;
  return { owner: name ? (0, import_jinja_access_shared.str)(name) : void 0, url: url ? (0, import_jinja_access_shared.str)(url) : void 0 };
}
function docsNode(project, node, kind, catalog, sql) {
  const children = project.graph.childrenOf(node.id).map((id) => (0, import_project_project_shared.nodeOf)(project, id));
  const tests = children.flatMap(
    (child) => child.kind === "test" && (child.attachedTo ?? node.id) === node.id ? child : []
  );
  const columns = columnsOf(node, catalog.get(node.id), tests);
  const isOfColumn = ({ generic }) => columns.some(({ name }) => fold(name) === fold(generic?.column));
  return {
    id: node.id,
    name: (0, import_project_nodes_shared.displayName)(node),
    kind,
    description: node.description,
    file: node.location.file,
    materialized: kind === "model" ? (0, import_project_config_shared.configText)(node, "materialized") : void 0,
    relation: (0, import_project_nodes_shared.hasRelation)(node) && !(0, import_project_nodes_shared.isEphemeral)(node) ? `${node.relation.schema}.${node.relation.identifier}` : void 0,
    tags: (0, import_project_config_shared.tagsOf)(node),
    ...exposureFields(node),
    columns,
    tests: [
      ...tests.filter((test) => !isOfColumn(test)),
      ...children.filter((child) => child.kind === "unit_test")
    ].map((test) => test.name),
    raw_sql: (0, import_project_nodes_shared.hasCode)(node) ? node.code.source : void 0,
    sql,
    parents: node.parents.filter((id) => SHOWN_KINDS.some((shown) => id.startsWith(`${shown}.`)))
  };
}
async function projectDocs(project, catalog, sqlOf) {
  return {
    name: project.root.name,
    overview: (0, import_project_docs_shared.readDocs)(await (0, import_project_discovery_shared.finderOf)(project.root)).get("__overview__"),
    generated_at: (/* @__PURE__ */ new Date()).toISOString(),
    nodes: [...project.nodes.values()].flatMap((node) => {
      const kind = SHOWN_KINDS.find((shown) => shown === node.kind);
      return kind ? docsNode(project, node, kind, catalog, sqlOf(node.id)) : [];
    })
  };
}
function generateDocs(options, host) {
  return (0, import_runtime_with_run_shared.withRun)({ command: "generate", warmsUp: true }, { ...options, generateSources: true }, host, async (run) => {
    for (const name of ["manifest.json", "catalog.json", import_files_written_shared.DOCS_PAGE]) run.target.checkReplaceable(name);
    const project = await run.load();
    const chosen = (0, import_runtime_artifacts_shared.sameReason)(await (0, import_runtime_selection_shared.chooseAsDbt)(run, project), "is documented");
    const warehouse = await run.openWarehouse();
    const wanted = (0, import_runtime_artifacts_shared.keeping)(project, chosen, (node) => (0, import_project_nodes_shared.isBuilt)(node) && (0, import_runtime_artifacts_shared.isRunnable)(node) && !warehouse.database.reused);
    const selection = (0, import_runtime_artifacts_shared.withNeeds)(project, wanted);
    const { runner: built } = await (0, import_runtime_artifacts_shared.buildHead)(run, warehouse, { project, selection });
    for (const [id, { status, message, location }] of built.outcomes) {
      if (status === "error")
        run.notice({
          message: `\`${(0, import_project_nodes_shared.displayName)((0, import_project_project_shared.nodeOf)(project, id))}\` has no column types, as it did not build. ${message}`,
          location
        });
    }
    const compiled = new Map(built.outcomes);
    for (const node of [...chosen.keys()].map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter(import_project_nodes_shared.hasCode)) {
      if (compiled.has(node.id) || node.kind === "operation") continue;
      compiled.set(node.id, await (0, import_run_compile_node_shared.compileOn)(warehouse.database, built.compiler, node));
    }
    const sqlOf = (id) => (0, import_run_outcome_shared.shownSql)(compiled.get(id) ?? {});
    const { database } = run.invocation;
    const catalog = await readCatalog(project, warehouse.database);
    const about = { project_name: project.root.name, adapter_type: "postgres" };
    (0, import_runtime_artifacts_shared.writeArtifact)(run, "manifest.json", "manifest/v12", manifestArtifact(project, database, sqlOf), about);
    (0, import_runtime_artifacts_shared.writeArtifact)(run, "catalog.json", "catalog/v1", catalogArtifact(catalog, database));
    run.target.write(import_files_written_shared.DOCS_PAGE, (0, import_report_html_shared.renderDocsPage)(await projectDocs(project, catalog, sqlOf)));
    const shown = run.target.shownPath(import_files_written_shared.DOCS_PAGE);
    return {
      lines: [`The documentation is in ${shown}. Open it, or run \`dbt-gate docs serve\`.`],
      notices: run.notices
    };
  });
}
