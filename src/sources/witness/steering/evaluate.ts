import { memoized } from "../../../memoized.ts";
import { DAY, magnitude } from "../../magnitude.ts";
import { HOUR, MINUTE, SECOND } from "../pool.ts";
import { converted, type Datum, finite, isLike, itemsOf, jsonOf, memberOf } from "./data.ts";
import type { Term } from "./terms.ts";

const STRICT = new Set(["not", "compare", "like", "arithmetic", "call", "member", "item"]);
const MONTHS_IN: Readonly<Record<string, number>> = { month: 1, quarter: 3, year: 12 };
const SPANS: Readonly<Record<string, number>> = { day: DAY, hour: HOUR, minute: MINUTE, second: SECOND };
/** The epoch was a Thursday. */
const FIRST_MONDAY = 4 * DAY;

function truncated(unit: string, time: number): number {
  const [date, months] = [new Date(time), MONTHS_IN[unit]];
  if (months) return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - (date.getUTCMonth() % months));
  if (unit === "week") return time - ((time - FIRST_MONDAY) % (7 * DAY));
  return time - (time % (SPANS[unit] ?? 1));
}

/** The parts of a moment that `extract` takes, each with the span that one more of it adds. */
export const PARTS = new Map<string, readonly [read: (date: Date) => number, span: number]>([
  ["year", [(date) => date.getUTCFullYear(), 365.25 * DAY]],
  ["quarter", [(date) => Math.floor(date.getUTCMonth() / 3) + 1, 91.3 * DAY]],
  ["month", [(date) => date.getUTCMonth() + 1, 30.44 * DAY]],
  ["day", [(date) => date.getUTCDate(), DAY]],
  ["dow", [(date) => date.getUTCDay(), DAY]],
  ["isodow", [(date) => date.getUTCDay() || 7, DAY]],
  ["doy", [(date) => Math.floor((date.getTime() - Date.UTC(date.getUTCFullYear(), 0)) / DAY) + 1, DAY]],
  ["hour", [(date) => date.getUTCHours(), HOUR]],
  ["minute", [(date) => date.getUTCMinutes(), MINUTE]],
]);

const clockOf = memoized(
  (timeZone: string) => new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "medium" }),
);

/** How far the zone's clocks are ahead of UTC. A zone that is not known counts as UTC. */
function offsetIn(zone: string, time: number): number {
  try {
    return zone.includes("/") ? magnitude(clockOf(zone).format(time)) - Math.floor(time / 1000) * 1000 : 0;
  } catch {
    return 0;
  }
}

const atPlaces =
  (round: (value: number) => number) =>
  (value: Datum, places: Datum = 0): number =>
    Number(places) > 8 ? Number(value) : round(Number(value) * 10 ** Number(places)) / 10 ** Number(places);

export const indexOfPart = (place: Datum): number => Number(place) - (Number(place) > 0 ? 1 : 0);

/** The start and end of what `substr`, `left` or `right` takes, as `slice` counts them. */
export function rangeOf(name: string, [first, length]: readonly Datum[]): [start: number, end?: number] {
  if (name !== "substr") return name === "left" ? [0, Number(first)] : [-Number(first)];
  const start = Number(first) - 1;
  return length === undefined ? [Math.max(start, 0)] : [Math.max(start, 0), start + Number(length)];
}

/** The functions that are worked out here. All give NULL for NULL. */
const FUNCTIONS = new Map<string, (...args: Datum[]) => Datum>([
  ["lower", (text) => String(text).toLowerCase()],
  ["upper", (text) => String(text).toUpperCase()],
  [
    "initcap",
    (text) =>
      String(text)
        .toLowerCase()
        .replace(/\b\w/g, (letter) => letter.toUpperCase()),
  ],
  ["btrim", (text) => String(text).trim()],
  ["ltrim", (text) => String(text).trimStart()],
  ["rtrim", (text) => String(text).trimEnd()],
  ["replace", (text, part, other) => (part === "" ? text : String(text).replaceAll(String(part), () => String(other)))],
  ["split_part", (text, separator, place) => String(text).split(String(separator)).at(indexOfPart(place)) ?? ""],
  ...["substr", "left", "right"].map(
    (name) => [name, (text: Datum, ...numbers: Datum[]) => String(text).slice(...rangeOf(name, numbers))] as const,
  ),
  ["string_to_array", (text, separator) => String(text).split(String(separator))],
  ["length", (text) => String(text).length],
  ["strpos", (text, part) => String(text).indexOf(String(part)) + 1],
  ["position", (text, part) => String(text).indexOf(String(part)) + 1],
  ["||", (left, right) => (Array.isArray(left) ? left.concat(itemsOf(right) ?? right) : `${left}${right}`)],
  ["typeof", (value) => (itemsOf(value) ? "array" : typeof value)],
  ["array_length", (value) => itemsOf(value)?.length],
  ["abs", (value) => Math.abs(Number(value))],
  ["%", (value, divisor) => finite(Number(value) % Number(divisor))],
  ["^", (value, power) => finite(Number(value) ** Number(power))],
  ["epoch", (value) => value],
  ["floor", atPlaces(Math.floor)],
  ["ceil", atPlaces(Math.ceil)],
  ["round", atPlaces(Math.round)],
  ["trunc", atPlaces(Math.trunc)],
  ["to local", (zone, time) => Number(time) + offsetIn(String(zone), Number(time))],
  ["from local", (zone, time) => Number(time) - offsetIn(String(zone), Number(time))],
  ["part of", (unit, time) => PARTS.get(String(unit))?.[0](new Date(Number(time)))],
  ["date_trunc", (unit, time) => truncated(String(unit).toLowerCase(), Number(time))],
]);

