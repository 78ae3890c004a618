import type { Compiler } from "../compile/compiler.ts";
import { configText } from "../project/config.ts";
import { isBuilt, type Node } from "../project/nodes.ts";
import type { BaseBuild } from "../run/base/build.ts";
import { isFailure, type Outcome } from "../run/outcome.ts";
import { projectHooks } from "../run/project-hooks.ts";
import { rebuild } from "../run/rebuild.ts";
import type { Runner } from "../run/runner.ts";
import { hookTemplates } from "../run/side-effects.ts";
import type { Change } from "../select/changes.ts";
import { runsIncrementally } from "./incremental/rehearsal.ts";
import { ranOutOfTime } from "./same-error.ts";

/** dbt's own materializations can always run again, unless a hook or a constraint takes a name. */
export function mayRunOnlyOnce({ library }: Compiler, node: Node): boolean {
  if (node.kind === "operation") return true;
  if (!isBuilt(node)) return false;
  const constraints = node.kind === "model" ? [node, ...node.columns].flatMap((owner) => owner.constraints) : [];
  return (
    hookTemplates(node).length > 0 ||
    constraints.some((constraint) => constraint.has("name") || constraint.has("expression")) ||
    library.materialization(configText(node, "materialized") ?? "view", false) !== undefined
  );
}

/** The nodes whose change may keep them from building twice. An edit to a model's query alone cannot. */
export function needingSecondBuild({ compiler, outcomes }: Runner, changes: ReadonlyMap<string, Change>): Node[] {
  return [...changes].flatMap(([id, { aspects }]) => {
    const node = compiler.project.nodes.get(id);
    if (!node || outcomes.get(id)?.status !== "success" || compiler.project.fixtures.has(id)) return [];
    const isOnlyQuery = node.kind !== "operation" && aspects.every((aspect) => aspect === "body");
    return !isOnlyQuery && mayRunOnlyOnce(compiler, node) ? node : [];
  });
}

function secondRunFailure(node: Node, outcome: Outcome): Outcome {
  const what =
    node.kind === "operation"
      ? "It runs once, but fails the next time"
      : "It builds, but fails when it runs again over its own table";
  return { ...outcome, isSecondRun: true, message: `${what}. ${outcome.message}` };
}

/** A hook's id is its place in a list, so any of the base's at the same moment may be this one. */
function earlierIds({ project, runner }: BaseBuild, node: Node, renames: ReadonlyMap<string, string>): string[] {
  const ids =
    node.kind === "operation"
      ? projectHooks(project, node.moment).map(({ id }) => id)
      : [renames.get(node.id) ?? node.id];
  return ids.filter((id) => runner.outcomes.get(id)?.status === "success");
}

/** A run that only took too long is first tried by itself, as a whole run beside it costs much and changes nothing. */
async function buildAgain(
  runner: Runner,
  ids: readonly string[],
  wereSlow: boolean,
): Promise<ReadonlyMap<string, Outcome>> {
  const alone = wereSlow ? await rebuild(runner, ids, true) : undefined;
  const isTelling = alone && [...alone.values()].every((outcome) => !isFailure(outcome) || ranOutOfTime(outcome));
  return isTelling ? alone : rebuild(runner, ids);
}

/**
 * Builds the nodes again in place, so it comes after all that reads their tables. Gives the failures, by id. `wereSlow`
 * says that they are suspected only as their rehearsals ran out of time.
 */
export async function buildTwice(
  head: Runner,
  base: BaseBuild | undefined,
  nodes: readonly Node[],
  renames: ReadonlyMap<string, string>,
  wereSlow: boolean,
): Promise<Map<string, Outcome>> {
  const failures = new Map<string, Outcome>();
  if (nodes.length === 0) return failures;
  const outcomes = await buildAgain(
    head,
    nodes.map(({ id }) => id),
    wereSlow,
  );
  const failing = nodes.flatMap((node) => {
    const outcome = outcomes.get(node.id);
    return outcome?.status === "error" ? { node, outcome, earlier: base ? earlierIds(base, node, renames) : [] } : [];
  });
  const due = failing.flatMap(({ earlier }) => earlier);
  const onBase = due.length > 0 ? await base?.inPlace(() => buildAgain(base.runner, due, wereSlow)) : undefined;
  for (const { node, outcome, earlier } of failing) {
    const id = earlier.find((candidate) => onBase?.get(candidate)?.status === "error");
    const before = id === undefined ? undefined : onBase?.get(id);
    // A project that never could run twice must be built in a new database each time. An incremental model cannot be.
    if (before && !runsIncrementally(node)) continue;
    failures.set(node.id, secondRunFailure(node, outcome));
    if (id !== undefined && before) base?.runner.outcomes.set(id, secondRunFailure(node, before));
  }
  return failures;
}
