import { andThen, type Eventual, type Kwargs, NO_KWARGS, PyObject, TemplateError, type Value } from "../values.ts";
import { brief, plain, typeName } from "./protocol.ts";

export class PyFunction extends PyObject {
  readonly typeName = "function";

  constructor(
    readonly name: string,
    override readonly call: (args: Value[], kwargs: Kwargs) => Eventual<Value>,
  ) {
    super();
  }

  override toRepr(): string {
    return `<function ${this.name}>`;
  }
}

function parameterName(parameter: string): string {
  return parameter.endsWith("?") ? parameter.slice(0, -1) : parameter;
}

/** Puts arguments in the order of `parameters`. One that ends in `?` is optional, and is undefined when not given. */
export function bindArguments(
  name: string,
  parameters: readonly string[],
  args: readonly Value[],
  kwargs: Kwargs,
): readonly (Value | undefined)[] {
  const refuse = (problem: string): TemplateError =>
    new TemplateError(`${name}() ${problem}. Call it as ${name}(${parameters.map(parameterName).join(", ")}).`);
  if (args.length > parameters.length) {
    throw refuse(`takes at most ${parameters.length} argument(s) but got ${args.length}`);
  }
  let bound: readonly (Value | undefined)[] = args;
  if (kwargs.size > 0) {
    const merged = [...bound];
    for (const [keyword, value] of kwargs) {
      const index = parameters.findIndex((parameter) => parameterName(parameter) === keyword);
      if (index === -1) throw refuse(`got an unexpected keyword argument '${keyword}'`);
      if (index < args.length) throw refuse(`got multiple values for argument '${keyword}'`);
      merged[index] = value;
    }
    bound = merged;
  }
  for (let index = args.length; index < parameters.length; index++) {
    const parameter = parameters[index];
    if (bound[index] === undefined && !parameter?.endsWith("?")) throw refuse(`is missing the argument '${parameter}'`);
  }
  return bound;
}

/** A function with named parameters. Markup arrives as a plain string, and a result of undefined is None. */
export function builtin(
  name: string,
  parameters: readonly string[],
  body: (...args: (Value | undefined)[]) => Eventual<Value | undefined>,
): PyObject {
  return new PyFunction(name, (args, kwargs) => {
    const bound = bindArguments(name, parameters, args, kwargs).map((value) => value && plain(value));
    return andThen(body(...bound), (result) => result ?? null);
  });
}

/** A function that takes any arguments. */
export function variadic(name: string, body: (args: Value[], kwargs: Kwargs) => Eventual<Value>): PyObject {
  return new PyFunction(name, body);
}

export function callValue(callee: Value, args: Value[], kwargs: Kwargs = NO_KWARGS): Eventual<Value> {
  if (callee instanceof PyObject && callee.call) return callee.call(args, kwargs);
  throw new TemplateError(`'${typeName(callee)}' object is not callable. Remove the brackets after ${brief(callee)}.`);
}

/** A read-only bag of attributes. */
export class PyModule extends PyObject {
  readonly typeName: string = "module";

  constructor(
    readonly name: string,
    private readonly members: Readonly<Record<string, Value>>,
  ) {
    super();
  }

  override attribute(name: string): Value | undefined {
    return ownEntry(this.members, name);
  }

  override toRepr(): string {
    return `<module '${this.name}'>`;
  }
}

/** A method of a built-in type, a filter or a test. `name` is for error messages. */
export type Method<Self> = (name: string, self: Self, args: Value[], kwargs: Kwargs) => Value;
export type Methods<Self> = Readonly<Record<string, Method<Self>>>;

/** `body` must give each optional parameter a default value. */
export function method<Self>(
  parameters: readonly string[],
  body: (self: Self, ...args: Value[]) => Value,
): Method<Self> {
  return (name, self, args, kwargs) => body(self, ...(bindArguments(name, parameters, args, kwargs) as Value[]));
}

export function ownEntry<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function boundMethod<Self>(methods: Methods<Self>, self: Self, name: string): PyObject | undefined {
  const found = ownEntry(methods, name);
  return found && new PyFunction(name, (args, kwargs) => found(name, self, args, kwargs));
}

/** For the few places that cannot wait for the database. */
export function immediate<T>(result: Eventual<T>, place: string): T {
  if (!(result instanceof Promise)) return result;
  result.catch(() => undefined);
  throw new TemplateError(`${place} cannot wait for a query. Work out the values beforehand, in a for loop.`);
}
