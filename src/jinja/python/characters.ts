import { spend, spendItems, spendText } from "../limits.ts";

/** Python's white space, for use in a character class. JavaScript's `\s` differs at both ends. */
export const SPACE = "\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";

const ONE_SPACE = new RegExp(`[${SPACE}]`);
const SURROGATE = /[\ud800-\udfff]/;
const SHORT_ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" };

export function isSpace(code: number): boolean {
  if (code < 0x80) return code <= 32 && (code >= 28 || (code >= 9 && code <= 13));
  return ONE_SPACE.test(String.fromCharCode(code));
}

/** The first offset from `start` that holds no white space. */
export function skipSpace(text: string, start: number): number {
  let offset = start;
  while (offset < text.length && isSpace(text.charCodeAt(offset))) offset++;
  return offset;
}

/** The offset at which the white space that runs up to `end` begins. */
export function skipSpaceBack(text: string, end: number, floor = 0): number {
  let offset = end;
  while (offset > floor && isSpace(text.charCodeAt(offset - 1))) offset--;
  return offset;
}

/** Python's `text.strip()`. */
export function strip(text: string): string {
  const start = skipSpace(text, 0);
  return text.slice(start, skipSpaceBack(text, text.length, start));
}

export function characterList(text: string): string[] {
  spendItems(text.length);
  return Array.from(text);
}

/** The text in a form that is indexed by code point, as Python's strings are. */
export function codePoints(text: string): string | string[] {
  spendText(text.length);
  return SURROGATE.test(text) ? characterList(text) : text;
}

export function sliceText(text: string, start: number, end?: number): string {
  const part = codePoints(text).slice(start, end);
  return typeof part === "string" ? part : part.join("");
}

/** Orders by code point. JavaScript's own order puts emoji before U+E000 to U+FFFF. */
export function compareText(left: string, right: string): number {
  spendText(Math.max(left.length, right.length));
  if (left === right) return 0;
  if (!SURROGATE.test(left) && !SURROGATE.test(right)) return left < right ? -1 : 1;
  let index = 0;
  while (left.charCodeAt(index) === right.charCodeAt(index)) index++;
  return (left.codePointAt(index) ?? -1) - (right.codePointAt(index) ?? -1);
}

/** A global replacement in which each match counts as a step. */
export function replaceEach(text: string, pattern: RegExp, replace: (match: string) => string): string {
  spendText(text.length);
  let result = "";
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    spend(8);
    result += text.slice(end, match.index) + replace(match[0]);
    end = match.index + match[0].length;
  }
  spendText(result.length);
  return result + text.slice(end);
}

export function isPrintable(text: string): boolean {
  return !/(?! )[\p{C}\p{Z}]/u.test(text);
}

export function escapeCodePoint(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16);
  if (hex.length <= 2) return `\\x${hex.padStart(2, "0")}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}

/** Python's `repr` of a string. */
export function quoteText(text: string): string {
  if (!/[^ -&(-[\]-~]/.test(text)) return `'${text}'`;
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const body = replaceEach(text, /[^ -~]|['\\]/gu, (character) => {
    if (character === quote) return "\\'";
    return SHORT_ESCAPES[character] ?? (isPrintable(character) ? character : escapeCodePoint(character));
  });
  return quote + body + quote;
}

export function repeatText(text: string, times: number): string {
  if (times <= 0 || text === "") return "";
  spendText(text.length * times);
  return text.repeat(times);
}

/** Fills `text` up to `width`. `before` is given the room, and says how much of it goes in front. */
export function pad(text: string, width: number, fill: string, before: (room: number) => number): string {
  const room = width - codePoints(text).length;
  return room > 0 ? repeatText(fill, before(room)) + text + repeatText(fill, room - before(room)) : text;
}
