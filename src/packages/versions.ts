import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";

const BOUND = /^(>=|<=|>|<|=)?(\d+\.\d+\.\d+)(?:-?([\dA-Za-z][\dA-Za-z.-]*))?(?:\+[\dA-Za-z.-]*)?$/;

/** One condition of a range, or a version by itself. */
export interface Bound {
  readonly operator: string;
  readonly release: string;
  /** With its prerelease, in semver's spelling: dbt also takes `1.0.0b1`. */
  readonly version: string;
}

export function parseBound(text: string): Bound | undefined {
  const [, operator = "=", release = "", prerelease] = BOUND.exec(text) ?? [];
  const version = valid(prerelease ? `${release}-${prerelease}` : release);
  return version ? { operator, release, version } : undefined;
}

function isPrerelease({ release, version }: Bound): boolean {
  return version !== release;
}

export function satisfies(candidate: Bound, bounds: readonly Bound[]): boolean {
  return bounds.every((bound) => {
    // `<2.0.0` keeps out the prereleases of 2.0.0 too.
    const isStrictCeiling = bound.operator === "<" && !isPrerelease(bound);
    const order = compare(isStrictCeiling ? candidate.release : candidate.version, bound.version);
    return bound.operator.includes(order === 0 ? "=" : order < 0 ? "<" : ">");
  });
}

/** Prereleases count only if they are allowed, or a bound names one. */
export function newest(
  versions: readonly string[],
  bounds: readonly Bound[],
  allowsPrerelease: boolean,
): string | undefined {
  const takesPrerelease = allowsPrerelease || bounds.some(isPrerelease);
  const fitting = versions.flatMap((text) => {
    const parsed = parseBound(text);
    return parsed && (takesPrerelease || !isPrerelease(parsed)) && satisfies(parsed, bounds) ? { text, ...parsed } : [];
  });
  return fitting.sort((left, right) => compare(right.version, left.version))[0]?.text;
}
