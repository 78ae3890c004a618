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
var import_chunk_INLHT7YF = require("./chunk-INLHT7YF.js");
var NOT_REPEATED = [
  "projectDir",
  "base",
  "engine",
  "postgresUrl",
  "from",
  "targetPath",
  "threads",
  "shard",
  "quiet"
];
function flagsOf(options) {
  return import_chunk_INLHT7YF.OPTION_SPECS.flatMap(([name, { type, only }]) => {
    const value = options[name];
    if (value === type.fallback || only === "action" || NOT_REPEATED.includes(name)) return [];
    return [`--${(0, import_chunk_INLHT7YF.flagName)(name)}`, ...type.shape === "flag" ? [] : [value].flat().map(String)];
  });
}
function blankReport(command, options, workTree) {
  const directory = workTree?.directory || (workTree ? "." : options.projectDir ?? ".");
  return {
    schema_version: 1,
    verdict: "pass",
    engine: null,
    project: { name: "", directory },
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
      ...flagsOf(options)
    ],
    started_at: new Date(performance.timeOrigin).toISOString(),
    seconds: 0
  };
}
function timed(report) {
  return { ...report, seconds: Math.round(performance.now()) / 1e3 };
}
