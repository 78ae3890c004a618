// Numbers of every width are worked out in 64 bits. Their types keep the width, which decides overflow and storage.
import type { Typed } from "./rules/coercion.ts";
import { kindOf, shapeOf, type Type } from "./types.ts";

/** DuckDB's `hugeint`, which has one digit more than any decimal. */
export const HUGE_INTEGER: Type = "decimal(39,0)";

/** BigQuery's widest decimal, which holds all others. */
export const BIGNUMERIC: Type = "decimal(76,38)";

export const bitsOf = (type: Type): number => shapeOf(type).precision ?? 64;

export const fits = (digits: string, bits: number): boolean =>
  /^-?\d+$/.test(digits) && BigInt.asIntN(bits, BigInt(digits)) === BigInt(digits);

export const isWhole = ({ type }: Typed): boolean => kindOf(type) === "int" || type === HUGE_INTEGER;

/** The widest of some whole numbers' types. With `literalsYield`, a literal takes a narrower one that holds it. */
export function widestInteger(values: readonly Typed[], literalsYield = false): Type {
  if (values.some(({ type }) => type === HUGE_INTEGER)) return HUGE_INTEGER;
  const widest = (some: readonly Typed[]): number => Math.max(0, ...some.map(({ type }) => bitsOf(type)));
  const ofColumns = literalsYield ? widest(values.filter(({ constant }) => constant === undefined)) : 0;
  const yields = ofColumns > 0 && values.every(({ constant }) => constant === undefined || fits(constant, ofColumns));
  const bits = yields ? ofColumns : widest(values);
  return bits === 64 ? "int" : `int(${bits})`;
}
