import { isJson, isMoment, isNumber, type Kind } from "../kinds.ts";
import { kindOf, WEIGHT } from "../table.ts";
import { formulaOfCall } from "./formulas.ts";
import { jsonMember } from "./functions.ts";
import { computed, gather, order, type Reading, scaled, type Term } from "./terms.ts";

const likelyKind = ({ kind, typedBy: [field] }: Term): Kind | undefined => kind ?? (field && kindOf(field));

/** `+` and `-` serve numbers, moments and intervals, so each side is read by the other. */
function sum(reading: Reading, left: Term, operator: string, right: Term): Term {
  const sides = [left, right];
  const [leftKind, rightKind] = sides.map(likelyKind);
  if (rightKind === "interval" || leftKind === "interval") {
    if (leftKind === rightKind) return computed(sides, "interval");
    reading.need(rightKind === "interval" ? left : right, "timestamp");
    return computed(sides, "timestamp");
  }
  if (operator === "-" && (isMoment(rightKind) || (isMoment(leftKind) && !isNumber(rightKind)))) {
    for (const field of gather(sides, "typedBy"))
      field.vote(isMoment(leftKind) ? (leftKind ?? "date") : "date", WEIGHT.cast);
    order(right, left);
    return { ...computed(sides), between: gather(sides, "typedBy") };
  }
  if (isMoment(leftKind)) {
    if (right.literal === undefined || right.kind) reading.need(left, "date");
    reading.need(right, "integer");
    return computed(sides, left.kind);
  }
  for (const side of sides) reading.need(side, "numeric");
  return computed(sides, sides.some((side) => side.typedBy.length > 0 || isNumber(side.kind)) ? "numeric" : undefined);
}

function noteDivisor(reading: Reading, { literal, carries, typedBy, isGuarded }: Term): void {
  reading.dividesByZero ||= Number(literal) === 0;
  // A change that drops the base's guard is to meet the zero.
  for (const field of isGuarded ? [] : [...carries, ...typedBy])
    field.isDivisor ||= reading.side.base || !field.placeholders.has("0");
}

function scaleOf(left: Term, operator: string, right: Term): Term["scale"] {
  if (operator === "/") return right.literal === undefined ? undefined : scaled(left, 1 / Number(right.literal));
  if (operator !== "*") return undefined;
  const [number, factor] = left.literal === undefined ? [left, right.literal] : [right, left.literal];
  return scaled(number, factor === undefined ? undefined : Number(factor));
}

function product(reading: Reading, left: Term, operator: string, right: Term): Term {
  const sides = [left, right];
  for (const side of sides) reading.need(side, "numeric");
  if (operator === "/" || operator === "%") noteDivisor(reading, right);
  if (sides.some(({ kind }) => kind === "interval")) return computed(sides, "interval");
  return { ...computed(sides, "numeric"), scale: scaleOf(left, operator, right) };
}

/** Learns from an operator that is no comparison, and gives its result. */
export function operate(reading: Reading, left: Term, operator: string, right: Term): Term {
  const sides = [left, right];
  if (operator === "+" || operator === "-") return sum(reading, left, operator, right);
  if (["*", "/", "%", "^"].includes(operator)) return product(reading, left, operator, right);
  if (["->", "->>", "#>", "#>>", "?"].includes(operator)) {
    const key = right.literal ?? "key";
    const path = operator.startsWith("#")
      ? key
          .replace(/[{}" ]/g, "")
          .split(",")
          .filter(Boolean)
      : [key];
    const member = jsonMember(reading, left, path, operator.endsWith(">>") ? "text" : "jsonb");
    return operator === "?" ? computed(sides, "boolean") : member;
  }
  if (operator === "||") {
    const whole = sides.find(({ kind }) => isJson(kind) || kind === "text[]")?.kind;
    return { ...computed(sides, whole ?? "text"), formula: whole ? undefined : formulaOfCall("concat", sides) };
  }
  return computed(sides);
}
