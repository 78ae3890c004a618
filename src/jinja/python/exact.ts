import { spend } from "../limits.ts";
import { bitLength } from "./numbers.ts";

const MANTISSA_BITS = 53;
/** The smallest float is 2 to the power of minus this. */
const FINEST_SHIFT = 1074;

/** A finite float as a fraction in lowest terms. */
export function fractionOf(value: number): [numerator: bigint, denominator: bigint] {
  let scaled = value;
  let shift = 0;
  for (; !Number.isInteger(scaled); shift++) scaled *= 2;
  spend(shift + 8);
  return [BigInt(scaled), 1n << BigInt(shift)];
}

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** The nearest integer to a fraction with a positive denominator; the even one when there are two. */
export function roundFraction(numerator: bigint, denominator: bigint): bigint {
  if (numerator < 0n) return -roundFraction(-numerator, denominator);
  const quotient = numerator / denominator;
  const excess = (numerator % denominator) * 2n - denominator;
  return excess > 0n || (excess === 0n && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

/** `value` times ten to the power of `digits`, rounded from its exact value. */
export function scaleAndRound(value: number, digits: number): bigint {
  const [numerator, denominator] = fractionOf(value);
  const power = 10n ** BigInt(Math.abs(digits));
  spend(Math.abs(digits));
  return digits < 0 ? roundFraction(numerator, denominator * power) : roundFraction(numerator * power, denominator);
}

/** The float nearest to a fraction. */
export function fractionToFloat(numerator: bigint, denominator: bigint): number {
  const top = magnitude(numerator);
  const bottom = magnitude(denominator);
  const shifted = (by: number): [bigint, bigint] =>
    by < 0 ? [top, bottom << BigInt(-by)] : [top << BigInt(by), bottom];
  let shift = MANTISSA_BITS - bitLength(top) + bitLength(bottom);
  const [high, low] = shifted(shift);
  if (high >= low << BigInt(MANTISSA_BITS)) shift--;
  shift = Math.min(shift, FINEST_SHIFT);
  // In two halves, since the whole power of two may be out of a float's range.
  const half = shift >> 1;
  const size = top === 0n ? 0 : Number(roundFraction(...shifted(shift))) * 2 ** -half * 2 ** (half - shift);
  return numerator < 0n === denominator < 0n ? size : -size;
}

/** Binary places of the fixed-point numbers below. */
const PLACES = 256n;
const ONE = 1n << PLACES;

/** The logarithm of a fixed-point number from 1/2 to 2, by the series for the inverse hyperbolic tangent. */
function logarithm(value: bigint): bigint {
  const ratio = ((value - ONE) * ONE) / (value + ONE);
  let sum = 0n;
  for (let term = ratio, index = 1n; term !== 0n; index += 2n) {
    sum += term / index;
    term = (term * ratio * ratio) / (ONE * ONE);
  }
  return 2n * sum;
}

function exponential(value: bigint): bigint {
  let sum = 0n;
  for (let term = ONE, index = 1n; term !== 0n; index++) {
    sum += term;
    term = (term * value) / (index * ONE);
  }
  return sum;
}

/** The float nearest to a power. JavaScript's own is off in the last digit for inputs as plain as `10 ** -5`. */
export function nearestPower(base: number, exponent: number): number {
  const estimate = base ** exponent;
  if (estimate === 0 || base === 0 || !Number.isFinite(estimate)) return estimate;
  spend(2000);
  const [top, bottom] = fractionOf(Math.abs(base));
  const [times, parts] = fractionOf(exponent);
  const baseBits = BigInt(bitLength(top) - bitLength(bottom));
  const logTwo = logarithm(2n * ONE);
  const logResult = ((logarithm((top << (PLACES - baseBits)) / bottom) + baseBits * logTwo) * times) / parts;
  const resultBits = logResult / logTwo;
  const mantissa = exponential(logResult % logTwo) * BigInt(Math.sign(estimate));
  return resultBits < 0n ? fractionToFloat(mantissa, ONE << -resultBits) : fractionToFloat(mantissa << resultBits, ONE);
}
