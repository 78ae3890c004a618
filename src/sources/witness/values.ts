import { memoized } from "../../memoized.ts";
import { fits, isJson, isMoment, isNumber, type Kind, kindOfLiteral } from "../kinds.ts";
import { DAY, magnitude } from "../magnitude.ts";
import { matchOf } from "../rows/patterns.ts";
import { encoded, timeIn } from "./moments.ts";
import { NestedValues } from "./nested.ts";
import { HOUR, MINUTE, poolOf, SECOND } from "./pool.ts";
import type { Random } from "./random.ts";
import type { Field } from "./space.ts";

const BITS: Readonly<Record<string, number>> = { smallint: 16, integer: 32, "int(8)": 8, "int(16)": 16, "int(32)": 32 };
const bitsIn = ({ bareType, remembered }: Field["column"]): number => BITS[remembered ?? bareType] ?? 64;

export const WORDS = ["amber", "birch", "cedar", "delta", "ember", "fjord", "grove"] as const;
export const ODD_TEXTS = [
  "",
  " ",
  "0",
  "Amber Birch",
  "AMBER",
  " amber ",
  "a-b_c.d/e,f",
  "a1b22",
  "Émile",
  "a  b",
  "a@b.c",
] as const;
export const NUMBERS = [0, 0, 1, 1, 2, 3, -1, -7, 5, 10, 12, 99, 100, 1000, 12_345] as const;
export const FRACTIONS = [0.5, 2.5, 0.01, 0.004, 1.005, -0.5, 33.333333, 99.99, 1234.56789] as const;
/** Where years, ISO years, quarters, months, weeks and summer time begin and end. */
const DAYS = [
  "2021-01-01",
  "2022-12-31",
  "2023-01-01",
  "2024-02-29",
  "2024-03-31",
  "2024-04-01",
  "2024-12-30",
] as const;
const TIMES_OF_DAY = [0, 0, 30 * MINUTE, 12 * HOUR, DAY - 30 * MINUTE, DAY - SECOND] as const;
const [FIRST_MOMENT, LAST_MOMENT] = [Date.UTC(1000, 0), Date.UTC(10_000, 0)];
const LONGEST_TEXT = 2000;
const FIRST_PLAIN_DAY = 20;

function modifiersOf({ column }: Field): number[] {
  return /\(([\d,]+)\)/.exec(column.type)?.[1]?.split(",").map(Number) ?? [];
}

/** A number, or a moment in milliseconds. */
export function magnitudeIn({ kind, encoding }: Field, cell: string | null): number {
  return isMoment(kind) ? timeIn(cell ?? "", encoding) : magnitude(cell ?? "");
}

/** Makes up single values: plain ones, and those at the edges that the SQL draws. */
export class Values {
  readonly poolOf = memoized(poolOf);
  readonly nested: NestedValues;

  /** `now` is the time that the queries are told. */
  constructor(
    private readonly random: Random,
    private readonly now: number,
  ) {
    this.nested = new NestedValues(this, random);
  }

  /** An ordinary value. Partners get the same for the same `serial`, and other serials give other values. */
  plain(field: Field, serial: number): string | null {
    const { kind, partners, column, limits } = field;
    const accepted = limits.find((limit) => limit.kind === "accepted-values")?.values ?? column.labels;
    if (accepted) return accepted[serial % accepted.length] ?? null;
    const known = partners.find(
      ({ table, samples }) => table.isKnown && samples.length > 0 && !(isMoment(kind) && table.size > 365),
    )?.samples[serial];
    if (known !== undefined) return this.fitted(field, known);
    const isKey = partners.length > 1 || limits.some((limit) => limit.kind === "unique");
    if (isNumber(kind)) return this.number(field, (serial + 1) * (isKey || kind === "integer" ? 1 : 10));
    if (isMoment(kind)) return this.moment(field, this.now - (FIRST_PLAIN_DAY + serial) * DAY);
    const sample = partners.find(({ samples }) => samples.length > 0)?.samples[serial];
    if (sample !== undefined && kind !== "boolean") return this.fitted(field, sample);
    if (isJson(kind)) return this.nested.plain(field, serial);
    return this.fitted(field, plainOf(kind, serial));
  }

  /** A value that passes the filters on the field, as far as they are understood. */
  ordinary(field: Field, serial: number): string | null {
    const { random } = this;
    // A key that must be NULL is that of an outer join which is to find nothing.
    const wishes = field.partners.flatMap(({ wanted }) =>
      wanted.filter(({ value }) => value !== null || field.partners.length === 1),
    );
    const wish = random.chance(field.isNear ? 0.3 : 0.08) ? undefined : random.pick(wishes);
    if (!wish) return this.plain(field, serial);
    const isOrdered = isMoment(field.kind) || isNumber(field.kind);
    if (wish.beyond !== 0 && !isOrdered && random.chance(0.7)) return this.plain(field, serial);
    const value = this.fitted(field, wish.value);
    return wish.beyond !== 0 && isOrdered
      ? this.shifted(field, value, wish.beyond * (serial + 1) * (isMoment(field.kind) ? DAY : 1))
      : value;
  }

