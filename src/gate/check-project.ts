import type { WorkTree } from "../files/types.ts";
import type { Report } from "../report/model.ts";
import type { Host } from "./host.ts";
import { withDatabase } from "./lease.ts";
import type { Options } from "./options.ts";
import { planCheck } from "./plan.ts";
import { lineageOf } from "./results.ts";
import { Run } from "./run.ts";
import { type Against, likelyRuns } from "./scope.ts";
import { tryChange } from "./trial.ts";

/** Reads the project, runs what is due and fills in the report, all but its verdict. */
export function checkProject(
  blank: Report,
  options: Options,
  host: Host,
  workTree: WorkTree,
  against: Against,
): Promise<Report> {
  // A check always judges a first build, also in a database that was kept.
  const checking = { ...options, fullRefresh: options.keepDatabase };
  return withDatabase(checking, host, workTree, async (lease) => {
    const run = new Run("build", checking, host, workTree, lease);
    if (!against.base || likelyRuns(against.base)) lease.warmUp();
    const plan = await planCheck(run, against);
    const tried = plan.selection.size > 0 ? await tryChange(run, plan) : {};
    return {
      ...blank,
      project: { ...blank.project, name: plan.head.root.name },
      scope: { ...blank.scope, ...plan.scope },
      lineage: lineageOf(plan.head, plan.selection.keys(), plan.changes),
      ...tried,
      engine: lease.engine ?? null,
      notices: run.notices,
    };
  });
}
