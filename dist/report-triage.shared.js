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
  byUrgency: () => byUrgency,
  byWeight: () => byWeight,
  isTest: () => isTest,
  leadingFindings: () => leadingFindings,
  touchesNoNode: () => touchesNoNode,
  triage: () => triage,
  weightOf: () => weightOf
});
module.exports = stdin_exports;
var import_report_counts_shared = require("./report-counts.shared.js");
var import_words_shared = require("./words.shared.js");
function isTest({ kind }) {
  return kind === "test" || kind === "unit_test";
}
function listOf(result) {
  const outcome = (0, import_report_counts_shared.outcomeOf)(result);
  if (outcome === "unsupported" || outcome === "skipped" || outcome === "vacuous") return outcome;
  if (outcome !== "failed" && outcome !== "warned") return void 0;
  if (result.preexisting) return "preexisting";
  if (result.advisory !== void 0 && !result.blocks) return "advisory";
  return outcome === "failed" ? "failures" : "warnings";
}
function byUrgency(left, right) {
  return Number(right.blocks ?? false) - Number(left.blocks ?? false) || Number(isTest(left)) - Number(isTest(right)) || (0, import_words_shared.compareText)(left.location.file, right.location.file) || (left.location.line ?? 0) - (right.location.line ?? 0) || (0, import_words_shared.compareText)(left.id, right.id);
}
function triage({ results }) {
  const lists = {
    failures: [],
    warnings: [],
    advisory: [],
    preexisting: [],
    unsupported: [],
    skipped: [],
    vacuous: []
  };
  for (const result of results) {
    const list = listOf(result);
    if (list) lists[list].push(result);
  }
  for (const list of Object.values(lists)) list.sort(byUrgency);
  return lists;
}
function weightOf({ blocks, level }) {
  return blocks ? 2 : Number(level === "warn");
}
function byWeight(left, right) {
  return weightOf(right) - weightOf(left);
}
function leadingFindings({ findings }) {
  const grave = findings.filter((finding) => weightOf(finding) > 0);
  const heaviest = new Map(
    grave.toSorted(byWeight).reverse().map((finding) => [finding.node, weightOf(finding)])
  );
  return grave.filter((finding) => weightOf(finding) > (heaviest.get(finding.starts_at ?? "") ?? 0));
}
function touchesNoNode({ verdict, results, findings, release }) {
  return verdict === "pass" && results.length === 0 && findings.length === 0 && !release;
}
