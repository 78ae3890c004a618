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
  isMovement: () => isMovement,
  movementsOf: () => movementsOf,
  otherFindings: () => otherFindings,
  readersOf: () => readersOf
});
module.exports = stdin_exports;
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_group_shared = require("./group.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
var import_words_shared = require("./words.shared.js");
function isMovement({ kind }) {
  return import_report_model_shared.MOVEMENT_KINDS.some((moving) => moving === kind);
}
function otherFindings({ findings }) {
  return findings.filter((finding) => !isMovement(finding)).sort(import_report_triage_shared.byWeight);
}
function movementsOf(report) {
  const { findings, comparisons } = report;
  const moved = findings.filter(isMovement).sort(import_report_triage_shared.byWeight);
  const groups = (0, import_group_shared.groupBy)(moved, ({ node, starts_at }) => starts_at ?? node);
  const told = new Set(moved.map(({ node }) => node));
  for (const { node, identical } of comparisons) {
    if (!identical && !told.has(node) && !groups.has(node)) groups.set(node, []);
  }
  const comparisonOf = new Map(comparisons.map((comparison) => [comparison.node, comparison]));
  const readersBelow = readersOf(report);
  const readers = new Map([...groups.keys()].map((node) => [node, readersBelow(node)]));
  const first = (holds, left, right) => Number(Boolean(holds(right.node))) - Number(Boolean(holds(left.node)));
  return [...groups].map(([node, group]) => ({
    node,
    weight: group[0] ? (0, import_report_triage_shared.weightOf)(group[0]) : 0,
    findings: group.filter((finding) => finding.node === node),
    comparison: comparisonOf.get(node),
    downstream: group.filter((finding) => finding.node !== node)
  })).sort(
    (left, right) => right.weight - left.weight || first((node) => readers.get(node)?.metrics.length, left, right) || first((node) => readers.get(node)?.exposures.length, left, right) || first((node) => comparisonOf.has(node), left, right) || right.findings.length - left.findings.length || (0, import_words_shared.compareText)(left.node, right.node)
  );
}
function readersOf({
  lineage,
  comparisons,
  edits = [],
  metrics: changes = []
}) {
  const [metrics = [], exposures = []] = ["metric", "exposure"].map(
    (kind) => lineage.filter((node) => (0, import_report_lineage_shared.kindOf)(node) === kind)
  );
  if (metrics.length + exposures.length + changes.length === 0) return () => ({ metrics: [], exposures: [] });
  const unmoved = new Set(comparisons.filter(({ identical }) => identical).map(({ node }) => node));
  const moving = lineage.filter(({ id }) => !unmoved.has(id));
  const children = (0, import_report_lineage_shared.childrenOf)(moving);
  const traced = new Map(edits.map(({ node, reaches }) => [node, reaches?.metrics]));
  return (id) => {
    const names = traced.get(id);
    const spared = new Set(metrics.filter(({ name }) => names && !names.includes(name)));
    const reached = (0, import_report_lineage_shared.reach)([id], spared.size > 0 ? (0, import_report_lineage_shared.childrenOf)(moving.filter((node) => !spared.has(node))) : children);
    const among = (nodes) => nodes.map((node) => node.id).filter((one) => reached.has(one));
    const unread = changes.filter(({ name }) => names?.includes(name)).map(({ node }) => node);
    return { metrics: [.../* @__PURE__ */ new Set([...among(metrics), ...unread])], exposures: among(exposures) };
  };
}
