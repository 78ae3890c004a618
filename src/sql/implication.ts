import { Encoder, type Facts } from "./logic/encoder.ts";
import { all, Budget, not, TooHard } from "./logic/formula.ts";
import { Solver } from "./logic/solver.ts";
import { simplify } from "./normal-form/simplify.ts";
import type { Expression } from "./tree.ts";
import { conjunctsOf, fingerprintOf } from "./walk.ts";

/** Enough for two lists of a thousand values, and a fraction of a second. */
const MOST_STEPS = 4_000_000;

/**
 * Whether each row for which all of `narrow` are true has all of `wide` true too. `true` is a proof, under SQL's rules
 * for NULL. `false` only means that none was found.
 */
export function implies(narrow: readonly Expression[], wide: readonly Expression[], facts: Facts): boolean {
  const [given = [], wanted = []] = [narrow, wide].map((conditions) => conditions.map(simplify).flatMap(conjunctsOf));
  const known = new Set(given.map(fingerprintOf));
  const open = wanted.filter((condition) => !known.has(fingerprintOf(condition)));
  if (open.length === 0) return true;
  const budget = new Budget(MOST_STEPS);
  const encoder = new Encoder(facts, budget);
  const solver = new Solver(budget, (one, other) => facts.entails?.(one, other) ?? false);
  try {
    const premise = all(given.map((condition) => encoder.gives(condition, true)));
    return open.every((condition) => !solver.isSatisfiable([premise, not(encoder.gives(condition, true))]));
  } catch (error) {
    if (error instanceof TooHard) return false;
    throw error;
  }
}
