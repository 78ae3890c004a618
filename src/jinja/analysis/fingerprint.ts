import { Lexer, type Token } from "../syntax/lexer.ts";
import { Source } from "../syntax/source.ts";
import { TemplateError } from "../values.ts";
import { SqlText } from "./sql-text.ts";

/** A token in canonical form. */
export interface Piece {
  readonly at: number;
  readonly text: string;
}

/** Tags whose body may run any number of times, or elsewhere. */
const BRANCHING = ["if", "for", "macro", "call", "set", "filter"];
/** Tags whose text becomes a value, which may be printed inside quotes or read as YAML. */
const CAPTURING = ["set", "filter"];

/**
 * Blank lines can be ignored only where they are known to be outside SQL's quotes. This follows the quotes through
 * a template, and keeps all further text as it is once it cannot be sure of them.
 */
class Canonicalizer {
  readonly pieces: Piece[] = [];
  private readonly sql = new SqlText();
  private readonly openTags: { name: string; state: string }[] = [];
  private captures = 0;
  private isSure = true;

  constructor(private readonly lexer: Lexer) {}

  read(): Piece[] {
    for (let token = this.lexer.nextToken(); token.type !== "end"; ) {
      token = token.type === "data" ? this.readText(token) : this.readTag(token);
    }
    return this.pieces;
  }

  private readText(first: Token): Token {
    const runs: string[] = [];
    let token = first;
    for (; token.type === "data"; token = this.lexer.nextToken()) runs.push(token.value);
    const tidied = this.sql.tidyAround(runs);
    let text = this.isSure && this.captures === 0 ? tidied : runs.join("");
    if (this.pieces.length === 0) text = text.trimStart();
    if (token.type === "end") text = text.trimEnd();
    if (text !== "") this.pieces.push({ at: first.at, text: JSON.stringify(text) });
    return token;
  }

  private readTag(opening: Token): Token {
    const tokens: Token[] = [];
    for (let token = opening; ; token = this.lexer.nextToken()) {
      tokens.push(token);
      this.pieces.push({ at: token.at, text: token.type === "string" ? JSON.stringify(token.value) : token.value });
      if (token.type === "block-end" || token.type === "variable-end") break;
    }
    if (opening.type === "block-start") this.followTag(tokens);
    else if (mayPrintLoneQuote(tokens)) this.isSure = false;
    return this.lexer.nextToken();
  }

  private followTag(tokens: readonly Token[]): void {
    const name = tokens[1]?.value ?? "";
    const open = this.openTags.at(-1);
    if (BRANCHING.includes(name) && !(name === "set" && isAssignment(tokens))) {
      this.openTags.push({ name, state: this.sql.state });
      if (CAPTURING.includes(name)) this.captures++;
    } else if (open && (name === "else" || name === "elif" || name === `end${open.name}`)) {
      if (open.state !== this.sql.state) this.isSure = false;
      if (!name.startsWith("end")) return;
      this.openTags.pop();
      if (CAPTURING.includes(open.name)) this.captures--;
    }
  }
}

function isAssignment(tokens: readonly Token[]): boolean {
  return tokens.find(({ type, value }) => type === "operator" && (value === "=" || value === "|"))?.value === "=";
}

/** Strings that are passed to a call or a filter are not printed as they are, so they do not count. */
function mayPrintLoneQuote(tokens: readonly Token[]): boolean {
  const isArgumentList: boolean[] = [];
  let argumentLists = 0;
  let printed = "";
  for (const [index, { type, value }] of tokens.entries()) {
    if (type === "string" && argumentLists === 0) printed += value;
    if (type === "operator" && value === ")" && isArgumentList.pop()) argumentLists--;
    if (type !== "operator" || value !== "(") continue;
    const before = tokens[index - 1];
    const follows = before?.type === "symbol" && !["if", "else", "and", "or", "not", "in"].includes(before.value);
    isArgumentList.push(follows);
    if (follows) argumentLists++;
  }
  return ["'", '"', "$$"].some((quote) => printed.split(quote).length % 2 === 0);
}

export function canonicalPieces(source: Source): Piece[] {
  return new Canonicalizer(new Lexer(source)).read();
}

export function joinPieces(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join(" ");
}

/**
 * A form of the template that is the same for two texts only if they differ in nothing but Jinja comments, line ends,
 * spacing inside tags, and blank lines or trailing spaces outside SQL's quotes.
 */
export function fingerprint(text: string): string {
  const source = new Source(text, "");
  try {
    return joinPieces(canonicalPieces(source));
  } catch (error) {
    // Whoever renders the template reports the error, with its file.
    if (error instanceof TemplateError) return `! ${source.text}`;
    throw error;
  }
}
