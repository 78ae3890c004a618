"use strict";
const __loadChunk = async (path) => require(path);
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
  check: () => check
});
module.exports = stdin_exports;
var import_chunk_HFGFSGGB = require("./chunk-HFGFSGGB.js");
var import_chunk_Z5DR2ENL = require("./chunk-Z5DR2ENL.js");
var import_chunk_56EWPAPX = require("./chunk-56EWPAPX.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_UIMG5FXA = require("./chunk-UIMG5FXA.js");
var import_chunk_AE6B6BGC = require("./chunk-AE6B6BGC.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
async function findAgainst(options, host, workTree) {
  const request = options.base === void 0 ? host.base : { kind: "merge-base", ref: options.base };
  if (!request) return {};
  if (request.kind === "none") return { why: request.why };
  const found = await (0, import_chunk_5ZG3CVTE.findBase)(workTree, request, options.githubToken, host.signal);
  return "missing" in found ? { why: found.missing } : { base: found };
}
var DBT_FILE = /(\.(sql|ya?ml|csv|py)|(^|\/)\.dbtignore)$/i;
var WORKFLOW = /^(\.\.\/)*\.github\/workflows\/[^/]+\.ya?ml$/;
var LINK_MODE = "120000";
function mayMatter(path, versions) {
  if (DBT_FILE.test(path)) return !WORKFLOW.test(path);
  const holders = versions.filter((files) => files.has(path));
  if (holders.length === 0 || versions.some((files) => files.list(path).length > 0)) return true;
  return /\.md$/i.test(path) && holders.some((files) => /\{%[-+]?\s*docs\b/.test(files.text(path)));
}
async function changedLinks(base, workTree) {
  const listing = await new import_chunk_5ZG3CVTE.Git(workTree.root).run(["ls-files", "--stage", "-z"]);
  return listing.split("\0").filter((entry) => entry.startsWith(LINK_MODE)).map((entry) => import_node_path2.posix.relative(`/${workTree.directory}`, `/${entry.slice(entry.indexOf("	") + 1)}`)).filter((path) => DBT_FILE.test(path) || /\.md$/i.test(path)).filter((path) => workTree.origin(path) !== base.files.origin(path));
}
async function mayTouchDbt(base, workTree, { setupSql }) {
  const matters = (path) => setupSql.length > 0 || mayMatter(path, [workTree, base.files]);
  try {
    return [...base.changed].some(matters) || (await changedLinks(base, workTree)).some(matters);
  } catch (error) {
    if (error instanceof import_chunk_OGUEMIMN.UserError || error instanceof import_chunk_5ZG3CVTE.GitError) return true;
    throw error;
  }
}
function likelyRuns({ changed }) {
  return [...changed].some((path) => /\.(sql|csv)$/i.test(path) && !path.startsWith("../"));
}
async function reportOn(options, host, workTree) {
  const blank = (0, import_chunk_56EWPAPX.blankReport)("check", options, workTree);
  const [against, head] = await Promise.all([findAgainst(options, host, workTree), (0, import_chunk_5ZG3CVTE.headCommit)(workTree)]);
  const { base } = against;
  const started = {
    ...blank,
    scope: { kind: base ? "changed" : "all", base_commit: base?.commit, head_commit: head },
    repeat_with: [...blank.repeat_with, ...base ? ["--base", options.base ?? base.commit] : []]
  };
  try {
    if (base && workTree.has("dbt_project.yml") && !await mayTouchDbt(base, workTree, options)) return started;
    const { withRunIn } = await __loadChunk("./with-run-LTS62RKJ.js");
    const errand = { command: "build", warmsUp: !base || likelyRuns(base) };
    return await withRunIn(
      workTree,
      errand,
      { ...options, fullRefresh: options.keepDatabase },
      host,
      async (run) => (await __loadChunk("./check-project-HBLNUSIX.js")).checkProject(started, run, against)
    );
  } catch (error) {
    return { ...started, error: (0, import_chunk_HZYLA52P.problemOf)(error, workTree) };
  }
}
async function check(options, host) {
  let workTree;
  let report;
  try {
    workTree = (0, import_chunk_42XVHZBY.openProject)(options, host);
    report = await reportOn(options, host, workTree);
  } catch (error) {
    report = { ...(0, import_chunk_56EWPAPX.blankReport)("check", options, workTree), error: (0, import_chunk_HZYLA52P.problemOf)(error, workTree) };
  }
  report = (0, import_chunk_UIMG5FXA.redactReport)((0, import_chunk_56EWPAPX.timed)({ ...report, verdict: (0, import_chunk_Z5DR2ENL.verdictOf)(report) }), (0, import_chunk_AE6B6BGC.secretsOf)(options, host.environment));
  const directory = workTree ? (0, import_chunk_42XVHZBY.ownFolder)(options, workTree) : (0, import_node_path.resolve)((0, import_chunk_42XVHZBY.targetPath)(options, "dbt-gate"));
  try {
    await (0, import_chunk_HFGFSGGB.writeReportFiles)(report, directory, workTree?.root);
  } catch (error) {
    if (!(error instanceof import_chunk_OGUEMIMN.UserError)) throw error;
    report = { ...report, verdict: "fail", error: report.error ?? (0, import_chunk_HZYLA52P.problemOf)(error) };
  }
  return { report, directory };
}
