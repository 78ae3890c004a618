import { closest, distance } from "fastest-levenshtein";

/** A sentence, with its leading space, that offers the nearest of `known`; empty when none is near. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const candidates = [...known].filter((name) => name !== typed);
  if (candidates.length === 0) return "";
  const nearest = closest(typed, candidates);
  return distance(typed, nearest) <= Math.max(1, Math.ceil(typed.length / 4)) ? ` Did you mean \`${nearest}\`?` : "";
}
