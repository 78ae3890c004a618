import { nodeOf, type Project } from "../project/project.ts";
import { projectHooks } from "../run/project-hooks.ts";
import { SideEffects } from "../run/side-effects/hooks.ts";
import { whyEverything } from "../select/changes.ts";
import { changedHooks } from "./hook-changes.ts";
import type { CheckPlan } from "./plan.ts";
import type { Run } from "./run.ts";

/**
 * Whether the base must start from nothing, as the head did. That is so when hooks with side effects differ
 * between the sides, and when the same ones would otherwise run twice on one state, or for the head alone.
 */
export async function needsIsolation(
  run: Run,
  { head, changes, affected, selection }: CheckPlan,
  base: Project,
): Promise<boolean> {
  if (whyEverything(head, base, changes) !== undefined) return true;
  if ((await changedHooks(run, head, base, changes)) !== undefined) return true;
  const effects = new SideEffects(head, run.invocation, run.templates);
  // An end hook that needs the database or the results reports on the run, as many packages' do.
  for (const hook of projectHooks(head, "on-run-end"))
    if ((await effects.of(hook)).some(({ sql }) => sql !== undefined)) return true;
  const builtTwice = [...selection.keys()].filter((id) => affected.has(id)).map((id) => nodeOf(head, id));
  return effects.inAny(builtTwice.filter(({ kind }) => kind !== "operation"));
}
