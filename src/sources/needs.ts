import { spread } from "../project/graph.ts";
import type { Node, Source } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";

export const isStoodIn = (project: Project, node: Node): boolean =>
  node.kind === "model" && project.fixtures.has(node.id);

/** The nodes and all that their rows come from. A model that a fixture stands in for reads nothing. */
export function feeding(project: Project, ids: Iterable<string>): Node[] {
  const parentsOf = (id: string): readonly string[] =>
    isStoodIn(project, nodeOf(project, id)) ? [] : project.buildGraph.parentsOf(id);
  return [...spread(ids, parentsOf).keys()].map((id) => nodeOf(project, id));
}

export function sourcesFeeding(project: Project, ids: Iterable<string>): Source[] {
  return feeding(project, ids).filter((node) => node.kind === "source");
}
