import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { invalid } from "../rules/values.ts";
import { kindOf, type Type } from "../types.ts";
import { converted, NOW } from "./dates-zones.ts";

/** The casts from each of these date and time types to each of the others. */
export function castsBetween(sources: readonly Type[], targets: readonly Type[]): Rules {
  const rule: Rule = (call) => converted(call.arg(0), kindOf(call.returns));
  return Object.fromEntries(sources.flatMap((from) => targets.map((to) => [`cast(${from}) -> ${to}`, rule])));
}

/** Casts that the warehouse does not have. */
export function refusedCasts(sources: readonly Type[], targets: readonly Type[]): Rules {
  const rule: Rule = (call) => invalid(`A ${kindOf(call.arg(0).type)} cannot be cast to a ${kindOf(call.returns)}.`);
  return Object.fromEntries(sources.flatMap((from) => targets.map((to) => [`cast(${from}) -> ${to}`, rule])));
}

/** The rule of a clock function, in the type of its result. */
export const now = (call: Call): Value => converted(NOW, call.returns);

/** The rule of a function that is a cast of its argument to its result. */
export const castToResult = (call: Call): Value => call.cast(call.arg(0), call.returns);

/** The rule that gives NULL where another fails on a row. */
export function orNull(rule: (call: Call) => Value): (call: Call) => Value {
  return (call) =>
    call.attempt(call.args, (args) => rule({ ...call, args, arg: (place) => args[place] ?? call.arg(place) }));
}
