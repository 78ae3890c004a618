import { spread } from "../project/graph.ts";
import { displayName, hasCode, isBuilt, isEphemeral, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { Change } from "./changes.ts";

/** Why each node is in, by id. */
export type Selection = ReadonlyMap<string, string>;

export function sameReason(ids: Iterable<string>, reason: string): Selection {
  return new Map([...ids].map((id) => [id, reason]));
}

export function keeping(project: Project, selection: Selection, keeps: (node: Node) => boolean): Selection {
  return new Map([...selection].filter(([id]) => keeps(nodeOf(project, id))));
}

/** The changed nodes and all below them, tests included. */
export function affectedBy(project: Project, changes: ReadonlyMap<string, Change>): Selection {
  const reachesReaders = ({ aspects }: Change): boolean => aspects.some((aspect) => aspect !== "freshness");
  const starts = [...changes].filter(([, change]) => reachesReaders(change)).map(([id]) => id);
  const origins = new Map(spread(starts, project.buildGraph.childrenOf));
  for (const id of changes.keys()) if (!origins.has(id)) origins.set(id, id);
  const reasonOf = (id: string, origin: string): string =>
    changes.get(id)?.reason ?? `is downstream of \`${displayName(nodeOf(project, origin))}\`, which changed`;
  return new Map([...origins].map(([id, origin]) => [id, reasonOf(id, origin)]));
}

/** As in dbt, a file with nothing in it is not run, and an ephemeral model only runs inside others. */
export function isRunnable(node: Node): boolean {
  return !(hasCode(node) && node.code.source === "") && !isEphemeral(node);
}

/** The selection, and what must be built before it, unless it `exists`. A fixture or an exposure needs nothing. */
export function withNeeds(
  project: Project,
  selection: Selection,
  exists: (node: Node) => boolean = () => false,
): Selection {
  const readsNothing = (node: Node): boolean =>
    "properties" in node || (node.kind === "model" && project.fixtures.has(node.id));
  const parentsOf = (id: string): readonly string[] =>
    readsNothing(nodeOf(project, id))
      ? []
      : project.buildGraph.parentsOf(id).filter((parent) => !exists(nodeOf(project, parent)));
  const all = new Map(selection);
  for (const [id, origin] of spread(selection.keys(), parentsOf)) {
    const node = nodeOf(project, id);
    if (all.has(id) || !(isBuilt(node) || node.kind === "function") || !isRunnable(node)) continue;
    all.set(id, `is needed by \`${displayName(nodeOf(project, origin))}\``);
  }
  return all;
}

/** The kinds of node that `dbt build` runs. */
export const BUILT_KINDS: readonly Node["kind"][] = [
  "model",
  "seed",
  "snapshot",
  "test",
  "unit_test",
  "function",
  "exposure",
  "saved_query",
];
