import { number } from "../words.ts";
import type { Result, Status } from "./model.ts";

/** From worst to best. A vacuous pass saw no rows, so it is never counted as passed. */
const OUTCOMES = ["failed", "warned", "unsupported", "skipped", "vacuous", "passed"] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Counts = Readonly<Record<Outcome, number>>;

export const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = {
  failed: "failed",
  warned: "warned",
  unsupported: "unsupported",
  skipped: "skipped",
  vacuous: "saw no rows",
  passed: "passed",
};

const OUTCOME_OF_STATUS: Readonly<Record<Status, Outcome | undefined>> = {
  success: "passed",
  pass: "passed",
  warn: "warned",
  fail: "failed",
  error: "failed",
  "runtime error": "failed",
  skipped: "skipped",
  "no-op": undefined,
};

/** A failure is `failed` whether or not it blocks. An exposure runs nothing, and has no outcome. */
export function outcomeOf({ status, vacuous, unsupported, blocks }: Result): Outcome | undefined {
  // In `build` and its like, what cannot run is a failure.
  if (unsupported !== undefined && !blocks) return "unsupported";
  const outcome = OUTCOME_OF_STATUS[status];
  return outcome === "passed" && vacuous ? "vacuous" : outcome;
}

export function countResults(results: readonly Result[]): Counts {
  const counts = { passed: 0, warned: 0, failed: 0, unsupported: 0, skipped: 0, vacuous: 0 };
  for (const result of results) {
    const outcome = outcomeOf(result);
    if (outcome) counts[outcome]++;
  }
  return counts;
}

/** Such as `["1 failed", "12 passed"]`. */
export function describeCounts(counts: Counts): string[] {
  return OUTCOMES.filter((outcome) => counts[outcome] > 0).map(
    (outcome) => `${number(counts[outcome])} ${OUTCOME_WORDS[outcome]}`,
  );
}

/** For sorting, with the worst first and no outcome last. */
export function rankOf(outcome: Outcome | undefined): number {
  return outcome ? OUTCOMES.indexOf(outcome) : OUTCOMES.length;
}
