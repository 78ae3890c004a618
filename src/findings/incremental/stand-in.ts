import type { Database } from "../../database/types.ts";
import { type RelationNode, storedName } from "../../project/nodes.ts";
import { Stash } from "../../run/base/stash.ts";

/**
 * Frees the names of the nodes' relations for the work, which can still read each as `original(node)`. What it leaves
 * under those names is dropped. The relations, and the views on them, end as they were.
 */
export async function withNamesFreed<T>(
  database: Database,
  nodes: readonly RelationNode[],
  work: (original: (node: RelationNode) => string) => Promise<T>,
): Promise<T> {
  const relations = nodes.map(({ relation }) => storedName(relation));
  const [originals, discarded] = [new Stash(database), new Stash(database)];
  await originals.put(relations);
  const result = await work(({ relation }) => originals.nameOf(storedName(relation)));
  await discarded.put(relations);
  await discarded.drop();
  await originals.restore(relations);
  await originals.drop();
  return result;
}
