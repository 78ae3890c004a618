import { LIMITS, overLimit, spend } from "../limits.ts";
import { PyObject, TemplateError, type Value } from "../values.ts";
import { ownEntry } from "./callables.ts";
import { equalItems } from "./protocol.ts";

export function countSteps(start: number, stop: number, step: number): number {
  return Math.max(0, Math.ceil((stop - start) / step));
}

export class Range extends PyObject {
  readonly typeName = "range";
  private readonly length: number;

  constructor(
    readonly start: number,
    readonly stop: number,
    readonly step: number,
  ) {
    super();
    if (step === 0) throw new TemplateError("The step of a range cannot be zero.");
    this.length = countSteps(start, stop, step);
    if (this.length > LIMITS.rangeLength) {
      throw overLimit("The length of this range", LIMITS.rangeLength, "Use generate_series in SQL.");
    }
    if (![start, stop, step].every(Number.isSafeInteger)) {
      throw overLimit("A bound of this range", Number.MAX_SAFE_INTEGER, "Count from 0 and add the start.");
    }
  }

  override attribute(name: string): Value | undefined {
    return ownEntry({ start: this.start, stop: this.stop, step: this.step }, name);
  }

  override item(key: Value): Value | undefined {
    if (typeof key !== "number" && typeof key !== "boolean") return undefined;
    const index = Number(key) + (Number(key) < 0 ? this.length : 0);
    return index >= 0 && index < this.length ? this.start + index * this.step : undefined;
  }

  override *iterate(): Iterable<Value> {
    for (let index = 0; index < this.length; index++) {
      spend(1);
      yield this.start + index * this.step;
    }
  }

  override size(): number {
    return this.length;
  }

  override equals(other: Value): boolean {
    return other instanceof Range && equalItems([...this.iterate()], [...other.iterate()]);
  }

  override toRepr(): string {
    return `range(${this.start}, ${this.stop}${this.step === 1 ? "" : `, ${this.step}`})`;
  }
}
