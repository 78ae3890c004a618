import { Graph } from "../project/graph.ts";
import { isTest, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";

export interface Plan {
  /** The nodes to run. */
  readonly due: ReadonlySet<string>;
  /** As in `dbt build`: a node waits for the tests above it, and a model for its unit tests. */
  readonly testsGate: boolean;
  /** Unit tests that wait for their model all the same. */
  readonly afterTheirModel?: ReadonlySet<string>;
}

/** Each node's descendants as bits, by position in `order`. */
function descendantBits(order: readonly Node[], graph: Graph): Map<string, bigint> {
  const own = new Map(order.map((node, index) => [node.id, BigInt(index)]));
  const below = new Map<string, bigint>();
  for (const { id } of order.toReversed()) {
    let bits = 0n;
    for (const child of graph.childrenOf(id)) {
      const position = own.get(child);
      if (position !== undefined) bits |= (below.get(child) ?? 0n) | (1n << position);
    }
    below.set(id, bits);
  }
  return below;
}

/** The first nodes that lie below all of a test's parents. The rest lie below these. */
function gatedBy(test: Node, order: readonly Node[], below: ReadonlyMap<string, bigint>): Node[] {
  let common = test.parents.map((id) => below.get(id) ?? 0n).reduce((left, right) => left & right);
  const first: Node[] = [];
  while (common !== 0n) {
    const lowest = common & -common;
    const node = order[lowest.toString(2).length - 1];
    if (node) first.push(node);
    common &= ~(lowest | (below.get(node?.id ?? "") ?? 0n));
  }
  return first;
}

/**
 * What each step waits for. Nodes that are not due stay in, to carry order and failures through, and a step
 * `ID tested` stands for a node together with its tests.
 */
export function orderOf(project: Project, { due, testsGate, afterTheirModel }: Plan): Graph {
  const involved = project.buildGraph.withAncestors(due);
  const nodes = [...project.nodes.values()].filter(({ id }) => involved.has(id));
  const waits = new Map(nodes.map(({ id }) => [id, [...project.buildGraph.parentsOf(id)]]));
  if (!testsGate) return new Graph(waits);

  const builds = nodes.filter((node) => !isTest(node));
  const tests = nodes.filter((node) => node.kind === "test");
  for (const { id, parents } of tests) {
    if (parents.length !== 1) continue;
    const tested = `${parents[0]} tested`;
    if (!waits.has(tested)) waits.set(tested, [...parents]);
    waits.get(tested)?.push(id);
  }
  for (const { id } of builds) {
    waits.set(
      id,
      project.buildGraph.parentsOf(id).map((parent) => (waits.has(`${parent} tested`) ? `${parent} tested` : parent)),
    );
  }

  const joint = tests.filter((test) => test.parents.length > 1);
  const below = joint.length > 0 ? descendantBits(builds, project.buildGraph) : new Map<string, bigint>();
  for (const test of joint) for (const node of gatedBy(test, builds, below)) waits.get(node.id)?.push(test.id);

  const unitTests = nodes.filter((node) => node.kind === "unit_test" && !afterTheirModel?.has(node.id));
  const modelOf = (test: Node): string => nodeOf(project, test.parents[0] ?? "").id;
  for (const test of unitTests) waits.set(test.id, [...(waits.get(modelOf(test)) ?? [])]);
  for (const test of unitTests) waits.get(modelOf(test))?.push(test.id);
  return new Graph(waits);
}
