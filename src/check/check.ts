import { resolve } from "node:path";
import { UserError } from "../errors.ts";
import { headCommit, type WorkTree } from "../files/index.ts";
import { CONFIG_FILE, type Options } from "../options/options.ts";
import { writeReportFiles } from "../report/files.ts";
import type { Report } from "../report/model.ts";
import { redactReport } from "../report/redact.ts";
import { blankReport, timed } from "../runtime/blank-report.ts";
import { secretsOf } from "../runtime/environment.ts";
import type { Host } from "../runtime/host.ts";
import { openProject, ownFolder, targetPath } from "../runtime/paths.ts";
import { problemOf } from "../runtime/problem.ts";
import { withAccepted } from "./acceptance.ts";
import { type BaseLookup, lookUpBase } from "./base/find.ts";
import type { Configured } from "./configure.ts";
import { likelyRuns, mayTouchDbt } from "./relevance.ts";
import { withVerdict } from "./verdict.ts";

export interface CheckResult {
  readonly report: Report;
  /** Where the report's files are. */
  readonly directory: string;
  /** With those of `dbt-gate.yml`. */
  readonly options: Options;
}

/** Finds the base, and reads `dbt-gate.yml` where either side has one. */
async function prepare(given: Options, host: Host, workTree: WorkTree): Promise<Configured & { lookup: BaseLookup }> {
  const load = (): Promise<typeof import("./configure.ts")> => import("./configure.ts");
  const hasFile = workTree.has(CONFIG_FILE);
  const options = hasFile ? (await load()).withConfiguredBase(given, workTree, host.inAction) : given;
  const lookup = await lookUpBase(options, host, workTree);
  if (!hasFile && !lookup.base?.files.has(CONFIG_FILE)) return { options, lookup, told: (report) => report };
  return { ...(await load()).configure(options, workTree, lookup, host.inAction), lookup };
}

async function reportOn(given: Options, host: Host, workTree: WorkTree): Promise<Omit<CheckResult, "directory">> {
  const [{ options, lookup, error, told }, head] = await Promise.all([
    prepare(given, host, workTree),
    headCommit(workTree),
  ]);
  // A laptop reads the file too, so the command that repeats the run leaves its options out.
  const blank = blankReport("check", given, workTree, host.inAction);
  const { base } = lookup;
  const started: Report = {
    ...blank,
    scope: { kind: base ? "changed" : "all", base_commit: base?.commit, head_commit: head },
    repeat_with: [...blank.repeat_with, ...(base ? ["--base", options.base ?? base.commit] : [])],
  };
  const listener = options.quiet && !given.quiet ? { ...host, onProgress: () => {} } : host;
  const report = error
    ? { ...started, error: problemOf(error, workTree) }
    : await completed(started, options, listener, workTree, lookup);
  return { report: told(report), options };
}

async function completed(
  started: Report,
  options: Options,
  host: Host,
  workTree: WorkTree,
  lookup: BaseLookup,
): Promise<Report> {
  const { base } = lookup;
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
export async function check(given: Options, host: Host): Promise<CheckResult> {
  let options = given;
  let workTree: WorkTree | undefined;
  let report: Report;
  try {
    workTree = openProject(options, host);
    ({ report, options } = await reportOn(given, host, workTree));
  } catch (error) {
    report = { ...blankReport("check", options, workTree, host.inAction), error: problemOf(error, workTree) };
  }
  report = redactReport(report, secretsOf(options, host.environment));
  report = withVerdict(options, withAccepted((await host.accept?.(report, options)) ?? report, options.accept));
  report = timed(report, host.startedAt);
  const directory = workTree ? ownFolder(options, workTree) : resolve(targetPath(options, "dbt-gate"));
  try {
    await writeReportFiles(report, directory, workTree?.root);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    report = { ...report, verdict: "fail", error: report.error ?? problemOf(error) };
  }
  return { report, directory, options };
}
