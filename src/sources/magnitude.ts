import { isMoment, kindOfLiteral } from "./kinds.ts";

/** A day, as a difference of magnitudes. */
export const DAY = 86_400_000;

/** A number, or a moment as milliseconds. */
export function magnitude(literal: string): number {
  if (!isMoment(kindOfLiteral(literal))) return literal.trim() === "" ? Number.NaN : Number(literal);
  return Date.parse(literal.length > 10 ? `${literal.slice(0, 19).replace(" ", "T")}Z` : literal);
}
