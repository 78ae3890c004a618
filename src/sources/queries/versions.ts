import { Compiler } from "../../compile/compiler.ts";
import { Graph } from "../../project/graph.ts";
import { hasRelation, isBuilt, type Node, type Source, storedName } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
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

/** The nodes in order, less each source that only names a model's table. What reads it comes after that model. */
function withBuiltSources(project: Project, generated: ReadonlySet<string>): { nodes: Node[]; buildGraph: Graph } {
  const nodes = [...project.nodes.values()];
  const models = new Map(nodes.filter(isBuilt).map(({ id, relation }) => [sqlName(relation), id]));
  const builders = new Map<string, string>();
  for (const node of nodes) {
    if (node.kind !== "source" || node.seed !== undefined || generated.has(sqlName(node.relation))) continue;
    const model = models.get(sqlName(node.relation));
    if (model !== undefined && model !== node.id) builders.set(node.id, model);
  }
  if (builders.size === 0) return { nodes, buildGraph: project.buildGraph };
  const parentsOf = (id: string): string[] => [...project.buildGraph.parentsOf(id), builders.get(id) ?? []].flat();
  const buildGraph = new Graph(new Map(nodes.map(({ id }) => [id, parentsOf(id)])));
  const order = buildGraph.sorted();
  if (order.length < nodes.length) return { nodes, buildGraph: project.buildGraph };
  return { nodes: order.filter((id) => !builders.has(id)).map((id) => nodeOf(project, id)), buildGraph };
}

/** The models that may read one of the sources by its table's name, without `source()`. Their SQL has the last word. */
function namingReaders(nodes: readonly Node[], sources: readonly Node[]): Node[] {
  const names = new Set(
    sources.filter(hasRelation).map(({ relation }) => `${relation.schema}.${relation.identifier}`.toLowerCase()),
  );
  const isNamedIn = (template: string): boolean =>
    [
      ...template
        .toLowerCase()
        .replace(/["`]/g, "")
        .matchAll(/\b\w+\.\w+\b(?!\.)/g),
    ].some(([name]) => names.has(name));
  return nodes.filter((node) => node.kind === "model" && isNamedIn(node.code.source));
}

/** All that reads the sources, due or not, so that their rows do not hang on what a change selects. */
export function versionOf(
  project: Project,
  sources: readonly Source[],
  { invocation, templates }: Pick<Compiler, "invocation" | "templates">,
): Version {
  const names = new Set(sources.map(({ relation }) => sqlName(relation)));
  const { nodes, buildGraph } = withBuiltSources(project, names);
  const own = nodes.filter((node) => node.kind === "source" && names.has(sqlName(node.relation)));
  const involved = buildGraph.withAncestors(
    buildGraph.withDescendants([...own, ...namingReaders(nodes, own)].map(({ id }) => id)),
  );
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
