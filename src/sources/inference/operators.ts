import { isJson, isMoment, isNumber, type Kind } from "../kinds.ts";
import { kindOf, WEIGHT } from "../table.ts";
import { jsonMember } from "./functions.ts";
import { computed, gather, order, type Reading, type Term } from "./terms.ts";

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

function product(reading: Reading, left: Term, operator: string, right: Term): Term {
  const sides = [left, right];
  for (const side of sides) reading.need(side, "numeric");
  if (operator === "/" || operator === "%") for (const field of right.typedBy) field.isDivisor = true;
  return computed(sides, sides.some(({ kind }) => kind === "interval") ? "interval" : "numeric");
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
    return computed(sides, whole ?? "text");
  }
  if (!/^!?~/.test(operator)) return computed(sides);
  reading.need(left, "text");
  return computed(sides, "boolean");
}
