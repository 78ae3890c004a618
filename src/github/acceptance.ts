import { createHash } from "node:crypto";
import { withAccepted } from "../check/acceptance.ts";
import { judgeFindings } from "../check/verdict.ts";
import type { Options } from "../options/options.ts";
import type { Comparison, Finding, FindingKind, Report, Reviewed } from "../report/model.ts";
import type { Acceptance } from "../report/release-model.ts";
import { byWeight } from "../report/triage.ts";
import { idsInDescription, idsInReviews } from "./accepted-ids.ts";
import { type Access, connect } from "./api.ts";
import type { GitHubEvent } from "./event.ts";
import { hasLabel } from "./labels.ts";
import { findOwnComments } from "./own-comments.ts";

/** These can read the same while the change behind them grows, so they are accepted for one commit only. */
const UNMEASURED: readonly FindingKind[] = ["unchecked", "test-weakened", "incremental-drift"];

/** Gives a finding a digest that is the same on a later commit only if the finding and its model's figures are. */
function digester({ comparisons, values_withheld }: Report): (finding: Finding) => string | undefined {
  const figures = new Map<string, Comparison>(comparisons.map((comparison) => [comparison.node, comparison]));
  return ({ id, kind, node, level, message }) => {
    if (kind === "breaking-change") return id;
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
 * A label survives every push and names no commit, so the comment records what the pull request held before the label
 * was set, and only that is accepted.
 */
async function withLabel(report: Report, event: GitHubEvent, label: string, access: Access): Promise<Report> {
  const isSet = await hasLabel(event, label, access);
  const wasSetOnHead = event.isOpening || event.addedLabel?.toLowerCase() === label.toLowerCase();
  const commit = commitOf(report, event);
  const isReviewed = isSet === false || (isSet && wasSetOnHead && commit === event.headSha);
  const reviewed = isReviewed ? reviewedIn(report, commit) : await recorded(report, event, access);
  if (!isSet) return { ...accepting(report, () => false), label: undefined, accepted_by_label: undefined, reviewed };
  const [digestOf, digests] = [digester(report), new Set<string | undefined>(reviewed?.findings)];
  const accepts = (finding: Finding): boolean => reviewed?.commit === commit || digests.has(digestOf(finding));
  return { ...accepting(report, accepts), label, reviewed };
}

/** Adds the ids that the pull request accepts. Anybody can open one from a fork, so its description does not count. */
async function withIds(report: Report, event: GitHubEvent, options: Options, access: Access): Promise<Report> {
  const { pullRequest, fromFork } = event;
  if (pullRequest === undefined || report.findings.length === 0) return report;
  // The job that merges shards is no laxer than they were.
  const strictest = (["nobody", "reviewer"] as const).find(
    (who) => who === options.acceptBy || who === report.accept_by,
  );
  const accept_by = strictest ?? (fromFork ? "reviewer" : "author");
  let read: Report = { ...report, accept_by };
  if (accept_by === "nobody") return read;
  const add = (by: Acceptance["by"], ids: readonly string[]): void => {
    const known = new Set(read.acceptances?.flatMap((one) => one.ids));
    if (ids.some((id) => !known.has(id)))
      read = withAccepted({ ...read, acceptances: [...(read.acceptances ?? []), { by, ids }] }, []);
  };
  if (accept_by === "author") add("description", await idsInDescription(event, pullRequest, access));
  if (judgeFindings(options, read).findings.some(({ blocks }) => blocks))
    add("review", await idsInReviews(event, pullRequest, access));
  return read;
}

/** Gives the function that marks a report's accepted findings. */
export function acceptance(event: GitHubEvent, access: Access): (report: Report, options: Options) => Promise<Report> {
  return async (report, options) => {
    // A merge queue has no labels, and its pull requests have been accepted already.
    if (event.name === "merge_group") return accepting(report, () => true);
    // So has a breaking change that has landed, and a push has no description to accept it again.
    if (event.name === "push" && event.base.kind === "commit")
      return accepting(report, ({ refused_by_dbt }) => refused_by_dbt === true);
    const { acceptLabel } = options;
    const read = await withIds(report, event, options, access);
    return acceptLabel === undefined ? read : withLabel(read, event, acceptLabel, access);
  };
}