  /** A value that may tell two queries apart. */
  unusual(field: Field): string | null {
    const { random } = this;
    const { kind, samples, column, limits } = field;
    if (random.chance(field.nullShare)) return null;
    const accepted = limits.find((limit) => limit.kind === "accepted-values")?.values ?? column.labels;
    if (accepted && (column.labels || random.chance(0.5))) return random.pick(accepted) ?? null;
    if (!isMoment(kind) && samples.length > 0 && random.chance(kind ? 0.12 : 1)) return random.pick(samples) ?? null;
    if (isNumber(kind)) return this.number(field, this.anyNumber(field));
    if (isMoment(kind)) return this.moment(field, this.anyMoment(field));
    if (isJson(kind)) return this.nested.unusual(field);
    if (kind === "text") return this.fitted(field, this.anyText(field));
    if (kind === "text[]") return this.nested.array(field);
    const literal = random.pick(this.poolOf(field).texts)?.text ?? "";
    const isOwn =
      kind === "time"
        ? /^\d+:\d\d/.test(literal)
        : kind === "interval"
          ? /^\d+ \w+$/.test(literal)
          : kind && fits(literal, kind);
    return isOwn && random.chance(0.5) ? literal : this.plain(field, random.below(kind === "boolean" ? 2 : 24));
  }

  /** A value close to another: a step away, or the same text in another spelling. */
  beside(field: Field, value: string | null): string | null {
    const { random } = this;
    if (value === null || field.column.labels) return value;
    if (field.kind === "text") return this.fitted(field, this.respelt(field, value));
    if (isMoment(field.kind)) return this.shifted(field, value, this.anySpan(field));
    if (isJson(field.kind)) return this.nested.beside(field, value);
    if (!isNumber(field.kind)) return this.unusual(field);
    const other = random.pick(this.poolOf(field).numbers) ?? 1;
    const own = Number(value);
    return this.number(
      field,
      random.of([own + 1, own - 1, -own, own + other, own - other, own * other, own / (other || 1), own + 0.01]),
    );
  }

  /** For a moment, `by` is in milliseconds. */
  shifted(field: Field, value: string | null, by: number): string | null {
    const moved = magnitudeIn(field, value) + by;
    if (!Number.isFinite(moved)) return value;
    return isMoment(field.kind) ? this.moment(field, moved) : this.number(field, moved);
  }

  /** The text as a value of the field, or a plain one where it is none. */
  fitted(field: Field, text: string | null): string | null {
    const { kind, column } = field;
    if (text === null || column.labels?.includes(text)) return text;
    if (column.labels) return column.labels[0] ?? null;
    if (isNumber(kind))
      return /^-?\d{16,}$/.test(text)
        ? text
        : this.number(field, Number.isFinite(magnitude(text)) && !isMoment(kindOfLiteral(text)) ? Number(text) : 1);
    if (isMoment(kind)) return this.moment(field, timeIn(text) || timeIn(text, field.encoding) || this.now - DAY);
    if (kind === "boolean") return String(/^(t|true|1)$/i.test(text));
    return kind === "text" ? text.slice(0, modifiersOf(field)[0] ?? LONGEST_TEXT) : text;
  }

  /** Rounded as the column would, and within its type. */
  number(field: Field, value: number): string {
    const [precision, scale = 0] = modifiersOf(field);
    const { bareType } = field.column;
    const isDecimal = bareType === "numeric" && precision !== undefined;
    const most = isDecimal ? 10 ** (precision - scale) : Math.min(1e15, 2 ** (bitsIn(field.column) - 1));
    const places = field.kind === "integer" ? 0 : isDecimal ? Math.min(scale, 6) : 6;
    const rounded = Number((value % Math.min(most, 1e15)).toFixed(places));
    return String(Math.abs(rounded) < most ? rounded + 0 : 0);
  }

  moment({ kind, column, encoding }: Field, time: number): string {
    const date = new Date(time > FIRST_MOMENT && time < LAST_MOMENT ? time : this.now);
    if (encoding)
      return encoded(bitsIn(column) === 32 && Math.abs(time) > 2 ** 31 * 1000 ? new Date(this.now) : date, encoding);
    const iso = date.toISOString();
    if (kind === "date") return iso.slice(0, 10);
    return `${iso.slice(0, 10)} ${iso.slice(11, 19)}${column.remembered === "zoned" ? "+00:00" : ""}`;
  }

  private anyNumber(field: Field): number {
    const { random } = this;
    const { numbers, moments } = this.poolOf(field);
    // A number that is held against a date counts the time since 1970.
    const time = random.chance(0.4) ? random.pick(moments) : undefined;
    if (time !== undefined) return (time / 1000 + random.of([0, 0, 1, -1])) * random.of([1, 1000]);
    const edge = random.pick(numbers);
    if (edge === undefined || random.chance(0.35))
      return field.kind === "numeric" && random.chance(0.35) ? random.of(FRACTIONS) : random.of(NUMBERS);
    const other = random.pick(numbers) || 1;
    const step = field.kind === "integer" ? 1 : random.of([1, 0.5, 0.01]);
    if (random.chance(0.35)) return edge;
    return random.of([
      edge + step,
      edge - step,
      edge + step,
      edge - step,
      edge * other,
      edge / other,
      (edge + other) / 2,
      -edge,
    ]);
  }

