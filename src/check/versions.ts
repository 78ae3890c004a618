import { UserError } from "../errors.ts";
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
  const files = lookup.base?.files;
  const head = await run.loadPastRefusals(run.workTree, files);
  const [first] = head.refusals.found;
  if (!first || !files?.has("dbt_project.yml")) {
    const base = await readBase(lookup, (some) => run.load(some), run.host.signal);
    if (base.project) refuseFirstOutdated(head.outdated, base.project.outdated);
    return { head, base };
  }
  const project = await run.loadPastRefusals(files).catch((error: unknown) => {
    throw error instanceof UserError ? errorOf(first) : error;
  });
  const brought = head.refusals.found.find((refusal) => !isOld(refusal, project));
  if (brought) throw errorOf(brought);
  refuseFirstOutdated(head.outdated, project.outdated);
  return { head, base: { project } };
}
