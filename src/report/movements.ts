import { groupBy } from "../group.ts";
import { compareText } from "../words.ts";
import { childrenOf, reach } from "./lineage.ts";
import { type Comparison, type Finding, MOVEMENT_KINDS, type Report } from "./model.ts";
import { byWeight, weightOf } from "./triage.ts";

/** A change in output, told once, at the model where it starts. */
export interface Movement {
  readonly node: string;
  /** Of its gravest finding. */
  readonly weight: number;
  readonly findings: readonly Finding[];
  readonly comparison: Comparison | undefined;
  /** What it does to the models below. */
  readonly downstream: readonly Finding[];
}

export function isMovement({ kind }: Finding): boolean {
  return MOVEMENT_KINDS.some((moving) => moving === kind);
}

/** The findings that are about tests and checks, not output; the gravest first. */
export function otherFindings({ findings }: Report): Finding[] {
  return findings.filter((finding) => !isMovement(finding)).sort(byWeight);
}

/** The gravest first, and of those the ones that reach an exposure. A model whose rows differ is listed even when that raised no finding. */
export function movementsOf(report: Report): Movement[] {
  const { findings, comparisons } = report;
  const moved = findings.filter(isMovement).sort(byWeight);
  const groups = groupBy(moved, ({ node, starts_at }) => starts_at ?? node);
  const told = new Set(moved.map(({ node }) => node));
  for (const { node, identical } of comparisons) {
    if (!identical && !told.has(node) && !groups.has(node)) groups.set(node, []);
  }
  const comparisonOf = new Map(comparisons.map((comparison) => [comparison.node, comparison]));
  const exposuresBelow = exposuresOf(report);
  const exposed = new Set([...groups.keys()].filter((node) => exposuresBelow(node).length > 0));
  return [...groups]
    .map(([node, group]) => ({
      node,
      weight: group[0] ? weightOf(group[0]) : 0,
      findings: group.filter((finding) => finding.node === node),
      comparison: comparisonOf.get(node),
      downstream: group.filter((finding) => finding.node !== node),
    }))
    .sort(
      (left, right) =>
        right.weight - left.weight ||
        Number(exposed.has(right.node)) - Number(exposed.has(left.node)) ||
        right.findings.length - left.findings.length ||
        compareText(left.node, right.node),
    );
}

/** Looks up the names of the exposures below a node. A model whose output is identical stops the way there. */
export function exposuresOf({ lineage, comparisons }: Report): (id: string) => string[] {
  const exposures = lineage.filter(({ kind }) => kind === "exposure");
  if (exposures.length === 0) return () => [];
  const unmoved = new Set(comparisons.filter(({ identical }) => identical).map(({ node }) => node));
  const children = childrenOf(lineage.filter(({ id }) => !unmoved.has(id)));
  return (id) => {
    const reached = reach([id], children);
    return exposures.filter((exposure) => reached.has(exposure.id)).map(({ name }) => name);
  };
}
