import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Checked } from "../check/check.ts";
import { resultBlocks, withVerdict } from "../check/verdict.ts";
import { UserError } from "../errors.ts";
import { groupBy } from "../group.ts";
import type { Options } from "../options/options.ts";
import { writeReportFiles } from "../report/files.ts";
import type { Edit, Problem, Report, Reviewed } from "../report/model.ts";
import { parseStoredReport } from "../report/stored.ts";
import { blankReport, timed } from "../runtime/blank-report.ts";
import type { Host } from "../runtime/host.ts";
import { targetPath } from "../runtime/paths.ts";
import { problemOf } from "../runtime/problem.ts";
import { compareText } from "../words.ts";

function reportFiles(path: string, output: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((name) => basename(name) === "report.json")
    .map((name) => join(path, name))
    .filter((file) => resolve(file) !== join(output, "report.json"))
    .sort();
}

/** Why these reports are not one whole run, if they are not. */
function gapIn(reports: readonly Report[]): Problem | undefined {
  const runs = new Set(
    reports.map(({ scope, shard, project }) =>
      JSON.stringify([scope.head_commit, scope.base_commit, shard?.count, project.directory]),
    ),
  );
  if (runs.size > 1)
    return { message: "These reports are not shards of one run: their commits, projects or numbers of shards differ." };
  const count = reports[0]?.shard?.count ?? 1;
  const present = new Set(reports.map(({ shard }) => shard?.index ?? 1));
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !present.has(index));
  if (missing.length === 0) return undefined;
  return {
    message: `There is no report of shard ${missing.map((index) => `${index}/${count}`).join(", ")}, so its nodes were not checked. Run that job again.`,
  };
}

/** Shards share ancestors, so an item can come from several. The last of the equal ones is kept. */
function distinct<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item]))]
    .sort(([left], [right]) => compareText(left, right))
    .map(([, item]) => item);
}

/** A node that is flaky can fail in one shard alone, and a shard's own policy can be the stricter. Both must count. */
function gravestLast<T extends { readonly blocks?: boolean }>(
  items: readonly T[],
  isFailure: (item: T) => boolean,
): T[] {
  const weightOf = (item: T): number => (item.blocks ? 2 : Number(isFailure(item)));
  return items.toSorted((left, right) => weightOf(left) - weightOf(right));
}

function joinReviewed(reports: readonly Report[]): Reviewed | undefined {
  const all = reports.flatMap(({ reviewed }) => reviewed ?? []);
  const [first] = all;
  if (!first || all.some(({ commit }) => commit !== first.commit)) return undefined;
  return { commit: first.commit, findings: [...new Set(all.flatMap(({ findings }) => findings))] };
}

/** Each shard traces an edit through its own models. */
function joinEdits(edits: readonly Edit[]): Edit[] {
  const byNode = groupBy(edits, ({ node }) => node);
  return distinct(edits, ({ node }) => node).map((edit) => {
    const reaches = (byNode.get(edit.node) ?? []).flatMap((own) => own.reaches ?? []);
    const all = (list: keyof (typeof reaches)[number]): string[] => [...new Set(reaches.flatMap((own) => own[list]))];
    const joined = {
      columns: all("columns"),
      rows_of: all("rows_of"),
      exposures: all("exposures"),
      metrics: all("metrics"),
    };
    return reaches.length > 0 ? { ...edit, reaches: joined } : edit;
  });
}

function joinReports(first: Report, others: readonly Report[]): Report {
  const reports = [first, ...others];
  const results = gravestLast(
    reports.flatMap((report) => report.results),
    ({ status }) => status !== "success" && status !== "pass",
  );
  const findings = gravestLast(
    reports.flatMap((report) => report.findings),
    ({ level }) => level === "warn",
  );
  const isOneVariant = reports.every(({ variant }) => isDeepStrictEqual(variant, first.variant));
  const { shard: _, ...whole } = reports.find((report) => report.engine !== null) ?? first;
  return {
    ...whole,
    variant: isOneVariant ? first.variant : undefined,
    coverage: reports
      .flatMap(({ coverage }) => coverage ?? [])
      .sort((left, right) => (right.minimum ?? 0) - (left.minimum ?? 0))[0],
    error: reports.find((report) => report.error)?.error ?? gapIn(reports),
    results: distinct(results, ({ id }) => id),
    findings: distinct(findings, ({ node, kind, message }) => `${node} ${kind} ${message}`),
    comparisons: distinct(
      reports.flatMap((report) => report.comparisons),
      ({ node }) => node,
    ),
    edits: reports.some(({ edits }) => edits) ? joinEdits(reports.flatMap(({ edits = [] }) => edits)) : undefined,
    fixed: distinct(
      reports.flatMap((report) => report.fixed),
      ({ id }) => id,
    ),
    sources: distinct(
      reports.flatMap((report) => report.sources),
      ({ id }) => id,
    ),
    notices: distinct(
      reports.flatMap((report) => report.notices),
      (notice) => JSON.stringify(notice),
    ),
    lineage: distinct(
      reports.flatMap((report) => report.lineage),
      ({ id }) => id,
    ),
    label: reports.find((report) => report.label)?.label,
    reviewed: joinReviewed(reports),
    accepted_by_label: reports.find((report) => report.accepted_by_label)?.accepted_by_label,
    values_withheld: reports.find((report) => report.values_withheld)?.values_withheld,
    seconds: Math.max(...reports.map((report) => report.seconds)),
  };
}

/** Adds the merge step's policy to what the shards decided. Only a `fail-on` that is set counts, as theirs may be looser. */
function judged(report: Report, { stated, failOn, blockOn, minCoverage }: Options): Report {
  const policy = { failOn: stated.has("failOn") ? failOn : "never", blockOn };
  const results = report.results.map((result) => (resultBlocks(policy, result) ? { ...result, blocks: true } : result));
  const { coverage } = report;
  if (!coverage || minCoverage === undefined) return withVerdict(policy, { ...report, results });
  const minimum = Math.max(minCoverage, coverage.minimum ?? 0);
  return withVerdict(policy, { ...report, results, coverage: { ...coverage, minimum } });
}

/** Joins the shards' reports, given as files or as folders to search, into the report of the whole run. */
export async function merge(paths: readonly string[], options: Options, { accept, inAction }: Host): Promise<Checked> {
  const directory = resolve(options.projectDir ?? ".", targetPath(options, "dbt-gate"));
  let report: Report;
  try {
    const files = paths.flatMap((path) => reportFiles(path, directory));
    const [first, ...others] = files.map((file) => parseStoredReport(readFileSync(file, "utf8"), file));
    if (!first)
      throw new UserError(
        `There is no report.json in \`${paths.join("`, `")}\`, so nothing was checked. Download the shards' reports there.`,
      );
    const joined = joinReports(first, others);
    report = judged((await accept?.(joined)) ?? joined, options);
    if ([first, ...others].some(({ verdict }) => verdict === "fail")) report = { ...report, verdict: "fail" };
  } catch (error) {
    report = {
      ...timed(blankReport("check", { ...options, shard: undefined }, undefined, inAction)),
      verdict: "fail",
      error: problemOf(error),
    };
  }
  await writeReportFiles(report, directory, ".");
  return { report, directory };
}
