// For what must work without a parser: on a stream, on a template's runs of text, or on SQL that no parser accepts.

export interface Token {
  /** `quoted` is a text or a name with its quotes. It and a comment may go on in the next piece of SQL. */
  readonly kind: "word" | "symbol" | "quoted" | "comment";
  readonly start: number;
  readonly end: number;
}

const isLetter = (code: number): boolean => ((code | 32) >= 97 && (code | 32) <= 122) || code === 95 || code > 127;
const isDigit = (code: number): boolean => code >= 48 && code <= 57;

function endOfName(sql: string, start: number, allowsDollar: boolean): number {
  let end = start;
  for (let code = sql.charCodeAt(end); isLetter(code) || isDigit(code) || (allowsDollar && code === 36); )
    code = sql.charCodeAt(++end);
  return end;
}

/** Cuts SQL into tokens by Postgres's rules. It may get the SQL in pieces, and remembers what is open between them. */
export class Lexer {
  /** False while a script has turned `standard_conforming_strings` off. */
  standardStrings = true;
  /** What ends the quote or comment that is open. */
  private closer: string | undefined;
  private escapes = false;
  /** Block comments nest. */
  private depth = 0;

  /** Equal for two places that are within the same kind of quote or comment. */
  get state(): string {
    return this.closer === undefined ? "" : `${this.depth}${this.escapes}${this.closer}`;
  }

  get isInQuotes(): boolean {
    return this.closer !== undefined && this.closer !== "\n" && !this.isInBlockComment;
  }

  get isInBlockComment(): boolean {
    return this.depth > 0;
  }

  copy(): Lexer {
    return Object.assign(new Lexer(), this);
  }

  /** The token at `from`, or after the spaces there. Nothing at the end of the piece. */
  next(sql: string, from: number): Token | undefined {
    let start = from;
    while (this.closer === undefined && sql.charCodeAt(start) <= 32) start++;
    if (start >= sql.length) return undefined;
    const inside = this.closer === undefined ? this.open(sql, start) : start;
    if (inside !== undefined) {
      const kind = this.isInQuotes ? "quoted" : "comment";
      return { kind, start, end: this.close(sql, inside) };
    }
    const end = sql[start] === "$" ? start : endOfName(sql, start, true);
    return end > start ? { kind: "word", start, end } : { kind: "symbol", start, end: start + 1 };
  }

  /** Enters the quote or comment that starts here, if one does, and gives the offset of its content. */
  private open(sql: string, start: number): number | undefined {
    const [first, second] = [sql[start], sql[start + 1]];
    const enter = (closer: string, length: number, escapes = false): number => {
      this.closer = closer;
      this.escapes = escapes;
      this.depth = Number(closer === "*/");
      return start + length;
    };
    if (first === "'" || first === '"') return enter(first, 1, first === "'" && !this.standardStrings);
    if (second === "'" && (first === "e" || first === "E")) return enter("'", 2, true);
    if (first === "-" && second === "-") return enter("\n", 2);
    if (first === "/" && second === "*") return enter("*/", 2);
    if (first !== "$" || isDigit(sql.charCodeAt(start + 1))) return undefined;
    const end = endOfName(sql, start + 1, false) + 1;
    return sql[end - 1] === "$" ? enter(sql.slice(start, end), end - start) : undefined;
  }

  /** The offset past the end of the open quote or comment, or else the end of the piece. */
  private close(sql: string, from: number): number {
    const closer = this.closer ?? "";
    const isDoubled = closer === "'" || closer === '"';
    for (let at = from; at < sql.length; ) {
      if (!this.escapes && this.depth === 0) at = sql.indexOf(closer, at);
      if (at < 0) break;
      if ((this.escapes && sql[at] === "\\") || (isDoubled && sql[at] === closer && sql[at + 1] === closer)) at += 2;
      else if (this.depth > 0 && sql.startsWith("/*", at)) [at, this.depth] = [at + 2, this.depth + 1];
      else if (!sql.startsWith(closer, at)) at++;
      else if (this.depth > 1) [at, this.depth] = [at + 2, this.depth - 1];
      else {
        [this.closer, this.depth] = [undefined, 0];
        return at + closer.length;
      }
    }
    return sql.length;
  }
}

/** The tokens of a whole text, without its comments, each read when it is asked for. A word's `text` is in lower case. */
export function* tokensOf(sql: string): Generator<Token & { readonly text: string }, undefined> {
  const lexer = new Lexer();
  for (let token = lexer.next(sql, 0); token; token = lexer.next(sql, token.end)) {
    const text = sql.slice(token.start, token.end);
    if (token.kind !== "comment") yield { ...token, text: token.kind === "word" ? text.toLowerCase() : text };
  }
}

/** Whether the SQL has one of the phrases, such as `owner to`, outside its quotes and comments. */
export function hasPhrase(sql: string, phrases: readonly string[]): boolean {
  const lower = sql.toLowerCase();
  // A search for the first words is far quicker than cutting the text up, and nearly always settles it.
  if (!phrases.some((phrase) => lower.includes(phrase.split(" ")[0] ?? ""))) return false;
  const text = ` ${[...tokensOf(sql)].map((token) => (token.kind === "quoted" ? "''" : token.text)).join(" ")} `;
  return phrases.some((phrase) => text.includes(` ${phrase} `));
}
