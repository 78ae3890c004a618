import { checkItems, spend, spendItems, spendText } from "../limits.ts";
import type { BinaryOperator, Int, UnaryOperator, Value } from "../values.ts";
import { PyObject, TemplateError } from "../values.ts";
import { wrongType } from "./arguments.ts";
import { repeatText } from "./characters.ts";
import { fractionToFloat, magnitude, nearestPower, roundFraction, scaleAndRound } from "./exact.ts";
import { escapeHtml, likeText, Markup } from "./markup.ts";
import { bitLength, checkIntegerBits, Float, finite, isNegative, normalizeInt, numeric, toDouble } from "./numbers.ts";
import { percentFormat } from "./percent.ts";
import { isInteger, plain, typeName } from "./protocol.ts";
import { Tuple } from "./tuple.ts";

/** Beyond this many digits, either way, rounding a float changes nothing or leaves nothing. */
const FLOAT_DIGITS = 330;

function divisionByZero(): TemplateError {
  return new TemplateError("Division by zero. Test the divisor first.");
}

function floatModulo(left: number, right: number): number {
  const remainder = left % right;
  if (remainder === 0) return right < 0 ? -0 : 0;
  return remainder < 0 !== right < 0 ? remainder + right : remainder;
}

function floatFloorDivide(left: number, right: number): number {
  const remainder = left % right;
  const quotient = (left - remainder) / right - (remainder !== 0 && remainder < 0 !== right < 0 ? 1 : 0);
  if (quotient === 0) return isNegative(left / right) ? -0 : 0;
  return Math.floor(quotient) + (quotient - Math.floor(quotient) > 0.5 ? 1 : 0);
}

function floatPower(base: number, exponent: number): number {
  if (base === 0 && exponent < 0) throw divisionByZero();
  if (!Number.isFinite(base) || !Number.isFinite(exponent)) return base === 1 ? 1 : base ** exponent;
  const result = nearestPower(base, exponent);
  if (Number.isNaN(result)) throw new TemplateError("A fractional power of a negative number is not supported.");
  if (!Number.isFinite(result)) throw new TemplateError("This power is too large for a float. Use integers.");
  return result;
}

const FLOAT_OPERATORS: Record<BinaryOperator, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "//": floatFloorDivide,
  "%": floatModulo,
  "**": floatPower,
};

function bigModulo(left: bigint, right: bigint): bigint {
  return ((left % right) + right) % right;
}

function bigPower(base: bigint, exponent: bigint): bigint {
  if (magnitude(base) <= 1n) return exponent === 0n ? 1n : base ** (2n - (exponent % 2n));
  checkIntegerBits((bitLength(base) - 1) * Number(exponent));
  return base ** exponent;
}

const BIG_OPERATORS: Record<Exclude<BinaryOperator, "/">, (left: bigint, right: bigint) => bigint> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "//": (left, right) => (left - bigModulo(left, right)) / right,
  "%": bigModulo,
  "**": bigPower,
};

function integerOperation(operator: BinaryOperator, left: Int, right: Int): Value {
  if (typeof left === "number" && typeof right === "number" && operator !== "**") {
    const result = FLOAT_OPERATORS[operator](left, right);
    if (operator === "/") return new Float(result);
    // Adding zero turns -0 into 0.
    if (Number.isSafeInteger(result)) return result + 0;
  }
  // Division takes time in proportion to both sizes.
  spend((bitLength(BigInt(left)) * bitLength(BigInt(right))) >> 14);
  if (operator === "/") return new Float(finite(fractionToFloat(BigInt(left), BigInt(right))));
  return normalizeInt(BIG_OPERATORS[operator](BigInt(left), BigInt(right)));
}

function numberOperation(operator: BinaryOperator, first: Value, second: Value): Value | undefined {
  const left = numeric(first);
  const right = numeric(second);
  if (left === undefined || right === undefined) return undefined;
  if (right === 0 && (operator === "/" || operator === "//" || operator === "%")) throw divisionByZero();
  if (isInteger(first) && isInteger(second) && !(operator === "**" && right < 0)) {
    return integerOperation(operator, left, right);
  }
  return new Float(FLOAT_OPERATORS[operator](toDouble(left), toDouble(right)));
}

