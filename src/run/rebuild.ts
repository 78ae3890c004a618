import { randomUUID } from "node:crypto";
import { Compiler } from "../compile/compiler.ts";
import { silenced } from "../compile/invocation.ts";
import { configText } from "../project/config.ts";
import { spread } from "../project/graph.ts";
import { isBuilt } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { Outcome } from "./outcome.ts";
import { Runner } from "./runner.ts";
import { SideEffects } from "./side-effects.ts";

/**
 * Builds the nodes over what `first` left, as production's next run does. Gives the outcomes of all that ran. With `alone`,
 * no hook draws in the rest of the run.
 */
export async function rebuild(
  first: Runner,
  ids: readonly string[],
  alone = false,
): Promise<ReadonlyMap<string, Outcome>> {
  const { project, invocation, templates, coverage, selected, mayExist } = first.compiler;
  const nextRun = { ...silenced(invocation), id: randomUUID(), startedAt: new Date() };
  const compiler = new Compiler(project, nextRun, templates, { coverage, selected, mayExist });
  const settings = { failFast: false, samples: false, vacuity: false, replaces: true };
  const runner = new Runner(compiler, first.warehouse, settings);

  const wasBuilt = (id: string): boolean =>
    first.outcomes.get(id)?.status === "success" && isBuilt(nodeOf(project, id)) && !project.fixtures.has(id);
  const isTable = (id: string): boolean =>
    ["table", "incremental", "snapshot"].includes(configText(nodeOf(project, id), "materialized") ?? "");
  // Replacing a relation drops the views on it.
  const withViews = spread(ids, (id) => project.buildGraph.childrenOf(id).filter((child) => !isTable(child)));
  // What a hook leaves beyond its own model may be cleared, or needed, by any other step of a run.
  const involved = [...project.buildGraph.withAncestors(ids)].map((id) => nodeOf(project, id));
  const isWholeRun = !alone && (await new SideEffects(project, invocation, templates).inAny(involved));
  const due = new Set([...(isWholeRun ? first.outcomes : withViews).keys()].filter(wasBuilt));

  // Kept apart, so that a start hook that fails does not skip the nodes.
  const starter = new Runner(compiler, first.warehouse, settings);
  if (isWholeRun) await starter.runHooks("on-run-start");
  await runner.run({ due, testsGate: false }, () => false);
  if (isWholeRun) await runner.runHooks("on-run-end");
  return new Map([...starter.outcomes, ...runner.outcomes]);
}
