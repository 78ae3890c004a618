import { nodeOf, type Project } from "../../project/project.ts";
import { projectHooks } from "../../run/project-hooks.ts";
import { SideEffects } from "../../run/side-effects.ts";
import { whyEverything } from "../../select/changes.ts";
import type { CheckPlan } from "../plan.ts";
import { changedHooks, changesCreateSchema, type RenderContext } from "./hook-changes.ts";

/** The steps that come before a run's first node, in their order. */
export type StartStep = "template" | "setup" | "start-hooks";

/** Whether a hook with side effects differs between the sides, or would run twice on one state, or for the head alone. */
async function hooksShareState(context: RenderContext, plan: CheckPlan, base: Project): Promise<boolean> {
  const { head, changes, affected, selection } = plan;
  if ((await changedHooks(context, head, base, changes)) !== undefined) return true;
  const effects = new SideEffects(head, context.invocation, context.templates);
  // An end hook that needs the database or the results reports on the run, as many packages' do.
  for (const hook of projectHooks(head, "on-run-end"))
    if ((await effects.of(hook)).some(({ sql }) => sql !== undefined)) return true;
  const builtTwice = [...selection.keys()].filter((id) => affected.has(id)).map((id) => nodeOf(head, id));
  return effects.inAny(builtTwice.filter(({ kind }) => kind !== "operation"));
}

/** When the base must be built in isolation, the last step of the start that is the same on both sides. */
export async function isolateAfter(
  context: RenderContext,
  plan: CheckPlan,
  base: Project,
  isSetupChanged: boolean,
): Promise<StartStep | undefined> {
  if (isSetupChanged) return "template";
  if (whyEverything(plan.head, base, plan.changes) !== undefined || changesCreateSchema(plan.head, base))
    return "setup";
  return (await hooksShareState(context, plan, base)) ? "start-hooks" : undefined;
}
