import { lacksCoverage } from "../report/headline.ts";
import type { Finding, Report, Result, Verdict } from "../report/model.ts";
import { isFailure } from "../run/outcome.ts";
import type { Host } from "./host.ts";
import type { Options } from "./options.ts";

type Policy = Pick<Options, "failOn" | "blockOn">;

export function resultBlocks({ failOn }: Policy, result: Pick<Result, "status" | "advisory" | "preexisting">): boolean {
  if (failOn === "never" || result.advisory !== undefined) return false;
  if (result.status === "warn") return failOn === "warn";
  return isFailure(result) && !(failOn === "new-error" && result.preexisting);
}

function findingBlocks({ failOn, blockOn }: Policy, { kind, level }: Finding): boolean {
  // A kind that is only ever information still blocks when it is named.
  const isOnlyInformation = kind === "untested" || kind === "column-added";
  return level === "warn" ? failOn === "warn" || blockOn.includes(kind) : isOnlyInformation && blockOn.includes(kind);
}

/** Marks the findings that fail the gate, unless a label accepts them or the run is in a merge queue. */
export function judgeFindings(
  policy: Policy,
  { findings: leave }: Pick<Host, "findings">,
  findings: readonly Finding[],
): Pick<Report, "findings" | "accepted_by_label"> {
  const blocks = (finding: Finding): boolean => findingBlocks(policy, finding);
  if (leave?.block !== false)
    return { findings: findings.map((finding) => (blocks(finding) ? { ...finding, blocks: true } : finding)) };
  return leave.label !== undefined && findings.some(blocks)
    ? { findings, accepted_by_label: leave.label }
    : { findings };
}

export function verdictOf(report: Report): Verdict {
  const { error, results, findings } = report;
  if (error || lacksCoverage(report) || [...results, ...findings].some((item) => item.blocks)) return "fail";
  const isDoubtful = (result: Result): boolean =>
    isFailure(result) || result.status === "warn" || result.status === "skipped";
  return results.some(isDoubtful) || findings.some(({ level }) => level === "warn") ? "warn" : "pass";
}
