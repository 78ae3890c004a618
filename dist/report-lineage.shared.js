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
  childrenOf: () => childrenOf,
  exposuresOf: () => exposuresOf,
  locationsOf: () => locationsOf,
  movementsOf: () => movementsOf,
  namesOf: () => namesOf,
  otherFindings: () => otherFindings,
  outcomesOf: () => outcomesOf,
  reach: () => reach
});
module.exports = stdin_exports;
var import_report_counts_shared = require("./report-counts.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
var import_words_shared = require("./words.shared.js");
var import_group_shared = require("./group.shared.js");
function childrenOf(nodes) {
  const children = /* @__PURE__ */ new Map();
  for (const { id, parents } of nodes) for (const parent of parents) (0, import_group_shared.addTo)(children, parent, id);
  return children;
}
function reach(starts, edges) {
  const distances = new Map(starts.map((id) => [id, 0]));
  for (const [id, distance] of distances) {
    for (const next of edges.get(id) ?? []) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}
function namesOf({ lineage, results, sources }) {
  let names;
  return (id) => {
    names ??= new Map([...sources, ...lineage, ...results].map((node) => [node.id, node.name]));
    return names.get(id) ?? (id.split(".").slice(2).join(".") || id);
  };
}
function locationsOf({ results }) {
  let locations;
  return (id) => {
    locations ??= new Map(results.map((result) => [result.id, result.location]));
    return locations.get(id);
  };
}
function testsOf({ lineage, results }) {
  const parents = new Map(lineage.map((node) => [node.id, node.parents]));
  const tests = /* @__PURE__ */ new Map();
  for (const result of results.filter(import_report_counts_shared.isTest)) {
    const tested = result.attached_to === void 0 ? parents.get(result.id) : [result.attached_to];
    for (const id of tested ?? []) (0, import_group_shared.addTo)(tests, id, result);
  }
  return tests;
}
function outcomesOf(report) {
  const outcomes = /* @__PURE__ */ new Map();
  const worsen = (id, outcome) => {
    if (outcome && (0, import_report_counts_shared.rankOf)(outcome) < (0, import_report_counts_shared.rankOf)(outcomes.get(id))) outcomes.set(id, outcome);
  };
  for (const result of report.results) worsen(result.id, (0, import_report_counts_shared.outcomeOf)(result));
  for (const [id, tests] of testsOf(report)) {
    for (const test of tests.filter(({ status }) => status !== "skipped"))
      worsen(id, test.advisory === void 0 ? (0, import_report_counts_shared.outcomeOf)(test) : "warned");
  }
  for (const { node, blocks, level } of report.findings) {
    if (blocks || level === "warn") worsen(node, blocks ? "failed" : "warned");
  }
  return outcomes;
}
function isMovement({ kind }) {
  return import_report_model_shared.MOVEMENT_KINDS.some((moving) => moving === kind);
}
function otherFindings({ findings }) {
  return findings.filter((finding) => !isMovement(finding)).sort(import_report_counts_shared.byWeight);
}
function movementsOf({ findings, comparisons }) {
  const moved = findings.filter(isMovement).sort(import_report_counts_shared.byWeight);
  const groups = (0, import_group_shared.groupBy)(moved, ({ node, starts_at }) => starts_at ?? node);
  const told = new Set(moved.map(({ node }) => node));
  for (const { node, identical } of comparisons) {
    if (!identical && !told.has(node) && !groups.has(node)) groups.set(node, []);
  }
  const comparisonOf = new Map(comparisons.map((comparison) => [comparison.node, comparison]));
  return [...groups].map(([node, group]) => ({
    node,
    weight: group[0] ? (0, import_report_counts_shared.weightOf)(group[0]) : 0,
    findings: group.filter((finding) => finding.node === node),
    comparison: comparisonOf.get(node),
    downstream: group.filter((finding) => finding.node !== node)
  })).sort(
    (left, right) => right.weight - left.weight || right.findings.length - left.findings.length || (0, import_words_shared.compareText)(left.node, right.node)
  );
}
function exposuresOf({ lineage, comparisons }) {
  const exposures = lineage.filter(({ kind }) => kind === "exposure");
  if (exposures.length === 0) return () => [];
  const unmoved = new Set(comparisons.filter(({ identical }) => identical).map(({ node }) => node));
  const children = childrenOf(lineage.filter(({ id }) => !unmoved.has(id)));
  return (id) => {
    const reached = reach([id], children);
    return exposures.filter((exposure) => reached.has(exposure.id)).map(({ name }) => name);
  };
}
