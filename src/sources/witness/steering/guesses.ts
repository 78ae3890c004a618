import { DAY } from "../../magnitude.ts";
import { matchOf } from "../../rows/patterns.ts";
import { formatMoment } from "../../rows/values.ts";
import { SECOND } from "../pool.ts";
import type { Random } from "../random.ts";
import { FRACTIONS, NUMBERS, ODD_TEXTS, WORDS } from "../values.ts";
import { converted, type Datum, type Family, finite, isGiven, itemsOf } from "./data.ts";
import { applied, indexOfPart, isExact, isSetting, PARTS, patternOf, rangeOf } from "./evaluate.ts";
import type { Term } from "./terms.ts";

/** A group of a regular expression that captures, and has no other inside. */
const CAPTURE = /(?<!\\)\((?!\?)(?:\\.|\[[^\]]*\]|[^()\\[])*\)/g;
const MARK = "QXQ";
const LONGEST_TEXT = 2000;
const MOST_PARTS = 20;
const OF_TYPE = new Map<string, Datum>(
  Object.entries({ array: [], object: {}, string: "amber", number: 1, boolean: true }),
);

/** The pattern in three parts, with its last group in the middle, or else the whole. */
function aroundCapture(pattern: string): [before: string, capture: string, after: string] {
  const last = [...pattern.matchAll(CAPTURE)].at(-1);
  return last ? [pattern.slice(0, last.index), last[0], pattern.slice(last.index + last[0].length)] : ["", pattern, ""];
}

/** Suggests values, and arguments for which a function may give a value. The caller checks what it can. */
export class Guesses {
  constructor(
    private readonly random: Random,
    private readonly now: number,
  ) {}

  plain(family: Family): Datum {
    const { random } = this;
    if (family === "moment") return this.now - (20 + random.below(9)) * DAY;
    if (family === "number") return 1 + random.below(9);
    return family === "boolean" ? random.chance(0.5) : random.of(WORDS);
  }

  unusual(family: Family, present: Datum): Datum {
    const { random } = this;
    if (family === "text") return random.of(ODD_TEXTS);
    if (family !== "number") return this.beyond(present ?? this.plain(family), family, random.of([1, -1]));
    return random.of([random.of(NUMBERS), random.of(FRACTIONS), Number(present ?? 0) + random.of([0.5, 0.4, -0.5])]);
  }

  /** A value above the given one, or for a `direction` of -1 below it: mostly close by. */
  beyond(value: Datum, family: Family, direction: number): Datum {
    const { random } = this;
    if (typeof value === "string") return direction > 0 ? `${value}${random.of(WORDS)}` : value.slice(0, -1);
    if (typeof value !== "number") return direction > 0;
    const step =
      family === "moment"
        ? random.of([SECOND, DAY, DAY, 2 * DAY, 9 * DAY, 45 * DAY, 400 * DAY])
        : random.of([0.01, 0.5, 1, 1, 2, Math.abs(value) / 8, Math.abs(value) / 2, 10]);
    return value + direction * step;
  }

  /** What a call that picks by a pattern may give. */
  picked(call: Term): Datum {
    const pattern = patternOf(call);
    const text = pattern && this.matching(aroundCapture(pattern)[1]);
    return text && call.family === "json" ? Array.from({ length: 4 }, () => text) : text || undefined;
  }

  /** Digits in several runs are mostly a date that is about to be cast, so they get values that any part of one can have. */
  private matching(pattern: string): string | undefined {
    const { random } = this;
    const text = matchOf(pattern, random.below(1000), false);
    if (!text || !/\d\D+\d+\D+\d/.test(text) || random.chance(0.2)) return text;
    return text.replace(/\d+/g, (run) =>
      run.length === 4 ? "2024" : String(1 + random.below(9)).padStart(run.length, "0"),
    );
  }

  /** The operand at `place` that gives the result with the `other`. */
  operand(operator: string, place: number, result: Datum, other: Datum): Datum {
    if (typeof result !== "number" || typeof other !== "number") return undefined;
    if (operator === "+") return result - other;
    if (operator === "*") return finite(result / other);
    if (operator === "-") return place === 0 ? result + other : other - result;
    return finite(place === 0 ? result * other : other / result);
  }

