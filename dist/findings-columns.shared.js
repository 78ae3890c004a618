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
  baseSide: () => baseSide,
  bindSide: () => bindSide,
  headLineage: () => headLineage,
  headSide: () => headSide,
  reviewColumns: () => reviewColumns
});
module.exports = stdin_exports;
var import_lineage_trace_shared = require("./lineage-trace.shared.js");
var import_lineage_compile_run_shared = require("./lineage-compile-run.shared.js");
var import_lineage_stored_tables_shared = require("./lineage-stored-tables.shared.js");
var import_lineage_readers_shared = require("./lineage-readers.shared.js");
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_compile_places_shared = require("./compile-places.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var MOST_TRACED = 25;
function touchedBy(before, after, renames) {
  const [was, now] = [new import_sql_definitions_shared.Definitions(before), new import_sql_definitions_shared.Definitions(after, renames)];
  const earlier = new Map(before.output.columns.map((column) => [column.name, was.ofColumn(column)]));
  const later = new Map(after.output.columns.map((column) => [column.name, now.ofColumn(column)]));
  const names = [.../* @__PURE__ */ new Set([...later.keys(), ...earlier.keys()])];
  return {
    columns: names.filter((name) => earlier.get(name) !== later.get(name)),
    rows: was.ofRows() !== now.ofRows()
  };
}
function editOf(head, base, node, renames) {
  const before = base.queriesOf(renames.get(node) ?? node);
  const runs = head.queriesOf(node).flatMap((after, run) => {
    const earlier = before[run];
    return earlier ? touchedBy(earlier, after, renames) : [];
  });
  const columns = [...new Set(runs.flatMap((run) => run.columns))];
  const rows = runs.some((run) => run.rows);
  return rows || columns.length > 0 ? { node, columns, rows } : void 0;
}
function reachOf(inputs, { node: id, columns, rows }) {
  const { project } = inputs.bound;
  const reach = (0, import_lineage_trace_shared.downstreamOf)(inputs, id, columns, rows);
  const flowing = new Set([...columns.map((name) => ({ table: id, name })), ...reach.values].map(import_lineage_columns_shared.keyOf));
  const readers = (0, import_lineage_readers_shared.readersOf)(inputs, reach, id, false);
  const named = (kind) => readers.filter((node) => node.kind === kind).map(import_project_nodes_shared.displayName);
  return {
    columns: reach.values.map((column) => (0, import_lineage_columns_shared.labelOf)(project, column)),
    flows: reach.values.flatMap(
      (to) => inputs.ofColumn(to).values.filter((from) => flowing.has((0, import_lineage_columns_shared.keyOf)(from))).map((from) => [(0, import_lineage_columns_shared.labelOf)(project, from), (0, import_lineage_columns_shared.labelOf)(project, to)])
    ),
    rows_of: [...reach.rows].filter((other) => other !== id).map((other) => (0, import_project_nodes_shared.displayName)((0, import_project_project_shared.nodeOf)(project, other))),
    exposures: named("exposure"),
    metrics: named("metric")
  };
}
async function withReaches(edits, head, bindBase, renames) {
  const traced = [];
  let base;
  for (const edit of edits.slice(0, MOST_TRACED)) {
    let reaches = reachOf(head, edit);
    const kept = new Set(head.columnsOf(edit.node).map(({ name }) => name));
    const gone = edit.columns.filter((name) => !kept.has(name));
    if (gone.length > 0) {
      base ??= new import_lineage_columns_shared.ColumnInputs(await bindBase());
      const node = renames.get(edit.node) ?? edit.node;
      reaches = (0, import_report_lineage_shared.joinReaches)([reaches, reachOf(base, { node, columns: gone, rows: false })]);
    }
    traced.push({ ...edit, reaches });
  }
  return [...traced, ...edits.slice(MOST_TRACED)];
}
function missingColumns(bound, id) {
  return bound.queriesOf(id).flatMap(
    (query) => query.unresolved.filter(({ kind, wildcards }) => kind === "column" && wildcards.length === 0).map((reference) => ({ query, reference }))
  );
}
function locationOf(node, { query, reference }) {
  const { at } = reference.node;
  return at !== void 0 && (0, import_compile_places_shared.placeInTemplate)(node, query.sql, at) || node.location;
}
function loserOf(head, base, { query, reference: { name, ranges } }, renames) {
  const has = (bound, id) => bound.tableOf(id).columns.some((one) => one.name === name);
  const isNew = (id) => !base.project.nodes.has(renames.get(id) ?? id);
  const loses = (id) => !isNew(id) && has(base, renames.get(id) ?? id) && !has(head, id);
  const passesOn = (id) => loses(id) || isNew(id) && !has(head, id);
  const lineage = new import_sql_definitions_shared.Lineage(query);
  const read = ranges.flatMap(({ item }) => lineage.tablesOf(item)).filter(passesOn);
  const above = (0, import_project_graph_shared.spread)(read, (id) => head.project.buildGraph.parentsOf(id).filter(passesOn));
  const loser = [...above.keys()].findLast(loses);
  return loser === void 0 ? void 0 : (0, import_project_project_shared.nodeOf)(head.project, loser);
}
function goneColumns(head, base, id, renames) {
  const findings = /* @__PURE__ */ new Map();
  for (const missing of missingColumns(head, id)) {
    const loser = loserOf(head, base, missing, renames);
    if (!loser) continue;
    const message = `It reads \`${missing.reference.name}\`, which is gone from \`${(0, import_project_nodes_shared.displayName)(loser)}\`.`;
    if (findings.has(message)) continue;
    const location = locationOf((0, import_project_project_shared.nodeOf)(head.project, id), missing);
    findings.set(message, { kind: "column-removed", node: id, level: "warn", message, location });
  }
  return [...findings.values()];
}
var isQuery = ({ kind }) => kind === "model" || kind === "snapshot";
async function bindSide(database, side, ids, isBound = isQuery) {
  const compiler = (0, import_lineage_compile_run_shared.quietCompiler)(side.compiler);
  const { project } = compiler;
  const wanted = new Set(ids);
  const sql = /* @__PURE__ */ new Map();
  const tables = /* @__PURE__ */ new Map();
  const asked = new Set(wanted);
  for (const id of wanted) {
    const node = (0, import_project_project_shared.nodeOf)(project, id);
    const table = database.engine === "pg-mem" ? void 0 : side.tableOf(node);
    if (table !== void 0) tables.set(id, table);
    if (!(0, import_project_nodes_shared.hasCode)(node) || !isBound(node) || table !== void 0 && !asked.has(id)) continue;
    sql.set(id, side.outcomeOf(id)?.sql ?? (await (0, import_lineage_compile_run_shared.compileRun)(database, compiler, node, "first"))?.sql);
    for (const parent of node.parents) wanted.add(parent);
  }
  const later = await (0, import_lineage_compile_run_shared.laterRuns)(database, compiler, sql.keys());
  const columnsOf = await (0, import_lineage_stored_tables_shared.storedColumns)(database, tables);
  return new import_lineage_bound_project_shared.BoundProject(project, await (0, import_lineage_grammar_shared.grammarOf)(compiler), {
    sqlOf: (id) => sql.get(id),
    laterSqlOf: (id) => later.get(id)?.sql,
    columnsOf
  });
}
function headSide({ compiler, outcomes }) {
  return {
    compiler,
    outcomeOf: (id) => outcomes.get(id),
    tableOf(node) {
      const isThere = node.kind === "source" || outcomes.get(node.id)?.status === "success" && !(0, import_project_nodes_shared.isEphemeral)(node);
      return isThere && (0, import_project_nodes_shared.hasRelation)(node) ? (0, import_run_warehouse_shared.sqlName)(node.relation) : void 0;
    }
  };
}
function baseSide(head, compiler, built, affected) {
  const isShared = (id) => !affected.has(id) && head.compiler.project.nodes.has(id);
  return {
    compiler,
    outcomeOf: (id) => isShared(id) ? head.outcomeOf(id) : built?.runner.outcomes.get(id),
    tableOf: (node) => built?.tableOf(node.id) ?? (isShared(node.id) || node.kind === "source" ? head.tableOf(node) : void 0)
  };
}
function headLineage(head, selection) {
  const { project } = head.compiler;
  const read = async () => {
    const ids = project.graph.withAncestors(selection.keys());
    return new import_lineage_columns_shared.ColumnInputs(await bindSide(head.warehouse.database, headSide(head), ids));
  };
  let lineage;
  return () => {
    lineage ??= read();
    return lineage;
  };
}
async function reviewColumns({ changes, affected, renames }, { chosen, selection }, head, lineage, base) {
  const { project } = head.compiler;
  const onBase = (ids2) => [...ids2].map((id) => renames.get(id) ?? id).filter((id) => base.compiler.project.nodes.has(id));
  const isChecked = (id) => chosen.has(id) || (0, import_project_nodes_shared.isEphemeral)((0, import_project_project_shared.nodeOf)(project, id));
  const queries = [...affected].filter((id) => isQuery((0, import_project_project_shared.nodeOf)(project, id)) && isChecked(id));
  const edited = queries.filter((id) => changes.has(id) && onBase([id]).length > 0);
  const hasFailures = queries.some((id) => ["error", "skipped"].includes(head.outcomes.get(id)?.status ?? ""));
  const changed = [...project.graph.withAncestors(selection.keys())].filter(
    (id) => changes.has(id) && isQuery((0, import_project_project_shared.nodeOf)(project, id))
  );
  if (edited.length + changed.length === 0 && !hasFailures) return { edits: [], findings: [] };
  const inputs = await lineage();
  const unproven = queries.filter(
    (id) => head.outcomes.get(id)?.status !== "success" || (0, import_lineage_bound_project_shared.isIncremental)((0, import_project_project_shared.nodeOf)(project, id))
  );
  const broken = unproven.filter((id) => missingColumns(inputs.bound, id).length > 0);
  const side = baseSide(headSide(head), base.compiler, base.built, affected);
  const bindBase = (ids2) => bindSide(head.warehouse.database, side, onBase(ids2));
  const ids = /* @__PURE__ */ new Set([...changed, ...unproven.filter((id) => chosen.has(id))]);
  const before = await bindBase([...edited, ...ids, ...project.buildGraph.withAncestors(broken)]);
  const touched = edited.flatMap((id) => editOf(inputs.bound, before, id, renames) ?? []);
  return {
    sides: { head: inputs, base: before, ids },
    edits: await withReaches(touched, inputs, () => bindBase(affected), renames),
    findings: broken.flatMap((id) => goneColumns(inputs.bound, before, id, renames))
  };
}
