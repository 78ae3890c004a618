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
  merge: () => merge
});
module.exports = stdin_exports;
var import_chunk_MQOKS2XT = require("./chunk-MQOKS2XT.js");
var import_chunk_HFGFSGGB = require("./chunk-HFGFSGGB.js");
var import_chunk_5FHBK3VR = require("./chunk-5FHBK3VR.js");
var import_chunk_Z5DR2ENL = require("./chunk-Z5DR2ENL.js");
var import_chunk_UXUQ4R5L = require("./chunk-UXUQ4R5L.js");
var import_chunk_56EWPAPX = require("./chunk-56EWPAPX.js");
var import_chunk_VMA72XFD = require("./chunk-VMA72XFD.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_2P4N4O2L = require("./chunk-2P4N4O2L.js");
var import_chunk_UHZ4DNUF = require("./chunk-UHZ4DNUF.js");
var import_chunk_INLHT7YF = require("./chunk-INLHT7YF.js");
var import_chunk_KC7ZSNVV = require("./chunk-KC7ZSNVV.js");
var import_chunk_C2SHISAB = require("./chunk-C2SHISAB.js");
var import_chunk_5YDLISYB = require("./chunk-5YDLISYB.js");
var import_chunk_KE4HFP5L = require("./chunk-KE4HFP5L.js");
var import_chunk_7G7COGQW = require("./chunk-7G7COGQW.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var identified = { id: (0, import_chunk_MQOKS2XT.string)(), name: (0, import_chunk_MQOKS2XT.string)(), kind: (0, import_chunk_MQOKS2XT.string)() };
var STORED_REPORT = (0, import_chunk_MQOKS2XT.looseObject)({
  schema_version: (0, import_chunk_MQOKS2XT.literal)(1),
  verdict: (0, import_chunk_MQOKS2XT._enum)(["pass", "warn", "fail"]),
  project: (0, import_chunk_MQOKS2XT.object)({ name: (0, import_chunk_MQOKS2XT.string)(), directory: (0, import_chunk_MQOKS2XT.string)() }),
  scope: (0, import_chunk_MQOKS2XT.looseObject)({ kind: (0, import_chunk_MQOKS2XT.string)() }),
  results: (0, import_chunk_MQOKS2XT.array)(
    (0, import_chunk_MQOKS2XT.looseObject)({
      ...identified,
      status: (0, import_chunk_MQOKS2XT.string)(),
      reason: (0, import_chunk_MQOKS2XT.string)(),
      location: (0, import_chunk_MQOKS2XT.looseObject)({ file: (0, import_chunk_MQOKS2XT.string)() })
    })
  ),
  findings: (0, import_chunk_MQOKS2XT.array)(
    (0, import_chunk_MQOKS2XT.looseObject)({ kind: (0, import_chunk_MQOKS2XT._enum)(import_chunk_INLHT7YF.FINDING_KINDS), node: (0, import_chunk_MQOKS2XT.string)(), level: (0, import_chunk_MQOKS2XT.string)(), message: (0, import_chunk_MQOKS2XT.string)() })
  ),
  comparisons: (0, import_chunk_MQOKS2XT.array)((0, import_chunk_MQOKS2XT.looseObject)({ node: (0, import_chunk_MQOKS2XT.string)() })),
  fixed: (0, import_chunk_MQOKS2XT.array)((0, import_chunk_MQOKS2XT.looseObject)(identified)),
  sources: (0, import_chunk_MQOKS2XT.array)((0, import_chunk_MQOKS2XT.looseObject)({ id: (0, import_chunk_MQOKS2XT.string)() })),
  notices: (0, import_chunk_MQOKS2XT.array)((0, import_chunk_MQOKS2XT.looseObject)({ message: (0, import_chunk_MQOKS2XT.string)() })),
  lineage: (0, import_chunk_MQOKS2XT.array)((0, import_chunk_MQOKS2XT.looseObject)({ ...identified, parents: (0, import_chunk_MQOKS2XT.array)((0, import_chunk_MQOKS2XT.string)()) })),
  shard: (0, import_chunk_MQOKS2XT.optional)((0, import_chunk_MQOKS2XT.object)({ index: (0, import_chunk_MQOKS2XT.int)().check((0, import_chunk_MQOKS2XT._gte)(1)), count: (0, import_chunk_MQOKS2XT.int)().check((0, import_chunk_MQOKS2XT._lte)(1e4)) })),
  repeat_with: (0, import_chunk_MQOKS2XT.array)((0, import_chunk_MQOKS2XT.string)()),
  started_at: (0, import_chunk_MQOKS2XT.string)(),
  seconds: (0, import_chunk_MQOKS2XT.number)()
});
function parseStoredReport(text, file) {
  const refuse = (why) => new import_chunk_OGUEMIMN.UserError(`This is not a report that dbt-gate can read: ${why}.`, { file });
  let stored;
  try {
    stored = JSON.parse(text);
  } catch {
    throw refuse("it is not JSON, or was cut short");
  }
  const [issue] = STORED_REPORT.safeParse(stored).error?.issues ?? [];
  if (!issue) return stored;
  throw refuse(
    issue.path[0] === "schema_version" ? "it is not of version 1. Use one release in all jobs" : `its \`${issue.path.join(".")}\` is wrong`
  );
}
function reportFiles(path, output) {
  const stats = (0, import_node_fs.statSync)(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return (0, import_node_fs.readdirSync)(path, { recursive: true, encoding: "utf8" }).filter((name) => (0, import_node_path.basename)(name) === "report.json").map((name) => (0, import_node_path.join)(path, name)).filter((file) => (0, import_node_path.resolve)(file) !== (0, import_node_path.join)(output, "report.json")).sort();
}
function gapIn(reports) {
  const runs = new Set(
    reports.map(
      ({ scope, shard, project }) => JSON.stringify([scope.head_commit, scope.base_commit, shard?.count, project.directory])
    )
  );
  if (runs.size > 1)
    return { message: "These reports are not shards of one run: their commits, projects or numbers of shards differ." };
  const count = reports[0]?.shard?.count ?? 1;
  const present = new Set(reports.map(({ shard }) => shard?.index ?? 1));
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !present.has(index));
  if (missing.length === 0) return void 0;
  return {
    message: `There is no report of shard ${missing.map((index) => `${index}/${count}`).join(", ")}, so its nodes were not checked. Run that job again.`
  };
}
function distinct(items, keyOf) {
  return [...new Map(items.map((item) => [keyOf(item), item]))].sort(([left], [right]) => (0, import_chunk_5YDLISYB.compareText)(left, right)).map(([, item]) => item);
}
function joinReports(first, others) {
  const reports = [first, ...others];
  const results = reports.flatMap((report) => report.results).sort((left, right) => Number(left.blocks ?? false) - Number(right.blocks ?? false));
  const { shard: _, ...whole } = reports.find((report) => report.engine !== null) ?? first;
  const joined = {
    ...whole,
    error: reports.find((report) => report.error)?.error ?? gapIn(reports),
    results: distinct(results, ({ id }) => id),
    findings: distinct(
      reports.flatMap((report) => report.findings),
      ({ node, kind, message }) => `${node} ${kind} ${message}`
    ),
    comparisons: distinct(
      reports.flatMap((report) => report.comparisons),
      ({ node }) => node
    ),
    fixed: distinct(
      reports.flatMap((report) => report.fixed),
      ({ id }) => id
    ),
    sources: distinct(
      reports.flatMap((report) => report.sources),
      ({ id }) => id
    ),
    notices: distinct(
      reports.flatMap((report) => report.notices),
      (notice) => JSON.stringify(notice)
    ),
    lineage: distinct(
      reports.flatMap((report) => report.lineage),
      ({ id }) => id
    ),
    accepted_by_label: reports.find((report) => report.accepted_by_label)?.accepted_by_label,
    values_withheld: reports.find((report) => report.values_withheld)?.values_withheld,
    seconds: Math.max(...reports.map((report) => report.seconds))
  };
  return { ...joined, verdict: reports.some(({ verdict }) => verdict === "fail") ? "fail" : (0, import_chunk_Z5DR2ENL.verdictOf)(joined) };
}
async function merge(paths, options) {
  const directory = (0, import_node_path.resolve)(options.projectDir ?? ".", (0, import_chunk_42XVHZBY.targetPath)(options, "dbt-gate"));
  let report;
  try {
    const files = paths.flatMap((path) => reportFiles(path, directory));
    const [first, ...others] = files.map((file) => parseStoredReport((0, import_node_fs.readFileSync)(file, "utf8"), file));
    if (!first)
      throw new import_chunk_OGUEMIMN.UserError(
        `There is no report.json in \`${paths.join("`, `")}\`, so nothing was checked. Download the shards' reports there.`
      );
    report = joinReports(first, others);
  } catch (error) {
    report = {
      ...(0, import_chunk_56EWPAPX.timed)((0, import_chunk_56EWPAPX.blankReport)("check", { ...options, shard: void 0 }, void 0)),
      verdict: "fail",
      error: (0, import_chunk_HZYLA52P.problemOf)(error)
    };
  }
  await (0, import_chunk_HFGFSGGB.writeReportFiles)(report, directory, ".");
  return { report, directory };
}
