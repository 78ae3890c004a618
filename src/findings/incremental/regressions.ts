import { isBuilt, type Node } from "../../project/nodes.ts";
import type { Finding } from "../../report/model.ts";
import { isMicrobatch } from "../../run/materializations/microbatch.ts";
import type { Runner } from "../../run/runner.ts";
import { sqlName } from "../../run/warehouse.ts";
import { type CompareContext, counterpartOf, isEdited } from "../context.ts";
import type { Runs } from "./arrival-plan.ts";
import { driftMeter } from "./drift.ts";
import { driftFinding, historyLeft } from "./messages.ts";
import { narrowedBatches, withRecentBegin } from "./microbatch.ts";
import { type Incremental, Rehearsal, runsIncrementally } from "./rehearsal.ts";
import { definitionOf } from "./revision-plan.ts";
import { firstRegression, type Standard, standardOf, standardOfTable } from "./standard.ts";

function rehearsalOf(context: CompareContext, runner: Runner, model: Incremental): Rehearsal {
  // A snapshot is meant to differ from a first build.
  const driftOf = model.kind === "snapshot" ? async () => undefined : driftMeter(context, runner);
  return new Rehearsal(runner, withRecentBegin(model, runner.compiler.invocation.startedAt), driftOf);
}

/** A snapshot that becomes a model has another id. */
function predecessorOf(context: CompareContext, node: Incremental): Node | undefined {
  const isReplaced = (old: Node): boolean =>
    old.kind === "snapshot" &&
    !context.head.compiler.project.nodes.has(old.id) &&
    (old.name === node.name || sqlName(old.relation) === sqlName(node.relation));
  return counterpartOf(context, node) ?? [...(context.base?.project.nodes.values() ?? [])].find(isReplaced);
}

/**
 * Finds what the base's later runs did and the head's do not: follow rows that change or vanish, and keep history.
 * `secondRuns` has the SQL of each of the head's nodes that runs over its own table.
 */
export async function findRegressions(
  context: CompareContext,
  nodes: readonly Incremental[],
  secondRuns: ReadonlyMap<Incremental, string>,
  isUnaltered: (id: string) => boolean,
): Promise<Finding[]> {
  const { head, base, showsValues } = context;
  if (!base) return [];
  const moment = new Date(head.compiler.invocation.startedAt.getTime() - 1000);
  const findings: Finding[] = [];
  const standards = new Map<Incremental, Standard>();
  const onBase = new Map<Incremental, Incremental>();
  const continuing = new Map<Incremental, Runs>();
  for (const node of nodes) {
    const before = predecessorOf(context, node);
    if (!before || !isBuilt(before)) continue;
    for (const loss of narrowedBatches(head.compiler.project, node, base.project, before))
      findings.push(driftFinding(node, true, loss));
    if (!isEdited(context, node)) continue;
    const sql = secondRuns.get(node);
    const continues =
      runsIncrementally(node) && node.kind === before.kind && sqlName(node.relation) === sqlName(before.relation);
    if (continues && (sql === undefined || isUnaltered(node.id))) continue;
    if (continues)
      continuing.set(node, { first: head.outcomes.get(node.id)?.sql ?? "", later: definitionOf(node, sql ?? "") });
    if (before.kind === "snapshot" && !continues)
      findings.push(historyLeft(node, before, "earlier versions of its rows"));
    else if (runsIncrementally(before)) {
      if (base.tableOf(before.id) && (!continues || isMicrobatch(node) === isMicrobatch(before)))
        onBase.set(node, before);
    } else if (continues && !isMicrobatch(node))
      standards.set(node, await standardOfTable(rehearsalOf(context, head, node)));
  }
  if (onBase.size > 0) {
    await base.inPlace(async () => {
      for (const [node, before] of onBase)
        standards.set(node, await standardOf(rehearsalOf(context, base.runner, before), continuing.get(node), moment));
    });
  }
  for (const [node, standard] of standards) {
    const [before, [kept]] = [onBase.get(node), standard.history];
    if (continuing.has(node)) {
      const message = await firstRegression(rehearsalOf(context, head, node), standard, moment, showsValues);
      if (message) findings.push(driftFinding(node, true, message));
    } else if (before && kept) findings.push(historyLeft(node, before, kept.holds));
  }
  return findings;
}
