import { isMoment, kindOfLiteral } from "../kinds.ts";
import type { Field } from "../table.ts";
import { meetFormula } from "./formulas.ts";
import { join, OPAQUE, order, type Reading, type Term } from "./terms.ts";

/** Whether rows are kept when a condition is true, or when it is false. Outside a filter it is neither. */
export type Keeps = boolean | undefined;

export const opposite = (keeps: Keeps): Keeps => (keeps === undefined ? undefined : !keeps);

const DAY = 86_400_000;
const MIRRORED: Readonly<Record<string, string>> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };
const NEGATED: Readonly<Record<string, string>> = { "<>": "=", "<": ">=", "<=": ">" };
/** Generated words are at least this long. */
const SHORTEST_TEXT = 5;

export const isComparison = (operator: string): boolean => operator in MIRRORED || ["=", "<>"].includes(operator);

/** A number, or a moment as milliseconds. */
export function magnitude(literal: string): number {
  if (!isMoment(kindOfLiteral(literal))) return literal.trim() === "" ? Number.NaN : Number(literal);
  return Date.parse(literal.length > 10 ? `${literal.slice(0, 19).replace(" ", "T")}Z` : literal);
}

export function noteValue(reading: Reading, term: Term, value: string | null, keeps: Keeps): void {
  for (const field of reading.test ? [] : (term.cutFrom ?? term.carries)) {
    if (keeps !== undefined) (keeps ? field.wanted : field.unwanted).add(value);
    else if (value !== null) field.mentioned.add(value);
  }
}

type Bound = [side: "least" | "most", bound: number];

/** Holds the term's columns to a tested bound, unless a filter does that, which rows beyond it then put to the test. */
export function allow({ carries, filtered, scale }: Term, side: Bound[0], bound: number): void {
  if (scale && !scale.rough && scale.factor > 0)
    allow({ ...OPAQUE, carries: scale.fields, ...(filtered && { filtered }) }, side, bound / scale.factor);
  for (const field of Number.isNaN(bound) ? [] : carries) {
    const isEnforced = side === "least" ? field.kept.least >= bound : field.kept.most <= bound;
    if (!(isEnforced && filtered?.includes(field))) field.allowed.narrow(side, bound);
  }
}

function boundOf(operator: string, literal: string, keeps: boolean, gap: number): Bound {
  const isLower = operator.startsWith(">") === keeps;
  const step = operator.endsWith("=") === keeps ? 0 : isMoment(kindOfLiteral(literal)) ? DAY : gap;
  return isLower ? ["least", magnitude(literal) + step] : ["most", magnitude(literal) - step];
}

function noteBound(fields: readonly Field[], operator: string, literal: string, keeps: boolean): void {
  const [side, bound] = boundOf(operator, literal, keeps, 1);
  for (const field of Number.isNaN(bound) ? [] : fields) {
    field.kept.narrow(side, bound);
    if (!isMoment(kindOfLiteral(literal))) field.mentioned.add(String(side === "least" ? bound - 1 : bound + 1));
  }
}

/** A length that is asked for is a pattern of so many digits, which survive a cast too. */
function noteLength({ test }: Reading, fields: readonly Field[], operator: string, length: number, keeps: Keeps): void {
  const isAskedFor = test ? test === "binding" && keeps !== undefined : keeps !== undefined;
  const holds = test ? !keeps : keeps;
  const asked = holds ? operator : NEGATED[operator];
  if (!isAskedFor || !(asked === "=" || (asked?.startsWith(">") && length >= SHORTEST_TEXT))) return;
  for (const { patterns } of fields) patterns.set(`\\d{${length + Number(asked === ">")}}`, test ? "rule" : "kept");
}

function noteLiteral(reading: Reading, term: Term, operator: string, literal: string, keeps: Keeps): void {
  if (term.lengthOf) noteLength(reading, term.lengthOf, operator, Number(literal), keeps);
  if (reading.test) {
    if (reading.test === "binding" && operator in MIRRORED && keeps !== undefined)
      allow(term, ...boundOf(operator, literal, !keeps, 0.01));
    return;
  }
  const { scale } = term;
  if (scale && scale.factor > 0 && operator in MIRRORED) {
    const unscaled = Number((Number(literal) / scale.factor).toFixed(2));
    if (Number.isFinite(unscaled))
      noteLiteral(reading, { ...OPAQUE, carries: scale.fields }, operator, String(unscaled), keeps);
  }
  if (term.yearOf && keeps && operator === "=") {
    noteBound(term.yearOf, ">=", `${literal}-01-01`, true);
    noteBound(term.yearOf, "<=", `${literal}-12-31`, true);
  }
  if (operator in MIRRORED) {
    noteValue(reading, term, literal, undefined);
    if (operator === ">" && keeps === undefined && Number(literal) > 0)
      noteValue(reading, term, String(Number(literal) + 1), undefined);
    if (keeps !== undefined) noteBound(term.carries, operator, literal, keeps);
  } else noteValue(reading, term, literal, operator === "=" ? keeps : opposite(keeps));
}

function noteClock({ carries }: Term, operator: string): void {
  for (const field of carries) {
    if (operator === "=") field.due ??= "today";
    if (operator.startsWith(">")) field.due = "ahead";
  }
}

/** Learns from `left operator right`: that both have one type, and which values make it true. */
export function compare(reading: Reading, left: Term, operator: string, right: Term, keeps: Keeps): void {
  reading.unite([left, right]);
  if (keeps && !reading.test) {
    if (right.isNow) noteClock(left, operator);
    if (left.isNow) noteClock(right, MIRRORED[operator] ?? operator);
  }
  if (right.literal !== undefined) noteLiteral(reading, left, operator, right.literal, keeps);
  else if (left.literal !== undefined) noteLiteral(reading, right, MIRRORED[operator] ?? operator, left.literal, keeps);
  else if (operator in MIRRORED && keeps !== undefined && reading.test !== "ignored") {
    if (operator.startsWith("<") === (reading.test ? !keeps : keeps)) order(left, right);
    else order(right, left);
  } else if (operator === "=" && keeps) {
    for (const one of left.carries) for (const other of right.carries) join(one, other);
    meetFormula(left, right);
    meetFormula(right, left);
    // Two surrogate keys meet when the columns that they are made of do.
    const areMadeAlike =
      left.carries.length + right.carries.length === 0 &&
      left.kind === "text" &&
      left.parts.length === right.parts.length;
    for (const [index, one] of areMadeAlike ? left.parts.entries() : []) join(one, right.parts[index] ?? one);
    if (left.parts.length > 0 && right.parts.length > 0)
      for (const field of [...left.parts, ...right.parts]) reading.joinKeys.add(field);
  }
}
