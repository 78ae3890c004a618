import { magnitude } from "../inference/comparisons.ts";
import { fits, isJson, isMoment, isNumber, type Kind, kindOfName, kindOfType, snakeCase } from "../kinds.ts";
import { connected, type Field, kindOf, type Range } from "../table.ts";
import { draw } from "./draw.ts";
import { joinedWith } from "./keys.ts";
import { patterned } from "./patterns.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** In days, on both sides of the usual windows of a week, a month, a quarter and a year. */
const AGES = [0.01, 0.5, 1, 1, 3, 6, 8, 13, 20, 29, 31, 45, 61, 89, 91, 200, 364, 366, 500, 800, 1200, 1900, 2600];
const EARLY = /start|creat|begin|open|order|first|from|sign|purchase|pickup/;
const LATE = /(^|_)end|updat|modif|clos|deliver|complet|finish|return|cancel|delet|expir|last|_to$|load|sync|drop/;
const WORDS = ["amber", "birch", "cedar", "delta", "ember", "fjord", "grove"];

/** The kind of value that the column holds, which for text may be a number or a date that is cast later. */
export function contentOf(field: Field): Kind {
  const kind = kindOf(field);
  if (kind !== "text") return kind;
  if (field.members.size > 0 && field.separator === undefined) return "jsonb";
  const isSpokenOf = field.mentioned.size + field.wanted.size + field.patterns.size > 0;
  const content = joinedWith(field).find((member) => member.content)?.content;
  const named = !isSpokenOf && kindOfName(field.name);
  return content ?? (named && named !== "boolean" ? named : "text");
}

/** Moves a value into the range, keeping different values apart where there is room. */
function within({ least, most }: Range, value: number, step: number): number {
  if (value >= least && value <= most) return value;
  const steps = Math.min(Math.floor((most - least) / step) + 1, 997);
  const offset = (Math.abs(Math.round(value / step)) % steps) * step;
  return value < least ? Math.ceil(least / step) * step + offset : Math.floor(most / step) * step - offset;
}

function formatMoment(moment: number, kind: Kind, format: string | undefined): string {
  const iso = new Date(moment).toISOString();
  if (format === undefined) return kind === "date" ? iso.slice(0, 10) : iso.slice(0, 19).replace("T", " ");
  const [year = "", month, day, hour = "", minute, second] = iso.split(/\D/);
  const monthName = new Date(moment).toLocaleString("en-US", { month: "long", timeZone: "UTC" });
  const dayName = new Date(moment).toLocaleString("en-US", { weekday: "long", timeZone: "UTC" });
  const hour12 = String(Number(hour) % 12 || 12).padStart(2, "0");
  const half = Number(hour) < 12 ? "AM" : "PM";
  const pieces: Readonly<Record<string, string | undefined>> = {
    ...{
      YYYY: year,
      YY: year.slice(2),
      MONTH: monthName,
      MON: monthName.slice(0, 3),
      MM: month,
      DD: day,
      DAY: dayName,
      DY: dayName.slice(0, 3),
    },
    ...{ HH24: hour, HH12: hour12, HH: hour12, MI: minute, SS: second, MS: "000", US: "000000", AM: half, PM: half },
  };
  return format.replace(
    /"([^"]*)"|FM|YYYY|YY|MONTH|MON|MM|DAY|DY|DD|HH24|HH12|HH|MI|SS|MS|US|AM|PM/gi,
    (piece, quoted: string | undefined) => quoted ?? pieces[piece.toUpperCase()] ?? "",
  );
}

/** The share of its row's age that a moment has, so that in one row what starts comes before what ends. */
function ageShare(field: Field): number {
  const earlier = connected(field, ({ follows }) => follows);
  const byName = (name: string): number => (LATE.test(name) ? 0.5 : EARLY.test(name) ? 1 : 0.75);
  return Math.min(...earlier.map(({ name }) => byName(snakeCase(name)))) * 0.9 ** (earlier.length - 1);
}

export interface Wish {
  readonly row: number;
  /** Rows with different serials get different values. Without one, values repeat. */
  readonly serial: number | undefined;
  /** Whether the value should pass the filters on the column. */
  readonly passes: boolean;
}

/** Makes up single values. Moments count back from the last full hour of the run's clock. */
export class Values {
  private readonly now: number;

  constructor(clock: Date) {
    this.now = Math.floor(clock.getTime() / HOUR) * HOUR;
  }