  /** `values` are those that the arguments have now. */
  argument(call: Term, subject: Term, result: Datum, values: readonly Datum[]): Datum {
    const { random } = this;
    const { name, family } = call;
    if (!isGiven(result)) return result;
    if (name === "part of") {
      const start = Number(values[1] ?? this.plain("moment"));
      const steps = Math.round(Number(result)) - Number(applied(call, [values[0], start]));
      return start + steps * (PARTS.get(String(values[0]))?.[1] ?? 0);
    }
    if (name === "epoch") return result;
    if (name === "length") {
      const signs = subject.family === "text" && random.chance(0.6) ? "abcdefghijklmnopqrstuvwxyz" : "123456789";
      return converted("".padEnd(Math.min(Math.ceil(Number(result)), LONGEST_TEXT), signs), "text", subject.family);
    }
    const listed = !isExact(call) && this.listed(call, subject);
    if (listed) return listed;
    if (name === "typeof") return OF_TYPE.get(String(result));
    if (name === "array_length")
      return Array.from({ length: Math.min(Number(result), MOST_PARTS) }, () => random.of(WORDS));
    const spliced = subject === call.args[0] && typeof result === "string" && this.spliced(name, result, values);
    if (spliced) return converted(spliced, "text", subject.family);
    const setting = random.pick(call.args.filter(isSetting))?.value;
    if (subject.family === "text" && name !== "cast") {
      if (typeof setting === "string" && (family !== "text" || !isExact(call))) return this.text(call, setting, result);
      if (typeof result === "number" && result < 40 && random.chance(0.2))
        return "".padEnd(Math.min(result, LONGEST_TEXT), "abcdefghijklmnopqrstuvwxyz");
      if (typeof result === "string" && name === "||") {
        const [left, right] = values.map(String);
        return subject === call.args[0]
          ? result.slice(0, result.length - (right?.length ?? 0))
          : result.slice(left?.length);
      }
      if (typeof result === "string")
        return random.of([result, result, result.toLowerCase(), result.toUpperCase(), ` ${result} `]);
    }
    if (name.endsWith(" local")) return 2 * Number(result) - Number(applied(call, [values[0], result]));
    if (subject.family === "number" && typeof result === "number" && name !== "cast")
      return name === "abs" ? random.of([result, -result]) : result + random.of([0, 0.5, -0.5]);
    // JSON holds a text as it is.
    return subject.family === "json" && family === "text" ? result : converted(result, family, subject.family);
  }

  /** A function of a list and a value most likely looks for the one in the other. */
  private listed({ args, family }: Term, subject: Term): Datum {
    const constant = args.length === 2 && family !== "json" ? args.find(({ op }) => op === "literal") : undefined;
    const items = itemsOf(constant?.value);
    if (items) return this.random.pick(items);
    return constant && subject.family === "json" && family !== "text" ? [constant.value] : undefined;
  }

  /** The text with another part where the function takes one, so that its other parts stay. */
  private spliced(name: string, part: string, [whole, ...settings]: readonly Datum[]): string | undefined {
    const text = isGiven(whole) && this.random.chance(0.8) ? String(whole) : "";
    if (name === "split_part") {
      const [separator, index] = [String(settings[0]), indexOfPart(settings[1])];
      const parts = text.split(separator);
      const length = Math.min(Math.max(parts.length, index + 1, -index), MOST_PARTS);
      return Array.from({ length }, (_, place) =>
        place === (index + length) % length ? part : (parts[place] ?? "x"),
      ).join(separator);
    }
    if (!["substr", "left", "right"].includes(name)) return undefined;
    const [start, end] = rangeOf(name, settings);
    const before = text.slice(0, start).padEnd(Math.min(start, LONGEST_TEXT), "1");
    return `${before}${part}${end === undefined ? "" : text.slice(end) || this.random.of(["", "1"])}`;
  }

  /** A text from which the `setting`, as a pattern or a separator, takes the result. */
  private text(call: Term, setting: string, result: Datum): Datum {
    const { random } = this;
    const word = (): string => random.of(WORDS);
    const match = (pattern: string): string => this.matching(pattern) ?? pattern;
    if (typeof result === "boolean") return result ? match(setting) : undefined;
    if (call.family === "moment")
      return Number.isNaN(new Date(Number(result)).getTime())
        ? undefined
        : formatMoment(Number(result), "timestamp", setting);
    if (typeof result === "number" && isExact(call))
      return result > 0 ? `${"".padEnd(Math.min(result - 1, LONGEST_TEXT), "x")}${setting}${word()}` : word();
    const parts = itemsOf(result) ?? [result];
    if (patternOf(call) !== undefined) {
      const [before, , after] = aroundCapture(setting);
      return match(`${before}${MARK}${after}`).replace(MARK, () => String(parts.at(-1)));
    }
    if (typeof result === "object") return parts.join(setting);
    const place = call.args.find(({ op, family }) => op === "literal" && family === "number")?.value;
    const before = Array.from({ length: Math.min(Number(place ?? 1 + random.below(2)) - 1, MOST_PARTS) }, word);
    return [...before, result, ...(random.chance(0.5) ? [word()] : [])].join(setting);
  }
}
