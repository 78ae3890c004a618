import { isNumber, type Kind } from "../kinds.ts";
import { ENTRY, ITEM, WEIGHT } from "../table.ts";
import { formulaOfCall } from "./formulas.ts";
import { notePattern } from "./matching.ts";
import { computed, converted, OPAQUE, order, type Reading, scaled, type Term, termOf } from "./terms.ts";

/** The kinds of the arguments, and of the result. `same` is the first argument's value, and `kept` that value retyped. */
type Signature = readonly [
  names: string,
  takes: readonly (Kind | undefined)[],
  gives: Kind | "same" | "kept" | undefined,
];

const SIGNATURES: readonly Signature[] = [
  ["lower upper initcap btrim ltrim rtrim trim replace regexp_replace translate unaccent", ["text"], "kept"],
  ["left right lpad rpad repeat substr", ["text", "integer"], "text"],
  ["substring split_part md5 reverse overlay string_agg", ["text"], "text"],
  ["length char_length character_length octet_length ascii", ["text"], "integer"],
  ["position strpos", ["text", "text"], "integer"],
  ["starts_with regexp_like", ["text"], "boolean"],
  ["string_to_array regexp_split_to_array regexp_match regexp_matches", ["text"], "text[]"],
  ["concat concat_ws format to_char", [], "text"],
  ["sum avg stddev stddev_pop stddev_samp variance var_pop var_samp sqrt ln log exp sign", ["numeric"], "numeric"],
  ["round trunc floor ceil ceiling abs", ["numeric"], "kept"],
  ["power pow mod div corr covar_pop regr_slope atan2", ["numeric", "numeric"], "numeric"],
  ["radians degrees sin cos tan asin acos width_bucket", ["numeric"], "numeric"],
  ["count row_number rank dense_rank ntile", [], "integer"],
  ["min max any_value lag lead first_value last_value nth_value", [], "same"],
  ["bool_or bool_and every", ["boolean"], "boolean"],
  ["date_trunc", [undefined, "timestamp"], "timestamp"],
  ["timezone", [undefined, "timestamp"], "timestamp"],
  ["date_part extract", [undefined, "timestamp"], "numeric"],
  ["age", ["timestamp", "timestamp"], "interval"],
  ["now clock_timestamp statement_timestamp", [], "timestamp"],
  ["make_date", ["integer", "integer", "integer"], "date"],
  ["make_interval", [], "interval"],
  ["array_length cardinality", ["text[]"], "integer"],
  ["array_to_string unnest", ["text[]"], "text"],
];

const MOST_PIECES = 20;
const TAIL_DIGITS = 4;
const MOST_DIGITS = 255;
const BY_NAME = new Map(SIGNATURES.flatMap((signature) => signature[0].split(" ").map((name) => [name, signature])));

/** A value that is cast must hold text of that type, if it is text at all. */
export function cast(term: Term, kind: Kind | undefined): Term {
  if (kind === undefined || kind === "text") return converted(term, kind);
  // No other type gives a uuid by way of text.
  for (const field of [...term.typedBy, ...(kind === "uuid" ? term.carries : [])]) field.vote(kind, WEIGHT.cast);
  if (term.kind === undefined || term.kind === "text")
    for (const field of term.carries.length > 0 ? term.carries : term.kind ? term.parts : term.typedBy)
      if (field.content !== "integer") field.content = kind;
  // The zeros that fill up the front of the text leave its number as it is.
  return converted(term.tailOf && isNumber(kind) ? { ...term, carries: term.tailOf } : term, kind);
}

/** The member of a JSON value at a path. A number is a place in an array. */
export function jsonMember(reading: Reading, term: Term, path: readonly string[], kind: Kind): Term {
  for (const field of term.typedBy) if (!field.votes.has("json")) reading.need(termOf(field), "jsonb");
  const members = term.carries.map((field) =>
    path.reduce((owner, key) => owner.member(/^-?\d+$/.test(key) ? ITEM : key), field),
  );
  const value = computed([term], kind);
  return { ...value, carries: members, parts: members, nullWith: [...value.nullWith, ...members] };
}

function piece(whole: Term, { literal: separator }: Term, place: Term | undefined): Term {
  const result = computed([whole], "text");
  const index = Number(place?.literal);
  if (!separator || !(index >= 1 && index <= MOST_PIECES)) return result;
  const fields = whole.carries.filter(
    (field) => (field.separator ?? separator) === separator && (field.separator || field.members.size === 0),
  );
  for (const field of fields) {
    field.separator = separator;
    for (let earlier = 1; earlier <= Math.max(index, 2); earlier++) field.member(String(earlier));
  }
  return { ...result, carries: fields.map((field) => field.member(String(index))) };
}

