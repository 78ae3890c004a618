import { LIMITS, overLimit } from "../limits.ts";
import { skipSpace, skipSpaceBack } from "../python/characters.ts";
import type { Source } from "./source.ts";
import { decodeEscapes, endOfString } from "./strings.ts";

/** Apart from "end", these are the names that nunjucks's parser uses. */
export type TokenType =
  | "data"
  | "variable-start"
  | "variable-end"
  | "block-start"
  | "block-end"
  | "symbol"
  | "string"
  | "int"
  | "float"
  | "operator"
  | "end";

export interface Token {
  readonly type: TokenType;
  readonly value: string;
  readonly at: number;
}

export const OPENING = /\{[{%#]/g;
const RAW_OPENING = /\s*raw\s*-?%\}/y;
export const RAW_CLOSING = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
const ASCII_NAME = /[A-Za-z_]\w*/y;
const FLOAT = /(?<!\.)\d+(?:_\d+){0,999}(?:(?:\.\d+(?:_\d+){0,999})?e[+-]?\d+(?:_\d+){0,999}|\.\d+(?:_\d+){0,999})/iy;
const INTEGER =
  /0b_?[01]+(?:_[01]+){0,999}|0o_?[0-7]+(?:_[0-7]+){0,999}|0x_?[\da-f]+(?:_[\da-f]+){0,999}|[1-9]\d*(?:_\d+){0,999}|0+(?:_0+){0,999}/iy;
const OPERATOR = /\/\/|\*\*|[=!<>]=|[-+/*%~[\](){}<>=.:|,;]/y;

/** Jinja's tokens, one at a time. Comments, `raw` and white-space control are dealt with here. */
export class Lexer {
  /** How many tokens have been read. */
  count = 0;
  private readonly text: string;
  private offset = 0;
  /** The delimiter that closes the tag being read; undefined between tags. */
  private closing: "}}" | "%}" | undefined;
  private tagStart = 0;
  private openBrackets = 0;

  constructor(private readonly source: Source) {
    this.text = source.text;
  }

  nextToken(): Token {
    if (++this.count > LIMITS.tokens) {
      const { message } = overLimit("The number of tokens in this template", LIMITS.tokens, "Split it up.");
      throw this.source.error(message, this.offset);
    }
    return this.closing ? this.insideTag(this.closing) : this.betweenTags();
  }

  private betweenTags(): Token {
    const { text } = this;
    while (this.offset < text.length) {
      const at = this.offset;
      OPENING.lastIndex = at;
      const opening = OPENING.test(text) ? OPENING.lastIndex - 2 : text.length;
      const token = opening > at ? this.dataUpTo(opening) : this.openTag(at);
      if (token) return token;
    }
    return { type: "end", value: "", at: text.length };
  }

  private dataUpTo(tag: number): Token | undefined {
    const { text, offset: at } = this;
    const end = text[tag + 2] === "-" ? skipSpaceBack(text, tag, at) : tag;
    this.offset = tag;
    return end > at ? { type: "data", value: text.slice(at, end), at } : undefined;
  }

  private openTag(at: number): Token | undefined {
    const { text } = this;
    const kind = text[at + 1];
    const inside = at + (text[at + 2] === "-" || text[at + 2] === "+" ? 3 : 2);
    this.offset = inside;
    this.tagStart = at;
    if (kind === "#") {
      const closing = text.indexOf("#}", inside);
      if (closing === -1) throw this.source.error("This comment is never closed. End it with #}.", at);
      this.moveAfterTag(closing + 2, closing > inside);
      return undefined;
    }
    if (kind === "%" && this.take(RAW_OPENING)) return this.rawData(at);
    this.closing = kind === "%" ? "%}" : "}}";
    return kind === "%" ? { type: "block-start", value: "{%", at } : { type: "variable-start", value: "{{", at };
  }

  private moveAfterTag(end: number, mayTrim = true): void {
    this.offset = mayTrim && this.text[end - 3] === "-" ? skipSpace(this.text, end) : end;
  }

  private rawData(at: number): Token | undefined {
    this.moveAfterTag(this.offset);
    RAW_CLOSING.lastIndex = this.offset;
    const closing = RAW_CLOSING.exec(this.text);
    if (!closing) throw this.source.error("This raw block is never closed. End it with {% endraw %}.", at);
    const token = this.dataUpTo(closing.index);
    this.moveAfterTag(closing.index + closing[0].length);
    return token;
  }

  private take(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return false;
    this.offset = pattern.lastIndex;
    return true;
  }

  private tokenFrom(at: number, type: TokenType): Token {
    return { type, value: this.text.slice(at, this.offset), at };
  }

  private insideTag(closing: "}}" | "%}"): Token {
    const { text } = this;
    const at = skipSpace(text, this.offset);
    const first = text.charAt(at);
    this.offset = at;
    if (first >= "A" && this.takeName()) return this.tokenFrom(at, "symbol");
    if (first === "'" || first === '"') return this.string(at);
    if (first >= "0" && first <= "9") {
      if (this.take(FLOAT)) return this.tokenFrom(at, "float");
      if (this.take(INTEGER)) return this.tokenFrom(at, "int");
    }
    const delimiter = first === "-" || (first === "+" && closing === "%}") ? at + 1 : at;
    // Inside brackets `}}` closes two dicts, not the tag.
    if (this.openBrackets <= 0 && text.startsWith(closing, delimiter)) {
      this.moveAfterTag(delimiter + 2, first === "-");
      this.closing = undefined;
      return { type: closing === "%}" ? "block-end" : "variable-end", value: closing, at };
    }
    if (!this.take(OPERATOR)) throw this.unexpected(at, closing);
    if ("([{".includes(first)) this.openBrackets++;
    else if (")]}".includes(first)) this.openBrackets--;
    return this.tokenFrom(at, "operator");
  }

  private takeName(): boolean {
    const start = this.offset;
    this.take(ASCII_NAME);
    if (this.text.charCodeAt(this.offset) >= 0x80) {
      this.offset = start;
      this.take(/[\p{XID_Start}_]\p{XID_Continue}*/uy);
    }
    return this.offset > start;
  }

  private string(at: number): Token {
    const end = endOfString(this.text, at);
    if (end === -1) throw this.source.error(`This string is never closed. End it with ${this.text[at]}.`, at);
    this.offset = end;
    const written = this.text.slice(at + 1, end - 1);
    if (!written.includes("\\")) return { type: "string", value: written, at };
    const value = decodeEscapes(written, (sequence) => {
      throw this.source.error(`Cannot read the escape ${sequence} in this string. Write a backslash as \\\\.`, at);
    });
    return { type: "string", value, at };
  }

  private unexpected(at: number, closing: string): Error {
    const code = this.text.codePointAt(at);
    if (code === undefined)
      return this.source.error(`This tag is never closed. End it with ${closing}.`, this.tagStart);
    const character = String.fromCodePoint(code);
    const advice = "&!".includes(character) ? "Jinja writes 'and', 'or' and 'not'." : "Remove it or put it in quotes.";
    return this.source.error(`Unexpected character ${JSON.stringify(character)} in a tag. ${advice}`, at);
  }
}
