import { isMoment, kindOfLiteral } from "../kinds.ts";
import { DAY, magnitude } from "../magnitude.ts";
import type { SourceColumn } from "../schema/tables.ts";
import type { Bound } from "./fact.ts";
import { derivedAs, type Provenance, UNTRACED } from "./provenance.ts";
import type { Recorder } from "./recorder.ts";

/** Whether rows are kept when a condition is true, or when it is false. Outside a filter it is neither. */
export type Keeps = boolean | undefined;

export const opposite = (keeps: Keeps): Keeps => (keeps === undefined ? undefined : !keeps);

const MIRRORED: Readonly<Record<string, string>> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };
const NEGATED: Readonly<Record<string, string>> = { "<>": "=", "<": ">=", "<=": ">" };
/** Generated words are at least this long. */
const SHORTEST_TEXT = 5;

export const isComparison = (operator: string): boolean => operator in MIRRORED || ["=", "<>"].includes(operator);

/** A model's condition is true when the subject has this value. */
export function recordValue(recorder: Recorder, subject: Provenance, value: string | null, keeps: Keeps): void {
  if (recorder.isTest) return;
  const columns = subject.derived?.as === "affix" ? subject.derived.from : subject.carries;
  if (keeps !== undefined) recorder.add(columns, { kind: keeps ? "wanted" : "unwanted", value });
  else if (value !== null) recorder.add(columns, { kind: "mentioned", value });
}

/** A test holds the subject to a bound. */
export function recordAllowed(recorder: Recorder, subject: Provenance, { side, bound }: Bound): void {
  if (Number.isNaN(bound)) return;
  const { carries, scale, filtered = [] } = subject;
  if (scale && !scale.rough && scale.factor > 0)
    recorder.add(scale.columns, { kind: "allowed", side, bound: bound / scale.factor, filtered });
  recorder.add(carries, { kind: "allowed", side, bound, filtered });
}

/** The bound within which `x <operator> literal` is `holds`. A number stays `gap` away from a strict one. */
function boundOf(operator: string, literal: string, holds: boolean, gap: number): Bound {
  const isStrict = operator.endsWith("=") !== holds;
  const step = isStrict ? (isMoment(kindOfLiteral(literal)) ? DAY : gap) : 0;
  if (operator.startsWith(">") === holds) return { side: "least", bound: magnitude(literal) + step };
  return { side: "most", bound: magnitude(literal) - step };
}

function recordKept(
  recorder: Recorder,
  columns: readonly SourceColumn[],
  operator: string,
  literal: string,
  keeps = true,
): void {
  const { side, bound } = boundOf(operator, literal, keeps, 1);
  if (Number.isNaN(bound)) return;
  recorder.add(columns, { kind: "kept", side, bound });
  if (!isMoment(kindOfLiteral(literal)))
    recorder.add(columns, { kind: "mentioned", value: String(side === "least" ? bound - 1 : bound + 1) });
}

/** `length(x) = 5` asks for a pattern of so many digits, which survive a cast too. */
function recordLength(recorder: Recorder, subject: Provenance, operator: string, length: number, keeps: Keeps): void {
  const { role, isTest } = recorder;
  if (keeps === undefined || role === "ignored test") return;
  const asked = keeps === isTest ? NEGATED[operator] : operator;
  if (asked !== "=" && !(asked?.startsWith(">") && length >= SHORTEST_TEXT)) return;
  const pattern = `\\d{${length + Number(asked === ">")}}`;
  recorder.add(derivedAs(subject, "length"), { kind: "pattern", pattern, role: isTest ? "rule" : "kept" });
}

function compareWithLiteral(
  recorder: Recorder,
  subject: Provenance,
  operator: string,
  literal: string,
  keeps: Keeps,
): void {
  recordLength(recorder, subject, operator, Number(literal), keeps);
  const isOrdering = operator in MIRRORED;
  if (recorder.isTest) {
    if (recorder.role === "obeyed test" && isOrdering && keeps !== undefined)
      recordAllowed(recorder, subject, boundOf(operator, literal, !keeps, 0.01));
    return;
  }
  if (!isOrdering) {
    if (keeps && operator === "=" && subject.derived?.as === "year") {
      recordKept(recorder, subject.derived.from, ">=", `${literal}-01-01`);
      recordKept(recorder, subject.derived.from, "<=", `${literal}-12-31`);
    }
    recordValue(recorder, subject, literal, operator === "=" ? keeps : opposite(keeps));
    return;
  }
  const { scale } = subject;
  if (scale && scale.factor > 0) {
    const unscaled = Number((Number(literal) / scale.factor).toFixed(2));
    if (Number.isFinite(unscaled))
      compareWithLiteral(recorder, { ...UNTRACED, carries: scale.columns }, operator, String(unscaled), keeps);
  }
  recordValue(recorder, subject, literal, undefined);
  if (keeps !== undefined) recordKept(recorder, subject.carries, operator, literal, keeps);
  else if (operator === ">" && Number(literal) > 0)
    recordValue(recorder, subject, String(Number(literal) + 1), undefined);
}

function compareWithClock(recorder: Recorder, { carries }: Provenance, operator: string): void {
  if (operator === "=") recorder.add(carries, { kind: "due", when: "today" });
  if (operator.startsWith(">")) recorder.add(carries, { kind: "due", when: "ahead" });
}

/** A plain column is to hold the computed keys that it is joined to. */
function recordComputed(recorder: Recorder, { carries }: Provenance, { formula }: Provenance): void {
  if (!formula || formula.columns.length === 0) return;
  const others = carries.filter((column) => !formula.columns.includes(column));
  recorder.add(others, { kind: "computed", formula });
}

function recordJoin(recorder: Recorder, left: Provenance, right: Provenance): void {
  for (const one of left.carries) for (const other of right.carries) recorder.join(one, other);
  recordComputed(recorder, left, right);
  recordComputed(recorder, right, left);
  // Two surrogate keys meet when the columns that they are made of do.
  const areSurrogates = left.carries.length + right.carries.length === 0 && left.kind === "text";
  if (areSurrogates && left.parts.length === right.parts.length)
    for (const [place, one] of left.parts.entries()) recorder.join(one, right.parts[place] ?? one);
  if (left.parts.length > 0 && right.parts.length > 0)
    for (const column of [...left.parts, ...right.parts]) recorder.joinKeys.add(column);
}

/** Records what `left <operator> right` says: that both have one type, and which values make it true. */
export function compare(recorder: Recorder, left: Provenance, operator: string, right: Provenance, keeps: Keeps): void {
  const mirrored = MIRRORED[operator] ?? operator;
  recorder.unify([left, right]);
  if (keeps && !recorder.isTest) {
    if (right.isNow) compareWithClock(recorder, left, operator);
    if (left.isNow) compareWithClock(recorder, right, mirrored);
  }
  if (right.literal !== undefined) compareWithLiteral(recorder, left, operator, right.literal, keeps);
  else if (left.literal !== undefined) compareWithLiteral(recorder, right, mirrored, left.literal, keeps);
  else if (operator === "=" && keeps) recordJoin(recorder, left, right);
  else if (operator in MIRRORED && keeps !== undefined && recorder.role !== "ignored test") {
    const holds = keeps !== recorder.isTest;
    if (operator.startsWith("<") === holds) recorder.order(left, right);
    else recorder.order(right, left);
  }
}
