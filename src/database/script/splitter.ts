// Finds where statements end, by the rules of psql. Postgres's own scanner cannot do that here: it needs the whole
// text at once, and fails on COPY data and on psql's commands.

export interface Statement {
  /** Without the closing semicolon. */
  readonly text: string;
  readonly line: number;
  /** The first word, in lower case. */
  readonly verb: string;
  /** A command for psql, which starts with a backslash. */
  readonly isCommand?: true;
}

const LETTER = "A-Za-z_\\u0080-\\uffff";
const TOKEN = new RegExp(`--|/\\*|[eE]'|\\$(?:[${LETTER}][${LETTER}\\d]*)?\\$|[${LETTER}][${LETTER}\\d$]*|\\S`, "g");
const COMMENT_MARK = /\/\*|\*\//g;
const ESCAPED_TEXT_MARK = /\\.|''|'/gs;
const ROUTINE = /^create (or replace )?(function|procedure) /;
const LEADING_WORDS = 4;

function nextMatch(pattern: RegExp, line: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(line);
}

export class Splitter {
  /** False while a script has turned `standard_conforming_strings` off. */
  standardStrings = true;
  /** What closes the quotation that we are in. */
  private closer: string | undefined;
  private escapes = false;
  private comments = 0;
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
    let at = 0;
    while (at < line.length) {
      if (this.comments > 0 || this.closer !== undefined) {
        at = this.comments > 0 ? this.skipComment(line, at) : this.skipQuoted(line, at);
        continue;
      }
      const match = nextMatch(TOKEN, line, at);
      if (!match || match[0] === "--") break;
      const token = match[0];
      at = match.index + token.length;
      if (token === "/*") {
        this.comments++;
      } else if (token === ";" && this.parentheses === 0 && this.blocks === 0) {
        yield* this.finish(line.slice(start, match.index));
      } else if (token === "\\" && this.firstLine === undefined) {
        const name = nextMatch(TOKEN, line, at)?.[0] ?? "";
        yield { text: line.slice(match.index).trim(), line: number, verb: name, isCommand: true };
        return;
      } else {
        if (this.firstLine === undefined) [this.firstLine, start] = [number, match.index];
        this.note(token);
      }
    }
    if (this.firstLine !== undefined) this.text += line.slice(start);
  }

  /** The last statement needs no semicolon. An unclosed comment becomes one too, for Postgres to refuse. */
  *end(number: number): Generator<Statement> {
    if (this.comments > 0 && this.firstLine === undefined) yield { text: "/*", line: number, verb: "" };
    yield* this.finish("");
  }

  private *finish(rest: string): Generator<Statement> {
    const { text, firstLine, words } = this;
    this.text = "";
    this.firstLine = undefined;
    this.words = [];
    if (firstLine !== undefined) yield { text: text + rest, line: firstLine, verb: words[0] ?? "" };
  }

  private note(token: string): void {
    if (token.endsWith("'")) {
      this.closer = "'";
      this.escapes = token.length > 1 || !this.standardStrings;
    } else if (token === '"' || (token.length > 1 && token.startsWith("$"))) {
      this.closer = token;
      this.escapes = false;
    } else if (token === "(") {
      this.parentheses++;
    } else if (token === ")") {
      this.parentheses = Math.max(0, this.parentheses - 1);
    } else if (this.words.length < LEADING_WORDS) {
      this.words.push(token.toLowerCase());
    } else if (this.parentheses === 0 && this.words[0] === "create" && ROUTINE.test(`${this.words.join(" ")} `)) {
      const word = token.toLowerCase();
      if (word === "begin" || (word === "case" && this.blocks > 0)) this.blocks++;
      else if (word === "end" && this.blocks > 0) this.blocks--;
    }
  }

  private skipComment(line: string, from: number): number {
    const match = nextMatch(COMMENT_MARK, line, from);
    if (!match) return line.length;
    this.comments += match[0] === "/*" ? 1 : -1;
    return match.index + 2;
  }

  private skipQuoted(line: string, from: number): number {
    const closer = this.closer ?? "";
    const match = this.escapes ? nextMatch(ESCAPED_TEXT_MARK, line, from) : undefined;
    const index = this.escapes ? (match?.index ?? -1) : line.indexOf(closer, from);
    if (index < 0) return line.length;
    const mark = match?.[0] ?? closer;
    if (mark === closer) this.closer = undefined;
    return index + mark.length;
  }
}
