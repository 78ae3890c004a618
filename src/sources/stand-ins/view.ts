import { Graph, spread } from "../../project/graph.ts";
import { isBuilt, isTest, type Model, type Seed, type Snapshot, type Source } from "../../project/nodes.ts";
import { undeclaredSource } from "../../project/other-projects.ts";
import { nodeOf, type Project } from "../../project/project.ts";

/** Readers further down seldom say more of a known column's type, and each costs a compilation. */
const READER_DEPTH = 4;

/** A table that is to get stand-in rows. */
export interface Wanted {
  readonly source: Source;
  /** Whether its readers may add columns. */
  readonly isOpen: boolean;
  /** The nodes that read it without the graph knowing. */
  readonly readers?: readonly string[];
}

/** The node as a source with the same id, table, columns and tests. */
export function asSource(node: Model | Seed | Snapshot): Source {
  const source = undeclaredSource({ ...node, sourceName: node.package }, node.relation);
  return { ...source, id: node.id, columns: node.columns, config: node.config };
}

export interface ViewRequest {
  readonly wanted: readonly Wanted[];
  /** Whether the node is yet to run, or has. Only these have a say. */
  takesPart(id: string): boolean;
  /** Whether the node's table is in the database. */
  hasTable(id: string): boolean;
}

/**
 * The project as the generator of source rows is to see it: the wanted tables and those that are built already are its
 * sources, and its graph has only their readers.
 */
export function viewFrom(project: Project, { wanted, takesPart, hasTable }: ViewRequest): Project {
  const sources = new Map(wanted.map(({ source }) => [source.id, source]));
  const hidden = new Map(
    wanted.map(({ source, readers = [] }) => [source.id, readers.filter((id) => project.nodes.has(id))]),
  );
  const childrenOf = (id: string): string[] =>
    [...project.buildGraph.childrenOf(id), ...(hidden.get(id) ?? [])].filter(
      (child) => takesPart(child) && !hasTable(child),
    );
  const below = (isOpen: boolean, depth: number): string[] => {
    const ids = wanted.filter((table) => table.isOpen === isOpen).map(({ source }) => source.id);
    return [...spread(ids, childrenOf, depth).keys()];
  };
  const parentsOf = (id: string): string[] => {
    if (sources.has(id)) return [];
    const node = nodeOf(project, id);
    if (isBuilt(node) && hasTable(id)) sources.set(id, asSource(node));
    if (sources.has(id) || (node.kind === "unit_test" && sources.has(node.parents[0] ?? ""))) return [];
    const unnamed = [...hidden].filter(([, readers]) => readers.includes(id)).map(([table]) => table);
    return [...project.buildGraph.parentsOf(id), ...unnamed];
  };
  const isReader = (id: string): boolean => sources.has(id) || !isTest(nodeOf(project, id)) || parentsOf(id).length > 0;
  const involved = spread([...below(true, Infinity), ...below(false, READER_DEPTH)].filter(isReader), parentsOf);
  const buildGraph = new Graph(new Map([...involved.keys()].map((id) => [id, parentsOf(id)])));
  // The first spread puts the sources before their readers, and the last keeps them.
  return { ...project, nodes: new Map([...sources, ...project.nodes, ...sources]), buildGraph };
}
