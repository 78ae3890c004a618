import type { Project } from "../project/project.ts";
import type { Change } from "../select/changes.ts";

/** The two versions of the project, and how they differ. */
export interface ProjectDiff {
  readonly head: Project;
  /** Absent when there is no base, or when it cannot be read. */
  readonly base: Project | undefined;
  /** The nodes that differ in themselves. */
  readonly changes: ReadonlyMap<string, Change>;
  /** The nodes that may differ from the base: the changed ones, and at least all below them. */
  readonly affected: ReadonlySet<string>;
  /** The base's id of each node that the head has under a new one. */
  readonly renames: ReadonlyMap<string, string>;
}
