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
  verdictOf: () => verdictOf
});
module.exports = stdin_exports;
var import_chunk_VMA72XFD = require("./chunk-VMA72XFD.js");
var import_chunk_UHZ4DNUF = require("./chunk-UHZ4DNUF.js");
function resultBlocks({ failOn }, result) {
  if (failOn === "never" || result.advisory !== void 0) return false;
  if (result.status === "warn") return failOn === "warn";
  return (0, import_chunk_VMA72XFD.isFailure)(result) && !(failOn === "new-error" && result.preexisting);
}
function findingBlocks({ failOn, blockOn }, { kind, level }) {
  const isOnlyInformation = kind === "untested" || kind === "column-added";
  return level === "warn" ? failOn === "warn" || blockOn.includes(kind) : isOnlyInformation && blockOn.includes(kind);
}
function judgeFindings(policy, { findings: leave }, findings) {
  const blocks = (finding) => findingBlocks(policy, finding);
  if (leave?.block !== false)
    return { findings: findings.map((finding) => blocks(finding) ? { ...finding, blocks: true } : finding) };
  return leave.label !== void 0 && findings.some(blocks) ? { findings, accepted_by_label: leave.label } : { findings };
}
function verdictOf(report) {
  const { error, results, findings } = report;
  if (error || (0, import_chunk_UHZ4DNUF.lacksCoverage)(report) || [...results, ...findings].some((item) => item.blocks)) return "fail";
  const isDoubtful = (result) => (0, import_chunk_VMA72XFD.isFailure)(result) || result.status === "warn" || result.status === "skipped";
  return results.some(isDoubtful) || findings.some(({ level }) => level === "warn") ? "warn" : "pass";
}
