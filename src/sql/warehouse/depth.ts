import type { SqlNode } from "../tree.ts";
import { childrenOf } from "../walk.ts";
import { unsupported } from "./refusal.ts";

/** Every reader of the tree recurses, and Node's stack holds this many levels of the translator's. */
const DEEPEST_NESTING = 400;
/** A link of `a + b + c + …` counts for less, as the translator takes a long chain in parts. */
const LINK = 0.4;

export const nestedTooDeeply = (at = 0): Error => unsupported("SQL that is nested this deeply", at);

export function withinDepth<Root extends SqlNode>(root: Root): Root {
  const pending: [SqlNode, number][] = [[root, 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, depth] = next;
    if (depth > DEEPEST_NESTING) throw nestedTooDeeply(node.at);
    if (node.kind === "column" || node.kind === "literal") continue;
    for (const child of childrenOf(node))
      pending.push([child, depth + (node.kind === "operation" && child === node.left ? LINK : 1)]);
  }
  return root;
}
