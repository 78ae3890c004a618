const NONE: readonly string[] = [];

/** Who depends on whom, by id. Every walk is a loop, so that a long chain overflows nothing. */
export class Graph {
  private readonly children = new Map<string, string[]>();

  constructor(private readonly parents: ReadonlyMap<string, readonly string[]>) {
    for (const [id, own] of parents) {
      for (const parent of own) {
        const siblings = this.children.get(parent);
        if (siblings) siblings.push(id);
        else this.children.set(parent, [id]);
      }
    }
  }

  readonly parentsOf = (id: string): readonly string[] => this.parents.get(id) ?? NONE;

  readonly childrenOf = (id: string): readonly string[] => this.children.get(id) ?? NONE;

  /** The given nodes and those above them. */
  withAncestors(ids: Iterable<string>, depth = Infinity): Set<string> {
    return new Set(spread(ids, this.parentsOf, depth).keys());
  }

  withDescendants(ids: Iterable<string>, depth = Infinity): Set<string> {
    return new Set(spread(ids, this.childrenOf, depth).keys());
  }

  /** Each node after its parents. The nodes on or below a cycle are left out. */
  sorted(): string[] {
    const waiting = new Map([...this.parents].map(([id, own]) => [id, own.length]));
    const order = [...this.parents.keys()].filter((id) => waiting.get(id) === 0);
    for (const id of order) {
      for (const child of this.childrenOf(id)) {
        const left = (waiting.get(child) ?? 0) - 1;
        waiting.set(child, left);
        if (left === 0) order.push(child);
      }
    }
    return order;
  }
}

/** Every node within `depth` steps, with the nearest of `starts` that leads to it. */
export function spread<Id = string>(
  starts: Iterable<Id>,
  next: (id: Id) => readonly Id[],
  depth = Infinity,
): Map<Id, Id> {
  const origins = new Map<Id, Id>();
  for (const id of starts) origins.set(id, id);
  let frontier = [...origins];
  for (let step = 0; step < depth && frontier.length > 0; step++) {
    const reached: [Id, Id][] = [];
    for (const [id, origin] of frontier) {
      for (const neighbour of next(id)) {
        if (origins.has(neighbour)) continue;
        origins.set(neighbour, origin);
        reached.push([neighbour, origin]);
      }
    }
    frontier = reached;
  }
  return origins;
}
