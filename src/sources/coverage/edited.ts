import { childrenOf, isQuery, nodesIn, type Query, type SqlNode } from "../../sql/index.ts";
import { fingerprintWith } from "../../sql/walk.ts";
import type { Guarded } from "./goals.ts";

const marks = new WeakMap<SqlNode, string>();

/** The same for equal nodes, whatever the aliases of their tables are. */
function markOf(node: SqlNode): string {
  const mark = marks.get(node) ?? (node.kind === "column" ? node.name : fingerprintWith(node, markOf));
  marks.set(node, mark);
  return mark;
}

/** The keys that the later query has more often than the earlier one. */
function surplusOf(before: readonly string[], after: readonly string[]): Set<string> {
  const counts = new Map<string, number>();
  for (const key of after) counts.set(key, (counts.get(key) ?? 0) + 1);
  for (const key of before) counts.set(key, (counts.get(key) ?? 0) - 1);
  return new Set(after.filter((key) => (counts.get(key) ?? 0) > 0));
}

/** The word that stands for the node in the SQL's text, if there is one. */
function wordOf(node: SqlNode): string[] {
  if (node.kind === "literal") return [node.value];
  return node.kind === "operation"
    ? [node.operator]
    : node.kind === "column" || node.kind === "call"
      ? [node.name]
      : [];
}

/** The words that an edit brings. */
export function newWords(before: Query, after: Query): Set<string> {
  return surplusOf(nodesIn(before).flatMap(wordOf), nodesIn(after).flatMap(wordOf));
}

/** A smallest part that only the head has, in the innermost place that not all rows reach. */
export interface EditedPart {
  readonly mark: string;
  readonly words: readonly string[];
  readonly place: Guarded;
}

const keyOf = ({ expression, condition }: Guarded): string => `${condition && markOf(condition)} ${markOf(expression)}`;

export function editedParts(
  before: { readonly query: Query; readonly guarded: readonly Guarded[] },
  after: { readonly query: Query; readonly guarded: readonly Guarded[] },
): EditedPart[] {
  const added = surplusOf(nodesIn(before.query).map(markOf), nodesIn(after.query).map(markOf));
  const isNew = (node: SqlNode): boolean => added.has(markOf(node));
  const newPlaces = surplusOf(before.guarded.map(keyOf), after.guarded.map(keyOf));
  const roots = new Set<SqlNode>(after.guarded.map(({ expression }) => expression));
  return after.guarded
    .filter((place) => newPlaces.has(keyOf(place)))
    .flatMap((place) => {
      const isOwn = (node: SqlNode): boolean => node === place.expression || !roots.has(node);
      return nodesIn(place.expression, (node) => isOwn(node) && !isQuery(node))
        .filter((node) => isOwn(node) && !isQuery(node) && isNew(node) && !childrenOf(node).some(isNew))
        .map((node) => ({ mark: markOf(node), words: nodesIn(node).flatMap(wordOf), place }));
    });
}
