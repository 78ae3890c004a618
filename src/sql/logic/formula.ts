import type { Decimal } from "decimal.js";
import type { Expression } from "../tree.ts";

export type Comparator = "=" | "<>" | "<" | "<=" | ">" | ">=";

/** Something that is true or false, and of which nothing else is known. */
export interface Flag {
  readonly kind: "flag";
  readonly key: string;
  readonly value: boolean;
  /** The condition that it stands for, unless it says whether a value is NULL. */
  readonly condition?: Expression | undefined;
}

/** The quantity named `key`, compared with a constant. */
export interface Bound {
  readonly kind: "bound";
  readonly key: string;
  readonly comparator: Comparator;
  readonly limit: Decimal;
  /** Whether the quantity is a whole number, so that `> 1` is `>= 2`. */
  readonly isWhole: boolean;
}

export type Atom = Flag | Bound;

/** A statement about one row in plain two-valued logic. */
export type Formula = boolean | Atom | { readonly kind: "all" | "any"; readonly parts: readonly Formula[] };

function joined(kind: "all" | "any", given: readonly Formula[]): Formula {
  const neutral = kind === "all";
  if (given.includes(!neutral)) return !neutral;
  const parts = given.flatMap((part) => {
    if (typeof part === "boolean") return [];
    return part.kind === kind ? part.parts : part;
  });
  return parts.length > 1 ? { kind, parts } : (parts[0] ?? neutral);
}

export const all = (parts: readonly Formula[]): Formula => joined("all", parts);
export const any = (parts: readonly Formula[]): Formula => joined("any", parts);

export const OPPOSITE = { "=": "<>", "<>": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<" } as const;

export function isComparator(operator: string): operator is Comparator {
  return Object.hasOwn(OPPOSITE, operator);
}

export function not(formula: Formula): Formula {
  if (typeof formula === "boolean") return !formula;
  if (formula.kind === "flag") return { ...formula, value: !formula.value };
  if (formula.kind === "bound") return { ...formula, comparator: OPPOSITE[formula.comparator] };
  return { kind: formula.kind === "all" ? "any" : "all", parts: formula.parts.map(not) };
}

export function compares(value: Decimal, comparator: Comparator, limit: Decimal): boolean {
  const order = value.comparedTo(limit);
  return order === 0 ? comparator.includes("=") : comparator.includes(order < 0 ? "<" : ">");
}

/** A proof has taken more steps than it is worth. */
export class TooHard extends Error {}

export class Budget {
  constructor(private left: number) {}

  spend(steps = 1): void {
    this.left -= steps;
    if (this.left < 0) throw new TooHard();
  }
}
