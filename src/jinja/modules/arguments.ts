import { builtin, type Eventual, plain, TemplateError, typeName, Undefined, type Value } from "../index.ts";

/** Where Python raises ValueError, which dbt's `fromjson` and its kin turn into their default. */
export class InvalidValue extends TemplateError {}

export function badArgument(what: string, expected: string, value: Value | undefined): TemplateError {
  if (value instanceof Undefined) return value.error();
  return new TemplateError(`${what} must be ${expected}, not ${typeName(value ?? null)}.`);
}

export function textArgument(value: Value | undefined, what: string): string {
  const text = plain(value ?? null);
  if (typeof text !== "string") throw badArgument(what, "a string", value);
  return text;
}

export function intArgument(value: Value | undefined, what: string, fallback?: number): number {
  if (value === undefined && fallback !== undefined) return fallback;
  if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint") return Number(value);
  throw badArgument(what, "an integer", value);
}

type Method<T> = readonly [parameters: string[], body: (self: T, ...args: (Value | undefined)[]) => Eventual<Value>];

/** An object's attributes: a function for each property, and parameters with a body for each method. */
export type Members<T> = Readonly<Record<string, ((self: T) => Value) | Method<T>>>;

export function memberOf<T>(members: Members<T>, self: T, name: string): Value | undefined {
  const member = Object.hasOwn(members, name) ? members[name] : undefined;
  if (member === undefined || typeof member === "function") return member?.(self);
  return builtin(name, member[0], (...args) => member[1](self, ...args));
}

export function sizeArgument(value: Value | undefined, what: string): number {
  const size = intArgument(value, what);
  if (size < 0) throw new InvalidValue(`${what} must not be negative.`);
  return size;
}

/** The result of a callback, in a place that cannot wait. */
export function immediate(result: Eventual<Value>): Value {
  if (!(result instanceof Promise)) return result;
  result.catch(() => {});
  throw new TemplateError("A macro that queries the database cannot be passed to this function. Call it in a loop.");
}
