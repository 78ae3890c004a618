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
  countResults: () => countResults,
  describeCounts: () => describeCounts,
  outcomeOf: () => outcomeOf,
  rankOf: () => rankOf
});
module.exports = stdin_exports;
var import_words_shared = require("./words.shared.js");
var OUTCOMES = ["failed", "warned", "unsupported", "skipped", "vacuous", "passed"];
var OUTCOME_WORDS = {
  failed: "failed",
  warned: "warned",
  unsupported: "unsupported",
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
function outcomeOf({ status, vacuous, unsupported, blocks }) {
  if (unsupported !== void 0 && !blocks) return "unsupported";
  const outcome = OUTCOME_OF_STATUS[status];
  return outcome === "passed" && vacuous ? "vacuous" : outcome;
}
function countResults(results) {
  const counts = { passed: 0, warned: 0, failed: 0, unsupported: 0, skipped: 0, vacuous: 0 };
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
