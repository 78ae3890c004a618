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
  blankReport: () => blankReport,
  timed: () => timed
});
module.exports = stdin_exports;
var import_options_options_shared = require("./options-options.shared.js");
var import_node_crypto = require("node:crypto");
var NOT_REPEATED = [
  "projectDir",
  "base",
  "engine",
  "postgresUrl",
  "from",
  "targetPath",
  "threads",
  "shard",
  "quiet",
  "watch"
];
var VARS_PLACEHOLDER = "VARS";
function variantOf({ target, vars, select, exclude, selector }) {
  const entries = Object.entries({
    target: target !== import_options_options_shared.OPTIONS.target.type.fallback && target,
    vars: vars && `#${(0, import_node_crypto.createHash)("sha256").update(vars).digest("hex").slice(0, 8)}`,
    select: select.join(" "),
    exclude: exclude.join(" "),
    selector
  }).filter(([, value]) => value);
  return entries.length > 0 ? Object.fromEntries(entries) : void 0;
}
function flagsOf(options) {
  return import_options_options_shared.OPTION_SPECS.flatMap(([name, { type, only }]) => {
    const value = options[name];
    if (value === type.fallback || only === "action" || NOT_REPEATED.includes(name)) return [];
    return [`--${(0, import_options_options_shared.flagName)(name)}`, ...type.shape === "flag" ? [] : [value].flat().map(String)];
  });
}
function blankReport(command, options, workTree, inAction = false) {
  const directory = workTree?.directory || (workTree ? "." : options.projectDir ?? ".");
  return {
    schema_version: 1,
    verdict: "pass",
    engine: null,
    ...options.dialect !== "auto" && { dialect: options.dialect },
    project: { name: "", directory },
    variant: variantOf(options),
    scope: { kind: "all" },
    results: [],
    findings: [],
    comparisons: [],
    fixed: [],
    sources: [],
    notices: [],
    lineage: [],
    ...options.shard && { shard: options.shard },
    repeat_with: [
      ...command.split(" "),
      ...directory === "." ? [] : ["--project-dir", directory],
      ...flagsOf(inAction && options.vars ? { ...options, vars: VARS_PLACEHOLDER } : options)
    ],
    started_at: new Date(performance.timeOrigin).toISOString(),
    seconds: 0
  };
}
function timed(report, startedAt) {
  const milliseconds = performance.now() - (startedAt ?? 0);
  const start = startedAt !== void 0 && { started_at: new Date(Date.now() - milliseconds).toISOString() };
  return { ...report, ...start, seconds: Math.round(milliseconds) / 1e3 };
}