function joinItems(left: readonly Value[], right: readonly Value[]): Value[] {
  // Copying is so cheap that a list may grow by `a + [x]` for thousands of items.
  checkItems(left.length + right.length);
  spend((left.length + right.length) >> 3);
  return left.concat(right);
}

function add(first: Value, second: Value): Value | undefined {
  const left = plain(first);
  const right = plain(second);
  if (typeof left === "string" && typeof right === "string") {
    spendText(left.length + right.length);
    const isMarkup = first instanceof Markup || second instanceof Markup;
    return isMarkup ? new Markup(escapeHtml(first) + escapeHtml(second)) : left + right;
  }
  if (Array.isArray(left) && Array.isArray(right)) return joinItems(left, right);
  return left instanceof Tuple && right instanceof Tuple ? new Tuple(joinItems(left.items, right.items)) : undefined;
}

function repeatItems(items: readonly Value[], times: number): Value[] {
  const length = items.length && Math.max(0, items.length * times);
  spendItems(length);
  return Array.from({ length }, (_, index) => items[index % items.length] ?? null);
}

function repeat(sequence: Value, count: Value): Value | undefined {
  if (!isInteger(count)) return undefined;
  const subject = plain(sequence);
  if (typeof subject === "string") return likeText(sequence, repeatText(subject, Number(count)));
  if (Array.isArray(subject)) return repeatItems(subject, Number(count));
  return subject instanceof Tuple ? new Tuple(repeatItems(subject.items, Number(count))) : undefined;
}

function sequenceOperation(operator: BinaryOperator, left: Value, right: Value): Value | undefined {
  if (operator === "+") return add(left, right);
  if (operator === "*") return repeat(left, right) ?? repeat(right, left);
  const template = plain(left);
  if (operator !== "%" || typeof template !== "string") return undefined;
  return likeText(left, percentFormat(template, right, left instanceof Markup));
}

export function binary(operator: BinaryOperator, left: Value, right: Value): Value {
  const result =
    numberOperation(operator, left, right) ??
    sequenceOperation(operator, left, right) ??
    (left instanceof PyObject ? left.binary?.(operator, right, false) : undefined) ??
    (right instanceof PyObject ? right.binary?.(operator, left, true) : undefined);
  if (result !== undefined) return result;
  const advice = operator === "+" ? "Join text with ~, or convert one side." : "Convert them with | int or | float.";
  throw new TemplateError(`Cannot apply ${operator} to '${typeName(left)}' and '${typeName(right)}'. ${advice}`);
}

export function unary(operator: UnaryOperator, operand: Value): Value {
  const value = numeric(operand);
  if (value === undefined) {
    const result = operand instanceof PyObject ? operand.unary?.(operator) : undefined;
    if (result === undefined) throw wrongType("a number", operand, "Convert it with | int or | float.");
    return result;
  }
  const flips = operator === "-" || (operator === "abs" && isNegative(Number(value)));
  if (operand instanceof Float) return flips ? new Float(-operand.value) : operand;
  return flips && value !== 0 ? -value : value;
}

/** Python's `round(value, digits)`. */
export function round(value: Value, digits: number): Value {
  if (value instanceof Float) {
    if (!Number.isFinite(value.value) || digits > FLOAT_DIGITS) return value;
    const places = Math.max(digits, -FLOAT_DIGITS);
    const size = Number(`${scaleAndRound(Math.abs(value.value), places)}e${-places}`);
    return new Float(isNegative(value.value) ? -size : size);
  }
  if (isInteger(value)) {
    const unit = bigPower(10n, BigInt(Math.max(0, -digits)));
    return normalizeInt(roundFraction(BigInt(value), unit) * unit);
  }
  if (value instanceof PyObject && value.round) return value.round(digits);
  throw wrongType("a number to round", value, "Convert it with | float.");
}
