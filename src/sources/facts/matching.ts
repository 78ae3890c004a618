import { type Keeps, recordValue } from "./comparisons.ts";
import type { PatternRole } from "./fact.ts";
import type { Provenance } from "./provenance.ts";
import type { Recorder } from "./recorder.ts";

/** A text that the `like` pattern matches. */
const matchOfLike = (pattern: string): string =>
  pattern.replace(/\\(.)|[%_]/g, (mark, escaped: string | undefined) => escaped ?? (mark === "_" ? "_" : ""));

/** The regular expression for a pattern of `similar to`. */
export const fromSimilar = (pattern: string): string =>
  pattern.replace(/\\.|\[[^\]]*\]|[%_.]/g, (piece) => ({ "%": ".*", _: ".", ".": "\\." })[piece] ?? piece);

function roleOf({ role }: Recorder, keeps: Keeps): PatternRole | undefined {
  // A test keeps the bad rows.
  if (role !== "model") return role === "obeyed test" && keeps === false ? "rule" : undefined;
  if (keeps === undefined) return "seen";
  return keeps ? "kept" : "dropped";
}

/** `subject ~ pattern` */
export function recordPattern(
  recorder: Recorder,
  subject: Provenance,
  pattern: string | undefined,
  keeps: Keeps,
): void {
  recorder.need(subject, "text");
  const role = roleOf(recorder, keeps);
  if (pattern !== undefined && role) recorder.add(subject.carries, { kind: "pattern", pattern, role });
}

/** `subject like pattern` */
export function recordLike(recorder: Recorder, subject: Provenance, pattern: string | undefined, keeps: Keeps): void {
  recorder.need(subject, "text");
  if (pattern === undefined) return;
  recordValue(recorder, subject, matchOfLike(pattern), keeps);
  if (!recorder.isTest) return;
  const pieces = pattern.split("%").map((piece) => matchOfLike(piece).replace(/\W/g, "\\$&"));
  recordPattern(recorder, subject, pieces.join("[a-z]{4}"), keeps);
}

/** The literal of an array of these texts. */
export const arrayOf = (texts: readonly string[]): string => `{${texts.map((text) => JSON.stringify(text)).join()}}`;
