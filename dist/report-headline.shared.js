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
  hasBase: () => hasBase,
  headline: () => headline,
  lacksCoverage: () => lacksCoverage
});
module.exports = stdin_exports;
var import_report_evidence_shared = require("./report-evidence.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_words_shared = require("./words.shared.js");
var MOST_CAUSES = 2;
var VERDICTS = { pass: "passed", warn: "passed with warnings", fail: "failed" };
function lacksCoverage({ coverage }) {
  return coverage?.minimum !== void 0 && coverage.head.tested_models * 100 < coverage.minimum * coverage.head.models;
}
function hasBase({ scope }) {
  return scope.base_commit !== void 0;
}
function causes(report, lists) {
  const findings = (0, import_report_triage_shared.leadingFindings)(report);
  const kinds = [
    [lists.failures, hasBase(report) ? "new failure" : "failure"],
    [lists.warnings, "test warning"],
    [findings.filter(({ kind }) => kind === "breaking-change"), "breaking change"],
    [findings.filter(({ kind }) => kind !== "breaking-change"), "finding"],
    [lists.preexisting, "preexisting failure"],
    [lists.advisory, "advisory failure"],
    [lists.unsupported, "unsupported node"]
  ];
  const present = kinds.filter(([items]) => items.length > 0);
  const blocking = present.filter(([items]) => items.some(({ blocks }) => blocks));
  const uncovered = lacksCoverage(report) ? ["too few models have a test"] : [];
  const named = report.verdict === "fail" && blocking.length + uncovered.length > 0 ? blocking : present;
  return [...named.slice(0, MOST_CAUSES).map(([items, noun]) => (0, import_words_shared.counted)(items.length, noun)), ...uncovered];
}
function sameness(report) {
  const unproven = (0, import_report_evidence_shared.comparisonsWith)(report, "no-difference-found");
  if (unproven.length === 0) return "the same logic";
  const searched = unproven.filter(({ inputs_tried }) => inputs_tried);
  const isEdited = (id) => report.edits?.some(({ node }) => node === id) ?? false;
  const edited = unproven.filter(({ node, inputs_tried }) => inputs_tried || isEdited(node));
  const noise = unproven.some((comparison) => comparison.noise) ? " but noise" : "";
  return `no difference${noise} on ${(0, import_report_evidence_shared.describeInputs)(searched.length > 0 ? edited : unproven)}`;
}
function goodNews(report, { vacuous }) {
  if ((0, import_report_triage_shared.touchesNoNode)(report))
    return [report.scope.kind === "changed" ? "no dbt node is affected" : "nothing was selected"];
  const words = report.release ? ["see what the release needs"] : [];
  if (report.fixed.length > 0) words.push(`${(0, import_words_shared.counted)(report.fixed.length, "failure")} fixed`);
  if (report.comparisons.length > 0 && (0, import_report_evidence_shared.comparisonsWith)(report, "differs").length === 0) words.push(sameness(report));
  if (vacuous.length > 0) words.push(`${(0, import_words_shared.counted)(vacuous.length, "test")} saw no rows`);
  return words;
}
function headline(report, lists = (0, import_report_triage_shared.triage)(report)) {
  const subject = report.shard ? `dbt-gate shard ${report.shard.index}/${report.shard.count}` : "dbt-gate";
  if (report.error) return `${subject} failed: the run could not be made`;
  const found = causes(report, lists);
  const words = report.verdict === "pass" ? [...found, ...goodNews(report, lists)] : found;
  const missesBase = !hasBase(report) && report.repeat_with[0] === "check";
  const cause = words.length > 0 ? `: ${words.join(", ")}` : "";
  return `${subject} ${VERDICTS[report.verdict]}${cause}${missesBase ? " (no base to compare with)" : ""}`;
}
