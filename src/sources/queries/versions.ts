import { Compiler } from "../../compile/compiler.ts";
import { hasRelation, type Node, type Source, storedName } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { sqlName } from "../../run/warehouse.ts";

/** The part of the base or of the head that has a say in the generated tables. */
export interface Version {
  readonly compiler: Compiler;
  /** Each after its parents. */
  readonly nodes: readonly Node[];
}

export interface Versions {
  readonly head: Version;
  readonly base: Version | undefined;
  /** The nodes that may differ between the two. */
  readonly affected: ReadonlySet<string>;
}

/** All that reads the sources, due or not, so that their rows do not hang on what a change selects. */
export function versionOf(
  project: Project,
  sources: readonly Source[],
  { invocation, templates }: Pick<Compiler, "invocation" | "templates">,
): Version {
  const names = new Set(sources.map(({ relation }) => sqlName(relation)));
  const nodes = [...project.nodes.values()];
  const own = nodes.filter((node) => node.kind === "source" && names.has(sqlName(node.relation)));
  const { buildGraph } = project;
  const involved = buildGraph.withAncestors(buildGraph.withDescendants(own.map(({ id }) => id)));
  const isInvolved = ({ id, kind, parents }: Node): boolean =>
    involved.has(id) || (kind === "test" && parents.every((parent) => involved.has(parent)));
  const compiler = new Compiler(project, { ...invocation, log: () => {}, notice: () => {} }, templates, {
    mayExist: () => false,
  });
  return { compiler, nodes: nodes.filter(isInvolved) };
}

/** The database schemas that the versions' tables and views are in. */
export function namespacesOf(versions: readonly Version[]): Set<string> {
  const relations = versions.flatMap(({ nodes }) => nodes).filter(hasRelation);
  return new Set(relations.filter(({ kind }) => kind !== "test").map(({ relation }) => storedName(relation).schema));
}