function jsonCall(reading: Reading, name: string, [first = OPAQUE, ...rest]: readonly Term[]): Term | undefined {
  const [, family, action] =
    /^(jsonb?)_(extract_path|array_elements|array_length|each|object_keys|typeof)/.exec(name) ?? [];
  if (action === undefined) return undefined;
  const kind = family === "json" ? "json" : "jsonb";
  reading.need(first, kind);
  if (action === "each" || action === "object_keys") {
    const key = jsonMember(reading, first, [ENTRY.key], "text");
    const value = jsonMember(reading, first, [ENTRY.value], name.endsWith("_text") ? "text" : kind);
    return action === "each" ? { ...value, key } : key;
  }
  const path = action.startsWith("array") ? ["0"] : rest.map(({ literal }) => literal ?? "key");
  const member = jsonMember(reading, first, path, name.endsWith("_text") ? "text" : kind);
  if (action === "array_length") return computed([first], "integer");
  return action === "extract_path" || action === "array_elements" ? member : computed([first]);
}

function parsingCall(reading: Reading, name: string, [first = OPAQUE, format]: readonly Term[]): Term | undefined {
  if (name === "date") return cast(first, "date");
  const kind = ({ to_date: "date", to_timestamp: "timestamp", to_number: "numeric" } as const)[name];
  if (kind === undefined) return undefined;
  reading.need(first, format ? "text" : "numeric");
  const { fields, factor = 1 } = (format ? undefined : scaled(first, 1)) ?? { fields: first.carries };
  for (const field of fields) {
    field.perSecond = 1 / factor;
    field.content = format ? kind : "integer";
    field.format = format ? format.literal : "epoch";
  }
  return format ? converted(first, kind) : computed([first], kind);
}

/** A part of a text, by a pattern or by its place. The text is made to have that part. */
function cut(reading: Reading, name: string, args: readonly Term[]): Term | undefined {
  const [whole = OPAQUE, start = OPAQUE, length] = args;
  const isByPlace = start.kind === "integer" && /^substr(ing)?$/.test(name);
  if (isByPlace && Number(start.literal) > 1) {
    const digits = Math.min(Number(start.literal) - 1 + (Number(length?.literal) || TAIL_DIGITS), MOST_DIGITS);
    for (const field of whole.carries) field.digits = Math.max(field.digits, digits);
    return { ...computed(args, "text"), tailOf: whole.carries };
  }
  if (!start.kind && /^(substring|regexp_(match|matches|substr))$/.test(name) && !reading.test) {
    notePattern(reading, whole, start.literal, true);
    for (const field of whole.carries) field.isExtracted = true;
  }
  return undefined;
}

/** Learns from a call what its arguments must be, and gives its result. */
export function call(reading: Reading, name: string, args: readonly Term[]): Term {
  const special = jsonCall(reading, name, args) ?? parsingCall(reading, name, args);
  if (special) return special;
  const [first = OPAQUE, second = OPAQUE] = args;
  if (name === "generate_series") return computed([], reading.unite(args.slice(0, 2)).kind);
  const [, takes = [], gives] = BY_NAME.get(name) ?? [];
  for (const [index, kind] of takes.entries()) if (kind) reading.need(args[index], kind);
  if (name === "to_char")
    reading.need(
      first,
      /[90]/.test(second.literal ?? "") && !/YY|MM|DD/i.test(second.literal ?? "") ? "numeric" : "timestamp",
    );
  if (/^(hour|minute|second)/i.test(first.literal ?? "")) for (const field of second.typedBy) field.hasTime = true;
  const cleans = /^(lower|upper|initcap)$/.test(name) ? "case" : /^[blr]?trim$/.test(name) ? "spaces" : undefined;
  if (cleans && args.length === 1) for (const field of first.carries) field.untidy.add(cleans);
  if (name === "split_part") return piece(first, second, args[2]);
  const part = cut(reading, name, args);
  if (part) return part;
  if (gives === "same") return { ...first, literal: undefined, regrouped: true };
  if (gives === "kept") return { ...converted(first, takes[0]), suspects: isNumber(takes[0]) ? first.suspects : [] };
  if (name === "timezone" || (name === "date_trunc" && first.literal === "day")) return converted(second, gives);
  if (name === "age") order(second, first);
  const result = { ...computed(args, gives), formula: formulaOfCall(name, args) };
  if (name === "sum" || name === "avg") return { ...result, scale: scaled(first) };
  if (/^(char(acter)?_)?length$/.test(name)) return { ...result, lengthOf: first.carries };
  if (name === "now") return { ...result, isNow: true };
  if (name === "left" || name === "right") return { ...result, cutFrom: first.carries };
  if (name === "count" || name.startsWith("concat")) return { ...result, nullWith: [] };
  return gives === "numeric" && first.literal?.toLowerCase() === "year"
    ? { ...result, yearOf: second.carries }
    : result;
}
