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
  againstBefore: () => againstBefore,
  figure: () => figure,
  percent: () => percent,
  quoted: () => quoted,
  quotedValues: () => quotedValues,
  removalOf: () => removalOf,
  rowsOf: () => rowsOf,
  weakeningOf: () => weakeningOf,
  wouldHave: () => wouldHave
});
module.exports = stdin_exports;
var import_project_project_shared = require("./project-project.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_words_shared = require("./words.shared.js");
var NAMES_SHOWN = 4;
var LONGEST_VALUE = 40;
function quoted(names) {
  return (0, import_words_shared.someOf)(names, NAMES_SHOWN, (name) => `\`${name}\``);
}
function quotedValues(values) {
  return quoted(values.map((value) => (0, import_words_shared.clip)(value.replaceAll("`", "'"), LONGEST_VALUE) || "''"));
}
function percent(share) {
  const value = share * 100;
  if (value > 0 && value < 0.01) return "less than 0.01%";
  const scale = value < 1 ? 100 : value < 10 ? 10 : 1;
  return `${(0, import_words_shared.number)(Math.floor(value * scale + 1e-9) / scale)}%`;
}
function rowsOf(part, whole) {
  return `${(0, import_words_shared.number)(part)} of ${(0, import_words_shared.counted)(whole, "row")} (${percent(whole === 0 ? 0 : part / whole)})`;
}
function figure(text) {
  if (text === null) return "nothing";
  const value = Number(text);
  if (!Number.isFinite(value) || !text.includes(".")) return Number.isSafeInteger(value) ? (0, import_words_shared.number)(value) : text;
  const [whole = "", places] = String(Number(value.toPrecision(12))).split(".");
  return [(0, import_words_shared.grouped)(whole), ...places ? [places] : []].join(".");
}
function againstBefore(before, after) {
  const ratio = after / before;
  if (!Number.isFinite(ratio) || ratio <= 0) return void 0;
  if (ratio >= 2) return `${(0, import_words_shared.number)(Number(ratio.toPrecision(3)))} times what it did`;
  if (ratio <= 0.1) return `1/${(0, import_words_shared.number)(Number((1 / ratio).toPrecision(3)))} of what it did`;
  return `${percent(Math.abs(ratio - 1))} ${after > before ? "more" : "less"} than it did`;
}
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
  const stays = names.length === 0 ? "" : `, while ${quoted(names)} ${names.length === 1 ? "stays" : "stay"}`;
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
