import type { BoundSides } from "../findings/columns.ts";
import { withEvidence } from "../findings/evidence/label.ts";
import { findUnchecked } from "../findings/unchecked/gaps.ts";
import { withUnevenStart } from "../findings/unchecked/shared-state.ts";
import { BranchCoverage } from "../jinja/index.ts";
import type { Node } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import type { Report } from "../report/model.ts";
import type { Plan } from "../run/order.ts";
import type { Outcome } from "../run/outcome.ts";
import { writeFreshness, writeRunResults } from "../runtime/artifacts.ts";
import { startHead } from "../runtime/build-head.ts";
import type { Run } from "../runtime/run.ts";
import { belowMadeUpRows, listOrigins, sourceRequest } from "../runtime/source-rows.ts";
import { loadSources } from "../sources/load.ts";
import { loadParser } from "../sql/index.ts";
import { BaseSide } from "./base/side.ts";
import { compareBuilds } from "./compare.ts";
import { gatherEvidence } from "./evidence.ts";
import { judge, maySample, stopsOnlyIfBlocking } from "./judge.ts";
import type { CheckPlan } from "./plan.ts";
import { reachOf } from "./reach.ts";
import { withShownSql } from "./shown-sql.ts";
import { BaseRecovery } from "./stand-ins/base.ts";
import { HeadRecovery } from "./stand-ins/head.ts";
import { standInOrigins, withoutIdleComparisons } from "./stand-ins/report.ts";
import { settleSecondRuns } from "./stand-ins/second-runs.ts";
import { tellSpared } from "./stand-ins/spared.ts";
import { limitTimeOnFewRows } from "./time-limit.ts";

/** The unit tests that give rows for `this`. They need their model's table, which a new database has only after its build. */
function unitTestsOfThis(head: Project): Set<string> {
  const needs = (node: Node): boolean =>
    node.kind === "unit_test" && node.inputs.some(({ input, given }) => input === "this" && "rows" in given);
  return new Set([...head.nodes.values()].filter(needs).map((node) => node.id));
}

/** Builds and tests the head and then the base, and judges the one by the other. */
export async function buildAndCompare(run: Run, plan: CheckPlan): Promise<Partial<Report> & { sides?: BoundSides }> {
  const { options } = run;
  const baseSide = plan.base && (await BaseSide.of(run, plan, plan.base));
  // The parser that reads an edit loads while the database starts. A warehouse's project loads its own by then.
  const editsModel = [...plan.changes.keys()].some((id) => plan.base?.nodes.get(id)?.kind === "model");
  if (editsModel && plan.head.dialect === "postgres") void loadParser().catch(() => {});
  await baseSide?.headFinished("template");
  const warehouse = await run.openWarehouse((database) => baseSide?.draw?.wrap(database) ?? database);
  await baseSide?.headFinished("setup");
  const recovery = new HeadRecovery(options, plan, () => baseSide?.compilerWith({}));
  const { runner: head, due } = await startHead(run, warehouse, {
    project: plan.head,
    selection: plan.selection,
    base: plan.base,
    coverage: plan.base && new BranchCoverage(),
    vacuity: true,
    recovery,
  });
  await baseSide?.headFinished("start-hooks");
  const loaded = await loadSources({
    ...sourceRequest(options, head, plan.dueInAllShards ?? due),
    generates: true,
    against: plan.base && { base: plan.base, affected: plan.affected, changed: new Set(plan.changes.keys()) },
  });
  recovery.sourcesLoaded(loaded);
  if (recovery.isApproximate) await limitTimeOnFewRows(run);
  const onMadeUpRows = belowMadeUpRows(plan.head, loaded);
  const order = { testsGate: true, afterTheirModel: unitTestsOfThis(plan.head) };
  const blocksForCertain = options.failOn === "error" || options.failOn === "warn";
  const mayBeExcused = (node: Node, outcome: Outcome): boolean =>
    !blocksForCertain ||
    recovery.isApproximate ||
    outcome.unsupported !== undefined ||
    onMadeUpRows.has(node.id) ||
    maySample(node, outcome);
  await head.run({ ...order, due }, (node, outcome) => !stopsOnlyIfBlocking(node) || !mayBeExcused(node, outcome));
  await head.runHooks("on-run-end");
  const baseResult = await baseSide?.build(head, loaded, new BaseRecovery(recovery));
  const base = baseResult?.built;
  // An isolated base has built the ancestors too, and a hook may have changed those.
  const compared = base?.isolated ? { ...plan, affected: new Set([...plan.affected, ...head.outcomes.keys()]) } : plan;
  const { findings, edits, metrics, profiles, sides, comparisons, grounds, outcomes } = await compareBuilds(
    options,
    run,
    compared,
    head,
    baseResult,
    loaded,
  );
  const ran: Plan = { ...order, due: new Set(head.outcomes.keys()) };
  const evidence = await gatherEvidence(plan, { head, base, loaded, recovery, findings });
  const { results: judged, fixed } = await judge(options, plan, { plan: ran, outcomes }, base, evidence);
  const { results, ...secondRuns } = settleSecondRuns(plan, { first: head.outcomes, last: outcomes }, judged);
  const spared = tellSpared(plan, outcomes, results);
  for (const notice of [...recovery.extensions.notices, ...spared.notices, ...secondRuns.notices]) run.notice(notice);
  const standIns = recovery.tables?.made ?? [];
  const unchecked = baseResult
    ? await findUnchecked({
        diff: plan,
        head,
        base: base?.runner ?? { compiler: baseResult.compiler },
        generations: [loaded.generated, ...standIns.map(({ generated }) => generated)],
        results,
        findings,
        unaltered: grounds.proofs?.unaltered,
        searches: grounds.searches,
      })
    : [];
  writeRunResults(run, plan.head, outcomes);
  if (options.freshness) writeFreshness(run, plan.head, head.outcomes);
  if (options.keepDatabase) await base?.remove();
  const all = [...withUnevenStart(plan.head, base, findings), ...unchecked, ...spared.findings, ...secondRuns.findings];
  const known = { ...grounds, findings: all, mayAllDiffer: plan.scope.why_all !== undefined };
  return {
    ...(await withShownSql(plan, results, head, base?.runner ?? baseResult)),
    fixed,
    findings: all,
    edits,
    metrics,
    profiles,
    sides,
    comparisons: withEvidence(plan, withoutIdleComparisons(plan, head.outcomes, comparisons), known),
    sources: [...listOrigins(loaded), ...standInOrigins(standIns)],
    reach: reachOf(plan.head, results, (id) => plan.chosen.has(id)),
  };
}
