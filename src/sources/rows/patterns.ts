import RandExp from "randexp";
import type { Format } from "../constraints/format.ts";
import { draw } from "./draw.ts";

/** Postgres allows no higher count in a repetition. With the budget, it keeps nested ones from filling the memory. */
const MOST_REPEATS = 255;
const MOST_CHOICES = 500;

/** What Postgres writes otherwise than JavaScript, or would be given an odd character for. */
const DIALECT: Readonly<Record<string, string>> = {
  ...{ "[:alpha:]": "a-z", "[:lower:]": "a-z", "[:upper:]": "A-Z", "[:digit:]": "0-9", "[:alnum:]": "a-z0-9" },
  ...{ "[:xdigit:]": "a-f0-9", "[:space:]": " ", "[:punct:]": "!", "\\s": " ", "(?i)": "" },
  ...{ "\\m": "", "\\M": "", "\\y": "", "\\A": "", "\\Z": "" },
};

/** A text that the regular expression matches, the same for the same seed. The expression is never run. */
export function matchOf(pattern: string, seed: number, isDigits: boolean): string | undefined {
  let choices = 0;
  try {
    const maker = new RandExp(pattern.replace(/\[:\w+:\]|\\.|\(\?i\)|(?<=[*+}])\?/g, inJavaScript));
    maker.max = 3;
    maker.defaultRange.subtract(0, 127);
    const [first, last] = isDigits ? ["1", "9"] : ["a", "z"];
    maker.defaultRange.add(first.charCodeAt(0), last.charCodeAt(0));
    maker.randInt = (low, high) => {
      if (low > MOST_REPEATS || ++choices > MOST_CHOICES) throw new RangeError("The text would be too long.");
      // A digit is never 0, which could be a divisor or be lost at the front of a number.
      const least = low === 0 && high === 9 ? 1 : low;
      return least + (draw(seed, choices) % (Math.min(high, MOST_REPEATS) - least + 1));
    };
    return maker.gen();
  } catch {
    // Postgres judges the expression when the model runs.
    return undefined;
  }
}

const inJavaScript = (piece: string): string => (piece === "?" ? "" : (DIALECT[piece] ?? piece));

/** A text for one of the column's patterns, when this row is to have one. */
export function patterned({ patterns, content }: Format, passes: boolean, pick: number): string | undefined {
  const having = (...roles: string[]): string[] =>
    [...patterns].filter(([, role]) => roles.includes(role)).map(([pattern]) => pattern);
  const occasional = pick % 3 === 0 ? (passes ? having("seen") : having("seen", "dropped")) : [];
  const [choices = []] = [having("rule"), passes ? having("kept") : [], occasional].filter(({ length }) => length > 0);
  const pattern = choices[draw(pick) % choices.length];
  return pattern === undefined ? undefined : matchOf(pattern, pick, content !== undefined);
}
