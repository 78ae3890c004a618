// Finds where statements end, by the rules of psql. Postgres's own scanner cannot do that here: it needs the whole
// text at once, and fails on COPY data and on psql's commands.
import { Lexer, tokensOf } from "../lexer.ts";

export interface Statement {
  /** Without the closing semicolon. */
  readonly text: string;
  readonly line: number;
  /** The first word, in lower case. */
  readonly verb: string;
  /** A command for psql, which starts with a backslash. */
  readonly isCommand?: true;
}

/** Enough for `create or replace function`. */
const LEADING_WORDS = 4;

function isRoutine([first, second, , fourth]: readonly string[]): boolean {
  const noun = second === "or" ? fourth : second;
  return first === "create" && (noun === "function" || noun === "procedure");
}

export class Splitter {
  readonly lexer = new Lexer();
  private parentheses = 0;
  /** Open BEGIN and CASE in the body of a routine. */
  private blocks = 0;
  private words: string[] = [];
  private text = "";
  private firstLine: number | undefined;

  get pendingLength(): number {
    return this.text.length;
  }

  /** The statements that end on this line. */
  *read(line: string, number: number): Generator<Statement> {
    let start = 0;
    for (let token = this.lexer.next(line, 0); token; token = this.lexer.next(line, token.end)) {
      if (token.kind === "comment") continue;
      const symbol = token.kind === "symbol" ? line[token.start] : undefined;
      if (symbol === ";" && this.parentheses === 0 && this.blocks === 0) {
        yield* this.finish(line.slice(start, token.start));
        continue;
      }
      if (symbol === "\\" && this.firstLine === undefined) {
        const [name] = tokensOf(line.slice(token.end));
        yield { text: line.slice(token.start).trim(), line: number, verb: name?.text ?? "", isCommand: true };
        return;
      }
      if (this.firstLine === undefined) [this.firstLine, start] = [number, token.start];
      if (symbol === "(") this.parentheses++;
      if (symbol === ")") this.parentheses = Math.max(0, this.parentheses - 1);
      // Of the words in brackets only a statement's first counts, as in `(select 1)`.
      if (token.kind === "word" && (this.parentheses === 0 || this.words.length === 0))
        this.note(line.slice(token.start, token.end).toLowerCase());
    }
    if (this.firstLine !== undefined) this.text += line.slice(start);
  }

  /** The last statement needs no semicolon. An unclosed comment becomes one too, for Postgres to refuse. */
  *end(number: number): Generator<Statement> {
    if (this.lexer.isInBlockComment && this.firstLine === undefined) yield { text: "/*", line: number, verb: "" };
    yield* this.finish("");
  }

  private *finish(rest: string): Generator<Statement> {
    const { text, firstLine, words } = this;
    this.text = "";
    this.firstLine = undefined;
    this.words = [];
    if (firstLine !== undefined) yield { text: text + rest, line: firstLine, verb: words[0] ?? "" };
  }

  private note(word: string): void {
    if (this.words.length < LEADING_WORDS) this.words.push(word);
    if (!isRoutine(this.words)) return;
    if (word === "begin" || (word === "case" && this.blocks > 0)) this.blocks++;
    else if (word === "end" && this.blocks > 0) this.blocks--;
  }
}
