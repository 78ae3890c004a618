import { ITEM, type PatternRole } from "../table.ts";
import { type Keeps, noteValue } from "./comparisons.ts";
import { type Reading, type Term, termOf } from "./terms.ts";

/** A text that the `like` pattern matches. */
const matchOfLike = (pattern: string): string =>
  pattern.replace(/\\(.)|[%_]/g, (mark, escaped: string | undefined) => escaped ?? (mark === "_" ? "_" : ""));

/** The regular expression for a pattern of `similar to`. */
export const fromSimilar = (pattern: string): string =>
  pattern.replace(/\\.|\[[^\]]*\]|[%_.]/g, (piece) => ({ "%": ".*", _: ".", ".": "\\." })[piece] ?? piece);

function roleOf({ test }: Reading, keeps: Keeps): PatternRole | undefined {
  // A test keeps the bad rows.
  if (test) return test === "binding" && keeps === false ? "rule" : undefined;
  return keeps === undefined ? "seen" : keeps ? "kept" : "dropped";
}

export function notePattern(reading: Reading, term: Term, pattern: string | undefined, keeps: Keeps): void {
  reading.need(term, "text");
  const role = roleOf(reading, keeps);
  if (pattern === undefined || !role) return;
  for (const { patterns } of term.carries)
    if (role === "rule" || (patterns.get(pattern) ?? "seen") === "seen") patterns.set(pattern, role);
}

export function noteLike(reading: Reading, term: Term, pattern: string | undefined, keeps: Keeps): void {
  reading.need(term, "text");
  if (pattern === undefined) return;
  noteValue(reading, term, matchOfLike(pattern), keeps);
  if (!reading.test) return;
  const pieces = pattern.split("%").map((piece) => matchOfLike(piece).replace(/\W/g, "\\$&"));
  notePattern(reading, term, pieces.join("[a-z]{4}"), keeps);
}

function noteJson(reading: Reading, term: Term, value: unknown, keeps: Keeps): void {
  for (const field of term.carries) {
    if (typeof value === "object" && value !== null) {
      for (const [key, inner] of Object.entries(value))
        noteJson(reading, termOf(field.member(Array.isArray(value) ? ITEM : key)), inner, keeps);
    } else if (value !== null) {
      if (typeof value !== "string") field.content ??= typeof value === "number" ? "numeric" : "boolean";
      noteValue(reading, termOf(field), String(value), keeps);
    }
  }
}

function asJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Learns from `whole @> part`, of JSON or of arrays. */
export function noteContains(reading: Reading, whole: Term, part: Term, keeps: Keeps): void {
  reading.unite([whole, { ...part, literal: undefined }]);
  if (part.literal === undefined) return;
  const json = part.kind === "text[]" ? undefined : asJson(part.literal);
  if (json === undefined && !part.literal.startsWith("{")) return;
  reading.need(whole, json === undefined ? "text[]" : "jsonb");
  if (json === undefined) noteValue(reading, whole, part.literal, keeps);
  else noteJson(reading, whole, json, keeps);
}

/** The literal of an array of these texts. */
export const arrayOf = (texts: readonly string[]): string => `{${texts.map((text) => JSON.stringify(text)).join()}}`;
