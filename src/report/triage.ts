import { compareText } from "../words.ts";
import { outcomeOf } from "./counts.ts";
import type { Finding, Report, Result } from "./model.ts";

/** The results that a reader must hear of, each in one list. */
export interface Triage {
  /** Failures that are new, or worse than on the base. */
  readonly failures: readonly Result[];
  readonly warnings: readonly Result[];
  /** Failures and warnings that the rows they ran on may explain. */
  readonly advisory: readonly Result[];
  readonly preexisting: readonly Result[];
  readonly unsupported: readonly Result[];
  readonly skipped: readonly Result[];
  readonly vacuous: readonly Result[];
}

export function isTest({ kind }: Pick<Result, "kind">): boolean {
  return kind === "test" || kind === "unit_test";
}

function listOf(result: Result): keyof Triage | undefined {
  const outcome = outcomeOf(result);
  if (outcome === "unsupported" || outcome === "skipped" || outcome === "vacuous") return outcome;
  if (outcome !== "failed" && outcome !== "warned") return undefined;
  if (result.preexisting) return "preexisting";
  if (result.advisory !== undefined && !result.blocks) return "advisory";
  return outcome === "failed" ? "failures" : "warnings";
}

/** Results arrive in the order that connections finished; a report must read the same on every run. */
export function byUrgency(left: Result, right: Result): number {
  return (
    Number(right.blocks ?? false) - Number(left.blocks ?? false) ||
    Number(isTest(left)) - Number(isTest(right)) ||
    compareText(left.location.file, right.location.file) ||
    (left.location.line ?? 0) - (right.location.line ?? 0) ||
    compareText(left.id, right.id)
  );
}

export function triage({ results }: Report): Triage {
  const lists: Record<keyof Triage, Result[]> = {
    failures: [],
    warnings: [],
    advisory: [],
    preexisting: [],
    unsupported: [],
    skipped: [],
    vacuous: [],
  };
  for (const result of results) {
    const list = listOf(result);
    if (list) lists[list].push(result);
  }
  for (const list of Object.values(lists)) list.sort(byUrgency);
  return lists;
}

/** 2 for a finding that fails the gate, 1 for a warning, 0 for information. */
export function weightOf({ blocks, level }: Finding): number {
  return blocks ? 2 : Number(level === "warn");
}

export function byWeight(left: Finding, right: Finding): number {
  return weightOf(right) - weightOf(left);
}

/** The findings that warn or block, less those that only repeat such a finding further up. */
export function leadingFindings({ findings }: Report): Finding[] {
  const grave = findings.filter((finding) => weightOf(finding) > 0);
  const heaviest = new Map(
    grave
      .toSorted(byWeight)
      .reverse()
      .map((finding) => [finding.node, weightOf(finding)]),
  );
  return grave.filter((finding) => weightOf(finding) > (heaviest.get(finding.starts_at ?? "") ?? 0));
}

export function touchesNoNode({ verdict, results, findings, release }: Report): boolean {
  return verdict === "pass" && results.length === 0 && findings.length === 0 && !release;
}