  anySpan(field: Field): number {
    const { random } = this;
    const { numbers, spans } = this.poolOf(field);
    const unit = random.of([SECOND, MINUTE, HOUR, DAY, DAY, DAY, DAY, 7 * DAY, 31 * DAY, 365 * DAY]);
    const counted = (random.pick(numbers) ?? 1) * (random.chance(0.4) ? (random.pick(spans) ?? unit) : unit);
    const span = random.of([counted, counted, random.pick(spans) ?? unit, unit, unit * random.below(40)]);
    const slip = random.of([0, 0, 0, SECOND, -SECOND, HOUR, -HOUR, DAY, -DAY]);
    return Math.abs(span) < 200 * 365 * DAY ? random.of([span, -span]) + slip : slip;
  }

  anyMoment(field: Field): number {
    const { random, now } = this;
    const { moments, numbers } = this.poolOf(field);
    const today = now - (now % DAY);
    const edge = random.pick(moments);
    if (edge !== undefined && random.chance(0.6))
      return edge + random.of([0, 0, 0, SECOND, -SECOND, 12 * HOUR, DAY, -DAY, this.anySpan(field)]);
    if (random.chance(0.3))
      return random.of([now, today]) + random.of([0, this.anySpan(field), -Math.abs(this.anySpan(field))]);
    if (random.chance(0.35)) return Date.parse(random.of(DAYS)) + random.of(TIMES_OF_DAY);
    // A number beside a moment may be its year, month, day or hour.
    const part = (least: number, most: number): number => {
      const near = (random.pick(numbers) ?? -9) + random.of([0, 0, 1, -1]);
      return near >= least && near <= most && random.chance(0.7) ? near : least + random.below(most - least + 1);
    };
    const year = random.pick(numbers.filter((one) => one > 1900 && one < 2200)) ?? new Date(now).getUTCFullYear() - 1;
    return Date.UTC(
      year + random.of([0, 0, -1, 1]),
      part(1, 12) - 1,
      part(1, 31),
      part(0, 23),
      random.of([0, part(0, 59)]),
    );
  }

  private matching(field: Field): string {
    const { random } = this;
    const { text = random.of(WORDS), form } = random.pick(this.poolOf(field).texts) ?? {};
    if (form === "regex") return matchOf(text, random.below(1000), false) ?? text;
    if (form !== "like" && !text.includes("%")) return text;
    return textLike(text, random);
  }

  private anyText(field: Field): string {
    const { random } = this;
    const { texts, numbers } = this.poolOf(field);
    const length = random.pick(numbers);
    if (length !== undefined && random.chance(0.25)) {
      const letters = random.of(["abcdefghijklmnopqrstuvwxyz", "123456789"]);
      const size = Math.min(Math.abs(length) + random.of([0, 1, -1, 5]), LONGEST_TEXT);
      return random.chance(0.7) ? "".padEnd(size, letters) : String(length);
    }
    if (texts.length === 0 || random.chance(0.12))
      return random.chance(0.5) ? random.of(ODD_TEXTS) : this.respelt(field, this.plain(field, random.below(3)) ?? "");
    return random.chance(0.6) ? this.matching(field) : this.respelt(field, this.matching(field));
  }

  private respelt(field: Field, text: string): string {
    const { random } = this;
    const [word, other] = [random.of(WORDS), this.matching(field)];
    return random.of([
      text.toUpperCase(),
      text.toLowerCase(),
      text.slice(0, 1).toUpperCase() + text.slice(1).toLowerCase(),
      ` ${text} `,
      `${word}${text}`,
      `${text}${word}`,
      `${text}${other}`,
      `${text}${other}${word}`,
      WORDS.slice(0, 2 + random.below(4)).join(text),
      ["", "12", "3", "45"].slice(random.below(2)).join(text),
      `${text}${word}${other}${random.of(WORDS)}`,
    ]);
  }
}

/** A text that a `like` pattern matches. */
export function textLike(pattern: string, random: Random): string {
  const fill = (sign: string): string =>
    sign === "%" ? random.of(["", "x", " y "]) : sign === "_" ? random.of(["_", "z"]) : sign.slice(1);
  return pattern.replace(/\\.|[%_]/g, fill);
}

function plainOf(kind: Kind | undefined, serial: number): string | null {
  const texts: Partial<Record<Kind, string>> = {
    text: `${WORDS[serial % WORDS.length]}${serial < WORDS.length ? "" : serial}`,
    boolean: String(serial % 2 === 1),
    uuid: `00000000-0000-4000-8000-${String(serial + 1).padStart(12, "0")}`,
    time: `${String((serial + 9) % 24).padStart(2, "0")}:00:00`,
    interval: `${serial + 1} hours`,
    inet: `192.0.2.${(serial % 250) + 1}`,
    "text[]": `{${serial + 1}}`,
  };
  return (kind && texts[kind]) ?? null;
}
