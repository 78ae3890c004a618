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
  exposuresOf: () => exposuresOf,
  isMovement: () => isMovement,
  movementsOf: () => movementsOf,
  otherFindings: () => otherFindings
});
module.exports = stdin_exports;
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
var import_words_shared = require("./words.shared.js");
var import_group_shared = require("./group.shared.js");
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
  const exposuresBelow = exposuresOf(report);
  const exposed = new Set([...groups.keys()].filter((node) => exposuresBelow(node).length > 0));
  return [...groups].map(([node, group]) => ({
    node,
    weight: group[0] ? (0, import_report_triage_shared.weightOf)(group[0]) : 0,
    findings: group.filter((finding) => finding.node === node),
    comparison: comparisonOf.get(node),
    downstream: group.filter((finding) => finding.node !== node)
  })).sort(
    (left, right) => right.weight - left.weight || Number(exposed.has(right.node)) - Number(exposed.has(left.node)) || right.findings.length - left.findings.length || (0, import_words_shared.compareText)(left.node, right.node)
  );
}
function exposuresOf({ lineage, comparisons }) {
  const exposures = lineage.filter(({ kind }) => kind === "exposure");
  if (exposures.length === 0) return () => [];
  const unmoved = new Set(comparisons.filter(({ identical }) => identical).map(({ node }) => node));
  const children = (0, import_report_lineage_shared.childrenOf)(lineage.filter(({ id }) => !unmoved.has(id)));
  return (id) => {
    const reached = (0, import_report_lineage_shared.reach)([id], children);
    return exposures.filter((exposure) => reached.has(exposure.id)).map(({ name }) => name);
  };
}
