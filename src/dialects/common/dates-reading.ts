import { quoteText } from "../../sql/quoting.ts";
import { routine } from "../rules/routines.ts";
import type { Value } from "../rules/rule.ts";
import { literal } from "../rules/values.ts";
import type { Type } from "../types.ts";
import { sql, WEEKDAYS } from "./dates-units.ts";
import { FIRST_INSTANT, UTC, ZONE, ZONED, zoneOf } from "./dates-zones.ts";

/** A way to spell a date or a piece of one. */
export interface Spelling {
  /** One of Postgres's regular expressions. Case is ignored. */
  readonly pattern: string;
  /** For each of its groups, PL/pgSQL that sets the variables of `readerOf` from the group's text, which is `#`. */
  readonly steps: readonly string[];
}

type Piece = Spelling | string;

const spellingOf = (piece: Piece): Spelling => (typeof piece === "string" ? { pattern: piece, steps: [] } : piece);
export const group = (pattern: string, step: string): Spelling => ({ pattern: `(${pattern})`, steps: [step] });

function joined(pieces: readonly Piece[], separator: string, suffix = ""): Spelling {
  const all = pieces.map(spellingOf);
  const pattern = `(?:${all.map((piece) => piece.pattern).join(separator)})${suffix}`;
  return { pattern, steps: all.flatMap(({ steps }) => steps) };
}

export const sequence = (...pieces: Piece[]): Spelling => joined(pieces, "");
export const optional = (...pieces: Piece[]): Spelling => joined(pieces, "", "?");
export const either = (...pieces: Piece[]): Spelling => joined(pieces, "|");
export const exactly = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, "\\$&");

/** As many digits as there are, up to `most`. None is given back to the next piece. */
export function digits(least: number, most: number): string {
  return least === most ? `[0-9]{${most}}` : `[0-9]{${most}}|[0-9]{${least},${most - 1}}(?![0-9])`;
}

const RANGES = { y: [1, 99_999], mo: [1, 12], d: [1, 31], doy: [1, 366], h: [0, 23], mi: [0, 59], s: [0, 59] } as const;
export type Variable = keyof typeof RANGES;

export function numeral(
  variable: Variable,
  least = 1,
  most = 2,
  range: readonly number[] = RANGES[variable],
): Spelling {
  return group(digits(least, most), `${variable} := #; ok := ok and ${variable} between ${range.join(" and ")};`);
}

/** A year of two digits, in the hundred years from `first`. */
export const shortYear = (first: number, least = 1): Spelling =>
  group(digits(least, 2), `y := ${first} + (#::int + ${100 - (first % 100)}) % 100;`);

export const fraction = (least = 1, most = 9): Spelling => group(digits(least, most), "us := rpad(#, 6, '0');");

const MONTH_NAMES = "january february march april may june july august september october november december".split(" ");
const SHORT_MONTHS = MONTH_NAMES.map((name) => name.slice(0, 3));
const monthNamed = (names: readonly string[]): Spelling =>
  group(names.join("|"), `mo := array_position('{${SHORT_MONTHS}}', lower(left(#, 3)));`);

export const MONTH = {
  short: monthNamed(SHORT_MONTHS),
  full: monthNamed(MONTH_NAMES),
  any: monthNamed([...MONTH_NAMES, ...SHORT_MONTHS]),
};
const SHORT_DAYS = WEEKDAYS.map((name) => name.slice(0, 3));
const dayNamed = (names: readonly string[]): Spelling =>
  group(names.join("|"), `weekday := array_position('{${SHORT_DAYS}}', lower(left(#, 3))) - 1;`);

export const WEEKDAY = {
  short: dayNamed(SHORT_DAYS),
  full: dayNamed(WEEKDAYS),
  any: dayNamed([...WEEKDAYS, ...SHORT_DAYS]),
};

/** AM or PM, which makes the hour before it one of twelve. */
export const meridiem = (pattern = "[ap]m"): Spelling =>
  group(pattern, "pm := lower(left(#, 1)) = 'p'; twelve := twelve or h <= 12;");
export const zone = (pattern: string, lookUp = ZONE): Spelling => group(pattern, `zone := ${lookUp}(#);`);
export const OFFSET = zone("z|[-+][0-9]{1,2}(?::?[0-9]{2})?");
export const zoneName = (lookUp?: string): Spelling => zone("[a-z][-+a-z0-9_/:]*", lookUp);
export const ISO_DATE = sequence(numeral("y", 4, 4), "-", numeral("mo"), "-", numeral("d"));

