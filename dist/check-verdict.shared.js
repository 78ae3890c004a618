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
  resultBlocks: () => resultBlocks,
  withVerdict: () => withVerdict
});
module.exports = stdin_exports;
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
function resultBlocks({ failOn }, result) {
  if (failOn === "never" || result.advisory !== void 0) return false;
  if (result.status === "warn") return failOn === "warn";
  return (0, import_run_outcome_shared.isFailure)(result) && !(failOn === "new-error" && result.preexisting);
}
function findingBlocks({ failOn, blockOn }, { kind, level, may_hide }) {
  if (may_hide) return failOn === "warn" || [kind, ...may_hide].some((hidden) => blockOn.includes(hidden));
  const isOnlyInformation = kind === "untested" || kind === "column-added";
  return level === "warn" ? failOn === "warn" || blockOn.includes(kind) : isOnlyInformation && blockOn.includes(kind);
}
function judgeFindings(policy, report) {
  const findings = report.findings.map(
    (finding) => findingBlocks(policy, finding) && !finding.accepted ? { ...finding, blocks: true } : finding
  );
  if (findings.some(({ blocks }) => blocks)) return { findings, accepted_by_label: void 0 };
  const isAccepted = findings.some((finding) => findingBlocks(policy, finding));
  return { findings, accepted_by_label: isAccepted ? report.label : report.accepted_by_label };
}
function verdictOf(report) {
  const { error, results, findings } = report;
  if (error || (0, import_report_counts_shared.lacksCoverage)(report) || [...results, ...findings].some((item) => item.blocks)) return "fail";
  const isDoubtful = (result) => (0, import_run_outcome_shared.isFailure)(result) || result.status === "warn" || result.status === "skipped";
  return results.some(isDoubtful) || findings.some(({ level }) => level === "warn") ? "warn" : "pass";
}
function withVerdict(policy, report) {
  const judged = { ...report, ...judgeFindings(policy, report) };
  return { ...judged, verdict: verdictOf(judged) };
}
