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
  UNDEFINED_COLUMN: () => UNDEFINED_COLUMN,
  removalOf: () => removalOf,
  weakeningOf: () => weakeningOf,
  wouldHave: () => wouldHave
});
module.exports = stdin_exports;
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_words_shared = require("./words.shared.js");
var UNDEFINED_COLUMN = "42703";
function wouldHave(test, outcome) {
  if (!outcome) return "";
  if (outcome.sqlState === UNDEFINED_COLUMN) return " The base's test reads a column that is gone.";
  if (outcome.status === "error") return " The base's test cannot run on the head's data.";
  if (!(0, import_run_outcome_shared.isFailureOrWarning)(outcome)) return " On the head's data, the base's test would have caught 0 rows.";
  const isCount = (0, import_project_config_shared.configText)(test, "fail_calc") === "count(*)";
  const result = isCount ? `caught ${(0, import_words_shared.counted)(outcome.failures ?? 0, "row")}` : "failed";
  return ` On the head's data, the base's test would have ${result}.`;
}
function removalOf(head, { before, reads }, outcome) {
  const disabled = head.disabled.find(({ id }) => id === before.id);
  const subjects = before.kind === "test" && before.generic ? reads.filter((id) => id === before.attachedTo) : [];
  const names = (subjects.length > 0 ? subjects : reads).map((id) => (0, import_project_nodes_shared.displayName)((0, import_project_project_shared.nodeOf)(head, id)));
  const stays = names.length === 0 ? "" : `, while ${(0, import_findings_phrases_shared.quoted)(names)} ${names.length === 1 ? "stays" : "stay"}`;
  return {
    kind: "test-removed",
    node: before.id,
    level: "warn",
    message: `The test is ${disabled ? "disabled" : "deleted"}${stays}.${wouldHave(before, outcome)}`,
    location: (disabled ?? head.nodes.get(reads[0] ?? "") ?? before).location
  };
}
function weakeningOf(test, ways, evidence = "") {
  if (ways.length === 0) return [];
  const claim = ways.some(({ isCertain }) => isCertain) ? "is weaker" : "may be weaker";
  const message = `The test ${claim}: ${ways.map(({ how }) => how).join(", and ")}.${evidence}`;
  return [{ kind: "test-weakened", node: test.id, level: "warn", message, location: test.location }];
}
