import { type BaseBuild, buildBase } from "../compare/base-build.ts";
import { Compiler } from "../compile/compiler.ts";
import { OutsideAllowList } from "../database/errors.ts";
import { BranchCoverage } from "../jinja/index.ts";
import type { Node } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import type { Report } from "../report/model.ts";
import type { Plan } from "../run/order.ts";
import { isFailure } from "../run/outcome.ts";
import { Runner } from "../run/runner.ts";
import type { Supply } from "../sources/supply.ts";
import { writeFreshness, writeRunResults } from "./artifacts.ts";
import { buildHead } from "./build.ts";
import { formerIdsOf } from "./counterparts.ts";
import { examine } from "./examine.ts";
import { judge, stopsOnlyIfBlocking } from "./judge.ts";
import type { CheckPlan } from "./plan.ts";
import type { Run } from "./run.ts";
import { openWarehouse } from "./setup.ts";
import { baseFixtures, listOrigins, NO_SUPPLY, onDoubtfulRows, standInFor } from "./source-rows.ts";
import { findUnchecked } from "./unchecked.ts";

/** In dbt these need the model's table from an earlier run, which a new database cannot have. */
function needOwnTable({ head }: CheckPlan): Set<string> {
  const needs = (node: Node): boolean =>
    node.kind === "unit_test" && node.inputs.some(({ input, given }) => input === "this" && "rows" in given);
  return new Set([...head.nodes.values()].filter(needs).map((node) => node.id));
}

function baseCompiler(run: Run, base: Project): Compiler {
  const compiler = new Compiler(
    base,
    { ...run.invocation, log: () => {}, warn: () => {}, notice: () => {} },
    run.templates,
  );
  compiler.coverage = new BranchCoverage();
  return compiler;
}

/** pg-mem cannot build the base, so the run moves to Postgres when the verdict hangs on how the base fares. */
function doWithoutBase(run: Run, { outcomes }: Runner, supply: Supply): undefined {
  if (![...outcomes.values()].some(isFailure)) return;
  if (run.options.failOn === "new-error" || supply.generated)
    throw new OutsideAllowList("pg-mem cannot build the base, to tell whether a failure is new");
  run.notice({ message: "On pg-mem the base is not built, so it is not known which failures it has too." });
}

async function tryBase(
  run: Run,
  plan: CheckPlan,
  head: Runner,
  compiler: Compiler,
  supply: Supply,
): Promise<BaseBuild | undefined> {
  const { warehouse } = head;
  if (warehouse.database.engine === "pg-mem") return doWithoutBase(run, head, supply);
  run.stage("Building the base");
  const standIn = standInFor(compiler.project, warehouse);
  return buildBase({
    head,
    base: new Runner(compiler, warehouse, { failFast: false, samples: false, vacuity: false, standIn }),
    affected: plan.affected,
    formerIds: formerIdsOf(plan),
    ownSources: baseFixtures(plan, supply, warehouse),
  });
}

/** Builds and tests the head and then the base, and judges the one by the other. */
export async function tryChange(run: Run, plan: CheckPlan): Promise<Partial<Report>> {
  const { options } = run;
  const warehouse = await openWarehouse(run);
  const order = { testsGate: true, afterTheirModel: needOwnTable(plan) };
  const blocksForCertain = options.failOn === "error" || options.failOn === "warn";
  const compiler = run.compilerOf(plan.head);
  if (plan.base) compiler.coverage = new BranchCoverage();
  const against = plan.base && { base: plan.base, affected: plan.affected, changed: new Set(plan.changes.keys()) };
  let [supply, doubtful] = [NO_SUPPLY, new Set<string>()];
  const head = await buildHead(run, compiler, warehouse, {
    ...order,
    selection: plan.selection,
    vacuity: true,
    supplying: { generates: true, against, ...(plan.dueInAllShards && { due: plan.dueInAllShards }) },
    onSupplied(given) {
      [supply, doubtful] = [given, onDoubtfulRows(plan.head, given)];
    },
    stops: (node) => (blocksForCertain && !doubtful.has(node.id)) || !stopsOnlyIfBlocking(node),
  });
  const ofBase = plan.base && baseCompiler(run, plan.base);
  const base = ofBase && (await tryBase(run, plan, head, ofBase, supply));
  const { findings, comparisons, outcomes } = await examine(run, plan, head, base, ofBase);
  const ran: Plan = { ...order, due: new Set(head.outcomes.keys()) };
  const excuse = doubtful.size > 0 ? (await import("./excuses.ts")).excusesFor(plan, supply) : () => undefined;
  const { results, fixed } = await judge(options, plan, { plan: ran, outcomes }, base, excuse);
  const unchecked = ofBase
    ? await findUnchecked({ plan, head, base: base?.runner ?? { compiler: ofBase }, supply, results })
    : [];
  writeRunResults(run, plan.head, outcomes);
  if (options.freshness) writeFreshness(run, plan.head, head.outcomes);
  if (options.keepDatabase) await base?.remove();
  return { results, fixed, findings: [...findings, ...unchecked], comparisons, sources: listOrigins(supply) };
}
