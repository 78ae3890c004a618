import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { invalid } from "../rules/values.ts";
import { kindOf, type Type } from "../types.ts";
import { sql } from "./dates-units.ts";
import { converted, NOW, shortClock, wallOf } from "./dates-zones.ts";

/** The casts from each of these date and time types to each of the others. */
export function castsBetween(sources: readonly Type[], targets: readonly Type[]): Rules {
  const rule: Rule = (call) => converted(call.arg(0), kindOf(call.returns));
  return Object.fromEntries(sources.flatMap((from) => targets.map((to) => [`cast(${from}) -> ${to}`, rule])));
}

/** Casts that the warehouse does not have. */
export function refusedCasts(sources: readonly Type[], targets: readonly Type[]): Rules {
  const rule: Rule = (call) =>
    invalid(`There is no cast from ${call.nameOf(call.arg(0).type)} to ${call.nameOf(call.returns)}.`);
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

/** The argument as a date or a time. A text or a variant is read as `otherwise`. */
export function momentAt(call: Call, place: number, otherwise: Type = "timestamp"): Value {
  const value = call.arg(place);
  const kind = kindOf(value.type);
  if (["date", "time", "timestamp", "instant", "zoned"].includes(kind)) return value;
  if (["text", "json", "null", "unknown"].includes(kind)) return call.cast(value, otherwise);
  return invalid(`Argument ${place + 1} of \`${call.name}\` must be a date or a time.`);
}

/** `2024-03-05 10:20:30.25`, as Postgres prints it whatever its settings. `utc` follows an instant. */
export function plainText(value: Value, utc = "+00"): Value {
  const pieces = [value.type !== "time" && "to_char($1, 'YYYY-MM-DD')", value.type !== "date" && shortClock("$1")];
  const template = pieces.filter(Boolean).join(" || ' ' || ");
  return sql("text", value.type === "instant" ? `${template} || '${utc}'` : template, wallOf(value));
}
