import type { Call, Rules, Value } from "../rules/rule.ts";
import { fill } from "../rules/template.ts";
import { invalid } from "../rules/values.ts";
import type { Type } from "../types.ts";

/** Fills a template that has no aggregate in it. */
export const sql = (type: Type, template: string, ...values: Value[]): Value => fill(type, template, values, {});

/** Each rule once for each type, which takes the place of `#` in its signature. */
export function forTypes(types: readonly Type[], rules: Rules): Rules {
  return Object.fromEntries(
    Object.entries(rules).flatMap(([signature, rule]) => types.map((type) => [signature.replaceAll("#", type), rule])),
  );
}

export const MONTHS_IN: Readonly<Record<string, number>> = {
  millennium: 12_000,
  century: 1200,
  decade: 120,
  year: 12,
  quarter: 3,
  month: 1,
};

export const MICROSECONDS_IN: Readonly<Record<string, number>> = {
  week: 604_800_000_000,
  day: 86_400_000_000,
  hour: 3_600_000_000,
  minute: 60_000_000,
  second: 1_000_000,
  millisecond: 1000,
  microsecond: 1,
};

/** From the longest to the shortest. */
export const UNITS: readonly string[] = [...Object.keys(MONTHS_IN), ...Object.keys(MICROSECONDS_IN), "nanosecond"];
export const isClockUnit = (unit: string): boolean => UNITS.indexOf(unit) > UNITS.indexOf("day");

/** In the order of Postgres's `dow`. */
export const WEEKDAYS: readonly string[] = "sunday monday tuesday wednesday thursday friday saturday".split(" ");

/** A warehouse's words for date parts. */
export class Parts {
  private readonly meanings = new Map<string, string>();

  /** `spellings` has our name of each part, and the warehouse's words for it with spaces between them. */
  constructor(spellings: Readonly<Record<string, string>>) {
    for (const [part, words] of Object.entries(spellings))
      for (const word of words.split(" ")) this.meanings.set(word, part);
  }

  find(word: string): string | undefined {
    return this.meanings.get(word.toLowerCase());
  }

  /** The part that an argument names, which must be one of `allowed`. */
  at(call: Call, place: number, allowed?: readonly string[]): string {
    const word = call.constant(place);
    const part = this.find(word);
    if (part !== undefined && (allowed?.includes(part) ?? true)) return part;
    return invalid(`\`${call.name}\` does not take the date part \`${word}\` here.`);
  }
}
