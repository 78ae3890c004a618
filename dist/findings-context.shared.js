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
  DEFAULT_SETTINGS: () => DEFAULT_SETTINGS,
  SIZED_KINDS: () => SIZED_KINDS,
  counterpartOf: () => counterpartOf,
  holdsData: () => holdsData,
  isEdited: () => isEdited,
  settingsFor: () => settingsFor,
  settingsOf: () => settingsOf,
  withScratch: () => withScratch
});
module.exports = stdin_exports;
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var SIZED_KINDS = ["row-count", "fan-out", "null-rate", "value-shift"];
var KEYS = ["threshold", "ignore_columns"];
var DEFAULT_PERCENT = 0;
var DEFAULT_SETTINGS = {
  thresholdOf: () => DEFAULT_PERCENT / 100,
  ignoredColumns: /* @__PURE__ */ new Set(),
  compared: (table) => table
};
function checkKeys(given, known, where, { location }) {
  const unknown = given.keys().find((key) => !known.includes((0, import_jinja_access_shared.str)(key)));
  if (unknown === void 0) return;
  const advice = (0, import_suggest_shared.didYouMean)((0, import_jinja_access_shared.str)(unknown), known) || ` It takes ${known.map((key) => `\`${key}\``).join(", ")}.`;
  throw new import_errors_shared.UserError(`\`${where}\` has no setting \`${(0, import_jinja_access_shared.str)(unknown)}\`.${advice}`, location);
}
function percentage(value, { location }) {
  const text = (0, import_jinja_access_shared.str)(value).replace(/%$/, "");
  if (text.trim() !== "" && Number(text) >= 0) return Number(text);
  throw new import_errors_shared.UserError(
    `\`meta.dbt_gate.threshold\` must be a percentage, such as 5, but it is ${(0, import_jinja_access_shared.repr)(value)}.`,
    location
  );
}
function settingsOf(node) {
  const given = (0, import_project_config_shared.configDict)(node, "meta").get("dbt_gate") ?? null;
  if (given === null) return DEFAULT_SETTINGS;
  if (!(given instanceof import_jinja_access_shared.Dict))
    throw new import_errors_shared.UserError("`meta.dbt_gate` must be a mapping, such as `{threshold: 5}`.", node.location);
  checkKeys(given, KEYS, "meta.dbt_gate", node);
  const threshold = given.get("threshold") ?? DEFAULT_PERCENT;
  if (threshold instanceof import_jinja_access_shared.Dict) checkKeys(threshold, SIZED_KINDS, "meta.dbt_gate.threshold", node);
  const percentOf = (kind) => threshold instanceof import_jinja_access_shared.Dict ? threshold.get(kind) ?? DEFAULT_PERCENT : threshold;
  const percents = new Map(SIZED_KINDS.map((kind) => [kind, percentage(percentOf(kind), node)]));
  const ignored = new Set((0, import_project_config_shared.asList)(given.get("ignore_columns")).map((name) => (0, import_jinja_access_shared.str)(name).toLowerCase()));
  return {
    thresholdOf: (kind) => (percents.get(kind) ?? DEFAULT_PERCENT) / 100,
    ignoredColumns: ignored,
    compared: (table) => (0, import_findings_rows_tables_shared.narrowed)(table, (name) => !ignored.has(name.toLowerCase()))
  };
}
function counterpartOf({ base, renames }, { id }) {
  return base?.project.nodes.get(renames.get(id) ?? id);
}
function isEdited({ head, changes }, node) {
  return [node, ...(0, import_project_inputs_shared.inputsOf)(head.compiler.project, node).ephemerals].some(({ id }) => changes.has(id));
}
function settingsFor(context, node) {
  try {
    return settingsOf(counterpartOf(context, node) ?? node);
  } catch (error) {
    if (!(error instanceof import_errors_shared.UserError)) throw error;
    context.notice({ message: `The base's settings for \`${(0, import_project_nodes_shared.displayName)(node)}\` are not used. ${error.message}` });
    return DEFAULT_SETTINGS;
  }
}
function holdsData(builds, node) {
  const { head, base } = builds;
  if (node.kind === "source" || head.compiler.project.fixtures.has(node.id)) return true;
  const before = counterpartOf(builds, node);
  if (!base || !before) return false;
  if (base.project.fixtures.has(before.id)) return true;
  const [now, was] = [head.compiler.project, base.project].map(({ packages }) => packages.get(node.package)?.files);
  return node.kind === "seed" && now?.origin(node.path) !== was?.origin(before.path);
}
function withScratch(database, work) {
  return database.withConnection(async (connection) => {
    try {
      return await work(connection);
    } finally {
      await connection.reset();
    }
  });
}
