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
var import_zod_v4_mini_checks_shared = require("./zod-v4-mini-checks.shared.js");
var import_zod_v4_core_api_shared = require("./zod-v4-core-api.shared.js");
var import_check_acceptance_shared = require("./check-acceptance.shared.js");
var import_report_key_figures_shared = require("./report-key-figures.shared.js");
var import_markdown_table_index_shared = require("./markdown-table-index.shared.js");
var import_report_html_shared = require("./report-html.shared.js");
var import_report_release_sentences_shared = require("./report-release-sentences.shared.js");
var import_check_verdict_shared = require("./check-verdict.shared.js");
var import_report_headline_shared = require("./report-headline.shared.js");
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_report_evidence_shared = require("./report-evidence.shared.js");
var import_report_movements_shared = require("./report-movements.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_runtime_blank_report_shared = require("./runtime-blank-report.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_report_folder_shared = require("./report-folder.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_options_options_shared = require("./options-options.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_report_excerpt_shared = require("./report-excerpt.shared.js");
var import_report_text_shared = require("./report-text.shared.js");
var import_words_shared = require("./words.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_util = require("node:util");
function whyIncomplete(reports) {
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
  return [...new Map(items.map((item) => [keyOf(item), item]))].sort(([left], [right]) => (0, import_words_shared.compareText)(left, right)).map(([, item]) => item);
}
function worstLast(items, isFailure) {
  const weightOf = (item) => item.blocks ? 2 : Number(isFailure(item));
  return items.toSorted((left, right) => weightOf(left) - weightOf(right));
}
function bestKnownLast(left, right) {
  const rankOf = (one) => ["same-logic", "no-difference-found", "differs"].indexOf((0, import_report_evidence_shared.evidenceOf)(one));
  return rankOf(left) - rankOf(right) || (left.inputs_tried ?? 0) - (right.inputs_tried ?? 0);
}
function joinReviewed(reports) {
  const all = reports.flatMap(({ reviewed }) => reviewed ?? []);
  const [first] = all;
  if (!first || all.some(({ commit }) => commit !== first.commit)) return void 0;
  return { commit: first.commit, findings: [...new Set(all.flatMap(({ findings }) => findings))] };
}
function joinEdits(edits) {
  const byNode = (0, import_group_shared.groupBy)(edits, ({ node }) => node);
  return distinct(edits, ({ node }) => node).map((edit) => {
    const reaches = (byNode.get(edit.node) ?? []).flatMap((own) => own.reaches ?? []);
    return reaches.length > 0 ? { ...edit, reaches: (0, import_report_lineage_shared.joinReaches)(reaches) } : edit;
  });
}
function joinReach(all) {
  if (all.length === 0) return void 0;
  const ids = (how) => [...new Set(all.flatMap((reach) => reach[how]))].sort(import_words_shared.compareText);
  return {
    as_written: ids("as_written"),
    translated: ids("translated"),
    on_stand_ins: ids("on_stand_ins"),
    not_run: ids("not_run")
  };
}
function joinReleases(all) {
  if (all.length === 0) return void 0;
  const refreshes = all.flatMap(({ full_refresh: full_refresh2 }) => full_refresh2).sort(import_report_release_sentences_shared.byReason).reverse();
  const full_refresh = distinct(refreshes, ({ node }) => node).sort(import_report_release_sentences_shared.byReason);
  return {
    command: (0, import_report_release_sentences_shared.refreshCommand)(full_refresh),
    full_refresh,
    migrations: distinct(
      all.flatMap(({ migrations }) => migrations),
      ({ node, message }) => `${node} ${message}`
    ),
    left_behind: distinct(
      all.flatMap(({ left_behind }) => left_behind),
      ({ relation }) => relation
    )
  };
}
function joinShards(first, others) {
  const reports = [first, ...others];
  const results = worstLast(
    reports.flatMap((report) => report.results),
    ({ status }) => status !== "success" && status !== "pass"
  );
  const findings = worstLast(
    reports.flatMap((report) => report.findings),
    ({ level }) => level === "warn"
  );
  const isOneVariant = reports.every(({ variant }) => (0, import_node_util.isDeepStrictEqual)(variant, first.variant));
  const { shard: _, ...whole } = reports.find((report) => report.engine !== null) ?? first;
  return {
    ...whole,
    variant: isOneVariant ? first.variant : void 0,
    coverage: reports.flatMap(({ coverage }) => coverage ?? []).sort((left, right) => (right.minimum ?? 0) - (left.minimum ?? 0))[0],
    error: reports.find((report) => report.error)?.error ?? whyIncomplete(reports),
    results: distinct(results, ({ id }) => id),
    findings: distinct(findings, ({ node, kind, id, message }) => `${node} ${kind} ${id ?? message}`),
    comparisons: distinct(reports.flatMap((report) => report.comparisons).sort(bestKnownLast), ({ node }) => node),
    metrics: reports.some(({ metrics }) => metrics) ? distinct(
      reports.flatMap(({ metrics = [] }) => metrics),
      ({ node }) => node
    ) : void 0,
    edits: reports.some(({ edits }) => edits) ? joinEdits(reports.flatMap(({ edits = [] }) => edits)) : void 0,
    profiles: reports.some(({ profiles }) => profiles) ? distinct(
      reports.flatMap(({ profiles = [] }) => profiles),
      ({ node }) => node
    ) : void 0,
    release: joinReleases(reports.flatMap(({ release }) => release ?? [])),
    accept_by: reports.find((report) => report.accept_by)?.accept_by,
    acceptances: reports.some(({ acceptances }) => acceptances) ? distinct(
      reports.flatMap(({ acceptances = [] }) => acceptances),
      (one) => JSON.stringify(one)
    ) : void 0,
    reach: joinReach(reports.flatMap(({ reach }) => reach ?? [])),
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
    label: reports.find((report) => report.label)?.label,
    reviewed: joinReviewed(reports),
    accepted_by_label: reports.find((report) => report.accepted_by_label)?.accepted_by_label,
    values_withheld: reports.find((report) => report.values_withheld)?.values_withheld,
    seconds: Math.max(...reports.map((report) => report.seconds))
  };
}
var HEX = (0, import_zod_v4_core_api_shared.string)().check((0, import_zod_v4_core_api_shared._regex)(/^[\da-f]+$/));
var NAMES = (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.string)());
var identified = { id: (0, import_zod_v4_core_api_shared.string)(), name: (0, import_zod_v4_core_api_shared.string)(), kind: (0, import_zod_v4_core_api_shared.string)() };
var STORED_REPORT = (0, import_zod_v4_core_api_shared.looseObject)({
  schema_version: (0, import_zod_v4_core_api_shared.literal)(1),
  verdict: (0, import_zod_v4_core_api_shared._enum)(["pass", "warn", "fail"]),
  project: (0, import_zod_v4_core_api_shared.object)({ name: (0, import_zod_v4_core_api_shared.string)(), directory: (0, import_zod_v4_core_api_shared.string)() }),
  scope: (0, import_zod_v4_core_api_shared.looseObject)({ kind: (0, import_zod_v4_core_api_shared.string)() }),
  results: (0, import_zod_v4_core_api_shared.array)(
    (0, import_zod_v4_core_api_shared.looseObject)({
      ...identified,
      status: (0, import_zod_v4_core_api_shared.string)(),
      reason: (0, import_zod_v4_core_api_shared.string)(),
      location: (0, import_zod_v4_core_api_shared.looseObject)({ file: (0, import_zod_v4_core_api_shared.string)() })
    })
  ),
  findings: (0, import_zod_v4_core_api_shared.array)(
    (0, import_zod_v4_core_api_shared.looseObject)({
      kind: (0, import_zod_v4_core_api_shared._enum)(import_report_model_shared.FINDING_KINDS),
      node: (0, import_zod_v4_core_api_shared.string)(),
      level: (0, import_zod_v4_core_api_shared.string)(),
      message: (0, import_zod_v4_core_api_shared.string)(),
      may_hide: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.string)())),
      id: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared.string)()),
      causes: (0, import_zod_v4_core_api_shared.optional)(NAMES),
      hits: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.looseObject)({ kind: (0, import_zod_v4_core_api_shared.string)(), name: (0, import_zod_v4_core_api_shared.string)() })))
    })
  ),
  comparisons: (0, import_zod_v4_core_api_shared.array)(
    (0, import_zod_v4_core_api_shared.looseObject)({ node: (0, import_zod_v4_core_api_shared.string)(), evidence: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared._enum)(import_report_model_shared.EVIDENCE)), inputs_tried: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared.int)()) })
  ),
  metrics: (0, import_zod_v4_core_api_shared.optional)(
    (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.looseObject)({ node: (0, import_zod_v4_core_api_shared.string)(), name: (0, import_zod_v4_core_api_shared.string)(), ratio: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared.number)()), exposures: NAMES }))
  ),
  edits: (0, import_zod_v4_core_api_shared.optional)(
    (0, import_zod_v4_core_api_shared.array)(
      (0, import_zod_v4_core_api_shared.looseObject)({
        node: (0, import_zod_v4_core_api_shared.string)(),
        columns: NAMES,
        reaches: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared.looseObject)({ columns: NAMES, rows_of: NAMES, exposures: NAMES, metrics: NAMES }))
      })
    )
  ),
  profiles: (0, import_zod_v4_core_api_shared.optional)(
    (0, import_zod_v4_core_api_shared.array)(
      (0, import_zod_v4_core_api_shared.looseObject)({
        node: (0, import_zod_v4_core_api_shared.string)(),
        rows: (0, import_zod_v4_core_api_shared.number)(),
        columns: (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.looseObject)({ name: (0, import_zod_v4_core_api_shared.string)(), type: (0, import_zod_v4_core_api_shared.string)() }))
      })
    )
  ),
  release: (0, import_zod_v4_core_api_shared.optional)(
    (0, import_zod_v4_core_api_shared.looseObject)({
      full_refresh: (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.looseObject)({ node: (0, import_zod_v4_core_api_shared.string)(), selector: (0, import_zod_v4_core_api_shared.string)(), reason: (0, import_zod_v4_core_api_shared.string)() })),
      migrations: (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.looseObject)({ node: (0, import_zod_v4_core_api_shared.string)(), message: (0, import_zod_v4_core_api_shared.string)() })),
      left_behind: (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.looseObject)({ node: (0, import_zod_v4_core_api_shared.string)(), relation: (0, import_zod_v4_core_api_shared.string)() }))
    })
  ),
  acceptances: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.looseObject)({ by: (0, import_zod_v4_core_api_shared.string)(), ids: NAMES }))),
  action_options: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared.record)((0, import_zod_v4_core_api_shared.string)(), NAMES)),
  reach: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared.object)({ as_written: NAMES, translated: NAMES, on_stand_ins: NAMES, not_run: NAMES })),
  fixed: (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.looseObject)(identified)),
  sources: (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.looseObject)({ id: (0, import_zod_v4_core_api_shared.string)() })),
  notices: (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.looseObject)({ message: (0, import_zod_v4_core_api_shared.string)() })),
  lineage: (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.looseObject)({ ...identified, parents: (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.string)()) })),
  variant: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared.record)((0, import_zod_v4_core_api_shared.string)(), (0, import_zod_v4_core_api_shared.string)())),
  reviewed: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared.object)({ commit: HEX, findings: (0, import_zod_v4_core_api_shared.array)(HEX) })),
  shard: (0, import_zod_v4_core_api_shared.optional)((0, import_zod_v4_core_api_shared.object)({ index: (0, import_zod_v4_core_api_shared.int)().check((0, import_zod_v4_core_api_shared._gte)(1)), count: (0, import_zod_v4_core_api_shared.int)().check((0, import_zod_v4_core_api_shared._lte)(1e4)) })),
  repeat_with: (0, import_zod_v4_core_api_shared.array)((0, import_zod_v4_core_api_shared.string)()),
  started_at: (0, import_zod_v4_core_api_shared.string)(),
  seconds: (0, import_zod_v4_core_api_shared.number)()
});
function parseStoredReport(text, file) {
  const refuse = (why) => new import_errors_shared.UserError(`This is not a report that dbt-gate can read: ${why}.`, { file });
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
function withMergePolicy(report, { stated, failOn, blockOn, minCoverage }) {
  const policy = { failOn: stated.has("failOn") ? failOn : "never", blockOn };
  const results = report.results.map((result) => (0, import_check_verdict_shared.resultBlocks)(policy, result) ? { ...result, blocks: true } : result);
  const { coverage } = report;
  if (!coverage || minCoverage === void 0) return (0, import_check_verdict_shared.withVerdict)(policy, { ...report, results });
  const minimum = Math.max(minCoverage, coverage.minimum ?? 0);
  return (0, import_check_verdict_shared.withVerdict)(policy, { ...report, results, coverage: { ...coverage, minimum } });
}
function withShardOptions(given, { action_options = {} }, inAction) {
  const settings = import_options_options_shared.OPTION_SPECS.flatMap(([name, { type, only, notInFile }]) => {
    const texts = action_options[(0, import_options_options_shared.flagName)(name)];
    return texts && only === "action" && !notInFile ? [[name, type.read(texts, (0, import_options_options_shared.flagName)(name))]] : [];
  });
  return (0, import_options_options_shared.withSettings)(given, Object.fromEntries(settings), inAction);
}
async function merge(paths, given, { accept, inAction }) {
  let options = given;
  const directory = (0, import_node_path.resolve)(options.projectDir ?? ".", (0, import_runtime_paths_shared.targetPath)(options, "dbt-gate"));
  let report;
  try {
    const files = paths.flatMap((path) => reportFiles(path, directory));
    const [first, ...others] = files.map((file) => parseStoredReport((0, import_node_fs.readFileSync)(file, "utf8"), file));
    if (!first)
      throw new import_errors_shared.UserError(
        `There is no report.json in \`${paths.join("`, `")}\`, so nothing was checked. Download the shards' reports there.`
      );
    const joined = joinShards(first, others);
    options = withShardOptions(given, joined, inAction);
    report = withMergePolicy((0, import_check_acceptance_shared.withAccepted)(await accept?.(joined, options) ?? joined, options.accept), options);
    const staysFailed = ({ verdict, findings }) => verdict === "fail" && !findings.some(({ blocks }) => blocks);
    if ([first, ...others].some(staysFailed)) report = { ...report, verdict: "fail" };
  } catch (error) {
    report = {
      ...(0, import_runtime_blank_report_shared.timed)((0, import_runtime_blank_report_shared.blankReport)("check", { ...options, shard: void 0 }, void 0, inAction)),
      verdict: "fail",
      error: (0, import_runtime_problem_shared.problemOf)(error)
    };
  }
  await (0, import_check_acceptance_shared.writeReportFiles)(report, directory, ".");
  return { report, directory, options };
}
