import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { withAccepted } from "../check/acceptance.ts";
import type { CheckResult } from "../check/check.ts";
import { joinShards } from "../check/join-shards.ts";
import { resultBlocks, withVerdict } from "../check/verdict.ts";
import { UserError } from "../errors.ts";
import { flagName, OPTION_SPECS, type Options, withSettings } from "../options/options.ts";
import { writeReportFiles } from "../report/files.ts";
import type { Report } from "../report/model.ts";
import { parseStoredReport } from "../report/stored.ts";
import { blankReport, timed } from "../runtime/blank-report.ts";
import type { Host } from "../runtime/host.ts";
import { targetPath } from "../runtime/paths.ts";
import { problemOf } from "../runtime/problem.ts";

function reportFiles(path: string, output: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((name) => basename(name) === "report.json")
    .map((name) => join(path, name))
    .filter((file) => resolve(file) !== join(output, "report.json"))
    .sort();
}

/** Adds the merge step's policy to what the shards decided. Only a `fail-on` that is set counts, as theirs may be looser. */
function withMergePolicy(report: Report, { stated, failOn, blockOn, minCoverage }: Options): Report {
  const policy = { failOn: stated.has("failOn") ? failOn : "never", blockOn };
  const results = report.results.map((result) => (resultBlocks(policy, result) ? { ...result, blocks: true } : result));
  const { coverage } = report;
  if (!coverage || minCoverage === undefined) return withVerdict(policy, { ...report, results });
  const minimum = Math.max(minCoverage, coverage.minimum ?? 0);
  return withVerdict(policy, { ...report, results, coverage: { ...coverage, minimum } });
}

/** Takes over what `dbt-gate.yml` told the shards of the comment, the status and acceptance. */
function withShardOptions(given: Options, { action_options = {} }: Report, inAction: boolean): Options {
  const settings = OPTION_SPECS.flatMap(([name, { type, only, notInFile }]) => {
    const texts = action_options[flagName(name)];
    return texts && only === "action" && !notInFile ? [[name, type.read(texts, flagName(name))]] : [];
  });
  return withSettings(given, Object.fromEntries(settings), inAction);
}

/** Joins the shards' reports, given as files or as folders to search, into the report of the whole run. */
export async function merge(
  paths: readonly string[],
  given: Options,
  { accept, inAction }: Host,
): Promise<CheckResult> {
  let options = given;
  const directory = resolve(options.projectDir ?? ".", targetPath(options, "dbt-gate"));
  let report: Report;
  try {
    const files = paths.flatMap((path) => reportFiles(path, directory));
    const [first, ...others] = files.map((file) => parseStoredReport(readFileSync(file, "utf8"), file));
    if (!first)
      throw new UserError(
        `There is no report.json in \`${paths.join("`, `")}\`, so nothing was checked. Download the shards' reports there.`,
      );
    const joined = joinShards(first, others);
    options = withShardOptions(given, joined, inAction);
    report = withMergePolicy(withAccepted((await accept?.(joined, options)) ?? joined, options.accept), options);
    // A shard that findings failed is judged by those, which may be accepted since.
    const staysFailed = ({ verdict, findings }: Report): boolean =>
      verdict === "fail" && !findings.some(({ blocks }) => blocks);
    if ([first, ...others].some(staysFailed)) report = { ...report, verdict: "fail" };
  } catch (error) {
    report = {
      ...timed(blankReport("check", { ...options, shard: undefined }, undefined, inAction)),
      verdict: "fail",
      error: problemOf(error),
    };
  }
  await writeReportFiles(report, directory, ".");
  return { report, directory, options };
}
