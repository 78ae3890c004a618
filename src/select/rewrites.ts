import { hasRelation, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";

/** A model or snapshot that only one commit has. */
export interface Candidate {
  readonly project: Project;
  readonly node: Node;
  /** Of its code, in lower case. */
  readonly words: readonly string[];
}

/** What stays of a model when its SQL is written anew. */
interface Traits {
  readonly node: Node;
  readonly name: ReadonlySet<string>;
  readonly parents: ReadonlySet<string>;
  /** The readers that traded one parent for one other. */
  readonly readers: ReadonlySet<string>;
  /** The columns that are described or tested. */
  readonly columns: ReadonlySet<string>;
  /** The words of its code that are its own, such as the names of columns. */
  readonly vocabulary: ReadonlySet<string>;
}

/** Two models on one parent often share their key as well, so two signs are not enough. */
const LEAST_SIGNS = 3;
const LAYER_PREFIXES = new Set("stg int fct fact dim mart rpt agg base v1 v2 new old".split(" "));
const COMMON_WORDS = new Set(
  `select from where group order by having as with on using join left inner and or not is null in case when then else
  end distinct union all ref source config materialized table view final 0 1 2 3`.split(/\s+/),
);

function shareKept(before: ReadonlySet<string>, now: ReadonlySet<string>): number {
  return [...before].filter((item) => now.has(item)).length / (before.size || 1);
}

function traitsOf({ project, node, words }: Candidate, other: Project, formerId: (id: string) => string): Traits {
  const children = project.graph.childrenOf(node.id).map((id) => nodeOf(project, id));
  const isRepointed = (reader: Node): boolean => {
    const parents = other.nodes.get(reader.id)?.parents;
    if (!parents) return false;
    const [own, others] = [reader.parents.map(formerId), parents.map(formerId)];
    return own.length === others.length && own.filter((id) => !others.includes(id)).length === 1;
  };
  const tested = children.flatMap((child) =>
    child.kind === "test" && child.attachedTo === node.id ? (child.generic?.column ?? []) : [],
  );
  const described = hasRelation(node) ? node.columns.map(({ name }) => name) : [];
  const parentNames = node.parents.map((id) => nodeOf(project, id).name.toLowerCase());
  return {
    node,
    name: new Set(
      node.name
        .toLowerCase()
        .split("_")
        .filter((part) => part !== "" && !LAYER_PREFIXES.has(part)),
    ),
    parents: new Set(node.parents.map(formerId)),
    readers: new Set(children.filter(isRepointed).map(({ id }) => id)),
    columns: new Set([...tested, ...described].map((name) => name.toLowerCase())),
    vocabulary: new Set(words.filter((word) => !COMMON_WORDS.has(word) && !parentNames.includes(word))),
  };
}

function countSigns(now: Traits, before: Traits): number {
  return [
    shareKept(before.name, now.name) > 0.6 && shareKept(now.name, before.name) > 0.6,
    shareKept(before.parents, now.parents) >= 0.5,
    shareKept(before.readers, now.readers) > 0,
    shareKept(before.columns, now.columns) > 0.5,
    shareKept(before.vocabulary, now.vocabulary) >= 0.7,
  ].filter(Boolean).length;
}

/** The new and removed models that are plainly the same, though their SQL reads differently. `renames` has the known ones. */
export function rewritten(
  added: readonly Candidate[],
  removed: readonly Candidate[],
  renames: ReadonlyMap<string, string>,
): [now: Node, before: Node][] {
  const [head, base] = [added[0]?.project, removed[0]?.project];
  if (!head || !base) return [];
  const formerId = (id: string): string => renames.get(id) ?? id;
  const earlier = removed.map((candidate) => traitsOf(candidate, head, formerId));
  const pairs = added
    .map((candidate) => traitsOf(candidate, base, formerId))
    .flatMap((now) => earlier.map((before) => ({ now: now.node, before: before.node, signs: countSigns(now, before) })))
    .filter(({ signs }) => signs >= LEAST_SIGNS);
  // A model that is split in two, or merged with another, has no one successor.
  const hasRival = (pair: (typeof pairs)[number]): boolean =>
    pairs.some(
      (other) =>
        other !== pair && other.signs >= pair.signs && (other.now === pair.now || other.before === pair.before),
    );
  return pairs.filter((pair) => !hasRival(pair)).map(({ now, before }) => [now, before]);
}
