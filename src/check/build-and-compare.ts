import { findUnchecked } from "../findings/unchecked/gaps.ts";
import { withUnevenStart } from "../findings/unchecked/shared-state.ts";
import { BranchCoverage } from "../jinja/index.ts";
import type { Node } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import type { Report } from "../report/model.ts";
import type { Plan } from "../run/order.ts";
import { writeFreshness, writeRunResults } from "../runtime/artifacts.ts";
import { startHead } from "../runtime/build-head.ts";
import type { Run } from "../runtime/run.ts";
import { belowMadeUpRows, listOrigins, sourceRequest } from "../runtime/source-rows.ts";
import { loadSources } from "../sources/load.ts";
import { loadParser } from "../sql/index.ts";
import { BaseSide } from "./base/side.ts";
import { compareBuilds } from "./compare.ts";
import { judge, maySample, stopsOnlyIfBlocking } from "./judge.ts";
import type { CheckPlan } from "./plan.ts";

/** The unit tests that give rows for `this`. They need their model's table, which a new database has only after its build. */
function unitTestsOfThis(head: Project): Set<string> {
  const needs = (node: Node): boolean =>
    node.kind === "unit_test" && node.inputs.some(({ input, given }) => input === "this" && "rows" in given);
  return new Set([...head.nodes.values()].filter(needs).map((node) => node.id));
}

/** Builds and tests the head and then the base, and judges the one by the other. */
export async function buildAndCompare(run: Run, plan: CheckPlan): Promise<Partial<Report>> {
  const { options } = run;
  const baseSide = plan.base && (await BaseSide.of(run, plan, plan.base));
  // The parser that reads an edit loads while the database starts.
  if ([...plan.changes.keys()].some((id) => plan.base?.nodes.get(id)?.kind === "model"))
    void loadParser().catch(() => {});
  await baseSide?.headFinished("template");
  const warehouse = await run.openWarehouse((database) => baseSide?.draw?.wrap(database) ?? database);
  await baseSide?.headFinished("setup");
  const { runner: head, due } = await startHead(run, warehouse, {
    project: plan.head,
    selection: plan.selection,
    base: plan.base,
    coverage: plan.base && new BranchCoverage(),
    vacuity: true,
  });
  await baseSide?.headFinished("start-hooks");
  const loaded = await loadSources({
    ...sourceRequest(options, head, plan.dueInAllShards ?? due),
    generates: true,
    against: plan.base && { base: plan.base, affected: plan.affected, changed: new Set(plan.changes.keys()) },
  });
  const onMadeUpRows = belowMadeUpRows(plan.head, loaded);
  const order = { testsGate: true, afterTheirModel: unitTestsOfThis(plan.head) };
  const blocksForCertain = options.failOn === "error" || options.failOn === "warn";
  await head.run(
    { ...order, due },
    (node, outcome) =>
      (blocksForCertain && !onMadeUpRows.has(node.id) && !maySample(node, outcome)) || !stopsOnlyIfBlocking(node),
  );
  await head.runHooks("on-run-end");
  const baseResult = await baseSide?.build(head, loaded);
  const base = baseResult?.built;
  // An isolated base has built the ancestors too, and a hook may have changed those.
  const compared = base?.isolated ? { ...plan, affected: new Set([...plan.affected, ...head.outcomes.keys()]) } : plan;
  const { findings, edits, comparisons, outcomes } = await compareBuilds(options, run, compared, head, baseResult);
  const ran: Plan = { ...order, due: new Set(head.outcomes.keys()) };
  const explainFailure =
    onMadeUpRows.size > 0 ? (await import("./advisories.ts")).advisoriesFor(plan, loaded) : () => undefined;
  const { results, fixed } = await judge(options, plan, { plan: ran, outcomes }, base, explainFailure);
  const unchecked = baseResult
    ? await findUnchecked({
        diff: plan,
        head,
        base: base?.runner ?? { compiler: baseResult.compiler },
        loaded,
        results,
      })
    : [];
  writeRunResults(run, plan.head, outcomes);
  if (options.freshness) writeFreshness(run, plan.head, head.outcomes);
  if (options.keepDatabase) await base?.remove();
  return {
    results,
    fixed,
    findings: [...withUnevenStart(plan.head, base, findings), ...unchecked],
    edits,
    comparisons,
    sources: listOrigins(loaded),
  };
}
