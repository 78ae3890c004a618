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
  const bits = bitLength(top);
  spend((bits + bitLength(bottom)) >> 3);
  let shift = MANTISSA_BITS - bits + bitLength(bottom);
  const [high, low] = shifted(shift);
  if (high >= low << BigInt(MANTISSA_BITS)) shift--;
  shift = Math.min(shift, FINEST_SHIFT);
  // In two halves, since the whole power of two may be out of a float's range.
  const half = shift >> 1;
  const size = top === 0n ? 0 : Number(roundFraction(...shifted(shift))) * 2 ** -half * 2 ** (half - shift);
  return numerator < 0n === denominator < 0n ? size : -size;
}
