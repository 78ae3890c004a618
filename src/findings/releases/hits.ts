import { Dict, str } from "../../jinja/index.ts";
import { asList, configDict, configText } from "../../project/config.ts";
import { displayName, type Node } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import type { Hit } from "../../report/release-model.ts";

export const isPublic = (node: Node): boolean => node.kind === "model" && configText(node, "access") === "public";

/** Each privilege on the node, with a role that has it. */
export function grantsOf(node: Node): { privilege: string; role: string }[] {
  return configDict(node, "grants")
    .entries()
    .flatMap(([key, roles]) =>
      asList(roles).map((role) => ({ privilege: str(key).replace("+", ""), role: str(role) })),
    );
}

/** Nothing for a node that is no exposure and no part of the semantic layer. */
export function hitOf(node: Node): Hit[] {
  if (!("properties" in node)) return [];
  const owner = node.properties.get("owner");
  const name = owner instanceof Dict ? (owner.get("name") ?? owner.get("email")) : undefined;
  return [{ kind: node.kind, name: node.name, ...(name != null && { owner: str(name) }) }];
}

const publicHit = (node: Node): Hit[] => (isPublic(node) ? [{ kind: "public", name: displayName(node) }] : []);

/** Those who read the node's relation by its name, whichever columns they take. */
export function relationHits(project: Project, node: Node): Hit[] {
  const children = project.graph.childrenOf(node.id).map((id) => nodeOf(project, id));
  return [
    ...children.filter(({ kind }) => kind === "exposure").flatMap(hitOf),
    ...publicHit(node),
    ...grantsOf(node).map(({ role }): Hit => ({ kind: "grant", name: role })),
  ];
}

/** The exposures, metrics and public models at any distance below the node. */
export function hitsBelow(project: Project, { id }: Node): Hit[] {
  return [...project.graph.withDescendants([id])]
    .map((below) => nodeOf(project, below))
    .filter((node) => node.id !== id && node.kind !== "semantic_model")
    .flatMap((node) => [...hitOf(node), ...publicHit(node)]);
}

export function semanticModelsOn(project: Project, id: string): Node[] {
  return project.graph
    .childrenOf(id)
    .map((child) => nodeOf(project, child))
    .filter(({ kind }) => kind === "semantic_model");
}
