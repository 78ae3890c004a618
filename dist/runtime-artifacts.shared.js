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
  BUILT_KINDS: () => BUILT_KINDS,
  HOOK_REASON: () => HOOK_REASON,
  affectedBy: () => affectedBy,
  belowMadeUpRows: () => belowMadeUpRows,
  buildHead: () => buildHead,
  isRunnable: () => isRunnable,
  keeping: () => keeping,
  lineageOf: () => lineageOf,
  listOrigins: () => listOrigins,
  loadSources: () => loadSources,
  nameOf: () => nameOf,
  resultOf: () => resultOf,
  sameReason: () => sameReason,
  sourceRequest: () => sourceRequest,
  standInFor: () => standInFor,
  startHead: () => startHead,
  withNeeds: () => withNeeds,
  writeArtifact: () => writeArtifact,
  writeCompiled: () => writeCompiled,
  writeFreshness: () => writeFreshness,
  writeRunResults: () => writeRunResults
});
module.exports = stdin_exports;
var import_sources_fixtures_loader_shared = require("./sources-fixtures-loader.shared.js");
var import_sources_needs_shared = require("./sources-needs.shared.js");
var import_run_data_test_shared = require("./run-data-test.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_path = require("node:path");
function compiledPath(node) {
  const ownsFile = node.kind !== "snapshot" && node.path.toLowerCase().endsWith(".sql");
  const name = node.kind === "test" ? node.relation.identifier : node.name;
  const path = ownsFile ? node.path : `${node.path}/${node.kind === "operation" ? "hooks/" : ""}${name.replace(/[^\p{L}\p{N}_.-]/gu, "_").slice(0, 200)}.sql`;
  return `compiled/${node.package}${import_node_path.posix.join("/", path)}`;
}
function writeCompiled(target, node, sql) {
  target.write(compiledPath(node), sql);
}
function writeArtifact({ target, invocation }, file, schema, body, metadata = {}) {
  const heading = {
    dbt_schema_version: `https://schemas.getdbt.com/dbt/${schema}.json`,
    dbt_version: import_compile_invocation_shared.DBT_VERSION,
    generated_at: (/* @__PURE__ */ new Date()).toISOString(),
    invocation_id: invocation.id,
    env: {}
  };
  target.write(file, JSON.stringify({ metadata: { ...heading, ...metadata }, ...body }));
}
function timing({ seconds = 0 }) {
  return { timing: [], thread_id: "MainThread", execution_time: seconds, adapter_response: {} };
}
function elapsed({ startedAt }) {
  return (Date.now() - startedAt.getTime()) / 1e3;
}
function writeRunResults(context, project, outcomes) {
  const { command, database } = context.invocation;
  const results = [...outcomes].flatMap(([id, outcome]) => {
    const node = (0, import_project_project_shared.nodeOf)(project, id);
    if (node.kind === "source") return [];
    return {
      status: outcome.inEphemeral ? "skipped" : outcome.status,
      ...timing(outcome),
      message: outcome.message ?? null,
      failures: outcome.failures ?? null,
      unique_id: id,
      compiled: outcome.sql !== void 0,
      compiled_code: (0, import_run_outcome_shared.shownSql)(outcome) ?? null,
      relation_name: (0, import_project_nodes_shared.isBuilt)(node) ? import_compile_context_deferred_dict_shared.Relation.of(database, node.relation).render() : null
    };
  });
  writeArtifact(context, "run_results.json", "run-results/v6", {
    results,
    elapsed_time: elapsed(context.invocation),
    args: { which: command }
  });
}
function writeFreshness(context, project, outcomes) {
  const limit = (given) => given ?? { count: null, period: null };
  const results = [...outcomes].flatMap(([id, outcome]) => {
    const node = (0, import_project_project_shared.nodeOf)(project, id);
    if (node.kind !== "source") return [];
    const { freshness: measured, status } = outcome;
    if (!measured) return [];
    const { warnAfter, errorAfter, filter = null } = node.freshness ?? {};
    return [
      {
        unique_id: id,
        max_loaded_at: measured.newest ?? "0001-01-01T00:00:00Z",
        snapshotted_at: measured.checkedAt,
        max_loaded_at_time_ago_in_s: measured.ageSeconds,
        status,
        criteria: { warn_after: limit(warnAfter), error_after: limit(errorAfter), filter },
        ...timing(outcome)
      }
    ];
  });
  writeArtifact(context, "sources.json", "sources/v3", { results, elapsed_time: elapsed(context.invocation) });
}
function sameReason(ids, reason) {
  return new Map([...ids].map((id) => [id, reason]));
}
function keeping(project, selection, keeps) {
  return new Map([...selection].filter(([id]) => keeps((0, import_project_project_shared.nodeOf)(project, id))));
}
function affectedBy(project, changes) {
  const reachesReaders = ({ aspects }) => aspects.some((aspect) => aspect !== "freshness");
  const starts = [...changes].filter(([, change]) => reachesReaders(change)).map(([id]) => id);
  const origins = new Map((0, import_project_graph_shared.spread)(starts, project.buildGraph.childrenOf));
  for (const id of changes.keys()) if (!origins.has(id)) origins.set(id, id);
  const reasonOf = (id, origin) => changes.get(id)?.reason ?? `is downstream of \`${(0, import_project_nodes_shared.displayName)((0, import_project_project_shared.nodeOf)(project, origin))}\`, which changed`;
  return new Map([...origins].map(([id, origin]) => [id, reasonOf(id, origin)]));
}
function isRunnable(node) {
  return !((0, import_project_nodes_shared.hasCode)(node) && node.code.source === "") && !(0, import_project_nodes_shared.isEphemeral)(node);
}
function withNeeds(project, selection, exists = () => false) {
  const readsNothing = (node) => "properties" in node || node.kind === "model" && project.fixtures.has(node.id);
  const parentsOf = (id) => readsNothing((0, import_project_project_shared.nodeOf)(project, id)) ? [] : project.buildGraph.parentsOf(id).filter((parent) => !exists((0, import_project_project_shared.nodeOf)(project, parent)));
  const all = new Map(selection);
  for (const [id, origin] of (0, import_project_graph_shared.spread)(selection.keys(), parentsOf)) {
    const node = (0, import_project_project_shared.nodeOf)(project, id);
    if (all.has(id) || !((0, import_project_nodes_shared.isBuilt)(node) || node.kind === "function") || !isRunnable(node)) continue;
    all.set(id, `is needed by \`${(0, import_project_nodes_shared.displayName)((0, import_project_project_shared.nodeOf)(project, origin))}\``);
  }
  return all;
}
var BUILT_KINDS = [
  "model",
  "seed",
  "snapshot",
  "test",
  "unit_test",
  "function",
  "exposure",
  "saved_query"
];
function nameOf(node) {
  const isSemantic = node.kind === "metric" || node.kind === "semantic_model" || node.kind === "saved_query";
  return { id: node.id, name: (0, import_project_nodes_shared.displayName)(node), kind: isSemantic ? "exposure" : node.kind };
}
function resultOf(project, node, outcome, reason) {
  const { status, failures = null, seconds = 0, message, detail, location, sample, vacuous, skippedBehind } = outcome;
  const { id, name, kind } = nameOf(node);
  return {
    id,
    name,
    kind,
    status,
    failures,
    reason,
    location: location ?? node.location,
    seconds: Math.round(seconds * 1e3) / 1e3,
    message,
    detail,
    source_line: (0, import_runtime_problem_shared.sourceLine)(project.root.files, location).source_line,
    sql: (0, import_run_outcome_shared.shownSql)(outcome),
    sample,
    unsupported: outcome.unsupported,
    stand_in: outcome.standIn,
    vacuous,
    skipped_behind: skippedBehind,
    attached_to: node.kind === "test" ? node.attachedTo : void 0
  };
}
function lineageOf(project, ids, changed) {
  const { buildGraph } = project;
  const shown = buildGraph.withAncestors(ids);
  return [...shown].map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter((node) => node.kind !== "operation").map((node) => ({
    ...nameOf(node),
    parents: buildGraph.parentsOf(node.id),
    ...!(0, import_project_nodes_shared.isTest)(node) && { file: node.location.file },
    ...(0, import_project_nodes_shared.isEphemeral)(node) && { ephemeral: true },
    ...changed.has(node.id) && { changed: true }
  }));
}
function sourceRequest({ generateSources, keepDatabase, fullRefresh }, { compiler, warehouse }, due) {
  return {
    head: compiler,
    warehouse,
    due,
    generates: generateSources,
    renews: keepDatabase && fullRefresh,
    originOf: ({ relation }) => warehouse.cloned.has((0, import_run_warehouse_shared.sqlName)(relation)) ? "template-database" : "setup-sql"
  };
}
function standInFor(project, fixtures) {
  return (model) => fixtures.load(project, [model]);
}
function listOrigins({ origins }) {
  return [...origins.values()].sort((left, right) => left.id < right.id ? -1 : 1);
}
function belowMadeUpRows({ buildGraph }, { origins }) {
  const madeUp = [...origins.values()].filter(({ origin }) => origin === "generated" || origin === "fixture");
  return buildGraph.withDescendants(madeUp.map(({ id }) => id));
}
var OWN_MARK = "Rows from dbt-gate";
async function dropOwnTables(warehouse) {
  await warehouse.database.withConnection(async (connection) => {
    const { rows } = await connection.query(
      `select objoid::regclass::text from pg_catalog.pg_description where description = '${OWN_MARK}'`
    );
    if (rows.length > 0) await connection.query(`drop table ${rows.join(", ")} cascade`);
  });
  await warehouse.survey();
}
function standIns(project, nodes) {
  return nodes.filter((node) => (0, import_sources_needs_shared.isStoodIn)(project, node)).map((node) => {
    const from = project.fixtures.get(node.id) ?? "";
    if (!(0, import_project_nodes_shared.isEphemeral)(node)) return { id: node.id, name: (0, import_project_nodes_shared.displayName)(node), origin: "fixture", from };
    throw new import_errors_shared.UserError(`\`${node.name}\` is ephemeral, so it has no table for a fixture to fill. Make it a view.`, {
      file: from
    });
  });
}
async function loadSources(request) {
  const { head, warehouse, due, against } = request;
  const { project } = head;
  const read = (0, import_sources_needs_shared.feeding)(project, due);
  const origins = new Map(standIns(project, read).map((entry) => [entry.id, entry]));
  const own = read.filter((node) => node.kind === "source");
  const onBase = against ? (0, import_sources_needs_shared.sourcesFeeding)(
    against.base,
    [...due].filter((id) => against.base.nodes.has(id))
  ) : [];
  if (own.length + onBase.length === 0) return { origins };
  if (request.renews && warehouse.database.reused) await dropOwnTables(warehouse);
  const models = [...project.nodes.values()].filter(import_project_nodes_shared.isBuilt).filter(({ id }) => !against || due.has(id));
  const built = new Set(models.map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)));
  const rowsOf = (source, version) => {
    if (warehouse.mayHold(source.relation)) return { origin: request.originOf(source) };
    if (source.seed !== void 0) return { origin: "seed", from: (0, import_project_project_shared.nodeOf)(version, source.seed).name };
    const from = version.fixtures.get(source.id);
    if (built.has((0, import_run_warehouse_shared.sqlName)(source.relation))) return { origin: "none" };
    return from === void 0 ? { origin: request.generates ? "generated" : "none" } : { origin: "fixture", from };
  };
  const entries = [
    ...own.map((source) => ({ source, version: project })),
    ...onBase.map((source) => ({ source, version: against?.base ?? project }))
  ].map((entry) => ({ ...entry, rows: rowsOf(entry.source, entry.version) }));
  const rank = ({ version, rows }) => (version === project ? 0 : 2) + (rows.origin === "fixture" ? 0 : 1);
  const byTable = /* @__PURE__ */ new Map();
  for (const entry of entries.toSorted((left, right) => rank(left) - rank(right)))
    if (!byTable.has((0, import_run_warehouse_shared.sqlName)(entry.source.relation))) byTable.set((0, import_run_warehouse_shared.sqlName)(entry.source.relation), entry);
  for (const source of own) {
    const rows = byTable.get((0, import_run_warehouse_shared.sqlName)(source.relation))?.rows ?? { origin: "none" };
    origins.set(source.id, { id: source.id, name: (0, import_project_nodes_shared.displayName)(source), ...rows });
  }
  const given = [...byTable.values()].filter(({ rows }) => rows.origin === "fixture");
  const fixtures = new import_sources_fixtures_loader_shared.FixtureLoader(warehouse, head, against?.base);
  for (const { source, version } of given) await fixtures.load(version, [source]);
  const sources = [...byTable.values()].filter(({ rows }) => rows.origin === "generated").map(({ source }) => source);
  const generated = sources.length > 0 ? await generateAndLoad(request, sources) : void 0;
  const made = [...given.map(({ source }) => source), ...sources];
  if (request.renews && made.length > 0) {
    const marks = made.map(({ relation }) => `comment on table ${(0, import_run_warehouse_shared.sqlName)(relation)} is '${OWN_MARK}'`);
    await warehouse.database.withConnection((connection) => connection.query(marks.join(";\n")));
  }
  return { origins, generated };
}
async function generateAndLoad({ head, warehouse, due, against }, sources) {
  const { generate, loadGenerated } = await __loadChunk("./sources-generate.js");
  const versions = against ?? { base: void 0, affected: /* @__PURE__ */ new Set(), changed: /* @__PURE__ */ new Set() };
  warehouse.rowsWorthAnalyzing = 1;
  await warehouse.createSchemasFor(sources.map(({ relation }) => relation));
  return warehouse.database.withConnection(async (connection) => {
    const generated = await generate(connection, { ...versions, head, due, sources, warehouse });
    await loadGenerated(connection, generated);
    for (const { relation } of sources) warehouse.add(relation);
    return generated;
  });
}
var HOOK_REASON = "runs with every command";
async function startHead(run, warehouse, { project, selection, base, coverage, vacuity = false, recovery }) {
  const due = new Set(keeping(project, selection, (node) => node.kind !== "operation").keys());
  const compiler = run.compilerOf(project, {
    selected: [...due],
    coverage,
    mayExist: (relation) => warehouse.mayHold(relation)
  });
  const runner = new import_run_data_test_shared.Runner(compiler, warehouse, {
    failFast: run.options.failFast,
    samples: true,
    vacuity,
    recovery,
    standIn: standInFor(project, new import_sources_fixtures_loader_shared.FixtureLoader(warehouse, compiler, base)),
    onOutcome(node, outcome) {
      const sql = (0, import_run_outcome_shared.shownSql)(outcome);
      if (sql !== void 0) writeCompiled(run.target, node, sql);
      if (node.kind === "operation") return;
      run.host.onProgress({ kind: "result", result: resultOf(project, node, outcome, selection.get(node.id) ?? "") });
    }
  });
  run.host.onProgress({ kind: "planned", total: due.size });
  await runner.prepare(due);
  await runner.runHooks("on-run-start");
  return { runner, due };
}
async function buildHead(run, warehouse, { project, selection, testsGate = false, sourcesOf, stops }) {
  const { runner, due } = await startHead(run, warehouse, { project, selection });
  const loaded = await loadSources(sourceRequest(run.options, runner, sourcesOf ?? due));
  await runner.run({ due, testsGate }, stops);
  await runner.runHooks("on-run-end");
  return { runner, loaded };
}