const ARITHMETIC: Readonly<Record<string, (left: number, right: number) => number>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
};

/** Whether the value of that call is worked out, and not guessed. */
export const isExact = ({ name }: Pick<Term, "name">): boolean => name === "cast" || FUNCTIONS.has(name);

/** Whether an argument may be a pattern, a separator or a format. */
export const isSetting = ({ op, value }: Term): boolean => op === "literal" && typeof value === "string";

/** The regular expression by which a call picks a part of its text. */
export function patternOf({ op, name, args, family }: Term): string | undefined {
  const picks =
    op === "call" && (family === "text" || family === "json") && /match|^substring$|regexp_(substr|extract)/.test(name);
  return picks ? args.find(isSetting)?.value?.toString() : undefined;
}

/** The argument that a function which is not known is taken to give back. None, where a pattern picks a part of it. */
export function passedOn({ name, args, family }: Term): Term | undefined {
  const subject = args.find((arg) => !arg.isConstant) ?? args.find((arg) => arg.family === family && family !== "text");
  if (family === "boolean" || (family === "number" && subject?.family === "moment")) return undefined;
  const picksPart = subject?.family !== family || (family === "text" && /match|substr|extract|part/.test(name));
  return picksPart && args.some(isSetting) ? undefined : subject;
}

/** The text that a call reads a number or a moment from. */
export function parsedBy({ op, name, args: [text], family }: Term): Term | undefined {
  const isParsing = op === "call" && /^(cast|to_(date|timestamp|number))$/.test(name);
  return isParsing && text?.family === "text" && (family === "number" || family === "moment") ? text : undefined;
}

/** Whether Postgres has said what the call gives for these arguments. */
export const isAnswered = ({ question }: Term, values: readonly Datum[]): boolean =>
  question !== undefined && question.answers.size > 0 && question.answers.has(jsonOf(values));

function called(term: Term, values: readonly Datum[]): Datum {
  const { name, args, family } = term;
  const exact = FUNCTIONS.get(name);
  if (exact) return values.includes(undefined) ? undefined : exact(...values);
  if (isAnswered(term, values)) return term.question?.answers.get(jsonOf(values));
  // A word gives NULL or an error, and either way no value.
  if (parsedBy(term)?.isConstant === false && typeof values[0] === "string" && !/\d/.test(values[0])) return null;
  // Most texts do not match.
  if (name !== "cast" && patternOf(term) !== undefined) return null;
  const subject = name === "cast" ? args[0] : passedOn(term);
  return subject && converted(values[args.indexOf(subject)], subject.family, family);
}

export function compared(operator: string, left: Datum, right: Datum): boolean {
  if (left === right) return operator !== "<";
  return operator !== "=" && (left as number) < (right as number);
}

/** Whether a NULL in any argument makes it NULL. */
export const isStrict = ({ op }: Term): boolean => STRICT.has(op);

/** The value of a term for which `isStrict` holds. */
export function applied(term: Term, values: readonly Datum[]): Datum {
  if (values.includes(null)) return null;
  if (term.op === "call") return called(term, values);
  if (values.includes(undefined)) return undefined;
  const [first, second] = values;
  switch (term.op) {
    case "not":
      return !first;
    case "compare":
      return compared(term.name, first, second);
    case "like":
      return isLike(String(first), String(second));
    case "arithmetic":
      return finite(ARITHMETIC[term.name]?.(Number(first), Number(second)) ?? Number.NaN);
    case "member":
      return memberOf(first, term.value as string | number);
    default:
      return (first instanceof Map ? first.get(term.name) : term.name === "" ? itemsOf(first)?.[0] : undefined) ?? null;
  }
}

/** The place among a `case`'s arguments of the result that it gives. A condition that is not known counts as false. */
export function branchTaken({ args }: Term, datumOf: (arg: Term) => Datum): number {
  const place = args.findIndex((arg, at) => at % 2 === 0 && at < args.length - 1 && datumOf(arg) === true);
  return place < 0 ? args.length - 1 : place + 1;
}

/** The value of a term, with SQL's NULLs, where each table has at most one row. */
export function evaluated(term: Term, datumOf: (arg: Term) => Datum): Datum {
  const { op, args } = term;
  if (isStrict(term)) return applied(term, args.map(datumOf));
  if (op === "and" || op === "or") {
    const values = args.map(datumOf);
    if (values.includes(op === "or")) return op === "or";
    return values.includes(undefined) ? undefined : values.includes(null) ? null : op === "and";
  }
  const subject = args[op === "case" ? branchTaken(term, datumOf) : 0];
  if (!subject) return term.value;
  const value = datumOf(subject);
  if (op === "is-null") return value === null;
  return op === "sample" ? memberOf(term.value, Number(value)) : value;
}
