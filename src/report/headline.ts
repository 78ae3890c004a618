import { counted } from "../words.ts";
import { comparisonsWith, describeInputs } from "./evidence.ts";
import type { Report, Verdict } from "./model.ts";
import { leadingFindings, type Triage, touchesNoNode, triage } from "./triage.ts";

const MOST_CAUSES = 2;
const VERDICTS: Readonly<Record<Verdict, string>> = { pass: "passed", warn: "passed with warnings", fail: "failed" };

export function lacksCoverage({ coverage }: Report): boolean {
  return coverage?.minimum !== undefined && coverage.head.tested_models * 100 < coverage.minimum * coverage.head.models;
}

export function hasBase({ scope }: Report): boolean {
  return scope.base_commit !== undefined;
}

/** The gravest causes of the verdict. A failed gate names only what blocks it, where anything says that it does. */
function causes(report: Report, lists: Triage): string[] {
  const findings = leadingFindings(report);
  const kinds: [readonly { readonly blocks?: boolean }[], string][] = [
    [lists.failures, hasBase(report) ? "new failure" : "failure"],
    [lists.warnings, "test warning"],
    [findings.filter(({ kind }) => kind === "breaking-change"), "breaking change"],
    [findings.filter(({ kind }) => kind !== "breaking-change"), "finding"],
    [lists.preexisting, "preexisting failure"],
    [lists.advisory, "advisory failure"],
    [lists.unsupported, "unsupported node"],
  ];
  const present = kinds.filter(([items]) => items.length > 0);
  const blocking = present.filter(([items]) => items.some(({ blocks }) => blocks));
  const uncovered = lacksCoverage(report) ? ["too few models have a test"] : [];
  const named = report.verdict === "fail" && blocking.length + uncovered.length > 0 ? blocking : present;
  return [...named.slice(0, MOST_CAUSES).map(([items, noun]) => counted(items.length, noun)), ...uncovered];
}

/** The models below an edit have only the rows at hand, so the count is that of the edited ones. */
function sameness(report: Report): string {
  const unproven = comparisonsWith(report, "no-difference-found");
  if (unproven.length === 0) return "the same logic";
  const searched = unproven.filter(({ inputs_tried }) => inputs_tried);
  const isEdited = (id: string): boolean => report.edits?.some(({ node }) => node === id) ?? false;
  const edited = unproven.filter(({ node, inputs_tried }) => inputs_tried || isEdited(node));
  const noise = unproven.some((comparison) => comparison.noise) ? " but noise" : "";
  return `no difference${noise} on ${describeInputs(searched.length > 0 ? edited : unproven)}`;
}

function goodNews(report: Report, { vacuous }: Triage): string[] {
  if (touchesNoNode(report))
    return [report.scope.kind === "changed" ? "no dbt node is affected" : "nothing was selected"];
  const words = report.release ? ["see what the release needs"] : [];
  if (report.fixed.length > 0) words.push(`${counted(report.fixed.length, "failure")} fixed`);
  if (report.comparisons.length > 0 && comparisonsWith(report, "differs").length === 0) words.push(sameness(report));
  if (vacuous.length > 0) words.push(`${counted(vacuous.length, "test")} saw no rows`);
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
