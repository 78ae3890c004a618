import { spend } from "../limits.ts";
import { type Method, ownEntry } from "../python/callables.ts";
import { replaceEach } from "../python/characters.ts";
import { escapeHtml, Markup } from "../python/markup.ts";
import { joinText, toList } from "../python/protocol.ts";
import { Tuple } from "../python/tuple.ts";
import type { Value } from "../values.ts";
import { splitWords } from "./splitting.ts";
import { STRING_METHODS } from "./string.ts";

const NAMED_ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: "\xa0",
  copy: "©",
  reg: "®",
  euro: "€",
  pound: "£",
  laquo: "«",
  raquo: "»",
  ndash: "–",
  mdash: "—",
  hellip: "…",
};

/** The methods whose second argument ends up in the result. */
const INSERTING = ["replace", "center", "ljust", "rjust"];

function unescapeHtml(text: string): string {
  return replaceEach(text, /&(?:#\d+|#x[\da-f]+|[a-z]+);/gi, (entity) => {
    const name = entity.slice(1, -1);
    if (!name.startsWith("#")) return ownEntry(NAMED_ENTITIES, name) ?? entity;
    const code = Number(`0${name.slice(1)}`);
    return String.fromCodePoint(code > 0 && code <= 0x10ffff ? code : 0xfffd);
  });
}

function removeEnclosed(text: string, opening: string, closing: string): string {
  let kept = "";
  for (let from = 0; ; ) {
    const start = text.indexOf(opening, from);
    const end = start === -1 ? -1 : text.indexOf(closing, start);
    if (end === -1) return kept + text.slice(from);
    spend(4);
    kept += text.slice(from, start);
    from = end + closing.length;
  }
}

export function stripTags(text: string): string {
  const bare = removeEnclosed(removeEnclosed(text, "<!--", "-->"), "<", ">");
  return unescapeHtml(joinText(splitWords(bare, -1), " ", String));
}

function marked(result: Value): Value {
  if (Array.isArray(result)) return result.map(marked);
  if (result instanceof Tuple) return new Tuple(result.items.map(marked));
  return typeof result === "string" ? new Markup(result) : result;
}

/** A string method as Markup has it: what goes in is escaped, and what comes out is Markup. */
export function markupMethod(name: string): Method<string> | undefined {
  if (name === "unescape") return (_, text) => unescapeHtml(text);
  if (name === "striptags") return (_, text) => stripTags(text);
  const plainMethod = ownEntry(STRING_METHODS, name);
  if (!plainMethod) return undefined;
  return (_, text, args, kwargs) => {
    const escaped = args.map((value, index) => {
      if (name === "join") return toList(value).map(escapeHtml);
      return index === 1 && INSERTING.includes(name) ? escapeHtml(value) : value;
    });
    return marked(plainMethod(name, text, escaped, kwargs));
  };
}
