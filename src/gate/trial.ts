import { type BaseBuild, buildBase } from "../compare/base-build.ts";
import { Compiler } from "../compile/compiler.ts";
import type { Node } from "../project/nodes.ts";
import type { Report } from "../report/model.ts";
import type { Plan } from "../run/order.ts";
import { Runner } from "../run/runner.ts";
import { writeFreshness, writeRunResults } from "./artifacts.ts";
import { buildHead } from "./build.ts";
import { examine } from "./examine.ts";
import { judge, stopsOnlyIfBlocking } from "./judge.ts";
import type { CheckPlan } from "./plan.ts";
import type { Run } from "./run.ts";
import { openWarehouse } from "./setup.ts";

/** In dbt these need the model's table from an earlier run, which a new database cannot have. */
function needOwnTable({ head }: CheckPlan): Set<string> {
  const needs = (node: Node): boolean =>
    node.kind === "unit_test" && node.inputs.some(({ input, given }) => input === "this" && "rows" in given);
  return new Set([...head.nodes.values()].filter(needs).map((node) => node.id));
}

async function tryBase(run: Run, { base, affected }: CheckPlan, head: Runner): Promise<BaseBuild | undefined> {
  if (!base) return undefined;
  if (head.warehouse.database.engine === "pg-mem") {
    run.notice({
      message: "On pg-mem the base is not built, so nothing is compared with it. Use another engine for that.",
    });
    return undefined;
  }
  run.stage("Building the base");
  const silent = { ...run.invocation, log: () => {}, notice: () => {} };
  const runner = new Runner(new Compiler(base, silent, run.templates), head.warehouse, {
    failFast: false,
    samples: false,
    vacuity: false,
  });
  return buildBase({ head, base: runner, affected });
}

/** Builds and tests the head and then the base, and judges the one by the other. */
export async function tryChange(run: Run, plan: CheckPlan): Promise<Partial<Report>> {
  const { options } = run;
  const warehouse = await openWarehouse(run);
  const order = { testsGate: true, afterTheirModel: needOwnTable(plan) };
  const blocksForCertain = options.failOn === "error" || options.failOn === "warn";
  const head = await buildHead(run, run.compilerOf(plan.head), warehouse, {
    ...order,
    selection: plan.selection,
    vacuity: true,
    stops: (node) => blocksForCertain || !stopsOnlyIfBlocking(node),
  });
  const base = await tryBase(run, plan, head);
  const { findings, comparisons, outcomes } = await examine(run, plan, head, base);
  const ran: Plan = { ...order, due: new Set(head.outcomes.keys()) };
  const { results, fixed } = await judge(options, plan, { plan: ran, outcomes }, base, () => undefined);
  writeRunResults(run, plan.head, outcomes);
  if (options.freshness) writeFreshness(run, plan.head, head.outcomes);
  if (options.keepDatabase) await base?.remove();
  return { results, fixed, findings, comparisons };
}
