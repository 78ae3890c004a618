import builtins from "./builtins.json" with { type: "json" };
import {
  arrayOf,
  categoryOf,
  commonType,
  convertsImplicitly,
  elementOf,
  isArray,
  isPreferred,
  type SqlType,
  UNKNOWN,
  UNTYPED,
} from "./types.ts";

export type Trait = "aggregate" | "window" | "set" | "volatile" | "variadic";

/** One version of a built-in function or operator. */
export interface Signature {
  readonly parameters: readonly SqlType[];
  /** How many parameters have no default. */
  readonly required: number;
  readonly returns: SqlType;
  readonly traits: readonly Trait[];
  /** The named results, such as the `key` and `value` of `jsonb_each`. */
  readonly columns: readonly (readonly [name: string, type: SqlType])[];
}

/** A line of builtins.json is `parameters;returns;traits;columns`. */
function signatureOf(line: string): Signature {
  const [parameters = [], [returns = UNKNOWN] = [], traits = [], columns = []] = line
    .split(";")
    .map((part) => (part === "" ? [] : part.split(",")));
  return {
    parameters: parameters.map((type) => type.replace("?", "")),
    required: parameters.filter((type) => !type.endsWith("?")).length,
    returns,
    traits: traits as Trait[],
    columns: columns.map((column) => column.split(":") as [string, SqlType]),
  };
}

function lookUpIn(table: Readonly<Record<string, readonly string[]>>): (name: string) => readonly Signature[] {
  const read = new Map<string, Signature[]>();
  return (name) => {
    if (!read.has(name) && Object.hasOwn(table, name)) read.set(name, table[name]?.map(signatureOf) ?? []);
    return read.get(name) ?? [];
  };
}

export const functionsNamed = lookUpIn(builtins.functions);
const operatorsNamed = lookUpIn(builtins.operators);

const isPolymorphic = (type: SqlType): boolean => type.startsWith("any");
const isOpen = (type: SqlType): boolean => type === UNTYPED || type === UNKNOWN;
const wantsArray = (type: SqlType): boolean => type === "anyarray" || type === "anycompatiblearray";

function accepts(parameter: SqlType, argument: SqlType): boolean {
  if (isOpen(argument) || parameter === "any") return true;
  if (!isPolymorphic(parameter)) return convertsImplicitly(argument, parameter);
  if (parameter.endsWith("range"))
    return argument.endsWith("range") && argument.includes("multi") === parameter.includes("multi");
  if (parameter.endsWith("nonarray")) return !isArray(argument);
  return parameter !== "anyenum" && (isArray(argument) || !wantsArray(parameter));
}

/** The type that the polymorphic parameters stand for. */
function elementIn(parameters: readonly SqlType[], args: readonly SqlType[]): SqlType {
  const elements = args.flatMap((type, place) => {
    const parameter = parameters[place] ?? "";
    if (!isPolymorphic(parameter) || parameter === "any" || type === UNTYPED) return [];
    return parameter.endsWith("range") ? UNKNOWN : wantsArray(parameter) ? elementOf(type) : type;
  });
  return commonType(elements);
}

/** The signature as it applies to these arguments, if it does. */
function applied(signature: Signature, args: readonly SqlType[]): Signature | undefined {
  const { parameters: own, required, returns, traits } = signature;
  if (args.length < required || (args.length > own.length && !traits.includes("variadic"))) return undefined;
  const parameters = args.map((_, place) => own[place] ?? own.at(-1) ?? UNKNOWN);
  if (!args.every((type, place) => accepts(parameters[place] ?? UNKNOWN, type))) return undefined;
  if (!isPolymorphic(returns)) return { ...signature, parameters };
  const element = elementIn(parameters, args);
  if (element === UNKNOWN && !args.some((type) => type === UNKNOWN || type.endsWith("range"))) return undefined;
  // `array_append` takes no array to append, and `array_cat` of `array || array` is another signature.
  if (isArray(element) && parameters.some(wantsArray)) return undefined;
  return { ...signature, parameters, returns: wantsArray(returns) ? arrayOf(element) : element };
}

function best(candidates: Signature[], score: (parameter: SqlType, place: number) => boolean): Signature[] {
  const scores = candidates.map(({ parameters }) => parameters.filter(score).length);
  const highest = Math.max(...scores);
  return candidates.filter((_, index) => scores[index] === highest);
}

/** Postgres's rules for choosing among overloads, from "Type Conversion" in its manual. */
function narrowed(viable: Signature[], args: readonly SqlType[]): Signature[] {
  const argAt = (place: number): SqlType => args[place] ?? UNKNOWN;
  let left = best(viable, (parameter, place) => parameter === argAt(place));
  left = best(
    left,
    (parameter, place) =>
      parameter === argAt(place) || (isPreferred(parameter) && categoryOf(parameter) === categoryOf(argAt(place))),
  );
  const isUntyped = (place: number): boolean => argAt(place) === UNTYPED;
  left = best(left, (parameter, place) => isUntyped(place) && categoryOf(parameter) === "S");
  left = best(left, (parameter, place) => isUntyped(place) && isPreferred(parameter));
  const [typed, ...others] = new Set(args.filter((type) => type !== UNTYPED));
  return typed && others.length === 0 ? best(left, (parameter) => accepts(parameter, typed)) : left;
}

/** The overload that Postgres calls. Where an unknown type leaves a choice, only what all of them share is known. */
export function resolveOverload(signatures: readonly Signature[], args: readonly SqlType[]): Signature | undefined {
  const viable = signatures.flatMap((signature) => applied(signature, args) ?? []);
  const [first, ...others] = args.includes(UNKNOWN) ? viable : narrowed(viable, args);
  if (!first) return undefined;
  return others.every(({ returns }) => returns === first.returns) ? first : { ...first, returns: UNKNOWN };
}

function findOperator(operator: string, args: readonly SqlType[]): Signature | undefined {
  const signatures = operatorsNamed(operator);
  // A literal beside a typed operand is first tried as that type.
  const typed = args.find((type) => type !== UNTYPED);
  const assumed = args.map((type) => (type === UNTYPED ? typed : type)).join();
  return signatures.find(({ parameters }) => parameters.join() === assumed) ?? resolveOverload(signatures, args);
}

const resolvedOperators = new Map<string, Signature | undefined>();

/** Remembered, as `=` alone has dozens of signatures to try. */
export function resolveOperator(operator: string, args: readonly SqlType[]): Signature | undefined {
  const key = [operator, ...args].join();
  if (!resolvedOperators.has(key)) resolvedOperators.set(key, findOperator(operator, args));
  return resolvedOperators.get(key);
}
