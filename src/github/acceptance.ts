import { createHash } from "node:crypto";
import type { Comparison, Finding, FindingKind, Report, Reviewed } from "../report/model.ts";
import { byWeight } from "../report/triage.ts";
import { type Access, connect } from "./api.ts";
import type { GitHubEvent } from "./event.ts";
import { hasLabel } from "./labels.ts";
import { findOwnComments } from "./own-comments.ts";

/** These can read the same while the change behind them grows, so they are accepted for one commit only. */
const UNMEASURED: readonly FindingKind[] = ["unchecked", "test-weakened", "incremental-drift"];

/** Gives a finding a digest that is the same on a later commit only if the finding and its model's figures are. */
function digester({ comparisons, values_withheld }: Report): (finding: Finding) => string | undefined {
  const figures = new Map<string, Comparison>(comparisons.map((comparison) => [comparison.node, comparison]));
  return ({ kind, node, level, message }) => {
    if (UNMEASURED.includes(kind) || (values_withheld && figures.has(node))) return undefined;
    const facts = JSON.stringify([kind, node, level, message, figures.get(node)]);
    return createHash("sha256").update(facts).digest("hex").slice(0, 20);
  };
}

/** The pull request's head, unless the workflow checked out something else, such as its branch at a later commit. */
function commitOf({ scope }: Report, { headSha, mergeSha }: GitHubEvent): string {
  return scope.head_commit === undefined || scope.head_commit === mergeSha ? headSha : scope.head_commit;
}

function reviewedIn(report: Report, commit: string): Reviewed {
  const digestOf = digester(report);
  return { commit, findings: report.findings.toSorted(byWeight).flatMap((finding) => digestOf(finding) ?? []) };
}

function accepting(report: Report, accepts: (finding: Finding) => boolean): Report {
  const findings = report.findings.map(({ accepted: _, ...finding }) =>
    accepts(finding) ? { ...finding, accepted: true } : finding,
  );
  return { ...report, findings };
}

/** What our own comment recorded. When that cannot be read, nothing counts as reviewed. */
async function recorded(report: Report, event: GitHubEvent, access: Access): Promise<Reviewed | undefined> {
  try {
    const [comment] = await findOwnComments(await connect(event, access), event, report);
    return comment?.reviewed;
  } catch {
    return undefined;
  }
}

/**
 * Gives the function that marks a report's accepted findings. A label survives every push and names no commit, so the
 * comment records what the pull request held before the label was set, and only that is accepted.
 */
export async function acceptance(
  event: GitHubEvent,
  label: string | undefined,
  access: Access,
): Promise<(report: Report) => Promise<Report>> {
  // A merge queue has no labels, and its pull requests have been accepted already.
  if (event.name === "merge_group") return async (report) => accepting(report, () => true);
  if (label === undefined) return async (report) => report;
  const isSet = await hasLabel(event, label, access);
  const wasSetOnHead = event.isOpening || event.addedLabel?.toLowerCase() === label.toLowerCase();

  return async (report) => {
    const commit = commitOf(report, event);
    const isReviewed = isSet === false || (isSet && wasSetOnHead && commit === event.headSha);
    const reviewed = isReviewed ? reviewedIn(report, commit) : await recorded(report, event, access);
    if (!isSet) return { ...accepting(report, () => false), label: undefined, accepted_by_label: undefined, reviewed };
    const [digestOf, digests] = [digester(report), new Set<string | undefined>(reviewed?.findings)];
    const accepts = (finding: Finding): boolean => reviewed?.commit === commit || digests.has(digestOf(finding));
    return { ...accepting(report, accepts), label, reviewed };
  };
}
