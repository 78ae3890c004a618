import type { Bound } from "../facts/fact.ts";

/** Bounds on numbers, or on moments as milliseconds. */
export interface Range {
  readonly least: number;
  readonly most: number;
}

/** The range within the bounds. One that would leave no value does not count. */
export function rangeOf(bounds: readonly Bound[]): Range {
  let [least, most] = [-Infinity, Infinity];
  for (const { side, bound } of bounds) {
    if (side === "least" && bound <= most) least = Math.max(least, bound);
    if (side === "most" && bound >= least) most = Math.min(most, bound);
  }
  return { least, most };
}

export const isWithin = ({ least, most }: Range, value: number): boolean => value >= least && value <= most;
