import {
  type BinaryOperator,
  Float,
  normalizeInt,
  PyObject,
  TemplateError,
  type UnaryOperator,
  type Value,
} from "../../index.ts";
import { fractionOf, roundFraction } from "../../python/exact.ts";
import { numeric } from "../../python/numbers.ts";
import { badArgument, type Members, memberOf } from "../arguments.ts";
import { DAY, floorDivide, SECOND, timeAt, timeText } from "./fields.ts";

export const MAX_DAYS = 999_999_999;
export const UNITS = {
  days: DAY,
  seconds: SECOND,
  microseconds: 1n,
  milliseconds: 1000n,
  minutes: 60n * SECOND,
  hours: 3600n * SECOND,
  weeks: 7n * DAY,
};

type Ratio = readonly [numerator: bigint, denominator: bigint];

/** A number as an exact fraction, so that results round as Python's do. */
function ratioOf(value: Value): Ratio | undefined {
  const number = numeric(value);
  if (typeof number !== "number") return number === undefined ? undefined : [number, 1n];
  if (!Number.isFinite(number)) throw new TemplateError("A length of time must be a finite number.");
  return fractionOf(number);
}

function nonZero(divisor: bigint): bigint {
  if (divisor === 0n) throw new TemplateError("Division by zero.");
  return divisor;
}

function rounded(dividend: bigint, divisor: bigint): bigint {
  return divisor < 0n ? roundFraction(-dividend, -divisor) : roundFraction(dividend, nonZero(divisor));
}

export class TimeDelta extends PyObject {
  readonly typeName = "timedelta";
  readonly days: number;

  constructor(readonly micros: bigint) {
    super();
    this.days = Number(floorDivide(micros, DAY));
    if (Math.abs(this.days) > MAX_DAYS) throw new TemplateError(`A timedelta holds at most ${MAX_DAYS} days.`);
  }

  /** `amounts` are in the order of `UNITS`. */
  static of(amounts: readonly (Value | undefined)[]): TimeDelta {
    let [sum, scale] = [0n, 1n];
    for (const [index, [name, unit]] of Object.entries(UNITS).entries()) {
      const amount = amounts[index];
      const ratio = ratioOf(amount === undefined ? 0 : amount);
      if (!ratio) throw badArgument(`The ${name} of a timedelta`, "a number", amount);
      [sum, scale] = [sum * ratio[1] + ratio[0] * unit * scale, scale * ratio[1]];
    }
    return new TimeDelta(rounded(sum, scale));
  }

  static ofSeconds(seconds: number): TimeDelta {
    return new TimeDelta(BigInt(seconds) * SECOND);
  }

  get microsOfDay(): number {
    return Number(this.micros - BigInt(this.days) * DAY);
  }

  get totalSeconds(): number {
    return Number(this.micros) / 1e6;
  }

  override attribute(name: string): Value | undefined {
    return memberOf(MEMBERS, this, name);
  }

  override binary(operator: BinaryOperator, other: Value, reflected: boolean): Value | undefined {
    const { micros } = this;
    if (other instanceof TimeDelta) return reflected ? undefined : withDelta(operator, micros, other.micros);
    const ratio = ratioOf(other);
    if (ratio && operator === "*") return new TimeDelta(rounded(micros * ratio[0], ratio[1]));
    if (!ratio || reflected) return undefined;
    if (operator === "/") return new TimeDelta(rounded(micros * ratio[1], ratio[0]));
    const isFloorDivision = operator === "//" && !(other instanceof Float);
    return isFloorDivision ? new TimeDelta(floorDivide(micros, nonZero(ratio[0]))) : undefined;
  }

  override unary(operator: UnaryOperator): Value {
    return operator === "-" || (operator === "abs" && this.micros < 0n) ? new TimeDelta(-this.micros) : this;
  }

  override compare(other: Value): number | undefined {
    return other instanceof TimeDelta ? Number(this.micros - other.micros) : undefined;
  }

  override equals(other: Value): boolean {
    return this.compare(other) === 0;
  }

  override hashKey(): unknown {
    return `timedelta ${this.micros}`;
  }

  override truthy(): boolean {
    return this.micros !== 0n;
  }

  override toStr(): string {
    const time = timeText(timeAt(this.microsOfDay)).replace(/^0/, "");
    return this.days === 0 ? time : `${this.days} ${Math.abs(this.days) === 1 ? "day" : "days"}, ${time}`;
  }

  override toRepr(): string {
    const parts = ["days", "seconds", "microseconds"].map((name) => `${name}=${this.attribute(name)}`);
    return `datetime.timedelta(${parts.filter((part) => !part.endsWith("=0")).join(", ") || 0})`;
  }
}

function withDelta(operator: BinaryOperator, left: bigint, right: bigint): Value | undefined {
  if (operator === "+") return new TimeDelta(left + right);
  if (operator === "-") return new TimeDelta(left - right);
  if (operator === "/") return new Float(Number(left) / Number(nonZero(right)));
  if (operator === "//") return normalizeInt(floorDivide(left, nonZero(right)));
  return operator === "%" ? new TimeDelta(left - floorDivide(left, nonZero(right)) * right) : undefined;
}

const MEMBERS: Members<TimeDelta> = {
  days: (delta) => delta.days,
  seconds: (delta) => Math.floor(delta.microsOfDay / 1e6),
  microseconds: (delta) => delta.microsOfDay % 1e6,
  total_seconds: [[], (delta) => new Float(delta.totalSeconds)],
};
