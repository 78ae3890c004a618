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
  judgeFindings: () => judgeFindings,
  resultBlocks: () => resultBlocks,
  withVerdict: () => withVerdict
});
module.exports = stdin_exports;
var import_report_headline_shared = require("./report-headline.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
function resultBlocks({ failOn }, result) {
  if (failOn === "never" || result.advisory !== void 0 || result.unsupported !== void 0) return false;
  if (result.status === "warn") return failOn === "warn";
  return (0, import_run_outcome_shared.isFailure)(result) && !(failOn === "new-error" && result.preexisting);
}
function findingBlocks({ failOn, blockOn }, { kind, level, may_hide, refused_by_dbt }) {
  if (refused_by_dbt && failOn !== "never") return true;
  if (may_hide) return failOn === "warn" || [kind, ...may_hide].some((hidden) => blockOn.includes(hidden));
  const isOnlyInformation = kind === "untested" || kind === "column-added";
  const isNamed = blockOn.includes(kind) || kind === "column-renamed" && blockOn.includes("column-removed");
  return level === "warn" ? failOn === "warn" || isNamed : isOnlyInformation && isNamed;
}
function judgeFindings(policy, report) {
  const findings = report.findings.map(
    (finding) => findingBlocks(policy, finding) && !finding.accepted ? { ...finding, blocks: true } : finding
  );
  if (findings.some(({ blocks }) => blocks)) return { findings, accepted_by_label: void 0 };
  const isAccepted = findings.some((finding) => findingBlocks(policy, finding) && !finding.accepted_with);
  return { findings, accepted_by_label: isAccepted ? report.label : report.accepted_by_label };
}
function verdictOf(report) {
  const { error, results, findings } = report;
  if (error || (0, import_report_headline_shared.lacksCoverage)(report) || [...results, ...findings].some((item) => item.blocks)) return "fail";
  const isDoubtful = (result) => (0, import_run_outcome_shared.isFailure)(result) || result.status === "warn" || result.status === "skipped";
  return results.some(isDoubtful) || findings.some(({ level }) => level === "warn") ? "warn" : "pass";
}
function withVerdict(policy, report) {
  const judged = { ...report, ...judgeFindings(policy, report) };
  return { ...judged, verdict: verdictOf(judged) };
}
