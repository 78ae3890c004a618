import { spend, spendSearch } from "../limits.ts";
import { asIndex, asText } from "../python/arguments.ts";
import { encode } from "../python/bytes.ts";
import { type Method, type Methods, method } from "../python/callables.ts";
import {
  characterList,
  codePoints,
  isPrintable,
  pad,
  repeatText,
  replaceEach,
  skipSpace,
  skipSpaceBack,
  sliceText,
} from "../python/characters.ts";
import { Dict, mappingEntries } from "../python/dict.ts";
import { characterOf } from "../python/format-spec.ts";
import { brief, iterate, joinText, toList } from "../python/protocol.ts";
import { itemAt, Tuple } from "../python/tuple.ts";
import { PyObject, TemplateError, type Value } from "../values.ts";
import { SPLITTING_METHODS, splitAt } from "./splitting.ts";

const WINDOW = ["start?", "end?"];

export function capitalize(text: string): string {
  const [first = ""] = text;
  const [initial = "", ...others] = first.toUpperCase();
  return initial + others.join("").toLowerCase() + text.toLowerCase().slice(first.toLowerCase().length);
}

function title(text: string): string {
  return replaceEach(text, /\p{Cased}+/gu, capitalize);
}

export function isLower(text: string): boolean {
  return /\p{Lowercase}/u.test(text) && !/[\p{Uppercase}\p{Lt}]/u.test(text);
}

export function isUpper(text: string): boolean {
  return /\p{Uppercase}/u.test(text) && !/[\p{Lowercase}\p{Lt}]/u.test(text);
}

export function trim(text: string, characters: Value, sides: "both" | "left" | "right" = "both"): string {
  if (characters === null) {
    const start = sides === "right" ? 0 : skipSpace(text, 0);
    const end = sides === "left" ? text.length : skipSpaceBack(text, text.length, start);
    spend((text.length - end + start) >> 3);
    return text.slice(start, end);
  }
  const unwanted = new Set<string | undefined>(characterList(asText(characters)));
  const points = codePoints(text);
  let start = 0;
  let end = points.length;
  while (sides !== "right" && unwanted.has(points[start])) start++;
  while (sides !== "left" && end > start && unwanted.has(points[end - 1])) end--;
  spend(points.length - end + start);
  return sliceText(text, start, end);
}

export function center(text: string, width: number, fill = " "): string {
  // Python puts an odd space in front only if the width is odd too.
  return pad(text, width, fill, (room) => Math.floor(room / 2) + (room & width & 1));
}

function justifying(justify: (text: string, width: number, fill: string) => string): Method<string> {
  return method(["width", "fillchar?"], (text, width, fill = " ") => {
    if (codePoints(asText(fill)).length !== 1) throw new TemplateError("The fill must be exactly one character.");
    return justify(text, asIndex(width), asText(fill));
  });
}

/** The part of `text` that a search looks at, and its offset. There is none if it would start after its end. */
function windowOf(text: string, start: Value, end: Value): [part: string, offset: number] | undefined {
  if (start === null && end === null) return [text, 0];
  const { length } = codePoints(text);
  const position = (bound: Value): number =>
    asIndex(bound) < 0 ? Math.max(0, asIndex(bound) + length) : asIndex(bound);
  const from = position(start ?? 0);
  const to = Math.min(length, position(end ?? length));
  return from > to ? undefined : [sliceText(text, from, to), from];
}

function finding(search: "indexOf" | "lastIndexOf", mustFind: boolean): Method<string> {
  return method(["sub", ...WINDOW], (text, wanted, start = null, end = null) => {
    const window = windowOf(text, start, end);
    const sought = asText(wanted);
    spendSearch(text, sought);
    const index = window?.[0][search](sought) ?? -1;
    if (window && index !== -1) return window[1] + codePoints(window[0].slice(0, index)).length;
    if (mustFind) throw new TemplateError(`The substring ${brief(wanted)} was not found. find() gives -1 instead.`);
    return -1;
  });
}

function matching(test: "startsWith" | "endsWith"): Method<string> {
  return method(["affix", ...WINDOW], (text, affix, start = null, end = null) => {
    const part = windowOf(text, start, end)?.[0];
    const choices = affix instanceof Tuple ? affix.items : [affix];
    spend(choices.length);
    return choices.map(asText).some((choice) => part?.[test](choice));
  });
}

function count(text: string, wanted: Value, start: Value = null, end: Value = null): number {
  const part = windowOf(text, start, end)?.[0];
  const sought = asText(wanted);
  if (part === undefined) return 0;
  return sought === "" ? codePoints(part).length + 1 : splitAt(part, sought).length - 1;
}

