import { boundMethod, type Methods, method, ownEntry } from "../python/callables.ts";
import { fractionOf, magnitude } from "../python/exact.ts";
import { bitLength, Float, isNegative, normalizeInt } from "../python/numbers.ts";
import { Tuple } from "../python/tuple.ts";
import { type Int, TemplateError, type Value } from "../values.ts";
import { splitAt } from "./splitting.ts";

const INT_METHODS: Methods<Int> = {
  bit_length: method([], (value) => bitLength(BigInt(value))),
  bit_count: method([], (value) => splitAt(magnitude(BigInt(value)).toString(2), "1").length - 1),
  conjugate: method([], (value) => value),
  as_integer_ratio: method([], (value) => new Tuple([value, 1])),
};

function hex({ value }: Float): string {
  if (!Number.isFinite(value)) return new Float(value).toRepr();
  const sign = isNegative(value) ? "-" : "";
  if (value === 0) return `${sign}0x0.0p+0`;
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(Math.abs(value));
  const biased = bytes.readUInt16BE() >> 4;
  const exponent = Math.max(biased, 1) - 1023;
  return `${sign}0x${Math.min(biased, 1)}.${bytes.toString("hex").slice(3)}p${exponent < 0 ? "" : "+"}${exponent}`;
}

const FLOAT_METHODS: Methods<Float> = {
  is_integer: method([], ({ value }) => Number.isInteger(value)),
  conjugate: method([], (float) => float),
  hex: method([], hex),
  as_integer_ratio: method([], (float) => {
    if (!Number.isFinite(float.value)) throw new TemplateError(`${float.toRepr()} is not a ratio of integers.`);
    return new Tuple(fractionOf(float.value).map(normalizeInt));
  }),
};

export function intAttribute(value: Int, name: string): Value | undefined {
  return (
    ownEntry({ real: value, imag: 0, numerator: value, denominator: 1 }, name) ?? boundMethod(INT_METHODS, value, name)
  );
}

export function floatAttribute(float: Float, name: string): Value | undefined {
  return ownEntry({ real: float, imag: new Float(0) }, name) ?? boundMethod(FLOAT_METHODS, float, name);
}
