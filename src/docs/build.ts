import type { CheckPlan } from "../check/plan.ts";
import { HeadRecovery } from "../check/stand-ins/head.ts";
import { limitTimeOnFewRows } from "../check/time-limit.ts";
import type { Compiler } from "../compile/compiler.ts";
import type { Database } from "../database/types.ts";
import { hasCode, isBuilt } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { compileOn } from "../run/compile-node.ts";
import type { Outcome } from "../run/outcome.ts";
import { startHead } from "../runtime/build-head.ts";
import type { Run } from "../runtime/run.ts";
import { sourceRequest } from "../runtime/source-rows.ts";
import { isRunnable, keeping, type Selection, withNeeds } from "../select/selection.ts";
import { type LoadedSources, loadSources } from "../sources/load.ts";

/** A project that was built to be documented. */
export interface DocsBuild {
  readonly project: Project;
  readonly database: Database;
  readonly compiler: Compiler;
  readonly loaded: LoadedSources;
  /** Of the nodes that were due to be built. */
  readonly outcomes: ReadonlyMap<string, Outcome>;
  /** Of the nodes that have SQL. */
  readonly compiled: ReadonlyMap<string, Outcome>;
}

function planOf(head: Project, selection: Selection): CheckPlan {
  return {
    head,
    base: undefined,
    whyBaseMissed: undefined,
    changes: new Map(),
    affected: new Set(head.nodes.keys()),
    renames: new Map(),
    testPairs: [],
    chosen: selection,
    selection,
    scope: { kind: "all" },
  };
}

/** Any model that fails gets a stand-in, as there is nobody to blame and the models below it need their columns. */
class DocsRecovery extends HeadRecovery {
  override excuses(): boolean {
    return true;
  }
}

export async function buildForDocs(run: Run, project: Project, chosen: Selection): Promise<DocsBuild> {
  const warehouse = await run.openWarehouse();
  const { database } = warehouse;
  const selection = withNeeds(
    project,
    keeping(project, chosen, (node) => isBuilt(node) && isRunnable(node)),
  );
  const recovery = new DocsRecovery(run.options, planOf(project, selection), () => undefined);
  const { runner, due } = await startHead(run, warehouse, { project, selection, recovery });
  const loaded = await loadSources(sourceRequest(run.options, runner, new Set([...due, ...chosen.keys()])));
  recovery.sourcesLoaded(loaded);
  if (recovery.isApproximate) await limitTimeOnFewRows(run);
  await runner.run({ due, testsGate: false });
  await runner.runHooks("on-run-end");

  const { compiler, outcomes } = runner;
  const compiled = new Map<string, Outcome>();
  for (const id of project.graph.withAncestors(chosen.keys())) {
    const [node, built] = [nodeOf(project, id), outcomes.get(id)];
    if (!hasCode(node) || node.kind === "operation") continue;
    const outcome = built?.sql === undefined ? await compileOn(database, compiler, node) : built;
    if (outcome) compiled.set(id, outcome);
  }
  return { project, database, compiler, loaded, outcomes, compiled };
}
