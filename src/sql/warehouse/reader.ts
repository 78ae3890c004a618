import type { Expression, Query } from "../tree.ts";
import { RESERVED } from "./keywords.ts";
import type { RawParser } from "./library.ts";
import type { RawWindow, Spanned } from "./library-tree.ts";
import { syntaxError, unreadable } from "./refusal.ts";
import { isName, type Source, stored, type Token } from "./tokens.ts";

/** A text, and the ways to read a part of it. */
export interface Context extends Source {
  readonly parse: RawParser;
  query(tokens: readonly Token[]): Query;
  expression(tokens: readonly Token[], windows?: Windows): Expression;
}

export type Windows = ReadonlyMap<string, { readonly definition: RawWindow; readonly reader: Reader }>;

/** Reads one tree of the library. */
export class Reader {
  /** The line of the last token that was read. An operator has no span, so it is looked for from there. */
  private line = 0;

  constructor(
    readonly context: Context,
    private readonly lines: readonly Token[],
    readonly windows: Windows,
  ) {}

  get at(): number {
    return this.lines[Math.max(0, this.line - 1)]?.at ?? 0;
  }

  tokenOn(line: number): Token {
    const token = this.lines[line - 1];
    if (!token) throw this.unreadable();
    this.line = line;
    return token;
  }

  token({ span }: Spanned): Token {
    return this.tokenOn(span.start.line);
  }

  /** The offset of the next token with one of these keys. */
  find(...keys: string[]): number {
    for (let index = this.line; index < this.lines.length; index++) {
      if (keys.includes(this.lines[index]?.key ?? "")) return this.tokenOn(index + 1).at;
    }
    return this.at;
  }

  /** The library takes literals and reserved words for names, as it sees neither. */
  nameToken(raw: Spanned): Token {
    const token = this.token(raw);
    if (!isName(token) || token.path || RESERVED.has(token.key)) throw syntaxError(this.context, token);
    return token;
  }

  name(raw: Spanned): string {
    return stored(this.context, this.nameToken(raw));
  }

  unreadable(): Error {
    return unreadable(this.context, this.at);
  }
}
