import { addTo } from "../../group.ts";
import type { Coercions, Dialect } from "../dialect.ts";
import { composed, elementOf, isNested, isNumber, kindOf, shapeOf, type Type } from "../types.ts";
import { commonType, costOf, inComparisons, isUntyped, type Typed } from "./coercion.ts";
import type { Rule, Value } from "./rule.ts";
import { namesIn, type Overload, overloadOf, type Parameter } from "./signature.ts";
import { NULL } from "./values.ts";

export interface Argument {
  readonly value: Value;
  readonly name?: string | undefined;
}

export interface Match {
  readonly overload: Overload;
  /** In the parameters' order, each with the type that it must be converted to. */
  readonly args: readonly { readonly value: Value; readonly pattern: Type; readonly type: Type }[];
  readonly variables: ReadonlyMap<string, Type>;
  readonly cost: number;
}

const isVariable = (pattern: Type): boolean => /^[A-Z]$/.test(pattern);
/** What a parameter that takes any type costs, so that one of the exact type wins. */
const GENERIC_COST = 0.1;

/** Pairs each parameter with its argument. Nothing when their numbers or names differ. */
function placed(parameters: readonly Parameter[], args: readonly Argument[]): [Value, Type][] | undefined {
  const positional = args.filter(({ name }) => name === undefined).map(({ value }) => value);
  const named = new Map(args.flatMap(({ name, value }) => (name === undefined ? [] : [[name, value] as const])));
  const pairs: [Value, Type][] = [];
  for (const { name = "", pattern, repeats, isOptional, fallback } of parameters) {
    if (repeats && name === "named") {
      for (const [own, value] of named) pairs.push([{ ...value, name: own }, pattern]);
      named.clear();
      continue;
    }
    const value =
      positional.shift() ?? named.get(name) ?? fallback ?? (isOptional && named.size > 0 ? NULL : undefined);
    named.delete(name);
    if (value) pairs.push([value, pattern]);
    else if (!isOptional) return undefined;
    if (repeats) for (const more of positional.splice(0)) pairs.push([more, pattern]);
  }
  return positional.length + named.size === 0 ? pairs : undefined;
}

export function instantiated(pattern: Type, variables: ReadonlyMap<string, Type>): Type {
  const { kind, parts } = shapeOf(pattern);
  if (parts.length === 0) return variables.get(pattern) ?? pattern;
  return composed(
    kind,
    parts.map(({ name, type }) => ({ name, type: instantiated(type, variables) })),
  );
}

function collect(pattern: Type, value: Typed, uses: Map<string, Typed[]>): void {
  if (isVariable(pattern)) addTo(uses, pattern, value);
  const [wanted, given] = [shapeOf(pattern), shapeOf(value.type)];
  if (wanted.kind === "lambda") return;
  // A variant that is read as an array or a map holds variants.
  const otherwise = given.kind === "json" ? "json" : value.type === "unknown" ? "unknown" : "null";
  for (const [place, part] of wanted.parts.entries()) {
    const isKey = wanted.kind === "map" && place === 0 && otherwise === "json";
    collect(part.type, { type: given.parts[place]?.type ?? (isKey ? "text" : otherwise) }, uses);
  }
}

