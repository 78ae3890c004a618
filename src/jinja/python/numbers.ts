import { LIMITS, overLimit, spend } from "../limits.ts";
import { type Int, PyObject, TemplateError, type Value } from "../values.ts";
import { isInteger } from "./protocol.ts";

export class Float extends PyObject {
  readonly typeName = "float";

  constructor(readonly value: number) {
    super();
  }

  override truthy(): boolean {
    return this.value !== 0;
  }

  override equals(other: Value): boolean {
    return this.compare(other) === 0;
  }

  override compare(other: Value): number | undefined {
    const right = numeric(other);
    if (right === undefined) return undefined;
    if (this.value < right) return -1;
    if (this.value > right) return 1;
    return this.value >= right ? 0 : Number.NaN;
  }

  override hashKey(): unknown {
    return Number.isInteger(this.value) ? this.toInt() : this.value;
  }

  override toFloat(): number {
    return this.value;
  }

  override toInt(): Int {
    if (!Number.isFinite(this.value)) throw new TemplateError(`Cannot convert float ${this.toRepr()} to an integer.`);
    return normalizeInt(BigInt(Math.trunc(this.value)));
  }

  override toRepr(): string {
    const { value } = this;
    if (Number.isNaN(value)) return "nan";
    const sign = isNegative(value) ? "-" : "";
    const size = Math.abs(value);
    if (size === Number.POSITIVE_INFINITY) return `${sign}inf`;
    if (size >= 1e16 || (size < 1e-4 && size > 0)) return sign + size.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
    return sign + (Number.isInteger(size) ? `${size}.0` : size);
  }
}

/** True for -0.0 too. */
export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

/** The JavaScript number behind an int, a bool or a float. */
export function numeric(value: Value): Int | undefined {
  if (value instanceof Float) return value.value;
  if (typeof value === "boolean") return Number(value);
  return isInteger(value) ? value : undefined;
}

export function bitLength(value: bigint): number {
  const hex = (value < 0n ? -value : value).toString(16);
  spend(hex.length);
  return (hex.length - 1) * 4 + 32 - Math.clz32(Number.parseInt(hex.charAt(0), 16));
}

export function checkIntegerBits(bits: number): void {
  if (bits > LIMITS.integerBits) {
    throw overLimit("The number of bits in this integer", LIMITS.integerBits, "Use smaller numbers.");
  }
}

/** An int in its one allowed form: a `number` when that is safe. */
export function normalizeInt(value: bigint): Int {
  if (value >= Number.MIN_SAFE_INTEGER && value <= Number.MAX_SAFE_INTEGER) return Number(value);
  checkIntegerBits(bitLength(value));
  return value;
}

export function finite(converted: number): number {
  if (Number.isFinite(converted)) return converted;
  throw new TemplateError("This integer is too large for a float. Use integer operators such as //.");
}

export function toDouble(value: Int): number {
  return typeof value === "number" ? value : finite(Number(value));
}
