import type { Report, Verdict } from "./model.ts";
import { plural } from "./text.ts";
import { type Triage, touchesNoNode, triage, weightOf } from "./triage.ts";

const VERDICTS: Readonly<Record<Verdict, string>> = { pass: "passed", warn: "passed with warnings", fail: "failed" };

export function lacksCoverage({ coverage }: Report): boolean {
  return coverage?.minimum !== undefined && coverage.head.tested_models * 100 < coverage.minimum * coverage.head.models;
}

export function hasBase({ scope }: Report): boolean {
  return scope.base_commit !== undefined;
}

function causes(report: Report, lists: Triage): string[] {
  const counted: [number, string, string?][] = [
    [lists.failures.length, hasBase(report) ? "new failure" : "failure"],
    [lists.warnings.length, "test warning"],
    [report.findings.filter((finding) => weightOf(finding) > 0).length, "finding"],
    [lists.advisory.length, "advisory failure"],
    [lists.preexisting.length, "failure that the base has too", "failures that the base has too"],
  ];
  const words = counted.filter(([count]) => count > 0).map(([count, one, many]) => plural(count, one, many));
  return lacksCoverage(report) ? [...words, "too few models have a test"] : words;
}

function goodNews(report: Report, { vacuous }: Triage): string[] {
  if (touchesNoNode(report))
    return [report.scope.kind === "changed" ? "no dbt node is affected" : "nothing was selected"];
  const words: string[] = [];
  if (report.fixed.length > 0) words.push(`${plural(report.fixed.length, "failure")} fixed`);
  if (report.comparisons.length > 0 && report.comparisons.every(({ identical }) => identical)) {
    words.push("the output is identical");
  }
  if (vacuous.length > 0) words.push(`${plural(vacuous.length, "test")} saw no rows`);
  return words;
}

/** The verdict and its cause in a few words, none of them the user's. */
export function headline(report: Report, lists: Triage = triage(report)): string {
  const subject = report.shard ? `dbt-gate shard ${report.shard.index}/${report.shard.count}` : "dbt-gate";
  if (report.error) return `${subject} failed: the run could not be made`;
  const found = causes(report, lists);
  const words = report.verdict === "pass" ? [...found, ...goodNews(report, lists)] : found;
  // Only the gate compares; `build` and its like never have a base to miss.
  const missesBase = !hasBase(report) && report.repeat_with[0] === "check";
  const cause = words.length > 0 ? `: ${words.join(", ")}` : "";
  return `${subject} ${VERDICTS[report.verdict]}${cause}${missesBase ? " (no base to compare with)" : ""}`;
}
