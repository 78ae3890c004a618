import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { UserError } from "../errors.ts";
import { writeReportFiles } from "../report/files.ts";
import type { Problem, Report } from "../report/model.ts";
import { parseStoredReport } from "../report/stored.ts";
import { compareText } from "../words.ts";
import { blankReport, timed } from "./blank-report.ts";
import type { Checked } from "./check.ts";
import type { Options } from "./options.ts";
import { targetPath } from "./place.ts";
import { problemOf } from "./problem.ts";
import { verdictOf } from "./verdict.ts";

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

function joinReports(first: Report, others: readonly Report[]): Report {
  const reports = [first, ...others];
  // A node that is flaky can fail in one shard alone, and that must count.
  const results = reports
    .flatMap((report) => report.results)
    .sort((left, right) => Number(left.blocks ?? false) - Number(right.blocks ?? false));
  const { shard: _, ...whole } = reports.find((report) => report.engine !== null) ?? first;
  const joined: Report = {
    ...whole,
    error: reports.find((report) => report.error)?.error ?? gapIn(reports),
    results: distinct(results, ({ id }) => id),
    findings: distinct(
      reports.flatMap((report) => report.findings),
      ({ node, kind, message }) => `${node} ${kind} ${message}`,
    ),
    comparisons: distinct(
      reports.flatMap((report) => report.comparisons),
      ({ node }) => node,
    ),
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
    accepted_by_label: reports.find((report) => report.accepted_by_label)?.accepted_by_label,
    values_withheld: reports.find((report) => report.values_withheld)?.values_withheld,
    seconds: Math.max(...reports.map((report) => report.seconds)),
  };
  return { ...joined, verdict: reports.some(({ verdict }) => verdict === "fail") ? "fail" : verdictOf(joined) };
}

/** Joins the shards' reports, given as files or as folders to search, into the report of the whole run. */
export async function merge(paths: readonly string[], options: Options): Promise<Checked> {
  const directory = resolve(options.projectDir ?? ".", targetPath(options, "dbt-gate"));
  let report: Report;
  try {
    const files = paths.flatMap((path) => reportFiles(path, directory));
    const [first, ...others] = files.map((file) => parseStoredReport(readFileSync(file, "utf8"), file));
    if (!first)
      throw new UserError(
        `There is no report.json in \`${paths.join("`, `")}\`, so nothing was checked. Download the shards' reports there.`,
      );
    report = joinReports(first, others);
  } catch (error) {
    report = {
      ...timed(blankReport("check", { ...options, shard: undefined }, undefined)),
      verdict: "fail",
      error: problemOf(error),
    };
  }
  await writeReportFiles(report, directory, ".");
  return { report, directory };
}
