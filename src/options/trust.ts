import { isDeepStrictEqual } from "node:util";
import { OPTION_SPECS, OPTIONS, type OptionName, type Options, type Settings } from "./options.ts";

const later =
  <T>(order: readonly T[]) =>
  (one: T, other: T): T =>
    order.indexOf(other) > order.indexOf(one) ? other : one;

/** The stricter of two values, for the options that have an order. A change may tighten these for itself. */
const STRICTER: { readonly [Name in OptionName]?: (base: Options[Name], head: Options[Name]) => Options[Name] } = {
  failOn: later(["never", "new-error", "error", "warn"]),
  acceptBy: later(["author", "reviewer", "nobody"]),
  blockOn: (base, head) => [...new Set([...base, ...head])],
  minCoverage: (base, head) => ((head ?? 0) > (base ?? 0) ? head : base),
  warnError: (base, head) => base || head,
  freshness: (base, head) => base || head,
};

/** With a new value for one of these, later changes may get less checked, or get to see more. */
const WIDENING: readonly OptionName[] = ["select", "exclude", "selector", "showValues", "allowEnv", "acceptLabel"];

export interface Trusted {
  readonly settings: Settings;
  /** The edited options that count only once they are merged. */
  readonly deferred: readonly OptionName[];
  /** Those of them that make the gate weaker. */
  readonly loosened: readonly OptionName[];
}

function isSame(one: unknown, other: unknown): boolean {
  const [left, right] = [one, other].map((value) => (Array.isArray(value) ? new Set(value) : value));
  return isDeepStrictEqual(left, right);
}

function gains(was: unknown, now: unknown): boolean {
  return [now].flat().some((item) => item && ![was].flat().includes(item));
}

/** The settings that a change is judged by. A project that is new has nothing to be excused from, so it says how it is read. */
export function trustedSettings(base: Settings, head: Settings, isNewProject: boolean): Trusted {
  const [settings, deferred, loosened]: [Record<string, unknown>, OptionName[], OptionName[]] = [{}, [], []];
  for (const [name, { fromHead }] of OPTION_SPECS) {
    if (!(name in base) && !(name in head)) continue;
    const [was, now] = [base, head].map((side) => side[name] ?? OPTIONS[name].type.fallback);
    const stricter = STRICTER[name] as ((base: unknown, head: unknown) => unknown) | undefined;
    const isTrusted = fromHead === "always" || (fromHead === "new-project" && isNewProject);
    const value = isTrusted ? now : stricter ? stricter(was, now) : was;
    if (name in base || !isSame(value, was)) settings[name] = value;
    if (isSame(value, now)) continue;
    deferred.push(name);
    if (stricter || (WIDENING.includes(name) && gains(was, now))) loosened.push(name);
  }
  return { settings, deferred, loosened };
}
