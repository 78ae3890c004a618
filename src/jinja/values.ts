import { type Location, UserError } from "../errors.ts";

/**
 * A Python value. `null` is None, an array is a list, and `number` and `bigint` are both int: a `number` is always a
 * safe integer, and a `bigint` never is. Everything else, floats included, is a `PyObject`.
 */
export type Value = null | boolean | number | bigint | string | Value[] | PyObject;

export type Int = number | bigint;

/** A result that is at hand unless the database had to be asked. */
export type Eventual<T> = T | Promise<T>;

export type Kwargs = ReadonlyMap<string, Value>;
export const NO_KWARGS: Kwargs = new Map();

export type BinaryOperator = "+" | "-" | "*" | "/" | "//" | "%" | "**";
export type UnaryOperator = "-" | "+" | "abs";

/** An error raised by a template. The evaluator fills in the place when the thrower does not know it. */
export class TemplateError extends UserError {
  /** The innermost place, then each call that led to it. The last one is in the template that was rendered. */
  readonly trace: Location[] = this.location ? [this.location] : [];
}

/** Templates see only what these methods hand out, so no host object is in reach. `undefined` means "has none". */
export abstract class PyObject {
  abstract readonly typeName: string;

  attribute?(name: string): Value | undefined;
  item?(key: Value): Value | undefined;
  iterate?(): Iterable<Value>;
  size?(): number;
  contains?(value: Value): boolean;
  call?(args: Value[], kwargs: Kwargs): Eventual<Value>;
  /** `reflected` is true when this object is the right operand. */
  binary?(operator: BinaryOperator, other: Value, reflected: boolean): Value | undefined;
  unary?(operator: UnaryOperator): Value | undefined;
  /** Python's `float(value)`. An object that has it passes the `number` test. */
  toFloat?(): number;
  /** Python's `int(value)`. */
  toInt?(): Int;
  /** Python's `round(value, digits)`. */
  round?(digits: number): Value;
  /** Negative, zero or positive; `undefined` when the two have no order. */
  compare?(other: Value): number | undefined;
  /** Python's `format(value, spec)`. */
  format?(spec: string): string;
  /** Equal objects give the same key; without this method, an object is its own key. */
  hashKey?(): unknown;
  isMapping?(): boolean;

  truthy(): boolean {
    return this.size ? this.size() > 0 : true;
  }

  equals(other: Value): boolean {
    return this === other;
  }

  toStr(): string {
    return this.toRepr();
  }

  toRepr(): string {
    return `<${this.typeName} object>`;
  }
}

/** An instance of a subclass of `str`, such as Markup. It compares and hashes as its text. */
export abstract class PyText extends PyObject {
  constructor(readonly text: string) {
    super();
  }

  override toStr(): string {
    return this.text;
  }
}

/** Calls `next` at once, unless there is a promise to wait for. An export named `then` would break `import()`. */
export function andThen<T, U>(eventual: Eventual<T>, next: (value: T) => Eventual<U>): Eventual<U> {
  return eventual instanceof Promise ? eventual.then(next) : next(eventual);
}