  of(field: Field, kind: Kind, wish: Wish): string {
    const pick = wish.serial ?? draw(field.label, wish.row) % 9973;
    const match = kind === "text" || isNumber(kind) ? this.match(field, kind, wish, pick) : undefined;
    if (match !== undefined) return match;
    if (isMoment(kind))
      return formatMoment(
        this.moment(field, wish),
        kind,
        field.format === "epoch" || kindOf(field) !== "text" ? undefined : field.format,
      );
    if (isJson(kind)) return JSON.stringify({ value: pick });
    switch (kind) {
      case "integer":
      case "numeric":
        return this.number(field, kind, wish, pick);
      case "boolean":
        return String(pick % 2 === 0);
      case "uuid":
        return `00000000-0000-4000-8000-${String(pick + 1).padStart(12, "0")}`;
      case "inet":
        return `192.0.${Math.floor(pick / 250) % 250}.${(pick % 250) + 1}`;
      case "macaddr":
        return `02:00:${pick
          .toString(16)
          .padStart(8, "0")
          .replace(/\B(?=(..)+$)/g, ":")}`;
      case "point":
        return `(${pick % 90},${Math.floor(pick / 90)})`;
      case "time":
        return formatMoment(pick * 1_861_000, kind, "HH24:MI:SS");
      case "interval":
        return `${(pick % 97) + 1} hours`;
      case "text[]":
        return `{${(pick % 7) + 1},${(pick % 5) + 8}}`;
      default:
        return text(field, wish, pick);
    }
  }

  /** The moment, or a later one if it comes before `earlier`. */
  notBefore(moment: string, earlier: string, kind: Kind): string {
    const least = magnitude(earlier);
    if (!(magnitude(moment) < least)) return moment;
    const later = least + Math.max(this.now - least, 0) / 2;
    return formatMoment(kind === "date" ? Math.ceil(later / DAY) * DAY : later, kind, undefined);
  }

  /** A text for a pattern, unless it would not survive a cast of the whole column. */
  private match(field: Field, kind: Kind, { passes, serial }: Wish, pick: number): string | undefined {
    // A key that has run out of matches goes on with plain values.
    if (field.format !== undefined || (serial !== undefined && !passes)) return undefined;
    const match = patterned(field, passes, pick);
    if (match === undefined || match.length > longestOf(field)) return undefined;
    return field.isExtracted ||
      kind === "text" ||
      (fits(match, kind) && Number(match) > 0 && field.allowed.holds(Number(match)))
      ? match
      : undefined;
  }

  private moment(field: Field, { row, serial, passes }: Wish): number {
    const name = snakeCase(field.name);
    const years = /birth|dob/.test(name) ? 19 + (row % 50) : 0;
    const age = (serial ?? (AGES[row % AGES.length] ?? 0) * ageShare(field)) + years * 365;
    const span = Math.round((age * DAY) / 1000) * 1000;
    const isDue = passes && row % 2 === 0;
    if (isDue && field.due === "today" && serial === undefined) return this.now;
    const moment = isDue && field.due === "ahead" ? this.now + DAY + span : this.now - span;
    return within(field.allowed, passes ? within(field.kept, moment, DAY) : moment, DAY);
  }

  private number(field: Field, kind: Kind, wish: Wish, pick: number): string {
    const name = snakeCase(field.name);
    if (field.format === "epoch") return String(Math.round((this.moment(field, wish) / 1000) * field.perSecond));
    // A date kept as a number, such as 20250301.
    if (/^(YYYY|MM|DD)+$/i.test(field.format ?? ""))
      return formatMoment(this.moment(field, wish), "date", field.format);
    const step = kind === "integer" || field.content === "integer" || wish.serial !== undefined ? 1 : 0.01;
    const usual = (): number => {
      if (/(^|_)year$/.test(name)) return new Date(this.now).getUTCFullYear() - (pick % 3);
      if (step === 1) return 1 + (pick % 12) * (/cents|amount|price|total|cost/.test(name) ? 175 : 1);
      return /rate|ratio|pct|percent|discount|share/.test(name) ? (1 + (pick % 19)) / 20 : 1.25 + (pick % 23) * 3.75;
    };
    const value = wish.serial === undefined ? usual() : wish.serial + 1;
    const bounded = within(field.allowed, wish.passes ? within(field.kept, value, step) : value, step);
    return String(Number(bounded.toFixed(2)));
  }
}

/** Gives `lower` and `trim` something to do, so that their loss shows. */
export function untidied({ untidy }: Field, value: string): string {
  const swapped = (letter: string): string =>
    letter === letter.toUpperCase() ? letter.toLowerCase() : letter.toUpperCase();
  const cased = untidy.has("case") ? value.replace(/./, swapped) : value;
  return untidy.has("spaces") ? ` ${cased} ` : cased;
}

/** The most characters that the column's type and its casts keep. */
export function longestOf({ declaredType = "", longest }: Field): number {
  const declared = kindOfType(declaredType) === "text" && /\((\d+)\)/.exec(declaredType)?.[1];
  return Math.min(longest, declared ? Number(declared) : /^char(acter)?$/i.test(declaredType) ? 1 : Infinity);
}

function text(field: Field, { serial, passes }: Wish, pick: number): string {
  const name = snakeCase(field.name);
  const word = `${WORDS[pick % WORDS.length]}${serial === undefined ? "" : serial + 1}`;
  const tidy = name.includes("email")
    ? `${word}@example.com`
    : name.endsWith("name")
      ? `${word} ${WORDS[pick % 3]}`
      : word;
  const whole = passes ? tidy : untidied(field, tidy);
  const longest = longestOf(field);
  return whole.length <= longest
    ? whole
    : (serial ?? pick % 7).toString(36).padStart(Math.min(longest, 3), "a").slice(-longest);
}
