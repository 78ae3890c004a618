import type { Kind } from "../kinds.ts";
import { memberOf } from "../schema/tables.ts";
import { castTo } from "./casts.ts";
import { compare, type Keeps } from "./comparisons.ts";
import { formulaOf } from "./formulas.ts";
import { jsonCall } from "./json.ts";
import { fromSimilar, recordPattern } from "./matching.ts";
import {
  anyOf,
  computed,
  converted,
  type Derivation,
  derivedAs,
  gather,
  heldBy,
  type Provenance,
  scaled,
  UNTRACED,
} from "./provenance.ts";
import type { Recorder } from "./recorder.ts";

const MOST_PIECES = 20;
const TAIL_DIGITS = 4;
const MOST_DIGITS = 255;
const ZONES = ["UTC", "Europe/Paris", "America/New_York"];

/** A call of a function, with its arguments traced. */
export interface TracedCall {
  readonly name: string;
  readonly args: readonly Provenance[];
  /** The type of its result. */
  readonly gives: Kind | undefined;
  readonly keeps: Keeps;
}

/** Records what a call says beyond the types of its arguments, and gives its result. */
export type Handler = (recorder: Recorder, first: Provenance, call: TracedCall) => Provenance;

export const resultOf = ({ name, args, gives }: TracedCall): Provenance => ({
  ...computed(args, gives),
  formula: formulaOf(name, args),
});

const deriving =
  (as: Derivation): Handler =>
  (_, { carries }, call) => ({ ...resultOf(call), derived: { as, from: carries } });

/** A function that leaves a text much as it is. */
const tidying =
  (of?: "case" | "spaces"): Handler =>
  (recorder, text, { args }) => {
    recorder.need(text, "text");
    if (of && args.length === 1) recorder.add(text.carries, { kind: "cleaned", of });
    return converted(text, "text");
  };

const parsing =
  (kind: Kind): Handler =>
  (recorder, text, { args: [, template] }) => {
    if (template) {
      recorder.convert(text, { kind: "parsed", content: kind, template: template.literal, perSecond: 1 });
      return converted(text, kind);
    }
    const { columns, factor } = scaled(text, 1);
    recorder.add(columns, { kind: "parsed", content: "integer", template: "epoch", perSecond: 1 / factor });
    return computed([text], kind);
  };

const splitPart: Handler = (recorder, whole, { args: [, delimiter, place] }) => {
  const [result, separator, index] = [computed([whole], "text"), delimiter?.literal, Number(place?.literal)];
  if (!separator || !(index >= 1 && index <= MOST_PIECES)) return result;
  for (let piece = 1; piece <= Math.max(index, 2); piece++)
    recorder.add(whole.carries, { kind: "member", key: String(piece), separator });
  return { ...result, carries: whole.carries.map((column) => memberOf(column, String(index), separator)) };
};

/** `regexp_match(x, 'n=(\d+)')`: the text is made to have that part. */
const extracting: Handler = (recorder, whole, call) => {
  const [, pattern = UNTRACED] = call.args;
  if (!pattern.kind && !recorder.isTest) {
    recordPattern(recorder, whole, pattern.literal, true);
    recorder.add(whole.carries, { kind: "extracted" });
  }
  return resultOf(call);
};

const substring: Handler = (recorder, whole, call) => {
  const [, start = UNTRACED, length] = call.args;
  if (!start.kind && call.name === "substring") return extracting(recorder, whole, call);
  if (start.kind !== "integer" || !(Number(start.literal) > 1)) return resultOf(call);
  const count = Math.min(Number(start.literal) - 1 + (Number(length?.literal) || TAIL_DIGITS), MOST_DIGITS);
  recorder.add(whole.carries, { kind: "digits", count });
  return deriving("tail")(recorder, whole, call);
};

/** `date_trunc('day', x)` or `extract(year from x)`. */
const ofTimeUnit: Handler = (recorder, { literal }, call) => {
  const [unit = "", moment = UNTRACED] = [literal?.toLowerCase(), call.args[1]];
  if (/^(hour|minute|second)/.test(unit)) recorder.add(moment.typedBy, { kind: "time-of-day" });
  // Dates are a number of days apart, which has no parts.
  recorder.vote(derivedAs(moment, "difference"), "timestamp", "decisive");
  if (call.name === "date_trunc") return unit === "day" ? converted(moment, "timestamp") : resultOf(call);
  return unit === "year" ? deriving("year")(recorder, moment, call) : resultOf(call);
};

const nullIf: Handler = (recorder, value, { args: [, placeholder = UNTRACED] }) => {
  const { kind, literal, at } = placeholder;
  recorder.suspect([at], [value, placeholder]);
  // A placeholder such as '' is only there to be taken out, and says that the column is text.
  if (!kind && literal !== undefined) recorder.need(value, "text");
  else recorder.unify([value, placeholder]);
  if (literal !== undefined && !recorder.isTest) recorder.add(value.carries, { kind: "placeholder", value: literal });
  return { ...value, literal: undefined, isGuarded: Number(literal) === 0 };
};

