import { EVERYTHING, namedSet, setSource } from "./characters.ts";
import type { Pattern, Regex } from "./parse.ts";

/** Postgres's limit for a count of repeats. */
const MOST_REPEATS = 255;

function counted(source: string, least: number, most: number): string {
  if (least > MOST_REPEATS || (most > MOST_REPEATS && Number.isFinite(most))) {
    const first = Math.min(least, MOST_REPEATS);
    return `${source}{${first},${MOST_REPEATS}}${counted(source, least - first, most - MOST_REPEATS)}`;
  }
  return `${source}{${least},${Number.isFinite(most) ? most : ""}}`;
}

/** `\b` as looks to both sides, since Postgres's words have letters that are not ASCII. */
export function boundary(holds: boolean): Pattern {
  const part: Pattern = { kind: "set", set: namedSet("word") };
  const between = (isAfterWord: boolean): Pattern => ({
    kind: "sequence",
    parts: [
      { kind: "look", side: "behind", part, holds: isAfterWord },
      { kind: "look", side: "ahead", part, holds: isAfterWord !== holds },
    ],
  });
  return { kind: "choice", parts: [between(true), between(false)] };
}

/** Postgres's regular expression for the same texts. Which match it takes may differ: see `matchesAlike`. */
export function nativeSource(pattern: Pattern): string {
  switch (pattern.kind) {
    case "set":
      return setSource(pattern.set);
    case "sequence":
      return pattern.parts.map(nativeSource).join("");
    case "choice":
      return `(?:${pattern.parts.map(nativeSource).join("|")})`;
    case "group":
      return `(${nativeSource(pattern.part)})`;
    case "repeat": {
      const source = nativeSource(pattern.part);
      return counted(pattern.part.kind === "set" ? source : `(?:${source})`, pattern.least, pattern.most);
    }
    case "boundary":
      return nativeSource(boundary(pattern.holds));
    case "look": {
      const { side, part, holds } = pattern;
      if (!holds && part.kind === "set" && part.set === EVERYTHING) return side === "ahead" ? "$" : "^";
      return `(?${side === "behind" ? "<" : ""}${holds ? "=" : "!"}${nativeSource(part)})`;
    }
  }
}

function isStraight(pattern: Pattern): boolean {
  if (pattern.kind === "sequence") return pattern.parts.every(isStraight);
  if (pattern.kind === "group") return isStraight(pattern.part);
  if (pattern.kind === "repeat") return pattern.part.kind === "set" && !pattern.isLazy;
  return pattern.kind !== "choice" && (pattern.kind !== "look" || pattern.part.kind === "set");
}

function takesText(pattern: Pattern): boolean {
  if (pattern.kind === "sequence") return pattern.parts.some(takesText);
  if (pattern.kind === "group") return takesText(pattern.part);
  return pattern.kind === "set" || (pattern.kind === "repeat" && pattern.least > 0);
}

/**
 * Whether Postgres finds the same matches and groups. It takes the longest match where others take the first that
 * works, and the two agree when nothing but single characters repeats, greedily, with no choice and no empty match.
 */
export const matchesAlike = ({ pattern }: Regex): boolean => isStraight(pattern) && takesText(pattern);
