import type { Graph } from "../project/graph.ts";

/** The steps that nothing waits for, ordered so that those with the same ancestors are neighbours. */
function lastSteps(order: Graph): string[] {
  const pending = order
    .sorted()
    .filter((id) => order.parentsOf(id).length === 0)
    .sort()
    .reverse();
  const seen = new Set<string>();
  const last: string[] = [];
  for (let id = pending.pop(); id !== undefined; id = pending.pop()) {
    if (seen.has(id)) continue;
    seen.add(id);
    if (order.childrenOf(id).length === 0) last.push(id);
    // Going up as well keeps a connected part of the project together.
    for (const next of [...order.parentsOf(id).toSorted(), ...order.childrenOf(id).toSorted()]) pending.push(next);
  }
  return last;
}

/** Fills one part after another, each until it has `capacity` due steps. */
function fill(order: Graph, last: readonly string[], due: ReadonlySet<string>, capacity: number): Set<string>[] {
  const parts: Set<string>[] = [];
  let [part, load] = [new Set<string>(), capacity];
  for (const step of last) {
    if (load >= capacity) {
      [part, load] = [new Set(), 0];
      parts.push(part);
    }
    const pending = [step];
    for (let id = pending.pop(); id !== undefined; id = pending.pop()) {
      if (part.has(id)) continue;
      part.add(id);
      if (due.has(id)) load++;
      for (const parent of order.parentsOf(id)) pending.push(parent);
    }
  }
  return parts;
}

/**
 * Splits the due steps into `count` parts of about one size. Each part holds all that its steps wait for, the tests
 * above them included, so a step has the same result in its part as in the whole run.
 */
export function splitIntoShards(order: Graph, due: ReadonlySet<string>, count: number): Set<string>[] {
  const last = lastSteps(order);
  let [tooSmall, enough] = [0, Math.max(due.size, 1)];
  while (enough - tooSmall > 1) {
    const capacity = (tooSmall + enough) >> 1;
    if (fill(order, last, due, capacity).length <= count) enough = capacity;
    else tooSmall = capacity;
  }
  const parts = fill(order, last, due, enough);
  return Array.from({ length: count }, (_, index) => new Set([...(parts[index] ?? [])].filter((id) => due.has(id))));
}
