import type { Options } from "../options/options.ts";
import { isTest, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { NodeName, Result } from "../report/model.ts";
import type { BaseBuild } from "../run/base/build.ts";
import { mayDraw } from "../run/draw.ts";
import { orderOf, type Plan } from "../run/order.ts";
import { isFailure, isFailureOrWarning, type Outcome } from "../run/outcome.ts";
import { schedule } from "../run/scheduler.ts";
import { HOOK_REASON } from "../runtime/build-head.ts";
import { nameOf, resultOf } from "../runtime/results.ts";
import { isFixed, isPreexisting } from "./blame.ts";
import { baseOutcomes } from "./counterparts.ts";
import type { CheckPlan } from "./plan.ts";
import { isWorseBeyondChance } from "./recounts.ts";
import { resultBlocks } from "./verdict.ts";

/** Says why a failure must not block, or adds to its message, when the cause may be the rows that it ran on. */
export type ExplainFailure = (
  node: Node,
  head: Outcome,
  base: Outcome | undefined,
) => Pick<Result, "advisory" | "message"> | undefined;

/** A node that did not build stops what reads it. A test or freshness check only does so when it blocks. */
export function stopsOnlyIfBlocking(node: Node): boolean {
  return isTest(node) || node.kind === "source";
}

const SAMPLE_MISSED =
  "The test looks at a sample of the rows. The base has as many bad ones, and its sample missed them.";

/** Whether a test may look at some rows only, so that its failure may yet turn out to be chance. */
export function maySample(node: Node, { sql = "" }: Outcome): boolean {
  return node.kind === "test" && (mayDraw(sql) || sql.toLowerCase().includes("limit"));
}

/**
 * The head runs on past a failure that may turn out not to block. When it does block, what lies below it is skipped
 * after the fact, as it would have been in dbt.
 */
async function skipBelowBlockers(project: Project, plan: Plan, results: Map<string, Result>): Promise<void> {
  await schedule({
    order: orderOf(project, plan),
    due: plan.due,
    concurrency: 1,
    failFast: false,
    run: async (id) => {
      const result = results.get(id);
      return result?.blocks === true && isFailure(result);
    },
    skip: (id, skippedBehind) => {
      results.set(
        id,
        resultOf(project, nodeOf(project, id), { status: "skipped", skippedBehind }, results.get(id)?.reason ?? ""),
      );
    },
  });
}

/** Each outcome as a result that says whose failure it is, and whether it blocks. */
export async function judge(
  options: Options,
  plan: CheckPlan,
  ran: { readonly plan: Plan; readonly outcomes: ReadonlyMap<string, Outcome> },
  base: BaseBuild | undefined,
  explainFailure: ExplainFailure,
): Promise<{ results: Result[]; fixed: NodeName[] }> {
  const { head, selection } = plan;
  const onBase = base && baseOutcomes(plan, base);
  const results = new Map<string, Result>();
  const fixed: NodeName[] = [];
  for (const [id, outcome] of ran.outcomes) {
    const node = nodeOf(head, id);
    const result = resultOf(head, node, outcome, selection.get(id) ?? HOOK_REASON);
    const before = onBase?.(node, outcome);
    if (isFixed(outcome, before)) fixed.push(nameOf(node));
    if (!isFailureOrWarning(outcome)) {
      results.set(id, result);
      continue;
    }
    const isWorse =
      base && before && node.kind === "test"
        ? await isWorseBeyondChance(plan, base, node, { head: outcome, base: before })
        : undefined;
    const isOld = isWorse === undefined ? isPreexisting(node, outcome, before) : !isWorse;
    const isMissedBySample =
      isWorse === false && before?.status !== "fail" && before?.status !== outcome.status && maySample(node, outcome);
    const blamed: Result = {
      ...result,
      ...(isOld && { preexisting: true }),
      ...(isMissedBySample && { advisory: SAMPLE_MISSED }),
      ...(isFailureOrWarning(before) && before.failures !== undefined && { base_failures: before.failures }),
      ...explainFailure(node, outcome, before),
    };
    results.set(id, resultBlocks(options, blamed) ? { ...blamed, blocks: true } : blamed);
  }
  if ([...results.values()].some(isFailure)) await skipBelowBlockers(head, ran.plan, results);
  return { results: [...results.values()].sort((left, right) => (left.id < right.id ? -1 : 1)), fixed };
}
