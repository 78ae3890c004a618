import { Decimal as Library } from "decimal.js";
import {
  type BinaryOperator,
  Float,
  formatValue,
  type Int,
  normalizeInt,
  PyModule,
  PyObject,
  spend,
  TemplateError,
  Tuple,
  type UnaryOperator,
  type Value,
} from "../index.ts";
import { fractionOf } from "../python/exact.ts";
import { isInteger } from "../python/protocol.ts";
import { type Members, memberOf } from "./arguments.ts";

const PRECISION = 28;
const MAX_EXPONENT = 200_000;
const SETTINGS = { rounding: Library.ROUND_HALF_EVEN, maxE: MAX_EXPONENT, minE: -MAX_EXPONENT };

let context: typeof Library | undefined;

function exact(value: Library.Value): Library {
  context ??= Library.clone({ ...SETTINGS, precision: PRECISION });
  return new context(value);
}

/** Python's Decimal. The library does the arithmetic; `exponent` keeps the trailing zeros that it drops. */
export class Decimal extends PyObject {
  readonly typeName = "Decimal";

  private constructor(
    readonly value: Library,
    readonly exponent: number,
  ) {
    super();
  }

  /** From Postgres's text for a number, `NaN` and `Infinity` included. */
  static parse(text: string): Decimal {
    const [, fraction = "", power = 0] = /(?:\.(\d*))?(?:e([-+]?\d+))?$/i.exec(text) ?? [];
    return new Decimal(exact(text), Number(power) - fraction.length);
  }

  /** A result with the exponent nearest to `ideal` that its digits and the precision allow. */
  static result(value: Library, ideal: number): Decimal {
    if (value.isZero() || !value.isFinite()) return new Decimal(value, Math.max(ideal, -MAX_EXPONENT));
    const shortest = value.e - value.sd() + 1;
    return new Decimal(value, Math.max(Math.min(ideal, shortest), value.e - PRECISION + 1));
  }

  override binary(operator: BinaryOperator, other: Value, reflected: boolean): Value | undefined {
    const operand = isInteger(other) ? Decimal.parse(String(BigInt(other))) : other;
    if (!(operand instanceof Decimal)) return undefined;
    const [left, right] = reflected ? [operand, this] : [this, operand];
    spend(operator === "**" ? 5000 : 20 + left.digits.length * right.digits.length);
    const finer = Math.min(left.exponent, right.exponent);
    if (operator === "+") return Decimal.result(left.value.plus(right.value), finer);
    if (operator === "-") return Decimal.result(left.value.minus(right.value), finer);
    if (operator === "*") return Decimal.result(left.value.times(right.value), left.exponent + right.exponent);
    if (operator === "**") {
      const ideal = right.value.isInteger() ? left.exponent * right.toFloat() : -MAX_EXPONENT;
      return Decimal.result(left.value.pow(right.value), left.value.isZero() ? 0 : ideal);
    }
    if (right.value.isZero()) throw new TemplateError("Division by zero.");
    if (operator === "/") return left.dividedBy(right);
    if (left.value.e - right.value.e >= PRECISION) throw tooManyDigits();
    if (operator === "//") return Decimal.result(left.value.divToInt(right.value), 0);
    return Decimal.result(left.value.mod(right.value), finer);
  }

  /** A quotient that had to be rounded shows all its digits, even a last zero. */
  private dividedBy(divisor: Decimal): Decimal {
    const quotient = Decimal.result(this.value.div(divisor.value), this.exponent - divisor.exponent);
    const product = String(BigInt(quotient.digits) * BigInt(divisor.digits));
    const length = Math.max(product.length, this.digits.length);
    const isExact = product.padEnd(length, "0") === this.digits.padEnd(length, "0");
    return isExact ? quotient : Decimal.result(quotient.value, -MAX_EXPONENT);
  }

  override unary(operator: UnaryOperator): Value {
    const flips = operator === "-" || (operator === "abs" && this.value.isNegative());
    return Decimal.result(exact(0).plus(flips ? this.value.negated() : this.value), this.exponent);
  }

  override round(digits: number): Value {
    if (this.value.e + digits >= PRECISION && !this.value.isZero()) throw tooManyDigits();
    return Decimal.result(this.value.toNearest(`1e${-digits}`), -digits);
  }

  override attribute(name: string): Value | undefined {
    return memberOf(MEMBERS, this, name);
  }

  override compare(other: Value): number | undefined {
    if (other instanceof Decimal) return this.value.cmp(other.value);
    if (isInteger(other)) return this.value.cmp(String(BigInt(other)));
    return other instanceof Float ? this.value.cmp(exactFloat(other.value)) : undefined;
  }