const coalesce: Handler = (recorder, { carries }, { args }) => {
  recorder.unify(args);
  return { ...anyOf(args), carries, nullWith: args.at(-1)?.nullWith ?? [] };
};

const extreme: Handler = (recorder, first, { name, args }) => {
  // A cap only shows on a value above it.
  if (name === "least") for (const cap of args.slice(1)) compare(recorder, first, ">", cap, undefined);
  recorder.unify(args);
  return { ...anyOf(args), carries: [] };
};

const series: Handler = (recorder, _, { args }) => {
  const ends = args.slice(0, 2);
  recorder.unify(ends);
  recorder.add(gather(ends, "parts"), { kind: "on-calendar" });
  return { ...computed([], anyOf(ends).kind), isSeries: true };
};

const toChar: Handler = (recorder, value, call) => {
  const template = call.args[1]?.literal ?? "";
  recorder.need(value, /[90]/.test(template) && !/YY|MM|DD/i.test(template) ? "numeric" : "timestamp");
  return resultOf(call);
};

const regexpLike: Handler = (recorder, text, call) => {
  recordPattern(recorder, text, call.args[1]?.literal, call.keeps);
  return resultOf(call);
};

export function recordZone(recorder: Recorder, zone: Provenance): void {
  recorder.add(heldBy(zone), { kind: "named", values: ZONES });
}

const age: Handler = (recorder, later, call) => {
  recorder.order(call.args[1] ?? UNTRACED, later);
  return resultOf(call);
};

/** `avg(x - y)` of moments takes intervals as well as days, so only its own use tells which they are. */
export const addsUpDifferences = (name: string, value: Provenance): boolean =>
  (name === "sum" || name === "avg") && derivedAs(value, "difference").length > 0;

const HANDLERS: Readonly<Record<string, Handler>> = {
  "lower upper initcap": tidying("case"),
  "btrim ltrim rtrim": tidying("spaces"),
  "replace regexp_replace translate unaccent": tidying(),
  "round trunc floor ceil ceiling abs": (_, number) => ({ ...converted(number, "numeric"), suspects: number.suspects }),
  "min max any_value lag lead first_value last_value nth_value": (_, value) => ({
    ...value,
    literal: undefined,
    regrouped: true,
  }),
  "sum avg": (_, number, call) =>
    addsUpDifferences(call.name, number)
      ? { ...computed([number]), derived: number.derived }
      : { ...resultOf(call), scale: scaled(number) },
  "count concat concat_ws": (_, __, call) => ({ ...resultOf(call), nullWith: [] }),
  "length char_length character_length": deriving("length"),
  "left right": deriving("affix"),
  "substring substr": substring,
  "regexp_match regexp_matches regexp_substr": extracting,
  regexp_like: regexpLike,
  similar_to_escape: (_, { literal }) => ({ ...UNTRACED, literal: literal && fromSimilar(literal) }),
  split_part: splitPart,
  to_char: toChar,
  to_number: parsing("numeric"),
  to_date: parsing("date"),
  to_timestamp: parsing("timestamp"),
  date: (recorder, value) => castTo(recorder, value, "date"),
  "date_trunc date_part extract": ofTimeUnit,
  timezone: (recorder, first, { args: [, moment] }) => {
    if (moment) recordZone(recorder, first);
    return converted(moment ?? first, "timestamp");
  },
  "row_number seq1 seq2 seq4 seq8": (_, __, call) => ({ ...resultOf(call), isSeries: true }),
  age,
  current_date: () => ({ ...UNTRACED, kind: "date", isNow: true }),
  "now current_timestamp localtimestamp": () => ({ ...UNTRACED, kind: "timestamp", isNow: true }),
  unnest: (_, __, { args, gives = "text" }) => computed(args, gives),
  generate_series: series,
  nullif: nullIf,
  coalesce,
  "least greatest": extreme,
};

/** A key of the table has several names, with spaces between them. */
export function byName<Entry>(table: Readonly<Record<string, Entry>>): Map<string, Entry> {
  return new Map(Object.entries(table).flatMap(([names, entry]) => names.split(" ").map((name) => [name, entry])));
}

const BY_NAME = byName(HANDLERS);

/** Records what a call says of its arguments' values, and gives its result. */
export function traceCall(recorder: Recorder, call: TracedCall): Provenance {
  const { name, args } = call;
  return BY_NAME.get(name)?.(recorder, args[0] ?? UNTRACED, call) ?? jsonCall(recorder, name, args) ?? resultOf(call);
}
