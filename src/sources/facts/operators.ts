import { isJson, isMoment, isNumber, type Kind } from "../kinds.ts";
import { formulaOf } from "./formulas.ts";
import { JSON_OPERATORS, jsonOperation } from "./json.ts";
import { computed, gather, type Provenance, type Scale, scaled } from "./provenance.ts";
import type { Recorder } from "./recorder.ts";

/** A `+` or a `-`. */
export interface Addition {
  readonly left: Provenance;
  readonly operator: string;
  readonly right: Provenance;
}

export type Meaning = "numbers" | "intervals" | "moment and interval" | "date and days" | "difference of moments";

function likelyKind({ kind, typedBy: [column] }: Provenance, assumed: Recorder["assumedKind"]): Kind | undefined {
  return kind ?? (column && assumed(column));
}

/** What an addition is of, if its columns have the assumed types. */
export function meaningOf({ left, operator, right }: Addition, assumed: Recorder["assumedKind"]): Meaning {
  const [one, other] = [likelyKind(left, assumed), likelyKind(right, assumed)];
  if (one === "interval" || other === "interval") return one === other ? "intervals" : "moment and interval";
  if (operator === "-" && (isMoment(other) || (isMoment(one) && !isNumber(other)))) return "difference of moments";
  return isMoment(one) ? "date and days" : "numbers";
}

function add(recorder: Recorder, addition: Addition): Provenance {
  const { left, right } = addition;
  const sides = [left, right];
  const typedBy = gather(sides, "typedBy");
  const meaning = meaningOf(addition, recorder.assumedKind);
  const leftKind = likelyKind(left, recorder.assumedKind);
  recorder.add(typedBy, { kind: "addition", meaning, ...addition });
  switch (meaning) {
    case "intervals":
      return computed(sides, "interval");
    case "moment and interval":
      recorder.need(leftKind === "interval" ? right : left, "timestamp");
      return computed(sides, "timestamp");
    case "difference of moments":
      recorder.vote(typedBy, leftKind === "timestamp" ? "timestamp" : "date", "cast");
      recorder.order(right, left);
      return { ...computed(sides), derived: { as: "difference", from: typedBy } };
    case "date and days":
      // A quoted literal is an interval, which a timestamp takes too.
      if (right.literal === undefined || right.kind) recorder.need(left, "date", true);
      recorder.need(right, "integer", true);
      return computed(sides, left.kind);
    case "numbers":
      for (const side of sides) recorder.need(side, "numeric", true);
      return computed(sides, typedBy.length > 0 || sides.some(({ kind }) => isNumber(kind)) ? "numeric" : undefined);
  }
}

function scaleOf(left: Provenance, operator: string, right: Provenance): Scale | undefined {
  if (operator === "/") return right.literal === undefined ? undefined : scaled(left, 1 / Number(right.literal));
  if (operator !== "*") return undefined;
  const [number, factor] = left.literal === undefined ? [left, right.literal] : [right, left.literal];
  return scaled(number, factor === undefined ? undefined : Number(factor));
}

function multiply(recorder: Recorder, left: Provenance, operator: string, right: Provenance): Provenance {
  const sides = [left, right];
  for (const side of sides) recorder.need(side, "numeric");
  if (operator === "/" || operator === "%") {
    if (Number(right.literal) === 0) recorder.dividesByZero = true;
    if (!right.isGuarded) recorder.add([...right.carries, ...right.typedBy], { kind: "divisor" });
    if (!right.isGuarded && right.carries.length === 0) recorder.risk(right);
  }
  if (sides.some(({ kind }) => kind === "interval")) return computed(sides, "interval");
  return { ...computed(sides, "numeric"), scale: scaleOf(left, operator, right) };
}

/** Records what an operator that is no condition says of its operands, and gives its result. */
export function operate(recorder: Recorder, left: Provenance, operator: string, right: Provenance): Provenance {
  const sides = [left, right];
  if (operator === "+" || operator === "-") return add(recorder, { left, operator, right });
  if (["*", "/", "%", "^"].includes(operator)) return multiply(recorder, left, operator, right);
  if (JSON_OPERATORS.includes(operator)) return jsonOperation(recorder, left, operator, right);
  if (operator !== "||") return computed(sides);
  const whole = sides.find(({ kind }) => isJson(kind) || kind === "text[]")?.kind;
  return whole ? computed(sides, whole) : { ...computed(sides, "text"), formula: formulaOf("concat", sides) };
}
