import { isBuilt, isEphemeral, isTest } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { isRunnable, keeping, sameReason, withNeeds } from "../../select/selection.ts";
import type { Outcome } from "../outcome.ts";

/** The base's ids of the affected nodes that the head ran. */
export function counterpartIds(
  outcomes: ReadonlyMap<string, Outcome>,
  affected: ReadonlySet<string>,
  formerIds: ReadonlyMap<string, string>,
): string[] {
  return [...outcomes]
    .filter(([id, { status }]) => status !== "skipped" && affected.has(id))
    .map(([id]) => formerIds.get(id) ?? id);
}

/** Those of the nodes that the base has and can run, and all that they need. */
export function runnableOn(base: Project, ids: readonly string[]): string[] {
  const present = sameReason(
    ids.filter((id) => base.nodes.has(id)),
    "",
  );
  const runnable = keeping(
    base,
    present,
    (node) => isEphemeral(node) || (isRunnable(node) && (isBuilt(node) || isTest(node))),
  );
  return [...withNeeds(base, runnable).keys()];
}
