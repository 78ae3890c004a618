import type { Options } from "../options/options.ts";
import { lacksCoverage } from "../report/headline.ts";
import type { Finding, Report, Result, Verdict } from "../report/model.ts";
import { isFailure } from "../run/outcome.ts";

type Policy = Pick<Options, "failOn" | "blockOn">;

export function resultBlocks(
  { failOn }: Policy,
  result: Pick<Result, "status" | "advisory" | "preexisting" | "unsupported">,
): boolean {
  if (failOn === "never" || result.advisory !== undefined || result.unsupported !== undefined) return false;
  if (result.status === "warn") return failOn === "warn";
  return isFailure(result) && !(failOn === "new-error" && result.preexisting);
}

function findingBlocks({ failOn, blockOn }: Policy, { kind, level, may_hide, refused_by_dbt }: Finding): boolean {
  if (refused_by_dbt && failOn !== "never") return true;
  // Whoever blocks on a kind must not get a pass because nobody could look for it.
  if (may_hide) return failOn === "warn" || [kind, ...may_hide].some((hidden) => blockOn.includes(hidden));
  // A kind that is only ever information still blocks when it is named.
  const isOnlyInformation = kind === "untested" || kind === "column-added";
  // To its readers, a renamed column is a removed one.
  const isNamed = blockOn.includes(kind) || (kind === "column-renamed" && blockOn.includes("column-removed"));
  return level === "warn" ? failOn === "warn" || isNamed : isOnlyInformation && isNamed;
}

/** Marks the findings that fail the gate, unless they are accepted. A finding that blocks already stays so. */
export function judgeFindings(
  policy: Policy,
  report: Pick<Report, "findings" | "label" | "accepted_by_label">,
): Pick<Report, "findings" | "accepted_by_label"> {
  const findings = report.findings.map((finding) =>
    findingBlocks(policy, finding) && !finding.accepted ? { ...finding, blocks: true } : finding,
  );
  if (findings.some(({ blocks }) => blocks)) return { findings, accepted_by_label: undefined };
  const isAccepted = findings.some((finding) => findingBlocks(policy, finding) && !finding.accepted_with);
  return { findings, accepted_by_label: isAccepted ? report.label : report.accepted_by_label };
}

function verdictOf(report: Report): Verdict {
  const { error, results, findings } = report;
  if (error || lacksCoverage(report) || [...results, ...findings].some((item) => item.blocks)) return "fail";
  const isDoubtful = (result: Result): boolean =>
    isFailure(result) || result.status === "warn" || result.status === "skipped";
  return results.some(isDoubtful) || findings.some(({ level }) => level === "warn") ? "warn" : "pass";
}

/** The report with its findings judged, and its verdict. */
export function withVerdict(policy: Policy, report: Report): Report {
  const judged = { ...report, ...judgeFindings(policy, report) };
  return { ...judged, verdict: verdictOf(judged) };
}
