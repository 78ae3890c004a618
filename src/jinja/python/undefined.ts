import { running } from "../limits.ts";
import { PyObject, TemplateError, type Value } from "../values.ts";

/** A missing value. It prints as nothing and is empty and false; most other uses are errors. */
export class Undefined extends PyObject {
  readonly typeName = "Undefined";

  /** `hint` replaces the usual message about `name`. */
  constructor(
    readonly name?: string,
    readonly hint?: string,
  ) {
    super();
  }

  error(): TemplateError {
    const subject = this.name === undefined ? "The value" : `'${this.name}'`;
    return new TemplateError(
      this.hint ?? `${subject} is undefined. Check the spelling, and that its macro or package is in the project.`,
    );
  }

  override attribute(_name: string): Value {
    throw this.error();
  }

  override item(_key: Value): Value {
    throw this.error();
  }

  override call(): Value {
    throw this.error();
  }

  override binary(): never {
    throw this.error();
  }

  override unary(): never {
    throw this.error();
  }

  override compare(): never {
    throw this.error();
  }

  override iterate(): Iterable<Value> {
    return [];
  }

  override size(): number {
    return 0;
  }

  override equals(other: Value): boolean {
    return other instanceof Undefined;
  }

  override hashKey(): unknown {
    return "Undefined";
  }

  override toStr(): string {
    return "";
  }

  override toRepr(): string {
    return "Undefined";
  }
}

/** The missing value of dbt's parsing pass: its attributes, items and calls are missing too, not errors. */
export class CapturingUndefined extends Undefined {
  override attribute(name: string): Value {
    // dbt keeps the name on the object, where templates can read it.
    return name === "name" ? (this.name ?? null) : new CapturingUndefined(name, this.hint);
  }

  override item(): Value {
    return this;
  }

  override call(): Value {
    return this;
  }
}

/** A missing value of the kind that the running template uses. */
export function missingValue(name?: string, hint?: string): Undefined {
  return running.capturing ? new CapturingUndefined(name, hint) : new Undefined(name, hint);
}
