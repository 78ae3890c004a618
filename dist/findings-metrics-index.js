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
  compareMetrics: () => compareMetrics
});
module.exports = stdin_exports;
var import_findings_releases_semantic_layer_shared = require("./findings-releases-semantic-layer.shared.js");
var import_findings_releases_hits_shared = require("./findings-releases-hits.shared.js");
var import_lineage_readers_shared = require("./lineage-readers.shared.js");
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_compile_context_node_object_shared = require("./compile-context-node-object.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_section_shared = require("./project-section.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_report_movements_shared = require("./report-movements.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_words_shared = require("./words.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_group_shared = require("./group.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var AGGREGATES = {
  sum: (value) => `sum(${value})`,
  count: (value) => `count(${value})`,
  count_distinct: (value) => `count(distinct ${value})`,
  average: (value) => `avg(${value})`,
  min: (value) => `min(${value})`,
  max: (value) => `max(${value})`,
  sum_boolean: (value) => `sum(case when ${value} then 1 else 0 end)`
};
var DIMENSION = /\{\{\s*Dimension\(\s*["'](\w+?)__(\w+)["']\s*\)\s*\}\}/g;
var filtersIn = (owner) => (0, import_findings_releases_semantic_layer_shared.dictsIn)(owner).flatMap((dict) => (0, import_project_config_shared.asList)(dict.get("filter")).map(import_jinja_access_shared.str));
function conditionOf(model, filter) {
  const entities = (0, import_findings_releases_semantic_layer_shared.elementsOf)(model, "entities").filter((entity) => entity.get("type") !== "foreign");
  const own = [...entities, ...(0, import_project_config_shared.asList)(model.properties.get("primary_entity"))].map(import_findings_releases_semantic_layer_shared.nameOf);
  const sql = filter.replace(DIMENSION, (call, entity, name) => {
    const dimension = (0, import_findings_releases_semantic_layer_shared.elementsOf)(model, "dimensions").find((one) => (0, import_findings_releases_semantic_layer_shared.nameOf)(one) === name);
    return dimension && own.includes(entity) ? `(${(0, import_findings_releases_semantic_layer_shared.exprOf)(dimension)})` : call;
  });
  return (0, import_project_section_shared.hasJinja)(sql) ? void 0 : `(${sql})`;
}
var MetricQuery = class {
  constructor(compiler, metric) {
    this.compiler = compiler;
    this.sql = this.ofMetric(metric, []);
  }
  compiler;
  /** Absent for a metric that needs a time, a join or another aggregate. */
  sql;
  ofMetric(metric, inherited) {
    const { properties } = metric;
    const [parameters] = (0, import_findings_releases_semantic_layer_shared.dictsIn)(properties.get("type_params"));
    if (!parameters) return void 0;
    const filters = [...inherited, ...filtersIn(properties)];
    const input = (given) => this.ofInput(metric, given ?? null, filters);
    const type = (0, import_jinja_access_shared.str)(properties.get("type") ?? "simple").toLowerCase();
    if (type === "simple") return this.ofMeasure(metric, parameters, filters);
    if (type === "ratio") {
      const [over, under] = [input(parameters.get("numerator")), input(parameters.get("denominator"))];
      return over && under && `(1.0 * ${over} / nullif(${under}, 0))`;
    }
    const items = (0, import_project_config_shared.asList)(parameters.get("metrics")).map((given) => {
      const sql = input(given);
      return sql && `${sql} as ${(0, import_jinja_access_shared.str)((0, import_findings_releases_semantic_layer_shared.dictsIn)(given)[0]?.get("alias") ?? (0, import_findings_releases_semantic_layer_shared.nameOf)(given))}`;
    });
    if (type !== "derived" || items.includes(void 0)) return void 0;
    return `(select ${(0, import_jinja_access_shared.str)(parameters.get("expr") ?? null)} from (select ${items.join(", ")}) inputs)`;
  }
  ofInput({ parents }, given, filters) {
    const input = parents.map((id) => (0, import_project_project_shared.nodeOf)(this.compiler.project, id)).find(({ name }) => name === (0, import_findings_releases_semantic_layer_shared.nameOf)(given));
    const isOffset = (0, import_findings_releases_semantic_layer_shared.dictsIn)(given).some((dict) => dict.get("offset_window") || dict.get("offset_to_grain"));
    return input?.kind === "metric" && !isOffset ? this.ofMetric(input, [...filters, ...filtersIn(given)]) : void 0;
  }
  ofMeasure(metric, parameters, filters) {
    const { project, invocation } = this.compiler;
    const given = parameters.get("measure") ?? null;
    const [model] = (0, import_findings_releases_semantic_layer_shared.semanticModelsOf)(project, metric);
    const measure = model && (0, import_findings_releases_semantic_layer_shared.elementsOf)(model, "measures").find((one) => (0, import_findings_releases_semantic_layer_shared.nameOf)(one) === (0, import_findings_releases_semantic_layer_shared.nameOf)(given));
    const table = project.nodes.get(model?.parents[0] ?? "");
    if (!measure || !table || !(0, import_project_nodes_shared.isBuilt)(table) || measure.get("non_additive_dimension")) return void 0;
    const value = AGGREGATES[(0, import_jinja_access_shared.str)(measure.get("agg") ?? "").toLowerCase()]?.((0, import_findings_releases_semantic_layer_shared.exprOf)(measure));
    const conditions = [...filters, ...filtersIn(given)].map((filter) => conditionOf(model, filter));
    if (!value || conditions.includes(void 0)) return void 0;
    const where = conditions.length > 0 ? ` where ${conditions.join(" and ")}` : "";
    return `(select ${value} from ${import_compile_context_node_object_shared.Relation.of(invocation.database, table.relation).render()}${where})`;
  }
};
var MOST_METRICS = 200;
var isMetric = (node) => node?.kind === "metric";
async function reachedMetrics({ lineage }, findings) {
  const moved = findings.filter(import_report_movements_shared.isMovement);
  if (moved.length === 0) return [];
  const values = moved.flatMap(({ node, column }) => column === void 0 ? [] : { table: node, name: column });
  const keys = new Set(values.map(import_lineage_columns_shared.keyOf));
  const rows = new Set(moved.flatMap(({ node, column }) => column === void 0 ? node : []));
  const reach = { values, filters: [], unresolved: [], rows };
  return (0, import_lineage_readers_shared.readersOf)(await lineage(), { ...reach, has: (column) => keys.has((0, import_lineage_columns_shared.keyOf)(column)) }, "", false).filter(isMetric);
}
async function valuesOn(database, compiler, metrics) {
  const values = /* @__PURE__ */ new Map();
  for (const { id } of metrics) {
    const metric = compiler.project.nodes.get(id);
    const sql = isMetric(metric) ? new MetricQuery(compiler, metric).sql : void 0;
    if (sql === void 0) continue;
    const result = await (0, import_run_session_shared.withSession)(database, async (session) => {
      await session.begin();
      await session.connection.query("set transaction read only");
      return session.send(`select ${sql}`).catch(import_database_refusals_shared.unlessFatal);
    });
    const [value] = result?.rows[0] ?? [];
    if (value !== void 0) values.set(id, value);
  }
  return values;
}
async function compareMetrics(context, findings) {
  const { head, base, showsValues } = context;
  const { database } = head.warehouse;
  const { project } = head.compiler;
  if (!base) return void 0;
  const metrics = (await reachedMetrics(context, findings)).filter(({ id }) => base.project.nodes.has(id)).slice(0, MOST_METRICS);
  const now = await valuesOn(database, head.compiler, metrics);
  const was = now.size > 0 ? await base.inPlace(() => valuesOn(database, base.runner.compiler, metrics)) : now;
  const changes = metrics.flatMap(({ id, name }) => {
    const below = [...project.graph.withDescendants([id])].map((one) => project.nodes.get(one));
    const exposures = below.flatMap((node) => node?.kind === "exposure" ? node.name : []);
    const [before, after] = [was.get(id), now.get(id)];
    if (before === void 0 || after === void 0) return [{ node: id, name, exposures }];
    const values = { base: before && (0, import_findings_phrases_shared.figure)(before), head: after && (0, import_findings_phrases_shared.figure)(after) };
    if (values.base === values.head) return [];
    const ratio = Number((Number(after ?? Number.NaN) / Number(before)).toPrecision(6));
    return [{ node: id, name, ...showsValues && { values }, ...Number.isFinite(ratio) && { ratio }, exposures }];
  });
  return changes.length > 0 ? changes : void 0;
}
