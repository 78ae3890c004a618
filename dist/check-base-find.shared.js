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
var import_check_acceptance_shared = require("./check-acceptance.shared.js");
var import_check_verdict_shared = require("./check-verdict.shared.js");
var import_runtime_blank_report_shared = require("./runtime-blank-report.shared.js");
var import_report_redact_shared = require("./report-redact.shared.js");
var import_runtime_environment_shared = require("./runtime-environment.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_options_options_shared = require("./options-options.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
async function lookUpBase(options, host, workTree) {
  const request = options.base === void 0 ? host.base : { kind: "merge-base", ref: options.base };
  if (!request) return {};
  if (request.kind === "none") return { why: request.why };
  const found = await (0, import_files_base_commit_shared.findBase)(workTree, request, options.githubToken, host.signal);
  return "missing" in found ? { why: found.missing, isMissed: found.isDue } : { base: found };
}
var DBT_FILE = /(\.(sql|ya?ml|csv|py)|\.(sql|md)\.(j2|jinja2?)|(^|\/)\.dbtignore|^(\.\.\/)*\.env)$/i;
var WORKFLOW = /^(\.\.\/)*\.github\/workflows\/[^/]+\.ya?ml$/;
var PICTURE_OR_NOTE = /(\.(png|jpe?g|gif|svg|webp|pdf|txt)|(^|\/)\.git\w+|(^|\/)CODEOWNERS)$/i;
var USUAL_FOLDERS = /^(models|seeds|snapshots|tests|macros|analyses|functions|checks|osi|OSI|fixtures)\//;
var PROJECT_FILE = "dbt_project.yml";
var LINK_MODE = "120000";
function mayBeInDbtFolder(path, versions) {
  const top = /^(?:\.\.\/)*(?!\.\.\/)[^/]+(?=\/)/.exec(path)?.[0];
  if (top === void 0) return false;
  const names = (files) => files.has(PROJECT_FILE) && files.text(PROJECT_FILE).split(/["'\s,[\]]+/).some((word) => `${import_node_path2.posix.normalize(word)}/`.startsWith(`${top}/`));
  return USUAL_FOLDERS.test(path) || versions.some(names);
}
function mayMatter(path, versions) {
  if (DBT_FILE.test(path)) return !WORKFLOW.test(path);
  const holders = versions.filter((files) => files.has(path));
  if (holders.length === 0 || versions.some((files) => files.list(path).length > 0)) return true;
  if (/\.md$/i.test(path)) return holders.some((files) => /\{%[-+]?\s*docs\b/.test(files.text(path)));
  return !PICTURE_OR_NOTE.test(path) && mayBeInDbtFolder(path, versions);
}
async function changedLinks(base, workTree) {
  const listing = await new import_files_git_shared.Git(workTree.root).run(["ls-files", "--stage", "-z"]);
  return listing.split("\0").filter((entry) => entry.startsWith(LINK_MODE)).map((entry) => import_node_path2.posix.relative(`/${workTree.directory}`, `/${entry.slice(entry.indexOf("	") + 1)}`)).filter((path) => DBT_FILE.test(path) || /\.md$/i.test(path)).filter((path) => workTree.origin(path) !== base.files.origin(path));
}
async function mayTouchDbt(base, workTree, { setupSql }) {
  const matters = (path) => setupSql.length > 0 || mayMatter(path, [workTree, base.files]);
  try {
    return [...base.changed].some(matters) || (await changedLinks(base, workTree)).some(matters);
  } catch (error) {
    if (error instanceof import_errors_shared.UserError || error instanceof import_files_git_shared.GitError) return true;
    throw error;
  }
}
function likelyRuns({ changed }) {
  return [...changed].some((path) => /\.(sql|csv|j2|jinja2?)$/i.test(path) && !path.startsWith("../"));
}
async function prepare(given, host, workTree) {
  const load = () => __loadChunk("./check-configure.js");
  const hasFile = workTree.has(import_options_options_shared.CONFIG_FILE);
  const options = hasFile ? (await load()).withConfiguredBase(given, workTree, host.inAction) : given;
  const lookup = await lookUpBase(options, host, workTree);
  if (!hasFile && !lookup.base?.files.has(import_options_options_shared.CONFIG_FILE)) return { options, lookup, told: (report) => report };
  return { ...(await load()).configure(options, workTree, lookup, host.inAction), lookup };
}
async function reportOn(given, host, workTree) {
  const [{ options, lookup, error, told }, head] = await Promise.all([
    prepare(given, host, workTree),
    (0, import_files_base_commit_shared.headCommit)(workTree)
  ]);
  const blank = (0, import_runtime_blank_report_shared.blankReport)("check", given, workTree, host.inAction);
  const { base } = lookup;
  const started = {
    ...blank,
    scope: { kind: base ? "changed" : "all", base_commit: base?.commit, head_commit: head },
    repeat_with: [...blank.repeat_with, ...base ? ["--base", options.base ?? base.commit] : []]
  };
  const listener = options.quiet && !given.quiet ? { ...host, onProgress: () => {
  } } : host;
  const report = error ? { ...started, error: (0, import_runtime_problem_shared.problemOf)(error, workTree) } : await completed(started, options, listener, workTree, lookup);
  return { report: told(report), options };
}
async function completed(started, options, host, workTree, lookup) {
  const { base } = lookup;
  try {
    if (base && workTree.has("dbt_project.yml") && !await mayTouchDbt(base, workTree, options)) return started;
    const { withRunIn } = await __loadChunk("./runtime-with-run.js");
    const request = { command: "build", warmsUp: !base || likelyRuns(base), startsAnew: true, base: base?.files };
    return await withRunIn(
      workTree,
      request,
      { ...options, fullRefresh: false },
      host,
      async (run) => (await __loadChunk("./check-check-project.js")).checkProject(started, run, lookup)
    );
  } catch (error) {
    return { ...started, error: (0, import_runtime_problem_shared.problemOf)(error, workTree) };
  }
}
async function check(given, host) {
  let options = given;
  let workTree;
  let report;
  try {
    workTree = (0, import_runtime_paths_shared.openProject)(options, host);
    ({ report, options } = await reportOn(given, host, workTree));
  } catch (error) {
    report = { ...(0, import_runtime_blank_report_shared.blankReport)("check", options, workTree, host.inAction), error: (0, import_runtime_problem_shared.problemOf)(error, workTree) };
  }
  report = (0, import_report_redact_shared.redactReport)(report, (0, import_runtime_environment_shared.secretsOf)(options, host.environment));
  report = (0, import_check_verdict_shared.withVerdict)(options, (0, import_check_acceptance_shared.withAccepted)(await host.accept?.(report, options) ?? report, options.accept));
  report = (0, import_runtime_blank_report_shared.timed)(report, host.startedAt);
  const directory = workTree ? (0, import_runtime_paths_shared.ownFolder)(options, workTree) : (0, import_node_path.resolve)((0, import_runtime_paths_shared.targetPath)(options, "dbt-gate"));
  try {
    await (0, import_check_acceptance_shared.writeReportFiles)(report, directory, workTree?.root);
  } catch (error) {
    if (!(error instanceof import_errors_shared.UserError)) throw error;
    report = { ...report, verdict: "fail", error: report.error ?? (0, import_runtime_problem_shared.problemOf)(error) };
  }
  return { report, directory, options };
}
