import { Decimal as Library } from "decimal.js";
import { categoryOf, type SqlType, typeNamed } from "../postgres/types.ts";
import type { Cast, Expression, Operation } from "../tree.ts";
import { fingerprintOf } from "../walk.ts";
import { type Comparator, compares, type Formula } from "./formula.ts";

const Decimal = Library.clone({ precision: 100 });

export type TypeOf = (node: Expression) => SqlType;

/** A sum of multiples of expressions, and a constant. Dates and intervals count in days. */
interface Sum {
  readonly terms: readonly (readonly [term: Expression, factor: Library])[];
  readonly constant: Library;
}

const MIRRORED = { "=": "=", "<>": "<>", "<": ">", "<=": ">=", ">": "<", ">=": "<=" } as const;
const WHOLE_TYPES = ["smallint", "integer", "bigint", "date"];
const DAY = 86_400;
/** Months and years are left out, as their length varies. */
const SECONDS: Readonly<Record<string, number>> = { second: 1, minute: 60, hour: 3600, day: DAY, week: 7 * DAY };

const isMoment = (type: SqlType): boolean => type === "date" || type.startsWith("timestamp");
const isQuantity = (type: SqlType): boolean => categoryOf(type) === "N" || isMoment(type) || type === "interval";

/** The value of a quoted literal in a place that asks for this type. */
function quantityOf(text: string, type: SqlType): Library | undefined {
  if (categoryOf(type) === "N") return /^-?\d+$/.test(text) ? new Decimal(text) : undefined;
  if (type === "interval") {
    const [, count, unit = ""] = /^(-?\d+) *([a-z]+?)s?$/.exec(text.toLowerCase()) ?? [];
    return count && Object.hasOwn(SECONDS, unit) ? new Decimal(count).times(SECONDS[unit] ?? 0).div(DAY) : undefined;
  }
  const [, day, time] = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d)?))?$/.exec(text) ?? [];
  const moment = Date.parse(`${day}T${(type !== "date" && time) || "00:00"}Z`);
  return isMoment(type) && !Number.isNaN(moment) ? new Decimal(moment).div(DAY * 1000) : undefined;
}

const constantSum = (constant: Library | undefined): Sum | undefined => constant && { terms: [], constant };

function scaled({ terms, constant }: Sum, by: Library.Value): Sum {
  return { terms: terms.map(([term, factor]) => [term, factor.times(by)]), constant: constant.times(by) };
}

function added(left: Sum, right: Sum): Sum {
  return { terms: [...left.terms, ...right.terms], constant: left.constant.plus(right.constant) };
}

function sumOfCast({ operand, type: name }: Cast, typeOf: TypeOf): Sum | undefined {
  const type = typeNamed(name);
  if (name.modifiers.length > 0) return undefined;
  if (operand.kind === "literal" && operand.type === "string") return constantSum(quantityOf(operand.value, type));
  if (operand.kind === "literal" && operand.type === "number" && type === "numeric") return sumOf(operand, typeOf);
  // Sessions are in UTC, so a moment is the same as any kind of timestamp.
  return type.startsWith("timestamp") && isMoment(typeOf(operand)) ? sumOf(operand, typeOf) : undefined;
}

function sumOfOperation({ operator, schema, left, right }: Operation, typeOf: TypeOf): Sum | undefined {
  const isOperand = (node: Expression): boolean =>
    node.kind === "literal" ? node.type === "number" : isQuantity(typeOf(node));
  if (schema !== undefined || !isOperand(right) || (left && !isOperand(left))) return undefined;
  const first = left ? sumOf(left, typeOf) : { terms: [], constant: new Decimal(0) };
  const second = sumOf(right, typeOf);
  if (operator === "+" || operator === "-") return added(first, scaled(second, operator === "+" ? 1 : -1));
  if (operator !== "*") return undefined;
  if (first.terms.length === 0) return scaled(second, first.constant);
  return second.terms.length === 0 ? scaled(first, second.constant) : undefined;
}

/** `asked` is the type that a quoted literal takes. */
function sumOf(node: Expression, typeOf: TypeOf, asked: SqlType = "text"): Sum {
  let sum: Sum | undefined;
  if (node.kind === "cast") sum = sumOfCast(node, typeOf);
  else if (node.kind === "operation") sum = sumOfOperation(node, typeOf);
  else if (node.kind === "literal" && node.type === "number") sum = constantSum(new Decimal(node.value));
  else if (node.kind === "literal" && node.type === "string") sum = constantSum(quantityOf(node.value, asked));
  return sum ?? { terms: [[node, new Decimal(1)]], constant: new Decimal(0) };
}

/** A comparison of two values that are not NULL, as a bound on their difference: `a > b + 5` is `a - b > 5`. */
export function boundOf(left: Expression, comparator: Comparator, right: Expression, typeOf: TypeOf): Formula {
  const difference = added(sumOf(left, typeOf, typeOf(right)), scaled(sumOf(right, typeOf, typeOf(left)), -1));
  const factors = new Map<string, Library>();
  for (const [term, factor] of difference.terms)
    factors.set(fingerprintOf(term), factor.plus(factors.get(fingerprintOf(term)) ?? 0));
  const terms = [...factors].filter(([, factor]) => !factor.isZero()).sort(([one], [other]) => (one < other ? -1 : 1));
  const unit = terms[0]?.[1];
  if (!unit) return compares(difference.constant, comparator, new Decimal(0));
  return {
    kind: "bound",
    key: terms.map(([term, factor]) => `${factor.div(unit)} * ${term}`).join(" + "),
    comparator: unit.isNegative() ? MIRRORED[comparator] : comparator,
    limit: difference.constant.negated().div(unit),
    isWhole:
      difference.terms.every(([term]) => WHOLE_TYPES.includes(typeOf(term))) &&
      terms.every(([, factor]) => factor.div(unit).isInteger()),
  };
}
