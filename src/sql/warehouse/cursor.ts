import { endsEarly, unreadable } from "./refusal.ts";
import { hasPhrase, type Source, type Token } from "./tokens.ts";

/** Steps through the words of a form that the library lacks. */
export class Cursor {
  private index = 0;

  constructor(
    private readonly source: Source,
    private readonly tokens: readonly Token[],
  ) {}

  /** Passes the phrase if it comes next. */
  has(phrase: string): boolean {
    if (!hasPhrase(this.tokens, this.index, phrase)) return false;
    this.index += phrase.split(" ").length;
    return true;
  }

  expect(phrase: string): void {
    if (!this.has(phrase)) throw this.refusal();
  }

  end(): void {
    if (this.index < this.tokens.length) throw this.refusal();
  }

  /** At least one token, up to the first of the phrases or the end. */
  someUntil(...phrases: string[]): readonly Token[] {
    const { tokens, index: start } = this;
    if (start >= tokens.length) throw this.refusal();
    do this.index++;
    while (this.index < tokens.length && !phrases.some((phrase) => hasPhrase(tokens, this.index, phrase)));
    return tokens.slice(start, this.index);
  }

  private refusal(): Error {
    const next = this.tokens[this.index];
    return next ? unreadable(this.source, next.at) : endsEarly(this.source, this.tokens.at(-1));
  }
}
