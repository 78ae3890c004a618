import { type Location, UserError } from "../errors.ts";
import { TemplateError } from "../jinja/index.ts";
import { hasCode, type Node } from "../project/nodes.ts";
import { hasJinja } from "../project/section.ts";
import { BUILT_IN_FILE } from "./built-in-macros.ts";
import { SNIPPET_FILE } from "./template-cache.ts";

/** The innermost place of an error that is in the user's own files. */
export function placeOfError(error: UserError, fallback: Location): Location {
  const places = error instanceof TemplateError ? [error.location, ...error.trace] : [error.location];
  return places.find((place) => place && place.file !== BUILT_IN_FILE && place.file !== SNIPPET_FILE) ?? fallback;
}

/** Runs `work`, and sends its errors to a place that the user can open. */
export function locating<T>(fallback: Location, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const place = placeOfError(error, fallback);
    const origin = place.file === fallback.file ? "" : ` (while reading ${fallback.file})`;
    throw new UserError(error.message + origin, place, { cause: error });
  }
}

/**
 * The place in a node's template that gave the offset `at` of its compiled SQL. Where Jinja made a part of that line,
 * the text on either side is sought, and then the word.
 */
export function placeInTemplate(node: Node, sql: string, at: number): Location | undefined {
  if (!hasCode(node) || (node.kind === "test" && node.generic)) return undefined;
  const end = sql.indexOf("\n", at);
  const before = sql.slice(sql.lastIndexOf("\n", at) + 1, at).trimStart();
  const rest = sql.slice(at, end < 0 ? undefined : end).trimEnd();
  const word = /^[\w.]+/.exec(rest)?.[0];
  const afterBefore = (line: string): number => line.length - line.trimStart().length + before.length;
  const finders: ((line: string) => number)[] = [
    (line) => (line.trim() === (before + rest).trim() ? afterBefore(line) : -1),
    (line) => (hasJinja(line) && line.trimStart().startsWith(before + (word ?? rest[0])) ? afterBefore(line) : -1),
    (line) => (hasJinja(line) && rest !== "" && line.trimEnd().endsWith(rest) ? line.lastIndexOf(rest) : -1),
    (line) => (word === undefined ? -1 : line.indexOf(word)),
  ];
  const lines = node.code.source.split("\n");
  for (const find of finders) {
    const index = lines.findIndex((line) => find(line) >= 0);
    if (index >= 0) return { file: node.code.file, line: node.code.line + index, column: find(lines[index] ?? "") + 1 };
  }
  return undefined;
}
