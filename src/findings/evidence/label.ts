import type { Comparison, Evidence, Finding } from "../../report/model.ts";
import type { ProjectDiff } from "../project-diff.ts";
import type { Proofs } from "./proofs.ts";

/** All that a check has learnt beside the comparisons themselves. */
export interface Grounds {
  readonly proofs: Proofs | undefined;
  /** What the search for other rows did, for each model that it took up. */
  readonly searches: ReadonlyMap<
    string,
    { readonly tried: number; readonly differs: boolean; readonly obstacle?: string }
  >;
  readonly findings: readonly Finding[];
  /** Whether something changed that no node shows, such as a start hook or the set-up SQL. */
  readonly mayAllDiffer: boolean;
}

/** The nodes that may give other rows than the base's, in themselves or through anything above them. */
function unproven(
  { head, changes }: ProjectDiff,
  comparisons: readonly Comparison[],
  grounds: Grounds,
): ReadonlySet<string> {
  const doubted = [
    ...[...changes.keys()].filter((id) => !grounds.proofs?.unaltered.has(id)),
    ...[...(grounds.proofs?.reordered ?? [])].flatMap((id) => head.buildGraph.childrenOf(id)),
    ...comparisons.filter(({ identical }) => !identical).map(({ node }) => node),
    ...[...grounds.searches].filter(([, { differs }]) => differs).map(([id]) => id),
    // An edit in a Jinja branch that did not run shows in no compiled SQL.
    ...grounds.findings.filter(({ kind }) => kind === "unchecked").map(({ node }) => node),
  ];
  const holdsRows = (id: string): boolean => ![undefined, "test", "unit_test"].includes(head.nodes.get(id)?.kind);
  return head.buildGraph.withDescendants(doubted.filter(holdsRows));
}

/** Says of each comparison how much is known. */
export function withEvidence(diff: ProjectDiff, comparisons: readonly Comparison[], grounds: Grounds): Comparison[] {
  const doubted = unproven(diff, comparisons, grounds);
  return comparisons.map((comparison) => {
    const { tried = 0, differs = false, obstacle } = grounds.searches.get(comparison.node) ?? {};
    let evidence: Evidence = "no-difference-found";
    if (differs || !comparison.identical) evidence = "differs";
    else if (!grounds.mayAllDiffer && !doubted.has(comparison.node)) evidence = "same-logic";
    // A model that reads no table is tried once, which is on the rows at hand.
    return { ...comparison, evidence, ...(tried > 1 && { inputs_tried: tried }), ...(obstacle && { obstacle }) };
  });
}
