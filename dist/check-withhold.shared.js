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
  pivotedNames: () => pivotedNames,
  withoutPivotedNames: () => withoutPivotedNames
});
module.exports = stdin_exports;
var import_database_withholding_formats_shared = require("./database-withholding-formats.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
function wordsOf(projects) {
  return projects.flatMap((project) => [...project.nodes.values()]).flatMap((node) => [
    (0, import_project_nodes_shared.displayName)(node),
    (0, import_project_nodes_shared.hasCode)(node) ? node.code.source : "",
    ...((0, import_project_nodes_shared.hasRelation)(node) ? node.columns : []).map(({ name }) => name)
  ]).join("\n");
}
function pivotedNames(project, pivots) {
  if (pivots.length === 0) return () => false;
  const [below, words] = [project.graph.withDescendants(pivots), new import_database_withholding_formats_shared.KnownWords(wordsOf([project]))];
  return (id, column) => below.has(id) && !words.cover(column);
}
function withoutPivotedNames(report, head, base) {
  const pivots = report.results.filter(
    ({ kind, status, sql }) => kind === "model" && status === "success" && sql === void 0
  );
  const belowPivots = head.graph.withDescendants(pivots.map(({ id }) => id));
  const words = new import_database_withholding_formats_shared.KnownWords(wordsOf(base ? [head, base] : [head]));
  const masked = (name) => name === void 0 || words.cover(name) ? name : import_database_withholding_formats_shared.MASK;
  const namesColumn = ({ kind, node, column }) => belowPivots.has(node) || ["column-removed", "column-renamed"].includes(kind) || kind === "breaking-change" && column !== void 0;
  const findings = report.findings.map(
    (finding) => namesColumn(finding) ? {
      ...finding,
      message: (0, import_database_withholding_formats_shared.maskUnknown)(finding.message, words),
      column: masked(finding.column),
      former_column: masked(finding.former_column)
    } : finding
  );
  const { release } = report;
  return {
    ...report,
    findings,
    profiles: report.profiles?.filter(({ node }) => !belowPivots.has(node)),
    release: release && {
      ...release,
      migrations: release.migrations.map(
        (step) => belowPivots.has(step.node) ? { ...step, message: (0, import_database_withholding_formats_shared.maskUnknown)(step.message, words) } : step
      )
    },
    edits: report.edits?.map(({ columns, reaches, ...edit }) => ({
      ...edit,
      columns: [...new Set(columns.map((name) => words.cover(name) ? name : import_database_withholding_formats_shared.MASK))],
      reaches: reaches && {
        ...reaches,
        columns: reaches.columns.filter((name) => words.cover(name)),
        flows: reaches.flows?.filter((flow) => words.cover(flow.join(" ")))
      }
    })),
    comparisons: report.comparisons.map(
      (comparison) => belowPivots.has(comparison.node) ? { ...comparison, figures: [] } : comparison
    )
  };
}
