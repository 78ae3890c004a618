import { groupBy } from "../group.ts";
import { hasCode, hasRelation, isBuilt, isEphemeral, type Node } from "../project/nodes.ts";
import { type Project, packageOf } from "../project/project.ts";
import { sqlName } from "../run/warehouse.ts";
import { type Candidate, rewritten } from "./rewrites.ts";

/** The share of their words that a model and its edited, renamed self must have in common. */
const LEAST_LIKENESS = 0.6;
/** Past this many pairs of a new and a removed model, only exact matches count. */
const MOST_PAIRS_WEIGHED = 40_000;

const isOutput = (node: Node): boolean => isBuilt(node) || isEphemeral(node);

/** The models, seeds and snapshots of one project whose ids the other lacks. */
export function onlyIn(own: Project, other: Project): Node[] {
  return [...own.nodes.values()].filter((node) => !other.nodes.has(node.id) && isOutput(node));
}

const wordsIn = (node: Node): string[] => (hasCode(node) ? (node.code.source.toLowerCase().match(/\w+/g) ?? []) : []);

/** Pairs of words, because any two queries share `select` and `from`. */
function phrasesOf(node: Node): string[] {
  const words = wordsIn(node);
  return words.map((word, index) => `${words[index - 1]} ${word}`);
}

/** Readers that stay are a sign too. */
function wordsOf(project: Project, node: Node): Set<string> {
  return new Set([...phrasesOf(node), ...project.graph.childrenOf(node.id).filter((id) => !id.startsWith("test."))]);
}

function likeness(left: ReadonlySet<string>, right: ReadonlySet<string>): number {
  return (2 * [...left].filter((word) => right.has(word)).length) / (left.size + right.size || 1);
}

/** Whether the code of one reads like an edit of the other's. */
export function isAlike(left: Node, right: Node): boolean {
  return likeness(new Set(phrasesOf(left)), new Set(phrasesOf(right))) >= LEAST_LIKENESS;
}

/** The base's id of each node that the head has under a new one. */
export function findRenames(head: Project, base: Project): Map<string, string> {
  const [added, removed] = [new Set(onlyIn(head, base)), new Set(onlyIn(base, head))];
  const renames = new Map<string, string>();
  const link = (now: Node, before: Node | undefined): void => {
    if (!before || !added.has(now) || !removed.has(before)) return;
    renames.set(now.id, before.id);
    added.delete(now);
    removed.delete(before);
  };
  const signs: ((project: Project, node: Node) => string | undefined)[] = [
    (_, node) => (hasRelation(node) ? sqlName(node.relation) : undefined),
    (project, node) => (hasCode(node) ? node.code.source : packageOf(project, node).files.origin(node.path)),
  ];
  if (removed.size === 0) return renames;
  for (const signOf of signs) {
    const bySign = groupBy(removed, (node) => signOf(base, node));
    for (const node of added) link(node, bySign.get(signOf(head, node))?.shift());
  }
  if (added.size * removed.size > MOST_PAIRS_WEIGHED || removed.size === 0) return renames;
  const earlier = [...removed].map((node) => [node, wordsOf(base, node)] as const);
  const pairs = [...added].flatMap((now) => {
    const words = wordsOf(head, now);
    return earlier.map(([before, others]) => ({ now, before, score: likeness(words, others) }));
  });
  const likely = pairs.filter(({ now, before, score }) => hasCode(now) && hasCode(before) && score >= LEAST_LIKENESS);
  for (const { now, before } of likely.sort((left, right) => right.score - left.score)) link(now, before);
  const left = (project: Project, nodes: Iterable<Node>): Candidate[] =>
    [...nodes].filter(({ kind }) => kind !== "seed").map((node) => ({ project, node, words: wordsIn(node) }));
  for (const [now, before] of rewritten(left(head, added), left(base, removed), renames)) link(now, before);
  return renames;
}
