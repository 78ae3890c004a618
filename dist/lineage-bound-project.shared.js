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
  BoundProject: () => BoundProject,
  ColumnInputs: () => ColumnInputs,
  compileRun: () => compileRun,
  downstreamOf: () => downstreamOf,
  isGiven: () => isGiven,
  isIncremental: () => isIncremental,
  keyOf: () => keyOf,
  labelOf: () => labelOf,
  laterRuns: () => laterRuns,
  quietCompiler: () => quietCompiler,
  readersOf: () => readersOf,
  storedColumns: () => storedColumns,
  storedTables: () => storedTables,
  upstreamOf: () => upstreamOf
});
module.exports = stdin_exports;
var import_compile_context_unit_scope_shared = require("./compile-context-unit-scope.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_compile_compiler_shared = require("./compile-compiler.shared.js");
var import_compile_context_column_shared = require("./compile-context-column.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
function isIncremental(node) {
  return node.kind === "model" && (0, import_project_config_shared.configText)(node, "materialized") === "incremental";
}
function mergeKeys(node) {
  if (isIncremental(node)) return (0, import_project_config_shared.configList)(node, "unique_key").map(import_jinja_access_shared.str);
  if (node.kind !== "snapshot") return [];
  const watched = (0, import_project_config_shared.configText)(node, "strategy") === "check" ? "check_cols" : "updated_at";
  if (node.config.get(watched) === "all") return "all";
  return [...(0, import_project_config_shared.configList)(node, "unique_key"), ...(0, import_project_config_shared.configList)(node, watched)].map(import_jinja_access_shared.str);
}
function snapshotColumns(node) {
  if (node.kind !== "snapshot") return /* @__PURE__ */ new Map();
  const updatedAt = (0, import_project_config_shared.configList)(node, "updated_at").map(import_jinja_access_shared.str);
  const inputs = {
    dbt_scd_id: [...(0, import_project_config_shared.configList)(node, "unique_key").map(import_jinja_access_shared.str), ...updatedAt],
    dbt_updated_at: updatedAt,
    dbt_valid_from: updatedAt,
    dbt_valid_to: updatedAt,
    ...(0, import_project_config_shared.configText)(node, "hard_deletes") === "new_record" && { dbt_is_deleted: [] }
  };
  const names = (0, import_project_config_shared.configDict)(node, "snapshot_meta_column_names");
  return new Map(Object.entries(inputs).map(([name, given]) => [(0, import_jinja_access_shared.str)(names.get(name) ?? name).toLowerCase(), given]));
}
var isGiven = ({ kind }) => kind === "seed" || kind === "source";
var BoundProject = class {
  constructor(project, parser, compiled) {
    this.project = project;
    this.parser = parser;
    this.compiled = compiled;
    this.places = new Map([...project.nodes.keys()].map((id, place) => [id, place]));
  }
  project;
  parser;
  compiled;
  queries = /* @__PURE__ */ new Map();
  places;
  tables = /* @__PURE__ */ new Map();
  /** The query of the node's first run, and of an incremental model's later ones. None if its SQL cannot be read. */
  queriesOf(id) {
    const known = this.queries.get(id);
    if (known) return known;
    const isPending = (parent) => !this.queries.has(parent) && !this.compiled.columnsOf(parent);
    const pending = [...(0, import_project_graph_shared.spread)([id], (one) => this.project.graph.parentsOf(one).filter(isPending)).keys()];
    const placeOf = (one) => this.places.get(one) ?? 0;
    for (const one of pending.sort((left, right) => placeOf(left) - placeOf(right))) {
      const first = this.bind(one, this.compiled.sqlOf(one));
      this.queries.set(one, first ? [first] : []);
      const later = first && this.bind(one, this.compiled.laterSqlOf(one), this.tableOf(one));
      if (later) this.queries.set(one, [first, later]);
    }
    return this.queries.get(id) ?? [];
  }
  tableOf(id) {
    const table = this.tables.get(id) ?? this.describe(id);
    this.tables.set(id, table);
    return table;
  }
  describe(id) {
    const stored = this.compiled.columnsOf(id);
    if (stored) return { id, columns: stored };
    const node = (0, import_project_project_shared.nodeOf)(this.project, id);
    const output = this.queriesOf(id)[0]?.output;
    const added = [...snapshotColumns(node).keys()].map((name) => ({ name, type: import_sql_binder_bind_shared.UNKNOWN }));
    if (output) return { id, columns: [...output.columns, ...added], wildcards: output.wildcards };
    const declared = (0, import_project_nodes_shared.hasRelation)(node) ? node.columns : [];
    return {
      id,
      columns: declared.map((column) => ({ name: (0, import_sources_declared_types_shared.storedColumn)(column), type: import_sql_binder_bind_shared.UNKNOWN })),
      wildcards: [[id]]
    };
  }
  bind(id, sql, own) {
    const query = sql === void 0 ? void 0 : this.parser.query(sql);
    if (sql === void 0 || !query) return void 0;
    const inputs = (0, import_project_inputs_shared.inputsOf)(this.project, (0, import_project_project_shared.nodeOf)(this.project, id));
    const ephemerals = new Map(
      inputs.ephemerals.filter((node) => this.queriesOf(node.id).length > 0).map((node) => [import_compile_context_column_shared.Relation.cte(node.relation.identifier).render().toLowerCase(), node])
    );
    const ctes = query.ctes.filter(({ name }) => !ephemerals.has(name));
    const catalog = (table) => {
      const name = (0, import_sql_quoting_shared.qualifiedName)(table.schema ?? import_compile_invocation_shared.DEFAULT_SCHEMA, table.name);
      const isMeant = (node2) => (0, import_project_nodes_shared.hasRelation)(node2) && (0, import_run_warehouse_shared.sqlName)(node2.relation) === name;
      if (own && isMeant((0, import_project_project_shared.nodeOf)(this.project, id))) return own;
      const node = ephemerals.get(table.name) ?? inputs.relations.find(isMeant) ?? [...this.project.nodes.values()].find((one) => isGiven(one) && isMeant(one));
      return node && this.tableOf(node.id);
    };
    return { ...(0, import_sql_binder_bind_shared.bind)({ ...query, ctes }, catalog), sql };
  }
};
var NO_INPUTS = { values: [], filters: [], isResolved: true };
var UNRESOLVED = { ...NO_INPUTS, isResolved: false };
function labelOf(project, { table, name }) {
  return `${(0, import_project_nodes_shared.displayName)((0, import_project_project_shared.nodeOf)(project, table))}.${name}`;
}
var keyOf = ({ table, name }) => `${table}\0${name}`;
function namesIn(parser, sql) {
  const expression = parser.expression(sql);
  return expression ? (0, import_sql_binder_bind_shared.nodesIn)(expression).flatMap((node) => node.kind === "column" ? node.name : []) : [];
}
function united(parts) {
  const [only, other] = parts;
  if (only && !other) return only;
  return {
    values: parts.flatMap(({ values }) => values),
    filters: parts.flatMap(({ filters }) => filters),
    isResolved: parts.every(({ isResolved }) => isResolved)
  };
}
var asFilters = (inputs) => ({
  ...inputs,
  values: [],
  filters: [...inputs.values, ...inputs.filters]
});
var QueryInputs = class {
  constructor(binding) {
    this.binding = binding;
    this.lineage = new import_sql_binder_bind_shared.Lineage(binding);
    this.columns = new Map(binding.output.columns.map((column) => [column.name, column]));
    this.unresolved = new Set(binding.unresolved.map(({ node }) => node));
  }
  binding;
  lineage;
  columns;
  unresolved;
  ofColumn(name) {
    const column = this.columns.get(name);
    return column && this.inputsOf(this.lineage.ofColumn(column));
  }
  ofRows() {
    const inputs = this.inputsOf(this.lineage.ofRows());
    const hasUnknownColumns = this.binding.output.wildcards.some((tables) => tables.length === 0);
    return hasUnknownColumns ? { ...inputs, isResolved: false } : inputs;
  }
  inputsOf({ values, filters, nodes }) {
    return { values, filters, isResolved: !nodes.some((node) => this.unresolved.has(node)) };
  }
};
var ColumnInputs = class {
  constructor(bound) {
    this.bound = bound;
  }
  bound;
  queries = /* @__PURE__ */ new Map();
  columnsOf(id) {
    return this.bound.tableOf(id).columns.map(({ name }) => ({ table: id, name }));
  }
  ofColumn({ table, name }) {
    const node = (0, import_project_project_shared.nodeOf)(this.bound.project, table);
    if (node.kind === "source" && node.seed !== void 0)
      return { ...NO_INPUTS, values: [{ table: node.seed, name }] };
    if (isGiven(node)) return NO_INPUTS;
    const added = snapshotColumns(node).get(name);
    if (added) return { ...NO_INPUTS, values: this.namedIn(table, added) };
    return this.ofAllRuns(table, (query) => query.ofColumn(name));
  }
  /** What decides which rows the node has. */
  ofRows(id) {
    const node = (0, import_project_project_shared.nodeOf)(this.bound.project, id);
    if (isGiven(node)) return NO_INPUTS;
    const keys = mergeKeys(node);
    const compared = keys === "all" ? this.columnsOf(id) : this.namedIn(id, keys);
    return united([
      this.ofAllRuns(id, (query) => query.ofRows()),
      ...compared.map(({ name }) => asFilters(this.queriesOf(id)[0]?.ofColumn(name) ?? NO_INPUTS))
    ]);
  }
  namedIn(table, expressions) {
    return expressions.flatMap((sql) => namesIn(this.bound.parser, sql)).map((name) => ({ table, name }));
  }
  /** What a later run reads of `this` came from the inputs of the first. */
  ofAllRuns(id, trace) {
    const [first, later] = this.queriesOf(id);
    const ofFirst = first && trace(first);
    const ofLater = later && trace(later);
    if (!first || !ofLater) return ofFirst ?? UNRESOLVED;
    const origin = (column) => column.table === id ? first.ofColumn(column.name) ?? UNRESOLVED : { ...NO_INPUTS, values: [column] };
    return united([
      ofFirst ?? NO_INPUTS,
      ...ofLater.values.map(origin),
      ...ofLater.filters.map(origin).map(asFilters),
      ofLater.isResolved ? NO_INPUTS : UNRESOLVED
    ]);
  }
  queriesOf(id) {
    const queries = this.queries.get(id) ?? this.bound.queriesOf(id).map((query) => new QueryInputs(query));
    this.queries.set(id, queries);
    return queries;
  }
};
function quietCompiler({ project, invocation, templates }) {
  return new import_compile_compiler_shared.Compiler(project, (0, import_compile_invocation_shared.silenced)(invocation), templates);
}
function compileRun(database, compiler, node, run) {
  return (0, import_compile_context_unit_scope_shared.withSession)(database, async (session) => {
    if (database.engine !== "pg-mem") await session.query("set default_transaction_read_only = on");
    const scope = compiler.scopeOfRun(node, session, run);
    try {
      const outcome = { status: "success", sql: await compiler.compile(scope) };
      return database.withholdsValues ? (0, import_compile_context_unit_scope_shared.withoutValues)(node, outcome, session.readRows) : outcome;
    } catch (error) {
      return (0, import_database_refusals_shared.unlessFatal)(error);
    }
  });
}
async function laterRuns(database, compiler, ids) {
  const runs = /* @__PURE__ */ new Map();
  for (const model of [...ids].map((id) => (0, import_project_project_shared.nodeOf)(compiler.project, id)).filter(isIncremental))
    runs.set(model.id, await compileRun(database, compiler, model, "later"));
  return runs;
}
var dictAt = (owner, key) => {
  const value = owner.get(key);
  return value instanceof import_jinja_access_shared.Dict ? value : new import_jinja_access_shared.Dict();
};
var nameOf = (item) => (0, import_jinja_access_shared.str)(item instanceof import_jinja_access_shared.Dict ? item.get("name") ?? "" : item);
function testIsReached(inputs, reach, test) {
  const { filters, isResolved } = inputs.ofRows(test.id);
  const read = filters.length > 0 ? filters : inputs.columnsOf(test.id).flatMap((column) => inputs.ofColumn(column).values);
  return !isResolved || read.some(reach.has) || test.parents.some((id) => reach.rows.has(id));
}
function unitTestIsReached(reach, { expected, parents: [table = ""] }) {
  if (!("rows" in expected)) return true;
  return expected.rows.some((row) => row.keys().some((name) => reach.has({ table, name: (0, import_jinja_access_shared.str)(name).toLowerCase() })));
}
function reachedElements(parser, reach, { properties, parents: [table = ""] }) {
  const elementsOf = (key) => (0, import_project_config_shared.asList)(properties.get(key)).filter((item) => item instanceof import_jinja_access_shared.Dict);
  const isReached = (element) => reach.rows.has(table) || namesIn(parser, (0, import_jinja_access_shared.str)(element.get("expr") ?? nameOf(element))).some((name) => reach.has({ table, name }));
  const reachedOf = (key) => elementsOf(key).filter(isReached).map(nameOf);
  const dimensions = reachedOf("dimensions");
  const usualTime = dictAt(properties, "defaults").get("agg_time_dimension");
  const measures = elementsOf("measures").filter(
    (measure) => isReached(measure) || dimensions.includes((0, import_jinja_access_shared.str)(measure.get("agg_time_dimension") ?? usualTime ?? ""))
  );
  const entities = [...elementsOf("entities"), ...(0, import_project_config_shared.asList)(properties.get("primary_entity"))].map(nameOf);
  return [
    ...measures.map(nameOf),
    ...entities.flatMap((entity) => dimensions.map((dimension) => `${entity}__${dimension}`))
  ];
}
function metricIsReached({ properties }, elements) {
  const parameters = dictAt(properties, "type_params");
  const conversion = dictAt(parameters, "conversion_type_params");
  const measures = [parameters.get("measure"), conversion.get("base_measure"), conversion.get("conversion_measure")];
  const paths = (0, import_jinja_access_shared.repr)([properties.get("filter") ?? null, parameters]).match(/\w+__\w+/g) ?? [];
  const steps = paths.flatMap((path) => {
    const parts = path.split("__");
    return parts.slice(1).map((part, place) => `${parts[place]}__${part}`);
  });
  return [...measures.flatMap(import_project_config_shared.asList).map(nameOf), ...steps].some((name) => elements.has(name));
}
function readersOf(inputs, reach, start, withTests) {
  const { project, parser } = inputs.bound;
  const tables = /* @__PURE__ */ new Set([start, ...reach.rows, ...[...reach.values, ...reach.filters].map(({ table }) => table)]);
  const readsTable = ({ parents }) => parents.some((id) => tables.has(id));
  const nodes = [...project.nodes.values()];
  const elements = new Set(
    nodes.flatMap(
      (node) => node.kind === "semantic_model" && readsTable(node) ? reachedElements(parser, reach, node) : []
    )
  );
  const reached = /* @__PURE__ */ new Map();
  const isReached = (node) => {
    const readsMetric = node.parents.some((id) => reached.has(id));
    if (node.kind === "test") return withTests && readsTable(node) && testIsReached(inputs, reach, node);
    if (node.kind === "unit_test") return withTests && readsTable(node) && unitTestIsReached(reach, node);
    if (node.kind === "metric") return readsMetric || metricIsReached(node, elements);
    return node.kind === "exposure" && (readsTable(node) || readsMetric);
  };
  for (const node of nodes) if (isReached(node)) reached.set(node.id, node);
  return [...reached.values()];
}
var ColumnSet = class {
  columns = /* @__PURE__ */ new Map();
  constructor(columns = []) {
    this.add(columns);
  }
  has = (column) => this.columns.has(keyOf(column));
  add(columns) {
    for (const column of columns) if (!this.has(column)) this.columns.set(keyOf(column), column);
  }
  /** Also gives those that are added meanwhile. */
  values() {
    return this.columns.values();
  }
  without(other) {
    return [...this.values()].filter((column) => !other.has(column));
  }
};
function upstreamOf(inputs, start) {
  const { project } = inputs.bound;
  const values = new ColumnSet([start]);
  for (const column of values.values()) values.add(inputs.ofColumn(column).values);
  const all = new ColumnSet(values.values());
  const unresolved = /* @__PURE__ */ new Set();
  for (const id of project.graph.withAncestors([start.table])) {
    if (!isRelation(inputs, id)) continue;
    const { filters, isResolved } = inputs.ofRows(id);
    all.add(filters);
    if (!isResolved) unresolved.add(id);
  }
  for (const column of all.values()) {
    const own = inputs.ofColumn(column);
    all.add([...own.values, ...own.filters]);
    if (!own.isResolved) unresolved.add(column.table);
  }
  return { values: values.without(new ColumnSet([start])), filters: all.without(values), unresolved: [...unresolved] };
}
function isRelation({ bound }, id) {
  const node = (0, import_project_project_shared.nodeOf)(bound.project, id);
  return (0, import_project_nodes_shared.hasRelation)(node) && !(0, import_project_nodes_shared.isTest)(node) && !["function", "analysis", "operation"].includes(node.kind);
}
function downstreamOf(inputs, id, names, withRows = false) {
  const { project } = inputs.bound;
  const start = new ColumnSet(names.map((name) => ({ table: id, name })));
  const values = new ColumnSet(start.values());
  const all = new ColumnSet([...start.values(), ...withRows ? inputs.columnsOf(id) : []]);
  const rows = new Set(withRows ? [id] : []);
  const unresolved = [];
  const { buildGraph } = project;
  const below = buildGraph.withDescendants([id]);
  const reached = /* @__PURE__ */ new Set([id]);
  for (const child of [...project.nodes.keys()].filter(
    (one) => below.has(one) && one !== id && isRelation(inputs, one)
  )) {
    const parents = buildGraph.parentsOf(child);
    if (!parents.some((parent) => reached.has(parent))) continue;
    const ofRows = inputs.ofRows(child);
    if (!ofRows.isResolved || ofRows.filters.some(all.has) || parents.some((parent) => rows.has(parent)))
      rows.add(child);
    let isResolved = ofRows.isResolved;
    for (const column of inputs.columnsOf(child)) {
      const own = inputs.ofColumn(column);
      isResolved &&= own.isResolved;
      if (own.values.some(values.has)) values.add([column]);
      if (!rows.has(child) && own.isResolved && !own.values.some(all.has) && !own.filters.some(all.has)) continue;
      all.add([column]);
      reached.add(child);
    }
    if (rows.has(child)) reached.add(child);
    if (!isResolved) unresolved.push(child);
  }
  const filters = all.without(values).filter(({ table }) => table !== id);
  return { values: values.without(start), filters, unresolved, rows, has: all.has };
}
async function storedTables(connection, names) {
  const tables = /* @__PURE__ */ new Map();
  for (const [id, { columns }] of await (0, import_findings_rows_tables_shared.describeTables)(connection, names))
    tables.set(id, { id, columns: columns.map(({ name, bareType }) => ({ name, type: (0, import_sql_binder_bind_shared.storedType)(bareType) })) });
  return tables;
}
async function storedColumns(database, names) {
  if (database.engine === "pg-mem" || names.size === 0) return () => void 0;
  const tables = await database.withConnection((connection) => storedTables(connection, [...names.values()]));
  return (id) => tables.get(names.get(id) ?? "")?.columns;
}
