import { isJson, isMoment, isNumber, type Kind } from "../../kinds.ts";
import { magnitude } from "../../magnitude.ts";
import { timeIn } from "../moments.ts";
import { parsed } from "../nested.ts";

const MOST_ITEMS = 100;

/** An array that is read with `unnest`. Each item is under the name of the look-up that is to find it. */
export type Items = ReadonlyMap<string, Datum>;

/** A value as steering sees it. Moments and intervals are milliseconds, and `undefined` is a value that is not known. */
export type Datum =
  undefined | null | boolean | number | string | Items | readonly Datum[] | { readonly [key: string]: Datum };

/** Arrays count as `json`, and intervals as `number`. */
export type Family = "boolean" | "number" | "moment" | "text" | "json";

export function familyOf(kind: Kind | undefined): Family {
  if (isNumber(kind) || kind === "interval") return "number";
  if (isJson(kind) || kind === "text[]") return "json";
  return isMoment(kind) ? "moment" : kind === "boolean" ? kind : "text";
}

export const isGiven = (datum: Datum): boolean => datum !== null && datum !== undefined;

/** Without the digits that floats leave, so that `0.1 * 3` is `0.3`. */
export function finite(number: number): number | undefined {
  if (Number.isInteger(number)) return number;
  return Number.isFinite(number) ? Math.round(number * 1e9) / 1e9 : undefined;
}

export function jsonOf(datum: Datum): string {
  return JSON.stringify(datum ?? null, (_, part) => (part instanceof Map ? [...part.values()] : part));
}

export const isSame = (one: Datum, other: Datum): boolean =>
  one === other ||
  (!!one && !!other && typeof one === "object" && typeof other === "object" && jsonOf(one) === jsonOf(other));

/** What a cast makes of it. */
export function converted(datum: Datum, from: Family, to: Family): Datum {
  if (from === to || !isGiven(datum)) return datum;
  if (from === "moment" && to === "number") return undefined;
  const date = from === "moment" ? new Date(Number(datum)).toJSON()?.slice(0, 19).replace("T", " ") : undefined;
  const text = date?.replace(" 00:00:00", "") ?? (typeof datum === "object" ? jsonOf(datum) : String(datum));
  switch (to) {
    case "text":
      return text;
    case "json":
      return from === "text" ? (parsed(text) as Datum) : (date ?? datum);
    case "number":
      return finite(typeof datum === "boolean" ? Number(datum) : magnitude(text));
    case "moment":
      return finite(timeIn(text));
    case "boolean":
      return /^(t|true|y|yes|1)$/i.test(text);
  }
}

export function itemsOf(datum: Datum): readonly Datum[] | undefined {
  return datum instanceof Map ? [...datum.values()] : Array.isArray(datum) ? datum : undefined;
}

export function memberOf(whole: Datum, key: string | number): Datum {
  if (whole === undefined) return undefined;
  const items = itemsOf(whole);
  if (items) return (typeof key === "number" ? items.at(key) : undefined) ?? null;
  return typeof whole === "object" && whole && Object.hasOwn(whole, key) ? Reflect.get(whole, key) : null;
}

/** An array that is too short is filled up with the same part. */
export function withMember(whole: Datum, key: string | number, part: Datum): Datum {
  if (typeof key === "string") return { ...(typeof whole === "object" && !itemsOf(whole) && whole), [key]: part };
  if (Math.abs(key) > MOST_ITEMS) return whole;
  const items: readonly Datum[] = Array.isArray(whole) ? whole : [];
  const length = Math.max(items.length, key < 0 ? -key : key + 1);
  return Array.from({ length }, (_, place) => items[place] ?? (part === "" ? "amber" : part)).with(key, part);
}

/** SQL's `like`, without a regular expression, which a long pattern could keep busy. */
export function isLike(text: string, pattern: string): boolean {
  let ends = [0];
  for (const sign of pattern.match(/\\.|./gs) ?? []) {
    const [first] = ends;
    if (first === undefined) return false;
    ends =
      sign === "%"
        ? Array.from({ length: text.length - first + 1 }, (_, place) => first + place)
        : ends.filter((end) => end < text.length && (sign === "_" || text[end] === sign.at(-1))).map((end) => end + 1);
  }
  return ends.includes(text.length);
}
