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
  OUTCOME_WORDS: () => OUTCOME_WORDS,
  byUrgency: () => byUrgency,
  byWeight: () => byWeight,
  countResults: () => countResults,
  describeCounts: () => describeCounts,
  hasBase: () => hasBase,
  headline: () => headline,
  isTest: () => isTest,
  lacksCoverage: () => lacksCoverage,
  leadingFindings: () => leadingFindings,
  outcomeOf: () => outcomeOf,
  rankOf: () => rankOf,
  touchesNoNode: () => touchesNoNode,
  triage: () => triage,
  weightOf: () => weightOf
});
module.exports = stdin_exports;
var import_words_shared = require("./words.shared.js");
var OUTCOMES = ["failed", "warned", "skipped", "vacuous", "passed"];
var OUTCOME_WORDS = {
  failed: "failed",
  warned: "warned",
  skipped: "skipped",
  vacuous: "saw no rows",
  passed: "passed"
};
var OUTCOME_OF_STATUS = {
  success: "passed",
  pass: "passed",
  warn: "warned",
  fail: "failed",
  error: "failed",
  "runtime error": "failed",
  skipped: "skipped",
  "no-op": void 0
};
function outcomeOf({ status, vacuous }) {
  const outcome = OUTCOME_OF_STATUS[status];
  return outcome === "passed" && vacuous ? "vacuous" : outcome;
}
function countResults(results) {
  const counts = { passed: 0, warned: 0, failed: 0, skipped: 0, vacuous: 0 };
  for (const result of results) {
    const outcome = outcomeOf(result);
    if (outcome) counts[outcome]++;
  }
  return counts;
}
function describeCounts(counts) {
  return OUTCOMES.filter((outcome) => counts[outcome] > 0).map(
    (outcome) => `${(0, import_words_shared.number)(counts[outcome])} ${OUTCOME_WORDS[outcome]}`
  );
}
function rankOf(outcome) {
  return outcome ? OUTCOMES.indexOf(outcome) : OUTCOMES.length;
}
function isTest({ kind }) {
  return kind === "test" || kind === "unit_test";
}
function listOf(result) {
  const outcome = outcomeOf(result);
  if (outcome === "skipped" || outcome === "vacuous") return outcome;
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
function touchesNoNode({ verdict, results, findings }) {
  return verdict === "pass" && results.length === 0 && findings.length === 0;
}
var MOST_CAUSES = 2;
var VERDICTS = { pass: "passed", warn: "passed with warnings", fail: "failed" };
function lacksCoverage({ coverage }) {
  return coverage?.minimum !== void 0 && coverage.head.tested_models * 100 < coverage.minimum * coverage.head.models;
}
function hasBase({ scope }) {
  return scope.base_commit !== void 0;
}
function causes(report, lists) {
  const kinds = [
    [lists.failures, hasBase(report) ? "new failure" : "failure"],
    [lists.warnings, "test warning"],
    [leadingFindings(report), "finding"],
    [lists.preexisting, "preexisting failure"],
    [lists.advisory, "advisory failure"]
  ];
  const present = kinds.filter(([items]) => items.length > 0);
  const blocking = present.filter(([items]) => items.some(({ blocks }) => blocks));
  const uncovered = lacksCoverage(report) ? ["too few models have a test"] : [];
  const named = report.verdict === "fail" && blocking.length + uncovered.length > 0 ? blocking : present;
  return [...named.slice(0, MOST_CAUSES).map(([items, noun]) => (0, import_words_shared.counted)(items.length, noun)), ...uncovered];
}
function goodNews(report, { vacuous }) {
  if (touchesNoNode(report))
    return [report.scope.kind === "changed" ? "no dbt node is affected" : "nothing was selected"];
  const words = [];
  if (report.fixed.length > 0) words.push(`${(0, import_words_shared.counted)(report.fixed.length, "failure")} fixed`);
  if (report.comparisons.length > 0 && report.comparisons.every(({ identical }) => identical)) {
    words.push(`the output is identical${report.comparisons.some(({ noise }) => noise) ? " but for noise" : ""}`);
  }
  if (vacuous.length > 0) words.push(`${(0, import_words_shared.counted)(vacuous.length, "test")} saw no rows`);
  return words;
}
function headline(report, lists = triage(report)) {
  const subject = report.shard ? `dbt-gate shard ${report.shard.index}/${report.shard.count}` : "dbt-gate";
  if (report.error) return `${subject} failed: the run could not be made`;
  const found = causes(report, lists);
  const words = report.verdict === "pass" ? [...found, ...goodNews(report, lists)] : found;
  const missesBase = !hasBase(report) && report.repeat_with[0] === "check";
  const cause = words.length > 0 ? `: ${words.join(", ")}` : "";
  return `${subject} ${VERDICTS[report.verdict]}${cause}${missesBase ? " (no base to compare with)" : ""}`;
}
