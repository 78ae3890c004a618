import { spread } from "./graph.ts";
import { hasRelation, isEphemeral, type Node, type RelationNode } from "./nodes.ts";
import { nodeOf, type Project } from "./project.ts";

/** What the node's SQL reads, and the ephemeral models on the way there. */
export function inputsOf(project: Project, node: Node): { relations: RelationNode[]; ephemerals: RelationNode[] } {
  const through = (id: string): readonly string[] =>
    isEphemeral(nodeOf(project, id)) ? nodeOf(project, id).parents : [];
  const found = [...spread(node.parents, through).keys()].map((id) => nodeOf(project, id)).filter(hasRelation);
  return { relations: found.filter((parent) => !isEphemeral(parent)), ephemerals: found.filter(isEphemeral) };
}