/** A test that the text is not empty and has no character that `other` matches. */
function without(other: () => RegExp): Method<string> {
  return method([], (text) => text !== "" && !other().test(text));
}

function expandTabs(text: string, size: number): string {
  let column = 0;
  spend(text.length);
  const pieces = text.matchAll(/[\t\n\r]|[^\t\n\r]+/g);
  return joinText(pieces, "", ([piece]) => {
    const shown = piece === "\t" ? repeatText(" ", size > 0 ? size - (column % size) : 0) : piece;
    column = piece === "\n" || piece === "\r" ? 0 : column + codePoints(shown).length;
    return shown;
  });
}

function translationTable(_text: string, from: Value, to: Value = null, dropped: Value = ""): Dict {
  const codeOf = (key: Value): Value => (typeof key === "string" ? (key.codePointAt(0) ?? 0) : key);
  if (to === null) return new Dict(mappingEntries(from).map(([key, value]) => [codeOf(key), value]));
  const [keys = [], values = [], removed = []] = [from, to, dropped].map((part) =>
    characterList(asText(part)).map(codeOf),
  );
  if (keys.length !== values.length) throw new TemplateError("maketrans() needs two strings of the same length.");
  return new Dict([...keys, ...removed].map((key, index) => [key, values[index] ?? null]));
}

function translate(text: string, table: Value): string {
  return joinText(characterList(text), "", (character) => {
    const code = character.codePointAt(0) ?? 0;
    const found = table instanceof PyObject ? table.item?.(code) : itemAt(toList(table), code);
    if (found === undefined) return character;
    return typeof found === "number" ? characterOf(found) : asText(found ?? "");
  });
}

export const STRING_METHODS: Methods<string> = {
  ...SPLITTING_METHODS,
  lower: method([], (text) => text.toLowerCase()),
  upper: method([], (text) => text.toUpperCase()),
  casefold: method([], (text) =>
    replaceEach(text.toLowerCase(), /\P{ASCII}/gu, (letter) => letter.toUpperCase().toLowerCase()),
  ),
  capitalize: method([], capitalize),
  title: method([], title),
  swapcase: method([], (text) =>
    replaceEach(text, /\p{Cased}/gu, (letter) => (isLower(letter) ? letter.toUpperCase() : letter.toLowerCase())),
  ),
  strip: method(["chars?"], (text, characters = null) => trim(text, characters)),
  lstrip: method(["chars?"], (text, characters = null) => trim(text, characters, "left")),
  rstrip: method(["chars?"], (text, characters = null) => trim(text, characters, "right")),
  removeprefix: method(["prefix"], (text, prefix) =>
    text.startsWith(asText(prefix)) ? text.slice(asText(prefix).length) : text,
  ),
  removesuffix: method(["suffix"], (text, suffix) =>
    text.endsWith(asText(suffix)) ? text.slice(0, text.length - asText(suffix).length) : text,
  ),
  startswith: matching("startsWith"),
  endswith: matching("endsWith"),
  find: finding("indexOf", false),
  rfind: finding("lastIndexOf", false),
  index: finding("indexOf", true),
  rindex: finding("lastIndexOf", true),
  count: method(["sub", ...WINDOW], count),
  join: method(["iterable"], (separator, items) => joinText(iterate(items), separator, asText)),
  center: justifying(center),
  ljust: justifying((text, width, fill) => pad(text, width, fill, () => 0)),
  rjust: justifying((text, width, fill) => pad(text, width, fill, (room) => room)),
  zfill: method(["width"], (text, width) => {
    const sign = /^[+-]/.test(text) ? text.charAt(0) : "";
    return sign + pad(text.slice(sign.length), asIndex(width) - sign.length, "0", (room) => room);
  }),
  expandtabs: method(["tabsize?"], (text, size = 8) => expandTabs(text, asIndex(size))),
  maketrans: method(["x", "y?", "z?"], translationTable),
  translate: method(["table"], translate),
  encode: method(["encoding?", "errors?"], encode),
  isalpha: without(() => /\P{L}/u),
  isalnum: without(() => /[^\p{L}\p{N}]/u),
  isdecimal: without(() => /\P{Nd}/u),
  isdigit: without(() => /[^\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨]/u),
  isnumeric: without(() => /[^\p{N}一二三四五六七八九十百千万零]/u),
  isidentifier: without(() => /^[^\p{XID_Start}_]|\P{XID_Continue}/u),
  isascii: method([], (text) => !/\P{ASCII}/u.test(text)),
  isspace: method([], (text) => text !== "" && trim(text, null) === ""),
  isprintable: method([], isPrintable),
  islower: method([], isLower),
  isupper: method([], isUpper),
  istitle: method([], (text) => /\p{Cased}/u.test(text) && title(text) === text),
};