/** The function that reads the first of the spellings that fits. The text's own zone wins over its second argument. */
function readerOf(spellings: readonly Spelling[], type: Type, { year = 1970, overflows }: ReadOptions): string {
  const attempts = spellings.map(({ pattern, steps }) => {
    const run = steps.map(
      (step, at) => `if m[${at + 1}] is not null then ${step.replaceAll("#", `m[${at + 1}]`)} end if;`,
    );
    return `m := regexp_match($1, ${quoteText(`^${pattern}$`)}, 'i');
      if m is not null then ${run.join(" ")} exit found; end if;`;
  });
  const instant = `${FIRST_INSTANT}(wall, zone)`;
  const [returns, result] = {
    instant: ["timestamptz", instant],
    zoned: ["text", `${ZONED}(wall, date_part('epoch', wall - timezone('UTC', ${instant}))::int8)`],
  }[type] ?? ["timestamp", "wall"];
  const day = overflows ? "make_date(y, 1, 1) + make_interval(months => mo - 1, days => d - 1)" : "make_date(y, mo, d)";
  const body = `declare
    m text[]; ok bool := true; y int := ${year}; mo int := 1; d int := 1; doy int; h int := 0; mi int := 0;
    s int := 0; us int := 0; pm bool; twelve bool := false; wall timestamp; zone text := $2;
    week int; weekday int; first_day int; iso_year int; day date;
  begin
    <<found>> begin ${attempts.join("\n")} ok := false; end;
    if not ok or doy > date_part('doy', make_date(y, 12, 31)) then
      raise exception '"%" is not a valid date or time here', $1 using errcode = 'invalid_datetime_format';
    end if;
    if twelve then h := h % 12 + case when pm then 12 else 0 end; end if;
    if week is null then
      day := coalesce(make_date(y, 1, 1) + doy - 1, ${day});
    else
      -- The first week of a year holds its 7 January, or by ISO's rule its 4 January.
      day := coalesce(make_date(iso_year, 1, 4), make_date(y, 1, 7));
      day := day - (date_part('dow', day)::int + 7 - first_day) % 7 + (week - 1) * 7
        + coalesce((weekday + 7 - first_day) % 7, 0);
      if iso_year is null and date_part('year', day) > y then
        raise exception 'The year % has no week %', y, week using errcode = 'datetime_field_overflow';
      end if;
    end if;
    wall := coalesce(wall, day + make_interval(hours => h, mins => mi, secs => s) + us * interval '1 microsecond');
    return ${result};
  end`;
  return routine("read", `(text, text) returns ${returns}`, body, "stable strict");
}

export interface ReadOptions {
  /** The zone of a text that names none. */
  readonly zone?: Value | undefined;
  /** The year of a text that has none. */
  readonly year?: number;
  /** Whether 31 April is 1 May, and no error. */
  readonly overflows?: boolean;
}

/** The text as a date or time of the type, or an error. A type that has no zone ignores the text's. */
export function read(text: Value, type: Type, spellings: readonly Spelling[], options: ReadOptions = {}): Value {
  const reader = readerOf(spellings, type, options);
  return sql(type, `${reader}($1, $2)`, text, zoneOf(options.zone ?? UTC));
}

const CLOCK = "([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]([.][0-9]{1,6})?";
const DAY = "[1-9][0-9]{3}-[0-9]{2}-[0-9]{2}";
/** Texts that every warehouse reads as Postgres does. */
const PLAIN: Readonly<Record<string, string>> = {
  date: `^${DAY}$`,
  time: `^${CLOCK}$`,
  timestamp: `^${DAY}([ T]${CLOCK})?$`,
  instant: `^${DAY}([ T]${CLOCK})?$`,
};

function isRealDay(written: string): boolean {
  const day = written.slice(0, 10);
  return new Date(day).toJSON()?.startsWith(day) ?? false;
}

const WITH_OFFSET = `^${DAY}[ T]${CLOCK}(Z|[-+](0[0-9]|1[0-4])(:[0-5][0-9])?)$`;

/** As `read`, for a cast. The plainest texts, which are nearly all, take Postgres's much quicker way. */
export function readCast(text: Value, type: Type, spellings: readonly Spelling[], takesOffset = true): Value {
  const [plain, { constant }] = [PLAIN[type], text];
  if (!plain) return read(text, type, spellings);
  if (constant !== undefined && new RegExp(plain).test(constant) && (type === "time" || isRealDay(constant))) {
    const inUtc = `${constant}${constant.length > 10 ? "" : " 00:00:00"}+00`;
    return { sql: literal(type, type === "instant" ? inUtc : constant).sql, type };
  }
  const quick = type === "instant" ? "timezone('UTC', $1::timestamp)" : `$1::${type}`;
  const slow = read({ sql: "$1", type: "text" }, type, spellings).sql;
  const returns = type === "instant" ? "timestamptz" : type;
  const offset = takesOffset && type !== "time" ? `if $1 ~ '${WITH_OFFSET}' then return $1::${returns}; end if;` : "";
  const body = `begin if $1 ~ '${plain}' then return ${quick}; end if; ${offset} return ${slow}; end`;
  return sql(type, `${routine("cast", `(text) returns ${returns}`, body, "stable strict")}($1)`, text);
}
