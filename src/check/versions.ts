import type { Files } from "../files/types.ts";
import { refuseFirstOutdated } from "../project/outdated.ts";
import type { Project } from "../project/project.ts";
import { errorOf, type Refusal } from "../project/refusals.ts";
import type { Run } from "../runtime/run.ts";
import type { BaseLookup } from "./base/find.ts";
import { type BaseProject, readBase } from "./base/project.ts";

export interface Versions {
  readonly head: Project;
  readonly base: BaseProject;
}

/** A refusal is old if the base has it too, unless it now takes a node that the base can read. */
function isOld({ key, node }: Refusal, { refusals: { found }, nodes }: Project): boolean {
  const wasReadable = node !== undefined && nodes.has(node) && !found.some((other) => other.node === node);
  return !wasReadable && found.some((other) => other.key === key);
}

/**
 * Reads head and base. A team merges only what its own dbt reads, so what is refused on both sides is most likely a
 * limit of ours or a rule of another release, and the check goes on without it. What only the head has refuses the change.
 */
export async function readVersions(run: Run, lookup: BaseLookup): Promise<Versions> {
  const head = await run.loadPastRefusals(run.workTree, lookup.base?.files);
  const { found } = head.refusals;
  const load = (some: Files): Promise<Project> => (found.length > 0 ? run.loadPastRefusals(some) : run.load(some));
  const base = await readBase(lookup, load, run.host.signal);
  const { project } = base;
  if (!project) return { head, base };
  const brought = found.find((refusal) => !isOld(refusal, project));
  if (brought) throw errorOf(brought);
  refuseFirstOutdated(head.outdated, project.outdated);
  return { head, base };
}
