import { type Problem, UserError } from "../errors.ts";
import { findBase } from "../files/index.ts";
import type { Options } from "../options/options.ts";
import type { Project } from "../project/project.ts";
import type { Change } from "../select/changes.ts";
import type { Reporter } from "./host.ts";
import type { Run } from "./run.ts";

export function hasSelectors({ select, exclude, selector }: Options): boolean {
  return select.length + exclude.length > 0 || selector !== undefined;
}

/** The nodes that the selectors pick; with none, the default of `selectors.yml` or else every node. */
export async function chooseNodes(
  options: Options,
  reporter: Reporter,
  project: Project,
  changes?: ReadonlyMap<string, Change>,
): Promise<Set<string>> {
  if (!hasSelectors(options) && project.selectors.size === 0) return new Set(project.nodes.keys());
  const { applySelectors } = await import("../select/selectors.ts");
  const notices: Problem[] = [];
  const chosen = applySelectors(options, { project, changes }, notices);
  for (const problem of notices) reporter.notice(problem);
  return chosen;
}

/** The nodes that one of dbt's commands runs on, where `--base` only serves `state:` selectors. */
export async function chooseAsDbt(run: Run, project: Project): Promise<Set<string>> {
  const { base: ref, resourceType } = run.options;
  let changes: Map<string, Change> | undefined;
  if (ref !== undefined) {
    const base = await findBase(run.workTree, { kind: "merge-base", ref });
    if ("missing" in base) throw new UserError(base.missing);
    const { findChanges } = await import("../select/changes.ts");
    changes = findChanges(project, await run.load(base.files), run.invocation.vars, run.templates);
  }
  const chosen = await chooseNodes(run.options, run, project, changes);
  const isWanted = (id: string): boolean => {
    const kind = project.nodes.get(id)?.kind ?? "";
    return (
      resourceType.includes(kind) ||
      resourceType.includes("all") ||
      (resourceType.includes("default") && kind !== "analysis")
    );
  };
  return resourceType.length === 0 ? chosen : new Set([...chosen].filter(isWanted));
}
