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
  columnsSql: () => columnsSql,
  generate: () => generate,
  loadGenerated: () => loadGenerated,
  loadTable: () => loadTable,
  tuplesOf: () => tuplesOf
});
module.exports = stdin_exports;
var import_sources_constraints_keys_shared = require("./sources-constraints-keys.shared.js");
var import_sources_constraints_range_shared = require("./sources-constraints-range.shared.js");
var import_sources_queries_declarations_shared = require("./sources-queries-declarations.shared.js");
var import_sources_queries_answers_shared = require("./sources-queries-answers.shared.js");
var import_sources_schema_schema_shared = require("./sources-schema-schema.shared.js");
var import_sources_facts_casts_shared = require("./sources-facts-casts.shared.js");
var import_sources_facts_fact_shared = require("./sources-facts-fact.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_compile_absent_macros_shared = require("./compile-absent-macros.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_run_seeds_seed_table_shared = require("./run-seeds-seed-table.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_sources_schema_parts_shared = require("./sources-schema-parts.shared.js");
var import_sources_facts_comparisons_shared = require("./sources-facts-comparisons.shared.js");
var import_sources_magnitude_shared = require("./sources-magnitude.shared.js");
var import_sources_schema_tables_shared = require("./sources-schema-tables.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_util = require("node:util");
function filtersOf(facts) {
  const valuesOf = (kind) => new Set((0, import_sources_facts_fact_shared.factsOf)(facts, kind).map(({ value }) => value));
  const dues = (0, import_sources_facts_fact_shared.factsOf)(facts, "due").map(({ when }) => when);
  return {
    wanted: valuesOf("wanted"),
    unwanted: valuesOf("unwanted"),
    mentioned: valuesOf("mentioned"),
    kept: (0, import_sources_constraints_range_shared.rangeOf)((0, import_sources_facts_fact_shared.factsOf)(facts, "kept")),
    due: dues.includes("ahead") ? "ahead" : dues[0],
    placeholders: new Set((0, import_sources_facts_fact_shared.factsOf)(facts, "placeholder").flatMap(({ value, onBase }) => onBase ? value : [])),
    untidy: new Set((0, import_sources_facts_fact_shared.factsOf)(facts, "cleaned").map(({ of }) => of))
  };
}
function acceptedValues(column, facts) {
  let accepted;
  for (const test of (0, import_sources_facts_fact_shared.factsOf)(facts, "accepted")) {
    const dropped = test.filtered.includes(column) ? filtersOf((0, import_sources_facts_fact_shared.knownTo)(test, facts)).unwanted : [];
    const values = [.../* @__PURE__ */ new Set([...test.values, ...dropped])].filter((value) => value !== null);
    const common = accepted?.filter((value) => values.includes(value)) ?? [];
    accepted = common.length > 0 ? common : values;
  }
  return accepted ?? (0, import_sources_facts_fact_shared.factsOf)(facts, "named")[0]?.values.slice();
}
function allowedRange(column, facts) {
  const isEnforced = (test) => {
    if (!test.filtered.includes(column)) return false;
    const { least, most } = filtersOf((0, import_sources_facts_fact_shared.knownTo)(test, facts)).kept;
    return test.side === "least" ? least >= test.bound : most <= test.bound;
  };
  return (0, import_sources_constraints_range_shared.rangeOf)((0, import_sources_facts_fact_shared.factsOf)(facts, "allowed").filter((test) => !isEnforced(test)));
}
function declaredLength({ declaredType = "" }) {
  const size = (0, import_sources_kinds_shared.kindOfType)(declaredType) === "text" && /\((\d+)\)/.exec(declaredType)?.[1];
  if (size) return Number(size);
  return /^char(acter)?$/i.test(declaredType) ? 1 : Infinity;
}
function domainOf(column, facts, { placeholders }) {
  return {
    notNull: (0, import_sources_facts_fact_shared.factsOf)(facts, "not-null").length > 0,
    accepted: acceptedValues(column, facts),
    allowed: allowedRange(column, facts),
    longest: Math.min(declaredLength(column), ...(0, import_sources_facts_fact_shared.factsOf)(facts, "longest").map(({ length }) => length)),
    // A change that drops the base's `nullif(x, 0)` is to meet the zero.
    nonZero: (0, import_sources_facts_fact_shared.factsOf)(facts, "divisor").some(({ onBase }) => onBase || !placeholders.has("0"))
  };
}
function contentOf(facts) {
  let content = (0, import_sources_facts_fact_shared.factsOf)(facts, "json-scalar")[0]?.content;
  for (const fact of facts)
    if (fact.kind === "parsed" || fact.kind === "cast" && content !== "integer") content = fact.content;
  return content;
}
function patternsOf(facts) {
  const roles = /* @__PURE__ */ new Map();
  for (const { pattern, role } of (0, import_sources_facts_fact_shared.factsOf)(facts, "pattern"))
    if (role === "rule" || (roles.get(pattern) ?? "seen") === "seen") roles.set(pattern, role);
  return roles;
}
function formatOf(column, facts) {
  const formats = (0, import_sources_facts_fact_shared.factsOf)(facts, "parsed");
  const last = formats.at(-1);
  const parsed = formats.find(({ template }) => template !== last?.template && template?.startsWith(last?.template ?? "\0")) ?? last;
  const members = (0, import_sources_facts_fact_shared.factsOf)(facts, "member");
  const separator = members[0]?.separator;
  const keys = members.filter((member) => member.separator === separator).map(({ key }) => key);
  const parts = (0, import_sources_facts_fact_shared.factsOf)(facts, "part").map(({ key }) => [key, (0, import_sources_schema_parts_shared.partOf)(column, key)]);
  return {
    content: contentOf(facts),
    template: parsed?.template,
    perSecond: parsed?.perSecond ?? 1,
    digits: Math.max(0, ...(0, import_sources_facts_fact_shared.factsOf)(facts, "digits").map(({ count }) => count)),
    items: Math.max(0, ...(0, import_sources_facts_fact_shared.factsOf)(facts, "items").map(({ count }) => count)),
    patterns: patternsOf(facts),
    isExtracted: (0, import_sources_facts_fact_shared.factsOf)(facts, "extracted").length > 0,
    members: new Map(parts.length > 0 ? parts : keys.map((key) => [key, (0, import_sources_schema_tables_shared.memberOf)(column, key, separator)])),
    separator: parts.length > 0 ? void 0 : separator
  };
}
function orderOfMoments(facts) {
  const follows = /* @__PURE__ */ new Map();
  for (const { columns, earlier } of (0, import_sources_facts_fact_shared.factsOf)(facts, "follows"))
    for (const later of columns) if (!follows.get(earlier)?.includes(later)) (0, import_group_shared.addTo)(follows, later, earlier);
  return follows;
}
function linksOf(facts, follows) {
  return {
    joined: [...new Set((0, import_sources_facts_fact_shared.factsOf)(facts, "joined").map(({ other }) => other))],
    parent: (0, import_sources_facts_fact_shared.factsOf)(facts, "references")[0]?.parent,
    formula: (0, import_sources_facts_fact_shared.factsOf)(facts, "computed")[0]?.formula,
    follows: [...new Set(follows)]
  };
}
var OF_TYPES = ["type", "same-type", "meets", "taken", "addition"];
function inferConstraints(facts) {
  const ofValues = facts.filter(({ kind }) => !OF_TYPES.includes(kind));
  const byColumn = (0, import_sources_facts_fact_shared.factsByColumn)(ofValues);
  const byTable = /* @__PURE__ */ new Map();
  for (const fact of ofValues)
    for (const table of new Set(fact.columns.map((column) => column.table))) (0, import_group_shared.addTo)(byTable, table, fact);
  const follows = orderOfMoments(ofValues);
  const about = (column) => byColumn.get(column) ?? [];
  return {
    of: (0, import_memoized_shared.memoized)((column) => {
      const own = about(column);
      const filters = filtersOf(own);
      return {
        domain: domainOf(column, own, filters),
        format: formatOf(column, own),
        key: (0, import_sources_constraints_keys_shared.keyOf)(column, about),
        links: linksOf(own, follows.get(column) ?? []),
        filters
      };
    }),
    ofTable: (0, import_memoized_shared.memoized)((table) => (0, import_sources_constraints_keys_shared.tableKeysOf)(byTable.get(table) ?? [], about))
  };
}
var MOST_KEPT = 4;
function areAlike(one, other, isSame2) {
  return one === other || one.length === other.length && one.every((item, place) => isSame2(item, other[place]));
}
var isSameWildcard = (one, other) => one === other || one.length > 0 && areAlike(one, other, Object.is);
var isSameColumn = (one, other) => one.name === other.name && one.type === other.type && one.spelling === other.spelling && one.isHidden === other.isHidden;
function isSameTable(one, other) {
  if (!one || !other) return one === other;
  return one.id === other.id && areAlike(one.columns, other.columns, isSameColumn) && areAlike(one.wildcards ?? [], other.wildcards ?? [], isSameWildcard);
}
var Bindings = class {
  constructor(language) {
    this.language = language;
  }
  language;
  known = /* @__PURE__ */ new WeakMap();
  /** `key` stands for a query that is put together anew for each call. */
  of(query, catalog, key = query) {
    const earlier = this.known.get(key) ?? [];
    const latest = earlier.find(({ reads }) => reads.every(([name, table]) => isSameTable(catalog(name), table))) ?? this.bind(query, catalog);
    this.known.set(key, [latest, ...earlier.filter((one) => one !== latest)].slice(0, MOST_KEPT));
    return latest.binding;
  }
  bind(query, catalog) {
    const reads = [];
    const binding = this.language.bind(query, (name) => {
      const table = catalog(name);
      reads.push([name, table]);
      return table;
    });
    return { binding, reads };
  }
};
var NO_SQL = { sql: void 0, queries: [], introspects: false, listed: [] };
var isBuiltFromSql = (node) => node.kind === "model" || node.kind === "snapshot";
function isSameSql(one, other) {
  const partsOf = ({ sql, introspects, queries, listed, asked = [] }) => [
    ...[sql, introspects, queries.length],
    ...[...queries, ...listed, ...asked]
  ];
  return areAlike(partsOf(one), partsOf(other), Object.is);
}
function isNearSource(project, id) {
  const node = project.nodes.get(id ?? "");
  if (!node) return false;
  const isSource = (other) => (0, import_project_project_shared.nodeOf)(project, other).kind === "source";
  return /^(stg|base|src)_/.test(node.name) || [node.id, ...node.parents].some(isSource);
}
function parentsAskedAbout(node, project, questions) {
  const parents = node.parents.map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter(import_project_nodes_shared.hasRelation);
  const named = parents.filter(({ relation }) => questions.some((names) => names((0, import_project_nodes_shared.storedName)(relation).name)));
  return (named.length > 0 ? named : parents).map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation));
}
var QueryCompiler = class {
  constructor(versions, sandbox) {
    this.versions = versions;
    this.sandbox = sandbox;
    this.parser = sandbox.language.parser;
  }
  versions;
  sandbox;
  /** Each node as the last pass found it. */
  latest = /* @__PURE__ */ new Map();
  parser;
  /** The nodes as they compile on this schema: the base's, then the head's own, each after its parents. */
  async compile(schema) {
    const { base, head, affected } = this.versions;
    const unchanged = new Map(head.nodes.filter(({ id }) => !affected.has(id)).map((node) => [node.id, node]));
    const parsed = /* @__PURE__ */ new Map();
    const compileAll = async (version, sandbox) => {
      const tests = version.nodes.filter((node) => node.kind === "test" || node.kind === "unit_test");
      for (const own of [...version.nodes.filter(isBuiltFromSql), ...tests]) {
        const node = unchanged.get(own.id) ?? own;
        const { compiler } = unchanged.has(own.id) ? head : version;
        const onBase = version === (base ?? head);
        const one = parsed.get(node) ?? await this.parse(node, compiler, onBase, sandbox);
        parsed.set(node, one);
        this.latest.set(node, one);
        if (!(0, import_project_nodes_shared.isEphemeral)(node)) sandbox.add(one);
      }
    };
    const { warehouse } = this.sandbox.language;
    for (const version of base ? [base, head] : [head]) {
      const work = (sandbox) => compileAll(version, sandbox);
      await (warehouse?.withSandbox(warehouse, this.sandbox, schema, work) ?? import_sources_queries_answers_shared.Sandbox.with(this.sandbox, schema, work));
    }
    return [...parsed.values()];
  }
  /** The base's tests pass on real data, however far down they are. A change's tests are yet to prove themselves. */
  reachOf(node, project, onBase) {
    if (onBase || node.kind === "snapshot") return "all";
    if (node.kind !== "test" || this.versions.base?.compiler.project.nodes.has(node.id)) return "unconfirmed";
    return isNearSource(project, node.attachedTo) ? "unjoined" : "none";
  }
  async parse(node, compiler, onBase, sandbox) {
    const { project } = compiler;
    const earlier = this.latest.get(node);
    if (earlier && !earlier.introspects) return earlier;
    await compiler.invocation.pause();
    const isStoodIn = project.fixtures.has(node.id);
    const isSkipped = node.kind === "unit_test" || (node.kind === "test" ? (0, import_sources_queries_declarations_shared.needsNoSql)(node, this.parser) : isStoodIn);
    const compiled = isSkipped ? NO_SQL : await this.compiledSql(node, compiler, sandbox);
    if (earlier && isSameSql(earlier, compiled)) return earlier;
    const reach = this.reachOf(node, project, onBase);
    const testRole = reach === "all" || reach === "unjoined" ? "obeyed test" : "ignored test";
    const isUnread = isBuiltFromSql(node) && compiled.sql === void 0;
    return {
      ...compiled,
      node,
      role: node.kind === "test" ? testRole : "model",
      onBase,
      onHead: compiler === this.versions.head.compiler,
      relation: isBuiltFromSql(node) && !isStoodIn ? (0, import_run_warehouse_shared.sqlName)(node.relation) : void 0,
      declarations: isUnread ? [] : (0, import_sources_queries_declarations_shared.declarationsOf)(node, { project, language: this.sandbox.language, reach, onBase })
    };
  }
  async compiledSql(node, compiler, sandbox) {
    const [known, answered] = [sandbox.questions.length, sandbox.asked.length];
    const first = await this.render(node, compiler, sandbox, "first");
    const introspects = sandbox.questions.length > known;
    const listed = introspects ? parentsAskedAbout(node, compiler.project, sandbox.questions.slice(known)) : [];
    const asked = () => [...new Set(sandbox.asked.slice(answered))];
    if (!first) return { ...NO_SQL, introspects, listed, asked: asked() };
    const built = { sql: first.sql, queries: [first.query], introspects, listed };
    if ((0, import_project_config_shared.configText)(node, "materialized") !== "incremental") return { ...built, asked: asked() };
    sandbox.add({ ...built, node, relation: (0, import_run_warehouse_shared.sqlName)(node.relation) });
    const later = await this.render(node, compiler, sandbox, "later");
    if (later) return { ...built, queries: [first.query, later.query], asked: asked() };
    return { ...built, introspects: sandbox.questions.length > known, asked: asked() };
  }
  /** A node that does not compile or parse teaches nothing here, and fails when it runs. */
  async render(node, compiler, sandbox, run) {
    try {
      const sql = await compiler.compile(compiler.scopeOfRun(node, sandbox, run));
      const query = this.parser.query(sql);
      return query && { sql, query };
    } catch (error) {
      return (0, import_database_refusals_shared.unlessFatal)(error);
    }
  }
};
function withBuiltSources(project, generated) {
  const nodes = [...project.nodes.values()];
  const models = new Map(nodes.filter(import_project_nodes_shared.isBuilt).map(({ id, relation }) => [(0, import_run_warehouse_shared.sqlName)(relation), id]));
  const builders = /* @__PURE__ */ new Map();
  for (const node of nodes) {
    if (node.kind !== "source" || node.seed !== void 0 || generated.has((0, import_run_warehouse_shared.sqlName)(node.relation))) continue;
    const model = models.get((0, import_run_warehouse_shared.sqlName)(node.relation));
    if (model !== void 0 && model !== node.id) builders.set(node.id, model);
  }
  if (builders.size === 0) return { nodes, buildGraph: project.buildGraph };
  const parentsOf = (id) => [...project.buildGraph.parentsOf(id), builders.get(id) ?? []].flat();
  const buildGraph = new import_project_graph_shared.Graph(new Map(nodes.map(({ id }) => [id, parentsOf(id)])));
  const order = buildGraph.sorted();
  if (order.length < nodes.length) return { nodes, buildGraph: project.buildGraph };
  return { nodes: order.filter((id) => !builders.has(id)).map((id) => (0, import_project_project_shared.nodeOf)(project, id)), buildGraph };
}
function namingReaders(nodes, sources) {
  const names = new Set(
    sources.filter(import_project_nodes_shared.hasRelation).map(({ relation }) => `${relation.schema}.${relation.identifier}`.toLowerCase())
  );
  const isNamedIn = (template) => [
    ...template.toLowerCase().replace(/["`]/g, "").matchAll(/\b\w+\.\w+\b(?!\.)/g)
  ].some(([name]) => names.has(name));
  return nodes.filter((node) => node.kind === "model" && isNamedIn(node.code.source));
}
function versionOf(project, sources, { invocation, templates }) {
  const names = new Set(sources.map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)));
  const { nodes, buildGraph } = withBuiltSources(project, names);
  const own = nodes.filter((node) => node.kind === "source" && names.has((0, import_run_warehouse_shared.sqlName)(node.relation)));
  const involved = buildGraph.withAncestors(
    buildGraph.withDescendants([...own, ...namingReaders(nodes, own)].map(({ id }) => id))
  );
  const isInvolved = ({ id, kind, parents }) => involved.has(id) || kind === "test" && parents.every((parent) => involved.has(parent));
  const compiler = new import_compile_absent_macros_shared.Compiler(project, { ...invocation, log: () => {
  }, notice: () => {
  } }, templates, {
    mayExist: () => false
  });
  return { compiler, nodes: nodes.filter(isInvolved) };
}
function namespacesOf(versions) {
  const relations = versions.flatMap(({ nodes }) => nodes).filter(import_project_nodes_shared.hasRelation);
  return new Set(relations.filter(({ kind }) => kind !== "test").map(({ relation }) => (0, import_project_nodes_shared.storedName)(relation).schema));
}
function areSameRows(rows, others) {
  return rows.length === others?.length && rows.every((row, at) => row.every((cell, place) => cell === others[at]?.[place]));
}
function tuplesOf(rows) {
  return rows.map((row) => `  (${row.map((cell) => cell === null ? "null" : (0, import_sql_quoting_shared.quoteText)(cell)).join(", ")})`).join(",\n");
}
var TEMPLATES = [
  ...["YYYY-MM-DD", "YYYY-MM-DD HH24:MI:SS", "YYYYMMDD", "YYYYMMDDHH24MISS", "YYYYMM", "YYYY-MM", "HH24:MI:SS"],
  ...["DD/MM/YYYY", "DD/MM/YY", "DD/MM/YYYY HH24:MI:SS", "DD-MM-YYYY", "DDMMYYYY", "MON DD", "MONTH", "HH24:MI"]
];
var CONSTANTS = ["true", "{}", "[]", "UTC", "1 day"];
var YEAR = /(^|_)(year|yr|yyyy|annee|ano|anio|jahr)(_|$)/;
function shapesAt(clock) {
  const year = clock.getUTCFullYear() - 1;
  const momentOf = (row) => Date.UTC(year, row % 12, 1, 10) + Math.floor(row / 12) * import_sources_magnitude_shared.DAY;
  const small = (row) => String(10 + row % 3);
  return [
    (row, place) => String(1 + (row + 1) * (place + 1) + place),
    (row, _, { name }) => YEAR.test((0, import_sources_kinds_shared.snakeCase)(name)) ? String(year - row % 3) : small(row),
    (row, place) => place === 0 ? String(year - row % 3) : small(row),
    ...TEMPLATES.map((template) => (row) => (0, import_sources_constraints_range_shared.formatMoment)(momentOf(row), "timestamp", template)),
    ...CONSTANTS.map((value) => () => value)
  ];
}
var canStore = (kind, value) => (kind === "text" || (0, import_sources_kinds_shared.isNumber)(kind)) && (0, import_sources_kinds_shared.fits)(value, kind);
function candidateRepairs(columns, schema, clock) {
  const all = shapesAt(clock).map(
    (shape) => columns.flatMap(
      (column, place) => canStore((0, import_sources_schema_schema_shared.kindOf)(schema, column), shape(0, place, column)) ? [[column, (row) => shape(row, place, column)]] : []
    )
  );
  return all.filter(({ length }) => length > 0).map((entries) => new Map(entries));
}
var emptied = (columns) => new Map(columns.map((column) => [column, () => null]));
var withoutRepeats = (columns) => new Map(columns.map((column) => [column, "distinct"]));
var MOST_ROWS = 200;
var MOST_COUNTED = 5e4;
var TIME_LIMIT = "2s";
var rowsOf = ({ sql }, count = MOST_ROWS) => `select * from (
${sql}
) staged limit ${count}`;
var Stage = class _Stage {
  constructor(connection) {
    this.connection = connection;
  }
  connection;
  static async with({ connection, namespaces }, work) {
    const schemas = [...namespaces].map((name) => `create schema if not exists ${(0, import_sql_quoting_shared.quoteName)(name)}`);
    try {
      await connection.query("begin; savepoint sound");
      const stage = new _Stage(connection);
      await stage.keep([`set local statement_timeout = '${TIME_LIMIT}'`, ...schemas].join(";\n"));
      return await work(stage);
    } finally {
      await connection.query("rollback");
    }
  }
  async addTable(schema, table, rows) {
    const create = (0, import_sources_schema_schema_shared.createTableSql)(schema, table);
    if (!rows || await this.keep(`${create}; insert into ${table.name} values ${tuplesOf(rows)}`))
      await this.keep(create);
  }
  /** Gives the model's error. It then has an empty table, if its SQL can run at all. */
  async addModel(model) {
    const error = await this.keep(`create table ${model.relation} as ${rowsOf(model)}`);
    if (error) await this.keep(`create table ${model.relation} as ${rowsOf(model, 0)}`);
    return error;
  }
  /** The SQL that gives tables other rows, and then fills the models again. */
  static refill(tables, models) {
    const fill = (name, rows) => `delete from ${name}; insert into ${name} ${rows}`;
    return [
      ...[...tables].map(([{ name }, rows]) => fill(name, `values ${tuplesOf(rows)}`)),
      ...models.map((model) => fill(model.relation, rowsOf(model)))
    ].join(";\n");
  }
  /** Runs the statements, and undoes them only if one fails. */
  async keep(sql) {
    const result = await (0, import_database_refusals_shared.orRefusal)(this.connection.query(`${sql}; release sound; savepoint sound`));
    if (!(result instanceof import_database_errors_shared.SqlError)) return void 0;
    await this.connection.query("rollback to sound");
    return result;
  }
  /** Whether the model's table holds only the first of its rows. */
  async isCut({ relation }) {
    const result = await this.undone(`select from ${relation} offset ${MOST_ROWS - 1}`);
    return !(result instanceof import_database_errors_shared.SqlError) && result.rows.length > 0;
  }
  /** How many rows the model has after the statements, which are undone. A failure counts as no end of rows. */
  async count(sql, model) {
    const counting = `select count(*) from (select from (
${model.sql}
) staged limit ${MOST_COUNTED}) counted`;
    const result = await this.undone(`${sql}; create temp table dbt_gate_count as ${counting}; table dbt_gate_count`);
    const count = result instanceof import_database_errors_shared.SqlError ? MOST_COUNTED : Number(result.rows[0]?.[0]);
    return count < MOST_COUNTED ? count : Infinity;
  }
  /** Runs the statements that fill the model, and undoes them. */
  async attempt(sql, { relation }) {
    const result = await this.undone(`${sql}; select 1 from ${relation} limit 1`);
    return result instanceof import_database_errors_shared.SqlError ? { error: result.message, hasRows: false } : { hasRows: result.rows.length > 0 };
  }
  async undone(sql) {
    const result = await (0, import_database_refusals_shared.orRefusal)(this.connection.query(sql));
    await this.connection.query("rollback to sound");
    return result;
  }
};
var DATA_ERROR = /^2[12]/;
var SEVERAL_ROWS = "21000";
var TELLING_LENGTH = 7;
var DIVISION_BY_ZERO = "22012";
var MANY_JOINS = 3;
var FLOOD = 2e3;
var MOST = {
  /** The sets of columns that are tried for one error: those that its message shows, all, and those that bear on it. */
  named: 10,
  suspects: 25,
  causes: 4,
  /** The errors of one model, and the runs for all models. */
  errors: 20,
  attempts: 1500,
  /** The time for all searches, as each run of a slow model may take seconds. */
  milliseconds: 6e4
};
function modelsToStage(language, { schema, tables, nodes, needed }) {
  const generated = new Set(tables);
  const own = (columns) => columns.filter(({ table }) => generated.has(table));
  const names = new Set(tables.map(({ name }) => name));
  const built = nodes.filter(({ parsed }) => parsed.onBase && needed.has(parsed.node.id) && parsed.relation);
  const translated = language.warehouse?.translated(schema, built);
  const models = /* @__PURE__ */ new Map();
  for (const node of built) {
    const { relation, queries, sql: written2 } = node.parsed;
    const [query] = queries;
    const sql = translated ? translated.get(node) : written2;
    if (!relation || !query || sql === void 0 || (0, import_project_nodes_shared.isEphemeral)(node.parsed.node)) continue;
    const inputs = language.inputsOf(query);
    const casts = (0, import_sources_facts_fact_shared.factsOf)(node.facts, "cast").map(
      ({ columns }) => columns.filter((one) => (0, import_sources_schema_schema_shared.kindOf)(schema, one) === "text")
    );
    const hazards = [...node.hazards, ...casts].map(own).filter(({ length }) => length > 0);
    const hasManyJoins = (0, import_sql_walk_shared.nodesIn)(query).filter(({ kind }) => kind === "join").length >= MANY_JOINS;
    const narrowed = (0, import_sources_facts_fact_shared.factsOf)(node.facts, "narrowed");
    const joinKeys = own([...new Set(narrowed.flatMap(({ columns }) => columns.length === 1 ? columns : []))]);
    const selectors = own(node.selectors);
    const isAtRisk = hazards.length + selectors.length > 0 || hasManyJoins && joinKeys.length > 0 || translated !== void 0 && inputs.some((name) => names.has(name));
    const suspects = [...hazards, ...own(node.reads).map((column) => [column])];
    const staged2 = { relation, sql: (0, import_sources_queries_answers_shared.viewSql)(node.parsed.node, sql), inputs };
    models.set(relation, { ...staged2, suspects, joinKeys, hasManyJoins, selectors, isAtRisk });
  }
  const [seen, staged] = [/* @__PURE__ */ new Set(), []];
  const visit = (name) => {
    const model = seen.has(name) ? void 0 : models.get(name);
    if (!model) return;
    seen.add(name);
    for (const input of model.inputs) visit(input);
    staged.push(model);
  };
  for (const { relation, isAtRisk } of models.values()) if (isAtRisk) visit(relation);
  return staged;
}
var Search = class {
  constructor(stage, request, rows) {
    this.stage = stage;
    this.request = request;
    this.rows = rows;
    this.staged = new Map(rows);
  }
  stage;
  request;
  rows;
  repairs = /* @__PURE__ */ new Map();
  /** The models that run, each after its inputs. */
  sound = [];
  /** The rows that each table has on the stage now. */
  staged;
  attempts = 0;
  deadline = performance.now() + MOST.milliseconds;
  get isSpent() {
    return this.attempts > MOST.attempts || performance.now() > this.deadline;
  }
  async add(model) {
    let error = await this.stage.addModel(model);
    for (let count = 0; error && DATA_ERROR.test(error.fields.code) && count < MOST.errors; count++) {
      const mending = error.fields.code === SEVERAL_ROWS ? this.single(model, error) : this.mend(model, error);
      if (!await mending) return;
      error = await this.stage.keep(Stage.refill(/* @__PURE__ */ new Map(), [model]));
    }
    if (await this.thin(model, error)) error = await this.stage.keep(Stage.refill(/* @__PURE__ */ new Map(), [model]));
    if (!error) this.sound.push(model);
  }
  /**
   * Takes the repeats out of the model's join keys where they multiply its rows into a flood, and if that is not enough,
   * out of those of the models above it. Gives whether it did.
   */
  async thin(model, error) {
    const isSlow = error?.fields.code === import_database_session_faults_shared.QUERY_CANCELED;
    if (!model.hasManyJoins || !(isSlow || await this.stage.isCut(model))) return false;
    const above = this.above(model);
    const keysOf = (models) => [...new Set(models.flatMap(({ joinKeys }) => joinKeys))].filter((column) => !this.repairs.has(column));
    const [own, all] = [keysOf([model]), keysOf([model, ...this.sound.filter(({ relation }) => above.has(relation))])];
    if (all.length === 0) return false;
    let [best, rows] = [
      void 0,
      isSlow ? Infinity : await this.stage.count("", model)
    ];
    for (const keys of own.length > 0 && own.length < all.length ? [own, all] : [all]) {
      if (rows <= FLOOD || this.isSpent) break;
      const candidate = withoutRepeats(keys);
      const { tables, below } = this.changedBy(candidate, (name) => above.has(name));
      const left = await this.stage.count(Stage.refill(tables, below), model);
      if (left < rows / 2) [best, rows] = [candidate, left];
    }
    return best !== void 0 && this.adopt(best);
  }
  /** Takes the repeats out of the fewest columns that leave each scalar subquery one row. Gives whether it could. */
  async single(model, { message }) {
    const cures = async (columns) => columns.length > 0 && (await this.attempt(model, withoutRepeats(columns))).error !== message;
    let needed = model.selectors.filter((column) => !this.repairs.has(column));
    if (!await cures(needed)) return false;
    for (const column of needed.slice(0, MOST.suspects)) {
      if (this.isSpent) break;
      const others = needed.filter((other) => other !== column);
      if (await cures(others)) needed = others;
    }
    return this.adopt(withoutRepeats(needed));
  }
  /** Gets the model past this error, and keeps the others running. Gives whether it could. */
  async mend(model, error) {
    const { schema, clock } = this.request;
    const [idle, empty] = [[], []];
    let isCured = false;
    for (const columns of this.suspectsOf(model, error)) {
      const { error: goal } = await this.attempt(model, emptied(columns));
      if (this.isSpent) break;
      if (goal === error.message || isCured && goal !== void 0) continue;
      isCured ||= goal === void 0;
      for (const candidate of candidateRepairs(columns, schema, clock)) {
        if (this.isSpent) break;
        const { error: left, hasRows } = await this.attempt(model, candidate);
        if (left !== goal) continue;
        if (!hasRows && goal === void 0) idle.push(candidate);
        else if (await this.adopt(candidate)) return true;
      }
      if (error.fields.code !== DIVISION_BY_ZERO) empty.push(emptied(columns));
      if (empty.length === MOST.causes) break;
    }
    for (const candidate of [...idle, ...empty]) if (!this.isSpent && await this.adopt(candidate)) return true;
    return false;
  }
  /** Those come first that hold a value which the message has. */
  suspectsOf({ suspects }, { message }) {
    const isNamed = (column) => {
      const place = column.table.columns.indexOf(column);
      const shows = (cell) => message.includes(cell.slice(0, TELLING_LENGTH));
      return (this.rows.get(column.table) ?? []).some(({ [place]: cell }) => cell && shows(cell));
    };
    const distinct2 = [...new Map(suspects.map((set) => [set.map(({ label }) => label).join(), set])).values()];
    const named = distinct2.filter((columns) => columns.some(isNamed));
    const together = named.length > 1 ? [[...new Set(named.flat().filter(isNamed))]] : [];
    return [.../* @__PURE__ */ new Set([...named.slice(0, MOST.named), ...together, ...distinct2])].slice(0, MOST.suspects);
  }
  /** The SQL names of all that the model's rows come from. */
  above(model) {
    const above = new Set(model.inputs);
    for (const { relation, inputs } of this.sound.toReversed())
      if (above.has(relation)) for (const name of inputs) above.add(name);
    return above;
  }
  attempt(model, candidate) {
    this.attempts++;
    const above = this.above(model);
    const { tables, below } = this.changedBy(candidate, (name) => above.has(name));
    return this.stage.attempt(Stage.refill(tables, [...below, model]), model);
  }
  async adopt(candidate) {
    const { tables, below } = this.changedBy(candidate);
    if (await this.stage.keep(Stage.refill(tables, below))) return false;
    this.repairs = new Map([...this.repairs, ...candidate]);
    for (const [table, rows] of tables) this.staged.set(table, rows);
    return true;
  }
  /** The tables that get other rows, and the models that read them. `matters` narrows both, by SQL name. */
  changedBy(candidate, matters = () => true) {
    const { constraints, makeRows } = this.request;
    const columns = [...candidate.keys()].flatMap((one) => (0, import_sources_schema_tables_shared.connected)(one, (next) => constraints.of(next).links.joined));
    const joined = [...new Set(columns.map(({ table }) => table))].filter(
      (table) => this.staged.has(table) && matters(table.name)
    );
    const tables = makeRows(joined, new Map([...this.repairs, ...candidate]));
    for (const [table, rows] of tables) if (areSameRows(rows, this.staged.get(table))) tables.delete(table);
    const stale = new Set([...tables.keys()].map(({ name }) => name));
    for (const { relation, inputs } of this.sound) if (inputs.some((name) => stale.has(name))) stale.add(relation);
    return { tables, below: this.sound.filter(({ relation }) => stale.has(relation) && matters(relation)) };
  }
};
async function repairedRows(settings, request) {
  const { schema, tables, makeRows } = request;
  const rows = makeRows(tables, /* @__PURE__ */ new Map());
  const models = modelsToStage(settings.language, request);
  if (models.length === 0) return rows;
  const { repairs } = await Stage.with(settings, async (stage) => {
    const read = new Set(models.flatMap(({ inputs }) => inputs));
    for (const table of schema.tables) if (read.has(table.name)) await stage.addTable(schema, table, rows.get(table));
    for (const sql of settings.language.warehouse?.routinesFor(models.map(({ sql: sql2 }) => sql2)) ?? [])
      await stage.keep(sql);
    const search = new Search(stage, request, rows);
    for (const model of models) await search.add(model);
    return search;
  });
  return repairs.size > 0 ? makeRows(tables, repairs) : rows;
}
var ROWS = 40;
var PASSING_ROWS = 24;
var CALENDAR_DAYS = 100;
var EARLY = /start|creat|begin|open|order|first|from|sign|purchase|pickup/;
var LATE = /(^|_)end|updat|modif|clos|deliver|complet|finish|return|cancel|delet|expir|last|_to$|load|sync|drop/;
var distinct = (cells) => [...new Set(cells)].filter((cell) => cell !== null);
function kindInText(column, constraints, keys) {
  const { format, filters } = constraints.of(column);
  if (format.members.size > 0 && format.separator === void 0) return "jsonb";
  const [cast] = keys.joinedWith(column).flatMap((member) => constraints.of(member).format.content ?? []);
  if (cast) return cast;
  const isSpokenOf = filters.mentioned.size + filters.wanted.size + format.patterns.size > 0;
  const named = (0, import_sources_kinds_shared.kindOfName)(column.name);
  return isSpokenOf || named === "boolean" ? "text" : named;
}
function ageShareOf(column, constraints) {
  const earlier = (0, import_sources_schema_tables_shared.connected)(column, (one) => constraints.of(one).links.follows);
  const byName = (name) => LATE.test(name) ? 0.5 : EARLY.test(name) ? 1 : 0.75;
  return Math.min(...earlier.map(({ name }) => byName((0, import_sources_kinds_shared.snakeCase)(name)))) * 0.9 ** (earlier.length - 1);
}
function specOf(column, schema, constraints, keys) {
  const storedKind = (0, import_sources_schema_schema_shared.kindOf)(schema, column);
  return {
    ...constraints.of(column),
    label: column.label,
    words: (0, import_sources_kinds_shared.snakeCase)(column.name),
    storedKind,
    kind: storedKind === "text" ? kindInText(column, constraints, keys) : storedKind,
    ageShare: ageShareOf(column, constraints),
    oldest: constraints.ofTable(column.table).isOnCalendar ? CALENDAR_DAYS : Infinity
  };
}
function usable({ kind, domain, format }, literals) {
  const isMeasured = (0, import_sources_kinds_shared.isNumber)(kind) || (0, import_sources_kinds_shared.isMoment)(kind);
  return distinct(literals).filter((value) => (0, import_sources_kinds_shared.fits)(value, format.content === "integer" ? "integer" : kind) && value.length <= domain.longest).filter((value) => !isMeasured || format.template === void 0 && (0, import_sources_constraints_range_shared.isWithin)(domain.allowed, (0, import_sources_magnitude_shared.magnitude)(value))).filter((value) => (domain.accepted?.includes(value) ?? true) && !(domain.nonZero && Number(value) === 0)).sort();
}
function ownCells(spec, values, filters, given) {
  const { kind, domain } = spec;
  const literals = (role) => usable(
    spec,
    filters.flatMap((one) => [...one[role]])
  );
  const [wanted, unwanted] = [literals("wanted"), literals("unwanted")];
  const mentioned = [...literals("mentioned"), ...given.slice(0, ROWS)].filter((cell) => !values.isTooOld(spec, cell));
  const accepted = domain.accepted?.filter((value) => (0, import_sources_kinds_shared.fits)(value, spec.storedKind)) ?? [];
  const listed = accepted.length > 0 ? accepted : kind === "boolean" ? ["true", "false"] : void 0;
  const isMeasured = (0, import_sources_kinds_shared.isNumber)(kind) || (0, import_sources_kinds_shared.isMoment)(kind);
  const passes = (value) => !unwanted.includes(value) && (!isMeasured || (0, import_sources_constraints_range_shared.isWithin)(spec.filters.kept, (0, import_sources_magnitude_shared.magnitude)(value)));
  const passing = wanted.length > 0 ? wanted : (listed ?? mentioned).filter(passes);
  const others = listed ?? [...unwanted, ...mentioned, ...wanted];
  const isClosed = listed !== void 0;
  const turn = (0, import_sources_constraints_range_shared.draw)(spec.label);
  const [placeholder] = domain.notNull ? [] : usable(spec, spec.filters.placeholders);
  return (row, redraw) => {
    if (placeholder !== void 0 && row >= PASSING_ROWS && row % 4 === 2 && redraw === 0) return placeholder;
    const isPassing = row < PASSING_ROWS && redraw === 0;
    const choices = isPassing && (passing.length > 0 || !isClosed) ? passing : others;
    const isListed = isClosed || isPassing && wanted.length > 0 || redraw === 0 && row % (isMeasured ? 4 : 3) === 1 || !isMeasured && row % 3 === 0 && redraw === 0;
    const index = (isClosed || choices === wanted) && row < choices.length ? row + turn + redraw : (0, import_sources_constraints_range_shared.draw)(turn, row, redraw);
    if (isListed && choices.length > 0) return choices[index % choices.length] ?? null;
    if (spec.key.deduplicated && !(0, import_sources_kinds_shared.isMoment)(kind)) return values.of(spec, { row, serial: row % 32, passes: true });
    return values.of(spec, { row, serial: redraw > 0 ? redraw : void 0, passes: isPassing });
  };
}
function written({ kind, cells }, row) {
  const cell = cells[row] ?? null;
  if (cell === null) return "null";
  const isBare = (0, import_sources_kinds_shared.isJson)(kind) || ((0, import_sources_kinds_shared.isNumber)(kind) || kind === "boolean") && (0, import_sources_kinds_shared.fits)(cell, kind);
  return isBare ? cell : JSON.stringify(cell);
}
var isThere = ({ cells }, row) => cells[row] != null;
function jsonOf(members, row, least = 0) {
  const rowsOf2 = (...parts) => (row % 2 === 0 ? [row] : [row, row - 1]).filter((at) => parts.every((part) => isThere(part, at)));
  const item = members.get(import_sources_facts_comparisons_shared.ITEM);
  if (item) {
    const items = rowsOf2(item).map((at) => written(item, at));
    for (let at = row + 1; items.length < least; at++) items.push(written(item, at % item.cells.length));
    return `[${items.join(", ")}]`;
  }
  const entry = (key, member, at) => `${JSON.stringify(key)}: ${written(member, at)}`;
  const [keys, values] = [members.get(import_sources_facts_comparisons_shared.ENTRY.key), members.get(import_sources_facts_comparisons_shared.ENTRY.value)];
  const unnamed = keys && values ? rowsOf2(keys, values).map((at) => entry(keys.cells[at], values, at)) : [];
  const named = [...members].filter(([, member]) => member !== keys && member !== values && isThere(member, row));
  return `{${[...unnamed, ...named.map(([key, member]) => entry(key, member, row))].join(", ")}}`;
}
var CHILDLESS = 4;
var MOST_REDRAWS = 200;
var cleaned = (cell) => cell?.trim().toLowerCase();
var Generator = class {
  constructor(schema, constraints, values, given, repairs, earlier) {
    this.schema = schema;
    this.constraints = constraints;
    this.values = values;
    this.given = given;
    this.repairs = repairs;
    this.keys = earlier?.keys ?? new import_sources_constraints_keys_shared.Keys(constraints);
    this.specOf = earlier?.specOf ?? (0, import_memoized_shared.memoized)((column) => specOf(column, schema, constraints, this.keys));
    for (const [column, cells] of given) this.made.set(column, { cells, from: /* @__PURE__ */ new Set() });
    if (!earlier) return;
    const changed = [...repairs.keys(), ...earlier.repairs.keys()].filter(
      (column) => repairs.get(column) !== earlier.repairs.get(column)
    );
    for (const [column, made] of earlier.made)
      if (!changed.some((other) => made.from.has(other))) this.made.set(column, made);
  }
  schema;
  constraints;
  values;
  given;
  repairs;
  keys;
  specOf;
  made = /* @__PURE__ */ new Map();
  /** What the column that is being made has read so far. */
  read = /* @__PURE__ */ new Set();
  sizes = /* @__PURE__ */ new Map();
  rowsOf(table) {
    const columns = table.columns.map((column) => this.storedCells(column));
    return Array.from({ length: this.sizeOf(table) }, (_, row) => columns.map((cells) => cells[row] ?? null));
  }
  storedCells(column) {
    const cells = this.cellsOf(column);
    return this.schema.warehouse?.written(column, cells) ?? cells;
  }
  /** The values that a key must have, as rows that are given refer to them. */
  required(column) {
    const { storedKind } = this.specOf(column);
    const cells = this.keys.joinedWith(column).flatMap((other) => this.given.get(other) ?? []);
    return distinct(cells).filter((value) => (0, import_sources_kinds_shared.fits)(value, storedKind));
  }
  sizeOf(table) {
    const known = this.sizes.get(table);
    if (known !== void 0) return known;
    this.sizes.set(table, ROWS);
    const keys = table.columns.filter(this.keys.isKey);
    const least = Math.max(ROWS, ...keys.map((key) => this.required(key).length + CHILDLESS));
    const limits = keys.map((key) => {
      const { links, domain } = this.specOf(key);
      const { parent } = links;
      if (!parent) return domain.accepted?.length ?? Math.floor(domain.allowed.most - domain.allowed.least) + 1;
      if (!this.keys.leaderOf(key)) return PASSING_ROWS;
      return parent.table.given ? distinct(this.cellsOf(parent)).length : this.sizeOf(parent.table);
    });
    this.sizes.set(table, Math.min(least, ...limits.filter((limit) => limit > 0)));
    return this.sizeOf(table);
  }
  cellsOf(column) {
    const { cells, from } = this.made.get(column) ?? this.make(column);
    for (const other of from) this.read.add(other);
    return cells;
  }
  make(column) {
    const [outer, from] = [this.read, /* @__PURE__ */ new Set([column])];
    this.read = from;
    this.made.set(column, { cells: [], from });
    const made = { cells: this.newCells(column), from };
    this.made.set(column, made);
    this.read = outer;
    return made;
  }
  newCells(column) {
    const cellAt = this.inOrder(column, this.choose(column));
    const partners = this.partnersOf(column);
    const takenBeside = (0, import_memoized_shared.memoized)((_) => /* @__PURE__ */ new Set());
    const cells = Array.from({ length: this.sizeOf(column.table) }, (_, row) => {
      const taken = partners.map(
        (others, set) => takenBeside(JSON.stringify([set, others.map((other) => cleaned(other[row]))]))
      );
      const isTaken = (cell2) => taken.some((values) => values.has(cleaned(cell2)));
      let cell = this.isNull(column, row) ? null : cellAt(row, 0);
      for (let redraw = 1; redraw < MOST_REDRAWS && isTaken(cell); redraw++) cell = cellAt(row, redraw);
      for (const values of taken) values.add(cleaned(cell));
      return cell;
    });
    if (this.keys.repeatsInLastRow(column) && cells.length > PASSING_ROWS && this.repairs.get(column) !== "distinct")
      cells[cells.length - 1] = cells[1] ?? null;
    const { format, storedKind } = this.specOf(column);
    const { template } = format;
    if (storedKind === "text" && template !== void 0 && typeof this.repairs.get(column) !== "function")
      for (const [row, cell] of cells.entries()) cells[row] = cell && (0, import_sources_constraints_range_shared.inTemplate)(cell, template);
    const isCutNumber = format.digits > 0 && storedKind === "text" && (0, import_sources_kinds_shared.isNumber)(format.content);
    return isCutNumber ? cells.map((cell) => cell?.padStart(format.digits, "0") ?? null) : cells;
  }
  /** For each unique combination that is left to this column to keep, the cells of its other columns. */
  partnersOf(column) {
    const isFree = (member) => !this.keys.leaderOf(member) && !this.specOf(member).domain.accepted;
    const { uniqueSets } = this.constraints.ofTable(column.table);
    return uniqueSets.filter((set) => (set.findLast(isFree) ?? set.at(-1)) === column).map((set) => set.filter((member) => member !== column).map((member) => this.cellsOf(member)));
  }
  /** Keeps a moment after those that it follows, wherever a join or a filter has put them. */
  inOrder(column, cellAt) {
    const { kind, format, links } = this.specOf(column);
    if (!(0, import_sources_kinds_shared.isMoment)(kind) || format.template !== void 0 || this.keys.isKey(column) || this.keys.leaderOf(column))
      return cellAt;
    const earlier = links.follows.map((other) => this.cellsOf(other));
    return (row, redraw) => earlier.reduce(
      (cell, cells) => cell && this.values.notBefore(cell, cells[row] ?? cell, kind),
      cellAt(row, redraw)
    );
  }
  /** The computed keys that the column is joined to. */
  computedKeys({ links: { formula } }) {
    if (!formula) return [];
    const inputs = formula.columns.map((column) => this.cellsOf(column));
    return (inputs[0] ?? []).map((_, row) => {
      if (inputs.some((cells) => cells[row] == null)) return null;
      return (0, import_sources_facts_casts_shared.evaluate)(formula, (column) => this.cellsOf(column)[row] ?? "");
    });
  }
  isNull(column, row) {
    const { domain, filters, links } = this.specOf(column);
    if (column.declaredType !== void 0 && (0, import_sources_kinds_shared.kindOfType)(column.declaredType) === void 0) return true;
    if (domain.notNull || this.keys.isKey(column) || this.keys.isPartOfKey(column)) return false;
    if (row >= PASSING_ROWS) return (row + (0, import_sources_constraints_range_shared.draw)(column.label)) % 5 === 0;
    const isWanted = filters.wanted.has(null) && links.joined.length === 0;
    return isWanted && (filters.wanted.size + filters.unwanted.size === 1 || row % 2 === 0);
  }
  /** Says where a column's values come from: its members, the column that leads it, or itself. */
  choose(column) {
    const repaired = this.repairs.get(column);
    if (typeof repaired === "function") return repaired;
    const spec = this.specOf(column);
    const whole = this.fromMembers(column, spec);
    if (whole) return whole;
    const leader = this.keys.leaderOf(column);
    const offered = (leader ? this.cellsOf(leader) : this.computedKeys(spec)).filter(
      (cell) => cell !== null && (0, import_sources_kinds_shared.fits)(cell, spec.storedKind) && (spec.domain.accepted?.includes(cell) ?? true)
    );
    if (this.keys.isKey(column) || repaired === "distinct") return this.keyCells(column, distinct(offered));
    if (offered.length > 0) return this.followingCells(column, offered);
    const filters = this.keys.joinedWith(column).map((member) => this.constraints.of(member).filters);
    return ownCells(spec, this.values, filters, this.required(column));
  }
  fromMembers(column, { format, links, filters, domain }) {
    const { members, separator, content } = format;
    const isBound = this.keys.isKey(column) || links.joined.length + filters.wanted.size > 0 || domain.accepted || content;
    if (members.size === 0 || separator !== void 0 && isBound) return void 0;
    const kindOf2 = (member) => this.specOf(member)[member.within ? "storedKind" : "kind"];
    const parts = new Map(
      [...members].map(([key, member]) => [key, { kind: kindOf2(member), cells: this.storedCells(member) }])
    );
    if (separator === void 0) return (row) => jsonOf(parts, row, format.items);
    return (row) => [...parts.values()].map(({ cells }) => cells.slice(row).find(Boolean) ?? "1").join(separator);
  }
  keyCells(column, offered) {
    const spec = this.specOf(column);
    const { parent } = spec.links;
    const size = this.sizeOf(column.table);
    const met = parent ? offered : offered.slice(0, Math.max(1, size - CHILDLESS));
    const listed = spec.domain.accepted ?? [...this.required(column), ...met, ...usable(spec, spec.filters.wanted)];
    const keys = new Set(parent && met.length > 0 ? met : listed);
    for (let tried = 0; keys.size < size && tried < size * 4; tried++) {
      const row = offered.length + tried;
      keys.add(this.values.of(spec, { row, serial: row + spec.key.firstSerial, passes: tried < size * 3 }));
    }
    const cells = [...keys];
    return (row) => cells[row] ?? null;
  }
  /** The cells of a column that repeats the values on offer, as a foreign key does. */
  followingCells(column, offered) {
    const spec = this.specOf(column);
    const { domain, links } = spec;
    const leader = this.keys.leaderOf(column);
    const followsKey = leader !== void 0 && this.keys.isKey(leader);
    if (followsKey && leader.table === column.table)
      return (row) => row === 0 && !domain.notNull ? null : offered[Math.floor(Math.max(row - 1, 0) / 3)] ?? null;
    if (this.keys.parentOf(leader) === column) return (row) => offered[row % offered.length] ?? null;
    const salt = followsKey ? column.label : column.table.label;
    const mayMiss = !links.parent && !domain.accepted;
    const mayBeUntidy = spec.kind === "text" && mayMiss && !this.keys.isPartOfKey(column);
    const reach = Math.max(1, offered.length - Math.min(CHILDLESS, Math.ceil(offered.length / 4)));
    return (row, redraw) => {
      if (redraw > MOST_REDRAWS / 2 && mayMiss) return this.values.of(spec, { row, serial: redraw, passes: false });
      const span = row < PASSING_ROWS && redraw === 0 ? Math.min(reach, PASSING_ROWS / 2) : reach;
      const cell = offered[(redraw === 0 && row < 8 ? Math.max(0, row - 2) : (0, import_sources_constraints_range_shared.draw)(salt, row, redraw)) % span] ?? "";
      const untidy = mayBeUntidy && row >= PASSING_ROWS && row % 4 === 3 ? (0, import_sources_constraints_range_shared.untidied)(spec, cell) : cell;
      return untidy.length <= domain.longest ? untidy : cell;
    };
  }
};
async function readGiven(tables, constraints) {
  const linked = new Set(tables.flatMap(({ columns }) => columns));
  const given = /* @__PURE__ */ new Map();
  for (const column of linked) {
    const { format, links } = constraints.of(column);
    const { table, name, isMember } = column;
    if (table.given && !isMember) given.set(column, await table.given(name));
    else for (const input of [...format.members.values(), ...links.formula?.columns ?? []]) linked.add(input);
    for (const other of links.joined) linked.add(other);
  }
  return given;
}
async function rowMakerFor(tables, schema, constraints, clock) {
  const [values, given] = [new import_sources_constraints_range_shared.Values(clock), await readGiven(tables, constraints)];
  let earlier;
  return (some, repairs) => {
    const generator = new Generator(schema, constraints, values, given, repairs, earlier);
    earlier = generator;
    return new Map(some.map((table) => [table, generator.rowsOf(table)]));
  };
}
function isRefused(connection, sql) {
  return connection.query(sql).then(
    () => false,
    (error) => error instanceof import_database_errors_shared.SqlError || Promise.reject(error)
  );
}
async function acceptedRows(connection, table, rows) {
  const refused = /* @__PURE__ */ new Set();
  for (const [index, { name }] of table.columns.entries()) {
    const cells = tuplesOf(rows.map((row) => [row[index] ?? null]));
    if (await isRefused(connection, `begin; insert into ${table.name} (${(0, import_sql_quoting_shared.quoteName)(name)}) values ${cells}`))
      refused.add(index);
    await connection.query("rollback");
  }
  return rows.map((row) => row.map((cell, index) => refused.has(index) ? null : cell));
}
async function loadTable(connection, schema, table, rows) {
  const insert = (given) => `insert into ${table.name} values ${tuplesOf(given)}`;
  await connection.query((0, import_sources_schema_schema_shared.createTableSql)(schema, table));
  if (await isRefused(connection, insert(rows)))
    await connection.query(insert(await acceptedRows(connection, table, rows)));
  await connection.query(`analyze ${table.name}`);
}
var MOST_ATTEMPTS = 60;
var ALTERNATIVES = [
  "numeric",
  "integer",
  "timestamp",
  "date",
  "text",
  "boolean",
  "jsonb",
  "json",
  "interval"
];
var TYPE_ERRORS = ["42883", "42804", "42846", "42725", "42P18", "22P02", "22007"];
async function refusalOf(sandbox, { parsed, suspects, reads }) {
  const { node, sql, relation } = parsed;
  if (sql === void 0) return void 0;
  const refused = await sandbox.tryView((0, import_project_nodes_shared.isEphemeral)(node) ? void 0 : relation, (0, import_sources_queries_answers_shared.viewSql)(node, sql));
  if (!refused) return void 0;
  const { at, error } = refused;
  const { code } = error.fields;
  const [, missing, types] = /^function (?:\w+\.)?(\w+)\((.*)\)/.exec(error.message) ?? [];
  const count = types ? types.split(",").length : 0;
  const isOfType = TYPE_ERRORS.includes(code) && (missing === void 0 || await sandbox.hasFunction(missing, count));
  if (!isOfType) return { code, at, suspects: [] };
  const here = suspects.filter(({ places }) => at !== void 0 && places.includes(at));
  const involved = here.length > 0 ? here.flatMap(({ columns }) => columns) : reads;
  return { code, at, suspects: [...new Set(involved)].filter(import_sources_schema_tables_shared.isInferred) };
}
function check(settings, schema, nodes) {
  const read = new Set(nodes.flatMap(({ parsed }) => parsed.queries.flatMap(settings.language.inputsOf)));
  const tables = schema.tables.filter(({ name }) => read.has(name));
  return import_sources_queries_answers_shared.Sandbox.with(settings, { ...schema, tables }, async (sandbox) => {
    const refusals = /* @__PURE__ */ new Map();
    for (const node of nodes) {
      const refusal = await refusalOf(sandbox, node);
      if (refusal) refusals.set(node.parsed.node.id, refusal);
    }
    return { schema, refusals };
  });
}
function retyped(schema, columns, kind) {
  return { ...schema, inferred: new Map([...schema.inferred, ...columns.map((column) => [column, kind])]) };
}
async function correctTypes(settings, request) {
  const { facts, nodes, changed } = request;
  let best = await check(settings, request.schema, nodes);
  if (best.refusals.size === 0) return best;
  const groups = (0, import_sources_facts_casts_shared.typeGroupsOf)((0, import_sources_schema_tables_shared.columnsIn)(request.schema.tables), facts);
  let attempts = 0;
  const isNoWorse = ({ refusals }) => [...refusals.keys()].every((id) => best.refusals.has(id));
  async function mended(id, column, upToIt) {
    for (const kind of ALTERNATIVES.filter((other) => other !== (0, import_sources_schema_schema_shared.kindOf)(best.schema, column))) {
      if (attempts++ >= MOST_ATTEMPTS) break;
      const schema = retyped(best.schema, groups.get(column)?.columns.filter(import_sources_schema_tables_shared.isInferred) ?? [], kind);
      const early = await check(settings, schema, upToIt);
      const left = early.refusals.get(id);
      const persists = left && (left.suspects.includes(column) || left.at === best.refusals.get(id)?.at);
      if (persists || !isNoWorse(early)) continue;
      const whole = await check(settings, schema, nodes);
      if (isNoWorse(whole)) return whole;
    }
    return void 0;
  }
  const feeding = (0, import_sources_queries_answers_shared.feedersAmong)(nodes, settings.language.inputsOf);
  for (const node of nodes) {
    const { id } = node.parsed.node;
    const tried = /* @__PURE__ */ new Set();
    const mayTry = (column) => {
      const group = groups.get(column);
      return group !== void 0 && !tried.has(column) && !(changed.has(id) && (0, import_sources_facts_casts_shared.isNeededOnBase)(group));
    };
    const next = () => best.refusals.get(id)?.suspects.find(mayTry);
    for (let column = next(); column; column = next()) {
      tried.add(column);
      best = await mended(id, column, feeding(node)) ?? best;
    }
  }
  return best;
}
var MOST_GIVEN_VALUES = 5e3;
var columnsSql = (table) => `
  select attname, pg_catalog.format_type(atttypid, atttypmod) from pg_catalog.pg_attribute
  where attrelid = pg_catalog.to_regclass(${(0, import_sql_quoting_shared.quoteText)(table)}) and attnum > 0 and not attisdropped order by attnum`;
async function firstRows(connection, table, columns) {
  const list = columns.map((column) => `${(0, import_sql_quoting_shared.quoteName)(column)}::text`);
  const read = await (0, import_database_refusals_shared.orRefusal)(connection.query(`select ${list} from ${table} limit ${MOST_GIVEN_VALUES}`));
  return read instanceof import_database_errors_shared.SqlError ? [] : read.rows;
}
var valuesAt = (rows, place) => rows.map((row) => row[place] ?? null);
async function storedTable(connection, source, { warehouse }) {
  const name = (0, import_run_warehouse_shared.sqlName)(source.relation);
  const columns = warehouse ? await warehouse.columnsOf(connection, name) : (await connection.query(columnsSql(name))).rows.map(([column, type]) => ({
    name: column ?? "",
    declaredType: type ?? "text"
  }));
  const given = async (column) => valuesAt(await firstRows(connection, name, [column]), 0);
  return (0, import_sources_schema_tables_shared.tableWith)({ name, label: (0, import_project_nodes_shared.displayName)(source), isOpen: false, given }, columns);
}
var isFaultOfFile = (error) => error instanceof import_database_errors_shared.SqlError || error instanceof import_errors_shared.UserError || error instanceof import_sql_errors_shared.SqlProblem;
async function seedTable(connection, project, seed) {
  let csv;
  try {
    csv = await (0, import_run_seeds_seed_table_shared.readSeedTableAhead)(project, seed);
  } catch (error) {
    if (!isFaultOfFile(error)) throw error;
  }
  const columns = (csv?.columns ?? []).map(({ name, sqlType, warehouseType }) => ({
    name: (0, import_run_seeds_seed_table_shared.quotesColumns)(seed) ? name : name.toLowerCase(),
    declaredType: sqlType,
    warehouseType
  }));
  const names = columns.map(({ name }) => name);
  const load = async () => {
    const copy = "pg_temp.dbt_gate_seed";
    try {
      await connection.query(`begin; ${csv?.createSql(copy)}`);
      await csv?.copyInto(connection, copy);
      return await firstRows(connection, copy, names);
    } catch (error) {
      if (isFaultOfFile(error)) return [];
      throw error;
    } finally {
      await connection.query("rollback");
    }
  };
  let rows;
  const given = async (column) => {
    rows ??= load();
    return valuesAt(await rows, names.indexOf(column));
  };
  return (0, import_sources_schema_tables_shared.tableWith)({ name: (0, import_run_warehouse_shared.sqlName)(seed.relation), label: seed.name, isOpen: false, given }, columns);
}
function momentColumn(parser, setting, ...more) {
  const expression = setting === void 0 ? void 0 : parser.expression(setting);
  if (!expression) return [];
  const cast = (0, import_sql_walk_shared.nodesIn)(expression).findLast((node) => node.kind === "cast" && node.operand.kind === "column");
  const column = cast?.kind === "cast" ? cast.operand : expression;
  if (column.kind !== "column") return [];
  const type = { kind: "type", type: "timestamp", strength: cast ? "cast" : "declared" };
  return [{ name: column.name, properties: [type, { kind: "cast", content: "timestamp" }, ...more] }];
}
var declaredOf = ({ declaredType, warehouseType } = {}) => ({ declaredType, warehouseType });
async function listedColumns(sources, typeOf, language) {
  const listed = [];
  const { parser, warehouse } = language;
  for (const source of sources) {
    for (const column of source.columns) {
      const [name, declared] = [language.columnName(column), await typeOf(column.dataType)];
      const [root = name, ...path] = warehouse?.hasStructs && !column.quote ? name.split(".") : [];
      const fieldTypes = declared.warehouseType && /* @__PURE__ */ new Map([[path.join("."), declared.warehouseType]]);
      listed.push(path.length > 0 ? { name: root, fieldTypes: fieldTypes || void 0 } : { name, ...declared });
    }
    listed.push(
      ...momentColumn(parser, source.loadedAtField, { kind: "time-of-day" }),
      ...momentColumn(parser, (0, import_project_config_shared.configText)(source, "event_time"))
    );
  }
  return [...(0, import_group_shared.groupBy)(listed, ({ name }) => name)].map(([name, mentions]) => ({
    name,
    confirmed: true,
    ...declaredOf(mentions.find(({ declaredType }) => declaredType)),
    fieldTypes: new Map(mentions.flatMap(({ fieldTypes = [] }) => [...fieldTypes])),
    properties: mentions.flatMap(({ properties = [] }) => properties)
  }));
}
async function outlinedColumns({ columns, isOpen }, listed, typeOf, { warehouse }) {
  const others = new Map(listed.map((column) => [column.name, column]));
  const selected = [];
  for (const [name, mentions] of (0, import_group_shared.groupBy)(columns, ({ name: name2 }) => name2)) {
    const dataType = mentions.find((mention) => mention.dataType)?.dataType;
    const [own, bound] = [others.get(name), warehouse?.declared(dataType) ?? await typeOf(dataType)];
    const declared = [warehouse && bound, own, bound].find((one) => one?.declaredType);
    selected.push({ ...own, name, ...declaredOf(declared), confirmed: true });
    others.delete(name);
  }
  return isOpen ? [...selected, ...others.values()] : selected;
}
async function declaredTables(connection, language, { versions, layouts, outlines, isStored }) {
  const typeOf = (0, import_sources_facts_casts_shared.typeReaderOf)(language, connection);
  const inputs = versions.flatMap(
    ({ compiler: { project }, nodes }) => [...nodes.filter((node) => node.kind === "seed"), ...nodes.filter((node) => node.kind === "source")].map(
      (node) => ({ project, node })
    )
  );
  const tableOf = async (name, project, node, all) => {
    if (node.kind === "seed") return seedTable(connection, project, node);
    if (isStored(node.relation)) return storedTable(connection, node, language);
    const layout = layouts?.get(name);
    const columns = layout ? [] : await listedColumns(all, typeOf, language);
    const outline = outlines?.get(name);
    if (outline)
      return (0, import_sources_schema_tables_shared.tableWith)(
        { name, label: node.name, isOpen: outline.isOpen },
        await outlinedColumns(outline, columns, typeOf, language)
      );
    for (const [column, dataType] of layout ?? []) {
      const declared = await typeOf(dataType);
      columns.push({
        name: column,
        ...declared.declaredType || language.warehouse ? declared : { declaredType: "text" }
      });
    }
    return (0, import_sources_schema_tables_shared.tableWith)({ name, label: (0, import_project_nodes_shared.displayName)(node), isOpen: !layout }, columns);
  };
  const tables = [];
  for (const [name, mentions] of (0, import_group_shared.groupBy)(inputs, ({ node }) => (0, import_run_warehouse_shared.sqlName)(node.relation))) {
    const [first] = mentions;
    const sources = mentions.map(({ node }) => node).filter((node) => node.kind === "source");
    if (first) tables.push(await tableOf(name, first.project, first.node, sources));
  }
  return tables;
}
var KEYS_APART = 100;
function reached(reach, { joined }, columns) {
  if (reach === "unconfirmed") return columns.filter(({ confirmed }) => !confirmed);
  return reach === "all" || reach === "unjoined" && !joined ? columns : [];
}
function recordUnique(recorder, key, reach, isOnSource) {
  const isReached = (value) => reached(reach, value, value.parts).length === value.parts.length;
  const [first] = key;
  const columns = (0, import_sources_facts_comparisons_shared.gather)(key, "parts");
  const [own] = columns;
  if (!first || !own || key.some((value) => value.regrouped || !isReached(value))) return;
  if (columns.length === 1 || key.length === 1 && first.carries.length === columns.length) {
    for (const [place, column] of columns.entries())
      recorder.add([column], { kind: "unique", isOnSource, firstSerial: place * KEYS_APART });
    for (const met of first.lookups ?? [])
      if (met.every(({ table }) => !table.given && table !== own.table)) recorder.add(met, { kind: "looked-up" });
    return;
  }
  const byTable = (0, import_group_shared.groupBy)(columns, ({ table }) => table);
  if (byTable.size > 1 && key.some(({ joined }) => joined)) return;
  for (const set of byTable.values()) recorder.add(set, { kind: "unique-together" });
  if (isOnSource) recorder.add(columns, { kind: "twins", exist: false });
}
function recordAccepted(recorder, value, reach, values) {
  const columns = reached(reach, value, value.carries);
  recorder.add(columns, { kind: "accepted", values, filtered: value.filtered ?? [] });
  const kinds = new Set(values.map(import_sources_kinds_shared.kindOfLiteral));
  const [only = "text"] = kinds.size === 1 ? kinds : [];
  const typed = columns.filter((column) => value.typedBy.includes(column));
  recorder.vote(typed, only, kinds.has("text") ? "declared" : "cast");
}
function recordRelationship(recorder, value, reach, target) {
  recorder.unify([value, target]);
  const [parent] = target.carries;
  for (const child of reached(reach, value, value.carries)) {
    if (!parent || parent === child) continue;
    recorder.add([child], { kind: "references", parent });
    recorder.add([parent], { kind: "referenced" });
    recorder.join(child, parent);
  }
}
function recordDeclaration(recorder, declaration, trace) {
  const { reach } = declaration;
  const values = declaration.columns.map(trace);
  if (declaration.kind === "unique") recordUnique(recorder, values, reach, declaration.isOnSource ?? false);
  for (const value of values) {
    switch (declaration.kind) {
      case "not-null":
        recorder.add(reached(reach, value, value.nullWith), { kind: "not-null" });
        break;
      case "accepted-values":
        recordAccepted(recorder, value, reach, declaration.values);
        break;
      case "range": {
        const scale = value.scale && { ...value.scale, columns: reached(reach, value, value.scale.columns) };
        const subject = { ...value, carries: reached(reach, value, value.carries), scale };
        for (const bound of declaration.bounds) (0, import_sources_facts_comparisons_shared.recordAllowed)(recorder, subject, bound);
        break;
      }
      case "relationship":
        recordRelationship(recorder, value, reach, trace(declaration.target));
        break;
      case "stored":
        recorder.add(value.typedBy, { kind: "stored", dataType: declaration.dataType });
        break;
      case "type":
        if (declaration.type === "integer" && value.kind === "numeric")
          recorder.vote(value.suspects, "integer", "cast");
        if (declaration.exact) recorder.add(value.typedBy, { kind: "meets", type: declaration.exact, isExact: true });
        if (declaration.strength === "needed") recorder.need(value, declaration.type);
        else recorder.vote(value.typedBy, declaration.type, declaration.strength);
    }
  }
  return values;
}
var PLAIN_NAME = "^[a-z]{6}_[a-z]{3}$";
var isPivoted = (name) => name.toLowerCase().includes(import_sources_queries_answers_shared.SOME_TEXT);
function valueBehind(name, written2) {
  const [before = "", after = ""] = written2.toLowerCase().split(import_sources_queries_answers_shared.SOME_TEXT);
  const own = name.toLowerCase();
  if (own.length <= before.length + after.length || !own.startsWith(before) || !own.endsWith(after)) return void 0;
  return name.slice(before.length, name.length - after.length);
}
function pivotedValues(nodes) {
  const needed = /* @__PURE__ */ new Map();
  const missed = nodes.filter(({ parsed }) => parsed.onBase).flatMap(({ bindings, references }) => [...bindings, ...references.values()]).flatMap(({ unresolved }) => unresolved).filter(({ kind }) => kind === "column");
  for (const { name, ranges } of missed) {
    const pivoted = ranges.flatMap(({ columns }) => columns.map((column) => column.name)).filter(isPivoted).sort((left, right) => right.length - left.length);
    for (const written2 of pivoted) {
      const value = valueBehind(name, written2);
      if (value === void 0) continue;
      needed.set(written2, (needed.get(written2) ?? /* @__PURE__ */ new Set()).add(value));
      break;
    }
  }
  return needed;
}
function rangesIn(item, binding) {
  if (item.kind === "join") return [...rangesIn(item.left, binding), ...rangesIn(item.right, binding)];
  const range = binding.rangeOf(item);
  return range ? [range] : [];
}
function equatedColumns(condition, binding) {
  const columnIn = (node) => node?.kind === "cast" ? columnIn(node.operand) : node && binding.columnOf(node);
  const columns = (0, import_sql_walk_shared.conjunctsOf)(condition).flatMap(
    (part) => part.kind === "operation" && part.operator === "=" ? [columnIn(part.left), columnIn(part.right)] : [void 0]
  );
  return columns.every((column) => column !== void 0) ? columns : [];
}
function columnsInEqualities(condition, binding) {
  return (0, import_sql_walk_shared.conjunctsOf)(condition).filter((part) => part.kind === "operation" && part.operator === "=").flatMap((part) => (0, import_sql_walk_shared.nodesIn)(part)).flatMap((node) => node.kind === "column" && binding.columnOf(node) || []);
}
function lookupsOf(key) {
  const columns = (0, import_sources_facts_comparisons_shared.gather)(key, "carries");
  const isOfOneTable = new Set(columns.map(({ table }) => table)).size === 1;
  if (!isOfOneTable || key.some(({ regrouped, carries }) => regrouped || carries.length !== 1)) return [];
  return [columns, ...key.flatMap(({ lookups = [] }) => lookups)];
}
var MOST_WIDENING_JOINS = 3;
var Walk = class {
  constructor(binding, recorder, stored, language) {
    this.binding = binding;
    this.recorder = recorder;
    this.stored = stored;
    this.expressions = language.walkOf(binding, recorder, this);
  }
  binding;
  recorder;
  stored;
  expressions;
  /** By source, as the binder copies a column when it settles its type. */
  traced = /* @__PURE__ */ new Map();
  lookups = /* @__PURE__ */ new Map();
  /** For the right side of a left join, the source columns whose NULLs leave a row with no partner. */
  unmatchedWith = /* @__PURE__ */ new Map();
  column(column) {
    if (!column) return import_sources_facts_comparisons_shared.UNTRACED;
    const { name, source } = column;
    if (source.kind === "stored") return this.stored(source.table, name) ?? import_sources_facts_comparisons_shared.UNTRACED;
    if (source.kind === "read") {
      const [inner, lookups] = [this.column(source.column), this.lookups.get(source.range)];
      const keys = this.unmatchedWith.get(source.range);
      const value = keys ? { ...inner, nullWith: [.../* @__PURE__ */ new Set([...inner.nullWith, ...keys])] } : inner;
      return lookups ? { ...value, lookups: [.../* @__PURE__ */ new Set([...value.lookups ?? [], ...lookups])] } : value;
    }
    const known = this.traced.get(source);
    if (known) return known;
    if (source.kind === "computed") return this.expressions.columnOfCall(column);
    if (source.kind === "row") return this.row(source.range.columns);
    if (source.kind === "merged" && name === "") return this.row(source.columns);
    return source.kind === "merged" ? this.either(source.columns) : import_sources_facts_comparisons_shared.UNTRACED;
  }
  subquery(query) {
    this.query(query);
    const { value, columns } = this.binding.relationOf(query);
    return this.column(value ?? columns[0]);
  }
  query(query) {
    for (const cte of query.ctes) this.query(cte.query);
    if (query.kind === "select") this.select(query);
    else if (query.kind === "set-operation") this.setOperation(query);
    else this.values(query);
  }
  either(columns) {
    const values = columns.map((column) => this.column(column));
    return values.length > 1 ? (0, import_sources_facts_comparisons_shared.anyOf)(values) : values[0] ?? import_sources_facts_comparisons_shared.UNTRACED;
  }
  /** A table's whole row, or that of `select as struct`. */
  row(columns) {
    return { ...import_sources_facts_comparisons_shared.UNTRACED, fields: (field) => this.column(columns.find(({ name }) => name === field)) };
  }
  values(query) {
    for (const { source } of this.binding.relationOf(query).columns) {
      const cells = source.kind === "computed" ? source.expressions.map((cell) => this.expressions.value(cell)) : [];
      this.recorder.unify(cells);
      this.traced.set(source, (0, import_sources_facts_comparisons_shared.anyOf)(cells));
    }
  }
  setOperation(query) {
    const { columns } = this.binding.relationOf(query);
    const [first, ...others] = query.operands;
    const valueIn = (operand, place) => {
      const own = this.binding.relationOf(operand).columns;
      return this.column(query.byName ? own.find(({ name }) => name === columns[place]?.name) : own[place]);
    };
    if (!first) return;
    this.query(first);
    for (const [place, { source }] of columns.entries()) this.traced.set(source, valueIn(first, place));
    for (const operand of others) this.query(operand);
    const operands = query.operands.filter(
      (one) => query.byName || this.binding.relationOf(one).columns.length === columns.length
    );
    for (const [place, { source }] of columns.entries()) {
      const values = operands.map((operand) => valueIn(operand, place));
      this.recorder.unify(values);
      this.traced.set(source, (0, import_sources_facts_comparisons_shared.anyOf)(values));
    }
  }
  select(select) {
    const { expressions, recorder } = this;
    const { from, where, distinct: distinct2, distinctOn } = select;
    const isGrouped = select.groupBy.length > 0 || select.groupAll === true;
    for (const item of from) this.from(item);
    const outputs = this.outputsOf(select);
    for (const wildcard of this.binding.relationOf(select).wildcards) expressions.noteWildcard(wildcard);
    const keeps = recorder.isTest && select !== this.binding.query ? void 0 : true;
    const filtered = expressions.condition(where, keeps).parts;
    expressions.condition(select.having, void 0);
    expressions.condition(select.qualify, void 0);
    for (const key of [...select.groupBy, ...select.orderBy.map(({ expression }) => expression)]) this.key(key);
    recorder.deduplicate(distinctOn.map((key) => this.key(key)));
    const isDistinct = distinct2 && distinctOn.length === 0;
    if (isDistinct) recorder.distinct([...outputs.values()]);
    const joins = isGrouped ? 0 : from.reduce((count, item) => count + this.joinsIn(item), from.length - 1);
    const history = {
      ...(joins > 0 || isGrouped) && { joins },
      ...(distinct2 || isGrouped) && { lookups: void 0 },
      ...(from.length > 1 || from[0]?.kind === "join") && { joined: true },
      ...(isGrouped || isDistinct && outputs.size === 1) && { regrouped: true }
    };
    if (!where && Object.keys(history).length === 0) return;
    const notNull = this.notNullUnder(where);
    for (const [source, value] of outputs) {
      this.traced.set(source, {
        ...value,
        ...history,
        filtered: value.filtered?.length ? [.../* @__PURE__ */ new Set([...filtered, ...value.filtered])] : filtered,
        nullWith: value.nullWith.filter((column) => !notNull.includes(column))
      });
    }
  }
  /** A column that only `*` selects does not count as read. */
  outputsOf(select) {
    const written2 = new Set(select.items.map(({ expression }) => expression));
    const outputs = /* @__PURE__ */ new Map();
    for (const { source } of this.binding.relationOf(select).columns) {
      if (source.kind !== "selected") continue;
      const { expression } = source;
      const passed = written2.has(expression) ? void 0 : this.binding.columnOf(expression);
      const value = passed ? this.column(passed) : this.expressions.value(expression);
      outputs.set(source, value);
      this.traced.set(source, value);
    }
    return outputs;
  }
  /** A key of `group by`, `order by` or `distinct on`, which may be an output's name or place. */
  key(key) {
    const column = this.binding.columnOf(key);
    return column?.source.kind === "selected" ? this.column(column) : this.expressions.value(key);
  }
  /** The source columns whose NULLs `where x is not null` takes out. */
  notNullUnder(where) {
    const tested = (0, import_sql_walk_shared.conjunctsOf)(where).flatMap(
      (part) => part.kind === "is" && part.value === "null" && part.negated ? this.expressions.value(part.operand) : []
    );
    return (0, import_sources_facts_comparisons_shared.gather)(tested, "carries");
  }
  from(item) {
    if (item.kind === "join") this.join(item);
    else if (item.kind === "derived") this.query(item.query);
    else this.expressions.tableFunction(item);
  }
  join(join) {
    this.from(join.left);
    this.from(join.right);
    const keys = this.binding.keysOf(join);
    for (const [one, other] of keys) (0, import_sources_facts_comparisons_shared.compare)(this.recorder, this.column(one), "=", this.column(other), true);
    this.expressions.condition(join.on, true);
    this.expressions.condition(join.match, true);
    const [left, right] = [rangesIn(join.left, this.binding), rangesIn(join.right, this.binding)];
    const equated = equatedColumns(join.on, this.binding);
    const isOnRight = ({ source }) => source.kind === "read" && right.includes(source.range);
    const leftKey = [...keys.map(([one]) => one), ...equated.filter((column) => !isOnRight(column))];
    const rightKey = [...keys.map(([, other]) => other), ...equated.filter(isOnRight)];
    this.narrow(join, left, right);
    if (join.type === "left") {
      const nullWith = (0, import_sources_facts_comparisons_shared.gather)(
        leftKey.map((column) => this.column(column)),
        "nullWith"
      );
      for (const range of right) this.unmatchedWith.set(range, nullWith);
    }
    if (leftKey.length !== rightKey.length) return;
    const [ofLeft, ofRight] = [this.lookupsBy(rightKey), this.lookupsBy(leftKey)];
    for (const range of left) this.addLookups(range, ofLeft);
    for (const range of right) this.addLookups(range, ofRight);
  }
  /** How many joins the item's rows have been through, in this query and in the models above it. */
  joinsIn(item) {
    if (item.kind === "join") return this.joinsIn(item.left) + this.joinsIn(item.right) + 1;
    const columns = this.binding.rangeOf(item)?.columns ?? [];
    return Math.max(0, ...columns.map((column) => this.column(column).joins ?? 0));
  }
  /**
   * Each join multiplies the rows by the repeats of its key. So after the first, one with no key on its left meets one
   * row on its right, and so does any late one of a long chain.
   */
  narrow(join, left, right) {
    if (!this.recorder.onBase || this.recorder.isTest || this.joinsIn(join) < 2) return;
    const keys = this.binding.keysOf(join);
    const equated = columnsInEqualities(join.on, this.binding);
    const isOnRight = ({ source }) => source.kind === "read" && right.includes(source.range);
    const traced = (columns) => columns.map((column) => this.column(column));
    const own = traced([...keys.map(([, other2]) => other2), ...equated.filter(isOnRight)]);
    const other = traced([...keys.map(([one]) => one), ...equated.filter((column) => !isOnRight(column))]);
    const isLate = left.length > MOST_WIDENING_JOINS;
    if ([...own, ...isLate ? [] : other].some(({ regrouped, joins }) => regrouped && !joins)) return;
    const unless = isLate ? [] : (0, import_sources_facts_comparisons_shared.gather)(other, "carries");
    const inner = new Set(own.flatMap(({ lookups = [] }) => lookups));
    for (const columns of [...(0, import_group_shared.groupBy)((0, import_sources_facts_comparisons_shared.gather)(own, "carries"), ({ table }) => table).values(), ...inner])
      if (!columns[0]?.table.given) this.recorder.add(columns, { kind: "narrowed", unless });
  }
  lookupsBy(key) {
    return lookupsOf(key.map((column) => this.column(column)));
  }
  addLookups(range, lookups) {
    if (lookups.length > 0) this.lookups.set(range, [.../* @__PURE__ */ new Set([...this.lookups.get(range) ?? [], ...lookups])]);
  }
};
function walkQuery(binding, recorder, stored, language) {
  const walk = new Walk(binding, recorder, stored, language);
  walk.query(binding.query);
  return binding.output.columns.map((column) => walk.column(column));
}
var Recorder = class {
  constructor(role, onBase, assumedKind) {
    this.role = role;
    this.onBase = onBase;
    this.assumedKind = assumedKind;
  }
  role;
  onBase;
  assumedKind;
  facts = [];
  suspects = [];
  reads = /* @__PURE__ */ new Set();
  joinKeys = /* @__PURE__ */ new Set();
  /** For each operation that can fail on a value, the columns behind that value. */
  hazards = [];
  /** The columns by which a scalar subquery picks its one row. */
  selectors = /* @__PURE__ */ new Set();
  dividesByZero = false;
  /** Whether it hands on a `*` of a struct's fields, or reads from one that another node handed on. */
  sharesStructs = false;
  get isTest() {
    return this.role !== "model";
  }
  add(columns, property) {
    if (columns.length > 0) this.facts.push({ ...property, columns, onBase: this.onBase });
  }
  vote(columns, type, strength, isTentative = false) {
    if (columns.length > 0)
      this.facts.push({ kind: "type", type, strength, isTentative, columns, onBase: this.onBase });
  }
  /** The SQL only runs if the value has this type. */
  need(value, type, isTentative = false) {
    this.vote(value.typedBy, type, "needed", isTentative);
    this.vote((0, import_sources_facts_comparisons_shared.derivedAs)(value, "difference"), (0, import_sources_kinds_shared.isNumber)(type) ? "date" : "timestamp", "decisive", isTentative);
  }
  /** The SQL fails on some values of this one. */
  risk({ parts, carries }) {
    const columns = [.../* @__PURE__ */ new Set([...carries, ...parts])];
    if (columns.length > 0) this.hazards.push(columns);
  }
  /** A text is read as another type, so the columns that it comes from must have that form. */
  convert(text, format) {
    const held = (0, import_sources_facts_comparisons_shared.heldBy)(text);
    const inputs = text.kind ? text.parts : text.typedBy;
    this.add(
      held.length > 0 ? held : text.formula && format.kind === "parsed" && inputs.length > 1 ? [] : inputs,
      format
    );
    this.risk(text);
  }
  /** The values must have one type. */
  unify(values) {
    const kind = values.find((value) => value.kind)?.kind;
    const typedBy = (0, import_sources_facts_comparisons_shared.gather)(values, "typedBy");
    const places = values.map(({ at }) => at);
    this.suspect(places, values);
    for (const value of values) {
      if (value.kind) continue;
      if (kind) this.need(value, (0, import_sources_kinds_shared.isNumber)(kind) ? "numeric" : (0, import_sources_kinds_shared.isMoment)(kind) ? "timestamp" : kind);
      if (value.literal !== void 0 && typedBy.length > 0) this.fitLiteral(typedBy, value.literal);
    }
    if (typedBy.length > 1) this.add(typedBy, { kind: "same-type" });
    if (values.some((value) => value.isSeries && (0, import_sources_kinds_shared.isMoment)(value.kind)))
      this.add((0, import_sources_facts_comparisons_shared.gather)(values, "parts"), { kind: "on-calendar" });
    for (const value of values) this.meet(value, values, typedBy);
  }
  suspect(places, values) {
    this.suspects.push({ places, columns: (0, import_sources_facts_comparisons_shared.gather)(values, "suspects"), inputs: (0, import_sources_facts_comparisons_shared.gather)(values, "typedBy") });
  }
  join(one, other) {
    if (one === other) return;
    this.add([one], { kind: "joined", other });
    this.add([other], { kind: "joined", other: one });
  }
  /** Within a row, the one moment comes before the other. */
  order(first, second) {
    for (const earlier of first.carries) {
      const later = second.carries.filter((column) => column.table === earlier.table && column !== earlier);
      this.add(later, { kind: "follows", earlier });
    }
  }
  /** The SQL picks one row for each value of the key, and so expects repeats. */
  deduplicate(key) {
    const lookedUp = key.flatMap(({ lookups = [] }) => lookups.flat());
    this.add(lookedUp, { kind: "fans-out" });
    const isOfSourceRows = !key.some(({ joined, regrouped }) => joined || regrouped);
    if (key.length === 1) this.add((0, import_sources_facts_comparisons_shared.gather)(key, "carries"), { kind: "deduplicated" });
    else if (isOfSourceRows && !this.isTest) this.add((0, import_sources_facts_comparisons_shared.gather)(key, "carries"), { kind: "deduplicated-jointly" });
  }
  /** The SQL takes the distinct values. */
  distinct(values) {
    if (this.role !== "ignored test") this.add((0, import_sources_facts_comparisons_shared.gather)(values, "parts"), { kind: "twins", exist: !this.isTest });
  }
  /** A warehouse converts a text or a variant to the type of the value that it meets, if it converts at all. */
  meet({ type, kind, literal }, all, typedBy) {
    if (type === void 0 || type === "unknown" || type === "null") return;
    this.add(typedBy, { kind: "meets", type, literal });
    if (kind === void 0 || !(0, import_sources_kinds_shared.isScalar)(kind)) return;
    for (const other of all) {
      if (other.kind !== void 0 && (0, import_sources_kinds_shared.isScalar)(other.kind)) continue;
      this.add((0, import_sources_facts_comparisons_shared.heldBy)(other), { kind: "cast", content: (0, import_sources_kinds_shared.isNumber)(kind) ? "numeric" : kind });
      if (other.kind !== void 0) this.risk(other);
    }
  }
  /** A quoted literal takes the column's type, so only one that is plainly text settles anything. */
  fitLiteral(columns, literal) {
    const kind = (0, import_sources_kinds_shared.kindOfLiteral)(literal);
    if (kind === "text") this.vote(columns, kind, "needed");
    else this.vote(columns, (0, import_sources_kinds_shared.isMoment)(kind) || kind === "jsonb" ? kind : "text", "hint");
  }
};
function walkNode({ parsed, bindings, asked, references, output }, { stored: storedAbove, assumedKind, pivoted }, language) {
  const recorder = new Recorder(parsed.role, parsed.onBase, assumedKind);
  const columns = /* @__PURE__ */ new Map();
  const stored = (table, name) => table === output?.id ? columns.get(name) : storedAbove(table, name);
  for (const [place, binding] of bindings.entries()) {
    const values = walkQuery(binding, recorder, stored, language);
    if (!output || place > 0) continue;
    for (const [at, { name }] of binding.output.columns.entries()) columns.set(name, values[at] ?? import_sources_facts_comparisons_shared.UNTRACED);
  }
  const isPivot = asked.length > 0 && output?.columns.some(({ name }) => isPivoted(name));
  for (const binding of asked) {
    const [answer = import_sources_facts_comparisons_shared.UNTRACED] = walkQuery(binding, recorder, stored, language);
    for (const value of pivoted) recorder.add((0, import_sources_facts_comparisons_shared.heldBy)(answer), { kind: "wanted", value });
    if (isPivot) recorder.add((0, import_sources_facts_comparisons_shared.heldBy)(answer), { kind: "pattern", pattern: PLAIN_NAME, role: "rule" });
  }
  const { suspects, joinKeys, hazards, selectors, dividesByZero } = recorder;
  const ofSql = {
    reads: [...recorder.reads],
    joinKeys: [...joinKeys],
    suspects: [...suspects],
    hazards: [...hazards],
    selectors: [...selectors],
    dividesByZero
  };
  const trace = (reference) => {
    const binding = references.get(reference);
    return (binding && walkQuery(binding, recorder, stored, language)[0]) ?? import_sources_facts_comparisons_shared.UNTRACED;
  };
  const declared = parsed.declarations.flatMap((declaration) => recordDeclaration(recorder, declaration, trace));
  const tested = {
    columns: (0, import_sources_facts_comparisons_shared.gather)(declared, "parts"),
    isFiltered: declared.some(({ filtered }) => filtered?.length)
  };
  const facts = asked.length > 0 ? recorder.facts.filter((fact) => !(0, import_sources_queries_answers_shared.isOfAnswer)(fact)) : recorder.facts;
  return { facts: { parsed, facts, tested, ...ofSql }, columns, sharesStructs: recorder.sharesStructs };
}
function collectFacts(bound, assumed, language, walks) {
  const relations = new Map(
    assumed.tables.map(({ name, columns }) => [name, new Map(columns.map((one) => [one.name, (0, import_sources_facts_comparisons_shared.ofColumn)(one)]))])
  );
  const common = {
    stored: (table, column) => relations.get(table)?.get(column),
    assumedKind: (column) => (0, import_sources_schema_schema_shared.kindOf)(assumed, column)
  };
  const pivoted = bound.some(({ asked }) => asked.length > 0) ? pivotedValues(bound) : /* @__PURE__ */ new Map();
  const nodes = bound.map((node) => {
    const names = node.asked.length > 0 ? node.output?.columns ?? [] : [];
    const surroundings = {
      ...common,
      pivoted: [...new Set(names.flatMap(({ name }) => [...pivoted.get(name) ?? []]))]
    };
    const { facts, columns } = walks.of(node, surroundings, (watched) => walkNode(node, watched, language));
    if (node.output) relations.set(node.output.id, columns);
    return facts;
  });
  const stated = assumed.tables.flatMap(({ columns }) => columns).flatMap((column) => (column.properties ?? []).map((one) => ({ ...one, columns: [column], onBase: false })));
  return {
    facts: [...stated, ...nodes.flatMap(({ facts }) => facts)],
    all: nodes,
    nodes: new Map(nodes.filter(({ parsed }) => parsed.onHead).map((node) => [node.parsed.node.id, node]))
  };
}
function isSame(one, other) {
  if (one === other) return true;
  if (Array.isArray(one)) return Array.isArray(other) && areAlike(one, other, isSame);
  if (!one || !other || typeof one !== "object" || typeof other !== "object" || "table" in one) return false;
  for (const key in one) if (!isSame(Reflect.get(one, key), Reflect.get(other, key))) return false;
  for (const key in other) if (!(key in one) && Reflect.get(other, key) !== void 0) return false;
  return true;
}
var bindingsOf = ({ bindings, asked, references }) => [
  ...bindings,
  ...asked,
  ...references.values()
];
function stillHolds(known, now, { stored, assumedKind, pivoted }) {
  const { node, reads, kinds } = known;
  if (!areAlike(bindingsOf(node), bindingsOf(now), Object.is) || !isSame(known.pivoted, pivoted)) return false;
  for (const [table, columns] of reads)
    for (const [name, value] of columns) if (!isSame(value, stored(table, name))) return false;
  return [...kinds].every(([column, kind]) => assumedKind(column) === kind);
}
var hasFields = ({ fields, element }) => fields !== void 0 || element !== void 0 && hasFields(element);
var standsAlone = ({ columns, sharesStructs }) => !sharesStructs && ![...columns.values()].some(hasFields);
var Walks = class {
  known = /* @__PURE__ */ new WeakMap();
  of(node, surroundings, walk) {
    const earlier = this.known.get(node.parsed);
    if (earlier && stillHolds(earlier, node, surroundings)) return earlier;
    const reads = /* @__PURE__ */ new Map();
    const kinds = /* @__PURE__ */ new Map();
    const { pivoted } = surroundings;
    const walked = walk({
      pivoted,
      stored(table, name) {
        const value = surroundings.stored(table, name);
        if (!reads.has(table)) reads.set(table, /* @__PURE__ */ new Map());
        reads.get(table)?.set(name, value);
        return value;
      },
      assumedKind(column) {
        const kind = surroundings.assumedKind(column);
        kinds.set(column, kind);
        return kind;
      }
    });
    if (standsAlone(walked)) this.known.set(node.parsed, { ...walked, node, pivoted, reads, kinds });
    return walked;
  }
};
var UNREAD = [[]];
var isOfTables = (wildcard) => wildcard.length > 0;
function bindSelect(expression, tables, binder, key) {
  const select = {
    ...{ kind: "select", ctes: [], recursive: false, distinct: false, distinctOn: [], groupBy: [], orderBy: [] },
    items: [{ expression }],
    from: tables.map(({ id }) => ({ kind: "table", name: id }))
  };
  return binder.of(select, ({ name }) => tables.find(({ id }) => id === name), key);
}
function bindReferences({ declarations }, relations, binder) {
  const bindings = /* @__PURE__ */ new Map();
  for (const declaration of declarations) {
    const targets = declaration.kind === "relationship" ? [declaration.target] : [];
    for (const reference of [...declaration.columns, ...targets]) {
      const [{ expression }, table] = [reference, relations.get(reference.relation ?? "")];
      if (!expression || !table) continue;
      const names = (0, import_sql_walk_shared.nodesIn)(expression).flatMap(
        (node) => node.kind === "column" ? [...node.qualifier, node.name] : []
      );
      const columns = table.columns.filter(({ name }) => names.includes(name));
      bindings.set(reference, bindSelect(expression, [{ ...table, columns }], binder, reference));
    }
  }
  return bindings;
}
function inheritedBy(query, parents) {
  const all = parents.flatMap(({ wildcards = [] }) => wildcards);
  const known = all.filter(isOfTables);
  if (known.length < 2 || !query || !(0, import_sql_walk_shared.nodesIn)(query).some(({ kind }) => kind === "set-operation")) return all;
  return [[...new Set(known.flat())], ...all.filter((wildcard) => !isOfTables(wildcard))];
}
function outputOf(parsed, binding, parents, inherited) {
  const { node, onBase, sql } = parsed;
  const added = node.kind === "snapshot" ? import_sources_queries_answers_shared.SNAPSHOT_COLUMNS.map((name) => ({ name, type: import_sql_binder_bind_shared.UNKNOWN })) : [];
  const own = [...binding?.output.columns ?? [], ...added];
  const names = new Set(own.map(({ name }) => name));
  const open = parents.filter(({ wildcards = [] }) => wildcards.some(isOfTables));
  const unseen = open.flatMap(({ columns }) => columns).filter(({ name }) => !names.has(name));
  return {
    id: `${onBase ? "base" : "head"} ${node.id}`,
    columns: [...own, ...unseen],
    wildcards: [...sql === void 0 ? UNREAD : binding?.output.wildcards ?? [], ...inherited]
  };
}
function bindNodes(nodes, tables, binder) {
  const base = new Map(tables.map((table) => [table.id, table]));
  const head = new Map(base);
  return nodes.map((parsed) => {
    const { queries, relation, listed, onBase, onHead } = parsed;
    const relations = onBase ? base : head;
    const catalog = (table) => relations.get(binder.language.sqlNameOf(table));
    const parents = relation ? listed.flatMap((name) => relations.get(name) ?? []) : [];
    const [query, ...later] = queries;
    let first = query && binder.of(query, catalog);
    if (!first && parents.length > 0) first = bindSelect({ kind: "star", qualifier: [] }, parents, binder);
    const inherited = inheritedBy(query, parents);
    const output = relation === void 0 ? void 0 : outputOf(parsed, first, parents, inherited);
    if (relation && output && onBase) base.set(relation, output);
    if (relation && output && onHead) head.set(relation, output);
    const bindings = first ? [first, ...later.map((one) => binder.of(one, catalog))] : [];
    const asked = (parsed.asked ?? []).map((one) => binder.of(one, catalog));
    return {
      parsed,
      bindings,
      asked,
      references: bindReferences(parsed, relations, binder),
      output,
      listed: inherited
    };
  });
}
function isConstant({ expression }) {
  return (expression.kind === "cast" ? expression.operand : expression).kind === "literal";
}
function uncast(item) {
  const { expression, alias } = item;
  if (expression.kind !== "cast") return void 0;
  const { operand } = expression;
  const isOwn = operand.kind === "column" ? operand.name === alias : operand.kind === "literal" && operand.type === "null";
  return isOwn ? { ...item, expression: operand } : void 0;
}
function withPlainItems(node) {
  if (node.kind !== "select" || node.items.every(isConstant)) return node;
  if (!node.items.every((item) => uncast(item) ?? isConstant(item))) return node;
  return { ...node, items: node.items.map((item) => uncast(item) ?? item) };
}
var plainQuery = (0, import_memoized_shared.memoized)((query) => (0, import_sql_walk_shared.rewrite)(query, withPlainItems), /* @__PURE__ */ new WeakMap());
var withoutOwnCasts = (0, import_memoized_shared.memoized)(
  (parsed) => parsed.introspects ? { ...parsed, queries: parsed.queries.map(plainQuery) } : parsed,
  /* @__PURE__ */ new WeakMap()
);
function namesakesIn(binding, isBuilt2) {
  const read = binding.unresolved.filter(({ kind }) => kind === "ambiguous").map(({ name, ranges }) => ranges.flatMap(({ columns }) => columns.filter((column) => column.name === name)));
  const selected = isBuilt2 ? (0, import_group_shared.groupBy)(binding.output.columns, ({ name }) => name).values() : [];
  return [...read, ...selected].filter(({ length }) => length > 1);
}
function clashingGuesses(tables, nodes) {
  const byName = new Map(tables.map((table) => [table.name, table]));
  const models = new Map(nodes.map(({ output, bindings: [first] }) => [output?.id, first]));
  const originOf = (binding, column) => {
    if (!column) return void 0;
    const { name, source } = column;
    if (source.kind === "read") return originOf(binding, source.column);
    if (source.kind === "merged") return originOf(binding, source.columns[0]);
    if (source.kind === "selected") return originOf(binding, binding.columnOf(source.expression));
    if (source.kind !== "stored") return void 0;
    const model = models.get(source.table);
    if (!model || model === binding) return byName.get(source.table)?.columns.find((own) => own.name === name);
    return originOf(
      model,
      model.output.columns.find((own) => own.name === name)
    );
  };
  const clashing = /* @__PURE__ */ new Set();
  for (const { parsed, bindings } of nodes.filter(({ parsed: parsed2 }) => parsed2.onBase))
    for (const binding of bindings)
      for (const columns of namesakesIn(binding, parsed.relation !== void 0)) {
        const origins = columns.flatMap((column) => originOf(binding, column) ?? []);
        const guess = origins.findLast((origin) => (0, import_sources_schema_tables_shared.isUnfounded)(origin) && origin.name === columns[0]?.name);
        if (guess && !origins.some((origin) => clashing.has(origin))) clashing.add(guess);
      }
  return [...clashing];
}
function storedTable2({ name: id, columns, isOpen }) {
  if (isOpen) return { id, columns: [], wildcards: [[id]] };
  return { id, columns: columns.map(({ name }) => ({ name, type: import_sql_binder_bind_shared.UNKNOWN })) };
}
var expected = /* @__PURE__ */ new WeakMap();
function withMissedColumns(query, language) {
  const filled = (item) => {
    const { expression, alias } = item;
    if (alias === void 0 || expression.kind !== "cast") return item;
    const { operand, type } = expression;
    const kind = language.kindOfTypeName(type);
    if (!kind || operand.kind !== "literal" || operand.type !== "null") return item;
    const reference = { kind: "column", qualifier: [], name: alias };
    expected.set(reference, kind);
    return { ...item, expression: reference };
  };
  return (0, import_sql_walk_shared.rewrite)(query, (node) => node.kind === "select" ? { ...node, items: node.items.map(filled) } : node);
}
var fillerOf = (0, import_memoized_shared.memoized)(
  (language) => (0, import_memoized_shared.memoized)((query) => withMissedColumns(query, language), /* @__PURE__ */ new WeakMap()),
  /* @__PURE__ */ new WeakMap()
);
function useOf({ kind, name, ranges, wildcards }, expected2, listed) {
  const isOfListed = kind === "column" && wildcards.length === 0 && !expected2;
  const candidates = (isOfListed ? listed : wildcards).filter(isOfTables);
  const ofFunctions = ranges.flatMap(
    (range) => range.item.kind === "table-function" || range.call ? range.wildcards : []
  );
  return { name, candidates, mayBeElsewhere: wildcards.length > candidates.length + ofFunctions.length, expected: expected2 };
}
var TAKES_ROWS = /json|_agg$|^(count|any_value|first|last|hstore|hash|(min|max)_by|arg_(min|max)|pg_\w+)$/;
var namesakesIn2 = (0, import_memoized_shared.memoized)(({ query, columnOf }) => {
  const nodes = (0, import_sql_walk_shared.nodesIn)(query);
  const rowsIn = (node) => {
    if (node.kind === "call") return TAKES_ROWS.test(node.name) ? node.args : [];
    return node.kind === "field" || node.kind === "is" || node.kind === "cast" && node.type.name === "text" ? [node.operand] : [];
  };
  const asRows = new Set(nodes.flatMap(rowsIn));
  return nodes.flatMap((node) => {
    if (node.kind !== "column" || asRows.has(node)) return [];
    const source = columnOf(node)?.source;
    const candidates = source?.kind === "row" ? source.range.wildcards.filter(isOfTables) : [];
    return candidates.length > 0 ? { name: node.name, candidates, mayBeElsewhere: false, expected: void 0 } : [];
  });
}, /* @__PURE__ */ new WeakMap());
var setOperationsIn = (0, import_memoized_shared.memoized)(({ query }) => {
  const nodes = (0, import_sql_walk_shared.nodesIn)(query, (node) => (0, import_sql_walk_shared.isQuery)(node) || node.kind === "derived" || node.kind === "join");
  return nodes.filter((node) => node.kind === "set-operation");
}, /* @__PURE__ */ new WeakMap());
function unitedIn(binding) {
  const wildcards = setOperationsIn(binding).flatMap((node) => binding.relationOf(node).wildcards);
  return wildcards.filter((tables) => tables.length > 1);
}
function alignedIn(binding) {
  return setOperationsIn(binding).flatMap(({ operands, byName }) => {
    const relations = byName ? [] : operands.map((operand) => binding.relationOf(operand));
    const written2 = relations.find(({ wildcards }) => wildcards.length === 0)?.columns.map(({ name }) => name);
    return relations.flatMap(({ columns, wildcards: [tables, other] }) => {
      if (!written2 || !tables || other) return [];
      const names = written2.filter((name) => !columns.some((column) => column.name === name));
      return { tables, names: names.slice(0, Math.max(0, written2.length - columns.length)) };
    });
  });
}
function isRagged(binding) {
  const lengthOf = (operand) => binding.relationOf(operand).columns.length;
  return setOperationsIn(binding).some(({ operands }) => new Set(operands.map(lengthOf)).size > 1);
}
function columnUsesOf(nodes, tables, binder) {
  const filled = nodes.map(
    (node) => node.introspects ? { ...node, queries: node.queries.map(fillerOf(binder.language)) } : node
  );
  return bindNodes(filled, tables.map(storedTable2), binder).map(({ parsed, bindings, asked, references, listed }) => {
    const unresolved = [...bindings, ...asked, ...references.values()].flatMap((binding) => binding.unresolved);
    const output = parsed.relation && parsed.sql !== void 0 ? bindings[0]?.output : void 0;
    return {
      parsed,
      uses: [
        ...unresolved.map((one) => useOf(one, expected.get(one.node), listed)),
        ...bindings.flatMap(namesakesIn2)
      ].filter(({ candidates }) => candidates.length > 0),
      united: [
        ...bindings.flatMap(unitedIn),
        ...listed.filter((tables2) => tables2.length > 1 && bindings.some(isRagged))
      ],
      aligned: parsed.onBase ? bindings.flatMap(alignedIn) : [],
      beside: { tables: output?.wildcards.flat() ?? [], names: output?.columns.map(({ name }) => name) ?? [] }
    };
  });
}
function opened({ label, columns }, absent = []) {
  const isDropped = ({ name, placedByGuess, isFiller }) => Boolean(isFiller || placedByGuess && absent.includes(name));
  const known = columns.filter((column) => !isDropped(column));
  const words = (0, import_sources_kinds_shared.snakeCase)(label.split(".").at(-1) ?? "").split("_");
  return {
    words: words.filter(({ length }) => length > 2).map((word) => word.replace(/e?s$/, "")),
    columns: new Map(known.map((column) => [column.name, { ...column, readers: new Set(column.readers) }])),
    lacks: /* @__PURE__ */ new Set(),
    absent,
    dropped: new Set(columns.filter(isDropped).map(({ name }) => name))
  };
}
function affinity(tables, name) {
  return Math.max(...tables.map(({ words }) => words.filter((word) => name.includes(word)).length));
}
var isWrittenIn = ({ node }, name) => (0, import_project_nodes_shared.hasCode)(node) && wordsIn(node.code.source).has(name.toLowerCase());
var wordsIn = (0, import_memoized_shared.memoized)((template) => new Set(template.toLowerCase().match(/[\p{L}\d_$]+/gu)));
var Placement = class {
  tables;
  constructor(tables, absences) {
    const open = tables.filter(({ isOpen }) => isOpen);
    this.tables = new Map(open.map((table) => [table.name, opened(table, absences.get(table.name))]));
  }
  add({ parsed, uses, united, beside }, guesses) {
    for (const use of uses) this.place(use, parsed, guesses);
    for (const wildcard of united) this.unite(this.tablesOf(wildcard), parsed);
    if (!parsed.onBase) return;
    for (const { columns, lacks } of this.tablesOf(beside.tables))
      for (const name of beside.names) if (!columns.has(name)) lacks.add(name);
  }
  /** `union` matches columns by their place, so united tables get the same ones in the same order. */
  unite(tables, reader) {
    const all = (0, import_group_shared.groupBy)(
      tables.flatMap(({ columns }) => [...columns.values()]),
      ({ name }) => name
    );
    const names = [...all].map(([name, found]) => [name, found.every((one) => one.placedByGuess)]);
    for (const table of tables)
      table.columns = new Map(names.map(([name, isGuess]) => [name, this.read(table, name, reader, isGuess)]));
  }
  /** A table has as many columns as the select list that it is united with, and by the same names unless it has others. */
  align({ tables, names }, reader) {
    for (const table of this.tablesOf(tables)) {
      const others = [...table.columns.keys()].filter((name) => !names.includes(name));
      const ordered = names.map(
        (name, place) => table.columns.has(name) ? name : others.shift() ?? (name || `column_${place + 1}`)
      );
      table.columns = new Map([...ordered, ...others].map((name) => [name, this.read(table, name, reader, false)]));
    }
  }
  tablesOf(wildcard) {
    return wildcard.flatMap((name) => this.tables.get(name) ?? []);
  }
  place({ name, candidates, mayBeElsewhere, expected: expected2 }, reader, guesses) {
    if (name === "") return;
    const choices = candidates.map((wildcard) => this.tablesOf(wildcard));
    if (reader.introspects && !isWrittenIn(reader, name) && choices.flat().some(({ dropped }) => dropped.has(name)))
      return;
    const known = choices.find((tables) => tables.some(({ columns }) => columns.has(name)));
    const possible = known ? [known] : choices.filter((tables) => !tables.some(({ lacks }) => lacks.has(name)));
    const isGuess = !known && (mayBeElsewhere || new Set(possible.map(([first]) => first)).size > 1);
    if (isGuess && !guesses) return;
    const untried = isGuess ? possible.filter((tables) => !tables.some(({ absent }) => absent.includes(name))) : possible;
    const [best = []] = untried.sort((left, right) => affinity(right, name) - affinity(left, name));
    for (const table of best) {
      const column = this.read(table, name, reader, isGuess);
      if (expected2)
        column.properties = [...column.properties ?? [], { kind: "type", type: expected2, strength: "expected" }];
    }
  }
  read({ columns }, name, reader, placedByGuess) {
    const column = columns.get(name) ?? { name, placedByGuess, readers: /* @__PURE__ */ new Set() };
    columns.set(name, column);
    if (reader.onBase) column.confirmed = true;
    if (reader.onHead) column.readers.add(reader.node.id);
    return column;
  }
};
var PLACED = ["name", "confirmed", "placedByGuess", "isFiller", "properties"];
function withColumns(table, columns) {
  const isSame2 = (one, other) => PLACED.every((key) => one[key] === other[key]) && (0, import_node_util.isDeepStrictEqual)(one.readers, other.readers);
  return areAlike(table.columns, columns, isSame2) ? table : (0, import_sources_schema_tables_shared.tableWith)(table, columns);
}
function withUsedColumns(tables, usesByNode, absences, guesses) {
  const placement = new Placement(tables, absences);
  for (const uses of usesByNode) placement.add(uses, false);
  for (const uses of usesByNode) placement.add(uses, guesses);
  for (const { aligned, parsed } of usesByNode) for (const alignment of aligned) placement.align(alignment, parsed);
  for (const { united, parsed } of usesByNode)
    for (const wildcard of united) placement.unite(placement.tablesOf(wildcard), parsed);
  return tables.map((table) => {
    const open = placement.tables.get(table.name);
    if (!open) return table;
    if (open.columns.size > 0) return withColumns(table, [...open.columns.values()]);
    const name = open.lacks.has("id") || open.absent.includes("id") ? `${open.words.join("_").slice(-50)}_row` : "id";
    return withColumns(table, [{ name, confirmed: true, isFiller: true }]);
  });
}
var MOST_PASSES = 8;
var MOST_WALKS = 3;
var MOST_GUESSES = 4;
var bindingsOf2 = (0, import_memoized_shared.memoized)((language) => new Bindings(language), /* @__PURE__ */ new WeakMap());
async function placeColumns(known, nodes, guesses, { binder, absences, pause }) {
  const [uses, plain] = [columnUsesOf(nodes, known, binder), nodes.map(withoutOwnCasts)];
  for (let round = 1; ; round++) {
    await pause?.();
    const tables = withUsedColumns(known, uses, absences, guesses);
    const catalog = tables.map(({ name: id, columns }) => ({
      id,
      columns: columns.map((column) => ({ name: column.name, type: binder.language.boundType(column) }))
    }));
    const bound = bindNodes(plain, catalog, binder);
    const clashing = round < MOST_GUESSES ? clashingGuesses(tables, bound) : [];
    if (clashing.length === 0) return { tables, bound };
    for (const { table, name } of clashing) (0, import_group_shared.addTo)(absences, table.name, name);
  }
}
async function typeColumns({ tables, bound }, { binder: { language }, walks, pause }) {
  const factsOn = async (assumed) => {
    await pause?.();
    return collectFacts(bound, assumed, language, walks);
  };
  let found = await factsOn(language.inferTypes(tables, []));
  for (let walk = 1; walk < MOST_WALKS; walk++) {
    const additions = (0, import_sources_facts_fact_shared.factsOf)(found.facts, "addition");
    if (additions.length === 0) break;
    const firm = found.facts.filter((fact) => fact.kind !== "type" || !fact.isTentative);
    const likely = language.inferTypes(tables, firm);
    if (additions.every((addition) => (0, import_sources_facts_casts_shared.meaningOf)(addition, (column) => (0, import_sources_schema_schema_shared.kindOf)(likely, column)) === addition.meaning))
      break;
    found = await factsOn(likely);
  }
  await pause?.();
  return { ...found, schema: language.inferTypes(tables, found.facts) };
}
var layoutOf = (schema) => (0, import_sources_schema_tables_shared.columnsIn)(schema.tables).map((column) => `${column.label} ${(0, import_sources_schema_schema_shared.sqlTypeOf)(schema, column)}`).sort().join();
async function inferSchema(declared, compile, language, pause) {
  let nodes = await compile(language.inferTypes(declared, []));
  const inference = { binder: bindingsOf2(language), walks: new Walks(), absences: /* @__PURE__ */ new Map(), pause };
  const infer = async (known, guesses) => typeColumns(await placeColumns(known, nodes, guesses, inference), inference);
  if (!nodes.some(({ introspects }) => introspects)) return infer(declared, true);
  let inferred = await infer(declared, false);
  for (let pass = 2; pass <= MOST_PASSES; pass++) {
    const [earlier, seen] = [nodes, layoutOf(inferred.schema)];
    nodes = await compile(inferred.schema);
    const isSame2 = ({ sql, asked }, place) => sql === earlier[place]?.sql && asked?.length === earlier[place]?.asked?.length;
    if (pass > 2 && nodes.every(isSame2)) break;
    inferred = await infer(inferred.schema.tables, true);
    if (layoutOf(inferred.schema) === seen) break;
  }
  return inferred;
}
function checked(sandbox, { head, due, changed, layouts }, { schema, facts, all }) {
  const { project } = head;
  const needed = project.buildGraph.withAncestors(due);
  const { warehouse } = sandbox.language;
  if (!warehouse) {
    const byId = new Map(all.filter(({ parsed }) => parsed.onHead).map((node) => [node.parsed.node.id, node]));
    const nodes = [...project.nodes.keys()].flatMap((id) => needed.has(id) && byId.get(id) || []);
    return correctTypes(sandbox, { schema, facts, nodes, changed });
  }
  const edited = [...changed].flatMap((id) => project.nodes.get(id) ?? []).filter((node) => node.kind === "source");
  const settled = /* @__PURE__ */ new Set([...edited.map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)), ...layouts?.keys() ?? []]);
  return warehouse.correctTypes(warehouse.translations, {
    schema,
    nodes: all.filter(({ parsed }) => needed.has(parsed.node.id) || !parsed.onHead),
    mayOverrule: ({ table, isMember }) => !table.given && !isMember && !settled.has(table.name)
  });
}
async function generate(connection, request) {
  const { affected, sources, warehouse, layouts, outlines } = request;
  const { pause } = request.head.invocation;
  const head = versionOf(request.head.project, sources, request.head);
  const base = request.base && versionOf(request.base, sources, request.head);
  const versions = base ? [head, base] : [head];
  const language = await (0, import_sources_facts_casts_shared.languageOf)(request.head);
  const sandbox = { connection, language, namespaces: namespacesOf(versions) };
  const declared = await declaredTables(connection, language, {
    versions,
    layouts,
    outlines,
    isStored: (relation) => warehouse.mayHold(relation)
  });
  const compiler = new QueryCompiler({ head, base, affected }, sandbox);
  const inferred = await inferSchema(declared, (schema2) => compiler.compile(schema2), language, pause);
  const { schema, refusals } = await checked(sandbox, request, inferred);
  await pause();
  const ofTypes = (0, import_sources_schema_tables_shared.columnsIn)(schema.tables).flatMap((column) => schema.warehouse?.factsAbout(column) ?? []);
  const constraints = inferConstraints([...ofTypes, ...inferred.facts]);
  const byName = new Map(schema.tables.map((table) => [table.name, table]));
  const wanted = [...new Set(sources.flatMap(({ relation }) => byName.get((0, import_run_warehouse_shared.sqlName)(relation)) ?? []))];
  const clock = request.head.invocation.startedAt;
  const makeRows = await rowMakerFor(wanted, schema, constraints, clock);
  const needed = request.head.project.buildGraph.withAncestors(request.due);
  const repair = { schema, constraints, tables: wanted, nodes: inferred.all, needed, makeRows, clock };
  const made = await repairedRows(sandbox, repair);
  const tables = new Map([...made].map(([table, rows]) => [table.name, { table, rows }]));
  return { schema, refusals, constraints, nodes: inferred.nodes, tables };
}
async function loadGenerated(connection, { schema, tables }) {
  for (const { table, rows } of tables.values()) await (0, import_database_refusals_shared.orRefusal)(loadTable(connection, schema, table, rows));
}
