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
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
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
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_report_movements_shared = require("./report-movements.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_words_shared = require("./words.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var DIMENSION = /\{\{\s*(?:Time)?Dimension\(\s*["'](\w+)["']\s*(?:,\s*["']day["']\s*)?\)\s*\}\}/gi;
var MOST_JOINS = 2;
var elementOf = (model, key, name) => (0, import_findings_releases_semantic_layer_shared.elementsOf)(model, key).find((element) => (0, import_findings_releases_semantic_layer_shared.nameOf)(element) === name);
var typeOf = (element) => (0, import_jinja_access_shared.str)(element?.get("type") ?? "").toLowerCase();
function isDaily(dimension) {
  const grain = (0, import_findings_releases_semantic_layer_shared.dictsIn)(dimension.get("type_params"))[0]?.get("time_granularity") ?? dimension.get("granularity");
  return (0, import_jinja_access_shared.str)(grain ?? "").toLowerCase() === "day";
}
var dayOf = (dimension) => `cast(${(0, import_findings_releases_semantic_layer_shared.exprOf)(dimension)} as date)`;
function dimensionSql(dimension) {
  if (typeOf(dimension) !== "time") return `(${(0, import_findings_releases_semantic_layer_shared.exprOf)(dimension)})`;
  return isDaily(dimension) ? dayOf(dimension) : void 0;
}
var JoinedTable = class _JoinedTable {
  constructor(tables, model) {
    this.tables = tables;
    this.model = model;
  }
  tables;
  model;
  /** By entity and semantic model. Each is joined once, however many of its dimensions are read. */
  joins = /* @__PURE__ */ new Map();
  /** The SQL of `customer__region`, given as `["customer", "region"]`. */
  dimension(path) {
    const [entity = "", ...rest] = path;
    const own = elementOf(this.model, "entities", entity);
    const isOwn = own ? typeOf(own) !== "foreign" : (0, import_project_config_shared.asList)(this.model.properties.get("primary_entity")).includes(entity);
    const local = rest.length === 1 && isOwn ? elementOf(this.model, "dimensions", rest[0] ?? "") : void 0;
    if (local) return dimensionSql(local);
    const target = own && path.length <= MOST_JOINS + 1 ? this.targetOf(entity, rest) : void 0;
    const key = target && elementOf(target, "entities", entity);
    if (!own || !target || !key) return void 0;
    const id = `${entity} ${target.id}`;
    const table = new _JoinedTable(this.tables, target);
    const join = this.joins.get(id) ?? { on: (0, import_findings_releases_semantic_layer_shared.exprOf)(own), table, key: (0, import_findings_releases_semantic_layer_shared.exprOf)(key), columns: [] };
    const sql = join.table.dimension(rest.length === 1 ? path : rest);
    if (sql === void 0) return void 0;
    this.joins.set(id, join);
    return `${this.aliasOf(id)}_${join.columns.push(sql)}`;
  }
  /** A joined table shows only columns under our own names, so a bare name in an `expr` stays its own table's. */
  from() {
    const { project, invocation } = this.tables;
    const node = project.nodes.get(this.model.parents[0] ?? "");
    if (!node || !(0, import_project_nodes_shared.isBuilt)(node)) return void 0;
    const joins = [...this.joins].map(([id, { on, table, key, columns }]) => {
      const [alias, from] = [this.aliasOf(id), table.from()];
      const items = [key, ...columns].map((sql, at) => `${sql} as ${alias}_${at}`).join(", ");
      return from && `left join (select ${items} from ${from}) ${alias} on (${on}) = ${alias}_0`;
    });
    const relation = import_compile_context_deferred_dict_shared.Relation.of(invocation.database, node.relation).render();
    return joins.includes(void 0) ? void 0 : [relation, ...joins].join(" ");
  }
  aliasOf(id) {
    return `dbt_gate_join_${[...this.joins.keys()].indexOf(id)}`;
  }
  /** The one other semantic model that has a row for each `entity`, and the next step of the path. */
  targetOf(entity, [next = "", ...beyond]) {
    const targets = [...this.tables.project.nodes.values()].filter(
      (node) => node.kind === "semantic_model" && node !== this.model && ["primary", "unique"].includes(typeOf(elementOf(node, "entities", entity))) && elementOf(node, beyond.length === 0 ? "dimensions" : "entities", next) !== void 0
    );
    return targets.length === 1 ? targets[0] : void 0;
  }
};
var MeasureRows = class {
  constructor(tables, model, measure, filters) {
    this.tables = tables;
    this.model = model;
    this.filters = filters;
    const usualTime = (0, import_findings_releases_semantic_layer_shared.dictsIn)(model.properties.get("defaults"))[0]?.get("agg_time_dimension");
    this.time = elementOf(model, "dimensions", (0, import_jinja_access_shared.str)(measure.get("agg_time_dimension") ?? usualTime ?? ""));
  }
  tables;
  model;
  filters;
  time;
  /** A scalar subquery of `aggregate` over these rows, or over those of some days. */
  select(aggregate, days) {
    const table = new JoinedTable(this.tables, this.model);
    const conditions = this.filters.map((filter) => this.conditionOf(table, filter));
    if (days) conditions.push(this.within(days));
    const from = table.from();
    if (from === void 0 || conditions.includes(void 0)) return void 0;
    return `(select ${aggregate} from ${from}${conditions.length > 0 ? ` where ${conditions.join(" and ")}` : ""})`;
  }
  lastDay() {
    return this.time && this.select(`max(${dayOf(this.time)})`);
  }
  within({ first, last }) {
    if (!this.time) return void 0;
    if (first === void 0) return `${dayOf(this.time)} <= date '${last}'`;
    return isDaily(this.time) ? `${dayOf(this.time)} between date '${first}' and date '${last}'` : void 0;
  }
  conditionOf(table, filter) {
    const sql = filter.replace(DIMENSION, (call, name) => {
      if (name === "metric_time") return (this.time && dimensionSql(this.time)) ?? call;
      return table.dimension(name.split("__")) ?? call;
    });
    return (0, import_project_refusals_shared.hasJinja)(sql) ? void 0 : `(${sql})`;
  }
};
var DAYS = { day: 1, week: 7 };
var MONTHS = { month: 1, quarter: 3, year: 12 };
var WINDOW = /^\s*(\d{1,4})\s+([a-z]+?)s?\s*$/;
function dateOf(year, month, day) {
  const date = /* @__PURE__ */ new Date(0);
  date.setUTCFullYear(year, month, day);
  return date;
}
function windowStart(last, window) {
  const [, count, unit = ""] = WINDOW.exec(window) ?? [];
  const [year, month, day] = [last.getUTCFullYear(), last.getUTCMonth(), last.getUTCDate()];
  const [days, months] = [DAYS[unit], MONTHS[unit]];
  if (days) return dateOf(year, month, day - days * Number(count) + 1);
  if (!months) return void 0;
  const earlier = month - months * Number(count);
  return dateOf(year, earlier, Math.min(day, dateOf(year, earlier + 1, 0).getUTCDate()) + 1);
}
function periodStart(last, grain) {
  const [year, month, day] = [last.getUTCFullYear(), last.getUTCMonth(), last.getUTCDate()];
  if (grain === "day") return last;
  if (grain === "week") return dateOf(year, month, day - (last.getUTCDay() + 6) % 7);
  const months = MONTHS[grain];
  return months ? dateOf(year, month - month % months, 1) : void 0;
}
function settingOf({ properties }, key) {
  const parameters = (0, import_findings_releases_semantic_layer_shared.dictsIn)(properties.get("type_params"));
  const nested = parameters.flatMap((dict) => (0, import_findings_releases_semantic_layer_shared.dictsIn)(dict.get("cumulative_type_params")));
  const given = [...nested, ...parameters, properties].map((dict) => dict.get(key) ?? null).find(Boolean);
  return given ? (0, import_jinja_access_shared.str)(given).toLowerCase() : void 0;
}
function daysOf(metric, last) {
  const [window, grain] = [settingOf(metric, "window"), settingOf(metric, "grain_to_date")];
  if (window === void 0 && grain === void 0) return { last };
  const end = new Date(last);
  const start = window === void 0 ? periodStart(end, grain ?? "") : windowStart(end, window);
  return start && { first: start.toISOString().slice(0, 10), last };
}
var AGGREGATES = {
  sum: (value) => `sum(${value})`,
  count: (value) => `count(${value})`,
  count_distinct: (value) => `count(distinct ${value})`,
  average: (value) => `avg(${value})`,
  min: (value) => `min(${value})`,
  max: (value) => `max(${value})`,
  sum_boolean: (value) => `sum(case when ${value} then 1 else 0 end)`
};
var filtersIn = (owner) => (0, import_findings_releases_semantic_layer_shared.dictsIn)(owner).flatMap((dict) => (0, import_project_config_shared.asList)(dict.get("filter")).map(import_jinja_access_shared.str));
var typeOf2 = ({ properties }) => (0, import_jinja_access_shared.str)(properties.get("type") ?? "simple").toLowerCase();
var parametersOf = ({ properties }) => (0, import_findings_releases_semantic_layer_shared.dictsIn)(properties.get("type_params"))[0];
var MetricQueries = class {
  constructor(tables) {
    this.tables = tables;
  }
  tables;
  /** Over all rows. A cumulative metric has no such value. */
  total(metric, inherited = []) {
    const [type, parameters] = [typeOf2(metric), parametersOf(metric)];
    if (type === "simple") {
      const found = this.aggregationOf(metric, inherited);
      return found?.rows.select(found.aggregate);
    }
    const input = (given = null) => {
      const node = this.inputOf(metric, given);
      return node && this.total(node, [...inherited, ...filtersIn(metric.properties), ...filtersIn(given)]);
    };
    if (type === "ratio") {
      const [over, under] = [input(parameters?.get("numerator")), input(parameters?.get("denominator"))];
      return over && under && `(1.0 * ${over} / nullif(${under}, 0))`;
    }
    const items = (0, import_project_config_shared.asList)(parameters?.get("metrics")).map((given) => {
      const sql = input(given);
      return sql && `${sql} as ${(0, import_jinja_access_shared.str)((0, import_findings_releases_semantic_layer_shared.dictsIn)(given)[0]?.get("alias") ?? (0, import_findings_releases_semantic_layer_shared.nameOf)(given))}`;
    });
    const expr = parameters?.get("expr") ?? metric.properties.get("expr");
    if (type !== "derived" || !expr || items.includes(void 0)) return void 0;
    return `(select ${(0, import_jinja_access_shared.str)(expr)} from (select ${items.join(", ")}) inputs)`;
  }
  /** The last day on which a cumulative metric has a row. */
  lastDay(metric) {
    return this.accumulated(metric)?.rows.lastDay();
  }
  /** A cumulative metric's value on one day. */
  onDay(metric, day) {
    const [found, days] = [this.accumulated(metric), daysOf(metric, day)];
    return days && found?.rows.select(found.aggregate, days);
  }
  /** It adds up a measure, or since dbt 1.12 a simple metric. */
  accumulated(metric) {
    if (typeOf2(metric) !== "cumulative") return void 0;
    const [given] = (0, import_project_config_shared.asList)(parametersOf(metric)?.get("metrics"));
    if (given === void 0) return this.aggregationOf(metric, []);
    const input = this.inputOf(metric, given);
    const filters = [...filtersIn(metric.properties), ...filtersIn(given)];
    return input && typeOf2(input) === "simple" ? this.aggregationOf(input, filters) : void 0;
  }
  inputOf({ parents }, given) {
    const isOffset = (0, import_findings_releases_semantic_layer_shared.dictsIn)(given).some((dict) => dict.get("offset_window") || dict.get("offset_to_grain"));
    return parents.map((id) => (0, import_project_project_shared.nodeOf)(this.tables.project, id)).find((node) => !isOffset && node.kind === "metric" && node.name === (0, import_findings_releases_semantic_layer_shared.nameOf)(given));
  }
  aggregationOf(metric, inherited) {
    const given = parametersOf(metric)?.get("measure") ?? null;
    const [model] = (0, import_findings_releases_semantic_layer_shared.semanticModelsOf)(this.tables.project, metric);
    const measure = model && (0, import_findings_releases_semantic_layer_shared.elementsOf)(model, "measures").find((one) => (0, import_findings_releases_semantic_layer_shared.nameOf)(one) === (0, import_findings_releases_semantic_layer_shared.nameOf)(given));
    if (!measure || measure.get("non_additive_dimension")) return void 0;
    const value = AGGREGATES[(0, import_jinja_access_shared.str)(measure.get("agg") ?? "").toLowerCase()]?.((0, import_findings_releases_semantic_layer_shared.exprOf)(measure));
    if (value === void 0) return void 0;
    const fill = (0, import_findings_releases_semantic_layer_shared.dictsIn)(given)[0]?.get("fill_nulls_with") ?? measure.get("fill_nulls_with") ?? null;
    const filters = [...inherited, ...filtersIn(metric.properties), ...filtersIn(given)];
    return {
      aggregate: fill === null ? value : `coalesce(${value}, ${(0, import_jinja_access_shared.str)(fill)})`,
      rows: new MeasureRows(this.tables, model, measure, filters)
    };
  }
};
var MOST_METRICS = 200;
var DAY = /^\d{4}-\d\d-\d\d$/;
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
async function answersOn(database, compiler, metrics, question) {
  const values = /* @__PURE__ */ new Map();
  const queries = new MetricQueries(compiler);
  for (const { id } of metrics) {
    const metric = compiler.project.nodes.get(id);
    const sql = isMetric(metric) ? question(queries, metric) : void 0;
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
  if (metrics.length === 0) return void 0;
  const lastDay = (queries, metric) => queries.lastDay(metric);
  const headDays = await answersOn(database, head.compiler, metrics, lastDay);
  const days = /* @__PURE__ */ new Map();
  const value = (queries, metric) => {
    const day = days.get(metric.id);
    return day === void 0 ? queries.total(metric) : queries.onDay(metric, day);
  };
  const was = await base.inPlace(async () => {
    for (const [id, day] of await answersOn(database, base.runner.compiler, metrics, lastDay)) {
      const last = [day, headDays.get(id)].filter((one) => DAY.test(one ?? "")).sort().at(-1);
      if (last) days.set(id, last);
    }
    return answersOn(database, base.runner.compiler, metrics, value);
  });
  const now = await answersOn(database, head.compiler, metrics, value);
  const changes = metrics.flatMap(({ id, name }) => {
    const below = [...project.graph.withDescendants([id])].map((one) => project.nodes.get(one));
    const exposures = below.flatMap((node) => node?.kind === "exposure" ? node.name : []);
    const [before, after] = [was.get(id), now.get(id)];
    if (before === void 0 || after === void 0) return [{ node: id, name, exposures }];
    const values = { base: before && (0, import_findings_phrases_shared.figure)(before), head: after && (0, import_findings_phrases_shared.figure)(after) };
    const day = days.get(id);
    if (values.base === values.head) return day === void 0 ? [] : [{ node: id, name, exposures }];
    const ratio = Number((Number(after ?? Number.NaN) / Number(before)).toPrecision(6));
    return [
      {
        node: id,
        name,
        ...showsValues && { values, ...day && { day } },
        ...Number.isFinite(ratio) && { ratio },
        exposures
      }
    ];
  });
  return changes.length > 0 ? changes : void 0;
}
