import { resolve } from "node:path";
import { UserError } from "../errors.ts";
import { headCommit, type WorkTree } from "../files/index.ts";
import type { Options } from "../options/options.ts";
import { writeReportFiles } from "../report/files.ts";
import type { Report } from "../report/model.ts";
import { redactReport } from "../report/redact.ts";
import { blankReport, timed } from "../runtime/blank-report.ts";
import { secretsOf } from "../runtime/environment.ts";
import type { Host } from "../runtime/host.ts";
import { openProject, ownFolder, targetPath } from "../runtime/paths.ts";
import { problemOf } from "../runtime/problem.ts";
import { lookUpBase } from "./base/find.ts";
import { likelyRuns, mayTouchDbt } from "./relevance.ts";
import { withVerdict } from "./verdict.ts";

export interface CheckResult {
  readonly report: Report;
  /** Where the report's files are. */
  readonly directory: string;
}

async function reportOn(options: Options, host: Host, workTree: WorkTree): Promise<Report> {
  const blank = blankReport("check", options, workTree, host.inAction);
  const [lookup, head] = await Promise.all([lookUpBase(options, host, workTree), headCommit(workTree)]);
  const { base } = lookup;
  const started: Report = {
    ...blank,
    scope: { kind: base ? "changed" : "all", base_commit: base?.commit, head_commit: head },
    repeat_with: [...blank.repeat_with, ...(base ? ["--base", options.base ?? base.commit] : [])],
  };
  try {
    if (base && workTree.has("dbt_project.yml") && !(await mayTouchDbt(base, workTree, options))) return started;
    const { withRunIn } = await import("../runtime/with-run.ts");
    const request = { command: "build", warmsUp: !base || likelyRuns(base), startsAnew: true, base: base?.files };
    // A check always judges a first build, also in a database that was kept.
    return await withRunIn(workTree, request, { ...options, fullRefresh: false }, host, async (run) =>
      (await import("./check-project.ts")).checkProject(started, run, lookup),
    );
  } catch (error) {
    return { ...started, error: problemOf(error, workTree) };
  }
}

/** The gate. It always ends in a report, which is written to disk whatever the outcome. */
export async function check(options: Options, host: Host): Promise<CheckResult> {
  let workTree: WorkTree | undefined;
  let report: Report;
  try {
    workTree = openProject(options, host);
    report = await reportOn(options, host, workTree);
  } catch (error) {
    report = { ...blankReport("check", options, workTree, host.inAction), error: problemOf(error, workTree) };
  }
  report = redactReport(report, secretsOf(options, host.environment));
  report = timed(withVerdict(options, (await host.accept?.(report)) ?? report));
  const directory = workTree ? ownFolder(options, workTree) : resolve(targetPath(options, "dbt-gate"));
  try {
    await writeReportFiles(report, directory, workTree?.root);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    report = { ...report, verdict: "fail", error: report.error ?? problemOf(error) };
  }
  return { report, directory };
}
