import { Decimal } from "decimal.js";
import type { Expression } from "../tree.ts";
import { type Atom, type Bound, type Budget, compares, type Flag, type Formula } from "./formula.ts";

/** Whether some value keeps within all the bounds, which are on one quantity. */
function hasValue(bounds: readonly Bound[]): boolean {
  const fits = (value: Decimal): boolean => bounds.every(({ comparator, limit }) => compares(value, comparator, limit));
  const limitsOf = (sign: string): Decimal[] =>
    bounds
      .filter(({ comparator }) => comparator === "=" || (comparator !== "<>" && comparator.startsWith(sign)))
      .map(({ limit }) => limit);
  const [low, high] = [Decimal.max(-Infinity, ...limitsOf(">")), Decimal.min(Infinity, ...limitsOf("<"))];
  if (!low.isFinite() || !high.isFinite()) return true;
  if (!bounds.every(({ isWhole }) => isWhole)) return low.lessThan(high) || fits(low);
  // Each bound rules out at most one whole number between the ends.
  if (high.minus(low).greaterThan(bounds.length + 1)) return true;
  for (let value = low.ceil(), left = bounds.length + 2; left > 0; value = value.plus(1), left--)
    if (fits(value)) return true;
  return false;
}

/** Searches for a way to make formulas true. It may find one where no real row does, but it misses none. */
export class Solver {
  constructor(
    private readonly budget: Budget,
    /** Whether the second condition is known to be true wherever the first is. */
    private readonly entails: (one: Expression, other: Expression) => boolean,
  ) {}

  isSatisfiable(formulas: readonly Formula[], assumed: readonly Atom[] = []): boolean {
    const atoms = [...assumed];
    const choices: (readonly Formula[])[] = [];
    const pending = [...formulas];
    for (const formula of pending) {
      if (formula === false) return false;
      if (formula === true) continue;
      if (formula.kind === "flag" || formula.kind === "bound") {
        if (this.contradicts(formula, atoms)) return false;
        atoms.push(formula);
      } else if (formula.kind === "all") pending.push(...formula.parts);
      else choices.push(formula.parts);
    }
    const open = choices.map((options) => options.filter((option) => !this.contradicts(option, atoms)));
    const [fewest, ...others] = open.sort((left, right) => left.length - right.length);
    const rest = others.map((parts): Formula => ({ kind: "any", parts }));
    return fewest === undefined || fewest.some((option) => this.isSatisfiable([option, ...rest], atoms));
  }

  /** Whether the formula is false at first sight, with no search. */
  private contradicts(formula: Formula, atoms: readonly Atom[]): boolean {
    if (typeof formula === "boolean") return !formula;
    this.budget.spend(1 + atoms.length);
    switch (formula.kind) {
      case "all":
        return formula.parts.some((part) => this.contradicts(part, atoms));
      case "any":
        return formula.parts.every((part) => this.contradicts(part, atoms));
      case "flag":
        return atoms.some((atom) => atom.kind === "flag" && this.clash(formula, atom));
      case "bound":
        return !hasValue([formula, ...atoms.filter((atom): atom is Bound => atom.key === formula.key)]);
    }
  }

  private clash(one: Flag, other: Flag): boolean {
    if (one.value === other.value) return false;
    if (one.key === other.key) return true;
    const [held, denied] = one.value ? [one.condition, other.condition] : [other.condition, one.condition];
    return held !== undefined && denied !== undefined && this.entails(held, denied);
  }
}
