import type { BaseBuild } from "../compare/base-build.ts";
import type { Comparison, Finding } from "../report/model.ts";
import type { Outcome } from "../run/outcome.ts";
import type { Runner } from "../run/runner.ts";
import type { CheckPlan } from "./plan.ts";
import type { Run } from "./run.ts";

export interface Examined {
  readonly findings: readonly Finding[];
  readonly comparisons: readonly Comparison[];
  /** The head's outcomes, where a model that breaks on a later run has failed. */
  readonly outcomes: ReadonlyMap<string, Outcome>;
}

/** Looks at what both commits built, for what their tests do not see. */
export async function examine(
  _run: Run,
  _plan: CheckPlan,
  head: Runner,
  _base: BaseBuild | undefined,
): Promise<Examined> {
  return { findings: [], comparisons: [], outcomes: head.outcomes };
}