/** The type that the argument takes for the parameter, and what that costs. */
function fitted(
  coercions: Coercions,
  value: Value,
  pattern: Type,
  variables: ReadonlyMap<string, Type>,
): [Type, number | undefined] {
  if (kindOf(pattern) === "lambda" || value.apply)
    return [value.type, kindOf(pattern) === "lambda" && value.apply ? 0 : undefined];
  if (pattern === "any") return [value.type, GENERIC_COST * 2];
  if (pattern === "other") return [value.type, value.type === "unknown" ? undefined : GENERIC_COST * 2];
  if (pattern === "part") return [value.type, kindOf(value.type) === "text" ? 0 : undefined];
  if (kindOf(pattern) === "only") {
    const kind = elementOf(pattern);
    return isUntyped(value) ? [kind, GENERIC_COST] : [value.type, kindOf(value.type) === kind ? 0 : undefined];
  }
  if (pattern === "number") {
    if (isNumber(value.type)) return [value.type, GENERIC_COST / 10];
    if (isUntyped(value)) return [value.type === "null" ? "int" : "decimal", 0];
    const kind = coercions.implicit[kindOf(value.type)]?.find(isNumber) ?? "decimal";
    return [kind, costOf(coercions, value, kind)];
  }
  const type = instantiated(pattern, variables);
  // `null + 1` is a number rather than a date, and `max(null)` is no struct.
  if (isUntyped(value)) return [type, GENERIC_COST * (value.type === "null" && isNested(type) ? 3 : 0.5)];
  const cost = costOf(coercions, value, type);
  if (type === kindOf(value.type) && type === pattern) return [value.type, 0];
  return [type, cost === undefined || type === pattern ? cost : cost + GENERIC_COST];
}

function matched(coercions: Coercions, overload: Overload, given: readonly Argument[]): Match | undefined {
  const pairs = placed(overload.parameters, given);
  if (!pairs) return undefined;
  const uses = new Map<string, Typed[]>();
  for (const [value, pattern] of pairs) collect(pattern, value, uses);
  const variables = new Map<string, Type>();
  for (const [variable, values] of uses) {
    const type = commonType(overload.returns === "bool" ? inComparisons(coercions) : coercions, values);
    if (type === undefined) return undefined;
    variables.set(variable, type);
  }
  let total = 0;
  const args: Match["args"][number][] = [];
  for (const [value, pattern] of pairs) {
    const [type, cost] = fitted(coercions, value, pattern, variables);
    // A variable's type is one that all its uses convert to, if only by way of a meeting.
    if (cost === undefined && !(isVariable(pattern) && !value.apply)) return undefined;
    total += cost ?? 40;
    args.push({ value, pattern, type });
  }
  return { overload, args, variables, cost: total };
}

/** A warehouse's functions, operators and casts by name. A signature is read when its name is first used. */
export class Overloads {
  private readonly written = new Map<string, [string, Rule][]>();
  private readonly read = new Map<string, readonly Overload[]>();

  constructor(private readonly dialect: Dialect) {
    for (const rules of dialect.rules)
      for (const entry of Object.entries(rules)) for (const name of namesIn(entry[0])) addTo(this.written, name, entry);
  }

  get names(): string[] {
    return [...this.written.keys()];
  }

  named(name: string): readonly Overload[] {
    const overloads = this.read.get(name) ?? (this.written.get(name) ?? []).map((entry) => overloadOf(...entry));
    this.read.set(name, overloads);
    return overloads;
  }

  /** Every overload that the arguments fit, the best first. */
  matches(candidates: readonly Overload[], args: readonly Argument[]): Match[] {
    const fitting = candidates.flatMap((overload) => matched(this.dialect.coercions, overload, args) ?? []);
    return fitting.sort((one, other) => one.cost - other.cost);
  }

  /** The cast that names both kinds, or else one that takes or gives `any`. */
  cast(from: Type, to: Type): Overload | undefined {
    const distance = (pattern: Type | undefined, type: Type): number => {
      if (pattern === type || (pattern !== undefined && kindOf(pattern) === kindOf(type) && !/<[a-z]/.test(pattern)))
        return 0;
      return pattern === "number" && isNumber(type) ? 1 : pattern === "any" ? 3 : Number.POSITIVE_INFINITY;
    };
    let [best, least] = [undefined as Overload | undefined, Number.POSITIVE_INFINITY];
    for (const overload of this.named("cast")) {
      const own = distance(overload.parameters[0]?.pattern, from) + distance(overload.returns, to);
      if (own < least) [best, least] = [overload, own];
    }
    return best;
  }
}