  override equals(other: Value): boolean {
    return this.compare(other) === 0;
  }

  override hashKey(): unknown {
    if (this.value.isInteger()) return this.toInt();
    return this.equals(new Float(this.toFloat())) ? this.toFloat() : `Decimal ${this.value}`;
  }

  override truthy(): boolean {
    return !this.value.isZero();
  }

  override toFloat(): number {
    return this.value.toNumber();
  }

  override toInt(): Int {
    if (!this.value.isFinite()) throw new TemplateError(`Cannot convert ${this.toRepr()} to an integer.`);
    return normalizeInt(BigInt(this.value.trunc().toFixed()));
  }

  /** The coefficient, with its trailing zeros. */
  private get digits(): string {
    if (this.value.isZero() || !this.value.isFinite()) return "0";
    spend(this.value.e - this.exponent);
    return this.value.toExponential(this.value.e - this.exponent).replace(/e.*|\D/g, "");
  }

  override toStr(): string {
    if (!this.value.isFinite()) return this.value.toString();
    const { digits, exponent } = this;
    const sign = this.value.isNegative() ? "-" : "";
    const power = exponent + digits.length - 1;
    if (exponent <= 0 && power >= -6) return sign + this.value.abs().toFixed(-exponent);
    return `${sign}${digits.replace(/^\d(?=\d)/, "$&.")}E${power < 0 ? "" : "+"}${power}`;
  }

  override toRepr(): string {
    return `Decimal('${this.toStr()}')`;
  }

  override format(spec: string): string {
    const [, layout = "", precision, type = ""] = /^(.*?)(?:\.(\d+))?([a-zA-Z%]?)$/s.exec(spec) ?? [];
    if (spec === "") return this.toStr();
    if (!/^[fF%]/.test(type || (precision ? "g" : "f")) || !Number.isFinite(this.toFloat())) {
      return formatValue(new Float(this.toFloat()), type ? spec : `${spec}g`).replace(/(?<=e[-+])0(?=\d)/i, "");
    }
    const shift = type === "%" ? 2 : 0;
    const places = Number(precision ?? Math.max(0, -this.exponent - shift));
    // A float with as many digits gives the layout, and ours then take their places.
    const size = (shift ? this.value.times(100) : this.value).abs().toFixed(Math.min(places, MAX_EXPONENT));
    const digits = [...size.replace(".", "")];
    const model = Number(`${this.value.isNegative() ? "-" : ""}5e${digits.length - places - 1 - shift}`);
    const characters = [...formatValue(new Float(model), `${layout}.${places}${type || "f"}`)].reverse();
    return characters
      .map((character) => (/\d/.test(character) ? (digits.pop() ?? character) : character))
      .reverse()
      .join("");
  }
}

function tooManyDigits(): TemplateError {
  return new TemplateError(`The result needs more than the ${PRECISION} digits of a Decimal. Use | float first.`);
}

/** The float's own value, where the library would take its shortest spelling. */
function exactFloat(value: number): Library.Value {
  if (!Number.isFinite(value)) return value;
  const [numerator, denominator] = fractionOf(value);
  const places = denominator.toString(2).length - 1;
  return `${numerator * 5n ** BigInt(places)}e-${places}`;
}

const MEMBERS: Members<Decimal> = {
  as_tuple: [
    [],
    ({ value, exponent }) => {
      const digits = [...value.abs().times(`1e${-exponent}`).toFixed()].map(Number);
      return new PyModule("DecimalTuple", { sign: Number(value.isNegative()), digits: new Tuple(digits), exponent });
    },
  ],
  is_finite: [[], ({ value }) => value.isFinite()],
  is_infinite: [[], ({ value }) => !value.isFinite() && !value.isNaN()],
  is_nan: [[], ({ value }) => value.isNaN()],
  is_signed: [[], ({ value }) => value.isNegative()],
  is_zero: [[], ({ value }) => value.isZero()],
  normalize: [[], ({ value }) => Decimal.result(value.toSD(PRECISION), value.isZero() ? 0 : MAX_EXPONENT)],
  quantize: [["exp"], (self, unit) => self.round(unit instanceof Decimal ? -unit.exponent : 0)],
  sqrt: [[], ({ value, exponent }) => Decimal.result(value.sqrt(), Math.floor(exponent / 2))],
  to_integral_value: [[], (self) => (self.exponent < 0 ? self.round(0) : self)],
};
