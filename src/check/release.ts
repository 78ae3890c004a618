import type { BoundSides } from "../findings/columns.ts";
import type { Report } from "../report/model.ts";
import type { Run } from "../runtime/run.ts";
import type { CheckPlan } from "./plan.ts";

/** The last stage of a check: what the change breaks and needs, and an id for each finding. */
export async function reviewRelease(
  { invocation }: Run,
  plan: CheckPlan,
  { findings, comparisons, scope }: Report,
  sides: BoundSides | undefined,
): Promise<Pick<Report, "findings" | "release">> {
  const { base, dueInAllShards, selection } = plan;
  if (!base) {
    if (findings.length === 0) return { findings };
    return { findings: (await import("../findings/releases/ids.ts")).identifyAt(scope.head_commit, findings) };
  }
  const { findReleaseNeeds } = await import("../findings/releases/index.ts");
  const isElsewhere = (id: string): boolean => (dueInAllShards?.has(id) ?? false) && !selection.has(id);
  return findReleaseNeeds({ diff: plan, base, invocation, findings, comparisons, sides, isElsewhere });
}
