import { counted } from "../words.ts";
import type { Comparison, Evidence, Report } from "./model.ts";

/** A report of an earlier release knows only of the rows at hand. */
export function evidenceOf({ evidence, identical }: Comparison): Evidence {
  return evidence ?? (identical ? "no-difference-found" : "differs");
}

export function comparisonsWith({ comparisons }: Pick<Report, "comparisons">, evidence: Evidence): Comparison[] {
  return comparisons.filter((comparison) => evidenceOf(comparison) === evidence);
}

/** What all of these models were tried on. */
export function describeInputs(comparisons: readonly Comparison[]): string {
  const counts = comparisons.map(({ inputs_tried = 0 }) => inputs_tried);
  const fewest = counts.reduce((left, right) => Math.min(left, right));
  if (fewest === 0) return "the rows at hand";
  const floor = counts.some((count) => count > fewest) ? "at least " : "";
  return `the rows at hand and ${floor}${counted(fewest, "made-up input")}`;
}
