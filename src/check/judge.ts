import { ranOutOfTime } from "../findings/same-error.ts";
import type { Options } from "../options/options.ts";
import { isTest, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { NodeName, Problem, Result } from "../report/model.ts";
import type { BaseBuild } from "../run/base/build.ts";
import { mayDraw } from "../run/draw.ts";
import { orderOf, type Plan } from "../run/order.ts";
import { isFailure, isFailureOrWarning, type Outcome, postgresSqlOf } from "../run/outcome.ts";
import { schedule } from "../run/scheduler.ts";
import { HOOK_REASON } from "../runtime/build-head.ts";
import { nameOf, resultOf } from "../runtime/results.ts";
import { isFixed, isPreexisting, missesProductionObject } from "./blame.ts";
import { baseOutcomes } from "./counterparts.ts";
import type { NameErrors } from "./name-errors.ts";
import type { CheckPlan } from "./plan.ts";
import { isWorseBeyondChance } from "./recounts.ts";
import { isSparedFairly } from "./stand-ins/spared.ts";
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

const SYNTAX_ERROR = "42601";

const SAMPLE_MISSED =
  "The test looks at a sample of the rows. The base has as many bad ones, and its sample missed them.";

/** Whether a test may look at some rows only, so that its failure may yet turn out to be chance. */
export function maySample(node: Node, outcome: Outcome): boolean {
  const sql = postgresSqlOf(outcome) ?? "";
  return node.kind === "test" && (mayDraw(sql) || sql.toLowerCase().includes("limit"));
}

/**
 * The head runs on past a failure that may turn out not to block. When it does block, what lies below it is skipped
 * after the fact, as it would have been in dbt.
 */
async function skipBelowBlockers(
  project: Project,
  plan: Plan,
  results: Map<string, Result>,
  stops: (result: Result) => boolean,
): Promise<void> {
  await schedule({
    order: orderOf(project, plan),
    due: plan.due,
    concurrency: 1,
    failFast: false,
    run: async (id) => {
      const result = results.get(id);
      if (!result || !stops(result)) return false;
      results.set(id, { ...result, stand_in: undefined });
      return true;
    },
    skip: (id, skippedBehind) => {
      results.set(
        id,
        resultOf(project, nodeOf(project, id), { status: "skipped", skippedBehind }, results.get(id)?.reason ?? ""),
      );
    },
  });
}

/** What the blame for a failure rests on, beside the outcomes. */
export interface Evidence {
  readonly explainFailure: ExplainFailure;
  /** Whether the run rests on translation or on generated rows. */
  readonly isApproximate: boolean;
  /** By id, a column that the model reads and the change removes. */
  readonly goneColumns: ReadonlyMap<string, Problem>;
  readonly nameErrors: ReadonlyMap<string, NameErrors>;
  /** The ids of the nodes whose template ran a query that found nothing. */
  readonly unanswered: ReadonlySet<string>;
}

/** Says why a failure of an approximate run is no evidence against the change, if it is none. */
function ownLimit(
  plan: CheckPlan,
  node: Node,
  head: Outcome,
  base: Outcome | undefined,
  { isOld, isUnanswered }: { readonly isOld: boolean; readonly isUnanswered: boolean },
): string | undefined {
  const isTranslated = plan.head.dialect !== "postgres";
  const basis = isTranslated ? "translated SQL" : "generated rows";
  const isError = head.status === "error";
  if (isOld && (isError || isTranslated)) return `This run rests on ${basis}, so production may not have this failure.`;
  if (isTranslated && ranOutOfTime(head))
    return "The warehouse may run this SQL much faster than Postgres runs its translation.";
  // A parser stops at its first error, whose words change with the text around it.
  if (isTranslated && head.sqlState === SYNTAX_ERROR && base?.sqlState === SYNTAX_ERROR)
    return "The base's SQL cannot be read here either, so the error may be an old one.";
  if (isError && base?.status === "skipped" && !plan.changes.has(node.id))
    return `This run rests on ${basis}, and the base did not get this far, so the error may be an old one.`;
  // A loop over no rows leaves `in ()`, and a template that takes their first fails.
  if (isError && isUnanswered && base?.status !== "success" && (head.sqlState ?? SYNTAX_ERROR) === SYNTAX_ERROR)
    return "Its template ran a query that found nothing here, and that may find rows in production.";
  if (node.kind === "operation" && isTranslated && base?.status !== "success" && missesProductionObject(head))
    return "The hook needs something that only the warehouse may have.";
  return undefined;
}

/** Each outcome as a result that says whose failure it is, and whether it blocks. */
export async function judge(
  options: Options,
  plan: CheckPlan,
  ran: { readonly plan: Plan; readonly outcomes: ReadonlyMap<string, Outcome> },
  base: BaseBuild | undefined,
  { explainFailure, isApproximate, goneColumns, nameErrors, unanswered }: Evidence,
): Promise<{ results: Result[]; fixed: NodeName[] }> {
  const { head, selection } = plan;
  const onBase = base && baseOutcomes(plan, base);
  const results = new Map<string, Result>();
  const fixed: NodeName[] = [];
  const surroundings = { outcomes: ran.outcomes, explainFailure };
  for (const [id, reached] of ran.outcomes) {
    const node = nodeOf(head, id);
    const before = onBase?.(node, reached);
    const { spared } = reached;
    const outcome = spared && !isSparedFairly(plan, node, spared, before, surroundings) ? spared.outcome : reached;
    const reason = selection.get(id) ?? HOOK_REASON;
    const result = resultOf(head, node, outcome, reason);
    if (isFixed(outcome, before)) fixed.push(nameOf(node));
    if (!isFailureOrWarning(outcome)) {
      results.set(id, result);
      continue;
    }
    const isWorse =
      base && before && node.kind === "test"
        ? await isWorseBeyondChance(plan, base, node, { head: outcome, base: before })
        : undefined;
    const names = nameErrors.get(id);
    const isOld = isWorse === undefined ? isPreexisting(node, outcome, before) || names?.isShared === true : !isWorse;
    const isMissedBySample =
      isWorse === false && before?.status !== "fail" && before?.status !== outcome.status && maySample(node, outcome);
    const signs = { isOld, isUnanswered: unanswered.has(id) };
    const limit = isApproximate ? ownLimit(plan, node, outcome, before, signs) : undefined;
    let blamed: Result = {
      ...result,
      ...(isOld && { preexisting: true }),
      ...(isMissedBySample && { advisory: SAMPLE_MISSED }),
      ...(isFailureOrWarning(before) && before.failures !== undefined && { base_failures: before.failures }),
      ...(outcome.unsupported === undefined && {
        ...(limit && { advisory: limit }),
        ...explainFailure(node, outcome, before),
      }),
    };
    // The database names only a query's first error, which may be an old one or our own.
    const hidden = goneColumns.get(id) ?? names?.added;
    if (hidden && (blamed.preexisting || blamed.advisory !== undefined || blamed.unsupported !== undefined))
      blamed = resultOf(head, node, { ...outcome, ...hidden, detail: outcome.message, unsupported: undefined }, reason);
    results.set(id, resultBlocks(options, blamed) ? { ...blamed, blocks: true } : blamed);
  }
  // With no base, nothing tells our limits from faults, so what ran below a failed model, or a test that
  // could not run, still counts.
  const hasTable = ({ id, stand_in }: Result): boolean =>
    Boolean(stand_in || ran.outcomes.get(id)?.spared || ran.outcomes.get(id)?.isSecondRun);
  const isUntried = ({ id, status }: Result): boolean =>
    isApproximate && status === "error" && isTest(nodeOf(head, id));
  const stops = (result: Result): boolean =>
    result.blocks === true &&
    isFailure(result) &&
    (plan.base !== undefined || !(hasTable(result) || isUntried(result)));
  if ([...results.values()].some(stops)) await skipBelowBlockers(head, ran.plan, results, stops);
  return { results: [...results.values()].sort((left, right) => (left.id < right.id ? -1 : 1)), fixed };
}
