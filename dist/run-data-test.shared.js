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
  Runner: () => Runner,
  isMicrobatch: () => isMicrobatch,
  mayDraw: () => mayDraw,
  orderOf: () => orderOf,
  projectHooks: () => projectHooks,
  schedule: () => schedule
});
module.exports = stdin_exports;
var import_run_plain_forms_shared = require("./run-plain-forms.shared.js");
var import_compile_context_unit_scope_shared = require("./compile-context-unit-scope.shared.js");
var import_run_explain_error_shared = require("./run-explain-error.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_compile_context_adapter_shared = require("./compile-context-adapter.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_flags_shared = require("./project-flags.shared.js");
var import_compile_context_consumer_view_shared = require("./compile-context-consumer-view.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_compile_context_cell_type_shared = require("./compile-context-cell-type.shared.js");
var import_run_translation_blanks_shared = require("./run-translation-blanks.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_words_shared = require("./words.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_crypto2 = require("node:crypto");
var POSTGRES_DRAWS = ["random", "tablesample", "uuidv4", "uuid_generate_v4"];
var WAREHOUSE_DRAWS = ["rand", "sample", "uuid", "uniform", "shuffle"];
function mayDraw(sql, warehouse) {
  const text = sql.toLowerCase();
  return (warehouse ? WAREHOUSE_DRAWS : POSTGRES_DRAWS).some((word) => text.includes(word));
}
var UUID_MAKERS = ["gen_random_uuid", "uuidv4", "uuid_generate_v4"];
async function seedable(sql, seed) {
  const { emit, isSameTree, loadParser, nodesIn, rewrite } = await __loadChunk("./sql-index.js");
  const parser = await loadParser();
  const query = parser.query(sql);
  if (!query || nodesIn(query).some(({ kind }) => kind === "opaque")) return sql;
  const repeatable = { kind: "literal", type: "number", value: String(seed) };
  const seeded = rewrite(query, (node) => {
    if (node.kind === "table" && node.sample)
      return { ...node, sample: { ...node.sample, seed: node.sample.seed ?? repeatable } };
    const makesUuid = node.kind === "call" && UUID_MAKERS.includes(node.name);
    return makesUuid && parser.expression("md5(random()::text)::uuid") || node;
  });
  return isSameTree(query, seeded) ? sql : emit(seeded);
}
var seedOf = (name) => (0, import_node_crypto.createHash)("sha256").update(name).digest().readUInt16BE();
async function withSeed(connection, name, work) {
  await connection.query(`select setseed(${seedOf(name) / 2 ** 16})`);
  try {
    return await work();
  } finally {
    await connection.query(`select setseed(${Math.random()})`).catch(() => {
    });
  }
}
async function withOneDraw({ connection, warehouse }, test, work) {
  if (!mayDraw(test.sql, warehouse)) return work(test.sql);
  const sql = warehouse ? test.sql : await seedable(test.sql, seedOf(test.name));
  return withSeed(connection, test.name, () => work(sql));
}
function descendantBits(order, graph) {
  const own = new Map(order.map((node, index) => [node.id, BigInt(index)]));
  const below = /* @__PURE__ */ new Map();
  for (const { id } of order.toReversed()) {
    let bits = 0n;
    for (const child of graph.childrenOf(id)) {
      const position = own.get(child);
      if (position !== void 0) bits |= (below.get(child) ?? 0n) | 1n << position;
    }
    below.set(id, bits);
  }
  return below;
}
function gatedBy(test, order, below) {
  let common = test.parents.map((id) => below.get(id) ?? 0n).reduce((left, right) => left & right);
  const first = [];
  while (common !== 0n) {
    const lowest = common & -common;
    const node = order[lowest.toString(2).length - 1];
    if (node) first.push(node);
    common &= ~(lowest | (below.get(node?.id ?? "") ?? 0n));
  }
  return first;
}
function orderOf(project, { due, testsGate, afterTheirModel }) {
  const involved = project.buildGraph.withAncestors(due);
  const nodes = [...project.nodes.values()].filter(({ id }) => involved.has(id));
  const waits = new Map(nodes.map(({ id }) => [id, [...project.buildGraph.parentsOf(id)]]));
  if (!testsGate) return new import_project_graph_shared.Graph(waits);
  const builds = nodes.filter((node) => !(0, import_project_nodes_shared.isTest)(node));
  const tests = nodes.filter((node) => node.kind === "test");
  for (const { id, parents } of tests) {
    if (parents.length !== 1) continue;
    const tested = `${parents[0]} tested`;
    if (!waits.has(tested)) waits.set(tested, [...parents]);
    waits.get(tested)?.push(id);
  }
  for (const { id } of builds) {
    waits.set(
      id,
      project.buildGraph.parentsOf(id).map((parent) => waits.has(`${parent} tested`) ? `${parent} tested` : parent)
    );
  }
  const joint = tests.filter((test) => test.parents.length > 1);
  const below = joint.length > 0 ? descendantBits(builds, project.buildGraph) : /* @__PURE__ */ new Map();
  for (const test of joint) for (const node of gatedBy(test, builds, below)) waits.get(node.id)?.push(test.id);
  const unitTests = nodes.filter((node) => node.kind === "unit_test" && !afterTheirModel?.has(node.id));
  const modelOf = (test) => (0, import_project_project_shared.nodeOf)(project, test.parents[0] ?? "").id;
  for (const test of unitTests) waits.set(test.id, [...waits.get(modelOf(test)) ?? []]);
  for (const test of unitTests) waits.get(modelOf(test))?.push(test.id);
  return new import_project_graph_shared.Graph(waits);
}
var NAMING_ARGUMENTS = [
  ["model", "column_name"],
  ["to", "field"]
];
var renderedBy = (0, import_memoized_shared.memoized)((_) => /* @__PURE__ */ new Map(), /* @__PURE__ */ new WeakMap());
function builtInTest(node, library) {
  if (node.kind !== "test" || !node.generic || node.generic.namespace !== void 0) return void 0;
  const { name } = node.generic;
  return library.isBuiltIn(`test_${name}`, node.package) ? name : void 0;
}
async function stencilOf(scope, sql) {
  const { library } = scope.environment;
  const [name, given] = [builtInTest(scope.node, library), scope.lookup(import_compile_context_adapter_shared.TEST_ARGUMENTS)];
  if (name === void 0 || !(given instanceof import_jinja_access_shared.Dict)) return void 0;
  const args = new Map(given.entries().map(([key2, value]) => [(0, import_jinja_access_shared.str)(key2), value]));
  const blanks = [];
  for (const [tableKey, columnKey] of NAMING_ARGUMENTS.filter(([key2]) => args.has(key2))) {
    const [table, column] = [args.get(tableKey), args.get(columnKey)];
    if (!(table instanceof import_compile_context_deferred_dict_shared.Relation) || typeof column !== "string") return void 0;
    const blank = (0, import_run_translation_blanks_shared.blankNames)(blanks.length);
    args.set(tableKey, blank.table).set(columnKey, blank.column);
    blanks.push({ table: table.render(), column });
  }
  const [rendered, key] = [renderedBy(library), `${name} ${(0, import_jinja_access_shared.repr)([...args].flat())}`];
  const blanked = rendered.get(key) ?? (0, import_jinja_access_shared.str)(await (0, import_jinja_access_shared.callValue)(scope.lookup(`test_${name}`) ?? null, [], args));
  rendered.set(key, blanked);
  return (0, import_run_translation_blanks_shared.filled)(blanked, blanks) === sql ? { sql: blanked, blanks } : void 0;
}
var PLAIN_THRESHOLD = /^(count\(\*\)|(!=|[<>]=?) ?\d{1,9})$/;
function limited(node, sql) {
  const limit = (0, import_project_config_shared.configText)(node, "limit");
  return limit === void 0 ? sql : `${sql}
limit ${limit}`;
}
async function store(job, sql) {
  const type = (0, import_project_config_shared.configText)(job.node, "store_failures_as") ?? "table";
  if (type !== "table" && type !== "view")
    throw new import_errors_shared.UserError(`\`store_failures_as\` must be table, view or ephemeral, but it is \`${type}\`.`);
  const target = job.target(type);
  await job.create(target, await job.existing(), (relation) => job.text("get_create_sql", relation, sql));
  await job.session.commit();
  return `select * from ${target.render()}`;
}
async function buildTest(job) {
  const { node, scope } = job;
  const header = (0, import_project_config_shared.configText)(node, "sql_header");
  if (header && (0, import_project_flags_shared.projectFlag)(job.compiler.project.root, "require_sql_header_in_test_configs"))
    await job.session.query(header);
  const thresholds = ["fail_calc", "warn_if", "error_if"].map((key) => (0, import_project_config_shared.configValue)(node, key) ?? null);
  const isPlain = thresholds.every((threshold) => PLAIN_THRESHOLD.test((0, import_jinja_access_shared.str)(threshold))) && !job.compiler.library.isOverridden("get_test_sql", node.package);
  const result = await withOneDraw(job.session, { name: node.name, sql: limited(node, job.sql) }, async (sql) => {
    const failing = (0, import_project_nodes_shared.storesFailures)(node, job.compiler.invocation.storeFailures) ? await store(job, sql) : sql;
    const counting = (query) => job.text("get_test_sql", query, ...thresholds, null);
    if (!isPlain) return job.session.send(await counting(failing));
    return job.session.sendInside(failing, counting, job.session.warehouse && await stencilOf(scope, failing));
  });
  scope.results.set("main", { response: import_compile_context_cell_type_shared.Response.of(result), table: (0, import_compile_context_adapter_shared.tableOf)(result) });
}
var SAMPLE_ROWS = 100;
function describeFailures(test, job, failures) {
  const calculation = (0, import_project_config_shared.configText)(test, "fail_calc");
  if (calculation !== "count(*)") return `The test's \`${calculation?.replace(/\s+/g, " ").trim()}\` is ${failures}.`;
  const column = `\`${test.generic?.column}\``;
  const [s, has, is] = failures === 1 ? ["s", "has", "is"] : ["", "have", "are"];
  switch (builtInTest(test, job.compiler.library)) {
    case "unique":
      return `${(0, import_words_shared.counted)(failures, `${column} value`)} appear${s} more than once.`;
    case "not_null":
      return `${(0, import_words_shared.counted)(failures, "row")} ${has} no ${column}.`;
    case "accepted_values":
      return `${(0, import_words_shared.counted)(failures, `${column} value`)} ${is} not among the accepted ones.`;
    case "relationships":
      return `${(0, import_words_shared.counted)(failures, "row")} ${has} a ${column} with no match in \`${(test.references.find((target) => target.name !== test.generic?.subject.name) ?? test.generic?.subject)?.name}\`.`;
    default:
      return `${(0, import_words_shared.counted)(failures, "row")} fail${s} this test.`;
  }
}
async function storingSql(test, job) {
  if (!test.generic || job.session.hasWritten) return void 0;
  const scope = job.compiler.scopeOf(test, job.session);
  scope.define(
    "should_store_failures",
    (0, import_jinja_access_shared.builtin)("should_store_failures", [], () => true)
  );
  try {
    return await job.compiler.compile(scope);
  } catch (error) {
    return (0, import_database_refusals_shared.unlessFatal)(error);
  }
}
async function sampleOf(test, job) {
  const { session } = job;
  for (const sql of /* @__PURE__ */ new Set([await storingSql(test, job) ?? job.sql, job.sql])) {
    const result = await (0, import_database_refusals_shared.orRefusal)(
      withOneDraw(
        session,
        { name: test.name, sql: limited(test, sql) },
        async (drawn) => session.connection.query(
          `select * from (
${await session.toPostgres(drawn)}
) dbt_internal_test limit ${SAMPLE_ROWS}`
        )
      )
    );
    if (!(result instanceof import_database_errors_shared.SqlError))
      return { sample: { columns: result.columns.map((column) => column.name), rows: session.shownRows(result) } };
  }
  return {};
}
function wholeNumber(test, value) {
  const number = value === null ? Number.NaN : Number((0, import_jinja_access_shared.str)(value));
  if (Number.isInteger(number)) return number;
  throw new import_errors_shared.UserError(
    `The test's \`${(0, import_project_config_shared.configText)(test, "fail_calc")}\` gave ${value === null ? "NULL" : "no whole number"}. Make \`fail_calc\` give one, as with coalesce(..., 0).`
  );
}
function isTrue(verdict = null) {
  return /^(y|yes|t|true|on|1)$/i.test((0, import_jinja_access_shared.str)(verdict));
}
async function judgeTest(test, job, withSample) {
  const rows = job.scope.results.get("main")?.table.rows ?? [];
  const [count = null, shouldWarn, shouldFail] = rows[0] ?? [];
  if (rows.length !== 1)
    throw new import_errors_shared.UserError(
      `The test's \`fail_calc\` gave ${(0, import_words_shared.counted)(rows.length, "row")}. It must be an aggregate, such as count(*).`
    );
  const failures = wholeNumber(test, count);
  const fails = isTrue(shouldFail) && (0, import_project_config_shared.configText)(test, "severity")?.toLowerCase() === "error";
  if (!fails && !isTrue(shouldWarn)) return { status: "pass", failures: 0, ...job.response };
  const { invocation, project } = job.compiler;
  return {
    status: fails || invocation.warnError || (0, import_project_flags_shared.failsOnWarning)(project.root, "LogTestResult") ? "fail" : "warn",
    failures,
    message: describeFailures(test, job, failures),
    ...withSample && await sampleOf(test, job)
  };
}
var Emptiness = class {
  constructor(compiler) {
    this.compiler = compiler;
  }
  compiler;
  answers = /* @__PURE__ */ new Map();
  /** Whether a test's pass proves nothing: its subject has no rows after `where`, or all its parents have none. */
  async isVacuous(test, session) {
    if (test.attachedTo !== void 0) return this.isEmpty(test.attachedTo, session, (0, import_project_config_shared.configText)(test, "where"));
    for (const parent of test.parents) if (!await this.isEmpty(parent, session)) return false;
    return test.parents.length > 0;
  }
  isEmpty(id, session, where) {
    const key = `${id} ${where}`;
    const answer = this.answers.get(key) ?? this.ask(id, session, where);
    this.answers.set(key, answer);
    return answer;
  }
  async ask(id, session, where) {
    const node = (0, import_project_project_shared.nodeOf)(this.compiler.project, id);
    if (!(0, import_project_nodes_shared.hasRelation)(node) || node.kind === "function") return false;
    const table = session.warehouse ? import_compile_context_deferred_dict_shared.Relation.of(this.compiler.invocation.database, node.relation).render() : (0, import_run_warehouse_shared.sqlName)(node.relation);
    const from = (0, import_project_nodes_shared.isEphemeral)(node) ? `(
${await this.compiler.compile(this.compiler.scopeOf(node, session))}
) ephemeral` : table;
    try {
      const { rows } = await session.send(`select 1 from ${from}${where ? ` where ${(0, import_jinja_access_shared.str)(where)}
` : ""} limit 1`);
      return rows.length === 0;
    } catch (error) {
      if (error instanceof import_database_errors_shared.SqlError) return false;
      throw error;
    }
  }
};
var SECONDS = { minute: 60, hour: 3600, day: 86400 };
function momentOf(value) {
  const moment = new Date(/[+-]\d\d:\d\d$/.test((0, import_jinja_access_shared.str)(value)) ? (0, import_jinja_access_shared.str)(value) : `${(0, import_jinja_access_shared.str)(value)}Z`);
  if (value instanceof import_jinja_modules_arguments_shared.PyDateTime) return moment;
  throw new import_errors_shared.UserError("The `loaded_at_field` is not a timestamp. Cast it, as in `loaded_on::timestamp`.");
}
async function checkFreshness(source, scope) {
  const { loadedAtField, loadedAtQuery, freshness } = source;
  if (loadedAtQuery)
    await scope.call("collect_freshness_custom_sql", scope.relation, await scope.renderText(loadedAtQuery));
  else if (loadedAtField)
    await scope.call("collect_freshness", scope.relation, loadedAtField, freshness?.filter ?? null);
  else throw new import_errors_shared.UserError("Postgres does not record when a table was loaded. Set `loaded_at_field` on this source.");
  const [newestCell = null, now = null] = scope.results.get("collect_freshness")?.table.rows[0] ?? [];
  const [newest, checkedAt] = [newestCell === null ? void 0 : momentOf(newestCell), momentOf(now)];
  const ageSeconds = (checkedAt.getTime() - (newest ?? /* @__PURE__ */ new Date("0001-01-01T00:00:00Z")).getTime()) / 1e3;
  const measured = { newest: newest?.toISOString() ?? null, checkedAt: checkedAt.toISOString(), ageSeconds };
  const exceeded = (limit2) => limit2 && ageSeconds > limit2.count * SECONDS[limit2.period] ? limit2 : void 0;
  const failed = exceeded(freshness?.errorAfter);
  const limit = failed ?? exceeded(freshness?.warnAfter);
  if (!limit) return { status: "pass", freshness: measured };
  const message = newest ? `The newest row is more than ${(0, import_words_shared.counted)(limit.count, limit.period)} old.` : "The table has no loaded row.";
  return { status: failed ? "error" : "warn", message, freshness: measured };
}
async function addIncrement(job, target, strategy) {
  const { node, scope, adapter } = job;
  await job.session.begin();
  const staged = await job.stage(target, job.sql);
  if (!(0, import_project_config_shared.hasContract)(node)) await adapter.catalog.widenColumns(staged, target);
  const onSchemaChange = await scope.call(
    "incremental_validate_on_schema_change",
    (0, import_project_config_shared.configValue)(node, "on_schema_change") ?? null
  );
  const changedColumns = await scope.call("process_schema_changes", onSchemaChange, staged, target);
  const given = import_jinja_access_shared.Dict.of({
    target_relation: target,
    temp_relation: staged,
    unique_key: node.config.get("unique_key") ?? null,
    dest_columns: (0, import_jinja_access_shared.truthy)(changedColumns) ? changedColumns : await adapter.catalog.columnsOf(target),
    incremental_predicates: node.config.get("predicates") ?? node.config.get("incremental_predicates") ?? null
  });
  await job.main((0, import_jinja_access_shared.str)(await (0, import_jinja_access_shared.callValue)(strategy, [given])));
}
async function buildIncremental(job) {
  const [target, existing] = [job.target("table"), await job.existing()];
  const strategy = job.adapter.strategyMacro((0, import_project_config_shared.configText)(job.node, "incremental_strategy") ?? "default");
  const adds = existing?.fields.type === "table" && !(0, import_jinja_access_shared.truthy)(await job.scope.call("should_full_refresh"));
  await job.withHooks(
    target,
    () => adds ? addIncrement(job, target, strategy) : job.createTable(target, existing, job.sql)
  );
}
var Job = class {
  constructor(scope, session, warehouse, compiler) {
    this.scope = scope;
    this.session = session;
    this.warehouse = warehouse;
    this.compiler = compiler;
    this.adapter = new import_compile_context_adapter_shared.Adapter(scope, session);
  }
  scope;
  session;
  warehouse;
  compiler;
  adapter;
  /** As in dbt, post-hooks run while the replaced table still holds the names of its indexes and constraints. */
  backup;
  get node() {
    return this.scope.node;
  }
  /** Read from the context, where a wrapping materialization may have replaced it. */
  get sql() {
    return (0, import_jinja_access_shared.str)(this.scope.lookup("sql") ?? "");
  }
  setSql(sql) {
    this.scope.setSql(sql);
  }
  /** Postgres's answer to the statement that the node exists for. */
  get response() {
    const response = this.scope.results.get("main")?.response;
    return response instanceof import_compile_context_cell_type_shared.Response ? { response } : {};
  }
  target(type) {
    const { identifier, warehouse } = this.node.relation;
    if (!warehouse && Buffer.byteLength(identifier) > import_compile_context_deferred_dict_shared.LONGEST_NAME) {
      throw new import_errors_shared.UserError(
        `\`${identifier}\` is longer than Postgres's ${import_compile_context_deferred_dict_shared.LONGEST_NAME} bytes for a name. Shorten it, or set an \`alias\`.`
      );
    }
    return this.scope.relation.with({ type });
  }
  /** What stands under the node's name now. */
  async existing() {
    const mayExist = this.warehouse.mayHold(this.node.relation);
    this.warehouse.add(this.node.relation);
    return mayExist ? this.adapter.catalog.find(this.scope.relation) : void 0;
  }
  async text(macro, ...args) {
    return (0, import_jinja_access_shared.str)(await this.scope.call(macro, ...args));
  }
  /** Runs the statement that the node exists for. */
  async main(sql, table) {
    const result = await (this.node.config.has("sql_header") ? this.session.query(sql) : this.session.send(sql));
    this.scope.results.set("main", { response: import_compile_context_cell_type_shared.Response.of(result), table: import_compile_context_cell_type_shared.EMPTY_TABLE });
    if (table) await this.analyze(table, result.rowCount ?? 0);
  }
  async analyze(table, rows) {
    if (rows < this.warehouse.rowsWorthAnalyzing) return;
    await this.session.connection.query(`analyze ${(0, import_sql_quoting_shared.qualifiedName)(table.stored.schema, table.stored.name)}`);
  }
  /** Makes `target` anew. What it replaces stays readable until then, as the model may select from it. */
  async create(target, existing, sqlFor) {
    const analyzed = (relation) => relation.fields.type === "view" ? void 0 : relation;
    if (!existing) return this.main(await sqlFor(target), analyzed(target));
    const intermediate = await this.scope.call("make_intermediate_relation", target);
    await this.session.begin();
    await this.main(await sqlFor(intermediate), analyzed(intermediate));
    if (this.node.kind === "model" && (0, import_project_config_shared.configList)(this.node, "post-hook").length > 0) {
      this.backup = await this.scope.call("make_backup_relation", target, existing.fields.type);
      await this.scope.call("drop_relation", this.backup);
      await this.scope.call("rename_relation", existing, this.backup);
    } else await this.scope.call("drop_relation", existing);
    await this.scope.call("rename_relation", intermediate, target);
  }
  async createTable(target, existing, sql) {
    const hasIndexes = this.node.config.has("indexes");
    if (hasIndexes) await this.session.begin();
    await this.create(target, existing, (relation) => this.text("get_create_table_as_sql", false, relation, sql));
    if (hasIndexes) await this.scope.call("create_indexes", target);
  }
  /** Builds `target` between the node's hooks, and then applies its grants and descriptions. */
  async withHooks(target, build) {
    const { scope, session, node } = this;
    const [before, after] = [(0, import_project_config_shared.configList)(node, "pre-hook"), (0, import_project_config_shared.configList)(node, "post-hook")];
    if (before.length > 0) await scope.call("run_hooks", before, false);
    if (before.length + after.length > 0) await session.begin();
    if (before.length > 0) await scope.call("run_hooks", before, true);
    await build();
    if (node.config.has("grants")) await scope.call("apply_grants", target, node.config.get("grants") ?? null);
    if (node.config.has("persist_docs")) await scope.call("persist_docs", target, scope.lookup("model") ?? null);
    if (after.length > 0) await scope.call("run_hooks", after, true);
    if (this.backup) await scope.call("drop_relation", this.backup);
    await session.commit();
    if (after.length > 0) await scope.call("run_hooks", after, false);
  }
  /** The rows of `sql` in a table that ends with the session. */
  async stage(target, sql) {
    const staged = await this.scope.call("make_temp_relation", target);
    await this.session.query(await this.text("get_create_table_as_sql", true, staged, sql));
    return staged;
  }
};
async function buildView(job) {
  const [target, existing] = [job.target("view"), await job.existing()];
  await job.withHooks(
    target,
    () => job.create(target, existing, (relation) => job.text("get_create_view_as_sql", relation, job.sql))
  );
}
async function buildTable(job) {
  const [target, existing] = [job.target("table"), await job.existing()];
  await job.withHooks(target, () => job.createTable(target, existing, job.sql));
}
async function buildMaterializedView(job) {
  const [target, existing] = [job.target("materialized_view"), await job.existing()];
  const refreshes = existing?.fields.type === target.fields.type && !(0, import_jinja_access_shared.truthy)(await job.scope.call("should_full_refresh"));
  await job.withHooks(target, async () => {
    if (refreshes) await job.main(await job.text("dbt_gate_update_materialized_view", target));
    else
      await job.create(
        target,
        existing,
        (relation) => job.text("get_create_materialized_view_as_sql", relation, job.sql)
      );
  });
}
var VOLATILITIES = { deterministic: "immutable", stable: "stable" };
async function buildFunction(job) {
  const { node } = job;
  if (node.kind !== "function" || node.returns === void 0) {
    throw new import_errors_shared.UserError(
      "This function has no return type. Describe it under `functions:` with `returns: {data_type: ...}`."
    );
  }
  const { warehouse } = job.session;
  const parameters = node.arguments.map((argument) => {
    const [name, type, fallback] = ["name", "data_type", "default_value"].map((key) => argument.get(key) ?? null);
    return `${warehouse === "redshift" ? "" : (0, import_jinja_access_shared.str)(name ?? null)} ${(0, import_jinja_access_shared.str)(type ?? null)}${fallback == null ? "" : ` default ${(0, import_jinja_access_shared.str)(fallback)}`}`;
  });
  const volatility = VOLATILITIES[(0, import_project_config_shared.configText)(node, "volatility") ?? ""] ?? "volatile";
  const target = job.target("function");
  const signature = `${target.render()} (${parameters.join(", ")}) returns ${node.returns} ${volatility}`;
  const body = warehouse ? `(
${job.sql}
)` : (0, import_sql_quoting_shared.quoteText)(job.sql);
  await job.withHooks(target, () => job.main(`create or replace function ${signature} language sql as ${body}`));
}
async function buildLatestPointer(job) {
  const { node, compiler, session, warehouse } = job;
  if (node.kind !== "model" || !node.pointer) return;
  if ((0, import_run_warehouse_shared.sqlName)(node.pointer) === (0, import_run_warehouse_shared.sqlName)(node.relation)) {
    throw new import_errors_shared.UserError(
      `The latest version of \`${node.name}\` is itself named \`${node.pointer.identifier}\`, so no view can point to it. Change its \`alias\`, or turn \`latest_version_pointer\` off.`
    );
  }
  const view = { ...node, relation: node.pointer, config: new import_jinja_access_shared.Dict() };
  const pointer = new Job(compiler.scopeOf(view, session), session, warehouse, compiler);
  pointer.setSql(`select * from ${job.scope.relation.render()}`);
  await buildView(pointer);
}
async function addVersions(job, target, strategy, versions) {
  const { scope, adapter } = job;
  await job.session.begin();
  const staged = await job.stage(target, versions);
  await adapter.catalog.widenColumns(staged, target);
  const added = await scope.call(
    "diff_columns",
    await adapter.catalog.columnsOf(staged),
    await adapter.catalog.columnsOf(target)
  );
  await scope.call("dbt_gate_require_meta_columns", added);
  await scope.call("create_columns", target, added);
  await job.main(await job.text("dbt_gate_snapshot_update", strategy, target, staged));
}
async function buildSnapshot(job) {
  const { scope, node } = job;
  const [target, existing] = [job.target("table"), await job.existing()];
  if (existing && existing.fields.type !== "table")
    throw new import_errors_shared.UserError(`\`${node.name}\` exists, but is not a table. Drop it first.`);
  await job.withHooks(target, async () => {
    const strategyMacro = await scope.call("strategy_dispatch", node.config.get("strategy") ?? null);
    const model = scope.lookup("model") ?? null;
    const strategy = await (0, import_jinja_access_shared.callValue)(strategyMacro, [
      model,
      "snapshotted_data",
      "source_data",
      (0, import_project_config_shared.fullConfig)(node),
      existing !== void 0
    ]);
    const versions = await job.text("build_snapshot_table", strategy, job.sql);
    await (existing ? addVersions(job, target, strategy, versions) : job.createTable(target, void 0, versions));
  });
}
var BUILT_IN = /* @__PURE__ */ new Map([
  ["view", buildView],
  ["table", buildTable],
  ["incremental", buildIncremental],
  ["materialized_view", buildMaterializedView],
  ["snapshot", buildSnapshot],
  ["seed", async (job) => (await __loadChunk("./run-materializations-seed.js")).buildSeed(job)],
  ["function", buildFunction],
  ["test", buildTest]
]);
function builtInNamed({ compiler: { invocation } }, name) {
  const { materializations } = invocation.adapter;
  const same = Object.hasOwn(materializations, name) ? materializations[name] : name;
  if (same) return BUILT_IN.get(same);
  return () => Promise.reject(new import_sql_errors_shared.UnsupportedSql(`The materialization \`${name}\` is not supported.`));
}
function asMacro(job, macroName) {
  const [, name, adapter = ""] = /^materialization_(\w+)_([a-z]+)$/.exec(macroName) ?? [];
  const build = name && (0, import_sql_dialect_titles_shared.adapterChain)(job.compiler.invocation.dialect).includes(adapter) ? builtInNamed(job, name) : void 0;
  return build && (0, import_jinja_access_shared.builtin)(macroName, [], () => build(job).then(() => import_jinja_access_shared.Dict.of({ relations: [job.scope.relation] })));
}
async function materialize(job) {
  const { scope, node } = job;
  const name = (0, import_project_config_shared.configText)(node, "materialized") ?? "view";
  const builtIn = name === "seed" && node.kind !== "seed" ? void 0 : builtInNamed(job, name);
  const own = job.compiler.library.materialization(name, builtIn !== void 0);
  if (own) {
    scope.natives = (macroName) => asMacro(job, macroName);
    const returned = await (0, import_jinja_access_shared.callValue)(scope.bind(own), []);
    if (job.compiler.invocation.adapter.autocommits) await job.session.commit();
    if (node.kind !== "test") job.warehouse.add(node.relation);
    const place = { file: own.block.file, line: own.block.line };
    if (node.kind !== "test" && !(returned instanceof import_jinja_access_shared.Dict && Array.isArray(returned.get("relations"))))
      throw new import_errors_shared.UserError(`The materialization \`${name}\` must end with \`return({'relations': [...]})\`.`, place);
    if (!scope.results.has("main"))
      throw new import_errors_shared.UserError(`The materialization \`${name}\` must run its SQL in \`statement('main')\`.`, place);
  } else if (builtIn) {
    await builtIn(job);
  } else {
    const { dialect, adapter } = job.compiler.invocation;
    const known = [
      "view",
      "table",
      "incremental",
      "materialized_view",
      "ephemeral",
      ...Object.keys(adapter.materializations)
    ];
    const advice = (0, import_suggest_shared.didYouMean)(name, known) || ` Add it to the project's macros, or choose another when \`target.type\` is ${dialect}.`;
    throw new import_errors_shared.UserError(`${import_sql_dialect_titles_shared.DIALECT_TITLES[dialect]} has no materialization \`${name}\`.${advice}`);
  }
  await buildLatestPointer(job);
}
var PRECISIONS = { year: 1, month: 2, day: 3, hour: 4 };
var MOST_EMPTY_BATCHES = 10;
function isMicrobatch(node) {
  return node.config.get("materialized") === "incremental" && node.config.get("incremental_strategy") === "microbatch";
}
function batchStart(moment, precision, offset) {
  const parts = [moment.getUTCFullYear(), moment.getUTCMonth(), moment.getUTCDate(), moment.getUTCHours()].slice(
    0,
    precision
  );
  const [year = 0, month = 0, day = 1, hour = 0] = parts.map(
    (part, index) => index === precision - 1 ? part + offset : part
  );
  return new Date(Date.UTC(year, month, day, hour));
}
var parsedMoment = (text) => /* @__PURE__ */ new Date(`${text.slice(0, 19).replace(" ", "T")}Z`);
function nodeForBatch(node, isFirst, isLast) {
  const config = node.config.copy();
  if (!isFirst) config.delete("pre-hook");
  if (!isLast) config.delete("post-hook");
  return { ...node, config };
}
async function periodsWithRows({ node, scope, session, compiler }, precision) {
  const periods = /* @__PURE__ */ new Set();
  for (const id of node.parents) {
    const parent = (0, import_project_project_shared.nodeOf)(compiler.project, id);
    const field = (0, import_project_config_shared.configText)(parent, "event_time");
    if (!field || !(0, import_project_nodes_shared.hasRelation)(parent) || (0, import_project_nodes_shared.isEphemeral)(parent)) continue;
    const period = await scope.call("date_trunc", "hour", `cast(${field} as timestamp)`);
    const { rows } = await session.send(
      `select distinct ${(0, import_jinja_access_shared.str)(period)} from ${import_compile_context_deferred_dict_shared.Relation.of(compiler.invocation.database, parent.relation).render()}`
    );
    for (const [moment] of rows) if (moment) periods.add(batchStart(parsedMoment(moment), precision, 0).getTime());
  }
  return periods;
}
async function worthBuilding(job, starts, precision) {
  if (!job.node.relation.warehouse || starts.length <= MOST_EMPTY_BATCHES) return starts;
  const periods = await periodsWithRows(job, precision);
  job.compiler.invocation.notice({
    message: `A \`microbatch\` model with over ${MOST_EMPTY_BATCHES} batches was built for its first, its last and those in which an input has rows.`
  });
  return starts.filter((start, index) => index === 0 || index === starts.length - 1 || periods.has(start.getTime()));
}
async function buildMicrobatches(whole) {
  const { node, scope, session, warehouse, compiler } = whole;
  const precision = PRECISIONS[(0, import_project_config_shared.configText)(node, "batch_size") ?? ""] ?? 1;
  const begin = parsedMoment((0, import_project_config_shared.configText)(node, "begin") ?? "");
  const now = compiler.invocation.startedAt;
  const continues = (0, import_jinja_access_shared.truthy)(await scope.call("is_incremental"));
  const first = continues ? batchStart(now, precision, -Number((0, import_project_config_shared.configText)(node, "lookback"))) : batchStart(begin, precision, 0);
  const starts = [];
  for (let start = first; start <= now; start = batchStart(start, precision, 1)) starts.push(start);
  let sql = "";
  for (const start of await worthBuilding(whole, starts, precision)) {
    const end = batchStart(start, precision, 1);
    const batchScope = compiler.scopeOf(nodeForBatch(node, start === first, end > now), session);
    batchScope.batch = { start: start.toISOString(), end: end.toISOString() };
    const id = start.toISOString().replace(/[-:]/g, "").slice(0, [4, 6, 8, 11][precision - 1]);
    batchScope.modelFields = {
      batch: import_jinja_access_shared.Dict.of({ id, event_time_start: (0, import_jinja_modules_data_functions_shared.utcDateTime)(start), event_time_end: (0, import_jinja_modules_data_functions_shared.utcDateTime)(end) })
    };
    const job = new Job(batchScope, session, warehouse, compiler);
    sql = await compiler.compile(batchScope);
    job.setSql(sql);
    if (start !== first)
      batchScope.define(
        "should_full_refresh",
        (0, import_jinja_access_shared.builtin)("should_full_refresh", [], () => false)
      );
    await buildIncremental(job);
    await session.end();
  }
  return sql;
}
var OF_GRAMMAR = /^(syntax error at|trailing junk|.* in FROM must have an alias)/;
async function asNewerSyntax(engine, outcome) {
  const { refusal, location } = outcome;
  if (engine !== "local" || !refusal || !OF_GRAMMAR.test(refusal.message)) return outcome;
  const parse = await (await __loadChunk("./sql-postgres-library.js")).loadRawParser();
  if (!parse(refusal.fields.sql)) return outcome;
  const message = `This SQL needs a later Postgres than the machine's, which says: ${refusal.message}. Set \`engine\` to pglite, or give a \`postgres-url\`.`;
  return { status: "error", message, unsupported: message, location };
}
function projectHooks(project, moment) {
  const rank = ({ package: owner }) => owner === project.root.name ? "1" : `0${owner}`;
  return [...project.nodes.values()].flatMap((node) => node.kind === "operation" && node.moment === moment ? node : []).sort(
    (left, right) => rank(left).localeCompare(rank(right)) || left.name.length - right.name.length || (left.name < right.name ? -1 : 1)
  );
}
function timingView(startedAt, seconds) {
  return Object.entries({ compile: 0, execute: seconds }).map(([name, taken]) => {
    const completedAt = new Date(startedAt.getTime() + taken * 1e3);
    return (0, import_compile_context_deferred_dict_shared.serializable)(
      import_jinja_access_shared.Dict.of({ name, started_at: startedAt.toISOString(), completed_at: completedAt.toISOString() })
    );
  });
}
function resultView({ project, invocation }, id, outcome) {
  const { freshness, response, seconds, sql } = outcome;
  const node = (0, import_project_project_shared.nodeOf)(project, id);
  const view = (0, import_compile_context_consumer_view_shared.nodeView)(node, invocation.database);
  if ((0, import_project_nodes_shared.hasCode)(node)) {
    view.set("compiled", sql !== void 0);
    view.set("compiled_code", sql ?? null);
  }
  const fields = {
    node: (0, import_compile_context_deferred_dict_shared.asObject)(view),
    status: outcome.status,
    message: outcome.message ?? (node.kind === "test" ? void 0 : response?.message) ?? null,
    failures: outcome.failures ?? null,
    execution_time: new import_jinja_access_shared.Float(seconds ?? 0),
    thread_id: "MainThread",
    timing: seconds === void 0 ? [] : timingView(invocation.startedAt, seconds),
    adapter_response: import_jinja_access_shared.Dict.of(
      response ? { _message: response.message, code: response.code, rows_affected: response.rowsAffected } : {}
    ),
    agate_table: null,
    batch_results: null,
    ...freshness && {
      max_loaded_at: freshness.newest,
      snapshotted_at: freshness.checkedAt,
      age: new import_jinja_access_shared.Float(freshness.ageSeconds)
    }
  };
  const serialized = () => import_jinja_access_shared.Dict.of({ ...fields, node: view });
  return new import_jinja_access_shared.PyModule("RunResult", {
    ...fields,
    status: new import_compile_context_deferred_dict_shared.Choice(outcome.status),
    to_dict: (0, import_jinja_access_shared.builtin)("to_dict", ["omit_none?"], serialized)
  });
}
function describeRun(scope, compiler, outcomes) {
  const ran = [...outcomes].filter(([id]) => (0, import_project_project_shared.nodeOf)(compiler.project, id).kind !== "operation");
  const built = ran.filter(([, { status }]) => status === "success").map(([id]) => (0, import_project_project_shared.nodeOf)(compiler.project, id));
  const schemas = [...new Set(built.filter(import_project_nodes_shared.isBuilt).map((node) => node.relation.schema))];
  scope.define(
    "results",
    ran.map(([id, outcome]) => resultView(compiler, id, outcome))
  );
  scope.define("schemas", schemas);
  scope.define(
    "database_schemas",
    schemas.map((schema) => new import_jinja_access_shared.Tuple([compiler.invocation.database, schema]))
  );
}
function blockingHook(project, hasFailed) {
  if (!(0, import_project_flags_shared.projectFlag)(project.root, "skip_nodes_if_on_run_start_fails")) return void 0;
  return projectHooks(project, "on-run-start").find(({ id }) => hasFailed(id))?.id;
}
async function schedule(steps) {
  const { order, due, concurrency, failFast, blocker, batch, run, skip } = steps;
  const ids = order.sorted();
  const waiting = new Map(ids.map((id) => [id, order.parentsOf(id).length]));
  const ready = ids.filter((id) => waiting.get(id) === 0);
  const blockedBy = /* @__PURE__ */ new Map();
  const putOff = [];
  const gathered = [];
  const batched = /* @__PURE__ */ new Set();
  let idle = deferred();
  let [next, running] = [0, 0];
  let firstFailure = blocker;
  let crash;
  function finish(id, cause) {
    for (const child of order.childrenOf(id)) {
      if (cause !== void 0 && !blockedBy.has(child)) blockedBy.set(child, cause);
      const left = (waiting.get(child) ?? 0) - 1;
      waiting.set(child, left);
      if (left === 0) ready.push(child);
    }
  }
  async function runStep(id) {
    const stops = await run(id);
    if (stops === true && failFast) firstFailure ??= id;
    if (stops === "later") putOff.push(id);
    else finish(id, stops ? id : void 0);
  }
  async function prepareBatch() {
    const members = gathered.splice(0);
    for (const id of members) batched.add(id);
    await batch?.prepare(members);
    ready.push(...members);
  }
  async function occupy(work) {
    running++;
    try {
      await work();
    } catch (error) {
      crash ??= { error };
    }
    running--;
    advance();
  }
  function start(id) {
    const cause = blockedBy.get(id) ?? firstFailure;
    if (!due.has(id) || cause !== void 0) {
      if (due.has(id) && cause !== void 0) skip(id, cause);
      finish(id, cause);
    } else if (!batched.has(id) && batch?.takes(id)) gathered.push(id);
    else void occupy(() => runStep(id));
  }
  function advance() {
    while (!crash && running < concurrency) {
      const id = gathered.length === batch?.size ? void 0 : ready[next];
      if (id !== void 0) {
        next++;
        start(id);
      } else if (gathered.length > 0) void occupy(prepareBatch);
      else break;
    }
    if (running === 0) idle.resolve();
  }
  advance();
  await idle.promise;
  while (!crash && putOff.length > 0) {
    await steps.whenIdle?.();
    ready.push(...putOff.splice(0));
    idle = deferred();
    advance();
    await idle.promise;
  }
  if (crash) throw crash.error;
}
function deferred() {
  let resolve = () => {
  };
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
async function createSchemas(compiler, warehouse, nodes) {
  const { library, project } = compiler;
  const owner = project.root.name;
  const macro = library.isOverridden("create_schema", owner) ? library.find("create_schema", owner) : void 0;
  if (!macro) return warehouse.createSchemasFor(nodes.map(({ relation }) => relation));
  await (0, import_run_session_shared.withSession)(warehouse.database, async (session) => {
    const { rows } = await session.connection.query("select nspname from pg_catalog.pg_namespace");
    const present = new Set(rows.flat());
    for (const node of nodes) {
      const { schema } = (0, import_project_nodes_shared.storedName)(node.relation);
      if (present.has(schema)) continue;
      present.add(schema);
      const scope = compiler.scopeOf(node, session);
      const { relation } = scope;
      try {
        await (0, import_jinja_access_shared.callValue)(scope.bind(macro), [relation.with({ path: { ...relation.fields.path, identifier: null } })]);
        await session.commit();
      } catch (error) {
        if (!(error instanceof import_database_errors_shared.SqlError)) throw error;
        const message = `The project's \`create_schema\` failed for \`${schema}\`. Postgres says: ${error.message}.`;
        const { block } = library.own("create_schema", owner) ?? library.dispatch("create_schema", "dbt", owner);
        throw new import_errors_shared.UserError(message, { file: block.file, line: block.line }, { cause: error });
      }
    }
  });
}
var BATCH_MILLISECONDS = 200;
var SAVED_MILLISECONDS = 0.5;
var PLAIN_CONFIG = Object.entries({
  fail_calc: "count(*)",
  warn_if: "!= 0",
  error_if: "!= 0",
  limit: void 0,
  sql_header: void 0
});
var TestBatches = class {
  constructor(compiler, database, settings) {
    this.compiler = compiler;
    this.database = database;
    this.settings = settings;
  }
  compiler;
  database;
  settings;
  size = 32;
  passes = /* @__PURE__ */ new Map();
  /** Batches end once the lost ones have cost more than the others saved. */
  milliseconds = BATCH_MILLISECONDS;
  takes(id) {
    const { library, invocation, project } = this.compiler;
    const node = (0, import_project_project_shared.nodeOf)(project, id);
    if (node.kind !== "test" || this.database.concurrency === 1 || this.milliseconds <= 0) return false;
    return builtInTest(node, library) !== void 0 && PLAIN_CONFIG.every(([key, plain]) => (0, import_project_config_shared.configText)(node, key) === plain) && (0, import_project_config_shared.configText)(node, "materialized") === "test" && !node.parents.some((parent) => (0, import_project_nodes_shared.isEphemeral)((0, import_project_project_shared.nodeOf)(project, parent))) && !library.materialization("test", true) && !library.isOverridden("get_test_sql", node.package) && !(0, import_project_nodes_shared.storesFailures)(node, invocation.storeFailures);
  }
  /** The outcome of a test that a batch saw pass. */
  passOf(id) {
    return this.passes.get(id);
  }
  prepare(ids) {
    const tests = ids.map((id) => (0, import_project_project_shared.nodeOf)(this.compiler.project, id)).filter((node) => node.kind === "test");
    return (0, import_run_session_shared.withSession)(this.database, async (session) => {
      const started = performance.now();
      const compiled = await this.compile(tests, session);
      if (session.readRows || session.hasWritten) return;
      const translations = session.warehouse && await session.translateStencils(compiled.map((one) => one.stencil));
      const queries = compiled.flatMap((one, place) => {
        const query = translations ? translations[place] : one.sql;
        return query === void 0 ? [] : { ...one, query };
      });
      const counts = queries.length > 0 ? await this.count(queries, session) : void 0;
      if (!counts) return;
      const passed = {
        status: "pass",
        failures: 0,
        response: import_compile_context_cell_type_shared.Response.of(counts),
        seconds: (performance.now() - started) / 1e3 / queries.length,
        ...session.warehouse && { postgresSql: "" }
      };
      for (const { test, sql } of queries.filter((_, place) => counts.rows[0]?.[place] === "0")) {
        const isVacuous = await this.settings.isVacuous(test, session);
        this.passes.set(test.id, { ...passed, sql, ...isVacuous && { vacuous: true } });
        this.milliseconds += SAVED_MILLISECONDS;
      }
    }).catch(import_database_refusals_shared.unlessFatal);
  }
  async compile(tests, session) {
    const compiled = [];
    for (const test of tests) {
      try {
        const scope = this.compiler.scopeOf(test, session);
        const sql = await this.compiler.compile(scope);
        if (!this.settings.draws(test, sql))
          compiled.push({ test, sql, stencil: session.warehouse && await stencilOf(scope, sql) });
      } catch (error) {
        (0, import_database_refusals_shared.unlessFatal)(error);
      }
    }
    return compiled;
  }
  /** One row, with the count of each query's rows. */
  async count(queries, session) {
    const secret = (0, import_node_crypto2.randomBytes)(6).toString("hex");
    const label = (place) => `t${secret}_${place}`;
    const counts = queries.map(({ query }, place) => `(select count(*) from (
${query}
) t) as ${label(place)}`);
    const limit = `select pg_catalog.set_config('statement_timeout', '${BATCH_MILLISECONDS}', true)`;
    const started = performance.now();
    const result = await (0, import_database_refusals_shared.orRefusal)(session.connection.query(`${limit};
select ${counts.join(",\n")}`));
    const spent = performance.now() - started;
    if (spent >= BATCH_MILLISECONDS) await (0, import_database_refusals_shared.orRefusal)(session.connection.query("select"));
    const isWhole = !(result instanceof import_database_errors_shared.SqlError) && queries.every((_, place) => result.columns[place]?.name === label(place));
    if (isWhole) return result;
    this.milliseconds -= spent;
    return void 0;
  }
};
var Runner = class {
  constructor(compiler, warehouse, settings) {
    this.compiler = compiler;
    this.warehouse = warehouse;
    this.settings = settings;
    this.emptiness = new Emptiness(compiler);
  }
  compiler;
  warehouse;
  settings;
  outcomes = /* @__PURE__ */ new Map();
  /** The nodes whose own template changed the database, as `run_query` can. */
  writingTemplates = /* @__PURE__ */ new Set();
  emptiness;
  drawingViews = /* @__PURE__ */ new Set();
  /** Creates the schemas that the nodes land in. */
  prepare(ids) {
    const { project, invocation } = this.compiler;
    const lands = (node) => (0, import_project_nodes_shared.isBuilt)(node) || node.kind === "function" || (0, import_project_nodes_shared.storesFailures)(node, invocation.storeFailures);
    const nodes = [...ids].map((id) => (0, import_project_project_shared.nodeOf)(project, id));
    return createSchemas(this.compiler, this.warehouse, nodes.filter(lands));
  }
  /** As in dbt, a hook that fails skips the later ones. */
  async runHooks(moment) {
    const hooks = projectHooks(this.compiler.project, moment);
    let failed;
    for (const hook of hooks) {
      const outcome = failed === void 0 ? await this.runNode(hook) : { status: "skipped", skippedBehind: failed };
      if (this.isFatal(outcome)) failed = hook.id;
      this.record(hook, outcome);
    }
    if (hooks.length > 0) await this.warehouse.survey();
  }
  /** `stops` says whether a failure skips the nodes below it. A node that `shortcut` has an outcome for does not run. */
  async run(plan, stops = () => true, shortcut) {
    const { project } = this.compiler;
    const { concurrency, reused } = this.warehouse.database;
    const { failFast, replaces = reused, recovery } = this.settings;
    const taken = /* @__PURE__ */ new Map();
    let recovered = /* @__PURE__ */ new Map();
    const batches = new TestBatches(this.compiler, this.warehouse.database, {
      draws: (test, sql) => this.draws(test, sql),
      isVacuous: (test, session) => this.isVacuous(test, session)
    });
    await schedule({
      order: orderOf(project, plan),
      due: plan.due,
      // Replacing a table drops the views on it, and two such drops at once can deadlock.
      concurrency: replaces ? 1 : concurrency,
      failFast: failFast || (0, import_project_flags_shared.projectFlag)(project.root, "fail_fast"),
      blocker: blockingHook(project, (id) => this.isFatal(this.outcomes.get(id))),
      batch: batches,
      run: async (id) => {
        const node = (0, import_project_project_shared.nodeOf)(project, id);
        const outcome = recovered.get(id) ?? batches.passOf(id) ?? await shortcut?.outcomeOf(node) ?? await this.runNode(node);
        if (!recovered.has(id) && recovery?.takes(node, outcome)) {
          taken.set(id, outcome);
          return "later";
        }
        this.record(node, outcome);
        const letsChildrenRun = node.kind === "function" ? !this.isFatal(outcome) : node.kind === "model" && node.config.get("on_error") === "continue";
        return (0, import_run_outcome_shared.isFailure)(outcome) && !outcome.standIn && !letsChildrenRun && stops(node, outcome);
      },
      whenIdle: async () => {
        const sorted = new Map([...taken].sort(([left], [right]) => (0, import_words_shared.compareText)(left, right)));
        recovered = await recovery?.recover(this, sorted, plan.due) ?? sorted;
        taken.clear();
      },
      skip: (id, behind) => this.record((0, import_project_project_shared.nodeOf)(project, id), { status: "skipped", skippedBehind: behind })
    });
  }
  /** Runs one node on a connection of its own, and records nothing. */
  runNode(whole) {
    const spared = this.outcomes.get(whole.id)?.spared;
    const node = (0, import_run_plain_forms_shared.asAdapterBuilds)(spared ? (0, import_run_plain_forms_shared.without)(whole, spared.parts) : whole, this.compiler.invocation.adapter);
    const { standIn } = this.settings;
    if (standIn && node.kind === "model" && this.compiler.project.fixtures.has(node.id))
      return standIn(node).then(
        () => ({ status: "success" }),
        (error) => (0, import_run_explain_error_shared.errorOutcome)(node, error)
      );
    return (0, import_run_session_shared.withSession)(this.warehouse.database, async (session) => {
      const started = performance.now();
      let sql;
      const outcome = await this.execute(node, session, (compiled) => {
        sql = compiled;
      }).catch(async (error) => {
        const failure = (0, import_run_explain_error_shared.asCaller)(this.compiler.project, node, (0, import_run_explain_error_shared.errorOutcome)(node, error));
        return {
          inEphemeral: this.compiler.cameFromEphemeral(error),
          ...session.warehouse ? failure : await asNewerSyntax(this.warehouse.database.engine, failure)
        };
      });
      const translation = session.warehouse && { postgresSql: await translationOf(node, outcome, sql, session) };
      const timed = { sql, ...translation, seconds: (performance.now() - started) / 1e3, ...outcome };
      return this.warehouse.database.withholdsValues ? (0, import_run_explain_error_shared.withoutValues)(node, timed, session.readRows) : timed;
    });
  }
  /** Whether the node's random numbers are to be the same on every run. A view draws its own anew for each reader. */
  isSeeded(node, sql) {
    const { engine, reused } = this.warehouse.database;
    if (engine === "pg-mem" || (this.settings.replaces ?? reused)) return false;
    const draws = this.draws(node, sql);
    if (draws && (0, import_project_config_shared.configText)(node, "materialized") === "view") this.drawingViews.add(node.id);
    return draws;
  }
  draws(node, sql) {
    const { project, invocation } = this.compiler;
    const readsDraw = () => (0, import_project_inputs_shared.inputsOf)(project, node).relations.some(({ id }) => this.drawingViews.has(id));
    return mayDraw(sql, (0, import_sql_dialect_titles_shared.warehouseOf)(invocation.dialect)) || this.drawingViews.size > 0 && readsDraw();
  }
  async isVacuous(test, session) {
    return this.settings.vacuity && this.emptiness.isVacuous(test, session);
  }
  isFatal(outcome) {
    return outcome !== void 0 && (0, import_run_outcome_shared.isFailure)(outcome) && !this.settings.recovery?.excuses(outcome);
  }
  record(node, outcome) {
    this.outcomes.set(node.id, outcome);
    this.settings.onOutcome?.(node, outcome);
  }
  async execute(node, session, onCompiled) {
    const { compiler } = this;
    if (node.kind === "unit_test") return (0, import_compile_context_unit_scope_shared.runUnitTest)(node, compiler, session, onCompiled);
    if (!(0, import_project_nodes_shared.hasRelation)(node)) return { status: "no-op", failures: 0 };
    const scope = compiler.scopeOf(node, session);
    if (node.kind === "source") {
      return checkFreshness(node, scope).catch((error) => ({
        ...(0, import_run_explain_error_shared.errorOutcome)(node, error),
        status: "runtime error"
      }));
    }
    if (node.kind === "operation" && node.moment === "on-run-end") describeRun(scope, compiler, this.outcomes);
    const job = new Job(scope, session, this.warehouse, compiler);
    if (isMicrobatch(node)) {
      onCompiled(await buildMicrobatches(job));
      return { status: "success" };
    }
    if ((0, import_project_nodes_shared.hasCode)(node)) {
      job.setSql(await compiler.compile(scope));
      onCompiled(job.sql);
      if (session.hasWritten && node.kind !== "operation") this.writingTemplates.add(node.id);
    }
    if (node.kind === "operation") await runOperation(job.sql, scope);
    else if ((0, import_project_nodes_shared.isEphemeral)(node))
      await session.connection.query(`select * from (
${await session.toPostgres(job.sql)}
) ephemeral limit 0`);
    else if (this.isSeeded(node, job.sql)) await withSeed(session.connection, node.name, () => materialize(job));
    else await materialize(job);
    if (node.kind !== "test") return { status: "success", ...job.response };
    const outcome = await judgeTest(node, job, this.settings.samples);
    const isVacuous = outcome.status === "pass" && await this.isVacuous(node, session);
    return isVacuous ? { ...outcome, vacuous: true } : outcome;
  }
};
async function translationOf(node, { status }, sql = "", session) {
  const isRead = node.kind === "test" ? status === "fail" || status === "warn" : status === "success";
  if (!isRead || !["model", "snapshot", "test"].includes(node.kind)) return "";
  return await session.toPostgres(sql).catch(import_database_refusals_shared.unlessFatal) ?? "";
}
async function runOperation(sql, { session }) {
  if (sql.trim() !== "") await session.query(sql);
  await session.commit();
}
