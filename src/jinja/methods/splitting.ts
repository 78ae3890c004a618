import { checkItems, spend, spendSearch } from "../limits.ts";
import { asIndex, asText } from "../python/arguments.ts";
import { type Methods, method } from "../python/callables.ts";
import { characterList, isSpace, skipSpace, skipSpaceBack } from "../python/characters.ts";
import { joinText, truthy } from "../python/protocol.ts";
import { Tuple } from "../python/tuple.ts";
import { TemplateError, type Value } from "../values.ts";

const LINE_BREAKS = "\\r\\n|[\\n-\\r\\x1c-\\x1e\\x85\\u2028\\u2029]";

function addPart(parts: string[], part: string): void {
  spend(2);
  checkItems(parts.push(part));
}

function separatorOf(value: Value): string {
  const separator = asText(value);
  if (separator === "") throw new TemplateError("The separator is empty. To get the characters, use | list.");
  return separator;
}

/** At most `limit` splits are made, or all of them if it is negative. */
export function splitWords(text: string, limit: number): string[] {
  const parts: string[] = [];
  for (let start = skipSpace(text, 0); start < text.length; ) {
    let end = parts.length === limit ? text.length : start;
    while (end < text.length && !isSpace(text.charCodeAt(end))) end++;
    addPart(parts, text.slice(start, end));
    start = skipSpace(text, end);
  }
  return parts;
}

function splitWordsFromRight(text: string, limit: number): string[] {
  const parts: string[] = [];
  for (let end = skipSpaceBack(text, text.length); end > 0; ) {
    let start = parts.length === limit ? 0 : end;
    while (start > 0 && !isSpace(text.charCodeAt(start - 1))) start--;
    addPart(parts, text.slice(start, end));
    end = skipSpaceBack(text, start);
  }
  return parts.reverse();
}

export function splitAt(text: string, separator: string, limit = -1): string[] {
  spendSearch(text, separator);
  const parts: string[] = [];
  let start = 0;
  for (let end = text.indexOf(separator); end !== -1 && parts.length !== limit; end = text.indexOf(separator, start)) {
    addPart(parts, text.slice(start, end));
    start = end + separator.length;
  }
  addPart(parts, text.slice(start));
  return parts;
}

export function splitFromRight(text: string, separator: string, limit: number): string[] {
  spendSearch(text, separator);
  const parts: string[] = [];
  let end = text.length;
  while (parts.length !== limit && end >= separator.length) {
    const start = text.lastIndexOf(separator, end - separator.length);
    if (start === -1) break;
    addPart(parts, text.slice(start + separator.length, end));
    end = start;
  }
  addPart(parts, text.slice(0, end));
  return parts.reverse();
}

export function splitLines(text: string, keepsEnds = false): string[] {
  const lines: string[] = [];
  let start = 0;
  for (const { 0: lineBreak, index } of text.matchAll(new RegExp(LINE_BREAKS, "g"))) {
    addPart(lines, text.slice(start, keepsEnds ? index + lineBreak.length : index));
    start = index + lineBreak.length;
  }
  if (start < text.length) addPart(lines, text.slice(start));
  return lines;
}

export function replace(text: string, old: string, replacement: string, count: number): string {
  if (old !== "") return joinText(splitAt(text, old, count), replacement, String);
  const parts = ["", ...characterList(text), ""];
  const joined = count < 0 ? parts.length : count + 1;
  return joinText(parts.slice(0, joined), replacement, String) + parts.slice(joined).join("");
}

export const SPLITTING_METHODS: Methods<string> = {
  split: method(["sep?", "maxsplit?"], (text, separator = null, limit = -1) =>
    separator === null ? splitWords(text, asIndex(limit)) : splitAt(text, separatorOf(separator), asIndex(limit)),
  ),
  rsplit: method(["sep?", "maxsplit?"], (text, separator = null, limit = -1) =>
    separator === null
      ? splitWordsFromRight(text, asIndex(limit))
      : splitFromRight(text, separatorOf(separator), asIndex(limit)),
  ),
  splitlines: method(["keepends?"], (text, keepsEnds = false) => splitLines(text, truthy(keepsEnds))),
  partition: method(["sep"], (text, separator) => {
    const [head = "", tail] = splitAt(text, separatorOf(separator), 1);
    return new Tuple(tail === undefined ? [head, "", ""] : [head, separator, tail]);
  }),
  rpartition: method(["sep"], (text, separator) => {
    const [head = "", tail] = splitFromRight(text, separatorOf(separator), 1);
    return new Tuple(tail === undefined ? ["", "", head] : [head, separator, tail]);
  }),
  replace: method(["old", "new", "count?"], (text, old, replacement, count = -1) =>
    replace(text, asText(old), asText(replacement), asIndex(count)),
  ),
};
